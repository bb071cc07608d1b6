//! The outlines of rooms, as lines, and the joining of lines into as few strokes as will do.

use arrayvec::ArrayVec;

use crate::board::shape::{Place, Side, weave};
use crate::board::{Direction, Directions, Lattice, Point, Tiling};

/// How far a woven passage keeps from the side of its room, which leaves a gap to see a bridge by.
pub(super) const INSET: f64 = 5.0 / 32.0;

/// A straight line, or an arc round `hub` of less than a quarter of a circle.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Line {
    pub from: Place,
    pub to: Place,
    pub arc_centre: Option<Place>,
}

/// A part of a room's outline.
pub struct OutlineEdge {
    pub line: Line,
    /// The port to the room that has the same edge.
    pub shared: Option<Direction>,
    pub is_wall: bool,
}

impl From<Side> for Line {
    fn from(Side { from, to, arc_centre: hub, .. }: Side) -> Self {
        Self { from, to, arc_centre: hub }
    }
}

impl Line {
    pub fn straight(from: Place, to: Place) -> Self {
        Self { from, to, arc_centre: None }
    }

    fn heading(&self) -> Place {
        let (dx, dy) = (self.to.0 - self.from.0, self.to.1 - self.from.1);
        let length = (dx * dx + dy * dy).sqrt().max(f64::MIN_POSITIVE);
        (dx / length, dy / length)
    }

    /// The cosine of the turn from this line into the next.
    fn alignment(&self, next: &Self) -> f64 {
        let heading = self.heading();
        let next = next.heading();
        heading.0 * next.0 + heading.1 * next.1
    }

    /// Whether this line and the next can merge into one. The chords of two arcs turn by half of
    /// their whole angle.
    fn merges_with(&self, next: &Self) -> bool {
        let least_alignment = if self.arc_centre.is_some() { 0.75 } else { 0.999_999 };
        self.arc_centre == next.arc_centre && self.alignment(next) > least_alignment
    }
}

/// A room's outline, clockwise. A room that `is_solid` fills its whole tile.
pub fn edges(
    lattice: Lattice,
    at: Point,
    doors: Directions,
    is_solid: bool,
) -> ArrayVec<OutlineEdge, 12> {
    let mut edges = ArrayVec::new();
    let centre = lattice.centre(at);
    for side in lattice.sides(at) {
        let is_door = doors.contains(side.port);
        let shared = Some(side.port);
        if is_solid || lattice.tiling != Tiling::Weave {
            edges.push(OutlineEdge { line: side.into(), shared, is_wall: !is_door });
            continue;
        }
        let inward = |at: f64, centre: f64| at + INSET.copysign(centre - at);
        let [from, to] =
            [side.from, side.to].map(|(x, y)| (inward(x, centre.0), inward(y, centre.1)));
        let wall =
            |from, to| OutlineEdge { line: Line::straight(from, to), shared: None, is_wall: true };
        if !is_door && !doors.contains(weave::tunnel(side.port)) {
            edges.push(wall(from, to));
            continue;
        }
        // A tunnel's mouth reaches to the wall of its bridge.
        let reach = if is_door { INSET } else { 2.0 * INSET };
        let (dx, dy) = side.normal();
        let [left, right] = [from, to].map(|(x, y)| (x + dx * reach, y + dy * reach));
        let mouth = Line::straight(left, right);
        edges.push(wall(from, left));
        edges.push(OutlineEdge { line: mouth, shared: shared.filter(|_| is_door), is_wall: false });
        edges.push(wall(right, to));
    }
    edges
}

/// The ends of lines, sorted so that those at one position lie together. From its high bits down,
/// each holds its position's key, its line's index, and a bit that is set for the far end.
struct LineEnds<'a> {
    lines: &'a [Line],
    sorted: Vec<u64>,
    is_used: Vec<bool>,
}

const INDEX_BITS: u32 = 26;

fn position_key((x, y): Place) -> u64 {
    ((x * 32.0 + 0.5) as u64) << 19 | (y * 32.0 + 0.5) as u64
}

impl LineEnds<'_> {
    /// The unused lines that begin at a position, with their indices.
    fn leaving(&self, key: u64) -> impl Iterator<Item = (usize, Line)> {
        let first = self.sorted.partition_point(|end| end >> INDEX_BITS < key);
        let here = self.sorted[first..].iter().take_while(move |&end| end >> INDEX_BITS == key);
        here.filter_map(|end| {
            let index = (end % (1 << INDEX_BITS) / 2) as usize;
            let line @ Line { from, to, arc_centre: hub } = self.lines[index];
            let line =
                if end & 1 == 1 { Line { from: to, to: from, arc_centre: hub } } else { line };
            (!self.is_used[index]).then_some((index, line))
        })
    }

    /// Follows unused lines from a position, always taking the straightest, until none is left.
    fn walk(&mut self, mut from: u64) -> Vec<Line> {
        let mut stroke: Vec<Line> = Vec::new();
        loop {
            let straightness = |line: &Line| stroke.last().map_or(0.0, |last| last.alignment(line));
            let onward =
                self.leaving(from).max_by(|a, b| straightness(&a.1).total_cmp(&straightness(&b.1)));
            let Some((index, line)) = onward else { return stroke };
            self.is_used[index] = true;
            from = position_key(line.to);
            match stroke.last_mut() {
                Some(last) if last.merges_with(&line) => last.to = line.to,
                _ => stroke.push(line),
            }
        }
    }
}

/// Joins lines end to end. Without `may_reverse`, they keep their direction and must make closed
/// loops.
pub fn strokes(lines: &[Line], may_reverse: bool) -> Vec<Vec<Line>> {
    let mut sorted = Vec::new();
    for (index, line) in (0..).zip(lines) {
        sorted.push(position_key(line.from) << INDEX_BITS | index << 1);
        if may_reverse {
            sorted.push(position_key(line.to) << INDEX_BITS | index << 1 | 1);
        }
    }
    sorted.sort_unstable();
    let mut ends = LineEnds { lines, sorted, is_used: vec![false; lines.len()] };
    let mut strokes = Vec::new();
    // A stroke must begin or end wherever an odd number of lines meet, so beginning there makes the
    // fewest.
    let passes: &[bool] = if may_reverse { &[true, false] } else { &[false] };
    for &only_at_odd in passes {
        for end in 0..ends.sorted.len() {
            let from = ends.sorted[end] >> INDEX_BITS;
            let count = ends.leaving(from).count();
            if count > 0 && (count % 2 == 1 || !only_at_odd) {
                strokes.push(ends.walk(from));
            }
        }
    }
    strokes
}
