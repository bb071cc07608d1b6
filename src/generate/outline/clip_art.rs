//! The figure in a picture: whatever differs from the background, with its closed outlines filled.

use std::collections::VecDeque;

use super::Mask;
use crate::error::{Result, error};

/// Red, green, blue and alpha.
type Rgba = [u8; 4];

/// The least difference in a channel that is more than noise, and the one that is always enough.
const FAINTEST: u8 = 12;
const CLEAR: u8 = 40;

/// A picture as one bit a pixel.
struct Bits {
    width: usize,
    is_set: Vec<bool>,
}

/// A colour weighted by its alpha, so that all transparent pixels are alike.
fn premultiplied([red, green, blue, alpha]: Rgba) -> Rgba {
    let scaled = |part: u8| (u16::from(part) * u16::from(alpha) / 255) as u8;
    [scaled(red), scaled(green), scaled(blue), alpha]
}

fn difference(first: Rgba, second: Rgba) -> u8 {
    (0..4).map(|channel| first[channel].abs_diff(second[channel])).max().unwrap_or(0)
}

/// How light a premultiplied colour is on white paper.
fn lightness([red, green, blue, alpha]: Rgba) -> u16 {
    (2 * u16::from(red) + 5 * u16::from(green) + u16::from(blue)) / 8 + u16::from(255 - alpha)
}

/// The indices of the pixels along a picture's edges.
fn edge(width: usize, area: usize) -> impl Iterator<Item = usize> {
    let sides = (0..area).step_by(width).flat_map(move |left| [left, left + width - 1]);
    (0..width).chain(area - width..area).chain(sides)
}

/// The colour of the corners and of most of the edge. A figure that is cropped closely leaves no such
/// colour, and is then taken to be the darker part, or the opaque one.
fn background(width: usize, pixels: &[Rgba]) -> Rgba {
    let edge: Vec<_> = edge(width, pixels.len()).map(|index| pixels[index]).collect();
    let corner = pixels[0];
    let is_alike = |colour: Rgba| difference(colour, corner) < CLEAR;
    let other_corners = [width - 1, pixels.len() - width, pixels.len() - 1];
    let is_surrounding = other_corners.iter().all(|&index| is_alike(pixels[index]))
        && 5 * edge.iter().filter(|&&colour| is_alike(colour)).count() >= 4 * edge.len();
    let faintest = edge.iter().copied().max_by_key(|&colour| (255 - colour[3], lightness(colour)));
    faintest.filter(|faintest| !is_surrounding || faintest[3] == 0).unwrap_or(corner)
}

impl Bits {
    fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let Self { width, .. } = *self;
        let x = index % width;
        let below = Some(index + width).filter(|&below| below < self.is_set.len());
        let sides = [(x > 0).then(|| index - 1), (x + 1 < width).then(|| index + 1)];
        sides.into_iter().chain([index.checked_sub(width), below]).flatten()
    }

    /// The connected regions of the pixels that have this value.
    fn regions(&self, value: bool) -> Vec<Vec<usize>> {
        let mut is_wanted: Vec<_> = self.is_set.iter().map(|&is_set| is_set == value).collect();
        let mut regions = Vec::new();
        for first in 0..is_wanted.len() {
            let mut region = Vec::new();
            let mut stack = vec![first];
            while let Some(index) = stack.pop() {
                if std::mem::take(&mut is_wanted[index]) {
                    region.push(index);
                    stack.extend(self.neighbours(index));
                }
            }
            if !region.is_empty() {
                regions.push(region);
            }
        }
        regions
    }

    /// The width and the height of the box round the pixels that are set.
    fn extent(&self) -> [usize; 2] {
        let set = || (0..self.is_set.len()).filter(|&index| self.is_set[index]);
        let span = |along: &dyn Fn(usize) -> usize| {
            let ends = set().map(along).min().zip(set().map(along).max());
            ends.map_or(0, |(low, high)| high - low + 1)
        };
        [span(&|index| index % self.width), span(&|index| index / self.width)]
    }

    /// Each pixel's distance from the background that reaches the picture's edge.
    fn depths(&self) -> Vec<usize> {
        let mut depths = vec![usize::MAX; self.is_set.len()];
        let at_edge = |index| (index, usize::from(self.is_set[index]));
        let (outside, inside): (VecDeque<_>, VecDeque<_>) =
            edge(self.width, depths.len()).map(at_edge).partition(|&(_, depth)| depth == 0);
        let mut queue = outside;
        queue.extend(inside);
        while let Some((index, depth)) = queue.pop_front() {
            if depths[index] != usize::MAX {
                continue;
            }
            depths[index] = depth;
            for next in self.neighbours(index) {
                if depth == 0 && !self.is_set[next] {
                    queue.push_front((next, 0));
                } else {
                    queue.push_back((next, depth + 1));
                }
            }
        }
        depths
    }

    /// Fills what a line encloses, and small holes such as eyes. A large hole in a thick figure, as
    /// in a ring, is part of its shape.
    fn fill_holes(&mut self) {
        let [width, height] = self.extent();
        let thickest_line = width.min(height) / 10;
        let least_hole = width * height / 60;
        let depths = self.depths();
        for hole in self.regions(false) {
            let rim = hole.iter().map(|&index| depths[index]).min().unwrap_or(0);
            if rim > 0 && (rim - 1 <= thickest_line || hole.len() < least_hole) {
                for index in hole {
                    self.is_set[index] = true;
                }
            }
        }
    }

    /// Clears specks, each of which would get a corridor of its own.
    fn clear_specks(&mut self) {
        let parts = self.regions(true);
        let largest = parts.iter().map(Vec::len).max().unwrap_or(0);
        for index in parts.into_iter().filter(|part| part.len() < largest / 200).flatten() {
            self.is_set[index] = false;
        }
    }
}

impl Mask {
    /// The figure in a picture, given in reading order. The mask keeps the picture's margins.
    pub fn from_picture(width: u32, pixels: &[Rgba]) -> Result<Self> {
        let pixels: Vec<_> = pixels.iter().copied().map(premultiplied).collect();
        let height = pixels.len() as u32 / width;
        let background = background(width as usize, &pixels);
        let differences = || pixels.iter().map(|&pixel| difference(pixel, background));
        let threshold = (differences().max().unwrap_or(0) / 2).clamp(FAINTEST, CLEAR);
        let is_set = differences().map(|difference| difference > threshold).collect();
        let mut figure = Bits { width: width as usize, is_set };
        if !figure.is_set.contains(&true) {
            if lightness(background) > 127 {
                return Err(error!("it is blank: nothing in it differs from the background"));
            }
            figure.is_set.fill(true);
        }
        let [across, down] = figure.extent();
        // A picture of a few pixels is a mask drawn room by room, and is meant to be enlarged.
        let least_side = (width.max(height) as usize / 10).clamp(2, 8);
        if across.max(down) < least_side {
            return Err(error!("its figure is too small for a maze: {across} × {down} pixels"));
        }
        figure.fill_holes();
        figure.clear_specks();
        Self::new(width, height, &|x, y| figure.is_set[(y * width + x) as usize])
    }
}
