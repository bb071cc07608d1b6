//! A solver's row: all that the rest of the program knows of it. Nothing matches on its kind.

#[cfg(feature = "web")]
use super::lesson::Lesson;
use super::options::OptionKey;
use super::stepper::{Problem, Stepper};
use super::tables::Tables;
use crate::board::Shape;

#[derive(Debug)]
pub struct Solver {
    pub id: &'static str,
    pub name: &'static str,
    pub options: &'static [OptionKey],
    /// Whether it skips along lines of squares, which must then all cost the same.
    pub needs_even_costs: bool,
    /// Given an estimate that is never too high.
    pub guarantee: Guarantee,
    /// Why its path may cost more than the cheapest, unless it guarantees otherwise.
    #[cfg(any(feature = "cli", feature = "web"))]
    pub caveat: Option<&'static str>,
    /// Whether it comes back to the same cells round after round. Then its steps are drawn only
    /// when asked for.
    #[cfg(any(feature = "cli", feature = "web"))]
    pub is_recursive: bool,
    #[cfg(feature = "web")]
    pub lesson: Lesson,
    pub(super) start: fn(&Problem, &mut Tables) -> Box<dyn Stepper>,
}

impl Solver {
    pub fn suits(&self, shape: Shape) -> bool {
        !self.needs_even_costs || shape == Shape::Square
    }
}

impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guarantee {
    Cheapest,
    FewestMoves,
    /// A legal path, whenever one exists.
    AnyPath,
    /// The path of a maze without loops. Elsewhere it may give up.
    PathWithoutLoops,
}
