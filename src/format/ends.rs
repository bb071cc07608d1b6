//! Finding the ends that a file does not mark, in the gaps of its border.

use super::inquiry::Inquiry;
use super::legend::Marked;
use super::table::border;
use crate::board::{Point, Size, WALL};

/// The runs of open cells in a border that is otherwise closed, in reading order.
pub fn gaps(size: Size, is_open: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
    let mut ring: Vec<_> = border(size).collect();
    let open = ring.iter().filter(|&&point| is_open(point)).count();
    if size.width().min(size.height()) < 3 || 3 * open > ring.len() {
        return Vec::new();
    }
    // A gap may go round the first corner.
    let first_wall = ring.iter().position(|&point| !is_open(point)).unwrap_or(0);
    ring.rotate_left(first_wall);
    let runs = ring.split(|&point| !is_open(point)).filter(|run| !run.is_empty());
    let mut gaps: Vec<_> = runs.map(<[_]>::to_vec).collect();
    gaps.sort_by_key(|gap| (middle(gap).y, middle(gap).x));
    gaps
}

fn middle(gap: &[Point]) -> Point {
    gap[(gap.len() - 1) / 2]
}

/// Two gaps are the entrance and the exit. Beside one end, a single other gap is the second.
pub fn find(marked: &mut Marked, inquiry: &mut Inquiry) {
    let Marked { grid, start, goals } = marked;
    let mut gaps = gaps(grid.size(), |point| grid.at(point) != WALL);
    let is_end =
        |point: &Point| *start == Some(*point) || goals.iter().any(|all| all.contains(point));
    gaps.retain(|gap| !gap.iter().any(is_end));
    match (&gaps.iter().map(|gap| middle(gap)).collect::<Vec<_>>()[..], *start, &*goals) {
        (&[first, second], None, None) => {
            inquiry.note(format!(
                "The start and the goal are the two gaps in the border, at {first} and {second}."
            ));
            (*start, *goals) = (Some(first), Some(second.into()));
        }
        (&[only], None, Some(_)) => {
            inquiry.note(format!("The start is the gap in the border at {only}."));
            *start = Some(only);
        }
        (&[only], Some(_), None) => {
            inquiry.note(format!("The goal is the gap in the border at {only}."));
            *goals = Some(only.into());
        }
        _ => {}
    }
}
