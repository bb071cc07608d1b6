//! A game or a quiz that was left midway waits here, until its mode and its board are back.

use super::Activity;
use crate::app::timeline::Timeline;
use crate::board::Board;
use crate::format::link;
use crate::options::Choice;
use crate::scene::{Mode, Moment};
use crate::search::Settings;

pub struct Pause {
    mode: Mode,
    board: Board,
    /// A quiz is on one search, but a game goes on with any solver.
    settings: Settings,
    pub moment: Moment,
}

impl Pause {
    /// How far an activity has come, if it has come anywhere.
    pub fn of(activity: &Activity, timeline: &Timeline) -> Option<Self> {
        let (board, settings, moment) = match activity {
            Activity::Play(play) if play.game.moves() > 0 => {
                let walked = play.game.walked().to_owned();
                let played = play.game.milliseconds() as u64;
                (
                    play.game.board(),
                    Settings::default(),
                    Moment { walked, played, help: play.help_given(), ..Moment::default() },
                )
            }
            Activity::Quiz(quiz) if !quiz.answers.is_empty() => {
                let run = timeline.runs().first()?;
                (
                    &run.board,
                    run.settings,
                    Moment { answers: quiz.answers.clone(), ..timeline.moment() },
                )
            }
            _ => return None,
        };
        Some(Self { mode: activity.mode(), board: board.clone(), settings, moment })
    }
}

#[derive(Default)]
pub struct Pauses {
    /// Oldest first.
    list: Vec<Pause>,
    /// Whether a game was set aside, and the player has not been told.
    is_game_untold: bool,
}

impl Pauses {
    /// Each holds on to its board.
    const MOST: usize = 12;

    pub fn keep(&mut self, pause: Pause) {
        self.take(pause.mode, &pause.board, &pause.settings);
        self.is_game_untold |= pause.mode == Mode::Play;
        self.list.push(pause);
        self.list.drain(..self.list.len().saturating_sub(Self::MOST));
    }

    pub fn take(&mut self, mode: Mode, board: &Board, settings: &Settings) -> Option<Moment> {
        let fits = |pause: &Pause| {
            pause.mode == mode
                && pause.board == *board
                && (mode == Mode::Play || pause.settings.normalised() == settings.normalised())
        };
        let moment = self.list.remove(self.list.iter().position(fits)?).moment;
        self.is_game_untold &= mode != Mode::Play;
        Some(moment)
    }

    /// True once after a game is set aside, unless it has been taken up again.
    pub fn should_tell_of_game(&mut self) -> bool {
        std::mem::take(&mut self.is_game_untold)
    }

    /// Those on a board, each with the keys of a link.
    pub fn write(&self, board: &Board) -> Vec<String> {
        let write = |Pause { mode, settings, moment, .. }: &Pause| {
            let pairs = [vec![(Mode::KEY, mode.id().to_owned())], settings.pairs(), moment.pairs()];
            form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs.concat()).finish()
        };
        self.list.iter().filter(|pause| pause.board == *board).map(write).collect()
    }

    pub fn read(&mut self, board: &Board, written: &[String]) {
        for draft in written.iter().flat_map(|text| link::read(text, String::new())) {
            let mode = draft.mode;
            let settings = draft.settings;
            let moment = draft.moment;
            self.keep(Pause { mode, board: board.clone(), settings, moment });
        }
    }
}
