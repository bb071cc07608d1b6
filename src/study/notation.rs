//! The figures that a solver is explained with, and how they are written.

use super::Figure;
use crate::board::{Cost, Shape, in_moves};
use crate::figures::decimal;
use crate::lesson::{LegendEntry, SortKey, Swatch};
use crate::options::OptionTable;
use crate::search::{Node, OptionKey, PLAIN_WEIGHT, Settings};

#[derive(Clone, Copy)]
pub struct Notation(Settings);

impl Notation {
    pub fn new(settings: &Settings) -> Self {
        Self(settings.normalised())
    }

    /// The figures that the solver uses.
    pub fn figures(self) -> &'static [Figure] {
        self.0.solver.lesson().sort_key.figures()
    }

    /// The figures that a quiz shows: all but the sum.
    pub fn givens(self) -> &'static [Figure] {
        self.figures().strip_suffix(&[Figure::F]).unwrap_or(self.figures())
    }

    /// The figure that says most about a cell.
    pub fn main_figure(self) -> Figure {
        self.figures()[self.figures().len() - 1]
    }

    /// The main figure, and how it comes about: `f = 4 + 8 = 12`.
    pub fn sum(self, node: &Node) -> String {
        match self.main_figure() {
            Figure::F => format!("f = {}", addition(node.g, self.0.options.weight.0, node.h)),
            figure => format!("{} = {}", figure.letter(), figure.formatted(node)),
        }
    }

    /// A path whose g is `total`, written as `text`: `cost 5`, or `5 moves`.
    pub fn measured(self, text: &str, total: Cost) -> String {
        match self.0.solver.lesson().sort_key {
            SortKey::Moves if decimal(in_moves(total)) == "1" => format!("{text} move"),
            SortKey::Moves => format!("{text} moves"),
            _ => format!("cost {text}"),
        }
    }

    /// What the figures in a cell mean. Outside a quiz, which writes their letters, a reader must
    /// know them by their places.
    pub fn legend(self, is_quiz: bool, shows_order: bool) -> Vec<LegendEntry> {
        let entry = |&figure: &Figure| {
            let (by_letter, by_place) = match (figure, self.main_figure()) {
                (Figure::F, _) if self.0.is_weighted() => {
                    ("g + weight × h", "Middle: g + weight × h")
                }
                (Figure::F, _) => ("g + h", "Middle: g + h"),
                (Figure::H, Figure::H) => ("Estimate of the rest", "Middle: estimate of the rest"),
                (Figure::H, _) => ("Estimate of the rest", "Lower right: estimate of the rest"),
                (Figure::G, Figure::G) => (self.meaning_of_g(), self.meaning_of_g()),
                (Figure::G, _) => ("Cost so far", "Lower left: cost so far"),
            };
            (Swatch::Figure(figure.letter()), if is_quiz { by_letter } else { by_place })
        };
        let mut entries: Vec<_> = self.figures().iter().map(entry).collect();
        if self.0.options.bidirectional && !is_quiz {
            entries.push((Swatch::Figure("S:"), "As reckoned from S"));
            entries.push((Swatch::Figure("G:"), "As reckoned from G"));
        }
        if shows_order && !self.0.solver.revisits_cells {
            entries.push((Swatch::Figure("#"), "Order of expansion"));
        }
        entries
    }

    fn meaning_of_g(self) -> &'static str {
        match self.0.solver.lesson().sort_key {
            SortKey::ToGoal => "Cost to the goal",
            SortKey::Moves => "Moves so far",
            _ => "Cost so far",
        }
    }

    /// What the letters and the coordinates mean.
    pub fn glossary(self, shape: Shape) -> String {
        let letters = match self.0.solver.lesson().sort_key {
            SortKey::F if self.0.is_weighted() => format!(
                "g is the cost so far, h estimates the rest, and f is g + {} × h.",
                self.0.options.write(OptionKey::Weight)
            ),
            SortKey::F => "g is the cost so far, h estimates the rest, and f is g + h.".into(),
            SortKey::H => {
                "g is the cost so far, and h estimates the rest. The lowest h goes first.".into()
            }
            SortKey::G | SortKey::Route => "g is the cost so far.".into(),
            SortKey::ToGoal => "g is the cost from a cell to the goal.".into(),
            SortKey::Moves => "g counts the moves so far, whatever they cost.".into(),
        };
        let sides = if self.0.options.bidirectional {
            " Each side keeps its own figures, reckoned from its own end."
        } else {
            ""
        };
        let coordinates = if shape == Shape::Circle {
            "A cell is place,ring: clockwise from the top, and out from 0,0 in the middle."
        } else {
            "A cell is column,row from 0,0 at the top left."
        };
        format!("{letters}{sides} {coordinates}")
    }
}

/// `first + weight × second = total`, with the weight in hundredths. Where the rounded terms do not
/// give the rounded total, the sign is `≈`.
pub fn addition(first: Cost, weight: u32, second: Cost) -> String {
    let plain = Cost::from(PLAIN_WEIGHT);
    let total = in_moves(plain * first + Cost::from(weight) * second) / plain as f64;
    let [first, second] = [first, second].map(in_moves);
    let [a, b, c] = [first, second, total].map(|number| (number * 100.0).round() as u64);
    let sign = if plain * a + u64::from(weight) * b == plain * c { '=' } else { '≈' };
    let times = if weight == PLAIN_WEIGHT {
        String::new()
    } else {
        format!("{} × ", decimal(f64::from(weight) / plain as f64))
    };
    format!("{} + {times}{} {sign} {}", decimal(first), decimal(second), decimal(total))
}
