//! The route of someone walking inside the maze, with each loop cut out as it closes.

use super::stepper::{Event, Tally};
use crate::board::{Cell, CellSet, Direction, Layout};
use crate::work::Listener;

pub struct Walk {
    /// Each cell of the route, and the move that led to it.
    route: Vec<(Cell, Option<Direction>)>,
    on_route: CellSet,
    pub tally: Tally,
}

impl Walk {
    pub fn new(layout: &Layout) -> Self {
        Self { route: Vec::new(), on_route: CellSet::new(layout), tally: Tally::default() }
    }

    /// Where the walker stands and how the route arrives there, once the walk has begun.
    pub fn end(&self) -> Option<(Cell, Option<Direction>)> {
        self.route.last().copied()
    }

    /// Moves to a cell: on if it is new to the route, and back to it if not.
    #[inline]
    pub fn go(&mut self, cell: Cell, way: Option<Direction>, listener: &mut impl Listener<Event>) {
        if self.on_route.contains(cell) {
            while let Some((cell, way)) = self.route.pop_if(|(last, _)| *last != cell) {
                self.on_route.remove(cell);
                listener.hear(Event::Popped { cell, way });
            }
            return;
        }
        self.route.push((cell, way));
        self.on_route.insert(cell);
        let depth = self.route.len() as u32;
        self.tally.count_push(depth);
        listener.hear(Event::Pushed { cell, way, depth });
    }

    pub fn path(&self) -> Vec<Cell> {
        self.route.iter().map(|(cell, _)| *cell).collect()
    }
}
