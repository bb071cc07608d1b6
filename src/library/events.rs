//! A search's events, by coordinates and in plain numbers.

use std::collections::VecDeque;

use crate::board::{End, Layout, Point, in_moves};
use crate::search::{Event, Node, Outcome, Search};
use crate::work::Listener;

/// One thing that a [`Search`] did. A `cost` is that of the way to the cell from where its side
/// began, and an `estimate` is the heuristic's for the rest.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum SearchEvent {
    /// A cell joined the queue, or a cheaper way to a queued cell was found.
    #[non_exhaustive]
    Queued {
        /// The cell.
        at: Point,
        /// The cell before it. Where a search begins there is none.
        parent: Option<Point>,
        /// Its g.
        cost: f64,
        /// Its h.
        estimate: f64,
        /// Whether this side of the search began at the goals.
        from_goal: bool,
    },
    /// A cell was taken from the queue, or pushed on the stack.
    #[non_exhaustive]
    Expanded {
        /// The cell.
        at: Point,
        /// Its g.
        cost: f64,
        /// Its h.
        estimate: f64,
        /// Whether this side of the search began at the goals.
        from_goal: bool,
    },
    /// A cell was popped off the stack, or filled as a dead end.
    Abandoned(Point),
    /// The last event.
    Finished(Outcome),
}

struct Backlog {
    layout: Layout,
    events: VecDeque<SearchEvent>,
}

impl Listener<Event> for Backlog {
    fn on_event(&mut self, event: Event) {
        let point = |cell| self.layout.point(cell);
        let figures = |Node { side, cell, g, h, .. }| {
            (point(cell), in_moves(g), in_moves(h), side == End::Goal)
        };
        self.events.push_back(match event {
            Event::Queued { node, parent } => {
                let (at, cost, estimate, from_goal) = figures(node);
                SearchEvent::Queued { at, parent: parent.map(point), cost, estimate, from_goal }
            }
            Event::Expanded(node) | Event::Pushed { node, .. } => {
                let (at, cost, estimate, from_goal) = figures(node);
                SearchEvent::Expanded { at, cost, estimate, from_goal }
            }
            Event::Popped { cell, .. } | Event::Filled { cell } => {
                SearchEvent::Abandoned(point(cell))
            }
            _ => return,
        });
    }

    fn wants_detail(&self) -> bool {
        false
    }
}

impl Search {
    /// Goes on with the search as far as its events are read. It works a step at a time, so if
    /// the iterator is dropped, the rest of that step's events are lost.
    ///
    /// It needs the feature `events`, which is on by default.
    ///
    /// ```
    /// use mazelab::{Board, Outcome, Search, SearchEvent, Settings};
    ///
    /// let mut search = Search::new(&"S.G".parse::<Board>()?, &Settings::default())?;
    /// let mut expanded = Vec::new();
    /// for event in search.events() {
    ///     match event {
    ///         SearchEvent::Expanded { at, cost, .. } => expanded.push((at.x, cost)),
    ///         SearchEvent::Finished(outcome) => assert_eq!(outcome, Outcome::Found),
    ///         _ => {}
    ///     }
    /// }
    /// assert_eq!(expanded, [(0, 0.0), (1, 1.0), (2, 2.0)]);
    /// # Ok::<(), mazelab::Error>(())
    /// ```
    pub fn events(&mut self) -> impl Iterator<Item = SearchEvent> + '_ {
        let mut backlog = Backlog { layout: *self.problem.grid.layout(), events: VecDeque::new() };
        if self.steps() == 0 {
            self.describe(&mut backlog);
        }
        let mut is_over = self.run(0).is_some();
        std::iter::from_fn(move || {
            while backlog.events.is_empty() && !is_over {
                let outcome = self.watch_step(&mut backlog);
                backlog.events.extend(outcome.map(SearchEvent::Finished));
                is_over = outcome.is_some();
            }
            backlog.events.pop_front()
        })
    }
}
