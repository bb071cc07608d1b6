//! The opening, and drawing on thin walls.

use super::{Action, EditorAction, Store, Tool, User};
use crate::app::TimelineAction;
use crate::board::Point;
use crate::render::Marker;

impl User {
    fn arriving() -> Self {
        Self::in_tab(&Store::default(), None)
    }

    /// A text board, drawn with thin walls.
    fn with_thin(rows: &str) -> Self {
        let mut user = Self::with_board(rows);
        user.set("thin-walls", "1");
        user
    }

    /// The pixel at a position between cells.
    fn between(&self, (x, y): (f64, f64)) -> (f64, f64) {
        let origin = self.pixel((0, 0));
        let scale = self.app.viewport().scale();
        (origin.0 + x * scale, origin.1 + y * scale)
    }

    fn sweep(&mut self, tool: Tool, positions: &[(f64, f64)], is_finger: bool) {
        self.act(EditorAction::Pick(tool));
        self.act(EditorAction::Press {
            pointer: 1,
            at: self.between(positions[0]),
            tool: None,
            is_finger,
        });
        for &position in &positions[1..] {
            self.act(EditorAction::Drag { pointer: 1, at: self.between(position) });
        }
        self.act(EditorAction::Release { pointer: 1 });
    }
}

const ROOMS: &str = "####### #S....# #.#.#.# #.....# #.#.#.# #....G# #######";

#[test]
fn without_a_link_a_maze_that_fills_the_canvas_is_carved_and_solved_within_five_seconds() {
    let mut user = User::arriving();
    user.wait(500.0);
    assert!(user.app.timeline.generation_journal().is_some() && !user.app.shows_invitation());
    user.wait(2000.0);
    assert!(user.status() == "running" && !user.app.timeline.runs().is_empty());
    user.wait(2000.0);
    assert!(user.status() == "found" && user.app.shows_invitation());
    let (across, down) = user.app.viewport().axes();
    let size = user.app.viewport().board_size;
    assert!(
        across.edge(size.width()) - across.edge(0) > 870
            && down.edge(size.height()) - down.edge(0) > 670
    );
    assert!(user.link().contains("thin-walls=1") && !user.app.document.can_undo());
    assert!(user.store.items.borrow().is_empty());
}

#[test]
fn any_input_takes_over_from_the_opening() {
    let mut user = User::arriving();
    user.wait(300.0);
    user.act(Action::UserActivity);
    assert!(user.status() == "found" && user.app.shows_invitation());

    let mut user = User::arriving();
    user.wait(300.0);
    let goal = user.app.document.board().goal();
    user.drag(Tool::Wall, &[(goal.x, goal.y), (5, 5)]);
    assert_eq!((user.status(), user.app.document.board().goal()), ("found", Point::new(5, 5)));
    assert!(!user.app.shows_invitation());

    let mut user = User::arriving();
    user.wait(300.0);
    user.act(TimelineAction::Toggle);
    user.wait(5000.0);
    assert!(user.status() == "paused" && user.app.timeline.is_generation());
}

#[test]
fn mazes_get_thin_walls_and_other_boards_do_not_and_undo_follows() {
    let mut user = User::arriving();
    let mut thin_walls_shown = Vec::new();
    for kind in ["prim", "caves", "kruskal", "empty"] {
        user.set("maze", kind);
        thin_walls_shown.push(user.app.viewport().has_thin_walls);
    }
    for action in [Action::Undo, Action::ClearBoard, Action::NewMaze] {
        user.act(action);
        thin_walls_shown.push(user.app.viewport().has_thin_walls);
    }
    assert_eq!(thin_walls_shown, [true, false, true, false, true, false, true]);
    user.set("thin-walls", "0");
    user.act(Action::NewMaze);
    assert!(
        !user.app.viewport().has_thin_walls
            && !User::on("seed=otter").app.viewport().has_thin_walls
    );
}

#[test]
fn a_click_changes_the_wall_that_the_preview_shows() {
    for (x, y) in (0..24)
        .flat_map(|x| (0..24).map(move |y| (0.3 + f64::from(x) * 0.23, 0.3 + f64::from(y) * 0.23)))
        .step_by(7)
    {
        for tool in [Tool::Wall, Tool::Erase, Tool::Cost] {
            let mut user = User::with_thin(ROOMS);
            user.act(EditorAction::Pick(tool));
            user.act(EditorAction::Hover(Some(user.between((x, y)))));
            let shown =
                user.app.markers(0).into_iter().filter(|(marker, _)| *marker == Marker::Aim);
            let (shown, before): (Vec<_>, _) =
                (shown.map(|(_, point)| point).collect(), user.app.document.board().clone());
            user.sweep(tool, &[(x, y)], false);
            let changed = before
                .size()
                .points()
                .filter(|&point| before.cost(point) != user.app.document.board().cost(point));
            assert_eq!(changed.collect::<Vec<_>>(), shown, "{tool:?} at {x},{y}");
        }
    }
}

#[test]
fn a_wavering_drag_draws_one_clean_line_and_the_eraser_opens_what_it_crosses() {
    let mut user = User::with_thin(ROOMS);
    user.sweep(Tool::Wall, &[(2.1, 2.4), (3.0, 3.1), (4.2, 1.6), (5.8, 2.9)], false);
    assert_eq!(user.sees(), "####### #S....# #.##### #.....# #.#.#.# #....G# #######");
    user.sweep(Tool::Erase, &[(3.2, 3.0), (2.9, 1.0)], false);
    assert_eq!(user.sees(), "####### #S....# #.#.### #.....# #.#.#.# #....G# #######");
    user.sweep(Tool::Cost, &[(5.3, 0.8), (4.7, 3.2), (3.0, 3.4)], false);
    assert_eq!(user.sees(), "####### #S...5# #.#.### #..555# #.#.#.# #....G# #######");
    for _ in 0..3 {
        user.act(Action::Undo);
    }
    assert_eq!(user.sees(), ROOMS);
}

#[test]
fn between_thin_walls_an_end_goes_from_room_to_room() {
    let mut user = User::with_thin(ROOMS);
    user.sweep(Tool::Wall, &[(5.0, 5.0), (4.1, 3.9), (6.0, 2.1)], false);
    assert_eq!(user.sees(), "####### #S....# #.#.#.# #....G# #.#.#.# #.....# #######");
}

#[test]
fn among_tiny_cells_a_finger_has_44_pixels_to_pick_a_marker_up_by() {
    let goal_after = |is_finger| {
        let mut user = User::on("maze=empty&size=101x101&goal=50,50");
        let off = 20.0 / user.app.viewport().scale();
        user.sweep(Tool::Wall, &[(50.0 + off, 50.0), (70.0, 70.0)], is_finger);
        user.app.document.board().goal().to_string()
    };
    assert_eq!([goal_after(true), goal_after(false)], ["70,70", "50,50"]);
}

#[test]
fn sizes_and_decimals_are_read_as_people_type_them() {
    let mut user = User::on("seed=otter&solver=ida");
    for (text, size) in
        [("15", "15 × 15"), ("21 by 9", "21 × 9"), ("7 BY 11", "7 × 11"), ("9X5", "9 × 5")]
    {
        user.set("size", text);
        assert_eq!(user.app.document.board().size().to_string(), size);
    }
    user.set("time-limit", "2,5");
    assert!(user.link().contains("time-limit=2.5"));
    user.set("time-limit", "1,000");
    assert!(user.error().contains("1,000") && user.link().contains("time-limit=2.5"));
    assert!(User::on("weight=1,25").link().contains("weight=1.25"));
}

#[test]
fn an_edit_or_a_new_maze_keeps_a_comparison_solved() {
    let mut user = User::on("seed=otter&mode=compare&b.solver=bfs&step=5");
    assert_eq!(user.app.caption(1).unwrap().figures, "5 expanded");
    user.drag(Tool::Goal, &[(1, 1), (5, 5)]);
    assert!(user.status() == "found" && user.app.caption(1).unwrap().figures.starts_with("Cost "));
    user.act(Action::NewMaze);
    user.wait(15_000.0);
    assert_eq!((user.status(), user.app.timeline.runs().len()), ("found", 2));
    user.act(Action::NewMaze);
    user.wait(100.0);
    assert!(user.app.timeline.generation_journal().is_some());
    user.drag(Tool::Goal, &[(1, 1), (5, 5)]);
    assert_eq!((user.status(), user.app.timeline.runs().len()), ("found", 2));
}

#[test]
fn a_fitted_board_of_any_size_lies_on_the_canvas() {
    for size in ["14x10", "15x10", "14x11", "15x11", "10x14"] {
        let user = User::on(&format!("maze=empty&size={size}&thin-walls=1"));
        assert!(!user.app.viewport().is_cropped(), "{size}");
    }
}

#[test]
fn on_a_phone_a_stroke_beside_the_start_draws_and_one_on_it_moves_it() {
    for (first, start) in [((11, 7), "10,7"), ((10, 7), "11,12")] {
        let mut user = User::on("maze=empty&size=21x15&start=10,7");
        user.act(EditorAction::Resize { width: 1050, height: 1500, ratio: 3.0 });
        user.act(EditorAction::Press {
            pointer: 1,
            at: user.pixel(first),
            tool: None,
            is_finger: true,
        });
        user.act(EditorAction::Drag { pointer: 1, at: user.pixel((11, 12)) });
        user.act(EditorAction::Release { pointer: 1 });
        assert_eq!(user.app.document.board().start().to_string(), start);
        assert_eq!(user.sees().contains('#'), start == "10,7");
    }
}

#[test]
fn a_swipe_that_the_browser_takes_for_scrolling_leaves_the_view_as_it_was() {
    for (end, stays) in
        [(EditorAction::Abort { pointer: 1 }, true), (EditorAction::Release { pointer: 1 }, false)]
    {
        let mut user = User::on("maze=empty&size=5x5&mode=play&walked=rrdd");
        user.act(user.press(1, (3, 2)));
        user.act(EditorAction::Drag { pointer: 1, at: user.pixel((1, 2)) });
        user.act(end);
        assert_eq!(user.app.editor.camera().is_fitted(), stays);
    }
}
