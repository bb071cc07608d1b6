//! The boards of a check: edge cases, traps on which known mistakes fail, and random boards.

use std::collections::VecDeque;

use super::mistakes::models_to_trap;
use super::model::Model;
use super::task::Task;
use super::traps::{BoardFinder, LARGE, MEDIUM, SMALL};
use crate::board::{FLOOR, Point, WALL};
use crate::trial::small_board::SmallBoard;

/// Spaces separate the rows. `*` is both the start and the goal.
const EDGE_CASES: [&str; 20] = [
    "S.. .#. ..G",
    // Not square, and neither end where x and y agree.
    "..#G S...",
    "S.#. .... #..# ...G",
    // No path, unless a search wraps round an edge or squeezes between two walls.
    "S.#.G",
    ".#G S#. .#.",
    "S.# .#. #.G",
    "S#.. .#.. .... ##.G",
    "*",
    "SG",
    // A legal detour, and a shorter path over the edge or past a corner.
    "S.#.G ..#.. ..#.. .....",
    "S.. ... ##. ... G..",
    "S# .G",
    ".#. #S# .#G",
    ".3. .*# ...",
    "S..#. ...#. ####G",
    "G . . S",
    // A search first reaches the middle row by the longer of two paths, and must then improve it. Few
    // random boards without costs need that.
    ".S. .#. ... ##. G..",
    // With diagonal moves, a queued cell gets cheaper and must then go before the goal.
    "S.3G ..23",
    "S. .. 32 G3",
    // The same without diagonal moves, for any order of neighbours.
    ".S. .2. .2. .2. .G.",
];

/// The cheapest path turns away from the goal at once, and a dearer one only near the goal. An estimate
/// that is a tenth too high follows the dearer one. That takes a long board, and few random ones do it.
const LONG_DETOUR: [&str; 6] = [
    "................................................",
    ".##############################################.",
    "S...........................................#..G",
    "###########################################.#.##",
    "###########################################.#.##",
    "###########################################...##",
];

#[derive(Clone, Copy)]
enum Kind {
    EdgeCase,
    Trap,
    Plain,
    Sealed,
}

/// The kinds of small board take turns, so that a short check has some of each.
const TURNS: [Kind; 12] = {
    use Kind::{EdgeCase, Plain, Sealed, Trap};
    [EdgeCase, Trap, EdgeCase, Plain, Trap, EdgeCase, Trap, Plain, EdgeCase, Trap, Sealed, Trap]
};

/// How many small boards are tried for a mistake's first trap, and for each later one.
const FIRST_TRIES: u32 = 20_000;
const LATER_TRIES: u32 = 300;
/// Some mistakes need room to show. A mistake that this many medium boards do not show is taken to
/// be harmless under the task's rules.
const MEDIUM_TRIES: u32 = 1500;

pub struct Deck {
    task: Task,
    finder: BoardFinder,
    board_count: u32,
    dealt: u32,
    edge_cases: std::slice::Iter<'static, &'static str>,
    /// The models of mistakes, which take turns, each with the last trap that was found for it.
    mistakes_to_trap: VecDeque<(Model, Option<SmallBoard>)>,
    /// The models for which no small trap was found.
    without_small_trap: VecDeque<Model>,
}

pub struct Dealt {
    pub small_board: SmallBoard,
    pub is_edge_case: bool,
}

impl Deck {
    pub fn new(task: Task, seed: &str, board_count: u32) -> Self {
        Self {
            task,
            finder: BoardFinder::new(task, seed),
            board_count,
            dealt: 0,
            edge_cases: EDGE_CASES.iter(),
            mistakes_to_trap: models_to_trap(task).into_iter().map(|model| (model, None)).collect(),
            without_small_trap: VecDeque::new(),
        }
    }

    /// The board that every deck begins with. It has a path, and no costly cell.
    pub fn first_board() -> SmallBoard {
        parse(EDGE_CASES[0].split(' '), false)
    }

    /// The next board, or `None` after the last. The last quarter may be larger.
    pub async fn deal(&mut self) -> Option<Dealt> {
        let turn = TURNS[self.dealt as usize % TURNS.len()];
        let left = self.board_count - self.dealt;
        if left == 0 {
            return None;
        }
        self.dealt += 1;
        let large_count = self.board_count / 8;
        let small_board = if left <= large_count {
            self.large_board(large_count - left)
        } else if left <= self.board_count / 4 {
            match self.medium_trap().await {
                Some(trap) => trap,
                None => self.small_trap().await,
            }
        } else {
            match turn {
                Kind::EdgeCase => match self.edge_cases.next() {
                    Some(rows) => {
                        let small_board = parse(rows.split(' '), self.task.has_costs);
                        return Some(Dealt { small_board, is_edge_case: true });
                    }
                    None => self.finder.random_board(SMALL),
                },
                Kind::Trap => self.small_trap().await,
                Kind::Plain => self.finder.plain_board(true),
                Kind::Sealed => self.finder.plain_board(false),
            }
        };
        Some(Dealt { small_board, is_edge_case: false })
    }

    fn large_board(&mut self, index: u32) -> SmallBoard {
        if index == 0 {
            parse(LONG_DETOUR.into_iter(), false)
        } else {
            self.finder.random_board(LARGE)
        }
    }

    /// A trap for the next mistake that has a small one, or else any small board.
    async fn small_trap(&mut self) -> SmallBoard {
        while let Some((model, last)) = self.mistakes_to_trap.pop_front() {
            let tries = if last.is_some() { LATER_TRIES } else { FIRST_TRIES };
            if let Some(found) = self.finder.trap(&model, SMALL, tries).await.or(last) {
                let trap = self.finder.strengthen(&model, found).await;
                self.mistakes_to_trap.push_back((model, Some(trap.clone())));
                return self.finder.mirrored(trap);
            }
            self.without_small_trap.push_back(model);
        }
        self.finder.random_board(SMALL)
    }

    async fn medium_trap(&mut self) -> Option<SmallBoard> {
        while let Some(model) = self.without_small_trap.pop_front() {
            if let Some(found) = self.finder.trap(&model, MEDIUM, MEDIUM_TRIES).await {
                let trap = self.finder.strengthen(&model, found).await;
                self.without_small_trap.push_back(model);
                return Some(trap);
            }
        }
        None
    }
}

fn parse<'a>(lines: impl Iterator<Item = &'a str>, has_costs: bool) -> SmallBoard {
    let mut small_board = SmallBoard { rows: Vec::new(), ends: [Point::new(0, 0); 2] };
    for (y, line) in (0..).zip(lines) {
        let mut row = Vec::new();
        for (x, symbol) in (0..).zip(line.bytes()) {
            if matches!(symbol, b'S' | b'*') {
                small_board.ends[0] = Point::new(x, y);
            }
            if matches!(symbol, b'G' | b'*') {
                small_board.ends[1] = Point::new(x, y);
            }
            row.push(match symbol {
                b'#' => WALL,
                b'2'..=b'9' if has_costs => symbol - b'0',
                _ => FLOOR,
            });
        }
        small_board.rows.push(row);
    }
    small_board
}
