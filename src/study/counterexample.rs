//! The hunt for a small board on which some settings miss the cheapest path: try seeded random
//! boards until one fails, then take away whatever the failure does not need.

use crate::board::{Board, FLOOR};
use crate::generate::Random;
use crate::search::{ASTAR, Outcome, Search, Settings};
use crate::trial::sketch::Sketch;
use crate::work::Slice;

/// IDA* is given up on after this many steps, and the board counts as no failure.
const STEP_BUDGET: u64 = 20_000;
/// Boards are tried in rounds of this many: small ones first, and plain ones before costly.
const ROUND: u32 = 5000;
const ROUNDS: [(u32, u8); 4] = [(6, 1), (6, 9), (12, 1), (12, 99)];

pub struct CounterexampleSearch {
    settings: Settings,
    random: Random,
    pub tried: u32,
    failing: Option<Sketch>,
}

pub enum Counterexample {
    Found(Board),
    NoneFound,
}

impl CounterexampleSearch {
    pub const MOST_BOARDS: u32 = ROUND * ROUNDS.len() as u32;

    pub fn new(settings: &Settings, seed: &str) -> Self {
        Self { settings: settings.normalised(), random: Random::new(seed), tried: 0, failing: None }
    }

    fn fails(&self, sketch: &Sketch) -> bool {
        let failure = || {
            let board = sketch.board();
            let mut search = Search::new(&board, &self.settings).ok()?;
            let outcome = search.run(STEP_BUDGET)?;
            let mut reference = Search::for_problem(&search.problem.with_solver(&ASTAR));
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
                    return Some(Counterexample::Found(failing.board()));
                };
                self.failing = Some(simpler);
            } else if let Some(&(longest, dearest)) = ROUNDS.get((self.tried / ROUND) as usize) {
                let dearest = if self.settings.solver.needs_even_costs() { FLOOR } else { dearest };
                let sketch = Sketch::random(&mut self.random, 2..longest + 1, dearest);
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
