//! Marks the tape with a generator's work. The marks cover the finished board.

use super::{Script, Tape};
use crate::board::Cell;
use crate::generate::{Event, Generation, Recipe, Role};
use crate::lab::render::CellState;
use crate::work::{Checkpoints, Listener};

pub struct GenerationScript {
    recipe: Recipe,
    length: u64,
    deepest: u32,
    checkpoints: Checkpoints<Generation>,
    generation: Option<Generation>,
}

impl GenerationScript {
    /// Replays a generation that has run to its end.
    pub fn new(
        recipe: &Recipe,
        finished: &Generation,
        checkpoints: Checkpoints<Generation>,
    ) -> Self {
        let (length, deepest) = (finished.steps(), finished.deepest());
        Self { recipe: recipe.clone(), length, deepest, checkpoints, generation: None }
    }
}

impl Script for GenerationScript {
    fn length(&self) -> u64 {
        self.length
    }

    fn checkpoint_before(&self, step: u64) -> u64 {
        self.checkpoints.step_before(step)
    }

    fn restart_before(&mut self, step: u64, tape: &mut Tape) {
        self.generation = None;
        let generation =
            self.checkpoints.resume_before(step).unwrap_or_else(|| Generation::new(&self.recipe));
        let grid = generation.grid();
        tape.reset(generation.steps(), 0, CellState::Solid.into());
        for cell in (0..grid.layout().len() as u32).map(Cell).filter(|&cell| grid.is_open(cell)) {
            tape.set(cell, CellState::Floor.into());
        }
        generation.describe(&mut Recorder { tape, deepest: self.deepest });
        self.generation = Some(generation);
    }

    fn step(&mut self, tape: &mut Tape) -> bool {
        if let Some(generation) = &mut self.generation {
            generation.watch_step(&mut Recorder { tape, deepest: self.deepest });
        }
        false
    }
}

struct Recorder<'a> {
    tape: &'a mut Tape,
    deepest: u32,
}

impl Listener<Event> for Recorder<'_> {
    fn on_event(&mut self, Event { cell, role }: Event) {
        let state = match role {
            Role::Wall => CellState::Solid,
            Role::Floor => CellState::Floor,
            Role::Costed => CellState::Blank,
            Role::Noted => CellState::Noted,
            // Scrambled, so that sets side by side seldom get like colours.
            Role::Grouped(set) => CellState::Grouped((set.wrapping_mul(0x9e37_79b9) >> 28) as u8),
            Role::Stacked(depth) => {
                CellState::Stacked(CellState::shade(depth.into(), self.deepest.into()))
            }
        };
        self.tape.set(cell, state.into());
    }
}
