//! Finding the grid that a maze was drawn on.
//!
//! Along either axis, ink begins at regular places and ends at others. Each edge is taken as a unit
//! vector, turned by its place within a trial pitch. At the true pitch the vectors agree, whether or
//! not it is a whole number of pixels, and their direction says where the grid lies.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use super::bitmap::Area;
use super::ink::Print;

/// How well the edges must agree with a pitch, where 1 is perfectly.
const AGREEMENT: f64 = 0.8;
/// From one trial pitch to the next, the far side moves by this part of a pitch.
const STEP: f64 = 1.0 / 8.0;

/// The grid along one axis.
#[derive(Debug, Clone, Copy)]
pub struct Beat {
    pub pitch: f64,
    /// A place where ink begins.
    pub rise: f64,
    /// How far on from there it ends, within a pitch.
    pub thickness: f64,
}

/// Along one axis, the places where ink begins and those where it ends, each with its share.
struct InkEdges {
    places: [Vec<(f64, f64)>; 2],
    start: f64,
    length: f64,
}

impl InkEdges {
    fn of(print: &Print, area: &Area) -> [Self; 2] {
        let mut counts = area.clone().map(|range| [vec![0_u32; range.end], vec![0; range.end]]);
        let mut above = vec![None; area[0].end];
        for y in area[1].clone() {
            let mut left = None;
            for x in area[0].clone() {
                let is_ink = print.is_ink(print.bitmap.at(x, y));
                for (axis, at, before) in [(0, x, &mut left), (1, y, &mut above[x])] {
                    if before.replace(is_ink) == Some(!is_ink) {
                        counts[axis][usize::from(!is_ink)][at] += 1;
                    }
                }
            }
        }
        let shares = |counts: &Vec<u32>| {
            let all = f64::from(counts.iter().sum::<u32>());
            let used = (0..).zip(counts).filter(|&(_, &count)| count > 0);
            used.map(|(at, &count)| (f64::from(at), f64::from(count) / all)).collect()
        };
        [0, 1].map(|axis| Self {
            places: counts[axis].each_ref().map(shares),
            start: area[axis].start as f64,
            length: area[axis].len() as f64,
        })
    }

    /// How well one kind of edge agrees with a pitch, and where within it those edges lie.
    fn resultant(&self, kind: usize, pitch: f64) -> (f64, f64) {
        let (sine, cosine) = self.places[kind].iter().fold((0.0, 0.0), |sums, (at, share)| {
            let (sine, cosine) = (TAU * (at / pitch).fract()).sin_cos();
            (sums.0 + share * sine, sums.1 + share * cosine)
        });
        (f64::hypot(sine, cosine), f64::atan2(sine, cosine) / TAU * pitch)
    }

    fn beat(&self, pitch: f64) -> Beat {
        let [rise, fall] = [0, 1].map(|kind| self.resultant(kind, pitch).1);
        Beat { pitch, rise, thickness: (fall - rise).rem_euclid(pitch) }
    }
}

/// What one axis says for a grid.
struct Support {
    /// The grid's lines inside the area, and how many of them have an edge.
    lines: usize,
    used: usize,
    /// How far from its line an edge lies at most, in pixels. Specks aside.
    worst_miss: f64,
    /// Whether the area is made of whole blocks, from one side to the other.
    is_blocks: bool,
}

impl Support {
    fn of(edges: &InkEdges, Beat { pitch, rise, thickness }: Beat, is_crisp: bool) -> Self {
        let mut used = BTreeSet::new();
        let mut worst_miss = 0.0_f64;
        let inner = edges.start + 0.4 * pitch..edges.start + edges.length - 0.4 * pitch;
        for (places, first) in edges.places.iter().zip([rise, rise + thickness]) {
            for &(at, _) in
                places.iter().filter(|(_, share)| is_crisp || *share > 0.1 / edges.length)
            {
                let nth = ((at - first) / pitch).round();
                worst_miss = worst_miss.max((at - first - nth * pitch).abs());
                used.extend(inner.contains(&at).then_some(nth as i64));
            }
        }
        // Rooms and walls of one width are blocks too.
        let block = if (2.0 * thickness - pitch).abs() < 1.0 { pitch / 2.0 } else { pitch };
        let slack = if is_crisp { 0.6 } else { 0.2 * block.min(6.0) };
        let is_whole = |span: f64| (span - (span / block).round() * block).abs() < slack;
        Self {
            is_blocks: [thickness, rise - edges.start, edges.length].into_iter().all(is_whole),
            lines: ((edges.length / pitch).round() as usize).saturating_sub(1),
            used: used.len(),
            worst_miss,
        }
    }
}

/// Whether a grid is more than chance. The few edges of a bare room agree with many a pitch, so the
/// fewer of its lines have an edge, the better they must fit.
fn has_enough_edges(edges: &[InkEdges; 2], grid: &[Beat; 2], is_crisp: bool) -> bool {
    let axes = [0, 1].map(|axis| Support::of(&edges[axis], grid[axis], is_crisp));
    let used = axes[0].used + axes[1].used;
    let is_filled = axes.iter().all(|axis| 2 * axis.used >= axis.lines.max(1));
    let pitch = grid[0].pitch.min(grid[1].pitch);
    let miss = axes[0].worst_miss.max(axes[1].worst_miss);
    let is_exact = miss <= (0.04 * pitch).max(0.6);
    let is_blocks = axes.iter().all(|axis| axis.is_blocks);
    match used {
        6.. if is_filled => true,
        // Scaling moves an edge by a pixel or so, and blurring by more.
        2.. if is_filled && pitch >= 8.0 && (miss <= 1.6 || !is_crisp) => true,
        // On a fine grid, any edge is near a line.
        _ if pitch < 3.95 => is_filled && is_exact,
        _ if is_blocks => used >= 2 && (is_exact || pitch >= 6.0),
        // Only scaling makes a pitch that is not whole, and that mostly blurs.
        _ if is_crisp && (pitch - pitch.round()).abs() > 0.02 => is_exact && is_filled,
        _ => is_exact && (is_filled || used >= 3),
    }
}

/// The pitches that suit all these axes, longest first.
fn pitches(axes: &[InkEdges]) -> impl Iterator<Item = f64> {
    let length = axes.iter().map(|edges| edges.length).fold(0.0, f64::max);
    let agreements = move |beats: f64| {
        axes.iter()
            .flat_map(move |edges| [0, 1].map(|kind| edges.resultant(kind, length / beats).0))
    };
    let score = move |beats: f64| agreements(beats).sum::<f64>();
    let trials =
        (16..=(length.min(8192.0) / 2.0 / STEP) as u32).map(|trial| f64::from(trial) * STEP);
    let peaks = trials.filter(move |&beats| {
        agreements(beats).all(|agreement| agreement >= AGREEMENT)
            && score(beats) >= score(beats - STEP).max(score(beats + STEP))
    });
    peaks.filter_map(move |beats| {
        let finer = (-32..=32).map(|part| beats + f64::from(part) * STEP / 32.0);
        let best = finer.map(|beats| (score(beats), beats)).max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(length / best.1)
    })
}

/// The grids that the edges within an area allow, coarsest first.
pub fn grids(print: &Print, area: &Area) -> Vec<[Beat; 2]> {
    let edges = InkEdges::of(print, area);
    let beats = |pitches: [f64; 2]| [0, 1].map(|axis| edges[axis].beat(pitches[axis]));
    // A photograph has edges everywhere, and would be slow to try.
    if edges.iter().any(|axis| is_even(&axis.places[0], axis.length)) {
        return Vec::new();
    }
    let mut grids: Vec<_> = pitches(&edges).take(4).map(|pitch| beats([pitch; 2])).collect();
    // The picture may have been stretched.
    if let [Some(across), Some(down)] = [0, 1].map(|axis| pitches(&edges[axis..=axis]).next())
        && grids.first().is_none_or(|[square, _]| across.min(down) > 1.1 * square.pitch)
        && across.max(down) < 3.0 * across.min(down)
    {
        grids.insert(0, beats([across, down]));
    }
    grids.retain(|grid| has_enough_edges(&edges, grid, print.is_crisp));
    grids
}

/// Whether edges are spread too evenly for any grid.
fn is_even(places: &[(f64, f64)], length: f64) -> bool {
    places.iter().map(|(_, share)| share.min(1.0 / length)).sum::<f64>() > 0.75
}
