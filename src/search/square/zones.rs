//! The queue and the successor rule of the commonest search: A* or Dijkstra where every open cell costs 1.
//!
//! There, what a move does to g, h and f depends only on its direction and on the *zone* that it
//! starts from: which side of the goal's column and row that is, and how near to the goal's
//! diagonals. So each move's effect on the queue is worked out once, for each zone.

use std::sync::Arc;

use super::bucket_queue::{BucketQueue, KeyDelta};
use super::neighbours::move_masks;
use crate::board::{Cell, Cost, Direction, Directions, End, Layout, Point};
use crate::search::best_first::{Edge, Entry, NodeView, PackedG, Queue, Successors};
use crate::search::problem::Problem;
use crate::search::tables::Tables;

/// Powers of two, so that an index needs no check.
const ZONES: usize = 64;
const LINES: usize = 8192;

pub struct ZonedQueue {
    queue: BucketQueue,
    layout: Layout,
    /// Each column's term, and then each row's, counted from the frame. Their sum gives a cell's [`zone`].
    terms: Box<[i32; 2 * LINES]>,
    deltas: [[KeyDelta; 8]; ZONES],
    /// That of the cell served last.
    zone: usize,
}

/// The terms of a column, and of a row, at this offset from the goal's. In their sum the low byte
/// tells the two sides, and the rest how much farther off the column is than the row.
fn column_term(offset: i32) -> i32 {
    (offset.abs() << 8) + 15 * (offset.signum() + 1)
}

fn row_term(offset: i32) -> i32 {
    -(offset.abs() << 8) + 5 * (offset.signum() + 1) + 2
}

/// One move changes that difference by 2 at most, so any greater one is as good as 2.
#[inline(always)]
fn zone(sum: i32) -> usize {
    (sum + (sum >> 8).clamp(-2, 2)) as usize % ZONES
}

impl ZonedQueue {
    pub fn new(problem: &Problem, tables: &mut Tables) -> Self {
        let layout = *problem.grid.layout();
        let estimate = problem.estimate(End::Start);
        let h = |x: i32, y: i32| estimate.across(x.unsigned_abs(), y.unsigned_abs());
        let mut deltas = [[KeyDelta::default(); 8]; ZONES];
        // Every zone has a cell within three of the goal.
        for (x, y) in (0..49).map(|place| (place % 7 - 3, place / 7 - 3)) {
            for (delta, way) in
                deltas[zone(column_term(x) + row_term(y))].iter_mut().zip(Direction::ALL)
            {
                *delta = KeyDelta::new(
                    way.length(),
                    [h(x, y), h(x + way.dx(), y + way.dy())],
                    layout.offset(way),
                );
            }
        }
        let size = layout.size();
        let goal = layout.point(problem.goals.first);
        let mut terms: Box<[i32; _]> = bytemuck::zeroed_box();
        (0..size.width())
            .for_each(|x| terms[1 + x as usize] = column_term(x as i32 - goal.x as i32));
        (0..size.height())
            .for_each(|y| terms[LINES + 1 + y as usize] = row_term(y as i32 - goal.y as i32));
        let queue = BucketQueue::new(problem, End::Start, tables);
        Self { queue, layout, terms, deltas, zone: 0 }
    }
}

impl Queue for ZonedQueue {
    fn push(&mut self, entry: Entry) {
        self.queue.push(entry);
    }

    #[inline(always)]
    fn push_successor(&mut self, way: Direction, entry: impl FnOnce() -> Entry) {
        self.queue.push_by_delta(entry, self.deltas[self.zone % ZONES][way as usize]);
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

    fn recycle(self, tables: &mut Tables) {
        self.queue.recycle(tables);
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
        // Looking once spares the compiler a check for each neighbour.
        assert!(((corner + 2 * stride + 2) as usize) < nodes.words().len());
        let legal = self.moves[cell.index()];
        Direction::unrolled(
            #[inline(always)]
            |way| {
                let to = Cell(corner + (way.dy() + 1) as u32 * stride + (way.dx() + 1) as u32);
                if legal.contains(way) {
                    relax(nodes, Edge::new(way, to, way.length()));
                }
            },
        );
    }

    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost) {
        (self.layout.next(cell, way.opposite()), way.length())
    }
}
