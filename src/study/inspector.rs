//! A search held at one step, so that it can be asked what it knows.

use crate::board::{Board, Cell, Cost, Direction, End, Point, STRAIGHT, in_moves};
use crate::search::{Event, Known, Outcome, Promise, Search, Settings, Style};
use crate::work::Slice;

/// What a search knows of a cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Note {
    pub cell: Cell,
    pub point: Point,
    pub side: End,
    pub g: f64,
    pub h: f64,
    /// What the solver orders by: g + weight × h, or whichever of the two it heeds.
    pub f: f64,
    /// The same, exactly, for telling ties.
    pub priority: Cost,
    /// The way back to its parent.
    pub back: Option<Direction>,
    pub is_expanded: bool,
}

/// One neighbour's part in an expansion.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Relaxation {
    /// The neighbour as it would be, reached this way.
    pub offered: Note,
    pub before: Option<Note>,
    pub is_taken: bool,
}

/// What the step shown did.
#[derive(Default)]
pub struct Step {
    pub events: Vec<Event>,
    /// The queue before it, in serving order.
    pub queue: Vec<Note>,
    pub relaxations: Vec<Relaxation>,
    pub outcome: Option<Outcome>,
}

pub struct Inspector {
    pub board: Board,
    /// Already made effective.
    pub settings: Settings,
    search: Search,
    /// The step that all below describes.
    at: Option<u64>,
    pub last: Step,
    /// The queue in serving order, or the stack from its top.
    pub waiting: Vec<Note>,
}

impl Inspector {
    /// The board must have passed [`Settings::check`].
    pub fn new(board: &Board, settings: &Settings) -> Self {
        let search = Search::unchecked(board, settings);
        let (board, settings) = (board.clone(), settings.effective());
        Self { board, settings, search, at: None, last: Step::default(), waiting: Vec::new() }
    }

    pub fn step(&self) -> Option<u64> {
        self.at
    }

    pub fn has_stack(&self) -> bool {
        matches!(self.settings.solver.style, Style::Stack | Style::Recursion | Style::Walk)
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
        (self.at, self.last) = (None, Step::default());
        let before = step.saturating_sub(1);
        let is_past = self.search.steps() > before;
        if let Some(search) = checkpoint(if is_past { 0 } else { self.search.steps() }) {
            self.search = search;
        } else if is_past {
            self.search = Search::unchecked(&self.board, &self.settings);
        }
        let arrived = slice.run(|steps| {
            let ended = self.search.run(steps.min(before - self.search.steps())).is_some();
            (ended || self.search.steps() == before).then_some(())
        });
        if arrived.is_some() {
            if step > 0 {
                self.watch_step();
            }
            self.waiting = if self.has_stack() { self.stack() } else { self.queue() };
            self.at = Some(step);
        }
    }

    fn watch_step(&mut self) {
        let (queue, mut events) = (self.queue(), Vec::new());
        let head = self.search.queue().first().copied();
        let mut relaxations = head.map(|head| self.offers(head)).unwrap_or_default();
        let outcome = self.search.watch_step(&mut events);
        for event in &events {
            let &Event::Queued { side, cell, .. } = event else { continue };
            match relaxations.iter_mut().find(|relaxation| relaxation.offered.cell == cell) {
                Some(relaxation) => relaxation.is_taken = true,
                // The far end of a jump.
                None => relaxations.extend(self.search.known(cell, side).map(|known| {
                    let before = queue.iter().find(|note| note.cell == cell).copied();
                    Relaxation { offered: self.note(known), before, is_taken: true }
                })),
            }
        }
        if outcome == Some(Outcome::Found) && !self.settings.bidirectional {
            relaxations.clear();
        }
        self.last = Step { events, queue, relaxations, outcome };
    }

    /// What expanding `head` offers each of its neighbours, in the order that they are tried.
    fn offers(&self, head: Known) -> Vec<Relaxation> {
        let grid = &self.board.grid;
        let mut moves = grid.moves(head.cell, self.settings.diagonal);
        let offer = |way| {
            let cell = grid.layout().next(head.cell, way);
            let paid_for = if head.side == End::Start { cell } else { head.cell };
            let counts_moves = self.settings.solver.promise == Promise::FewestMoves;
            let cost =
                head.cost + if counts_moves { STRAIGHT } else { grid.move_cost(way, paid_for) };
            Relaxation {
                offered: self.note(Known {
                    cell,
                    cost,
                    way: Some(way),
                    is_expanded: false,
                    ..head
                }),
                before: self.search.known(cell, head.side).map(|known| self.note(known)),
                is_taken: false,
            }
        };
        let ways = std::iter::from_fn(|| self.settings.order.take_first(&mut moves));
        ways.filter(|_| self.settings.solver.style == Style::Queue).map(offer).collect()
    }

    fn note(&self, Known { side, cell, cost, way, is_expanded }: Known) -> Note {
        let (h, priority) = self.search.rate(cell, side, cost);
        let (point, back) = (self.board.layout().point(cell), way.map(Direction::opposite));
        let (g, h, f) = (in_moves(cost), in_moves(h), in_moves(priority) / 100.0);
        Note { cell, point, side, g, h, f, priority, back, is_expanded }
    }

    fn queue(&self) -> Vec<Note> {
        self.search.queue().into_iter().map(|known| self.note(known)).collect()
    }

    fn stack(&self) -> Vec<Note> {
        let (grid, mut cost, mut below) = (&self.board.grid, 0, None);
        let frame = |cell| {
            let way = below.replace(cell).and_then(|below| grid.layout().way(below, cell));
            cost += way.map_or(0, |way| grid.move_cost(way, cell));
            self.note(Known { side: End::Start, cell, cost, way, is_expanded: true })
        };
        let mut notes: Vec<_> = self.search.stack().into_iter().map(frame).collect();
        notes.reverse();
        notes
    }

    /// The neighbours that `part` of the step has not come to yet. Part 0 is the whole step, part
    /// 1 takes the cell, and each later part tries one neighbour.
    pub fn pending(&self, part: usize) -> &[Relaxation] {
        part.checked_sub(1).and_then(|tried| self.last.relaxations.get(tried..)).unwrap_or_default()
    }

    /// What is known of a cell, by the side that began at the start if both know it.
    pub fn about(&self, cell: Cell, part: usize) -> Option<Note> {
        if let Some(pending) =
            self.pending(part).iter().find(|pending| pending.offered.cell == cell)
        {
            return pending.before;
        }
        if self.has_stack() {
            return self.waiting.iter().find(|note| note.cell == cell).copied();
        }
        let known = |side| self.search.known(cell, side);
        known(End::Start).or_else(|| known(End::Goal)).map(|known| self.note(known))
    }

    /// What is known of each of some cells.
    pub fn about_all(&self, points: impl Iterator<Item = Point>, part: usize) -> Vec<Note> {
        let cells = points.map(|point| self.board.layout().cell(point));
        if !self.has_stack() {
            return cells.filter_map(|cell| self.about(cell, part)).collect();
        }
        // One pass over the stack, which may be far longer than the cells are many.
        let cells: Vec<_> = cells.collect();
        self.waiting
            .iter()
            .filter(|note| cells.binary_search(&note.cell).is_ok())
            .copied()
            .collect()
    }

    /// The best known route to a cell, from that cell back to where its side began.
    pub fn route(&self, note: &Note, part: usize) -> Vec<Cell> {
        if self.has_stack() {
            return self
                .waiting
                .iter()
                .map(|frame| frame.cell)
                .skip_while(|&cell| cell != note.cell)
                .collect();
        }
        // The search has already moved a pending cell to its new parent.
        let is_pending = self.pending(part).iter().any(|pending| pending.offered.cell == note.cell);
        match note.back.filter(|_| is_pending && self.settings.solver.style == Style::Queue) {
            Some(back) => {
                let parent = self.board.layout().next(note.cell, back);
                [vec![note.cell], self.search.trace(parent, note.side)].concat()
            }
            None => self.search.trace(note.cell, note.side),
        }
    }

    /// The cell that the step shown worked on.
    pub fn subject(&self) -> Option<Cell> {
        self.last.events.iter().find_map(|event| event.subject())
    }
}
