//! The cells at one end of a search.

use std::sync::Arc;

use crate::board::Cell;

/// One cell or more, in rising order. The first is stored inline, so that the usual search for one
/// goal follows no pointer.
#[derive(Clone)]
pub struct Targets {
    pub first: Cell,
    others: Option<Arc<[Cell]>>,
}

impl Targets {
    /// `None` if there are no cells.
    pub fn new(mut cells: impl Iterator<Item = Cell>) -> Option<Self> {
        let first = cells.next()?;
        let others: Vec<_> = cells.collect();
        Some(Self { first, others: (!others.is_empty()).then(|| others.into()) })
    }

    pub fn single(only: Cell) -> Self {
        Self { first: only, others: None }
    }

    pub fn others(&self) -> &[Cell] {
        self.others.as_deref().unwrap_or_default()
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        std::iter::once(self.first).chain(self.others().iter().copied())
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        cell == self.first || self.others.as_ref().is_some_and(|others| is_among(others, cell))
    }
}

#[cold]
#[inline(never)]
fn is_among(cells: &[Cell], cell: Cell) -> bool {
    cells.binary_search(&cell).is_ok()
}
