//! The two choices that textbooks make differently: how ties break, and which neighbour is first.

use crate::board::{Direction, Directions};
use crate::error::{Result, error, quoted};
use crate::options::Form;
use crate::options::{Value, choices};

choices! {
    /// Which of several cells of equal priority goes first.
    #[derive(Default)]
    #[non_exhaustive]
    enum Ties as "ties" {
        /// The one that cost most to reach, and then the first in reading order.
        #[default]
        LargerCost = ("larger-g", "Larger g, then reading order"),
        /// The one that was queued first at its present cost.
        Oldest = ("oldest", "Queued first"),
        /// The one that was queued last.
        Newest = ("newest", "Queued last"),
    }
}

/// The order of the straight directions. The diagonals follow, each in the place of the straight
/// direction just anticlockwise of it. `None` is the order of [`Direction`], which is quickest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct NeighbourOrder(Option<[Direction; 4]>);

impl Value for NeighbourOrder {
    fn read(key: &str, text: &str) -> Result<Self> {
        let ways: Option<Vec<_>> =
            text.trim().to_ascii_lowercase().chars().map(Direction::from_letter).collect();
        let ways = ways.and_then(|ways| <[Direction; 4]>::try_from(ways).ok());
        let ways = ways.filter(|ways| Direction::STRAIGHT.iter().all(|way| ways.contains(way)));
        ways.map(|ways| Self((ways != Direction::STRAIGHT).then_some(ways))).ok_or_else(|| {
            error!("{key} {} must have each of u, r, d and l once, such as rdlu", quoted(text))
        })
    }

    fn write(&self) -> String {
        self.0.unwrap_or(Direction::STRAIGHT).map(Direction::letter).iter().collect()
    }

    fn form() -> Form {
        Form::Text("URDL")
    }
}

impl NeighbourOrder {
    /// Takes the direction that comes first out of a set.
    #[inline(always)]
    pub fn take_first(self, ways: &mut Directions) -> Option<Direction> {
        let plain = ways.first()?;
        let first =
            self.0.map_or(plain, |straight| Self::first_by(straight, *ways).unwrap_or(plain));
        *ways = ways.without(first);
        Some(first)
    }

    #[cold]
    #[inline(never)]
    fn first_by(straight: [Direction; 4], ways: Directions) -> Option<Direction> {
        let diagonal = straight.map(|way| Direction::from_bits(way as u32 + 4));
        straight.into_iter().chain(diagonal).find(|&way| ways.contains(way))
    }
}
