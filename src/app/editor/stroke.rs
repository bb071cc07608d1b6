//! The cells under a straight drag of the pointer.

/// Every cell from `from` to `to`. Each shares a side with the one before, so that a drawn wall
/// has no diagonal gap to slip through. Either end may lie off the board.
pub fn line(from: (i32, i32), to: (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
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
