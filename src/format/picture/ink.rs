//! Telling ink from paper, and both from coloured marks.

use super::bitmap::{Area, Bitmap, Hue, Sample};
use crate::error::{Result, error};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InkTone {
    Ink,
    Paper,
    Mark(Hue),
}

/// What a robot's map shows for a place that it has not seen.
const UNKNOWN: u8 = 205;

#[derive(Clone, Copy)]
pub struct Print<'a> {
    pub bitmap: &'a Bitmap,
    /// The usual brightness of the dark parts, and of the light ones.
    levels: [u8; 2],
    /// For each hue, whether it is a colour of those parts, rather than of marks.
    is_neutral: [bool; Hue::ALL.len()],
    /// Pixels below this brightness are dark.
    pub threshold: u8,
    /// Whether the ink is the lighter.
    pub is_inverted: bool,
    /// Whether it has a few flat shades, so that every pixel is meant.
    pub is_crisp: bool,
    pub is_robot_map: bool,
}

impl<'a> Print<'a> {
    pub fn of(bitmap: &'a Bitmap) -> Result<Self> {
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
        let half = middle(&all)?;
        // Black and white are the ink and the paper, unless a colour far outweighs them.
        let hues = [0..half, half..256].map(|range| {
            let weight = |&hue: &Hue| {
                let count: usize = counts[hue as usize][range.clone()].iter().sum();
                if hue == Hue::Plain { 4 * count } else { count }
            };
            Hue::ALL.into_iter().max_by_key(weight).unwrap_or(Hue::Plain)
        });
        let is_crisp = all.len() <= 8;
        let is_fringe = |hue: Hue| {
            let ink: usize = counts[Hue::Plain as usize][..half].iter().sum();
            let count: usize = counts[hue as usize].iter().sum();
            !is_crisp && 10 * count > ink && 3 * mingled(bitmap, hue, half) > count
        };
        let is_neutral =
            Hue::ALL.map(|hue| hue == Hue::Plain || hues.contains(&hue) || is_fringe(hue));
        let neutral: Vec<_> =
            Hue::ALL.into_iter().filter(|&hue| is_neutral[hue as usize]).collect();
        let half = middle(&shades(&neutral))?;
        let count =
            |light: usize| neutral.iter().map(|&hue| counts[hue as usize][light]).sum::<usize>();
        // A thin line is seldom as dark as its ink, so the darkest tenth counts.
        let mut left = (0..half).map(count).sum::<usize>().div_ceil(10);
        let dark = (0..half).find(|&light| {
            left = left.saturating_sub(count(light));
            left == 0
        });
        let has = |light: u8| count(light.into()) > 0;
        let is_robot_map =
            is_crisp && (has(254) && !has(255) || has(UNKNOWN) && (has(254) || has(255)));
        let light = (half..256).max_by_key(|&light| count(light)).filter(|_| !is_robot_map);
        let levels = [dark.unwrap_or(0) as u8, light.unwrap_or(254) as u8];
        let print = Self {
            bitmap,
            levels,
            is_neutral,
            threshold: 0,
            is_inverted: false,
            is_crisp,
            is_robot_map,
        };
        Ok(print.inverted(false))
    }

    /// The threshold lies nearer the paper, so that a line which falls between two pixels is kept.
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

    pub fn share_of_ink(&self, area: &Area) -> f64 {
        let ink = self.bitmap.within(area.clone()).filter(|&pixel| self.is_ink(pixel)).count();
        ink as f64 / (area[0].len() * area[1].len()) as f64
    }

    /// The shortest lengths that are common among the runs of ink, and of paper, across and down.
    pub fn thinnest(&self, [columns, rows]: &Area) -> [usize; 2] {
        const LONG: usize = 64;
        let mut counts = [[0_usize; LONG + 1]; 2];
        let mut measure = |line: Area| {
            let (mut was_ink, mut length) = (false, 0);
            for is_ink in self.bitmap.within(line).map(|pixel| self.is_ink(pixel)) {
                if is_ink != was_ink && length > 0 {
                    counts[usize::from(!was_ink)][LONG.min(std::mem::take(&mut length))] += 1;
                }
                (was_ink, length) = (is_ink, length + 1);
            }
        };
        // An odd step meets both the rooms and the walls of a fine maze.
        let step = |range: &std::ops::Range<usize>| range.clone().step_by((range.len() / 256) | 1);
        step(rows).for_each(|y| measure([columns.clone(), y..y + 1]));
        step(columns).for_each(|x| measure([x..x + 1, rows.clone()]));
        counts.map(|counts| {
            let all: usize = counts.iter().sum();
            (1..LONG).find(|&length| 10 * counts[length] > all).unwrap_or(LONG)
        })
    }
}

/// How many pixels of a hue touch a plain one that is about as light. JPEG smears a colour so, and
/// leaves part of the ink or of the paper without it.
fn mingled(bitmap: &Bitmap, hue: Hue, half: usize) -> usize {
    let is_dark = |pixel: &Sample| usize::from(pixel.light) < half;
    let is_mingled = |&(place, pixel): &(usize, &Sample)| {
        let steps = [1, bitmap.width].into_iter();
        let mut around = steps
            .flat_map(|step| [place.wrapping_sub(step), place + step])
            .filter_map(|at| bitmap.pixels.get(at));
        pixel.hue == hue
            && around.any(|other| other.hue == Hue::Plain && is_dark(other) == is_dark(pixel))
    };
    bitmap.pixels.iter().enumerate().filter(is_mingled).count()
}
