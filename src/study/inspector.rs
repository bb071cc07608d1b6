//! A search held at one step, so that it can be asked what it knows.

use std::borrow::Cow;

use super::Notation;
use super::cell_records::{CellRecords, cells_between};
use super::stack::Stack;
use crate::board::{Board, Cell, End, Point};
use crate::scene::Part;
use crate::search::{
    Event, Frontier, Known, Meeting, Node, Problem, Relaxation, Search, Searcher, Settings, Stop,
};
use crate::work::{Checkpoints, Listener, Slice};

/// The length of the inspector's tables.
pub const MOST_ROWS: usize = 50;

/// What one side knows of a cell.
#[derive(Debug, Clone, Copy)]
pub struct Note {
    pub node: Node,
    pub parent: Option<Cell>,
    pub is_expanded: bool,
}

/// What the step shown did.
#[derive(Default)]
pub struct StepRecord {
    pub events: Vec<Event>,
    /// The queue that the step took from, as it stood before the step.
    pub queue: Vec<Node>,
    /// Each edge tried, and the meeting that came of it.
    pub edges: Vec<(Relaxation, Option<Meeting>)>,
    pub stop: Option<Stop>,
}

impl StepRecord {
    fn new(events: Vec<Event>, queue: Vec<Node>) -> Self {
        let mut edges = Vec::new();
        let mut stop = None;
        for event in &events {
            match (*event, edges.last_mut()) {
                (Event::Relaxed(relaxation), _) => edges.push((relaxation, None)),
                (Event::Met(meeting), Some((_, met))) => *met = Some(meeting),
                (Event::Stopped(why), _) => stop = Some(why),
                _ => {}
            }
        }
        Self { events, queue, edges, stop }
    }
}

/// The listeners that follow a search up to the step shown.
struct Listeners<'a> {
    records: &'a mut CellRecords,
    stack: Option<&'a mut Stack>,
}

impl Listener<Event> for Listeners<'_> {
    fn on_event(&mut self, event: Event) {
        self.records.on_event(event);
        if let Some(stack) = &mut self.stack {
            stack.on_event(event);
        }
    }

    fn wants_detail(&self) -> bool {
        false
    }
}

pub struct Inspector {
    pub board: Board,
    /// The settings in effect.
    pub settings: Settings,
    pub notation: Notation,
    search: Search,
    /// Every step back begins the search again, with the same tables.
    searcher: Searcher,
    /// The records as they stood before the step shown.
    records: CellRecords,
    /// The stack after the step shown, for a solver that has one.
    stack: Option<Stack>,
    /// The step shown, which the fields below describe. `None` during a seek.
    shown_step: Option<u64>,
    pub last_step: StepRecord,
    /// The queue that is served next, in serving order, or the top of the stack from there down.
    pub waiting: Vec<Node>,
    /// The other side's queue, in a search from both ends.
    pub other_queue: Vec<Node>,
}

impl Inspector {
    pub fn new(board: &Board, problem: &Problem) -> Self {
        let mut searcher = Searcher::default();
        let settings = problem.settings();
        Self {
            board: board.clone(),
            settings,
            notation: Notation::new(&settings),
            search: searcher.start(problem.clone()),
            searcher,
            records: CellRecords::new(problem),
            stack: settings.solver.lesson().has_stack.then(|| Stack::new(board.layout())),
            shown_step: None,
            last_step: StepRecord::default(),
            waiting: Vec::new(),
            other_queue: Vec::new(),
        }
    }

    pub fn step(&self) -> Option<u64> {
        self.shown_step
    }

    /// Whether the search has ended with a path.
    pub fn has_path(&self) -> bool {
        self.search.route().is_some()
    }

    pub fn problem(&self) -> &Problem {
        &self.search.problem
    }

    pub fn has_stack(&self) -> bool {
        self.stack.is_some()
    }

    /// How many cells wait in the queue that is served next, or stand on the stack.
    pub fn depth(&self) -> usize {
        self.stack.as_ref().map_or(self.waiting.len(), |stack| stack.cells().len())
    }

    pub fn point(&self, cell: Cell) -> Point {
        self.board.layout().point(cell)
    }

    /// The side that makes the next step.
    pub fn turn(&self) -> End {
        self.search.frontier(None).map_or(End::Start, Frontier::side)
    }

    /// Moves towards `step`, which the run must have. It goes on from one of the run's `checkpoints`
    /// if that saves work.
    pub fn seek(&mut self, step: u64, slice: Slice, checkpoints: &Checkpoints<Search>) {
        if self.shown_step == Some(step) {
            return;
        }
        self.shown_step = None;
        for event in std::mem::take(&mut self.last_step).events {
            self.records.on_event(event);
        }
        let before = step.saturating_sub(1);
        let is_past = self.search.steps() > before;
        let resumes_from = if is_past { 0 } else { self.search.steps() };
        if checkpoints.step_before(step) > resumes_from
            && let Some(search) = checkpoints.resume_before(step)
        {
            self.search = search;
            if let Some(stack) = &mut self.stack {
                stack.clear();
                self.search.describe(stack);
            }
        } else if is_past {
            let fresh = self.searcher.start(self.problem().clone());
            self.searcher.recycle(std::mem::replace(&mut self.search, fresh));
            self.records = CellRecords::new(self.problem());
            if let Some(stack) = &mut self.stack {
                stack.clear();
            }
        }
        let arrived = slice.run(|steps| {
            let steps = steps.min(before - self.search.steps());
            let listener: &mut dyn Listener<Event> =
                &mut Listeners { records: &mut self.records, stack: self.stack.as_mut() };
            let outcome = (0..steps).find_map(|_| self.search.watch_step(listener));
            (outcome.is_some() || self.search.steps() == before).then_some(())
        });
        if arrived.is_some() {
            self.show_step(step);
        }
    }

    /// Makes `step`, which the search must stand just before, and keeps what it did.
    fn show_step(&mut self, step: u64) {
        let queue = self.queue(self.turn());
        let mut events = Vec::new();
        if step == 0 {
            self.search.describe(&mut events);
        } else {
            self.search.watch_step(&mut events);
        }
        if let Some(stack) = &mut self.stack {
            for &event in &events {
                stack.on_event(event);
            }
            let top =
                (0..stack.cells().len()).rev().take(MOST_ROWS).map(|index| stack.frame(index));
            self.waiting = top.map(|(cell, g)| self.search.node_on_stack(cell, g)).collect();
        } else {
            self.waiting = self.queue(self.turn());
        }
        self.other_queue = self.queue(self.turn().other());
        self.shown_step = Some(step);
        self.last_step = StepRecord::new(events, queue);
    }

    fn queue(&self, side: End) -> Vec<Node> {
        self.search.frontier(Some(side)).map(Frontier::queue).unwrap_or_default()
    }

    /// Whether the step has more to show after `part`.
    pub fn goes_on_after(&self, part: Part) -> bool {
        let parts_after_take =
            self.last_step.edges.len() + usize::from(self.last_step.stop.is_some());
        (1..=parts_after_take).contains(&part.number())
    }

    /// The edge that this part of the step tries.
    pub fn edge(&self, part: Part) -> Option<&(Relaxation, Option<Meeting>)> {
        if let Part::Edge(index) = part { self.last_step.edges.get(index) } else { None }
    }

    /// The edges that `part` of the step has not come to yet.
    pub fn pending(&self, part: Part) -> impl Iterator<Item = &Relaxation> {
        let tried = match part {
            Part::Whole => self.last_step.edges.len(),
            Part::Take => 0,
            Part::Edge(index) => index + 1,
        };
        self.last_step.edges.iter().skip(tried).map(|(relaxation, _)| relaxation)
    }

    /// What each side knows of a cell, the start's first.
    pub fn notes_on(&self, cell: Cell, part: Part) -> Vec<Note> {
        if let Some(stack) = &self.stack {
            let note = |index: usize| {
                let parent = index.checked_sub(1).map(|below| stack.frame(below).0);
                Note {
                    node: self.search.node_on_stack(cell, stack.frame(index).1),
                    parent,
                    is_expanded: true,
                }
            };
            return stack.index_of(cell).map(note).into_iter().collect();
        }
        let known = |side| {
            let mut pending = self.pending(part);
            match pending.find(|edge| edge.offer.side == side && edge.offer.cell == cell) {
                Some(edge) => edge.result.before(),
                None => self.search.frontier(Some(side))?.known(cell),
            }
        };
        [End::Start, End::Goal]
            .into_iter()
            .filter_map(known)
            .map(|known| self.note(known))
            .collect()
    }

    fn note(&self, Known { node, is_expanded }: Known) -> Note {
        let just_queued = self.last_step.events.iter().find_map(|event| match *event {
            Event::Queued { node: queued, parent } if queued == node => parent,
            _ => None,
        });
        Note {
            node,
            parent: just_queued.or_else(|| self.records.parent(node.side, node.cell)),
            is_expanded,
        }
    }

    /// A cell's number in the order of expansion, for each side that has expanded it. A recursion, which
    /// goes over its cells again in each round, has none.
    pub fn expansion_numbers(&self, cell: Cell) -> Vec<u32> {
        let number = |side| {
            let is_now = |event: &Event| match event {
                Event::Expanded(node) | Event::Pushed { node, .. } => {
                    event.is_expansion() && node.cell == cell && node.side == side
                }
                _ => false,
            };
            let now = self.last_step.events.iter().any(is_now).then_some(self.records.expanded + 1);
            self.records.expansion_number(side, cell).or(now)
        };
        let sides = [End::Start, End::Goal].into_iter();
        sides.filter(|_| !self.settings.solver.revisits_cells).filter_map(number).collect()
    }

    pub fn is_filled(&self, cell: Cell) -> bool {
        self.records.filled.contains(cell)
            || self.last_step.events.contains(&Event::Filled { cell })
    }

    /// Whether a jump has passed over a cell, on its way to one that it queued.
    pub fn is_jumped(&self, cell: Cell) -> bool {
        let passes_over = |event: &Event| match *event {
            Event::Queued { node, parent: Some(parent) } => {
                cells_between(&self.board.grid, node.cell, parent).any(|passed| passed == cell)
            }
            _ => false,
        };
        self.settings.solver.lesson().jumps()
            && (self.records.jumped.contains(cell) || self.last_step.events.iter().any(passes_over))
    }

    /// Every cell of the route that a note stands for, from where its side began.
    pub fn route(&self, note: &Note) -> Cow<'_, [Cell]> {
        if let Some(stack) = &self.stack {
            return stack
                .index_of(note.node.cell)
                .map_or(&[][..], |index| &stack.cells()[..=index])
                .into();
        }
        let jumps = self.settings.solver.lesson().jumps();
        let mut cells = vec![note.node.cell];
        // Every ancestor is expanded, so this step has not changed its parent.
        let parent_of = |&cell: &Cell| self.records.parent(note.node.side, cell);
        for parent in std::iter::successors(note.parent, parent_of) {
            if jumps {
                cells.extend(cells_between(&self.board.grid, cells[cells.len() - 1], parent));
            }
            cells.push(parent);
        }
        cells.reverse();
        cells.into()
    }

    /// The cell that the step shown worked on.
    pub fn subject(&self) -> Option<Cell> {
        self.last_step.events.iter().find_map(|event| event.subject())
    }
}
