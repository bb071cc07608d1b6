//! How a file was read: the legend, what was guessed, and what the user could choose otherwise.

use serde::{Deserialize, Serialize};

use crate::board::{FLOOR, HIGHEST_COST, WALL};
use crate::error::{Result, error, quoted};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Meaning {
    Wall,
    Floor,
    /// A cost above that of floor.
    Cost(u8),
    Start,
    Goal,
}

impl Meaning {
    pub fn from_cost(cost: f64) -> Option<Self> {
        let is_valid = cost.fract() == 0.0 && (1.0..=f64::from(HIGHEST_COST)).contains(&cost);
        is_valid.then_some(if cost as u8 == FLOOR { Self::Floor } else { Self::Cost(cost as u8) })
    }

    pub fn parse(text: &str) -> Result<Self> {
        let named = [Self::Wall, Self::Floor, Self::Start, Self::Goal]
            .into_iter()
            .find(|meaning| text.eq_ignore_ascii_case(&meaning.to_string()));
        named.or_else(|| Self::from_cost(text.parse().ok()?)).ok_or_else(|| {
            error!("{} is not wall, floor, start, goal, or a cost from 1 to 99", quoted(text))
        })
    }

    pub fn is_end(self) -> bool {
        matches!(self, Self::Start | Self::Goal)
    }

    /// The value of a cell that has this meaning.
    pub fn value(self) -> u8 {
        match self {
            Self::Wall => WALL,
            Self::Cost(cost) => cost,
            Self::Floor | Self::Start | Self::Goal => FLOOR,
        }
    }
}

impl std::fmt::Display for Meaning {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(match self {
            Self::Wall => "wall",
            Self::Floor => "floor",
            Self::Cost(cost) => return cost.fmt(out),
            Self::Start => "start",
            Self::Goal => "goal",
        })
    }
}

/// A row of the legend: a character, a field, a tile or a colour.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Symbol {
    pub name: String,
    /// What else the file calls it, such as a tile's terrain.
    pub alias: String,
    pub count: u32,
    /// The first line on which the symbol stands, or 0 in a file without lines.
    pub line: usize,
    pub meaning: Meaning,
    /// Whether the meaning is more than a guess.
    pub is_sure: bool,
}

impl Symbol {
    pub fn new(name: impl Into<String>, meaning: Meaning, is_sure: bool) -> Self {
        Self { name: name.into(), alias: String::new(), count: 0, line: 0, meaning, is_sure }
    }
}

/// A choice that the import dialog offers. A `key` is the name of an
/// [answer](super::answers::Answers).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Control {
    pub label: String,
    pub input: Input,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Input {
    /// Whether a part of the file is kept, or skipped.
    Part {
        name: String,
        is_kept: bool,
    },
    One {
        key: String,
        offers: Vec<Offer>,
    },
    Many {
        key: String,
        offers: Vec<Offer>,
    },
    Number {
        key: String,
        value: u32,
        most: u32,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub value: String,
    pub label: String,
    pub is_chosen: bool,
}

/// Something that only the user can settle.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Doubt {
    /// A clause, such as "0 could mean floor or wall".
    pub text: String,
    /// A shorter clause, for use where the legend is on show.
    pub brief: Option<String>,
    /// The command's flags that would settle the doubt.
    pub flags: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct FileReport {
    pub legend: Vec<Symbol>,
    pub controls: Vec<Control>,
    pub doubts: Vec<Doubt>,
    /// Sentences on whatever was guessed or skipped.
    pub notes: Vec<String>,
}

impl FileReport {
    /// Refuses a reading that rests on a doubt, and says how the command settles it.
    pub fn check(&self) -> Result<()> {
        let ask = |Doubt { text, flags, .. }: &Doubt| format!("{text}. Say which with {flags}");
        if self.doubts.is_empty() {
            return Ok(());
        }
        let questions: Vec<_> = self.doubts.iter().map(ask).collect();
        Err(error!("it is ambiguous: {}", questions.join(". Also, ")))
    }
}
