//! Tables of cells: from a spreadsheet, or as the nested lists of JSON or Python.

use super::symbols::{Symbol, Symbols, strange};
use super::text::{self, Line};
use crate::board::Size;
use crate::error::{Result, error};

#[derive(Clone, Copy, PartialEq)]
pub struct Separator(char);

fn unquoted(field: &str) -> &str {
    let field = field.trim();
    let inner = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    inner('"').or_else(|| inner('\'')).unwrap_or(field)
}

impl Separator {
    /// What parts the cells of these rows, if they are a table.
    pub fn of(rows: &[Line]) -> Option<Self> {
        let has = |separator: &char| rows.iter().any(|(_, row)| row.trim().contains(*separator));
        // Spaces may be floor instead. They part cells only if each word is one, and some word is
        // floor or a number.
        let words = || rows.iter().flat_map(|(_, row)| row.split_whitespace());
        let is_spaced = || {
            words().all(|word| Symbol::of_field(word).is_some())
                && words().any(|word| {
                    matches!(Symbol::of_field(word), Some(Symbol::Floor | Symbol::Number(_)))
                })
        };
        ['\t', ';', ',', ' ']
            .into_iter()
            .find(has)
            .filter(|&found| found != ' ' || is_spaced())
            .map(Self)
    }

    /// A row's fields, without the empty ones that a spreadsheet leaves after them.
    fn fields(self, row: &str) -> impl Iterator<Item = &str> {
        let is_separator = move |character: char| {
            character == self.0 || self.0 == ' ' && character.is_whitespace()
        };
        let fields = row
            .trim_end_matches(|character: char| character == self.0 || character.is_whitespace())
            .split(is_separator);
        fields.filter(move |field| self.0 != ' ' || !field.is_empty()).map(unquoted)
    }
}

pub fn read(rows: &[Line], separator: Separator) -> Result<Symbols> {
    let margin = rows
        .iter()
        .map(|(_, row)| separator.fields(row).take_while(|field| field.is_empty()).count())
        .min();
    let mut symbols = Symbols::default();
    for &(number, row) in rows {
        let fields = separator.fields(row).skip(margin.unwrap_or(0));
        symbols.push(
            number,
            fields.map(|field| Symbol::of_field(field).ok_or_else(|| strange(field))),
        )?;
    }
    Ok(symbols)
}

/// Whether a list opens the text, perhaps after `grid =` or `np.array(`.
pub fn is_lists(text: &str) -> bool {
    text.split_once('[').is_some_and(|(before, after)| {
        let last_line = before.rsplit('\n').next().unwrap_or_default().trim();
        let opens_a_row = after
            .trim_start()
            .starts_with(|next: char| "[(\"'#-".contains(next) || next.is_ascii_digit());
        opens_a_row && (last_line.is_empty() || last_line.ends_with(['=', '(']))
    })
}

/// Each innermost list is a row. A lone list of strings is a text board.
pub fn read_lists(text: &str) -> Result<Symbols> {
    let first = text.find('[').unwrap_or(0);
    let (mut line, mut depth) = (1 + text[..first].matches('\n').count(), 0);
    let (mut rows, mut open): (Vec<Line>, _) = (Vec::new(), None);
    for (place, byte) in text.bytes().enumerate().skip(first) {
        match byte {
            b'\n' => line += 1,
            b'[' | b'(' if depth == 2 => {
                return Err(error!("line {line}: the lists are nested more than two deep"));
            }
            b'[' | b'(' => (depth, open) = (depth + 1, Some((line, place + 1))),
            b']' | b')' if depth > 0 => {
                rows.extend(open.take().map(|(line, from)| (line, &text[from..place])));
                Size::new(1, rows.len().max(1) as u64)?;
                depth -= 1;
            }
            _ => {}
        }
    }
    if depth > 0 {
        return Err(error!("line {line}: the text ends inside a list"));
    }
    if let &[(line, list)] = rows.as_slice()
        && list.trim_start().starts_with(['"', '\''])
    {
        let strings = Separator(',').fields(list).take(Size::LONGEST_SIDE as usize + 1);
        return text::read(&strings.map(|row| (line, row)).collect::<Vec<_>>());
    }
    // NumPy prints its rows without commas.
    read(&rows, Separator(if rows.iter().any(|(_, row)| row.contains(',')) { ',' } else { ' ' }))
}
