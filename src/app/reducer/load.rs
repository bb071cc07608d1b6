//! Bringing in another board. The old one stays until the new one is whole, so bad input and
//! cancelling both leave it alone.

use std::rc::Rc;
use std::sync::Arc;

use super::{Done, Reducer};
use crate::app::document::{Series, Setup, Version, Worth};
use crate::app::jobs::JobKind;
use crate::app::{App, Bookmark, Import, Notice, Tool};
use crate::board::{Board, Diagonal, Lattice, Size};
use crate::error::Result;
use crate::format::link;
use crate::generate::Kind;
use crate::options::{Choice, OptionTable};
use crate::render::Damage;
use crate::replay::GenerationScript;
use crate::scene::{BookletKey, Build, Draft, Mode, Moment, Scene, Source, View, ViewChange};
use crate::work::Progress;

/// How a board that is ready joins the document.
pub enum Arrival {
    /// A file, perhaps with the text of a scenario for it.
    Imported { draft: Box<Draft>, import: Option<Rc<Import>>, scenario: Option<String> },
    /// A link, which brings settings of its own. Before the first there is nothing to undo.
    Opened { draft: Box<Draft>, bookmark: Box<Bookmark>, is_first: bool },
    /// The maze that a page without a link opens on.
    First,
    /// A new board, to be shown in the making.
    Generated,
    /// The same maze with other loops.
    Looped,
    /// The same drawing on a board of another size.
    Resized,
    /// The same cells with another start and goal.
    Spread,
}

pub struct Loaded {
    pub scene: Scene,
    pub arrival: Arrival,
    /// How it was generated, if that took any steps.
    pub script: Option<GenerationScript>,
}

/// A zoom that suits one board suits another only if this is the same.
fn frame(board: &Board) -> (Size, Option<Lattice>) {
    (board.size(), board.grid.lattice())
}

impl Reducer<'_> {
    pub(super) fn open_link(&mut self, link: String) {
        self.open_bookmark(Bookmark { link, ..Bookmark::default() }, false);
    }

    pub(super) fn open_bookmark(&mut self, mut bookmark: Bookmark, is_first: bool) {
        self.app.revealed.merge(std::mem::take(&mut bookmark.revealed));
        // An edit on its way to storage may be what this bookmark lacks.
        if bookmark.slot.is_some() && !bookmark.is_final {
            self.save_now();
        }
        let bookmark = bookmark.freshest(self.world.storage);
        self.show(None);
        let draft = link::read(&bookmark.link, self.world.fresh_seed());
        if let Err(error) = draft.and_then(|draft| self.open_draft(draft, bookmark, is_first)) {
            let error = error.within("This link cannot be opened");
            self.app.notice = Some(Notice { error, is_about_link: true });
        }
    }

    pub(super) fn open_draft(
        &mut self,
        draft: Draft,
        bookmark: Bookmark,
        is_first: bool,
    ) -> Result<()> {
        let arrival =
            Arrival::Opened { draft: Box::new(draft.clone()), bookmark: bookmark.into(), is_first };
        self.load(draft, arrival)
    }

    /// `draft` is what the controls should show meanwhile.
    pub(super) fn begin_loading(&mut self, draft: Option<&Draft>) {
        self.leave_version();
        self.app.notice = None;
        self.app.next_recipe = draft.map(|draft| draft.recipe.clone());
    }

    /// Ends whatever was being done to the board, and saves it, before another takes its place.
    pub(super) fn leave_version(&mut self) {
        self.app.jobs.cancel(|kind| kind == JobKind::Load);
        self.note_shown_maze();
        self.secure();
    }

    /// Leaves the board as it is, rather than wait for the one that is on its way.
    pub(super) fn give_up_loading(&mut self) {
        self.app.jobs.cancel(|kind| kind == JobKind::Load);
        self.update.link = true;
    }

    pub(super) fn load(&mut self, draft: Draft, arrival: Arrival) -> Result<()> {
        let mut build = Build::new(draft)?;
        let mut arrival = Some(arrival);
        self.begin_loading(Some(&build.draft));
        self.app.jobs.start(JobKind::Load, move |slice| {
            let scene = build.work(slice).ok_or_else(|| Progress::new(build.progress(), None))?;
            let arrival = arrival.take().expect("a job ends once");
            let checkpoints = std::mem::take(&mut build.checkpoints);
            let generation = build.generation.as_ref().filter(|generation| generation.steps() > 0);
            let script = generation.map(|made| {
                GenerationScript::new((&scene.recipe, &scene.board), made, checkpoints)
            });
            Ok(Done::Loaded(Box::new(Loaded { scene, arrival, script })))
        });
        Ok(())
    }

    pub(super) fn arrive(&mut self, Loaded { scene, arrival, script }: Loaded) {
        self.leave_version();
        let Scene { board, recipe, source, .. } = scene;
        let document = &mut self.app.document;
        let old = document.version().clone();
        match arrival {
            Arrival::Opened { draft, bookmark, is_first } => {
                let version = document.fresh(board, recipe, source, Worth::Opened);
                self.open(version, *draft, *bookmark, is_first);
            }
            Arrival::Imported { draft, import, scenario } => {
                let version =
                    Version { import, ..document.fresh(board, recipe, source, Worth::Opened) };
                self.open(version, *draft, Bookmark::default(), false);
                if let Some(text) = scenario {
                    self.open_scenario("The scenario cannot be opened".into(), text);
                }
            }
            Arrival::First => {
                let version = document.fresh(board, recipe, source, Worth::Remakeable);
                let view = View { thin_walls: true, ..*document.view() };
                document.open(version, Setup { view, ..document.setup().clone() }, None);
                self.forget_metrics();
                self.show_carving(script, true);
            }
            Arrival::Generated => {
                let version = document.fresh(board, recipe, source, Worth::Remakeable);
                let is_maze = version.is_maze();
                let has_sequel = self.app.mode() == Mode::Compare && self.app.stays_solved();
                self.replace(version);
                // From one maze to the next, the user's choice stands.
                if !(is_maze && old.is_maze()) {
                    self.app.document.set_view(ViewChange::ThinWalls(is_maze));
                }
                self.show_carving(script, has_sequel);
            }
            Arrival::Looped => {
                *document.amend(Series::Loops) =
                    Version { board, recipe, source, scenario: None, ..old };
                self.board_changed(Damage::All);
            }
            // What is cropped off stays in storage, as a board of its own.
            Arrival::Resized
                if board.width() < old.board.width() || board.height() < old.board.height() =>
            {
                let version = document.fresh(board, recipe, source, old.worth);
                self.commit(version);
            }
            Arrival::Resized => {
                self.commit(Version { board, recipe, source, scenario: None, ..old });
            }
            Arrival::Spread if board == old.board => {}
            Arrival::Spread => self.commit(Version { board, worth: Worth::Drawn, ..old }),
        }
    }

    fn open(&mut self, mut version: Version, draft: Draft, bookmark: Bookmark, is_first: bool) {
        let id = version.id;
        let is_known = bookmark.slot.is_some();
        version.assumed_rule = draft.assumed_rule;
        if draft.mode == Mode::Make {
            self.app.booklet = draft.booklet.clone();
            self.app.booklet_board = Some(id);
        } else {
            // A file from the command may bring the measures for cutting.
            for key in [BookletKey::RoomWidth, BookletKey::WallWidth] {
                if !draft.booklet.is_default(key) {
                    self.app.booklet.apply(draft.booklet.get(key));
                }
            }
        }
        if let Some(slot) = bookmark.slot {
            self.app.library.adopt(id, slot);
            version.worth = bookmark.worth;
        } else if draft.view.example.is_some() {
            version.worth = Worth::Remakeable;
        }
        self.pause();
        self.app.pauses.read(&version.board, &bookmark.pauses);
        let Draft { mut settings, others, mode, view, moment, .. } = draft;
        if let Some([Some(assumed), Some(own)]) =
            bookmark.rules.map(|ids| ids.map(|id| Diagonal::find(&id)))
        {
            version.assumed_rule = Some(assumed);
            settings = settings.with_diagonal(own);
        }
        let modes = (!is_first).then(|| [self.app.mode(), mode]);
        self.app.document.open(version, Setup { settings, others, view }, modes);
        if mode.shows_yours(&view) {
            self.open_submission(&moment.submission, bookmark.has_own_answer);
        }
        if is_known && !bookmark.is_unsaved {
            self.app.document.take_unsaved();
            self.pack_for_link();
        }
        self.app.editor.fit();
        self.app.editor.pick(if view.inspect { Tool::Inspect } else { Tool::Wall });
        self.forget_metrics();
        // A game or a quiz on this board goes on, unless the link names a moment of its own.
        let App { pauses, document, .. } = &mut *self.app;
        let paused = pauses.take(mode, document.board(), &document.settings());
        self.enter(mode, &paused.filter(|_| moment == Moment::default()).unwrap_or(moment));
        // An older link's placing of the entrance and the exit holds only for the pages that it shows.
        self.app.booklet.keeps_ends |= !self.app.scene().is_opened_for_print();
    }

    /// Goes on to another version, as one change to undo.
    pub(super) fn commit(&mut self, version: Version) {
        self.leave_version();
        if frame(&version.board) != frame(self.app.document.board()) {
            self.app.editor.fit();
        }
        self.app.document.commit(version);
        self.board_changed(Damage::All);
    }

    /// Goes on to another board altogether, and says how to get a drawing back.
    pub(super) fn replace(&mut self, version: Version) {
        let was_drawn = self.app.document.version().worth() == Worth::Drawn;
        self.clear_path();
        self.commit(version);
        if was_drawn {
            self.app.remark.get_or_insert("Undo brings your drawing back.".into());
        }
    }

    pub(super) fn clear_board(&mut self) {
        self.show(None);
        let Version { board, recipe, .. } = self.app.document.version().clone();
        let floor =
            Board::with_grid(Arc::new(board.grid.cleared()), board.start(), board.goals.clone());
        if floor != board {
            // A cleared board still grows and shrinks as a drawing does, if it began empty.
            let source =
                if recipe.generator.kind == Kind::Blank { Source::Edited } else { Source::File };
            let version = self.app.document.fresh(floor, recipe, source, Worth::Remakeable);
            self.commit(version);
            self.app.document.set_view(ViewChange::ThinWalls(false));
        }
    }

    pub(super) fn travel(&mut self, is_undo: bool) {
        self.leave_version();
        let old = frame(self.app.document.board());
        let before = self.app.mode();
        let Some(mode) = self.app.document.travel(is_undo, before) else { return };
        if frame(self.app.document.board()) != old {
            self.app.editor.fit();
        }
        if mode == before && (mode != Mode::Compare || self.app.document.pane(1).is_some()) {
            self.board_changed(Damage::All);
        } else {
            self.forget_metrics();
            self.switch_to(mode);
        }
    }
}
