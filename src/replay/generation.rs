//! Marks the tape with a generator's work. The marks cover the finished board, and lift off it.

use super::{Look, Script, Tape};
use crate::generate::{Event, Generation, Recipe, Role};
use crate::work::Listener;

pub struct GenerationScript {
    recipe: Recipe,
    length: u64,
    deepest: u32,
    generation: Option<Generation>,
}

impl GenerationScript {
    /// Replays a generation that has run to its end.
    pub fn new(recipe: &Recipe, finished: &Generation) -> Self {
        let (length, deepest) = (finished.steps(), finished.deepest());
        Self { recipe: recipe.clone(), length, deepest, generation: None }
    }
}

impl Script for GenerationScript {
    fn length(&self) -> u64 {
        self.length
    }

    fn checkpoint_before(&self, _: u64) -> u64 {
        0
    }

    fn restart_before(&mut self, _: u64, tape: &mut Tape) {
        self.generation = Some(Generation::new(&self.recipe));
        tape.reset(0, 0, Look::Solid.into());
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
            Role::Finished => Look::Blank,
            Role::Stacked(depth) => Look::Stacked(Look::shade(depth.into(), self.deepest.into())),
        };
        self.tape.set(cell, look.into());
    }
}
