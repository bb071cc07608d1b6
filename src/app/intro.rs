//! The first maze of a page without a link, which carves and solves itself.

use super::action::Action;
use super::editor::EditorAction;
use crate::board::Size;
use crate::render::{Camera, Viewport};

/// How far a page without a link has come with its first maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intro {
    /// The size of the canvas is not known yet.
    Awaited,
    Showing,
    /// Only the hint is left.
    Inviting,
    Over,
}

impl Intro {
    /// What is left of the intro once the user has done something.
    pub fn after(self, action: &Action) -> Self {
        let is_press = matches!(action, Action::Editor(EditorAction::Press { .. }));
        match self {
            Self::Showing | Self::Inviting if !is_press => Self::Inviting,
            _ => Self::Over,
        }
    }
}

/// The size of a maze that fills the canvas, with rooms that are easy to see and to hit.
pub fn size_filling(camera: Camera) -> Size {
    let [width, height] = [camera.width, camera.height]
        .map(|side| f64::from(side) / camera.pixel_ratio - 2.0 * Viewport::MARGIN);
    let pitch = ((width * height).sqrt() / 23.0).max(30.0);
    let rooms = |side: f64, pitch: f64| (side / pitch).round().clamp(2.0, 100.0);
    let shapes = [0.93, 0.965, 1.0, 1.035, 1.07]
        .map(|share| (rooms(width, pitch * share), rooms(height, pitch * share)));
    let misfit = |(columns, rows): &(f64, f64)| (columns / rows * height / width).ln().abs();
    let (columns, rows) =
        shapes.into_iter().min_by(|a, b| misfit(a).total_cmp(&misfit(b))).unwrap_or_default();
    Size::new(2 * columns as u64 + 1, 2 * rows as u64 + 1).unwrap_or(Size::DEFAULT)
}
