//! Landmarks for a grid with costs, or of another shape.
//!
//! A move costs by the cell that it enters, so its two directions differ. But charge half of each
//! cell on entering it and half on leaving, and a path's cost changes only by a term for each end,
//! while a move of length 1 costs the mean of its cells in both directions. Distances priced that way
//! are exact, and obey the triangle inequality. Any length beyond 1 is priced by the cheaper cell.
//!
//! An estimate needs only that neighbours' distances differ by no more than the move between them.
//! That stays true when a cell gets dearer. When one gets cheaper, distances are lowered from there
//! outwards until it is true again.

mod search;

use crate::board::{Cell, Cost, Diagonal, Direction, Directions, Grid, STRAIGHT, is_cheaper};
use crate::search::problem::Problem;
use crate::search::ring::Ring;
use crate::search::tables::Derived;

const LANDMARKS: usize = 16;

/// Distances count in units of this much cost. A straight move is 1,154 of them, and a diagonal one
/// 1,632.002, so next to nothing is lost by rounding down.
const UNIT: Cost = 408;
const UNITS_IN_A_MOVE: i32 = (STRAIGHT / UNIT) as i32;

/// No distance is recorded as more than this, which keeps estimates low enough.
const FAR: i32 = 1 << 30;

/// A bucket of the ring spans 2 to this power of units, which is less than any move.
const SPAN_BITS: u32 = UNITS_IN_A_MOVE.ilog2();

/// One cell's distance from each landmark of its region. They fill one line of the processor's cache.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct Distances([i32; LANDMARKS]);

pub struct TerrainLandmarks {
    rule: Diagonal,
    /// Each cell at the cheapest that it has been since the landmarks were measured.
    cheapest: Grid,
    /// The legal moves of `cheapest`.
    moves: Vec<Directions>,
    distances: Vec<Distances>,
    /// The cells that have become cheaper, each with how many landmarks have yet to learn of it.
    unrepaired: Vec<(Cell, usize)>,
}

/// How many distances a query may lower: a part of what a search without landmarks would expand. One
/// repair can cross the whole grid, so a short query begins none.
pub fn repair_allowance(Problem { grid, start, goals, options, .. }: &Problem) -> usize {
    let [from, to] = [*start, goals.first].map(|end| grid.layout().point(end));
    let apart = Cost::from(from.x.abs_diff(to.x) + from.y.abs_diff(to.y));
    let allowance = (apart.min(options.budget.cost() / STRAIGHT) as usize).pow(2) / 2;
    if allowance < grid.size().area() / 32 { 0 } else { allowance }
}

impl TerrainLandmarks {
    /// In each region, the first landmark is its first cell, and each later one is the cell that is
    /// farthest from those before it.
    pub fn measure(grid: &Grid, rule: Diagonal) -> Self {
        let cells = grid.layout().len();
        let mut landmarks = Self {
            rule,
            cheapest: grid.detached(),
            moves: grid.all_moves(rule),
            distances: vec![Distances([FAR; LANDMARKS]); cells],
            unrepaired: Vec::new(),
        };
        let mut ring = Ring::starting_at(0);
        // Each cell's distance from the nearest landmark so far.
        let mut remoteness = vec![i32::MAX; cells];
        for first in (0..cells as u32).map(Cell).filter(|&cell| grid.is_open(cell)) {
            if remoteness[first.index()] != i32::MAX {
                continue;
            }
            let mut landmark = first;
            for number in 0..LANDMARKS {
                landmarks.distances[landmark.index()].0[number] = 0;
                let mut remotest = (0, landmark);
                landmarks.spread(number, landmark, &mut ring, |cell, distance| {
                    let nearest = &mut remoteness[cell.index()];
                    *nearest = distance.min(*nearest);
                    remotest = remotest.max((*nearest, cell));
                });
                (_, landmark) = remotest;
            }
        }
        landmarks
    }

    /// What a move between two open cells is priced at, in either direction.
    #[inline(always)]
    fn price(&self, direction: Direction, from: Cell, to: Cell) -> i32 {
        let from = i32::from(self.cheapest.get(from));
        let to = i32::from(self.cheapest.get(to));
        let rest_of_length = self.cheapest.length(direction) as i32 / UNIT as i32 - UNITS_IN_A_MOVE;
        (from + to) * (UNITS_IN_A_MOVE / 2) + from.min(to) * rest_of_length
    }

    /// Dijkstra's algorithm, which lowers one landmark's distances from `source` outwards. It tells
    /// `visit` of the source, and of each cell that it lowers.
    #[inline(never)]
    fn spread(
        &mut self,
        number: usize,
        source: Cell,
        ring: &mut Ring<(Cell, i32)>,
        mut visit: impl FnMut(Cell, i32),
    ) {
        let bucket_of = |distance: i32| distance as u64 >> SPAN_BITS;
        let first = self.distances[source.index()].0[number];
        ring.restart_at(bucket_of(first));
        ring.push(bucket_of(first), (source, first));
        while let Some((cell, distance)) = ring.pop() {
            if distance != self.distances[cell.index()].0[number] {
                continue;
            }
            visit(cell, distance);
            for direction in self.moves[cell.index()].iter() {
                let to = self.cheapest.next(cell, direction);
                let offer = distance + self.price(direction, cell, to);
                let known = &mut self.distances[to.index()].0[number];
                if offer < *known {
                    *known = offer;
                    ring.push(bucket_of(offer), (to, offer));
                }
            }
        }
    }

    pub fn note_edit(&mut self, cell: Cell, value: u8) {
        let old = self.cheapest.get(cell);
        if is_cheaper(value, old) {
            self.cheapest.set(cell, value);
            self.moves.follow_edit(self.rule, &self.cheapest, cell, old);
            self.unrepaired.push((cell, LANDMARKS));
        }
    }

    /// Whether no cell has ever been cheaper than in this grid.
    pub fn were_measured_on(&self, grid: &Grid) -> bool {
        self.cheapest.framed_cells() == grid.framed_cells()
    }

    /// Until this is 0, an estimate may be too high.
    pub fn cells_to_repair(&self) -> usize {
        self.unrepaired.len()
    }

    /// Lowers distances until none is too high. It stops between landmarks once it has lowered
    /// `allowance`.
    pub fn repair(&mut self, allowance: usize) {
        let mut ring = Ring::starting_at(0);
        let mut lowered = 0;
        while lowered < allowance
            && let Some((cell, left)) = self.unrepaired.pop()
        {
            let number = left - 1;
            self.unrepaired.extend((number > 0).then_some((cell, number)));
            // Every move that the cell has made cheaper, or legal, is between two of these.
            let near = self.cheapest.neighbourhood(cell);
            let mut sources: Vec<_> = near.filter(|&near| self.cheapest.is_open(near)).collect();
            crate::sorting::sort_by_key(&mut sources, |near| {
                self.distances[near.index()].0[number]
            });
            for source in sources {
                self.spread(number, source, &mut ring, |_, _| lowered += 1);
            }
        }
    }
}
