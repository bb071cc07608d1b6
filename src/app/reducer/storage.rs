//! Getting each change into storage, and what the list of boards can do.

use std::rc::Rc;

use super::{Done, Reducer};
use crate::app::document::{BoardId, Worth};
use crate::app::jobs::JobKind;
use crate::app::library::{self, Library, Record};
use crate::app::{App, Dialog, Effect, LibraryAction, Listing};
use crate::error::Result;
use crate::format::{cells, link};
use crate::scene::{Moment, Scene};
use crate::work::Progress;
use crate::work::Slice;

/// A scene whose cells have been packed for a link, and what for.
pub struct PackedScene {
    id: BoardId,
    scene: Scene,
    cells: Rc<str>,
    purpose: SavePurpose,
}

enum SavePurpose {
    Link,
    Autosave(Worth),
    Keep(String),
}

impl Reducer<'_> {
    /// Starts to save the board, if it has changed. The job has a copy, so it outlasts any change
    /// but a newer save of the same board.
    pub(super) fn autosave(&mut self) {
        if !self.app.document.take_unsaved() {
            return;
        }
        let version = self.app.document.version();
        let kind = JobKind::Autosave(version.id);
        let worth = version.worth();
        self.app.jobs.cancel(|other| other == kind);
        // A board that is worth nothing still has a record, if the work on it has just been undone.
        let needs_no_record =
            worth == Worth::Remakeable && !self.app.library.has_work(version.id, self.world);
        if needs_no_record || self.app.is_embedded() {
            return self.pack_for_link();
        }
        self.pack(kind, SavePurpose::Autosave(worth));
    }

    pub(super) fn pack_for_link(&mut self) {
        self.app.jobs.cancel(|kind| kind == JobKind::Pack);
        if self.app.packed_cells().is_none() {
            self.pack(JobKind::Pack, SavePurpose::Link);
        }
    }

    fn pack(&mut self, kind: JobKind, purpose: SavePurpose) {
        let id = self.app.document.version().id;
        let scene = self.app.scene();
        let known = self.app.packed_cells();
        self.app.jobs.spawn(kind, Progress::default(), async move {
            let cells = match known {
                Some(cells) => cells,
                None => cells::pack(&scene.board.grid).await.into(),
            };
            Done::Packed(Box::new(PackedScene { id, scene, cells, purpose }))
        });
    }

    /// Makes sure of the board before it is left, even if another tab has taken its record over.
    pub(super) fn secure(&mut self) {
        self.app.editor.let_go();
        if self.app.library.is_superseded(self.app.document.version().id, self.world) {
            self.app.document.mark_unsaved();
        }
        self.autosave();
    }

    /// Saves everything at once, however long that takes.
    pub(super) fn save_now(&mut self) {
        self.secure();
        self.secure_code();
        let is_saving = |kind| matches!(kind, JobKind::Autosave(_) | JobKind::Keep | JobKind::Pack);
        while let Some(done) = self.app.jobs.work(Slice::new(&|| 0.0, f64::INFINITY), is_saving) {
            let result = self.finish(done);
            self.report(result);
        }
    }

    pub(super) fn save(
        &mut self,
        PackedScene { id, scene, cells, purpose }: PackedScene,
    ) -> Result<()> {
        if scene.unedited_board().is_none() && scene.board.grid == self.app.document.board().grid {
            self.app.packed = Some((self.app.document.board().grid.clone(), cells.clone()));
        }
        let is_drawn =
            matches!(purpose, SavePurpose::Keep(_) | SavePurpose::Autosave(Worth::Drawn));
        let record = || {
            let link = link::with_cells(&scene, &Moment::default(), &cells);
            Record { size: scene.board.size_text(), is_drawn, link, ..Record::default() }
        };
        let world = self.world;
        match purpose {
            SavePurpose::Link => return Ok(()),
            SavePurpose::Autosave(Worth::Remakeable) => {
                self.app.library.withdraw(id, Some(record().link), world);
            }
            SavePurpose::Autosave(_) => self.app.library.autosave(id, record(), world),
            SavePurpose::Keep(name) => self.with_listing(|library, listing| {
                library.keep(id, &name, record(), listing, world)
            })?,
        }
        if is_drawn && self.app.library.should_persist() {
            self.update.effects.push(Effect::Persist);
        }
        self.app.library.flush(world);
        self.list_boards();
        Ok(())
    }

    fn with_listing<T>(&mut self, work: impl FnOnce(&mut Library, &mut Listing) -> T) -> T {
        match &mut self.app.dialog {
            Some(Dialog::Boards(listing)) => {
                listing.news = None;
                work(&mut self.app.library, listing)
            }
            _ => work(&mut self.app.library, &mut Listing::default()),
        }
    }

    pub(super) fn use_library(&mut self, action: LibraryAction) -> Result<()> {
        let world = self.world;
        if !matches!(action, LibraryAction::Refresh) {
            self.app.notice = None;
        }
        match action {
            LibraryAction::Keep(name) => self.pack(JobKind::Keep, SavePurpose::Keep(name)),
            LibraryAction::Open(key) => {
                self.save_now();
                match self.app.library.open_code(&key, world) {
                    Some(program) => self.show_saved_code(program),
                    None => self.open_bookmark(self.app.library.open(&key, world)?, false),
                }
            }
            LibraryAction::Rename(key, name) => {
                self.with_listing(|library, listing| library.rename(&key, &name, listing, world))?;
            }
            LibraryAction::Delete(key) => {
                self.with_listing(|library, listing| library.delete(&key, listing, world));
            }
            LibraryAction::Undo(key) => {
                self.with_listing(|library, listing| library.undo(&key, listing, world))?;
                // If an update was taken back, the board on screen is no longer kept anywhere.
                let named = self.app.library.slot(self.app.document.version().id).named;
                if named.is_some_and(|seen| seen.key == key) {
                    self.app.document.mark_unsaved();
                }
            }
            LibraryAction::Refresh => {}
        }
        self.app.library.flush(world);
        self.list_boards();
        self.app.count_earlier_code(world);
        self.update.link = true;
        Ok(())
    }

    /// Brings the list of boards up to date, if it is on show.
    pub(super) fn list_boards(&mut self) {
        let App { dialog: Some(Dialog::Boards(listing)), library, jobs, .. } = &mut *self.app
        else {
            return;
        };
        for link in library.list(listing, self.world) {
            jobs.spawn(JobKind::Thumbnail, Progress::default(), async {
                let grid = library::thumbnail(&link).await.ok();
                Done::Thumbnail(link, grid)
            });
        }
    }

    pub(super) fn restore(&mut self, text: &str) -> Result<()> {
        let news = library::restore(text, self.world);
        self.show(Some(Dialog::Boards(Listing::default())));
        self.app.count_earlier_code(self.world);
        let news = news?;
        self.with_listing(|_, listing| listing.news = Some(news));
        self.update.effects.push(Effect::Persist);
        Ok(())
    }
}
