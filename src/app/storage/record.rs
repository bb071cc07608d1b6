//! A board or a version of the user's code in storage. Each has a key of its own, and no key lists
//! the others, so two tabs can write at once.

use serde::{Deserialize, Serialize};

use crate::app::host::{Host, Storage};
use crate::figures::count;
use crate::format::link;
use crate::options::Choice;
use crate::scene::submission::Submission;

const PREFIX: &str = "mazelab.saved.";
const CODE_PREFIX: &str = "mazelab.code.";
/// Version 1 wrote a board's size on one line and its link on the next, under these two prefixes.
/// Such a record is read in place, so no migration can fail for lack of room.
const V1_RECENT: &str = "mazelab.recent.";
const V1_NAMED: &str = "mazelab.board.";
/// Version 2 wrote the code as a link's query under this key, and the code before it under this key
/// plus `.earlier`. Both are read in place.
pub const V2_CODE: &str = "mazelab.check";

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// A named board changes only when asked to. Any other follows each edit.
    pub name: Option<String>,
    /// When the record was written, in milliseconds since 1970. The time rises with every write.
    pub time: Option<u64>,
    pub size: String,
    /// Whether the record holds the user's work, rather than a copy of a file or a link.
    #[serde(rename = "is_drawn")]
    pub is_user_edited: bool,
    pub link: String,
    /// Whether the link holds code and no board.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_code: bool,
    /// Whether all the work on the board was undone. Such a record is not listed. It tells Back, and
    /// any other tab, that the work which they remember is gone from here.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_undone: bool,
}

pub fn is_key_of_code(key: &str) -> bool {
    key.starts_with(CODE_PREFIX) || key.starts_with(V2_CODE)
}

impl Record {
    pub fn read(storage: &dyn Storage, key: &str) -> Option<Self> {
        let is_a_board = [PREFIX, V1_RECENT, V1_NAMED].iter().any(|prefix| key.starts_with(prefix));
        if !is_a_board && !is_key_of_code(key) {
            return None;
        }
        let value = storage.get(key)?;
        match serde_json::from_str(&value) {
            Ok(record) => Some(record),
            Err(_) if is_a_board => Self::from_v1_board(key, &value),
            Err(_) => Some(Self::for_code(&program_in(&value)?)),
        }
    }

    fn from_v1_board(key: &str, value: &str) -> Option<Self> {
        let (size, link) = value.split_once('\n')?;
        let name = key.strip_prefix(V1_NAMED).map(str::to_owned);
        Some(Self {
            name,
            size: size.into(),
            is_user_edited: true,
            link: link.into(),
            ..Self::default()
        })
    }

    pub fn for_code(program: &Submission) -> Self {
        let lines = program.code.as_ref().map_or(0, |code| code.0.lines().count());
        let mut query = form_urlencoded::Serializer::new(String::new());
        Self {
            size: format!("{}, {}", program.intent.label(), count(lines as u64, "line")),
            is_user_edited: true,
            link: query.extend_pairs(program.pairs()).finish(),
            is_code: true,
            ..Self::default()
        }
    }

    /// The code that the record holds, with the algorithm that it is meant to be.
    pub fn program(&self) -> Option<Submission> {
        if self.is_code { program_in(&self.link) } else { None }
    }

    pub fn has_board_of(&self, other: &Self) -> bool {
        !self.is_code && link::have_same_board(&self.link, &other.link)
    }

    /// An unused key for this record.
    pub fn fresh_key(&self, host: Host) -> String {
        random_key(if self.is_code { CODE_PREFIX } else { PREFIX }, host)
    }

    /// Returns `false` if storage is full or blocked.
    pub fn write(&self, storage: &dyn Storage, key: &str) -> bool {
        serde_json::to_string(self).is_ok_and(|value| storage.set(key, &value))
    }
}

fn program_in(query: &str) -> Option<Submission> {
    let draft = link::read(query, String::new()).ok()?;
    Some(draft.moment.submission).filter(|program| program.code.is_some())
}

/// An unused key for a board.
pub fn fresh_key(host: Host) -> String {
    random_key(PREFIX, host)
}

fn random_key(prefix: &str, host: Host) -> String {
    format!("{prefix}{:08x}{:08x}", (host.entropy)(), (host.entropy)())
}
