//! What the user says about a file that could mean more than one board.

use std::collections::BTreeMap;

use super::report::{Meaning, Symbol};
use super::table::canonical_name;
use crate::board::{Goals, Point};
use crate::error::{Result, error, quoted};
use crate::options::{Choice, Value, choices};
use crate::search::Unit;

choices! {
    /// What 0 means in a table of numbers.
    enum Zero as "zero" {
        Open = ("open", "Floor"),
        Wall = ("wall", "Wall"),
    }
}

#[derive(Debug, Clone, Default)]
pub struct Answers {
    pub(super) legend: BTreeMap<String, Meaning>,
    pub(super) zero: Option<Zero>,
    /// The layers of a map that block.
    pub(super) layers: Option<Vec<String>>,
    /// The properties that make a tile block.
    pub(super) properties: Option<Vec<String>>,
    /// Whether each part that may or may not be cells is kept, such as a line or the margin.
    pub(super) parts: BTreeMap<String, bool>,
    /// Which of several boards in the file to read, from 1.
    pub(super) level: Option<u32>,
    /// The characters or pixels to a cell.
    pub(super) cell: Option<u32>,
    /// The brightness below which a pixel is dark.
    pub(super) threshold: Option<u32>,
    pub(super) start: Option<Point>,
    pub(super) goals: Option<Goals>,
    /// The size of the unit that any ends which are found have to fit.
    pub(super) unit: Option<Unit>,
}

impl Answers {
    /// Reads pairs of a flag's name and its text. A repeated flag replaces the earlier one, or adds
    /// to its list. Unknown names are ignored.
    pub fn from_pairs<Text: AsRef<str>>(pairs: &[(Text, Text)]) -> Result<Self> {
        let mut answers = Self::default();
        for (key, text) in pairs {
            answers.set(key.as_ref(), text.as_ref())?;
        }
        Ok(answers)
    }

    /// Gives each symbol that the user's legend names its meaning.
    pub(super) fn apply_legend(&self, symbols: &mut [Symbol]) {
        for symbol in symbols {
            if let Some(&meaning) = self.legend.get(&symbol.name) {
                symbol.meaning = meaning;
                symbol.is_sure = true;
            }
        }
    }

    fn set(&mut self, key: &str, text: &str) -> Result<()> {
        let number_up_to = |most: u32| {
            let number = text.parse().ok().filter(|number| (1..=most).contains(number));
            number.ok_or_else(|| error!("{key} {} must be from 1 to {most}", quoted(text)))
        };
        // An empty name says that the list is given, though it may stay empty.
        let name = (!text.is_empty()).then(|| text.to_owned());
        match key {
            "legend" => {
                let (symbol, meaning) = text.rsplit_once('=').ok_or_else(|| {
                    error!("legend {} must be SYMBOL=MEANING, such as W=wall", quoted(text))
                })?;
                let meaning = Meaning::parse(meaning).map_err(|error| error.within(key))?;
                self.legend.insert(canonical_name(symbol).into_owned(), meaning);
            }
            Zero::KEY => self.zero = Some(Choice::parse(text)?),
            "layer" => self.layers.get_or_insert_default().extend(name),
            "property" => self.properties.get_or_insert_default().extend(name),
            "keep" | "skip"
                if ["index", "margin", "page"].contains(&text)
                    || number_up_to(u32::MAX).is_ok() =>
            {
                self.parts.insert(text.into(), key == "keep");
            }
            "keep" | "skip" => {
                return Err(error!(
                    "{key} {} is not a line's number, index, margin or page",
                    quoted(text)
                ));
            }
            "level" => self.level = Some(number_up_to(65_536)?),
            "cell" => self.cell = Some(number_up_to(1000)?),
            "threshold" => self.threshold = Some(number_up_to(255)?),
            "start" => self.start = Value::read(key, text)?,
            "goal" => self.goals = Some(Point::read(key, text)?.into()),
            "goals" => self.goals = Value::read(key, text)?,
            "unit" => self.unit = Some(Value::read(key, text)?),
            _ => {}
        }
        Ok(())
    }
}
