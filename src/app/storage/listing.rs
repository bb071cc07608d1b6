//! The saved boards and code, as the dialog lists them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::record::Record;
use crate::app::Template;
use crate::board::Grid;
use crate::figures::count;
use crate::sorting::sort_by_key;

#[derive(Clone, Default)]
pub struct Listing {
    /// Boards and then code. Of each, those with a name come first, and the rest newest first.
    pub rows: Vec<Row>,
    /// Whether the boards are left out.
    pub is_code_only: bool,
    /// What each key held before it was deleted or updated here, for undo.
    pub(super) replaced: BTreeMap<String, Record>,
    /// What there is to say about the last thing done.
    pub news: Option<String>,
}

#[derive(Clone)]
pub struct Row {
    pub key: String,
    pub record: Record,
    pub age: String,
    pub save_state: SaveState,
    /// Whether the record was updated while this list was on show, which can be undone.
    pub is_updated: bool,
    pub thumbnail: Option<Arc<Grid>>,
    /// For code, a line that tells it from other versions.
    pub excerpt: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SaveState {
    Saved,
    /// Storage had no room for the record, so it lasts only as long as the tab.
    Unsaved,
    /// Deleted while the list is on show, which can be undone.
    Deleted,
}

impl Listing {
    pub fn code_only() -> Self {
        Self { is_code_only: true, ..Self::default() }
    }

    /// A deleted board keeps its row, so that no other slides under the pointer. Returns the rows
    /// that are new, and so need a thumbnail.
    pub(super) fn show(
        &mut self,
        mut all: Vec<(String, Record, SaveState)>,
        now: u64,
    ) -> Vec<&Row> {
        for (key, replaced) in &self.replaced {
            if all.iter().all(|(listed, ..)| listed != key) {
                all.push((key.clone(), replaced.clone(), SaveState::Deleted));
            }
        }
        let old = std::mem::take(&mut self.rows);
        let old_row = |link: &str| old.iter().find(|row| row.record.link == link);
        let row = |(key, record, save_state): (String, Record, SaveState)| {
            let thumbnail = old_row(&record.link).and_then(|row| row.thumbnail.clone());
            let is_updated = save_state != SaveState::Deleted && self.replaced.contains_key(&key);
            let excerpt = record.program().and_then(|program| Template::first_own_line(&program));
            Row {
                key,
                age: age(record.time, now),
                record,
                save_state,
                is_updated,
                thumbnail,
                excerpt,
            }
        };
        self.rows = all.into_iter().map(row).collect();
        sort_by_key(&mut self.rows, |Row { record, key, .. }| {
            (
                record.is_code,
                record.name.is_none(),
                record.name.as_deref().map(str::to_lowercase),
                std::cmp::Reverse((record.time, key.clone())),
            )
        });
        self.rows.iter().filter(|row| old_row(&row.record.link).is_none()).collect()
    }

    pub fn set_thumbnail(&mut self, link: &str, thumbnail: &Arc<Grid>) {
        for row in self.rows.iter_mut().filter(|row| row.record.link == link) {
            row.thumbnail = Some(thumbnail.clone());
        }
    }
}

fn age(time: Option<u64>, now: u64) -> String {
    let Some(time) = time else { return "saved earlier".into() };
    let minutes = now.saturating_sub(time) / 60_000;
    let (number, unit) = match minutes {
        0 => return "just now".into(),
        1..60 => (minutes, "minute"),
        60..1440 => (minutes / 60, "hour"),
        _ => (minutes / 1440, "day"),
    };
    count(number, unit) + " ago"
}
