//! The inspector's tables, and what it says of one cell.

use super::inspector::MOST_ROWS;
use super::{Figure, Inspector, Note};
use crate::board::{End, Point};
use crate::figures::{count, grouped};
use crate::scene::Part;
use crate::search::Node;

pub struct Readout {
    pub id: &'static str,
    pub title: String,
    /// A cell, and then each of the [figures](super::Notation::figures).
    pub rows: Vec<Vec<String>>,
    /// The index of the highlighted row.
    pub marked: Option<usize>,
}

impl Inspector {
    /// The tables to show: within an expansion its edges, and otherwise the stack or each side's
    /// queue.
    pub fn tables(&self, part: Part) -> Vec<Readout> {
        let edges = &self.last_step.edges;
        if !edges.is_empty() && (1..=edges.len() + 1).contains(&part.number()) {
            let rows = self.rows(edges.iter().map(|(edge, _)| &edge.offer));
            let title = "Each cell, if reached this way".into();
            return vec![Readout {
                id: "neighbours",
                title,
                rows,
                marked: part.number().checked_sub(2),
            }];
        }
        let table = |id, name: &str, nodes: &[Node], is_next: bool| {
            let length = if self.has_stack() { self.depth() } else { nodes.len() };
            let title = format!("{name} ({})", grouped(length as u64));
            Readout { id, title, rows: self.rows(nodes.iter()), marked: is_next.then_some(0) }
        };
        let goes_on = self.last_step.stop.is_none();
        if self.has_stack() {
            vec![table("queue", "The stack, from the top", &self.waiting, true)]
        } else if self.settings.options.bidirectional {
            let side = |(id, side): (_, End)| {
                let nodes = if side == self.turn() { &self.waiting } else { &self.other_queue };
                let is_next = goes_on && side == self.turn();
                let next = if is_next { ", served next" } else { "" };
                table(id, &format!("{}'s queue{next}", side.initial()), nodes, is_next)
            };
            [("queue", End::Start), ("goal-queue", End::Goal)].map(side).into()
        } else {
            vec![table("queue", "The queue, in serving order", &self.waiting, goes_on)]
        }
    }

    fn rows<'a>(&self, nodes: impl Iterator<Item = &'a Node>) -> Vec<Vec<String>> {
        let row = |node: &Node| {
            let figures = self.notation.figures().iter().map(|figure| figure.formatted(node));
            std::iter::once(self.point(node.cell).to_string()).chain(figures).collect()
        };
        nodes.take(MOST_ROWS).map(row).collect()
    }

    /// A line for each side that knows the cell.
    pub fn describe(&self, point: Point, part: Part) -> Vec<String> {
        let cell = self.board.layout().cell(point);
        let notes = self.notes_on(cell, part);
        let unknown = match notes.as_slice() {
            [] if self.board.cost(point).is_none() => "A wall.",
            [] if !self.problem().grid.is_open(cell) => "The unit does not fit here.",
            [] if self.has_stack() => "Not on the stack.",
            [] if self.is_filled(cell) => "Filled, as a dead end.",
            [] if self.is_jumped(cell) => {
                "Jumped over: nothing here calls for a turn, so it is not queued."
            }
            [] if self.settings.solver.lesson().jumps() => {
                "No jump has stopped here. Only a cell where one stops is queued."
            }
            [] => "Not queued so far.",
            notes => return notes.iter().map(|note| self.describe_note(note)).collect(),
        };
        vec![unknown.into()]
    }

    fn describe_note(&self, note @ Note { node, parent, is_expanded }: &Note) -> String {
        let state = match is_expanded {
            _ if self.has_stack() => "On the stack",
            true => "Expanded",
            false => "Waiting",
        };
        let figure = |&figure: &Figure| match figure {
            Figure::F => self.notation.sum(node),
            _ => format!("{} {}", figure.letter(), figure.formatted(node)),
        };
        let figures = self.notation.figures().iter().map(figure).collect::<Vec<_>>().join(", ");
        let origin = parent.map_or("No parent".into(), |parent| {
            let noun = if self.settings.solver.is_any_angle() { "line" } else { "move" };
            let moves = count(self.route(note).len() as u64 - 1, noun);
            format!("Parent {}, {moves} from {}", self.point(parent), node.side.initial())
        });
        format!("{state}{}: {figures}. {origin}.", self.side_suffix(node))
    }

    /// Says which side a node belongs to, where there are two.
    pub fn side_suffix(&self, node: &Node) -> String {
        if self.settings.options.bidirectional {
            format!(" on {}'s side", node.side.initial())
        } else {
            String::new()
        }
    }
}
