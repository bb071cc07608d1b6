//! Cutting a picture into cells, and naming what each shows.

use std::ops::Range;

use super::bitmap::Area;
use super::ink::{Grey, InkTone, Print};
use super::pitch::Beat;
use crate::board::{Point, Size};
use crate::error::Result;

/// What a cell shows. The colours of marks follow these.
pub const INK: u16 = 0;
pub const PAPER: u16 = 1;
pub const GREY: u16 = 2;
/// The paper round a maze that is no rectangle.
pub const OUTSIDE: u16 = 3;
/// Some ink and some paper, such as a letter.
pub const MIXED: u16 = 4;

/// The pixels that speak for a column of cells, or a row.
#[derive(Clone)]
pub struct Band {
    pub pixels: Range<usize>,
    /// Whether it holds a thin line, which may lie anywhere across it.
    is_line: bool,
}

pub struct Cells {
    pub bands: [Vec<Band>; 2],
    pub size: Size,
    pub shown: Vec<u16>,
    /// The pixels from one room to the next.
    pub pitch: f64,
    /// Whether the picture was drawn on these cells, rather than cut into them.
    pub is_drawn_so: bool,
    /// The gaps in an outer wall that is no rectangle.
    pub gaps: Option<Vec<Vec<Point>>>,
}

impl Cells {
    fn new(bands: [Vec<Band>; 2], pitch: f64, look: impl Fn([&Band; 2]) -> u16) -> Result<Self> {
        let size = Size::new(bands[0].len() as u64, bands[1].len() as u64)?;
        let mut shown = Vec::with_capacity(size.area());
        for row in &bands[1] {
            shown.extend(bands[0].iter().map(|column| look([column, row])));
        }
        Ok(Self { bands, size, shown, pitch, is_drawn_so: false, gaps: None })
    }

    pub fn area(&self, place: usize) -> Area {
        let width = self.bands[0].len();
        [self.bands[0][place % width].pixels.clone(), self.bands[1][place / width].pixels.clone()]
    }

    pub fn count(&self, wanted: u16) -> usize {
        self.shown.iter().filter(|&&shown| shown == wanted).count()
    }

    /// Whether a grid that gave these cells has explained its picture. A room's four walls agree with
    /// many a pitch, at which they vanish between a few cells.
    pub fn are_plausible(&self, area: &Area) -> bool {
        let fewest = if area[0].len().max(area[1].len()) >= 100 { 25 } else { 9 };
        let walls = self.count(INK) + self.count(GREY);
        self.shown.len() >= fewest && (1..self.shown.len()).contains(&walls)
    }

    /// Squares of a given side, wherever the lines fall. Half a crossing of a line as thin as
    /// `thickness` makes a wall, so that none is lost.
    pub fn squares(print: &Print, area: &Area, side: usize, thickness: usize) -> Result<Self> {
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
            for pixel in print.bitmap.within(area) {
                let is_meant = match print.grey {
                    Grey::Blur => false,
                    Grey::MeantIfPale => !print.is_ink(pixel),
                    Grey::Meant => true,
                };
                let is_grey = is_meant && print.is_grey(pixel);
                ink += usize::from(print.is_ink(pixel) && !is_grey);
                grey += usize::from(is_grey);
            }
            match () {
                () if 3 * ink >= all || 2 * ink >= across * thickness => INK,
                () if 2 * grey >= all => GREY,
                () => PAPER,
            }
        })
    }

    /// A cell for each block of a grid, or for each room and wall.
    pub fn on_grid(print: &Print, area: &Area, grid: [Beat; 2]) -> Result<Self> {
        let cut = |bands: &dyn Fn(Beat, &Range<usize>) -> Vec<Band>| {
            let bands = [0, 1].map(|axis| bands(grid[axis], &area[axis]));
            let cells =
                Self::new(bands, grid[0].pitch.max(grid[1].pitch), |bands| look(print, bands));
            cells.map(|cells| Self { is_drawn_so: true, ..cells })
        };
        // Between blocks, ink begins and ends at much the same places. So it does round a thin line.
        let is_seam = |beat: &Beat| {
            let seam = beat.thickness.min(beat.pitch - beat.thickness);
            seam <= 0.25 * beat.pitch
        };
        if grid.iter().all(is_seam) {
            let blocks = cut(&blocks)?;
            let is_flush = |beat: &Beat| beat.thickness < 0.5 || beat.thickness > 0.5 * beat.pitch;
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

    /// Of the places for a line between two empty rooms: how many have one, and how many there are.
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
            let place = y * width + x;
            if self.shown[place - step] == PAPER && self.shown[place + step] == PAPER {
                drawn += usize::from(self.shown[place] != PAPER);
                all += 1;
            }
        }
        (drawn, all)
    }
}

/// The middle of a stretch, away from its blurred ends, if most of it lies within `range`.
fn inside(from: f64, to: f64, range: &Range<usize>) -> Option<Band> {
    let first = from.max(range.start as f64);
    let last = to.min(range.end as f64);
    let margin = if to - from >= 4.0 { ((last - first) / 6.0).max(1.0) } else { 0.45 };
    let start = (first + margin).ceil() as usize;
    let end = (last - margin).floor() as usize;
    let middle = first.midpoint(last) as usize;
    let pixels = if start < end { start..end } else { middle..middle + 1 };
    (last - first >= 0.4 * (to - from)).then_some(Band { pixels, is_line: false })
}

/// Every place where ink may begin, from just before a range to just after it.
fn rises(beat: Beat, range: &Range<usize>) -> impl Iterator<Item = f64> {
    let nth = |at: usize| ((at as f64 - beat.rise) / beat.pitch).floor() as i32;
    (nth(range.start) - 1..=nth(range.end) + 1)
        .map(move |nth| beat.rise + f64::from(nth) * beat.pitch)
}

fn blocks(beat: Beat, range: &Range<usize>) -> Vec<Band> {
    let Beat { pitch, thickness, .. } = beat;
    let (from, to) = if 2.0 * thickness < pitch { (thickness, pitch) } else { (0.0, thickness) };
    rises(beat, range).filter_map(|rise| inside(rise + from, rise + to, range)).collect()
}

fn rooms_and_walls(beat: Beat, range: &Range<usize>) -> Vec<Band> {
    let Beat { pitch, thickness, .. } = beat;
    let slack = ((pitch - thickness) / 5.0).min(1.0 + pitch / 16.0);
    let wall = |rise: f64| {
        if 3.0 * thickness >= pitch {
            return inside(rise, rise + thickness, range);
        }
        let [from, to] = [rise - slack, rise + thickness + slack]
            .map(|at| (at.round() as usize).clamp(range.start, range.end));
        (from < to).then_some(Band { pixels: from..to, is_line: true })
    };
    let both = |rise| [wall(rise), inside(rise + thickness, rise + pitch, range)];
    rises(beat, range).flat_map(both).flatten().collect()
}

/// What lies where a column meets a row. Marks are looked past.
fn look(print: &Print, [column, row]: [&Band; 2]) -> u16 {
    let pieces = |band: &Band| {
        let step = if band.is_line { band.pixels.len() } else { 1 };
        band.pixels.clone().step_by(step).map(move |from| from..from + step)
    };
    let mut ink = 0;
    let mut paper = 0;
    let mut grey = 0;
    for area in pieces(row).flat_map(|row| pieces(column).map(move |column| [column, row.clone()]))
    {
        let mut pixels = print.bitmap.within(area.clone());
        let is_wide = !column.is_line && !row.is_line;
        if is_wide && print.is_grey(print.bitmap.at(area[0].start, area[1].start)) {
            grey += 1;
        }
        if pixels.any(|pixel| print.is_ink(pixel)) {
            ink += 1;
        } else if print.bitmap.within(area).all(|pixel| print.tone(pixel) == InkTone::Paper) {
            paper += 1;
        }
    }
    // A few specks are forgiven in a picture that has been blurred or compressed.
    let specks = if print.is_crisp { 0 } else { (ink + paper) / 25 };
    match () {
        () if 4 * grey > 3 * (ink + paper) && (print.grey != Grey::Blur || grey > 4) => GREY,
        () if ink <= specks => PAPER,
        () if paper <= specks => INK,
        () => MIXED,
    }
}
