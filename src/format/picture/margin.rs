//! Whether the paper round a picture's figure is part of the board. Round a maze it would be a path
//! past the walls, and on a map of scattered obstacles it is floor.

use super::bitmap::Area;
use super::figure::InkFigure;
use super::ink::InkPicture;
use super::marks::Marks;
use super::tracing::{Basis, Tracing};
use super::{enclosure, explored};
use crate::board::{Point, Size, named_ends};
use crate::error::Result;
use crate::format::inquiry::{Belief, Inquiry};

/// Traces the figure alone, or else the whole picture. The figure is traced first in either case,
/// because its cells are the evidence on the margin: they show an enclosing wall, and marks that
/// would be lost.
pub fn trace(
    picture: &InkPicture,
    figure: Option<InkFigure>,
    marks: &Marks,
    inquiry: &mut Inquiry,
) -> Result<Tracing> {
    let whole = picture.bitmap.whole();
    let given = inquiry.answers.cell;
    if picture.is_robot_map {
        return Tracing::new(picture, area_of_robot_map(picture, inquiry), given);
    }
    let Some(figure) = figure else { return Tracing::new(picture, whole, given) };
    let mut inner = Tracing::new(picture, figure.bounds.clone(), given)?;
    if !figure.is_closed() && !matches!(inner.basis, Basis::Grid | Basis::Pixels) {
        enclosure::close(&mut inner.cells);
    }
    let is_enclosed = inner.cells.gaps.is_some();
    if figure.bounds == whole && !is_enclosed {
        return Ok(inner);
    }
    // A solid block has a closed outline too.
    let is_solid_block = picture.share_of_ink(&figure.bounds) > 0.95;
    let is_walled = figure.is_closed() || is_enclosed;
    let is_subject = figure.stands_alone() || is_enclosed;
    let belief = if is_solid_block || !is_walled && !is_subject {
        Belief::Cells
    } else if marks.any_lost(picture, &inner.area, &inner.cells) {
        Belief::ProbablyCells
    } else if is_walled && is_subject {
        Belief::NotCells
    } else {
        Belief::ProbablyNotCells
    };
    if inquiry.decide_whether_to_keep("margin", "the margin", "blank paper or captions", belief) {
        return Tracing::new(picture, whole, given);
    }
    // Curved walls were drawn with no thought of pixels, so these are not the cells that were meant.
    if is_enclosed && inner.basis == Basis::Exact && figure.bounds != whole {
        inner.basis = Basis::Guess;
    }
    Ok(inner)
}

/// The part of a robot's map to trace. The map is kept whole, with its own coordinates, unless that
/// is too large a board, or the given ends only make sense when measured from the explored part.
fn area_of_robot_map(picture: &InkPicture, inquiry: &mut Inquiry) -> Area {
    let whole = picture.bitmap.whole();
    let answers = inquiry.answers;
    let is_explored = |x, y| !picture.is_grey(picture.bitmap.at(x, y));
    let Some(known) = explored::bounds(&whole, is_explored) else { return whole };
    let side = answers.cell.unwrap_or(1) as usize;
    let [width, height] = whole.each_ref().map(|range| range.len().div_ceil(side) as u64);
    let ends = || named_ends(answers.start, answers.goals.as_ref()).map(|(_, point)| point);
    let pixel = |area: &Area, Point { x, y }| {
        [area[0].start + x as usize * side + side / 2, area[1].start + y as usize * side + side / 2]
    };
    let is_known = |[x, y]: [usize; 2]| known[0].contains(&x) && known[1].contains(&y);
    let is_free = |[x, y]: [usize; 2]| {
        let shade = || picture.bitmap.at(x, y);
        is_known([x, y]) && !picture.is_grey(shade()) && !picture.is_ink(shade())
    };
    let suit_the_explored_part = ends().any(|end| !is_known(pixel(&whole, end)))
        && ends().all(|end| is_free(pixel(&known, end)));
    let is_dropped = Size::new(width, height).is_err() || suit_the_explored_part;
    if explored::keeps_margin(!is_dropped, inquiry) {
        return whole;
    }
    inquiry.note(format!(
        "The board begins at the map's pixel {},{}.",
        known[0].start, known[1].start
    ));
    known
}
