//! Thousands of actions in a seeded random order.

use super::{Action, Status, User, setting};
use crate::app::{CheckAction, EditorAction, MakeAction, PlayAction, StudyAction, TimelineAction};
use crate::board::{Direction, Point};
use crate::format::link;
use crate::generate::{Generator, Random};
use crate::options::{Choice, Whole};
use crate::render::tests::Canvas;
use crate::render::{Caption, Damage, Marker, Palette, Viewport};
use crate::scene::examples::Example;
use crate::scene::{BookletChange, Mode, Moment};
use crate::search::{Heuristic, Solver};
use crate::study::StepQuery;
use crate::testing::advance_clock;
use crate::work::finish;

fn any<C: Choice>(random: &mut Random) -> C {
    random.pick(C::ALL).unwrap()
}

fn choose<C: Choice>(random: &mut Random) -> Action {
    setting(C::KEY, any::<C>(random).id())
}

pub fn action(random: &mut Random) -> Action {
    use Action::{
        AddPane, Cancel, ClearBoard, ClearPath, NewMaze, Redo, Restart, SpreadEnds, Undo,
    };
    use TimelineAction::{Reverse, SkipToEnd, StepBack, StepForward, StepInto, Toggle};
    let own = [
        AddPane,
        Cancel,
        ClearBoard,
        ClearPath,
        StudyAction::FindCounterexample.into(),
        NewMaze,
        Redo,
        Restart,
        SpreadEnds,
        Undo,
    ];
    let others = [
        EditorAction::Fit.into(),
        PlayAction::Hint.into(),
        PlayAction::Finish.into(),
        Action::ZoomToNumbers,
        CheckAction::Run.into(),
        CheckAction::Compare.into(),
        StudyAction::FindStep(StepQuery::FirstDifference).into(),
        MakeAction::PrintBoard.into(),
        MakeAction::NewMazes.into(),
        MakeAction::Open(Mode::Play).into(),
    ];
    let plain = [
        &own[..],
        &others,
        &[Reverse, SkipToEnd, StepBack, StepForward, StepInto, Toggle].map(Action::Timeline),
    ]
    .concat();
    let switches = [
        "bidirectional",
        "recursion",
        "thin-walls",
        "heat",
        "fog",
        "inspect",
        "overestimates",
        "rank",
        "yours",
        "labels",
        "expansion-order",
        "nearest",
    ];
    let at = (random.below(900) as f64, random.below(700) as f64);
    let pointer = random.below(8) as i32 / 7;
    match random.below(41) {
        0 => choose::<&Generator>(random),
        1 => choose::<&Solver>(random),
        2 => choose::<Heuristic>(random),
        3 => choose::<crate::board::Diagonal>(random),
        4 => choose::<Mode>(random),
        5 => setting("size", &format!("{}x{}", random.below(16), random.below(16))),
        6 | 7 => setting(random.pick(&switches).unwrap(), &random.below(2).to_string()),
        8 => EditorAction::Pick(any(random)).into(),
        9 | 10 => EditorAction::Press { pointer, at, tool: None, is_finger: false }.into(),
        11 => EditorAction::Drag { pointer, at }.into(),
        12..=14 => EditorAction::Release { pointer }.into(),
        15 => EditorAction::Hover(Some(at)).into(),
        16 => TimelineAction::Seek(random.below(60) as u64).into(),
        17 => PlayAction::Steer {
            direction: random.pick(&Direction::STRAIGHT).unwrap(),
            run: random.chance(50),
        }
        .into(),
        18 => Action::OpenLink(format!("#time-limit=0.002&example={}", any::<&Example>(random).id)),
        19 => EditorAction::Zoom(random.pick(&[0.5, 2.0]).unwrap(), Some(at)).into(),
        20 => EditorAction::MoveCursor {
            direction: random.pick(&Direction::STRAIGHT).unwrap(),
            draws: random.chance(50),
        }
        .into(),
        21 => EditorAction::PressCursor(None).into(),
        22 => Action::SetSolver(random.below(4), any(random)),
        23 => PlayAction::NextMaze(random.below(4).cmp(&2)).into(),
        24 => setting("loops", &random.below(101).to_string()),
        25 => choose::<crate::board::Shape>(random),
        26 => setting("openings", &random.below(2).to_string()),
        27 => Action::SetOutline(random.chance(30).then(|| crate::generate::Mask::heart().into())),
        28 => setting("unit", random.pick(&["1", "1", "2", "3"]).unwrap()),
        29 => EditorAction::AddGoals(random.chance(70)).into(),
        30 => EditorAction::Brush(Some(Whole(random.within(1..13) as u8))).into(),
        31 => Action::RemovePane(1 + random.below(3)),
        32 => MakeAction::Set(BookletChange::Shape(random.chance(50).then(|| any(random)))).into(),
        _ => plain[random.below(plain.len())].clone(),
    }
}

/// Lets the screen settle. A link holds no animation, no hint, and nothing under the pointer.
pub fn is_linkable(user: &mut User) -> bool {
    for action in [
        EditorAction::Hover(None).into(),
        EditorAction::ShowCursor { pane: 0, is_shown: false }.into(),
        Action::Play(PlayAction::LetGo(None)),
    ] {
        user.act(action);
    }
    let app = &user.app;
    let is_helped = app
        .play
        .current()
        .is_some_and(|play| !play.hint().is_empty() || !app.timeline.runs().is_empty());
    let is_walking = app.play.current().is_some_and(|play| play.movement.is_moving(&play.game));
    let is_carving = app.timeline.is_generation() && app.timeline.is_midway();
    !(app.status() == Status::Running
        || app.editor.is_gesturing()
        || is_carving
        || is_helped
        || is_walking)
}

fn whole(app: &crate::app::App, scale: f64) -> Viewport {
    let camera = crate::render::Camera::new(0, 0, 1.0);
    Viewport { camera, has_labels: false, player: None, ..app.viewport() }.framed(scale, 0.5)
}

/// A title, markers and pixels.
type PaneShot = (Option<Caption>, Vec<(Marker, Point)>, Canvas);

pub fn screen(User { app, .. }: &User, palette: &Palette) -> Vec<PaneShot> {
    let viewport = whole(app, 8.0);
    let pane = |pane| {
        let mut canvas = Canvas::default();
        canvas.redraw(&app.picture(pane), &viewport, palette, &Damage::All);
        (app.caption(pane), app.markers(pane), canvas)
    };
    (0..app.panes()).map(pane).collect()
}

#[test]
fn no_order_of_actions_panics_and_the_link_reproduces_the_screen() {
    let mut random = Random::new("monkey");
    let mut user = User::on("size=11x9&time-limit=0.002");
    let palette = Palette::light();
    let mut canvas = Canvas::default();
    let mut compared = 0;
    for turn in 0..12_000 {
        let damage = user.send(action(&mut random)).damage;
        advance_clock(30.0);
        user.serve_code(super::checking::breadth_first);

        let _ = (user.app.spoken_position(), user.app.spoken_result());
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
                canvas.redraw(&picture, &user.app.viewport(), palette, &damage);
            }
        }
        let again =
            crate::testing::open(&finish(link::write(&user.app.scene(), &Moment::default())));
        assert_eq!(&again.board, user.app.document.board(), "turn {turn}");
        assert_eq!(
            again.settings.normalised(),
            user.app.document.settings().normalised(),
            "turn {turn}"
        );

        if turn % 8 == 0 && is_linkable(&mut user) {
            let link = user.app.bookmark().unwrap().write();
            let mut friend = User::on(&link);
            friend.wait(500.0);
            assert!(screen(&friend, palette) == screen(&user, palette), "turn {turn}: {link}");
            compared += 1;
        }
    }
    assert!(compared > 500, "{compared}");
}

#[test]
fn drawing_only_what_each_update_names_keeps_the_canvas_right() {
    let mut random = Random::new("damage");
    let mut user = User::on("size=11x9&time-limit=0.002");
    let palette = Palette::light();
    let mut patched = Canvas::default();
    let mut whole = Canvas::default();
    for turn in 0..4000 {
        let action = if turn % 2 == 0 { action(&mut random) } else { Action::Tick };
        let damage = if turn == 0 { Damage::All } else { user.send(action).damage };
        advance_clock(30.0);
        let viewport = self::whole(&user.app, 14.0);
        patched.redraw(&user.app.picture(0), &viewport, palette, &damage);
        whole.redraw(&user.app.picture(0), &viewport, palette, &Damage::All);
        let wrong = patched.pixels.iter().zip(&whole.pixels).position(|(a, b)| a != b);
        let wrong =
            wrong.map(|at| (at as u32 % viewport.camera.width, at as u32 / viewport.camera.width));
        assert_eq!(wrong, None, "turn {turn}: {damage:?} {:?}", user.app.link());
    }
}
