//! The reducer. It hands an action to the part that owns it, and makes the others follow.

mod check;
mod code;
mod consequences;
mod done;
mod export;
mod game;
mod gif;
mod import;
mod intro;
mod load;
mod make;
mod pictures;
mod quiz;
mod recipes;
mod scenario;
mod storage;
mod study;
mod typing;

use std::rc::Rc;

pub use done::Done;
pub use intro::Intro;
pub use make::{remembered_address, remembered_booklet};
pub use typing::Typing;

use super::editor::EditorReply;
use super::jobs::{JobKind, Scope};
use super::timeline::Playhead;
use super::{Action, App, Dialog, EditorAction, Motion, Notice, TimelineAction, Update, World};
use crate::error::Result;
use crate::generate::RecipeChange;
use crate::options::OptionTable;
use crate::render::Damage;
use crate::scene::{BookletChange, Mode, Moment, ViewChange};
use crate::search::Settings;
use crate::work::Slice;

/// How long one action may work. Half a frame leaves the other half for drawing.
const SLICE_MILLISECONDS: f64 = 7.0;

pub struct Reducer<'a> {
    app: &'a mut App,
    world: World<'a>,
    update: Update,
}

impl<'a> Reducer<'a> {
    pub fn run(app: &'a mut App, action: Action, world: World<'a>) -> Update {
        use EditorAction::{Drag, Hover, Zoom};
        let slice = Slice::new(world.clock, SLICE_MILLISECONDS);
        // These come many times a second, so they say for themselves when the controls change.
        let is_motion = matches!(
            action,
            Action::Tick
                | Action::Editor(Drag { .. } | Hover(_) | Zoom(..))
                | Action::Timeline(TimelineAction::Seek(_))
        );
        let mut reducer =
            Self { app, world, update: Update { controls: !is_motion, ..Update::default() } };
        reducer.take_over(&action);
        if !action.is_passive() && !matches!(action, Action::Type { .. }) {
            reducer.app.typing = None;
        }
        let result = reducer.reduce(action);
        reducer.report(result);
        reducer.work(slice);
        reducer.note_shown_route();
        reducer.update
    }

    fn report(&mut self, result: Result<()>) {
        if let Err(error) = result {
            self.app.notice = Some(Notice { error, is_about_link: false });
            self.update.controls = true;
        }
    }

    fn redraw(&mut self) {
        self.update.damage = Damage::All;
    }

    fn reduce(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Tick | Action::Stir => {}
            Action::Type { action, is_first } => self.type_in(*action, is_first),
            Action::Editor(action) => self.edit(action),
            Action::Timeline(action) => self.steer_timeline(action),
            Action::Game(action) => self.play(action),
            Action::Make(action) => self.make(action)?,
            Action::Check(action) => self.check(action)?,
            Action::Library(action) => self.use_library(action)?,
            Action::Begin(bookmark) => self.open_bookmark(bookmark, true),
            Action::Revisit(bookmark) => self.revisit(bookmark),
            Action::Leave => self.save_now(),
            Action::OpenLink(link) => self.open_link(link),
            Action::OpenFiles(files) => self.open_files(files),
            Action::Read(request, reply) => self.receive(request, Rc::unwrap_or_clone(reply))?,
            Action::Filled(order, result) => self.deliver(order, result)?,
            Action::ReopenLegend => self.reopen_legend(),
            Action::Legend(action) => self.change_legend(action)?,
            Action::HideNotes => self.app.hushed = Some(self.app.document.version().id),
            Action::SetRecipe(change) => self.set_recipe(self.app.recipe().clone(), &change)?,
            Action::SetOutline(mask) if self.app.mode() == Mode::Make => {
                self.set_booklet(BookletChange::Mask(mask));
            }
            Action::SetOutline(mask) => self.reduce(RecipeChange::Mask(mask).into())?,
            Action::NewMaze => self.new_maze()?,
            Action::NextMaze(change) => self.next_maze(change)?,
            Action::DailyMaze(date) => self.daily_maze(&date)?,
            Action::ClearBoard => self.clear_board(),
            Action::SpreadEnds => self.spread_ends()?,
            Action::Undo if self.app.is_loading() => self.give_up_loading(),
            Action::Redo if self.app.is_loading() => {}
            Action::Undo => self.travel(true),
            Action::Redo => self.travel(false),
            Action::SetMode(mode) => self.set_mode(mode),
            Action::MakeOfBoard => {
                self.show(None);
                self.set_mode(Mode::Make);
                self.app.booklet.shape = None;
            }
            Action::SetView(change) => self.set_view(&change),
            Action::SetSolver(pane, solver) => self.set_pane(pane, |pane| pane.solver = solver),
            Action::SetOption(pane, change) => {
                self.set_pane(pane, |pane| pane.options.apply(change));
            }
            Action::Adopt(wanted) => {
                // What this board's shape lacks goes on waiting for squares.
                let shown = self.app.document.settings();
                self.set_pane(0, |own| own.apply_differences(&shown, &wanted));
            }
            Action::AddPane => {
                self.app.document.add_pane();
                self.settings_changed();
            }
            Action::RemovePane(pane) => {
                self.app.document.remove_pane(pane);
                self.settings_changed();
            }
            Action::ClearPath => {
                self.show(None);
                self.clear_path();
            }
            Action::Cancel => self.cancel(),
            Action::Restart => self.enter(self.app.mode(), &Moment::default()),
            Action::Answer(point) => self.answer(point),
            Action::FindStep(sought) => self.find_step(sought),
            Action::FindCounterexample => self.find_counterexample(),
            Action::ZoomToNumbers => self.zoom_to_numbers(),
            Action::PickQuery(index) => self.pick_query(index)?,
            Action::RunScenario => self.run_scenario()?,
            Action::SetPicture(choices) => self.set_picture(choices),
            Action::Printed => self.lift_fog(),
            Action::SetPublicAddress(address) => self.set_public_address(address),
            Action::Export(export) => self.export(export)?,
            Action::ReduceMotion(reduces) => self.app.timeline.set_reduced_motion(reduces),
            Action::Show(dialog) => self.show(Some(dialog)),
            Action::CloseDialog => self.show(None),
            Action::Fail(error) => return Err(error),
            Action::Dismiss => self.app.notice = None,
        }
        Ok(())
    }

    /// Gives the slice to the jobs, and then to whatever moves with time.
    fn work(&mut self, slice: Slice) {
        loop {
            self.start_wanted_jobs();
            if let Some(done) = self.app.jobs.work(slice, |_| true) {
                let result = self.finish(done);
                self.report(result);
            }
            if slice.is_over() || !self.app.jobs.has_work() {
                break;
            }
        }
        let result = self.play_on(slice);
        self.report(result);
        self.wind(slice);
        self.go_on_from_carving();
        while self.app.quiz_must_skip() {
            self.app.timeline.handle(TimelineAction::StepForward, Playhead::default());
            self.wind(slice);
            if slice.is_over() {
                break;
            }
        }
        self.restart_spent_quiz();
        self.start_wanted_jobs();
    }

    /// Starts whatever the screen asks for and does not have yet.
    fn start_wanted_jobs(&mut self) {
        if !self.app.editor.is_gesturing() {
            self.autosave();
        }
        self.start_game_jobs();
        self.order_mazes();
        self.seek_solution();
        self.start_study_jobs();
    }

    fn wind(&mut self, slice: Slice) {
        let inspects = self.app.wants_inspector();
        let App { timeline, document, .. } = &mut *self.app;
        let wound =
            timeline.wind(slice, document.board().layout(), document.view().speed, inspects);
        self.update.damage.merge(wound.damage);
        if wound.is_new_phase {
            self.everything_changed();
        }
    }

    fn edit(&mut self, action: EditorAction) {
        let offer = self.app.offer();
        let App { editor, document, .. } = &mut *self.app;
        let was_gesturing = editor.is_gesturing();
        match editor.handle(action, document, &offer) {
            EditorReply::Hovered if document.view().inspect => self.redraw(),
            EditorReply::Hovered | EditorReply::Nothing | EditorReply::Edited(Damage::None) => {}
            EditorReply::Looked => self.redraw(),
            EditorReply::Edited(damage) => self.board_changed(damage),
            EditorReply::Refused(error) => self.report(Err(error.within("That cannot be done"))),
            EditorReply::Chose(point) => self.choose(point),
            EditorReply::Steered { way, heading, is_swipe } => self.swipe(way, heading, is_swipe),
        }
        if was_gesturing && !self.app.editor.is_gesturing() {
            // The address waits for the end of a gesture, and so does a change in the cells shown.
            self.update.link = true;
            self.redraw();
        }
        if matches!(action, EditorAction::Resize { .. }) {
            self.open_in_motion();
        }
        // The camera follows the cursor, whatever that does on its way.
        if matches!(action, EditorAction::MoveCursor { .. } | EditorAction::PressCursor(_)) {
            self.redraw();
        }
    }

    fn set_pane(&mut self, pane: usize, change: impl FnOnce(&mut Settings)) {
        if self.app.document.change_pane(pane, change) {
            // The board shows where the unit fits.
            self.redraw();
            self.settings_changed();
        }
    }

    fn show(&mut self, dialog: Option<Dialog>) {
        self.app.jobs.cancel(|kind| kind.scope() == Scope::Dialog);
        self.app.dialog = dialog;
        self.app.notice = None;
        self.update.controls = true;
        // A picture or a link is of one step, so the timeline holds still.
        let is_of_a_step = matches!(self.app.dialog, Some(Dialog::Export(_) | Dialog::Share));
        if is_of_a_step && self.app.timeline.motion() != Motion::Paused {
            self.steer_timeline(TimelineAction::Toggle);
        }
        self.list_boards();
        self.begin_publication();
    }

    fn cancel(&mut self) {
        self.update.link = true;
        let kind = self.app.jobs.awaited().map_or(JobKind::Search, |(kind, _)| kind);
        match kind {
            JobKind::Search => self.clear_path(),
            JobKind::Ranking => self.set_view(&ViewChange::Rank(false)),
            JobKind::Solution => self.show(None),
            _ => self.app.jobs.cancel(|other| other == kind),
        }
    }
}
