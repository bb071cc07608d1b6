//! What a check and a program say to each other: a board goes in, and an answer comes out.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::json::Object;
use crate::board::{Board, Diagonal, Point};
use crate::error::{Error, Result, error, quoted};
use crate::options::Choice;

/// The most that a program may print for one board, in bytes.
pub const LONGEST_OUTPUT: usize = 16 << 20;
const EXAMPLE: &str = r#"{"path": [[0,0], [1,0]]}"#;

/// The board as a program is given it: one line of JSON.
pub fn board_as_json(board: &Board, diagonal: Diagonal) -> String {
    let cells = serde_json::to_string(&board.grid.rows().collect::<Vec<_>>()).unwrap_or_default();
    let start = board.start();
    let goal = board.goal();
    let diagonal = diagonal.id();
    format!(
        r#"{{"cells": {cells}, "start": [{start}], "goal": [{goal}], "diagonal": "{diagonal}"}}"#
    )
}

fn last_line(output: &str) -> &str {
    output.trim().rsplit('\n').next().unwrap_or_default().trim()
}

/// The part of a program's output that is read as its answer: the last line. If an earlier line is
/// the answer instead, both lines are kept, so that [`Answer::read`] can say so.
pub fn answer_part(output: &str) -> Cow<'_, str> {
    let last = last_line(output);
    match output.lines().rev().map(str::trim).find(|line| is_answer(line)) {
        Some(answer) if answer != last => format!("{answer}\n{last}").into(),
        _ => last.into(),
    }
}

/// The answer that a file holds, whole or on its last line. A file with cells is a board instead.
pub fn answer_in(file: &str) -> Option<Cow<'_, str>> {
    let last = last_line(file);
    if let Some(answer) = [file.trim(), last].into_iter().find(|text| is_answer(text)) {
        return Some(answer.into());
    }
    // An answer in Python's syntax, or not on the last line, still counts as one, so that it is
    // refused with advice and not read as a board.
    let is_misprinted = ["{'path':", "{'expanded':"].iter().any(|start| last.starts_with(start))
        || file.lines().any(|line| is_answer(line.trim_end()));
    is_misprinted.then(|| answer_part(file))
}

/// Whether text is a JSON object with a path, and without rows of cells.
fn is_answer(text: &str) -> bool {
    if !text.starts_with('{') || !text.contains("\"path\"") {
        return false;
    }
    let Ok(object) = Object::parse(text) else { return false };
    let is_rows = |raw: &str| {
        raw.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['[', '"', '{']))
    };
    let is_answer_field = |name| ["path", "expanded", "notes"].contains(&name);
    object.fields().any(|(name, raw)| name == "path" && !raw.starts_with('"'))
        && object.fields().all(|(name, raw)| is_answer_field(name) || !is_rows(raw))
}

/// A column and a row as a program names them, which may be off the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coordinates(pub i32, pub i32);

impl From<Point> for Coordinates {
    fn from(point: Point) -> Self {
        Self(point.x as i32, point.y as i32)
    }
}

/// A program's answer. A list that it did not give is empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub path: Vec<Coordinates>,
    pub expanded: Vec<Coordinates>,
}

impl Answer {
    pub fn read(text: &str) -> Result<Self> {
        if text.is_empty() {
            return Err(error!("it gave nothing, where an answer such as {EXAMPLE} was due"));
        }
        let object = Object::parse(text).ok().filter(|_| text.starts_with('{'));
        let object = object.ok_or_else(|| why_not_json(text))?;
        if !object.fields().any(|(name, _)| name == "path") {
            return Err(error!("{} has no \"path\". For no path, give null", quoted(text)));
        }
        // A count of expansions says nothing that could be judged.
        let expanded = object.raw("expanded").filter(|raw| raw.parse::<u64>().is_err());
        Ok(Self {
            path: read_coordinates("path", object.raw("path"))?,
            expanded: read_coordinates("expanded", expanded)?,
        })
    }
}

/// Names the slip that keeps some output from being a JSON object.
fn why_not_json(text: &str) -> Error {
    if let Some((_, after)) = text.split_once('\n').filter(|(first, _)| is_answer(first)) {
        return error!(
            "{} is printed after the answer, which must be the last line",
            quoted(after)
        );
    }
    if let Some(start @ 1..) = text.find('{')
        && is_answer(&text[start..])
    {
        return error!(
            "{} is printed before the answer, on the same line. In Python, input(\"…\") prints its prompt, so call input() without one",
            quoted(&text[..start])
        );
    }
    let advice = match text {
        "}" => ". The whole answer must be on the last line",
        _ if text.starts_with("{'") => ". In Python, use json.dumps",
        _ if text.starts_with('{') && (text.contains("Infinity") || text.contains("NaN")) => {
            ". JSON has no Infinity or NaN: leave that number out, or give null"
        }
        _ => "",
    };
    error!("{} is not a JSON object such as {EXAMPLE}{advice}", quoted(text))
}

fn read_coordinates(name: &str, raw: Option<&str>) -> Result<Vec<Coordinates>> {
    let raw = raw.unwrap_or("[]");
    let whole =
        |number: f64| (number.fract() == 0.0 && number.abs() < 1e9).then_some(number as i32);
    let pairs: Option<Vec<[f64; 2]>> = serde_json::from_str(raw).ok();
    let read = |[x, y]: [f64; 2]| Some(Coordinates(whole(x)?, whole(y)?));
    pairs.and_then(|pairs| pairs.into_iter().map(read).collect()).ok_or_else(|| {
        error!("\"{name}\" must be a list of [x, y] pairs of whole numbers, not {}", quoted(raw))
    })
}
