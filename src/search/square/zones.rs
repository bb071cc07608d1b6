//! The queue and the successor rule of the commonest search: A* or Dijkstra where every open cell
//! costs 1.
//!
//! On such a board, what a move does to g, h and f depends only on its direction and on the *zone*
//! that it starts from: which side of the goal's column and row that is, and how near to the goal's
//! diagonals. So each move's effect on the queue is worked out once, for each zone.

use std::sync::Arc;

use super::bucket_queue::{BucketQueue, KeyDelta};
use super::neighbours::move_masks;
use crate::board::{Cell, Cost, Direction, Directions, End, Layout, Point};
use crate::search::best_first::{Edge, Entry, NodeView, PackedG, Queue, Successors};
use crate::search::problem::Problem;
use crate::search::tables::Tables;

/// `ZONES` and `LINES` are powers of two, so that an index needs no bounds check.
const ZONES: usize = 64;
const LINES: usize = 8192;

pub struct ZonedQueue {
    queue: BucketQueue,
    layout: Layout,
    /// Each column's term, and then each row's, counted from the frame. Their sum gives a cell's
    /// [`zone`].
    terms: Box<[i32; 2 * LINES]>,
    deltas: [[KeyDelta; 8]; ZONES],
    /// The zone of the cell popped last.
    zone: usize,
}

/// The term of a column at this offset from the goal's. In its sum with a [`row_term`], the low
/// byte says on which side of the goal's column and row a cell lies. The higher bits say how much
/// farther off the column is than the row.
fn column_term(offset: i32) -> i32 {
    (offset.abs() << 8) + 15 * (offset.signum() + 1)
}

fn row_term(offset: i32) -> i32 {
    -(offset.abs() << 8) + 5 * (offset.signum() + 1) + 2
}

/// The zone for the sum of a cell's terms. One move changes the difference between column and row
/// distance by 2 at most, so any greater difference acts as 2.
#[inline(always)]
fn zone(sum: i32) -> usize {
    (sum + (sum >> 8).clamp(-2, 2)) as usize % ZONES
}

impl ZonedQueue {
    pub fn new(problem: &Problem) -> Self {
        let layout = *problem.grid.layout();
        let estimate = problem.estimate(End::Start);
        let h = |x: i32, y: i32| estimate.at_offset(x.unsigned_abs(), y.unsigned_abs());
        let mut deltas = [[KeyDelta::default(); 8]; ZONES];
        // Every zone has a cell within three of the goal.
        for (x, y) in (0..49).map(|index| (index % 7 - 3, index / 7 - 3)) {
            let zone = zone(column_term(x) + row_term(y));
            for (delta, direction) in deltas[zone].iter_mut().zip(Direction::ALL) {
                let estimates = [h(x, y), h(x + direction.dx(), y + direction.dy())];
                *delta = KeyDelta::new(direction.length(), estimates, layout.offset(direction));
            }
        }
        let size = layout.size();
        let goal = layout.point(problem.goals.first);
        let mut terms: Box<[i32; _]> = bytemuck::zeroed_box();
        for x in 0..size.width() {
            terms[1 + x as usize] = column_term(x as i32 - goal.x as i32);
        }
        for y in 0..size.height() {
            terms[LINES + 1 + y as usize] = row_term(y as i32 - goal.y as i32);
        }
        let queue = BucketQueue::new(problem, End::Start);
        Self { queue, layout, terms, deltas, zone: 0 }
    }
}

impl Queue for ZonedQueue {
    fn push(&mut self, entry: Entry) {
        self.queue.push(entry);
    }

    #[inline(always)]
    fn push_successor(&mut self, direction: Direction, entry: impl FnOnce() -> Entry) {
        self.queue.push_by_delta(entry, self.deltas[self.zone % ZONES][direction as usize]);
    }

    #[inline(always)]
    fn reserve(&mut self) -> u32 {
        self.queue.reserve()
    }

    #[inline(always)]
    fn pop(&mut self, nodes: &NodeView) -> Option<Cell> {
        let cell = self.queue.pop(nodes)?;
        let Point { x, y } = self.layout.point(cell);
        self.zone = zone(
            self.terms[(x + 1) as usize % LINES] + self.terms[LINES + (y + 1) as usize % LINES],
        );
        Some(cell)
    }

    fn entries(&self) -> Vec<Entry> {
        self.queue.entries()
    }

    fn recycle(self) {
        self.queue.recycle();
    }
}

/// Single moves onto plain floor, each direction with code of its own.
pub struct PlainMoves {
    layout: Layout,
    stride: u16,
    moves: Arc<[Directions]>,
}

impl PlainMoves {
    pub fn new(problem: &Problem, tables: &mut Tables) -> Self {
        let layout = *problem.grid.layout();
        Self { layout, stride: layout.stride() as u16, moves: move_masks(problem, tables) }
    }
}

impl Successors for PlainMoves {
    const MAY_HAVE_BUDGET: bool = false;

    #[inline(always)]
    fn generate(
        &mut self,
        cell: Cell,
        _: PackedG,
        _: bool,
        nodes: &mut NodeView,
        mut relax: impl FnMut(&mut NodeView, Edge),
    ) {
        // The short stride and the mask show the compiler that no sum below overflows.
        let stride = u32::from(self.stride);
        let corner = Cell::from_low_bits(cell.0 - stride - 1).0;
        // One assertion lets the compiler drop the bounds check for each neighbour.
        assert!(((corner + 2 * stride + 2) as usize) < nodes.words().len());
        let legal = self.moves[cell.index()];
        Direction::unrolled(
            #[inline(always)]
            |direction| {
                let to = Cell(
                    corner + (direction.dy() + 1) as u32 * stride + (direction.dx() + 1) as u32,
                );
                if legal.contains(direction) {
                    relax(nodes, Edge::new(direction, to, direction.length()));
                }
            },
        );
    }

    fn step_back(&self, cell: Cell, direction: Direction) -> (Cell, Cost) {
        (self.layout.next(cell, direction.opposite()), direction.length())
    }
}
