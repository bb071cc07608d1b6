//! The hunt for a small board on which some settings miss the cheapest path: try seeded random
//! boards until one fails, then take away whatever the failure does not need.

use crate::board::{Board, FLOOR, Point, WALL};
use crate::generate::Random;
use crate::search::{ASTAR, Outcome, Search, Settings};
use crate::work::Slice;

/// IDA* is given up on after this many steps, and the board counts as no failure.
const STEP_BUDGET: u64 = 20_000;
/// Boards are tried in rounds of this many: small ones first, and plain ones before costly.
const ROUND: u32 = 5000;
const ROUNDS: [(u32, u8); 4] = [(6, 1), (6, 9), (12, 1), (12, 99)];

pub struct Hunt {
    settings: Settings,
    random: Random,
    pub tried: u32,
    failing: Option<Sketch>,
}

pub enum Counterexample {
    Found(Board),
    NoneFound,
}

/// A board that is easy to cut down.
#[derive(Clone)]
struct Sketch {
    rows: Vec<Vec<u8>>,
    ends: [Point; 2],
}

impl Sketch {
    fn random(random: &mut Random, longest: u32, dearest: u8) -> Self {
        let (width, height) = (random.within(2..longest + 1), random.within(2..longest + 1));
        let walls = random.below(35);
        let mut cell = || match (random.chance(walls), random.chance(50)) {
            (true, _) => WALL,
            (false, true) => FLOOR,
            (false, false) => FLOOR + random.below(dearest.into()) as u8,
        };
        let rows = (0..height).map(|_| (0..width).map(|_| cell()).collect()).collect();
        Self {
            rows,
            ends: [(); 2].map(|()| Point::new(random.within(0..width), random.within(0..height))),
        }
    }

    fn board(&self) -> Option<Board> {
        let (width, height) = (self.rows[0].len() as u32, self.rows.len() as u32);
        Board::new(width, height, &self.rows.concat(), self.ends[0], self.ends[1]).ok()
    }

    /// Every board one step simpler: without a row or a column, or with one cell plainer.
    fn simpler(&self) -> Vec<Self> {
        let mut all = Vec::new();
        let mut add = |change: &dyn Fn(&mut Self)| {
            let mut simpler = self.clone();
            change(&mut simpler);
            all.push(simpler);
        };
        let (width, height) = (self.rows[0].len(), self.rows.len());
        // An end on the line that goes moves to the one before it.
        let close_up = |at: &mut u32, gone: usize| *at -= u32::from(*at as usize >= gone.max(1));
        for y in (0..height).filter(|_| height > 1) {
            add(&|sketch| {
                sketch.rows.remove(y);
                sketch.ends.iter_mut().for_each(|end| close_up(&mut end.y, y));
            });
        }
        for x in (0..width).filter(|_| width > 1) {
            add(&|sketch| {
                for row in &mut sketch.rows {
                    row.remove(x);
                }
                sketch.ends.iter_mut().for_each(|end| close_up(&mut end.x, x));
            });
        }
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let value = self.rows[y][x];
            for plainer in [FLOOR, value / 2, value.saturating_sub(1)] {
                if plainer != WALL && plainer != value {
                    add(&|sketch| sketch.rows[y][x] = plainer);
                }
            }
        }
        all
    }
}

impl Hunt {
    pub const MOST_BOARDS: u32 = ROUND * ROUNDS.len() as u32;

    pub fn new(settings: &Settings, seed: &str) -> Self {
        Self { settings: settings.normal(), random: Random::new(seed), tried: 0, failing: None }
    }

    fn fails(&self, sketch: &Sketch) -> bool {
        let failure = || {
            let board = sketch.board()?;
            let mut search = Search::new(&board, &self.settings).ok()?;
            let outcome = search.run(STEP_BUDGET)?;
            let mut reference = Search::of(&search.problem.by(&ASTAR));
            let cheapest = reference.run(u64::MAX).and_then(|_| reference.route())?;
            Some(outcome == Outcome::GaveUp || search.route()?.cost > cheapest.cost)
        };
        failure() == Some(true)
    }

    pub fn work(&mut self, slice: Slice) -> Option<Counterexample> {
        loop {
            if let Some(failing) = &self.failing {
                let Some(simpler) = failing.simpler().into_iter().find(|sketch| self.fails(sketch))
                else {
                    return failing.board().map(Counterexample::Found);
                };
                self.failing = Some(simpler);
            } else if let Some(&(longest, dearest)) = ROUNDS.get((self.tried / ROUND) as usize) {
                let dearest = if self.settings.solver.needs_even_costs() { FLOOR } else { dearest };
                let sketch = Sketch::random(&mut self.random, longest, dearest);
                self.failing = self.fails(&sketch).then_some(sketch);
                self.tried += 1;
            } else {
                return Some(Counterexample::NoneFound);
            }
            if slice.is_over() {
                return None;
            }
        }
    }
}
