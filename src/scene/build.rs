//! The slow work between a draft and its scene, in slices: generating the board, or finding a
//! start and a goal for cells that came without.

use super::{Draft, Scene, Source};
use crate::board::{Board, DistantPair};
use crate::error::Result;
use crate::generate::Generation;
use crate::work::Slice;

pub struct Build {
    pub draft: Draft,
    work: Work,
}

enum Work {
    Generating(Box<Generation>),
    Placing(DistantPair),
    Done(Board),
}

impl Build {
    pub fn new(mut draft: Draft) -> Result<Self> {
        draft.check()?;
        let work = match (&mut draft.cells, draft.start, draft.goal) {
            (None, ..) => Work::Generating(Box::new(Generation::new(&draft.recipe))),
            (Some(grid), Some(start), Some(goal)) => {
                Work::Done(Board::on(grid.clone(), start, goal))
            }
            (Some(grid), start, goal) => {
                let given = start.or(goal);
                if let Some(point) = given {
                    *grid = Board::on(grid.clone(), point, point).grid;
                }
                let given = given.map(|point| grid.layout().cell(point));
                Work::Placing(DistantPair::new(grid.clone(), given))
            }
        };
        Ok(Self { draft, work })
    }

    pub fn work(&mut self, slice: Slice) -> Option<Scene> {
        let Draft { cells, edited, recipe, start, goal, settings, view, .. } = &self.draft;
        let own = match &mut self.work {
            Work::Done(board) => board.clone(),
            Work::Generating(generation) => {
                slice.run(|steps| generation.run(steps).then_some(()))?;
                generation.board()
            }
            Work::Placing(pair) => {
                let (first, second) = slice.run(|steps| pair.run(steps))?;
                // A given end comes first. With none, the start is the one nearer the top.
                let swap = goal.is_some() || start.is_none() && second < first;
                let (first, second) = if swap { (second, first) } else { (first, second) };
                let grid = cells.as_ref()?;
                Board::on(grid.clone(), grid.layout().point(first), grid.layout().point(second))
            }
        };
        let board =
            Board::on(own.grid.clone(), start.unwrap_or(own.start()), goal.unwrap_or(own.goal()));
        let mut recipe = recipe.clone();
        recipe.size = board.size();
        let source = match (cells, edited) {
            (None, _) => Source::Recipe(own),
            (Some(_), true) => Source::Edited,
            (Some(_), false) => Source::File,
        };
        Some(Scene { board, recipe, source, settings: *settings, view: view.clone() })
    }

    /// Does all the work at once.
    pub fn finish(mut self) -> Scene {
        self.work(Slice::new(&|| 0.0, f64::INFINITY)).expect("the slice is endless")
    }

    pub fn generation(&self) -> Option<&Generation> {
        match &self.work {
            Work::Generating(generation) => Some(generation),
            _ => None,
        }
    }
}
