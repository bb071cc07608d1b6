//! The tool, the pointers, the keyboard's cursor and the camera.

mod aim;
mod cursor;
mod gesture;
mod sides;
mod stroke;

use gesture::Gesture;

use super::document::Document;
use crate::board::{Direction, End, FLOOR, HIGHEST_COST, Point, WALL};
use crate::error::Error;
use crate::options::{Whole, choices};
use crate::render::{Camera, Damage, Viewport};

/// How much one press of a zoom button or key magnifies.
pub const ZOOM_STEP: f64 = 1.5;

/// A position on the canvas, in device pixels.
pub type Pixel = (f64, f64);

choices! {
    enum Tool as "tool" {
        Wall = ("wall", "Wall"),
        Erase = ("erase", "Erase"),
        Cost = ("cost", "Cost"),
        Start = ("start", "Start"),
        Goal = ("goal", "Goal"),
        Pan = ("pan", "Pan"),
        Inspect = ("inspect", "Inspect"),
    }
}

#[derive(Clone, Copy)]
pub enum EditorAction {
    Pick(Tool),
    /// Sets the cost that the cost tool paints. Without one, it paints nothing.
    Brush(Option<Whole<FLOOR, HIGHEST_COST>>),
    /// Sets whether the goal tool adds and removes goals, rather than moving one.
    AddGoals(bool),
    /// A pointer went down. `tool` stands in for the picked one, as for the right mouse button.
    Press {
        pointer: i32,
        at: Pixel,
        tool: Option<Tool>,
        is_finger: bool,
    },
    Drag {
        pointer: i32,
        at: Pixel,
    },
    Release {
        pointer: i32,
    },
    /// The browser took the pointer away, which is no click.
    Abort {
        pointer: i32,
    },
    /// The pointer is over this pixel with no button down, or has left.
    Hover(Option<Pixel>),
    /// The focus came to the board in this pane, or left it.
    ShowCursor {
        pane: usize,
        is_shown: bool,
    },
    /// Moves the cursor. With `draws`, the tool is used on the cells that it passes.
    MoveCursor {
        direction: Direction,
        draws: bool,
    },
    CursorTo(End),
    /// Uses the picked tool, or this one, on the cursor's cell.
    PressCursor(Option<Tool>),
    Resize {
        width: u32,
        height: u32,
        ratio: f64,
    },
    /// Zooms about a pixel, or else the cursor, the player or the middle.
    Zoom(f64, Option<Pixel>),
    Fit,
}

/// What the rest of the app lets the editor do.
#[derive(Clone, Copy)]
pub struct EditorRules {
    pub tools: &'static [Tool],
    pub purpose: PressPurpose,
    /// Whether the wall tool and the eraser work on the sides of rooms.
    pub draws_sides: bool,
    /// The viewport before the action.
    pub viewport: Viewport,
}

/// What a press on the board is for.
#[derive(Clone, Copy, PartialEq)]
pub enum PressPurpose {
    UseTool,
    /// Picking a cell, whatever the tool.
    Choose,
    Steer,
    View,
}

/// What came of an action, for the rest of the app to follow.
pub enum EditorReply {
    Nothing,
    /// The camera or the cursor moved, so the picture may differ.
    ViewChanged,
    /// The pointer has come to another cell.
    Hovered,
    Edited(Damage),
    Refused(Error),
    Chose(Point),
    /// A swipe, which runs, or a tap, which makes one move.
    Steered {
        direction: Direction,
        /// The exact movement. `direction` is the nearest of the four to it.
        heading: Pixel,
        is_swipe: bool,
    },
}

/// What a tool does to a cell.
#[derive(Clone, Copy)]
enum Edit {
    Paint(u8),
    /// Opens a side of a room, or else shuts it.
    Side {
        opens: bool,
    },
    Move(End),
    /// Adds a goal, or takes one away.
    ToggleGoal,
}

fn toggle_goal(document: &mut Document, point: Point) -> EditorReply {
    document.toggle_goal(point).map_or_else(EditorReply::Refused, EditorReply::Edited)
}

pub struct Editor {
    camera: Camera,
    tool: Tool,
    brush: Option<u8>,
    adds_goals: bool,
    gesture: Option<Gesture>,
    hover: Option<Pixel>,
    /// The keyboard's cursor. Until it has been moved, it is on the start.
    cursor: Option<Point>,
    is_cursor_shown: bool,
    /// The direction in which the cursor last moved.
    facing: Direction,
    focused_pane: usize,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            camera: Camera::new(0, 0, 1.0),
            tool: Tool::Wall,
            brush: Some(5),
            adds_goals: false,
            gesture: None,
            hover: None,
            cursor: None,
            is_cursor_shown: false,
            facing: Direction::Right,
            focused_pane: 0,
        }
    }
}

impl Editor {
    pub fn with_camera(camera: Camera) -> Self {
        Self { camera, ..Self::default() }
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// The picked tool if the rules allow it, and otherwise the first that they allow.
    pub fn tool(&self, rules: &EditorRules) -> Tool {
        let fallback = rules.tools.first().copied().unwrap_or(Tool::Pan);
        if rules.tools.contains(&self.tool) { self.tool } else { fallback }
    }

    pub fn brush(&self) -> Option<u8> {
        self.brush
    }

    pub fn adds_goals(&self) -> bool {
        self.adds_goals
    }

    pub fn hover(&self) -> Option<Pixel> {
        self.hover
    }

    /// Where the cursor is, if it is on show.
    pub fn cursor(&self, document: &Document) -> Option<Point> {
        self.is_cursor_shown.then(|| self.cursor_point(document))
    }

    pub fn focused_pane(&self) -> usize {
        self.focused_pane
    }

    pub fn is_gesturing(&self) -> bool {
        self.gesture.is_some()
    }

    /// Forgets the pointers, since the board is about to be replaced under them.
    pub fn forget_pointers(&mut self) {
        self.gesture = None;
        self.hover = None;
    }

    pub fn pick(&mut self, tool: Tool) {
        self.tool = tool;
    }

    pub fn fit(&mut self) {
        self.camera.fit();
    }

    /// Pans just enough to keep the player in view.
    pub fn follow_player(&mut self, viewport: Viewport) {
        if let Some(pixel) = viewport.player_pixel() {
            self.change_camera(viewport, |viewport| viewport.follow(pixel));
        }
    }

    /// Brings a cell into view, at a size that its figures are easy to read at.
    pub fn zoom_to_cell(&mut self, viewport: Viewport, point: Point) {
        const CELL_CSS_PIXELS: f64 = 80.0;
        let (x, y) = viewport.centre(point);
        self.change_camera(viewport, |viewport| {
            viewport.zoom(
                CELL_CSS_PIXELS * viewport.camera.pixel_ratio / viewport.scale(),
                (x.into(), y.into()),
            );
            viewport.follow(viewport.centre(point));
        });
    }

    fn change_camera(
        &mut self,
        mut viewport: Viewport,
        change: impl FnOnce(&mut Viewport),
    ) -> EditorReply {
        change(&mut viewport);
        self.camera = viewport.camera;
        EditorReply::ViewChanged
    }

    pub fn handle(
        &mut self,
        action: EditorAction,
        document: &mut Document,
        rules: &EditorRules,
    ) -> EditorReply {
        use EditorAction::{Brush, CursorTo, MoveCursor, Pick, PressCursor, ShowCursor};
        let ends_a_line = matches!(
            action,
            Pick(_)
                | Brush(_)
                | ShowCursor { .. }
                | CursorTo(_)
                | PressCursor(_)
                | MoveCursor { draws: false, .. }
        );
        if ends_a_line && self.gesture.is_none() {
            document.end_edit_group();
        }
        match action {
            Pick(tool) => self.tool = tool,
            Brush(cost) => {
                self.brush = cost.map(|Whole(cost)| cost);
                self.tool = Tool::Cost;
            }
            EditorAction::AddGoals(adds) => {
                self.adds_goals = adds;
                self.tool = Tool::Goal;
            }
            EditorAction::Press { pointer, at, tool, is_finger } => {
                return self.press(document, rules, pointer, at, tool, is_finger);
            }
            EditorAction::Drag { pointer, at } => {
                return self.drag(document, rules.viewport, pointer, at);
            }
            EditorAction::Release { pointer } => {
                return self.release(document, rules.viewport, pointer, true);
            }
            EditorAction::Abort { pointer } => {
                return self.release(document, rules.viewport, pointer, false);
            }
            EditorAction::Hover(at) => {
                let cell = |at: Option<Pixel>| at.map(|at| rules.viewport.point_at(at));
                let is_same = cell(self.hover) == cell(at);
                self.hover = at;
                return if is_same { EditorReply::Nothing } else { EditorReply::Hovered };
            }
            ShowCursor { pane, is_shown } => {
                self.focused_pane = pane;
                self.is_cursor_shown = is_shown;
            }
            MoveCursor { direction, draws } => {
                return self.move_cursor(document, rules, direction, draws);
            }
            CursorTo(End::Start) => self.place_cursor(rules.viewport, document.board().start()),
            CursorTo(End::Goal) => self.place_cursor(rules.viewport, self.next_goal(document)),
            PressCursor(tool) => return self.press_cursor(document, rules, tool),
            EditorAction::Resize { width, height, ratio } => {
                self.camera.resize(width, height, ratio);
            }
            EditorAction::Zoom(factor, about) => {
                let about = about.unwrap_or(self.zoom_centre(document, rules));
                self.change_camera(rules.viewport, |viewport| viewport.zoom(factor, about));
            }
            EditorAction::Fit => return self.change_camera(rules.viewport, Viewport::fit),
        }
        EditorReply::ViewChanged
    }

    /// What a press does with `tool`, or else with the picked tool.
    fn edit_for(&self, tool: Option<Tool>, rules: &EditorRules) -> Option<Edit> {
        if rules.purpose != PressPurpose::UseTool {
            return None;
        }
        match tool.unwrap_or(self.tool(rules)) {
            tool @ (Tool::Wall | Tool::Erase) if rules.draws_sides => {
                Some(Edit::Side { opens: tool == Tool::Erase })
            }
            Tool::Wall => Some(Edit::Paint(WALL)),
            Tool::Erase => Some(Edit::Paint(FLOOR)),
            Tool::Cost => self.brush.map(Edit::Paint),
            Tool::Start => Some(Edit::Move(End::Start)),
            Tool::Goal if self.adds_goals => Some(Edit::ToggleGoal),
            Tool::Goal => Some(Edit::Move(End::Goal)),
            Tool::Pan | Tool::Inspect => None,
        }
    }

    fn is_choosing(&self, rules: &EditorRules) -> bool {
        rules.purpose == PressPurpose::Choose || self.tool(rules) == Tool::Inspect
    }
}
