//! A solver's row: its name, its options, what it guarantees, and how it starts.

use super::options::OptionKey;
use super::problem::Problem;
use super::solvers::SolverKind;
use super::stepper::Stepper;
use super::tables::Tables;
use crate::board::Shape;
use crate::error::{Result, error};
use crate::options::Choice;

#[derive(Debug)]
pub struct Solver {
    pub kind: SolverKind,
    pub id: &'static str,
    pub name: &'static str,
    pub options: &'static [OptionKey],
    pub edges: Edges,
    /// What the solver guarantees if its estimate is never too high.
    pub guarantee: Guarantee,
    /// Whether the solver comes back to the same cells round after round. Then its steps are drawn
    /// only when asked for.
    pub revisits_cells: bool,
    pub(super) start: fn(&Problem, &mut Tables) -> Box<dyn Stepper>,
}

/// What leads from one cell of a search to the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edges {
    Moves,
    /// Runs of moves in one direction.
    Jumps,
    /// Straight lines at any angle that touch no wall.
    Sightlines,
}

impl Solver {
    /// Whether the solver skips along lines of squares, which must then all cost the same.
    pub fn needs_uniform_costs(&self) -> bool {
        self.edges != Edges::Moves
    }

    pub fn is_any_angle(&self) -> bool {
        self.edges == Edges::Sightlines
    }

    pub fn suits(&self, shape: Shape) -> bool {
        !self.needs_uniform_costs() || shape == Shape::Square
    }

    pub fn check_shape(&self, shape: Shape) -> Result<()> {
        if self.suits(shape) {
            return Ok(());
        }
        let Self { name, id, .. } = self;
        let shape = shape.id();
        Err(error!(
            Unsuited: "{name} ({id}) cannot run on the shape {shape}: it needs the straight lines of a square grid"
        ))
    }

    /// The options that the solver takes: those of its row, and those of the problem. Only a
    /// solver that finds the cheapest path can choose among several.
    pub fn keys(&self) -> impl Iterator<Item = OptionKey> {
        let suits =
            |key: &OptionKey| *key != OptionKey::Straight || self.guarantee == Guarantee::Cheapest;
        self.options.iter().copied().chain(OptionKey::OF_THE_PROBLEM.into_iter().filter(suits))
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
    /// A path at any angle, no longer than the cheapest by moves.
    NoLonger,
    FewestMoves,
    /// A legal path, whenever one exists.
    AnyPath,
    /// The path of a maze without loops. Elsewhere it may give up.
    PathWithoutLoops,
}
