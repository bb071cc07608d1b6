//! Finding the grid that a maze was drawn on.
//!
//! Along either axis, ink begins at regular positions and ends at others. Each edge is taken as a
//! unit vector, turned by its position within a trial pitch. At the true pitch the vectors agree,
//! whether or not it is a whole number of pixels, and their direction says where the grid lies.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use super::bitmap::Area;
use super::ink::InkPicture;

/// How well the edges must agree with a pitch, where 1 is perfectly.
const AGREEMENT: f64 = 0.8;
/// From one trial pitch to the next, the far side moves by this part of a pitch.
const STEP: f64 = 1.0 / 8.0;

/// The grid along one axis.
#[derive(Debug, Clone, Copy)]
pub struct AxisGrid {
    pub pitch: f64,
    /// A position at which ink begins.
    pub ink_start: f64,
    /// How far after `ink_start` the ink ends, within a pitch.
    pub thickness: f64,
}

/// The edges along one axis.
struct InkEdges {
    /// The positions at which ink begins, and those at which it ends, each with its share of the
    /// edges.
    positions: [Vec<(f64, f64)>; 2],
    start: f64,
    length: f64,
}

impl InkEdges {
    fn find(picture: &InkPicture, area: &Area) -> [Self; 2] {
        let mut counts = area.clone().map(|range| [vec![0_u32; range.end], vec![0; range.end]]);
        let mut above = vec![None; area[0].end];
        for y in area[1].clone() {
            let mut left = None;
            for x in area[0].clone() {
                let is_ink = picture.is_ink(picture.bitmap.at(x, y));
                for (axis, at, before) in [(0, x, &mut left), (1, y, &mut above[x])] {
                    if *before == Some(!is_ink) {
                        counts[axis][usize::from(!is_ink)][at] += 1;
                    }
                    *before = Some(is_ink);
                }
            }
        }
        let shares = |counts: &Vec<u32>| {
            let all = f64::from(counts.iter().sum::<u32>());
            let used = (0..).zip(counts).filter(|&(_, &count)| count > 0);
            used.map(|(at, &count)| (f64::from(at), f64::from(count) / all)).collect()
        };
        [0, 1].map(|axis| Self {
            positions: counts[axis].each_ref().map(shares),
            start: area[axis].start as f64,
            length: area[axis].len() as f64,
        })
    }

    /// How well one kind of edge agrees with a pitch, and where within it those edges lie.
    fn agreement_and_phase(&self, kind: usize, pitch: f64) -> (f64, f64) {
        let (sine, cosine) = self.positions[kind].iter().fold((0.0, 0.0), |sums, (at, share)| {
            let (sine, cosine) = (TAU * (at / pitch).fract()).sin_cos();
            (sums.0 + share * sine, sums.1 + share * cosine)
        });
        (f64::hypot(sine, cosine), f64::atan2(sine, cosine) / TAU * pitch)
    }

    fn axis_grid(&self, pitch: f64) -> AxisGrid {
        let [ink_start, ink_end] = [0, 1].map(|kind| self.agreement_and_phase(kind, pitch).1);
        AxisGrid { pitch, ink_start, thickness: (ink_end - ink_start).rem_euclid(pitch) }
    }
}

/// How well the edges along one axis bear out a grid.
struct Support {
    /// How many of the grid's lines lie inside the area.
    lines: usize,
    /// How many of those lines have an edge.
    used: usize,
    /// The farthest that an edge lies from its line, in pixels, not counting specks.
    worst_miss: f64,
    /// Whether the area is made of whole blocks, from one side to the other.
    is_blocks: bool,
}

impl Support {
    fn measure(
        edges: &InkEdges,
        AxisGrid { pitch, ink_start, thickness }: AxisGrid,
        is_crisp: bool,
    ) -> Self {
        let mut used = BTreeSet::new();
        let mut worst_miss = 0.0_f64;
        let is_speck = |share: f64| !is_crisp && share <= 0.1 / edges.length;
        let inner = edges.start + 0.4 * pitch..edges.start + edges.length - 0.4 * pitch;
        for (positions, first) in edges.positions.iter().zip([ink_start, ink_start + thickness]) {
            for &(at, _) in positions.iter().filter(|&&(_, share)| !is_speck(share)) {
                let nth = ((at - first) / pitch).round();
                worst_miss = worst_miss.max((at - first - nth * pitch).abs());
                if inner.contains(&at) {
                    used.insert(nth as i64);
                }
            }
        }
        // Rooms and walls of one width are blocks too.
        let block = if (2.0 * thickness - pitch).abs() < 1.0 { pitch / 2.0 } else { pitch };
        let slack = if is_crisp { 0.6 } else { 0.2 * block.min(6.0) };
        let is_whole = |span: f64| (span - (span / block).round() * block).abs() < slack;
        Self {
            is_blocks: [thickness, ink_start - edges.start, edges.length].into_iter().all(is_whole),
            lines: ((edges.length / pitch).round() as usize).saturating_sub(1),
            used: used.len(),
            worst_miss,
        }
    }
}

/// Whether a grid is more than chance. The few edges of a bare room agree with many a pitch, so the
/// fewer of its lines have an edge, the better they must fit.
fn has_enough_edges(edges: &[InkEdges; 2], grid: &[AxisGrid; 2], is_crisp: bool) -> bool {
    let axes = [0, 1].map(|axis| Support::measure(&edges[axis], grid[axis], is_crisp));
    let lines_with_edges = axes[0].used + axes[1].used;
    // On each axis, at least half of the lines have an edge.
    let is_dense = axes.iter().all(|axis| 2 * axis.used >= axis.lines.max(1));
    let pitch = grid[0].pitch.min(grid[1].pitch);
    let miss = axes[0].worst_miss.max(axes[1].worst_miss);
    let is_exact = miss <= (0.04 * pitch).max(0.6);

    // So many edges do not agree by chance, even if they fit loosely.
    let has_many_edges = is_dense && lines_with_edges >= 6;
    // Scaling moves an edge by a pixel or so, and blurring by more. On a coarse grid that is still a
    // close fit.
    let is_near_enough = miss <= 1.6 || !is_crisp;
    let is_small_coarse_maze = is_dense && lines_with_edges >= 2 && pitch >= 8.0 && is_near_enough;
    // On a fine grid any edge is near a line, so a close fit alone proves nothing.
    let is_fine = pitch < 3.95;
    // Whole blocks from side to side are evidence in themselves, however few lines have an edge.
    let is_blocks = axes.iter().all(|axis| axis.is_blocks);
    // Only scaling makes a pitch that is not whole, and that mostly blurs. In a crisp picture such a
    // pitch is likelier to be chance.
    let is_unlikely_pitch = is_crisp && (pitch - pitch.round()).abs() > 0.02;

    if has_many_edges || is_small_coarse_maze {
        true
    } else if is_blocks && !is_fine {
        lines_with_edges >= 2 && (is_exact || pitch >= 6.0)
    } else if is_fine || is_unlikely_pitch {
        is_exact && is_dense
    } else {
        is_exact && (is_dense || lines_with_edges >= 3)
    }
}

/// The pitches that suit all these axes, longest first. A trial is a number of `periods` in the
/// length of the longest axis.
fn pitches(axes: &[InkEdges]) -> impl Iterator<Item = f64> {
    let length = axes.iter().map(|edges| edges.length).fold(0.0, f64::max);
    let agreements = move |periods: f64| {
        axes.iter().flat_map(move |edges| {
            [0, 1].map(|kind| edges.agreement_and_phase(kind, length / periods).0)
        })
    };
    let score = move |periods: f64| agreements(periods).sum::<f64>();
    let trials =
        (16..=(length.min(8192.0) / 2.0 / STEP) as u32).map(|trial| f64::from(trial) * STEP);
    let peaks = trials.filter(move |&periods| {
        agreements(periods).all(|agreement| agreement >= AGREEMENT)
            && score(periods) >= score(periods - STEP).max(score(periods + STEP))
    });
    peaks.filter_map(move |periods| {
        let finer = (-32..=32).map(|part| periods + f64::from(part) * STEP / 32.0);
        let best =
            finer.map(|periods| (score(periods), periods)).max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(length / best.1)
    })
}

/// The grids that the edges within an area allow, coarsest first.
pub fn grids(picture: &InkPicture, area: &Area) -> Vec<[AxisGrid; 2]> {
    let edges = InkEdges::find(picture, area);
    let grid_at = |pitches: [f64; 2]| [0, 1].map(|axis| edges[axis].axis_grid(pitches[axis]));
    // A photograph has edges everywhere, and would be slow to try.
    if edges.iter().any(|axis| is_evenly_spread(&axis.positions[0], axis.length)) {
        return Vec::new();
    }
    let mut grids: Vec<_> = pitches(&edges).take(4).map(|pitch| grid_at([pitch; 2])).collect();
    // The picture may have been stretched.
    if let [Some(across), Some(down)] = [0, 1].map(|axis| pitches(&edges[axis..=axis]).next())
        && grids.first().is_none_or(|[square, _]| across.min(down) > 1.1 * square.pitch)
        && across.max(down) < 3.0 * across.min(down)
    {
        grids.insert(0, grid_at([across, down]));
    }
    grids.retain(|grid| has_enough_edges(&edges, grid, picture.is_crisp));
    grids
}

/// Whether edges are spread too evenly for any grid.
fn is_evenly_spread(positions: &[(f64, f64)], length: f64) -> bool {
    positions.iter().map(|(_, share)| share.min(1.0 / length)).sum::<f64>() > 0.75
}
