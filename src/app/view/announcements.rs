//! What the board shows, in words for a screen reader.

use crate::app::{App, Run, Status, Tool};
use crate::board::{Cell, FLOOR, Point};
use crate::figures::{count, decimal, grouped};
use crate::render::{CellState, RouteStyle, Tint};
use crate::study::{Note, Notes};

fn describe_state(state: CellState) -> Option<&'static str> {
    Some(match state {
        CellState::Waiting => "waiting",
        CellState::WaitingFromGoal => "waiting, from the goal",
        CellState::Visited(_) => "visited",
        CellState::VisitedFromGoal(_) => "visited from the goal",
        CellState::Stacked(_) | CellState::Held { .. } => "on the stack",
        CellState::Abandoned => "backed out of",
        CellState::Reachable => "reachable",
        CellState::Jumped => "jumped over",
        CellState::Filled => "filled",
        CellState::Tight => "too tight for the unit",
        _ => return None,
    })
}

fn describe_result(run: &Run) -> Option<String> {
    let solved = run.finished()?;
    let route = solved.report.route.as_ref().map(|route| {
        format!(
            "cost {}, {}, ",
            decimal(route.cost_in_moves()),
            count(route.moves() as u64, "move")
        )
    });
    let headline = &solved.verdict.headline;
    let cells = count(solved.report.stats.expanded, "cell");
    Some(format!(
        "{}. {headline}: {}{cells} expanded.",
        run.settings.solver.name,
        route.unwrap_or_default()
    ))
}

fn describe_figures(notes @ Notes { inspector, is_quiz, .. }: Notes, cell: Cell) -> String {
    let describe = |Note { node, .. }: &Note| {
        let givens = inspector.notation.givens().iter();
        let givens =
            givens.map(|figure| format!("{} = {}", figure.letter(), figure.formatted(node)));
        let text = if is_quiz {
            givens.collect::<Vec<_>>().join(", ")
        } else {
            inspector.notation.sum(node)
        };
        text + &inspector.side_suffix(node)
    };
    notes.notes_on(cell).iter().map(describe).collect::<Vec<_>>().join(", ")
}

impl App {
    /// The cell under the cursor, or where the player has come to rest.
    pub fn spoken_position(&self) -> Option<String> {
        match self.play.current() {
            Some(play) => play.spoken_position(),
            None => self.cursor().map(|point| self.describe_cell(point)),
        }
    }

    fn tool_draws_sides(&self) -> bool {
        self.editor_rules().draws_sides && matches!(self.tool(), Tool::Wall | Tool::Erase)
    }

    fn describe_cell(&self, point: Point) -> String {
        let board = self.document.board();
        let picture = self.picture(self.editor.focused_pane().min(self.panes() - 1));
        let mut tint = [Tint::default()];
        let ground = match board.cost(point) {
            None => "wall".into(),
            Some(FLOOR) => "floor".into(),
            Some(cost) => format!("cost {cost}"),
        };
        picture.tints(point.y, point.x, &mut tint);
        let cell = board.layout().cell(point);
        let is_on = |style| {
            picture
                .routes
                .iter()
                .any(|(cells, route_style)| *route_style == style && cells.contains(&cell))
        };
        let numbers =
            self.notes().map(|notes| describe_figures(notes, cell)).filter(|text| !text.is_empty());
        let faced = self.editor.faced_side(&self.document).filter(|_| self.tool_draws_sides());
        let is_open = |side| board.would_change_side(point, side, false);
        let facts = [
            Some(ground.as_str()),
            faced.map(|side| if is_open(side) { "facing a door" } else { "facing a wall" }),
            (point == board.start()).then_some("start"),
            board.is_goal(point).then_some("goal"),
            is_on(RouteStyle::Path).then_some("on the path").or(describe_state(tint[0].state())),
            is_on(RouteStyle::Cheapest).then_some("on the cheapest path"),
            (tint[0].state() == CellState::Noted && !self.timeline.is_generation())
                .then_some("estimate too high"),
            numbers.as_deref(),
        ];
        format!("{point}: {}", facts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }

    /// How the search stands. It says nothing of what changes from frame to frame.
    pub fn spoken_result(&self) -> Option<String> {
        if self.editor.is_gesturing() || self.is_reviewing() || self.rules().drives_timeline {
            return None;
        }
        match self.status() {
            Status::Idle => self.timeline.is_generation().then(|| {
                format!("The board is made, from the seed {}.", self.document.version().recipe.seed)
            }),
            Status::Running => None,
            Status::Paused => Some(self.describe_step()),
            Status::Ended(_) => {
                let results: Vec<_> =
                    self.timeline.runs().iter().filter_map(describe_result).collect();
                Some(results.join(" "))
            }
        }
    }

    /// The step on show, with the inspector's reason for it, or else the latest cell of each pane.
    fn describe_step(&self) -> String {
        let text = if let Some(inspector) = self.timeline.inspector() {
            inspector.explain(self.timeline.part()).text
        } else {
            let layout = self.document.board().layout();
            let latest =
                |pane| Some(layout.point(self.journal_in(pane)?.active_cell()?).to_string());
            (0..self.panes()).filter_map(latest).collect::<Vec<_>>().join(" and ")
        };
        format!("Step {}: {text}", grouped(self.timeline.wanted_step()))
    }
}
