//! Straight jumps, 56 cells at a time, over the grid's rows or columns as bits.

use super::pruning::cuts_corners;
use crate::board::{Diagonal, Direction, Lines, OpenLines, Point};

/// A cell's positions among the rows and among the columns.
pub type Spot = (usize, usize);

pub struct Scanner<'a> {
    lines: &'a OpenLines,
    cuts_corners: bool,
    goal: Spot,
}

impl<'a> Scanner<'a> {
    #[inline]
    pub fn new(lines: &'a OpenLines, rule: Diagonal, goal: Point) -> Self {
        Self { lines, cuts_corners: cuts_corners(rule), goal: lines.positions(goal) }
    }

    #[inline]
    pub fn spot(&self, point: Point) -> Spot {
        self.lines.positions(point)
    }

    #[inline]
    pub fn next(&self, spot: Spot, way: Direction) -> Spot {
        let (dx, dy) = (way.dx() as isize, way.dy() as isize);
        (
            spot.0.wrapping_add_signed(dx + dy * self.lines.rows.stride as isize),
            spot.1.wrapping_add_signed(dy + dx * self.lines.columns.stride as isize),
        )
    }

    /// The number of moves in a straight `way` to the goal or to a cell with a forced move,
    /// unless a wall comes first.
    #[inline]
    pub fn scan(&self, from: Spot, way: Direction) -> Option<u32> {
        let OpenLines { rows, columns } = self.lines;
        match way {
            Direction::Right => self.along::<true>(rows, from.0, self.goal.0),
            Direction::Left => self.along::<false>(rows, from.0, self.goal.0),
            Direction::Down => self.along::<true>(columns, from.1, self.goal.1),
            _ => self.along::<false>(columns, from.1, self.goal.1),
        }
    }

    #[inline]
    fn along<const ONWARD: bool>(&self, lines: &Lines, from: usize, goal: usize) -> Option<u32> {
        // A window starts at the cell last looked at. These hide which way its bits run.
        let read = |at| if ONWARD { lines.onward(at) } else { lines.backward(at) };
        let later = |bits: u64| if ONWARD { bits << 1 } else { bits >> 1 };
        let earlier = |bits: u64| if ONWARD { bits >> 1 } else { bits << 1 };
        let first = |bits: u64| if ONWARD { bits.trailing_zeros() } else { bits.leading_zeros() };
        let past_first = later(u64::MAX);
        // The last cell of a window serves only as the neighbour of the one before.
        let reach = Lines::WINDOW - 1;

        let to_goal = if ONWARD { goal.wrapping_sub(from) } else { from.wrapping_sub(goal) };
        let mut passed = 0;
        loop {
            let at = if ONWARD { from + passed } else { from - passed };
            let walls = !read(at);
            let forced = |side: u64| {
                if self.cuts_corners { !side & earlier(side) } else { side & !later(side) }
            };
            let turns = forced(read(at - lines.stride)) | forced(read(at + lines.stride));
            let stop = first((walls | turns) & past_first) as usize;
            if stop <= reach {
                let moves = passed + stop;
                if (1..=moves).contains(&to_goal) {
                    return Some(to_goal as u32);
                }
                return (first(walls) as usize != stop).then_some(moves as u32);
            }
            passed += reach;
        }
    }
}
