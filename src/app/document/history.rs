//! Undo and redo, as whole earlier states. Grids are shared, so only a changed one costs memory.

use std::collections::VecDeque;

#[derive(Clone, Copy)]
pub enum HistoryStep {
    Undo,
    Redo,
}

/// States, each with the bytes that keeping it takes.
pub type RedoStack<State> = VecDeque<(State, usize)>;

pub struct History<State> {
    past: VecDeque<(State, usize)>,
    future: RedoStack<State>,
}

impl<State> Default for History<State> {
    fn default() -> Self {
        Self { past: VecDeque::new(), future: VecDeque::new() }
    }
}

impl<State> History<State> {
    const MOST_STATES: usize = 500;
    const BUDGET_BYTES: usize = 64 << 20;

    /// Notes the state before a change, and how much memory keeping it takes.
    pub fn remember(&mut self, state: State, bytes: usize) {
        self.future.clear();
        self.past.push_back((state, bytes));
        while self.past.len() > Self::MOST_STATES
            || self.past.iter().map(|(_, bytes)| bytes).sum::<usize>() > Self::BUDGET_BYTES
        {
            self.past.pop_front();
        }
    }

    /// What can be redone.
    pub fn future(&self) -> RedoStack<State>
    where
        State: Clone,
    {
        self.future.clone()
    }

    pub fn set_future(&mut self, future: RedoStack<State>) {
        self.future = future;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Undoes or redoes, and returns the state to go to. `present` is given that state, and returns
    /// the one to come back to.
    pub fn step(
        &mut self,
        step: HistoryStep,
        present: impl FnOnce(&State) -> State,
    ) -> Option<State> {
        let (from, to) = match step {
            HistoryStep::Undo => (&mut self.past, &mut self.future),
            HistoryStep::Redo => (&mut self.future, &mut self.past),
        };
        let (state, bytes) = from.pop_back()?;
        to.push_back((present(&state), bytes));
        Some(state)
    }
}
