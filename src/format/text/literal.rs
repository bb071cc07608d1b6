//! Boards written as array literals or as strings, perhaps amid code.
//!
//! One pass measures every list. Only the one that is chosen is then read.

use std::borrow::Cow;

use super::cutter::Cutter;
use super::limits::{MOST_LINES, too_large};
use super::raw_table::RawTable;
use super::tally::commonest;
use super::tokens::{Token, Tokens};
use super::{lines, rooms};
use crate::error::{Result, error};
use crate::format::conventions::is_familiar;
use crate::format::inquiry::Inquiry;
use crate::format::json;
use crate::format::source::numbered_lines;
use crate::format::table::Table;

const DEEPEST: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Nesting {
    /// A list of cells, whose rows end with a semicolon or with the line.
    Flat,
    /// A list of flat lists.
    Nested,
    /// Lists that follow one another, a line each.
    Stacked,
    /// One string of several lines.
    Text,
}

/// A list or a string, measured.
#[derive(Clone)]
struct Literal<'a> {
    /// The tokens from where the literal begins.
    tokens: Tokens<'a>,
    nesting: Nesting,
    last_line: usize,
    items: usize,
    rows: usize,
    /// The characters in the items that are strings.
    characters: usize,
    /// How many items are strings.
    strings: usize,
}

impl<'a> Literal<'a> {
    fn empty(tokens: Tokens<'a>, nesting: Nesting) -> Self {
        let last_line = tokens.line;
        Self { tokens, nesting, last_line, items: 0, rows: 0, characters: 0, strings: 0 }
    }

    /// Whether each item is a string that holds a whole row.
    fn has_string_rows(&self) -> bool {
        self.strings == self.items
            && self.characters > self.items
            && (self.items == self.rows || self.nesting == Nesting::Flat && self.rows == 1)
    }

    /// The width and the height, in cells.
    fn sides(&self) -> (usize, usize) {
        if self.has_string_rows() {
            (self.characters / self.items, self.items)
        } else {
            (self.items / self.rows, self.rows)
        }
    }

    fn add_row(&mut self, row: &Self) {
        self.items += row.items;
        self.strings += row.strings;
        self.characters += row.characters;
        self.rows += 1;
        self.last_line = row.last_line;
    }
}

/// A list that has not closed yet.
struct OpenList<'a> {
    found: Literal<'a>,
    bracket: char,
    /// How many literals had been found when this list opened. Any later ones lie inside it.
    first_inner: usize,
    /// Whether the list has named fields, and so is no board itself.
    is_record: bool,
    is_in_a_row: bool,
}

#[derive(Default)]
struct LiteralSurvey<'a> {
    found: Vec<Literal<'a>>,
    /// What a field or a variable gives as the width.
    width: Option<usize>,
}

impl<'a> LiteralSurvey<'a> {
    /// Measures every literal in the text, or gives `None` if the brackets are too deep to be code.
    fn scan(text: &'a str) -> Result<Option<Self>> {
        let mut survey = Self::default();
        let mut open: Vec<OpenList> = Vec::new();
        let mut tokens = Tokens::new(text);
        let mut recent = [Token::LineEnd; 2];

        let mut earlier_tokens = tokens.clone();
        while let Some(token) = tokens.next() {
            let depth = open.len();
            match (token, open.last_mut()) {
                (Token::Open(_), _) if depth == DEEPEST => return Ok(None),
                (Token::Open(bracket), _) => open.push(OpenList {
                    found: Literal::empty(tokens.clone(), Nesting::Flat),
                    bracket,
                    first_inner: survey.found.len(),
                    is_record: false,
                    is_in_a_row: false,
                }),
                (Token::Close, _) => survey.close(open.pop(), tokens.line, open.is_empty())?,
                (Token::Text(text), _) if measure_drawing(text).is_some() => {
                    let (rows, width) = measure_drawing(text).unwrap_or_default();
                    survey.add(Literal {
                        items: rows,
                        rows,
                        strings: rows,
                        characters: rows * width,
                        last_line: tokens.line,
                        ..Literal::empty(earlier_tokens.clone(), Nesting::Text)
                    })?;
                }
                (Token::Word(item) | Token::Text(item), Some(list)) => {
                    list.found.items += 1;
                    if !list.is_in_a_row {
                        list.is_in_a_row = true;
                        list.found.rows += 1;
                    }
                    if token == Token::Text(item) {
                        list.found.strings += 1;
                        list.found.characters +=
                            if is_one_cell(item) { 1 } else { item.chars().count() };
                    }
                }
                (Token::Semicolon | Token::LineEnd, Some(list)) => list.is_in_a_row = false,
                (Token::Assignment, Some(list)) => list.is_record = true,
                _ => {}
            }
            if let ([Token::Word(key) | Token::Text(key), Token::Assignment], Token::Word(value)) =
                (recent, token)
                && ["width", "cols", "columns", "w"]
                    .iter()
                    .any(|name| key.eq_ignore_ascii_case(name))
            {
                survey.width = value.parse().ok().filter(|&width| width > 0);
            }
            recent = [recent[1], token];
            if !matches!(token, Token::Word(_)) {
                earlier_tokens = tokens.clone();
            }
        }
        let is_cut_short = |list: &OpenList| {
            let has_cells =
                list.found.items >= 2 * list.found.rows.max(2) || list.found.strings > 2;
            !list.is_record
                && (has_cells && list.bracket != '(' || survey.found.len() > list.first_inner + 1)
        };
        if open.iter().any(is_cut_short) {
            return Err(error!(
                "line {}: the text ends inside a list",
                numbered_lines(text.trim_end()).count()
            ));
        }
        Ok(Some(survey))
    }

    fn add(&mut self, found: Literal<'a>) -> Result<()> {
        if self.found.len() == MOST_LINES {
            return Err(too_large(found.last_line));
        }
        self.found.push(found);
        Ok(())
    }

    /// Records a list that closes on `line`: as a table of the lists inside it, as the next row of
    /// the list above it, or on its own.
    fn close(&mut self, list: Option<OpenList<'a>>, line: usize, is_outermost: bool) -> Result<()> {
        let Some(OpenList { found, first_inner, bracket, is_record: false, .. }) = list else {
            return Ok(());
        };
        let mut found = Literal { last_line: line, ..found };
        let inner = &self.found[first_inner..];
        let is_row = |row: &Literal| {
            row.nesting == Nesting::Flat && (row.rows == 1 || !row.has_string_rows())
        };
        if inner.len() > 1 && inner.iter().all(is_row) {
            let mut table = Literal::empty(found.tokens, Nesting::Nested);
            for row in self.found.drain(first_inner..) {
                table.add_row(&row);
            }
            return self.add(Literal { last_line: line, ..table });
        }
        let has_cells = found.items > 1 || found.strings > 0;
        if !inner.is_empty() || !has_cells {
            return Ok(());
        }
        if bracket == '(' && !found.has_string_rows() {
            found.rows = 1;
        }
        let may_stack = is_outermost && bracket != '(' && found.rows == 1;
        if may_stack
            && let Some(above) = self.found.last_mut()
            && (above.nesting == Nesting::Stacked
                || above.nesting == Nesting::Flat && above.rows == 1)
            && above.last_line + 1 == line
            && above.items.min(found.items) > 2
        {
            above.nesting = Nesting::Stacked;
            above.add_row(&found);
            return Ok(());
        }
        self.add(found)
    }
}

/// Whether a string is one cell, such as `"wall"` or `"12"`, though it has several characters.
fn is_one_cell(text: &str) -> bool {
    is_familiar(text) && (text.len() <= 2 || !text.bytes().all(|byte| byte.is_ascii_digit()))
}

fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let quoted = format!("\"{text}\"");
    match json::text(&quoted) {
        Cow::Owned(plain) => plain.into(),
        Cow::Borrowed(_) => {
            text.replace("\\\r\n", "\n").replace("\\\n", "\n").replace("\\n", "\n").into()
        }
    }
}

/// The height and width of a string whose lines are mostly of one width, as those of a board are.
fn measure_drawing(text: &str) -> Option<(usize, usize)> {
    if text.len() < 8 || !text.contains(['\n', '\\']) {
        return None;
    }
    let text = unescaped(text);
    let widths = text.lines().map(|line| line.trim().chars().count()).filter(|&width| width > 0);
    let rows = widths.clone().count();
    let (width, count) = commonest(widths.map(|width| (width, 1)));
    (count >= 2 && 2 * count > rows).then_some((rows, width))
}

/// Reads the board that a literal holds, or gives `None` if no literal could be one.
pub fn split(text: &str, inquiry: &mut Inquiry) -> Result<Option<Table>> {
    if !text.contains(['[', '{', '(', '`'])
        && !["\"\"\"", "'''", "\\n"].iter().any(|mark| text.contains(mark))
    {
        return Ok(None);
    }
    let Some(LiteralSurvey { found, width }) = LiteralSurvey::scan(text)? else { return Ok(None) };
    let stated_width = |list: &Literal| {
        let is_unbroken = list.nesting == Nesting::Flat
            && !list.has_string_rows()
            && (list.rows == 1 || list.rows == list.items);
        width.filter(|&width| is_unbroken && list.items.is_multiple_of(width) && list.items > width)
    };
    let sides = |list: &Literal| {
        stated_width(list).map_or(list.sides(), |width| (width, list.items / width))
    };
    let area = |list: &&Literal| sides(list).0 * sides(list).1;
    let mut boards: Vec<_> =
        found.iter().filter(|list| sides(list).0.min(sides(list).1) >= 3).collect();
    if boards.is_empty() {
        // A thin list may be a route or a pair of ends, written beside a drawing.
        let lines = numbered_lines(text).filter(|(_, line)| !line.trim().is_empty());
        let is_alone = |list: &&Literal| {
            let others = lines
                .clone()
                .filter(|(line, _)| !(list.tokens.line..=list.last_line).contains(line));
            let is_whole =
                text.trim_start().starts_with('[') || sides(list).0.min(sides(list).1) == 2;
            is_whole && others.take(3).count() < 2
        };
        boards.extend(found.iter().max_by_key(area).filter(is_alone));
    }
    let Some(largest) = boards.iter().map(area).max() else { return Ok(None) };
    let name = |list: &&Literal| {
        format!("{} × {} on line {}", sides(list).0, sides(list).1, list.tokens.line)
    };
    let likeliest = boards.iter().position(|list| area(list) == largest).unwrap_or(0);
    let names: Vec<_> = boards.iter().map(name).collect();
    let list = boards[inquiry.choose_board(&names, likeliest)?];
    let table = if list.has_string_rows() {
        read_lines(list, inquiry)?
    } else {
        read_cells(list, stated_width(list), inquiry)?
    };
    Ok(Some(table))
}

/// The tokens of a list, each with its line and its depth, which is 1 inside a row of rows.
fn contents<'a>(list: &Literal<'a>) -> impl Iterator<Item = (usize, i32, Token<'a>)> {
    let mut tokens = list.tokens.clone();
    let last_line = list.last_line;
    let is_stacked = list.nesting == Nesting::Stacked;
    let mut depth = i32::from(is_stacked);
    std::iter::from_fn(move || {
        let line = tokens.line;
        let token = tokens.next()?;
        depth += i32::from(matches!(token, Token::Open(_))) - i32::from(token == Token::Close);
        (depth >= 0 && line <= last_line).then_some((line, depth, token))
    })
}

fn read_lines(list: &Literal, inquiry: &mut Inquiry) -> Result<Table> {
    let mut strings = contents(list).filter_map(|(line, _, token)| match token {
        Token::Text(text) => Some((line, unescaped(text))),
        _ => None,
    });
    if list.nesting == Nesting::Text {
        let (first, text) = strings.next().unwrap_or_default();
        return lines::split(
            numbered_lines(&text).map(|(line, row)| (first + line - 1, row)),
            inquiry,
        );
    }
    let mut raw = RawTable::default();
    let rows: Vec<_> = strings.take(MOST_LINES + 1).collect();
    // Strings with commas are rows of a table, and are numbered as lines of their own.
    if rows.iter().all(|(_, row)| row.contains(',')) {
        return lines::split((rows[0].0..).zip(rows.iter().map(|(_, row)| &**row)), inquiry);
    }
    for (line, row) in &rows {
        raw.begin_row(*line)?;
        Cutter::Characters.cut(row.trim_end_matches(['\n', '\r']), |cell| raw.push(cell))?;
    }
    lines::finish(raw, true, inquiry)
}

fn read_cells(list: &Literal, width: Option<usize>, inquiry: &mut Inquiry) -> Result<Table> {
    let mut raw = RawTable::default();
    let is_flat = list.nesting == Nesting::Flat;
    let mut length = 0;
    let mut previous = Token::Open('[');
    for (line, depth, token) in
        contents(list).filter(|&(_, depth, _)| is_flat || depth == 0 || depth == 1)
    {
        let cell = match token {
            Token::Word("..." | "…") if !is_flat || length > 0 && list.rows == 1 => {
                return Err(error!(
                    "line {line}: \"...\" stands for cells that were left out in printing"
                ));
            }
            Token::Word("...") => {
                previous = token;
                continue;
            }
            Token::Word(_) | Token::Text(_) if !is_flat && depth == 0 => continue,
            Token::Word(cell) => Some(cell.into()),
            Token::Text(cell) => Some(unescaped(cell)),
            // Java prints a space as it is.
            Token::Comma
                if matches!(previous, Token::Comma | Token::Open(_)) && (is_flat || depth == 1) =>
            {
                Some("".into())
            }
            Token::LineEnd if !is_flat || width.is_some() || previous == Token::Word("...") => {
                continue;
            }
            Token::LineEnd | Token::Semicolon | Token::Close | Token::Open(_) => {
                length = 0;
                None
            }
            Token::Comma | Token::Assignment => None,
        };
        previous = token;
        if let Some(cell) = cell {
            if length == 0 || Some(length) == width {
                length = 0;
                raw.begin_row(line)?;
            }
            raw.push(cell.trim())?;
            length += 1;
        }
    }
    rooms::from_bits(raw.into_exact_table()?, None, inquiry)
}
