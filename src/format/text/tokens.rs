//! The tokens that the array literals of most languages share.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Open(char),
    Close,
    Word(&'a str),
    /// The inside of a string, as it is written.
    Text(&'a str),
    Comma,
    Semicolon,
    /// `=` or `:`.
    Assignment,
    LineEnd,
}

#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    pub offset: usize,
    pub line: usize,
    /// The bracket that would close the list, if the last one seen opened it.
    closer: Option<char>,
    /// The offset at which the current line ends.
    line_end: usize,
    /// For each of `CLOSERS`, the offset of the last one on the current line.
    last_closers: [Option<usize>; 3],
    /// For each of `QUOTES`, the offset up to which it is known not to close. This saves searching
    /// again.
    unclosed: [usize; 5],
}

const QUOTES: [&str; 5] = ["\"\"\"", "'''", "`", "\"", "'"];
const CLOSERS: [char; 3] = [']', '}', ')'];

fn ends_word(glyph: char) -> bool {
    glyph.is_whitespace()
        || matches!(
            glyph,
            '[' | ']' | '{' | '}' | '(' | ')' | ',' | ';' | ':' | '=' | '"' | '\'' | '`'
        )
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut tokens = Self {
            text,
            offset: 0,
            line: 0,
            closer: None,
            line_end: 0,
            last_closers: [None; 3],
            unclosed: [0; 5],
        };
        tokens.enter_line();
        tokens
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn enter_line(&mut self) {
        let line = self.rest().split(['\n', '\r']).next().unwrap_or_default();
        self.line += 1;
        self.line_end = self.offset + line.len();
        self.last_closers = CLOSERS.map(|closer| line.rfind(closer).map(|at| self.offset + at));
    }

    /// Moves on by some bytes, which may hold line ends.
    fn advance(&mut self, length: usize) {
        let passed = &self.rest()[..length];
        self.offset += length;
        if self.offset > self.line_end {
            self.line += passed.matches('\n').count().saturating_sub(1);
            self.enter_line();
        }
    }

    /// Whether a comment begins here. `#` and `%` are walls instead, in a row that closes on its
    /// own line or ends with a semicolon.
    fn is_comment(&self) -> bool {
        let closes = |kind: usize| {
            self.closer == Some(CLOSERS[kind]) && self.last_closers[kind] > Some(self.offset)
        };
        let rest = self.rest();
        let is_row = || {
            let line = self.text.get(self.offset..self.line_end).unwrap_or_default().trim_end();
            let is_cell = |word: &str| word.chars().count() == 1;
            line.strip_suffix(';').is_some_and(|row| {
                row.split([' ', ',']).take(8).all(|word| word.is_empty() || is_cell(word))
            })
        };
        rest.starts_with("//")
            || (rest.starts_with(['#', '%']) || rest.starts_with("--"))
                && !(0..3).any(closes)
                && !is_row()
    }

    fn take_bare_word(&mut self) -> &'a str {
        let rest = self.rest();
        let word = &rest[..rest.find(ends_word).unwrap_or(rest.len())];
        self.offset += word.len();
        word
    }

    /// Takes the string that begins here, if it closes, and gives its inside.
    fn take_string(&mut self) -> Option<&'a str> {
        let kind = QUOTES.iter().position(|quote| self.rest().starts_with(quote))?;
        let quote = QUOTES[kind];
        let limit = if kind < 3 { self.text.len() } else { self.line_end };
        let inside = self
            .text
            .get(self.offset + quote.len()..limit)
            .filter(|_| self.offset >= self.unclosed[kind])?;
        let is_end = |&at: &usize| !inside[..at].ends_with('\\') || inside[..at].ends_with("\\\\");
        let Some(length) = inside.match_indices(quote).map(|(at, _)| at).find(is_end) else {
            self.unclosed[kind] = limit;
            return None;
        };
        self.advance(length + 2 * quote.len());
        Some(&inside[..length])
    }

    /// Takes a word. A call with one plain argument stands for that argument, as `float('inf')` and
    /// `list("#S#")` do, and a call with none gives no token.
    fn take_word(&mut self) -> Option<Token<'a>> {
        let word = self.take_bare_word();
        if self.rest().starts_with('(') {
            let mut call = self.clone();
            call.offset += 1;
            let argument = match call.take_string() {
                Some(text) => Token::Text(text),
                None => Token::Word(call.take_bare_word()),
            };
            self.unclosed = call.unclosed;
            if call.rest().starts_with(')') {
                *self = Self { offset: call.offset + 1, ..call };
                let is_empty = matches!(argument, Token::Word("") | Token::Text(""));
                return (!is_empty).then_some(argument);
            }
        }
        // What stands right before a bracket or a quote is a name or a prefix, and no cell.
        (!self.rest().starts_with(['(', '[', '{', '"'])).then_some(Token::Word(word))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let rest = self.rest();
            let glyph = rest.chars().next()?;
            let token = match glyph {
                '\n' | '\r' => {
                    self.offset += if rest.starts_with("\r\n") { 2 } else { 1 };
                    self.enter_line();
                    return Some(Token::LineEnd);
                }
                '[' | '{' | '(' => {
                    self.closer = "[{(".find(glyph).map(|kind| CLOSERS[kind]);
                    Some(Token::Open(glyph))
                }
                ']' | '}' | ')' => {
                    self.closer = None;
                    Some(Token::Close)
                }
                ',' => Some(Token::Comma),
                ';' => Some(Token::Semicolon),
                ':' | '=' => Some(Token::Assignment),
                '"' | '\'' | '`' => match self.take_string() {
                    Some(inside) => return Some(Token::Text(inside)),
                    None => None,
                },
                _ if glyph.is_whitespace() => None,
                _ if rest.starts_with("/*") => {
                    self.advance(rest.find("*/").map_or(rest.len(), |end| end + 2));
                    continue;
                }
                _ if self.is_comment() => {
                    self.offset = self.line_end;
                    continue;
                }
                _ => match self.take_word() {
                    None => continue,
                    word => return word,
                },
            };
            self.offset += glyph.len_utf8();
            if token.is_some() {
                return token;
            }
        }
    }
}
