//! A scene as a link, a file or flags describe it, before any slow work is done.

use std::sync::Arc;

use super::{Mode, View};
use crate::board::{Grid, Point, Size};
use crate::error::{Result, error, quoted};
use crate::generate::Recipe;
use crate::options::{Choice, Table, Value};
use crate::search::Settings;

#[derive(Debug, Clone)]
pub struct Draft {
    /// Drawn or imported cells, which win over the recipe.
    pub cells: Option<Arc<Grid>>,
    /// Whether those cells began as the recipe's.
    pub edited: bool,
    pub recipe: Recipe,
    pub start: Option<Point>,
    pub goal: Option<Point>,
    pub settings: Settings,
    pub others: Vec<Settings>,
    pub mode: Mode,
    pub view: View,
    pub moment: Moment,
}

/// The point of a run, or of a game, at which a scene opens.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Moment {
    /// [`Moment::END`] for the last step, whichever that is.
    pub step: Option<u64>,
    /// For each pane, the step on which its time limit fell.
    pub limit_steps: Vec<Option<u64>>,
    /// How far into the step the inspector is.
    pub part: usize,
    /// Whether each answer of a quiz so far was right.
    pub answers: Vec<bool>,
    /// A game's moves so far, a letter each.
    pub walked: String,
    /// The milliseconds that they took.
    pub played: u64,
}

/// Where the time limit falls. It would fall on another step on each machine, so a step that a
/// link names wins over the clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    /// When the time is up, but not before this step.
    NotBefore(u64),
    /// At exactly this step.
    At(u64),
}

impl Limit {
    pub const CLOCK: Self = Self::NotBefore(0);
}

impl Moment {
    pub const END: u64 = u64::MAX;
    fn set(&mut self, key: &str, text: &str) -> Result<()> {
        let number = |text: &str| {
            let or_end = if key == "step" { ", or end" } else { "" };
            text.parse()
                .map_err(|_| error!("{key} {} must be a whole number{or_end}", quoted(text)))
        };
        match key {
            "step" => self.step = Some(if text == "end" { Self::END } else { number(text)? }),
            "limit-step" => {
                let step = |text: &str| (!text.is_empty()).then(|| number(text)).transpose();
                self.limit_steps = text.split(',').map(step).collect::<Result<_>>()?;
            }
            "part" => self.part = number(text)?.min(16) as usize,
            "answers" => self.answers = text.chars().map(|mark| mark == '1').collect(),
            "played" => self.played = number(text)?,
            "walked" => text.clone_into(&mut self.walked),
            _ => {}
        }
        Ok(())
    }

    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let step = |step: u64| if step == Self::END { "end".to_owned() } else { step.to_string() };
        let playing = !self.walked.is_empty();
        let all = [
            self.step.map(|shown| ("step", step(shown))),
            self.limit_steps.iter().any(Option::is_some).then(|| {
                let texts = self
                    .limit_steps
                    .iter()
                    .map(|last| last.map(|last| last.to_string()).unwrap_or_default());
                ("limit-step", texts.collect::<Vec<_>>().join(","))
            }),
            (self.part > 0).then(|| ("part", self.part.to_string())),
            (!self.answers.is_empty()).then(|| {
                (
                    "answers",
                    self.answers.iter().map(|&right| if right { '1' } else { '0' }).collect(),
                )
            }),
            playing.then(|| ("walked", self.walked.clone())),
            playing.then(|| ("played", self.played.to_string())),
        ];
        all.into_iter().flatten().collect()
    }

    pub fn limit(&self, pane: usize) -> Limit {
        match (self.limit_steps.get(pane).copied().flatten(), self.step) {
            (Some(last), _) => Limit::At(last),
            (None, Some(step)) if step != Self::END => Limit::NotBefore(step),
            _ => Limit::CLOCK,
        }
    }
}

impl Draft {
    /// Every default, with `seed` standing in until one is given.
    pub fn new(seed: String) -> Self {
        Self {
            cells: None,
            edited: false,
            recipe: Recipe::new(seed),
            start: None,
            goal: None,
            settings: Settings::default(),
            others: Vec::new(),
            mode: Mode::default(),
            view: View::default(),
            moment: Moment::default(),
        }
    }

    /// Sets a setting by its name in links and flags. Unknown names are ignored.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        if let Some(key) = Choice::find(key) {
            return self.recipe.set(key, text);
        }
        if let Some(key) = Choice::find(key) {
            return self.view.set(key, text);
        }
        match key {
            "start" => self.start = Value::read(key, text)?,
            "goal" => self.goal = Value::read(key, text)?,
            Mode::KEY => self.mode = Choice::parse(text)?,
            _ if Settings::has(key) => self.settings.set(key, text)?,
            _ => self.moment.set(key, text)?,
        }
        Ok(())
    }

    pub fn size(&self) -> Size {
        self.cells.as_ref().map_or(self.recipe.size, |grid| grid.size())
    }

    /// Refuses settings that cannot go together.
    pub fn check(&self) -> Result<()> {
        for (name, point) in [("start", self.start), ("goal", self.goal)] {
            point.map(|point| self.size().check(name, point)).transpose()?;
        }
        let Some(grid) = &self.cells else { return self.recipe.check() };
        let placed = self.start.is_some() || self.goal.is_some();
        if !placed && grid.is_all_walls() {
            return Err(error!(
                "the board is all walls, so there is no place for a start and a goal"
            ));
        }
        Ok(())
    }
}
