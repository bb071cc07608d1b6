//! Where the board lies on the canvas: zoom, pan and fit. All lengths are in device pixels.

use super::axis::Axis;
use crate::board::{Point, Size};

/// The canvas, and how the user has zoomed and panned it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    pub width: u32,
    pub height: u32,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    /// `None` fits the board to the canvas, whatever their sizes become.
    zoom: Option<Zoom>,
}

/// A camera on a board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    pub camera: Camera,
    pub board: Size,
    /// Whether even rows and columns are drawn narrow, which gives a maze thin walls.
    pub thin: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Zoom {
    /// Pixels to a cell.
    scale: f64,
    /// The point of the board, in cells, at the middle of the canvas.
    centre: (f64, f64),
}

/// In CSS pixels.
#[cfg(feature = "web")]
const LARGEST_CELL: f64 = 160.0;
const LARGEST_FITTED_CELL: f64 = 88.0;

#[cfg(feature = "web")]
impl Camera {
    pub fn new(width: u32, height: u32, ratio: f64) -> Self {
        Self { width, height, ratio, zoom: None }
    }

    pub fn resize(&mut self, width: u32, height: u32, ratio: f64) {
        if let Some(zoom) = &mut self.zoom {
            zoom.scale *= ratio / self.ratio;
        }
        (self.width, self.height, self.ratio) = (width, height, ratio);
    }

    pub fn fit(&mut self) {
        self.zoom = None;
    }

    pub fn is_fitted(&self) -> bool {
        self.zoom.is_none()
    }
}

impl Viewport {
    /// The whole board and a little margin, at `scale` pixels to a cell.
    pub fn whole(board: Size, scale: u32, thin: bool) -> Self {
        let span = |cells: u32| (cells + u32::from(scale > 1)) * scale;
        let centre = (f64::from(board.width()) / 2.0, f64::from(board.height()) / 2.0);
        let zoom = Some(Zoom { scale: scale.into(), centre });
        let (width, height) = (span(board.width()), span(board.height()));
        Self { camera: Camera { width, height, ratio: 1.0, zoom }, board, thin }
    }

    /// A limit on a cell's size, which rises on a canvas as large as a projector's.
    fn largest(&self, limit: f64) -> f64 {
        limit * self.camera.ratio.max(f64::from(self.camera.width.min(self.camera.height)) / 800.0)
    }

    fn fitted(&self) -> Zoom {
        let (columns, rows) = (f64::from(self.board.width()), f64::from(self.board.height()));
        // Room for a marker on the edge.
        let margin = 14.0 * self.camera.ratio;
        let across = (f64::from(self.camera.width) - margin).max(1.0) / columns;
        let down = (f64::from(self.camera.height) - margin).max(1.0) / rows;
        let scale = across.min(down).min(self.largest(LARGEST_FITTED_CELL));
        // Whole pixels make all cells alike, where that wastes little room.
        let scale = if scale.floor() > scale * 0.93 { scale.floor() } else { scale };
        Zoom { scale, centre: (columns / 2.0, rows / 2.0) }
    }

    fn zoomed(&self) -> Zoom {
        self.camera.zoom.unwrap_or_else(|| self.fitted())
    }

    pub fn middle(&self) -> (f64, f64) {
        (f64::from(self.camera.width) / 2.0, f64::from(self.camera.height) / 2.0)
    }

    pub fn axes(&self) -> (Axis, Axis) {
        let (Zoom { scale, centre }, middle) = (self.zoomed(), self.middle());
        let even =
            if self.thin && scale >= 1.0 { (scale * 0.22).round().max(1.0) } else { scale.floor() };
        let axis = |middle: f64, centre: f64, cells| Axis {
            origin: (middle - centre * scale + (scale.floor() - even) / 2.0).round(),
            scale,
            even: even as i32,
            cells,
        };
        (
            axis(middle.0, centre.0, self.board.width()),
            axis(middle.1, centre.1, self.board.height()),
        )
    }

    /// The middle of a cell, in pixels.
    pub fn centre(&self, point: Point) -> (f32, f32) {
        let (across, down) = self.axes();
        (across.centre(point.x), down.centre(point.y))
    }
}

#[cfg(feature = "web")]
impl Viewport {
    pub fn scale(&self) -> f64 {
        self.zoomed().scale
    }

    /// A marker's width. It stays easy to see and to grab at any zoom.
    pub fn marker_size(&self) -> f64 {
        let (scale, ratio) = (self.scale(), self.camera.ratio);
        (scale * 0.7).max((scale * 1.25).clamp(14.0 * ratio, 26.0 * ratio))
    }

    /// Zooms by `factor`, keeping still what lies under the pixel `about`.
    pub fn zoom(&mut self, factor: f64, about: (f64, f64)) {
        let Zoom { scale: old, centre } = self.zoomed();
        let scale = (old * factor).min(self.largest(LARGEST_CELL)).max(self.fitted().scale / 2.0);
        let (shift, middle) = (1.0 / old - 1.0 / scale, self.middle());
        let centre =
            (centre.0 + (about.0 - middle.0) * shift, centre.1 + (about.1 - middle.1) * shift);
        self.aim(Zoom { scale, centre });
    }

    pub fn pan(&mut self, dx: f64, dy: f64) {
        let Zoom { scale, centre } = self.zoomed();
        self.aim(Zoom { scale, centre: (centre.0 - dx / scale, centre.1 - dy / scale) });
    }

    /// The middle of the canvas never leaves the board, so the board cannot get lost.
    fn aim(&mut self, Zoom { scale, centre }: Zoom) {
        let x = centre.0.clamp(0.0, self.board.width().into());
        let y = centre.1.clamp(0.0, self.board.height().into());
        self.camera.zoom = Some(Zoom { scale, centre: (x, y) });
    }

    /// Pans just enough to keep a pixel well inside the canvas.
    pub fn follow(&mut self, (x, y): (f32, f32)) {
        if !self.camera.is_fitted() {
            let excess = |at: f64, middle: f64| at - at.clamp(middle * 0.6, middle * 1.4);
            self.pan(-excess(x.into(), self.middle().0), -excess(y.into(), self.middle().1));
        }
    }

    /// The column and row under a pixel, which may be off the board.
    pub fn cell_at(&self, (x, y): (f64, f64)) -> (i32, i32) {
        let (across, down) = self.axes();
        (across.cell_at(x), down.cell_at(y))
    }
}
