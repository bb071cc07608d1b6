//! A picture of a maze or a map, as a table of shades and colours.
//!
//! The [ink] is told from the paper, and the [figure] from its [margin]. If it was drawn on a grid, the
//! [pitch] of that gives the [cells] of its [tracing]. Last come the coloured [marks].

mod bitmap;
mod cells;
mod enclosure;
mod figure;
mod hatching;
mod ink;
mod margin;
mod marks;
mod pitch;
pub mod stamp;
mod tracing;

use image::RgbaImage;

pub use bitmap::Bitmap;
pub use ink::UNEXPLORED;
pub use margin::keeps_unexplored;
pub use tracing::offer_cell_size;

use super::answers::Answers;
use super::examine::Content;
use super::inquiry::{Belief, Inquiry};
use super::report::{Input, Meaning, Symbol};
use super::table::Table;
use crate::error::Result;
use bitmap::Area;
use cells::{Cells, GREY, INK};
use figure::InkFigure;
use hatching::Hatching;
use ink::{Grey, Print};
use marks::Marks;
use tracing::Tracing;

pub fn examine(image: &RgbaImage, answers: &Answers) -> Result<Content> {
    let mut bitmap = Bitmap::of(image);
    let mut inquiry = Inquiry::new(answers);
    let words = ["the page", "paper round a plot"];
    if let Some(area) = figure::plot(&bitmap)
        && !inquiry.keeps("page", words, Belief::ProbablyNotCells)
    {
        bitmap = bitmap.part(area);
    }
    let plain = Print::of(&bitmap)?;
    let hatching = Hatching::find(&plain, answers.cell);
    let is_hatching_light = hatching.as_ref().map(|hatching| hatching.is_light);
    let plain = hatching.as_ref().map_or(Ok(plain), |hatching| Print::of(&hatching.solid))?;
    let (print, figure) = develop(plain, is_hatching_light, &mut inquiry);
    let marks = Marks::of(&print, answers);
    let tracing = margin::trace(&print, figure, &marks, &mut inquiry)?;
    tracing.report(&mut inquiry);
    let Tracing { area, mut cells, .. } = tracing;

    let [ink, paper] = if print.is_inverted { ["light", "dark"] } else { ["dark", "light"] };
    let is_said = said_light_is_wall(answers).is_some();
    let is_sure = is_said
        || !(print.is_inverted || hatching.is_some() || has_thin_floor(&print, &area, &cells));
    if is_sure && !is_said && !print.is_robot_map {
        inquiry.assume(
            "the walls could be dark or light",
            "--legend dark=wall or --legend light=wall",
        );
    }
    let mut symbols = vec![
        Symbol::new(ink, Meaning::Wall, is_sure),
        Symbol::new(paper, Meaning::Floor, is_sure),
        Symbol::new("grey", Meaning::Wall, print.is_robot_map),
        Symbol::new("outside", Meaning::Wall, true),
        Symbol::new("mixed", Meaning::Floor, false),
    ];
    symbols.extend(marks.place_all(&print, &area, &mut cells));
    if let Some(is_light) = is_hatching_light {
        let hatched = &mut symbols[usize::from(is_light != print.is_inverted)];
        hatched.alias = "hatched".into();
        inquiry.note(format!("The {} parts are hatched, and were read as solid.", hatched.name));
    }
    if print.is_robot_map && cells.count(GREY) > 0 && !answers.legend.contains_key("grey") {
        inquiry.note("Grey is what a robot's map does not know, so it is wall.");
    }
    let mut table =
        Table { gaps: cells.gaps, ..Table::new(cells.size, cells.shown, &symbols, &[]) };
    marks::guess_ends(&mut table, answers);
    for Symbol { name, meaning, is_sure, .. } in &table.symbols {
        if *is_sure && meaning.is_end() && !answers.legend.values().any(|named| named == meaning) {
            inquiry.note(format!("The {name} mark is the {meaning}."));
        }
    }
    Ok(Content::of(table, inquiry))
}

/// Corridors that are much thinner than their walls look just like light walls on a dark floor.
fn has_thin_floor(print: &Print, area: &Area, cells: &Cells) -> bool {
    if !cells.is_drawn_so || 3 * cells.count(INK) >= 2 * cells.shown.len() {
        return false;
    }
    let [wall, floor] = print.thinnest(area);
    wall >= 3 * floor && print.share_of_ink(area) > 0.75
}

fn said_light_is_wall(answers: &Answers) -> Option<bool> {
    let is_wall = |name| answers.legend.get(name).map(|&meaning| meaning == Meaning::Wall);
    is_wall("light").or(is_wall("dark").map(|is_wall| !is_wall))
}

/// Settles what is ink, and finds the figure that it draws.
fn develop<'a>(
    plain: Print<'a>,
    is_hatching_light: Option<bool>,
    inquiry: &mut Inquiry,
) -> (Print<'a>, Option<InkFigure>) {
    let Answers { legend, threshold, .. } = inquiry.answers;
    let figure = InkFigure::of(&plain);
    let is_inverted =
        said_light_is_wall(inquiry.answers).or(is_hatching_light).unwrap_or_else(|| {
            let is_the_ground = figure.as_ref().is_some_and(|figure| figure.is_the_ground(&plain));
            !plain.is_robot_map && (is_the_ground || plain.has_light_lines())
        });
    let mut print = plain.inverted(is_inverted);
    print.threshold = threshold.map_or(print.threshold, |threshold| threshold as u8);
    if print.grey == Grey::Blur && legend.contains_key("grey") {
        print.grey = Grey::MeantIfPale;
    }
    if !print.is_crisp || threshold.is_some() {
        let value = print.threshold.into();
        inquiry.offer("Dark below", Input::Number { key: "threshold".into(), value, most: 255 });
    }
    (print, if is_inverted || threshold.is_some() { InkFigure::of(&print) } else { figure })
}
