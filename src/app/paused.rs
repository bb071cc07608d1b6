//! A game or a quiz that was left midway waits here, until its mode and its board are back.

use crate::board::Board;
use crate::format::link;
use crate::options::Choice;
use crate::scene::{Draft, Mode, Moment};
use crate::search::Settings;

pub struct PausedActivity {
    pub mode: Mode,
    pub board: Board,
    /// A quiz is on one search, but a game goes on with any solver.
    pub settings: Settings,
    pub moment: Moment,
}

#[derive(Default)]
pub struct PausedActivities {
    /// Oldest first.
    list: Vec<PausedActivity>,
    /// Whether a game was set aside, and the player has not been told.
    is_game_untold: bool,
}

impl PausedActivities {
    /// Few are kept, since each holds on to its board.
    const MOST_KEPT: usize = 12;

    pub fn keep(&mut self, activity: PausedActivity) {
        self.take(activity.mode, &activity.board, &activity.settings);
        self.is_game_untold |= activity.mode == Mode::Play;
        self.list.push(activity);
        self.list.drain(..self.list.len().saturating_sub(Self::MOST_KEPT));
    }

    pub fn take(&mut self, mode: Mode, board: &Board, settings: &Settings) -> Option<Moment> {
        let is_match = |activity: &PausedActivity| {
            activity.mode == mode
                && activity.board == *board
                && (mode == Mode::Play || activity.settings.normalised() == settings.normalised())
        };
        let index = self.list.iter().position(is_match)?;
        let moment = self.list.remove(index).moment;
        self.is_game_untold &= mode != Mode::Play;
        Some(moment)
    }

    /// True once after a game is set aside, unless it has been taken up again.
    pub fn take_paused_game_notice(&mut self) -> bool {
        std::mem::take(&mut self.is_game_untold)
    }

    /// The activities on one board, each as a link's query.
    pub fn write(&self, board: &Board) -> Vec<String> {
        let write = |PausedActivity { mode, settings, moment, .. }: &PausedActivity| {
            let pairs = [vec![(Mode::KEY, mode.id().to_owned())], settings.pairs(), moment.pairs()];
            form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs.concat()).finish()
        };
        self.list.iter().filter(|activity| activity.board == *board).map(write).collect()
    }

    pub fn read(&mut self, board: &Board, written: &[String]) {
        for draft in written.iter().flat_map(|text| link::read(text, String::new())) {
            let Draft { mode, settings, moment, .. } = draft;
            self.keep(PausedActivity { mode, board: board.clone(), settings, moment });
        }
    }
}
