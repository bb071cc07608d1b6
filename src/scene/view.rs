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

#[derive(Debug, Clone, Default, PartialEq)]
pub struct View {
    pub mode: Mode,
    pub speed: Speed,
    /// Whether IDA*'s stack is drawn.
    pub recursion: bool,
}

impl View {
    pub const KEYS: [&str; 3] = ["mode", "speed", "recursion"];

    /// Sets one of [`Self::KEYS`] from text.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        match key {
            "mode" => self.mode = Choice::parse(text)?,
            "speed" => self.speed = Choice::parse(text)?,
            "recursion" => self.recursion = parse_switch(key, text)?,
            _ => return Err(error!("there is no setting {}", quoted(key))),
        }
        Ok(())
    }

    /// The settings that are in effect and not the default.
    pub fn pairs(&self, settings: &Settings) -> Vec<(&'static str, String)> {
        let recursion = self.recursion && settings.solver.style == Style::Recursion;
        let all = [
            recursion.then_some(("recursion", "1")),
            (self.mode != Mode::default()).then(|| ("mode", self.mode.id())),
            (self.speed != Speed::default()).then(|| ("speed", self.speed.id())),
        ];
        all.into_iter().flatten().map(|(key, value)| (key, value.to_owned())).collect()
    }
}
