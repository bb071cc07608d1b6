//! The part of a robot's map that the robot has explored, and the margin round it.

use super::bitmap::{Area, union};
use crate::format::inquiry::{Belief, Inquiry};

/// The smallest rectangle that holds every explored pixel, if there are some and that leaves a margin.
pub fn bounds(whole: &Area, is_explored: impl Fn(usize, usize) -> bool) -> Option<Area> {
    let explored_span = |y: usize| {
        let left = whole[0].clone().find(|&x| is_explored(x, y))?;
        let right = whole[0].clone().rfind(|&x| is_explored(x, y))?;
        Some([left..right + 1, y..y + 1])
    };
    let bounds = whole[1].clone().filter_map(explored_span).reduce(|a, b| union(&a, &b));
    bounds.filter(|bounds| bounds != whole)
}

/// Whether the unexplored margin is part of the board: as the user says, or else `by_default`.
pub fn keeps_margin(by_default: bool, inquiry: &mut Inquiry) -> bool {
    let belief = if by_default { Belief::Cells } else { Belief::NotCells };
    inquiry.decide_whether_to_keep(
        "margin",
        "the margin",
        "a place that was never explored",
        belief,
    )
}
