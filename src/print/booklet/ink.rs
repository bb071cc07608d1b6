//! Sheets in a booklet's ink.

use std::rc::Rc;

use crate::render::list::Sheet;
use crate::render::{Colour, Palette};
use crate::scene::{Booklet, Ink};

const BLACK: Colour = [0, 0, 0, 255];
/// The darkest grey that is still plainly not black.
const GREY: u8 = 140;

/// What is nearly black becomes black, which prints without a screen of dots.
fn in_black_ink([red, green, blue, alpha]: Colour) -> Colour {
    let lightness = ((2 * u16::from(red) + 5 * u16::from(green) + u16::from(blue)) / 8) as u8;
    let grey = if lightness < 100 { 0 } else { lightness.max(GREY) };
    [grey, grey, grey, alpha]
}

pub fn inked(mut sheet: Sheet, booklet: &Booklet) -> Rc<Sheet> {
    if booklet.ink == Ink::Black {
        sheet.recolour(in_black_ink);
    }
    Rc::new(sheet)
}

/// In black ink, an answer's route is black and its walls are grey, so that the route stands out
/// however small it is printed.
pub fn inked_answer(mut sheet: Sheet, booklet: &Booklet) -> Rc<Sheet> {
    if booklet.ink == Ink::Black {
        let palette = Palette::light();
        sheet.recolour(|colour| match colour {
            _ if colour == palette.run.path => BLACK,
            _ if colour == palette.wall => [GREY, GREY, GREY, 255],
            _ => in_black_ink(colour),
        });
    }
    Rc::new(sheet)
}
