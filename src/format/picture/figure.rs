//! Finding the maze on its page, apart from captions and margins.

use super::bitmap::{Area, Bitmap, Hue, union};
use super::ink::InkPicture;

pub struct InkFigure {
    pub bounds: Area,
    /// How many large patches of ink the figure is made of. Two gaps cut a maze's walls in two.
    parts: usize,
    /// The share of the figure's outline that is ink.
    outline_share: f64,
    /// The share of all the ink that is in the figure's patches.
    ink_share: f64,
}

impl InkFigure {
    pub fn find(picture: &InkPicture) -> Option<Self> {
        let mut patches = Vec::new();
        let mut longest = 0;
        let mut all = 0;
        picture.bitmap.patches(
            |pixel| picture.is_ink(pixel),
            |bounds, count| {
                let length = bounds[0].len().max(bounds[1].len());
                longest = longest.max(length);
                all += count;
                if 8 * length >= longest {
                    patches.push((bounds, count));
                }
            },
        );
        let (main, _) =
            patches.iter().max_by_key(|(area, _)| area[0].len() * area[1].len())?.clone();
        patches.retain(|(bounds, _)| {
            [0, 1].into_iter().any(|axis| {
                let length = bounds[axis].len();
                let whole = main[axis].len();
                // A line on its own may underline a caption.
                let is_line = 20 * bounds[1 - axis].len() < length;
                if is_line { length.abs_diff(whole) <= 2 } else { 2 * length >= whole }
            })
        });
        let bounds = patches.iter().fold(main, |bounds, (patch, _)| union(&bounds, patch));
        let ink_share = patches.iter().map(|(_, count)| count).sum::<usize>() as f64 / all as f64;
        let (bounds, outline_share) = trim(picture, bounds);
        Some(Self { outline_share, bounds, parts: patches.len(), ink_share })
    }

    /// Whether a wall goes round the figure.
    pub fn is_closed(&self) -> bool {
        self.outline_share >= 0.7
    }

    /// Whether the figure is the picture's subject, and not one obstacle among many.
    pub fn stands_alone(&self) -> bool {
        self.ink_share >= 0.6
    }

    /// Whether the paper round this figure looks more like the walls of a maze than the figure does.
    pub fn looks_like_floor(&self, picture: &InkPicture) -> bool {
        let inverse = picture.inverted(true);
        Self::find(&inverse).is_some_and(|other| {
            let share = inverse.share_of_ink(&other.bounds);
            // Corridors may run round a maze too, but hardly all the way, and they stay connected.
            let is_unbroken = other.outline_share > 0.999;
            let is_wall = other.parts >= 2 || is_unbroken || share < 0.3;
            let is_margin =
                other.bounds == picture.bitmap.whole() && is_unbroken && self.outline_share >= 0.9;
            other.outline_share >= 0.85 && share <= 0.6 && is_wall && !is_margin
        })
    }
}

/// Finds a rectangle of two colours on a plain page, as a plotting library shows an array. The ink
/// and the paper are then those colours, and not the page's black and white.
pub fn find_plot(bitmap: &Bitmap) -> Option<Area> {
    let mut found = None;
    bitmap.patches(
        |pixel| pixel.hue != Hue::Plain,
        |bounds, count| {
            let is_solid = 20 * count >= 19 * bounds[0].len() * bounds[1].len();
            if is_solid && 4 * count >= bitmap.pixels.len() && bounds != bitmap.whole() {
                found = Some((bounds, count));
            }
        },
    );
    let (bounds, all) = found?;
    let mut counts = [0; Hue::ALL.len()];
    for pixel in bitmap.within(bounds.clone()) {
        counts[pixel.hue as usize] += 1;
    }
    counts.iter().all(|count| 10 * count < 9 * all).then_some(bounds)
}

/// Takes off what sticks out of a wall, such as arrows and the ticks of a chart. Also gives the
/// share of the outline that is ink.
fn trim(picture: &InkPicture, mut bounds: Area) -> (Area, f64) {
    let shorter = bounds[0].len().min(bounds[1].len());
    let mut outline_share = 0.0;
    for (axis, is_far) in [(0, false), (0, true), (1, false), (1, true)] {
        let share = |bounds: &Area, inward: usize| {
            let mut line = bounds.clone();
            let at = if is_far { line[axis].end - 1 - inward } else { line[axis].start + inward };
            line[axis] = at..at + 1;
            picture.share_of_ink(&line)
        };
        let first = (0..shorter / 10).find(|&inward| share(&bounds, inward) >= 0.15);
        // The outermost pixels of a wall may be ragged, so it is judged by the best of a few lines.
        let best = |from: usize| {
            let depth = (shorter / 40).clamp(1, 4);
            (from..from + depth).map(|inward| share(&bounds, inward)).fold(0.0, f64::max)
        };
        let cut = first.filter(|&first| best(first) >= 0.7).unwrap_or(0);
        outline_share += best(cut) / 4.0;
        if is_far {
            bounds[axis].end -= cut;
        } else {
            bounds[axis].start += cut;
        }
    }
    (bounds, outline_share)
}
