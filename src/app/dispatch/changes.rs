//! What follows from an edit, a change of the view or a move along the timeline.

use super::Dispatcher;
use crate::app::editor::EditorReply;
use crate::app::intro::{Intro, size_filling};
use crate::app::jobs::{JobKind, Scope};
use crate::app::loading::{Load, LoadPurpose};
use crate::app::play::PlayState;
use crate::app::{
    Action, Dialog, EditorAction, Motion, PlayAction, QuizAction, TimelineAction, Tool,
};
use crate::error::Result;
use crate::generate::Recipe;
use crate::render::Damage;
use crate::scene::ViewChange;
use crate::search::Settings;
use crate::work::Slice;

impl Dispatcher<'_> {
    /// The user has moved on from whatever was last said.
    pub(super) fn document_changed(&mut self) {
        self.app.messages.clear();
        self.app.saved.forget_last_board();
        self.app.intro = Intro::Over;
        self.out.update.is_link_stale = true;
    }

    /// Drops what was worked out from the board alone.
    pub(super) fn forget_metrics(&mut self) {
        self.app.study.forget_metrics(&mut self.app.jobs, &mut self.out);
        self.forget_solutions();
    }

    pub(super) fn edit(&mut self, action: EditorAction) -> Result<()> {
        let rules = self.app.editor_rules();
        let was_gesturing = self.app.editor.is_gesturing();
        let reply = self.app.editor.handle(action, &mut self.app.document, &rules);
        if was_gesturing && !self.app.editor.is_gesturing() {
            // The address waits for the end of a gesture, and so does a change in the cells shown.
            self.out.update.is_link_stale = true;
            self.out.redraw();
        }
        // The camera follows the cursor, whatever that does on its way.
        if matches!(action, EditorAction::MoveCursor { .. } | EditorAction::PressCursor(_)) {
            self.out.redraw();
        }
        match reply {
            EditorReply::Hovered if self.app.document.view().inspect => self.out.redraw(),
            EditorReply::Hovered | EditorReply::Nothing | EditorReply::Edited(Damage::None) => {}
            EditorReply::ViewChanged => self.out.redraw(),
            EditorReply::Edited(damage) => self.board_changed(damage),
            EditorReply::Refused(error) => return Err(error.within("That cannot be done")),
            EditorReply::Chose(point) if self.app.quiz.current().is_some() => {
                self.out.then_act(QuizAction::Click(point));
            }
            EditorReply::Chose(point) => self.set_view(&ViewChange::Cell(Some(point))),
            EditorReply::Steered { direction, heading, is_swipe } => {
                self.out.then_act(PlayAction::Touch { direction, heading, is_swipe });
            }
        }
        if matches!(action, EditorAction::Resize { .. }) {
            self.begin_intro()?;
        }
        Ok(())
    }

    /// Makes the first maze of a page without a link, as soon as the canvas has a size.
    fn begin_intro(&mut self) -> Result<()> {
        let camera = self.app.editor.camera();
        if self.app.intro == Intro::Awaited && camera.width.min(camera.height) > 0 {
            self.app.intro = Intro::Showing;
            let recipe = Recipe { size: size_filling(camera), ..self.app.recipe().clone() };
            self.load(Load::recipe(recipe, LoadPurpose::First)?);
        }
        Ok(())
    }

    /// Whatever the user does ends the intro. The transport finds it where it is, and all else finds it
    /// finished.
    pub(super) fn end_intro(&mut self, action: &Action) {
        let is_playing = self.app.intro == Intro::Showing && self.app.timeline.is_midway();
        if is_playing && !matches!(action, Action::Timeline(_)) {
            self.searches().solve_without_animation();
            self.out.refresh_all();
        }
        self.app.intro = self.app.intro.after(action);
    }

    pub(super) fn change_pane(&mut self, pane: usize, change: impl FnOnce(&mut Settings)) {
        if self.app.document.change_pane(pane, change) {
            // The board shows where the unit fits.
            self.out.redraw();
            self.settings_changed();
        }
    }

    pub(super) fn set_view(&mut self, change: &ViewChange) {
        self.app.document.set_view(change.clone());
        self.app.messages.notice = None;
        self.app.intro = Intro::Over;
        self.out.refresh_all();
        match *change {
            ViewChange::Speed(_) => self.app.timeline.note_picked_speed(),
            ViewChange::Recursion(_) | ViewChange::Yours(_) => {
                self.app.document.touch();
                self.settings_changed();
            }
            ViewChange::Inspect(is_on) => {
                self.app.editor.pick(if is_on { Tool::Inspect } else { Tool::Wall });
                self.app.timeline.show_whole_step();
                self.forget_findings();
            }
            ViewChange::Overestimates(_) | ViewChange::Rank(_) => self.forget_findings(),
            ViewChange::Heat(_) => {
                // A search would cover the heat map.
                self.clear_path();
                self.forget_metrics();
            }
            ViewChange::Fog(true) => self.app.play.note_maze_shown(self.app.document.board()),
            ViewChange::Fog(false) => self.app.play.lift_fog(self.app.document.board(), self.host),
            ViewChange::Race(_) => self.play(PlayState::drop_rival),
            ViewChange::Example(_)
            | ViewChange::ThinWalls(_)
            | ViewChange::ExpansionOrder(_)
            | ViewChange::Labels(_)
            | ViewChange::Embed(_)
            | ViewChange::Run(_)
            | ViewChange::Cell(_) => {}
        }
    }

    pub(super) fn zoom_to_numbers(&mut self) {
        let point = self.app.inspected_cell().unwrap_or(self.app.document.board().start());
        self.app.editor.zoom_to_cell(self.app.viewport(), point);
        self.out.redraw();
    }

    /// In a quiz only answers may move the timeline, and a game has no search until it is over.
    pub(super) fn steer_timeline(&mut self, action: TimelineAction) {
        let is_review = self.app.is_reviewing();
        if self.app.rules().is_for_editing() || is_review {
            self.searches().steer(action, is_review);
            self.app.messages.remark = None;
        }
    }

    pub(super) fn advance_timeline(&mut self, slice: Slice) {
        let wants_inspector = self.app.wants_inspector();
        let document = &self.app.document;
        let change = self.app.timeline.advance(
            slice,
            document.board().layout(),
            document.view().speed,
            wants_inspector,
        );
        self.out.update.damage.merge(change.damage);
        if change.is_new_phase {
            self.out.refresh_all();
        }
    }

    pub(super) fn show_dialog(&mut self, dialog: Option<Dialog>) {
        // A picture or a link is of one step, so the timeline holds still.
        let is_of_a_step = matches!(dialog, Some(Dialog::Export(_) | Dialog::Share));
        self.app.jobs.cancel_scope(Scope::Dialog);
        self.app.dialog = dialog;
        self.app.messages.notice = None;
        self.out.update.are_controls_stale = true;
        if is_of_a_step && self.app.timeline.motion() != Motion::Paused {
            self.steer_timeline(TimelineAction::Toggle);
        }
        match self.app.dialog {
            Some(Dialog::Boards(_)) => self.storage().update_listing(),
            Some(Dialog::Export(_)) => self.begin_picture(),
            _ => {}
        }
    }

    pub(super) fn cancel_awaited_job(&mut self) {
        self.out.update.is_link_stale = true;
        match self.app.jobs.awaited().map(|(kind, _)| kind) {
            None | Some(JobKind::Search) => self.clear_path(),
            Some(JobKind::Ranking) => self.set_view(&ViewChange::Rank(false)),
            Some(JobKind::Solution) => self.show_dialog(None),
            Some(kind) => self.app.jobs.cancel(kind),
        }
    }
}
