//! The cells whose estimate, with its weight, is above their true cost to the goal.

use super::best_first::Side;
use super::heuristic::Estimate;
use super::options::PLAIN_WEIGHT;
use super::rating::Priority;
use super::settings::Settings;
use super::solvers::DIJKSTRA;
use super::square::{BucketQueue, Neighbours};
use super::tables::Tables;
use crate::board::{Board, CellSet, Cost, End};
use crate::work::Slice;

pub struct Overestimates {
    /// Dijkstra from the goal, which learns every true cost.
    search: Side<BucketQueue, Neighbours>,
    estimate: Estimate,
    weight: Cost,
    cells: CellSet,
}

impl Overestimates {
    pub fn new(board: &Board, settings: &Settings) -> Self {
        let (informed, tables) = (settings.problem(board), &mut Tables::default());
        let blind = Settings::of(&DIJKSTRA).moving(informed.options.diagonal).problem(board);
        let (queue, moves) = (
            BucketQueue::new(&blind, End::Goal, tables),
            Neighbours::new(&blind, End::Goal, tables),
        );
        let mut search = Side::new(&blind, End::Goal, Priority::PLAIN, queue, moves, tables);
        search.look_ahead();
        Self {
            search,
            estimate: informed.estimate(End::Start),
            weight: informed.options.weight.0.into(),
            cells: CellSet::new(board.layout()),
        }
    }

    pub fn work(&mut self, slice: Slice) -> Option<CellSet> {
        let search = &mut self.search;
        let mut step = || {
            let head = search.head()?;
            if self.weight * self.estimate.at(head.cell) > Cost::from(PLAIN_WEIGHT) * head.g {
                self.cells.insert(head.cell);
            }
            search.expand_head(&mut ());
            Some(())
        };
        slice.run(|steps| (0..steps).find(|_| step().is_none()))?;
        Some(std::mem::take(&mut self.cells))
    }
}
