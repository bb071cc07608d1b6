use std::cmp::Ordering;

use super::{Action, Tool, User};
use crate::app::storage::BestTime;
use crate::app::{
    Dialog, EditorAction, PictureChoices, PictureExport, PlayAction, QuizAction, TimelineAction,
    Unranked,
};
use crate::board::Direction::{self, Down, Left, Right, Up};
use crate::board::Point;
use crate::play::Game;

const FOGGY: &str = "maze=empty&size=3x1&mode=play&fog=1";

impl User {
    fn playing(rows: &str) -> Self {
        let mut user = Self::with_board(rows);
        user.set("mode", "play");
        user
    }

    fn walk(&mut self, ways: &[Direction]) {
        for &direction in ways {
            self.act(PlayAction::Steer { direction, run: false });
            self.act(PlayAction::LetGo(Some(direction)));
        }
    }

    /// Whether the one time that is stored is under fog.
    fn has_time_under_fog(&self) -> bool {
        let [under, without] = [true, false].map(|fog| {
            BestTime::read(&self.store, self.app.document.board(), fog).milliseconds.is_some()
        });
        assert_ne!(under, without);
        under
    }

    fn unranked(&self) -> Option<Unranked> {
        self.app.play.current().unwrap().unranked
    }

    fn game(&self) -> &Game {
        &self.app.play.current().unwrap().game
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
fn finish_for_me_walks_the_player_home_by_straight_moves_unless_they_take_over() {
    let mut user = User::playing("S... ...G");
    user.set("diagonal", "always");
    user.walk(&[Right]);
    user.act(PlayAction::Finish);
    assert!(!user.game().has_arrived());
    user.wait(500.0);
    assert_eq!((user.game().moves(), user.unranked()), (4, Some(Unranked::Led)));
    assert!(user.app.is_reviewing());

    let mut user = User::on("size=201x201&seed=otter&mode=play");
    user.act(PlayAction::Finish);
    user.wait(1000.0);
    user.walk(&[Up]);
    user.wait(5000.0);
    assert_eq!((user.game().has_arrived(), user.unranked()), (false, Some(Unranked::Hint)));
    user.act(PlayAction::Finish);
    user.wait(4200.0);
    assert!(user.game().has_arrived());
}

#[test]
fn a_bookmark_keeps_the_game_and_a_link_does_not() {
    let mut user = User::playing("S... ...G");
    user.walk(&[Right, Down]);
    assert_eq!(User::on(&user.app.bookmark().unwrap().write()).game().position(), Point::new(1, 1));
    assert_eq!(User::on(&user.link()).game().position(), Point::new(0, 0));
}

#[test]
fn a_held_key_keeps_walking_and_a_second_one_takes_the_turn() {
    let mut user = User::playing("S...... ####.## ####..G");
    user.act(PlayAction::Steer { direction: Right, run: false });
    user.wait(100.0);
    assert_eq!(user.game().moves(), 1);
    user.act(PlayAction::Steer { direction: Down, run: false });
    user.wait(1000.0);
    assert!(user.game().has_arrived());
    assert_eq!(user.app.next_tick(), None);
}

#[test]
fn a_run_follows_bends_and_stops_at_a_junction() {
    let mut user = User::playing("S..## ##.## ....G");
    user.act(PlayAction::Steer { direction: Right, run: true });
    assert!(
        user.app.viewport().player_pixel().unwrap().0 < user.pixel((1, 0)).0 as f32,
        "the marker glides"
    );
    user.wait(1000.0);
    assert_eq!(user.game().position(), Point::new(2, 2));
    assert_eq!(
        user.app.viewport().player_pixel().unwrap(),
        user.app.viewport().centre(Point::new(2, 2))
    );
}

#[test]
fn only_an_unhelped_best_time_is_kept() {
    let mut user = User::playing("S.G");
    let mut finish = |milliseconds, hint: bool| {
        user.walk(&[Right]);
        if hint {
            user.act(PlayAction::Hint);
            assert_eq!(user.app.picture(0).routes[1].0.len(), 2);
        }
        user.wait(milliseconds);
        user.walk(&[Right]);
        user.act(Action::Restart);
        (user.app.play.current().unwrap().best.milliseconds.unwrap() / 1e3) as u32
    };
    assert_eq!(
        [
            finish(3000.0, false),
            finish(5000.0, false),
            finish(2000.0, false),
            finish(1000.0, true),
            finish(1000.0, false)
        ],
        [3, 3, 2, 2, 1]
    );
    assert_eq!(
        user.store.items.borrow().keys().filter(|key| key.starts_with("mazelab.best.")).count(),
        1
    );
}

#[test]
fn a_time_that_cannot_be_kept_is_reported() {
    let mut user = User::playing("SG");
    user.store.is_full.set(true);
    user.walk(&[Right]);
    assert!(user.error().contains("full or blocked") && user.app.is_reviewing());
}

#[test]
fn the_rival_waits_for_the_first_move_and_keeps_its_pace() {
    let mut user = User::on("seed=otter&mode=play&race=easy&step=end");
    user.wait(1000.0);
    assert_eq!((user.app.rival_journal().unwrap().step(), user.cost()), (0, None));
    user.walk(&[Right, Down]);
    user.wait(2000.0);
    assert_eq!(user.app.rival_journal().unwrap().step(), 12);
}

#[test]
fn the_finish_shows_the_player_beside_bfs_and_astar() {
    let mut user = User::playing("S.G ...");
    user.walk(&[Down, Up, Right, Right]);
    let names = [0, 1, 2].map(|pane| user.app.run_in(pane).map(|run| run.settings.solver.id));
    assert_eq!((names, user.game().explored().len()), ([None, Some("bfs"), Some("astar")], 4));
}

#[test]
fn in_the_quiz_a_click_answers_and_a_drag_only_pans() {
    let mut user = User::with_board(".S..G");
    user.set("mode", "quiz");
    user.drag(Tool::Wall, &[(0, 0), (1, 0), (2, 0)]);
    assert!(user.quiz().answers.is_empty() && !user.app.viewport().camera.is_fitted());
    user.drag(Tool::Wall, &[(2, 0)]);
    assert_eq!((user.quiz().answers.as_slice(), user.sees().as_str()), (&[true][..], ".S..G"));
}

#[test]
fn on_open_floor_a_tap_makes_one_move_and_a_run_stops_level_with_the_goal() {
    let mut user = User::on("maze=empty&size=21x21&goal=10,10&mode=play");
    let position = |user: &User| user.game().position().to_string();
    user.act(user.press(1, (9, 1)));
    user.act(EditorAction::Abort { pointer: 1 });
    user.drag(Tool::Pan, &[(2, 9)]);
    user.wait(1000.0);
    assert_eq!(position(&user), "1,2");
    user.drag(Tool::Pan, &[(2, 9), (6, 9)]);
    user.wait(1000.0);
    assert_eq!(position(&user), "10,2");
}

#[test]
fn the_next_maze_is_easier_or_harder_and_ready_at_once() {
    let mut user = User::on("maze=prim&seed=otter&mode=play&fog=1");
    user.act(PlayAction::NextMaze(Ordering::Less));
    assert!(user.link().contains("maze=prim&size=27x21") && !user.link().contains("otter"));
    assert!(user.app.document.view().fog && user.status() == "idle");

    let mut user = User::with_board("S.G");
    user.set("mode", "play");
    user.act(PlayAction::NextMaze(Ordering::Greater));
    assert!(user.link().contains("maze=backtracker&size=7x7"));
}

#[test]
fn a_game_outlasts_fog_a_race_another_mode_a_reload_and_an_undone_edit() {
    let mut user = User::playing("S.... ....G");
    user.walk(&[Right, Right]);
    user.wait(1000.0);
    for (key, value) in [("fog", "1"), ("race", "hard"), ("solver", "bfs"), ("race", "off")] {
        user.set(key, value);
        assert_eq!((user.game().moves(), user.unranked()), (2, None));
    }
    user.set("mode", "solve");
    user.wait(5000.0);
    user.reload();
    user.drag(Tool::Wall, &[(0, 1)]);
    user.act(Action::Undo);
    user.set("mode", "play");
    assert_eq!(user.game().position(), Point::new(2, 0));
    assert!((1000.0..1500.0).contains(&user.game().milliseconds()), "the clock stood still");
    user.act(Action::Restart);
    user.set("mode", "solve");
    user.set("mode", "play");
    assert_eq!(user.game().moves(), 0);
}

#[test]
fn a_time_counts_as_one_under_fog_only_if_the_fog_was_there_all_along() {
    for moves_in_view in [0, 1] {
        let mut user = User::playing("S.G");
        user.walk(&[Right; 2][..moves_in_view]);
        user.set("fog", "1");
        user.walk(&[Right; 2][moves_in_view..]);
        assert!(!user.has_time_under_fog());
    }
    let mut user = User::on(FOGGY);
    user.set("mode", "solve");
    user.set("mode", "play");
    user.reload();
    user.walk(&[Right; 2]);
    assert!(!user.has_time_under_fog());

    let mut user = User::on(FOGGY);
    for _ in 0..2 {
        user.walk(&[Right; 2]);
        assert!(user.has_time_under_fog());
        user.act(Action::Restart);
        assert!(user.app.play.current().unwrap().is_unseen);
    }
}

#[test]
fn everyone_in_a_game_counts_the_players_steps() {
    for (link, fewest) in [
        ("v=2&maze=backtracker&shape=weave&size=28x18&loops=40&seed=s17", Some(102)),
        ("size=21x11&seed=otter&loops=40&thin-walls=1", None),
        ("maze=terrain&size=15x11&seed=otter", Some(20)),
    ] {
        let mut user = User::on(&format!("{link}&mode=play"));
        user.act(PlayAction::Finish);
        user.wait(5000.0);
        let play = user.app.play.current().unwrap();
        let steps = fewest.unwrap_or(play.game.moves() / 2);
        assert_eq!((play.game.steps(), play.fewest_steps), (steps, Some(steps)), "{link}");
        for pane in 0..3 {
            let figures = user.app.caption(pane).unwrap().figures;
            assert!(figures.starts_with(&format!("{steps} moves")), "{link}: {figures}");
        }
    }
}

#[test]
fn a_game_that_is_over_keeps_its_race_and_its_count() {
    for (race, rival_time) in [("off", None), ("hard", Some(75.0))] {
        let mut user = User::playing("S.G");
        user.set("race", race);
        user.walk(&[Right]);
        user.wait(1000.0);
        user.walk(&[Right]);
        for (key, value) in [("race", "easy"), ("solver", "dfs"), ("thin-walls", "1")] {
            user.set(key, value);
        }
        let play = user.app.play.current().unwrap();
        assert_eq!((play.rival_time(), play.game.steps()), (rival_time, 2));
    }
}

#[test]
fn todays_maze_leaves_a_game_on_it_alone() {
    let mut user = User::on("seed=otter&mode=play");
    user.act(PlayAction::DailyMaze("2031-04-09".into()));
    user.walk(&[Right, Down]);
    let moves = user.game().moves();
    user.act(PlayAction::DailyMaze("2031-04-09".into()));
    assert!(moves > 0 && (user.game().moves(), user.unranked()) == (moves, None));
}

#[test]
fn the_link_of_a_finished_quiz_opens_it_from_the_start() {
    let mut user = User::with_board(".S..G");
    user.set("mode", "quiz");
    let first = user.step();
    for x in 2..5 {
        user.act(QuizAction::Answer(Point::new(x, 0)));
    }
    assert!(user.quiz().is_over(user.app.timeline.inspector().unwrap()));
    assert!(!user.link().contains("step="));
    for link in [user.link(), user.link() + "&step=end"] {
        assert_eq!(User::on(&link).step(), first);
    }
}

#[test]
fn a_game_goes_on_when_its_board_is_opened_again_or_comes_back_after_another_game() {
    let mut user = User::playing("S.... ....G");
    user.walk(&[Right, Right]);
    user.act(Action::OpenLink(user.link()));
    assert_eq!((user.game().moves(), user.app.messages.remark.is_some()), (2, false));
    user.act(PlayAction::NextMaze(Ordering::Equal));
    assert!(user.app.messages.remark.as_ref().unwrap().contains("last game waits"));
    user.walk(&[Right, Down]);
    user.act(Action::Undo);
    assert_eq!(user.game().position(), Point::new(2, 0));
}

#[test]
fn a_route_that_was_shown_never_sets_a_record_and_a_break_is_not_called_help() {
    let reveals: [fn(&mut User); 4] = [
        |user| {
            user.set("mode", "solve");
            user.act(TimelineAction::SkipToEnd);
            user.drag(Tool::Wall, &[(1, 0)]);
            user.set("mode", "play");
            user.act(Action::Undo);
        },
        |user| {
            user.set("mode", "solve");
            user.act(TimelineAction::SkipToEnd);
            user.set("mode", "play");
        },
        |user| {
            user.act(PlayAction::Finish);
            user.wait(500.0);
        },
        |user| {
            user.act(Action::Show(Dialog::Export(PictureExport::default())));
            user.act(Action::SetPicture(PictureChoices {
                solution: true,
                ..PictureChoices::default()
            }));
        },
    ];
    for reveal in reveals {
        let mut user = User::playing("S.G");
        reveal(&mut user);
        user.reload();
        user.act(Action::OpenLink(user.link()));
        user.act(Action::Restart);
        user.walk(&[Right, Right]);
        assert_eq!(user.unranked(), Some(Unranked::Revealed));
        assert!(!user.store.items.borrow().keys().any(|key| key.starts_with("mazelab.best.")));
    }
    let mut user = User::playing("S.G");
    user.walk(&[Right]);
    user.reload();
    assert_eq!(user.unranked(), Some(Unranked::Break));
}

#[test]
fn a_reload_remembers_the_help() {
    for (help, unranked) in
        [(PlayAction::Hint, Unranked::Hint), (PlayAction::Finish, Unranked::Led)]
    {
        let mut user = User::playing("S.G");
        user.act(help);
        user.wait(500.0);
        user.walk(&[Right, Right]);
        user.reload();
        assert_eq!((user.app.play.has_arrived(), user.unranked()), (true, Some(unranked)));
    }
}

#[test]
fn between_thin_walls_a_step_goes_from_room_to_room_but_passes_no_turning() {
    let mut user = User::playing("####### #S....# ####.## ####G##");
    user.set("thin-walls", "1");
    let places = [Right, Right, Down].map(|direction| {
        user.walk(&[direction]);
        user.game().position().to_string()
    });
    assert_eq!(places, ["3,1", "4,1", "4,3"]);
    assert_eq!(user.game().steps(), 3);
}

#[test]
fn the_first_steps_of_a_search_show_no_route() {
    let mut user = User::on("seed=otter&step=3");
    user.set("mode", "play");
    assert_eq!(user.unranked(), None);
}

#[test]
fn a_picture_taken_in_mid_game_lifts_the_fog() {
    for action in [Action::Show(Dialog::Export(PictureExport::default())), Action::Printed] {
        let mut user = User::on(FOGGY);
        user.walk(&[Right]);
        user.act(action);
        user.act(Action::CloseDialog);
        user.walk(&[Right]);
        assert!(!user.has_time_under_fog());
    }
}

#[test]
fn a_start_on_the_goal_is_no_win() {
    let mut user = User::on("maze=empty&size=5x5&start=1,1&goal=1,1&mode=play");
    user.walk(&[Right, Left]);
    user.act(PlayAction::Finish);
    user.wait(500.0);
    assert!(!user.app.play.has_arrived() && user.store.items.borrow().is_empty());
}

#[test]
fn a_new_maze_shows_its_carving_until_the_player_sets_off() {
    let mut user = User::on("seed=otter&mode=play");
    user.act(Action::NewMaze);
    user.wait(300.0);
    assert!(user.app.timeline.generation_journal().is_some());
    user.walk(&[Right, Down]);
    assert!(user.app.timeline.generation_journal().is_none() && user.game().moves() > 0);
    assert_eq!(user.unranked(), None);
}

#[test]
fn todays_maze_keeps_the_fog() {
    let mut user = User::on("seed=otter&mode=play&fog=1");
    user.act(PlayAction::DailyMaze("2031-04-09".into()));
    let daily = User::on("maze=growing-tree&size=41x31&seed=daily-2031-04-09&loops=10");
    assert!(user.app.document.view().fog && user.sees() == daily.sees());
}

#[test]
fn on_a_large_board_the_view_follows_the_player_rather_than_shrink() {
    let mut user = User::on("maze=empty&size=301x301&mode=play");
    user.walk(&[Right; 100]);
    user.wait(1000.0);
    let viewport = user.app.viewport();
    assert!(viewport.scale() >= 16.0 && (viewport.player_pixel().unwrap().0 - 450.0).abs() < 2.0);
    user.act(EditorAction::Fit);
    assert!(!user.app.viewport().is_cropped());
    user.act(EditorAction::Fit);
    assert_eq!(user.app.viewport(), viewport);
    user.act(EditorAction::Fit);
    user.act(EditorAction::Resize { width: 400, height: 300, ratio: 1.0 });
    assert!(!user.app.viewport().is_cropped(), "the whole board, whatever the canvas becomes");
}
