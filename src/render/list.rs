//! The display list: a picture as plain shapes, which the canvas, SVG, PNG and PDF all draw.

pub use super::geometry::{Path, Position, Rect, Segment, arc_as_curves, lerp, sweep};
use super::{Colour, Projection, WHITE};
use crate::board::Directions;

/// One pane, or a band of its rows. Its layers lie in the order of the fields.
#[derive(Debug, Clone, PartialEq)]
pub struct Drawing {
    /// The drawing is clipped to this area.
    pub area: Rect,
    pub backdrop: Colour,
    pub mosaic: Mosaic,
    /// Replaces the mosaic, for the tiny rooms of a shape.
    pub inlay: Option<Inlay>,
    /// Boxes lie on whole pixels like the mosaic, so that they can be filled in as pixels however
    /// many there are.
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
    /// A colour for each cell of the layout.
    pub colours: Vec<Colour>,
    /// The walled sides of each cell of the layout.
    pub walls: Vec<Directions>,
    pub wall: Colour,
    pub wall_width: f32,
    /// How strongly a side without a wall shows, from 0 to 1.
    pub grid_line_strength: f32,
}

/// A table of coloured tiles: one for each cell, or for each block of cells smaller than a pixel.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Mosaic {
    /// The edges of the columns and of the rows, so one more of each than there are tiles.
    pub column_edges: Vec<i32>,
    pub row_edges: Vec<i32>,
    /// The tiles' colours, in reading order.
    pub colours: Vec<Colour>,
}

impl Mosaic {
    /// Each row's top, bottom and colours.
    pub fn rows(&self) -> impl Iterator<Item = (i32, i32, &[Colour])> {
        let rows = self.colours.chunks(self.column_edges.len().saturating_sub(1).max(1));
        self.row_edges.windows(2).zip(rows).map(|(edges, colours)| (edges[0], edges[1], colours))
    }

    /// Each run of one colour along a row, as one box.
    pub fn runs(&self) -> impl Iterator<Item = (Rect, Colour)> {
        self.rows().flat_map(move |(top, bottom, colours)| {
            let mut column = 0;
            colours.chunk_by(|a, b| a == b).map(move |run| {
                let left = self.column_edges[column];
                column += run.len();
                (Rect { left, top, right: self.column_edges[column], bottom }, run[0])
            })
        })
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Primitive {
    Fill(Path, Colour),
    /// A line with round ends and joints.
    Stroke {
        path: Path,
        colour: Colour,
        width: f32,
        is_dotted: bool,
    },
    Text(Text),
}

impl Primitive {
    /// The distance between the dots of a dotted stroke, in stroke widths.
    pub const DOT_PITCH: f32 = 2.2;

    pub fn stroke(path: Path, colour: Colour, width: f32) -> Self {
        Self::Stroke { path, colour, width, is_dotted: false }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Text {
    pub content: String,
    /// The middle of the text, at half a digit's height.
    pub centre: Position,
    pub size: f32,
    pub is_bold: bool,
    /// Whether it is the text's left end that stays put, in a font that is narrower than allowed for.
    pub is_left_aligned: bool,
    pub colour: Colour,
}

impl Text {
    /// The core has no fonts, so it allows each character the width of a wide font's digit.
    const ADVANCE: f32 = 0.64;

    pub fn new(text: impl Into<String>, centre: Position, size: f32, colour: Colour) -> Self {
        Self { content: text.into(), centre, size, is_bold: false, is_left_aligned: false, colour }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn width(&self) -> f32 {
        let advance = |letter| if " .,·:".contains(letter) { 0.5 } else { 1.0 };
        self.content.chars().map(advance).sum::<f32>() * Self::ADVANCE * self.size
    }

    /// Shifts the text so that its left end (`side` -1) or its right end (1) is where its middle
    /// was.
    pub fn aligned(self, side: f32) -> Self {
        Self { centre: (self.centre.0 - side * self.width() / 2.0, self.centre.1), ..self }
    }

    /// Shifts the text so that it begins exactly where its middle was, whatever the font.
    pub fn left_aligned(self) -> Self {
        Self { is_left_aligned: true, ..self.aligned(-1.0) }
    }

    /// The x that a font sets the text by: that of its left end if it is left-aligned, or else of its
    /// middle.
    pub fn anchor(&self) -> f32 {
        self.centre.0 - if self.is_left_aligned { self.width() / 2.0 } else { 0.0 }
    }

    /// Shrinks the text if it is wider than `width`.
    pub fn shrunk_to(self, width: f32) -> Self {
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
    /// How much larger the sheet is drawn than it is shown, for the sake of cells below a pixel.
    pub oversampling: f64,
    pub backdrop: Colour,
    /// Each drawing, with the position of its origin on the sheet.
    pub drawings: Vec<((i32, i32), Drawing)>,
}

impl Sheet {
    /// A sheet of one drawing, on white.
    pub fn from_shapes(width: u32, height: u32, shapes: Vec<Primitive>) -> Self {
        let area = Rect { left: 0, top: 0, right: width as i32, bottom: height as i32 };
        let drawings = vec![((0, 0), Drawing::new(area, WHITE, shapes))];
        Self { width, height, oversampling: 1.0, backdrop: WHITE, drawings }
    }

    /// Changes the colour of all that is drawn.
    pub fn recolour(&mut self, change: impl Fn(Colour) -> Colour) {
        for (_, Drawing { mosaic, boxes, shapes, .. }) in &mut self.drawings {
            let of_shapes = shapes.iter_mut().map(|shape| match shape {
                Primitive::Fill(_, colour)
                | Primitive::Stroke { colour, .. }
                | Primitive::Text(Text { colour, .. }) => colour,
            });
            let of_boxes = boxes.iter_mut().map(|(_, colour)| colour);
            for colour in mosaic.colours.iter_mut().chain(of_boxes).chain(of_shapes) {
                *colour = change(*colour);
            }
        }
    }
}
