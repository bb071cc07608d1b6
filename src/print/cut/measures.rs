//! The size of a piece to cut.

use crate::board::Shape;
use crate::board::shape::Place;
use crate::error::{Result, error};
use crate::figures::decimal;
use crate::scene::Booklet;

/// The measures of a piece to cut, in millimetres.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Measures {
    pub room: f64,
    /// The width of a finished wall.
    pub wall: f64,
    /// What the cut takes away. Centre lines need no allowance for it.
    pub kerf: f64,
    /// The width and the height of the finished piece.
    pub piece: Place,
}

impl Measures {
    /// The measures for walls of this [extent](super::extent).
    pub fn new(booklet: &Booklet, (across, down): Place) -> Self {
        let wall = booklet.wall_width.0;
        let fitted =
            booklet.cut_width.filter(|_| across > 0.0).map(|width| (width.0 - wall) / across);
        let room = fitted.unwrap_or(booklet.room_width.0);
        let kerf = if wall > 0.0 { booklet.kerf.0 } else { 0.0 };
        Self { room, wall, kerf, piece: (across * room + wall, down * room + wall) }
    }

    /// Refuses measures that would close the passages of a shape.
    pub fn check(self, shape: Shape) -> Result<()> {
        // The widest wall, and the narrowest gap between two walls' centre lines, which a wall and its
        // kerf must not close. A woven passage has walls of its own, close to those of the next.
        let (widest, narrowest_gap) = match shape {
            Shape::Weave => (0.3 * self.room, 0.31 * self.room),
            Shape::Square => (0.5 * self.room, 0.9 * self.room),
            _ => (0.5 * self.room, 0.57 * self.room),
        };
        let [room, wall, kerf] = [self.room.max(0.0), self.wall, self.kerf].map(decimal);
        let most = decimal((widest * 100.0).floor() / 100.0);
        if self.room < 1.0 {
            Err(error!("a room of {room} mm is too small to cut: the least is 1 mm"))
        } else if self.wall > widest {
            Err(error!(
                "a wall of {wall} mm is too wide for rooms of {room} mm: the most is {most} mm"
            ))
        } else if self.wall + self.kerf > narrowest_gap {
            Err(error!(
                "a kerf of {kerf} mm is too wide for walls of {wall} mm in rooms of {room} mm"
            ))
        } else {
            Ok(())
        }
    }
}
