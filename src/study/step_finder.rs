//! Finding a step: where a cell is expanded, or where searches part ways.

use crate::board::Cell;
use crate::search::{Event, Search};
use crate::work::{Listener, Slice};

#[derive(Clone, Copy)]
pub enum StepQuery {
    Expansion(Cell),
    FirstDifference,
}

pub struct StepFinder {
    searches: Vec<Search>,
    sought: StepQuery,
    step: u64,
    length: u64,
}

/// The cell that a step works on, and whether it expands it.
struct Subject(Option<(Cell, bool)>);

impl Listener<Event> for Subject {
    fn on_event(&mut self, event: Event) {
        self.0 = self.0.or(event.subject().map(|cell| (cell, event.is_expansion())));
    }

    fn wants_detail(&self) -> bool {
        false
    }
}

impl StepFinder {
    /// `length` is the last step to look at.
    pub fn new(searches: Vec<Search>, sought: StepQuery, length: u64) -> Self {
        Self { searches, sought, step: 0, length }
    }

    fn is_next_step_it(&mut self) -> bool {
        let mut subjects = self.searches.iter_mut().map(|search| {
            let mut subject = Subject(None);
            search.watch_step(&mut subject);
            subject.0
        });
        let first = subjects.next().flatten();
        match self.sought {
            StepQuery::Expansion(cell) => first == Some((cell, true)),
            StepQuery::FirstDifference => subjects.any(|subject| subject != first),
        }
    }

    /// Works for a slice. Gives the step once it is found, or the last one passed if there is none.
    pub fn work(&mut self, slice: Slice) -> Option<Result<u64, u64>> {
        slice.run(|steps| {
            for _ in 0..steps.min(self.length - self.step) {
                self.step += 1;
                if self.is_next_step_it() {
                    return Some(Ok(self.step));
                }
            }
            (self.step == self.length).then_some(Err(self.step))
        })
    }

    pub fn fraction(&self) -> f64 {
        self.step as f64 / self.length.max(1) as f64
    }
}
