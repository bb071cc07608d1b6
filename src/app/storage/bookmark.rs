//! All that a tab needs to come back to where it was, after a reload or with Back.

use serde::{Deserialize, Serialize};

use super::record::Record;
use super::records::Records;
use super::revealed::Revealed;
use crate::app::document::Provenance;
use crate::app::host::Storage;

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
    /// The unnamed record that follows each edit.
    #[serde(rename = "work")]
    pub autosave: RecordStamp,
    /// The named board that this one came from or was kept as.
    #[serde(rename = "named")]
    pub named_save: Option<RecordStamp>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// A link of any length, with the game or the quiz so far.
    pub link: String,
    /// Absent for a bare link.
    pub slot: Option<SaveSlot>,
    #[serde(rename = "worth")]
    pub provenance: Provenance,
    /// Whether storage had no room for the board.
    pub is_unsaved: bool,
    /// The ids of the diagonal rule that the board's file assumes, and of the user's own.
    pub rules: Option<[String; 2]>,
    /// The records that storage had no room for.
    pub unsaved: Records,
    /// A game or a quiz that waits in another mode.
    #[serde(rename = "pauses")]
    pub paused_activities: Vec<String>,
    #[serde(flatten)]
    pub revealed: Revealed,
    /// Whether the link's answer of a checked program was got in this tab, and not from a link.
    pub has_own_answer: bool,
    /// Whether the bookmark was made as the page was left, so that no edit can have come after it.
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
    pub(super) fn for_record(record: Record, slot: SaveSlot) -> Self {
        let provenance = if record.is_user_edited { Provenance::Drawn } else { Provenance::Opened };
        Self { link: record.link, slot: Some(slot), provenance, is_final: true, ..Self::default() }
    }

    /// The browser's history is written only now and then, so storage may hold later edits.
    pub fn with_later_edits(self, storage: &dyn Storage) -> Self {
        match self.later_autosave(storage) {
            Some(later) => Self { rules: self.rules, revealed: self.revealed, ..later },
            None => self,
        }
    }

    fn later_autosave(&self, storage: &dyn Storage) -> Option<Self> {
        if self.is_final || self.is_unsaved {
            return None;
        }
        let mut slot = self.slot.clone()?;
        let record = Record::read(storage, &slot.autosave.key)?;
        if record.name.is_some() || record.time <= slot.autosave.time {
            return None;
        }
        slot.autosave.time = record.time;
        Some(Self::for_record(record, slot))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_bookmark_keeps_its_field_names() {
        let record = r#"{"name":null,"time":7,"size":"5 × 5","is_drawn":true,"link":"v=1"}"#;
        let text = format!(
            concat!(
                r#"{{"link":"v=1","slot":{{"work":{{"key":"k","time":7}},"named":null}},"#,
                r#""worth":"Drawn","is_unsaved":true,"rules":null,"#,
                r#""unsaved":{{"unsaved":{{"k":{{"record":{0},"over":{0}}}}}}},"#,
                r#""pauses":["mode=play"],"revealed":[1],"seen":[2],"#,
                r#""has_own_answer":false,"is_final":false}}"#
            ),
            record
        );
        assert_eq!(Bookmark::read(&text).write(), text);
    }
}
