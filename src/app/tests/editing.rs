use super::{Action, Tool, User};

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
    user.act(Action::Brush("7".into()));
    user.drag(Tool::Cost, &[(1, 0), (3, 0)]);
    user.drag(Tool::Erase, &[(2, 0)]);
    assert_eq!(user.sees(), "S7.7G");
    user.act(Action::Brush("100".into()));
    assert_eq!((user.app.brush, user.error().contains("from 1 to 99")), (7, true));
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
    let scale = user.app.viewport.scale();
    user.act(Action::Press { pointer: 1, at: user.pixel((1, 1)), tool: None });
    user.act(Action::Press { pointer: 2, at: user.pixel((3, 1)), tool: None });
    user.act(Action::Drag { pointer: 2, at: user.pixel((4, 1)) });
    user.act(Action::Release { pointer: 1 });
    user.act(Action::Release { pointer: 2 });
    assert_eq!(
        (user.sees().as_str(), user.app.viewport.scale()),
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
    (0..4).for_each(|_| user.act(Action::Undo));
    assert_eq!(user.sees(), "S#5G");
}

#[test]
fn undoing_a_stroke_keeps_the_solver() {
    let mut user = User::with_board("S..G");
    user.drag(Tool::Wall, &[(1, 0)]);
    user.set("solver", "bfs");
    user.act(Action::Undo);
    assert_eq!(user.app.scene.settings.solver.id, "bfs");
}

#[test]
fn a_new_maze_is_carved_from_the_room_nearest_the_start() {
    let mut user = User::on("seed=otter");
    let cells = user.app.scene.board.grid.clone();
    user.drag(Tool::Start, &[(11, 9)]);
    assert_eq!(user.app.scene.board.grid, cells);
    user.act(Action::NewMaze);
    assert_eq!(user.status(), "running");
    assert!(user.link().contains("origin=11,9"));
    user.act(Action::StepForward);
    user.act(Action::Seek(1));
    assert!(
        user.app.markers(0).contains(&(crate::app::Marker::Latest, user.app.scene.board.start()))
    );
    user.act(Action::Skip);
    assert_eq!(user.status(), "idle");
}

#[test]
fn the_ends_can_be_put_farthest_apart_and_the_link_stays_short() {
    let mut user = User::on("maze=kruskal&size=15x11&seed=otter");
    user.act(Action::SpreadEnds);
    let board = user.app.scene.board.clone();
    let farthest_from = |point| {
        let mut survey =
            crate::lab::study::Survey::new(&board.with_ends(point, point).unwrap(), false);
        survey.work(crate::work::Slice::endless());
        survey.metrics().unwrap().farthest
    };
    let widest =
        board.size().points().filter(|&point| board.cost(point).is_some()).map(farthest_from).max();
    assert_eq!(user.app.metrics().unwrap().solution, widest);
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
