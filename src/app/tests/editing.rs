use super::{Action, Tool, User};
use crate::app::{EditorAction, TimelineAction};
use crate::options::{Choice, Value, Whole};

#[test]
fn a_fast_stroke_leaves_no_gap_and_is_one_undo() {
    let mut user = User::with_board("S.... ..... ....G");
    user.drag(Tool::Wall, &[(1, 0), (3, 2)]);
    assert_eq!(user.sees(), "S#... .##.. ..##G");
    user.act(Action::Undo);
    assert_eq!(user.sees(), "S.... ..... ....G");
    user.act(Action::Redo);
    assert_eq!(user.sees(), "S#... .##.. ..##G");
}

#[test]
fn a_stroke_passes_under_the_goal_and_off_the_board() {
    let mut user = User::with_board("S.... ..G..");
    user.drag(Tool::Wall, &[(0, 1), (40, 1)]);
    assert_eq!(user.sees(), "S.... ##G##");
}

#[test]
fn costs_are_painted_erased_and_checked() {
    let mut user = User::with_board("S...G");
    user.act(EditorAction::Brush(Some(Whole(7))));
    user.drag(Tool::Cost, &[(1, 0), (3, 0)]);
    user.drag(Tool::Erase, &[(2, 0)]);
    assert_eq!(user.sees(), "S7.7G");
    let too_dear = Value::read("cost", "100").map(EditorAction::Brush);
    assert!(too_dear.is_err_and(|refusal| refusal.to_string().contains("from 1 to 99")));
}

#[test]
fn dragging_the_start_opens_only_the_wall_it_is_dropped_on() {
    let mut user = User::with_board("S###G");
    user.drag(Tool::Wall, &[(0, 0), (1, 0), (2, 0), (3, 0)]);
    assert_eq!(user.sees(), ".##SG");
    user.drag(Tool::Goal, &[(1, 0)]);
    assert_eq!(user.sees(), ".G#S.");
}

#[test]
fn a_second_finger_takes_the_stroke_back_and_zooms() {
    let mut user = User::with_board("S.... ..... ....G");
    let scale = user.app.viewport().scale();
    user.act(user.press(1, (1, 1)));
    user.act(user.press(2, (3, 1)));
    user.act(EditorAction::Drag { pointer: 2, at: user.pixel((4, 1)) });
    user.act(EditorAction::Release { pointer: 1 });
    user.act(EditorAction::Release { pointer: 2 });
    assert_eq!(
        (user.sees().as_str(), user.app.viewport().scale()),
        ("S.... ..... ....G", scale * 1.5)
    );
}

#[test]
fn clearing_generating_and_resizing_can_all_be_undone() {
    let mut user = User::with_board("S#5G");
    user.act(Action::ClearBoard);
    assert_eq!(user.sees(), "S..G");
    user.act(Action::NewMaze);
    user.set("size", "9 × 7");
    for loops in ["10", "20", "30"] {
        user.set("loops", loops);
    }
    for _ in 0..4 {
        user.act(Action::Undo);
    }
    assert_eq!(user.sees(), "S#5G");
}

#[test]
fn undoing_a_stroke_keeps_the_solver() {
    let mut user = User::with_board("S..G");
    user.drag(Tool::Wall, &[(1, 0)]);
    user.set("solver", "bfs");
    user.act(Action::Undo);
    assert_eq!(user.app.document.settings().solver.id, "bfs");
}

#[test]
fn a_new_maze_is_carved_from_the_room_nearest_the_start() {
    let mut user = User::on("seed=otter");
    let cells = user.app.document.board().grid.clone();
    user.drag(Tool::Start, &[(11, 9)]);
    assert_eq!(user.app.document.board().grid, cells);
    user.act(Action::NewMaze);
    assert_eq!(user.status(), "running");
    assert!(user.link().contains("origin=11,9"));
    user.act(TimelineAction::StepForward);
    user.act(TimelineAction::Seek(1));
    assert!(
        user.app
            .markers(0)
            .contains(&(crate::render::Marker::Latest, user.app.document.board().start()))
    );
    user.act(TimelineAction::SkipToEnd);
    assert_eq!(user.status(), "idle");
}

#[test]
fn the_ends_can_be_put_farthest_apart_and_the_link_stays_short() {
    let mut user = User::on("maze=kruskal&size=15x11&seed=otter");
    user.act(Action::SpreadEnds);
    let board = user.app.document.board().clone();
    let farthest_from = |point| {
        let board = board.with_ends(point, point).unwrap();
        crate::work::finish(crate::study::Metrics::measure(&board, false, &crate::testing::pacer()))
            .farthest
    };
    let widest =
        board.size().points().filter(|&point| board.cost(point).is_some()).map(farthest_from).max();
    assert_eq!(user.app.study.metrics().unwrap().solution, widest);
    assert!(!user.link().contains("cells="));
}

#[test]
fn a_drawing_on_an_empty_board_survives_a_change_of_size() {
    let mut user = User::on("maze=empty&size=4x2");
    user.drag(Tool::Wall, &[(1, 0), (1, 1)]);
    user.set("size", "5x3");
    assert_eq!(user.sees(), "S#... .#.G. .....");
    user.set("size", "3x2");
    assert_eq!(user.sees(), "S#. .#G");
}

#[test]
fn sliding_loops_after_an_undo_is_a_change_of_its_own() {
    let mut user = User::on("seed=otter&size=15x11");
    user.set("loops", "30");
    let thirty = user.sees();
    user.drag(Tool::Cost, &[(3, 3)]);
    user.act(Action::Undo);
    user.set("loops", "90");
    let ninety = user.sees();
    user.act(Action::Redo);
    assert_eq!(user.sees(), ninety, "the abandoned drawing stays gone");
    user.act(Action::Undo);
    assert_eq!(user.sees(), thirty);
}

#[test]
fn loops_keep_what_was_drawn_even_after_a_reload() {
    let drawn = |loops: &str| {
        let mut user = User::on(&format!("seed=otter&size=15x11&loops={loops}"));
        user.drag(Tool::Wall, &[(5, 5)]);
        user.drag(Tool::Cost, &[(3, 3)]);
        user
    };
    let mut user = drawn("0");
    user.set("loops", "60");
    assert_eq!(user.sees(), drawn("60").sees());
    user.reload();
    user.set("loops", "100");
    assert_eq!((user.sees(), user.rows().len()), (drawn("100").sees(), 1));
}

#[test]
fn a_new_board_says_how_to_get_the_drawing_back() {
    let mut user = User::with_board("S..G");
    user.drag(Tool::Wall, &[(1, 0)]);
    user.act(Action::NewMaze);
    assert!(user.app.messages.remark.as_ref().unwrap().contains("Undo brings your drawing back"));
    user.act(Action::NewMaze);
    assert_eq!(user.app.messages.remark, None);
}

#[test]
fn a_seed_gives_the_same_maze_whatever_was_made_in_between() {
    let mut user = User::on("seed=otter&thin-walls=1");
    let first = (user.sees(), user.link());
    for kind in ["caves", "terrain", "dungeon", "empty"] {
        user.set("maze", kind);
        user.set("maze", "backtracker");
        assert_eq!((user.sees(), user.link()), first, "{kind}");
    }
    user.open("...S\nG...");
    user.set("size", "41x31");
    assert!(!user.link().contains("origin"));
}

#[test]
fn a_pinch_leaves_redo_alone() {
    let mut user = User::with_board("S...G");
    user.drag(Tool::Wall, &[(1, 0)]);
    user.act(Action::Undo);
    for pointer in [1, 2] {
        user.act(user.press(pointer, (2, 0)));
    }
    user.act(Action::Redo);
    assert_eq!(user.sees(), "S#..G");
}

#[test]
fn goals_are_added_moved_and_removed_and_travel_in_a_link() {
    let mut user = User::with_board("S...G .....");
    assert!(user.link().starts_with("#v=1&"));
    user.act(EditorAction::AddGoals(true));
    user.drag(Tool::Goal, &[(1, 1)]);
    user.act(TimelineAction::SkipToEnd);
    assert_eq!((user.sees().as_str(), user.cost()), ("S...G .G...", Some(2.0)));
    assert!(user.link().starts_with("#v=2&start=0,0&goals=4,0;1,1&"));
    assert_eq!(User::on(&user.link()).sees(), user.sees());

    // A marker that is dragged past another, or onto it, stays itself.
    user.drag(Tool::Wall, &[(1, 1), (3, 0), (4, 0), (4, 1)]);
    assert_eq!(user.sees(), "S...G ....G");
    user.act(Action::Undo);
    user.act(EditorAction::AddGoals(false));
    user.drag(Tool::Goal, &[(3, 0)]);
    assert_eq!(user.sees(), "S..G. .G...");

    user.act(EditorAction::AddGoals(true));
    user.drag(Tool::Goal, &[(3, 0)]);
    user.drag(Tool::Goal, &[(1, 1)]);
    assert_eq!(user.sees(), "S.... .G...");
    assert!(user.error().contains("from 1 to 1,000 goals") && user.link().starts_with("#v=1&"));
}

#[test]
fn any_goal_wins_a_game_and_a_new_maze_keeps_them_all() {
    let mut user = User::on("size=7x7&seed=a&goals=5,1;1,5");
    user.act(Action::NewMaze);
    assert_eq!(user.sees().matches('G').count(), 2);
    for direction in ["rr", "ll"] {
        let user = User::on(&format!(
            "maze=empty&size=5x1&start=2,0&goals=0,0;4,0&mode=play&walked={direction}"
        ));
        assert!(user.app.play.has_arrived());
    }
}

#[test]
fn undo_gives_up_a_board_that_is_being_made_and_undoes_nothing_else() {
    let mut user = User::on("maze=empty&size=4x1");
    user.drag(Tool::Wall, &[(1, 0)]);
    user.send(Action::OpenLink("maze=wilson&size=2049x2049".into()));
    assert!(user.app.is_loading() && !user.app.can_redo());
    user.act(Action::Undo);
    assert_eq!(user.sees(), "S#.G");
}

#[test]
fn undoing_a_board_that_was_opened_keeps_what_was_chosen_since() {
    let choices = |user: &User| {
        let settings = user.app.document.settings();
        (settings.solver.id, settings.options.diagonal.id(), user.app.mode().id())
    };
    let mut user = User::on("maze=empty&size=4x1");
    user.open("S.G");
    user.set("solver", "bfs");
    user.set("mode", "compare");
    user.act(Action::Undo);
    assert_eq!((user.sees().as_str(), choices(&user)), ("S..G", ("bfs", "never", "compare")));

    user.act(Action::OpenLink("seed=otter&solver=greedy&diagonal=always".into()));
    user.set("solver", "dijkstra");
    user.act(Action::Undo);
    assert_eq!(choices(&user), ("dijkstra", "never", "compare"));
    user.act(Action::Redo);
    assert_eq!(choices(&user), ("dijkstra", "always", "solve"));
}
