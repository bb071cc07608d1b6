//! Finding a board on which two models of a search differ, so that the program's answer there tells
//! which of them it is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::board::{Board, Cell};
use crate::check::case::Case;
use crate::check::model::{Model, TieBreak};
use crate::check::task::Task;
use crate::check::traps::{BoardFinder, MEDIUM, SMALL, SMALL_AREA, suboptimal_on};
use crate::trial::small_board::SmallBoard;
use crate::work::pause;

/// In each round: how many random boards are drawn, and how many changes of one cell are tried.
const DRAWS: u32 = 500;
const MUTATIONS: u32 = 60;
/// A search without a closed list still ends in time after this many expansions.
const FEW_EXPANSIONS: usize = 60;
const MOST_EXPANSIONS: usize = 600;

pub struct Difference<'a> {
    pub task: Task,
    pub champion: &'a Model,
    /// The ways in which the champion is likeliest to break ties.
    pub ties: Vec<TieBreak>,
    pub rival: &'a Model,
    /// Whether the program has hung. It may then lack a closed list, and needs a board that spares it.
    pub has_hung: bool,
}

/// How well a board serves as an experiment. The fields are in order of importance.
#[derive(Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// With how many of the likeliest ties it shows the difference.
    likely_showings: usize,
    /// How many fewer than [`MOST_EXPANSIONS`] the program would need, down to a few.
    expansions_spared: usize,
    /// The program's true ties are not known, so the others count too.
    showings: usize,
}

impl Score {
    fn is_quick(self) -> bool {
        self.expansions_spared == MOST_EXPANSIONS - FEW_EXPANSIONS
    }
}

/// How many expansions a model would make without a closed list, up to [`MOST_EXPANSIONS`].
fn expansions_without_closed_list(model: &Model, board: &Board) -> usize {
    const UNITS: f64 = 1000.0;
    let goal = board.layout().cell(board.goal());
    // Each entry holds f, g and a cell.
    let mut queue = BinaryHeap::from([Reverse((0, 0, board.start_cell().0))]);
    for expansions in 0..MOST_EXPANSIONS {
        let Some(Reverse((_, g, cell))) = queue.pop().filter(|entry| entry.0.2 != goal.0) else {
            return expansions;
        };
        for (next, cost) in model.moves(board, Cell(cell)) {
            let g = g + (cost * UNITS) as u64;
            queue.push(Reverse((g + (model.estimate(board, next) * UNITS) as u64, g, next.0)));
        }
    }
    MOST_EXPANSIONS
}

impl Difference<'_> {
    fn shows_with(&self, ties: TieBreak, board: &Board) -> bool {
        !self.rival.could_find(board, &self.champion.solve(board, ties))
    }

    /// Whether the champion finds a path that the rival could not.
    pub fn shows_on(&self, board: &Board) -> bool {
        self.ties.iter().all(|&ties| self.shows_with(ties, board))
    }

    /// Whether the champion's path is not the best.
    pub fn misleads_on(&self, board: &Board) -> bool {
        let is_suboptimal = suboptimal_on(self.task, board);
        self.ties.iter().all(|&ties| is_suboptimal(&self.champion.solve(board, ties)))
    }

    fn score(&self, board: &Board) -> Score {
        let showing: Vec<_> =
            TieBreak::ALL.into_iter().filter(|&ties| self.shows_with(ties, board)).collect();
        if showing.is_empty() {
            return Score::default();
        }
        let expansions =
            if self.has_hung { expansions_without_closed_list(self.champion, board) } else { 0 };
        Score {
            likely_showings: showing.iter().filter(|ties| self.ties.contains(ties)).count(),
            expansions_spared: MOST_EXPANSIONS - expansions.max(FEW_EXPANSIONS),
            showings: showing.len(),
        }
    }

    /// A board that shows the difference, or else may show it, and is not among the `known`. Each round
    /// takes a first board and improves it. Some differences show on very few random boards, so a
    /// round may also set out from a known board that shows it.
    pub async fn new_board(
        &self,
        finder: &mut BoardFinder,
        known: &[&Case],
        rounds: usize,
    ) -> Option<Board> {
        let is_new = |board: &Board| known.iter().all(|case| case.board != *board);
        let boards = known.iter().map(|case| &case.board);
        let leads: Vec<_> = boards.filter(|board| self.score(board).showings > 0).collect();
        let mut best = None;
        let mut best_score = Score::default();
        for round in 0..rounds {
            let draw = |finder: &mut BoardFinder, attempt: u32| {
                finder.random_board(if attempt.is_multiple_of(4) { MEDIUM } else { SMALL })
            };
            let ties = self.ties[round % self.ties.len()];
            let is_lead = |small_board: &SmallBoard| self.shows_with(ties, &small_board.board());
            let first = match finder.find(DRAWS, draw, is_lead).await {
                Some(drawn) => drawn,
                None if leads.is_empty() => continue,
                None => SmallBoard::from_board(leads[(known.len() + round) % leads.len()]),
            };
            let found = finder.improve(first, MUTATIONS, |board| self.score(board)).await;
            let score = self.score(&found.board());
            // A board that the program ends on is worth more than one that is sure to show.
            if (score.is_quick(), score) > (best_score.is_quick(), best_score)
                && is_new(&found.board())
            {
                best = Some(found);
                best_score = score;
            }
            if best_score.likely_showings == self.ties.len() && best_score.is_quick() {
                break;
            }
        }
        let best = best?;
        if best.board().size().area() <= SMALL_AREA {
            return Some(best.board());
        }
        // A program may be too slow for a larger board.
        let holds = |board: &Board| self.score(board) >= best_score && is_new(board);
        Some(simplest(best, holds).await.board())
    }
}

/// Simplifies a board for as long as it keeps a property.
pub async fn simplest(mut small_board: SmallBoard, holds: impl Fn(&Board) -> bool) -> SmallBoard {
    while let Some(simpler) =
        small_board.simplifications().into_iter().find(|it| holds(&it.board()))
    {
        small_board = simpler;
        pause().await;
    }
    small_board
}
