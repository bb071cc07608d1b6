//! Deciding how large a picture's cells are: as the user says, by its grid, or by a guess.

use super::bitmap::Area;
use super::cells::{Cells, MIXED};
use super::ink::InkPicture;
use super::pitch;
use crate::board::Size;
use crate::error::{Result, error};
use crate::figures::count;
use crate::format::inquiry::Inquiry;
use crate::format::report::Input;

/// What the size of the cells rests on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Basis {
    Given,
    Grid,
    /// Ink and paper both come in single pixels, so each is a cell.
    Pixels,
    /// There is no grid, but no pixel is blur, so each can be a cell.
    Exact,
    Guess,
}

/// A part of a picture, as cells.
pub struct Tracing {
    pub area: Area,
    pub cells: Cells,
    pub basis: Basis,
}

impl Tracing {
    pub fn new(picture: &InkPicture, area: Area, given: Option<u32>) -> Result<Self> {
        let [thickness, opening] = picture.thinnest(&area);
        let squares = |side| Cells::squares(picture, &area, side, thickness);
        let fits = |side: &usize| {
            let [width, height] = area.each_ref().map(|range| range.len().div_ceil(*side) as u64);
            Size::new(width, height).is_ok()
        };
        let longest = area[0].len().max(area[1].len());
        let fitting = |finest: usize| (finest..=longest).find(fits).unwrap_or(finest);
        let (cells, basis) = if let Some(side) = given {
            (squares(fitting(side as usize))?, Basis::Given)
        } else if picture.is_crisp && !picture.is_robot_map && thickness.max(opening) == 1 {
            (
                squares(1).map_err(|limit| error!("each pixel is a cell, and {limit}"))?,
                Basis::Pixels,
            )
        } else if let Some(cells) = on_a_grid(picture, &area) {
            (cells, Basis::Grid)
        } else if (picture.is_crisp || picture.is_robot_map) && fits(&1) {
            (squares(1)?, Basis::Exact)
        } else if picture.is_robot_map {
            (squares(fitting(1))?, Basis::Guess)
        } else {
            let finest = thickness.min(opening / 3).max(longest.div_ceil(512));
            (squares(fitting(finest))?, Basis::Guess)
        };
        Ok(Self { area, cells, basis })
    }

    /// Notes what the size of the cells rests on, and offers another size.
    pub fn report(&self, inquiry: &mut Inquiry) {
        let Self { area, cells, basis } = self;
        let side = match basis {
            Basis::Grid => area[0].len().div_ceil(cells.size.width() as usize),
            _ => cells.pitch as usize,
        };
        match basis {
            Basis::Grid => {
                inquiry
                    .note(format!("The picture's grid has a pitch of {:.1} pixels.", cells.pitch));
            }
            Basis::Guess => inquiry.ask(
                format!(
                    "no grid was found in the picture, so a cell may be {} or another size",
                    count(side as u64, "pixel")
                ),
                "--cell PIXELS",
            ),
            Basis::Given | Basis::Exact => {}
            Basis::Pixels => return,
        }
        let most = (area[0].len().max(area[1].len()) / 8).clamp(2, 100).max(side) as u32;
        offer_cell_size(side as u32, most, inquiry);
    }
}

/// Offers another size for a cell than `side` pixels. If the user's size was too small, notes that.
pub fn offer_cell_size(side: u32, most: u32, inquiry: &mut Inquiry) {
    if inquiry.answers.cell.is_some_and(|given| given != side) {
        inquiry.note(format!(
            "A cell is {side} pixels, the fewest with which the board is within the limits."
        ));
    }
    inquiry.offer("Pixels to a cell", Input::Number { key: "cell".into(), value: side, most });
}

/// The cells of the coarsest grid that explains the picture. A few may hold letters or arrows.
fn on_a_grid(picture: &InkPicture, area: &Area) -> Option<Cells> {
    if picture.is_robot_map {
        return None;
    }
    let grids = pitch::grids(picture, area);
    let mut all = grids
        .into_iter()
        .filter_map(|grid| Cells::on_grid(picture, area, grid).ok())
        .filter(|cells| cells.is_plausible(area));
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
