//! The successor rule of the commonest search: A* or Dijkstra where every open cell costs 1.
//!
//! There, what a move does to g, h and f depends only on its direction and on the *zone* that it
//! starts from: which side of the goal's column and row that is, and how near to the goal's
//! diagonals. So each move's effect on the queue is worked out once, for each zone.

use std::sync::Arc;

use super::Searcher;
use super::heuristic::Heuristic;
use super::queue::KeyDelta;
use super::records::{NodeView, PackedG};
use super::stepper::Problem;
use super::successors::{Edge, Successors};
use crate::board::{Cell, Cost, Direction, Directions, End, Layout, Point};

/// Powers of two, so that an index needs no check.
const ZONES: usize = 64;
const LINES: usize = 8192;

pub struct PlainMoves {
    layout: Layout,
    stride: u16,
    moves: Arc<[Directions]>,
    /// Each column's term, and then each row's, counted from the frame. Their sum gives a cell's [`zone`].
    terms: Box<[i32; 2 * LINES]>,
    leaps: [[KeyDelta; 8]; ZONES],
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

impl PlainMoves {
    pub fn suits(problem: &Problem) -> bool {
        let settings = &problem.settings;
        !problem.grid.has_costs()
            && !settings.bidirectional
            && settings.heuristic != Heuristic::Euclidean
    }

    pub fn new(problem: &Problem, searcher: &mut Searcher) -> Self {
        let (layout, estimate) = (*problem.grid.layout(), problem.estimate(End::Start));
        let h = |x: i32, y: i32| estimate.across(x.unsigned_abs(), y.unsigned_abs());
        let mut leaps = [[KeyDelta::default(); 8]; ZONES];
        // Every zone has a cell within three of the goal.
        for (x, y) in (0..49).map(|place| (place % 7 - 3, place / 7 - 3)) {
            for (leap, way) in
                leaps[zone(column_term(x) + row_term(y))].iter_mut().zip(Direction::ALL)
            {
                *leap = KeyDelta::new(
                    way.length(),
                    [h(x, y), h(x + way.dx(), y + way.dy())],
                    layout.offset(way),
                );
            }
        }
        let (size, goal) = (layout.size(), layout.point(problem.goal));
        let mut terms: Box<[i32; _]> = bytemuck::zeroed_box();
        (0..size.width())
            .for_each(|x| terms[1 + x as usize] = column_term(x as i32 - goal.x as i32));
        (0..size.height())
            .for_each(|y| terms[LINES + 1 + y as usize] = row_term(y as i32 - goal.y as i32));
        Self {
            layout,
            stride: layout.stride() as u16,
            moves: searcher.moves(problem),
            terms,
            leaps,
        }
    }
}

impl Successors for PlainMoves {
    #[inline(always)]
    fn generate(
        &self,
        cell: Cell,
        _: PackedG,
        _: bool,
        nodes: &mut NodeView,
        mut relax: impl FnMut(&mut NodeView, Edge),
    ) {
        // The short stride and the mask show the compiler that no sum below overflows.
        let stride = u32::from(self.stride);
        let corner = Cell::from_low_bits(cell.0 - stride - 1).0;
        nodes.check(Cell(corner + 2 * stride + 2));

        let (Point { x, y }, legal) = (self.layout.point(cell), self.moves[cell.index()]);
        let sum =
            self.terms[(x + 1) as usize % LINES] + self.terms[LINES + (y + 1) as usize % LINES];
        let leaps = &self.leaps[zone(sum)];
        Direction::unrolled(
            #[inline(always)]
            |way| {
                let to = Cell(corner + (way.dy() + 1) as u32 * stride + (way.dx() + 1) as u32);
                if legal.contains(way) {
                    relax(
                        nodes,
                        Edge { way, to, cost: way.length(), leap: Some(leaps[way as usize]) },
                    );
                }
            },
        );
    }

    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost) {
        (self.layout.next(cell, way.opposite()), way.length())
    }
}
