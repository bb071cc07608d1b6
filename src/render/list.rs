//! The display list: a picture as plain shapes, which the canvas, SVG and PNG all draw.

use super::Colour;
use {super::Projection, crate::board::Directions};

/// In pixels from the top left.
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
    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }
}

/// One pane, or a band of its rows. Its layers lie in the order of the fields.
#[derive(Debug, Clone, PartialEq)]
pub struct Drawing {
    /// Nothing shows outside it.
    pub area: Rect,
    pub backdrop: Colour,
    pub mosaic: Mosaic,
    /// In place of the mosaic.
    pub inlay: Option<Inlay>,
    /// Crisp like the mosaic, so that they can be filled in as pixels however many there are.
    pub boxes: Vec<(Rect, Colour)>,
    pub shapes: Vec<Primitive>,
}

impl Drawing {
    pub fn new(area: Rect, backdrop: Colour, shapes: Vec<Primitive>) -> Self {
        Self { area, backdrop, mosaic: Mosaic::default(), inlay: None, boxes: Vec::new(), shapes }
    }
}

/// The rooms of a shape, where they are too small to be worth a path each. It is only for pixels.
#[derive(Debug, Clone, PartialEq)]
pub struct Inlay {
    pub projection: Projection,
    /// These two have an entry for each cell of the layout.
    pub colours: Vec<Colour>,
    pub walls: Vec<Directions>,
    pub wall: Colour,
    pub wall_width: f32,
    /// How strongly a side without a wall shows, from 0 to 1.
    pub rule: f32,
}

/// A table of coloured tiles: one for each cell, or for each block of cells smaller than a pixel.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Mosaic {
    /// The edges of the columns and of the rows, so one more of each than there are tiles.
    pub across: Vec<i32>,
    pub down: Vec<i32>,
    /// In reading order.
    pub colours: Vec<Colour>,
}

impl Mosaic {
    /// Each row's top, bottom and colours.
    pub fn rows(&self) -> impl Iterator<Item = (i32, i32, &[Colour])> {
        let rows = self.colours.chunks(self.across.len().saturating_sub(1).max(1));
        self.down.windows(2).zip(rows).map(|(edges, colours)| (edges[0], edges[1], colours))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Primitive {
    Fill(Path, Colour),
    /// With round ends and joints.
    Stroke {
        path: Path,
        colour: Colour,
        width: f32,
        is_dotted: bool,
    },
    Text(Text),
}

impl Primitive {
    /// From one dot of a dotted stroke to the next, in widths.
    pub const DOT_PITCH: f32 = 2.2;

    pub fn stroke(path: Path, colour: Colour, width: f32) -> Self {
        Self::Stroke { path, colour, width, is_dotted: false }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Segment {
    Move(Position),
    Line(Position),
    /// A cubic Bézier curve: two control points, and its end.
    Curve([Position; 3]),
    /// Less than half a circle: its beginning, its centre and its end.
    Arc([Position; 3]),
}

/// An arc's radius, and the angle that it turns clockwise.
pub fn sweep([from, hub, to]: [Position; 3]) -> (f32, f32) {
    let [(ax, ay), (bx, by)] = [from, to].map(|(x, y)| (x - hub.0, y - hub.1));
    (ax.hypot(ay), (ax * by - ay * bx).atan2(ax * bx + ay * by))
}

impl Segment {
    /// The place that is this share of the way along it, if it begins at `from`. An arc counts as
    /// its chord.
    pub fn at(self, from: Position, share: f32) -> Position {
        let mix = |a, b| between(a, b, share);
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

    /// With both ends alike it is a dot. Some browsers draw nothing for no length, so it has a little.
    pub fn line(&mut self, from: Position, to: Position) {
        self.move_to(from);
        self.line_to(if from == to { (to.0 + 0.1, to.1) } else { to });
    }

    /// Goes on from `from` to `to` in an arc that cuts `corner`.
    pub fn bend(&mut self, from: Position, corner: Position, to: Position) {
        // This share of the way to the corner makes a quarter of a circle.
        let control = |end| between(end, corner, 0.5523);
        self.0.push(Segment::Curve([control(from), control(to), to]));
    }

    /// A box that reaches this far from its centre. With `radius` as large as that, it is a circle.
    pub fn rounded(&mut self, (x, y): Position, (across, down): (f32, f32), radius: f32) {
        let radius = radius.min(across).min(down);
        self.move_to((x - across + radius, y - down));
        for (right, below) in [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0_f32)] {
            let corner = (x + right * across, y + below * down);
            let level = (corner.0 - right * radius, corner.1);
            let upright = (corner.0, corner.1 - below * radius);
            let (from, to) = if right * below < 0.0 { (level, upright) } else { (upright, level) };
            self.line_to(from);
            self.bend(from, corner, to);
        }
    }

    pub fn of_rounded(centre: Position, reach: (f32, f32), radius: f32) -> Self {
        let mut path = Self::default();
        path.rounded(centre, reach, radius);
        path
    }
}

pub fn between(from: Position, to: Position, share: f32) -> Position {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

#[derive(Debug, Clone, PartialEq)]
pub struct Text {
    pub content: String,
    /// The middle of its digits.
    pub centre: Position,
    pub size: f32,
    pub is_bold: bool,
    pub colour: Colour,
}

impl Text {
    /// The core has no fonts, so it allows each character the width of a wide font's digit.
    const ADVANCE: f32 = 0.64;

    pub fn new(text: impl Into<String>, centre: Position, size: f32, colour: Colour) -> Self {
        Self { content: text.into(), centre, size, is_bold: false, colour }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn width(&self) -> f32 {
        let advance = |letter| if " .,·:".contains(letter) { 0.5 } else { 1.0 };
        self.content.chars().map(advance).sum::<f32>() * Self::ADVANCE * self.size
    }

    /// Moved along its line, so that its left (`side` -1) or its right (1) is where its middle was.
    pub fn flush(self, side: f32) -> Self {
        Self { centre: (self.centre.0 - side * self.width() / 2.0, self.centre.1), ..self }
    }

    /// Made smaller if it is wider than this.
    pub fn within(self, width: f32) -> Self {
        Self { size: self.size * (width / self.width()).min(1.0), ..self }
    }

    pub fn baseline(&self) -> f32 {
        self.centre.1 + 0.36 * self.size
    }
}

/// A whole picture to save or to print.
#[derive(Debug, Clone, PartialEq)]
pub struct Sheet {
    pub width: u32,
    pub height: u32,
    /// How much larger it is drawn than it is shown, for the sake of cells below a pixel.
    pub oversampling: f64,
    pub backdrop: Colour,
    /// Each with the place of its origin.
    pub drawings: Vec<((i32, i32), Drawing)>,
}
