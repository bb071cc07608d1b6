//! Whether the paper round a picture's figure is part of the board. Round a maze it would be a way
//! past the walls, and on a map of scattered obstacles it is floor.

use super::bitmap::{Area, union};
use super::enclosure;
use super::figure::InkFigure;
use super::ink::Print;
use super::marks::Marks;
use super::tracing::{Basis, Tracing};
use crate::board::{Point, Size, named_ends};
use crate::error::Result;
use crate::format::inquiry::{Belief, Inquiry};

/// Traces the figure alone, or else the whole picture.
pub fn trace(
    print: &Print,
    figure: Option<InkFigure>,
    marks: &Marks,
    inquiry: &mut Inquiry,
) -> Result<Tracing> {
    let whole = print.bitmap.whole();
    let given = inquiry.answers.cell;
    if print.is_robot_map {
        return Tracing::of(print, area_of_robot_map(print, inquiry), given);
    }
    let Some(figure) = figure else { return Tracing::of(print, whole, given) };
    let mut inner = Tracing::of(print, figure.bounds.clone(), given)?;
    if !figure.is_closed() && !matches!(inner.basis, Basis::Grid | Basis::Pixels) {
        enclosure::close(&mut inner.cells);
    }
    let is_enclosed = inner.cells.gaps.is_some();
    if figure.bounds == whole && !is_enclosed {
        return Ok(inner);
    }
    let belief = match (figure.is_closed() || is_enclosed, figure.stands_alone() || is_enclosed) {
        // A solid block has a closed outline too.
        _ if print.share_of_ink(&figure.bounds) > 0.95 => Belief::Cells,
        (false, false) => Belief::Cells,
        _ if marks.any_lost(print, &inner.area, &inner.cells) => Belief::ProbablyCells,
        (true, true) => Belief::NotCells,
        (true, false) | (false, true) => Belief::ProbablyNotCells,
    };
    if inquiry.keeps("margin", ["the margin", "blank paper or captions"], belief) {
        return Tracing::of(print, whole, given);
    }
    // Curved walls were drawn with no thought of pixels, so these are not the cells that were meant.
    if is_enclosed && inner.basis == Basis::Exact && figure.bounds != whole {
        inner.basis = Basis::Guess;
    }
    Ok(inner)
}

/// A robot's map keeps its own coordinates, unless that makes too large a board, or puts the ends that
/// are given where the robot never was, while they suit the part that it explored.
fn area_of_robot_map(print: &Print, inquiry: &mut Inquiry) -> Area {
    let whole = print.bitmap.whole();
    let answers = inquiry.answers;
    let mut known = None;
    print.bitmap.patches(
        |pixel| !print.is_grey(pixel),
        |patch, _| known = Some(union(known.as_ref().unwrap_or(&patch), &patch)),
    );
    let Some(known) = known.filter(|known| *known != whole) else { return whole };
    let side = answers.cell.unwrap_or(1) as usize;
    let [width, height] = whole.each_ref().map(|range| range.len().div_ceil(side) as u64);
    let ends = || named_ends(answers.start, answers.goals.as_ref()).map(|(_, point)| point);
    let pixel = |area: &Area, Point { x, y }| {
        [area[0].start + x as usize * side + side / 2, area[1].start + y as usize * side + side / 2]
    };
    let is_known = |[x, y]: [usize; 2]| known[0].contains(&x) && known[1].contains(&y);
    let is_free = |[x, y]: [usize; 2]| {
        let shade = || print.bitmap.at(x, y);
        is_known([x, y]) && !print.is_grey(shade()) && !print.is_ink(shade())
    };
    let suit_the_explored_part = ends().any(|end| !is_known(pixel(&whole, end)))
        && ends().all(|end| is_free(pixel(&known, end)));
    let is_dropped = Size::new(width, height).is_err() || suit_the_explored_part;
    if keeps_unexplored(is_dropped, inquiry) {
        return whole;
    }
    inquiry.note(format!(
        "The board begins at the map's pixel {},{}.",
        known[0].start, known[1].start
    ));
    known
}

/// Whether a robot's map keeps its unexplored margin: as the user says, or else unless it `is_dropped`.
pub fn keeps_unexplored(is_dropped: bool, inquiry: &mut Inquiry) -> bool {
    let belief = if is_dropped { Belief::NotCells } else { Belief::Cells };
    inquiry.keeps("margin", ["the margin", "a place that was never explored"], belief)
}
