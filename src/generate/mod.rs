//! Making boards from a seed. One step is one act of the generator: a room carved, a room backed
//! out of, a dead end opened.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod braid;
mod caves;
mod division;
mod dungeon;
mod eller;
mod empty;
mod generators;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod random;
mod recipe;
mod rooms;
mod scatter;
mod sets;
mod sidewinder;
mod site;
mod terrain;
#[cfg(test)]
mod tests;
mod wilson;

use std::sync::Arc;

use braid::Braid;
pub use generators::{Generator, Kind};
pub use growing_tree::Pick;
pub use random::Random;
pub use random::{fnv1a, seed_from};
pub use recipe::Recipe;
use rooms::Rooms;
use site::{Carver, Site};
pub use site::{Event, Role};

use crate::board::{Board, FLOOR, Grid, WALL};
use crate::work::{Listener, Snapshot};

/// A board in the making.
pub struct Generation {
    recipe: Recipe,
    site: Site,
    stepper: Box<dyn Stepper>,
    steps: u64,
}

impl Generation {
    /// The recipe must have passed [`Recipe::check`].
    pub fn new(recipe: &Recipe) -> Self {
        let kind = recipe.generator.kind;
        let grid = Grid::filled(recipe.size, if kind == Kind::Blank { FLOOR } else { WALL });
        let mut site = Site {
            origin: grid.layout().cell(recipe.ends().0),
            grid,
            rooms: Rooms::new(recipe.size),
            random: random::Random::new(&recipe.seed),
        };
        let stepper = (recipe.generator.start)(&mut site, recipe);
        Self { recipe: recipe.clone(), site, stepper, steps: 0 }
    }

    fn loops(&self) -> u8 {
        if self.recipe.takes("loops") { self.recipe.loops } else { 0 }
    }

    /// Makes up to `steps` steps unheard. Returns whether the board is finished.
    pub fn run(&mut self, steps: u64) -> bool {
        let loops = self.loops();
        let made = self.stepper.run(&mut self.site, loops, steps);
        self.steps += made;
        made < steps
    }

    pub fn watch_step(&mut self, listener: &mut dyn Listener<Event>) {
        let loops = self.loops();
        self.steps += u64::from(self.stepper.watch_step(&mut self.site, loops, listener));
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The greatest depth so far of the generator's stack, if it has one.
    pub fn deepest(&self) -> u32 {
        self.stepper.deepest()
    }

    /// The cells so far.
    pub fn grid(&self) -> &Grid {
        &self.site.grid
    }

    /// Tells a new listener of every role that the grid does not show, at step 0 or a snapshot.
    pub fn describe(&self, listener: &mut dyn Listener<Event>) {
        self.stepper.describe(listener);
    }

    pub fn snapshot(&self) -> Option<Snapshot<Self>> {
        let mut snapshot = self.stepper.snapshot()?;
        snapshot.bytes += self.site.grid.layout().len();
        let (recipe, site, steps) = (self.recipe.clone(), self.site.clone(), self.steps);
        Some(snapshot.map(move |stepper| Self {
            recipe: recipe.clone(),
            site: site.clone(),
            stepper,
            steps,
        }))
    }

    /// The finished board, with its own start and goal.
    pub fn board(&self) -> Board {
        let (start, goal) = self.recipe.ends();
        Board::on(Arc::new(self.site.grid.clone()), start, goal)
    }
}

/// A [`Carver`] and the braiding after it, with the listener's type erased.
trait Stepper {
    /// Returns how many steps were made.
    fn run(&mut self, site: &mut Site, loops: u8, steps: u64) -> u64;
    fn watch_step(
        &mut self,
        site: &mut Site,
        loops: u8,
        listener: &mut dyn Listener<Event>,
    ) -> bool;
    fn deepest(&self) -> u32;
    fn describe(&self, listener: &mut dyn Listener<Event>);
    fn snapshot(&self) -> Option<Snapshot<Box<dyn Stepper>>>;
}

/// Reads some values only to bring them into the cache. No read waits for another, so the processor
/// fetches many from memory at once.
#[inline(always)]
fn prefetch(values: impl Iterator<Item = usize>) {
    std::hint::black_box(values.fold(0, |all, value| all ^ value));
}

fn stepper(carver: impl Carver) -> Box<dyn Stepper> {
    Box::new(Braided { carver, braid: None })
}

#[derive(Clone)]
struct Braided<C> {
    carver: C,
    braid: Option<Braid>,
}

impl<C: Carver> Braided<C> {
    #[inline]
    fn step(&mut self, site: &mut Site, loops: u8, listener: &mut impl Listener<Event>) -> bool {
        if self.braid.is_none() && self.carver.step(site, listener) {
            return true;
        }
        self.braid.get_or_insert_with(|| Braid::new(site, loops)).step(site, listener)
    }
}

impl<C: Carver> Stepper for Braided<C> {
    fn run(&mut self, site: &mut Site, loops: u8, steps: u64) -> u64 {
        (0..steps).find(|_| !self.step(site, loops, &mut ())).unwrap_or(steps)
    }

    fn watch_step(
        &mut self,
        site: &mut Site,
        loops: u8,
        mut listener: &mut dyn Listener<Event>,
    ) -> bool {
        self.step(site, loops, &mut listener)
    }

    fn deepest(&self) -> u32 {
        self.carver.deepest()
    }

    fn describe(&self, listener: &mut dyn Listener<Event>) {
        self.carver.describe(listener);
    }

    fn snapshot(&self) -> Option<Snapshot<Box<dyn Stepper>>> {
        let bytes = self.carver.snapshot_bytes().filter(|_| self.braid.is_none())?;
        let carver = self.carver.clone();
        Some(Snapshot { bytes, resume: Box::new(move || stepper(carver.clone())) })
    }
}
