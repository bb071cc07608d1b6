//! Turns a generator's events into marks. The marks cover the finished board.

use std::sync::Arc;

use super::{Journal, Script};
use crate::board::{Board, Cell, Directions, Grid};
use crate::generate::{Event, Generation, Recipe, Role};
use crate::render::{CellState, Mark};
use crate::work::{Checkpoints, Listener};

pub struct GenerationScript {
    recipe: Recipe,
    finished: Arc<Grid>,
    length: u64,
    deepest: u32,
    checkpoints: Checkpoints<Generation>,
    generation: Option<Generation>,
}

impl GenerationScript {
    /// Replays a generation that has run to its end.
    pub fn new(
        (recipe, board): (&Recipe, &Board),
        finished: &Generation,
        checkpoints: Checkpoints<Generation>,
    ) -> Self {
        Self {
            recipe: recipe.clone(),
            finished: board.grid.clone(),
            length: finished.steps(),
            deepest: finished.deepest(),
            checkpoints,
            generation: None,
        }
    }
}

impl Script for GenerationScript {
    fn length(&self) -> u64 {
        self.length
    }

    fn checkpoint_before(&self, step: u64) -> u64 {
        self.checkpoints.step_before(step)
    }

    fn restart_before(&mut self, step: u64, journal: &mut Journal) {
        self.generation = None;
        let fresh = || Generation::new(&self.recipe, self.finished.solid());
        let generation = self.checkpoints.resume_before(step).unwrap_or_else(fresh);
        let grid = generation.grid();
        journal.reset(generation.steps(), 0, CellState::Solid.into());
        for cell in (0..grid.layout().len() as u32).map(Cell) {
            let flipped = Directions(grid.doors(cell).0 ^ self.finished.doors(cell).0);
            if grid.is_open(cell) || flipped.0 != 0 {
                let state = if grid.is_open(cell) { CellState::Floor } else { CellState::Solid };
                journal.set(cell, Mark { flipped, ..state.into() });
            }
        }
        generation.describe(&mut Recorder {
            journal,
            finished: &self.finished,
            deepest: self.deepest,
        });
        self.generation = Some(generation);
    }

    fn step(&mut self, journal: &mut Journal) -> bool {
        if let Some(generation) = &mut self.generation {
            generation.watch_step(&mut Recorder {
                journal,
                finished: &self.finished,
                deepest: self.deepest,
            });
        }
        false
    }
}

struct Recorder<'a> {
    journal: &'a mut Journal,
    finished: &'a Grid,
    deepest: u32,
}

impl Listener<Event> for Recorder<'_> {
    fn on_event(&mut self, Event { gap, role }: Event) {
        let cell = gap.cell();
        if let Some(direction) = gap.port() {
            for (room, direction) in
                [(cell, direction), (self.finished.next(cell, direction), direction.opposite())]
            {
                let old = self.journal.get(room);
                let is_flipped =
                    (role != Role::Wall) != self.finished.doors(room).contains(direction);
                let flipped = if is_flipped {
                    old.flipped.with(direction)
                } else {
                    old.flipped.without(direction)
                };
                self.journal.set(room, Mark { flipped, ..old });
            }
            return;
        }
        let state = match role {
            Role::Wall => CellState::Solid,
            Role::Floor => CellState::Floor,
            Role::Costed => CellState::Blank,
            Role::Highlighted => CellState::Noted,
            // Scrambled, so that sets side by side seldom get like colours.
            Role::Grouped(set) => CellState::Grouped((set.wrapping_mul(0x9e37_79b9) >> 28) as u8),
            Role::Stacked(depth) => {
                CellState::Stacked(CellState::shade(depth.into(), self.deepest.into()))
            }
        };
        self.journal.set(cell, Mark { tint: state.tint(), ..self.journal.get(cell) });
    }
}
