//! Boards from a seed.

use std::str::FromStr;

use crate::board::{Board, DistantPair, Grid, Size, WALL};
use crate::error::{Error, ErrorKind};
use crate::generate::{Generation, Kind, Recipe, RecipeKey};
use crate::options::{Choice, Whole, choices};

choices! {
    /// How a board is made. All before `Caves` make a maze with one route between any two rooms. A
    /// kind can be parsed from its name in a link.
    #[derive(Hash)]
    #[non_exhaustive]
    enum MazeKind as "maze" {
        /// Depth-first carving: long, winding passages.
        Backtracker = ("backtracker", ""),
        /// Prim's algorithm: many short dead ends.
        Prim = ("prim", ""),
        /// Kruskal's algorithm.
        Kruskal = ("kruskal", ""),
        /// Wilson's algorithm: every maze is equally likely.
        Wilson = ("wilson", ""),
        /// Aldous-Broder: every maze is equally likely, but it is slower than Wilson's algorithm.
        AldousBroder = ("aldous-broder", ""),
        /// Eller's algorithm, row by row.
        Eller = ("eller", ""),
        /// Hunt-and-kill.
        HuntAndKill = ("hunt-and-kill", ""),
        /// Growing tree, from a mix of the newest room and any other.
        GrowingTree = ("growing-tree", ""),
        /// Sidewinder.
        Sidewinder = ("sidewinder", ""),
        /// Binary tree.
        BinaryTree = ("binary-tree", ""),
        /// Recursive division: long, straight walls.
        Division = ("division", ""),
        /// Open caverns.
        Caves = ("caves", ""),
        /// Halls joined by corridors.
        Dungeon = ("dungeon", ""),
        /// Walls at random.
        Scatter = ("scatter", ""),
        /// Costs from 1 to 9, and no walls but the border.
        Terrain = ("terrain", ""),
        /// Plain floor.
        Empty = ("empty", ""),
    }
}

impl FromStr for MazeKind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::parse(name).map_err(|error| error.with_kind(ErrorKind::Setting))
    }
}

impl Board {
    /// Makes a board of squares, with a start and a goal that are joined. The size counts cells,
    /// walls included. `loops` is the percentage of a maze's dead ends to open.
    ///
    /// A seed gives the same board on every platform, in every release, and in the page. For
    /// shapes, masks and the other options, parse a link.
    ///
    /// ```
    /// use mazelab::{Board, MazeKind};
    ///
    /// let maze = Board::generate(MazeKind::Prim, 21, 11, "otter", 30)?;
    /// assert_eq!(maze, "#maze=prim&size=21x11&seed=otter&loops=30".parse()?);
    /// # Ok::<(), mazelab::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the size is past the limits or, for any kind but `Empty`, below 5 × 5; or if `loops` is
    /// above 100.
    #[expect(clippy::missing_panics_doc, reason = "no flood takes `u64::MAX` steps")]
    pub fn generate(
        kind: MazeKind,
        width: u32,
        height: u32,
        seed: &str,
        loops: u8,
    ) -> Result<Self, Error> {
        let recipe = Recipe {
            generator: Choice::parse(kind.id())?,
            size: Size::new(width.into(), height.into())?,
            loops: Whole::checked(RecipeKey::Loops.id(), loops)?,
            ..Recipe::new(seed.into())
        };
        recipe.check_size()?;
        // `scene::Build` would do this too, but would link shapes, masks and openings into a game.
        let mut generation = Generation::new(&recipe, Grid::filled(recipe.size, WALL));
        generation.run(u64::MAX);
        if recipe.generator.kind != Kind::Cavern {
            return Ok(generation.board());
        }
        let mut pair = DistantPair::new(generation.grid().clone().into(), None);
        let (first, second) = pair.run(u64::MAX).expect("the floods end");
        let [start, goal] =
            [first.min(second), first.max(second)].map(|end| pair.grid.layout().point(end));
        Ok(Self::with_grid(pair.grid, start, goal))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;
    use crate::testing::typescript_union;

    #[test]
    fn the_crate_and_the_npm_package_name_every_generator() {
        let ids: Vec<_> = <&Generator>::ALL.iter().map(|generator| generator.id).collect();
        assert_eq!(MazeKind::ALL.iter().map(|kind| kind.id()).collect::<Vec<_>>(), ids);
        assert_eq!(typescript_union("maze"), ids);
    }
}
