//! The names of saved files.

use super::choices::{PictureChoices, PictureFormat};
use crate::app::App;
use crate::board::Shape;
use crate::generate::RecipeKey;
use crate::options::{Choice, OptionTable};
use crate::scene::Source;

/// Words for a file's name: lower-case letters and digits, of any script, between hyphens.
fn slug(text: &str) -> String {
    let text: String = text.to_lowercase().chars().take(32).collect();
    let words =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

impl App {
    /// What tells this board's files from another's, such as `mazelab-prim-41x31-otter`.
    pub(in crate::app) fn file_stem(&self) -> String {
        let version = self.document.version();
        let shape = self.document.board().grid.shape();
        let recipe = &version.recipe;
        let is_generated = version.source != Source::File;
        let words = [
            Some("mazelab".into()),
            self.document.view().example.map(|example| example.id.into()),
            is_generated.then(|| recipe.write(RecipeKey::Maze)),
            (shape != Shape::Square).then(|| shape.id().into()),
            Some(recipe.written_size()),
            (is_generated && recipe.takes(RecipeKey::Seed)).then(|| slug(&recipe.seed)),
        ];
        words
            .into_iter()
            .flatten()
            .filter(|word: &String| !word.is_empty())
            .collect::<Vec<_>>()
            .join("-")
    }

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
            Some(self.file_stem()),
            (is_gif || has_search).then(|| solvers.join("-vs-")),
            (!is_gif && has_search && self.timeline.is_midway())
                .then(|| format!("step-{}", self.timeline.wanted_step())),
            (!is_gif && choices.solution).then(|| ending.into()),
        ];
        words.into_iter().flatten().collect::<Vec<_>>().join("-")
    }
}
