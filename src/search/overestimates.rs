//! The cells whose estimate, with its weight, is above their true cost to the goal.

use super::best_first::BestFirst;
use super::heuristic::Estimate;
use super::queue::BucketQueue;
use super::settings::PLAIN_WEIGHT;
use super::solvers::DIJKSTRA;
use super::stepper::Problem;
use super::successors::Neighbours;
use super::{Searcher, Settings, astar};
use crate::board::{Board, CellSet, Cost, End};
use crate::work::Slice;

pub struct Overestimates {
    /// Dijkstra from the goal, which learns every true cost. `None` once it has.
    search: Option<BestFirst<BucketQueue, Neighbours>>,
    estimate: Estimate,
    weight: Cost,
    cells: CellSet,
}

impl Overestimates {
    pub fn new(board: &Board, settings: &Settings) -> Self {
        let informed = Problem::new(board, settings);
        let blind = Problem::new(board, &Settings { solver: &DIJKSTRA, ..informed.settings });
        let mut search = astar::half_on_a_ring(&blind, End::Goal, &mut Searcher::default());
        search.look_ahead();
        Self {
            search: Some(search),
            estimate: informed.estimate(End::Start),
            weight: informed.settings.weight.into(),
            cells: CellSet::new(board.layout()),
        }
    }

    pub fn work(&mut self, slice: Slice) {
        let Some(search) = &mut self.search else { return };
        let mut step = || {
            let head = search.head()?;
            if self.weight * self.estimate.at(head.cell) > Cost::from(PLAIN_WEIGHT) * head.g {
                self.cells.insert(head.cell);
            }
            search.expand_head(&mut ());
            Some(())
        };
        if slice.run(|steps| (0..steps).find(|_| step().is_none())).is_some() {
            self.search = None;
        }
    }

    pub fn cells(&self) -> Option<&CellSet> {
        self.search.is_none().then_some(&self.cells)
    }
}
