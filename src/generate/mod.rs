//! Making boards from a seed. One step is one act of the generator: a room carved, a room backed
//! out of, a dead end opened.

mod braid;
mod generators;
mod openings;
mod outline;
mod random;
mod recipe;
mod rooms;
mod sets;
mod stepper;
#[cfg(test)]
mod tests;
mod walk_length;
mod workspace;

use std::sync::Arc;

use braid::Braid;
pub use generators::{EMPTY, Generator, Kind, Shading};
pub use openings::Openings;
pub use outline::{Mask, Outline, Word};
pub use random::{Random, fnv1a, seed_from};
pub use recipe::{Recipe, RecipeChange, RecipeKey};
use rooms::Rooms;
use stepper::Stepper;
use workspace::Workspace;
pub use workspace::{Event, Role};

use crate::board::{Board, Grid, Point, Shape, WALL};
use crate::work::{Listener, Snapshot};

/// A board in the making.
pub struct Generation {
    recipe: Recipe,
    workspace: Workspace,
    stepper: Box<dyn Stepper>,
    /// The braiding, which begins once the generator is done.
    braid: Option<Braid>,
    steps: u64,
}

/// The default start and goal: the first room and the last. A circle is entered at the top, and its
/// goal is its middle. A word runs from its first letter to its last.
fn default_ends(recipe: &Recipe, ground: &Grid, rooms: &Rooms) -> (Point, Point) {
    let point = |number| ground.layout().point(rooms.room(number));
    if let Some([start, goal]) = recipe.ends_of_word() {
        return (start, goal);
    }
    match ground.shape() {
        _ if ground.is_plain() => recipe.ends(),
        Shape::Circle => (Point::new(0, ground.size().height() - 1), point(0)),
        _ => (point(0), point(rooms.count() - 1)),
    }
}

impl Generation {
    /// Begins a generation on the recipe's [ground](Recipe::ground).
    pub fn new(recipe: &Recipe, ground: Grid) -> Self {
        let rooms = Rooms::for_grid(&ground);
        let (start, goal) = default_ends(recipe, &ground, &rooms);
        let grid = match recipe.generator.kind {
            Kind::Blank => ground.cleared(),
            Kind::Maze => ground,
            Kind::Cavern | Kind::Field => ground.with_cells(|_| WALL),
        };
        let mut workspace = Workspace {
            origin: grid.layout().cell(start),
            ends: [start, goal],
            pick: recipe.pick,
            grid,
            rooms,
            random: Random::new(&recipe.seed),
        };
        let stepper = (recipe.generator.start)(&mut workspace);
        Self { recipe: recipe.clone(), workspace, stepper, braid: None, steps: 0 }
    }

    /// Opens one dead end, or returns `false` if enough are open. The generator must be done.
    fn braid_step(&mut self, listener: &mut impl Listener<Event>) -> bool {
        let percent = || if self.recipe.takes(RecipeKey::Loops) { self.recipe.loops.0 } else { 0 };
        let braid = self.braid.get_or_insert_with(|| Braid::new(&self.workspace, percent()));
        braid.step(&mut self.workspace, listener)
    }

    /// Makes up to `steps` steps with no listener. Returns whether the board is finished.
    pub fn run(&mut self, steps: u64) -> bool {
        let mut made =
            if self.braid.is_none() { self.stepper.run(&mut self.workspace, steps) } else { 0 };
        while made < steps && self.braid_step(&mut ()) {
            made += 1;
        }
        self.steps += made;
        made < steps
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// For a generator that walks at random, the share of the rooms that it has carved.
    pub fn share_carved(&self) -> Option<f64> {
        Some(self.stepper.rooms_carved()? as f64 / self.workspace.rooms.count() as f64)
    }

    /// For a generator that walks at random, about how many steps it will take, or fewer.
    pub fn expected_walk(&self) -> Option<f64> {
        self.stepper.rooms_carved().map(|_| walk_length::there_and_back(&self.workspace))
    }

    /// The cells so far.
    pub fn grid(&self) -> &Grid {
        &self.workspace.grid
    }

    pub fn snapshot(&self) -> Option<Snapshot<Self>> {
        if self.braid.is_some() {
            return None;
        }
        let mut snapshot = self.stepper.snapshot()?;
        snapshot.bytes += self.workspace.grid.layout().len();
        let recipe = self.recipe.clone();
        let workspace = self.workspace.clone();
        let steps = self.steps;
        Some(snapshot.map(move |stepper| Self {
            recipe: recipe.clone(),
            workspace: workspace.clone(),
            stepper,
            braid: None,
            steps,
        }))
    }

    /// The finished board, with its own start and goal.
    pub fn board(&self) -> Board {
        let [start, goal] = self.workspace.ends;
        Board::with_grid(Arc::new(self.workspace.grid.clone()), start, goal)
    }

    /// The finished maze, with an entrance beside its own start and an exit beside its own goal.
    pub fn opened_at_ends(&self) -> Board {
        let is_word = self.recipe.word().is_some();
        openings::open_beside_ends(self.workspace.grid.clone(), self.workspace.ends, is_word)
    }

    /// The search for the finished maze's entrance and exit.
    pub fn openings(&self) -> Openings {
        Openings::new(self.workspace.grid.clone(), &self.workspace.rooms)
    }
}

#[cfg(feature = "app")]
impl Generation {
    pub fn watch_step(&mut self, mut listener: &mut dyn Listener<Event>) {
        let has_carved =
            self.braid.is_none() && self.stepper.watch_step(&mut self.workspace, listener);
        if has_carved || self.braid_step(&mut listener) {
            self.steps += 1;
        }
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
