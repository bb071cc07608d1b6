//! The search that results are checked against: plain Dijkstra, which trusts no estimate.

use crate::board::{Board, CellSet, Diagonal};
use crate::search::{DIJKSTRA, Event, Problem, Route, Search, Searcher, Settings};
use crate::work::{Listener, pause};

#[derive(Debug, Clone, PartialEq)]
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
pub async fn cheapest_route(board: &Board, diagonal: Diagonal) -> Option<Route> {
    let mut search = Search::for_problem(
        &Problem::new(board, &Settings::default().with_diagonal(diagonal)).await,
    );
    search.finish().await;
    search.route()
}

/// The reference search's answer to the problem that some settings pose.
pub async fn optimum(board: &Board, settings: &Settings) -> Optimum {
    let problem = Problem::new(board, settings).await;
    let mut reference = ReferenceSearch::new(&problem, &mut Searcher::default());
    loop {
        match reference.run(1 << 12) {
            Some(optimum) => return optimum,
            None => pause().await,
        }
    }
}

pub struct ReferenceSearch {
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

impl ReferenceSearch {
    pub fn new(problem: &Problem, searcher: &mut Searcher) -> Self {
        let reached = Reached(CellSet::new(problem.grid.layout()));
        Self { search: searcher.start(problem.with_solver(&DIJKSTRA)), reached }
    }

    pub fn recycle(self, searcher: &mut Searcher) {
        searcher.recycle(self.search);
    }

    pub fn run(&mut self, steps: u64) -> Option<Optimum> {
        (0..steps).find_map(|_| self.search.watch_step(&mut self.reached))?;
        Some(match self.search.route() {
            Some(route) => Optimum::Cheapest(route),
            None => Optimum::Sealed(std::mem::take(&mut self.reached.0)),
        })
    }
}
