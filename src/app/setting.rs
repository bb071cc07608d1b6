//! Changing a setting, and whatever must follow.

use super::App;
use crate::error::Result;
use crate::options::{Choice, Table};
use crate::search::Settings;

impl App {
    pub(super) fn set(&mut self, key: &'static str, text: &str) -> Result<()> {
        if let Some(option) = Choice::find(key) {
            let mut recipe = self.recipe().clone();
            recipe.set(option, text)?;
            self.generate(recipe, key)?;
        } else if Settings::has(key) {
            let mut settings = self.scene.settings;
            settings.set(key, text)?;
            self.adopt(settings);
        } else {
            let before = (self.scene.view, self.scene.mode);
            match Choice::find(key) {
                Some(key) => self.scene.view.set(key, text)?,
                None => self.scene.mode = Choice::parse(text)?,
            }
            self.has_picked_speed |= key == "speed";
            if (self.scene.view, self.scene.mode) != before {
                self.view_changed(key);
            }
        }
        self.error = None;
        Ok(())
    }

    pub(super) fn add_other(&mut self) {
        let crate::scene::Scene { settings, others, .. } = &mut self.scene;
        let is_new = |solver: &&crate::search::Solver| {
            *solver != settings.solver && others.iter().all(|other| other.solver != *solver)
        };
        if let Some(solver) = <&crate::search::Solver>::ALL.iter().copied().find(is_new)
            && others.len() < 3
        {
            others.push(Settings::of(solver).moving(settings.effective().diagonal));
        }
    }

    fn view_changed(&mut self, key: &str) {
        match key {
            "mode" => {
                self.stop();
                self.board_changed();
            }
            "fog" | "race" => self.new_game(),
            "recursion" => self.search_changed(),
            "inspect" => self.inspect_changed(),
            "heat" => {
                // A search would cover the heat map.
                self.stop();
                self.survey = None;
            }
            _ => self.viewport.thin = self.scene.view.thin_walls,
        }
    }

    pub(super) fn adopt_fix(&mut self, mut settings: Settings) {
        // A game has a diagonal rule of its own, which must not replace the scene's.
        if self.play.is_some() {
            settings.options.diagonal = self.scene.settings.options.diagonal;
        }
        self.adopt(settings);
    }

    fn adopt(&mut self, settings: Settings) {
        self.scene.settings = settings;
        if self.play.as_ref().is_some_and(|play| play.rival.is_some()) {
            self.new_game();
        } else if !self.is_reviewing() {
            self.search_changed();
        }
    }
}
