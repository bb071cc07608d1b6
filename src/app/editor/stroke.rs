//! The cells under a straight drag of the pointer.

use super::{Edit, Pixel, aim, sides};
use crate::board::{Board, FLOOR, Point};
use crate::render::Viewport;

/// The cells that erasing, or painting costs or whole walls, changes between two pixels.
pub fn swept_cells(
    board: &Board,
    viewport: Viewport,
    value: u8,
    from: Pixel,
    to: Pixel,
) -> Vec<Point> {
    let on_board = |cell| viewport.board_size.point(cell);
    if viewport.tiling.is_some() {
        return sides::pixels_along(viewport, from, to)
            .filter_map(|at| viewport.point_at(at))
            .collect();
    } else if !aim::is_thin(viewport) {
        return line(viewport.cell_at(from), viewport.cell_at(to)).filter_map(on_board).collect();
    }
    if value != FLOOR {
        // Costs go from room to room, and leave the walls between them standing.
        let rooms = double_step_line(
            aim::nearest_room(viewport.in_cells(from)),
            aim::nearest_room(viewport.in_cells(to)),
        );
        return rooms.filter_map(on_board).filter(|&point| board.cost(point).is_some()).collect();
    }
    // The eraser takes what it touches. Beside a post it is unclear which wall that is.
    let touched = |at: Pixel| {
        let point = viewport.point_at(at)?;
        Some(point).filter(|_| aim::target(board, viewport, Edit::Paint(FLOOR), at) == Some(point))
    };
    sides::pixels_along(viewport, from, to).filter_map(touched).collect()
}

/// The post that a line goes on to. The current post is favoured a little, so that a hand that
/// wavers between two walls draws only one.
pub fn next_post(post: (i32, i32), position: (f64, f64)) -> (i32, i32) {
    let nearest = aim::nearest_post(position);
    let next =
        |old: i32, new: i32, at: f64| if (at - f64::from(old)).abs() > 1.3 { new } else { old };
    (next(post.0, nearest.0, position.0), next(post.1, nearest.1, position.1))
}

/// A [`line`] from room to room, or from post to post, with the cells between them.
pub fn double_step_line(from: (i32, i32), to: (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
    let halves = line((0, 0), ((to.0 - from.0) / 2, (to.1 - from.1) / 2));
    let with_last = halves.scan((0, 0), |last, next| Some((std::mem::replace(last, next), next)));
    let cells = with_last.flat_map(|(a, b)| [(a.0 + b.0, a.1 + b.1), (2 * b.0, 2 * b.1)]);
    cells.map(move |(x, y)| (from.0 + x, from.1 + y))
}

/// Every cell from `from` to `to`. Each shares a side with the one before, so that a drawn wall
/// has no diagonal gap to slip through. Either end may lie off the board.
fn line(from: (i32, i32), to: (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
    let (dx, dy) = (i64::from(to.0 - from.0), i64::from(to.1 - from.1));
    std::iter::successors(Some(from), move |&(x, y)| {
        let (across, down) = (i64::from(x - from.0).abs(), i64::from(y - from.1).abs());
        if (x, y) == to {
            None
        } else if (2 * across + 1) * dy.abs() < (2 * down + 1) * dx.abs() {
            Some((x + dx.signum() as i32, y))
        } else {
            Some((x, y + dy.signum() as i32))
        }
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_line_joins_its_ends_side_to_side_by_a_shortest_way() {
        for to in (-6..=6_i32).flat_map(|x| (-6..=6_i32).map(move |y| (x, y))) {
            let cells: Vec<_> = super::line((0, 0), to).take(100).collect();
            assert_eq!((cells[0], cells[cells.len() - 1]), ((0, 0), to));
            assert_eq!(cells.len() as i32, to.0.abs() + to.1.abs() + 1);
            for pair in cells.windows(2) {
                assert_eq!(pair[0].0.abs_diff(pair[1].0) + pair[0].1.abs_diff(pair[1].1), 1);
            }
        }
    }
}
