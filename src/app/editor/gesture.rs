//! Pointers on the board: strokes, dragging the start and the goal, panning, pinching and swiping.

use super::{Edit, Editor, Offer, Pixel, Reply, Tool, Usage, stroke};
use crate::app::document::Document;
use crate::board::{Direction, End};

/// The pointers that are down, and what they are doing.
pub struct Gesture {
    pointers: Vec<(i32, Pixel)>,
    intent: Intent,
}

#[derive(Clone, Copy)]
enum Intent {
    Edit(Edit),
    Pan,
    /// Picking the cell under the pointer, unless it moves away and so pans.
    Choose,
    /// Sending the player on this pixel one move, unless it moves away and so swipes.
    Tap(Pixel),
    /// It holds the last swipe, so that a finger can turn without lifting.
    Swipe(Direction),
}

/// In CSS pixels.
const SHORTEST_SWIPE: f64 = 18.0;

/// The straight direction nearest to a movement's, and how far it goes that way.
fn heading(from: Pixel, to: Pixel) -> (Option<Direction>, f64) {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let (dx, dy) = if dx.abs() > dy.abs() { (dx, 0.0) } else { (0.0, dy) };
    (Direction::of(dx as i32, dy as i32), (dx + dy).abs())
}

impl Editor {
    /// The start or the goal, if its marker is under this pixel. A marker may be larger than its
    /// cell.
    fn end_at(&self, document: &Document, at: Pixel) -> Option<End> {
        let (board, viewport, point) =
            (document.board(), self.viewport(document), self.point_under(document, at));
        let on_marker = |end: &End| {
            let (x, y) = viewport.centre(board.end(*end));
            (at.0 - f64::from(x)).hypot(at.1 - f64::from(y)) <= viewport.marker_size() / 2.0
        };
        let ends = [End::Start, End::Goal];
        ends.into_iter()
            .find(|&end| Some(board.end(end)) == point)
            .or_else(|| ends.into_iter().find(on_marker))
    }

    pub(super) fn press(
        &mut self,
        document: &mut Document,
        offer: Offer,
        (pointer, at): (i32, Pixel),
        tool: Option<Tool>,
    ) -> Reply {
        if let Some(gesture) = &mut self.gesture {
            // A second finger means to pan and zoom, and the first one meant that too.
            gesture.pointers.retain(|(known, _)| *known != pointer);
            gesture.pointers.push((pointer, at));
            gesture.intent = Intent::Pan;
            return Reply::Edited(document.retract());
        }
        document.end_series();
        // The keys will go on from here.
        (self.cursor, self.is_cursor_shown) =
            (self.point_under(document, at).or(self.cursor), false);
        let edit = self.edit_of(tool, offer);
        let grabbed = self.end_at(document, at).filter(|_| matches!(edit, Some(Edit::Paint(_))));
        let intent = match (offer.usage, tool) {
            (Usage::Steer(player), None) => Intent::Tap(player),
            (_, None) if self.is_choosing(offer) => Intent::Choose,
            _ if self.is_choosing(offer) => Intent::Pan,
            _ => grabbed.map(Edit::Move).or(edit).map_or(Intent::Pan, Intent::Edit),
        };
        self.gesture = Some(Gesture { pointers: vec![(pointer, at)], intent });
        // Picking a marker up by its edge must not nudge it.
        if grabbed.is_none() && edit.is_some() {
            self.drag(document, pointer, at)
        } else {
            Reply::Looked
        }
    }

    pub(super) fn drag(&mut self, document: &mut Document, pointer: i32, at: Pixel) -> Reply {
        let (viewport, under) = (self.viewport(document), self.point_under(document, at));
        let Some(Gesture { pointers, intent }) = &mut self.gesture else { return Reply::Nothing };
        let other = pointers.iter().find(|(known, _)| *known != pointer).map(|(_, at)| *at);
        let Some((_, last)) = pointers.iter_mut().find(|(known, _)| *known == pointer) else {
            return Reply::Nothing;
        };
        let (from, shortest) =
            (std::mem::replace(last, at), SHORTEST_SWIPE * viewport.camera.ratio);
        match *intent {
            Intent::Tap(_) | Intent::Swipe(_) => match heading(from, at) {
                (_, distance) if distance < shortest => *last = from,
                (Some(way), _) if !matches!(*intent, Intent::Swipe(previous) if previous == way) => {
                    *intent = Intent::Swipe(way);
                    return Reply::Steered { way, is_swipe: true };
                }
                _ => {}
            },
            Intent::Choose => {
                *last = from;
                if (at.0 - from.0).hypot(at.1 - from.1) > shortest / 2.0 {
                    *intent = Intent::Pan;
                }
            }
            Intent::Edit(Edit::Paint(value)) => {
                let line = stroke::line(viewport.cell_at(from), viewport.cell_at(at));
                return Reply::Edited(
                    document.paint(line.filter_map(|cell| viewport.board.point(cell)), value),
                );
            }
            Intent::Edit(Edit::Move(end)) => {
                return under
                    .map_or(Reply::Nothing, |point| Reply::Edited(document.place(end, point)));
            }
            Intent::Pan => {
                return self.look(document, |viewport| match other {
                    None => viewport.pan(at.0 - from.0, at.1 - from.1),
                    Some(still) => {
                        let span = |at: Pixel| (at.0 - still.0).hypot(at.1 - still.1).max(1.0);
                        viewport.pan((at.0 - from.0) / 2.0, (at.1 - from.1) / 2.0);
                        viewport.zoom(
                            span(at) / span(from),
                            (still.0.midpoint(at.0), still.1.midpoint(at.1)),
                        );
                    }
                });
            }
        }
        Reply::Nothing
    }

    pub(super) fn release(
        &mut self,
        document: &mut Document,
        pointer: i32,
        is_click: bool,
    ) -> Reply {
        let Some(Gesture { pointers, intent }) = &mut self.gesture else { return Reply::Nothing };
        let Some(place) = pointers.iter().position(|(known, _)| *known == pointer) else {
            return Reply::Nothing;
        };
        let ((_, at), intent) = (pointers.remove(place), *intent);
        if !pointers.is_empty() {
            return Reply::Nothing;
        }
        self.gesture = None;
        document.end_series();
        let reply = match intent {
            Intent::Choose if is_click => self.point_under(document, at).map(Reply::Chose),
            // A tap makes one move, since a swipe cannot stop just anywhere.
            Intent::Tap(player) if is_click => {
                let (way, distance) = heading(player, at);
                let way = way.filter(|_| distance > self.viewport(document).scale() / 2.0);
                way.map(|way| Reply::Steered { way, is_swipe: false })
            }
            _ => None,
        };
        reply.unwrap_or(Reply::Nothing)
    }
}
