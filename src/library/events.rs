//! A search's events, by coordinates and in plain numbers.

use crate::board::{End, Layout, Point, in_moves};
use crate::search::{Event, Node, Outcome, Search, Unread};
use crate::work::Listener;

/// One thing that a [`Search`] did. A `cost` is that of the path to the cell from where its side
/// began, and an `estimate` is the heuristic's for the rest.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum SearchEvent {
    /// A cell joined the queue, or a cheaper path to a queued cell was found.
    #[non_exhaustive]
    Queued {
        /// The cell.
        at: Point,
        /// The cell before it. Where a search begins there is none.
        parent: Option<Point>,
        /// The cell's g.
        cost: f64,
        /// The cell's h.
        estimate: f64,
        /// Whether this side of the search began at the goals.
        from_goal: bool,
    },
    /// A cell was taken from the queue, or pushed on the stack.
    #[non_exhaustive]
    Expanded {
        /// The cell.
        at: Point,
        /// The cell's g.
        cost: f64,
        /// The cell's h.
        estimate: f64,
        /// Whether this side of the search began at the goals.
        from_goal: bool,
    },
    /// A cell was popped off the stack, or filled as a dead end.
    Abandoned(Point),
    /// The last event.
    Finished(Outcome),
}

impl SearchEvent {
    fn from_event(event: Event, layout: &Layout) -> Option<Self> {
        let point = |cell| layout.point(cell);
        let figures = |Node { side, cell, g, h, .. }| {
            (point(cell), in_moves(g), in_moves(h), side == End::Goal)
        };
        Some(match event {
            Event::Queued { node, parent } => {
                let (at, cost, estimate, from_goal) = figures(node);
                Self::Queued { at, parent: parent.map(point), cost, estimate, from_goal }
            }
            Event::Expanded(node) | Event::Pushed { node, .. } => {
                let (at, cost, estimate, from_goal) = figures(node);
                Self::Expanded { at, cost, estimate, from_goal }
            }
            Event::Popped { cell, .. } | Event::Filled { cell } => Self::Abandoned(point(cell)),
            _ => return None,
        })
    }
}

impl Listener<Event> for Unread {
    fn on_event(&mut self, event: Event) {
        self.events.push_back(event);
    }

    fn wants_detail(&self) -> bool {
        false
    }
}

impl Search {
    /// Runs the search as far as its events are read. The next call resumes at the first unread
    /// event, so a game can take a few in each frame.
    ///
    /// This method needs the feature `events`, which is on by default.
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
        std::iter::from_fn(|| {
            let mut unread = self.unread.take().unwrap_or_else(|| {
                let mut unread = Unread::default();
                if self.steps() == 0 {
                    self.describe(&mut unread);
                }
                unread
            });
            let event = self.next_event(&mut unread);
            self.unread = Some(unread);
            event
        })
    }

    fn next_event(&mut self, unread: &mut Unread) -> Option<SearchEvent> {
        loop {
            match unread.events.pop_front() {
                Some(event) => {
                    if let Some(event) = SearchEvent::from_event(event, self.problem.grid.layout())
                    {
                        return Some(event);
                    }
                }
                None if self.run(0).is_some() => {
                    return unread.outcome.take().map(SearchEvent::Finished);
                }
                None => unread.outcome = self.watch_step(unread),
            }
        }
    }
}
