//! What is written in the cells: arrows to parents, and figures as in an exam where they fit.

use super::Artist;
use crate::board::{Cell, End, Point};
use crate::render::list::{Path, Text};

/// Whoever knows more of the cells than their marks tell.
pub trait Annotations {
    /// Whether a cell's mark is left out.
    fn hides(&self, cell: Cell) -> bool;

    /// The side whose ring a cell gets, given the one that its mark asks for.
    fn ring(&self, cell: Cell, marked: Option<End>) -> Option<End>;

    fn annotation(&self, cell: Cell, with_figures: bool) -> Annotation;
}

#[derive(Default)]
pub struct Annotation {
    pub parents: Vec<Cell>,
    /// One large figure, or two smaller lines.
    pub middle: Vec<String>,
    /// The figures for the bottom left and the bottom right, each with its letter.
    pub corners: Vec<(&'static str, String)>,
    /// Its place in the order of expansion.
    pub order: Option<u32>,
}

/// In CSS pixels to a cell.
const ARROWS_FROM: f64 = 16.0;
const LETTERS_FROM: f64 = 70.0;

impl Artist<'_> {
    pub(super) fn notes(&mut self) {
        let picture = self.picture;
        let mut arrows = Path::default();
        let Some(notes) =
            picture.notes.as_ref().filter(|_| self.viewport.has_cells_of(ARROWS_FROM))
        else {
            return;
        };
        for point in self.points() {
            let annotation = notes.annotation(picture.grid.layout().cell(point), self.is_numbered);
            for &parent in &annotation.parents {
                self.arrow(&mut arrows, point, picture.grid.layout().point(parent));
            }
            self.figures(point, annotation);
        }
        self.stroke(arrows, self.palette.ink, self.pixels(1.25).max(self.scale * 0.015));
    }

    fn figures(&mut self, point: Point, Annotation { middle, corners, order, .. }: Annotation) {
        let scale = self.scale;
        let small = self.small_text();
        let ink = self.palette.ink;
        let is_single = middle.len() == 1;
        let inset = self.text_room();
        for (text, down) in
            middle.into_iter().zip(if is_single { [-0.02, 0.0] } else { [-0.02, 0.25] })
        {
            let text = Text::new(
                text,
                self.within(point, (0.0, down)),
                scale * if is_single { 0.28 } else { 0.21 },
                ink,
            );
            self.texts.push(if is_single {
                text.bold().within(0.68 * scale)
            } else {
                text.within(0.76 * scale)
            });
        }
        for ((letter, figure), side) in corners.into_iter().zip([-1.0, 1.0]) {
            let text = if self.viewport.has_cells_of(LETTERS_FROM) {
                format!("{letter} {figure}")
            } else {
                figure
            };
            let text =
                Text::new(text, self.within(point, (0.4 * side * inset, 0.31 * inset)), small, ink);
            self.texts.push(text.within(0.38 * scale * inset).flush(side));
        }
        if let Some(order) = order {
            let text = Text::new(
                format!("#{order}"),
                self.within(point, (0.39 * inset, -0.3 * inset)),
                small,
                self.palette.run.accent,
            );
            let room = if self.picture.grid.at(point) > 1 { 0.24 } else { 0.5 };
            self.texts.push(text.bold().within(room * scale * inset).flush(1.0));
        }
    }

    /// A chevron on the cell's edge, pointing at its parent.
    fn arrow(&mut self, path: &mut Path, point: Point, parent: Point) {
        let (dx, dy) = (parent.x as f32 - point.x as f32, parent.y as f32 - point.y as f32);
        let (dx, dy) = (dx / dx.abs().max(dy.abs()), dy / dx.abs().max(dy.abs()));
        let [from, to] = [point, parent].map(|at| self.picture.grid.layout().cell(at));
        let doorway = self.projection.and_then(|projection| self.doorway(&projection, from, to));
        let (tip, (dx, dy)) =
            doorway.unwrap_or((self.within(point, (dx * 0.53, dy * 0.53)), (dx, dy)));
        let size = (self.scale * 0.055).max(self.pixels(2.5)) / dx.hypot(dy);
        let [left, right] = [-1.0, 1.0]
            .map(|hand| (tip.0 - (dx + hand * dy) * size, tip.1 - (dy - hand * dx) * size));
        path.line(left, tip);
        path.line_to(right);
    }
}
