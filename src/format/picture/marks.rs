//! Colour on a maze: a green spot is the start, a red one a goal, and the rest is asked about.

use super::bitmap::{Area, Hue};
use super::cells::{Cells, INK, MIXED, OUTSIDE};
use super::ink::{InkTone, Print};
use crate::format::answers::Answers;
use crate::format::report::{Meaning, Symbol};
use crate::format::table::Table;

/// The colours that are on a picture, beside its ink and paper.
pub struct Marks {
    is_used: [bool; Hue::ALL.len()],
    /// Whether the user's legend names each.
    is_named: [bool; Hue::ALL.len()],
    /// The end that a spot of each would be, by the user's legend or else by convention.
    ends: [Option<Meaning>; Hue::ALL.len()],
}

impl Marks {
    pub fn of(print: &Print, answers: &Answers) -> Self {
        let mut is_used = [false; Hue::ALL.len()];
        for &pixel in &print.bitmap.pixels {
            if let InkTone::Mark(hue) = print.tone(pixel) {
                is_used[hue as usize] = true;
            }
        }
        // Our own goal is purple.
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
    pub fn place_all(&self, print: &Print, area: &Area, cells: &mut Cells) -> Vec<Symbol> {
        let symbol = |&hue: &Hue| {
            let (meaning, is_sure) = if self.is_used[hue as usize] {
                place(print, area, cells, hue, self.ends[hue as usize], self.is_named[hue as usize])
            } else {
                (Meaning::Floor, false)
            };
            Symbol::new(hue.name(), meaning, is_sure)
        };
        Hue::ALL[1..].iter().map(symbol).collect()
    }

    /// Whether cells that leave out the margin would lose a mark. A colour in many pieces, or in thin
    /// strokes, is a caption.
    pub fn any_lost(&self, print: &Print, area: &Area, cells: &Cells) -> bool {
        const MOST: usize = 3;
        Hue::ALL.into_iter().filter(|&hue| self.is_used[hue as usize]).any(|hue| {
            let patches = patches(print, cells, hue, |_| true);
            let is_lost = |(bounds, count): &(Area, usize)| {
                let is_solid = 5 * count >= 2 * bounds[0].len() * bounds[1].len();
                let middle = bounds.each_ref().map(|range| range.start.midpoint(range.end));
                let is_beyond = [0, 1].into_iter().any(|axis| !area[axis].contains(&middle[axis]))
                    || cells.shown[nearest(cells, bounds)] == OUTSIDE;
                let stands_at_a_gap = self.ends[hue as usize].is_some()
                    && is_near(bounds, area, cells)
                    && landing(cells, bounds).is_some();
                is_solid && is_beyond && !stands_at_a_gap
            };
            patches.len() <= MOST && patches.iter().any(is_lost)
        })
    }
}

/// A strange colour on a single cell is likely to be an end that is missing, and unlikely to be a wall.
pub fn guess_ends(table: &mut Table, answers: &Answers) {
    let is_taken = |end: &Meaning| table.has(*end) || answers.legend.values().any(|it| it == end);
    let mut missing: Vec<_> =
        [Meaning::Goal, Meaning::Start].into_iter().filter(|end| !is_taken(end)).collect();
    for symbol in &mut table.symbols {
        let is_colour = Hue::ALL.iter().any(|hue| hue.name() == symbol.name);
        if is_colour && !symbol.meaning.is_end() && symbol.count == 1 {
            symbol.meaning = missing.pop().unwrap_or(Meaning::Floor);
        }
    }
}

/// Gives what the colour means, and whether that is sure. `end` is what a spot of it would be.
fn place(
    print: &Print,
    area: &Area,
    cells: &mut Cells,
    hue: Hue,
    end: Option<Meaning>,
    is_named: bool,
) -> (Meaning, bool) {
    let id = MIXED + hue as u16;
    let is_mark = |pixel| print.tone(pixel) == InkTone::Mark(hue);
    if let Some(meaning) = end
        && let Some((spots, side)) = spots(print, area, cells, hue, is_named)
    {
        for &place in &spots {
            cells.shown[place] = id;
        }
        let meaning =
            if meaning == Meaning::Start && spots.len() > 1 { Meaning::Floor } else { meaning };
        let may_hide_walls = cells.is_drawn_so && side as f64 > 1.25 * cells.pitch + 2.0;
        return (meaning, spots.len() == 1 && !may_hide_walls);
    }
    let mut covered = 0;
    let mut dark = 0;
    for place in 0..cells.shown.len() {
        let area = cells.area(place);
        let all = area[0].len() * area[1].len();
        let marked = || print.bitmap.within(area.clone()).filter(|&pixel| is_mark(pixel));
        if ![INK, OUTSIDE].contains(&cells.shown[place]) && 16 * marked().count() >= all {
            cells.shown[place] = id;
            covered += all;
            dark += marked()
                .filter(|pixel| (pixel.light < print.threshold) != print.is_inverted)
                .count();
        }
    }
    // Solid and dark, it is more likely an obstacle than a route that was drawn in.
    let is_solid = end.is_none() && 10 * dark > 9 * covered;
    (if is_solid { Meaning::Wall } else { Meaning::Floor }, false)
}

const MOST_PATCHES: usize = 1000;

/// The bounds and the pixel count of each wanted patch of a colour, without specks. Past the most, one
/// more is given.
fn patches(
    print: &Print,
    cells: &Cells,
    hue: Hue,
    is_wanted: impl Fn(&Area) -> bool,
) -> Vec<(Area, usize)> {
    let mut patches = Vec::new();
    print.bitmap.patches(
        |pixel| print.tone(pixel) == InkTone::Mark(hue),
        |bounds, count| {
            let is_speck = (count as f64) < (cells.pitch / 10.0).powi(2);
            if is_wanted(&bounds) && !is_speck && patches.len() <= MOST_PATCHES {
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

/// The place of the cell that is nearest the middle of a patch.
fn nearest(cells: &Cells, bounds: &Area) -> usize {
    let [x, y] = [0, 1].map(|axis| {
        (0..cells.bands[axis].len())
            .min_by_key(|&nth| distance(cells, bounds, axis, nth))
            .unwrap_or(0)
    });
    y * cells.bands[0].len() + x
}

/// The cell that a spot marks. Beside the maze, it counts only at a gap.
fn landing(cells: &Cells, bounds: &Area) -> Option<usize> {
    let place = nearest(cells, bounds);
    let width = cells.bands[0].len();
    if cells.shown[place] != OUTSIDE {
        return (cells.shown[place] != INK).then_some(place);
    }
    let squared = |&place: &usize| {
        distance(cells, bounds, 0, place % width).pow(2)
            + distance(cells, bounds, 1, place / width).pow(2)
    };
    let gaps = cells.gaps.iter().flatten().flatten();
    let place = gaps.map(|gap| gap.y as usize * width + gap.x as usize).min_by_key(squared)?;
    (squared(&place) <= (4 * reach(bounds, cells)).pow(2)).then_some(place)
}

/// The cell under each spot of a colour, and the width of the widest. Nothing, if the colour
/// spreads further than spots do. What the user has named as an end is a spot at any size.
fn spots(
    print: &Print,
    area: &Area,
    cells: &Cells,
    hue: Hue,
    is_named: bool,
) -> Option<(Vec<usize>, usize)> {
    let widest = (2 * cells.pitch.ceil() as usize).max(area[0].len().min(area[1].len()) / 8);
    let patches = patches(print, cells, hue, |bounds| is_near(bounds, area, cells));
    let largest = patches.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let side = patches.iter().flat_map(|(bounds, _)| bounds).map(ExactSizeIterator::len).max();
    let side = side.unwrap_or(0);
    if patches.len() > MOST_PATCHES || side > widest && !is_named {
        return None;
    }
    let spots = patches.iter().filter(|&&(_, count)| 5 * count >= largest);
    let mut places: Vec<_> = spots.filter_map(|(bounds, _)| landing(cells, bounds)).collect();
    places.sort_unstable();
    places.dedup();
    Some((places, side))
}
