//! The captions of panes.

use crate::app::{ActiveGame, App, Run};
use crate::figures::count;
use crate::render::Caption;
use crate::replay::ComputedRun;
use crate::scene::PANES;

impl App {
    /// A pane's title and figures, if it stands beside others.
    pub fn caption(&self, pane: usize) -> Option<Caption> {
        self.caption_with(pane, ComputedRun::figures).filter(|_| self.panes() > 1)
    }

    /// A pane's title, over the figures that `describe` gives its search.
    pub(in crate::app) fn caption_with(
        &self,
        pane: usize,
        describe: fn(&ComputedRun) -> String,
    ) -> Option<Caption> {
        let run = self.run_in(pane);
        let title = match run {
            None if self.is_reviewing() => return self.play.current().map(ActiveGame::caption),
            Some(run) if self.is_reviewing() => run.settings.solver.name.to_owned(),
            _ if self.panes() == 1 => self.pane_settings().first()?.title(),
            _ => format!("{} · {}", PANES[pane], self.pane_settings().get(pane)?.title()),
        };
        let figures = match run.and_then(Run::solved) {
            Some(solved) => self.figures_beside_game(solved).unwrap_or_else(|| describe(solved)),
            None if run.is_some_and(|run| !run.is_pending()) => "Cannot run on this board".into(),
            None => String::new(),
        };
        Some(Caption { title, figures })
    }

    /// Beside a game, a route is measured in the game's moves.
    fn figures_beside_game(&self, solved: &ComputedRun) -> Option<String> {
        let route = solved.report.route.as_ref().filter(|_| solved.replay.is_at_end())?;
        let moves = count(self.play.current()?.steps_of(route) as u64, "move");
        Some(format!("{moves} · {}", solved.expanded_text()))
    }
}
