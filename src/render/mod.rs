//! Pictures of a board. A [`Picture`] says what there is to see, and a [`Viewport`] where it lies.
//! Drawing it gives a display list, which goes to the canvas or becomes SVG or PDF.

mod annotations;
mod axis;
#[cfg(test)]
mod colour_blindness;
mod damage;
mod draw;
pub mod font;
mod geometry;
#[cfg(feature = "app")]
pub mod gif;
mod legend;
pub mod list;
mod mark;
mod marker;
mod overlay;
pub mod page;
mod palette;
pub mod pdf;
mod picture;
mod pixels;
pub mod plan;
mod projection;
mod sheet;
mod stencil;
pub mod svg;
mod swatch;
#[cfg(test)]
pub mod tests;
mod viewport;
mod whole_board;

pub use annotations::{Annotation, Annotations};
pub use damage::Damage;
pub use mark::{CellState, Mark, Tint};
pub use marker::{Marker, MarkerContext};
pub use overlay::Overlay;
pub use palette::{Colour, Palette, WHITE, hex, parse_colour};
pub use picture::{Medium, Picture, RouteStyle};
pub use pixels::Pixels;
pub use projection::Projection;
pub use sheet::{Caption, Output, Pane, SheetContents, best_columns};
pub use swatch::SwatchContext;
pub use viewport::{Camera, Glide, Viewport};
pub use whole_board::WholeBoard;
