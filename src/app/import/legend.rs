//! The dialog that shows how a file is read, and takes the user's answers.

use crate::app::jobs::FileRequest;
use crate::error::{Error, Result};
use crate::format::link;
use crate::format::reply::Reading;
use crate::format::report::{Input, Meaning};
use crate::scene::Draft;

/// A change in the legend's dialog. A symbol or a control is named by its index.
#[derive(Clone)]
pub enum LegendAction {
    SetMeaning(usize, Meaning),
    /// Sets a control to a value, or switches that value on or off.
    Choose(usize, String),
    Accept,
}

/// A reading that is on show, to be changed or accepted.
#[derive(Clone)]
pub struct Legend {
    pub name: String,
    /// The files, with the user's latest answers.
    pub request: FileRequest,
    pub reading: Reading,
    pub scenario: Option<String>,
    /// The cells and the ends that the reading gives.
    pub preview: Result<Box<Draft>>,
    /// Whether there are answers that the reading does not reflect yet.
    pub is_behind: bool,
    pub is_accepted: bool,
}

impl Legend {
    pub fn new(
        name: String,
        request: FileRequest,
        reading: Reading,
        scenario: Option<String>,
    ) -> Self {
        let preview = preview(&reading);
        Self { name, request, reading, scenario, preview, is_behind: false, is_accepted: false }
    }

    /// The controls show a change at once, though its board comes later.
    pub(super) fn handle(&mut self, action: LegendAction) {
        let answers_before = self.request.answers.clone();
        let has_row = match action {
            LegendAction::Accept => {
                self.is_accepted = true;
                return;
            }
            LegendAction::SetMeaning(index, meaning) => self.set_meaning(index, meaning),
            LegendAction::Choose(index, text) => self.choose(index, &text),
        };
        if has_row {
            self.answer_switches();
            self.is_behind |= self.request.answers != answers_before;
        }
    }

    /// Returns `false` if there is no such symbol.
    fn set_meaning(&mut self, index: usize, meaning: Meaning) -> bool {
        let Some(symbol) = self.reading.report.legend.get_mut(index) else { return false };
        symbol.meaning = meaning;
        symbol.is_sure = true;
        self.request.answers.push(("legend".into(), format!("{}={meaning}", symbol.name)));
        true
    }

    /// Returns `false` if there is no such control.
    fn choose(&mut self, index: usize, text: &str) -> bool {
        let Some(control) = self.reading.report.controls.get_mut(index) else { return false };
        let request = &mut self.request;
        match &mut control.input {
            Input::Part { name, is_kept } => {
                *is_kept = !*is_kept;
                let key = if *is_kept { "keep" } else { "skip" };
                request.answers.push((key.into(), name.clone()));
            }
            Input::Number { key, value, .. } => {
                *value = text.parse().unwrap_or(*value).max(1);
                request.answer(key, [value.to_string().as_str()]);
            }
            // `One` and `Many` decide anew what the symbols mean, so the answers on those are dropped.
            Input::One { key, offers } => {
                for offer in offers {
                    offer.is_chosen = offer.value == text;
                }
                request.answer(key, [text]);
                request.answer("legend", []);
            }
            Input::Many { offers, .. } => {
                for offer in offers {
                    offer.is_chosen ^= offer.value == text;
                }
                request.answer("legend", []);
            }
        }
        true
    }

    /// Makes an answer of every group of switches, so that what was switched on as a guess stays on.
    fn answer_switches(&mut self) {
        for control in &self.reading.report.controls {
            if let Input::Many { key, offers } = &control.input {
                let chosen =
                    offers.iter().filter(|offer| offer.is_chosen).map(|offer| &*offer.value);
                self.request.answer(key, chosen.chain([""]));
            }
        }
    }
}

pub fn preview(reading: &Reading) -> Result<Box<Draft>> {
    link::read(&reading.board.clone().map_err(Error::new)?, String::new()).map(Box::new)
}
