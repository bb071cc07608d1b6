//! Colour on a maze: a green spot is the start, a red one a goal, and the rest is asked about.

use super::bitmap::{Area, Hue};
use super::cells::{Cells, INK, MIXED};
use super::ink::{Print, Tone};
use crate::format::report::{Meaning, Symbol};

/// Puts a colour on the cells that show it, as the symbol that is returned.
pub fn place(print: &Print, area: &Area, cells: &mut Cells, hue: Hue) -> Symbol {
    let (id, is_mark) = (MIXED + hue as u16, |pixel| print.tone(pixel) == Tone::Mark(hue));
    let unclear = Symbol::new(hue.name(), Meaning::Floor, false);
    if !print.bitmap.pixels.iter().any(|&pixel| is_mark(pixel)) {
        return unclear;
    }
    let end = [(Hue::Green, Meaning::Start), (Hue::Red, Meaning::Goal)]
        .into_iter()
        .find(|end| end.0 == hue);
    if let Some((_, meaning)) = end
        && let Some(spots) = spots(print, area, cells, hue)
    {
        for &place in &spots {
            cells.shown[place] = id;
        }
        let meaning =
            if meaning == Meaning::Start && spots.len() > 1 { Meaning::Floor } else { meaning };
        return Symbol::new(hue.name(), meaning, spots.len() == 1);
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
    Symbol { meaning: if is_solid { Meaning::Wall } else { Meaning::Floor }, ..unclear }
}

/// The cell under each spot of a colour. Nothing, if the colour spreads further than spots do.
fn spots(print: &Print, area: &Area, cells: &Cells, hue: Hue) -> Option<Vec<usize>> {
    const MOST: usize = 1000;
    let reach = 2 * cells.pitch.ceil() as usize;
    let widest = reach.max(area[0].len().min(area[1].len()) / 8);
    let mut patches = Vec::new();
    print.bitmap.patches(
        |pixel| print.tone(pixel) == Tone::Mark(hue),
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
    if patches.len() > MOST
        || patches.iter().flat_map(|(bounds, _)| bounds).any(|side| side.len() > widest)
    {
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
    Some(places)
}
