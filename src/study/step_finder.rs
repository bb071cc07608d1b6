//! Finding a step: where a cell is expanded, or where searches part ways.

use crate::board::Cell;
use crate::search::{Event, Search};
use crate::work::{Listener, Pacer, Progress};

#[derive(Clone, Copy)]
pub enum StepQuery {
    Expansion(Cell),
    FirstDifference,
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

impl StepQuery {
    /// Makes one step of each search, and says whether that is the step sought.
    fn is_next_step(self, searches: &mut [Search]) -> bool {
        let mut subjects = searches.iter_mut().map(|search| {
            let mut subject = Subject(None);
            search.watch_step(&mut subject);
            subject.0
        });
        let first = subjects.next().flatten();
        match self {
            Self::Expansion(cell) => first == Some((cell, true)),
            Self::FirstDifference => subjects.any(|subject| subject != first),
        }
    }

    /// Runs new searches side by side, and gives the step if it comes no later than `last_step`.
    pub async fn find(
        self,
        mut searches: Vec<Search>,
        last_step: u64,
        pacer: &Pacer,
    ) -> Option<u64> {
        let mut step = 0;
        let batch = |steps: u64| {
            let fraction = step as f64 / last_step.max(1) as f64;
            pacer.report(Progress::new("Looking for the step", Some(fraction)));
            for _ in 0..steps.min(last_step - step) {
                step += 1;
                if self.is_next_step(&mut searches) {
                    return Some(Some(step));
                }
            }
            (step == last_step).then_some(None)
        };
        pacer.run_in_batches(batch).await
    }
}
