//! Thousands of actions in a seeded random order.

use super::{Action, Status, User};
use crate::app::Marker;
use crate::board::{Direction, Point};
use crate::generate::{Generator, Random};
use crate::lab::render::{Damage, Palette, Surface, Viewport};
use crate::options::Choice;
use crate::scene::Mode;
use crate::scene::examples::Example;
use crate::search::{Heuristic, Solver};

fn any<C: Choice>(random: &mut Random) -> C {
    random.pick(C::ALL).unwrap()
}

fn setting<C: Choice>(random: &mut Random) -> Action {
    Action::Set(C::KEY, any::<C>(random).id().into())
}

fn action(random: &mut Random) -> Action {
    use Action::{
        AddOther, ClearBoard, FindCounterexample, Fit, Hint, NewMaze, Redo, RestartGame, Reverse,
        SeekDifference, Skip, SpreadEnds, StepBack, StepForward, StepInto, Stop, Toggle, Undo,
    };
    let plain = [
        AddOther,
        ClearBoard,
        FindCounterexample,
        Fit,
        Hint,
        NewMaze,
        Redo,
        RestartGame,
        Reverse,
        SeekDifference,
        Skip,
        SpreadEnds,
        StepBack,
        StepForward,
        StepInto,
        Stop,
        Toggle,
        Undo,
    ];
    let switches = [
        "bidirectional",
        "recursion",
        "thin-walls",
        "heat",
        "fog",
        "inspect",
        "overestimates",
        "rank",
    ];
    let (at, pointer) =
        ((random.below(900) as f64, random.below(700) as f64), random.below(8) as i32 / 7);
    match random.below(31) {
        0 => setting::<&Generator>(random),
        1 => setting::<&Solver>(random),
        2 => setting::<Heuristic>(random),
        3 => setting::<crate::board::Diagonal>(random),
        4 => setting::<Mode>(random),
        5 => Action::Set("size", format!("{}x{}", random.below(16), random.below(16))),
        6 | 7 => Action::Set(random.pick(&switches).unwrap(), random.below(2).to_string()),
        8 => Action::Pick(any(random)),
        9 | 10 => Action::Press { pointer, at, tool: None },
        11 => Action::Drag { pointer, at },
        12..=14 => Action::Release { pointer },
        15 => Action::Hover(Some(at)),
        16 => Action::Seek(random.below(60) as u64),
        17 => Action::Steer {
            way: random.pick(&Direction::STRAIGHT).unwrap(),
            run: random.chance(50),
        },
        18 => Action::OpenLink(format!("#time-limit=0.002&example={}", any::<&Example>(random).id)),
        19 => Action::Zoom(random.pick(&[0.5, 2.0]).unwrap(), Some(at)),
        20 => Action::MoveCursor {
            way: random.pick(&Direction::STRAIGHT).unwrap(),
            draws: random.chance(50),
        },
        21 => Action::PressCursor(None),
        22 => Action::SetOther(random.below(3), "solver", any::<&Solver>(random).id.into()),
        23 => Action::NextMaze(random.below(4).cmp(&2)),
        _ => plain[random.below(plain.len())].clone(),
    }
}

/// Lets the screen settle. A link holds no animation, no hint, and nothing under the pointer.
fn is_linkable(user: &mut User) -> bool {
    for action in
        [Action::Hover(None), Action::ShowCursor { pane: 0, is_shown: false }, Action::LetGo(None)]
    {
        user.act(action);
    }
    let app = &user.app;
    let is_helped =
        app.play.as_ref().is_some_and(|play| play.hint.is_some() || !app.runs().is_empty());
    let is_walking = app.play.as_ref().is_some_and(|play| play.movement.is_moving(&play.game));
    let is_carving = app.is_carving() && app.is_midway();
    !(app.status() == Status::Running
        || app.is_gesturing()
        || is_carving
        || is_helped
        || is_walking)
}

/// A title, markers and pixels.
type Pane = (String, Vec<(Marker, Point)>, Vec<u8>);

fn screen(User { app, .. }: &User, palette: &Palette) -> Vec<Pane> {
    let viewport = Viewport::whole(app.scene.board.size(), 8, app.viewport.thin);
    let pane = |pane| {
        let mut surface = Surface::default();
        app.picture(pane).paint(&viewport, palette, &Damage::All, &mut surface);
        (app.pane_title(pane), app.markers(pane), surface.bytes().to_vec())
    };
    (0..app.panes()).map(pane).collect()
}

#[test]
fn no_order_of_actions_panics_and_the_link_reproduces_the_screen() {
    let (mut random, mut user) = (Random::new("monkey"), User::on("size=11x9&time-limit=0.002"));
    let (palette, mut surface) = (Palette::light(), Surface::default());
    let mut compared = 0;
    for turn in 0..12_000 {
        user.send(action(&mut random));
        user.time.set(user.time.get() + 30.0);
        let damage = user.app.take_damage();
        let _ = (user.app.spoken_place(), user.app.spoken_result());
        for pane in 0..user.app.panes() {
            let picture = user.app.picture(pane);
            assert!(
                user.app
                    .markers(pane)
                    .iter()
                    .all(|(_, point)| picture.grid.size().contains(*point)),
                "turn {turn}"
            );
            if turn % 16 == 0 {
                picture.paint(&user.app.viewport, &palette, &damage, &mut surface);
            }
        }
        let again = crate::testing::open(&user.link());
        assert_eq!(again.board, user.app.scene.board, "turn {turn}");
        assert_eq!(again.settings.normal(), user.app.scene.settings.normal(), "turn {turn}");

        if turn % 8 == 0 && is_linkable(&mut user) {
            let link = user.app.bookmark().unwrap();
            let mut friend = User::on(&link);
            friend.wait(500.0);
            assert!(screen(&friend, &palette) == screen(&user, &palette), "turn {turn}: {link}");
            compared += 1;
        }
    }
    assert!(compared > 500, "{compared}");
}
