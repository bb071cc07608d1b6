//! Many targets in a k-d tree, so that the least of their estimates needs a look at only a few.

use std::ops::Range;

use super::landmarks::{DistanceRanges, Landmarks};
use crate::board::{Cost, Grid, Point};

/// A group of this many targets is not divided further.
const MOST_IN_A_LEAF: usize = 4;

/// Some targets that lie together.
pub struct Group {
    /// The top left and the bottom right of the box round them.
    pub low: Point,
    pub high: Point,
    /// On a shape other than squares: one of them, and the most moves from there to another.
    pub centre: Point,
    pub radius: u32,
    pub landmark_distances: DistanceRanges,
    targets: Range<usize>,
    halves: Option<Box<[Group; 2]>>,
}

pub struct TargetTree {
    targets: Vec<Point>,
    /// The root's two halves. A few targets need none.
    halves: Option<Box<[Group; 2]>>,
}

impl TargetTree {
    /// No target may be there twice.
    pub fn new(mut targets: Vec<Point>, grid: &Grid, landmarks: Option<&Landmarks>) -> Self {
        let is_large = targets.len() > MOST_IN_A_LEAF;
        let root = is_large.then(|| Group::new(&mut targets, 0, grid, landmarks));
        Self { halves: root.and_then(|root| root.halves), targets }
    }

    /// The least `estimate` of any target. No target's estimate may be below its group's `bound`.
    #[inline(always)]
    pub fn least(
        &self,
        estimate: &impl Fn(Point) -> Cost,
        bound: &impl Fn(&Group) -> Cost,
    ) -> Cost {
        match &self.halves {
            None => self.targets.iter().map(|&target| estimate(target)).fold(Cost::MAX, Cost::min),
            Some(halves) => self.least_in(halves, Cost::MAX, estimate, bound),
        }
    }

    fn least_in(
        &self,
        [first, second]: &[Group; 2],
        mut least: Cost,
        estimate: &impl Fn(Point) -> Cost,
        bound: &impl Fn(&Group) -> Cost,
    ) -> Cost {
        let mut halves = [(bound(first), first), (bound(second), second)];
        if halves[1].0 < halves[0].0 {
            halves.swap(0, 1);
        }
        for (group_bound, group) in halves {
            if group_bound >= least {
                break;
            }
            least = if let Some(halves) = &group.halves {
                self.least_in(halves, least, estimate, bound)
            } else {
                let targets = self.targets[group.targets.clone()].iter();
                targets.map(|&target| estimate(target)).fold(least, Cost::min)
            };
        }
        least
    }
}

impl Group {
    /// Groups `targets`, which stand from `offset` on among all the tree's, and reorders them so that
    /// each half lies together.
    fn new(
        targets: &mut [Point],
        offset: usize,
        grid: &Grid,
        landmarks: Option<&Landmarks>,
    ) -> Self {
        let mut low = targets[0];
        let mut high = low;
        for &Point { x, y } in &*targets {
            low = Point::new(low.x.min(x), low.y.min(y));
            high = Point::new(high.x.max(x), high.y.max(y));
        }
        let is_wide = high.x - low.x > high.y - low.y;
        let is_in_first_half = |Point { x, y }| {
            if is_wide { x <= low.x.midpoint(high.x) } else { y <= low.y.midpoint(high.y) }
        };
        let halves = (targets.len() > MOST_IN_A_LEAF).then(|| {
            let mut count = 0;
            for index in 0..targets.len() {
                if is_in_first_half(targets[index]) {
                    targets.swap(count, index);
                    count += 1;
                }
            }
            let (first, second) = targets.split_at_mut(count);
            let first = Self::new(first, offset, grid, landmarks);
            Box::new([first, Self::new(second, offset + count, grid, landmarks)])
        });
        let centre = targets[targets.len() / 2];
        let moves_away =
            |&at: &Point| grid.lattice().map_or(0, |lattice| lattice.distance(centre, at));
        let cells = targets.iter().map(|&at| grid.layout().cell(at));
        Self {
            low,
            high,
            centre,
            radius: targets.iter().map(moves_away).fold(0, u32::max),
            landmark_distances: landmarks.map(|all| all.ranges(cells)).unwrap_or_default(),
            targets: offset..offset + targets.len(),
            halves,
        }
    }
}
