//! A board in storage. Each has a key of its own, and no key lists the others, so two tabs can
//! write at once.

use serde::{Deserialize, Serialize};

use crate::app::world::{Storage, World};
use crate::format::link;

pub const PREFIX: &str = "mazelab.saved.";
/// Version 1 wrote a board's size on one line and its link on the next, under these. Such a record
/// is read where it lies, so no migration can fail for lack of room.
const V1_RECENT: &str = "mazelab.recent.";
const V1_NAMED: &str = "mazelab.board.";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// A named board changes only when asked to. Any other follows each edit.
    pub name: Option<String>,
    /// When it was written, in milliseconds since 1970. It rises with every write.
    pub time: Option<u64>,
    pub size: String,
    /// Whether it holds work, rather than a copy of a file or a link.
    pub is_drawn: bool,
    pub link: String,
}

impl Record {
    pub fn read(storage: &dyn Storage, key: &str) -> Option<Self> {
        let is_a_board = [PREFIX, V1_RECENT, V1_NAMED].iter().any(|prefix| key.starts_with(prefix));
        let value = is_a_board.then(|| storage.get(key))??;
        serde_json::from_str(&value).ok().or_else(|| {
            let ((size, link), name) =
                (value.split_once('\n')?, key.strip_prefix(V1_NAMED).map(str::to_owned));
            Some(Self { name, time: None, size: size.into(), is_drawn: true, link: link.into() })
        })
    }

    pub fn has_board_of(&self, other: &Self) -> bool {
        link::have_one_board(&self.link, &other.link)
    }

    /// Returns `false` if storage is full or blocked.
    pub fn write(&self, storage: &dyn Storage, key: &str) -> bool {
        serde_json::to_string(self).is_ok_and(|value| storage.set(key, &value))
    }
}

pub fn fresh_key(world: World) -> String {
    format!("{PREFIX}{:08x}{:08x}", (world.entropy)(), (world.entropy)())
}
