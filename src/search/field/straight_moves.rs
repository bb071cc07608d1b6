//! A flow field on squares without diagonals.
//!
//! There, every move into a cell costs the same. So a cell waits at the distance that it would give
//! its neighbours, the first offer that any cell gets is its best, and nothing is compared or queued
//! twice. The queue is Dial's ring of buckets, each a list that is linked through the cells' own words.

use super::FlowField;
use crate::board::{Direction, Point, STRAIGHT, WALL};
use crate::search::problem::Problem;

/// More than the highest cost.
const BUCKETS: usize = 1 << COST_BITS;
const COST_BITS: u32 = 7;
const DIRECTION_BITS: u32 = 2;

/// While a cell waits, its word holds the next cell of its bucket, then the direction in which the
/// search came to it, and then its cost. Afterwards it holds its distance, and then that direction.
type Word = u32;

const NO_PATH: Word = Word::MAX;

/// The move back, for each direction of arrival.
const MOVES_BACK: [[i16; 2]; 4] = [[0, 1], [-1, 0], [0, -1], [1, 0]];

pub fn field(problem: &Problem) -> FlowField {
    let words = search(problem);
    let layout = problem.grid.layout();
    let size = layout.size();
    let mut field = FlowField {
        size,
        distances: vec![0.0; size.area()],
        directions: vec![[0; 2]; size.area()],
    };
    for y in 0..size.height() {
        let first = field.place(Point::new(0, y));
        unpack(
            &words[layout.row(y)],
            &mut field.distances[first..],
            &mut field.directions[first..],
        );
    }
    for goal in problem.goals.iter() {
        let place = field.place(layout.point(goal));
        field.directions[place] = [0; 2];
    }
    field
}

#[inline(never)]
fn unpack(words: &[Word], distances: &mut [f64], directions: &mut [[i16; 2]]) {
    for ((&word, distance), direction) in words.iter().zip(distances).zip(directions) {
        if word == NO_PATH {
            *distance = f64::INFINITY;
        } else {
            *distance = f64::from((word >> DIRECTION_BITS) as i32);
            *direction = MOVES_BACK[word as usize % 4];
        }
    }
}

#[inline(never)]
fn search(Problem { grid, goals, options, .. }: &Problem) -> Vec<Word> {
    let stride = grid.layout().stride();
    let farthest = options.budget.cost() / STRAIGHT;
    // The cost of each cell that has had no offer yet. Any other counts as a wall.
    let mut unreached = grid.framed_cells().to_vec();
    let mut words = vec![NO_PATH; unreached.len()];
    // Cell 0 is in the frame, and ends each list.
    let mut heads = [0; BUCKETS];
    let mut queue = Queue { unreached: &mut unreached, words: &mut words, heads: &mut heads };
    for goal in goals.iter() {
        queue.offer(goal.index(), 0, Direction::Up);
    }
    let mut distance = 0;
    let mut last_busy = 0;
    while distance < last_busy + BUCKETS as u32 {
        distance += 1;
        let is_within_budget = u64::from(distance) <= farthest;
        let mut cell = std::mem::take(&mut queue.heads[distance as usize % BUCKETS]) as usize;
        while cell != 0 {
            last_busy = distance;
            let word = queue.words[cell];
            let own_distance = distance - word % BUCKETS as u32;
            queue.words[cell] = (own_distance << DIRECTION_BITS) | ((word >> COST_BITS) % 4);
            if is_within_budget {
                queue.offer(cell - stride, distance, Direction::Up);
                queue.offer(cell + 1, distance, Direction::Right);
                queue.offer(cell + stride, distance, Direction::Down);
                queue.offer(cell - 1, distance, Direction::Left);
            }
            cell = (word >> (DIRECTION_BITS + COST_BITS)) as usize;
        }
    }
    words
}

struct Queue<'a> {
    unreached: &'a mut [u8],
    words: &'a mut [Word],
    heads: &'a mut [u32; BUCKETS],
}

impl Queue<'_> {
    #[inline(always)]
    fn offer(&mut self, cell: usize, distance: u32, arrival: Direction) {
        let cost = u32::from(self.unreached[cell]);
        if cost != u32::from(WALL) {
            self.unreached[cell] = WALL;
            let head = &mut self.heads[(distance + cost) as usize % BUCKETS];
            let next = std::mem::replace(head, cell as u32);
            self.words[cell] = (next << DIRECTION_BITS | arrival as u32) << COST_BITS | cost;
        }
    }
}
