//! Where the board lies on the canvas: zoom, pan and fit. All lengths are in device pixels.

use super::axis::Axis;
use crate::board::{Point, Size};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    pub width: u32,
    pub height: u32,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    /// Whether even rows and columns are drawn narrow, which gives a maze thin walls.
    pub thin: bool,
    board: Size,
    /// `None` fits the board to the canvas, whatever their sizes become.
    camera: Option<Camera>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Camera {
    /// Pixels to a cell.
    scale: f64,
    /// The point of the board, in cells, at the middle of the canvas.
    centre: (f64, f64),
}

/// In CSS pixels.
const LARGEST_CELL: f64 = 160.0;
const LARGEST_FITTED_CELL: f64 = 88.0;

impl Viewport {
    pub fn new(board: Size) -> Self {
        Self { width: 0, height: 0, ratio: 1.0, thin: false, board, camera: None }
    }

    /// The whole board and a little margin, at `scale` pixels to a cell.
    pub fn whole(board: Size, scale: u32, thin: bool) -> Self {
        let span = |cells: u32| (cells + u32::from(scale > 1)) * scale;
        let centre = (f64::from(board.width()) / 2.0, f64::from(board.height()) / 2.0);
        let camera = Some(Camera { scale: scale.into(), centre });
        Self {
            width: span(board.width()),
            height: span(board.height()),
            ratio: 1.0,
            thin,
            board,
            camera,
        }
    }

    pub fn resize(&mut self, width: u32, height: u32, ratio: f64) {
        if let Some(camera) = &mut self.camera {
            camera.scale *= ratio / self.ratio;
        }
        (self.width, self.height, self.ratio) = (width, height, ratio);
    }

    /// A board of another size is fitted afresh.
    pub fn show(&mut self, board: Size) {
        if board != self.board {
            (self.board, self.camera) = (board, None);
        }
    }

    pub fn fit(&mut self) {
        self.camera = None;
    }

    pub fn is_fitted(&self) -> bool {
        self.camera.is_none()
    }

    /// A limit on a cell's size, which rises on a canvas as large as a projector's.
    fn largest(&self, limit: f64) -> f64 {
        limit * self.ratio.max(f64::from(self.width.min(self.height)) / 800.0)
    }

    fn fitted(&self) -> Camera {
        let (columns, rows) = (f64::from(self.board.width()), f64::from(self.board.height()));
        // Room for a marker on the edge.
        let margin = 14.0 * self.ratio;
        let across = (f64::from(self.width) - margin).max(1.0) / columns;
        let down = (f64::from(self.height) - margin).max(1.0) / rows;
        let scale = across.min(down).min(self.largest(LARGEST_FITTED_CELL));
        // Whole pixels make all cells alike, where that wastes little room.
        let scale = if scale.floor() > scale * 0.93 { scale.floor() } else { scale };
        Camera { scale, centre: (columns / 2.0, rows / 2.0) }
    }

    fn camera(&self) -> Camera {
        self.camera.unwrap_or_else(|| self.fitted())
    }

    pub fn scale(&self) -> f64 {
        self.camera().scale
    }

    pub fn middle(&self) -> (f64, f64) {
        (f64::from(self.width) / 2.0, f64::from(self.height) / 2.0)
    }

    /// Zooms by `factor`, keeping still what lies under the pixel `about`.
    pub fn zoom(&mut self, factor: f64, about: (f64, f64)) {
        let Camera { scale: old, centre } = self.camera();
        let scale = (old * factor).min(self.largest(LARGEST_CELL)).max(self.fitted().scale / 2.0);
        let (shift, middle) = (1.0 / old - 1.0 / scale, self.middle());
        let centre =
            (centre.0 + (about.0 - middle.0) * shift, centre.1 + (about.1 - middle.1) * shift);
        self.aim(Camera { scale, centre });
    }

    pub fn pan(&mut self, dx: f64, dy: f64) {
        let Camera { scale, centre } = self.camera();
        self.aim(Camera { scale, centre: (centre.0 - dx / scale, centre.1 - dy / scale) });
    }

    /// The middle of the canvas never leaves the board, so the board cannot get lost.
    fn aim(&mut self, Camera { scale, centre }: Camera) {
        let x = centre.0.clamp(0.0, self.board.width().into());
        let y = centre.1.clamp(0.0, self.board.height().into());
        self.camera = Some(Camera { scale, centre: (x, y) });
    }

    /// Pans just enough to keep a pixel well inside the canvas.
    pub fn follow(&mut self, (x, y): (f32, f32)) {
        if !self.is_fitted() {
            let excess = |at: f64, middle: f64| at - at.clamp(middle * 0.6, middle * 1.4);
            self.pan(-excess(x.into(), self.middle().0), -excess(y.into(), self.middle().1));
        }
    }

    pub fn axes(&self) -> (Axis, Axis) {
        let (Camera { scale, centre }, middle) = (self.camera(), self.middle());
        let even =
            if self.thin && scale >= 1.0 { (scale * 0.22).round().max(1.0) } else { scale.floor() };
        let axis = |middle: f64, centre: f64, cells, pixels| Axis {
            origin: (middle - centre * scale + (scale.floor() - even) / 2.0).round(),
            scale,
            even: even as i32,
            cells,
            pixels,
        };
        (
            axis(middle.0, centre.0, self.board.width(), self.width),
            axis(middle.1, centre.1, self.board.height(), self.height),
        )
    }

    /// The column and row under a pixel, which may be off the board.
    pub fn cell_at(&self, (x, y): (f64, f64)) -> (i32, i32) {
        let (across, down) = self.axes();
        (across.cell_at(x), down.cell_at(y))
    }

    /// The middle of a cell, in pixels.
    pub fn centre(&self, point: Point) -> (f32, f32) {
        let (across, down) = self.axes();
        (across.centre(point.x), down.centre(point.y))
    }
}
