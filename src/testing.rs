//! What the tests of several modules share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::board::{Board, Goals, Grid, Lattice, Point, Shape, Size, Tiling};
use crate::error::Result;
use crate::format::answers::Answers;
use crate::format::{file, link};
use crate::generate::{Generator, Kind, Mask, Random};
use crate::options::{Choice, Value};
use crate::print::booklet::Book;
use crate::scene::{Build, Draft, Limit, Scene};
use crate::search::{Problem, Settings};
use crate::trial::{Report, Trial};
use crate::work::{Pacer, finish};

thread_local!(static TIME: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });

/// This thread's made-up time. Each look at it takes `MICROSECONDS`, as work does.
pub fn clock<const MICROSECONDS: u32>() -> f64 {
    TIME.replace(TIME.get() + f64::from(MICROSECONDS) / 1e3)
}

pub fn advance_clock(milliseconds: f64) {
    TIME.set(TIME.get() + milliseconds);
}

/// A pacer whose clock leaps at every look, so that nothing is too short to time.
pub fn pacer() -> Pacer {
    Pacer::new(clock::<5000>)
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn build(draft: Draft) -> Scene {
    Build::new(draft).unwrap().finish()
}

pub fn open(link: &str) -> Scene {
    build(link::read(link, "fresh".into()).unwrap())
}

pub fn read(file: impl AsRef<[u8]>) -> Result<Scene> {
    answered(file, &[]).map(|(scene, _)| scene)
}

/// Reads a file with answers to what it may ask, and gives the notes on it too.
pub fn answered(file: impl AsRef<[u8]>, answers: &[(&str, &str)]) -> Result<(Scene, Vec<String>)> {
    let content = file::examine(file.as_ref(), &Answers::from_pairs(answers)?, &|_| None)?;
    let (draft, notes) = content.into_board("fresh".into())?;
    Ok((Build::new(draft)?.finish(), notes))
}

/// A text board, with spaces between its rows.
pub fn board(rows: &str) -> Board {
    read(rows.replace(' ', "\n")).unwrap().board
}

pub fn settings(pairs: &str) -> Settings {
    link::read(pairs, String::new()).unwrap().settings
}

pub fn problem(board: &Board, settings: &Settings) -> Problem {
    finish(Problem::new(board, settings))
}

/// Runs a search and its check, stopping IDA* after `steps`.
pub fn report(board: &Board, settings: &Settings, steps: u64) -> Report {
    finish(Trial::new(board, settings, Limit::At(steps)).unwrap().run(&pacer()))
}

/// A board with sides up to `longest`, and anything from no walls to one in two.
pub fn random_board(random: &mut Random, longest: usize, costs: bool) -> Board {
    let (width, height) = (1 + random.below(longest), 1 + random.below(longest));
    let walls = random.pick(&[0, 3, 10, 20, 30, 40, 50]).unwrap();
    let dearest = if costs { random.pick(&[2, 5, 99]).unwrap() } else { 1 };
    let cell = |_| match random.below(100) {
        roll if roll < walls => 0,
        roll if roll % 2 == 0 => 1,
        _ => 1 + random.below(dearest) as u8,
    };
    let cells: Vec<_> = (0..width * height).map(cell).collect();
    let mut point = || Point::new(random.below(width) as u32, random.below(height) as u32);
    Board::new(width as u32, height as u32, &cells, point(), point()).unwrap()
}

/// Why the board of a link cannot be made.
pub fn refusal(text: &str) -> String {
    link::read(text, String::new()).and_then(Build::new).err().unwrap().to_string()
}

/// The booklet of a link to Make, with QR codes that lead to example.org.
pub fn book(text: &str) -> crate::error::Result<Book> {
    let draft = link::read(text, "fresh".into())?;
    finish(Book::make(draft, "https://example.org/", &Pacer::without_clock()))
}

/// Masks that are hard in different ways: parts to join, a hole, a ragged edge, a line of one pixel.
pub fn masks() -> [Mask; 4] {
    let drawn = |rows: &str| {
        let rows: Vec<_> = rows.split(' ').map(str::as_bytes).collect();
        Mask::new(rows[0].len() as u32, rows.len() as u32, &|x, y| {
            rows[y as usize][x as usize] == b'#'
        })
        .unwrap()
    };
    [
        drawn("##..## ##..## ...... .##..#"),
        drawn("##### #...# #.#.# #...# #####"),
        drawn("#.#.# .#.#. #.#.#"),
        drawn("####"),
    ]
}

/// A link for each shape, with each mask and none, and each kind of maze that suits them.
pub fn shaped_mazes(rooms: u32) -> impl Iterator<Item = String> {
    let mut links = Vec::new();
    for &shape in Shape::ALL {
        let masks = masks().map(Some).into_iter().filter(|_| shape != Shape::Circle);
        for mask in masks.chain((shape != Shape::Square).then_some(None)) {
            let side = if shape == Shape::Square { 2 * rooms + 1 } else { rooms };
            let outline =
                mask.as_ref().map_or(String::new(), |mask| format!("&mask={}", mask.write()));
            let kinds = <&Generator>::ALL
                .iter()
                .filter(|it| it.kind == Kind::Maze && it.suits(shape, mask.is_some()));
            links.extend(
                kinds.map(|kind| {
                    format!("maze={}&shape={}&size={side}{outline}", kind.id, shape.id())
                }),
            );
        }
    }
    links.into_iter()
}

/// A maze of any tiling with loops, and then walls, filled rooms and costs at random.
pub fn random_shaped_board(random: &mut Random, costs: bool) -> Board {
    let tiling = random.pick(Tiling::ALL).unwrap();
    let (width, height) = (2 + random.below(8) as u64, 2 + random.below(5) as u64);
    let mut grid = if tiling == Tiling::Weave {
        let link = format!(
            "shape=weave&maze=kruskal&size={width}x{height}&loops=70&seed={}",
            random.below(9999)
        );
        (*open(&link).board.grid).clone()
    } else {
        Grid::shaped(Lattice::new(tiling, Size::new(width, height).unwrap()).unwrap()).cleared()
    };
    let (rooms, walls): (Vec<_>, _) =
        (grid.cells_inside().collect(), random.pick(&[0, 5, 15, 30]).unwrap());
    for &room in &rooms {
        for way in grid.doors(room).iter().filter(|_| random.below(100) < walls) {
            grid.set_door(room, way, false);
        }
        let cost = if costs { 1 + random.below(9) as u8 } else { 1 };
        grid.set(room, if random.below(300) < walls { 0 } else { cost });
    }
    let count = if random.chance(25) { 3 } else { 1 };
    let mut point = || grid.layout().point(random.pick(&rooms).unwrap());
    let start = point();
    let goals = Goals::new((0..count).map(|_| point())).unwrap();
    Board::with_grid(grid.into(), start, goals)
}

pub fn with_more_goals(board: Board, random: &mut Random) -> Board {
    let count = 1 + random.below(6);
    let mut below = |side: u32| random.below(side as usize) as u32;
    let more = (0..count).map(|_| Point::new(below(board.width()), below(board.height())));
    let start = board.start();
    let goals = Goals::new(more.chain([board.goal()])).unwrap();
    Board::with_grid(board.grid, start, goals)
}

/// One in four has several goals.
pub fn boards(longest: usize) -> impl Strategy<Value = Board> {
    (any::<u32>(), any::<bool>()).prop_map(move |(seed, costs)| {
        let random = &mut Random::new(&seed.to_string());
        let board = random_board(random, longest, costs);
        if seed % 4 == 0 { with_more_goals(board, random) } else { board }
    })
}

/// The strings that an optional field may be, as the npm package's types list them.
pub fn typescript_union(field: &str) -> Vec<&'static str> {
    let (_, rest) = include_str!("js/index.ts").split_once(&format!(" {field}?:")).unwrap();
    let (union, _) = rest.split_once(';').unwrap();
    union.split('"').skip(1).step_by(2).collect()
}
