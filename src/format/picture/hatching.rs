//! Walls that are hatched or dithered, and have to be made solid before their grid shows.

use super::bitmap::{Bitmap, Sample};
use super::ink::{InkTone, Print};

/// The most pixels from one stroke of a hatching to the next, if ink and paper both come in strokes
/// that are fine enough to be one.
pub fn widest_gap(print: &Print) -> Option<usize> {
    const COARSEST: usize = 10;
    let [ink, paper] = print.thinnest(&print.bitmap.whole());
    // Random dots leave some gaps that are wider than the usual one.
    (ink.max(paper) <= COARSEST).then_some((ink.max(paper) + 1).max(5))
}

/// The picture with such gaps in its ink filled. The ink is the rarer of the two shades.
pub fn filled(print: &Print, widest_gap: usize) -> Bitmap {
    let Bitmap { width, height, pixels } = print.bitmap;
    let print = print.inverted(print.is_mostly_dark());
    let shade = |is_ink: bool| if is_ink == print.is_inverted { u8::MAX } else { 0 };
    let flat = |&pixel: &Sample| match print.tone(pixel) {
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
                let gap = last_ink.replace(at).map_or(0..0, |last| last + 1..at);
                let gap = if gap.len() <= widest_gap { gap } else { 0..0 };
                for place in gap.map(|at| first + at * step) {
                    if pixels[place] == paper {
                        pixels[place] = ink;
                    }
                }
            }
        }
    }
    Bitmap { width: *width, height: *height, pixels }
}
