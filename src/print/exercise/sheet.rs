//! An exercise on paper: its board, its rules and an empty table; and its key. Lengths are in
//! millimetres.

use super::rules::rules;
use super::{COLUMNS, Exercise, MOST_POPS, ROWS, Step};
use crate::board::{Cell, End, in_moves};
use crate::figures::{count, decimal};
use crate::lesson::{Figure, SortKey};
use crate::print::typeset::{FAINT, INK, MUTED, PIXELS_PER_MILLIMETRE, Style, Typesetter};
use crate::render::list::{Drawing, Sheet};
use crate::render::{
    Annotation, Annotations, Camera, Medium, Palette, Picture, RouteStyle, Viewport,
};
use crate::scene::Level;
use crate::search::Node;

const WIDTH: f32 = 182.0;
const HEIGHT: f32 = 236.0;
const CELL: f32 = 12.0;
/// The top of the board and of the rules, the left of the rules, and the top of the table.
const BOARD_TOP: f32 = 10.0;
const RULES_LEFT: f32 = 96.0;
const TABLE_TOP: f32 = 92.0;
const TALLEST_ROW: f32 = 11.0;
/// The widths of the columns for the step, its cell, and each figure.
const STEP_COLUMN: f32 = 12.0;
const CELL_COLUMN: f32 = 22.0;
const FIGURE_COLUMN: f32 = 13.0;

const TEXT: Style = Style::plain(3.2, INK);

/// The cells that were expanded, each of which shows its number.
struct Numbering(Vec<Cell>);

impl Annotations for Numbering {
    fn hides(&self, _: Cell) -> bool {
        false
    }

    fn ring(&self, _: Cell, _: Option<End>) -> Option<End> {
        None
    }

    fn annotation(&self, cell: Cell, _: bool) -> Annotation {
        let index = self.0.iter().position(|&expanded| expanded == cell);
        let middle = index.map(|index| (index + 1).to_string()).into_iter().collect();
        Annotation { middle, ..Annotation::default() }
    }
}

impl Exercise {
    /// The width of a cell, in a sheet's pixels.
    pub const CELL_PIXELS: f32 = CELL * PIXELS_PER_MILLIMETRE;

    /// The sheet to fill in. Its table has as many rows for every variant, and so gives nothing away.
    pub fn question(&self, level: Level) -> Sheet {
        let mut setter = Typesetter::default();
        set_paragraphs(&mut setter, &rules(&self.board, &self.settings));
        let pops = if self.has_stack() { MOST_POPS } else { 0 };
        self.set_table(&mut setter, level.expansions().end() + pops + 1, &[]);
        self.finish(setter, "trace it by hand", &Picture::for_board(&self.board))
    }

    pub fn key(&self) -> Sheet {
        let mut setter = Typesetter::default();
        let names: Vec<_> = self.path.iter().map(|&cell| self.name(cell)).collect();
        let cost = decimal(in_moves(self.board.grid.path_cost(&self.path)));
        let expanded = count(self.expanded().count() as u64, "cell");
        let found = [
            (
                "Board",
                format!(
                    "The numbers give the order of the {expanded} that the search expands. The path is framed."
                ),
            ),
            ("Path", names.join(" → ")),
            ("Cost", cost),
        ];
        set_paragraphs(&mut setter, &found);
        self.set_table(&mut setter, self.steps.len(), &self.steps);
        let picture = Picture {
            notes: Some(Box::new(Numbering(self.expanded().collect()))),
            routes: vec![(self.path.as_slice().into(), RouteStyle::Path)],
            ..Picture::for_board(&self.board)
        };
        self.finish(setter, "the key", &picture)
    }

    pub(super) fn has_stack(&self) -> bool {
        self.settings.solver.lesson().has_stack
    }

    fn name(&self, cell: Cell) -> String {
        self.board.layout().point(cell).to_string()
    }

    /// Adds the heading and the board.
    fn finish(&self, mut setter: Typesetter, purpose: &str, picture: &Picture) -> Sheet {
        let heading = format!("{}: {purpose}", self.settings.solver.name);
        setter.flush_left(&heading, (0.0, 3.0), Style::bold(5.5));
        let mut sheet = setter.into_sheet((WIDTH, HEIGHT));
        let top = (BOARD_TOP * PIXELS_PER_MILLIMETRE) as i32;
        sheet.drawings.insert(0, ((0, top), draw_board(picture)));
        sheet
    }

    /// The figure that orders the queue, unless that is first in, first out.
    fn sort_figure(&self) -> Option<Figure> {
        match self.settings.solver.lesson().sort_key {
            SortKey::Moves | SortKey::Route => None,
            key => key.figures().last().copied(),
        }
    }

    /// A table of `rows` rows, of which the first are filled in with `steps`.
    fn set_table(&self, setter: &mut Typesetter, rows: usize, steps: &[Step]) {
        let figures = self.settings.solver.lesson().sort_key.figures();
        let (action, waiting) = match self.sort_figure() {
            _ if self.has_stack() => ("Push or pop", "Stack after the step, top first".into()),
            Some(figure) => {
                let letter = figure.letter();
                ("Cell taken", format!("Queue after the step, next first, each with its {letter}"))
            }
            None => ("Cell taken", "Queue after the step, next first".into()),
        };
        let mut columns = vec![("Step", STEP_COLUMN), (action, CELL_COLUMN)];
        columns.extend(figures.iter().map(|figure| (figure.letter(), FIGURE_COLUMN)));
        let last_left: f32 = columns.iter().map(|(_, width)| width).sum();
        let set_row = |setter: &mut Typesetter, texts: &[String], y, style| {
            let mut left = 0.0;
            for (text, (_, width)) in texts.iter().zip(&columns) {
                setter.centred(text, (left + width / 2.0, y), style);
                left += width;
            }
        };

        let top = TABLE_TOP + 7.0;
        let heading = Style::bold(TEXT.size);
        let headings: Vec<_> = columns.iter().map(|(name, _)| (*name).to_owned()).collect();
        set_row(setter, &headings, top - 3.5, heading);
        setter.flush_left(&waiting, (last_left + 2.0, top - 3.5), heading);
        let height = ((HEIGHT - top) / rows as f32).min(TALLEST_ROW);
        for row in 0..rows {
            let middle = top + (row as f32 + 0.5) * height;
            set_row(setter, &[(row + 1).to_string()], middle, Style { colour: MUTED, ..TEXT });
            let under = middle + height / 2.0;
            setter.rule((0.0, under), (WIDTH, under), FAINT);
            let Some(step) = steps.get(row) else { continue };
            let mut texts = vec![String::new(), self.action(step)];
            texts.extend(figures.iter().map(|figure| figure.formatted(&step.node)));
            set_row(setter, &texts, middle, TEXT);
            let entries: Vec<_> = step.waiting.iter().map(|node| self.entry(node)).collect();
            let entries: Vec<_> = entries.iter().map(String::as_str).collect();
            let (style, lines) = TEXT.fit(&entries, " · ", (WIDTH - last_left - 3.0, height - 0.6));
            let above = lines.len() as f32 * style.line_height() / 2.0;
            setter.paragraph(&lines, (last_left + 2.0, middle - above), style);
        }
        setter.rule((0.0, top), (WIDTH, top), INK);
        let mut left = 0.0;
        for (_, width) in &columns {
            left += width;
            setter.rule((left, TABLE_TOP), (left, top + rows as f32 * height), FAINT);
        }
    }

    fn action(&self, step: &Step) -> String {
        let name = self.name(step.node.cell);
        match (self.has_stack(), step.is_pop) {
            (false, _) => name,
            (true, false) => format!("push {name}"),
            (true, true) => format!("pop {name}"),
        }
    }

    fn entry(&self, node: &Node) -> String {
        let name = self.name(node.cell);
        match self.sort_figure() {
            Some(figure) => format!("{name} ({})", figure.formatted(node)),
            None => name,
        }
    }
}

/// Sets paragraphs beside the board, each with its heading to its left, as large as they fit.
fn set_paragraphs(setter: &mut Typesetter, paragraphs: &[(&str, String)]) {
    const TEXT_LEFT: f32 = RULES_LEFT + 20.5;
    const GAP: f32 = 1.2;
    let lines_of = |style: Style, text: &str| {
        style.wrap(&text.split(' ').collect::<Vec<_>>(), " ", WIDTH - TEXT_LEFT)
    };
    let height = |style: Style| -> f32 {
        let height_of = |text| lines_of(style, text).len() as f32 * style.line_height() + GAP;
        paragraphs.iter().map(|(_, text)| height_of(text)).sum()
    };
    let mut style = Style { size: 3.1, ..TEXT };
    while height(style) > TABLE_TOP - BOARD_TOP - 2.0 {
        style.size *= 0.96;
    }
    let mut top = BOARD_TOP + 1.0;
    for (heading, text) in paragraphs {
        setter.paragraph(&[(*heading).into()], (RULES_LEFT, top), Style::bold(style.size));
        top = setter.paragraph(&lines_of(style, text), (TEXT_LEFT, top), style) + GAP;
    }
}

/// The board with its columns and rows numbered, at [`CELL`] millimetres to a cell.
fn draw_board(picture: &Picture) -> Drawing {
    // A cell is then large enough for the inspector's figures.
    const PIXEL_RATIO: f64 = 2.7;
    let mut viewport = Viewport::for_grid(Camera::new(0, 0, PIXEL_RATIO), picture.grid);
    viewport.has_labels = true;
    let (left, top) = viewport.gutter();
    let side = |cells: u32, gutter: f64| {
        let margins = gutter + 2.0 * Viewport::MARGIN * PIXEL_RATIO;
        cells * Exercise::CELL_PIXELS as u32 + margins.ceil() as u32
    };
    viewport.camera.resize(side(COLUMNS, left), side(ROWS, top), PIXEL_RATIO);
    let mut drawing = picture.draw_whole(&viewport, Palette::light(), Medium::Vectors);
    // The screen's grid lines would be too faint to print.
    for (_, colour) in &mut drawing.boxes {
        *colour = FAINT;
    }
    drawing
}
