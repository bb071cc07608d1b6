//! How near to a goal the start can get, in a straight line.

use std::ops::Range;
use std::sync::Arc;

use super::problem::Problem;
use super::regions::Regions;
use super::spread::Spread;
use super::square::move_masks;
use super::tables::Tables;
use super::targets::Targets;
use crate::board::shape::Place;
use crate::board::{Cell, End, Grid, Point};
use crate::work::pause;

const CELLS_BETWEEN_PAUSES: usize = 1 << 14;

/// Two squared distances between rooms that differ by less are the same, but for rounding.
const TOLERANCE: f64 = 1e-7;

/// Some columns, and some rows.
type Window = [Range<u32>; 2];

/// The cells that the problem's start can reach, within its budget, which are nearest to one of
/// `goals`. If the start can reach goals, they are the answer.
pub async fn nearest_reachable(problem: &Problem, goals: &[Point], tables: &mut Tables) -> Targets {
    let Problem { grid, start, options, .. } = problem;
    if options.budget.is_set() {
        return nearest_within_budget(problem, goals, tables).await;
    }
    let known = tables.remove::<Regions>(grid, options.diagonal);
    let known = known.filter(|regions| !regions.is_worn_out());
    let mut regions = known.unwrap_or_else(|| Regions::single(grid));
    regions.separate(grid, options.diagonal, &move_masks(problem, tables), *start).await;
    tables.insert(grid, options.diagonal, Arc::new(regions));
    nearest_not_known_sealed(problem, goals, tables).await
}

/// The open cells nearest to one of `goals`, leaving out those that the regions have sealed off from
/// the start. It takes time in step with the area round the goals that it must look at.
pub async fn nearest_not_known_sealed(
    Problem { grid, start, options, .. }: &Problem,
    goals: &[Point],
    tables: &mut Tables,
) -> Targets {
    let regions = tables.find::<Regions>(grid, options.diagonal);
    let is_candidate = |cell| {
        grid.is_open(cell) && regions.as_ref().is_none_or(|regions| regions.may_join(*start, cell))
    };
    let mut scan = Scan::new(grid, &is_candidate);
    let mut radius = 1;
    while goals.len() * (2 * radius + 1_usize).pow(2) < grid.size().area() {
        for &goal in goals {
            scan.look(window_round(grid, goal, radius as u32), &[goal]).await;
        }
        if scan.least + TOLERANCE < (radius as f64 + 0.5).powi(2) {
            return scan.finish();
        }
        radius *= 2;
    }
    scan.look([0..grid.size().width(), 0..grid.size().height()], goals).await;
    scan.finish()
}

async fn nearest_within_budget(problem: &Problem, goals: &[Point], tables: &mut Tables) -> Targets {
    let layout = problem.grid.layout();
    let mut spread = Spread::new(problem, End::Start, tables);
    let mut low = layout.point(problem.start);
    let mut high = low;
    let mut seen = 0;
    let mut has_more = true;
    while has_more {
        has_more = spread.settle_bucket(|cell, _, _| {
            let Point { x, y } = layout.point(cell);
            low = Point::new(low.x.min(x), low.y.min(y));
            high = Point::new(high.x.max(x), high.y.max(y));
            seen += 1;
        });
        if seen > CELLS_BETWEEN_PAUSES {
            seen = 0;
            pause().await;
        }
    }
    let is_candidate = |cell| spread.has_reached(cell);
    let mut scan = Scan::new(&problem.grid, &is_candidate);
    scan.look([low.x..high.x + 1, low.y..high.y + 1], goals).await;
    let nearest = scan.finish();
    spread.recycle(tables);
    nearest
}

fn centre(grid: &Grid, at: Point) -> Place {
    grid.lattice().map_or((at.x.into(), at.y.into()), |lattice| lattice.centre(at))
}

/// A window that holds every cell whose centre is within `radius` and a half of the goal's.
fn window_round(grid: &Grid, goal: Point, radius: u32) -> Window {
    let Some(lattice) = grid.lattice() else {
        let along = |at: u32, end: u32| at.saturating_sub(radius)..end.min(at + radius + 1);
        return [along(goal.x, grid.size().width()), along(goal.y, grid.size().height())];
    };
    let (x, y) = lattice.centre(goal);
    let radius = f64::from(radius) + 0.5;
    lattice.span((x - radius, y - radius), (x + radius, y + radius))
}

/// The candidates nearest to a goal, of those looked at so far.
struct Scan<'a> {
    grid: &'a Grid,
    is_candidate: &'a dyn Fn(Cell) -> bool,
    /// The squared distance of each of `cells`.
    least: f64,
    cells: Vec<Cell>,
    seen_since_pause: usize,
}

impl<'a> Scan<'a> {
    fn new(grid: &'a Grid, is_candidate: &'a dyn Fn(Cell) -> bool) -> Self {
        Self { grid, is_candidate, least: f64::INFINITY, cells: Vec::new(), seen_since_pause: 0 }
    }

    async fn look(&mut self, [columns, rows]: Window, goals: &[Point]) {
        let grid = self.grid;
        let mut row = Vec::new();
        for y in rows {
            row.clear();
            for at in columns.clone().map(|x| Point::new(x, y)) {
                let cell = grid.layout().cell(at);
                if (self.is_candidate)(cell) {
                    row.push((cell, centre(grid, at)));
                }
            }
            for &goal in goals {
                self.compare(&row, centre(grid, goal));
            }
            self.seen_since_pause += columns.len();
            if self.seen_since_pause > CELLS_BETWEEN_PAUSES {
                self.seen_since_pause = 0;
                pause().await;
            }
        }
    }

    fn compare(&mut self, mut row: &[(Cell, Place)], (goal_x, goal_y): Place) {
        if self.grid.lattice().is_none() {
            // In a row of squares, only the cell on either side of the goal can be nearest.
            let right = row.partition_point(|(_, (x, _))| *x < goal_x);
            row = &row[right.saturating_sub(1)..row.len().min(right + 1)];
        }
        for &(cell, (x, y)) in row {
            let squared_distance = (x - goal_x).powi(2) + (y - goal_y).powi(2);
            if squared_distance < self.least - TOLERANCE {
                self.least = squared_distance;
                self.cells.clear();
            }
            if squared_distance < self.least + TOLERANCE {
                self.cells.push(cell);
            }
        }
        self.seen_since_pause += row.len();
    }

    fn finish(mut self) -> Targets {
        crate::sorting::sort_by_key(&mut self.cells, |&cell| cell);
        self.cells.dedup();
        Targets::new(self.cells.into_iter()).expect("the start is a candidate")
    }
}
