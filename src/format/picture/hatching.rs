//! Walls that are hatched or dithered, and have to be made solid before their grid shows.

use super::bitmap::{Bitmap, Sample};
use super::cells::INK;
use super::figure::InkFigure;
use super::ink::{InkPicture, InkTone};
use super::tracing::{Basis, Tracing};

pub struct Hatching {
    /// The picture with its hatching made solid.
    pub solid: Bitmap,
    /// Whether the hatching is light on dark. Its strokes are the rarer shade, until it is made
    /// solid.
    pub is_light: bool,
}

impl Hatching {
    /// Fine strokes are hatching if filling them shows a grid of walls and floor. Anything drawn as
    /// finely on purpose runs together instead. `cell` is the size of a cell, if the user gave one.
    pub fn find(plain: &InkPicture, cell: Option<u32>) -> Option<Self> {
        let gap = widest_gap(plain)?;
        if plain.is_robot_map || cell.is_some_and(|side| side as usize <= gap) {
            return None;
        }
        let whole = plain.bitmap.whole();
        let is_light = plain.share_of_ink(&whole) > 0.5;
        let hatched = plain.inverted(is_light);
        let solid = filled(&hatched, gap);
        let picture = InkPicture::new(&solid).ok()?.inverted(is_light);
        let Tracing { area, cells, basis } =
            Tracing::new(&picture, InkFigure::find(&picture)?.bounds, None).ok()?;
        let is_hatched = basis == Basis::Grid
            && cells.pitch > gap as f64
            && area.iter().all(|side| side.len() >= 10 * gap)
            && 5 * cells.count(INK) <= 4 * cells.shown.len()
            && picture.share_of_ink(&whole) > 1.2 * hatched.share_of_ink(&whole);
        is_hatched.then_some(Self { solid, is_light })
    }
}

/// The most pixels from one stroke of a hatching to the next, if ink and paper both come in strokes
/// that are fine enough to be one.
fn widest_gap(picture: &InkPicture) -> Option<usize> {
    const COARSEST: usize = 10;
    let [ink, paper] = picture.thinnest(&picture.bitmap.whole());
    // Random dots leave some gaps that are wider than the usual one.
    (ink.max(paper) <= COARSEST).then_some((ink.max(paper) + 1).max(5))
}

/// The picture with each gap in its ink filled, up to a width in pixels.
fn filled(picture: &InkPicture, widest_gap: usize) -> Bitmap {
    let Bitmap { width, height, pixels } = picture.bitmap;
    let shade = |is_ink: bool| if is_ink == picture.is_inverted { u8::MAX } else { 0 };
    let flat = |&pixel: &Sample| match picture.tone(pixel) {
        InkTone::Mark(_) => pixel,
        tone => Sample::plain(shade(tone == InkTone::Ink)),
    };
    let mut pixels: Vec<_> = pixels.iter().map(flat).collect();
    let [ink, paper] = [true, false].map(|is_ink| Sample::plain(shade(is_ink)));
    // Along the rows, and then along the columns.
    for (lines, stride, length, step) in
        [(*height, *width, *width, 1), (*width, 1, *height, *width)]
    {
        for first in (0..lines).map(|line| line * stride) {
            let mut last_ink = None;
            for at in 0..length {
                if pixels[first + at * step] != ink {
                    continue;
                }
                let gap = last_ink.map_or(0..0, |last| last + 1..at);
                last_ink = Some(at);
                if gap.len() > widest_gap {
                    continue;
                }
                for index in gap.map(|at| first + at * step) {
                    if pixels[index] == paper {
                        pixels[index] = ink;
                    }
                }
            }
        }
    }
    Bitmap { width: *width, height: *height, pixels }
}
