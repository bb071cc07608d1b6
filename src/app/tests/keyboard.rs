//! Using the app without a pointer, without sight, or without movement.

use super::{Action, Tool, User};
use crate::app::{EditorAction, PlayAction, TimelineAction};
use crate::board::Direction::{self, Down, Left, Right, Up};
use crate::board::{End, Point};

impl User {
    fn arrows(&mut self, ways: &[Direction], draws: bool) {
        for &direction in ways {
            self.act(EditorAction::MoveCursor { direction, draws });
        }
    }

    fn hears(&self) -> String {
        self.app.spoken_position().unwrap_or_default()
    }
}

#[test]
fn the_cursor_draws_erases_and_carries_the_goal() {
    let mut user = User::with_board("S... .... ...G");
    user.arrows(&[Up, Left, Right], false);
    user.arrows(&[Down, Down, Down], true);
    assert_eq!((user.sees(), user.hears()), ("S#.. .#.. .#.G".into(), "1,2: wall".into()));
    user.act(EditorAction::PressCursor(Some(Tool::Erase)));
    user.act(EditorAction::Pick(Tool::Goal));
    user.act(EditorAction::CursorTo(End::Goal));
    user.arrows(&[Up], true);
    assert_eq!(user.sees(), "S#.. .#.G ....");
    user.act(Action::Undo);
    assert_eq!(user.sees(), "S#.. .#.. ...G");
    user.act(Action::Undo);
    user.act(Action::Undo);
    assert_eq!(user.sees(), "S... .... ...G", "a line is one change");
}

#[test]
fn in_a_comparison_the_cursor_speaks_of_the_pane_with_the_focus() {
    let mut user = User::on("example=estimate-helps");
    user.arrows(&[Left; 3], false);
    assert_eq!(user.hears(), "3,7: floor");
    user.act(EditorAction::ShowCursor { pane: 1, is_shown: true });
    assert_eq!(user.hears(), "3,7: floor, visited");
}

#[test]
fn the_cursor_goes_on_from_a_click_and_stays_in_view() {
    let mut user = User::on("maze=empty&size=201x201");
    user.drag(Tool::Pan, &[(100, 100)]);
    assert_eq!(user.app.cursor(), None);
    user.act(EditorAction::Zoom(20.0, None));
    user.arrows(&[Right; 8], false);
    assert_eq!(user.app.cursor(), Some(Point::new(180, 100)));
    assert!((0.0..900.0).contains(&user.pixel((180, 100)).0));
}

#[test]
fn the_cursor_answers_a_quiz_and_never_draws_in_one() {
    let mut user = User::with_board(".S..G");
    user.set("mode", "quiz");
    user.arrows(&[Right], true);
    assert_eq!(user.hears(), "2,0: floor, waiting, g = 1, h = 2");
    user.act(EditorAction::PressCursor(Some(Tool::Wall)));
    user.act(EditorAction::PressCursor(None));
    assert_eq!((user.sees(), &user.quiz().answers), (".S..G".into(), &vec![true]));
}

#[test]
fn results_and_steps_are_spoken() {
    let mut user = User::with_board("S9G ...");
    user.set("solver", "bfs");
    user.act(TimelineAction::StepForward);
    assert_eq!(user.app.spoken_result().unwrap(), "Step 1: 0,0");
    user.act(TimelineAction::SkipToEnd);
    let spoken = user.app.spoken_result().unwrap();
    assert!(spoken.contains("150% above the cheapest: cost 10, 2 moves"), "{spoken}");
    user.arrows(&[Down], false);
    assert_eq!(user.hears(), "0,1: floor, visited, on the cheapest path");
}

#[test]
fn reduced_motion_skips_every_animation_until_a_speed_is_picked() {
    let mut user = User::on("seed=otter");
    user.act(Action::ReduceMotion(true));
    user.act(Action::NewMaze);
    assert!(!user.app.timeline.is_midway());
    user.act(TimelineAction::Toggle);
    assert_eq!(user.status(), "found");
    assert!(!user.link().contains("speed"));
    user.set("speed", "normal");
    user.act(TimelineAction::Toggle);
    assert_eq!(user.status(), "running");

    let mut user = User::on("maze=empty&mode=play");
    user.act(Action::ReduceMotion(true));
    user.send(PlayAction::Steer { direction: Right, run: false });
    let (x, y) = user.app.viewport().player_pixel().unwrap();
    assert_eq!((x.into(), y.into()), user.pixel((2, 1)));
}
