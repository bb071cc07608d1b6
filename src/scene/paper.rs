//! The size of a page.

use crate::error::{Result, error, quoted};
use crate::options::{Form, Value, read_decimal};

/// A width and a height in millimetres.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Paper {
    pub width: f64,
    pub height: f64,
}

impl Paper {
    pub const A4: Self = Self { width: 210.0, height: 297.0 };
    const A5: Self = Self { width: 148.0, height: 210.0 };
    const LETTER: Self = Self { width: 215.9, height: 279.4 };
    /// The sizes that links call by a name.
    const NAMED: [(&str, Self); 2] = [("a4", Self::A4), ("letter", Self::LETTER)];
    /// The sizes that a menu offers, with their labels.
    pub const USUAL: [(Self, &str); 4] = [
        (Self::A4, "A4"),
        (Self::LETTER, "Letter, 8.5 × 11 in"),
        (Self { width: 152.4, height: 228.6 }, "Book, 6 × 9 in"),
        (Self::A5, "A5"),
    ];

    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.iter().find(|(_, paper)| *paper == self).map(|(name, _)| *name)
    }
}

impl Value for Paper {
    fn read(key: &str, text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();
        if let Some((_, paper)) = Self::NAMED.iter().find(|(name, _)| *name == lower) {
            return Ok(*paper);
        }
        // Links write A5 in millimetres, since `a5` is no name of version 2.
        if lower == "a5" {
            return Ok(Self::A5);
        }
        let (numbers, unit) = match lower.strip_suffix("in") {
            Some(inches) => (inches, 25.4),
            None => (lower.trim_end_matches("mm"), 1.0),
        };
        let side = |text| {
            let millimetres = (read_decimal(text)? * unit * 1000.0).round() / 1000.0;
            (70.0..=1200.0).contains(&millimetres).then_some(millimetres)
        };
        let sides = numbers.split_once(['x', '×']);
        let paper = sides.and_then(|(x, y)| Some(Self { width: side(x)?, height: side(y)? }));
        paper.ok_or_else(|| {
            error!(
                "{key} {} must be a4, a5, letter, or a width and a height from 70 to 1,200 \
                 millimetres, such as 152.4x228.6 or 6x9in",
                quoted(text)
            )
        })
    }

    fn write(&self) -> String {
        self.name().map_or_else(|| format!("{}x{}", self.width, self.height), String::from)
    }

    fn form() -> Form {
        Form::Text("a4|letter|WxH")
    }
}
