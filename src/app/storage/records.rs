//! The records that a tab can see: those in storage, and over them those that it had no room for.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::record::{Record, is_key_of_code};
use crate::app::host::Host;
use crate::sorting::sort_by;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Records {
    unsaved: BTreeMap<String, Unsaved>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Unsaved {
    record: Record,
    /// The stored record that this one is to replace, without its link.
    #[serde(rename = "over")]
    replaces: Option<Record>,
}

fn stored_without_link(key: &str, host: Host) -> Option<Record> {
    Record::read(host.storage, key).map(|record| Record { link: String::new(), ..record })
}

impl Records {
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.contains_key(key)
    }

    pub fn get(&self, key: &str, host: Host) -> Option<Record> {
        let unsaved = self.unsaved.get(key).map(|unsaved| unsaved.record.clone());
        unsaved.or_else(|| Record::read(host.storage, key))
    }

    fn keys(&self, host: Host) -> Vec<String> {
        let mut keys = host.storage.keys();
        keys.retain(|key| !self.is_unsaved(key));
        keys.extend(self.unsaved.keys().cloned());
        keys
    }

    pub fn code_keys(&self, host: Host) -> Vec<String> {
        self.keys(host).into_iter().filter(|key| is_key_of_code(key)).collect()
    }

    /// The records under some keys, each with its key, newest first.
    pub(super) fn read(&self, keys: Vec<String>, host: Host) -> Vec<(String, Record)> {
        let read = |key: String| self.get(&key, host).map(|record| (key, record));
        let mut all: Vec<_> = keys.into_iter().filter_map(read).collect();
        sort_by(&mut all, |(a, first), (b, second)| (second.time, b).cmp(&(first.time, a)));
        all
    }

    /// Every record that is listed, newest first.
    pub fn all(&self, host: Host) -> Vec<(String, Record)> {
        let mut all = self.read(self.keys(host), host);
        all.retain(|(_, record)| !record.is_undone);
        all
    }

    /// Removes all but the newest few of the records whose work was undone.
    pub(super) fn prune_undone(&mut self, kept: usize, host: Host) {
        let all = self.read(self.keys(host), host);
        for (key, _) in all.iter().filter(|(_, record)| record.is_undone).skip(kept) {
            self.remove(key, host);
        }
    }

    /// The record is unsaved until the next [`Self::flush`].
    pub fn put(&mut self, key: &str, record: Record, host: Host) {
        let replaces = self
            .unsaved
            .remove(key)
            .map_or_else(|| stored_without_link(key, host), |last| last.replaces);
        self.unsaved.insert(key.to_owned(), Unsaved { record, replaces });
    }

    pub fn remove(&mut self, key: &str, host: Host) {
        let is_stale = |unsaved: Unsaved| unsaved.replaces != stored_without_link(key, host);
        let is_taken_by_another_tab = self.unsaved.remove(key).is_some_and(is_stale);
        if !is_taken_by_another_tab {
            host.storage.remove(key);
        }
    }

    /// Stores whatever there is room for. A record whose key another tab has written in the
    /// meantime gets a new key, and `on_moved` is told the old and the new.
    pub fn flush(&mut self, host: Host, mut on_moved: impl FnMut(&str, &str)) {
        self.unsaved.retain(|key, Unsaved { record, replaces }| {
            let is_taken =
                stored_without_link(key, host).is_some_and(|stored| Some(stored) != *replaces);
            let target_key = if is_taken { record.fresh_key(host) } else { key.clone() };
            let is_stored = record.write(host.storage, &target_key);
            if is_stored && is_taken {
                on_moved(key, &target_key);
            }
            !is_stored
        });
    }
}
