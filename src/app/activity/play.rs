//! Play mode: a game with its hint, its rival and its best time.

use crate::app::library::BestTime;
use crate::app::timeline::Run;
use crate::app::world::Storage;
use crate::board::shape::Place;
use crate::board::{Board, Cell, Direction};
use crate::lab::play::{Game, Movement};
use crate::lab::render::{Damage, Stride};
use crate::lab::trial::Optimum;
use crate::scene::{Help, Moment, Race};
use crate::search::Outcome;
use crate::work::Slice;

#[derive(Clone, Copy)]
pub enum GameAction {
    /// A direction key went down. `run` reverses the choice between a single move and running to
    /// the next junction.
    Steer {
        way: Direction,
        run: bool,
    },
    /// That key came up, or all did.
    LetGo(Option<Direction>),
    Hint,
    /// Walks the player to the goal.
    Finish,
}

/// Why a game's time is not kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unranked {
    Hint,
    /// The player was led to the goal.
    Led,
    /// The route was on show, in this game or before it.
    Revealed,
    /// Nothing says what was seen while it stood still.
    Break,
    /// It was over before this page opened on it.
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

pub struct Play {
    pub game: Game,
    pub movement: Movement,
    /// The best route from the start, once it is known.
    pub optimum: Option<Optimum>,
    /// The next few cells of the best route from where the hint was asked for.
    hint: Vec<Cell>,
    /// The solver that is being raced.
    pub rival: Option<Run>,
    pub unranked: Option<Unranked>,
    /// As it stood before this game.
    pub best: BestTime,
    /// How many moves the rest of the app has caught up with.
    noticed: usize,
}

/// What a moment of play came to.
pub struct Played {
    pub damage: Damage,
    /// Whether the player has made a move, and whether their marker has shifted.
    pub has_moved: bool,
    pub has_glided: bool,
}

impl Play {
    /// Begins a game, or goes on with the one that `moment` spells.
    pub fn new(
        board: &Board,
        moment: &Moment,
        best: BestTime,
        is_revealed: bool,
        now: f64,
    ) -> Self {
        let mut game = Game::new(board);
        game.resume(&moment.walked, moment.played as f64, now);
        let unranked = match (moment.help, game.has_arrived()) {
            (Some(Help::Led), true) => Some(Unranked::Led),
            (Some(_), _) => Some(Unranked::Hint),
            (None, true) => Some(Unranked::Past),
            _ if is_revealed => Some(Unranked::Revealed),
            _ => (game.moves() > 0).then_some(Unranked::Break),
        };
        Self {
            game,
            movement: Movement::default(),
            optimum: None,
            hint: Vec::new(),
            rival: None,
            unranked,
            best,
            noticed: 0,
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

    /// In milliseconds, this game included.
    pub fn best_time(&self) -> Option<f64> {
        let counts = self.game.has_arrived() && self.unranked.is_none();
        let own = counts.then(|| self.game.milliseconds());
        self.best.milliseconds.into_iter().chain(own).reduce(f64::min)
    }

    pub fn help_given(&self) -> Option<Help> {
        match self.unranked? {
            Unranked::Hint => Some(Help::Hint),
            Unranked::Led => Some(Help::Led),
            Unranked::Revealed | Unranked::Break | Unranked::Past => None,
        }
    }

    pub fn steer(&mut self, way: (Direction, Option<Place>), run: bool, now: f64) {
        // Whoever takes over again was only helped.
        if self.movement.is_led() {
            self.unranked = Some(Unranked::Hint);
        }
        self.movement.press(&mut self.game, way, run, now);
    }

    /// The time counts as one under fog only if the fog was there from the first move on.
    pub fn set_fog(&mut self, fog: bool, storage: &dyn Storage) {
        if !self.game.has_arrived() {
            self.best = BestTime::read(storage, self.game.board(), fog && self.game.moves() == 0);
        }
    }

    /// Shows the beginning of a route to the goal, or leads the player along all of it.
    pub fn help(&mut self, route: &[Cell], leads: bool, now: f64) {
        const MOVES: usize = 12;
        let Some(place) = route.iter().position(|&cell| cell == self.game.cell()) else { return };
        if leads {
            (self.unranked, self.hint) = (Some(Unranked::Led), Vec::new());
            self.movement.lead(&self.game, &route[place..], now);
        } else if !self.movement.is_led() {
            self.unranked = Some(Unranked::Hint);
            self.hint = route[place..].iter().take(MOVES + 1).copied().collect();
        }
    }

    /// Where the player is drawn, and the place in the trail that they have come to.
    pub fn shown(&self, glides: bool) -> (Stride, usize) {
        let game = &self.game;
        let (place, share) = if glides { self.movement.stride() } else { (game.moves(), 0.0) };
        let [from, to] = [place, place + 1]
            .map(|place| game.board().layout().point(game.trail()[place.min(game.moves())]));
        (Stride { from, to, share }, place)
    }

    /// What is left of the hint, which is nothing for a player who has strayed.
    pub fn hint(&self) -> &[Cell] {
        let place = self.hint.iter().position(|&cell| cell == self.game.cell());
        place.map_or(&[], |place| &self.hint[place..])
    }

    /// The milliseconds in which the rival reaches the goal, if it ever does.
    pub fn rival_time(&self, race: Race) -> Option<f64> {
        let (report, pace) = (&self.rival.as_ref()?.solved()?.report, race.pace()?);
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
    pub fn advance(&mut self, slice: Slice, race: Race) -> Played {
        let (game, mut damage) = (&mut self.game, Damage::None);
        let was_moving = self.movement.is_moving(game);
        self.movement.work(game, slice.now());
        game.keep_time(slice.now());
        if let (Some(Run { solved: Some(solved), .. }), Some(pace)) = (&mut self.rival, race.pace())
        {
            solved.replay.seek((game.milliseconds() / 1e3 * pace) as u64, slice);
            damage.add_cells(game.board().layout(), solved.replay.take_damage());
        }
        let has_moved = std::mem::replace(&mut self.noticed, game.moves()) != game.moves();
        Played { damage, has_moved, has_glided: was_moving || has_moved }
    }
}
