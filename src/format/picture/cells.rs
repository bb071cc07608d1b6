//! Cutting a picture into cells, and naming what each shows.

use std::ops::Range;

use super::bitmap::Area;
use super::ink::{Grey, InkPicture, InkTone};
use super::pitch::AxisGrid;
use crate::board::{Point, Size};
use crate::error::Result;

/// What a cell shows, as its symbol's id. The ids of coloured marks come after `MIXED`.
pub const INK: u16 = 0;
pub const PAPER: u16 = 1;
pub const GREY: u16 = 2;
/// The paper round a maze that is no rectangle.
pub const OUTSIDE: u16 = 3;
/// Some ink and some paper, such as a letter.
pub const MIXED: u16 = 4;

/// The pixels that are sampled for a column of cells, or for a row.
#[derive(Clone)]
pub struct Band {
    pub pixels: Range<usize>,
    /// Whether the band holds a thin line, which may lie anywhere across it.
    is_line: bool,
}

pub struct Cells {
    /// The columns, and the rows.
    pub bands: [Vec<Band>; 2],
    pub size: Size,
    /// What each cell shows, in reading order.
    pub shown: Vec<u16>,
    /// The pixels from one room to the next.
    pub pitch: f64,
    /// Whether the cells follow a grid that was found in the picture, rather than being squares of
    /// a size that was given or guessed.
    pub follows_grid: bool,
    /// The gaps in an outer wall that is no rectangle.
    pub gaps: Option<Vec<Vec<Point>>>,
}

impl Cells {
    fn new(
        bands: [Vec<Band>; 2],
        pitch: f64,
        classify: impl Fn([&Band; 2]) -> u16,
    ) -> Result<Self> {
        let size = Size::new(bands[0].len() as u64, bands[1].len() as u64)?;
        let mut shown = Vec::with_capacity(size.area());
        for row in &bands[1] {
            shown.extend(bands[0].iter().map(|column| classify([column, row])));
        }
        Ok(Self { bands, size, shown, pitch, follows_grid: false, gaps: None })
    }

    pub fn area(&self, index: usize) -> Area {
        let width = self.bands[0].len();
        [self.bands[0][index % width].pixels.clone(), self.bands[1][index / width].pixels.clone()]
    }

    pub fn count(&self, symbol: u16) -> usize {
        self.shown.iter().filter(|&&shown| shown == symbol).count()
    }

    /// Whether these cells could be the maze that `area` shows. The four walls of one bare room fit
    /// many a pitch, but then give few cells, or no walls.
    pub fn is_plausible(&self, area: &Area) -> bool {
        let fewest = if area[0].len().max(area[1].len()) >= 100 { 25 } else { 9 };
        let walls = self.count(INK) + self.count(GREY);
        self.shown.len() >= fewest && (1..self.shown.len()).contains(&walls)
    }

    /// Cuts squares of a given side, wherever the lines fall. A square is a wall if a line of
    /// `thickness` crosses half of it, so that no thin line is lost.
    pub fn squares(
        picture: &InkPicture,
        area: &Area,
        side: usize,
        thickness: usize,
    ) -> Result<Self> {
        let bands = area.clone().map(|range| {
            let band =
                |from: usize| Band { pixels: from..range.end.min(from + side), is_line: false };
            range.clone().step_by(side).map(band).collect()
        });
        Self::new(bands, side as f64, |[column, row]| {
            let area = [column.pixels.clone(), row.pixels.clone()];
            let all = area[0].len() * area[1].len();
            let across = area[0].len().min(area[1].len());
            let mut ink = 0;
            let mut grey = 0;
            for pixel in picture.bitmap.within(area) {
                let is_distinct = match picture.grey {
                    Grey::Blur => false,
                    Grey::DistinctIfPale => !picture.is_ink(pixel),
                    Grey::Distinct => true,
                };
                let is_grey = is_distinct && picture.is_grey(pixel);
                ink += usize::from(picture.is_ink(pixel) && !is_grey);
                grey += usize::from(is_grey);
            }
            if 3 * ink >= all || 2 * ink >= across * thickness {
                INK
            } else if 2 * grey >= all {
                GREY
            } else {
                PAPER
            }
        })
    }

    /// A cell for each block of a grid, or for each room and wall.
    pub fn on_grid(picture: &InkPicture, area: &Area, grid: [AxisGrid; 2]) -> Result<Self> {
        let cut = |bands: &dyn Fn(AxisGrid, &Range<usize>) -> Vec<Band>| {
            let bands = [0, 1].map(|axis| bands(grid[axis], &area[axis]));
            let cells = Self::new(bands, grid[0].pitch.max(grid[1].pitch), |bands| {
                classify(picture, bands)
            });
            cells.map(|cells| Self { follows_grid: true, ..cells })
        };
        // Between blocks, ink begins and ends at much the same places. So it does round a thin line.
        let is_seam = |axis_grid: &AxisGrid| {
            let seam = axis_grid.thickness.min(axis_grid.pitch - axis_grid.thickness);
            seam <= 0.25 * axis_grid.pitch
        };
        if grid.iter().all(is_seam) {
            let blocks = cut(&blocks)?;
            let is_flush = |axis_grid: &AxisGrid| {
                axis_grid.thickness < 0.5 || axis_grid.thickness > 0.5 * axis_grid.pitch
            };
            if grid.iter().any(is_flush) {
                // Where every block is ink, the seams between them are the corridors.
                let has_floor = blocks.count(INK) < blocks.shown.len();
                return if has_floor { Ok(blocks) } else { cut(&rooms_and_walls) };
            }
            // On squared paper every line is drawn, and between blocks none is on its own.
            let rooms = cut(&rooms_and_walls)?;
            let (drawn, all) = rooms.lines_between_rooms();
            let has_blocks = blocks.count(PAPER) < blocks.shown.len();
            return Ok(if has_blocks && (drawn == 0 || drawn == all) { blocks } else { rooms });
        }
        cut(&rooms_and_walls)
    }

    /// How many of the sides between two empty rooms have a line, and how many such sides there
    /// are.
    fn lines_between_rooms(&self) -> (usize, usize) {
        let (width, height) = (self.bands[0].len(), self.bands[1].len());
        let mut drawn = 0;
        let mut all = 0;
        for (x, y) in
            (1..height.max(1) - 1).flat_map(|y| (1..width.max(1) - 1).map(move |x| (x, y)))
        {
            let step = match (self.bands[0][x].is_line, self.bands[1][y].is_line) {
                (true, false) => 1,
                (false, true) => width,
                _ => continue,
            };
            let index = y * width + x;
            if self.shown[index - step] == PAPER && self.shown[index + step] == PAPER {
                drawn += usize::from(self.shown[index] != PAPER);
                all += 1;
            }
        }
        (drawn, all)
    }
}

/// The middle of a stretch, away from its blurred ends, if most of it lies within `range`.
fn middle_band(from: f64, to: f64, range: &Range<usize>) -> Option<Band> {
    let first = from.max(range.start as f64);
    let last = to.min(range.end as f64);
    let margin = if to - from >= 4.0 { ((last - first) / 6.0).max(1.0) } else { 0.45 };
    let start = (first + margin).ceil() as usize;
    let end = (last - margin).floor() as usize;
    let middle = first.midpoint(last) as usize;
    let pixels = if start < end { start..end } else { middle..middle + 1 };
    (last - first >= 0.4 * (to - from)).then_some(Band { pixels, is_line: false })
}

/// Every position at which the grid lets ink begin, from just before a range to just after it.
fn ink_starts(axis_grid: AxisGrid, range: &Range<usize>) -> impl Iterator<Item = f64> {
    let nth = |at: usize| ((at as f64 - axis_grid.ink_start) / axis_grid.pitch).floor() as i32;
    (nth(range.start) - 1..=nth(range.end) + 1)
        .map(move |nth| axis_grid.ink_start + f64::from(nth) * axis_grid.pitch)
}

/// The bands of a maze whose walls and floor are blocks of one size.
fn blocks(axis_grid: AxisGrid, range: &Range<usize>) -> Vec<Band> {
    let AxisGrid { pitch, thickness, .. } = axis_grid;
    let (from, to) = if 2.0 * thickness < pitch { (thickness, pitch) } else { (0.0, thickness) };
    ink_starts(axis_grid, range)
        .filter_map(|ink_start| middle_band(ink_start + from, ink_start + to, range))
        .collect()
}

/// The bands of a maze in which walls and rooms alternate, each with a width of its own.
fn rooms_and_walls(axis_grid: AxisGrid, range: &Range<usize>) -> Vec<Band> {
    let AxisGrid { pitch, thickness, .. } = axis_grid;
    let slack = ((pitch - thickness) / 5.0).min(1.0 + pitch / 16.0);
    let wall = |ink_start: f64| {
        if 3.0 * thickness >= pitch {
            return middle_band(ink_start, ink_start + thickness, range);
        }
        let [from, to] = [ink_start - slack, ink_start + thickness + slack]
            .map(|at| (at.round() as usize).clamp(range.start, range.end));
        (from < to).then_some(Band { pixels: from..to, is_line: true })
    };
    let both =
        |ink_start| [wall(ink_start), middle_band(ink_start + thickness, ink_start + pitch, range)];
    ink_starts(axis_grid, range).flat_map(both).flatten().collect()
}

/// What the cell at a column and a row shows, ignoring coloured marks.
fn classify(picture: &InkPicture, [column, row]: [&Band; 2]) -> u16 {
    let pieces = |band: &Band| {
        let step = if band.is_line { band.pixels.len() } else { 1 };
        band.pixels.clone().step_by(step).map(move |from| from..from + step)
    };
    let mut ink = 0;
    let mut paper = 0;
    let mut grey = 0;
    for area in pieces(row).flat_map(|row| pieces(column).map(move |column| [column, row.clone()]))
    {
        let mut pixels = picture.bitmap.within(area.clone());
        let is_wide = !column.is_line && !row.is_line;
        if is_wide && picture.is_grey(picture.bitmap.at(area[0].start, area[1].start)) {
            grey += 1;
        }
        if pixels.any(|pixel| picture.is_ink(pixel)) {
            ink += 1;
        } else if picture.bitmap.within(area).all(|pixel| picture.tone(pixel) == InkTone::Paper) {
            paper += 1;
        }
    }
    // A few specks are forgiven in a picture that has been blurred or compressed.
    let specks = if picture.is_crisp { 0 } else { (ink + paper) / 25 };
    if 4 * grey > 3 * (ink + paper) && (picture.grey != Grey::Blur || grey > 4) {
        GREY
    } else if ink <= specks {
        PAPER
    } else if paper <= specks {
        INK
    } else {
        MIXED
    }
}
