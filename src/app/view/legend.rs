//! What the colours on the board mean.

use crate::app::App;
use crate::options::Choice;
use crate::render::{CellState, Marker, Overlay, RouteStyle};
use crate::search::Settings;

/// A swatch's class, and its meaning.
type Swatch = (&'static str, &'static str);

fn of_search(settings: &Settings, recursion: bool) -> &'static [Swatch] {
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
    /// It lists only what can be seen.
    pub fn legend(&self) -> Vec<Swatch> {
        let mut all = Vec::new();
        all.extend(self.document.board().grid.has_costs().then_some(("costly", "Costly")));
        if self.timeline.generation_journal().is_some() {
            all.extend(self.document.version().recipe.generator.legend);
        }
        if self.rival_journal().is_some() {
            all.extend([("rival", "The solver"), ("visited", "Where it has looked")]);
        }
        for pane in 0..self.panes() {
            let picture = self.picture(pane);
            match (picture.overlay, self.run_in(pane)) {
                (Some(Overlay::Inside(_, CellState::Reachable)), _) => {
                    all.push(("reachable", "Reachable from S"));
                }
                (Some(Overlay::Inside(_, CellState::Noted)), _) => {
                    all.push(("noted", self.highlight().unwrap_or_default().label()));
                }
                (Some(Overlay::Heat(_)), _) => all.push(("heat", "Moves from S, few to many")),
                (Some(Overlay::Outside(..)), _) => all.push(("fog", "Fog")),
                (_, Some(run)) => {
                    all.extend(of_search(&run.settings, self.document.view().recursion));
                }
                _ => {}
            }
            all.extend((picture.unit > 1).then_some(("tight", "Too tight for the unit")));
            all.extend(picture.markers.iter().filter_map(|(marker, _)| match marker {
                Marker::Landmark => Some(("landmark", "Landmark")),
                Marker::Nearest => Some(("nearest", "Nearest to G")),
                _ => None,
            }));
            let is_any_angle =
                self.run_in(pane).is_some_and(|run| run.settings.solver.is_any_angle());
            all.extend(picture.routes.iter().map(|(_, pen)| match pen {
                RouteStyle::Path => ("path", "Path"),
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
        let is_first = |place: usize| !all[..place].iter().any(|(class, _)| *class == all[place].0);
        (0..all.len()).filter(|&place| is_first(place)).map(|place| all[place]).collect()
    }
}
