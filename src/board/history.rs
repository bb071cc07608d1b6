//! Undo and redo, as whole earlier states. Grids are shared, so only a changed one costs memory.

use std::collections::VecDeque;

pub struct History<State> {
    past: VecDeque<(State, usize)>,
    future: Vec<(State, usize)>,
}

impl<State> Default for History<State> {
    fn default() -> Self {
        Self { past: VecDeque::new(), future: Vec::new() }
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

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn last(&self) -> Option<&State> {
        self.past.back().map(|(state, _)| state)
    }

    /// Returns the state to go back to. `present` is shown it, and gives the state to redo.
    pub fn undo(&mut self, present: &dyn Fn(&State) -> State) -> Option<State> {
        let (state, bytes) = self.past.pop_back()?;
        self.future.push((present(&state), bytes));
        Some(state)
    }

    /// The reverse of [`Self::undo`].
    pub fn redo(&mut self, present: &dyn Fn(&State) -> State) -> Option<State> {
        let (state, bytes) = self.future.pop()?;
        self.past.push_back((present(&state), bytes));
        Some(state)
    }
}
