//! Colour on a maze: a green spot is the start, a red one a goal, and the rest is asked about.

use super::bitmap::{Area, Hue};
use super::cells::{Cells, INK, MIXED};
use super::ink::{InkTone, Print};
use crate::format::report::{Meaning, Symbol};

/// Puts each colour on the cells that show it, and gives their symbols.
pub fn place_all(print: &Print, area: &Area, cells: &mut Cells) -> Vec<Symbol> {
    let mut is_used = [false; Hue::ALL.len()];
    for &pixel in &print.bitmap.pixels {
        if let InkTone::Mark(hue) = print.tone(pixel) {
            is_used[hue as usize] = true;
        }
    }
    // Our own goal is purple.
    let is_ours = is_used[Hue::Green as usize] && !is_used[Hue::Red as usize];
    let symbol = |&hue: &Hue| {
        let unclear = Symbol::new(hue.name(), Meaning::Floor, false);
        let end = match hue {
            _ if !is_used[hue as usize] => return unclear,
            Hue::Green => Some(Meaning::Start),
            Hue::Red => Some(Meaning::Goal),
            Hue::Purple if is_ours => Some(Meaning::Goal),
            _ => None,
        };
        let (meaning, is_sure) = place(print, area, cells, hue, end);
        Symbol { meaning, is_sure, ..unclear }
    };
    Hue::ALL[1..].iter().map(symbol).collect()
}

/// Gives what the colour means, and whether that is sure. `end` is what a spot of it would be.
fn place(
    print: &Print,
    area: &Area,
    cells: &mut Cells,
    hue: Hue,
    end: Option<Meaning>,
) -> (Meaning, bool) {
    let (id, is_mark) = (MIXED + hue as u16, |pixel| print.tone(pixel) == InkTone::Mark(hue));
    if let Some(meaning) = end
        && let Some((spots, side)) = spots(print, area, cells, hue)
    {
        for &place in &spots {
            cells.shown[place] = id;
        }
        let meaning =
            if meaning == Meaning::Start && spots.len() > 1 { Meaning::Floor } else { meaning };
        let may_hide_walls = cells.is_drawn_so && side as f64 > 1.25 * cells.pitch + 2.0;
        return (meaning, spots.len() == 1 && !may_hide_walls);
    }
    let (mut covered, mut dark) = (0, 0);
    for place in 0..cells.shown.len() {
        let area = cells.area(place);
        let all = area[0].len() * area[1].len();
        let marked = || print.bitmap.within(area.clone()).filter(|&pixel| is_mark(pixel));
        if cells.shown[place] != INK && 16 * marked().count() >= all {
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

/// The cell under each spot of a colour, and the width of the widest. Nothing, if the colour
/// spreads further than spots do.
fn spots(print: &Print, area: &Area, cells: &Cells, hue: Hue) -> Option<(Vec<usize>, usize)> {
    const MOST: usize = 1000;
    let reach = 2 * cells.pitch.ceil() as usize;
    let widest = reach.max(area[0].len().min(area[1].len()) / 8);
    let mut patches = Vec::new();
    print.bitmap.patches(
        |pixel| print.tone(pixel) == InkTone::Mark(hue),
        |bounds, count| {
            let is_near = |axis: usize| {
                bounds[axis].end + reach > area[axis].start
                    && bounds[axis].start < area[axis].end + reach
            };
            let is_speck = (count as f64) < (cells.pitch / 10.0).powi(2);
            if is_near(0) && is_near(1) && !is_speck && patches.len() <= MOST {
                patches.push((bounds, count));
            }
        },
    );
    let largest = patches.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let side = patches
        .iter()
        .flat_map(|(bounds, _)| bounds)
        .map(ExactSizeIterator::len)
        .max()
        .unwrap_or(0);
    if patches.len() > MOST || side > widest {
        return None;
    }
    let mut places = Vec::new();
    for (bounds, _) in patches.iter().filter(|&&(_, count)| 5 * count >= largest) {
        let [x, y] = [0, 1].map(|axis| {
            let twice = |range: &std::ops::Range<usize>| range.start + range.end;
            let distance =
                |&nth: &usize| twice(&cells.bands[axis][nth].pixels).abs_diff(twice(&bounds[axis]));
            (0..cells.bands[axis].len()).min_by_key(distance).unwrap_or(0)
        });
        places.push(y * cells.bands[0].len() + x);
    }
    // Beside the maze, a mark counts only at a gap.
    places.retain(|&place| cells.shown[place] != INK);
    places.sort_unstable();
    places.dedup();
    Some((places, side))
}
