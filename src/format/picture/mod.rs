//! A picture of a maze or a map, as a table of shades and colours.
//!
//! The [ink] is told from the paper, and the [figure] from its [margin]. The figure's [tracing]
//! cuts it into [cells], at the [pitch] of its grid if it was drawn on one. Last come the coloured
//! [marks].

mod bitmap;
mod cells;
mod enclosure;
pub mod explored;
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
use ink::{Grey, InkPicture};
use marks::Marks;
use tracing::Tracing;

pub fn examine(image: &RgbaImage, answers: &Answers) -> Result<Content> {
    let mut bitmap = Bitmap::from_image(image);
    let mut inquiry = Inquiry::new(answers);
    if let Some(area) = figure::find_plot(&bitmap)
        && !inquiry.decide_whether_to_keep(
            "page",
            "the page",
            "paper round a plot",
            Belief::ProbablyNotCells,
        )
    {
        bitmap = bitmap.cropped(area);
    }
    let plain = InkPicture::new(&bitmap)?;
    let hatching = Hatching::find(&plain, answers.cell);
    let is_hatching_light = hatching.as_ref().map(|hatching| hatching.is_light);
    let plain = match &hatching {
        Some(hatching) => InkPicture::new(&hatching.solid)?,
        None => plain,
    };
    let (picture, figure) = choose_ink(plain, is_hatching_light, &mut inquiry);
    let marks = Marks::find(&picture, answers);
    let tracing = margin::trace(&picture, figure, &marks, &mut inquiry)?;
    tracing.report(&mut inquiry);
    let Tracing { area, mut cells, .. } = tracing;

    let [ink, paper] = if picture.is_inverted { ["light", "dark"] } else { ["dark", "light"] };
    let is_in_legend = legend_says_light_is_wall(answers).is_some();
    let may_be_inverted =
        || picture.is_inverted || hatching.is_some() || has_thin_floor(&picture, &area, &cells);
    let is_sure = is_in_legend || !may_be_inverted();
    if is_sure && !is_in_legend && !picture.is_robot_map {
        inquiry.assume(
            "the walls could be dark or light",
            "--legend dark=wall or --legend light=wall",
        );
    }
    // These are in the order of the ids in `cells`.
    let mut symbols = vec![
        Symbol::new(ink, Meaning::Wall, is_sure),
        Symbol::new(paper, Meaning::Floor, is_sure),
        Symbol::new("grey", Meaning::Wall, picture.is_robot_map),
        Symbol::new("outside", Meaning::Wall, true),
        Symbol::new("mixed", Meaning::Floor, false),
    ];
    symbols.extend(marks.place_all(&picture, &area, &mut cells));
    if let Some(is_light) = is_hatching_light {
        let hatched = &mut symbols[usize::from(is_light != picture.is_inverted)];
        hatched.alias = "hatched".into();
        inquiry.note(format!("The {} parts are hatched, and were read as solid.", hatched.name));
    }
    if picture.is_robot_map && cells.count(GREY) > 0 && !answers.legend.contains_key("grey") {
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
    Ok(Content::from_table(table, inquiry))
}

/// Whether the corridors are much thinner than their walls, which looks just like light walls on a
/// dark floor.
fn has_thin_floor(picture: &InkPicture, area: &Area, cells: &Cells) -> bool {
    if !cells.follows_grid || 3 * cells.count(INK) >= 2 * cells.shown.len() {
        return false;
    }
    let [wall, floor] = picture.thinnest(area);
    wall >= 3 * floor && picture.share_of_ink(area) > 0.75
}

fn legend_says_light_is_wall(answers: &Answers) -> Option<bool> {
    let is_wall = |name| answers.legend.get(name).map(|&meaning| meaning == Meaning::Wall);
    is_wall("light").or(is_wall("dark").map(|is_wall| !is_wall))
}

/// Decides which shade is the ink, and finds the figure that it draws.
fn choose_ink<'a>(
    plain: InkPicture<'a>,
    is_hatching_light: Option<bool>,
    inquiry: &mut Inquiry,
) -> (InkPicture<'a>, Option<InkFigure>) {
    let Answers { legend, threshold, .. } = inquiry.answers;
    let figure = InkFigure::find(&plain);
    let is_inverted =
        legend_says_light_is_wall(inquiry.answers).or(is_hatching_light).unwrap_or_else(|| {
            let looks_like_floor =
                figure.as_ref().is_some_and(|figure| figure.looks_like_floor(&plain));
            !plain.is_robot_map && (looks_like_floor || plain.has_light_lines())
        });
    let mut picture = plain.inverted(is_inverted);
    if let Some(threshold) = *threshold {
        picture.threshold = threshold as u8;
    }
    if picture.grey == Grey::Blur && legend.contains_key("grey") {
        picture.grey = Grey::DistinctIfPale;
    }
    if !picture.is_crisp || threshold.is_some() {
        let value = picture.threshold.into();
        inquiry.offer("Dark below", Input::Number { key: "threshold".into(), value, most: 255 });
    }
    let has_other_ink = is_inverted || threshold.is_some();
    let figure = if has_other_ink { InkFigure::find(&picture) } else { figure };
    (picture, figure)
}
