//! The dispatcher. It hands an action or a job's result to the part that owns it, and then does the
//! follow-ups that the part asks for. It is the only code that may change more than it is lent.

mod boards;
mod changes;
mod contexts;
mod exports;
mod links;
mod modes;
mod typing;

pub use typing::Typing;

use super::document::HistoryStep;
use super::jobs::{JobKind, JobResult};
use super::loading::recipes;
use super::messages::Notice;
use super::outbox::{Effect, Followup, Outbox};
use super::timeline::Playhead;
use super::{Action, App, Host, MakeAction, Update};
use crate::error::Result;
use crate::generate::RecipeChange;
use crate::options::OptionTable;
use crate::scene::{BookletChange, Moment, Step};
use crate::work::Slice;

/// How long one action may work. Half a frame leaves the other half for drawing.
const SLICE_MILLISECONDS: f64 = 7.0;

pub struct Dispatcher<'a> {
    app: &'a mut App,
    host: Host<'a>,
    out: Outbox,
}

impl<'a> Dispatcher<'a> {
    pub fn new(app: &'a mut App, host: Host<'a>) -> Self {
        Self { app, host, out: Outbox::default() }
    }

    pub fn run(app: &'a mut App, action: Action, host: Host<'a>) -> Update {
        let slice = Slice::new(host.clock, SLICE_MILLISECONDS);
        let mut dispatcher = Self::new(app, host);
        dispatcher.out.update.are_controls_stale = !action.is_frequent();
        if !action.is_passive() {
            dispatcher.end_intro(&action);
            if !matches!(action, Action::Type { .. }) {
                dispatcher.app.typing = None;
            }
        }
        let result = dispatcher.route(action);
        dispatcher.follow_up_and_report(result);
        dispatcher.work(slice);
        dispatcher.note_shown_route();
        dispatcher.out.update
    }

    /// Says whose outline is meant: that of Make's new mazes, or the board's.
    fn resolved(&self, action: Action) -> Action {
        match action {
            Action::SetOutline(outline) if self.app.make.is_open() => {
                MakeAction::Set(BookletChange::Outline(outline)).into()
            }
            Action::SetOutline(outline) => RecipeChange::Outline(outline).into(),
            action => action,
        }
    }

    fn route(&mut self, action: Action) -> Result<()> {
        let host = self.host;
        match action {
            Action::Tick | Action::UserActivity => {}
            Action::Type { action, is_first } => self.type_in(*action, is_first),
            Action::Editor(action) => self.edit(action)?,
            Action::Timeline(action) => self.steer_timeline(action),
            Action::Storage(action) => {
                let result = self.storage().handle(action);
                self.app.check.count_earlier_code(&self.app.saved, host);
                result?;
            }
            Action::Study(action) => self.study(|_, context| context.handle(action))?,
            Action::Play(action) => self.play(|play, context| play.handle(action, context))?,
            Action::Quiz(action) => self.quiz(|quiz, context| quiz.handle(action, context)),
            Action::Make(action) => self.make(|make, context| make.handle(action, context))?,
            Action::Check(action) => self.check(|check, context| check.handle(action, context))?,
            Action::Import(action) => {
                self.import(|import, context| import.handle(action, context))?;
            }

            Action::Begin(bookmark) => self.open_bookmark(bookmark, true),
            Action::Revisit(bookmark) => self.revisit(bookmark),
            Action::Leave => self.save_now(),
            Action::OpenLink(link) => self.open_link(link),
            Action::OpenSaved(key) => self.open_saved(&key)?,
            Action::WorkerReplied(order, reply) => {
                self.app.jobs.deliver(|job| &job.worker, &order, &reply);
            }

            Action::SetRecipe(change) => self.change_recipe(self.app.recipe().clone(), &change)?,
            Action::SetOutline(_) => self.route(self.resolved(action))?,
            Action::NewMaze => {
                let version = self.app.document.version();
                self.load(recipes::new_maze(version, self.app.recipe(), host.fresh_seed())?);
            }
            Action::SpreadEnds => self.load(recipes::spread_ends(self.app.document.version())?),
            Action::ClearBoard => self.clear_board(),
            // The board is hidden behind the pages, so no change to it could be seen.
            Action::Undo | Action::Redo if self.app.make.shows_new_mazes() => {}
            Action::Undo if self.app.is_loading() => self.give_up_loading(),
            Action::Redo if self.app.is_loading() => {}
            Action::Undo => self.step_history(HistoryStep::Undo),
            Action::Redo => self.step_history(HistoryStep::Redo),

            Action::SetMode(mode) => self.set_mode(mode),
            Action::Restart => self.enter(self.app.mode, &Moment::default()),
            Action::SetView(change) => self.set_view(&change),
            Action::SetSolver(pane, solver) => self.change_pane(pane, |pane| pane.solver = solver),
            Action::SetOption(pane, change) => {
                self.change_pane(pane, |pane| pane.options.apply(change));
            }
            Action::ApplyFix(wanted) => {
                // What this board's shape lacks goes on waiting for squares.
                let shown = self.app.document.settings();
                self.change_pane(0, |pane| pane.apply_differences(&shown, &wanted));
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
                self.show_dialog(None);
                self.clear_path();
            }
            Action::Cancel => self.cancel_awaited_job(),
            Action::ZoomToNumbers => self.zoom_to_numbers(),

            Action::SetPicture(choices) => self.set_picture(choices),
            Action::SavePicture(format) => self.save_picture(format),
            Action::Export(export) => self.save_file(export)?,
            Action::SaveAllBoards => self.save_all_boards(),
            Action::Printed => self.app.play.lift_fog(self.app.document.board(), host),

            Action::ReduceMotion(reduces) => self.app.timeline.set_reduced_motion(reduces),
            Action::Show(dialog) => self.show_dialog(Some(dialog)),
            Action::CloseDialog => self.show_dialog(None),
            Action::Fail(error) => return Err(error),
            Action::Dismiss => self.app.messages.notice = None,
        }
        Ok(())
    }

    fn route_result(&mut self, result: JobResult) -> Result<()> {
        match result {
            JobResult::Loaded(loaded) => self.arrive(*loaded),
            JobResult::Searched(pane, solved) => self.out.then(Followup::ShowSolved(pane, solved)),
            JobResult::Solution(settings, optimum) => self.add_solution(settings, optimum),
            JobResult::Effect(effect) => self.out.effect(effect),
            JobResult::Storage(result) => self.storage().receive(result)?,
            JobResult::Study(result) => {
                self.study(|study, context| study.receive(result, context))?;
            }
            JobResult::Play(result) => self.play(|play, context| play.receive(result, context)),
            JobResult::Make(result) => self.make(|make, context| make.receive(result, context))?,
            JobResult::Check(result) => {
                self.check(|check, context| check.receive(result, context))?;
            }
            JobResult::Import(result) => self.import(|_, context| context.receive(*result))?,
        }
        Ok(())
    }

    /// Does the follow-ups that were asked for. If one is an action, its own follow-ups come before
    /// the next.
    fn follow_up(&mut self) -> Result<()> {
        for followup in std::mem::take(&mut self.out.followups) {
            match followup {
                Followup::Act(action) => {
                    let result = self.route(*action);
                    self.follow_up().and(result)?;
                }
                Followup::Start(job) => self.app.jobs.start(job),
                Followup::Load(load) => self.load(load),
                Followup::Commit(version) => self.commit(*version),
                Followup::ShowFoundBoard(board) => self.show_found_board(board),
                Followup::SettingsChanged => self.settings_changed(),
                Followup::ClearTimeline => self.searches().clear(),
                Followup::SolveFromStart => self.searches().solve_from_start(),
                Followup::SolveWithoutAnimation => self.searches().solve_without_animation(),
                Followup::ShowAnswer => self.searches().show_answer(),
                Followup::ShowSolved(pane, solved) => {
                    self.app.timeline.set_solved(pane, solved);
                    self.out.redraw();
                }
                Followup::ShowRuns(runs) => {
                    self.searches().start_runs(runs, Playhead::at(Step::End), &Moment::default());
                    self.app.editor.fit();
                }
                Followup::FollowPlayer => self.app.editor.follow_player(self.app.viewport()),
                Followup::LeaveHistoryEntry => self.leave_history_entry(),
                Followup::Remark(text) => self.app.messages.remark = Some(text),
            }
        }
        Ok(())
    }

    /// Does a handler's follow-ups, and then shows its failure or theirs.
    fn follow_up_and_report(&mut self, result: Result<()>) {
        if let Err(error) = result.and(self.follow_up()) {
            self.app.messages.notice = Some(Notice { error, is_about_link: false });
            self.out.update.are_controls_stale = true;
        }
    }

    /// Lets one job of a `wanted` kind work, and says whether it finished.
    fn work_on_job(&mut self, slice: Slice, wanted: fn(JobKind) -> bool) -> bool {
        let Some(result) = self.app.jobs.work(slice, wanted) else { return false };
        self.out.update.are_controls_stale = true;
        // The address waits for some jobs.
        self.out.update.is_link_stale = true;
        let result = result.and_then(|result| self.route_result(result));
        self.follow_up_and_report(result);
        true
    }

    /// Gives the slice to the jobs, and then to whatever moves with time.
    fn work(&mut self, slice: Slice) {
        loop {
            self.start_wanted_jobs();
            self.work_on_job(slice, |_| true);
            if slice.is_over() || !self.app.jobs.has_work() {
                break;
            }
        }
        self.advance(slice);
        self.start_wanted_jobs();
    }

    fn leave_history_entry(&mut self) {
        if let Some((bookmark, link)) = self.app.bookmark().zip(self.app.link()) {
            self.out.effect(Effect::LeaveEntry(bookmark.into(), link));
        }
    }
}
