//! What is drawn on the board: a picture and its markers for each pane.

use crate::app::{App, Motion, Run};
use crate::board::{Cell, Point};
use crate::render::{Marker, Overlay, Picture};
use crate::replay::{ComputedRun, Journal};

impl App {
    /// How many boards are shown side by side.
    pub fn panes(&self) -> usize {
        if self.is_reviewing() {
            self.timeline.runs().len() + 1
        } else {
            self.pane_settings().len()
        }
    }

    /// The run that a pane shows. After a game, the first pane is the player's.
    pub fn run_in(&self, pane: usize) -> Option<&Run> {
        self.timeline.runs().get(pane.checked_sub(self.is_reviewing().into())?)
    }

    /// The run in a pane, once all of its last step is on screen.
    pub fn result_in(&self, pane: usize) -> Option<&ComputedRun> {
        self.run_in(pane)?.finished().filter(|_| !self.timeline.is_within_step())
    }

    pub(super) fn journal_in(&self, pane: usize) -> Option<&Journal> {
        let searched = || Some(self.run_in(pane)?.solved()?.replay.journal());
        self.timeline.generation_journal().or_else(searched)
    }

    /// The width, in cells, of the unit that moves in a pane.
    pub fn unit_size_in(&self, pane: usize) -> u8 {
        let settings = self.pane_settings().get(pane).copied().filter(|_| self.rules().has_canvas);
        settings.map_or(1, |settings| settings.options.unit.0)
    }

    pub fn picture(&self, pane: usize) -> Picture<'_> {
        let mut picture = Picture {
            markers: self.markers(pane),
            ..Picture::for_grid(&self.document.board().grid)
        };
        picture.marks = self.journal_in(pane).or(self.rival_journal()).map(Journal::marks);
        if let Some(play) = self.game_in(pane) {
            self.add_game(&mut picture, play);
        } else if picture.marks.is_none() {
            let distances = self.study.metrics().map(|metrics| metrics.distances.as_slice());
            picture.overlay =
                distances.filter(|distances| !distances.is_empty()).map(Overlay::Heat);
        }
        if self.timeline.generation_journal().is_none() {
            picture.unit = self.unit_size_in(pane);
            picture.field = self.run_in(pane).and_then(|run| run.solved()?.report.field.as_ref());
        }
        if self.judgement_in(pane).is_some() {
            self.add_judgement(&mut picture, pane);
        } else if let Some(solved) = self.result_in(pane) {
            solved.add_result(&mut picture);
        }
        self.add_study(&mut picture);
        picture
    }

    pub fn markers(&self, pane: usize) -> Vec<(Marker, Point)> {
        let board = self.document.board();
        let point = |cell: Option<Cell>| cell.map(|cell| board.layout().point(cell));
        let is_slow = self.timeline.motion() == Motion::Paused
            || self.document.view().speed.steps_per_second(0) < 10.0;
        let latest = self
            .journal_in(pane)
            .filter(|_| is_slow && self.timeline.is_partly_shown())
            .and_then(Journal::active_cell);
        let tried_edge =
            self.timeline.inspector().and_then(|inspector| inspector.edge(self.timeline.part()));
        let (aim, aimed_at) = self.editor.aim(&self.document, &self.editor_rules()).unzip();
        let under = [
            (
                Marker::Focus,
                point(tried_edge.map(|(edge, _)| edge.offer.cell)).or(self.picked_cell()),
            ),
            (Marker::Focus, self.fault_in(pane)),
            (Marker::Latest, point(latest)),
        ];
        let solved = self.run_in(pane).and_then(Run::solved);
        let of_search = solved.map(|solved| solved.markers(self.result_in(pane).is_some()));
        let of_search =
            of_search.into_iter().flatten().map(|(marker, point)| (marker, Some(point)));
        let goals = board.goals().iter().map(|&goal| (Marker::Goal, Some(goal)));
        let over = [
            (Marker::Start, Some(board.start())),
            (Marker::Rival, point(self.rival_journal().and_then(Journal::active_cell))),
            (Marker::Player, self.game_in(pane).map(|play| play.game.position())),
            (Marker::Cursor, self.cursor()),
            (aim.unwrap_or(Marker::Aim), aimed_at),
        ];
        under
            .into_iter()
            .chain(of_search)
            .chain(goals)
            .chain(over)
            .filter_map(|(marker, point)| Some((marker, point?)))
            .collect()
    }

    /// Whether a press would pick up the start or the goal.
    pub fn is_over_an_end(&self) -> bool {
        self.editor.is_over_an_end(self.document.board(), &self.editor_rules())
    }
}
