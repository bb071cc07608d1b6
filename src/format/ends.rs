//! Finding the ends that a file does not mark, in the gaps of its border.

use super::inquiry::Inquiry;
use super::legend::MarkedGrid;
use super::table::border;
use crate::board::{Grid, Point, Size, WALL, named_ends};
use crate::sorting;

/// The runs of open cells in a border that is otherwise closed.
fn border_gaps(size: Size, is_open: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
    let mut ring: Vec<_> = border(size).collect();
    let open = ring.iter().filter(|&&point| is_open(point)).count();
    if size.width().min(size.height()) < 3 || 3 * open > ring.len() {
        return Vec::new();
    }
    // A gap may go round the first corner.
    let first_wall = ring.iter().position(|&point| !is_open(point)).unwrap_or(0);
    ring.rotate_left(first_wall);
    let runs = ring.split(|&point| !is_open(point)).filter(|run| !run.is_empty());
    runs.map(<[_]>::to_vec).collect()
}

fn middle(gap: &[Point]) -> Point {
    gap[(gap.len() - 1) / 2]
}

/// Where a unit `side` cells wide stands in a gap, as near its middle as it fits.
fn position_in_gap(grid: &Grid, gap: &[Point], side: u8) -> Option<Point> {
    let fits = |point: &Point| {
        let mut position = [WALL];
        grid.unit_positions(side, point.y, point.x, &mut position);
        position != [WALL]
    };
    // A position names the unit's top left cell.
    let covering = |cell: Point| {
        let back = move |at: u32| (at.saturating_sub(u32::from(side) - 1)..=at).rev();
        back(cell.y).flat_map(move |y| back(cell.x).map(move |x| Point::new(x, y)))
    };
    std::iter::once(&middle(gap)).chain(gap).flat_map(|&cell| covering(cell)).find(fits)
}

/// Puts the ends that are not marked in the gaps of the outer wall. Two gaps are the start and the
/// goal, in reading order; if one end is marked, a single other gap is the second. Without
/// `known_gaps`, the outer wall is the border.
pub fn find(marked: &mut MarkedGrid, known_gaps: Option<Vec<Vec<Point>>>, inquiry: &mut Inquiry) {
    let MarkedGrid { grid, start, goals } = marked;
    let mut gaps =
        known_gaps.unwrap_or_else(|| border_gaps(grid.size(), |point| grid.at(point) != WALL));
    sorting::sort_by_key(&mut gaps, |gap| (middle(gap).y, middle(gap).x));
    let ends: Vec<_> = named_ends(*start, goals.as_ref()).map(|(_, point)| point).collect();
    gaps.retain(|gap| !gap.iter().any(|point| ends.contains(point)));
    // Of two gaps, one may belong to a mark that stands just inside it.
    if gaps.len() == 2 {
        let is_beside = |a: &Point| ends.iter().any(|b| a.x.abs_diff(b.x) + a.y.abs_diff(b.y) == 1);
        gaps.retain(|gap| !gap.iter().any(is_beside));
    }
    let side = inquiry.answers.unit.map_or(1, |unit| unit.0);
    let positions: Vec<_> =
        gaps.iter().filter_map(|gap| position_in_gap(grid, gap, side)).collect();
    match (&positions[..], *start, &*goals) {
        (&[first, second], None, None) => {
            inquiry.note(format!(
                "The start and the goal are the two gaps in the border, at {first} and {second}."
            ));
            *start = Some(first);
            *goals = Some(second.into());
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
