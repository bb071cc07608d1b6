//! An outer wall that is no rectangle, as round a maze of rings: what lies outside it, and its gaps.
//!
//! The convex hull of the ink lies on the wall where there is one, and spans each gap.

use super::cells::{Cells, INK, OUTSIDE};
use crate::board::{Point, Size};
use crate::format::table::border;

type Corner = [i64; 2];

/// The corners of the convex hull of the ink, in order.
fn hull(cells: &Cells) -> Vec<Corner> {
    let rows = (0..).zip(cells.shown.chunks(cells.size.width() as usize));
    let ends = |(y, row): (i64, &[u16])| {
        let left = row.iter().position(|&shown| shown == INK)?;
        let right = row.iter().rposition(|&shown| shown == INK)?;
        Some(([left as i64, y], [right as i64, y]))
    };
    let (left, right): (Vec<_>, Vec<_>) = rows.filter_map(ends).unzip();
    let chain = |points: &mut dyn Iterator<Item = Corner>| {
        let mut chain: Vec<Corner> = Vec::new();
        for c in points {
            while let [.., a, b] = chain[..]
                && (b[0] - a[0]) * (c[1] - a[1]) <= (b[1] - a[1]) * (c[0] - a[0])
            {
                chain.pop();
            }
            chain.push(c);
        }
        chain
    };
    [chain(&mut right.into_iter()), chain(&mut left.into_iter().rev())].concat()
}

/// The cells along the hull. Each shares a side with the next, so no path slips between two.
fn hull_cells(hull: &[Corner]) -> Vec<Point> {
    let mut ring = Vec::new();
    for (from, to) in hull.iter().zip(hull.iter().cycle().skip(1)) {
        let [across, down] = [0, 1].map(|axis| (to[axis] - from[axis]).abs());
        let [mut x, mut y] = [0, 0];
        while [x, y] != [across, down] {
            let at = |axis: usize, gone: i64| from[axis] + gone * (to[axis] - from[axis]).signum();
            ring.push(Point::new(at(0, x) as u32, at(1, y) as u32));
            if (2 * x + 1) * down < (2 * y + 1) * across { x += 1 } else { y += 1 }
        }
    }
    ring
}

fn index_of(size: Size, point: Point) -> usize {
    (point.y * size.width() + point.x) as usize
}

/// The cells that share a side with a cell.
fn neighbours(size: Size, Point { x, y }: Point) -> impl Iterator<Item = Point> {
    let all = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
    let inside = all.into_iter().filter(move |&(x, y)| x < size.width() && y < size.height());
    inside.map(|(x, y)| Point::new(x, y))
}

/// Visits the unvisited cells that are joined to some seeds, and gives their indices.
fn flood(size: Size, is_unvisited: &mut [bool], seeds: impl Iterator<Item = Point>) -> Vec<usize> {
    let mut stack: Vec<_> = seeds.collect();
    let mut found = Vec::new();
    while let Some(point) = stack.pop() {
        let index = index_of(size, point);
        if is_unvisited[index] {
            is_unvisited[index] = false;
            found.push(index);
            let around = neighbours(size, point);
            stack.extend(around.filter(|&next| is_unvisited[index_of(size, next)]));
        }
    }
    found
}

/// Finds the gaps and fills the outside, so that no path goes round the maze. The cells stay as they
/// are unless a wall goes most of the way round, with room inside it.
pub fn close(cells: &mut Cells) {
    let size = cells.size;
    let mut ring = hull_cells(&hull(cells));
    let is_ink = |point: Point| cells.shown[index_of(size, point)] == INK;
    let is_walled = |&point: &Point| is_ink(point) || neighbours(size, point).any(is_ink);
    let walled = ring.iter().filter(|point| is_walled(point)).count();
    if ring.is_empty() || 10 * walled < 8 * ring.len() {
        return;
    }
    let mut is_unvisited: Vec<_> = cells.shown.iter().map(|&shown| shown != INK).collect();
    for &point in &ring {
        is_unvisited[index_of(size, point)] = false;
    }
    let mut outside = flood(size, &mut is_unvisited, border(size));
    let mut is_beyond = vec![false; size.area()];
    for &index in &outside {
        is_beyond[index] = true;
    }
    // Between the hull and the steps of a slanted wall lie slivers, which lead nowhere.
    let mut is_room = vec![false; size.area()];
    let mut rooms = 0;
    for seed in ring.iter().flat_map(|&point| neighbours(size, point)) {
        let region = flood(size, &mut is_unvisited, std::iter::once(seed));
        if 50 * region.len() >= size.area() {
            rooms += region.len();
            for index in region {
                is_room[index] = true;
            }
        } else {
            outside.extend(region);
        }
    }
    rooms += is_unvisited.iter().filter(|&&is_unvisited| is_unvisited).count();
    if 5 * rooms < size.area() || 20 * outside.len() < size.area() {
        return;
    }
    let first_wall = ring.iter().position(|&point| is_ink(point)).unwrap_or(0);
    ring.rotate_left(first_wall);
    let leads_in =
        |&point: &Point| neighbours(size, point).any(|next| is_room[index_of(size, next)]);
    let leads_out = |&point: &Point| {
        neighbours(size, point).count() < 4
            || neighbours(size, point).any(|next| is_beyond[index_of(size, next)])
    };
    let mut gaps = Vec::new();
    // Where a thin wall slants, the hull may step inside it.
    for run in ring.split(|&point| is_ink(point)) {
        if !run.iter().any(leads_in) {
            outside.extend(run.iter().map(|&point| index_of(size, point)));
        } else if run.iter().any(leads_out) {
            gaps.push(run.to_vec());
        }
    }
    for index in outside {
        cells.shown[index] = OUTSIDE;
    }
    cells.gaps = Some(gaps);
}
