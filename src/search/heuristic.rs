//! Estimates of the cost that remains, as if every cell were plain floor.

use std::sync::Arc;

use super::targets::Targets;
use crate::board::{Cell, Cost, DIAGONAL, Diagonal, Grid, Lattice, Layout, Point, STRAIGHT};
use crate::options::choices;

choices! {
    #[derive(Default)]
    enum Heuristic as "heuristic" {
        #[default]
        Auto = ("auto", "Automatic"),
        Manhattan = ("manhattan", "Manhattan"),
        Euclidean = ("euclidean", "Euclidean"),
        Octile = ("octile", "Octile"),
        Chebyshev = ("chebyshev", "Chebyshev"),
        Zero = ("zero", "Zero (no estimate)"),
    }
}

impl Heuristic {
    /// What `Auto` stands for: the closest estimate that is never too high.
    pub fn resolve(self, rule: Diagonal) -> Self {
        match (self, rule) {
            (Self::Auto, Diagonal::Never) => Self::Manhattan,
            (Self::Auto, _) => Self::Octile,
            (named, _) => named,
        }
    }

    pub fn suits_any_shape(self) -> bool {
        matches!(self, Self::Auto | Self::Zero)
    }

    /// Whether an estimate can exceed the true cost. Where it cannot, it is also consistent: it
    /// falls by no more than the cost of a move, so no cell ever needs expanding twice.
    pub fn overestimates(self, rule: Diagonal) -> bool {
        self == Self::Manhattan && rule != Diagonal::Never
    }
}

/// A heuristic aimed at some cells. It gives the least of their estimates.
#[derive(Clone)]
pub struct Estimate {
    layout: Layout,
    target: Point,
    /// Every target, unless there is just one on a board of squares.
    all: Option<Arc<[Point]>>,
    /// On any other shape, every heuristic but zero is its distance without walls.
    lattice: Option<Lattice>,
    /// What each cell of the longer and of the shorter distance adds; `None` for Euclidean.
    rates: Option<(u32, u32)>,
}

impl Estimate {
    pub fn new(heuristic: Heuristic, grid: &Grid, targets: &Targets) -> Self {
        let (layout, lattice) = (grid.layout(), grid.lattice());
        let rates = match heuristic {
            Heuristic::Manhattan => Some((STRAIGHT, STRAIGHT)),
            Heuristic::Auto | Heuristic::Octile => Some((STRAIGHT, DIAGONAL - STRAIGHT)),
            Heuristic::Chebyshev => Some((STRAIGHT, 0)),
            Heuristic::Zero => Some((0, 0)),
            Heuristic::Euclidean => None,
        };
        let rates = rates.map(|(longer, shorter): (Cost, Cost)| (longer as u32, shorter as u32));
        let all = (!targets.others().is_empty() || lattice.is_some())
            .then(|| targets.iter().map(|cell| layout.point(cell)).collect());
        Self { layout: *layout, target: layout.point(targets.first), all, lattice, rates }
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell) -> Cost {
        let point = self.layout.point(cell);
        match &self.all {
            None => self.between(point, self.target),
            Some(all) => self.least(point, all),
        }
    }

    #[inline(always)]
    fn between(&self, from: Point, to: Point) -> Cost {
        self.across(from.x.abs_diff(to.x), from.y.abs_diff(to.y))
    }

    #[cold]
    #[inline(never)]
    fn least(&self, from: Point, targets: &[Point]) -> Cost {
        if self.rates == Some((0, 0)) {
            return 0;
        }
        let estimate = |&to| match self.lattice {
            Some(lattice) => STRAIGHT * Cost::from(lattice.distance(from, to)),
            None => self.between(from, to),
        };
        targets.iter().map(estimate).min().unwrap_or(0)
    }

    /// The estimate for a cell so many columns and rows from the target.
    #[inline(always)]
    pub fn across(&self, dx: u32, dy: u32) -> Cost {
        match self.rates {
            Some((longer, shorter)) => (longer * dx.max(dy) + shorter * dx.min(dy)).into(),
            None => floor_sqrt(Cost::from(dx * dx + dy * dy) * (STRAIGHT * STRAIGHT)),
        }
    }
}

/// `u64::isqrt`, by way of the quicker floating-point root, which is off by one at most.
#[inline(never)]
fn floor_sqrt(square: u64) -> u64 {
    let root = (square as f64).sqrt() as u64;
    root + u64::from((root + 1) * (root + 1) <= square) - u64::from(root * root > square)
}

#[cfg(test)]
mod tests {
    use super::*;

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
    fn a_diagonal_is_the_root_of_two_rounded_up() {
        assert_eq!(DIAGONAL, (2 * STRAIGHT * STRAIGHT).isqrt() + 1);
    }
}
