//! Getting each change into storage, and what the list of boards can do.

use std::rc::Rc;
use std::sync::Arc;

use super::backup;
use super::listing::Listing;
use super::record::Record;
use super::saved_work::SavedWork;
use super::thumbnail::thumbnail;
use crate::app::action::Action;
use crate::app::dialog::Dialog;
use crate::app::document::{BoardId, Document, Provenance};
use crate::app::host::Host;
use crate::app::jobs::{Job, JobKind, JobResult, Jobs};
use crate::app::messages::Messages;
use crate::app::outbox::{Effect, Outbox};
use crate::board::Grid;
use crate::error::Result;
use crate::format::{cells, link};
use crate::scene::{Booklet, Mode, Moment, Scene};

#[derive(Clone)]
pub enum StorageAction {
    /// Keeps the board on screen under a name, or updates the one of that name that it came from.
    Keep(String),
    /// Gives the record under a key another name.
    Rename(String, String),
    /// Deletes the record under a key.
    Delete(String),
    /// Takes back the deletion or the update of the record under a key.
    Undo(String),
    /// Adds what the text of a file of all boards holds.
    Restore(String),
    /// Another tab has changed what is stored.
    Refresh,
}

pub enum StorageResult {
    Packed(Box<PackedScene>),
    /// The small picture of a link in the list, unless the link is broken.
    Thumbnail(String, Option<Arc<Grid>>),
}

/// A scene whose cells have been packed for a link, and what for.
pub struct PackedScene {
    id: BoardId,
    scene: Scene,
    cells: Rc<str>,
    purpose: PackPurpose,
}

enum PackPurpose {
    Link,
    Autosave(Provenance),
    /// Keeping the board under this name.
    Keep(String),
}

pub struct StorageContext<'a> {
    pub saved: &'a mut SavedWork,
    pub document: &'a mut Document,
    /// A board is saved with the mode that it is in, and in Make with the booklet.
    pub mode: Mode,
    pub booklet: &'a Booklet,
    pub dialog: &'a mut Option<Dialog>,
    pub jobs: &'a mut Jobs,
    pub messages: &'a mut Messages,
    pub out: &'a mut Outbox,
    pub host: Host<'a>,
}

impl StorageContext<'_> {
    pub fn handle(&mut self, action: StorageAction) -> Result<()> {
        let host = self.host;
        if !matches!(action, StorageAction::Refresh) {
            self.messages.notice = None;
        }
        match action {
            StorageAction::Keep(name) => self.pack(JobKind::Keep, PackPurpose::Keep(name)),
            StorageAction::Rename(key, name) => {
                self.with_listing(|saved, listing| saved.rename(&key, &name, listing, host))?;
            }
            StorageAction::Delete(key) => {
                self.with_listing(|saved, listing| saved.delete(&key, listing, host));
            }
            StorageAction::Undo(key) => {
                self.with_listing(|saved, listing| saved.undo(&key, listing, host))?;
                // If an update was taken back, the board on screen is no longer kept anywhere.
                let named = self.saved.slot(self.document.version().id).named_save;
                if named.is_some_and(|stamp| stamp.key == key) {
                    self.document.mark_unsaved();
                }
            }
            StorageAction::Restore(text) => return self.restore(&text),
            StorageAction::Refresh => {}
        }
        self.flush();
        Ok(())
    }

    /// Stores whatever there is now room for, and brings the list up to date.
    pub fn flush(&mut self) {
        self.saved.flush(self.host);
        self.update_listing();
        self.out.update.is_link_stale = true;
    }

    /// Starts to save the board, if it has changed. The job has a copy, so it outlasts any change
    /// but a newer save of the same board.
    pub fn autosave(&mut self) {
        if !self.document.take_unsaved() {
            return;
        }
        let version = self.document.version();
        let kind = JobKind::Autosave(version.id);
        let provenance = version.effective_provenance();
        self.jobs.cancel(kind);
        // A board that can be made again still has a record, if the work on it has just been undone.
        let needs_no_record =
            provenance == Provenance::Remakeable && !self.saved.has_work(version.id, self.host);
        if needs_no_record || self.document.view().embed {
            self.pack_for_link();
        } else {
            self.pack(kind, PackPurpose::Autosave(provenance));
        }
    }

    /// Saves the board before it is left, even if another tab has taken its record over.
    pub fn save_before_leaving(&mut self) {
        if self.saved.is_superseded(self.document.version().id, self.host) {
            self.document.mark_unsaved();
        }
        self.autosave();
    }

    /// Forgets a board that never should have been, such as one of a half-typed size.
    pub fn discard(&mut self, id: BoardId) {
        self.jobs.cancel(JobKind::Autosave(id));
        if !self.saved.shares_a_record(id) {
            self.saved.withdraw(id, None, self.host);
        }
    }

    pub fn pack_for_link(&mut self) {
        self.jobs.cancel(JobKind::Pack);
        if self.saved.packed_cells(self.document.version()).is_none() {
            self.pack(JobKind::Pack, PackPurpose::Link);
        }
    }

    fn pack(&mut self, kind: JobKind, purpose: PackPurpose) {
        let id = self.document.version().id;
        let scene = self.document.scene(self.mode, self.booklet);
        let known = self.saved.packed_cells(self.document.version());
        self.jobs.start(Job::new(kind, async move |_| {
            let cells = match known {
                Some(cells) => cells,
                None => cells::pack(&scene.board.grid).await.into(),
            };
            let packed = PackedScene { id, scene, cells, purpose };
            Ok(JobResult::Storage(StorageResult::Packed(Box::new(packed))))
        }));
    }

    pub fn receive(&mut self, result: StorageResult) -> Result<()> {
        match (result, &mut self.dialog) {
            (StorageResult::Packed(packed), _) => self.save(*packed)?,
            (StorageResult::Thumbnail(link, Some(grid)), Some(Dialog::Boards(listing))) => {
                listing.set_thumbnail(&link, &grid);
            }
            (StorageResult::Thumbnail(..), _) => {}
        }
        Ok(())
    }

    fn save(&mut self, PackedScene { id, scene, cells, purpose }: PackedScene) -> Result<()> {
        let grid = &self.document.board().grid;
        if scene.unedited_board().is_none() && scene.board.grid == *grid {
            self.saved.packed = Some((grid.clone(), cells.clone()));
        }
        let is_drawn =
            matches!(purpose, PackPurpose::Keep(_) | PackPurpose::Autosave(Provenance::Drawn));
        let record = || {
            let link = link::write_with_cells(&scene, &Moment::default(), &cells);
            Record {
                size: scene.board.size_text(),
                is_user_edited: is_drawn,
                link,
                ..Record::default()
            }
        };
        let host = self.host;
        match purpose {
            PackPurpose::Link => return Ok(()),
            PackPurpose::Autosave(Provenance::Remakeable) => {
                self.saved.withdraw(id, Some(record().link), host);
            }
            PackPurpose::Autosave(_) => self.saved.autosave(id, record(), host),
            PackPurpose::Keep(name) => {
                self.with_listing(|saved, listing| saved.keep(id, &name, record(), listing, host))?;
            }
        }
        if is_drawn && self.saved.take_persist_request() {
            self.out.effect(Effect::Persist);
        }
        self.flush();
        Ok(())
    }

    /// Changes what is saved, and tells the list of boards about it if that is on show.
    fn with_listing<T>(&mut self, change: impl FnOnce(&mut SavedWork, &mut Listing) -> T) -> T {
        let mut unseen = Listing::default();
        let listing =
            if let Some(Dialog::Boards(listing)) = self.dialog { listing } else { &mut unseen };
        listing.news = None;
        change(self.saved, listing)
    }

    /// Brings the list of boards up to date, if it is on show.
    pub fn update_listing(&mut self) {
        let Some(Dialog::Boards(listing)) = self.dialog else { return };
        for link in self.saved.list(listing, self.host) {
            self.jobs.start(Job::new(JobKind::Thumbnail, async move |job| {
                let grid = thumbnail(&link, &job.pacer).await.ok();
                Ok(JobResult::Storage(StorageResult::Thumbnail(link, grid)))
            }));
        }
    }

    /// The list is shown even after a failure, since some boards may have been restored.
    fn restore(&mut self, text: &str) -> Result<()> {
        let news = backup::restore(text, self.host);
        let listing = Listing { news: news.clone().ok(), ..Listing::default() };
        self.out.then_act(Action::Show(Dialog::Boards(listing)));
        news?;
        self.out.effect(Effect::Persist);
        Ok(())
    }
}
