//! A search held at one step, so that it can be asked what it knows.
//!
//! A step is shown whole, as part 0, or part by part: part 1 takes a cell, each later part tries one
//! of its edges, and a last one ends the search, if this step does.

use super::Notation;
use super::ledger::Ledger;
use crate::board::{Board, Cell, End, Point};
use crate::search::{
    Event, Frontier, Known, Meeting, Node, Relaxation, Search, Searcher, Settings, Stop,
};
use crate::work::{Listener, Slice};

/// What one side knows of a cell.
#[derive(Debug, Clone, Copy)]
pub struct Note {
    pub node: Node,
    pub parent: Option<Cell>,
    pub is_expanded: bool,
}

/// What the step shown did.
#[derive(Default)]
pub struct Step {
    pub events: Vec<Event>,
    /// The queue that it served, as that stood before it.
    pub queue: Vec<Node>,
    /// Each edge tried, and the meeting that came of it.
    pub edges: Vec<(Relaxation, Option<Meeting>)>,
    pub stop: Option<Stop>,
}

impl Step {
    fn new(events: Vec<Event>, queue: Vec<Node>) -> Self {
        let (mut edges, mut stop) = (Vec::new(), None);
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

pub struct Inspector {
    pub board: Board,
    /// Already made effective.
    pub settings: Settings,
    pub notation: Notation,
    search: Search,
    /// Every step back begins the search again, with the same tables.
    searcher: Searcher,
    /// As it stood before the step shown.
    ledger: Ledger,
    /// The step that all below describes.
    at: Option<u64>,
    pub last: Step,
    /// The queue that is served next, in serving order, or the stack from its top.
    pub waiting: Vec<Node>,
    /// From both ends, the other side's queue.
    pub resting: Vec<Node>,
}

impl Inspector {
    /// The board must have passed [`Settings::check`].
    pub fn new(board: &Board, settings: &Settings) -> Self {
        let mut searcher = Searcher::default();
        Self {
            board: board.clone(),
            settings: settings.normal(),
            notation: Notation::new(settings),
            search: searcher.start(board, settings),
            searcher,
            ledger: Ledger::new(board.layout()),
            at: None,
            last: Step::default(),
            waiting: Vec::new(),
            resting: Vec::new(),
        }
    }

    pub fn step(&self) -> Option<u64> {
        self.at
    }

    pub fn has_stack(&self) -> bool {
        self.settings.solver.lesson.has_stack
    }

    pub fn point(&self, cell: Cell) -> Point {
        self.board.layout().point(cell)
    }

    /// The side that makes the next step.
    pub fn turn(&self) -> End {
        self.search.frontier(None).map_or(End::Start, Frontier::side)
    }

    /// Moves towards `step`, which the run must have. `checkpoint` may give the search at some step
    /// before it, if that is later than the step that it is passed.
    pub fn seek(
        &mut self,
        step: u64,
        slice: Slice,
        checkpoint: impl FnOnce(u64) -> Option<Search>,
    ) {
        if self.at == Some(step) {
            return;
        }
        self.at = None;
        for event in std::mem::take(&mut self.last).events {
            self.ledger.on_event(event);
        }
        let before = step.saturating_sub(1);
        let is_past = self.search.steps() > before;
        if let Some(search) = checkpoint(if is_past { 0 } else { self.search.steps() }) {
            self.search = search;
        } else if is_past {
            let fresh = self.searcher.start(&self.board, &self.settings);
            self.searcher.recycle(std::mem::replace(&mut self.search, fresh));
            self.ledger = Ledger::new(self.board.layout());
        }
        let arrived = slice.run(|steps| {
            let steps = steps.min(before - self.search.steps());
            let outcome = if self.has_stack() {
                self.search.run(steps)
            } else {
                (0..steps).find_map(|_| self.search.watch_step(&mut self.ledger))
            };
            (outcome.is_some() || self.search.steps() == before).then_some(())
        });
        if arrived.is_none() {
            return;
        }
        let (queue, mut events) = (self.queue(self.turn()), Vec::new());
        if step == 0 {
            self.search.describe(&mut events);
        } else {
            self.search.watch_step(&mut events);
        }
        self.waiting = if self.has_stack() { self.search.stack() } else { self.queue(self.turn()) };
        self.resting = self.queue(self.turn().other());
        (self.at, self.last) = (Some(step), Step::new(events, queue));
    }

    fn queue(&self, side: End) -> Vec<Node> {
        self.search.frontier(Some(side)).map(Frontier::queue).unwrap_or_default()
    }

    /// Whether the step has more to show after `part`.
    pub fn goes_on_after(&self, part: usize) -> bool {
        (1..=self.last.edges.len() + usize::from(self.last.stop.is_some())).contains(&part)
    }

    /// The edge that this part of the step tries.
    pub fn edge(&self, part: usize) -> Option<&(Relaxation, Option<Meeting>)> {
        self.last.edges.get(part.checked_sub(2)?)
    }

    /// The edges that `part` of the step has not come to yet.
    pub fn pending(&self, part: usize) -> impl Iterator<Item = &Relaxation> {
        let tried = part.checked_sub(1).unwrap_or(usize::MAX);
        self.last.edges.iter().skip(tried).map(|(relaxation, _)| relaxation)
    }

    /// What each side knows of a cell, the start's first.
    pub fn about(&self, cell: Cell, part: usize) -> Vec<Note> {
        if self.has_stack() {
            return self.frames(|frame| frame == cell).take(1).collect();
        }
        let known = |side| match self
            .pending(part)
            .find(|edge| (edge.offer.side, edge.offer.cell) == (side, cell))
        {
            Some(edge) => edge.ruling.before(),
            None => self.search.frontier(Some(side))?.known(cell),
        };
        [End::Start, End::Goal]
            .into_iter()
            .filter_map(known)
            .map(|known| self.note(known))
            .collect()
    }

    fn note(&self, Known { node, is_expanded }: Known) -> Note {
        let just_queued = self.last.events.iter().find_map(|event| match *event {
            Event::Queued { node: queued, parent } if queued == node => parent,
            _ => None,
        });
        Note { node, parent: just_queued.or_else(|| self.ledger.parent(&node)), is_expanded }
    }

    pub fn is_filled(&self, cell: Cell) -> bool {
        self.ledger.filled.contains(cell) || self.last.events.contains(&Event::Filled { cell })
    }

    /// The notes on each of some points in reading order. What is known of one stays together.
    pub fn about_all(&self, points: impl Iterator<Item = Point>, part: usize) -> Vec<Note> {
        let cells = points.map(|point| self.board.layout().cell(point));
        if !self.has_stack() {
            return cells.flat_map(|cell| self.about(cell, part)).collect();
        }
        // One pass over the stack, which may be far longer than the cells are many.
        let cells: Vec<_> = cells.collect();
        self.frames(|cell| cells.binary_search(&cell).is_ok()).collect()
    }

    fn frames(&self, is_wanted: impl Fn(Cell) -> bool) -> impl Iterator<Item = Note> {
        let wanted = self.waiting.iter().enumerate().filter(move |(_, node)| is_wanted(node.cell));
        wanted.map(|(place, &node)| {
            let parent = self.waiting.get(place + 1).map(|below| below.cell);
            Note { node, parent, is_expanded: true }
        })
    }

    /// Every cell of the route that a note stands for, back to where its side began.
    pub fn route(&self, note: &Note) -> Vec<Cell> {
        if self.has_stack() {
            let stack = self.waiting.iter().map(|frame| frame.cell);
            return stack.skip_while(|&cell| cell != note.node.cell).collect();
        }
        let (layout, side) = (self.board.layout(), self.search.frontier(Some(note.node.side)));
        let (mut cell, mut cells) = (note.node.cell, vec![note.node.cell]);
        // Every forebear is expanded, so this step has not changed its parent.
        let above = |&parent: &Cell| self.ledger.parent(&side?.known(parent)?.node);
        for parent in std::iter::successors(note.parent, above) {
            while let Some(way) = layout.way(cell, parent) {
                cell = layout.next(cell, way);
                cells.push(cell);
            }
        }
        cells
    }

    /// The cell that the step shown worked on.
    pub fn subject(&self) -> Option<Cell> {
        self.last.events.iter().find_map(|event| event.subject())
    }
}
