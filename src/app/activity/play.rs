//! Play mode: a game with its hint, its rival and its best time.

use crate::app::library::BestTime;
use crate::app::timeline::Run;
use crate::app::world::Storage;
use crate::board::{Board, Cell, Direction};
use crate::lab::play::{Game, Movement};
use crate::lab::render::Damage;
use crate::lab::trial::Optimum;
use crate::scene::{Moment, Race};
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
    /// Whether the way may have been shown, so that the time does not count.
    pub was_helped: bool,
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
    pub fn new(board: &Board, moment: &Moment, best: BestTime, now: f64) -> Self {
        let mut game = Game::new(board);
        game.resume(&moment.walked, moment.played as f64, now);
        // Nothing says what was seen while it stood still.
        let was_helped = game.moves() > 0;
        Self {
            game,
            movement: Movement::default(),
            optimum: None,
            hint: Vec::new(),
            rival: None,
            was_helped,
            best,
            noticed: 0,
        }
    }

    pub fn steer(&mut self, way: Direction, run: bool, now: f64) {
        self.movement.press(&mut self.game, way, run, now);
    }

    /// The time counts as one under fog only if the fog was there from the first move on.
    pub fn set_fog(&mut self, fog: bool, storage: &dyn Storage) {
        if !self.game.has_arrived() {
            self.best = BestTime::read(storage, self.game.board(), fog && self.game.moves() == 0);
        }
    }

    pub fn set_hint(&mut self, route: &[Cell]) {
        const MOVES: usize = 12;
        self.hint = route.iter().take(MOVES + 1).copied().collect();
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
