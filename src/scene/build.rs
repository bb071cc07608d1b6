//! The slow work between a draft and its scene: generating the board, or finding a start and a goal
//! for cells that came without.

use std::sync::Arc;

use super::{Draft, Mode, Scene, Source};
use crate::board::{Board, Cell, DistantPair, Goals, Grid, Point, WALL};
use crate::error::Result;
use crate::figures::count;
use crate::generate::{Generation, Kind};
use crate::work::{Checkpoints, Pacer, Progress, finish};

/// A draft that has been checked, and is ready to be made into a scene.
pub struct Build {
    pub draft: Draft,
    /// Present for a generated board. It is kept when it is finished, for replaying.
    pub generation: Option<Generation>,
    pub checkpoints: Checkpoints<Generation>,
}

const PLACING: &str = "Placing the start and the goal";

/// Two cells far apart, of which the first is `given` if there is one. They are positions of a unit
/// `unit` cells wide, if it fits anywhere.
async fn distant_cells(
    grid: &Arc<Grid>,
    given: Option<Point>,
    unit: u8,
    pacer: &Pacer,
) -> (Cell, Cell) {
    pacer.report(Progress::new(PLACING, None));
    let has_room = |positions: &Grid| match given {
        Some(end) => positions.at(end) != WALL,
        None => !positions.is_all_walls(),
    };
    let positions = (unit > 1 && grid.lattice().is_none()).then(|| grid.for_unit(unit));
    let positions = positions.filter(has_room).map_or(grid.clone(), Arc::new);
    let mut pair = DistantPair::new(positions, given.map(|end| grid.layout().cell(end)));
    pacer.run_in_batches(|steps| pair.run(steps)).await
}

/// The cells with both ends far apart. The start is the one nearer the top.
async fn with_distant_ends(grid: Arc<Grid>, unit: u8, pacer: &Pacer) -> Board {
    let (first, second) = distant_cells(&grid, None, unit, pacer).await;
    let [start, goal] =
        [first.min(second), first.max(second)].map(|cell| grid.layout().point(cell));
    Board::with_grid(grid, start, goal)
}

/// A draft's own cells, with any end that it lacks placed far from the other.
async fn board_of_cells(grid: Arc<Grid>, draft: &Draft, pacer: &Pacer) -> Board {
    let unit = draft.settings.options.unit.0;
    // Making a board of the given end opens any wall under it.
    let half_placed = match (draft.start, &draft.goals) {
        (Some(start), Some(goals)) => return Board::with_grid(grid, start, goals.clone()),
        (None, None) => return with_distant_ends(grid, unit, pacer).await,
        (Some(start), None) => Board::with_grid(grid, start, start),
        (None, Some(goals)) => Board::with_grid(grid, goals[0], goals.clone()),
    };
    let grid = half_placed.grid.clone();
    let (given, found) = distant_cells(&grid, Some(half_placed.start()), unit, pacer).await;
    let ends = if draft.start.is_some() { [given, found] } else { [found, given] };
    let [start, goal] = ends.map(|cell| grid.layout().point(cell));
    Board::with_grid(grid, start, goal)
}

/// Under a mask that covers every square, a maze's own goal is on its start. Links rely on that if
/// they move the start, or have Make add openings. Any other draft gets the last room as its goal.
fn goal_off_the_start(draft: &Draft, own: &Board) -> Option<Goals> {
    let is_masked = draft.cells.is_none() && draft.recipe.outline.is_some();
    let is_stuck = own.start() == own.goal() && draft.start.is_none() && draft.mode != Mode::Make;
    (is_masked && is_stuck).then(|| Point::new(own.width() - 2, own.height() - 2).into())
}

impl Build {
    pub fn new(draft: Draft) -> Result<Self> {
        draft.check()?;
        let mut generation = None;
        if draft.cells.is_none() {
            let ground = draft.recipe.ground()?;
            draft.check_ends(&ground)?;
            generation = Some(Generation::new(&draft.recipe, ground));
        }
        Ok(Self { draft, generation, checkpoints: Checkpoints::default() })
    }

    /// The board with the start and the goal that its recipe or its cells give.
    async fn own_board(&mut self, pacer: &Pacer) -> Board {
        let Self { draft, generation, checkpoints } = self;
        let Some(generation) = generation else {
            let cells = draft.cells.clone().expect("a draft without a generation has cells");
            return board_of_cells(cells, draft, pacer).await;
        };
        let carve = |steps| {
            let text = format!("Making the board: {}", count(generation.steps(), "step"));
            pacer.report(Progress::new(text, generation.share_carved()));
            checkpoints.offer(generation.steps(), || generation.snapshot());
            generation.run(steps).then_some(())
        };
        pacer.run_in_batches(carve).await;
        if draft.recipe.generator.kind == Kind::Cavern {
            // A seed gives the same ends, whatever the unit that walks between them.
            with_distant_ends(Arc::new(generation.grid().clone()), 1, pacer).await
        } else if !draft.recipe.has_openings() {
            generation.board()
        } else if draft.recipe.keeps_ends || draft.recipe.word().is_some() {
            generation.opened_at_ends()
        } else {
            pacer.report(Progress::new(PLACING, None));
            let mut openings = generation.openings();
            pacer.run_in_batches(|steps| openings.run(steps)).await
        }
    }

    /// Makes the scene. A build runs only once.
    pub async fn run(&mut self, pacer: &Pacer) -> Scene {
        let own = self.own_board(pacer).await;
        let Draft {
            cells,
            edited,
            recipe,
            start,
            goals,
            settings,
            other_panes: others,
            mode,
            view,
            ..
        } = &self.draft;
        let goals = goals
            .clone()
            .or_else(|| goal_off_the_start(&self.draft, &own))
            .unwrap_or(own.goals.clone());
        let board = Board::with_grid(own.grid.clone(), start.unwrap_or(own.start()), goals);
        let source = match cells {
            None => Source::Recipe(own),
            Some(_) if *edited => Source::Edited,
            Some(_) => Source::File,
        };
        let settings =
            self.draft.assumed_rule.map_or(*settings, |rule| settings.with_diagonal(rule));
        Scene {
            settings: settings.for_board(&board),
            other_panes: others.iter().map(|other| other.for_board(&board)).collect(),
            recipe: recipe.clone().with_shape_of(&board),
            board,
            source,
            booklet: self.draft.booklet.clone(),
            mode: *mode,
            view: *view,
        }
    }

    /// Does all the work at once.
    pub fn finish(mut self) -> Scene {
        finish(self.run(&Pacer::without_clock()))
    }
}
