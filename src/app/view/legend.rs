//! What the colours on the board mean.

use crate::app::App;
use crate::options::Choice;
use crate::render::{CellState, Marker, Overlay, RouteStyle};
use crate::search::Settings;

/// A swatch's class, and its meaning.
type Swatch = (&'static str, &'static str);

fn search_swatches(settings: &Settings, recursion: bool) -> &'static [Swatch] {
    let lesson = settings.solver.lesson();
    if settings.effective().bidirectional {
        &[
            ("visited", "Visited from S"),
            ("waiting", "Waiting, from S"),
            ("goal-side", "Visited from G"),
            ("goal-side-waiting", "Waiting, from G"),
            ("meeting", "Meeting"),
        ]
    } else if settings.solver.revisits_cells && !recursion {
        &[]
    } else {
        lesson.legend
    }
}

impl App {
    /// The swatches of the colours that can be seen on the board, each once.
    pub fn legend(&self) -> Vec<Swatch> {
        let mut swatches = Vec::new();
        if self.document.board().grid.has_costs() {
            swatches.push(("costly", "Costly"));
        }
        if self.timeline.generation_journal().is_some() {
            swatches.extend(self.document.version().recipe.generator.legend);
        }
        if self.rival_journal().is_some() {
            swatches.extend([("rival", "The solver"), ("visited", "Where it has looked")]);
        }
        for pane in 0..self.panes() {
            let picture = self.picture(pane);
            match (picture.overlay, self.run_in(pane)) {
                (Some(Overlay::Inside(_, CellState::Reachable)), run) => {
                    let is_range = run.is_some_and(|run| run.settings.options.budget.is_set());
                    let words = if is_range { "Within the budget" } else { "Reachable from S" };
                    swatches.push(("reachable", words));
                }
                (Some(Overlay::Inside(_, CellState::Noted)), _) => {
                    swatches.push(("noted", self.highlight().unwrap_or_default().label()));
                }
                (Some(Overlay::Heat(_)), _) => swatches.push(("heat", "Moves from S, few to many")),
                (Some(Overlay::Outside(..)), _) => swatches.push(("fog", "Fog")),
                (_, Some(run)) => {
                    swatches.extend(search_swatches(&run.settings, self.document.view().recursion));
                }
                _ => {}
            }
            if picture.unit > 1 {
                swatches.push(("tight", "Too tight for the unit"));
            }
            swatches.extend(picture.markers.iter().filter_map(|(marker, _)| match marker {
                Marker::Landmark => Some(("landmark", "Landmark")),
                Marker::Nearest => Some(("nearest", "Nearest to G")),
                _ => None,
            }));
            let is_any_angle =
                self.run_in(pane).is_some_and(|run| run.settings.solver.is_any_angle());
            swatches.extend(picture.routes.iter().map(|(_, style)| match style {
                RouteStyle::Path | RouteStyle::Answer => ("path", "Path"),
                RouteStyle::Hint => ("path", "Hint"),
                RouteStyle::Cheapest if self.judgement_in(pane).is_some() => {
                    ("cheapest", "A right path")
                }
                RouteStyle::Cheapest if self.play.current().is_some() => ("cheapest", "Best route"),
                RouteStyle::Cheapest if is_any_angle => ("cheapest", "Cheapest on the grid"),
                RouteStyle::Cheapest => ("cheapest", "Cheapest path"),
                RouteStyle::Trail if self.play.current().is_some() => ("trail", "Your trail"),
                RouteStyle::Trail => ("trail", "Route so far"),
            }));
        }
        let mut distinct: Vec<Swatch> = Vec::new();
        for (class, meaning) in swatches {
            if distinct.iter().all(|(listed, _)| *listed != class) {
                distinct.push((class, meaning));
            }
        }
        distinct
    }
}
