//! Keeping work in the browser: as it changes, and under names.
//!
//! Each board has a storage key of its own, and no key lists the others, so two tabs never write
//! over each other. A value is the board's size on one line, then its link.

use super::{App, World};
use crate::error::{Result, error, quoted};
use crate::scene::Moment;
use crate::storage::Storage;

const RECENT: &str = "mazelab.recent.";
const NAMED: &str = "mazelab.board.";
const MOST_RECENT: usize = 12;

#[derive(Default)]
pub struct Keeping {
    /// The key that this tab's board is saved under. Another board gets another.
    pub(super) slot: Option<String>,
    has_warned: bool,
    /// The last board that was worked on, while the page is still as it opened.
    pub offer: Option<Kept>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Kept {
    pub key: String,
    /// `None` for recent work.
    pub name: Option<String>,
    pub size: String,
    pub link: String,
}

fn keys(storage: &dyn Storage, prefix: &str) -> std::collections::BTreeSet<String> {
    storage.keys().into_iter().filter(|key| key.starts_with(prefix)).collect()
}

impl Kept {
    fn read(storage: &dyn Storage, key: String) -> Option<Self> {
        let value = storage.get(&key)?;
        let ((size, link), name) =
            (value.split_once('\n')?, key.strip_prefix(NAMED).map(str::to_owned));
        Some(Self { key, name, size: size.into(), link: link.into() })
    }

    /// Named boards by name, then recent work, newest first.
    pub fn all(storage: &dyn Storage) -> Vec<Self> {
        let all = keys(storage, NAMED).into_iter().chain(keys(storage, RECENT).into_iter().rev());
        all.filter_map(|key| Self::read(storage, key)).collect()
    }

    pub(super) fn newest(storage: &dyn Storage) -> Option<Self> {
        Self::read(storage, keys(storage, RECENT).pop_last()?)
    }
}

impl App {
    /// A link to the board and its settings, of any length, with no run under way.
    pub fn board_link(&mut self) -> String {
        Some(crate::work::finish(crate::format::link::write(&self.scene, &Moment::default())))
            .filter(|link| link.len() <= usize::MAX)
            .unwrap_or_default()
    }

    fn value(&mut self) -> String {
        format!("{}\n{}", self.scene.board.size(), self.board_link())
    }

    /// Saves cells that were drawn or opened. A seed or an example can always make its own again.
    pub(super) fn autosave(&mut self, World { storage, entropy, .. }: World) -> Result<()> {
        if self.scene.as_made().is_some() || self.scene.view.example.is_some() {
            return Ok(());
        }
        let (value, recent) = (self.value(), keys(storage, RECENT));
        if recent.iter().any(|key| storage.get(key).as_ref() == Some(&value)) {
            return Ok(());
        }
        // Keys sort by a count that rises with each save. The random part tells two tabs apart.
        let count = recent
            .last()
            .and_then(|key| key[RECENT.len()..].split('.').next()?.parse::<u32>().ok());
        let key = format!("{RECENT}{:010}.{:08x}", count.unwrap_or(0).saturating_add(1), entropy());
        let old = self.keeping.slot.take();
        // With no room for both, the new state goes over this tab's old one.
        self.keeping.slot =
            [Some(key), old.clone()].into_iter().flatten().find(|key| storage.set(key, &value));
        if self.keeping.slot.is_none() {
            self.keeping.slot = old;
            let is_news = !std::mem::replace(&mut self.keeping.has_warned, true);
            return if is_news {
                Err(error!(
                    "Your work is not being saved: the browser's storage is full or blocked. Export keeps it as a file"
                ))
            } else {
                Ok(())
            };
        }
        if let Some(old) = old.filter(|old| Some(old) != self.keeping.slot.as_ref()) {
            storage.remove(&old);
        }
        keys(storage, RECENT).iter().rev().skip(MOST_RECENT).for_each(|key| storage.remove(key));
        Ok(())
    }

    pub(super) fn keep(&mut self, name: &str, storage: &dyn Storage) -> Result<()> {
        let (key, value) = (format!("{NAMED}{}", name.trim()), self.value());
        if name.trim().is_empty() {
            Err(error!("Give the board a name"))
        } else if storage.get(&key).is_some_and(|kept| kept != value) {
            Err(error!(
                "Another board is called {}: delete it first, or choose another name",
                quoted(name.trim())
            ))
        } else if storage.set(&key, &value) {
            Ok(())
        } else {
            Err(error!("The board was not kept: the browser's storage is full or blocked"))
        }
    }
}
