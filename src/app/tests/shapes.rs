//! Drawing, solving and playing on shapes.

use super::User;
use crate::app::{Action, EditorAction, Pixel, PlayAction, StudyAction, Tool};
use crate::board::{Board, Diagonal, Direction, Point, Shape};
use crate::generate::{Mask, Random};
use crate::play::{Gait, Game, Movement};
use crate::render::Marker;
use crate::search::tests::oracle;
use crate::testing::open;
use crate::trial::cheapest_route;
use crate::work::finish;

const SHAPES: [&str; 4] = ["circle", "hex", "triangle", "weave"];

impl User {
    fn board(&self) -> Board {
        self.app.document.board().clone()
    }

    fn stroke(&mut self, pixels: &[Pixel]) {
        self.act(EditorAction::Press { pointer: 1, at: pixels[0], tool: None, is_finger: false });
        for &at in &pixels[1..] {
            self.act(EditorAction::Drag { pointer: 1, at });
        }
        self.act(EditorAction::Release { pointer: 1 });
    }

    fn position(&self) -> Point {
        self.app.play.current().unwrap().game.position()
    }

    fn centre(&self, at: Point) -> Pixel {
        self.pixel((at.x, at.y))
    }
}

fn route(board: &Board) -> Vec<Point> {
    finish(cheapest_route(board, Diagonal::Never))
        .unwrap()
        .cells
        .iter()
        .map(|&cell| board.layout().point(cell))
        .collect()
}

fn towards(from: Pixel, to: Pixel, share: f64) -> Pixel {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

#[test]
fn a_click_walls_up_a_door_and_the_eraser_opens_it_again() {
    for shape in SHAPES {
        let mut user = User::on(&format!("shape={shape}&size=7&seed=otter&step=end"));
        let before = user.board();
        let cost = user.cost();
        let route = route(&user.board());
        let is_door = |pair: &&[Point]| {
            oracle::move_cost(&before, Diagonal::Never, pair[0], pair[1]) == Some(1.0)
        };
        let [from, to] =
            [0, 1].map(|end| user.centre(route[3..].windows(2).find(is_door).unwrap()[end]));
        user.stroke(&[towards(from, to, 0.4)]);
        assert_eq!(user.status(), "no-path", "{shape}");
        assert_eq!(open(&user.link()).board, user.board());
        user.act(EditorAction::Pick(Tool::Erase));
        user.stroke(&[towards(from, to, 0.4), to]);
        assert_eq!((user.cost(), user.board()), (cost, before), "{shape}");
        user.act(Action::Undo);
        user.reload();
        assert_eq!(user.status(), "no-path", "{shape}");
    }
}

#[test]
fn a_map_of_hexagons_is_painted_by_rooms_until_its_walls_are_thin() {
    let mut user = User::on("shape=hex&maze=empty&size=7x5");
    user.drag(Tool::Wall, &[(2, 2), (4, 2)]);
    user.drag(Tool::Cost, &[(2, 3)]);
    assert_eq!(
        [(2, 2), (3, 2), (4, 2), (2, 3)].map(|(x, y)| user.board().cost(Point::new(x, y))),
        [None, None, None, Some(5)]
    );
    user.set("thin-walls", "1");
    user.act(EditorAction::Pick(Tool::Wall));
    user.stroke(&[towards(user.pixel((3, 0)), user.pixel((4, 0)), 0.4)]);
    user.set("size", "9x6");
    let step = |from, to| {
        oracle::move_cost(&user.board(), Diagonal::Never, Point::new(from, 0), Point::new(to, 0))
    };
    assert_eq!([step(2, 3), step(3, 4), step(6, 7)], [Some(1.0), None, Some(1.0)]);
}

#[test]
fn the_keyboard_draws_the_side_that_its_cursor_crosses() {
    let mut user = User::on("shape=triangle&maze=empty&size=7x4&start=0,0");
    user.act(EditorAction::MoveCursor { direction: Direction::Right, draws: true });
    assert_eq!(user.app.cursor(), Some(Point::new(1, 0)));
    assert_eq!(
        oracle::move_cost(&user.board(), Diagonal::Never, Point::new(0, 0), Point::new(1, 0)),
        None
    );
}

#[test]
fn a_tap_towards_the_next_room_goes_there() {
    for shape in SHAPES {
        let mut user = User::on(&format!("shape={shape}&size=7&seed=otter&openings=1&mode=play"));
        for next in route(&user.board()).into_iter().skip(1) {
            user.stroke(&[towards(user.centre(user.position()), user.centre(next), 1.2)]);
            user.wait(300.0);
            assert_eq!(user.position(), next, "{shape}");
        }
        assert!(user.app.play.has_arrived());
    }
}

#[test]
fn an_arrow_never_leads_against_itself_and_four_of_them_reach_every_room() {
    for shape in SHAPES {
        let user = User::on(&format!("shape={shape}&size=5&seed=otter&loops=50"));
        let board = user.board();
        let mut random = Random::new(shape);
        for goal in
            board.size().points().filter(|&at| board.grid.contains(at) && at != board.start())
        {
            let board = board.with_ends(board.start(), goal).unwrap();
            let mut game = Game::new(&board, Gait::CellToCell);
            let mut movement = Movement::default();
            let arrives = (0..200_000).any(|_| {
                let direction = random.pick(&Direction::STRAIGHT).unwrap();
                let from = user.centre(game.position());
                movement.press(&mut game, (direction, None), false, 0.0);
                let to = user.centre(game.position());
                let gain = (to.0 - from.0) * f64::from(direction.dx())
                    + (to.1 - from.1) * f64::from(direction.dy());
                assert!(to == from || gain > 0.0, "{shape}");
                game.has_arrived()
            });
            assert!(arrives, "{shape} {goal}");
        }
    }
}

#[test]
fn a_game_on_a_shape_is_led_to_its_end_and_survives_a_reload() {
    for shape in SHAPES {
        let mut user = User::on(&format!("shape={shape}&size=7&seed=otter&mode=play&fog=1"));
        user.act(PlayAction::Finish);
        user.wait(150.0);
        let position = user.position();
        user.reload();
        assert!(user.position() == position && position != user.board().start(), "{shape}");
        user.act(PlayAction::Finish);
        user.wait(5000.0);
        assert!(user.app.is_reviewing(), "{shape}");
    }
}

#[test]
fn another_shape_keeps_the_rooms_and_drops_only_what_it_cannot_have() {
    let mut user =
        User::on("maze=eller&size=41x31&seed=otter&diagonal=always&heuristic=octile&solver=jps");
    for shape in SHAPES {
        user.set("shape", shape);
        assert!((240..360).contains(&user.board().grid.cells_inside().count()), "{shape}");
        assert_eq!(user.app.document.settings().options.diagonal, Diagonal::Never);
        assert_eq!(user.app.document.settings().solver.id, "astar");
    }
    user.set("solver", "greedy");
    user.act(Action::SetOutline(Some(Mask::star().into())));
    assert!(user.board().grid.outside().is_some() && open(&user.link()).board == user.board());
    user.set("shape", "square");
    assert!(user.app.recipe().outline.is_some() && user.link().contains("diagonal=always"));
    user.set("maze", "empty");
    assert!(
        user.board().grid.is_plain()
            && user.board().grid.shape() == Shape::Square
            && user.error().is_empty()
    );
}

#[test]
fn a_board_too_thin_for_a_room_becomes_a_small_shape() {
    let mut user = User::on("maze=empty&size=9x1");
    user.set("shape", "hex");
    assert!((20..30).contains(&user.board().grid.cells_inside().count()));
}

#[test]
fn a_best_time_belongs_to_its_doors() {
    let print = |seed| {
        crate::app::storage::fingerprint(&open(&format!("shape=hex&seed={seed}")).board, false)
    };
    assert_ne!(print("a"), print("b"));
}

#[test]
fn a_counterexample_keeps_the_settings_that_found_it() {
    let mut user = User::on("seed=otter&solver=greedy&unit=2&diagonal=always");
    user.set("shape", "hex");
    let settings = user.app.document.settings();
    user.act(StudyAction::FindCounterexample);
    assert_eq!(user.app.document.settings(), settings);
    let report = &user.app.timeline.solved().unwrap().report;
    assert!(report.route.as_ref().unwrap().cost > report.optimum.cheapest().unwrap().cost);
}

#[test]
fn a_wall_dragged_across_a_shape_is_one_barrier_along_the_drag() {
    for shape in SHAPES {
        let mut random = Random::new(shape);
        let shares: Vec<_> = (5..=15).map(|twentieths| f64::from(twentieths) / 20.0).collect();
        for _ in 0..6 {
            let kind = if shape == "weave" { "loops=100&seed=otter" } else { "maze=empty" };
            let mut user = User::on(&format!("shape={shape}&{kind}&size=9&thin-walls=1"));
            let before = user.board();
            let bounds = user.app.viewport().bounds();
            let mut at = |y: i32| {
                let share = random.pick(&shares).unwrap();
                (f64::from(bounds.left) + share * f64::from(bounds.width()), f64::from(y))
            };
            let (top, bottom) = (at(bounds.top - 40), at(bounds.bottom + 40));
            user.stroke(&[0.0, 0.13, 0.5, 0.51, 1.0].map(|share| towards(top, bottom, share)));
            let after = user.board();
            // How far to one side of the drag a room is, in pixels.
            let offset = |cell| {
                let (x, y) = user.centre(before.layout().point(cell));
                x - towards(top, bottom, (y - top.1) / (bottom.1 - top.1)).0
            };
            for room in before.grid.cells_inside() {
                for door in before.grid.moves(room, Diagonal::Never).iter() {
                    let sides = [offset(room), offset(before.grid.next(room, door))];
                    let nearness = sides[0].abs().min(sides[1].abs()) / user.app.viewport().scale();
                    let is_open = after.grid.moves(room, Diagonal::Never).contains(door);
                    let crosses = sides[0] * sides[1] < 0.0 && nearness > 0.01;
                    assert!(!(is_open && crosses), "{shape}: a gap at {sides:?}");
                    assert!(is_open || nearness < 1.4, "{shape}: a stray wall at {sides:?}");
                }
            }
            user.act(Action::Undo);
            assert_eq!(user.board(), before);
        }
    }
}

#[test]
fn enter_draws_and_erases_the_side_that_a_click_would() {
    for shape in SHAPES {
        let link = format!("shape={shape}&maze=empty&size=7&thin-walls=1&start=1,2");
        let mut user = User::on(&link);
        let before = user.board();
        user.act(EditorAction::MoveCursor { direction: Direction::Right, draws: false });
        let aim = user.app.markers(0).into_iter().find_map(|(marker, room)| match marker {
            Marker::AimAtSide(side) => Some((room, side)),
            _ => None,
        });
        let (room, side) = aim.unwrap();
        user.act(EditorAction::PressCursor(None));
        user.act(EditorAction::PressCursor(None));
        assert!(user.app.spoken_position().unwrap().contains("facing a wall"), "{shape}");

        let mut clicker = User::on(&link);
        let next = before.grid.lattice().unwrap().beyond(room, side).unwrap();
        clicker.stroke(&[towards(user.centre(room), user.centre(next), 0.4)]);
        assert!(user.board() == clicker.board() && user.board() != before, "{shape}");
        user.act(EditorAction::PressCursor(Some(Tool::Erase)));
        user.act(EditorAction::PressCursor(Some(Tool::Erase)));
        assert_eq!(user.board(), before, "{shape}");
    }
}

#[test]
fn after_a_circle_a_shape_takes_the_proportions_of_the_canvas() {
    for shape in ["square", "hex", "triangle", "weave"] {
        let mut user = User::on("shape=circle&seed=otter");
        user.act(EditorAction::Resize { width: 350, height: 525, ratio: 1.0 });
        user.set("shape", shape);
        let (width, height) = user.app.viewport().extent();
        assert!((1.3..1.7).contains(&(height / width)), "{shape}");
    }
}

#[test]
fn a_tap_runs_to_the_next_junction_if_a_key_does() {
    for (run, has_run) in [("0", false), ("1", true)] {
        let mut user = User::with_board("S.... ####. G....");
        user.set("mode", "play");
        user.set("run", run);
        user.stroke(&[user.pixel((3, 0))]);
        user.wait(2000.0);
        let moves = user.app.play.current().unwrap().game.moves();
        assert!(if has_run { moves >= 4 } else { moves == 1 }, "{moves}");
    }
}

#[test]
fn inspected_hexagons_have_their_columns_and_rows_numbered() {
    for (shape, labels) in [("hex", 6 + 4), ("triangle", 6 + 4), ("weave", 6 + 4), ("circle", 0)] {
        let mut user = User::on(&format!("shape={shape}&size=6x4&seed=otter&inspect=1"));
        assert_eq!(user.svg_texts(|_| {}).len(), labels + 2, "{shape}");
    }
}
