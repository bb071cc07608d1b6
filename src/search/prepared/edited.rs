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
const DETOUR_STEPS: u64 = 256;

/// A detour leaves this many corners before the obstacle, and comes back as many after it.
const DETOUR_CORNERS: usize = 3;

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
    let Problem { grid, options, .. } = problem;
    let rule = options.diagonal;
    let Legs { mut corners, cost } = path;
    let mut steps_left = DETOUR_STEPS;
    let mut run = 0;
    while run + 1 < corners.len() {
        if is_plain_run(grid, corners[run], corners[run + 1]) {
            run += 1;
            continue;
        }
        let first = run.saturating_sub(DETOUR_CORNERS);
        let is_open = |&index: &usize| grid.at(corners[index]) == FLOOR;
        let last =
            ((run + 1 + DETOUR_CORNERS).min(corners.len() - 1)..corners.len()).find(is_open)?;
        let [start, goal] = [first, last].map(|index| grid.layout().cell(corners[index]));
        let stretch =
            Problem { start, goals: Targets::single(goal), ..problem.with_solver(&QUICKEST) };
        let mut search = Search::start(stretch, tables);
        search.run(steps_left);
        steps_left -= search.steps();
        let detour = search.route();
        search.recycle(tables);

        let runs = corners[first..=last].windows(2);
        let old_cost: Cost = runs.map(|ends| legs::cost(rule, ends[0], ends[1])).sum();
        let detour = detour.filter(|detour| detour.cost == old_cost)?.corners(grid);
        run = first + detour.len() - 1;
        corners.splice(first..=last, detour.into_iter().map(|cell| grid.layout().point(cell)));
    }
    Some(Legs::through(corners, cost))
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
