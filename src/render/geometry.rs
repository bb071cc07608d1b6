//! Positions, boxes and paths on the canvas.

/// A position in pixels from the top left.
pub type Position = (f32, f32);

/// A box on whole pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn square(left: i32, top: i32, side: i32) -> Self {
        Self { left, top, right: left + side, bottom: top + side }
    }

    /// Each run of set pixels along a row of a picture.
    pub fn runs(width: i32, height: i32, is_set: impl Fn(i32, i32) -> bool) -> Vec<Self> {
        let mut runs: Vec<Self> = Vec::new();
        let pixels = (0..width * height).map(|index| (index % width, index / width));
        for (x, y) in pixels.filter(|&(x, y)| is_set(x, y)) {
            match runs.last_mut() {
                Some(run) if (run.right, run.top) == (x, y) => run.right += 1,
                _ => runs.push(Self::square(x, y, 1)),
            }
        }
        runs
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Segment {
    Move(Position),
    Line(Position),
    /// A cubic Bézier curve: two control points, and its end.
    Curve([Position; 3]),
    /// An arc of less than half a circle: its beginning, its centre and its end.
    Arc([Position; 3]),
}

/// An arc's radius, and the angle that it turns clockwise.
pub fn sweep([from, centre, to]: [Position; 3]) -> (f32, f32) {
    let [(ax, ay), (bx, by)] = [from, to].map(|(x, y)| (x - centre.0, y - centre.1));
    (ax.hypot(ay), (ax * by - ay * bx).atan2(ax * bx + ay * by))
}

/// An arc as two Bézier curves, for a format that has no arcs.
pub fn arc_as_curves(arc @ [from, centre, to]: [Position; 3]) -> [[Position; 3]; 2] {
    let angle = sweep(arc).1 / 2.0;
    let (sin, cos) = angle.sin_cos();
    let (dx, dy) = (from.0 - centre.0, from.1 - centre.1);
    let middle = (centre.0 + dx * cos - dy * sin, centre.1 + dx * sin + dy * cos);
    let handle = 4.0 / 3.0 * (angle / 4.0).tan();
    let along =
        |(x, y): Position, share: f32| (x - (y - centre.1) * share, y + (x - centre.0) * share);
    [(from, middle), (middle, to)].map(|(from, to)| [along(from, handle), along(to, -handle), to])
}

impl Segment {
    pub fn end(self) -> Position {
        let (Self::Move(to) | Self::Line(to) | Self::Arc([.., to]) | Self::Curve([.., to])) = self;
        to
    }

    /// The position at `share` of the way along the segment, which begins at `from`. An arc counts
    /// as its chord.
    pub fn at(self, from: Position, share: f32) -> Position {
        let mix = |a, b| lerp(a, b, share);
        match self {
            Self::Move(to) => to,
            Self::Line(to) | Self::Arc([.., to]) => mix(from, to),
            Self::Curve([first, second, to]) => {
                let middle = mix(first, second);
                mix(mix(mix(from, first), middle), mix(middle, mix(second, to)))
            }
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Path(pub Vec<Segment>);

impl Path {
    pub fn move_to(&mut self, at: Position) {
        self.0.push(Segment::Move(at));
    }

    pub fn line_to(&mut self, at: Position) {
        self.0.push(Segment::Line(at));
    }

    /// Adds a separate line, or a dot if both ends are equal. A dot is given a little length, since
    /// some browsers draw nothing for none.
    pub fn line(&mut self, from: Position, to: Position) {
        self.move_to(from);
        self.line_to(if from == to { (to.0 + 0.1, to.1) } else { to });
    }

    /// Goes on from `from` to `to` in an arc that cuts `corner`.
    pub fn bend(&mut self, from: Position, corner: Position, to: Position) {
        // This share of the way to the corner makes a quarter of a circle.
        let control = |end| lerp(end, corner, 0.5523);
        self.0.push(Segment::Curve([control(from), control(to), to]));
    }

    /// Adds a rounded box, given its centre and half its size. A `radius` of half its size makes a
    /// circle.
    pub fn add_rounded_box(
        &mut self,
        (x, y): Position,
        (half_width, half_height): (f32, f32),
        radius: f32,
    ) {
        let radius = radius.min(half_width).min(half_height);
        self.move_to((x - half_width + radius, y - half_height));
        for (right, below) in [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0_f32)] {
            let corner = (x + right * half_width, y + below * half_height);
            let on_horizontal = (corner.0 - right * radius, corner.1);
            let on_vertical = (corner.0, corner.1 - below * radius);
            let (from, to) = if right * below < 0.0 {
                (on_horizontal, on_vertical)
            } else {
                (on_vertical, on_horizontal)
            };
            self.line_to(from);
            self.bend(from, corner, to);
        }
    }

    /// Adds an ellipse, given its centre and half its size.
    pub fn add_oval(&mut self, (x, y): Position, (half_width, half_height): (f32, f32)) {
        let at = |(dx, dy): Position| (x + dx * half_width, y + dy * half_height);
        let mut from = (0.0, -1.0);
        self.move_to(at(from));
        for _ in 0..4 {
            let to = (-from.1, from.0);
            self.bend(at(from), at((from.0 + to.0, from.1 + to.1)), at(to));
            from = to;
        }
    }

    pub fn rounded_box(centre: Position, reach: (f32, f32), radius: f32) -> Self {
        let mut path = Self::default();
        path.add_rounded_box(centre, reach, radius);
        path
    }
}

pub fn lerp(from: Position, to: Position, share: f32) -> Position {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}
