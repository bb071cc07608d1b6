//! What [`Searcher::prepare`](crate::Searcher::prepare) builds, and how it outlives edits.
//!
//! Where all cells cost the same, a cheapest path need only turn at the corners of walls. Those
//! *subgoals*, each joined to the ones that it reaches directly, make a graph far smaller than the
//! grid (Uras, Koenig and Hernández, 2013). *Contraction* then ranks its nodes and adds shortcuts,
//! so that between any two a cheapest path first climbs in rank and then descends (Geisberger,
//! Sanders, Schultes and Delling, 2008). A query climbs from both ends, and the two meet, or a
//! table of the highest nodes joins them.
//!
//! Costs and other shapes let a path turn anywhere. There, preparing measures landmarks.

mod contraction;
mod edited;
mod hierarchy;
mod legs;
mod query;
mod samples;
mod subgoals;
mod terrain;
#[cfg(test)]
mod tests;
mod top;

use std::sync::Arc;

use hierarchy::Hierarchy;
pub use legs::Legs;
use samples::Samples;
use terrain::TerrainLandmarks;

use super::problem::Problem;
use super::tables::{Derived, Tables};
use crate::board::{Cell, Diagonal, Grid, is_cheaper};

/// A query looks at each cell that has become cheaper. Past this many, preparation is dropped.
const MOST_CHEAPER_CELLS: usize = 1024;

/// How many edges contraction may look at, which bounds its time. Game maps need a tenth of it, and
/// scattered walls all.
const EFFORT_PER_CELL: u64 = 400;

pub struct Prepared {
    /// The cells as they were prepared.
    original: Grid,
    /// How many cells differ from those.
    differences: usize,
    method: Method,
}

enum Method {
    Hierarchy {
        hierarchy: Box<Hierarchy>,
        /// The cells that were walls, and are not now.
        opened: Vec<Cell>,
    },
    Terrain(Box<TerrainLandmarks>),
    /// Jump point search: for plain squares where corners may be cut, or where a hierarchy does not pay.
    Jumps {
        needs_landmarks: bool,
    },
}

impl Method {
    fn for_plain_squares(grid: &Arc<Grid>, rule: Diagonal, tables: &mut Tables) -> Self {
        // A hierarchy needs none of the tables of the samples' searches.
        let samples = Samples::take(grid, rule, &mut Tables::default());
        let effort = EFFORT_PER_CELL * grid.layout().len() as u64;
        let hierarchy =
            (!rule.cuts_corners()).then(|| Hierarchy::new(grid, rule, effort)).flatten();
        match hierarchy.filter(|hierarchy| samples.favour_hierarchy(hierarchy, tables)) {
            Some(hierarchy) => Self::Hierarchy { hierarchy: hierarchy.into(), opened: Vec::new() },
            None => Self::Jumps { needs_landmarks: samples.favour_landmarks() },
        }
    }
}

impl Prepared {
    pub fn new(grid: &Arc<Grid>, rule: Diagonal, tables: &mut Tables) -> Self {
        let method = if grid.has_costs() || grid.lattice().is_some() {
            Method::Terrain(TerrainLandmarks::measure(grid, rule).into())
        } else {
            Method::for_plain_squares(grid, rule, tables)
        };
        Self { original: grid.detached(), differences: 0, method }
    }

    /// Whether preparing again would give the same.
    pub fn is_fresh(&self) -> bool {
        match &self.method {
            _ if self.differences > 0 => false,
            Method::Terrain(landmarks) => landmarks.were_measured_on(&self.original),
            Method::Hierarchy { .. } | Method::Jumps { .. } => true,
        }
    }

    pub fn needs_landmarks(&self) -> bool {
        matches!(self.method, Method::Jumps { needs_landmarks: true })
    }
}

impl Derived for Prepared {
    type Key = Diagonal;

    fn follow_edit(&mut self, _: Diagonal, grid: &Grid, cell: Cell, old: u8) -> bool {
        let original = self.original.get(cell);
        let new = grid.get(cell);
        self.differences += usize::from(new != original);
        self.differences -= usize::from(old != original);
        match &mut self.method {
            Method::Hierarchy { opened, .. } => {
                if is_cheaper(old, original) {
                    opened.retain(|&other| other != cell);
                }
                opened.extend(is_cheaper(new, original).then_some(cell));
                opened.len() <= MOST_CHEAPER_CELLS
            }
            Method::Terrain(landmarks) => {
                landmarks.note_edit(cell, new);
                landmarks.cells_to_repair() <= MOST_CHEAPER_CELLS
            }
            Method::Jumps { .. } => true,
        }
    }
}

/// What preparation has to say to a problem that wants the cheapest path.
pub enum Answer {
    Cells(Vec<Cell>),
    Corners(Legs),
    NoPath,
    /// The grid is prepared, but this problem needs a search.
    Search,
    Unprepared,
}

pub fn answer(problem: &Problem, tables: &mut Tables) -> Answer {
    let Some(mut prepared) = tables.find::<Prepared>(&problem.grid, problem.options.diagonal)
    else {
        return Answer::Unprepared;
    };
    if matches!(&prepared.method, Method::Terrain(landmarks) if landmarks.cells_to_repair() > 0) {
        drop(prepared);
        prepared = repaired(problem, tables);
    }
    match &prepared.method {
        Method::Hierarchy { .. } if problem.options.straight => Answer::Search,
        Method::Hierarchy { hierarchy, .. } if prepared.is_fresh() => {
            within_budget(problem, hierarchy.path(problem, tables))
        }
        Method::Hierarchy { hierarchy, opened } => {
            edited::answer(problem, hierarchy, &prepared.original, opened, tables)
        }
        Method::Terrain(landmarks) if landmarks.cells_to_repair() == 0 => {
            landmarks.answer(problem, tables)
        }
        Method::Terrain(_) | Method::Jumps { .. } => Answer::Search,
    }
}

fn within_budget(problem: &Problem, path: Option<Legs>) -> Answer {
    let path = path.filter(|path| path.cost <= problem.options.budget.cost());
    path.map_or(Answer::NoPath, Answer::Corners)
}

/// The problem's preparation, after as much repair as the problem is worth.
fn repaired(problem: &Problem, tables: &mut Tables) -> Arc<Prepared> {
    let Problem { grid, options, .. } = problem;
    let mut prepared: Prepared = tables.remove(grid, options.diagonal).expect("it was just found");
    if let Method::Terrain(landmarks) = &mut prepared.method {
        landmarks.repair(terrain::repair_allowance(problem));
    }
    tables.insert(grid, options.diagonal, Arc::new(prepared))
}
