//! Dead-end filling: fill each dead end back to its junction, a cell a step, then search what is
//! left breadth-first. Without loops, what is left is the path itself. No route that is worth
//! taking enters a dead end, so the path has the fewest moves.

use crate::board::{Cell, CellSet, Cost, Direction, End};
use crate::search::best_first::{Edge, Fifo, NodeView, PackedG, SearchSide, Successors};
use crate::search::evaluator::Priority;
use crate::search::event::{Event, Outcome};
use crate::search::options::OptionKey::Diagonal;
use crate::search::problem::Problem;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::solvers::SolverKind;
use crate::search::square::Neighbours;
use crate::search::stepper::{Algorithm, Frontier, Stats, Stepper, erase};
use crate::search::tables::Tables;
use crate::work::Listener;

pub static DEAD_END_FILL: Solver = Solver {
    kind: SolverKind::DeadEndFill,
    id: "dead-end-fill",
    name: "Dead-end filling",
    options: &[Diagonal],
    edges: Edges::Moves,
    guarantee: Guarantee::FewestMoves,
    revisits_cells: false,
    start,
};

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    let moves = Unfilled {
        moves: Neighbours::counting_moves(problem, End::Start, tables),
        filled: CellSet::new(problem.grid.layout()),
    };
    erase(DeadEndFill {
        problem: problem.clone(),
        filled_count: 0,
        scanned: 0,
        last_exit: None,
        side: SearchSide::new(
            problem,
            End::Start,
            Priority::G_ONLY,
            Fifo::default(),
            moves,
            tables,
        ),
    })
}

struct DeadEndFill {
    problem: Problem,
    filled_count: u64,
    /// Cells before this one have been looked at once.
    scanned: u32,
    /// The open neighbour of the cell filled last, which may now be a dead end itself.
    last_exit: Option<Cell>,
    side: SearchSide<Fifo, Unfilled>,
}

impl DeadEndFill {
    fn is_searching(&self) -> bool {
        self.side.stats().expanded > 0
    }

    fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let Problem { grid, options, .. } = &self.problem;
        let neighbours = grid
            .moves(cell, options.diagonal)
            .iter()
            .map(move |direction| grid.next(cell, direction));
        neighbours.filter(|&next| !self.side.search.successors.filled.contains(next))
    }

    fn is_dead_end(&self, cell: Cell) -> bool {
        self.problem.grid.is_open(cell)
            && !self.side.search.successors.filled.contains(cell)
            && cell != self.problem.start
            && !self.problem.goals.contains(cell)
            && self.exits(cell).nth(1).is_none()
    }

    fn next_dead_end(&mut self) -> Option<Cell> {
        if let Some(cell) = self.last_exit.filter(|&cell| self.is_dead_end(cell)) {
            return Some(cell);
        }
        let cells = self.problem.grid.layout().len() as u32;
        self.scanned = (self.scanned..cells).find(|&index| self.is_dead_end(Cell(index)))?;
        Some(Cell(self.scanned))
    }
}

impl Algorithm for DeadEndFill {
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        if !self.is_searching()
            && !self.problem.goals.contains(self.problem.start)
            && let Some(cell) = self.next_dead_end()
        {
            self.side.search.successors.filled.insert(cell);
            let exit = self.exits(cell).next();
            self.last_exit = exit;
            self.filled_count += 1;
            listener.on_event(Event::Filled { cell });
            return None;
        }
        self.side.step(listener)
    }

    fn path(&self) -> Vec<Cell> {
        self.side.path()
    }

    fn frontier(&self, side: Option<End>) -> Option<&dyn Frontier> {
        self.side.frontier(side).filter(|_| self.is_searching())
    }

    fn stats(&self) -> Stats {
        let stats = if self.is_searching() { self.side.stats() } else { Stats::default() };
        Stats { expanded: stats.expanded + self.filled_count, ..stats }
    }

    fn recycle(self, tables: &mut Tables) {
        self.side.recycle(tables);
    }
}

/// Single moves without the filled cells. Those are left out, but are not walls: a diagonal move
/// may still pass them.
struct Unfilled {
    moves: Neighbours,
    filled: CellSet,
}

impl Successors for Unfilled {
    fn generate(
        &mut self,
        cell: Cell,
        g: PackedG,
        wants_all: bool,
        nodes: &mut NodeView,
        mut relax: impl FnMut(&mut NodeView, Edge),
    ) {
        self.moves.generate(cell, g, wants_all, nodes, |nodes, edge| {
            if !self.filled.contains(edge.to) {
                relax(nodes, edge);
            }
        });
    }

    fn step_back(&self, cell: Cell, direction: Direction) -> (Cell, Cost) {
        self.moves.step_back(cell, direction)
    }
}
