//! The search settings of each pane, and the diagonal rule that a board's file may assume.

use super::Document;
use crate::board::Diagonal;
use crate::options::Choice;
use crate::scene::PANES;
use crate::search::{Settings, Solver};

impl Document {
    /// The settings that a pane searches this board with. Panes count from 0.
    pub fn pane(&self, pane: usize) -> Option<Settings> {
        let mut settings = self.chosen_settings(pane)?.for_board(self.board());
        if !settings.solver.suits(self.board().grid.shape()) {
            settings.solver = Settings::default().solver;
        }
        Some(settings)
    }

    /// A pane's settings as chosen. They include the options that only squares have, which wait for
    /// the next board of squares.
    fn chosen_settings(&self, pane: usize) -> Option<Settings> {
        if pane > 0 {
            return self.setup.other_panes.get(pane - 1).copied();
        }
        let settings = self.setup.settings;
        Some(self.assumed_rule().map_or(settings, |rule| settings.with_diagonal(rule)))
    }

    /// The settings of the panes after the first.
    pub fn other_panes(&self) -> impl Iterator<Item = Settings> {
        (1..).map_while(|pane| self.pane(pane))
    }

    /// The diagonal rule that the board's file assumes, unless the user has chosen another for it.
    pub fn assumed_rule(&self) -> Option<Diagonal> {
        self.version.assumed_rule.filter(|_| self.rule_overridden_for != Some(self.version.id))
    }

    /// The first pane's rule for diagonal moves on squares, whatever its solver and the board.
    pub fn diagonal(&self) -> Diagonal {
        self.assumed_rule().unwrap_or(self.setup.settings.options.diagonal)
    }

    pub fn settings(&self) -> Settings {
        self.pane(0).unwrap_or_default()
    }

    /// Returns `false` if there is no such pane.
    pub fn change_pane(&mut self, pane: usize, change: impl FnOnce(&mut Settings)) -> bool {
        let Some(before) = self.chosen_settings(pane) else { return false };
        let mut settings = before;
        change(&mut settings);
        if pane > 0 {
            self.setup.other_panes[pane - 1] = settings;
        } else {
            if settings.options.diagonal == before.options.diagonal {
                settings.options.diagonal = self.setup.settings.options.diagonal;
            } else {
                self.rule_overridden_for = Some(self.version.id);
            }
            self.setup.settings = settings;
        }
        self.touch();
        true
    }

    /// Adds a pane to the comparison, with a solver that it does not have yet.
    pub fn add_pane(&mut self) {
        let first = self.settings();
        let shape = self.board().grid.shape();
        let other_panes = &mut self.setup.other_panes;
        let is_new = |solver: &&Solver| {
            solver.suits(shape)
                && other_panes.iter().chain([&first]).all(|pane| pane.solver != *solver)
        };
        if let Some(solver) = <&Solver>::ALL.iter().copied().find(is_new)
            && other_panes.len() + 1 < PANES.len()
        {
            other_panes.push(Settings::new(solver).with_movement_of(&first.effective()));
            self.touch();
        }
    }

    /// A comparison needs at least two panes.
    pub fn ensure_second_pane(&mut self) {
        if self.pane(1).is_none() {
            self.add_pane();
        }
    }

    pub fn remove_pane(&mut self, pane: usize) {
        if (1..=self.setup.other_panes.len()).contains(&pane) && self.setup.other_panes.len() > 1 {
            self.setup.other_panes.remove(pane - 1);
            self.touch();
        }
    }
}
