//! The saved boards and code, as the dialog lists them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::record::Record;
use crate::app::Template;
use crate::board::{Grid, Point, Size};
use crate::error::Result;
use crate::figures::count;
use crate::format::link;
use crate::scene::Build;
use crate::sorting::sort_by_key;
use crate::work::Pacer;

#[derive(Clone, Default)]
pub struct Listing {
    /// Boards and then code. Of each, those with a name come first, and the rest newest first.
    pub rows: Vec<Row>,
    /// Whether the boards are left out.
    pub is_of_code: bool,
    /// What each key held before it was deleted or updated here, for undo.
    pub(super) earlier: BTreeMap<String, Record>,
    /// What there is to say about the last thing done.
    pub news: Option<String>,
}

#[derive(Clone)]
pub struct Row {
    pub key: String,
    pub record: Record,
    pub age: String,
    pub save_state: SaveState,
    /// Whether it was updated while this list was on show, which can be undone.
    pub is_updated: bool,
    pub thumbnail: Option<Arc<Grid>>,
    /// For code, a line that tells it from other versions.
    pub excerpt: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SaveState {
    Saved,
    /// Storage had no room for it, so it lasts only as long as the tab.
    Unsaved,
    /// This can be undone.
    Deleted,
}

impl Listing {
    pub fn of_code() -> Self {
        Self { is_of_code: true, ..Self::default() }
    }

    /// A deleted board keeps its row, so that no other slides under the pointer. Returns the rows
    /// that are new, and so need a thumbnail.
    pub(super) fn show(
        &mut self,
        mut all: Vec<(String, Record, SaveState)>,
        now: u64,
    ) -> Vec<&Row> {
        for (key, earlier) in &self.earlier {
            if all.iter().all(|(listed, ..)| listed != key) {
                all.push((key.clone(), earlier.clone(), SaveState::Deleted));
            }
        }
        let old = std::mem::take(&mut self.rows);
        let known = |link: &str| old.iter().find(|row| row.record.link == link);
        let row = |(key, record, save_state): (String, Record, SaveState)| {
            let thumbnail = known(&record.link).and_then(|row| row.thumbnail.clone());
            let is_updated = save_state != SaveState::Deleted && self.earlier.contains_key(&key);
            let excerpt =
                record.program().and_then(|program| Template::first_own_line(&program.code?.0));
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
        self.rows.iter().filter(|row| known(&row.record.link).is_none()).collect()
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

/// The cells of a link, thinned out if they are more than a small picture can show.
pub async fn thumbnail(link: &str, pacer: &Pacer) -> Result<Arc<Grid>> {
    const LONGEST_SIDE: u32 = 256;
    let draft = link::read(link, String::new())?;
    let grid = match draft.cells {
        Some(grid) => grid,
        None => Build::new(draft)?.run(pacer).await.board.grid,
    };
    // A shape cannot be thinned out, nor does it ever have so many cells.
    if grid.lattice().is_some() || grid.size().width().max(grid.size().height()) <= LONGEST_SIDE {
        return Ok(grid);
    }
    // Odd, so that in a maze both rooms and walls are met.
    let stride = grid.size().width().max(grid.size().height()).div_ceil(LONGEST_SIDE) | 1;
    let [width, height] =
        [grid.size().width(), grid.size().height()].map(|side| side.div_ceil(stride));
    Ok(Arc::new(Grid::from_rows(Size::new(width.into(), height.into())?, |y, row| {
        for (x, value) in (0..).zip(row) {
            *value = grid.at(Point::new(x * stride, y * stride));
        }
    })))
}
