//! The one file that saves and restores every board, every version of the code, and every best time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::best_times;
use super::record::Record;
use super::records::Records;
use crate::app::host::{Host, Storage};
use crate::error::{Result, error};
use crate::figures::count;
use crate::format::BACKUP;

/// A file without code is written as version 1, which older releases read.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u64,
    boards: Vec<Record>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    code: Vec<Record>,
    best_times: BTreeMap<String, u32>,
}

pub fn write(records: Vec<Record>, storage: &dyn Storage) -> String {
    let time = |key: String| {
        Some((key.strip_prefix(best_times::PREFIX)?.to_owned(), best_times::stored(storage, &key)?))
    };
    let best_times = storage.keys().into_iter().filter_map(time).collect();
    let (code, boards): (Vec<_>, Vec<_>) = records.into_iter().partition(|record| record.is_code);
    let version = if code.is_empty() { 1 } else { VERSION };
    let backup = Backup { format: BACKUP.into(), version, boards, code, best_times };
    serde_json::to_string_pretty(&backup).expect("numbers and strings are JSON") + "\n"
}

/// Counts records in words, such as `2 boards` or `2 boards and 1 version of your code`.
fn describe_counts(records: &[Record]) -> String {
    let code = records.iter().filter(|record| record.is_code).count() as u64;
    let boards = count(records.len() as u64 - code, "board");
    if code == 0 { boards } else { format!("{boards} and {} of your code", count(code, "version")) }
}

/// Adds what storage lacks, changes nothing that it has, and says what was done.
pub fn restore(text: &str, host: Host) -> Result<String> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    let broken = |failure| error!("the file of boards is broken: {failure}");
    let Versioned { version } = serde_json::from_str(text).map_err(broken)?;
    if version > VERSION {
        return Err(error!(
            "version {version} comes from a newer Mazelab, and this one reads up to {VERSION}"
        ));
    }
    let Backup { boards, code, best_times: times, .. } =
        serde_json::from_str(text).map_err(broken)?;

    let mut existing: Vec<_> =
        Records::default().all(host).into_iter().map(|(_, record)| record).collect();
    let total = boards.len() + code.len();
    let mut added = Vec::new();
    let mut refused = Vec::new();
    for mut record in boards.into_iter().chain(code) {
        // A name that another board has is given a number.
        let mut names = std::iter::once(record.name.clone())
            .chain((2..).map(|number| Some(format!("{} ({number})", record.name.as_ref()?))));
        let is_free = |name: &Option<String>| {
            name.is_none()
                || existing.iter().all(|other| other.name != *name || other.link == record.link)
        };
        record.name = names.find(is_free).flatten();
        if existing.iter().any(|other| other.name == record.name && other.link == record.link) {
            continue;
        }
        if record.write(host.storage, &record.fresh_key(host)) {
            added.push(record.clone());
            existing.push(record);
        } else {
            refused.push(record);
        }
    }
    let mut times_lost = 0;
    for (hash, time) in times {
        if !best_times::save_if_best(host.storage, &format!("{}{hash}", best_times::PREFIX), time) {
            times_lost += 1;
        }
    }
    if !refused.is_empty() || times_lost > 0 {
        let boards = describe_counts(&refused);
        let times = count(times_lost, "best time");
        return Err(error!(
            "{boards} and {times} were not restored: the browser's storage is full or blocked. Make room, and open the file again"
        ));
    }
    Ok(match total - added.len() {
        0 => format!("Restored {}.", describe_counts(&added)),
        known => format!(
            "Restored {}, and skipped {known} that this browser has.",
            describe_counts(&added)
        ),
    })
}
