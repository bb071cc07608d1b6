//! Boards written as array literals or as strings, perhaps amid code.
//!
//! One pass measures every list. Only the one that is chosen is then read.

use std::borrow::Cow;

use super::cutter::commonest;
use super::raw_table::RawTable;
use super::tokens::{Token, Tokens};
use super::{MOST_LINES, finish, rooms, split_lines, too_large};
use crate::error::{Result, error};
use crate::format::conventions::is_familiar;
use crate::format::inquiry::Inquiry;
use crate::format::table::Table;
use crate::format::{json, numbered_lines};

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
    /// At its beginning.
    tokens: Tokens<'a>,
    shape: Nesting,
    last_line: usize,
    items: usize,
    rows: usize,
    /// The characters of its items that are strings, and how many those are.
    characters: usize,
    strings: usize,
}

impl Literal<'_> {
    /// Whether its items are whole rows.
    fn has_lines(&self) -> bool {
        self.strings == self.items
            && self.characters > self.items
            && (self.items == self.rows || self.shape == Nesting::Flat && self.rows == 1)
    }

    /// Its width and its height.
    fn sides(&self) -> (usize, usize) {
        if self.has_lines() {
            (self.characters / self.items, self.items)
        } else {
            (self.items / self.rows, self.rows)
        }
    }

    fn join(&mut self, row: &Self) {
        self.items += row.items;
        self.strings += row.strings;
        self.characters += row.characters;
        self.rows += 1;
        self.last_line = row.last_line;
    }
}

/// A list that has not closed yet.
struct Open<'a> {
    found: Literal<'a>,
    bracket: char,
    /// How many had been found before it.
    before: usize,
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
    /// Nothing, if the brackets are too deep to be code.
    fn of(text: &'a str) -> Result<Option<Self>> {
        let (mut survey, mut open) = (Self::default(), Vec::<Open>::new());
        let mut tokens = Tokens::new(text);
        let mut recent = [Token::LineEnd; 2];
        let found = |tokens: &Tokens<'a>, shape| Literal {
            tokens: tokens.clone(),
            shape,
            last_line: tokens.line,
            items: 0,
            rows: 0,
            characters: 0,
            strings: 0,
        };
        let mut before = tokens.clone();
        while let Some(token) = tokens.next() {
            let depth = open.len();
            match (token, open.last_mut()) {
                (Token::Open(_), _) if depth == DEEPEST => return Ok(None),
                (Token::Open(bracket), _) => open.push(Open {
                    found: found(&tokens, Nesting::Flat),
                    bracket,
                    before: survey.found.len(),
                    is_record: false,
                    is_in_a_row: false,
                }),
                (Token::Close, _) => survey.close(open.pop(), tokens.line, open.is_empty())?,
                (Token::Text(text), _) if measure(text).is_some() => {
                    let (rows, width) = measure(text).unwrap_or_default();
                    let items = rows;
                    let strings = rows;
                    let characters = rows * width;
                    let whole = found(&before, Nesting::Text);
                    survey.add(Literal {
                        items,
                        rows,
                        strings,
                        characters,
                        last_line: tokens.line,
                        ..whole
                    })?;
                }
                (Token::Word(item) | Token::Text(item), Some(list)) => {
                    list.found.items += 1;
                    list.found.rows += usize::from(!std::mem::replace(&mut list.is_in_a_row, true));
                    if token == Token::Text(item) {
                        list.found.strings += 1;
                        list.found.characters +=
                            if is_word(item) { 1 } else { item.chars().count() };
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
                before = tokens.clone();
            }
        }
        let is_cut = |list: &Open| {
            let has_cells =
                list.found.items >= 2 * list.found.rows.max(2) || list.found.strings > 2;
            !list.is_record
                && (has_cells && list.bracket != '(' || survey.found.len() > list.before + 1)
        };
        if open.iter().any(is_cut) {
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

    fn close(&mut self, list: Option<Open<'a>>, line: usize, is_outermost: bool) -> Result<()> {
        let Some(Open { found, before, bracket, is_record: false, .. }) = list else {
            return Ok(());
        };
        let mut found = Literal { last_line: line, ..found };
        let inner = &self.found[before..];
        if inner.len() > 1
            && inner
                .iter()
                .all(|row| row.shape == Nesting::Flat && (row.rows == 1 || !row.has_lines()))
        {
            let mut table = Literal {
                shape: Nesting::Nested,
                items: 0,
                rows: 0,
                characters: 0,
                strings: 0,
                ..found
            };
            self.found.drain(before..).for_each(|row| table.join(&row));
            self.add(Literal { last_line: line, ..table })
        } else if inner.is_empty() && (found.items > 1 || found.strings > 0) {
            if bracket == '(' && !found.has_lines() {
                found.rows = 1;
            }
            let is_next = |above: &&mut Literal| {
                let is_row = above.shape == Nesting::Stacked
                    || above.shape == Nesting::Flat && above.rows == 1;
                is_outermost
                    && is_row
                    && above.last_line + 1 == line
                    && found.rows == 1
                    && bracket != '('
            };
            match self
                .found
                .last_mut()
                .filter(is_next)
                .filter(|above| above.items.min(found.items) > 2)
            {
                Some(above) => {
                    above.shape = Nesting::Stacked;
                    above.join(&found);
                    Ok(())
                }
                None => self.add(found),
            }
        } else {
            Ok(())
        }
    }
}

/// Whether a string is one cell, such as `"wall"` or `"12"`, though it has several characters.
fn is_word(text: &str) -> bool {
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
fn measure(text: &str) -> Option<(usize, usize)> {
    if text.len() < 8 || !text.contains(['\n', '\\']) {
        return None;
    }
    let text = unescaped(text);
    let widths = text.lines().map(|line| line.trim().chars().count()).filter(|&width| width > 0);
    let rows = widths.clone().count();
    let (width, count) = commonest(widths.map(|width| (width, 1)));
    (count >= 2 && 2 * count > rows).then_some((rows, width))
}

/// Nothing, if the text holds no literal that could be its board.
pub fn split(text: &str, inquiry: &mut Inquiry) -> Result<Option<Table>> {
    if !text.contains(['[', '{', '(', '`'])
        && !["\"\"\"", "'''", "\\n"].iter().any(|mark| text.contains(mark))
    {
        return Ok(None);
    }
    let Some(LiteralSurvey { found, width }) = LiteralSurvey::of(text)? else { return Ok(None) };
    let width_of = |list: &Literal| {
        let is_unbroken = list.shape == Nesting::Flat
            && !list.has_lines()
            && (list.rows == 1 || list.rows == list.items);
        width.filter(|&width| is_unbroken && list.items.is_multiple_of(width) && list.items > width)
    };
    let sides =
        |list: &Literal| width_of(list).map_or(list.sides(), |width| (width, list.items / width));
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
    let list = boards[inquiry.level(&boards.iter().map(name).collect::<Vec<_>>(), likeliest)?];
    if list.has_lines() {
        read_lines(list, inquiry)
    } else {
        read_cells(list, width_of(list), inquiry)
    }
    .map(Some)
}

/// The tokens of a list, each with its line and its depth, which is 1 inside a row of rows.
fn contents<'a>(list: &Literal<'a>) -> impl Iterator<Item = (usize, i32, Token<'a>)> {
    let mut tokens = list.tokens.clone();
    let last_line = list.last_line;
    let is_stacked = list.shape == Nesting::Stacked;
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
    if list.shape == Nesting::Text {
        let (first, text) = strings.next().unwrap_or_default();
        return split_lines(
            numbered_lines(&text).map(|(line, row)| (first + line - 1, row)),
            inquiry,
        );
    }
    let mut raw = RawTable::default();
    let rows: Vec<_> = strings.take(MOST_LINES + 1).collect();
    // Rows that are tables in their turn are numbered as lines of their own.
    if rows.iter().all(|(_, row)| row.contains(',')) {
        return split_lines((rows[0].0..).zip(rows.iter().map(|(_, row)| &**row)), inquiry);
    }
    for (line, row) in &rows {
        raw.begin_row(*line)?;
        super::Cutter::Characters.cut(row.trim_end_matches(['\n', '\r']), |cell| raw.push(cell))?;
    }
    finish(raw, true, inquiry)
}

fn read_cells(list: &Literal, width: Option<usize>, inquiry: &mut Inquiry) -> Result<Table> {
    let mut raw = RawTable::default();
    let is_flat = list.shape == Nesting::Flat;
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
