//! What a check found, as text or as JSON.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::board::{Board, Cell, FLOOR, Point};
use crate::check::{Finding, Summary, Task};
use crate::error::Result;
use crate::figures::{count, grouped};
use crate::format::{link, protocol};
use crate::options::Choice;
use crate::scene::submission::{Mistake, Submission};
use crate::scene::{Build, Draft, Mode, Moment, Step};
use crate::work::finish;

/// The fragment of a link that replays the run, and stops on its first wrong step.
fn replay_link(
    Finding { case, mistake }: &Finding,
    task: Task,
    submission: &Submission,
) -> Result<String> {
    let board = case.board();
    let mut draft = Draft::new(String::new());
    draft.cells = Some(board.grid.clone());
    draft.mode = Mode::Check;
    draft.start = Some(board.start());
    draft.goals = Some(board.goals.clone());
    draft.settings = draft.settings.with_diagonal(task.diagonal);
    draft.view.labels = true;
    let moment = Moment {
        step: Some(case.judgement.wrong_step().map_or(Step::End, Step::At)),
        submission: case
            .reply
            .add_to_submission(Submission { mistake: *mistake, ..submission.clone() }),
        ..Moment::default()
    };
    Ok(finish(link::write(&Build::new(draft)?.finish(), &moment)))
}

/// The facts, the likely mistake, and the standard error of a program that gave no answer.
fn message(Finding { case, mistake }: &Finding) -> String {
    let facts = case.judgement.fault.as_ref().map(|fault| fault.text.clone());
    let errors = (case.judgement.answer.is_none() && !case.reply.log.is_empty())
        .then(|| format!("Its standard error ends:\n{}", case.reply.log));
    let parts = [facts, mistake.map(Mistake::explanation), errors];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

pub fn json(summary: &Summary, task: Task, submission: &Submission) -> Result<Value> {
    let fault = |finding: &Finding| {
        let board = finding.case.board();
        let pair = |at: Point| [at.x, at.y];
        Ok(json!({
            "message": message(finding),
            "cells": board.grid.rows().collect::<Vec<_>>(),
            "start": pair(board.start()),
            "goal": pair(board.goal()),
            "step": finding.case.judgement.wrong_step(),
            "link": replay_link(finding, task, submission)?,
            "mistake": finding.mistake.map(Choice::id),
        }))
    };
    let fault: Option<Value> = summary.finding.as_ref().map(fault).transpose()?;
    Ok(json!({ "passed": fault.is_none(), "boards": summary.boards, "fault": fault }))
}

/// The board under its title, with the cells of a path in brackets.
fn drawing(title: &str, board: &Board, path: &[Cell]) -> Vec<String> {
    let line = |label: String, cell: &dyn Fn(u32) -> String| {
        (0..board.width()).fold(format!("{label:>2} "), |line, x| line + &cell(x))
    };
    let cell = |at: Point| {
        let cost =
            board.cost(at).map(|cost| if cost == FLOOR { String::new() } else { cost.to_string() });
        let ends =
            [(board.start(), "S"), (board.goal(), "G")].into_iter().filter(|(end, _)| *end == at);
        let symbol =
            ends.map(|(_, mark)| mark).collect::<String>() + cost.as_deref().unwrap_or("#");
        let symbol = if symbol.is_empty() { "." } else { &symbol };
        let is_on_path = path.contains(&board.layout().cell(at));
        format!("{:<4}", if is_on_path { format!("[{symbol}]") } else { format!(" {symbol}") })
    };
    let rows = (0..board.height()).map(|y| line(y.to_string(), &|x| cell(Point::new(x, y))));
    [title.to_owned(), line(String::new(), &|x| format!(" {x:<3}"))]
        .into_iter()
        .chain(rows)
        .collect()
}

fn listed(points: impl ExactSizeIterator<Item = String>) -> String {
    const MOST: usize = 60;
    match points.len() {
        0 => "none".into(),
        length => {
            points.take(MOST).collect::<Vec<_>>().join(" ")
                + if length > MOST { " …" } else { "" }
        }
    }
}

pub fn text(summary: &Summary, task: Task, submission: &Submission) -> Result<String> {
    let Some(finding @ Finding { case, .. }) = &summary.finding else {
        let boards = count(summary.boards.into(), "board");
        return Ok(format!(
            "Passed all {boards}.\n{} {}\n",
            task.judged_as(),
            summary.assurance(task)
        ));
    };
    let board = case.board();
    let judgement = &case.judgement;
    let best = drawing("A right path", &board, &judgement.best_path);
    let drawings: Vec<_> = if judgement.path.is_empty() || judgement.best_path.is_empty() {
        let path = [&judgement.path[..], &judgement.best_path].concat();
        let title = if !judgement.path.is_empty() {
            "Its path"
        } else if !judgement.best_path.is_empty() {
            "A right path"
        } else {
            "The board"
        };
        drawing(title, &board, &path)
    } else {
        let width = best.iter().map(String::len).max().unwrap_or(0) + 4;
        let theirs = drawing("Its path", &board, &judgement.path);
        theirs.iter().zip(&best).map(|(theirs, best)| format!("{theirs:<width$}{best}")).collect()
    };
    let rows = [
        (
            "its path",
            judgement
                .answer
                .as_ref()
                .map(|answer| listed(answer.path.iter().map(ToString::to_string))),
        ),
        (
            "a right path",
            Some(listed(
                judgement.best_path.iter().map(|&cell| board.layout().point(cell).to_string()),
            )),
        ),
        ("first wrong step", judgement.wrong_step().map(grouped)),
        ("its input", Some(protocol::board_as_json(&board, task.diagonal))),
    ];
    let mut text = format!(
        "Wrong on a board of {}. {}\n{}\n\n",
        board.size(),
        task.judged_as(),
        message(finding)
    );
    // Writing to a string cannot fail.
    for line in drawings {
        let _ = writeln!(text, "{}", line.trim_end());
    }
    text.push('\n');
    for (name, value) in rows.into_iter().filter_map(|(name, value)| Some((name, value?))) {
        let _ = writeln!(text, "{name:<18}{value}");
    }
    let purpose = if judgement.answer.is_none() { "see the board" } else { "replay the run" };
    let link = replay_link(finding, task, submission)?;
    Ok(format!("{text}\nTo {purpose}, paste this into Mazelab's page:\n{link}\n"))
}
