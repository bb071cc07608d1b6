//! Which moves are worth trying from a cell, given the move that led there.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::board::{Diagonal, Direction, Directions, Surroundings};
use crate::options::Choice;

/// The two straight directions that a route may turn into at any point of a run in `way`.
#[inline(always)]
pub fn branches(rule: Diagonal, way: Direction) -> Option<[Direction; 2]> {
    if way.is_diagonal() {
        Some(way.parts())
    } else {
        (rule == Diagonal::Never && way.dx() == 0).then_some([Direction::Right, Direction::Left])
    }
}

/// The moves that a wall forces: those whose ends the previous cell cannot reach as cheaply
/// another way. Some may be illegal.
fn forced(rule: Diagonal, way: Direction, around: Surroundings) -> Directions {
    let mut forced = Directions::default();
    if way.is_diagonal() {
        if rule.cuts_corners() {
            let [first, second] = way.parts();
            for (behind, past) in
                [(first.opposite(), way.turned(1)), (second.opposite(), way.turned(3))]
            {
                if !around.is_open(behind) && around.is_open(past) {
                    forced = forced.with(past);
                }
            }
        }
    } else if branches(rule, way).is_none() {
        let ahead_right = Direction::from_bits(way as u32 + 4);
        let right = (way.turned(1), ahead_right, ahead_right.turned(1));
        let left = (way.turned(3), ahead_right.turned(3), ahead_right.turned(2));
        for (side, ahead, behind) in [right, left] {
            if rule.cuts_corners() {
                if !around.is_open(side) && around.is_open(ahead) {
                    forced = forced.with(ahead);
                }
            } else if !around.is_open(behind) && around.is_open(side) {
                forced = forced.with(side).with(ahead);
            }
        }
    }
    forced
}

/// One rule's [`forced`] moves, worked out in advance.
pub struct Pruning {
    rule: Diagonal,
    forced: [[Directions; Surroundings::COUNT]; 8],
}

impl Pruning {
    pub fn of(rule: Diagonal) -> &'static Self {
        static TABLES: LazyLock<Vec<Pruning>> = LazyLock::new(|| {
            let row = |rule, way| from_fn(|around| forced(rule, way, Surroundings(around as u32)));
            Diagonal::ALL
                .iter()
                .map(|&rule| Pruning { rule, forced: Direction::ALL.map(|way| row(rule, way)) })
                .collect()
        });
        &TABLES[rule as usize]
    }

    #[inline(always)]
    pub fn forced(&self, way: Direction, around: Surroundings) -> Directions {
        self.forced[way as usize][around.0 as usize % Surroundings::COUNT]
    }

    /// The legal moves worth trying. At the start, where no move led, that is all of them.
    #[inline(always)]
    pub fn ways_on(&self, arrived: Option<Direction>, around: Surroundings) -> Directions {
        let legal = self.rule.moves(around);
        let Some(way) = arrived else { return legal };
        let mut wanted = self.forced(way, around).with(way);
        if let Some([first, second]) = branches(self.rule, way) {
            wanted = wanted.with(first).with(second);
        }
        Directions(legal.0 & wanted.0)
    }
}
