//! Searches to trace by hand: small boards on which a solver takes about as long as is wanted, and
//! has something to choose.

mod rules;
mod sheet;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use crate::board::{Board, Cell, Diagonal, End, FLOOR, Point, WALL};
use crate::error::{Result, error};
use crate::generate::{Random, Recipe};
use crate::lesson::Figure;
use crate::scene::{Booklet, Level, Mode, Scene, Source, View};
use crate::search::{Event, Heuristic, Node, PLAIN_WEIGHT, Search, Settings, Solver, SolverKind};

const COLUMNS: u32 = 7;
const ROWS: u32 = 5;
/// The most times that depth-first search backs up, each of which takes a row of the table.
const MOST_POPS: usize = 3;

/// One step of a search, as its key shows it.
pub struct Step {
    /// The cell that the step takes, pushes or pops.
    pub node: Node,
    pub is_pop: bool,
    /// The queue after the step, in serving order, or the stack from its top down.
    pub waiting: Vec<Node>,
}

pub struct Exercise {
    pub board: Board,
    pub settings: Settings,
    pub steps: Vec<Step>,
    /// Empty if the goal cannot be reached.
    pub path: Vec<Cell>,
}

impl Solver {
    pub fn suits_exercises(&self) -> bool {
        use SolverKind::{AStar, Bfs, Dfs, Dijkstra, Greedy};
        matches!(self.kind, AStar | Dijkstra | Greedy | Bfs | Dfs)
    }
}

impl Settings {
    /// Refuses a search that a sheet's rules and table cannot hold.
    pub(crate) fn check_for_exercise(&self) -> Result<()> {
        let options = self.effective();
        let obstacle = match self.solver {
            solver if !solver.suits_exercises() => solver.name,
            _ if options.bidirectional => "a search from both ends",
            _ if options.heuristic == Heuristic::Landmarks => "landmarks",
            solver if solver.kind == SolverKind::Greedy && options.heuristic == Heuristic::Zero => {
                "greedy search without an estimate"
            }
            _ if options.unit.0 > 1 => "a unit of more than one cell",
            _ if options.straight => "the fewest turns",
            _ if options.budget.is_set() => "a budget",
            _ => return Ok(()),
        };
        Err(error!(
            "exercises are for plain A*, Dijkstra, greedy search, BFS and DFS, and not for {obstacle}"
        ))
    }
}

impl Level {
    /// How many cells an exercise expands. A range of levels counts as its middle, since the
    /// variants for a class must be equally long.
    pub fn expansions(self) -> RangeInclusive<usize> {
        let middle = [6, 8, 11, 14, 17][self.middle() as usize];
        middle - 1..=middle + 1
    }
}

impl Exercise {
    /// Follows the search's own events, as the inspector does.
    fn trace(board: Board, settings: Settings) -> Result<Self> {
        let mut search = Search::new(&board, &settings)?;
        let mut steps = Vec::new();
        let mut stack = Vec::new();
        let mut outcome = None;
        while outcome.is_none() {
            let mut events = Vec::new();
            outcome = search.watch_step(&mut events);
            let taken = events.into_iter().find_map(|event| match event {
                Event::Expanded(node) => Some((node, false)),
                Event::Pushed { node, .. } => {
                    stack.push(node);
                    Some((node, false))
                }
                Event::Popped { .. } => Some((stack.pop()?, true)),
                _ => None,
            });
            let waiting = match search.frontier(Some(End::Start)) {
                Some(frontier) => frontier.queue(),
                None => stack.iter().rev().copied().collect(),
            };
            steps.extend(taken.map(|(node, is_pop)| Step { node, is_pop, waiting }));
        }
        let path = search.route().map(|route| route.cells).unwrap_or_default();
        Ok(Self { board, settings, steps, path })
    }

    /// The cells that are expanded, in order.
    pub fn expanded(&self) -> impl Iterator<Item = Cell> {
        self.steps.iter().filter(|step| !step.is_pop).map(|step| step.node.cell)
    }

    /// Whether the order matters: the search goes astray, and its queue is not all of one priority.
    fn has_choice(&self) -> bool {
        let differs =
            |step: &Step| step.waiting.windows(2).any(|pair| pair[0].priority != pair[1].priority);
        let goes_astray = self.expanded().any(|cell| !self.path.contains(&cell));
        goes_astray && (self.has_stack() || self.steps.iter().any(differs))
    }

    /// Whether a student who rounds roots to two decimals could put a queue in another order.
    fn has_near_tie(&self) -> bool {
        let options = self.settings.effective();
        let has_roots =
            options.diagonal != Diagonal::Never || options.heuristic == Heuristic::Euclidean;
        // A root in g and one in h may be rounded differently, and so part a true tie.
        let mixes_roots =
            options.diagonal != Diagonal::Never && options.heuristic == Heuristic::Euclidean;
        let rounding = 0.06 * f64::from(options.weight.0) / f64::from(PLAIN_WEIGHT);
        let is_near = |pair: &[Node]| {
            let apart = (Figure::F.value(&pair[0]) - Figure::F.value(&pair[1])).abs();
            let is_safe_tie =
                pair[0].priority == pair[1].priority && !(mixes_roots && pair[0].g != pair[1].g);
            apart < rounding && !is_safe_tie
        };
        has_roots && self.steps.iter().any(|step| step.waiting.windows(2).any(is_near))
    }

    /// How far the board is from being a good exercise; 0 if it is one.
    fn shortfall(&self, expansions: &RangeInclusive<usize>) -> usize {
        const SHORTEST_PATH: usize = 3;
        const LEAST_WALLS: usize = 4;
        if self.path.is_empty() {
            return usize::MAX;
        }
        let expanded = self.expanded().count();
        let pops = self.steps.len() - expanded;
        let walls = self.board.grid.rows().flatten().filter(|&&value| value == WALL).count();
        let meets_cost = self.expanded().skip(1).any(|cell| self.board.grid.get(cell) > FLOOR);
        expansions.start().saturating_sub(expanded)
            + expanded.saturating_sub(*expansions.end())
            + pops.saturating_sub(MOST_POPS)
            + (SHORTEST_PATH + 1).saturating_sub(self.path.len())
            + LEAST_WALLS.saturating_sub(walls)
            + usize::from(!self.has_choice())
            + usize::from(self.has_near_tie())
            + usize::from(has_costs(&self.settings) && !meets_cost)
    }

    /// Changes a random board a cell or an end at a time, and keeps each change that does no harm,
    /// until it is a good exercise that is not among the `earlier` ones.
    pub fn find(settings: Settings, level: Level, seed: &str, earlier: &[Self]) -> Result<Self> {
        const MOST_CHANGES: u32 = 20_000;
        /// A search that is stuck for this many changes begins again.
        const PATIENCE: u32 = 1000;
        let mut random = Random::new(seed);
        let mut best = None;
        for change in 0..MOST_CHANGES {
            let last = best.take().filter(|_| change % PATIENCE != 0);
            let sketch = match &last {
                Some((_, sketch)) => Sketch::changed(sketch, &mut random),
                None => Sketch::random(&mut random, has_costs(&settings)),
            };
            let exercise = Self::trace(sketch.board()?, settings)?;
            let shortfall = exercise.shortfall(&level.expansions());
            if shortfall == 0 && earlier.iter().all(|other| other.board != exercise.board) {
                return Ok(exercise);
            }
            best = last.filter(|(least, _)| *least < shortfall).or(Some((shortfall, sketch)));
        }
        Err(error!("no board gives this search an exercise of that length: choose another level"))
    }

    /// The board with its search, open to inspection.
    pub fn scene(&self) -> Scene {
        Scene {
            recipe: Recipe::default().with_shape_of(&self.board),
            board: self.board.clone(),
            source: Source::File,
            settings: self.settings,
            other_panes: Vec::new(),
            mode: Mode::Solve,
            view: View { inspect: true, expansion_order: true, ..View::default() },
            booklet: Booklet::default(),
        }
    }
}

/// Without costly cells, Dijkstra's algorithm would be breadth-first search.
fn has_costs(settings: &Settings) -> bool {
    settings.solver.kind == SolverKind::Dijkstra
}

/// A board in the making.
#[derive(Clone)]
struct Sketch {
    cells: Vec<u8>,
    ends: [Point; 2],
    has_costs: bool,
}

impl Sketch {
    fn random_cell(random: &mut Random, has_costs: bool) -> u8 {
        match random.below(100) {
            0..26 => WALL,
            26..46 if has_costs => random.within(2..5) as u8,
            _ => FLOOR,
        }
    }

    fn random_point(random: &mut Random) -> Point {
        Point::new(random.within(0..COLUMNS), random.within(0..ROWS))
    }

    fn random(random: &mut Random, has_costs: bool) -> Self {
        let cells = (0..COLUMNS * ROWS).map(|_| Self::random_cell(random, has_costs)).collect();
        Self { cells, ends: [(); 2].map(|()| Self::random_point(random)), has_costs }
    }

    fn changed(&self, random: &mut Random) -> Self {
        let mut sketch = self.clone();
        if random.chance(15) {
            sketch.ends[random.below(2)] = Self::random_point(random);
        } else {
            sketch.cells[random.below(self.cells.len())] =
                Self::random_cell(random, self.has_costs);
        }
        sketch
    }

    /// The ends stand on plain floor.
    fn board(&self) -> Result<Board> {
        let mut cells = self.cells.clone();
        for end in self.ends {
            cells[(end.y * COLUMNS + end.x) as usize] = FLOOR;
        }
        Board::new(COLUMNS, ROWS, &cells, self.ends[0], self.ends[1])
    }
}
