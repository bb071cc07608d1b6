//! The marks on every cell at one step, and the changes that lead to the steps around it.
//!
//! A change holds the mark that its cell does *not* have now, so swapping the two serves both to
//! undo and to redo it. The journal has a budget, and forgets its oldest steps.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use crate::board::{Cell, Layout};
use crate::render::Mark;

#[derive(Clone, Copy)]
struct Change {
    /// The cell, with the two flags below.
    word: u32,
    swapped_mark: Mark,
}

const BEGINS_STEP: u32 = 1 << 31;
const COUNTS_EXPANSION: u32 = 1 << 30;
/// A cell in the padding round the board. A step that changes no mark gets an entry for this cell.
const NOWHERE: Cell = Cell(0);

impl Change {
    fn cell(self) -> Cell {
        Cell::from_low_bits(self.word)
    }
}

/// The changes of some whole steps. Chunks keep the journal from ever being copied as it grows.
struct Chunk {
    changes: Vec<Change>,
    steps: u64,
}

const CHANGES_PER_CHUNK: usize = 1 << 14;
/// A chunk with less room than this takes no new step, so that it seldom has to grow.
const ROOM_FOR_A_STEP: usize = 64;

pub struct Journal {
    marks: Vec<Mark>,
    chunks: VecDeque<Chunk>,
    /// The chunk, and the index in it, just after the last change that is in effect.
    head: (usize, usize),
    /// The step before the first that is kept.
    base: u64,
    /// The step shown.
    step: u64,
    /// The last step recorded.
    last: u64,
    /// The expansions up to the step shown.
    expanded: u64,
    is_recording: bool,
    /// The number of changes kept.
    kept_changes: usize,
    budget: usize,
    /// The lowest and highest cell changed since the damage was last taken.
    damage: (u32, u32),
}

const UNDAMAGED: (u32, u32) = (u32::MAX, 0);

impl Journal {
    /// `budget` is the number of changes to keep.
    pub fn new(layout: &Layout, budget: usize) -> Self {
        Self {
            marks: vec![Mark::default(); layout.len()],
            chunks: VecDeque::new(),
            head: (0, 0),
            base: 0,
            step: 0,
            last: 0,
            expanded: 0,
            is_recording: false,
            kept_changes: 0,
            budget,
            damage: UNDAMAGED,
        }
    }

    /// Forgets everything, and stands at `step` with every cell marked alike.
    pub fn reset(&mut self, step: u64, expanded: u64, mark: Mark) {
        self.marks.fill(mark);
        self.chunks.clear();
        self.head = (0, 0);
        self.kept_changes = 0;
        self.expanded = expanded;
        self.base = step;
        self.step = step;
        self.last = step;
        self.damage = (0, self.marks.len() as u32 - 1);
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Mark {
        self.marks[cell.index()]
    }

    /// Changes a mark. Outside [`Self::record`] this draws the state that the journal starts from.
    #[inline]
    pub fn set(&mut self, cell: Cell, mark: Mark) {
        let other = std::mem::replace(&mut self.marks[cell.index()], mark);
        if self.is_recording
            && let Some(chunk) = self.chunks.back_mut()
        {
            chunk.changes.push(Change { word: cell.0, swapped_mark: other });
        }
        self.mark_dirty(cell);
    }

    #[inline]
    fn mark_dirty(&mut self, cell: Cell) {
        if cell != NOWHERE {
            self.damage = (self.damage.0.min(cell.0), self.damage.1.max(cell.0));
        }
    }

    /// Adds a step to the end of the journal, which must be the step shown. `work` sets marks, and
    /// returns whether the step expanded a cell.
    #[inline]
    pub fn record(&mut self, work: impl FnOnce(&mut Self) -> bool) {
        if self
            .chunks
            .back()
            .is_none_or(|chunk| chunk.changes.len() + ROOM_FOR_A_STEP > CHANGES_PER_CHUNK)
        {
            self.add_chunk();
        }
        let index = self.chunks.len() - 1;
        let first = self.chunks[index].changes.len();
        self.is_recording = true;
        let expands = work(self);
        self.is_recording = false;

        let chunk = &mut self.chunks[index];
        if chunk.changes.len() == first {
            chunk.changes.push(Change { word: NOWHERE.0, swapped_mark: Mark::default() });
        }
        chunk.changes[first].word |= BEGINS_STEP | if expands { COUNTS_EXPANSION } else { 0 };
        chunk.steps += 1;
        self.kept_changes += chunk.changes.len() - first;
        self.head = (index, chunk.changes.len());
        self.expanded += u64::from(expands);
        self.step += 1;
        self.last = self.step;
    }

    fn add_chunk(&mut self) {
        if let Some(full) = self.chunks.back_mut() {
            full.changes.shrink_to(CHANGES_PER_CHUNK);
        }
        while self.kept_changes > self.budget
            && let Some(oldest) = self.chunks.pop_front()
        {
            self.kept_changes -= oldest.changes.len();
            self.base += oldest.steps;
        }
        self.chunks.push_back(Chunk { changes: Vec::with_capacity(CHANGES_PER_CHUNK), steps: 0 });
    }

    /// Swaps one change with its cell's mark, and returns its flags.
    #[inline]
    fn swap(&mut self, chunk: usize, index: usize) -> u32 {
        let change = &mut self.chunks[chunk].changes[index];
        let cell = change.cell();
        let word = change.word;
        std::mem::swap(&mut change.swapped_mark, &mut self.marks[cell.index()]);
        self.mark_dirty(cell);
        word
    }

    /// Goes one step back, to a step that the journal [holds](Self::holds).
    #[inline]
    pub fn undo_step(&mut self) {
        let (chunk, mut index) = self.head;
        loop {
            index -= 1;
            let flags = self.swap(chunk, index);
            if flags & BEGINS_STEP != 0 {
                self.expanded -= u64::from(flags & COUNTS_EXPANSION != 0);
                break;
            }
        }
        self.head = match (chunk, index) {
            (1.., 0) => (chunk - 1, self.chunks[chunk - 1].changes.len()),
            inside => inside,
        };
        self.step -= 1;
    }

    /// Goes one step forward, which must not pass [`Self::last`].
    #[inline]
    pub fn redo_step(&mut self) {
        let (mut chunk, mut index) = self.head;
        if index == self.chunks[chunk].changes.len() {
            chunk += 1;
            index = 0;
        }
        self.expanded += u64::from(self.swap(chunk, index) & COUNTS_EXPANSION != 0);
        index += 1;
        while self.chunks[chunk].changes.get(index).is_some_and(|next| next.word & BEGINS_STEP == 0)
        {
            self.swap(chunk, index);
            index += 1;
        }
        self.head = (chunk, index);
        self.step += 1;
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    /// The last step recorded.
    pub fn last(&self) -> u64 {
        self.last
    }

    /// Whether `step` is not yet forgotten. The base counts as forgotten, unless it is step 0,
    /// because [`Self::active_cell`] needs a step's own changes.
    pub fn still_has(&self, step: u64) -> bool {
        step > self.base || self.base == 0
    }

    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    /// The cell that the step shown changed first: where the work is.
    pub fn active_cell(&self) -> Option<Cell> {
        let applied = &self.chunks.get(self.head.0)?.changes[..self.head.1];
        let first = applied.iter().rfind(|change| change.word & BEGINS_STEP != 0)?;
        Some(first.cell()).filter(|&cell| cell != NOWHERE)
    }

    /// A span that covers every cell changed since the last call.
    pub fn take_damage(&mut self) -> Option<RangeInclusive<u32>> {
        let (low, high) = std::mem::replace(&mut self.damage, UNDAMAGED);
        (low <= high).then_some(low..=high)
    }

    #[cfg(test)]
    pub fn kept_changes(&self) -> usize {
        self.kept_changes
    }
}
