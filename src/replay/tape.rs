//! The marks on every cell at one step, and a journal that winds them to the steps around it.
//!
//! A journal entry holds the mark that its cell does *not* have now, so swapping the two serves
//! for winding both back and forward. The journal has a budget, and forgets its oldest steps.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use crate::board::{Cell, Layout};
use crate::render::Mark;

#[derive(Clone, Copy)]
struct Change {
    /// The cell, with the two flags below.
    word: u32,
    other: Mark,
}

const BEGINS_STEP: u32 = 1 << 31;
const COUNTS_EXPANSION: u32 = 1 << 30;
/// A cell of the frame, changed by a step that would otherwise leave no entry.
const NOWHERE: Cell = Cell(0);

impl Change {
    fn cell(self) -> Cell {
        Cell::from_low_bits(self.word)
    }
}

/// The changes of some whole steps. Chunks keep the journal from ever being copied as it grows.
struct JournalChunk {
    changes: Vec<Change>,
    steps: u64,
}

const CHUNK: usize = 1 << 14;
/// A chunk with less room than this takes no new step, so that it seldom has to grow.
const ROOM_FOR_A_STEP: usize = 64;

pub struct Tape {
    marks: Vec<Mark>,
    chunks: VecDeque<JournalChunk>,
    /// The chunk and the place in it just after the last change that is in effect.
    head: (usize, usize),
    /// The step before the journal's first, the step shown, and the journal's last.
    base: u64,
    step: u64,
    last: u64,
    expanded: u64,

    recording: bool,
    held: usize,
    budget: usize,
    /// The lowest and highest cell changed since the damage was last taken.
    damage: (u32, u32),
}

const UNDAMAGED: (u32, u32) = (u32::MAX, 0);

impl Tape {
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
            recording: false,
            held: 0,
            budget,
            damage: UNDAMAGED,
        }
    }

    /// Forgets everything, and stands at `step` with every cell marked alike.
    pub fn reset(&mut self, step: u64, expanded: u64, mark: Mark) {
        self.marks.fill(mark);
        self.chunks.clear();
        self.head = (0, 0);
        self.held = 0;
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
        if self.recording
            && let Some(chunk) = self.chunks.back_mut()
        {
            chunk.changes.push(Change { word: cell.0, other });
        }
        self.mark_dirty(cell);
    }

    #[inline]
    fn mark_dirty(&mut self, cell: Cell) {
        if cell != NOWHERE {
            self.damage = (self.damage.0.min(cell.0), self.damage.1.max(cell.0));
        }
    }

    /// Adds a step to the end of the journal, where the tape must stand. `work` sets marks, and
    /// returns whether the step expanded a cell.
    #[inline]
    pub fn record(&mut self, work: impl FnOnce(&mut Self) -> bool) {
        if self.chunks.back().is_none_or(|chunk| chunk.changes.len() + ROOM_FOR_A_STEP > CHUNK) {
            self.add_chunk();
        }
        let index = self.chunks.len() - 1;
        let first = self.chunks[self.chunks.len() - 1].changes.len();
        self.recording = true;
        let expands = work(self);
        self.recording = false;

        let chunk = &mut self.chunks[index];
        if chunk.changes.len() == first {
            chunk.changes.push(Change { word: NOWHERE.0, other: Mark::default() });
        }
        chunk.changes[first].word |= BEGINS_STEP | if expands { COUNTS_EXPANSION } else { 0 };
        chunk.steps += 1;
        self.held += chunk.changes.len() - first;
        self.head = (index, chunk.changes.len());
        self.expanded += u64::from(expands);
        self.step += 1;
        self.last = self.step;
    }

    fn add_chunk(&mut self) {
        if let Some(full) = self.chunks.back_mut() {
            full.changes.shrink_to(CHUNK);
        }
        while self.held > self.budget
            && let Some(oldest) = self.chunks.pop_front()
        {
            self.held -= oldest.changes.len();
            self.base += oldest.steps;
        }
        self.chunks.push_back(JournalChunk { changes: Vec::with_capacity(CHUNK), steps: 0 });
    }

    /// Swaps one entry with its cell's mark, and returns its flags.
    #[inline]
    fn swap(&mut self, chunk: usize, place: usize) -> u32 {
        let change = &mut self.chunks[chunk].changes[place];
        let cell = change.cell();
        let word = change.word;
        std::mem::swap(&mut change.other, &mut self.marks[cell.index()]);
        self.mark_dirty(cell);
        word
    }

    /// Winds one step back. That step must be one that the tape [holds](Self::holds).
    #[inline]
    pub fn back(&mut self) {
        let (chunk, mut place) = self.head;
        loop {
            place -= 1;
            let flags = self.swap(chunk, place);
            if flags & BEGINS_STEP != 0 {
                self.expanded -= u64::from(flags & COUNTS_EXPANSION != 0);
                break;
            }
        }
        self.head = match (chunk, place) {
            (1.., 0) => (chunk - 1, self.chunks[chunk - 1].changes.len()),
            inside => inside,
        };
        self.step -= 1;
    }

    /// Winds one step forward, which must not pass [`Self::last`].
    #[inline]
    pub fn forward(&mut self) {
        let (mut chunk, mut place) = self.head;
        if place == self.chunks[chunk].changes.len() {
            chunk += 1;
            place = 0;
        }
        self.expanded += u64::from(self.swap(chunk, place) & COUNTS_EXPANSION != 0);
        place += 1;
        while self.chunks[chunk].changes.get(place).is_some_and(|next| next.word & BEGINS_STEP == 0)
        {
            self.swap(chunk, place);
            place += 1;
        }
        self.head = (chunk, place);
        self.step += 1;
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    /// The last step recorded.
    pub fn last(&self) -> u64 {
        self.last
    }

    /// Whether `step` is not yet forgotten. The base itself is, unless it is step 0, because
    /// [`Self::cursor`] needs a step's own changes.
    pub fn holds(&self, step: u64) -> bool {
        step > self.base || self.base == 0
    }

    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    /// The cell that the step shown changed first: where the work is.
    pub fn cursor(&self) -> Option<Cell> {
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
    pub fn held(&self) -> usize {
        self.held
    }
}
