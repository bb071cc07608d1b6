//! A game under way, with its hint, its rival and its best time.

use std::sync::Arc;

use crate::app::host::{Host, Storage};
use crate::app::paused::PausedActivity;
use crate::app::storage::{BestTime, Revealed};
use crate::app::timeline::Run;
use crate::board::shape::Place;
use crate::board::{Board, Cell, Direction};
use crate::play::{Gait, Game, Movement};
use crate::render::{Damage, Glide};
use crate::scene::{Help, Mode, Moment, Race, View};
use crate::search::{Outcome, Route, Settings};
use crate::trial::Optimum;
use crate::work::Slice;

/// Why a game's time is not kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unranked {
    Hint,
    /// The player was led to the goal.
    Led,
    /// The route was on show, in this game or before it.
    Revealed,
    /// The game was paused, and nothing says what the player saw meanwhile.
    Break,
    /// The game was over before this page opened on it.
    Past,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameState {
    /// The start is a goal, so there is nowhere to walk.
    OnGoal,
    Sealed,
    Playing,
    /// The player was led to the goal.
    Led,
    Won,
}

pub struct ActiveGame {
    pub game: Game,
    pub movement: Movement,
    /// The best route from the start, once it is known.
    pub optimum: Option<Optimum>,
    /// The steps that the best route takes.
    pub fewest_steps: Option<usize>,
    /// The board that solvers search in this game, on which they too count only moves.
    pub board_without_costs: Board,
    /// The race follows the controls only until the game is over.
    pub race: Race,
    /// The next few cells of the best route from where the hint was asked for.
    hint: Vec<Cell>,
    /// The solver that is being raced.
    pub rival: Option<Run>,
    pub unranked: Option<Unranked>,
    /// Whether the maze has never been in view, so that the time counts as one under fog.
    pub is_unseen: bool,
    /// The best time, as it stood before this game.
    pub best: BestTime,
    /// How many moves the rest of the app has caught up with.
    reported_moves: usize,
}

/// What a slice of play has changed.
pub struct GameChange {
    pub damage: Damage,
    /// Whether the player has made a move.
    pub has_moved: bool,
    /// Whether the player's marker has shifted.
    pub has_glided: bool,
}

impl ActiveGame {
    /// Begins a game, or goes on with the one that `moment` spells.
    pub fn new(
        board: &Board,
        view: &View,
        moment: &Moment,
        revealed: &Revealed,
        host: Host,
    ) -> Self {
        let now = (host.clock)();
        let mut game = Game::new(board, Gait::new(board, view.thin_walls));
        game.resume(&moment.walked, moment.played_milliseconds as f64, now);
        let unranked = match (moment.help, game.has_arrived()) {
            (Some(Help::Led), true) => Some(Unranked::Led),
            (Some(_), _) => Some(Unranked::Hint),
            (None, true) => Some(Unranked::Past),
            _ if revealed.routes.has(board) => Some(Unranked::Revealed),
            _ => (game.moves() > 0).then_some(Unranked::Break),
        };
        let is_unseen = view.fog && !revealed.mazes.has(board);
        Self {
            // Nothing says which race, if any, a game that is already over was played in.
            race: if game.has_arrived() { Race::Off } else { view.race },
            board_without_costs: Board::with_grid(
                Arc::new(board.grid.without_costs()),
                board.start(),
                board.goals.clone(),
            ),
            fewest_steps: None,
            is_unseen,
            game,
            movement: Movement::default(),
            optimum: None,
            hint: Vec::new(),
            rival: None,
            unranked,
            best: BestTime::read(host.storage, board, is_unseen),
            reported_moves: 0,
        }
    }

    pub fn state(&self) -> GameState {
        let board = self.game.board();
        match self.optimum {
            _ if board.is_goal(board.start()) => GameState::OnGoal,
            Some(Optimum::Sealed(_)) => GameState::Sealed,
            _ if !self.game.has_arrived() => GameState::Playing,
            _ if self.unranked == Some(Unranked::Led) => GameState::Led,
            _ => GameState::Won,
        }
    }

    /// The best time in milliseconds, this game included.
    pub fn best_time(&self) -> Option<f64> {
        let counts = self.game.has_arrived() && self.unranked.is_none();
        let this_time = counts.then(|| self.game.milliseconds());
        self.best.milliseconds.into_iter().chain(this_time).reduce(f64::min)
    }

    /// The game as far as it has come, if the player has moved at all.
    pub fn as_paused(&self) -> Option<PausedActivity> {
        let game = &self.game;
        (game.moves() > 0).then(|| PausedActivity {
            mode: Mode::Play,
            board: game.board().clone(),
            settings: Settings::default(),
            moment: Moment {
                walked: game.walked().to_owned(),
                played_milliseconds: game.milliseconds() as u64,
                help: self.help_given(),
                ..Moment::default()
            },
        })
    }

    fn help_given(&self) -> Option<Help> {
        match self.unranked? {
            Unranked::Hint => Some(Help::Hint),
            Unranked::Led => Some(Help::Led),
            Unranked::Revealed | Unranked::Break | Unranked::Past => None,
        }
    }

    pub fn steer(&mut self, direction: Direction, heading: Option<Place>, run: bool, now: f64) {
        // A player who takes over while being led counts as having had a hint.
        if self.movement.is_led() {
            self.unranked = Some(Unranked::Hint);
        }
        self.movement.press(&mut self.game, (direction, heading), run, now);
    }

    /// Notes that the maze is in view, so that the time counts as one without fog.
    pub fn lift_fog(&mut self, storage: &dyn Storage) {
        if self.is_unseen {
            self.is_unseen = false;
            self.best = BestTime::read(storage, self.game.board(), false);
        }
    }

    /// The steps that the player would take along a route.
    pub fn steps_of(&self, route: &Route) -> usize {
        self.game.gait.steps(self.game.board(), &route.cells)
    }

    pub fn set_optimum(&mut self, optimum: Optimum) {
        self.fewest_steps = optimum.cheapest().map(|route| self.steps_of(route));
        self.optimum = Some(optimum);
    }

    /// Shows the beginning of a route to the goal, or leads the player along all of it.
    pub fn help(&mut self, route: &[Cell], leads: bool, now: f64) {
        const HINT_STEPS: usize = 12;
        let Some(index) = route.iter().position(|&cell| cell == self.game.cell()) else { return };
        if leads {
            self.unranked = Some(Unranked::Led);
            self.hint = Vec::new();
            self.movement.lead(&self.game, &route[index..], now);
        } else if !self.movement.is_led() {
            self.unranked = Some(Unranked::Hint);
            let moves = HINT_STEPS * self.game.gait.cells();
            self.hint = route[index..].iter().take(moves + 1).copied().collect();
        }
    }

    /// Where the player is drawn, and the index in the trail that they have come to.
    pub fn drawn_position(&self, glides: bool) -> (Glide, usize) {
        let game = &self.game;
        let (index, share) =
            if glides { self.movement.marker_position() } else { (game.moves(), 0.0) };
        let [from, to] = [index, index + 1]
            .map(|index| game.board().layout().point(game.trail()[index.min(game.moves())]));
        (Glide { from, to, share }, index)
    }

    /// What is left of the hint, which is nothing for a player who has strayed.
    pub fn hint(&self) -> &[Cell] {
        let index = self.hint.iter().position(|&cell| cell == self.game.cell());
        index.map_or(&[], |index| &self.hint[index..])
    }

    /// How many cells the rival works on in a second. Its steps are as long as the player's.
    fn rival_pace(&self) -> Option<f64> {
        Some(self.race.steps_per_second()? * self.game.gait.cells() as f64)
    }

    /// The milliseconds in which the rival reaches the goal, if it ever does.
    pub fn rival_time(&self) -> Option<f64> {
        let report = &self.rival.as_ref()?.solved()?.report;
        let pace = self.rival_pace()?;
        (report.outcome == Outcome::Found).then(|| report.steps as f64 / pace * 1e3)
    }

    /// The milliseconds until the game next needs a tick.
    pub fn next_tick(&self) -> Option<u32> {
        if self.movement.is_moving(&self.game) {
            return Some(8);
        }
        self.game.is_timing().then_some(if self.rival.is_some() { 16 } else { 100 })
    }

    /// Keeps the time, makes the moves that are due, and brings the rival along.
    pub fn advance(&mut self, slice: Slice) -> GameChange {
        let pace = self.rival_pace();
        let game = &mut self.game;
        let mut damage = Damage::None;
        let was_moving = self.movement.is_moving(game);
        self.movement.work(game, slice.now());
        game.keep_time(slice.now());
        if let (Some(Run { solved: Some(solved), .. }), Some(pace)) = (&mut self.rival, pace) {
            solved.replay.seek((game.milliseconds() / 1e3 * pace) as u64, slice);
            damage.add_cells(game.board().layout(), solved.replay.take_damage());
        }
        let has_moved = self.reported_moves != game.moves();
        self.reported_moves = game.moves();
        GameChange { damage, has_moved, has_glided: was_moving || has_moved }
    }
}
