//! A run as CSV, a row for each expansion: an answer key for working a search by hand.

use std::fmt::Write;

use crate::board::{Board, Cost, End, in_moves};
use crate::search::{Event, Search, Settings};

/// Gives the text in pieces, since a long run's may not fit in memory.
pub struct Trace {
    board: Board,
    search: Search,
    length: u64,
    is_bidirectional: bool,
    /// The cost of each cell on the stack.
    stack: Vec<Cost>,
}

/// Up to four decimals.
fn number(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

impl Trace {
    /// Traces the first `length` steps. The board must have passed [`Settings::check`].
    pub fn new(board: &Board, settings: &Settings, length: u64) -> Self {
        let (search, is_bidirectional) =
            (Search::unchecked(board, settings), settings.effective().bidirectional);
        Self { board: board.clone(), search, length, is_bidirectional, stack: Vec::new() }
    }

    fn write(&mut self, event: Event, text: &mut String) {
        let (cell, side, cost) = match event {
            Event::Expanded { cell, side, cost } => (cell, side, Some(cost)),
            Event::Pushed { cell, way, .. } => {
                let so_far = self.stack.last().copied().unwrap_or(0);
                self.stack.push(so_far + way.map_or(0, |way| self.board.grid.move_cost(way, cell)));
                (cell, End::Start, self.stack.last().copied())
            }
            Event::Filled { cell } => (cell, End::Start, None),
            Event::Popped { .. } => {
                self.stack.pop();
                return;
            }
            _ => return,
        };
        let figures = cost.map_or(",,".into(), |g| {
            let (h, priority) = self.search.rate(cell, side, g);
            format!(
                "{},{},{}",
                number(in_moves(g)),
                number(in_moves(h)),
                number(in_moves(priority) / 100.0)
            )
        });
        let side = match side {
            _ if !self.is_bidirectional => "",
            End::Start => ",start",
            End::Goal => ",goal",
        };
        // Writing to a string cannot fail.
        let _ = writeln!(
            text,
            "{},{},{figures}{side}",
            self.search.steps(),
            self.board.layout().point(cell)
        );
    }
}

impl Iterator for Trace {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let steps = (self.length - self.search.steps()).min(4096);
        let mut text = String::new();
        if self.search.steps() == 0 {
            text +=
                if self.is_bidirectional { "step,x,y,g,h,f,side\n" } else { "step,x,y,g,h,f\n" };
        }
        for _ in 0..steps {
            let mut events = Vec::new();
            self.search.watch_step(&mut events);
            for event in events {
                self.write(event, &mut text);
            }
        }
        (steps > 0).then_some(text)
    }
}
