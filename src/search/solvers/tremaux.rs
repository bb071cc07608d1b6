//! Trémaux's method: chalk each passage as it is walked. Take an unchalked one if there is any;
//! turn straight back from a place already chalked; with none left, go back the way you first came.
//! No passage is walked more than twice. One step is one move, or one move there and back.

use super::walk::Walk;
use crate::board::{Cell, Direction, Directions};
use crate::search::event::{Event, Outcome, PopReason, PushReason, Stop};
use crate::search::options::OptionKey::Diagonal;
use crate::search::problem::Problem;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::solvers::SolverKind;
use crate::search::stepper::{Algorithm, Stats, Stepper, erase};
use crate::search::tables::Tables;
use crate::work::Listener;

pub static TREMAUX: Solver = Solver {
    kind: SolverKind::Tremaux,
    id: "tremaux",
    name: "Trémaux",
    options: &[Diagonal],
    edges: Edges::Moves,
    guarantee: Guarantee::AnyPath,
    revisits_cells: false,
    start,
};

fn start(problem: &Problem, _: &mut Tables) -> Box<dyn Stepper> {
    let chalked = vec![Directions::default(); problem.grid.layout().len()];
    erase(Tremaux { walk: Walk::new(problem), chalked })
}

struct Tremaux {
    walk: Walk,
    /// The passages out of each cell that have been walked.
    chalked: Vec<Directions>,
}

impl Tremaux {
    /// An unchalked passage out of a cell: straight on if that is one, as a walker would choose.
    fn fresh_passage(&self, cell: Cell, arrived: Option<Direction>) -> Option<Direction> {
        let open = self.walk.problem.grid.moves(cell, self.walk.problem.options.diagonal);
        let mut fresh = Directions(open.0 & !self.chalked[cell.index()].0);
        arrived.filter(|&direction| fresh.contains(direction)).or_else(|| fresh.take_first())
    }

    /// Chalks a passage out of a cell. Returns whether the cell already had a chalked passage.
    fn chalk(&mut self, cell: Cell, direction: Direction) -> bool {
        let marks = &mut self.chalked[cell.index()];
        let was_chalked = *marks != Directions::default();
        *marks = marks.with(direction);
        was_chalked
    }
}

impl Algorithm for Tremaux {
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        match self.walk.end() {
            None => self.walk.advance(self.walk.problem.start, None, PushReason::Start, listener),
            Some((cell, arrived)) => {
                if let Some(direction) = self.fresh_passage(cell, arrived) {
                    let next = self.walk.problem.grid.next(cell, direction);
                    self.chalk(cell, direction);
                    if self.chalk(next, direction.opposite()) {
                        listener.on_event(Event::TurnedBack { cell, direction });
                    } else {
                        self.walk.advance(next, Some(direction), PushReason::Unchalked, listener);
                    }
                } else {
                    let before = self.walk.problem.grid.next(cell, arrived?.opposite());
                    self.walk.retreat(before, PopReason::AllChalked, listener);
                }
            }
        }
        let (cell, _) = self.walk.end()?;
        if self.walk.problem.goals.contains(cell) {
            return Some(Stop::AtGoal.report(listener));
        }
        let is_stuck = cell == self.walk.problem.start && self.fresh_passage(cell, None).is_none();
        is_stuck.then(|| Stop::AllChalked.report(listener))
    }

    fn path(&self) -> Vec<Cell> {
        self.walk.path()
    }

    fn stats(&self) -> Stats {
        self.walk.stats
    }
}
