//! A picture's pixels, as far as they matter here: how light each is, and roughly what colour.

use std::ops::Range;

use image::RgbaImage;

use crate::error::{Result, error};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hue {
    /// Black, white or grey.
    Plain,
    Red,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Hue {
    pub const ALL: [Self; 6] =
        [Self::Plain, Self::Red, Self::Yellow, Self::Green, Self::Blue, Self::Purple];

    pub fn name(self) -> &'static str {
        ["plain", "red", "yellow", "green", "blue", "purple"][self as usize]
    }

    fn from_rgb([red, green, blue]: [i32; 3]) -> Self {
        let most = red.max(green).max(blue);
        let chroma = most - red.min(green).min(blue);
        if chroma < 48 {
            return Self::Plain;
        }
        let degrees = match most {
            _ if most == red => 60 * (green - blue) / chroma,
            _ if most == green => 120 + 60 * (blue - red) / chroma,
            _ => 240 + 60 * (red - green) / chroma,
        };
        match degrees {
            -25..22 => Self::Red,
            22..75 => Self::Yellow,
            75..175 => Self::Green,
            175..260 => Self::Blue,
            _ => Self::Purple,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sample {
    pub light: u8,
    pub hue: Hue,
}

impl Sample {
    pub fn plain(light: u8) -> Self {
        Self { light, hue: Hue::Plain }
    }
}

/// A rectangle of pixels: its columns and its rows.
pub type Area = [Range<usize>; 2];

pub struct Bitmap {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) pixels: Vec<Sample>,
}

impl Bitmap {
    pub fn check_size(width: usize, height: usize) -> Result<()> {
        if width.min(height) == 0 {
            return Err(error!("the picture has no pixels"));
        } else if width.max(height) > 16_384 || width * height > 50_000_000 {
            return Err(error!(
                "the picture is {width} by {height} pixels: the limit is 16,384 a side, and 50 million in all"
            ));
        }
        Ok(())
    }

    /// Transparent pixels show white paper.
    pub fn from_image(image: &RgbaImage) -> Self {
        let pixel = |&[red, green, blue, alpha]: &[u8; 4]| {
            let shown = |channel: u8| 255 - (255 - i32::from(channel)) * i32::from(alpha) / 255;
            let [red, green, blue] = [red, green, blue].map(shown);
            let light = ((77 * red + 150 * green + 29 * blue) / 256) as u8;
            Sample { light, hue: Hue::from_rgb([red, green, blue]) }
        };
        let (width, height) = (image.width() as usize, image.height() as usize);
        Self { width, height, pixels: image.as_chunks().0.iter().map(pixel).collect() }
    }

    pub(super) fn whole(&self) -> Area {
        [0..self.width, 0..self.height]
    }

    pub(super) fn cropped(&self, area: Area) -> Self {
        let [width, height] = area.each_ref().map(ExactSizeIterator::len);
        Self { width, height, pixels: self.within(area).collect() }
    }

    pub(super) fn at(&self, x: usize, y: usize) -> Sample {
        self.pixels[y * self.width + x]
    }

    pub(super) fn within(&self, [columns, rows]: Area) -> impl Iterator<Item = Sample> {
        rows.flat_map(move |y| self.pixels[y * self.width..][columns.clone()].iter().copied())
    }

    /// Calls `found` with the bounds and the pixel count of each patch: pixels that `is_in`
    /// accepts, and that touch at a side or a corner.
    pub(super) fn patches(
        &self,
        is_in: impl Fn(Sample) -> bool,
        mut found: impl FnMut(Area, usize),
    ) {
        let mut is_unvisited: Vec<_> = self.pixels.iter().map(|&pixel| is_in(pixel)).collect();
        let mut stack = Vec::new();
        for first in 0..is_unvisited.len() {
            if !is_unvisited[first] {
                continue;
            }
            is_unvisited[first] = false;
            let (x, y) = (first % self.width, first / self.width);
            let mut bounds = [x..x + 1, y..y + 1];
            let mut count = 0;
            stack.push([x as u16, y as u16]);
            while let Some([x, y]) = stack.pop().map(|at| at.map(usize::from)) {
                bounds = union(&bounds, &[x..x + 1, y..y + 1]);
                count += 1;
                for y in y.saturating_sub(1)..self.height.min(y + 2) {
                    for x in x.saturating_sub(1)..self.width.min(x + 2) {
                        let is_new = &mut is_unvisited[y * self.width + x];
                        if *is_new {
                            *is_new = false;
                            stack.push([x as u16, y as u16]);
                        }
                    }
                }
            }
            found(bounds, count);
        }
    }
}

pub fn union(a: &Area, b: &Area) -> Area {
    [0, 1].map(|axis| a[axis].start.min(b[axis].start)..a[axis].end.max(b[axis].end))
}
