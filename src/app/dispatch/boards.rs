//! One board taking the place of another: by loading, by clearing, or by undo.

use super::Dispatcher;
use crate::app::check::CheckState;
use crate::app::document::{BoardVersion, EditGroup, HistoryStep, Provenance, Setup};
use crate::app::jobs::JobKind;
use crate::app::loading::{Load, LoadPurpose, Loaded, draft_of, recipes};
use crate::app::timeline::Playhead;
use crate::app::{Bookmark, StudyAction};
use crate::board::Board;
use crate::error::Result;
use crate::generate::{Kind, Recipe, RecipeChange};
use crate::render::Damage;
use crate::replay::{GenerationScript, JOURNAL_BUDGET, Replay};
use crate::scene::{Draft, Mode, Moment, Scene, Source, Step, View, ViewChange};
use crate::work::Slice;

/// How long a carving takes that nobody asked to see, and how long the intro's search does.
const CARVING_SECONDS: f64 = 1.6;
const INTRO_SEARCH_SECONDS: f64 = 2.0;

/// Whether a zoom that suits one board suits the other.
fn have_same_frame(a: &Board, b: &Board) -> bool {
    a.size() == b.size() && a.grid.lattice() == b.grid.lattice()
}

impl Dispatcher<'_> {
    pub(super) fn load(&mut self, load: Load) {
        self.leave_board();
        self.app.messages.notice = None;
        self.app.loading.start(load, &mut self.app.jobs);
    }

    /// Leaves the board as it is, rather than wait for the one that is on its way.
    pub(super) fn give_up_loading(&mut self) {
        self.app.jobs.cancel(JobKind::Load);
        self.out.update.is_link_stale = true;
    }

    /// Ends whatever was being done to the board, and saves it, before another takes its place.
    pub(super) fn leave_board(&mut self) {
        self.app.jobs.cancel(JobKind::Load);
        self.app.play.note_maze_shown(self.app.document.board());
        self.app.editor.forget_pointers();
        self.storage().save_before_leaving();
    }

    /// Saves the board and the code at once, however long that takes.
    pub(super) fn save_now(&mut self) {
        self.app.editor.forget_pointers();
        self.storage().save_before_leaving();
        self.check(CheckState::save_before_leaving);
        let is_saving = |kind| matches!(kind, JobKind::Autosave(_) | JobKind::Keep | JobKind::Pack);
        while self.work_on_job(Slice::without_end(), is_saving) {}
    }

    pub(super) fn change_recipe(&mut self, recipe: Recipe, change: &RecipeChange) -> Result<()> {
        let aspect = self.app.editor.camera().aspect();
        if let Some(load) =
            recipes::change(&self.app.document, self.app.recipe(), recipe, change, aspect)?
        {
            self.load(load);
        }
        Ok(())
    }

    pub(super) fn arrive(&mut self, Loaded { draft, scene, purpose, script }: Loaded) {
        self.leave_board();
        let Scene { board, recipe, source, .. } = scene;
        let document = &mut self.app.document;
        let old = document.version().clone();
        let is_cropped = board.width() < old.board.width() || board.height() < old.board.height();
        match purpose {
            LoadPurpose::Opened { bookmark, is_first } => {
                let version = document.new_version(board, recipe, source, Provenance::Opened);
                self.open(version, draft, *bookmark, is_first);
            }
            LoadPurpose::Imported { import, scenario } => {
                let version = document.new_version(board, recipe, source, Provenance::Opened);
                self.open(BoardVersion { import, ..version }, draft, Bookmark::default(), false);
                if let Some(text) = scenario {
                    let refusal = "The scenario cannot be opened".into();
                    self.out.then_act(StudyAction::OpenScenario { text, refusal });
                }
            }
            LoadPurpose::First => {
                let version = document.new_version(board, recipe, source, Provenance::Remakeable);
                let view = View { thin_walls: true, ..*document.view() };
                document.open(version, Setup { view, ..document.setup().clone() }, None);
                self.forget_metrics();
                self.show_carving(script, true);
            }
            LoadPurpose::Generated => {
                let version = document.new_version(board, recipe, source, Provenance::Remakeable);
                self.show_generated(version, script);
            }
            LoadPurpose::Looped { .. } => {
                *document.amend(EditGroup::Loops) =
                    BoardVersion { board, recipe, source, scenario: None, ..old };
                self.board_changed(Damage::All);
            }
            // What is cropped off stays in storage, as a board of its own.
            LoadPurpose::Resized if is_cropped => {
                let version = document.new_version(board, recipe, source, old.provenance);
                self.commit(version);
            }
            LoadPurpose::Resized => {
                self.commit(BoardVersion { board, recipe, source, scenario: None, ..old });
            }
            LoadPurpose::Spread if board == old.board => {}
            LoadPurpose::Spread => {
                self.commit(BoardVersion { board, provenance: Provenance::Drawn, ..old });
            }
        }
    }

    /// Goes on to another version, as one change to undo.
    pub(super) fn commit(&mut self, version: BoardVersion) {
        self.leave_board();
        if !have_same_frame(&version.board, self.app.document.board()) {
            self.app.editor.fit();
        }
        self.app.document.commit(version);
        self.board_changed(Damage::All);
    }

    /// Goes on to a new board, shows it in the making, and says how to get a drawing back.
    fn show_generated(&mut self, version: BoardVersion, script: Option<GenerationScript>) {
        let old = self.app.document.version();
        let was_drawn = old.effective_provenance() == Provenance::Drawn;
        let was_maze = old.is_maze();
        let is_maze = version.is_maze();
        let is_blank = |version: &BoardVersion| {
            version.source != Source::File && version.recipe.generator.kind == Kind::Blank
        };
        let stays_blank = is_blank(old) && is_blank(&version);
        let is_search_next = self.app.mode == Mode::Compare && self.app.stays_solved();
        self.clear_path();
        self.commit(version);
        if was_drawn {
            self.app.messages.remark.get_or_insert("Undo brings your drawing back.".into());
        }
        // From one maze to the next, or one blank board to the next, the user's choice stands.
        if !(is_maze && was_maze || stays_blank) {
            self.app.document.set_view(ViewChange::ThinWalls(is_maze));
        }
        self.show_carving(script, is_search_next);
    }

    /// Shows a new board in the making, unless that would give a quiz or a foggy game away.
    fn show_carving(&mut self, script: Option<GenerationScript>, is_search_next: bool) {
        self.out.refresh_all();
        let view = self.app.document.view();
        let is_game = self.app.mode == Mode::Play;
        let is_secret = self.app.mode == Mode::Quiz || is_game && view.fog;
        let Some(script) = script.filter(|_| !is_secret) else {
            if is_search_next {
                self.searches().solve_without_animation();
            }
            return;
        };
        let seconds = (self.app.is_intro_playing() || is_game).then_some(CARVING_SECONDS);
        let playhead = self.app.timeline.initial_playhead(view.speed).lasting(seconds);
        let replay = Replay::new(script, self.app.document.board().layout(), JOURNAL_BUDGET);
        self.app.timeline.show_generation(replay, playhead, is_search_next);
    }

    /// Begins the search that was to follow a carving, once that has ended.
    pub(super) fn search_after_carving(&mut self) {
        if self.app.timeline.is_search_next() && !self.app.timeline.is_midway() {
            let seconds = self.app.is_intro_playing().then_some(INTRO_SEARCH_SECONDS);
            let playhead =
                self.app.timeline.initial_playhead(self.app.document.view().speed).lasting(seconds);
            self.searches().solve(playhead, &Moment::default());
            self.out.refresh_all();
        }
    }

    /// Makes the board again from its recipe, so that its carving can be filmed.
    pub fn replay_carving(&mut self) -> Result<()> {
        self.searches().clear();
        let BoardVersion { board, recipe, .. } = self.app.document.version().clone();
        let draft =
            Draft { start: Some(board.start()), goals: Some(board.goals), ..draft_of(recipe) };
        self.load(Load::board(draft, LoadPurpose::Generated)?);
        Ok(())
    }

    /// Searches, and holds the timeline at step 0, so that the search can be filmed.
    pub fn open_search(&mut self, moment: &Moment) {
        self.searches().solve(Playhead::at(Step::At(0)), moment);
    }

    /// A found board takes the place of the last one, unless that has been drawn on, so that one Undo
    /// leads to the user's own.
    pub(super) fn show_found_board(&mut self, board: Board) {
        let replaces_last = self.app.document.is_unedited_found_board();
        let version = self.app.document.new_found_version(board);
        if replaces_last {
            self.leave_board();
            self.app.document.step_history(HistoryStep::Undo, self.app.mode);
        }
        self.commit(version);
        self.app.editor.fit();
        self.app.document.set_view(ViewChange::ThinWalls(false));
    }

    pub(super) fn clear_board(&mut self) {
        self.show_dialog(None);
        if let Some(version) = self.app.document.new_cleared_version() {
            self.commit(version);
            self.app.document.set_view(ViewChange::ThinWalls(false));
        }
    }

    pub(super) fn step_history(&mut self, step: HistoryStep) {
        self.leave_board();
        let before = self.app.document.board().clone();
        let Some(mode) = self.app.document.step_history(step, self.app.mode) else { return };
        if !have_same_frame(&before, self.app.document.board()) {
            self.app.editor.fit();
        }
        let lacks_a_pane = mode == Mode::Compare && self.app.document.pane(1).is_none();
        if mode == self.app.mode && !lacks_a_pane {
            self.board_changed(Damage::All);
        } else {
            self.forget_metrics();
            self.resume(mode);
        }
    }
}
