//! What the board shows, in words for a screen reader.

use crate::app::play::describe_player;
use crate::app::{App, Run, Status};
use crate::board::{Cell, FLOOR, Point};
use crate::figures::{count, decimal, grouped};
use crate::render::{CellState, RouteStyle, Tint};
use crate::scene::Mode;
use crate::study::{Note, Notes};

fn meaning(state: CellState) -> Option<&'static str> {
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

fn figures(notes @ Notes { inspector, is_quiz, .. }: Notes, cell: Cell) -> String {
    let say = |Note { node, .. }: &Note| {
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
    notes.notes_on(cell).iter().map(say).collect::<Vec<_>>().join(", ")
}

impl App {
    /// The cell under the cursor, or where the player has come to rest.
    pub fn spoken_place(&self) -> Option<String> {
        let Some(play) = self.play.current() else {
            return self.cursor().map(|point| self.describe_cell(point));
        };
        (!play.movement.is_moving(&play.game) && !play.game.has_arrived())
            .then(|| describe_player(play))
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
        let is_on = |wanted| {
            picture.routes.iter().any(|(cells, pen)| *pen == wanted && cells.contains(&cell))
        };
        let numbers =
            self.notes().map(|notes| figures(notes, cell)).filter(|text| !text.is_empty());
        let facts = [
            Some(ground.as_str()),
            (point == board.start()).then_some("start"),
            board.is_goal(point).then_some("goal"),
            is_on(RouteStyle::Path).then_some("on the path").or(meaning(tint[0].state())),
            is_on(RouteStyle::Cheapest).then_some("on the cheapest path"),
            (tint[0].state() == CellState::Noted && !self.timeline.is_generation())
                .then_some("estimate too high"),
            numbers.as_deref(),
        ];
        format!("{point}: {}", facts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }

    /// How the search stands. It says nothing of what changes from frame to frame.
    pub fn spoken_result(&self) -> Option<String> {
        if self.editor.is_gesturing() || self.is_reviewing() || self.mode() == Mode::Quiz {
            return None;
        }
        match self.status() {
            Status::Idle => self.timeline.is_generation().then(|| {
                format!("The board is made, from the seed {}.", self.document.version().recipe.seed)
            }),
            Status::Running => None,
            Status::Paused => {
                let why = self
                    .timeline
                    .inspector()
                    .map(|inspector| inspector.explain(self.timeline.part()).text);
                let latest = |pane| {
                    Some(
                        self.document
                            .board()
                            .layout()
                            .point(self.journal_in(pane)?.cursor()?)
                            .to_string(),
                    )
                };
                let cells: Vec<_> = (0..self.panes()).filter_map(latest).collect();
                Some(format!(
                    "Step {}: {}",
                    grouped(self.timeline.wanted_step()),
                    why.unwrap_or(cells.join(" and "))
                ))
            }
            Status::Ended(_) => Some(
                self.timeline
                    .runs()
                    .iter()
                    .filter_map(describe_result)
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
        }
    }
}
