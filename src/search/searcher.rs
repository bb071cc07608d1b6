//! The large tables that searches need, kept from one search to the next.

use std::sync::Arc;

use super::jps::Stops;
use super::memo::Memo;
use super::queue::BucketQueue;
use super::records::NodeTable;
use super::stepper::Problem;
use super::{Search, Settings};
use crate::board::{Board, Directions, End, Point};
use crate::error::Error;

/// Answers one query after another, reusing its memory and whatever it has worked out about the
/// cells. On a large board that is much quicker than a new [`Search`] for each.
///
/// Any board and settings may follow any other. It shares nothing with other searchers, and can be
/// sent to another thread.
///
/// ```
/// use mazelab::{Board, Point, Searcher, Settings};
///
/// let corridor = Board::new(4, 1, &[1; 4], Point::new(0, 0), Point::new(3, 0))?;
/// let mut searcher = Searcher::default();
/// for x in 0..4 {
///     let board = corridor.with_ends(Point::new(0, 0), Point::new(x, 0))?;
///     let (_, cost) = searcher.find_path(&board, &Settings::default())?.unwrap();
///     assert_eq!(cost, f64::from(x));
/// }
/// # Ok::<(), mazelab::Error>(())
/// ```
#[derive(Default)]
pub struct Searcher {
    /// A search takes one of each for each side, and gives them back.
    pub(super) nodes: Vec<NodeTable>,
    pub(super) rings: Vec<BucketQueue>,
    moves: Memo<[Directions]>,
    stops: Memo<Stops>,
}

impl Searcher {
    /// Runs a search to its end, and gives what [`Search::path`] would. IDA* may take longer than
    /// anyone can wait, so give it a budget with [`Search::run`] instead.
    ///
    /// # Errors
    /// As [`Search::new`].
    pub fn find_path(
        &mut self,
        board: &Board,
        settings: &Settings,
    ) -> Result<Option<(Vec<Point>, f64)>, Error> {
        settings.check(board)?;
        let mut search = self.start(board, settings);
        search.run(u64::MAX);
        let path = search.path();
        self.recycle(search);
        Ok(path)
    }

    /// Lends the tables to a new search, making any that it lacks. The board must have passed
    /// [`Settings::check`].
    pub(crate) fn start(&mut self, board: &Board, settings: &Settings) -> Search {
        let problem = Problem::new(board, settings);
        Search {
            stepper: (settings.solver.start)(&problem, self),
            problem,
            steps: 0,
            outcome: None,
        }
    }

    /// Takes the tables back.
    pub(crate) fn recycle(&mut self, search: Search) {
        search.stepper.recycle(self);
    }

    pub(super) fn blank_records(&mut self, problem: &Problem) -> NodeTable {
        let cells = problem.grid.layout().len();
        let spare = self.nodes.pop().filter(|nodes| nodes.len() >= cells);
        spare.unwrap_or_else(|| NodeTable::new(cells)).blank()
    }

    pub(super) fn empty_ring(&mut self, problem: &Problem, side: End) -> BucketQueue {
        let first = problem.estimate(side).at(problem.ends(side).0);
        self.rings.pop().unwrap_or_else(BucketQueue::new).emptied(first)
    }

    /// The legal moves out of each cell.
    pub(super) fn moves(&mut self, problem: &Problem) -> Arc<[Directions]> {
        self.moves.get(problem, |grid, rule| grid.all_moves(rule).into())
    }

    pub(super) fn stops(&mut self, problem: &Problem) -> Arc<Stops> {
        self.stops.get(problem, |grid, rule| Stops::new(grid, rule.cuts_corners()).into())
    }
}

impl std::fmt::Debug for Searcher {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("Searcher").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::WALL;
    use crate::generate::Random;
    use crate::search::tests::all_settings;
    use crate::testing::{board, random_board, settings};

    #[test]
    fn an_edit_in_place_is_seen_by_the_next_search() {
        for settings in ["solver=astar", "solver=jps"].map(settings) {
            let (mut board, mut searcher) = (board("S.G"), Searcher::default());
            assert!(searcher.find_path(&board, &settings).unwrap().is_some());
            board.paint(Point::new(1, 0), WALL);
            assert_eq!(searcher.find_path(&board, &settings), Ok(None));
        }
    }

    #[test]
    fn a_used_searcher_answers_as_a_new_one_does_on_any_thread() {
        let (mut random, all) = (Random::new("reuse"), all_settings());
        let mut used = Searcher::default();
        let compare = move || {
            for _ in 0..400 {
                let costs = random.chance(30);
                let (board, settings) =
                    (random_board(&mut random, 130, costs), random.pick(&all).unwrap());
                let Ok(mut new) = Search::new(&board, &settings) else { continue };
                // Some are cut short, which leaves cells in their queues.
                let (mut again, steps) = (used.start(&board, &settings), random.below(9000) as u64);
                assert_eq!(again.run(steps), new.run(steps));
                assert_eq!((again.stats(), again.path()), (new.stats(), new.path()));
                used.recycle(again);
            }
        };
        std::thread::spawn(compare).join().unwrap();
    }

    #[test]
    fn searchers_under_different_rules_keep_their_own_tables() {
        let board = board("S.. ..G");
        let mut panes = ["diagonal=never", "diagonal=always"]
            .map(|rule| (Problem::new(&board, &settings(rule)), Searcher::default()));
        let [first, second] = [(); 2].map(|()| {
            panes
                .each_mut()
                .map(|(problem, searcher)| (searcher.moves(problem), searcher.stops(problem)))
        });
        for (first, second) in first.iter().zip(&second) {
            assert!(Arc::ptr_eq(&first.0, &second.0) && Arc::ptr_eq(&first.1, &second.1));
        }
    }
}
