//! The settings that shape how a scene is shown, and nothing about its answer.

use super::examples::Example;
use crate::board::Point;
use crate::options::{choices, options};

/// The names of a comparison's panes.
pub const PANES: [&str; 4] = ["A", "B", "C", "D"];
/// What begins the keys of panes B, C and D in a link.
pub const PANE_PREFIXES: [&str; 3] = ["b.", "c.", "d."];

choices! {
    #[derive(Default)]
    enum Mode as "mode" {
        #[default]
        Solve = ("solve", "Solve"),
        Compare = ("compare", "Compare"),
        Quiz = ("quiz", "Quiz"),
        Play = ("play", "Play"),
        Make = ("make", "Make"),
        Check = ("check", "Check"),
    }
}

impl Mode {
    /// Whether the first pane shows the user's own search.
    pub fn shows_user_search(self, view: &View) -> bool {
        self == Self::Check || self == Self::Compare && view.yours
    }

    /// Whether a recursive solver's steps are drawn. In a comparison its pane would otherwise be blank.
    pub fn draws_recursion(self, view: &View) -> bool {
        view.recursion || self == Self::Compare
    }
}

choices! {
    #[derive(Default)]
    enum Speed as "speed" {
        Crawl = ("crawl", "1 step a second"),
        Walk = ("walk", "5 steps a second"),
        Slow = ("slow", "Slow"),
        #[default]
        Normal = ("normal", "Normal"),
        Fast = ("fast", "Fast"),
        Instant = ("instant", "Instant"),
    }
}

impl Speed {
    /// Steps a second, for a run of `length` steps. The named speeds rise with the length, so
    /// that the longest run still ends in seconds.
    pub fn steps_per_second(self, length: u64) -> f64 {
        let (least, longest_seconds) = match self {
            Self::Crawl => return 1.0,
            Self::Walk => return 5.0,
            Self::Slow => (20.0, 40.0),
            Self::Normal => (60.0, 6.0),
            Self::Fast => (400.0, 1.5),
            Self::Instant => return f64::INFINITY,
        };
        (length as f64 / longest_seconds).max(least)
    }
}

choices! {
    enum Race as "race" {
        Off = ("off", "No race"),
        Easy = ("easy", "Easy: 6 steps a second"),
        Fair = ("fair", "Fair: 15 steps a second"),
        Hard = ("hard", "Hard: 40 steps a second"),
    }
}

impl Race {
    /// Steps a second.
    pub fn steps_per_second(self) -> Option<f64> {
        match self {
            Self::Off => None,
            Self::Easy => Some(6.0),
            Self::Fair => Some(15.0),
            Self::Hard => Some(40.0),
        }
    }
}

options! {
    #[derive(Copy)]
    struct View with ViewKey, ViewChange {
        /// The example on show, until the scene is changed
        Example("example", "Example") example: Option<&'static Example> = None,
        /// Whether the inspector is open
        Inspect("inspect", "Look inside the search") inspect: bool = false,
        /// Whether the cells whose estimate is too high are shown
        Overestimates("overestimates", "Show where h is too high") overestimates: bool = false,
        /// Whether each expanded cell shows its place in the order of expansion
        ExpansionOrder("expansion-order", "Number the expansions") expansion_order: bool = false,
        /// Whether the columns and the rows are numbered
        Labels("labels", "Number rows and columns") labels: bool = false,
        /// Whether the page shows only the board and its transport, and saves nothing
        Embed("embed", "Embed") embed: bool = false,
        /// Whether every solver is ranked
        Rank("rank", "Rank every solver") rank: bool = false,
        /// Whether the first pane of a comparison shows the user's own search
        Yours("yours", "Your search") yours: bool = false,
        /// Draw walls as thin lines, in SVG and in a link
        ThinWalls("thin-walls", "Thin walls") thin_walls: bool = false,
        /// Whether cells are coloured by their distance from the start
        Heat("heat", "Colour by distance from S") heat: bool = false,
        /// Whether a key or a tap runs to the next junction, rather than making one move
        Run("run", "Run to the next junction") run: bool = false,
        /// Whether the player sees only what has been near
        Fog("fog", "Fog") fog: bool = false,
        /// How fast a solver that is being raced works
        Race("race", "Race") race: Race = Race::Off,
        /// Whether the stack of a recursive solver is drawn
        Recursion("recursion", "Visualise recursion") recursion: bool = false,
        /// How fast a timeline plays
        Speed("speed", "Speed") speed: Speed = Speed::Normal,
        /// The cell picked for inspection
        Cell("cell", "Cell") cell: Option<Point> = None,
    }
}
