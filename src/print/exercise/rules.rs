//! All that a student needs to know to trace a search as Mazelab does.

use crate::board::{Board, Diagonal};
use crate::lesson::SortKey;
use crate::options::{OptionTable, Value};
use crate::search::{Heuristic, OptionKey, Options, Settings, Ties};

fn moves(board: &Board, diagonal: Diagonal, counts_moves: bool) -> String {
    let directions = match diagonal {
        Diagonal::Never => "Up, down, left or right, never diagonally.",
        Diagonal::NoCorners => {
            "In eight directions; diagonally only if neither cell beside the move is a wall."
        }
        Diagonal::OneCorner => "In eight directions, but not diagonally between two walls.",
        Diagonal::Always => "In eight directions, even diagonally between two walls.",
    };
    let cost = match (diagonal, board.grid.has_costs()) {
        _ if counts_moves => "g counts the moves from S.",
        (Diagonal::Never, false) => "A move costs 1, and g is the cost from S.",
        (Diagonal::Never, true) => {
            "A move costs the number in the cell that it enters, or 1 if there is none. g is the cost from S."
        }
        (_, false) => "A move costs 1, or √2 ≈ 1.41 diagonally, and g is the cost from S.",
        (_, true) => {
            "A move costs the number in the cell that it enters, or 1 if there is none; a diagonal one √2 ≈ 1.41 times that. g is the cost from S."
        }
    };
    format!("{directions} {cost}")
}

fn estimate(heuristic: Heuristic) -> String {
    let formula = match heuristic {
        Heuristic::Manhattan => "Manhattan: h = dx + dy",
        Heuristic::Euclidean => "Euclidean: h = √(dx² + dy²)",
        Heuristic::Octile => "Octile: h = max(dx, dy) + (√2 − 1) × min(dx, dy)",
        Heuristic::Chebyshev => "Chebyshev: h = max(dx, dy)",
        _ => return "None: h = 0.".into(),
    };
    format!("{formula}, where dx and dy are the columns and the rows to G.")
}

fn each_step(settings: &Settings) -> String {
    let weight = if settings.is_weighted() {
        format!("{} × ", settings.options.write(OptionKey::Weight))
    } else {
        String::new()
    };
    let cheaper = "Queue each neighbour that is new, and update one that is queued at a higher g. A cell that was taken is never queued again.";
    let (take, then) = match settings.solver.lesson().sort_key {
        SortKey::Route => {
            return "Push S. Then push the top cell's first neighbour that was never pushed; if it has none, pop it. Stop when G is pushed.".into();
        }
        SortKey::Moves => {
            ("has waited longest".into(), "Queue each neighbour that was never queued.")
        }
        SortKey::F => (format!("has the lowest f = g + {weight}h"), cheaper),
        SortKey::H => ("has the lowest h".into(), cheaper),
        SortKey::G | SortKey::ToGoal => ("has the lowest g".into(), cheaper),
    };
    format!("The queue begins with S. Take out the cell that {take}, and stop if it is G. {then}")
}

fn neighbours(options: &Options) -> String {
    let names = |letter| match letter {
        'u' => ["up", "up-right"],
        'r' => ["right", "down-right"],
        'd' => ["down", "down-left"],
        _ => ["left", "up-left"],
    };
    let order = options.order.write();
    let kinds = if options.diagonal == Diagonal::Never { 0..1 } else { 0..2 };
    let all: Vec<_> =
        kinds.flat_map(|kind| order.chars().map(move |letter| names(letter)[kind])).collect();
    format!("Try them in this order: {}.", all.join(", "))
}

fn ties(settings: &Settings) -> &'static str {
    match settings.options.ties {
        _ if !settings.takes(OptionKey::Ties) => {
            "There are none: the order of the neighbours decides."
        }
        Ties::Oldest => "Of equal cells, take the one that was queued or updated first.",
        Ties::Newest => "Of equal cells, take the one that was queued or updated last.",
        Ties::LargerCost if settings.solver.lesson().sort_key == SortKey::G => {
            "Of equal cells, take the one nearest the top, and then the leftmost."
        }
        Ties::LargerCost => {
            "Of equal cells, take the one with the larger g; then the one nearest the top, and then the leftmost."
        }
    }
}

/// Each rule, with its heading.
pub fn rules(board: &Board, settings: &Settings) -> Vec<(&'static str, String)> {
    let options = settings.effective();
    let counts_moves = settings.solver.lesson().sort_key == SortKey::Moves;
    let cells = format!(
        "A cell is column,row. Dark cells are walls. Search from S at {} to G at {}.",
        board.start(),
        board.goal()
    );
    let mut rules = vec![("Board", cells), ("Moves", moves(board, options.diagonal, counts_moves))];
    if settings.takes(OptionKey::Heuristic) {
        rules.push(("Estimate", estimate(options.heuristic)));
    }
    rules.extend([
        ("Each step", each_step(settings)),
        ("Neighbours", neighbours(&options)),
        ("Ties", ties(settings).into()),
    ]);
    rules
}
