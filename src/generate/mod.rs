//! Making boards from a seed. One step is one act of the generator: a room carved, a room backed
//! out of, a dead end opened.

mod braid;
mod corridors;
mod generators;
mod mask;
mod openings;
mod random;
mod recipe;
mod rooms;
mod sets;
mod site;
mod stepper;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use generators::EMPTY;
pub use generators::{Generator, Kind};
pub use mask::Mask;
pub use openings::Openings;
pub use random::Random;
pub use random::seed_from;
pub use recipe::{Recipe, RecipeKey};
use rooms::Rooms;
use site::Site;
use stepper::Stepper;
pub use {random::fnv1a, recipe::RecipeChange, site::Event, site::Role};

use crate::board::{Board, Grid, Point, Shape};
use crate::work::Listener;
use crate::work::Snapshot;

/// A board in the making.
pub struct Generation {
    recipe: Recipe,
    site: Site,
    stepper: Box<dyn Stepper>,
    steps: u64,
}

/// The first room and the last. A circle is entered at the top, and its goal is its middle.
fn own_ends(recipe: &Recipe, ground: &Grid, rooms: &Rooms) -> (Point, Point) {
    let point = |number| ground.layout().point(rooms.room(number));
    match ground.shape() {
        _ if ground.is_plain() => recipe.ends(),
        Shape::Circle => (Point::new(0, ground.size().height() - 1), point(0)),
        _ => (point(0), point(rooms.count() - 1)),
    }
}

impl Generation {
    /// Begins on the recipe's [ground](Recipe::ground).
    pub fn new(recipe: &Recipe, ground: Grid) -> Self {
        let rooms = Rooms::of(&ground);
        let (start, goal) = own_ends(recipe, &ground, &rooms);
        let grid = match recipe.generator.kind {
            Kind::Blank => ground.cleared(),
            Kind::Maze => ground,
            Kind::Cavern | Kind::Field => ground.open_ground(|_| crate::board::WALL),
        };
        let mut site = Site {
            origin: grid.layout().cell(start),
            ends: [start, goal],
            pick: recipe.pick,
            grid,
            rooms,
            random: random::Random::new(&recipe.seed),
        };
        let stepper = (recipe.generator.start)(&mut site);
        Self { recipe: recipe.clone(), site, stepper, steps: 0 }
    }

    fn loops(&self) -> u8 {
        if self.recipe.takes(RecipeKey::Loops) { self.recipe.loops.0 } else { 0 }
    }

    /// Makes up to `steps` steps unheard. Returns whether the board is finished.
    pub fn run(&mut self, steps: u64) -> bool {
        let loops = self.loops();
        let made = self.stepper.run(&mut self.site, loops, steps);
        self.steps += made;
        made < steps
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The cells so far.
    pub fn grid(&self) -> &Grid {
        &self.site.grid
    }

    pub fn snapshot(&self) -> Option<Snapshot<Self>> {
        let mut snapshot = self.stepper.snapshot()?;
        snapshot.bytes += self.site.grid.layout().len();
        let recipe = self.recipe.clone();
        let site = self.site.clone();
        let steps = self.steps;
        Some(snapshot.map(move |stepper| Self {
            recipe: recipe.clone(),
            site: site.clone(),
            stepper,
            steps,
        }))
    }

    /// The finished board, with its own start and goal.
    pub fn board(&self) -> Board {
        let [start, goal] = self.site.ends;
        Board::with_grid(Arc::new(self.site.grid.clone()), start, goal)
    }

    /// The finished maze, with an entrance beside its own start and an exit beside its own goal.
    pub fn opened_at_ends(&self) -> Board {
        openings::beside(self.site.grid.clone(), self.site.ends)
    }

    /// The search for the finished maze's entrance and exit.
    pub fn openings(&self) -> Openings {
        Openings::new(self.site.grid.clone(), &self.site.rooms)
    }
}

#[cfg(feature = "app")]
impl Generation {
    pub fn watch_step(&mut self, listener: &mut dyn Listener<Event>) {
        let loops = self.loops();
        self.steps += u64::from(self.stepper.watch_step(&mut self.site, loops, listener));
    }

    /// The greatest depth so far of the generator's stack, if it has one.
    pub fn deepest(&self) -> u32 {
        self.stepper.deepest()
    }

    /// Tells a new listener of every role that the grid does not show, at step 0 or a snapshot.
    pub fn describe(&self, listener: &mut dyn Listener<Event>) {
        self.stepper.describe(listener);
    }
}
