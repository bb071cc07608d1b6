//! The captions and the legend that let a saved picture be understood alone.

use super::choices::PictureChoices;
use crate::app::App;
use crate::figures::step_label;
use crate::lesson::legend::{LegendEntry, distinct};
use crate::render::{Caption, Overlay, Pane};
use crate::replay::ComputedRun;
use crate::search::Settings;

impl App {
    /// Whether the picture has anything that a caption or a legend would explain.
    pub fn has_something_to_explain(&self, choices: PictureChoices) -> bool {
        let picture = self.picture(0);
        let is_coloured =
            picture.marks.is_some() || matches!(picture.overlay, Some(Overlay::Heat(_)));
        choices.search && is_coloured || (choices.search || choices.solution) && self.panes() > 1
    }

    /// Whether a quiz waits for an answer.
    fn is_asking(&self) -> bool {
        let quiz = self.quiz.current().zip(self.timeline.inspector());
        quiz.is_some_and(|(quiz, inspector)| !quiz.is_over(inspector))
    }

    pub(super) fn caption_of_carving(&self) -> Option<Caption> {
        let (_, length) = self.timeline.span()?;
        Some(Caption {
            title: self.document.version().recipe.generator.name.into(),
            figures: step_label(self.timeline.wanted_step(), length),
        })
    }

    /// What a pane shows, for a reader who has nothing but the picture.
    pub(super) fn full_caption(&self, pane: usize) -> Option<Caption> {
        if self.timeline.generation_journal().is_some() {
            return self.caption_of_carving();
        }
        let mut caption = self.caption_with(pane, ComputedRun::figures_in_full);
        if let Some(caption) = caption.as_mut().filter(|_| self.is_asking()) {
            caption.figures = "Which ringed cell is expanded next?".into();
        }
        caption.filter(|_| self.panes() > 1 || self.run_in(pane).is_some())
    }

    /// All that there is to explain in some panes.
    pub(super) fn full_legend(&self, panes: &[Pane]) -> Vec<LegendEntry> {
        let of_pane = |(pane, Pane { picture, .. }): (usize, &Pane)| {
            picture.completed_legend(self.legend_of(pane, picture))
        };
        distinct(panes.iter().enumerate().flat_map(of_pane))
    }

    pub(super) fn no_path(&self, pane: usize) -> Caption {
        let within = self.pane_settings().get(pane).map_or("", Settings::within_budget);
        Caption { title: "No path".into(), figures: format!("There is no way from S to G{within}") }
    }
}
