//! The settings that shape how a scene is shown, and nothing about its answer.

use crate::choice::{Choice, choices, parse_switch};
use crate::error::{Result, error, quoted};
use crate::search::{Settings, Style};

choices! {
    #[derive(Default)]
    enum Mode as "mode" {
        #[default]
        Solve = ("solve", "Solve"),
        Play = ("play", "Play"),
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
}

impl View {
    pub const KEYS: [&str; 8] =
        ["mode", "speed", "recursion", "thin-walls", "heat", "run", "fog", "race"];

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
            _ => return Err(error!("there is no setting {}", quoted(key))),
        }
        Ok(())
    }

    /// The settings that are in effect and not the default.
    pub fn pairs(&self, settings: &Settings) -> Vec<(&'static str, String)> {
        let recursion = self.recursion && settings.solver.style == Style::Recursion;
        let playing = self.mode == Mode::Play;
        let all = [
            self.thin_walls.then_some(("thin-walls", "1")),
            (self.heat && !playing).then_some(("heat", "1")),
            (self.run && playing).then_some(("run", "1")),
            (self.fog && playing).then_some(("fog", "1")),
            (self.race != Race::Off && playing).then(|| ("race", self.race.id())),
            recursion.then_some(("recursion", "1")),
            (self.mode != Mode::default()).then(|| ("mode", self.mode.id())),
            (self.speed != Speed::default()).then(|| ("speed", self.speed.id())),
        ];
        all.into_iter().flatten().map(|(key, value)| (key, value.to_owned())).collect()
    }
}
