//! The settings that shape how a scene is shown, and nothing about its answer.

use crate::board::Point;
use crate::choice::{Choice, choices, parse_switch};
use crate::error::{Result, error, quoted};
use crate::scene::examples::Example;
use crate::search::{DIJKSTRA, Settings, Solver, Style};

choices! {
    #[derive(Default)]
    enum Mode as "mode" {
        #[default]
        Solve = ("solve", "Solve"),
        Compare = ("compare", "Compare"),
        Play = ("play", "Play"),
        Quiz = ("quiz", "Quiz"),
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
    pub fn rate(self, length: u64) -> f64 {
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
    /// How fast a solver that is being raced works.
    #[derive(Default)]
    enum Race as "race" {
        #[default]
        Off = ("off", "No race"),
        Easy = ("easy", "Easy: 6 steps a second"),
        Fair = ("fair", "Fair: 15 steps a second"),
        Hard = ("hard", "Hard: 40 steps a second"),
    }
}

impl Race {
    /// Steps a second.
    pub fn pace(self) -> Option<f64> {
        match self {
            Self::Off => None,
            Self::Easy => Some(6.0),
            Self::Fair => Some(15.0),
            Self::Hard => Some(40.0),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a checkbox of its own")]
pub struct View {
    pub mode: Mode,
    pub speed: Speed,
    /// Whether IDA*'s stack is drawn.
    pub recursion: bool,
    pub thin_walls: bool,
    /// Whether cells are coloured by their distance from the start.
    pub heat: bool,
    /// Whether a key runs to the next junction, rather than making one move.
    pub run: bool,
    pub fog: bool,
    pub race: Race,
    pub inspect: bool,
    /// The cell picked for inspection.
    pub cell: Option<Point>,
    /// Whether the cells whose estimate is too high are shown.
    pub overestimates: bool,
    /// The settings that the scene's own are compared with.
    pub others: Vec<Settings>,
    /// Whether every solver is ranked.
    pub rank: bool,
    /// The example on show, until the scene is changed.
    pub example: Option<&'static Example>,
}

impl View {
    pub const KEYS: [&str; 13] = [
        "mode",
        "speed",
        "recursion",
        "thin-walls",
        "heat",
        "run",
        "fog",
        "race",
        "inspect",
        "cell",
        "overestimates",
        "rank",
        "example",
    ];
    /// The names of a comparison's panes. In a link, `b.solver` is the second one's solver.
    pub const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

    /// Sets one of [`Self::KEYS`] from text.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        match key {
            "mode" => self.mode = Choice::parse(text)?,
            "speed" => self.speed = Choice::parse(text)?,
            "recursion" => self.recursion = parse_switch(key, text)?,
            "thin-walls" => self.thin_walls = parse_switch(key, text)?,
            "heat" => self.heat = parse_switch(key, text)?,
            "run" => self.run = parse_switch(key, text)?,
            "fog" => self.fog = parse_switch(key, text)?,
            "race" => self.race = Choice::parse(text)?,
            "inspect" => self.inspect = parse_switch(key, text)?,
            "cell" => self.cell = Some(Point::parse(key, text)?),
            "overestimates" => self.overestimates = parse_switch(key, text)?,
            "rank" => self.rank = parse_switch(key, text)?,
            "example" => self.example = Some(Choice::parse(text)?),
            _ => return Err(error!("there is no setting {}", quoted(key))),
        }
        Ok(())
    }

    /// The settings that are in effect and not the default.
    pub fn pairs(&self, settings: &Settings) -> Vec<(&'static str, String)> {
        let mut all = self.others.iter().chain([settings]);
        let recursion =
            self.recursion && all.any(|settings| settings.solver.style == Style::Recursion);
        let inspecting = self.inspect && self.mode == Mode::Solve;
        let playing = self.mode == Mode::Play;
        let all = [
            self.example.map(|example| ("example", example.id)),
            inspecting.then_some(("inspect", "1")),
            (self.overestimates && inspecting).then_some(("overestimates", "1")),
            (self.rank && self.mode == Mode::Compare).then_some(("rank", "1")),
            self.thin_walls.then_some(("thin-walls", "1")),
            (self.heat && !playing).then_some(("heat", "1")),
            (self.run && playing).then_some(("run", "1")),
            (self.fog && playing).then_some(("fog", "1")),
            (self.race != Race::Off && playing).then(|| ("race", self.race.id())),
            recursion.then_some(("recursion", "1")),
            (self.mode != Mode::default()).then(|| ("mode", self.mode.id())),
            (self.speed != Speed::default()).then(|| ("speed", self.speed.id())),
        ];
        let cell = self.cell.filter(|_| inspecting).map(|cell| ("cell", cell.to_string()));
        all.into_iter().flatten().map(|(key, value)| (key, value.to_owned())).chain(cell).collect()
    }

    /// The settings of the other panes of a comparison, each key behind its pane's letter.
    pub fn other_pairs(&self) -> Vec<(String, String)> {
        let panes =
            self.others.iter().zip(&Self::LETTERS[1..]).filter(|_| self.mode == Mode::Compare);
        let pairs = |(settings, letter): (&Settings, &&str)| {
            let letter = letter.to_ascii_lowercase();
            settings.pairs().into_iter().map(move |(key, value)| (format!("{letter}.{key}"), value))
        };
        panes.flat_map(pairs).collect()
    }

    /// Adds a pane to the comparison, with a solver that it does not have yet.
    pub fn add_other(&mut self, own: &Settings) {
        let is_new = |solver: &&Solver| {
            *solver != own.solver && self.others.iter().all(|other| other.solver != *solver)
        };
        let solver = <&Solver>::ALL.iter().copied().find(is_new).unwrap_or(&DIJKSTRA);
        if self.others.len() + 1 < Self::LETTERS.len() {
            self.others.push(Settings {
                solver,
                diagonal: own.effective().diagonal,
                ..Settings::default()
            });
        }
    }
}
