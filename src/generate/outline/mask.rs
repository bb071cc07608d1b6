//! Masks: pictures of one bit a pixel, which say what rooms a maze has.

use std::sync::Arc;

use crate::board::{Cell, Grid, Point, Size};
use crate::error::{Result, error};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mask {
    size: Size,
    /// Whether each pixel is inside, in reading order. At least one is.
    pixels: Arc<[bool]>,
}

impl Mask {
    pub const LONGEST_SIDE: u32 = 512;

    /// The mask of a picture, shrunk if it is larger than [`Self::LONGEST_SIDE`].
    pub fn new(width: u32, height: u32, is_inside: &dyn Fn(u32, u32) -> bool) -> Result<Self> {
        Self::within(Self::LONGEST_SIDE, width, height, is_inside)
    }

    fn within(
        longest_side: u32,
        width: u32,
        height: u32,
        is_inside: &dyn Fn(u32, u32) -> bool,
    ) -> Result<Self> {
        let block = width.max(height).div_ceil(longest_side).max(1);
        let size = Size::new(width.div_ceil(block).into(), height.div_ceil(block).into())?;
        let pixel = |at: Point| {
            let covered = |at: u32, side: u32| at * block..side.min((at + 1) * block);
            let (columns, rows) = (covered(at.x, width), covered(at.y, height));
            let in_row = |y| columns.clone().filter(|&x| is_inside(x, y)).count();
            2 * rows.clone().map(in_row).sum::<usize>() >= columns.len() * rows.len()
        };
        let pixels: Arc<[bool]> = size.points().map(pixel).collect();
        if !pixels.contains(&true) {
            return Err(error!("it has no part that is large enough to hold a room"));
        }
        Ok(Self { size, pixels })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn contains(&self, x: i32, y: i32) -> bool {
        let index = |at: Point| (at.y * self.size.width() + at.x) as usize;
        self.size.point((x, y)).is_some_and(|at| self.pixels[index(at)])
    }

    /// The mean width of its strokes in pixels, which is twice the area over the perimeter.
    fn stroke_width(&self) -> f64 {
        let mut area = 0_u32;
        let mut perimeter = 0;
        for (x, y) in self.size.points().map(|at| (at.x as i32, at.y as i32)) {
            if self.contains(x, y) {
                let beside = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
                area += 1;
                perimeter += beside.into_iter().filter(|&(x, y)| !self.contains(x, y)).count();
            }
        }
        2.0 * f64::from(area) / perimeter as f64
    }

    /// The rooms of a whole lattice that lie under the mask, which is made as large as fits.
    pub(super) fn covered_rooms(&self, whole: &Grid) -> Result<Vec<Cell>> {
        /// The least stroke width, in rooms. A lone pixel that covers one room has a width of 0.5.
        const FINEST_STROKE: f64 = 0.4;
        let lattice = whole.lattice().expect("an outline is laid over rooms");
        let extent = lattice.extent();
        let (width, height) = (f64::from(self.size.width()), f64::from(self.size.height()));
        let pixels_per_room = (width / extent.0).max(height / extent.1);
        let pixel = |at: f64, extent: f64, side: f64| {
            ((at - extent / 2.0) * pixels_per_room + side / 2.0).floor() as i32
        };
        let is_covered = |&room: &Cell| {
            let (x, y) = lattice.centre(whole.layout().point(room));
            let columns = [-0.3, 0.0, 0.3].map(|aside| pixel(x + aside, extent.0, width));
            let rows = [-0.3, 0.0, 0.3].map(|aside| pixel(y + aside, extent.1, height));
            let in_row = |y| columns.iter().filter(|&&x| self.contains(x, y)).count();
            rows.into_iter().map(in_row).sum::<usize>() >= 5
        };
        let covered: Vec<_> = whole.cells_inside().filter(is_covered).collect();
        if covered.len() < 2 {
            return Err(error!(
                "the outline is too small to cover two rooms: take a larger size, or a larger outline"
            ));
        } else if self.stroke_width() < FINEST_STROKE * pixels_per_room {
            return Err(error!(
                "the outline is too fine for a board of this size: take a larger size, or a bolder outline"
            ));
        }
        Ok(covered)
    }

    pub fn heart() -> Self {
        Self::from_figure(&|x, y| {
            let (x, y) = (x * 1.2, 0.12 - y * 1.2);
            (x * x + y * y - 1.0).powi(3) < x * x * y.powi(3)
        })
    }

    pub fn star() -> Self {
        const TIP_ANGLE: f64 = std::f64::consts::TAU / 5.0;
        Self::from_figure(&|x, y| {
            // Turned so that the nearest tip is at 0, 1.
            let angle = (x.atan2(-y) + TIP_ANGLE / 2.0).rem_euclid(TIP_ANGLE) - TIP_ANGLE / 2.0;
            x.hypot(y) * (angle.cos() + 1.9 * angle.sin().abs()) < 1.0
        })
    }

    /// The mask of a figure within the square from −1 to 1.
    fn from_figure(is_inside: &dyn Fn(f64, f64) -> bool) -> Self {
        let coordinate = |at: u32| (f64::from(at) - 63.5) / 64.0;
        Self::new(128, 128, &|x, y| is_inside(coordinate(x), coordinate(y)))
            .and_then(|mask| mask.cropped())
            .expect("the figure has an inside")
    }

    /// This mask without its empty margins.
    pub fn cropped(&self) -> Result<Self> {
        let mut low = (i32::MAX, i32::MAX);
        let mut high = (0, 0);
        for (x, y) in self
            .size
            .points()
            .map(|at| (at.x as i32, at.y as i32))
            .filter(|&(x, y)| self.contains(x, y))
        {
            low = (x.min(low.0), y.min(low.1));
            high = (x.max(high.0), y.max(high.1));
        }
        let (width, height) = ((high.0 - low.0 + 1) as u32, (high.1 - low.1 + 1) as u32);
        Self::new(width, height, &|x, y| self.contains(low.0 + x as i32, low.1 + y as i32))
    }

    /// This mask without its margins, and small enough for its link to fit in a QR code.
    pub fn for_link(&self) -> Result<Self> {
        const LONGEST_SIDE: u32 = 171;
        let cropped = self.cropped()?;
        let is_inside = |x: u32, y: u32| cropped.contains(x as i32, y as i32);
        Self::within(LONGEST_SIDE, cropped.size.width(), cropped.size.height(), &is_inside)
    }

    /// The ground round the figure, in a frame. For a mask that is such a frame, it is the figure.
    pub fn inverted(&self) -> Result<Self> {
        let width = self.size.width();
        let height = self.size.height();
        let is_on_edge =
            |at: &Point| at.x.min(at.y) == 0 || at.x + 1 == width || at.y + 1 == height;
        let mut edge = self.size.points().filter(is_on_edge);
        let is_frame = edge.all(|at| self.contains(at.x as i32, at.y as i32));
        let margin = if is_frame { 0 } else { width.max(height).div_ceil(8) };
        let is_inside =
            |x: u32, y: u32| !self.contains(x as i32 - margin as i32, y as i32 - margin as i32);
        Self::new(width + 2 * margin, height + 2 * margin, &is_inside)
            .map_err(|_| error!("The outline is a solid block, so there is nothing to invert"))?
            .cropped()
    }

    pub fn aspect(&self) -> f64 {
        f64::from(self.size.width()) / f64::from(self.size.height())
    }

    /// How many rooms must lie under the whole picture, for its outline to show and its strokes to
    /// hold a maze.
    pub fn least_rooms(&self) -> f64 {
        const ROOMS_PER_STROKE: f64 = 2.8;
        let rooms_per_pixel = ROOMS_PER_STROKE / self.stroke_width();
        (self.size.area() as f64 * rooms_per_pixel * rooms_per_pixel).clamp(100.0, 20_000.0)
    }
}
