//! The latest edits of a grid, so that whoever has worked something out about its cells can catch up
//! at the cost of the edits alone.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock, Weak};

use super::Cell;

#[derive(Debug, Clone, Copy)]
struct Edit {
    /// Names the grid as this edit left it. Revisions rise, and no two edits of any grids share one.
    revision: u64,
    cell: Cell,
}

impl Edit {
    fn new(cell: Cell) -> Self {
        static REVISIONS: AtomicU64 = AtomicU64::new(0);
        Self { revision: REVISIONS.fetch_add(1, Ordering::Relaxed), cell }
    }
}

#[derive(Debug)]
struct Log {
    /// Shared by a grid's clones, however they are edited.
    family: Arc<()>,
    /// Lives as long as this one grid.
    owner: Arc<()>,
    /// Oldest first, and never empty. Of the first, only the revision counts.
    edits: VecDeque<Edit>,
}

impl Clone for Log {
    fn clone(&self) -> Self {
        Self { family: self.family.clone(), owner: Arc::new(()), edits: self.edits.clone() }
    }
}

/// A grid's history. It begins with the first bookmark, so a grid that nobody follows pays nothing.
#[derive(Debug, Clone, Default)]
pub struct History(OnceLock<Log>);

/// Two grids with the same cells are equal, however they came by them.
impl PartialEq for History {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for History {}

impl History {
    /// Notes that a cell has changed, and keeps no more than the last `most` edits.
    pub(super) fn record(&mut self, cell: Cell, most: usize) {
        let Some(Log { edits, .. }) = self.0.get_mut() else { return };
        if edits.len() > most {
            edits.pop_front();
        }
        edits.push_back(Edit::new(cell));
    }

    /// For a change that is not recorded. No bookmark can then catch up.
    #[inline(always)]
    pub(super) fn forget(&mut self) {
        if self.0.get_mut().is_some() {
            *self = Self::default();
        }
    }

    fn log(&self) -> &Log {
        let first = || [Edit::new(Cell(0))].into();
        self.0.get_or_init(|| Log { family: Arc::new(()), owner: Arc::new(()), edits: first() })
    }

    pub fn bookmark(&self) -> Bookmark {
        let Log { family, owner, edits } = self.log();
        Bookmark {
            family: Arc::downgrade(family),
            owner: Arc::downgrade(owner),
            edits: edits.clone(),
        }
    }
}

/// A grid's history as it stood at one moment.
pub struct Bookmark {
    family: Weak<()>,
    owner: Weak<()>,
    edits: VecDeque<Edit>,
}

impl Bookmark {
    /// Whether this is a bookmark of the history's own grid.
    pub fn is_in(&self, history: &History) -> bool {
        self.owner.as_ptr() == Arc::as_ptr(&history.log().owner)
    }

    /// Whether this is a bookmark of the history's grid, or of a clone of it.
    pub fn is_related_to(&self, history: &History) -> bool {
        self.family.as_ptr() == Arc::as_ptr(&history.log().family)
    }

    /// Whether the grid that it is in has been dropped.
    pub fn has_lost_its_grid(&self) -> bool {
        self.owner.strong_count() == 0
    }

    /// Whether the grid and all its clones have been dropped.
    pub fn is_orphaned(&self) -> bool {
        self.family.strong_count() == 0
    }

    /// Moves to the present of a related history, and gives every cell that
    /// may differ there. That present may be a clone's, and so lie in the past or on another branch.
    /// `None` if the two parted too long ago.
    pub fn catch_up(&mut self, history: &History) -> Option<Vec<Cell>> {
        let Log { owner, edits: theirs, .. } = history.log();
        let mut our_index = self.edits.len() - 1;
        let mut their_index = theirs.len() - 1;
        while self.edits[our_index].revision != theirs[their_index].revision {
            if self.edits[our_index].revision > theirs[their_index].revision {
                our_index = our_index.checked_sub(1)?;
            } else {
                their_index = their_index.checked_sub(1)?;
            }
        }
        let mut cells: Vec<_> = self.edits.drain(our_index + 1..).map(|edit| edit.cell).collect();
        for &edit in theirs.range(their_index + 1..) {
            cells.push(edit.cell);
            self.edits.push_back(edit);
        }
        self.edits.drain(..self.edits.len().saturating_sub(theirs.len()));
        self.owner = Arc::downgrade(owner);
        Some(cells)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(history: &History, cells: &[u32]) -> History {
        let mut history = history.clone();
        for &cell in cells {
            history.record(Cell(cell), 4);
        }
        history
    }

    #[test]
    fn a_bookmark_goes_forwards_back_and_across_to_a_clone() {
        let first = History::default();
        let mut bookmark = first.bookmark();
        let later = edited(&first, &[1, 2]);
        let branch = edited(&first, &[3]);
        for (history, cells) in
            [(&later, &[1, 2][..]), (&later, &[]), (&branch, &[1, 2, 3]), (&first, &[3])]
        {
            assert!(bookmark.is_related_to(history));
            assert_eq!(bookmark.catch_up(history), Some(cells.iter().copied().map(Cell).collect()));
        }
    }

    #[test]
    fn too_many_edits_or_one_unrecorded_leave_a_bookmark_behind() {
        let mut history = History::default();
        let mut bookmark = history.bookmark();
        assert_eq!(bookmark.catch_up(&edited(&history, &[1, 2, 3, 4, 5])), None);
        assert!(bookmark.catch_up(&edited(&history, &[1, 2, 3, 4])).is_some());
        history.forget();
        assert!(!bookmark.is_related_to(&history) && bookmark.is_orphaned());
    }
}
