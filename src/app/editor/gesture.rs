//! Pointers on the board: strokes, dragging the start and the goal, panning, pinching and swiping.

use super::{
    Edit, Editor, EditorReply, EditorRules, Pixel, PressPurpose, Tool, aim, sides, stroke,
    toggle_goal,
};
use crate::app::document::Document;
use crate::board::{Direction, End, FLOOR, Pin, WALL};
use crate::render::{Damage, Viewport};

/// The pointers that are down, and what they are doing.
pub struct Gesture {
    pointers: Vec<(i32, Pixel)>,
    intent: Intent,
}

#[derive(Clone, Copy)]
enum Intent {
    Paint(u8),
    Sides {
        opens: bool,
    },
    Carry(Pin),
    /// The press has done all that there is to do.
    Rest,
    /// Drawing a thin wall from post to post. Until it `is_line`, it is the one wall that was pressed.
    Trace {
        post: (i32, i32),
        is_line: bool,
    },
    Pan,
    /// Picking the cell under the pointer, unless it moves away and so pans.
    Choose,
    /// Sending the player one move, unless it moves away and so swipes.
    Tap,
    /// It holds the last swipe, so that a finger can turn without lifting.
    Swipe(Direction),
}

/// In CSS pixels.
const SHORTEST_SWIPE: f64 = 18.0;

/// The straight direction nearest to a movement's, and how far it goes that way.
fn heading(from: Pixel, to: Pixel) -> (Option<Direction>, f64) {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let (dx, dy) = if dx.abs() > dy.abs() { (dx, 0.0) } else { (0.0, dy) };
    (Direction::from_offset(dx as i32, dy as i32), (dx + dy).abs())
}

impl Editor {
    pub(super) fn press(
        &mut self,
        document: &mut Document,
        offer: &EditorRules,
        (pointer, at): (i32, Pixel),
        tool: Option<Tool>,
        is_finger: bool,
    ) -> EditorReply {
        if let Some(gesture) = &mut self.gesture {
            // A second finger means to pan and zoom, and the first one meant that too.
            gesture.pointers.retain(|(known, _)| *known != pointer);
            gesture.pointers.push((pointer, at));
            gesture.intent = Intent::Pan;
            return EditorReply::Edited(document.retract());
        }
        document.end_edit_group();
        let viewport = offer.viewport;
        // The keys will go on from here.
        self.cursor = viewport.point_at(at).or(self.cursor);
        self.is_cursor_shown = false;
        self.hover = None;
        let edit = self.edit_of(tool, offer);
        let grabbed = aim::end_at(document.board(), viewport, at, is_finger)
            .filter(|_| matches!(edit, Some(Edit::Paint(_) | Edit::Side { .. })));
        // Picking a marker up by its edge must not nudge it.
        let target = edit
            .filter(|_| grabbed.is_none() && !self.is_choosing(offer))
            .and_then(|edit| aim::target(document.board(), viewport, edit, at));
        let intent = match (offer.usage, tool, grabbed, edit) {
            (PressPurpose::Steer, None, ..) => Intent::Tap,
            (_, None, ..) if self.is_choosing(offer) => Intent::Choose,
            _ if self.is_choosing(offer) => Intent::Pan,
            (.., Some(pin), _) => Intent::Carry(pin),
            (.., Some(Edit::Paint(WALL))) if aim::is_thin(viewport) => {
                Intent::Trace { post: aim::post(viewport.in_cells(at)), is_line: false }
            }
            (.., Some(Edit::Paint(value))) => Intent::Paint(value),
            (.., Some(Edit::Side { opens })) => Intent::Sides { opens },
            (.., Some(Edit::Move(end))) => {
                Intent::Carry(document.pin(end, target.unwrap_or(document.board().goal())))
            }
            (.., Some(Edit::ToggleGoal)) => Intent::Rest,
            // The cost tool has no cost to paint, and its field says so.
            (PressPurpose::UseTool, None, _, None) if self.tool(offer) == Tool::Cost => {
                Intent::Rest
            }
            (.., None) => Intent::Pan,
        };
        self.gesture = Some(Gesture { pointers: vec![(pointer, at)], intent });
        match (edit.zip(target), intent) {
            (Some((_, point)), Intent::Carry(pin)) => {
                EditorReply::Edited(document.place(pin, point))
            }
            (Some((Edit::Paint(value), point)), _) => {
                EditorReply::Edited(document.paint(aim::with_posts(viewport, point, value), value))
            }
            (Some((_, point)), Intent::Sides { opens }) => {
                EditorReply::Edited(match sides::aimed(document.board(), viewport, at, opens) {
                    Some(side) => document.set_side(side, opens),
                    None => document.paint(opens.then_some(point).into_iter(), FLOOR),
                })
            }
            (Some((_, point)), _) => toggle_goal(document, point),
            (None, _) => EditorReply::Looked,
        }
    }

    pub(super) fn drag(
        &mut self,
        document: &mut Document,
        viewport: Viewport,
        pointer: i32,
        at: Pixel,
    ) -> EditorReply {
        let Some(Gesture { pointers, intent }) = &mut self.gesture else {
            return EditorReply::Nothing;
        };
        let other = pointers.iter().find(|(known, _)| *known != pointer).map(|(_, at)| *at);
        let Some((_, last)) = pointers.iter_mut().find(|(known, _)| *known == pointer) else {
            return EditorReply::Nothing;
        };
        let from = std::mem::replace(last, at);
        let shortest = SHORTEST_SWIPE * viewport.camera.ratio;
        match *intent {
            Intent::Tap | Intent::Swipe(_) => match heading(from, at) {
                (_, distance) if distance < shortest => *last = from,
                (Some(direction), _) if !matches!(*intent, Intent::Swipe(previous) if previous == direction) =>
                {
                    *intent = Intent::Swipe(direction);
                    return EditorReply::Steered {
                        direction,
                        heading: (at.0 - from.0, at.1 - from.1),
                        is_swipe: true,
                    };
                }
                _ => {}
            },
            Intent::Choose => {
                *last = from;
                if (at.0 - from.0).hypot(at.1 - from.1) > shortest / 2.0 {
                    *intent = Intent::Pan;
                }
            }
            Intent::Trace { post, is_line } => {
                let next = stroke::next_post(post, viewport.in_cells(at));
                if next != post {
                    *intent = Intent::Trace { post: next, is_line: true };
                    // The wall that was pressed may lie across the way that the line has gone.
                    let mut damage = if is_line { Damage::None } else { document.retract() };
                    let cells =
                        stroke::by_twos(post, next).filter_map(|cell| viewport.board.point(cell));
                    damage.merge(document.paint(cells, WALL));
                    return EditorReply::Edited(damage);
                }
            }
            Intent::Rest => {}
            Intent::Sides { opens } => {
                return EditorReply::Edited(sides::sweep(document, viewport, (from, at), opens));
            }
            Intent::Paint(value) => {
                let cells = stroke::swept(document.board(), viewport, value, from, at);
                return EditorReply::Edited(document.paint(cells.into_iter(), value));
            }
            Intent::Carry(pin) => {
                let target = aim::target(document.board(), viewport, Edit::Move(End::Start), at);
                return target.map_or(EditorReply::Nothing, |point| {
                    EditorReply::Edited(document.place(pin, point))
                });
            }
            Intent::Pan => {
                return self.look(viewport, |viewport| match other {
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
        EditorReply::Nothing
    }

    pub(super) fn release(
        &mut self,
        document: &mut Document,
        viewport: Viewport,
        pointer: i32,
        is_click: bool,
    ) -> EditorReply {
        let Some(Gesture { pointers, intent }) = &mut self.gesture else {
            return EditorReply::Nothing;
        };
        let Some(place) = pointers.iter().position(|(known, _)| *known == pointer) else {
            return EditorReply::Nothing;
        };
        let (_, at) = pointers.remove(place);
        let intent = *intent;
        if !pointers.is_empty() {
            return EditorReply::Nothing;
        }
        self.gesture = None;
        document.end_edit_group();
        let reply = match intent {
            Intent::Choose if is_click => viewport.point_at(at).map(EditorReply::Chose),
            // A tap makes one move, since a swipe cannot stop just anywhere.
            Intent::Tap if is_click => {
                let (x, y) =
                    viewport.player_pixel().unwrap_or(viewport.centre(document.board().start()));
                let (direction, distance) = heading((x.into(), y.into()), at);
                let direction = direction.filter(|_| distance > viewport.scale() / 2.0);
                direction.map(|direction| EditorReply::Steered {
                    direction,
                    heading: (at.0 - f64::from(x), at.1 - f64::from(y)),
                    is_swipe: false,
                })
            }
            _ => None,
        };
        reply.unwrap_or(EditorReply::Nothing)
    }
}
