//! How a mode uses the screen that all modes share. Each mode's folder has its own row.

use super::App;
use super::document::Document;
use super::editor::PressPurpose;

pub struct ModeRules {
    /// What a press on the board is for. A mode that uses tools also lets the user steer the search.
    pub press: PressPurpose,
    /// Whether the board is on screen at all.
    pub has_canvas: bool,
    /// Whether the mode moves the search by itself, so that it has no transport and no result.
    pub drives_timeline: bool,
    /// Whether the search is shown cell by cell, with its figures.
    pub wants_inspector: fn(&Document) -> bool,
    /// What a link opens, in words, unless that is just the board and its search.
    pub link_subject: fn(&App) -> Option<&'static str>,
}

impl ModeRules {
    /// A board to draw on, with a search to steer.
    pub const EDITING: Self = Self {
        press: PressPurpose::UseTool,
        has_canvas: true,
        drives_timeline: false,
        wants_inspector: |_| false,
        link_subject: |_| None,
    };

    pub fn is_for_editing(&self) -> bool {
        self.press == PressPurpose::UseTool
    }

    /// Whether a player walks the board. It then has no cursor and no labels, and its pictures and
    /// links hold no search.
    pub fn is_walked(&self) -> bool {
        self.press == PressPurpose::Steer
    }

    /// Whether every press picks a cell.
    pub fn picks_cells(&self) -> bool {
        self.press == PressPurpose::Choose
    }
}
