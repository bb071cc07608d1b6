//! The search for a small board on which some settings miss the cheapest path: try seeded random
//! boards until one fails, then take away whatever the failure does not need.

use crate::board::{Board, FLOOR};
use crate::figures::count;
use crate::generate::Random;
use crate::search::{ASTAR, Outcome, Search, Settings};
use crate::trial::small_board::SmallBoard;
use crate::work::{Pacer, Progress, pause};

/// IDA* is given up on after this many steps, and the board counts as no failure.
const STEP_BUDGET: u64 = 20_000;
const BOARDS_PER_ROUND: u32 = 5000;
/// The longest side and the highest cost in each round: small boards first, and plain before costly.
const ROUNDS: [(u32, u8); 4] = [(6, 1), (6, 9), (12, 1), (12, 99)];

pub struct Counterexample {
    pub board: Board,
    /// How many random boards it took to find.
    pub boards_tried: u32,
}

impl Counterexample {
    /// The search gives up after so many random boards.
    pub const MOST_BOARDS: u32 = BOARDS_PER_ROUND * ROUNDS.len() as u32;

    pub async fn find(settings: &Settings, seed: &str, pacer: &Pacer) -> Option<Self> {
        let settings = settings.normalised();
        let mut random = Random::new(seed);
        for tried in 0..Self::MOST_BOARDS {
            let text = format!("Tried {}", count(tried.into(), "board"));
            pacer
                .report(Progress::new(text, Some(f64::from(tried) / f64::from(Self::MOST_BOARDS))));
            let (longest, dearest) = ROUNDS[(tried / BOARDS_PER_ROUND) as usize];
            let dearest = if settings.solver.needs_uniform_costs() { FLOOR } else { dearest };
            let small_board = SmallBoard::random(&mut random, 2..longest + 1, dearest);
            if misses_cheapest(&settings, &small_board) {
                return Some(Self {
                    board: shrink(&settings, small_board).await,
                    boards_tried: tried + 1,
                });
            }
            pause().await;
        }
        None
    }
}

async fn shrink(settings: &Settings, mut failing: SmallBoard) -> Board {
    let still_fails = |small_board: &SmallBoard| misses_cheapest(settings, small_board);
    while let Some(simpler) = failing.simplifications().into_iter().find(still_fails) {
        failing = simpler;
        pause().await;
    }
    failing.board()
}

fn misses_cheapest(settings: &Settings, small_board: &SmallBoard) -> bool {
    let failure = || {
        let board = small_board.board();
        let mut search = Search::new(&board, settings).ok()?;
        let outcome = search.run(STEP_BUDGET)?;
        let mut reference = Search::for_problem(&search.problem.with_solver(&ASTAR));
        let cheapest = reference.run(u64::MAX).and_then(|_| reference.route())?;
        Some(outcome == Outcome::GaveUp || search.route()?.cost > cheapest.cost)
    };
    failure() == Some(true)
}
