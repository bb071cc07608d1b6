//! What the colours on the board mean, with the words that a mode has for them.

use crate::app::App;
use crate::lesson::legend::{LegendEntry, Swatch, distinct};
use crate::options::Choice;
use crate::render::Picture;
use crate::study::Notation;

impl App {
    /// The legend under the board.
    pub fn legend(&self) -> Vec<LegendEntry> {
        let of_pane = |pane| self.legend_of(pane, &self.picture(pane));
        // The player's pane comes last, so that the solvers' colours have their own words.
        let is_players = |pane: &usize| self.is_reviewing() && *pane == 0;
        let (players, others): (Vec<_>, Vec<_>) = (0..self.panes()).partition(is_players);
        distinct(others.into_iter().chain(players).flat_map(of_pane))
    }

    /// What the inspector's figures mean, for a screen that has no panel to say so.
    pub fn legend_of_figures(&self) -> Vec<LegendEntry> {
        if !self.wants_inspector() {
            return Vec::new();
        }
        let is_quiz = self.quiz.current().is_some();
        Notation::new(&self.document.settings())
            .legend(is_quiz, self.document.view().expansion_order)
    }

    /// The legend of a pane's picture.
    pub(in crate::app) fn legend_of(&self, pane: usize, picture: &Picture) -> Vec<LegendEntry> {
        let search = self.run_in(pane).map(|run| &run.settings);
        let mut entries = picture.legend(search, self.mode.draws_recursion(self.document.view()));
        for (swatch, meaning) in &mut entries {
            *meaning = match swatch {
                Swatch::Noted => self.highlight().map_or(*meaning, Choice::label),
                Swatch::Cheapest if self.judgement_in(pane).is_some() => "A right path",
                Swatch::Cheapest if self.play.current().is_some() => "Best route",
                Swatch::Trail if self.play.current().is_some() => "Your trail",
                _ => meaning,
            };
        }
        if self.timeline.generation_journal().is_some() {
            let of_generator = self.document.version().recipe.generator.legend;
            entries.extend(of_generator.map(|(shading, meaning)| (shading.into(), meaning)));
        }
        if self.rival_journal().is_some() {
            entries.push((Swatch::Rival, "The solver"));
            let lesson = self.document.settings().for_rival().solver.lesson();
            entries.extend(lesson.legend.iter().map(|&(swatch, meaning)| {
                (swatch, if swatch == Swatch::Visited { "Where it has looked" } else { meaning })
            }));
        }
        entries
    }
}
