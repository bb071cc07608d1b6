//! A board or a version of the user's code in storage. Each has a key of its own, and no key lists the others, so two tabs can
//! write at once.

use serde::{Deserialize, Serialize};

use crate::app::world::{Storage, World};
use crate::figures::count;
use crate::format::link;
use crate::options::Choice;
use crate::scene::submission::Submission;

const PREFIX: &str = "mazelab.saved.";
const CODE_PREFIX: &str = "mazelab.code.";
/// Version 1 wrote a board's size on one line and its link on the next, under these. Such a record
/// is read where it lies, so no migration can fail for lack of room.
const V1_RECENT: &str = "mazelab.recent.";
const V1_NAMED: &str = "mazelab.board.";
/// Version 2 wrote the code as the keys of a link under this, and the code that it had displaced under
/// this with `.earlier`. These too are read where they lie.
pub const V2_CODE: &str = "mazelab.check";

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// A named board changes only when asked to. Any other follows each edit.
    pub name: Option<String>,
    /// When it was written, in milliseconds since 1970. It rises with every write.
    pub time: Option<u64>,
    pub size: String,
    /// Whether it holds work, rather than a copy of a file or a link.
    pub is_drawn: bool,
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
        let value = (is_a_board || is_key_of_code(key)).then(|| storage.get(key))??;
        serde_json::from_str(&value).ok().or_else(|| {
            if !is_a_board {
                return Some(Self::of_code(&program_in(&value)?));
            }
            let (size, link) = value.split_once('\n')?;
            let name = key.strip_prefix(V1_NAMED).map(str::to_owned);
            Some(Self {
                name,
                size: size.into(),
                is_drawn: true,
                link: link.into(),
                ..Self::default()
            })
        })
    }

    pub fn of_code(program: &Submission) -> Self {
        let lines = program.code.as_ref().map_or(0, |code| code.0.lines().count());
        let mut query = form_urlencoded::Serializer::new(String::new());
        Self {
            size: format!("{}, {}", program.intent.label(), count(lines as u64, "line")),
            is_drawn: true,
            link: query.extend_pairs(program.pairs()).finish(),
            is_code: true,
            ..Self::default()
        }
    }

    /// The code that it holds, with what that is meant to be.
    pub fn program(&self) -> Option<Submission> {
        self.is_code.then(|| program_in(&self.link))?
    }

    pub fn has_board_of(&self, other: &Self) -> bool {
        !self.is_code && link::have_same_board(&self.link, &other.link)
    }

    /// A key for it that no record has.
    pub fn fresh_key(&self, world: World) -> String {
        random_key(if self.is_code { CODE_PREFIX } else { PREFIX }, world)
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

/// A key for a board that no record has.
pub fn fresh_key(world: World) -> String {
    random_key(PREFIX, world)
}

fn random_key(prefix: &str, world: World) -> String {
    format!("{prefix}{:08x}{:08x}", (world.entropy)(), (world.entropy)())
}
