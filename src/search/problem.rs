//! What a solver is asked to do. Posing it settles all that comes before the first step: where a
//! unit fits, which cell stands in for a sealed goal, the landmarks, and the path with the fewest
//! turns.

use std::sync::Arc;

use super::heuristic::{Estimate, Heuristic};
use super::landmarks::Landmarks;
use super::nearest::nearest_reachable;
use super::options::{Options, Unit};
use super::run::Search;
use super::settings::Settings;
use super::solver::{Guarantee, Solver};
use super::solvers::{ASTAR, QUICKEST};
use super::straight::straightest;
use super::tables::{Derived, Tables};
use super::targets::Targets;
use crate::board::{Board, Cell, Cost, Diagonal, Direction, End, Grid, Point};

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
    /// With `straight`, the path that stands in for the solver's own, which is as cheap.
    pub straightest: Option<Arc<[Cell]>>,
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

    pub(super) async fn landmarks(&mut self, grid: &Arc<Grid>, rule: Diagonal) -> Arc<Landmarks> {
        match self.find(grid, rule) {
            Some(known) => known,
            None => self.insert(grid, rule, Arc::new(Landmarks::measure(grid, rule).await)),
        }
    }
}

/// A grid of a unit's positions, by the unit's side. It is made again after an edit.
impl Derived for Grid {
    type Key = u8;

    fn follow_edit(&mut self, _: u8, _: &Grid, _: Cell, _: u8) -> bool {
        false
    }
}

impl Problem {
    /// The problem between some points of a grid of positions, with nothing worked out yet. The
    /// goals must be in reading order, and the settings [for the board](Settings::for_board).
    pub(super) fn bare(
        grid: Arc<Grid>,
        start: Point,
        goals: &[Point],
        settings: &Settings,
    ) -> Self {
        let layout = grid.layout();
        let start = layout.cell(start);
        let goals = goals.iter().map(|&goal| layout.cell(goal));
        let goals = Targets::new(goals.filter(|&goal| grid.is_open(goal)));
        let aim = if !grid.is_open(start) {
            Aim::ClosedEnd(End::Start)
        } else if goals.is_none() {
            Aim::ClosedEnd(End::Goal)
        } else {
            Aim::Goals
        };
        Self {
            solver: settings.solver,
            grid,
            start,
            goals: goals.unwrap_or(Targets::single(start)),
            aim,
            options: settings.effective(),
            is_consistent: settings.guarantee() == Guarantee::Cheapest,
            landmarks: None,
            straightest: None,
            recording: None,
        }
    }

    /// Poses a problem, with what `tables` already know. The board must have passed
    /// [`Settings::check`].
    pub(super) async fn pose(board: &Board, settings: &Settings, tables: &mut Tables) -> Self {
        let settings = settings.for_board(board);
        let grid = tables.unit_grid(&board.grid, settings.options.unit);
        let mut problem = Self::bare(grid, board.start(), board.goals(), &settings);
        let options = problem.options;
        if options.nearest && problem.aim != Aim::ClosedEnd(End::Start) {
            problem.aim_at_nearest(board.goals(), tables).await;
        }
        if matches!(problem.aim, Aim::ClosedEnd(_)) {
            return problem;
        }
        if options.heuristic == Heuristic::Landmarks {
            problem.landmarks = Some(tables.landmarks(&problem.grid, options.diagonal).await);
        }
        if options.straight {
            problem.straightest = problem.find_straightest(tables).await.map(Arc::from);
        }
        problem
    }

    async fn aim_at_nearest(&mut self, goals: &[Point], tables: &mut Tables) {
        let candidates = nearest_reachable(self, goals, tables).await;
        if self.aim == Aim::Goals && self.goals.contains(candidates.first) {
            return;
        }
        let mut nearest = candidates.first;
        if !candidates.others().is_empty() {
            let to_any = self.with_solver(&QUICKEST).towards(candidates);
            let cells = if self.options.straight {
                to_any.find_straightest(tables).await
            } else {
                let mut search = Search::start(to_any, tables);
                search.finish().await;
                let route = search.route();
                search.recycle(tables);
                route.map(|route| route.cells)
            };
            nearest = cells.and_then(|mut cells| cells.pop()).unwrap_or(nearest);
        }
        self.goals = Targets::single(nearest);
        self.aim = Aim::Nearest(nearest);
    }

    /// Every cell of the cheapest path that has the fewest turns, if there is a path.
    pub(super) async fn find_straightest(&self, tables: &mut Tables) -> Option<Vec<Cell>> {
        let landmarks = self.landmarks.clone();
        let estimate = Self { landmarks, ..self.with_solver(&ASTAR) }.estimate(End::Start);
        straightest(self, &|cell| estimate.at(cell), tables).await
    }

    /// This problem with other goals, which must be open.
    pub(super) fn towards(&self, goals: Targets) -> Self {
        Self { goals, aim: Aim::Goals, ..self.clone() }
    }

    /// This problem for a solver that finds the cheapest path, with its own defaults.
    pub fn with_solver(&self, solver: &'static Solver) -> Self {
        let options = Settings::new(solver).with_movement_of(&self.options).effective();
        Self {
            solver,
            options,
            is_consistent: true,
            landmarks: None,
            straightest: None,
            ..self.clone()
        }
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

    /// The estimate `auto`, whatever the problem's own heuristic.
    pub(super) fn plain_estimate(&self, side: End) -> Estimate {
        let mut plain = Self { landmarks: None, ..self.clone() };
        plain.options.heuristic = Heuristic::Auto.resolve(self.options.diagonal);
        plain.estimate(side)
    }

    /// Poses a problem that shares no tables with others.
    pub fn new(board: &Board, settings: &Settings) -> impl Future<Output = Self> + use<> {
        let board = board.clone();
        let settings = *settings;
        async move { Self::pose(&board, &settings, &mut Tables::default()).await }
    }

    pub fn settings(&self) -> Settings {
        Settings { options: self.options, ..Settings::new(self.solver) }
    }
}
