//! A file's cells as symbols: what every splitter makes, and the legend reads.

use std::borrow::Cow;
use std::collections::HashMap;

use super::report::{Meaning, Symbol};
use crate::board::{Diagonal, Point, Size, Tiling};
use crate::error::{Result, error};

/// A place in a list of symbols.
pub type Id = u16;

pub struct Table {
    pub size: Size,
    /// In reading order.
    pub cells: Vec<Id>,
    /// Those that are used, in order of first use.
    pub symbols: Vec<Symbol>,
    /// Ends that lie on top of the cells, as a map's objects do.
    pub start: Option<Point>,
    pub goals: Vec<Point>,
    /// The gaps in its outer wall, if that wall is not its border, as round a maze of rings.
    pub gaps: Option<Vec<Vec<Point>>>,
    /// The rule that the format assumes, if any.
    pub rule: Option<Diagonal>,
    /// The shape of its cells, unless they are squares.
    pub tiling: Option<Tiling>,
}

impl Table {
    /// `lines` gives each row's line, if the file has lines.
    pub fn new(size: Size, mut cells: Vec<Id>, all: &[Symbol], lines: &[usize]) -> Self {
        debug_assert_eq!(cells.len(), size.area());
        let (mut symbols, mut ids) = (Vec::<Symbol>::new(), vec![None; all.len()]);
        for (y, row) in cells.chunks_mut(size.width() as usize).enumerate() {
            for cell in row {
                *cell = *ids[usize::from(*cell)].get_or_insert_with(|| {
                    let line = lines.get(y).copied().unwrap_or(0);
                    symbols.push(Symbol { line, ..all[usize::from(*cell)].clone() });
                    (symbols.len() - 1) as Id
                });
                symbols[usize::from(*cell)].count += 1;
            }
        }
        let goals = Vec::new();
        Self { size, cells, symbols, start: None, goals, gaps: None, rule: None, tiling: None }
    }

    pub fn has(&self, meaning: Meaning) -> bool {
        self.symbols.iter().any(|symbol| symbol.meaning == meaning)
    }

    pub fn at(&self, point: Point) -> Id {
        self.cells[(point.y * self.size.width() + point.x) as usize]
    }

    /// The symbol that most of the border is made of, and its share of the border.
    pub fn border_symbol(&self) -> (usize, f64) {
        let mut counts = vec![0_u32; self.symbols.len()];
        for point in border(self.size) {
            counts[usize::from(self.at(point))] += 1;
        }
        let most = (0..counts.len()).rev().max_by_key(|&id| counts[id]).unwrap_or(0);
        (most, f64::from(counts[most]) / f64::from(counts.iter().sum::<u32>()))
    }
}

/// The outermost points, clockwise from the top left.
pub fn border(size: Size) -> impl Iterator<Item = Point> {
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    let top = (0..=right).map(|x| Point::new(x, 0));
    let down = (1..=bottom).map(move |y| Point::new(right, y));
    let back = (0..right).rev().filter(move |_| bottom > 0).map(move |x| Point::new(x, bottom));
    let up = (1..bottom).rev().filter(move |_| right > 0).map(|y| Point::new(0, y));
    top.chain(down).chain(back).chain(up)
}

/// A number as tables write it, with a point or a comma, and perhaps an exponent.
pub fn number(name: &str) -> Option<f64> {
    let is_numeric = name.bytes().any(|byte| byte.is_ascii_digit());
    is_numeric.then(|| name.replace(',', ".").replace('−', "-").parse().ok()).flatten()
}

/// The one name of a symbol that has several spellings, such as `1`, `1.0` and `1e+00`.
pub fn canonical(name: &str) -> Cow<'_, str> {
    match number(name) {
        // Adding 0 drops the sign of -0.
        Some(number) if number.abs() < 1e15 => (number + 0.0).to_string().into(),
        _ if ["\u{a0}", "\u{3000}"].contains(&name) => " ".into(),
        _ => name.trim_end_matches('\u{fe0f}').into(),
    }
}

/// Gives each symbol of a file an id.
pub struct Names {
    all: Vec<Symbol>,
    /// By every spelling that has been met, and quicker for those of one byte.
    ids: HashMap<String, Id>,
    ascii: [Option<Id>; 128],
}

impl Default for Names {
    fn default() -> Self {
        Self { all: Vec::new(), ids: HashMap::new(), ascii: [None; 128] }
    }
}

impl Names {
    const MOST: usize = 20_000;

    pub fn id(&mut self, spelling: &str) -> Result<Id> {
        let byte = if let [only] = spelling.as_bytes() { Some(usize::from(*only)) } else { None };
        if let Some(id) = byte.and_then(|byte| self.ascii[byte]) {
            return Ok(id);
        } else if let Some(&id) = self.ids.get(spelling) {
            return Ok(id);
        } else if self.ids.len() >= Self::MOST {
            return Err(error!("there are too many different symbols: the limit is 20,000"));
        }
        let name = canonical(spelling);
        let id = *self.ids.entry(name.to_string()).or_insert_with(|| {
            self.all.push(Symbol::new(name, Meaning::Floor, false));
            (self.all.len() - 1) as Id
        });
        self.ids.insert(spelling.into(), id);
        if let Some(byte) = byte {
            self.ascii[byte] = Some(id);
        }
        Ok(id)
    }

    /// The id of a symbol whose meaning the splitter knows.
    pub fn known(&mut self, name: &str, meaning: Meaning) -> Result<Id> {
        let id = self.id(name)?;
        self.all[usize::from(id)] = Symbol::new(name, meaning, true);
        Ok(id)
    }

    pub fn name(&self, id: Id) -> &str {
        &self.all[usize::from(id)].name
    }

    pub fn symbols(&self) -> &[Symbol] {
        &self.all
    }
}
