//! The cells that text boards and tables are written in, gathered row by row before it is known
//! what their numbers mean.

use super::{Answers, Cells, Question, Readings, Zero};
use crate::board::{End, FLOOR, Grid, HIGHEST_COST, Point, Size, WALL};
use crate::error::{Error, Result, error, quoted};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Wall,
    Floor,
    End(End),
    /// From 0 to 99.
    Number(u8),
    /// Any other number, which can be a wall but not a cost.
    Unfit,
}

impl Symbol {
    pub fn of_char(character: char) -> Option<Self> {
        Some(match character.to_ascii_uppercase() {
            '#' | 'X' | '█' => Self::Wall,
            '.' | ' ' | '\u{a0}' => Self::Floor,
            'S' => Self::End(End::Start),
            'G' | 'E' => Self::End(End::Goal),
            digit @ '0'..='9' => Self::Number(digit as u8 - b'0'),
            _ => return None,
        })
    }

    /// Reads a table's field: one of the characters, or a whole number such as `12` or `12.0`.
    pub fn of_field(field: &str) -> Option<Self> {
        let mut characters = field.chars();
        if let (Some(only), None) = (characters.next(), characters.next()) {
            return Self::of_char(only);
        }
        let (whole, fraction) = field.split_once(['.', ',']).unwrap_or((field, ""));
        let number: i64 =
            whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))?;
        Some(
            u8::try_from(number)
                .ok()
                .filter(|&cost| cost <= HIGHEST_COST)
                .map_or(Self::Unfit, Self::Number),
        )
    }
}

const ROW_TOO_LONG: &str = "the row is too long: the limit is 4,096 cells a side";

/// Refuses, without reading it, a line that is longer than any row of cells.
pub fn check_length(number: usize, line: &str) -> Result<()> {
    const MOST_BYTES: usize = 64 * Size::LONGEST_SIDE as usize;
    if line.len() > MOST_BYTES { Err(error!("line {number}: {ROW_TOO_LONG}")) } else { Ok(()) }
}

/// The error for something that is no [`Symbol`].
pub fn strange(text: &str) -> Error {
    if text.is_empty() {
        return error!("a cell is empty: write . for floor, or # for a wall");
    }
    error!("{} is not a cell: use # . S G, or a cost", quoted(text))
}

/// Whether a line above a board is a title. A row with a slip in it must not pass for one, so it
/// takes several letters that are no cells, and more of them than of walls and floor.
pub fn is_title(line: &str) -> bool {
    let foreign = line
        .chars()
        .filter(|&letter| letter.is_alphabetic() && Symbol::of_char(letter).is_none())
        .count();
    // Excel may begin a table by naming its separator.
    line.starts_with("sep=") || foreign >= 3 && foreign > line.matches(['#', '.', '█']).count()
}

#[derive(Default)]
pub struct Symbols {
    cells: Vec<Symbol>,
    width: usize,
    height: u32,
    ends: [Option<Point>; 2],
    /// The first lines that hold a 0, and an unfit number.
    zero: Option<usize>,
    unfit: Option<usize>,
}

impl Symbols {
    /// Adds the row on `line`. The limits are checked as it grows.
    pub fn push(&mut self, line: usize, row: impl Iterator<Item = Result<Symbol>>) -> Result<()> {
        self.push_row(line, row).map_err(|error| error.within(format!("line {line}")))
    }

    fn push_row(&mut self, line: usize, row: impl Iterator<Item = Result<Symbol>>) -> Result<()> {
        let mut width = 0;
        for symbol in row {
            let symbol = symbol?;
            if width == Size::LONGEST_SIDE {
                return Err(error!("{ROW_TOO_LONG}"));
            }
            match symbol {
                Symbol::End(end)
                    if self.ends[end as usize]
                        .replace(Point::new(width as u32, self.height))
                        .is_some() =>
                {
                    return Err(error!("there is a second {}", end.initial()));
                }
                Symbol::Number(0) => self.zero = self.zero.or(Some(line)),
                Symbol::Unfit => self.unfit = self.unfit.or(Some(line)),
                _ => {}
            }
            self.cells.push(symbol);
            width += 1;
        }
        if self.height > 0 && width as usize != self.width {
            return Err(error!("this row has {width} cells, but the first has {}", self.width));
        }
        (self.width, self.height) = (width as usize, self.height + 1);
        Size::new(width, self.height.into()).map(drop)
    }

    fn cells(&self, zero: Zero) -> Result<Cells> {
        if self.height == 0 {
            return Err(error!("no board was found: it has no row of cells"));
        }
        if let Some(line) = self.unfit.filter(|_| zero == Zero::Wall) {
            return Err(error!("line {line}: a number is outside the costs from 1 to 99"));
        }
        let value = |symbol| match (symbol, zero) {
            (Symbol::Floor | Symbol::End(_), _) | (Symbol::Number(0), Zero::Open) => FLOOR,
            (Symbol::Number(cost), Zero::Wall) => cost,
            _ => WALL,
        };
        let grid = Grid::from_rows(Size::new(self.width as u64, self.height.into())?, |y, row| {
            for (cell, &symbol) in row.iter_mut().zip(&self.cells[y as usize * self.width..]) {
                *cell = value(symbol);
            }
        });
        Ok(Cells { start: self.ends[0], goals: self.ends[1].map(Into::into), ..Cells::new(grid) })
    }

    pub(super) fn finish(&self, answers: &Answers) -> Result<Readings> {
        let (Some(line), None) = (self.zero, answers.zero) else {
            return Ok(Readings::One(self.cells(answers.zero.unwrap_or(Zero::Wall))?));
        };
        let readings = [
            (Zero::Open, "0 is floor, other numbers are walls"),
            (Zero::Wall, "0 is a wall, other numbers are costs"),
        ];
        Ok(Readings::Several(Question {
            doubt: format!("0 could mean floor or wall (first on line {line})"),
            flags: "--zero open or --zero wall".into(),
            readings: readings
                .into_iter()
                .filter_map(|(zero, label)| Some((label.into(), self.cells(zero).ok()?)))
                .collect(),
        }))
    }
}
