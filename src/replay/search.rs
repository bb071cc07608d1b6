//! Turns a search's events into marks.

use super::{Journal, Script};
use crate::board::{Cell, Direction, End, Grid};
use crate::render::{CellState, Mark};
use crate::search::{Event, Node, Problem, Round, Search, Searcher, Solver};
use crate::trial::Report;
use crate::work::{Checkpoints, Listener};

pub struct SearchScript {
    problem: Problem,
    /// The solver to draw. With `None`, steps are only counted.
    solver: Option<&'static Solver>,
    length: u64,
    deepest: u32,
    checkpoints: Checkpoints<Search>,
    searcher: Searcher,
    search: Option<Search>,
    /// Each round since the last restart, with the step at which it began.
    rounds: Vec<(u64, Round)>,
}

impl SearchScript {
    /// Replays the search that gave `report`. A recursion is drawn only if `draws_recursion` is set.
    pub fn new(
        report: &Report,
        (searcher, checkpoints): (Searcher, Checkpoints<Search>),
        draws_recursion: bool,
    ) -> Self {
        Self {
            problem: report.problem.clone(),
            solver: Some(report.problem.solver)
                .filter(|solver| draws_recursion || !solver.revisits_cells),
            length: report.steps,
            deepest: report.stats.largest_frontier,
            checkpoints,
            searcher,
            search: None,
            rounds: Vec::new(),
        }
    }

    pub fn checkpoints(&self) -> &Checkpoints<Search> {
        &self.checkpoints
    }

    /// The round of iterative deepening at a step in the journal.
    pub fn round(&self, step: u64) -> Option<Round> {
        let begun = &self.rounds[..self.rounds.partition_point(|(first, _)| *first <= step)];
        begun.last().map(|(_, round)| *round)
    }

    /// Lets `work` drive the search, and marks its events as part of `step`. Returns whether it
    /// expanded a cell.
    fn mark(
        &mut self,
        step: u64,
        journal: &mut Journal,
        work: impl FnOnce(&mut Search, &mut Recorder),
    ) -> bool {
        let mut recorder = Recorder {
            journal,
            grid: &self.problem.grid,
            is_bidirectional: self.problem.options.bidirectional,
            solver: self.solver,
            step,
            length: self.length,
            deepest: self.deepest,
            rounds: &mut self.rounds,
            expanded: false,
        };
        if let Some(search) = &mut self.search {
            work(search, &mut recorder);
        }
        recorder.expanded
    }
}

impl Script for SearchScript {
    fn length(&self) -> u64 {
        self.length
    }

    fn checkpoint_before(&self, step: u64) -> u64 {
        self.checkpoints.step_before(step)
    }

    fn restart_before(&mut self, step: u64, journal: &mut Journal) {
        if let Some(search) = self.search.take() {
            self.searcher.recycle(search);
        }
        let fresh = || self.searcher.start(self.problem.clone());
        let search = self.checkpoints.resume_before(step).unwrap_or_else(fresh);
        journal.reset(search.steps(), search.expanded(), Mark::default());
        self.search = Some(search);
        self.rounds.clear();
        self.mark(journal.step(), journal, |search, recorder| search.describe(recorder));
    }

    fn step(&mut self, journal: &mut Journal) -> bool {
        self.mark(journal.step() + 1, journal, |search, recorder| {
            search.watch_step(recorder);
        })
    }
}

struct Recorder<'a> {
    journal: &'a mut Journal,
    grid: &'a Grid,
    /// Whether the search runs from both ends. Only then does the goal's side get its own colours.
    is_bidirectional: bool,
    solver: Option<&'static Solver>,
    step: u64,
    length: u64,
    deepest: u32,
    rounds: &'a mut Vec<(u64, Round)>,
    expanded: bool,
}

impl Listener<Event> for Recorder<'_> {
    fn on_event(&mut self, event: Event) {
        self.expanded |= event.is_expansion();
        match (self.solver, event) {
            (_, Event::Round(round)) => self.rounds.push((self.step, round)),
            (None, _) => {}
            (Some(solver), _) if solver.revisits_cells => self.mark_recursion(event),
            (Some(solver), Event::Queued { node: Node { side, cell, .. }, parent }) => {
                // What one side has visited stays so when the other queues it.
                if matches!(
                    self.journal.get(cell).tint.state(),
                    CellState::Blank | CellState::Jumped
                ) {
                    let from_start = side == End::Start || !self.is_bidirectional;
                    let state =
                        if from_start { CellState::Waiting } else { CellState::WaitingFromGoal };
                    self.set_state(cell, state);
                }
                if let Some(parent) = parent.filter(|_| solver.lesson().draws_edges) {
                    self.add_jump(parent, cell);
                }
            }
            (_, Event::Expanded(Node { side, cell, .. })) => {
                let visited = if side == End::Start || !self.is_bidirectional {
                    CellState::Visited
                } else {
                    CellState::VisitedFromGoal
                };
                self.set_state(cell, visited(CellState::shade(self.step, self.length)));
            }
            (
                Some(solver),
                Event::Pushed { node: Node { cell, .. }, direction: way, depth, .. },
            ) => {
                self.set_state(cell, CellState::Stacked(self.depth_shade(depth)));
                if let Some(way) = way.filter(|_| solver.lesson().draws_edges) {
                    self.add_line(cell, way.opposite());
                }
            }
            (_, Event::Popped { cell, .. }) => self.set_state(cell, CellState::Abandoned),
            (_, Event::TurnedBack { cell, direction: way }) => self.add_line(cell, way),
            (_, Event::Filled { cell }) => self.set_state(cell, CellState::Filled),
            _ => {}
        }
    }

    fn wants_detail(&self) -> bool {
        false
    }
}

impl Recorder<'_> {
    fn depth_shade(&self, depth: u32) -> u8 {
        CellState::shade(depth.into(), self.deepest.into())
    }

    fn set_state(&mut self, cell: Cell, state: CellState) {
        self.journal.set(cell, Mark { tint: state.tint(), ..self.journal.get(cell) });
    }

    fn add_line(&mut self, cell: Cell, direction: Direction) {
        let old = self.journal.get(cell);
        self.journal.set(cell, Mark { lines: old.lines.with(direction), ..old });
    }

    /// Draws a line over every cell of a jump.
    fn add_jump(&mut self, from: Cell, mut cell: Cell) {
        let back = self.grid.direction_between(cell, from);
        while let Some(back) = back
            && cell != from
        {
            let old = self.journal.get(cell);
            let tint = if old.tint.state() == CellState::Blank {
                CellState::Jumped.tint()
            } else {
                old.tint
            };
            self.journal.set(cell, Mark { tint, lines: old.lines.with(back), ..old });
            cell = self.grid.next(cell, back);
        }
    }

    /// Keeps count of the live branches that hold each cell. A push takes over the hold that the
    /// frame below had on the cell, and the pop lets it go.
    fn mark_recursion(&mut self, event: Event) {
        let (Event::Held { cell, .. }
        | Event::Pushed { node: Node { cell, .. }, .. }
        | Event::Popped { cell, .. }) = event
        else {
            return;
        };
        let mut mark = self.journal.get(cell);
        let holds = if let CellState::Held { holds, .. } = mark.tint.state() { holds } else { 0 };
        match event {
            Event::Held { depth, .. } => {
                if holds == 0 {
                    mark.first_shade = self.depth_shade(depth);
                }
                mark.tint = CellState::Held { shade: mark.first_shade, holds: holds + 1 }.tint();
            }
            Event::Pushed { direction: way, depth, .. } => {
                mark.tint =
                    CellState::Held { shade: self.depth_shade(depth), holds: holds.max(1) }.tint();
                if let Some(way) = way {
                    mark.lines = mark.lines.with(way.opposite());
                }
            }
            Event::Popped { direction: Some(way), .. } if holds > 1 => {
                mark.tint = CellState::Held { shade: mark.first_shade, holds: holds - 1 }.tint();
                mark.lines = mark.lines.without(way.opposite());
            }
            _ => mark = Mark::default(),
        }
        self.journal.set(cell, mark);
    }
}
