//! The dialog that shows how a file is read, and takes the user's answers.

use crate::app::jobs::FileRequest;
use crate::error::{Error, Result};
use crate::format::link;
use crate::format::reply::Reading;
use crate::format::report::{Input, Meaning};
use crate::scene::Draft;

/// A change in the legend's dialog. Each names a row by its place.
#[derive(Clone)]
pub enum LegendAction {
    Mean(usize, Meaning),
    /// Sets a control to a value, or switches that value on or off.
    Choose(usize, String),
    Accept,
}

/// A reading that is on show, to be changed or accepted.
#[derive(Clone)]
pub struct Legend {
    pub name: String,
    /// With the latest answers.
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
        let report = &mut self.reading.report;
        let request = &mut self.request;
        let before = request.answers.clone();
        match action {
            LegendAction::Accept => return self.is_accepted = true,
            LegendAction::Mean(place, meaning) => {
                let Some(symbol) = report.legend.get_mut(place) else { return };
                symbol.meaning = meaning;
                symbol.is_sure = true;
                request.answers.push(("legend".into(), format!("{}={meaning}", symbol.name)));
            }
            LegendAction::Choose(place, text) => {
                match report.controls.get_mut(place).map(|it| &mut it.input) {
                    None => return,
                    Some(Input::Part { name, is_kept }) => {
                        *is_kept = !*is_kept;
                        request
                            .answers
                            .push((if *is_kept { "keep" } else { "skip" }.into(), name.clone()));
                    }
                    Some(Input::Number { key, value, .. }) => {
                        *value = text.parse().unwrap_or(*value).max(1);
                        request.answer(key, [value.to_string().as_str()]);
                    }
                    // These two say anew what the symbols mean.
                    Some(Input::One { key, offers }) => {
                        for offer in offers {
                            offer.is_chosen = offer.value == text;
                        }
                        request.answer(key, [text.as_str()]);
                        request.answer("legend", []);
                    }
                    Some(Input::Many { offers, .. }) => {
                        for offer in offers {
                            offer.is_chosen ^= offer.value == text;
                        }
                        request.answer("legend", []);
                    }
                }
            }
        }
        // What was switched on as a guess stays so, now that there are answers.
        for control in &report.controls {
            if let Input::Many { key, offers } = &control.input {
                let chosen =
                    offers.iter().filter(|offer| offer.is_chosen).map(|offer| &*offer.value);
                request.answer(key, chosen.chain([""]));
            }
        }
        self.is_behind |= request.answers != before;
    }
}

pub fn preview(reading: &Reading) -> Result<Box<Draft>> {
    link::read(&reading.board.clone().map_err(Error::new)?, String::new()).map(Box::new)
}
