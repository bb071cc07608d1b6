//! Where the board lies on the canvas: zoom, pan and fit. All lengths are in device pixels.

use super::axis::Axis;
use super::geometry::{Rect, lerp};
use super::{Projection, plan};
use crate::board::{Board, Grid, Lattice, Point, Size, Tiling};
use crate::generate::Recipe;
use crate::scene::Source;

/// The canvas, and how the user has zoomed and panned it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    pub width: u32,
    pub height: u32,
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: f64,
    /// `None` fits the board to the canvas, whatever their sizes become.
    zoom: Option<Zoom>,
    /// Whether a fitted view shows the whole board even where it could follow a player.
    stays_whole: bool,
}

/// A camera on a board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    pub camera: Camera,
    /// The cells that are shown.
    pub board_size: Size,
    /// Whether even rows and columns are drawn narrow, which gives a maze thin walls.
    pub has_thin_walls: bool,
    /// Whether the columns and the rows are numbered, along the top and the left.
    pub has_labels: bool,
    /// How much larger than the lines and numbers in the cells the labels and the smallest markers
    /// are. They must still be seen when a large picture is shown whole.
    pub label_magnification: f64,
    /// The shape of the board's rooms. `None` for squares.
    pub tiling: Option<Tiling>,
    /// Whether a shape's rooms are parted by faint lines where they have no wall.
    pub has_grid_lines: bool,
    /// Where a player is. Rather than shrink too far, a fitted view follows them.
    pub player: Option<Glide>,
}

/// A box on the board, in cells.
pub struct BoardPart {
    pub centre: (f64, f64),
    pub size: (f64, f64),
}

/// A share of the way from one cell to the next.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Glide {
    pub from: Point,
    pub to: Point,
    pub share: f32,
}

/// The distance between a shape's rooms, in cells. A room then has space for all that a square has.
const PITCH: f64 = 1.3;
/// The space round a shape for its outer wall, in cells.
const RIM: f64 = 0.1;

#[derive(Debug, Clone, Copy, PartialEq)]
struct Zoom {
    /// Pixels to a cell.
    scale: f64,
    /// The point of the board, in cells, at the middle of the canvas.
    centre: (f64, f64),
}

/// Sizes of a cell, in CSS pixels.
const LARGEST_CELL: f64 = 200.0;
const LARGEST_FITTED_CELL: f64 = 120.0;
const SMALLEST_PLAYED_CELL: f64 = 11.0;

impl Camera {
    pub fn new(width: u32, height: u32, ratio: f64) -> Self {
        Self { width, height, pixel_ratio: ratio, zoom: None, stays_whole: false }
    }

    pub fn resize(&mut self, width: u32, height: u32, ratio: f64) {
        if let Some(zoom) = &mut self.zoom {
            zoom.scale *= ratio / self.pixel_ratio;
        }
        self.width = width;
        self.height = height;
        self.pixel_ratio = ratio;
    }

    pub fn fit(&mut self) {
        self.zoom = None;
        self.stays_whole = false;
    }

    /// A camera for a picture that is saved without ever being on a canvas. It shows the whole board.
    pub fn off_screen() -> Self {
        Self::new(1000, 750, 1.0)
    }

    /// The canvas's width over its height, or a usual one while that is not known.
    pub fn aspect(&self) -> f64 {
        if self.width.min(self.height) == 0 {
            return 4.0 / 3.0;
        }
        f64::from(self.width) / f64::from(self.height)
    }

    pub fn is_fitted(&self) -> bool {
        self.zoom.is_none()
    }
}

impl Viewport {
    /// The space round the board for a marker on its edge, in CSS pixels.
    pub const MARGIN: f64 = 4.0;
    /// The smallest cell that shows the inspector's figures, in CSS pixels.
    pub const NUMBERS_FROM: f64 = 44.0;

    pub fn new(camera: Camera, board: Size, thin: bool) -> Self {
        Self {
            camera,
            board_size: board,
            has_thin_walls: thin,
            has_labels: false,
            label_magnification: 1.0,
            tiling: None,
            has_grid_lines: true,
            player: None,
        }
    }

    /// A view of all of a grid's cells.
    pub fn for_grid(camera: Camera, grid: &Grid) -> Self {
        let tiling = grid.lattice().map(|lattice| lattice.tiling);
        Self { tiling, ..Self::new(camera, grid.size(), false) }
    }

    /// A view of a board, in the style that suits its source. Only squares have a choice of `thin`
    /// walls.
    pub fn for_board(
        camera: Camera,
        board: &Board,
        (source, recipe): (&Source, &Recipe),
        thin: bool,
    ) -> Self {
        let plain = Self::for_grid(camera, &board.grid);
        let board = source.shown_size(recipe, board);
        let thin = thin && plain.tiling.is_none();
        Self {
            board_size: board,
            has_thin_walls: thin,
            has_grid_lines: !source.is_maze(recipe),
            ..plain
        }
    }

    /// An inspected board always has labels, and walls that fill their cells. Rings have no columns
    /// or rows to label.
    pub fn styled(self, is_inspected: bool, wants_labels: bool) -> Self {
        Self {
            has_labels: (is_inspected || wants_labels) && self.tiling != Some(Tiling::Circle),
            has_thin_walls: self.has_thin_walls && !is_inspected,
            ..self
        }
    }

    /// The whole board at `scale` pixels to a cell, on a canvas that has a `margin` of cells round it.
    pub fn framed(self, scale: f64, margin: f64) -> Self {
        let (columns, rows) = self.extent();
        let zoom = Some(Zoom { scale, centre: (columns / 2.0, rows / 2.0) });
        let [width, height] =
            [columns, rows].map(|cells| ((cells + 2.0 * margin) * scale).round() as u32);
        Self { camera: Camera { width, height, zoom, stays_whole: true, ..self.camera }, ..self }
    }

    fn lattice(&self) -> Option<Lattice> {
        self.tiling.map(|tiling| Lattice { tiling, size: self.board_size })
    }

    /// The board's width and height, in cells.
    pub fn extent(&self) -> (f64, f64) {
        match self.lattice().map(Lattice::extent) {
            Some((columns, rows)) => (columns * PITCH + 2.0 * RIM, rows * PITCH + 2.0 * RIM),
            None => (self.board_size.width().into(), self.board_size.height().into()),
        }
    }

    /// The middle of a cell, in cells from the board's top left.
    fn centre_in_cells(&self, at: Point) -> (f64, f64) {
        match self.lattice().map(|lattice| lattice.centre(at)) {
            Some((x, y)) => (x * PITCH + RIM, y * PITCH + RIM),
            None => (f64::from(at.x) + 0.5, f64::from(at.y) + 0.5),
        }
    }

    /// Where the rooms lie, unless the board is of squares, which lie along [axes](Self::axes).
    pub fn projection(&self) -> Option<Projection> {
        let lattice = self.lattice()?;
        let Zoom { scale, centre } = self.current_zoom();
        let middle = self.canvas_centre();
        let origin = (middle.0 + (RIM - centre.0) * scale, middle.1 + (RIM - centre.1) * scale);
        Some(Projection { lattice, origin, pitch: scale * PITCH })
    }

    /// Pixels to a CSS pixel of a label.
    pub(super) fn label_ratio(&self) -> f64 {
        self.camera.pixel_ratio * self.label_magnification
    }

    /// The space that the labels take, at the left and at the top.
    pub fn gutter(&self) -> (f64, f64) {
        let digits = f64::from(self.board_size.height().ilog10() + 1);
        let ratio = if self.has_labels { self.label_ratio() } else { 0.0 };
        ((12.0 + 8.0 * digits) * ratio, 22.0 * ratio)
    }

    /// The size of the canvas without the gutter.
    fn free_size(&self) -> (f64, f64) {
        let (left, top) = self.gutter();
        (f64::from(self.camera.width) - left, f64::from(self.camera.height) - top)
    }

    /// How far the board's edge lies inside its outer cells, as a share of one.
    fn inset(&self) -> f64 {
        if self.has_thin_walls
            && self.board_size.width() % 2 == 1
            && self.board_size.height() % 2 == 1
        {
            0.38
        } else {
            0.0
        }
    }

    /// A limit on a cell's size, which rises on a canvas as large as a projector's.
    fn cell_limit(&self, limit: f64) -> f64 {
        limit
            * self
                .camera
                .pixel_ratio
                .max(f64::from(self.camera.width.min(self.camera.height)) / 800.0)
    }

    /// The scale at which the whole board shows.
    fn whole_scale(&self) -> f64 {
        let fit = |space: f64, cells: f64| {
            (space - 2.0 * Self::MARGIN * self.camera.pixel_ratio).max(1.0)
                / (cells - 2.0 * self.inset())
        };
        let scale =
            fit(self.free_size().0, self.extent().0).min(fit(self.free_size().1, self.extent().1));
        let scale = scale.min(self.cell_limit(LARGEST_FITTED_CELL));
        // Whole pixels make all cells alike, where that wastes little room.
        if !self.has_thin_walls && scale.floor() > scale * 0.96 { scale.floor() } else { scale }
    }

    /// The zoom in effect: the user's, or else one that fits the board or follows the player.
    fn current_zoom(&self) -> Zoom {
        if let Some(zoom) = self.camera.zoom {
            return zoom;
        }
        let (columns, rows) = self.extent();
        let scale = self.whole_scale();
        let least = SMALLEST_PLAYED_CELL * self.camera.pixel_ratio;
        let Some(stride) = self.player.filter(|_| scale < least && !self.camera.stays_whole) else {
            return Zoom { scale, centre: (columns / 2.0, rows / 2.0) };
        };
        let scale = (least * 1.5).round();
        let share = f64::from(stride.share);
        let from = self.centre_in_cells(stride.from);
        let to = self.centre_in_cells(stride.to);
        let (x, y) = (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
        let keep_in_view = |at: f64, space: f64, cells: f64| {
            let half = (space / 2.0 / scale - 0.5).clamp(0.0, cells / 2.0);
            at.clamp(half, cells - half)
        };
        Zoom {
            scale,
            centre: (
                keep_in_view(x, self.free_size().0, columns),
                keep_in_view(y, self.free_size().1, rows),
            ),
        }
    }

    pub fn scale(&self) -> f64 {
        self.current_zoom().scale
    }

    /// Whether a cell is at least `pixels` CSS pixels across.
    pub fn has_cells_of_at_least(&self, pixels: f64) -> bool {
        self.scale() >= pixels * self.camera.pixel_ratio
    }

    /// The middle of the canvas without the gutter.
    pub fn canvas_centre(&self) -> (f64, f64) {
        let (left, top) = self.gutter();
        let (width, height) = self.free_size();
        (left + width / 2.0, top + height / 2.0)
    }

    /// The axes of the columns and of the rows.
    pub fn axes(&self) -> (Axis, Axis) {
        let Zoom { scale, centre } = self.current_zoom();
        let middle = self.canvas_centre();
        let thin = (scale * 0.22).min(10.0 * self.camera.pixel_ratio).round().max(1.0);
        let even = if self.has_thin_walls && scale >= 1.0 { thin } else { scale.floor() };
        // With thin walls, an odd number of cells begins and ends with a narrow one.
        let axis = |middle: f64, centre: f64, cells: u32| Axis {
            origin: (middle - centre * scale + f64::from(cells % 2) * (scale - even) / 2.0).round(),
            scale,
            even_width: even as i32,
            cells,
        };
        (
            axis(middle.0, centre.0, self.board_size.width()),
            axis(middle.1, centre.1, self.board_size.height()),
        )
    }

    /// The middle of a cell, in pixels.
    pub fn centre(&self, point: Point) -> (f32, f32) {
        if let Some(projection) = self.projection() {
            return projection.centre(point);
        }
        let (x_axis, y_axis) = self.axes();
        (x_axis.centre(point.x), y_axis.centre(point.y))
    }

    /// The width of the walls between a shape's rooms.
    pub(super) fn room_wall_width(&self, is_numbered: bool) -> f32 {
        let pitch = (self.scale() * PITCH) as f32;
        let ratio = self.camera.pixel_ratio as f32;
        let widest = ratio * if is_numbered { 4.0 } else { 7.0 };
        (pitch * 0.11).clamp((ratio * 1.1).min(pitch * 0.2), widest)
    }

    /// The width of a passage, between its walls.
    pub fn passage_width(&self) -> f32 {
        let share = match self.tiling {
            None => return self.axes().0.cell_length(1) as f32,
            Some(Tiling::Weave) => 1.0 - 2.0 * plan::INSET,
            Some(_) => 1.0,
        };
        (self.scale() * PITCH * share) as f32 - self.room_wall_width(false)
    }

    /// A marker's width. It stays easy to see at any zoom.
    pub fn marker_size(&self) -> f64 {
        let scale = self.scale();
        let (share_of_large_cell, share_of_small_cell) = match self.tiling {
            Some(_) => (0.62, 0.95),
            None if self.has_thin_walls => (1.05, 1.25),
            None => (0.42, 1.25),
        };
        let in_small_cell = (scale * share_of_small_cell).min(24.0 * self.camera.pixel_ratio);
        (scale * share_of_large_cell).max(in_small_cell).max(14.0 * self.label_ratio())
    }

    /// Whether cells are large enough for the inspector's figures.
    pub fn fits_numbers(&self) -> bool {
        self.has_cells_of_at_least(Self::NUMBERS_FROM)
    }

    /// This viewport, fitted to the whole board.
    pub fn fitted(self) -> Self {
        Self { camera: Camera { zoom: None, ..self.camera }, player: None, ..self }
    }

    /// Whether some of the board lies off the canvas.
    pub fn is_cropped(&self) -> bool {
        let Rect { left, top, right, bottom } = self.bounds();
        left.min(top) < 0 || right > self.camera.width as i32 || bottom > self.camera.height as i32
    }

    /// The pixels that the board takes up.
    pub fn bounds(&self) -> Rect {
        if let Some(projection) = self.projection() {
            let [(left, top), (right, bottom)] = [(0.0, 0.0), projection.lattice.extent()]
                .map(|place| projection.pixel(place))
                .map(|(x, y)| (x as i32, y as i32));
            return Rect { left, top, right, bottom };
        }
        let (x_axis, y_axis) = self.axes();
        let (right, bottom) = (x_axis.edge(x_axis.cells), y_axis.edge(y_axis.cells));
        Rect { left: x_axis.edge(0), top: y_axis.edge(0), right, bottom }
    }

    pub fn part_in_view(&self) -> BoardPart {
        let Zoom { scale, centre } = self.current_zoom();
        let is_cropped = self.is_cropped();
        let along = |centre: f64, space: f64, cells: f64| {
            let half = if is_cropped { space / 2.0 / scale } else { f64::INFINITY };
            let low = (centre - half).max(self.inset());
            let high = (centre + half).min(cells - self.inset());
            (low.midpoint(high), high - low)
        };
        let (x, columns) = along(centre.0, self.free_size().0, self.extent().0);
        let (y, rows) = along(centre.1, self.free_size().1, self.extent().1);
        BoardPart { centre: (x, y), size: (columns, rows) }
    }

    /// The part that is in view, in the middle of another canvas, at `scale` pixels to a cell.
    pub fn on_canvas(self, camera: Camera, scale: f64) -> Self {
        let zoom = Some(Zoom { scale, centre: self.part_in_view().centre });
        Self { camera: Camera { zoom, ..camera }, ..self }
    }

    /// Zooms by `factor`, keeping still what lies under the pixel `anchor`.
    pub fn zoom(&mut self, factor: f64, anchor: (f64, f64)) {
        let Zoom { scale: old, centre } = self.current_zoom();
        let scale = (old * factor).min(self.cell_limit(LARGEST_CELL)).max(self.whole_scale() / 2.0);
        let shift = 1.0 / old - 1.0 / scale;
        let middle = self.canvas_centre();
        let centre =
            (centre.0 + (anchor.0 - middle.0) * shift, centre.1 + (anchor.1 - middle.1) * shift);
        self.set_zoom(Zoom { scale, centre });
    }

    pub fn pan(&mut self, dx: f64, dy: f64) {
        let Zoom { scale, centre } = self.current_zoom();
        self.set_zoom(Zoom { scale, centre: (centre.0 - dx / scale, centre.1 - dy / scale) });
    }

    /// Undoes any zoom. Without one, it switches between following the player and the whole board.
    pub fn fit(&mut self) {
        self.camera.stays_whole = self.camera.is_fitted() && self.is_cropped();
        self.camera.zoom = None;
    }

    /// Sets the zoom, but keeps the middle of the canvas on the board, so that the board cannot get
    /// lost.
    fn set_zoom(&mut self, Zoom { scale, centre }: Zoom) {
        let x = centre.0.clamp(0.0, self.extent().0);
        let y = centre.1.clamp(0.0, self.extent().1);
        self.camera.zoom = Some(Zoom { scale, centre: (x, y) });
    }

    /// Pans just enough to keep a pixel well inside the canvas.
    pub fn follow(&mut self, (x, y): (f32, f32)) {
        if !self.camera.is_fitted() && self.is_cropped() {
            let excess = |at: f64, middle: f64| at - at.clamp(middle * 0.6, middle * 1.4);
            self.pan(
                -excess(x.into(), self.canvas_centre().0),
                -excess(y.into(), self.canvas_centre().1),
            );
        }
    }

    /// On squares, the column and row under a pixel, which may be off the board.
    pub fn cell_at(&self, (x, y): (f64, f64)) -> (i32, i32) {
        let (x_axis, y_axis) = self.axes();
        (x_axis.cell_at(x), y_axis.cell_at(y))
    }

    /// The cell or the room under a pixel.
    pub fn point_at(&self, pixel: (f64, f64)) -> Option<Point> {
        match self.projection() {
            Some(projection) => projection.lattice.room_at(projection.on_lattice(pixel)),
            None => self.board_size.point(self.cell_at(pixel)),
        }
    }

    /// Where a pixel lies, in cells. Whole numbers are the middle of a cell.
    pub fn in_cells(&self, (x, y): (f64, f64)) -> (f64, f64) {
        let (x_axis, y_axis) = self.axes();
        (x_axis.in_cells(x), y_axis.in_cells(y))
    }

    /// Where the player is drawn: between two cells, while they glide.
    pub fn player_pixel(&self) -> Option<(f32, f32)> {
        let Glide { from, to, share } = self.player?;
        Some(lerp(self.centre(from), self.centre(to), share))
    }
}
