//! One of a searcher's queries, answered in the quickest way that its tables allow.

use std::sync::Arc;

use super::event::Outcome;
use super::heuristic::Heuristic;
use super::landmarks::Landmarks;
use super::nearest::{nearest_not_known_sealed, nearest_reachable};
use super::prepared::{self, Answer};
use super::problem::{Aim, Problem};
use super::regions::Regions;
use super::route::Route;
use super::run::Search;
use super::searcher::Path;
use super::solvers::QUICKEST;
use super::tables::Tables;
use super::targets::Targets;
use crate::board::{End, Point};
use crate::work::finish;

/// A path, or the outcome that has none.
type Found = Result<Path, Outcome>;

pub struct Query<'a> {
    pub tables: &'a mut Tables,
    pub wants_corners: bool,
    /// The most steps that a solver may make.
    pub steps: u64,
}

impl Query<'_> {
    /// Answers a [bare](Problem::bare) problem. `goals` are all its goals, walls too.
    pub fn answer(&mut self, problem: &Problem, goals: &[Point]) -> Found {
        match problem.aim {
            Aim::Goals if !problem.options.nearest => self.search(problem),
            Aim::Goals | Aim::ClosedEnd(End::Goal) if problem.options.nearest => {
                let path = self.as_near_as_possible(problem, goals)?;
                let reaches_goal = path.points.last().is_some_and(|end| goals.contains(end));
                Ok(Path { reaches_goal, ..path })
            }
            _ => Err(Outcome::NoPath),
        }
    }

    fn as_near_as_possible(&mut self, problem: &Problem, goals: &[Point]) -> Found {
        // IDA* would take too long to find that a goal is sealed off.
        let may_be_slow = problem.solver.revisits_cells;
        if problem.is_consistent && !may_be_slow {
            return self.cheapest_to_nearest(problem, goals);
        }
        if !may_be_slow
            && problem.aim == Aim::Goals
            && let Ok(path) = self.search(problem)
        {
            return Ok(path);
        }
        let cheapest = self.cheapest_to_nearest(&problem.with_solver(&QUICKEST), goals)?;
        let end = cheapest.points[cheapest.points.len() - 1];
        let own = if goals.contains(&end) {
            self.search(problem)
        } else {
            self.search(&problem.towards(Targets::single(problem.grid.layout().cell(end))))
        };
        // The solver's own path may be over the budget.
        if own == Err(Outcome::NoPath) { Ok(cheapest) } else { own }
    }

    /// The cells nearest to the goals can usually be reached, so they are tried first. Only when that
    /// fails is it worth finding all that the start can reach.
    fn cheapest_to_nearest(&mut self, problem: &Problem, goals: &[Point]) -> Found {
        let first_try = if !problem.options.budget.is_set() {
            let likely = finish(nearest_not_known_sealed(problem, goals, self.tables));
            self.search(&problem.towards(likely))
        } else if problem.aim == Aim::Goals {
            self.search(problem)
        } else {
            Err(Outcome::NoPath)
        };
        first_try.or_else(|_| {
            let certain = finish(nearest_reachable(problem, goals, self.tables));
            self.search(&problem.towards(certain))
        })
    }

    fn search(&mut self, problem: &Problem) -> Found {
        let Problem { grid, start, goals, options, .. } = problem;
        if let Some(regions) = self.tables.find::<Regions>(grid, options.diagonal)
            && !goals.iter().any(|goal| regions.may_join(*start, goal))
        {
            return Err(Outcome::NoPath);
        }
        if !problem.is_consistent {
            return self.run_solver(problem.clone());
        }
        match prepared::answer(problem, self.tables) {
            Answer::NoPath => Err(Outcome::NoPath),
            Answer::Cells(cells) => Ok(self.listed(problem, &Route::from_cells(grid, cells))),
            Answer::Corners(legs) => {
                let cost = legs.cost_in_moves();
                let points = if self.wants_corners { legs.corners } else { legs.every_cell() };
                Ok(Path { points, cost, reaches_goal: true })
            }
            Answer::Unprepared => self.run_solver(problem.clone()),
            Answer::Search => {
                let mut quickest = problem.with_solver(&QUICKEST);
                quickest.options.heuristic = Heuristic::Landmarks;
                self.run_solver(quickest)
            }
        }
    }

    /// A query measures no landmarks. If there are none, `auto` stands in.
    fn run_solver(&mut self, mut problem: Problem) -> Found {
        let rule = problem.options.diagonal;
        if problem.options.heuristic == Heuristic::Landmarks {
            let landmarks: Option<Arc<Landmarks>> = self.tables.find(&problem.grid, rule);
            if landmarks.is_none() {
                problem.options.heuristic = Heuristic::Auto.resolve(rule);
            }
            problem.landmarks = landmarks;
        }
        if problem.options.straight {
            let cells = finish(problem.find_straightest(self.tables)).ok_or(Outcome::NoPath)?;
            return Ok(self.listed(&problem, &Route::from_cells(&problem.grid, cells)));
        }
        let mut search = Search::start(problem, self.tables);
        let outcome = search.run(self.steps);
        let path = search.route().map(|route| self.listed(&search.problem, &route));
        search.recycle(self.tables);
        path.ok_or(outcome.unwrap_or(Outcome::TimeLimit))
    }

    fn listed(&self, problem: &Problem, route: &Route) -> Path {
        let points = route.listed(problem, self.wants_corners);
        Path { points, cost: route.cost_in_moves(), reaches_goal: true }
    }
}
