//! A run as CSV, a row for each expansion: an answer key for working a search by hand.

use std::fmt::Write;

use crate::board::{End, Layout};
use crate::lesson::Figure;
use crate::search::{Event, Node, Problem, Search};
use crate::work::Listener;

/// Yields the CSV in pieces, since that of a long run may not fit in memory.
pub struct Trace {
    search: Search,
    rows: Rows,
    /// The last step to trace. It may be raised as more of the run becomes known.
    pub length: u64,
}

struct Rows {
    layout: Layout,
    is_bidirectional: bool,
    step: u64,
    text: String,
}

impl Listener<Event> for Rows {
    fn on_event(&mut self, event: Event) {
        let (cell, figures) = match event {
            Event::Expanded(node) | Event::Pushed { node, .. } => (node.cell, self.figures(&node)),
            Event::Filled { cell } => (cell, ",,".into()),
            _ => return,
        };
        // Writing to a string cannot fail.
        let _ = writeln!(self.text, "{},{},{figures}", self.step, self.layout.point(cell));
    }

    fn wants_detail(&self) -> bool {
        false
    }
}

impl Rows {
    /// A node's columns: g, h and f with up to four decimals, and its side if there are two.
    fn figures(&self, node: &Node) -> String {
        let [g, h, f] = [Figure::G, Figure::H, Figure::F]
            .map(|figure| (figure.value(node) * 1e4).round() / 1e4);
        let side = match node.side {
            _ if !self.is_bidirectional => "",
            End::Start => ",start",
            End::Goal => ",goal",
        };
        format!("{g},{h},{f}{side}")
    }
}

impl Trace {
    pub fn new(problem: &Problem, length: u64) -> Self {
        let is_bidirectional = problem.options.bidirectional;
        let text =
            if is_bidirectional { "step,x,y,g,h,f,side\n" } else { "step,x,y,g,h,f\n" }.into();
        let rows = Rows { layout: *problem.grid.layout(), is_bidirectional, step: 0, text };
        Self { search: Search::for_problem(problem), rows, length }
    }
}

impl Iterator for Trace {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let steps = (self.length - self.rows.step).min(4096);
        for _ in 0..steps {
            self.rows.step += 1;
            self.search.watch_step(&mut self.rows);
        }
        (steps > 0).then(|| std::mem::take(&mut self.rows.text))
    }
}
