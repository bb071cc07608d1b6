//! How input becomes moves: held keys repeat, runs follow the passage, and the marker glides.

use super::Game;
use crate::board::shape::Place;
use crate::board::{Cell, Diagonal, Direction};

// All times are in milliseconds.

/// How long a key is held before it repeats. A tap is shorter, so it makes exactly one step.
const HOLD_DELAY: f64 = 220.0;
/// The time for one move while a key is held.
const HELD_INTERVAL: f64 = 75.0;
/// The time for one move of a run.
const RUNNING_INTERVAL: f64 = 40.0;
/// The longest that being led to the goal takes.
const LONGEST_LEAD: f64 = 4000.0;

#[derive(Default)]
pub struct Movement {
    /// The keys that are down, the newest last.
    held: Vec<Direction>,
    /// The direction of the last move of a run that is not over.
    running: Option<Direction>,
    /// The moves along which the player is being led, the last first.
    led_moves: Vec<Direction>,
    /// The time for each of `led_moves`.
    led_interval: f64,
    next_move_at: f64,
    /// How far along the trail the marker is drawn, in moves, and when that was.
    shown: f64,
    shown_at: f64,
}

impl Movement {
    /// Moves at once, and goes on while the key is held, or to the next junction if `run` is set.
    /// A `swipe` gives its exact heading, besides the `direction` that is nearest to that.
    pub fn press(
        &mut self,
        game: &mut Game,
        (direction, swipe): (Direction, Option<Place>),
        run: bool,
        now: f64,
    ) {
        self.led_moves.clear();
        // A quick player has seen where the run will end, and steers from there.
        while self.running.is_some() {
            self.continue_run(game, now);
        }
        if !self.is_moving(game) {
            self.shown_at = now;
        }
        self.release(Some(direction));
        let door = game.door(direction, swipe);
        if run {
            self.make_running_move(game, door, now);
            self.next_move_at = now + RUNNING_INTERVAL;
        } else {
            let interval =
                door.and_then(|door| Self::step(game, door, now)).unwrap_or(HELD_INTERVAL);
            let delay = if self.held.is_empty() { HOLD_DELAY } else { interval };
            self.next_move_at = now + delay;
            self.held.push(direction);
        }
    }

    /// Takes a step unless a wall blocks it, and returns the time that it takes.
    fn step(game: &mut Game, direction: Direction, now: f64) -> Option<f64> {
        if !game.walk(direction, now) {
            return None;
        }
        if game.board().grid.lattice().is_some() {
            return Some(1.5 * HELD_INTERVAL);
        }
        let goes_on =
            game.gait.passes(game.board(), game.cell(), direction) && game.walk(direction, now);
        Some(if goes_on { 2.0 * HELD_INTERVAL } else { HELD_INTERVAL })
    }

    /// Leads the player along a route from where they stand.
    pub fn lead(&mut self, game: &Game, route: &[Cell], now: f64) {
        let direction_of = |pair: &[Cell]| game.board().grid.direction_between(pair[0], pair[1]);
        let moves: Vec<_> = route.windows(2).rev().filter_map(direction_of).collect();
        let interval = RUNNING_INTERVAL.min(LONGEST_LEAD / moves.len() as f64);
        self.led_moves = moves;
        self.led_interval = interval;
        self.running = None;
        self.next_move_at = now;
        self.shown_at = now;
        self.held.clear();
    }

    pub fn is_led(&self) -> bool {
        !self.led_moves.is_empty()
    }

    /// Lets go of one key, or of all.
    pub fn release(&mut self, direction: Option<Direction>) {
        self.held.retain(|&held| direction.is_some_and(|direction| direction != held));
    }

    fn continue_run(&mut self, game: &mut Game, now: f64) {
        let Some(direction) = self.running.take() else { return };
        let open = game.board().grid.moves(game.cell(), Diagonal::Never);
        let mut onward = open.without(direction.opposite());
        // In a passage the run follows bends, and stops at a junction. In open ground every cell is
        // a junction, so the run keeps straight until it is level with a goal.
        let at = game.position();
        let mut goals = game.board().goals().iter();
        let is_level =
            goals.any(|goal| if direction.dx() == 0 { at.y == goal.y } else { at.x == goal.x });
        let is_open_ground = game.board().grid.moves(game.cell(), Diagonal::NoCorners) != open;
        let next = if is_open_ground {
            Some(direction).filter(|_| !is_level)
        } else {
            onward.take_first().filter(|_| onward.0 == 0)
        };
        self.make_running_move(game, next, now);
    }

    /// Makes one move of a run. The run ends if there is no direction, or the move is blocked.
    fn make_running_move(&mut self, game: &mut Game, direction: Option<Direction>, now: f64) {
        let has_moved = direction.is_some_and(|direction| game.walk(direction, now));
        self.running = if has_moved { direction } else { None };
    }

    /// Makes the move that is due, if any, and brings the marker nearer to the player.
    pub fn work(&mut self, game: &mut Game, now: f64) {
        // A hidden tab has a backlog, which is not made up for.
        self.next_move_at = self.next_move_at.max(now - HOLD_DELAY);
        while now >= self.next_move_at
            && let Some(direction) = self.led_moves.pop()
        {
            game.walk(direction, now);
            self.next_move_at += self.led_interval;
        }
        if now >= self.next_move_at {
            if self.running.is_some() {
                self.continue_run(game, now);
                self.next_move_at = now + RUNNING_INTERVAL;
            } else if let Some(interval) = self
                .held
                .iter()
                .rev()
                .find_map(|&direction| Self::step(game, game.door(direction, None)?, now))
            {
                // With two keys down the newer goes first, so a player can lean into a turn.
                self.next_move_at = now + interval;
            }
        }
        let moves = game.moves() as f64;
        let elapsed = now - self.shown_at;
        self.shown_at = now;
        self.shown =
            (self.shown + elapsed / HELD_INTERVAL * (moves - self.shown).max(1.0)).min(moves);
    }

    pub fn is_moving(&self, game: &Game) -> bool {
        let is_steered = !game.has_arrived()
            && (self.running.is_some() || self.is_led() || !self.held.is_empty());
        is_steered || self.shown < game.moves() as f64
    }

    /// Where the marker is drawn: an index into the trail, and a fraction of the way to the next
    /// cell.
    pub fn marker_position(&self) -> (usize, f32) {
        (self.shown as usize, self.shown.fract() as f32)
    }
}
