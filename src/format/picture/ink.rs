//! Telling ink from paper, and both from coloured marks.

use super::bitmap::{Area, Bitmap, Hue, Sample};
use crate::error::{Result, error};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InkTone {
    Ink,
    Paper,
    Mark(Hue),
}

/// What to make of a pixel between ink and paper.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grey {
    /// Grey is the blurred edge of a line.
    Blur,
    /// Grey is a shade of its own, unless it is dark enough to belong to a line.
    DistinctIfPale,
    /// Grey is always a shade of its own.
    Distinct,
}

/// What a robot's map shows for a place that it has not seen.
pub const UNEXPLORED: u8 = 205;
/// Longer runs of pixels count as this long.
const LONGEST_RUN: usize = 64;

/// A bitmap, with the rules that tell its ink from its paper.
#[derive(Clone, Copy)]
pub struct InkPicture<'a> {
    pub bitmap: &'a Bitmap,
    /// The usual brightness of the dark parts, and of the light ones.
    levels: [u8; 2],
    /// For each hue, whether it is a colour of those parts, rather than of marks.
    is_neutral: [bool; Hue::ALL.len()],
    /// Pixels below this brightness are dark.
    pub threshold: u8,
    /// Whether the ink is lighter than the paper.
    pub is_inverted: bool,
    /// Whether the picture has only a few flat shades, so that no pixel is blur or noise.
    pub is_crisp: bool,
    pub is_robot_map: bool,
    pub grey: Grey,
}

impl<'a> InkPicture<'a> {
    pub fn new(bitmap: &'a Bitmap) -> Result<Self> {
        let mut counts = [[0_usize; 256]; Hue::ALL.len()];
        for pixel in &bitmap.pixels {
            counts[pixel.hue as usize][usize::from(pixel.light)] += 1;
        }
        let shades = |hues: &[Hue]| -> Vec<usize> {
            (0..256)
                .filter(|&light| hues.iter().any(|&hue| counts[hue as usize][light] > 0))
                .collect()
        };
        let middle = |shades: &[usize]| match shades {
            [first, .., last] if last - first >= 24 => Ok(first.midpoint(*last) + 1),
            _ => Err(error!("the picture is all one shade, so it shows no walls")),
        };
        let all = shades(&Hue::ALL);
        let first_light = middle(&all)?;
        // Black and white are the ink and the paper, unless a colour far outweighs them.
        let hues = [0..first_light, first_light..256].map(|range| {
            let weight = |&hue: &Hue| {
                let count: usize = counts[hue as usize][range.clone()].iter().sum();
                if hue == Hue::Plain { 4 * count } else { count }
            };
            Hue::ALL.into_iter().max_by_key(weight).unwrap_or(Hue::Plain)
        });
        let is_crisp = all.len() <= 8;
        let is_fringe = |hue: Hue| {
            let ink: usize = counts[Hue::Plain as usize][..first_light].iter().sum();
            let count: usize = counts[hue as usize].iter().sum();
            !is_crisp && 10 * count > ink && 3 * smeared_pixels(bitmap, hue, first_light) > count
        };
        let is_neutral =
            Hue::ALL.map(|hue| hue == Hue::Plain || hues.contains(&hue) || is_fringe(hue));
        let neutral: Vec<_> =
            Hue::ALL.into_iter().filter(|&hue| is_neutral[hue as usize]).collect();
        let first_light = middle(&shades(&neutral))?;
        let count =
            |light: usize| neutral.iter().map(|&hue| counts[hue as usize][light]).sum::<usize>();
        // A thin line is seldom as dark as its ink, so the darkest tenth counts.
        let mut remaining = (0..first_light).map(count).sum::<usize>().div_ceil(10);
        let dark = (0..first_light).find(|&light| {
            remaining = remaining.saturating_sub(count(light));
            remaining == 0
        });
        let is_robot_map = has_robot_shades(count, is_crisp, bitmap.pixels.len());
        let light = (first_light..256).max_by_key(|&light| count(light)).filter(|_| !is_robot_map);
        let levels = [dark.unwrap_or(0) as u8, light.unwrap_or(254) as u8];
        let grey = if is_crisp {
            Grey::Distinct
        } else if is_robot_map {
            Grey::DistinctIfPale
        } else {
            Grey::Blur
        };
        let picture = Self {
            bitmap,
            levels,
            is_neutral,
            threshold: 0,
            is_inverted: false,
            is_crisp,
            is_robot_map,
            grey,
        };
        Ok(picture.inverted(false))
    }

    /// Sets whether the ink is the lighter shade. The threshold lies nearer the paper, so that a
    /// line which falls between two pixels is kept.
    pub fn inverted(self, is_inverted: bool) -> Self {
        Self { is_inverted, threshold: self.shade(if is_inverted { 0.38 } else { 0.62 }), ..self }
    }

    fn shade(&self, share: f64) -> u8 {
        let [dark, light] = self.levels.map(f64::from);
        (dark + share * (light - dark)).ceil() as u8
    }

    pub fn tone(&self, Sample { light, hue }: Sample) -> InkTone {
        if !self.is_neutral[hue as usize] {
            InkTone::Mark(hue)
        } else if (light < self.threshold) == self.is_inverted {
            InkTone::Paper
        } else {
            InkTone::Ink
        }
    }

    pub fn is_ink(&self, pixel: Sample) -> bool {
        self.tone(pixel) == InkTone::Ink
    }

    /// Whether a pixel is well away from both ink and paper.
    pub fn is_grey(&self, pixel: Sample) -> bool {
        !matches!(self.tone(pixel), InkTone::Mark(_))
            && (self.shade(0.35)..self.shade(0.85)).contains(&pixel.light)
    }

    /// Whether light lines of one width cross a picture that is mostly dark, in separate pieces or out
    /// over its edge. Walls do so, and corridors do not.
    pub fn has_light_lines(&self) -> bool {
        let whole = self.bitmap.whole();
        if self.share_of_ink(&whole) < 0.6 {
            return false;
        }
        let [dark, light] = self.run_lengths(&whole);
        let near = |width: usize| light[width - 1..=width + 1].iter().sum::<usize>();
        let width =
            (1..LONGEST_RUN - 1).max_by_key(|&width| (near(width), light[width])).unwrap_or(1);
        let as_thin: usize = dark[..=LONGEST_RUN.min(2 * width)].iter().sum();
        if 2 * near(width) <= light.iter().sum() || 3 * as_thin >= dark.iter().sum() {
            return false;
        }
        let mut largest = 0;
        let mut all = 0;
        let mut pieces = 0;
        self.bitmap.patches(
            |pixel| self.tone(pixel) == InkTone::Paper,
            |_, count| {
                largest = largest.max(count);
                all += count;
                pieces += usize::from(count >= width * width);
            },
        );
        let (right, bottom) = (self.bitmap.width - 1, self.bitmap.height - 1);
        let sides = [[0..right, 0..1], [0..right, bottom..bottom + 1]];
        let sides = sides.into_iter().chain([0, right].map(|x| [x..x + 1, 0..bottom]));
        let crossings = |side: Area| {
            let is_ink: Vec<_> = self.bitmap.within(side).map(|pixel| self.is_ink(pixel)).collect();
            is_ink.windows(2).filter(|pair| pair == &[true, false]).count()
        };
        // A margin round a maze is one more piece.
        pieces > 2 && 5 * largest < 4 * all || sides.map(crossings).sum::<usize>() > 4
    }

    pub fn share_of_ink(&self, area: &Area) -> f64 {
        let ink = self.bitmap.within(area.clone()).filter(|&pixel| self.is_ink(pixel)).count();
        ink as f64 / (area[0].len() * area[1].len()) as f64
    }

    /// How many runs of ink, and of paper, have each length, in a sample of the rows and columns.
    fn run_lengths(&self, [columns, rows]: &Area) -> [[usize; LONGEST_RUN + 1]; 2] {
        let mut counts = [[0_usize; LONGEST_RUN + 1]; 2];
        let mut measure = |line: Area| {
            let mut was_ink = false;
            let mut length = 0;
            for is_ink in self.bitmap.within(line).map(|pixel| self.is_ink(pixel)) {
                if is_ink != was_ink && length > 0 {
                    counts[usize::from(!was_ink)][LONGEST_RUN.min(length)] += 1;
                    length = 0;
                }
                was_ink = is_ink;
                length += 1;
            }
        };
        // An odd step meets both the rooms and the walls of a fine maze.
        let step = |range: &std::ops::Range<usize>| range.clone().step_by((range.len() / 256) | 1);
        for y in step(rows) {
            measure([columns.clone(), y..y + 1]);
        }
        for x in step(columns) {
            measure([x..x + 1, rows.clone()]);
        }
        counts
    }

    /// The shortest lengths that are common among the runs of ink, and of paper.
    pub fn thinnest(&self, area: &Area) -> [usize; 2] {
        self.run_lengths(area).map(|counts| {
            let all: usize = counts.iter().sum();
            (1..LONGEST_RUN).find(|&length| 10 * counts[length] > all).unwrap_or(LONGEST_RUN)
        })
    }
}

/// Whether a picture has the two shades in which robots save their maps: 254 for free, and a grey
/// for unexplored. `count` gives the pixels of each brightness.
fn has_robot_shades(count: impl Fn(usize) -> usize, is_crisp: bool, pixels: usize) -> bool {
    const FREE: usize = 254;
    const WHITE: usize = 255;
    let unexplored = usize::from(UNEXPLORED);
    if is_crisp {
        let has = |light: usize| count(light) > 0;
        return has(FREE) && !has(WHITE) || has(unexplored) && (has(FREE) || has(WHITE));
    }
    // Turning or scaling a robot's map smooths its edges, and leaves its two shades standing out.
    let stands_out = |light: usize| count(light) > 4 * count(light - 3).max(count(light - 4));
    count(FREE) > count(WHITE)
        && stands_out(FREE)
        && stands_out(unexplored)
        && 100 * count(unexplored) > pixels
}

/// How many pixels of a hue touch a plain one that is about as light. JPEG smears a colour so, and
/// leaves part of the ink or of the paper without it.
fn smeared_pixels(bitmap: &Bitmap, hue: Hue, half: usize) -> usize {
    let is_dark = |pixel: &Sample| usize::from(pixel.light) < half;
    let is_smeared = |&(index, pixel): &(usize, &Sample)| {
        let steps = [1, bitmap.width].into_iter();
        let mut around = steps
            .flat_map(|step| [index.wrapping_sub(step), index + step])
            .filter_map(|at| bitmap.pixels.get(at));
        pixel.hue == hue
            && around.any(|other| other.hue == Hue::Plain && is_dark(other) == is_dark(pixel))
    };
    bitmap.pixels.iter().enumerate().filter(is_smeared).count()
}
