//! The two choices that textbooks make differently: how ties break, and which neighbour is first.

use crate::board::{Direction, Directions};
use crate::error::{Result, error, quoted};
use crate::options::{Form, Value, choices};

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

/// The order of the straight directions. The diagonals follow, each ranked like the straight
/// direction just anticlockwise of it. `None` is the order of [`Direction`], which is quickest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct NeighbourOrder(Option<[Direction; 4]>);

impl Value for NeighbourOrder {
    fn read(key: &str, text: &str) -> Result<Self> {
        let letters = text.trim().to_ascii_lowercase();
        let order = letters
            .chars()
            .map(Direction::from_letter)
            .collect::<Option<Vec<_>>>()
            .and_then(|directions| <[Direction; 4]>::try_from(directions).ok())
            .filter(|order| Direction::STRAIGHT.iter().all(|direction| order.contains(direction)))
            .ok_or_else(|| {
                error!("{key} {} must have each of u, r, d and l once, such as rdlu", quoted(text))
            })?;
        Ok(Self((order != Direction::STRAIGHT).then_some(order)))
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
    pub fn take_first(self, directions: &mut Directions) -> Option<Direction> {
        let usual = directions.first()?;
        let first =
            self.0.map_or(usual, |straight| Self::first_by(straight, *directions).unwrap_or(usual));
        *directions = directions.without(first);
        Some(first)
    }

    #[cold]
    #[inline(never)]
    fn first_by(straight: [Direction; 4], directions: Directions) -> Option<Direction> {
        let diagonal = straight.map(|direction| Direction::from_bits(direction as u32 + 4));
        straight.into_iter().chain(diagonal).find(|&direction| directions.contains(direction))
    }
}
