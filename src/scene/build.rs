//! The slow work between a draft and its scene, in slices: generating the board, or finding a
//! start and a goal for cells that came without.

use std::sync::Arc;

use super::{Draft, Scene, Source};
use crate::board::{Board, DistantPair, Goals, Grid, Point, WALL};
use crate::error::Result;
use crate::generate::{Generation, Kind, Openings};
use crate::work::{Checkpoints, Slice, finish, pause};

pub struct Build {
    pub draft: Draft,
    /// Present for a generated board, and kept when it is finished, for replaying.
    pub generation: Option<Generation>,
    pub checkpoints: Checkpoints<Generation>,
    work: BuildPhase,
}

enum BuildPhase {
    Generating,
    Opening(Box<Openings>),
    /// Seeking the ends that were not given, for these cells.
    Placing(DistantPair, Arc<Grid>),
    Done(Board),
}

impl BuildPhase {
    /// The ends that are sought are positions of a unit `side` cells wide, if it fits anywhere.
    fn place(grid: Arc<Grid>, start: Option<Point>, goals: Option<&Goals>, side: u8) -> Self {
        let seek = |grid: Arc<Grid>, from: Option<Point>| {
            let has_room = |positions: &Grid| match from {
                Some(end) => positions.at(end) != WALL,
                None => !positions.is_all_walls(),
            };
            let positions = (side > 1 && grid.lattice().is_none()).then(|| grid.for_unit(side));
            let positions = positions.filter(has_room).map_or(grid.clone(), Arc::new);
            let from = from.map(|end| grid.layout().cell(end));
            Self::Placing(DistantPair::new(positions, from), grid)
        };
        let given = match (start, goals) {
            (Some(start), Some(goals)) => {
                return Self::Done(Board::with_grid(grid, start, goals.clone()));
            }
            (Some(start), None) => Board::with_grid(grid, start, start),
            (None, Some(goals)) => Board::with_grid(grid, goals[0], goals.clone()),
            (None, None) => return seek(grid, None),
        };
        seek(given.grid.clone(), Some(given.start()))
    }
}

impl Build {
    pub fn new(draft: Draft) -> Result<Self> {
        draft.check()?;
        let (generation, work) = match &draft.cells {
            None => {
                let ground = draft.recipe.ground()?;
                draft.check_ends(&ground)?;
                (Some(Generation::new(&draft.recipe, ground)), BuildPhase::Generating)
            }
            Some(grid) => {
                let side = draft.settings.options.unit.0;
                (None, BuildPhase::place(grid.clone(), draft.start, draft.goals.as_ref(), side))
            }
        };
        Ok(Self { draft, generation, checkpoints: Checkpoints::default(), work })
    }

    /// The board with its own start and goal, once it is ready.
    fn own_board(&mut self, slice: Slice) -> Option<Board> {
        if let (BuildPhase::Generating, Some(generation)) = (&self.work, &mut self.generation) {
            slice.run(|steps| {
                self.checkpoints.offer(generation.steps(), || generation.snapshot());
                generation.run(steps).then_some(())
            })?;
            self.work = if self.draft.recipe.generator.kind == Kind::Cavern {
                // A seed gives the same ends, whatever walks between them.
                BuildPhase::place(Arc::new(generation.grid().clone()), None, None, 1)
            } else if self.draft.recipe.has_openings() && self.draft.recipe.keeps_ends {
                BuildPhase::Done(generation.opened_at_ends())
            } else if self.draft.recipe.has_openings() {
                BuildPhase::Opening(generation.openings().into())
            } else {
                BuildPhase::Done(generation.board())
            };
        }
        match &mut self.work {
            BuildPhase::Generating => None,
            BuildPhase::Done(board) => Some(board.clone()),
            BuildPhase::Opening(openings) => slice.run(|steps| openings.run(steps)),
            BuildPhase::Placing(pair, grid) => {
                let (first, second) = slice.run(|steps| pair.run(steps))?;
                // A given end comes first. With none, the start is the one nearer the top.
                let Draft { cells, start, goals, .. } = &self.draft;
                let is_given = cells.is_some() && (start.is_some() || goals.is_some());
                let swap = if is_given { goals.is_some() } else { second < first };
                let ends = if swap { [second, first] } else { [first, second] };
                let [start, goal] = ends.map(|cell| pair.grid.layout().point(cell));
                Some(Board::with_grid(grid.clone(), start, goal))
            }
        }
    }

    pub fn work(&mut self, slice: Slice) -> Option<Scene> {
        let own = self.own_board(slice)?;
        let Draft { cells, edited, recipe, start, goals, settings, others, mode, view, .. } =
            &self.draft;
        let goals = goals.as_ref().unwrap_or(&own.goals).clone();
        let board = Board::with_grid(own.grid.clone(), start.unwrap_or(own.start()), goals);
        let recipe = recipe.clone().describing(&board);
        let source = match (cells, edited) {
            (None, _) => Source::Recipe(own),
            (Some(_), true) => Source::Edited,
            (Some(_), false) => Source::File,
        };
        let settings =
            self.draft.assumed_rule.map_or(*settings, |rule| settings.with_diagonal(rule));
        Some(Scene {
            settings: settings.for_board(&board),
            others: others.iter().map(|other| other.for_board(&board)).collect(),
            board,
            recipe,
            source,
            booklet: self.draft.booklet.clone(),
            mode: *mode,
            view: *view,
        })
    }

    /// Does the work with pauses rather than in slices.
    pub async fn run(mut self) -> Scene {
        // Without a clock, a slice ends after a few batches of steps.
        let time = std::cell::Cell::new(0.0);
        let clock = || time.replace(time.get() + 0.125);
        loop {
            if let Some(scene) = self.work(Slice::new(&clock, 1.0)) {
                return scene;
            }
            pause().await;
        }
    }

    /// Does all the work at once.
    pub fn finish(self) -> Scene {
        finish(self.run())
    }

    /// How far the work has come, in words.
    pub fn progress(&self) -> String {
        match (&self.work, &self.generation) {
            (BuildPhase::Generating, Some(generation)) => {
                format!("Making the board: {}", crate::figures::count(generation.steps(), "step"))
            }
            _ => "Placing the start and the goal".into(),
        }
    }
}
