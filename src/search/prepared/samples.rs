//! A few queries by jump point search, which show what is worth preparing on a plain grid. They count
//! work and not time, so a grid is prepared alike on every machine.

use std::sync::Arc;

use super::hierarchy::Hierarchy;
use super::legs;
use crate::board::{Cell, Cost, Diagonal, Grid};
use crate::generate::Random;
use crate::search::problem::Problem;
use crate::search::run::Search;
use crate::search::settings::Settings;
use crate::search::solvers::QUICKEST;
use crate::search::tables::Tables;

const QUERIES: usize = 16;

/// A sample that takes more steps than this has shown enough.
const MOST_STEPS: u64 = 20_000;

/// A jump point takes about as long to expand as this many of a hierarchy's edges take to look at.
const EDGES_PER_JUMP_POINT: u64 = 6;

pub struct Samples {
    problems: Vec<Problem>,
    /// The jump points that all of them expanded.
    expanded: u64,
    /// What their paths cost, and what they would cost without walls.
    cost: Cost,
    cost_without_walls: Cost,
}

impl Samples {
    pub fn take(grid: &Arc<Grid>, rule: Diagonal, tables: &mut Tables) -> Self {
        let layout = grid.layout();
        let settings = Settings::new(&QUICKEST).with_diagonal(rule);
        let mut random = Random::new("samples");
        let cells = std::iter::repeat_with(|| Cell(random.below(layout.len()) as u32));
        let open_cells = cells.take(layout.len()).filter(|&cell| grid.is_open(cell));
        let ends: Vec<_> = open_cells.take(2 * QUERIES).map(|cell| layout.point(cell)).collect();
        let mut samples =
            Self { problems: Vec::new(), expanded: 0, cost: 0, cost_without_walls: 0 };
        for &[start, goal] in ends.as_chunks().0 {
            let problem = Problem::bare(grid.clone(), start, &[goal], &settings);
            let mut search = Search::start(problem.clone(), tables);
            let has_ended = search.run(MOST_STEPS).is_some();
            let without_walls = legs::cost(rule, start, goal);
            // A search that goes on for so long is taken to be finding a long way round.
            let cost = if has_ended {
                search.route().map(|route| route.cost)
            } else {
                Some(2 * without_walls)
            };
            if let Some(cost) = cost {
                samples.problems.push(problem);
                samples.expanded += search.expanded();
                samples.cost += cost;
                samples.cost_without_walls += without_walls;
            }
            search.recycle(tables);
        }
        samples
    }

    /// Whether the hierarchy answers with less work. Jump point search also scans the open ground that
    /// it crosses, which is worth about an edge for each column and row.
    pub fn favour_hierarchy(&self, hierarchy: &Hierarchy, tables: &mut Tables) -> bool {
        let mut edges = 0;
        let mut allowed = EDGES_PER_JUMP_POINT * self.expanded;
        for problem in &self.problems {
            edges += hierarchy.edges_looked_at(problem, tables);
            allowed += u64::from(problem.grid.size().width() + problem.grid.size().height());
        }
        edges <= allowed
    }

    /// Whether walls lengthen paths by a quarter. If not, landmarks know little that the plain estimate
    /// does not, and only slow a search.
    pub fn favour_landmarks(&self) -> bool {
        4 * self.cost > 5 * self.cost_without_walls
    }
}
