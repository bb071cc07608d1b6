//! Tables of cells: from a spreadsheet, or as the nested lists of JSON or Python.

use csv::{ReaderBuilder, StringRecord, Terminator};

use super::symbols::{Symbol, Symbols, check_length, strange};
use super::text::{self, Line};
use crate::board::Size;
use crate::error::{Result, error};
use crate::work::pause;

#[derive(Clone, Copy, PartialEq)]
pub struct Separator(u8);

/// Lists in code put spaces before their quotes, and may use single ones.
fn unquoted(field: &str) -> &str {
    let field = field.trim();
    let inner = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    inner('"').or_else(|| inner('\'')).unwrap_or(field)
}

impl Separator {
    /// What parts the cells of these rows, if they are a table.
    pub async fn of(rows: &[Line<'_>]) -> Option<Self> {
        let has = |separator: &u8| {
            rows.iter().any(|(_, row)| row.trim().contains(char::from(*separator)))
        };
        let separator = b"\t;, ".iter().copied().find(has)?;
        (separator != b' ' || are_words_cells(rows).await).then_some(Self(separator))
    }

    /// A row's fields, without the empty ones that a spreadsheet leaves after them.
    fn split(self, row: &str) -> StringRecord {
        let row =
            row.trim_end_matches(|last: char| last == char::from(self.0) || last.is_whitespace());
        if self.0 == b' ' {
            return row.split_whitespace().collect();
        }
        // A list may span lines. No text holds a NUL, so all of it is one record.
        let mut builder = ReaderBuilder::new();
        builder.has_headers(false).delimiter(self.0).terminator(Terminator::Any(0));
        builder.from_reader(row.as_bytes()).into_records().flatten().next().unwrap_or_default()
    }
}

/// Spaces may be floor instead. They part cells only if each word is one, and some word is floor or
/// a number.
async fn are_words_cells(rows: &[Line<'_>]) -> bool {
    let mut has_floor = false;
    for (_, row) in rows {
        for word in row.split_whitespace() {
            let Some(symbol) = Symbol::of_field(word) else { return false };
            has_floor |= matches!(symbol, Symbol::Floor | Symbol::Number(_));
        }
        pause().await;
    }
    has_floor
}

pub async fn read(rows: &[Line<'_>], separator: Separator) -> Result<Symbols> {
    let mut margin = usize::MAX;
    for &(number, row) in rows {
        check_length(number, row)?;
        if margin > 0 {
            margin = margin.min(
                separator.split(row).iter().take_while(|field| unquoted(field).is_empty()).count(),
            );
            pause().await;
        }
    }
    let mut symbols = Symbols::default();
    for &(number, row) in rows {
        let record = separator.split(row);
        let fields = record.iter().skip(margin).map(unquoted);
        symbols.push(
            number,
            fields.map(|field| Symbol::of_field(field).ok_or_else(|| strange(field))),
        )?;
        pause().await;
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
pub async fn read_lists(text: &str) -> Result<Symbols> {
    let first = text.find('[').unwrap_or(0);
    let (mut line, mut depth) = (1 + text[..first].matches('\n').count(), 0);
    let (mut rows, mut open): (Vec<Line>, _) = (Vec::new(), None);
    for (place, byte) in text.bytes().enumerate().skip(first) {
        if place.is_multiple_of(1 << 16) {
            pause().await;
        }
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
        let record = Separator(b',').split(list);
        let strings = record.iter().map(unquoted).take(Size::LONGEST_SIDE as usize + 1);
        return text::read(&strings.map(|row| (line, row)).collect::<Vec<_>>()).await;
    }
    // NumPy prints its rows without commas.
    read(&rows, Separator(if rows.iter().any(|(_, row)| row.contains(',')) { b',' } else { b' ' }))
        .await
}
