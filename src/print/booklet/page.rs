//! How mazes share a page.

use super::puzzle::Puzzle;
use crate::scene::{Booklet, Paper};

/// These sizes are in millimetres, and must match `styles/sheet.css`.
const MARGINS: f64 = 30.0;
const HEADING: f64 = 14.0;
const CAPTION: f64 = 8.0;
const QR_MODULE: f64 = 0.42;

const NARROWEST_PASSAGE: f64 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PageLayout {
    /// The size of the paper, in millimetres.
    pub width: f64,
    pub height: f64,
    pub columns: usize,
    pub rows: usize,
    pub mazes: usize,
    /// Whether QR codes stand beside their mazes, and not under them.
    pub has_codes_beside: bool,
    /// The width of the finest maze's passages, in millimetres.
    passage: f64,
}

impl PageLayout {
    /// The orientation and the division of the paper that make the mazes largest. Landscape is
    /// chosen only for a clear gain.
    pub fn best(booklet: &Booklet, puzzles: &[Puzzle]) -> Self {
        let [short, long] =
            if booklet.paper == Paper::A4 { [210.0, 297.0] } else { [215.9, 279.4] };
        let mazes = usize::from(booklet.per_page.0).min(puzzles.len()).max(1);
        let aspect = puzzles.last().map_or(1.0, |puzzle| puzzle.aspect);
        let headings = u8::from(!booklet.title.is_empty()) + u8::from(booklet.name_line);
        let modules = puzzles.iter().filter_map(|puzzle| Some(puzzle.code.as_ref()?.side)).max();
        let code = f64::from(modules.unwrap_or(0)) * QR_MODULE;
        let candidate = |(width, height), columns, has_codes_beside| Self {
            width,
            height,
            columns,
            rows: mazes.div_ceil(columns),
            mazes,
            has_codes_beside,
            passage: 0.0,
        };
        let maze_height = |layout: &Self| {
            let (beside, under) =
                if layout.has_codes_beside { (code, 0.0) } else { (0.0, code.max(CAPTION)) };
            let down = (layout.height - MARGINS - HEADING * f64::from(headings))
                / layout.rows as f64
                - under;
            let across = (layout.width - MARGINS) / layout.columns as f64 - beside;
            down.min(across / aspect)
        };
        let score = |layout: &Self| {
            maze_height(layout) * if layout.width > layout.height { 0.85 } else { 1.0 }
        };
        let all = (1..=mazes).flat_map(|columns| {
            let papers = [(long, short), (short, long)];
            [false, modules.is_some()]
                .map(|is_beside| papers.map(|paper| candidate(paper, columns, is_beside)))
        });
        let best = all.flatten().rev().max_by(|a, b| score(a).total_cmp(&score(b)));
        let best = best.unwrap_or(candidate((short, long), 1, false));
        // A drawing has a margin, for its arrows, of about two rooms on each side.
        let rooms = puzzles.iter().map(|puzzle| puzzle.rooms.1 + 4.0).fold(1.0, f64::max);
        Self { passage: maze_height(&best) / rooms, ..best }
    }

    /// A warning, if sharing a page leaves the mazes too fine for a pencil.
    pub fn crowding_warning(self) -> Option<&'static str> {
        (self.mazes > 1 && self.passage < NARROWEST_PASSAGE)
            .then_some("The passages will be too narrow for a pencil. Put fewer mazes on a page.")
    }
}
