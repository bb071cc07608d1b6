//! Marks the tape with a generator's work. The marks cover the finished board.

use super::{Look, Script, Tape};
use crate::board::Cell;
use crate::generate::{Event, Generation, Recipe, Role};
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
        tape.reset(generation.steps(), 0, Look::Solid.into());
        for cell in (0..grid.layout().len() as u32).map(Cell).filter(|&cell| grid.is_open(cell)) {
            tape.set(cell, Look::Floor.into());
        }
        generation.describe(&mut Marker { tape, deepest: self.deepest });
        self.generation = Some(generation);
    }

    fn step(&mut self, tape: &mut Tape) -> bool {
        if let Some(generation) = &mut self.generation {
            generation.watch_step(&mut Marker { tape, deepest: self.deepest });
        }
        false
    }
}

struct Marker<'a> {
    tape: &'a mut Tape,
    deepest: u32,
}

impl Listener<Event> for Marker<'_> {
    fn hear(&mut self, Event { cell, role }: Event) {
        let look = match role {
            Role::Wall => Look::Solid,
            Role::Floor => Look::Floor,
            Role::Costed => Look::Blank,
            Role::Noted => Look::Noted,
            // Scrambled, so that sets side by side seldom get like colours.
            Role::Grouped(set) => Look::Grouped((set.wrapping_mul(0x9e37_79b9) >> 28) as u8),
            Role::Stacked(depth) => Look::Stacked(Look::shade(depth.into(), self.deepest.into())),
        };
        self.tape.set(cell, look.into());
    }
}
