//! Pictures of a board: what there is to draw, where it lies, and its colours, as SVG or as pixels.

mod axis;
#[cfg(test)]
mod colour_blindness;
mod mark;
#[cfg(feature = "web")]
mod overlay;
mod palette;
#[cfg(feature = "web")]
mod pixels;
pub mod svg;
mod viewport;

#[cfg(feature = "web")]
use std::borrow::Cow;

pub use mark::{CellState, Mark, Tint};
pub use palette::{Colour, Palette, hex};
pub use viewport::Viewport;
#[cfg(feature = "web")]
pub use {
    overlay::Overlay,
    palette::parse_colour,
    pixels::{Annotation, Annotations, Damage, Label, Surface},
    viewport::Camera,
};

#[cfg(feature = "web")]
use crate::board::Cell;
use crate::board::{Grid, Point};

/// All that there is to draw.
pub struct Picture<'a> {
    pub grid: &'a Grid,
    pub marks: Option<&'a [Mark]>,
    #[cfg(feature = "web")]
    pub overlay: Option<Overlay<'a>>,
    /// The start and the goal, where no page is there to put markers over the canvas.
    #[cfg(feature = "web")]
    pub ends: Option<[Point; 2]>,
    #[cfg(feature = "web")]
    pub notes: Option<Box<dyn Annotations + 'a>>,
    /// Drawn in order.
    #[cfg(feature = "web")]
    pub routes: Vec<(Cow<'a, [Cell]>, Pen)>,
}

#[cfg(feature = "web")]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pen {
    Path,
    Cheapest,
    Trail,
}

#[cfg(feature = "web")]
impl Pen {
    /// Its colour, and its width as a share of a cell.
    pub fn style(self, palette: &Palette) -> (Colour, f32) {
        match self {
            Self::Path => (palette.path, 0.28),
            Self::Cheapest => (palette.ink, 0.13),
            Self::Trail => (palette.trail, 0.18),
        }
    }
}

impl<'a> Picture<'a> {
    pub fn of(grid: &'a Grid) -> Self {
        Self {
            grid,
            marks: None,
            #[cfg(feature = "web")]
            overlay: None,
            #[cfg(feature = "web")]
            ends: None,
            #[cfg(feature = "web")]
            notes: None,
            #[cfg(feature = "web")]
            routes: Vec::new(),
        }
    }

    /// The tints of row `y`, from column `first` on.
    pub fn tints(&self, y: u32, first: u32, tints: &mut [Tint]) {
        let first = self.grid.layout().cell(Point::new(first, y));
        match self.marks {
            Some(marks) => {
                for (tint, mark) in tints.iter_mut().zip(&marks[first.index()..]) {
                    *tint = mark.tint;
                }
            }
            None => tints.fill(Tint::default()),
        }
        #[cfg(feature = "web")]
        if let Some(overlay) = self.overlay {
            overlay.cover(first, tints);
        }
    }
}
