//! Pointers on the board: strokes, dragging the start and the goal, panning, pinching and swiping.

use super::{
    Edit, Editor, EditorReply, EditorRules, Pixel, PressPurpose, Tool, aim, sides, stroke,
    toggle_goal,
};
use crate::app::document::Document;
use crate::board::{Direction, End, EndMarker, FLOOR, WALL};
use crate::render::{Camera, Damage, Viewport};

/// The pointers that are down, and what they are doing.
pub struct Gesture {
    pointers: Vec<(i32, Pixel)>,
    kind: GestureKind,
    /// Restored if a pan is aborted.
    camera_before: Camera,
}

#[derive(Clone, Copy, PartialEq)]
enum GestureKind {
    Paint(u8),
    Sides {
        opens: bool,
    },
    MoveEnd(EndMarker),
    /// The press has done all that there is to do.
    Inert,
    /// Drawing a thin wall from post to post. Until `is_line`, only the pressed wall is drawn.
    ThinWall {
        post: (i32, i32),
        is_line: bool,
    },
    Pan,
    /// Picking the cell under the pointer, unless it moves away and so pans.
    Choose,
    /// Sending the player one move, unless it moves away and so swipes.
    Tap,
    /// Swiping. The last swipe's direction is kept, so that a finger can turn without lifting.
    Swipe(Direction),
}

/// In CSS pixels.
const SHORTEST_SWIPE: f64 = 18.0;

/// The straight direction nearest to a movement's, and the distance moved in that direction.
fn straight_movement(from: Pixel, to: Pixel) -> (Option<Direction>, f64) {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let (dx, dy) = if dx.abs() > dy.abs() { (dx, 0.0) } else { (0.0, dy) };
    (Direction::from_offset(dx as i32, dy as i32), (dx + dy).abs())
}

impl Editor {
    pub(super) fn press(
        &mut self,
        document: &mut Document,
        rules: &EditorRules,
        pointer: i32,
        at: Pixel,
        tool: Option<Tool>,
        is_finger: bool,
    ) -> EditorReply {
        if let Some(gesture) = &mut self.gesture {
            // A second finger means to pan and zoom, and the first one meant that too.
            gesture.pointers.retain(|(id, _)| *id != pointer);
            gesture.pointers.push((pointer, at));
            gesture.kind = GestureKind::Pan;
            return EditorReply::Edited(document.cancel_stroke());
        }
        document.end_edit_group();
        let viewport = rules.viewport;
        // The keys will go on from here.
        self.cursor = viewport.point_at(at).or(self.cursor);
        self.is_cursor_shown = false;
        self.hover = None;
        let edit = self.edit_for(tool, rules);
        let grabbed = aim::end_at(document.board(), viewport, at, is_finger)
            .filter(|_| matches!(edit, Some(Edit::Paint(_) | Edit::Side { .. })));
        // Picking a marker up by its edge must not nudge it.
        let target = edit
            .filter(|_| grabbed.is_none() && !self.is_choosing(rules))
            .and_then(|edit| aim::target(document.board(), viewport, edit, at));
        let kind = if rules.purpose == PressPurpose::Steer && tool.is_none() {
            GestureKind::Tap
        } else if self.is_choosing(rules) {
            if tool.is_none() { GestureKind::Choose } else { GestureKind::Pan }
        } else if let Some(pin) = grabbed {
            GestureKind::MoveEnd(pin)
        } else {
            let is_cost_tool = rules.purpose == PressPurpose::UseTool
                && tool.is_none()
                && self.tool(rules) == Tool::Cost;
            match edit {
                Some(Edit::Paint(WALL)) if aim::is_thin(viewport) => GestureKind::ThinWall {
                    post: aim::nearest_post(viewport.in_cells(at)),
                    is_line: false,
                },
                Some(Edit::Paint(value)) => GestureKind::Paint(value),
                Some(Edit::Side { opens }) => GestureKind::Sides { opens },
                Some(Edit::Move(end)) => GestureKind::MoveEnd(
                    document.pin_to_move(end, target.unwrap_or(document.board().goal())),
                ),
                Some(Edit::ToggleGoal) => GestureKind::Inert,
                // The cost tool has no cost to paint, and its field says so.
                None if is_cost_tool => GestureKind::Inert,
                None => GestureKind::Pan,
            }
        };
        self.gesture =
            Some(Gesture { pointers: vec![(pointer, at)], kind, camera_before: self.camera });
        let Some((edit, point)) = edit.zip(target) else { return EditorReply::ViewChanged };
        EditorReply::Edited(match (kind, edit) {
            (GestureKind::MoveEnd(pin), _) => document.move_end(pin, point),
            (_, Edit::Paint(value)) => {
                document.paint(aim::with_posts(viewport, point, value), value)
            }
            (GestureKind::Sides { opens }, _) => {
                match sides::aimed_side(document.board(), viewport, at, opens) {
                    Some((room, side)) => document.set_side(room, side, opens),
                    None if opens => document.paint([point], FLOOR),
                    None => Damage::None,
                }
            }
            _ => return toggle_goal(document, point),
        })
    }

    pub(super) fn drag(
        &mut self,
        document: &mut Document,
        viewport: Viewport,
        pointer: i32,
        at: Pixel,
    ) -> EditorReply {
        let Some(Gesture { pointers, kind, .. }) = &mut self.gesture else {
            return EditorReply::Nothing;
        };
        let other = pointers.iter().find(|(id, _)| *id != pointer).map(|(_, at)| *at);
        let Some((_, last)) = pointers.iter_mut().find(|(id, _)| *id == pointer) else {
            return EditorReply::Nothing;
        };
        let from = std::mem::replace(last, at);
        let shortest = SHORTEST_SWIPE * viewport.camera.pixel_ratio;
        match *kind {
            GestureKind::Tap | GestureKind::Swipe(_) => match straight_movement(from, at) {
                (_, distance) if distance < shortest => *last = from,
                (Some(direction), _) if *kind != GestureKind::Swipe(direction) => {
                    *kind = GestureKind::Swipe(direction);
                    return EditorReply::Steered {
                        direction,
                        heading: (at.0 - from.0, at.1 - from.1),
                        is_swipe: true,
                    };
                }
                _ => {}
            },
            GestureKind::Choose => {
                *last = from;
                if (at.0 - from.0).hypot(at.1 - from.1) > shortest / 2.0 {
                    *kind = GestureKind::Pan;
                }
            }
            GestureKind::ThinWall { post, is_line } => {
                let next = stroke::next_post(post, viewport.in_cells(at));
                if next != post {
                    *kind = GestureKind::ThinWall { post: next, is_line: true };
                    // The wall that was pressed may lie across the direction that the line has
                    // taken.
                    let mut damage = if is_line { Damage::None } else { document.cancel_stroke() };
                    let cells = stroke::double_step_line(post, next)
                        .filter_map(|cell| viewport.board_size.point(cell));
                    damage.merge(document.paint(cells, WALL));
                    return EditorReply::Edited(damage);
                }
            }
            GestureKind::Inert => {}
            GestureKind::Sides { opens } => {
                let sweep = if opens { sides::erase_along } else { sides::draw_barrier };
                return EditorReply::Edited(sweep(document, viewport, from, at));
            }
            GestureKind::Paint(value) => {
                let cells = stroke::swept_cells(document.board(), viewport, value, from, at);
                return EditorReply::Edited(document.paint(cells, value));
            }
            GestureKind::MoveEnd(pin) => {
                let target = aim::target(document.board(), viewport, Edit::Move(End::Start), at);
                return target.map_or(EditorReply::Nothing, |point| {
                    EditorReply::Edited(document.move_end(pin, point))
                });
            }
            GestureKind::Pan => {
                return self.change_camera(viewport, |viewport| match other {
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
        let Some(Gesture { pointers, kind, camera_before }) = &mut self.gesture else {
            return EditorReply::Nothing;
        };
        let Some(index) = pointers.iter().position(|(id, _)| *id == pointer) else {
            return EditorReply::Nothing;
        };
        let (_, at) = pointers.remove(index);
        let kind = *kind;
        if !pointers.is_empty() {
            return EditorReply::Nothing;
        }
        // What began as a pan, and was then taken by the browser, was meant to scroll the page.
        if kind == GestureKind::Pan && !is_click {
            let Camera { width, height, pixel_ratio, .. } = self.camera;
            self.camera = *camera_before;
            self.camera.resize(width, height, pixel_ratio);
        }
        self.gesture = None;
        document.end_edit_group();
        let reply = match kind {
            GestureKind::Choose if is_click => viewport.point_at(at).map(EditorReply::Chose),
            // A swipe runs to the next junction, so a tap is the way to make a single move.
            GestureKind::Tap if is_click => {
                let (x, y) =
                    viewport.player_pixel().unwrap_or(viewport.centre(document.board().start()));
                let (direction, distance) = straight_movement((x.into(), y.into()), at);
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
