//! The record that each board on screen is saved in, and how two tabs keep out of each other's way.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use super::backup;
use super::bookmark::{Bookmark, RecordStamp, SaveSlot};
use super::listing::{Listing, SaveState};
use super::record::{Record, fresh_key};
use super::records::Records;
use crate::app::document::{BoardId, BoardVersion};
use crate::app::host::Host;
use crate::board::Grid;
use crate::error::{Result, error};

/// Boards that were opened and never edited exist elsewhere, so only this many are kept. Work is
/// never dropped.
const MOST_UNEDITED_RECORDS: usize = 12;

pub struct SavedWork {
    /// With a board's id, this makes the key that it is first saved under.
    prefix: String,
    pub(super) slots: BTreeMap<BoardId, SaveSlot>,
    /// The record of the user's own code that this tab last showed.
    pub(super) code: Option<RecordStamp>,
    pub(super) records: Records,
    has_asked_to_persist: bool,
    /// The last grid that was packed for a link, and its cells as the link holds them.
    pub(super) packed: Option<(Arc<Grid>, Rc<str>)>,
    /// The key and the size of the last board that was worked on. The page offers to go on with
    /// that board, until the user changes something.
    pub(super) last_board: Option<(String, String)>,
}

impl SavedWork {
    pub fn new(host: Host, offers_last_board: bool) -> Self {
        let records = Records::default();
        let newest = || {
            let mut boards = records.all(host).into_iter().filter(|(_, record)| !record.is_code);
            boards.next().map(|(key, record)| (key, record.size))
        };
        let last_board = if offers_last_board { newest() } else { None };
        Self {
            prefix: fresh_key(host),
            slots: BTreeMap::new(),
            code: None,
            records,
            has_asked_to_persist: false,
            packed: None,
            last_board,
        }
    }

    pub fn last_board(&self) -> Option<&(String, String)> {
        self.last_board.as_ref()
    }

    /// A board's cells as a link holds them, once a job has packed them. A board that its recipe
    /// makes needs none.
    pub fn packed_cells(&self, version: &BoardVersion) -> Option<Rc<str>> {
        if version.is_unedited() {
            return Some("".into());
        }
        let (grid, cells) = self.packed.as_ref()?;
        Arc::ptr_eq(grid, &version.board.grid).then(|| cells.clone())
    }

    pub fn forget_last_board(&mut self) {
        self.last_board = None;
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// Takes over what the tab could not save before it was reloaded.
    pub fn inherit(&mut self, unsaved: Records, host: Host) {
        self.records = unsaved;
        self.flush(host);
    }

    /// True once, for the first work that is worth asking the browser to protect.
    pub fn take_persist_request(&mut self) -> bool {
        !std::mem::replace(&mut self.has_asked_to_persist, true)
    }

    pub fn slot(&self, id: BoardId) -> SaveSlot {
        let first = || SaveSlot {
            autosave: RecordStamp { key: self.first_key(id), time: None },
            named_save: None,
        };
        self.slots.get(&id).cloned().unwrap_or_else(first)
    }

    /// Whether a board has taken up the record of an earlier one that is just like it.
    pub fn shares_a_record(&self, id: BoardId) -> bool {
        self.slot(id).autosave.key != self.first_key(id)
    }

    fn first_key(&self, id: BoardId) -> String {
        format!("{}.{}", self.prefix, id.0)
    }

    pub fn adopt(&mut self, id: BoardId, slot: SaveSlot) {
        self.slots.insert(id, slot);
    }

    /// Stores whatever there is now room for.
    pub fn flush(&mut self, host: Host) {
        self.records.flush(host, |old, new| {
            let stamps = self
                .slots
                .values_mut()
                .flat_map(|slot| slot.named_save.iter_mut().chain([&mut slot.autosave]))
                .chain(&mut self.code);
            for stamp in stamps.filter(|stamp| stamp.key == old) {
                new.clone_into(&mut stamp.key);
            }
        });
    }

    /// The unnamed record that a stamp is of, unless it is gone or has been written or named since.
    pub(super) fn own_record(&self, work: &RecordStamp, host: Host) -> Option<Record> {
        self.records
            .get(&work.key, host)
            .filter(|record| record.time == work.time && record.name.is_none())
    }

    /// Whether another tab has saved over a board's record, so that the board needs a new one.
    pub fn is_superseded(&self, id: BoardId, host: Host) -> bool {
        self.has_changed(&self.slot(id).autosave, host)
    }

    pub(super) fn has_changed(&self, stamp: &RecordStamp, host: Host) -> bool {
        self.records.get(&stamp.key, host).is_some_and(|record| record.time != stamp.time)
    }

    /// Whether a board has a record in the list that follows its edits.
    pub fn has_work(&self, id: BoardId, host: Host) -> bool {
        self.own_record(&self.slot(id).autosave, host).is_some_and(|record| !record.is_undone)
    }

    /// Takes a board whose work was undone out of the list. `link` is what is left of it, if anything.
    pub fn withdraw(&mut self, id: BoardId, link: Option<String>, host: Host) {
        let mut slot = self.slot(id);
        let Some(previous) = self.own_record(&slot.autosave, host) else { return };
        if Record::read(host.storage, &slot.autosave.key).is_none() {
            return self.records.remove(&slot.autosave.key, host);
        }
        slot.autosave.time = Some(later_than(slot.autosave.time, host));
        let record = Record {
            time: slot.autosave.time,
            is_user_edited: false,
            is_undone: true,
            link: link.unwrap_or(previous.link),
            ..previous
        };
        self.records.put(&slot.autosave.key, record, host);
        self.slots.insert(id, slot);
        self.flush(host);
        self.records.prune_undone(MOST_UNEDITED_RECORDS, host);
    }

    /// Writes a board's work over its own earlier work, and over nothing else.
    pub fn autosave(&mut self, id: BoardId, mut record: Record, host: Host) {
        let mut slot = self.slot(id);
        let is_superseded = self.has_changed(&slot.autosave, host);
        let previous = self.own_record(&slot.autosave, host).filter(|previous| !previous.is_undone);
        let others = if previous.is_none() { self.records.all(host) } else { Vec::new() };
        let stamp_of =
            |key: &str, record: &Record| RecordStamp { key: key.to_owned(), time: record.time };
        match others.iter().find(|(_, other)| other.has_board_of(&record)) {
            // The board is saved already, and needs no second record.
            Some((key, duplicate)) if duplicate.name.is_some() => {
                slot.named_save.get_or_insert(stamp_of(key, duplicate));
            }
            Some((key, duplicate)) => slot.autosave = stamp_of(key, duplicate),
            None if previous.as_ref().is_some_and(|previous| previous.link == record.link) => {}
            None => {
                if is_superseded || others.iter().any(|(key, _)| *key == slot.autosave.key) {
                    slot.autosave.key = fresh_key(host);
                }
                record.time = Some(later_than(slot.autosave.time, host));
                record.is_user_edited |= previous.is_some_and(|previous| previous.is_user_edited);
                let copies = others
                    .iter()
                    .filter(|(_, other)| other.name.is_none() && !other.is_user_edited);
                for (key, _) in
                    copies.skip(MOST_UNEDITED_RECORDS - usize::from(!record.is_user_edited))
                {
                    self.records.remove(key, host);
                }
                slot.autosave.time = record.time;
                self.records.put(&slot.autosave.key, record, host);
            }
        }
        self.slots.insert(id, slot);
    }

    /// Brings a listing up to date, and returns the links that it lacks a thumbnail of.
    pub fn list(&self, listing: &mut Listing, host: Host) -> Vec<String> {
        let save_state = |key: &str| {
            if self.records.is_unsaved(key) { SaveState::Unsaved } else { SaveState::Saved }
        };
        let all = self
            .records
            .all(host)
            .into_iter()
            .filter(|(_, record)| record.is_code || !listing.is_code_only)
            .map(|(key, record)| (key.clone(), record, save_state(&key)));
        let new = listing.show(all.collect(), (host.date)());
        new.into_iter()
            .filter(|row| !row.record.is_code)
            .map(|row| row.record.link.clone())
            .collect()
    }

    pub fn backup(&self, host: Host) -> String {
        backup::write(
            self.records.all(host).into_iter().map(|(_, record)| record).collect(),
            host.storage,
        )
    }

    pub(super) fn existing_record(&self, key: &str, host: Host) -> Result<Record> {
        self.records.get(key, host).ok_or_else(|| error!("That board has been deleted"))
    }

    /// Edits to a named board are saved beside it, until it is updated.
    pub fn open(&self, key: &str, host: Host) -> Result<Bookmark> {
        let record = self.existing_record(key, host)?;
        let stamp = RecordStamp { key: key.to_owned(), time: record.time };
        let slot = match record.name {
            None => SaveSlot { autosave: stamp, named_save: None },
            Some(_) => SaveSlot {
                autosave: RecordStamp { key: fresh_key(host), time: None },
                named_save: Some(stamp),
            },
        };
        Ok(Bookmark::for_record(record, slot))
    }
}

/// The time for a record's next writing. It rises even if the clock is set back.
pub(super) fn later_than(last: Option<u64>, host: Host) -> u64 {
    (host.date)().max(last.map_or(0, |time| time.saturating_add(1)))
}
