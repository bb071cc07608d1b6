//! All that a tab needs to come back to where it was, after a reload or with Back.

use serde::{Deserialize, Serialize};

use super::record::Record;
use super::records::Records;
use crate::app::document::Provenance;
use crate::app::play::Revealed;
use crate::app::world::Storage;

/// A record as this tab last read or wrote it. If the record under that key has another time, someone
/// else has written it since.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordStamp {
    pub key: String,
    pub time: Option<u64>,
}

/// Where a board on screen is saved.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveSlot {
    pub work: RecordStamp,
    /// The named board that it came from or was kept as.
    pub named: Option<RecordStamp>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// Of any length, and with the game or quiz so far.
    pub link: String,
    /// Absent for a bare link.
    pub slot: Option<SaveSlot>,
    pub worth: Provenance,
    /// Whether storage had no room for the board.
    pub is_unsaved: bool,
    /// The ids of the diagonal rule that the board's file assumes, and of the user's own.
    pub rules: Option<[String; 2]>,
    /// All that storage had no room for.
    pub unsaved: Records,
    /// A game or a quiz that waits in another mode.
    pub pauses: Vec<String>,
    #[serde(flatten)]
    pub revealed: Revealed,
    /// Whether the link's answer of a checked program was got in this tab, and not from a link.
    pub has_own_answer: bool,
    /// Whether it was made as the page was left, so that no edit can have come after it.
    pub is_final: bool,
}

impl Bookmark {
    /// Reads what [`Self::write`] wrote, or a bare link.
    pub fn read(text: &str) -> Self {
        serde_json::from_str(text)
            .unwrap_or_else(|_| Self { link: text.to_owned(), ..Self::default() })
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("numbers and strings are JSON")
    }

    /// A saved board, to go on with.
    pub(super) fn of(record: Record, slot: SaveSlot) -> Self {
        let worth = if record.is_drawn { Provenance::Drawn } else { Provenance::Opened };
        Self { link: record.link, slot: Some(slot), worth, is_final: true, ..Self::default() }
    }

    /// The browser's history is written only now and then, so storage may hold later edits.
    pub fn freshest(self, storage: &dyn Storage) -> Self {
        let later =
            self.slot.clone().filter(|_| !self.is_final && !self.is_unsaved).and_then(|slot| {
                let record = Record::read(storage, &slot.work.key)?;
                let work = RecordStamp { time: record.time, ..slot.work.clone() };
                (record.name.is_none() && record.time > slot.work.time)
                    .then(|| Self::of(record, SaveSlot { work, ..slot }))
            });
        later.map_or(self.clone(), |later| Self {
            rules: self.rules,
            revealed: self.revealed,
            ..later
        })
    }
}
