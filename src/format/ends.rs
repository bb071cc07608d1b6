//! Finding the ends that a file does not mark, in the gaps of its border.

use super::inquiry::Inquiry;
use super::legend::Marked;
use super::table::border;
use crate::board::{Grid, Point, Size, WALL, named_ends};

/// The runs of open cells in a border that is otherwise closed.
fn gaps(size: Size, is_open: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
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
fn position(grid: &Grid, gap: &[Point], side: u8) -> Option<Point> {
    let fits = |point: &Point| {
        let mut position = [WALL];
        grid.positions(side, point.y, point.x, &mut position);
        position != [WALL]
    };
    // A position names the unit's top left cell.
    let covering = |cell: Point| {
        let back = move |at: u32| (at.saturating_sub(u32::from(side) - 1)..=at).rev();
        back(cell.y).flat_map(move |y| back(cell.x).map(move |x| Point::new(x, y)))
    };
    std::iter::once(&middle(gap)).chain(gap).flat_map(|&cell| covering(cell)).find(fits)
}

/// Two gaps are the entrance and the exit, in reading order. Beside one end, a single other gap is
/// the second. Unless the gaps are `known`, they are those of the border.
pub fn find(marked: &mut Marked, known: Option<Vec<Vec<Point>>>, inquiry: &mut Inquiry) {
    let Marked { grid, start, goals } = marked;
    let mut gaps = known.unwrap_or_else(|| gaps(grid.size(), |point| grid.at(point) != WALL));
    gaps.sort_by_key(|gap| (middle(gap).y, middle(gap).x));
    let ends: Vec<_> = named_ends(*start, goals.as_ref()).map(|(_, point)| point).collect();
    gaps.retain(|gap| !gap.iter().any(|point| ends.contains(point)));
    // Of two gaps, one may belong to a mark that stands just inside it.
    if gaps.len() == 2 {
        let is_beside = |a: &Point| ends.iter().any(|b| a.x.abs_diff(b.x) + a.y.abs_diff(b.y) == 1);
        gaps.retain(|gap| !gap.iter().any(is_beside));
    }
    let side = inquiry.answers.unit.map_or(1, |unit| unit.0);
    let positions: Vec<_> = gaps.iter().filter_map(|gap| position(grid, gap, side)).collect();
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
