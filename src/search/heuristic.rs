//! Estimates of the cost that remains. Every heuristic but landmarks takes every cell for plain
//! floor.

use std::sync::Arc;

use super::landmarks::Landmarks;
use super::problem::Problem;
use super::target_tree::{Group, TargetTree};
use super::targets::Targets;
use crate::board::{Cell, Cost, DIAGONAL, Diagonal, Lattice, Layout, Point, STRAIGHT};
use crate::options::choices;

choices! {
    /// How a search estimates the cost from a cell to the goal.
    #[derive(Default)]
    #[non_exhaustive]
    enum Heuristic as "heuristic" {
        /// Manhattan without diagonal moves, and octile with them.
        #[default]
        Auto = ("auto", "Automatic"),
        /// Columns plus rows. With diagonal moves it can be too high.
        Manhattan = ("manhattan", "Manhattan"),
        /// The straight line.
        Euclidean = ("euclidean", "Euclidean"),
        /// The cheapest path by straight and diagonal moves, if there were no walls.
        Octile = ("octile", "Octile"),
        /// The greater of columns and rows.
        Chebyshev = ("chebyshev", "Chebyshev"),
        /// No estimate.
        Zero = ("zero", "Zero (no estimate)"),
        /// What the true distances from a few far cells imply, walls and all. Measuring those takes
        /// up to eight searches of the whole board, which a [`Searcher`](crate::Searcher) keeps.
        Landmarks = ("landmarks", "Landmarks"),
    }
}

impl Heuristic {
    /// What `Auto` stands for: the closest estimate that is never too high.
    pub(crate) fn resolve(self, rule: Diagonal) -> Self {
        match (self, rule) {
            (Self::Auto, Diagonal::Never) => Self::Manhattan,
            (Self::Auto, _) => Self::Octile,
            (named, _) => named,
        }
    }

    pub(crate) fn suits_any_shape(self) -> bool {
        matches!(self, Self::Auto | Self::Zero | Self::Landmarks)
    }

    /// Whether an estimate can exceed the true cost. Where it cannot, it is also consistent: it
    /// falls by no more than the cost of a move, so no cell ever needs expanding twice.
    pub(crate) fn overestimates(self, rule: Diagonal) -> bool {
        self == Self::Manhattan && rule != Diagonal::Never
    }
}

/// A heuristic aimed at some cells. It gives the least of their estimates.
#[derive(Clone)]
pub struct Estimate {
    layout: Layout,
    target: Point,
    /// Every target, unless the estimate is zero, or there is just one on a board of squares without
    /// landmarks.
    all_targets: Option<Arc<TargetTree>>,
    landmarks: Option<Arc<Landmarks>>,
    /// On a shape other than squares, every heuristic but zero is the lattice's distance without
    /// walls.
    lattice: Option<Lattice>,
    /// What each cell of the longer and of the shorter distance adds; `None` for Euclidean.
    rates: Option<(u32, u32)>,
}

impl Estimate {
    pub fn new(Problem { grid, options, landmarks, .. }: &Problem, targets: &Targets) -> Self {
        let layout = grid.layout();
        let lattice = grid.lattice();
        let rates = match options.heuristic {
            Heuristic::Manhattan => Some((STRAIGHT, STRAIGHT)),
            Heuristic::Landmarks if options.diagonal == Diagonal::Never => {
                Some((STRAIGHT, STRAIGHT))
            }
            Heuristic::Auto | Heuristic::Octile | Heuristic::Landmarks => {
                Some((STRAIGHT, DIAGONAL - STRAIGHT))
            }
            Heuristic::Chebyshev => Some((STRAIGHT, 0)),
            Heuristic::Zero => Some((0, 0)),
            Heuristic::Euclidean => None,
        };
        let rates = rates.map(|(longer, shorter): (Cost, Cost)| (longer as u32, shorter as u32));
        let is_simple = targets.others().is_empty() && lattice.is_none() && landmarks.is_none();
        let all_targets = (!is_simple && options.heuristic != Heuristic::Zero).then(|| {
            let points = targets.iter().map(|cell| layout.point(cell)).collect();
            Arc::new(TargetTree::new(points, grid, landmarks.as_deref()))
        });
        Self {
            layout: *layout,
            target: layout.point(targets.first),
            all_targets,
            landmarks: landmarks.clone(),
            lattice,
            rates,
        }
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell) -> Cost {
        self.at_point(self.layout.point(cell))
    }

    #[inline(always)]
    pub fn at_point(&self, point: Point) -> Cost {
        match &self.all_targets {
            None => self.between(point, self.target),
            Some(all_targets) => self.least_of(point, all_targets),
        }
    }

    #[inline(always)]
    fn between(&self, from: Point, to: Point) -> Cost {
        self.at_offset(from.x.abs_diff(to.x), from.y.abs_diff(to.y))
    }

    #[inline(never)]
    fn least_of(&self, from: Point, targets: &TargetTree) -> Cost {
        let landmarks = self.landmarks.as_deref();
        let cell = self.layout.cell(from);
        let estimate = |to| {
            let without_walls = match self.lattice {
                Some(lattice) => STRAIGHT * Cost::from(lattice.distance(from, to)),
                None => self.between(from, to),
            };
            without_walls.max(landmarks.map_or(0, |all| all.between(cell, self.layout.cell(to))))
        };
        let bound = |&Group { low, high, centre, radius, ref landmark_distances, .. }: &Group| {
            let without_walls = if let Some(lattice) = self.lattice {
                STRAIGHT * Cost::from(lattice.distance(from, centre).saturating_sub(radius))
            } else {
                let gap =
                    |at: u32, low: u32, high| low.saturating_sub(at).max(at.saturating_sub(high));
                self.at_offset(gap(from.x, low.x, high.x), gap(from.y, low.y, high.y))
            };
            without_walls.max(landmarks.map_or(0, |all| all.to_ranges(cell, landmark_distances)))
        };
        targets.least(&estimate, &bound)
    }

    /// The estimate for a cell `dx` columns and `dy` rows from the target.
    #[inline(always)]
    pub fn at_offset(&self, dx: u32, dy: u32) -> Cost {
        match self.rates {
            Some((longer, shorter)) => (longer * dx.max(dy) + shorter * dx.min(dy)).into(),
            None => floor_sqrt(Cost::from(dx * dx + dy * dy) * (STRAIGHT * STRAIGHT)),
        }
    }
}

/// `u64::isqrt`, through the quicker floating-point root, which is off by one at most.
#[inline(never)]
fn floor_sqrt(square: u64) -> u64 {
    let root = (square as f64).sqrt() as u64;
    root + u64::from((root + 1) * (root + 1) <= square) - u64::from(root * root > square)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Settings;
    use crate::board::Shape;
    use crate::generate::Random;
    use crate::options::Choice;
    use crate::testing::{open, problem};

    #[test]
    fn the_euclidean_root_is_rounded_down_exactly() {
        for (dx, dy) in
            (0..4096).step_by(13).flat_map(|x| (0..4096).step_by(39).map(move |y| (x, y)))
        {
            let square: u64 = (dx * dx + dy * dy) * STRAIGHT * STRAIGHT;
            assert_eq!(floor_sqrt(square), square.isqrt());
        }
    }

    #[test]
    fn the_estimate_for_many_goals_is_the_least_of_those_for_each() {
        let random = &mut Random::new("many goals");
        for shape in Shape::ALL {
            let board =
                open(&format!("maze=prim&loops=50&size=17&seed=a&shape={}", shape.id())).board;
            let cells: Vec<_> =
                board.grid.cells_inside().filter(|&at| board.grid.is_open(at)).collect();
            for &heuristic in Heuristic::ALL {
                let problem = problem(&board, &Settings::default().with_heuristic(heuristic));
                let share = random.pick(&[5, 30]).unwrap();
                let goals: Vec<_> =
                    cells.iter().copied().filter(|_| random.chance(share)).collect();
                let all = Estimate::new(&problem, &Targets::new(goals.iter().copied()).unwrap());
                let each: Vec<_> = goals
                    .iter()
                    .map(|&goal| Estimate::new(&problem, &Targets::single(goal)))
                    .collect();
                for &cell in &cells {
                    assert_eq!(Some(all.at(cell)), each.iter().map(|one| one.at(cell)).min());
                }
            }
        }
    }

    #[test]
    fn a_diagonal_is_the_root_of_two_rounded_up() {
        assert_eq!(DIAGONAL, (2 * STRAIGHT * STRAIGHT).isqrt() + 1);
    }
}
