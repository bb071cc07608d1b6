//! A file's cells as symbols: what every splitter makes, and the legend reads.

use std::borrow::Cow;
use std::collections::HashMap;

use super::report::{Meaning, Symbol};
use crate::board::{Diagonal, Point, Size, Tiling};
use crate::error::{Result, error};

/// An index into a list of symbols.
pub type SymbolId = u16;

pub struct Table {
    pub size: Size,
    /// Each cell's index into `symbols`, in reading order.
    pub cells: Vec<SymbolId>,
    /// The symbols that some cell shows, in order of first use.
    pub symbols: Vec<Symbol>,
    /// Ends that lie on top of the cells, as a map's objects do.
    pub start: Option<Point>,
    pub goals: Vec<Point>,
    /// The gaps in the outer wall, if that wall is not the border, as round a maze of rings.
    pub gaps: Option<Vec<Vec<Point>>>,
    /// The diagonal rule that the format assumes, if any.
    pub rule: Option<Diagonal>,
    /// The shape of the cells, unless they are squares.
    pub tiling: Option<Tiling>,
}

impl Table {
    /// `cells` index into `all_symbols`, and are renumbered to leave out the unused ones. `lines`
    /// gives each row's line, if the file has lines.
    pub fn new(
        size: Size,
        mut cells: Vec<SymbolId>,
        all_symbols: &[Symbol],
        lines: &[usize],
    ) -> Self {
        debug_assert_eq!(cells.len(), size.area());
        let mut symbols: Vec<Symbol> = Vec::new();
        let mut new_ids = vec![None; all_symbols.len()];
        for (y, row) in cells.chunks_mut(size.width() as usize).enumerate() {
            for cell in row {
                *cell = *new_ids[usize::from(*cell)].get_or_insert_with(|| {
                    let line = lines.get(y).copied().unwrap_or(0);
                    symbols.push(Symbol { line, ..all_symbols[usize::from(*cell)].clone() });
                    (symbols.len() - 1) as SymbolId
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

    pub fn at(&self, point: Point) -> SymbolId {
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
pub fn canonical_name(name: &str) -> Cow<'_, str> {
    match number(name) {
        // Adding 0 drops the sign of -0.
        Some(number) if number.abs() < 1e15 => (number + 0.0).to_string().into(),
        _ if ["\u{a0}", "\u{3000}"].contains(&name) => " ".into(),
        _ => name.trim_end_matches('\u{fe0f}').into(),
    }
}

/// Gives each symbol of a file an id.
pub struct SymbolInterner {
    symbols: Vec<Symbol>,
    /// The id of every spelling that has been met.
    ids: HashMap<String, SymbolId>,
    /// A quicker copy of `ids`, for spellings of one byte.
    ascii: [Option<SymbolId>; 128],
}

impl Default for SymbolInterner {
    fn default() -> Self {
        Self { symbols: Vec::new(), ids: HashMap::new(), ascii: [None; 128] }
    }
}

impl SymbolInterner {
    const MOST: usize = 20_000;

    /// The id of a symbol, which is added if it is new.
    pub fn intern(&mut self, spelling: &str) -> Result<SymbolId> {
        let byte = if let [only] = spelling.as_bytes() { Some(usize::from(*only)) } else { None };
        if let Some(id) = byte.and_then(|byte| self.ascii[byte]) {
            return Ok(id);
        } else if let Some(&id) = self.ids.get(spelling) {
            return Ok(id);
        } else if self.ids.len() >= Self::MOST {
            return Err(error!("there are too many different symbols: the limit is 20,000"));
        }
        let name = canonical_name(spelling);
        let id = *self.ids.entry(name.to_string()).or_insert_with(|| {
            self.symbols.push(Symbol::new(name, Meaning::Floor, false));
            (self.symbols.len() - 1) as SymbolId
        });
        self.ids.insert(spelling.into(), id);
        if let Some(byte) = byte {
            self.ascii[byte] = Some(id);
        }
        Ok(id)
    }

    /// The id of a symbol whose meaning the splitter knows.
    pub fn intern_known(&mut self, name: &str, meaning: Meaning) -> Result<SymbolId> {
        let id = self.intern(name)?;
        self.symbols[usize::from(id)] = Symbol::new(name, meaning, true);
        Ok(id)
    }

    pub fn name(&self, id: SymbolId) -> &str {
        &self.symbols[usize::from(id)].name
    }

    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }
}
