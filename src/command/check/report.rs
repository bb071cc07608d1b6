//! What a check found, as text or as JSON.

use std::fmt::Write;
use std::rc::Rc;

use serde_json::{Value, json};

use super::flags::Assignment;
use super::process::printable;
use crate::board::{Board, Cell, FLOOR, Point, WALL};
use crate::check::{Advice, Case, Finding, Marks, Summary, Tally, Task};
use crate::error::Result;
use crate::figures::{count, grouped};
use crate::format::{link, protocol};
use crate::options::Choice;
use crate::scene::submission::{Signature, Submission};
use crate::scene::{Build, Draft, Mode, Moment, Step};
use crate::work::finish;

/// A link that replays one of a finding's cases, and stops on its first wrong step.
fn replay_link(finding: &Finding, case: &Rc<Case>, assignment: &Assignment) -> Result<String> {
    let board = &case.board;
    let mut draft = Draft::new(String::new());
    draft.cells = Some(board.grid.clone());
    draft.mode = Mode::Check;
    draft.start = Some(board.start());
    draft.goals = Some(board.goals.clone());
    draft.settings = draft.settings.with_diagonal(assignment.task.diagonal);
    draft.view.labels = true;
    let submission =
        Submission { mistakes: finding.mistakes_from(case), ..assignment.submission.clone() };
    let moment = Moment {
        step: Some(case.judgement.wrong_step().map_or(Step::End, Step::At)),
        submission: case.reply.add_to_submission(submission),
        ..Moment::default()
    };
    let fragment = finish(link::write(&Build::new(draft)?.finish(), &moment));
    Ok(format!("{}{fragment}", assignment.address))
}

fn hint(advice: Advice) -> String {
    let flag = match (advice, advice.diagonal()) {
        (_, Some(rule)) => format!(" Add --diagonal {}.", rule.id()),
        (Advice::LeaveOutCosts, _) => " Add --no-costs.".into(),
        (Advice::AllowMoreTime, _) => " If so, compile it first, or raise --time-limit.".into(),
        _ => String::new(),
    };
    format!("{}{flag}", advice.text())
}

fn facts(case: &Case) -> &str {
    case.judgement.fault.as_ref().map_or("", |fault| &fault.text)
}

/// The facts, the likely mistakes, the hints, and the log of a program that gave no answer.
fn message(Finding { case, mistakes, advice }: &Finding, task: Task) -> String {
    let mut lines = vec![facts(case).to_owned()];
    let (here, elsewhere): (Vec<_>, Vec<_>) =
        mistakes.iter().partition(|named| Rc::ptr_eq(&named.example, case));
    lines.extend(here.iter().map(|named| named.mistake.explanation(task.signature)));
    lines.extend(advice.iter().copied().map(hint));
    lines.extend(elsewhere.iter().map(|named| named.mistake.explanation(task.signature)));
    if case.judgement.answer.is_none() && !case.reply.log.is_empty() {
        lines.push(format!("Its log ends:\n{}", case.reply.log));
    }
    printable(&lines.join("\n"))
}

pub fn json(
    Summary { task, marks, finding, .. }: &Summary,
    assignment: &Assignment,
) -> Result<Value> {
    let fault = |finding: &Finding| {
        let Case { board, judgement, .. } = &*finding.case;
        let pair = |at: Point| [at.x, at.y];
        let mistakes: Vec<_> = finding.mistakes.iter().map(|named| named.mistake.id()).collect();
        Ok(json!({
            "message": message(finding, *task),
            "cells": board.grid.rows().collect::<Vec<_>>(),
            "start": pair(board.start()),
            "goal": pair(board.goal()),
            "step": judgement.wrong_step(),
            "link": replay_link(finding, &finding.case, assignment)?,
            "mistake": mistakes.first(),
            "mistakes": mistakes,
        }))
    };
    let fault: Option<Value> = finding.as_ref().map(fault).transpose()?;
    let mut result =
        json!({ "passed": fault.is_none(), "boards": marks.total().boards, "fault": fault });
    if assignment.plan.marks_all {
        let group = |(group, Tally { passed, boards })| json!({ "name": Choice::id(group), "passed": passed, "boards": boards });
        result["score"] = marks.score().into();
        result["groups"] = marks.groups().map(group).collect();
    }
    Ok(result)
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

/// The program's path beside a right one, or whichever of them there is.
fn drawings(Case { board, judgement, .. }: &Case) -> Vec<String> {
    let theirs = drawing("Its path", board, &judgement.path);
    let best = drawing("A right path", board, &judgement.best_path);
    match (judgement.path.is_empty(), judgement.best_path.is_empty()) {
        (true, true) => drawing("The board", board, &[]),
        (true, false) => best,
        (false, true) => theirs,
        // Two wide boards would not fit on a line.
        (false, false) if board.width() > 12 => [theirs, vec![String::new()], best].concat(),
        (false, false) => {
            let width = best.iter().map(String::len).max().unwrap_or(0) + 4;
            theirs
                .iter()
                .zip(&best)
                .map(|(theirs, best)| format!("{theirs:<width$}{best}"))
                .collect()
        }
    }
}

/// What the program was given, in a form that can be pasted to try it again.
fn input(task: Task, board: &Board) -> String {
    if task.signature == Signature::Board {
        return protocol::board_as_json(board, task.diagonal);
    }
    let walls = |row: &[u8]| row.iter().map(|&cost| u8::from(cost == WALL)).collect::<Vec<_>>();
    let maze: Vec<_> = board.grid.rows().map(walls).collect();
    format!("{maze:?}, {}, {}", task.show(board.start()), task.show(board.goal()))
}

/// A wrong case's board, both paths and its link.
fn exhibit(
    finding: &Finding,
    case: &Rc<Case>,
    task: Task,
    assignment: &Assignment,
) -> Result<String> {
    let Case { board, judgement, .. } = &**case;
    let theirs =
        judgement.answer.as_ref().map(|answer| answer.path.iter().map(|&at| task.show(at)));
    let best = judgement.best_path.iter().map(|&cell| task.show(board.layout().point(cell)));
    let rows = [
        ("its path", theirs.map(listed)),
        ("a right path", Some(listed(best))),
        ("first wrong step", judgement.wrong_step().map(grouped)),
        ("its input", Some(input(task, board))),
    ];
    let mut text = String::new();
    // Writing to a string cannot fail.
    for line in drawings(case) {
        let _ = writeln!(text, "{}", line.trim_end());
    }
    text.push('\n');
    for (name, value) in rows.into_iter().filter_map(|(name, value)| Some((name, value?))) {
        let _ = writeln!(text, "{name:<18}{value}");
    }
    let purpose = if judgement.answer.is_none() { "see the board" } else { "replay the run" };
    let how = if assignment.address.is_empty() { "paste this into Mazelab's page" } else { "open" };
    Ok(format!("{text}\nTo {purpose}, {how}:\n{}\n", replay_link(finding, case, assignment)?))
}

fn score_table(marks: &Marks) -> String {
    let line = |(group, Tally { passed, boards })| {
        format!("  {:<12}{passed:>3} of {boards}\n", Choice::id(group))
    };
    format!("{}\n{}\n", marks.sentence(), marks.groups().map(line).collect::<String>())
}

pub fn text(summary: &Summary, assignment: &Assignment) -> Result<String> {
    let Summary { task, marks, finding, .. } = summary;
    let score = if assignment.plan.marks_all { score_table(marks) } else { String::new() };
    let judged_as = task.judged_as();
    let Some(finding) = finding else {
        let boards = count(marks.total().boards.into(), "board");
        return Ok(format!("{score}Passed all {boards}.\n{judged_as} {}\n", summary.assurance()));
    };
    let mut text = format!(
        "{score}Wrong on a board of {}. {judged_as}\n{}\n\n{}",
        finding.case.board.size(),
        message(finding, *task),
        exhibit(finding, &finding.case, *task, assignment)?
    );
    for named in finding.mistakes.iter().filter(|named| !Rc::ptr_eq(&named.example, &finding.case))
    {
        let name = named.mistake.name(task.signature);
        let exhibit = exhibit(finding, &named.example, *task, assignment)?;
        let _ = write!(
            text,
            "\nThis board shows the mistake of {name}.\n{}\n\n{exhibit}",
            facts(&named.example)
        );
    }
    Ok(text)
}
