//! The search that results are checked against: plain Dijkstra, which trusts no estimate.

use crate::board::{Board, CellSet, Diagonal};
use crate::search::{DIJKSTRA, Event, Route, Search, Searcher, Settings};
#[cfg(feature = "web")]
use crate::work::pause;
use crate::work::{Listener, Slice};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Optimum {
    Cheapest(Route),
    /// There is no path. These are the cells that the start can reach.
    Sealed(CellSet),
}

impl Optimum {
    pub fn cheapest(&self) -> Option<&Route> {
        match self {
            Self::Cheapest(route) => Some(route),
            Self::Sealed(_) => None,
        }
    }
}

/// The cheapest route, which A* gives soonest.
#[cfg(feature = "web")]
pub async fn cheapest_route(board: &Board, diagonal: Diagonal) -> Option<Route> {
    let mut search = Search::unchecked(board, &Settings::default().moving(diagonal));
    while search.run(1 << 13).is_none() {
        pause().await;
    }
    search.route()
}

pub struct Reference {
    search: Search,
    reached: Reached,
}

struct Reached(CellSet);

impl Listener<Event> for Reached {
    fn on_event(&mut self, event: Event) {
        if let Event::Expanded(node) = event {
            self.0.insert(node.cell);
        }
    }

    fn wants_detail(&self) -> bool {
        false
    }
}

impl Reference {
    pub fn new(board: &Board, diagonal: Diagonal, searcher: &mut Searcher) -> Self {
        let settings = Settings::of(&DIJKSTRA).moving(diagonal);
        let reached = Reached(CellSet::new(board.layout()));
        Self { search: searcher.start(board, &settings), reached }
    }

    pub fn recycle(self, searcher: &mut Searcher) {
        searcher.recycle(self.search);
    }

    pub fn work(&mut self, slice: Slice) -> Option<Optimum> {
        slice.run(|steps| (0..steps).find_map(|_| self.search.watch_step(&mut self.reached)))?;
        Some(match self.search.route() {
            Some(route) => Optimum::Cheapest(route),
            None => Optimum::Sealed(std::mem::take(&mut self.reached.0)),
        })
    }
}
