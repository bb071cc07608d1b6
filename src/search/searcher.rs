//! Many queries on one set of tables.

use super::run::Search;
use super::settings::Settings;
use super::tables::Tables;
use crate::board::{Board, Point};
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
    tables: Tables,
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
        Search::start(board, settings, &mut self.tables)
    }

    /// Takes the tables back.
    pub(crate) fn recycle(&mut self, search: Search) {
        search.recycle(&mut self.tables);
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
}
