//! Random boards in random dialects. Each reads back as itself or gets a question.

use proptest::prelude::*;

use crate::board::{Board, Point, WALL};
use crate::testing::{answered, board, open, read, seeded};

/// Wall, floor, start and goal. The first few are conventions, which need no question.
const ALPHABETS: [[&str; 4]; 13] = [
    ["#", ".", "S", "G"],
    ["#", " ", "A", "B"],
    ["█", " ", "S", "E"],
    ["%", " ", "P", "."],
    ["X", ".", "s", "g"],
    ["inf", "1", "S", "G"],
    ["1", "0", "S", "G"],
    ["0", "1", "2", "3"],
    ["W", ".", "S", "G"],
    ["*", " ", "S", "F"],
    ["#", "", "S", "G"],
    ["True", "False", "S", "G"],
    ["⬛", "⬜", "🟩", "🟥"],
];
const CONVENTIONS: usize = 6;

/// What comes before the rows, begins a row, surrounds a cell, parts cells, ends a row, and follows.
const LAYOUTS: [[&str; 6]; 12] = [
    ["", "", "", "", "", ""],
    ["", "", "", " ", "", ""],
    ["", "", "", ",", "", ""],
    ["", "", "\"", ";", "", ""],
    ["", "", "", "\t", "", ""],
    ["", "    ", "", "", "", ""],
    ["maze = [\n", "  [", "'", ", ", "],", "]\nprint(solve(maze))\n"],
    ["char maze[][] = {\n", "  {", "'", ",", "},", "};\n"],
    ["String[] rows = {\n", "  \"", "", "", "\",", "};\n"],
    ["M = [\n", "", "", " ", ";", "];\n"],
    ["Level one, by the sea\n", "", "", "", "", "\nGood luck out there!\n"],
    ["```\n", "", "", "", "", "```\n"],
];

fn rows<'a>(board: &Board, [wall, floor, start, goal]: [&'a str; 4]) -> Vec<Vec<&'a str>> {
    let cell = |point| match point {
        _ if point == board.start() => start,
        _ if point == board.goal() => goal,
        _ if board.grid.at(point) == WALL => wall,
        _ => floor,
    };
    (0..board.height())
        .map(|y| (0..board.width()).map(|x| cell(Point::new(x, y))).collect())
        .collect()
}

/// Nothing, if the layout cannot hold the alphabet.
fn write(board: &Board, alphabet: [&str; 4], layout: [&str; 6]) -> Option<String> {
    let [head, open, quote, gap, close, tail] = layout;
    let is_single = alphabet.iter().all(|symbol| symbol.chars().count() == 1);
    let has_blank = alphabet[1].trim().is_empty();
    if gap.is_empty() && !is_single || gap == " " && has_blank && (!is_single || !head.is_empty()) {
        return None;
    }
    let line = |row: Vec<&str>| {
        let cells: Vec<_> = row.iter().map(|cell| format!("{quote}{cell}{quote}")).collect();
        [open, &cells.join(gap), close, "\n"].concat()
    };
    Some([head, &rows(board, alphabet).into_iter().map(line).collect::<String>(), tail].concat())
}

/// Mazes, and boards of scattered walls. In those every edge has a wall, since blank space at the
/// edge of a text cannot be seen.
fn boards() -> impl Strategy<Value = Board> {
    let maze = (2..8_u32, 2..8_u32, any::<u32>(), 0..60_u32).prop_map(|(x, y, seed, loops)| {
        open(&format!("maze=prim&size={}x{}&seed={seed}&loops={loops}", 2 * x + 1, 2 * y + 1)).board
    });
    let scatter = (3..10_usize, 3..10_usize).prop_flat_map(|(width, height)| {
        let cells =
            prop::collection::vec(prop::bool::weighted(0.6).prop_map(u8::from), width * height);
        (cells, 1..width as u32 - 1, 1..width as u32 - 1).prop_map(
            move |(mut cells, start, goal)| {
                let ends = [Point::new(start, 0), Point::new(goal, height as u32 - 1)];
                cells[0] = WALL;
                cells[width * height - 1] = WALL;
                cells[width + 1] = 1;
                for end in ends {
                    cells[end.y as usize * width + end.x as usize] = 1;
                }
                Board::new(width as u32, height as u32, &cells, ends[0], ends[1]).unwrap()
            },
        )
    });
    prop_oneof![maze, scatter]
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn a_board_in_any_dialect_is_itself_or_a_question(
        board in boards(),
        alphabet in prop::sample::select(&ALPHABETS[..]),
        layout in prop::sample::select(&LAYOUTS[..]),
        end in prop::sample::select(&["\n", "\r\n"][..]),
    ) {
        let Some(file) = write(&board, alphabet, layout) else { return Ok(()) };
        let file = file.replace('\n', end);
        let legend = [0, 1, 2, 3].map(|n| format!("{}={}", alphabet[n], ["wall", "floor", "start", "goal"][n]));
        for result in [read(&file), answered(&file, &legend.each_ref().map(|it| ("legend", &**it))).map(|it| it.0)] {
            match result {
                Ok(scene) => prop_assert!(scene.board == board, "{file}"),
                Err(refusal) => prop_assert!(refusal.to_string().contains("Say which"), "{refusal}\n{file}"),
            }
        }
    }
}

#[test]
fn a_maze_in_a_known_convention_needs_no_question() {
    let maze = open("maze=prim&size=9x7&seed=a").board;
    for (alphabet, layout) in
        ALPHABETS[..CONVENTIONS].iter().flat_map(|&it| LAYOUTS.map(|layout| (it, layout)))
    {
        if let Some(file) = write(&maze, alphabet, layout) {
            assert_eq!(read(&file).map(|scene| scene.board), Ok(maze.clone()), "{file}");
        }
    }
}

#[test]
fn a_row_that_looks_like_a_title_is_not_dropped() {
    assert_eq!(read("S,inf,G\n1,1,1").unwrap().board, board("S#G ..."));
    assert!(read("WWWWW\nS...G").unwrap_err().to_string().contains("\"W\" (5 cells"));
    assert_eq!(
        answered("WWWWW\nS...G", &[("legend", "W=wall")]).unwrap().0.board,
        board("##### S...G")
    );
}

#[test]
fn a_ghost_is_no_goal() {
    assert_eq!(read("%%%%%%\n%PG .%\n%%%%%%").unwrap().board, board("###### #S..G# ######"));
}
