//! The names of saved pictures.

use super::choices::{PictureChoices, PictureFormat};
use crate::app::App;
use crate::export::file_stem;

impl App {
    /// The board's file stem, and then what the picture shows on the board.
    pub(in crate::app) fn picture_stem(
        &self,
        choices: PictureChoices,
        format: PictureFormat,
    ) -> String {
        let is_gif = format == PictureFormat::Gif;
        let has_search =
            choices.search && !self.timeline.runs().is_empty() && !self.rules().is_walked();
        let solvers: Vec<_> = self.pane_settings().iter().map(|pane| pane.solver.id).collect();
        let ending = match self.optimum(0) {
            _ if self.is_sealed() => "no-path",
            Some(optimum) if self.falls_short(optimum) => "nearest",
            _ => "solved",
        };
        let words = [
            Some(file_stem(&self.scene())),
            (is_gif || has_search).then(|| solvers.join("-vs-")),
            (!is_gif && has_search && self.timeline.is_midway())
                .then(|| format!("step-{}", self.timeline.wanted_step())),
            (!is_gif && choices.solution).then(|| ending.into()),
        ];
        words.into_iter().flatten().collect::<Vec<_>>().join("-")
    }
}
