//! Which moves are worth trying from a cell, given the move that led there.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::board::{Diagonal, Direction, Directions, Surroundings};
use crate::options::Choice;

/// The two straight directions that a route may turn into at any point of a run in `direction`.
#[inline(always)]
pub fn branches(rule: Diagonal, direction: Direction) -> Option<[Direction; 2]> {
    if direction.is_diagonal() {
        Some(direction.parts())
    } else {
        (rule == Diagonal::Never && direction.dx() == 0)
            .then_some([Direction::Right, Direction::Left])
    }
}

/// The moves that a wall forces: those whose ends the previous cell cannot reach as cheaply by
/// another path. Some may be illegal.
fn forced(rule: Diagonal, direction: Direction, around: Surroundings) -> Directions {
    let mut forced = Directions::default();
    if direction.is_diagonal() {
        if rule.cuts_corners() {
            let [first, second] = direction.parts();
            for (behind, past) in
                [(first.opposite(), direction.turned(1)), (second.opposite(), direction.turned(3))]
            {
                if !around.is_open(behind) && around.is_open(past) {
                    forced = forced.with(past);
                }
            }
        }
    } else if branches(rule, direction).is_none() {
        let ahead_right = Direction::from_bits(direction as u32 + 4);
        let right = (direction.turned(1), ahead_right, ahead_right.turned(1));
        let left = (direction.turned(3), ahead_right.turned(3), ahead_right.turned(2));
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
    pub fn for_rule(rule: Diagonal) -> &'static Self {
        static TABLES: LazyLock<Vec<Pruning>> = LazyLock::new(|| {
            let row = |rule, direction| {
                from_fn(|around| forced(rule, direction, Surroundings(around as u32)))
            };
            Diagonal::ALL
                .iter()
                .map(|&rule| Pruning {
                    rule,
                    forced: Direction::ALL.map(|direction| row(rule, direction)),
                })
                .collect()
        });
        &TABLES[rule as usize]
    }

    #[inline(always)]
    pub fn forced(&self, direction: Direction, around: Surroundings) -> Directions {
        self.forced[direction as usize][around.0 as usize % Surroundings::COUNT]
    }

    /// The legal moves worth trying. At the start, where no move led, that is all of them.
    #[inline(always)]
    pub fn directions_to_try(
        &self,
        arrived: Option<Direction>,
        around: Surroundings,
    ) -> Directions {
        let legal = self.rule.moves(around);
        let Some(direction) = arrived else { return legal };
        let mut candidates = self.forced(direction, around).with(direction);
        if let Some([first, second]) = branches(self.rule, direction) {
            candidates = candidates.with(first).with(second);
        }
        Directions(legal.0 & candidates.0)
    }
}
