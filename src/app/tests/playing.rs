use super::{Action, User};
use crate::board::Direction::{self, Down, Left, Right, Up};
use crate::board::Point;
use crate::play::Game;

impl User {
    fn playing(rows: &str) -> Self {
        let mut user = Self::with_board(rows);
        user.set("mode", "play");
        user
    }

    fn walk(&mut self, ways: &[Direction]) {
        for &way in ways {
            self.act(Action::Walk(way));
        }
    }

    fn game(&self) -> &Game {
        self.app.game.as_ref().unwrap()
    }
}

#[test]
fn walls_stop_the_player_and_the_goal_stops_the_clock() {
    let mut user = User::playing("S#G ...");
    user.walk(&[Right, Up, Left, Down]);
    assert_eq!((user.game().position(), user.game().moves()), (Point::new(0, 1), 1));
    user.wait(2000.0);
    user.walk(&[Right, Right, Up, Down]);
    user.wait(2000.0);
    assert_eq!((user.game().has_arrived(), user.game().moves()), (true, 4));
    assert!((2000.0..2200.0).contains(&user.game().milliseconds()));
}

#[test]
fn the_solver_finishes_from_where_the_player_stands_by_straight_moves() {
    let mut user = User::playing("S... ...G");
    user.set("diagonal", "always");
    user.walk(&[Right]);
    user.act(Action::Skip);
    assert_eq!(user.cost(), Some(3.0));
    user.walk(&[Right]);
    assert_eq!(user.cost(), None);
}

#[test]
fn a_bookmark_keeps_the_game_and_a_link_does_not() {
    let mut user = User::playing("S... ...G");
    user.walk(&[Right, Down]);
    assert_eq!(User::on(&user.app.bookmark().unwrap()).game().position(), Point::new(1, 1));
    assert_eq!(User::on(&user.link()).game().position(), Point::new(0, 0));
}
