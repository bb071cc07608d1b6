//! Colour on a maze: a green spot is the start, a red one a goal, and the rest is asked about.

use super::bitmap::{Area, Hue};
use super::cells::{Cells, INK, MIXED, OUTSIDE};
use super::ink::{InkPicture, InkTone};
use crate::format::answers::Answers;
use crate::format::report::{Meaning, Symbol};
use crate::format::table::Table;

/// The colours that are on a picture, beside its ink and paper.
pub struct Marks {
    is_used: [bool; Hue::ALL.len()],
    /// For each hue, whether the user's legend names it.
    is_named: [bool; Hue::ALL.len()],
    /// For each hue, the end that a spot of it would be, by the user's legend or else by
    /// convention.
    ends: [Option<Meaning>; Hue::ALL.len()],
}

impl Marks {
    pub fn find(picture: &InkPicture, answers: &Answers) -> Self {
        let mut is_used = [false; Hue::ALL.len()];
        for &pixel in &picture.bitmap.pixels {
            if let InkTone::Mark(hue) = picture.tone(pixel) {
                is_used[hue as usize] = true;
            }
        }
        // Mazelab's own pictures have a green start and a purple goal.
        let is_ours = is_used[Hue::Green as usize] && !is_used[Hue::Red as usize];
        let ends = Hue::ALL.map(|hue| match (answers.legend.get(hue.name()), hue) {
            (Some(&end @ (Meaning::Start | Meaning::Goal)), _) => Some(end),
            (None, Hue::Green) => Some(Meaning::Start),
            (None, Hue::Red) => Some(Meaning::Goal),
            (None, Hue::Purple) if is_ours => Some(Meaning::Goal),
            _ => None,
        });
        Self {
            is_used,
            is_named: Hue::ALL.map(|hue| answers.legend.contains_key(hue.name())),
            ends,
        }
    }

    /// Puts each colour on the cells that show it, and gives their symbols.
    pub fn place_all(&self, picture: &InkPicture, area: &Area, cells: &mut Cells) -> Vec<Symbol> {
        let symbol = |&hue: &Hue| {
            let (meaning, is_sure) = if self.is_used[hue as usize] {
                place_hue(
                    picture,
                    area,
                    cells,
                    hue,
                    self.ends[hue as usize],
                    self.is_named[hue as usize],
                )
            } else {
                (Meaning::Floor, false)
            };
            Symbol::new(hue.name(), meaning, is_sure)
        };
        Hue::ALL[1..].iter().map(symbol).collect()
    }

    /// Whether cells that leave out the margin would lose a mark. A colour in many pieces, or in thin
    /// strokes, is a caption.
    pub fn any_lost(&self, picture: &InkPicture, area: &Area, cells: &Cells) -> bool {
        const MOST: usize = 3;
        Hue::ALL.into_iter().filter(|&hue| self.is_used[hue as usize]).any(|hue| {
            let patches = patches(picture, cells, hue, |_| true);
            let is_lost = |(bounds, count): &(Area, usize)| {
                let is_solid = 5 * count >= 2 * bounds[0].len() * bounds[1].len();
                let middle = bounds.each_ref().map(|range| range.start.midpoint(range.end));
                let is_beyond = [0, 1].into_iter().any(|axis| !area[axis].contains(&middle[axis]))
                    || cells.shown[nearest_cell(cells, bounds)] == OUTSIDE;
                let stands_at_a_gap = self.ends[hue as usize].is_some()
                    && is_near(bounds, area, cells)
                    && marked_cell(cells, bounds).is_some();
                is_solid && is_beyond && !stands_at_a_gap
            };
            patches.len() <= MOST && patches.iter().any(is_lost)
        })
    }
}

/// A strange colour on a single cell is likely to be an end that is missing, and unlikely to be a wall.
pub fn guess_ends(table: &mut Table, answers: &Answers) {
    let is_taken =
        |end: &Meaning| table.has(*end) || answers.legend.values().any(|meaning| meaning == end);
    let mut missing: Vec<_> =
        [Meaning::Goal, Meaning::Start].into_iter().filter(|end| !is_taken(end)).collect();
    for symbol in &mut table.symbols {
        let is_colour = Hue::ALL.iter().any(|hue| hue.name() == symbol.name);
        if is_colour && !symbol.meaning.is_end() && symbol.count == 1 {
            symbol.meaning = missing.pop().unwrap_or(Meaning::Floor);
        }
    }
}

/// Puts one colour on the cells that show it. Gives what it means, and whether that is sure. `end`
/// is what a spot of it would be.
fn place_hue(
    picture: &InkPicture,
    area: &Area,
    cells: &mut Cells,
    hue: Hue,
    end: Option<Meaning>,
    is_named: bool,
) -> (Meaning, bool) {
    let id = MIXED + hue as u16;
    let is_mark = |pixel| picture.tone(pixel) == InkTone::Mark(hue);
    if let Some(meaning) = end
        && let Some((spots, side)) = spots(picture, area, cells, hue, is_named)
    {
        for &index in &spots {
            cells.shown[index] = id;
        }
        let meaning =
            if meaning == Meaning::Start && spots.len() > 1 { Meaning::Floor } else { meaning };
        let may_hide_walls = cells.follows_grid && side as f64 > 1.25 * cells.pitch + 2.0;
        return (meaning, spots.len() == 1 && !may_hide_walls);
    }
    let mut covered = 0;
    let mut dark = 0;
    for index in 0..cells.shown.len() {
        let area = cells.area(index);
        let all = area[0].len() * area[1].len();
        let marked = || picture.bitmap.within(area.clone()).filter(|&pixel| is_mark(pixel));
        if ![INK, OUTSIDE].contains(&cells.shown[index]) && 16 * marked().count() >= all {
            cells.shown[index] = id;
            covered += all;
            dark += marked()
                .filter(|pixel| (pixel.light < picture.threshold) != picture.is_inverted)
                .count();
        }
    }
    // Solid and dark, it is more likely an obstacle than a route that was drawn in.
    let is_solid = end.is_none() && 10 * dark > 9 * covered;
    (if is_solid { Meaning::Wall } else { Meaning::Floor }, false)
}

const MOST_PATCHES: usize = 1000;

/// The bounds and the pixel count of each patch of a colour that `accepts` takes, without specks.
/// Gives at most `MOST_PATCHES + 1`.
fn patches(
    picture: &InkPicture,
    cells: &Cells,
    hue: Hue,
    accepts: impl Fn(&Area) -> bool,
) -> Vec<(Area, usize)> {
    let mut patches = Vec::new();
    picture.bitmap.patches(
        |pixel| picture.tone(pixel) == InkTone::Mark(hue),
        |bounds, count| {
            let is_speck = (count as f64) < (cells.pitch / 10.0).powi(2);
            if accepts(&bounds) && !is_speck && patches.len() <= MOST_PATCHES {
                patches.push((bounds, count));
            }
        },
    );
    patches
}

/// How far from the maze a mark may lie, in pixels: two rooms, or the mark's own width.
fn reach(bounds: &Area, cells: &Cells) -> usize {
    (2 * cells.pitch.ceil() as usize).max(bounds[0].len().min(bounds[1].len()))
}

fn is_near(bounds: &Area, area: &Area, cells: &Cells) -> bool {
    let reach = reach(bounds, cells);
    [0, 1].into_iter().all(|axis| {
        bounds[axis].end + reach > area[axis].start && bounds[axis].start < area[axis].end + reach
    })
}

/// Twice the pixels from the middle of a band of cells to that of a patch.
fn distance(cells: &Cells, bounds: &Area, axis: usize, nth: usize) -> usize {
    let twice = |range: &std::ops::Range<usize>| range.start + range.end;
    twice(&cells.bands[axis][nth].pixels).abs_diff(twice(&bounds[axis]))
}

/// The index of the cell that is nearest the middle of a patch.
fn nearest_cell(cells: &Cells, bounds: &Area) -> usize {
    let [x, y] = [0, 1].map(|axis| {
        (0..cells.bands[axis].len())
            .min_by_key(|&nth| distance(cells, bounds, axis, nth))
            .unwrap_or(0)
    });
    y * cells.bands[0].len() + x
}

/// The index of the cell that a spot marks. A spot outside the maze counts only at a gap.
fn marked_cell(cells: &Cells, bounds: &Area) -> Option<usize> {
    let index = nearest_cell(cells, bounds);
    let width = cells.bands[0].len();
    if cells.shown[index] != OUTSIDE {
        return (cells.shown[index] != INK).then_some(index);
    }
    let squared = |&index: &usize| {
        distance(cells, bounds, 0, index % width).pow(2)
            + distance(cells, bounds, 1, index / width).pow(2)
    };
    let gaps = cells.gaps.iter().flatten().flatten();
    let index = gaps.map(|gap| gap.y as usize * width + gap.x as usize).min_by_key(squared)?;
    (squared(&index) <= (4 * reach(bounds, cells)).pow(2)).then_some(index)
}

/// The cell under each spot of a colour, and the width of the widest, or `None` if the colour
/// spreads further than spots do. A colour that the user has named as an end is a spot at any size.
fn spots(
    picture: &InkPicture,
    area: &Area,
    cells: &Cells,
    hue: Hue,
    is_named: bool,
) -> Option<(Vec<usize>, usize)> {
    let widest = (2 * cells.pitch.ceil() as usize).max(area[0].len().min(area[1].len()) / 8);
    let patches = patches(picture, cells, hue, |bounds| is_near(bounds, area, cells));
    let largest = patches.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let side = patches.iter().flat_map(|(bounds, _)| bounds).map(ExactSizeIterator::len).max();
    let side = side.unwrap_or(0);
    if patches.len() > MOST_PATCHES || side > widest && !is_named {
        return None;
    }
    let spots = patches.iter().filter(|&&(_, count)| 5 * count >= largest);
    let mut indices: Vec<_> = spots.filter_map(|(bounds, _)| marked_cell(cells, bounds)).collect();
    indices.sort_unstable();
    indices.dedup();
    Some((indices, side))
}
