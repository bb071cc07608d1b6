//! A hierarchy's answer on a grid that has been edited since.
//!
//! The prepared cost is a lower bound, unless a cell that has opened could lie on a cheaper path. So
//! any path of that cost is still a cheapest one: the prepared path itself, or that path with detours
//! of the same cost round the cells that are now walls, or dearer.

use super::hierarchy::Hierarchy;
use super::legs::{self, Legs};
use super::{Answer, within_budget};
use crate::board::{Cell, Cost, DIAGONAL, Diagonal, Direction, FLOOR, Grid, Point, STRAIGHT};
use crate::search::problem::Problem;
use crate::search::run::Search;
use crate::search::solvers::QUICKEST;
use crate::search::tables::Tables;
use crate::search::targets::Targets;

/// The most steps that all of one path's detours may take. Past that, a search of the whole is likely
/// to be quicker.
const DETOUR_STEPS: u64 = 600;

/// A detour leaves this many corners before the obstacle, and comes back as many after it. If the
/// first is dearer, the second is tried.
const DETOUR_CORNERS: [usize; 2] = [1, 4];

pub fn answer(
    problem: &Problem,
    hierarchy: &Hierarchy,
    original: &Grid,
    opened: &[Cell],
    tables: &mut Tables,
) -> Answer {
    if !problem.goals.iter().chain([problem.start]).all(|end| original.is_open(end)) {
        return Answer::Search;
    }
    let path = hierarchy.path(problem, tables);
    let least = path.as_ref().map_or(Cost::MAX, |path| path.cost);
    if opened.iter().any(|&cell| may_lower_cost(problem, cell, least)) {
        return Answer::Search;
    }
    match within_budget(problem, path) {
        Answer::Corners(path) => {
            with_detours(problem, path, tables).map_or(Answer::Search, Answer::Corners)
        }
        no_path => no_path,
    }
}

/// Whether a cell that has opened might make a path cost less than `least`.
fn may_lower_cost(problem: &Problem, cell: Cell, least: Cost) -> bool {
    let Problem { grid, options, .. } = problem;
    let rule = options.diagonal;
    let is_dead_end = grid.moves(cell, Diagonal::Never).0.count_ones() <= 1;
    if is_dead_end {
        return false;
    }
    // A path may also make a diagonal move past the cell, which saves this much on going through it.
    let saving = if rule == Diagonal::Never { 0 } else { 2 * STRAIGHT - DIAGONAL };
    let from_cell = |end| legs::cost(rule, grid.layout().point(cell), grid.layout().point(end));
    let there = from_cell(problem.start);
    problem.goals.iter().any(|goal| (there + from_cell(goal)).saturating_sub(saving) < least)
}

/// The path, or one of the same cost that avoids what has been put in its way.
fn with_detours(problem: &Problem, path: Legs, tables: &mut Tables) -> Option<Legs> {
    let grid = &problem.grid;
    let Legs { mut corners, cost } = path;
    let mut steps_left = DETOUR_STEPS;
    let mut run = 0;
    while run + 1 < corners.len() {
        if is_plain_run(grid, corners[run], corners[run + 1]) {
            run += 1;
            continue;
        }
        let (stretch, detour) = DETOUR_CORNERS.into_iter().find_map(|reach| {
            let first = run.saturating_sub(reach);
            let mut later = (run + 1 + reach).min(corners.len() - 1)..corners.len();
            let last = later.find(|&index| grid.at(corners[index]) == FLOOR)?;
            let detour = detour(problem, &corners[first..=last], &mut steps_left, tables)?;
            Some((first..=last, detour))
        })?;
        run = stretch.start() + detour.len() - 1;
        corners.splice(stretch, detour.into_iter().map(|cell| grid.layout().point(cell)));
    }
    Some(Legs::through(corners, cost))
}

/// The corners of a path that joins the ends of a stretch for what the stretch used to cost.
fn detour(
    problem: &Problem,
    stretch: &[Point],
    steps_left: &mut u64,
    tables: &mut Tables,
) -> Option<Vec<Cell>> {
    let Problem { grid, options, .. } = problem;
    let start = grid.layout().cell(stretch[0]);
    let goals = Targets::single(grid.layout().cell(stretch[stretch.len() - 1]));
    let between = Problem { start, goals, ..problem.with_solver(&QUICKEST) };
    let mut search = Search::start(between, tables);
    search.run(*steps_left);
    *steps_left -= search.steps();
    let route = search.route();
    search.recycle(tables);
    let runs = stretch.windows(2);
    let old_cost: Cost = runs.map(|ends| legs::cost(options.diagonal, ends[0], ends[1])).sum();
    Some(route.filter(|route| route.cost == old_cost)?.corners(grid))
}

/// Whether a run of moves in one direction enters only plain floor, and cuts no corner.
fn is_plain_run(grid: &Grid, from: Point, to: Point) -> bool {
    let layout = grid.layout();
    let mut cell = layout.cell(from);
    let end = layout.cell(to);
    let direction = layout.direction_between(cell, end).unwrap_or(Direction::Up);
    while cell != end {
        let is_beside_open = |part| grid.is_open(layout.next(cell, part));
        if direction.is_diagonal() && !direction.parts().into_iter().all(is_beside_open) {
            return false;
        }
        cell = layout.next(cell, direction);
        if grid.get(cell) != FLOOR {
            return false;
        }
    }
    true
}
