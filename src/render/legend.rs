//! What a picture's legend lists.

use super::{CellState, Marker, Overlay, Picture, RouteStyle};
use crate::lesson::{LegendEntry, Swatch};
use crate::search::Settings;

fn search_legend(settings: &Settings, draws_recursion: bool) -> &'static [LegendEntry] {
    if settings.effective().bidirectional {
        &[
            (Swatch::Visited, "Visited from S"),
            (Swatch::Waiting, "Waiting, from S"),
            (Swatch::VisitedFromGoal, "Visited from G"),
            (Swatch::WaitingFromGoal, "Waiting, from G"),
            (Swatch::Meeting, "Meeting"),
        ]
    } else if settings.solver.revisits_cells && !draws_recursion {
        &[]
    } else {
        settings.solver.lesson().legend
    }
}

impl Picture<'_> {
    /// The picture's colours and lines. `search` is the one that it shows, if any.
    pub fn legend(&self, search: Option<&Settings>, draws_recursion: bool) -> Vec<LegendEntry> {
        let mut entries = Vec::new();
        if self.grid.has_costs() {
            entries.push((Swatch::Costly, "Costly"));
        }
        match (self.overlay, search) {
            (Some(Overlay::Inside(_, CellState::Reachable)), _) => {
                let is_range = search.is_some_and(|search| search.options.budget.is_set());
                let words = if is_range { "Within the budget" } else { "Reachable from S" };
                entries.push((Swatch::Reachable, words));
            }
            (Some(Overlay::Inside(_, CellState::Noted)), _) => {
                entries.push((Swatch::Noted, "Estimate too high"));
            }
            (Some(Overlay::Inside(_, CellState::Visited(_))), _) => {
                entries.push((Swatch::Visited, "Explored"));
            }
            (Some(Overlay::Heat(_)), _) => {
                entries.push((Swatch::Heat, "Moves from S, few to many"));
            }
            (Some(Overlay::Outside(..)), _) => entries.push((Swatch::Fog, "Fog")),
            (_, Some(search)) => entries.extend(search_legend(search, draws_recursion)),
            _ => {}
        }
        if self.unit > 1 {
            entries.push((Swatch::Tight, "Too tight for the unit"));
        }
        entries.extend(self.markers.iter().filter_map(|(marker, _)| match marker {
            Marker::Landmark => Some((Swatch::Landmark, "Landmark")),
            Marker::Nearest => Some((Swatch::Nearest, "Nearest to G")),
            _ => None,
        }));
        let is_any_angle = search.is_some_and(|search| search.solver.is_any_angle());
        entries.extend(self.routes.iter().map(|(_, style)| match style {
            RouteStyle::Path | RouteStyle::Answer => (Swatch::Path, "Path"),
            RouteStyle::Hint => (Swatch::Path, "Hint"),
            RouteStyle::Cheapest if is_any_angle => (Swatch::Cheapest, "Cheapest on the grid"),
            RouteStyle::Cheapest => (Swatch::Cheapest, "Cheapest path"),
            RouteStyle::Trail => (Swatch::Trail, "Route so far"),
        }));
        entries
    }

    /// The picture's `legend`, with all else that a reader needs who has never seen the app.
    pub fn completed_legend(&self, legend: Vec<LegendEntry>) -> Vec<LegendEntry> {
        let mut entries =
            vec![(Swatch::Start, "Start"), (Swatch::Goal, "Goal"), (Swatch::Wall, "Wall")];
        // A search's colour covers that of a cost, and darkens with it.
        let costly = if self.marks.is_some() { "Costly (darker where searched)" } else { "Costly" };
        entries.extend(legend.into_iter().map(|(swatch, meaning)| {
            (swatch, if swatch == Swatch::Costly { costly } else { meaning })
        }));
        entries.retain(|(swatch, _)| *swatch != Swatch::Branch || !self.has_path());
        entries.extend(self.markers.iter().filter_map(|(marker, _)| match marker {
            Marker::Player => Some((Swatch::Player, "You")),
            Marker::Latest => Some((Swatch::Latest, "This step's cell")),
            Marker::Focus => Some((Swatch::Focus, "The cell in question")),
            _ => None,
        }));
        if let Some(notes) = &self.notes {
            // The inspector's arrows take the place of a flow field's.
            entries.retain(|(swatch, _)| *swatch != Swatch::FlowArrow);
            entries.push((Swatch::ParentArrow, "Points to its parent"));
            entries.extend(notes.legend());
        } else if self.field.is_some() {
            entries.push((Swatch::Distance("12"), "Top left: cost to the goal"));
        }
        if self.grid.has_costs() {
            let sample = if self.notes.is_some() { "×5" } else { "5" };
            entries.push((Swatch::Cost(sample), "Cost of entering"));
        }
        entries
    }
}
