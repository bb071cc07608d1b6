//! A board of any shape as nodes and edges, for a program that has a search of its own.

use std::fmt::Write;

use crate::board::{Board, Cell, DIAGONAL, Diagonal, Point, STRAIGHT};
use crate::work::pause;

/// Appends a value on a line of its own. Writing to a string cannot fail.
fn add_line(json: &mut String, value: std::fmt::Arguments) {
    let comma = if json.ends_with('[') { "" } else { "," };
    let _ = write!(json, "{comma}\n    {value}");
}

/// The board as JSON. Each move is listed once, from the node with the lower number.
pub async fn write(board: &Board, rule: Diagonal) -> String {
    let grid = &board.grid;
    let layout = board.layout();
    let open: Vec<_> = grid.cells_inside().filter(|&cell| grid.is_open(cell)).collect();
    let number = |cell: Cell| open.partition_point(|&other| other < cell);
    let mut json = String::from("{\n  \"nodes\": [");
    for cells in open.chunks(1 << 10) {
        for &cell in cells {
            let at = layout.point(cell);
            let cost = grid.get(cell);
            let square = (f64::from(at.x) + 0.5, f64::from(at.y) + 0.5);
            let centre = grid.lattice().map_or(square, |lattice| lattice.centre(at));
            let [x, y] = [centre.0, centre.1].map(|length| (length * 1e6).round() / 1e6);
            add_line(
                &mut json,
                format_args!("{{\"at\": [{at}], \"centre\": [{x},{y}], \"cost\": {cost}}}"),
            );
        }
        pause().await;
    }
    json += "\n  ],\n  \"edges\": [";
    for cells in open.chunks(1 << 10) {
        for &cell in cells {
            for direction in
                grid.moves(cell, rule).iter().filter(|&direction| grid.next(cell, direction) > cell)
            {
                let length = match grid.length(direction) {
                    DIAGONAL => std::f64::consts::SQRT_2,
                    whole => (whole / STRAIGHT) as f64,
                };
                let [from, to] = [cell, grid.next(cell, direction)].map(number);
                add_line(&mut json, format_args!("[{from},{to},{length}]"));
            }
        }
        pause().await;
    }
    let node = |&point: &Point| number(layout.cell(point));
    let start = node(&board.start());
    let goals: Vec<_> = board.goals().iter().map(node).collect();
    let _ = writeln!(json, "\n  ],\n  \"start\": {start},\n  \"goals\": {goals:?}\n}}");
    json
}
