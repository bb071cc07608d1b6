//! The figure in a picture: whatever differs from the background, with its closed outlines filled.

use std::collections::VecDeque;

use super::Mask;
use crate::error::{Result, error};

/// Red, green, blue and alpha.
type Rgba = [u8; 4];

/// Colours whose channels differ by no more than this differ only by noise.
const NOISE: u8 = 12;
/// Colours whose channels differ by this much are plainly two colours.
const DISTINCT: u8 = 40;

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

/// The indices of the pixels that lie `inset` pixels within a picture's edges, corners first.
fn ring(width: usize, area: usize, inset: usize) -> impl Iterator<Item = usize> {
    let [right, bottom] = [width, area / width].map(|side| side - 1 - inset);
    let corners = [(inset, inset), (right, inset), (inset, bottom), (right, bottom)];
    let rows = (inset..=right).flat_map(move |x| [(x, inset), (x, bottom)]);
    let columns = (inset..=bottom).flat_map(move |y| [(inset, y), (right, y)]);
    corners.into_iter().chain(rows).chain(columns).map(move |(x, y)| y * width + x)
}

/// The colour that a ring has in all its corners and along most of its length, if there is one.
fn ring_colour(width: usize, pixels: &[Rgba], inset: usize) -> Option<Rgba> {
    let colours: Vec<_> = ring(width, pixels.len(), inset).map(|index| pixels[index]).collect();
    let is_alike = |colour: &&Rgba| difference(**colour, colours[0]) < DISTINCT;
    let has_corners = colours[..4].iter().filter(is_alike).count() == 4;
    (has_corners && 5 * colours.iter().filter(is_alike).count() >= 4 * colours.len())
        .then_some(colours[0])
}

/// Paints over a thin line round the whole picture, which is no part of its figure.
fn remove_border(width: usize, pixels: &mut [Rgba]) {
    let thickest = width.min(pixels.len() / width) / 40;
    let colours = ring_colour(width, pixels, 0).zip(ring_colour(width, pixels, thickest));
    let Some((_, inner)) =
        colours.filter(|&(outer, inner)| difference(outer, inner) >= DISTINCT && outer[3] > 0)
    else {
        return;
    };
    let area = pixels.len();
    for index in (0..thickest).flat_map(|inset| ring(width, area, inset)) {
        pixels[index] = inner;
    }
}

/// The colour of the background at each pixel. If the edge bears that out, it fades from one corner's
/// colour to another's. Where a figure is cropped so closely that it takes up much of the edge, the
/// background is what shows there of transparency or of light paper.
fn background(width: usize, pixels: &[Rgba]) -> Vec<Rgba> {
    let area = pixels.len();
    let corners = [0, width - 1, area - width, area - 1].map(|index| pixels[index]);
    let faded = |index: usize| {
        let share = |at: usize, side: usize| at as f32 / (side - 1).max(1) as f32;
        let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let across = share(index % width, width);
        let down = share(index / width, area / width);
        [0, 1, 2, 3].map(|channel| {
            let [a, b, c, d] = corners.map(|corner| f32::from(corner[channel]));
            mix(mix(a, b, across), mix(c, d, across), down).round() as u8
        })
    };
    let edge: Vec<_> = ring(width, area, 0).collect();
    let agreeing =
        edge.iter().filter(|&&index| difference(pixels[index], faded(index)) < DISTINCT / 2);
    let faintest = edge.iter().map(|&index| pixels[index]);
    let faintest =
        faintest.max_by_key(|&colour| (255 - colour[3], lightness(colour))).unwrap_or_default();
    let is_black_on_white =
        corners.iter().any(|&corner| difference(corner, [0, 0, 0, 255]) < DISTINCT)
            && difference(faintest, [255; 4]) < DISTINCT;
    if 5 * agreeing.count() >= 4 * edge.len() && faintest[3] > 0 && !is_black_on_white {
        (0..area).map(faded).collect()
    } else {
        vec![faintest; area]
    }
}

/// The least difference from the background that counts as figure. It lies above a faint pattern
/// along the edge, such as the checks that stand for transparency.
fn threshold(width: usize, differences: &[u8]) -> u8 {
    const STRONGEST_PATTERN: u8 = 64;
    let mut on_edge: Vec<_> =
        ring(width, differences.len(), 0).map(|index| differences[index]).collect();
    on_edge.sort_unstable();
    let pattern =
        Some(on_edge[on_edge.len() * 3 / 4]).filter(|&pattern| pattern <= STRONGEST_PATTERN);
    let strongest = differences.iter().copied().max().unwrap_or(0);
    (strongest / 2).clamp(NOISE, DISTINCT).max(pattern.unwrap_or(0) + NOISE)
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
            if !is_wanted[first] {
                continue;
            }
            let mut region = Vec::new();
            let mut stack = vec![first];
            while let Some(index) = stack.pop() {
                if std::mem::take(&mut is_wanted[index]) {
                    region.push(index);
                    stack.extend(self.neighbours(index));
                }
            }
            regions.push(region);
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
            ring(self.width, depths.len(), 0).map(at_edge).partition(|&(_, depth)| depth == 0);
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
    /// in a ring, is part of its shape. Lines are now `swelling` pixels thicker than they were drawn.
    fn fill_holes(&mut self, swelling: usize) {
        let [width, height] = self.extent();
        let thickest_line = width.min(height) / 10 + swelling;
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

    /// Gives a value to every pixel within `reach` steps of one that has it: a dilation for `true`, and
    /// an erosion for `false`.
    fn spread(&mut self, value: bool, reach: u32) {
        for _ in 0..reach {
            let is_near = |index| self.neighbours(index).any(|next| self.is_set[next] == value);
            let spread = |(index, &own)| if is_near(index) { value } else { own };
            self.is_set = self.is_set.iter().enumerate().map(spread).collect();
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
        let mut pixels: Vec<_> = pixels.iter().copied().map(premultiplied).collect();
        let height = pixels.len() as u32 / width;
        remove_border(width as usize, &mut pixels);
        let background = background(width as usize, &pixels);
        let differences: Vec<_> = pixels
            .iter()
            .zip(&background)
            .map(|(&pixel, &behind)| difference(pixel, behind))
            .collect();
        let threshold = threshold(width as usize, &differences);
        let is_set = differences.iter().map(|&difference| difference > threshold).collect();
        let mut figure = Bits { width: width as usize, is_set };
        if !figure.is_set.contains(&true) {
            if lightness(background[0]) > 127 {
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
        figure.clear_specks();
        // Swelling the figure for a moment closes the small gaps in a line.
        let reach = width.max(height) / 128;
        figure.spread(true, reach);
        figure.fill_holes(2 * reach as usize);
        figure.spread(false, reach);
        Self::new(width, height, &|x, y| figure.is_set[(y * width + x) as usize])
    }
}
