//! Mazes whose walls are lines, in ASCII or in box drawing. Each post, wall and room becomes a cell.

use std::ops::Range;

use super::raw_table::{BLANK, RawRow, RawTable};
use super::strokes::Stroke;
use crate::error::{Result, error};
use crate::format::inquiry::Inquiry;
use crate::format::report::Meaning;
use crate::format::table::SymbolId;

/// How the lines of text are shared between walls and rooms.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// A line of posts comes every so many lines, and rooms lie between.
    Spaced(usize),
    /// Every line is one of posts, whose arms are the upright walls.
    Compact,
    /// Every line but the first is one of rooms, with the wall below as an underscore.
    Underscored,
}

struct LineArt<'a> {
    raw: &'a mut RawTable,
    /// The stroke of each symbol.
    strokes: Vec<Stroke>,
    /// The columns of the posts and of what lies between them.
    columns: Vec<Range<usize>>,
    wall: SymbolId,
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// Redraws a maze of thin walls, and says whether it was one. In any other drawing that is framed
/// by lines, they are walls of a whole cell.
pub fn redraw(raw: &mut RawTable, inquiry: &mut Inquiry) -> Result<bool> {
    let glyph = |id: SymbolId| raw.names.name(id).chars().next().unwrap_or(' ');
    let mut strokes: Vec<_> =
        (0..raw.names.symbols().len()).map(|id| Stroke::of_glyph(glyph(id as SymbolId))).collect();
    let top = &raw.rows[0];
    let is_horizontal =
        |id: SymbolId| strokes[usize::from(id)].across && !strokes[usize::from(id)].is_upright();
    let is_side = |id: SymbolId| !strokes[usize::from(id)].across && strokes[usize::from(id)].up;
    let has_sides = raw.rows.iter().flat_map(RawRow::filled).any(is_side);
    let is_boxed =
        top.filled().any(|id| !glyph(id).is_ascii() && strokes[usize::from(id)].is_drawn());
    if !top.filled().any(is_horizontal) || !(has_sides || is_boxed) {
        return Ok(false);
    }
    let is_underscored = top.filled().any(|id| glyph(id) == '_');
    // Micromouse files draw their posts with o or a dot.
    let post = Some(top.at(0)).filter(|&id| "o.*·".contains(glyph(id)));
    let is_post = |row: &RawRow, x: usize| {
        strokes[usize::from(row.at(x))].is_upright()
            || std::ptr::eq(row, top) && post == Some(row.at(x))
    };
    let reach = raw.reach();
    let mut posts: Vec<_> =
        (0..reach).filter(|&x| raw.rows.iter().any(|row| is_post(row, x))).collect();
    let pitch = posts.iter().copied().fold(0, greatest_common_divisor);
    if pitch >= 2 && posts[0] == 0 {
        posts = (0..reach).step_by(pitch).collect();
    }
    let is_post_row = |row: &RawRow| {
        row.filled().any(|id| strokes[usize::from(id)].across) || post == Some(row.at(0))
    };
    let row_pitch =
        (0..raw.rows.len()).filter(|&y| is_post_row(&raw.rows[y])).fold(0, greatest_common_divisor);
    let style = match row_pitch {
        _ if is_underscored => Style::Underscored,
        1 if is_boxed => Style::Compact,
        0 => Style::Spaced(2),
        _ => Style::Spaced(row_pitch),
    };
    let is_lattice = posts.first() == Some(&0)
        && posts.last() == Some(&(reach - 1))
        && posts.windows(2).all(|pair| (2..=8).contains(&(pair[1] - pair[0])))
        && !matches!(style, Style::Spaced(1 | 5..))
        && (posts.len() > 2 || reach <= 5);
    if !is_lattice || inquiry.answers.cell.is_some() {
        for id in (0..strokes.len()).filter(|&id| strokes[id].is_drawn()) {
            let name = raw.names.name(id as SymbolId).to_owned();
            // Lines that only nearly make a lattice may be a slip, so the user is shown them.
            if is_boxed || posts.len() <= 2 {
                raw.names.intern_known(&name, Meaning::Wall)?;
            }
        }
        return Ok(false);
    }
    if let Style::Spaced(row_pitch) = style
        && !(raw.rows.len() - 1).is_multiple_of(row_pitch)
    {
        let line = raw.rows[raw.rows.len() - 1].line;
        return Err(error!("line {line}: the maze ends without its bottom wall"));
    }
    let between = posts.windows(2).flat_map(|pair| [pair[0] + 1..pair[1], pair[1]..pair[1] + 1]);
    let columns = std::iter::once(0..1).chain(between).collect();
    let wall = raw.names.intern_known("lines", Meaning::Wall)?;
    strokes.resize(raw.names.symbols().len(), Stroke::default());
    LineArt { raw, strokes, columns, wall }.redraw(style, post)?;
    Ok(true)
}

impl LineArt<'_> {
    fn redraw(&mut self, style: Style, post: Option<SymbolId>) -> Result<()> {
        let old = std::mem::take(&mut self.raw.rows);
        let wall = self.wall;
        for y in 0..old.len() {
            let here = &old[y..=y];
            match style {
                Style::Spaced(row_pitch) if y % row_pitch == 0 => {
                    self.add_row(here, |x, id, stroke| {
                        (stroke.is_drawn() || x % 2 == 0 && post == Some(id)).then_some(wall)
                    })?;
                }
                Style::Spaced(row_pitch) if y % row_pitch == 1 => {
                    self.add_row(&old[y..y + row_pitch - 1], |_, _, stroke| {
                        stroke.is_drawn().then_some(wall)
                    })?;
                }
                Style::Spaced(_) => {}
                Style::Compact => {
                    self.add_row(here, |_, _, stroke| stroke.is_drawn().then_some(wall))?;
                    if y + 1 < old.len() {
                        self.add_row(here, |_, _, stroke| {
                            Some(if stroke.down { wall } else { BLANK })
                        })?;
                    }
                }
                Style::Underscored => {
                    if y > 0 {
                        self.add_row(here, |_, id, stroke| match stroke {
                            _ if stroke.is_upright() => Some(wall),
                            _ => (stroke.across || post == Some(id)).then_some(BLANK),
                        })?;
                    }
                    self.add_row(here, |x, _, stroke| {
                        Some(if x % 2 == 0 || stroke.across { wall } else { BLANK })
                    })?;
                }
            }
        }
        Ok(())
    }

    /// Adds one row of cells for some lines. `replace` is given each character's column, symbol and
    /// stroke, and may give another symbol for it.
    fn add_row(
        &mut self,
        lines: &[RawRow],
        replace: impl Fn(usize, SymbolId, Stroke) -> Option<SymbolId>,
    ) -> Result<()> {
        let mut cells = Vec::with_capacity(self.columns.len());
        let mut found = Vec::new();
        for (x, column) in self.columns.iter().enumerate() {
            let drawn = lines.iter().flat_map(|row| column.clone().map(|at| row.at(at)));
            found.clear();
            found.extend(
                drawn.map(|id| replace(x, id, self.strokes[usize::from(id)]).unwrap_or(id)),
            );
            found.retain(|&id| id != BLANK);
            let name = |ids: &[SymbolId]| {
                ids.iter().map(|&id| self.raw.names.name(id)).collect::<String>()
            };
            let is_digit = |id: SymbolId| {
                self.raw.names.name(id).starts_with(|glyph: char| glyph.is_ascii_digit())
            };
            cells.push(match found[..] {
                [] => BLANK,
                [only] => only,
                [first, ..] if found.iter().all(|&id| id == first) && !is_digit(first) => first,
                _ => self.raw.names.intern(&name(&found))?,
            });
        }
        self.raw.rows.push(RawRow { line: lines[0].line, cells });
        Ok(())
    }
}
