//! A picture of a maze or a map, as a table of shades and colours.
//!
//! The [ink] is told from the paper, and the [figure] from its page. If it was drawn on a grid, the
//! [pitch] of that gives the [cells]. Last come the coloured [marks].

mod bitmap;
mod cells;
mod figure;
mod ink;
mod marks;
mod pitch;
pub mod stamp;

pub use bitmap::Bitmap;

use super::answers::Answers;
use super::examine::Content;
use super::inquiry::{Belief, Inquiry};
use super::report::{Input, Meaning, Symbol};
use super::table::Table;
use crate::board::Size;
use crate::error::{Result, error};
use bitmap::{Area, union};
use cells::{Cells, GREY, MIXED};
use figure::InkFigure;
use ink::Print;

pub fn examine(bitmap: &Bitmap, answers: &Answers) -> Result<Content> {
    let mut inquiry = Inquiry::new(answers);
    let words = ["the page", "paper round a plot"];
    let plot = figure::plot(bitmap)
        .filter(|_| !inquiry.keeps("page", words, Belief::ProbablyNotCells))
        .map(|area| bitmap.part(area));
    let bitmap = plot.as_ref().unwrap_or(bitmap);
    let (print, figure, is_sure) = develop(bitmap, &mut inquiry)?;
    let area = crop(&print, figure, &mut inquiry);
    let mut cells = cut(&print, &area, &mut inquiry)?;
    let [ink, paper] = if print.is_inverted { ["light", "dark"] } else { ["dark", "light"] };
    let mut symbols = vec![
        Symbol::new(ink, Meaning::Wall, is_sure),
        Symbol::new(paper, Meaning::Floor, is_sure),
        Symbol::new("grey", Meaning::Wall, print.is_robot_map),
        Symbol::new("mixed", Meaning::Floor, false),
    ];
    symbols.extend(marks::place_all(&print, &area, &mut cells));
    if print.is_robot_map && cells.count(GREY) > 0 && !answers.legend.contains_key("grey") {
        inquiry.note("Grey is what a robot's map does not know, so it is wall.");
    }
    let table = Table::new(cells.size, cells.shown, &symbols, &[]);
    for Symbol { name, meaning, is_sure, .. } in &table.symbols {
        if *is_sure
            && matches!(meaning, Meaning::Start | Meaning::Goal)
            && !answers.legend.contains_key(name)
        {
            inquiry.note(format!("The {name} mark is the {meaning}."));
        }
    }
    Ok(Content::of(table, inquiry))
}

/// Settles what is ink. Also says whether that is sure.
fn develop<'a>(
    bitmap: &'a Bitmap,
    inquiry: &mut Inquiry,
) -> Result<(Print<'a>, Option<InkFigure>, bool)> {
    let Answers { legend, threshold, .. } = inquiry.answers;
    let plain = Print::of(bitmap)?;
    let is_wall = |name| legend.get(name).map(|&meaning| meaning == Meaning::Wall);
    let said = is_wall("light").or(is_wall("dark").map(|is_wall| !is_wall));
    let figure = InkFigure::of(&plain);
    let is_inverted = said.unwrap_or_else(|| {
        !plain.is_robot_map && figure.as_ref().is_some_and(|figure| figure.is_the_ground(&plain))
    });
    let mut print = plain.inverted(is_inverted);
    print.threshold = threshold.map_or(print.threshold, |threshold| threshold as u8);
    if !print.is_crisp {
        let value = print.threshold.into();
        inquiry.offer("Dark below", Input::Number { key: "threshold".into(), value, most: 255 });
    }
    let figure = if is_inverted || threshold.is_some() { InkFigure::of(&print) } else { figure };
    Ok((print, figure, said.is_some() || !is_inverted))
}

/// A margin would be a way round the whole maze. On a map of scattered obstacles it is floor.
fn crop(print: &Print, figure: Option<InkFigure>, inquiry: &mut Inquiry) -> Area {
    let whole = print.bitmap.whole();
    if print.is_robot_map {
        let mut known = None;
        print.bitmap.patches(
            |pixel| !print.is_grey(pixel),
            |patch, _| known = Some(union(known.as_ref().unwrap_or(&patch), &patch)),
        );
        let words = ["the margin", "a place that was never explored"];
        let known = known
            .filter(|known| *known != whole && !inquiry.keeps("margin", words, Belief::NotCells));
        return known.unwrap_or(whole);
    }
    let Some(figure) = figure.filter(|figure| figure.bounds != whole) else { return whole };
    let belief = match (figure.is_closed(), figure.stands_alone()) {
        // A solid block has a closed outline too.
        _ if print.share_of_ink(&figure.bounds) > 0.95 => Belief::Cells,
        (true, true) => Belief::NotCells,
        (true, false) | (false, true) => Belief::ProbablyNotCells,
        (false, false) => Belief::Cells,
    };
    let is_kept = inquiry.keeps("margin", ["the margin", "blank paper or captions"], belief);
    if is_kept { whole } else { figure.bounds }
}

fn cut(print: &Print, area: &Area, inquiry: &mut Inquiry) -> Result<Cells> {
    let [thickness, opening] = print.thinnest(area);
    let squares = |side| Cells::squares(print, area, side, thickness);
    let given = inquiry.answers.cell.map(|side| side as usize);
    if given.is_none() && print.is_crisp && !print.is_robot_map && thickness.max(opening) == 1 {
        return squares(1).map_err(|limit| error!("each pixel is a cell, and {limit}"));
    }
    let fits = |side: &usize| {
        let [width, height] = area.each_ref().map(|range| range.len().div_ceil(*side) as u64);
        Size::new(width, height).is_ok()
    };
    let longest = area[0].len().max(area[1].len());
    let (cells, side) = if let Some(side) = given {
        (squares(side.max((1..=longest).find(fits).unwrap_or(1)))?, side)
    } else if let Some(cells) = on_a_grid(print, area) {
        let side = area[0].len().div_ceil(cells.size.width() as usize);
        inquiry.note(format!("The picture's grid has a pitch of {:.1} pixels.", cells.pitch));
        (cells, side)
    } else if print.is_crisp && fits(&1) {
        (squares(1)?, 1)
    } else {
        let finest = if print.is_robot_map {
            1
        } else {
            thickness.min(opening / 3).max(longest.div_ceil(512))
        };
        let side = (finest..=longest).find(fits).unwrap_or(finest);
        let doubt = format!(
            "no grid was found in the picture, so a cell may be {side} pixels or another size"
        );
        inquiry.ask(doubt, "--cell PIXELS");
        (squares(side)?, side)
    };
    let side = if given.is_some() { cells.pitch as usize } else { side };
    if given.is_some_and(|given| given < side) {
        inquiry.note(format!(
            "A cell is {side} pixels, the fewest with which the board is within the limits."
        ));
    }
    let most = (longest / 8).clamp(2, 100).max(side) as u32;
    inquiry
        .offer("Pixels to a cell", Input::Number { key: "cell".into(), value: side as u32, most });
    Ok(cells)
}

/// The cells of the coarsest grid that explains the picture. A few may hold letters or arrows.
fn on_a_grid(print: &Print, area: &Area) -> Option<Cells> {
    if print.is_robot_map {
        return None;
    }
    let grids = pitch::grids(print, area);
    let mut all = grids.into_iter().filter_map(|grid| Cells::on_grid(print, area, grid).ok());
    let first = all.next()?;
    if first.count(MIXED) == 0 {
        return Some(first);
    }
    // On a grid as fine as its strokes, anything at all is made of whole cells.
    let finer = all.find(|cells| cells.pitch >= 4.0 && cells.count(MIXED) == 0);
    let has_few = 20 * first.count(MIXED) <= first.shown.len() && first.pitch >= 12.0;
    if has_few && finer.as_ref().is_none_or(|finer| finer.pitch < 8.0) {
        Some(first)
    } else {
        finer
    }
}
