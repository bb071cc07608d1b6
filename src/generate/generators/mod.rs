//! The table of generators. Menus, links, the command and the tests all read it.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod caves;
mod division;
mod dungeon;
mod eller;
mod empty;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod scatter;
mod sidewinder;
mod terrain;
mod wilson;

use aldous_broder::AldousBroder;
use backtracker::Backtracker;
use binary_tree::BinaryTree;
use caves::Caves;
use division::Division;
use dungeon::Dungeon;
use eller::Eller;
use empty::Empty;
use growing_tree::GrowingTree;
use hunt_and_kill::HuntAndKill;
use kruskal::Kruskal;
use prim::Prim;
use scatter::Scatter;
use sidewinder::Sidewinder;
use terrain::Terrain;
use wilson::Wilson;

use super::stepper::{Stepper, erase};
use super::workspace::Workspace;
use crate::board::Shape;
use crate::options::Choice;

#[derive(Debug)]
pub struct Generator {
    pub id: &'static str,
    pub name: &'static str,
    #[cfg(feature = "app")]
    pub summary: &'static str,
    pub kind: Kind,
    needs: Ground,
    /// How the generator's animation colours cells, and what that means.
    #[cfg(feature = "app")]
    pub legend: Option<(Shading, &'static str)>,
    pub(super) start: fn(&mut Workspace) -> Box<dyn Stepper>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Plain floor, with nothing left to chance.
    Blank,
    /// Rooms and doors, with exactly one route between any two rooms until loops are added.
    Maze,
    /// Open ground among walls. Start and goal go far apart in its largest region.
    Cavern,
    /// No walls but the border.
    Field,
}

/// How a generator colours the cells that it is working on.
#[derive(Debug, Clone, Copy)]
pub enum Shading {
    ByDepth,
    BySet,
    Highlighted,
}

/// What a generator can work on.
#[derive(Debug, Clone, Copy)]
enum Ground {
    Any,
    Unmasked,
    /// A rectangle of squares or of hexagons.
    SquaresOrHexagons,
    /// Whole rows of squares.
    Squares,
}

impl Generator {
    pub fn suits(&self, shape: Shape, is_masked: bool) -> bool {
        match self.needs {
            Ground::Any => true,
            Ground::Unmasked => !is_masked,
            Ground::SquaresOrHexagons => !is_masked && matches!(shape, Shape::Square | Shape::Hex),
            Ground::Squares => !is_masked && shape == Shape::Square,
        }
    }
}

/// A row, without the words that a build has no use for.
macro_rules! generator {
    (id: $id:expr, name: $name:expr, summary: $summary:expr, kind: $kind:expr, needs: $needs:expr,
     legend: $legend:expr, start: $start:expr,) => {
        Generator {
            id: $id,
            name: $name,
            #[cfg(feature = "app")]
            summary: $summary,
            kind: $kind,
            needs: $needs,
            #[cfg(feature = "app")]
            legend: $legend,
            start: $start,
        }
    };
}

pub static BACKTRACKER: Generator = generator! {
    id: "backtracker",
    name: "Depth-first maze",
    summary: "Carves on until it is stuck, then backs up. Long, winding passages.",
    kind: Kind::Maze,
    needs: Ground::Any,
    legend: Some((Shading::ByDepth, "Stack, shallow to deep")),
    start: |_| erase(Backtracker::default()),
};

static PRIM: Generator = generator! {
    id: "prim",
    name: "Prim's maze",
    summary: "Grows from a random room on its edge each time. Many short dead ends.",
    kind: Kind::Maze,
    needs: Ground::Any,
    legend: Some((Shading::Highlighted, "Rooms on the edge")),
    start: |workspace| erase(Prim::new(workspace)),
};

static KRUSKAL: Generator = generator! {
    id: "kruskal",
    name: "Kruskal's maze",
    summary: "Opens random walls between rooms that are not yet connected.",
    kind: Kind::Maze,
    needs: Ground::Any,
    legend: Some((Shading::BySet, "A colour for each connected set")),
    start: |workspace| erase(Kruskal::new(workspace)),
};

static WILSON: Generator = generator! {
    id: "wilson",
    name: "Wilson's maze",
    summary: "Adds random walks with their loops erased. Every maze is equally likely.",
    kind: Kind::Maze,
    needs: Ground::Any,
    legend: Some((Shading::ByDepth, "The walk, first to last")),
    start: |workspace| erase(Wilson::new(workspace)),
};

static ALDOUS_BRODER: Generator = generator! {
    id: "aldous-broder",
    name: "Aldous-Broder maze",
    summary: "Wanders at random, carving into each new room. Slow, and every maze is equally likely.",
    kind: Kind::Maze,
    needs: Ground::Any,
    legend: Some((Shading::Highlighted, "The wanderer")),
    start: |_| erase(AldousBroder::default()),
};

static ELLER: Generator = generator! {
    id: "eller",
    name: "Eller's maze",
    summary: "Works a row at a time, remembering only which of its rooms are connected.",
    kind: Kind::Maze,
    needs: Ground::Squares,
    legend: Some((Shading::BySet, "A colour for each connected set")),
    start: |workspace| erase(Eller::new(workspace)),
};

static HUNT_AND_KILL: Generator = generator! {
    id: "hunt-and-kill",
    name: "Hunt-and-kill maze",
    summary: "Carves until it is stuck, then hunts row by row for a place to go on.",
    kind: Kind::Maze,
    needs: Ground::Any,
    legend: Some((Shading::Highlighted, "The hunt")),
    start: |_| erase(HuntAndKill::default()),
};

pub static GROWING_TREE: Generator = generator! {
    id: "growing-tree",
    name: "Growing-tree maze",
    summary: "Carves from one of its active rooms. The pick rule decides which.",
    kind: Kind::Maze,
    needs: Ground::Any,
    legend: Some((Shading::Highlighted, "Active rooms")),
    start: |_| erase(GrowingTree::default()),
};

static SIDEWINDER: Generator = generator! {
    id: "sidewinder",
    name: "Sidewinder maze",
    summary: "Carves runs to the right, and opens one way up from each. The top row is clear.",
    kind: Kind::Maze,
    needs: Ground::Squares,
    legend: Some((Shading::Highlighted, "The current run")),
    start: |_| erase(Sidewinder::default()),
};

static BINARY_TREE: Generator = generator! {
    id: "binary-tree",
    name: "Binary-tree maze",
    summary: "Opens each room up or to the right, at the toss of a coin. It leans to one corner.",
    kind: Kind::Maze,
    needs: Ground::Squares,
    legend: None,
    start: |_| erase(BinaryTree::default()),
};

static DIVISION: Generator = generator! {
    id: "division",
    name: "Recursive division maze",
    summary: "Splits a chamber with a wall that has one gap, then splits both halves.",
    kind: Kind::Maze,
    needs: Ground::Squares,
    legend: Some((Shading::ByDepth, "Walls of unfinished chambers, by depth")),
    start: |workspace| erase(Division::new(workspace)),
};

static CAVES: Generator = generator! {
    id: "caves",
    name: "Caves",
    summary: "Random rock, smoothed as each cell sides with most of its neighbours.",
    kind: Kind::Cavern,
    needs: Ground::SquaresOrHexagons,
    legend: None,
    start: |_| erase(Caves::default()),
};

static DUNGEON: Generator = generator! {
    id: "dungeon",
    name: "Dungeon",
    summary: "Halls of random size, joined by corridors.",
    kind: Kind::Cavern,
    needs: Ground::Squares,
    legend: None,
    start: |workspace| erase(Dungeon::new(workspace)),
};

static SCATTER: Generator = generator! {
    id: "scatter",
    name: "Scattered walls",
    summary: "Open ground with single walls dropped at random.",
    kind: Kind::Cavern,
    needs: Ground::SquaresOrHexagons,
    legend: None,
    start: |workspace| erase(Scatter::new(workspace)),
};

static TERRAIN: Generator = generator! {
    id: "terrain",
    name: "Terrain",
    summary: "No walls, but smooth hills that cost from 1 to 9 to cross.",
    kind: Kind::Field,
    needs: Ground::SquaresOrHexagons,
    legend: None,
    start: |workspace| erase(Terrain::new(workspace)),
};

pub static EMPTY: Generator = generator! {
    id: "empty",
    name: "Empty board",
    summary: "Plain floor to draw on.",
    kind: Kind::Blank,
    needs: Ground::Unmasked,
    legend: None,
    start: |_| erase(Empty),
};

impl PartialEq for Generator {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Choice for &'static Generator {
    const KEY: &'static str = "maze";
    const ALL: &'static [Self] = &[
        &BACKTRACKER,
        &PRIM,
        &KRUSKAL,
        &WILSON,
        &ALDOUS_BRODER,
        &ELLER,
        &HUNT_AND_KILL,
        &GROWING_TREE,
        &SIDEWINDER,
        &BINARY_TREE,
        &DIVISION,
        &CAVES,
        &DUNGEON,
        &SCATTER,
        &TERRAIN,
        &EMPTY,
    ];

    fn id(self) -> &'static str {
        self.id
    }

    fn label(self) -> &'static str {
        self.name
    }
}
