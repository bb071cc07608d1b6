//! Something worked out from a grid and a diagonal rule, kept for the next search on them.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use super::stepper::Problem;
use crate::board::{Diagonal, Grid};

/// Holds one value. Editing a grid detaches its weak handles, so a stale value never matches.
pub struct Memo<T: ?Sized>(RefCell<Option<Kept<T>>>);

type Kept<T> = (Weak<Grid>, Diagonal, Rc<T>);

impl<T: ?Sized> Memo<T> {
    pub const fn new() -> Self {
        Self(RefCell::new(None))
    }

    pub fn get(&self, problem: &Problem, make: impl FnOnce(&Grid, Diagonal) -> Rc<T>) -> Rc<T> {
        let (grid, rule) = (Arc::downgrade(&problem.grid), problem.settings.diagonal);
        let kept = self.0.take().filter(|(known, by, _)| known.ptr_eq(&grid) && *by == rule);
        let value = kept.map_or_else(|| make(&problem.grid, rule), |(.., value)| value);
        self.0.replace(Some((grid, rule, value.clone())));
        value
    }
}

#[cfg(test)]
mod tests {
    use crate::board::{Point, WALL};
    use crate::search::{Outcome, Search};
    use crate::testing::{board, settings};

    #[test]
    fn an_edit_in_place_is_seen_by_the_next_search() {
        for pairs in ["solver=astar", "solver=jps"] {
            let mut board = board("S.G");
            assert_eq!(Search::new(&board, &settings(pairs)).unwrap().run(9), Some(Outcome::Found));
            board.paint(Point::new(1, 0), WALL);
            assert_eq!(
                Search::new(&board, &settings(pairs)).unwrap().run(9),
                Some(Outcome::NoPath)
            );
        }
    }
}
