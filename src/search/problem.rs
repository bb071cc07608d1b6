//! What a solver is asked to do. Posing it settles all that comes before the first step: where a
//! unit fits, which cell stands in for a sealed goal, and the landmarks.

use std::sync::Arc;

use super::heuristic::{Estimate, Heuristic};
use super::landmarks::Landmarks;
use super::options::{Options, Unit};
use super::regions::Regions;
use super::run::Search;
use super::settings::Settings;
use super::solver::{Guarantee, Solver};
use super::solvers::QUICKEST;
use super::tables::Tables;
use super::targets::Targets;
use crate::board::{Board, Cell, Cost, Diagonal, Direction, End, Grid};

/// A board, its ends and a solver's options, ready to search. Clones share all that is large.
#[derive(Clone)]
pub struct Problem {
    pub solver: &'static Solver,
    /// The positions of whatever moves. For a unit of one cell, those are the board's cells.
    pub grid: Arc<Grid>,
    pub start: Cell,
    pub goals: Targets,
    pub aim: Aim,
    /// The effective options: any that has no effect on the solver is neutral.
    pub options: Options,
    /// Whether g + h never falls along a route.
    pub is_consistent: bool,
    pub landmarks: Option<Arc<Landmarks>>,
    /// What the user's own search answered.
    pub recording: Option<Arc<super::Recording>>,
}

/// How a problem's goals relate to the board's goals.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The board's open goals.
    Goals,
    /// No goal can be reached, and this is the reachable cell that is nearest to one.
    Nearest(Cell),
    /// There is nothing to search, since this end is closed.
    ClosedEnd(End),
}

impl Tables {
    /// The grid of a unit's positions.
    pub(super) fn unit_grid(&mut self, grid: &Arc<Grid>, unit: Unit) -> Arc<Grid> {
        match unit.0 {
            1 => grid.clone(),
            side => self.derived(grid, side, || Arc::new(grid.for_unit(side))),
        }
    }

    pub(super) async fn regions(&mut self, grid: &Arc<Grid>, rule: Diagonal) -> Arc<Regions> {
        match self.find(grid, rule) {
            Some(known) => known,
            None => self.insert(grid, rule, Arc::new(Regions::label(grid, rule).await)),
        }
    }

    pub(super) async fn landmarks(&mut self, grid: &Arc<Grid>, rule: Diagonal) -> Arc<Landmarks> {
        match self.find(grid, rule) {
            Some(known) => known,
            None => self.insert(grid, rule, Arc::new(Landmarks::measure(grid, rule).await)),
        }
    }
}

impl Problem {
    /// Poses a problem, with what `tables` already know. The board must have passed
    /// [`Settings::check`].
    pub(super) async fn pose(board: &Board, settings: &Settings, tables: &mut Tables) -> Self {
        let settings = settings.for_board(board);
        let options = settings.effective();
        let start = board.start_cell();
        let grid = tables.unit_grid(&board.grid, options.unit);
        let goals = board.goals().iter().map(|&goal| board.layout().cell(goal));
        let goals = Targets::new(goals.filter(|&goal| grid.is_open(goal)));
        let aim = if !grid.is_open(start) {
            Aim::ClosedEnd(End::Start)
        } else if goals.is_none() {
            Aim::ClosedEnd(End::Goal)
        } else {
            Aim::Goals
        };
        let mut problem = Self {
            solver: settings.solver,
            grid,
            start,
            goals: goals.unwrap_or(Targets::single(start)),
            aim,
            options,
            is_consistent: settings.guarantee() == Guarantee::Cheapest,
            landmarks: None,
            recording: None,
        };
        if options.nearest && aim != Aim::ClosedEnd(End::Start) {
            problem.aim_at_nearest(board, tables).await;
        }
        if options.heuristic == Heuristic::Landmarks && !matches!(problem.aim, Aim::ClosedEnd(_)) {
            problem.landmarks = Some(tables.landmarks(&problem.grid, options.diagonal).await);
        }
        problem
    }

    async fn aim_at_nearest(&mut self, board: &Board, tables: &mut Tables) {
        let regions = tables.regions(&self.grid, self.options.diagonal).await;
        if self.aim == Aim::Goals && self.can_reach_goal(&regions) {
            return;
        }
        let candidates = regions.nearest(&self.grid, self.start, board.goals()).await;
        let mut nearest = candidates[0];
        if candidates.len() > 1 {
            let goals = Targets::new(candidates.into_iter()).expect("there are several");
            let to_any_candidate = Self { goals, aim: Aim::Goals, ..self.with_solver(&QUICKEST) };
            let mut search = Search::start(to_any_candidate, tables);
            search.finish().await;
            nearest = search.route().map_or(nearest, |route| route.end());
            search.recycle(tables);
        }
        self.goals = Targets::single(nearest);
        self.aim = Aim::Nearest(nearest);
    }

    pub(super) fn can_reach_goal(&self, regions: &Regions) -> bool {
        self.goals.iter().any(|goal| regions.joins(self.start, goal))
    }

    /// This problem for a solver that finds the cheapest path, with its own defaults.
    pub fn with_solver(&self, solver: &'static Solver) -> Self {
        let options = Settings::new(solver).with_movement_of(&self.options).effective();
        Self { solver, options, is_consistent: true, landmarks: None, ..self.clone() }
    }

    /// Where the search that begins at `side` starts, and where it is heading.
    pub fn ends(&self, side: End) -> (Targets, Targets) {
        match side {
            End::Start => (Targets::single(self.start), self.goals.clone()),
            End::Goal => (self.goals.clone(), Targets::single(self.start)),
        }
    }

    /// The cost of the move in `direction` that enters `cell`. No move leads to the start, which is
    /// free.
    #[inline(always)]
    pub fn move_cost(&self, direction: Option<Direction>, cell: Cell) -> Cost {
        direction.map_or(0, |direction| self.grid.move_cost(direction, cell))
    }

    pub fn estimate(&self, side: End) -> Estimate {
        let (_, targets) = self.ends(side);
        Estimate::new(self, &targets)
    }

    /// Poses a problem that shares no tables with others.
    pub fn new(board: &Board, settings: &Settings) -> impl Future<Output = Self> + use<> {
        let board = board.clone();
        let settings = *settings;
        async move { Self::pose(&board, &settings, &mut Tables::default()).await }
    }

    pub fn settings(&self) -> Settings {
        Settings { solver: self.solver, options: self.options }
    }
}
