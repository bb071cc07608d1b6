//! How input becomes moves: held keys repeat, runs follow the passage, and the marker glides.

use super::Game;
use crate::board::shape::Place;
use crate::board::{Cell, Diagonal, Direction};

/// In milliseconds. A tap is shorter than the first, so it makes exactly one step.
const HOLD_DELAY: f64 = 220.0;
const HELD_STRIDE: f64 = 75.0;
const RUNNING_STRIDE: f64 = 40.0;
/// The longest that being led to the goal takes.
const LONGEST_LEAD: f64 = 4000.0;

#[derive(Default)]
pub struct Movement {
    /// The keys that are down, the newest last.
    held: Vec<Direction>,
    /// The direction of the last move of a run that is not over.
    running: Option<Direction>,
    /// The moves along which the player is being led, the last first, and the time for each.
    lead: (Vec<Direction>, f64),
    next_move_at: f64,
    /// How far along the trail the marker is drawn, in moves, and when that was.
    shown: f64,
    shown_at: f64,
}

impl Movement {
    /// Moves at once, and goes on while the key is held, or to the next junction if `run` is set.
    /// A `swipe` gives its exact heading, besides the `way` that is nearest to that.
    pub fn press(
        &mut self,
        game: &mut Game,
        (way, swipe): (Direction, Option<Place>),
        run: bool,
        now: f64,
    ) {
        self.lead.0.clear();
        // A quick player has seen where the run will end, and steers from there.
        while self.running.is_some() {
            self.run_on(game, now);
        }
        if !self.is_moving(game) {
            self.shown_at = now;
        }
        self.release(Some(way));
        let door = game.door(way, swipe);
        if run {
            self.running = door.filter(|&door| game.walk(door, now));
            self.next_move_at = now + RUNNING_STRIDE;
        } else {
            let stride = door.and_then(|door| Self::step(game, door, now)).unwrap_or(HELD_STRIDE);
            let delay = if self.held.is_empty() { HOLD_DELAY } else { stride };
            self.next_move_at = now + delay;
            self.held.push(way);
        }
    }

    /// Takes a step if the way is open, and gives the time that it takes.
    fn step(game: &mut Game, way: Direction, now: f64) -> Option<f64> {
        game.walk(way, now).then_some(())?;
        if game.board().grid.lattice().is_some() {
            return Some(1.5 * HELD_STRIDE);
        }
        let goes_on = game.gait.passes(game.board(), game.cell(), way) && game.walk(way, now);
        Some(if goes_on { 2.0 * HELD_STRIDE } else { HELD_STRIDE })
    }

    /// Leads the player along a route from where they stand.
    pub fn lead(&mut self, game: &Game, route: &[Cell], now: f64) {
        let way = |pair: &[Cell]| game.board().grid.direction_between(pair[0], pair[1]);
        let ways: Vec<_> = route.windows(2).rev().filter_map(way).collect();
        let stride = RUNNING_STRIDE.min(LONGEST_LEAD / ways.len() as f64);
        self.lead = (ways, stride);
        self.running = None;
        self.next_move_at = now;
        self.shown_at = now;
        self.held.clear();
    }

    pub fn is_led(&self) -> bool {
        !self.lead.0.is_empty()
    }

    /// Lets go of one key, or of all.
    pub fn release(&mut self, way: Option<Direction>) {
        self.held.retain(|&held| way.is_some_and(|way| way != held));
    }

    fn run_on(&mut self, game: &mut Game, now: f64) {
        let Some(way) = self.running.take() else { return };
        let open = game.board().grid.moves(game.cell(), Diagonal::Never);
        let mut onward = open.without(way.opposite());
        // A bend is no choice. In open ground every cell is one, so the run keeps straight, until
        // it is level with a goal.
        let at = game.position();
        let mut goals = game.board().goals().iter();
        let is_level =
            goals.any(|goal| if way.dx() == 0 { at.y == goal.y } else { at.x == goal.x });
        let is_open_ground = game.board().grid.moves(game.cell(), Diagonal::NoCorners) != open;
        let next = if is_open_ground {
            Some(way).filter(|_| !is_level)
        } else {
            onward.take_first().filter(|_| onward.0 == 0)
        };
        self.running = next.filter(|&next| game.walk(next, now));
    }

    /// Makes the move that is due, if any, and brings the marker nearer to the player.
    pub fn work(&mut self, game: &mut Game, now: f64) {
        // A hidden tab has a backlog, which is not made up for.
        self.next_move_at = self.next_move_at.max(now - HOLD_DELAY);
        while now >= self.next_move_at
            && let Some(way) = self.lead.0.pop()
        {
            game.walk(way, now);
            self.next_move_at += self.lead.1;
        }
        if now >= self.next_move_at {
            if self.running.is_some() {
                self.run_on(game, now);
                self.next_move_at = now + RUNNING_STRIDE;
            } else if let Some(stride) =
                self.held.iter().rev().find_map(|&way| Self::step(game, game.door(way, None)?, now))
            {
                // With two keys down the newer goes first, so a player can lean into a turn.
                self.next_move_at = now + stride;
            }
        }
        let moves = game.moves() as f64;
        let elapsed = now - std::mem::replace(&mut self.shown_at, now);
        self.shown =
            (self.shown + elapsed / HELD_STRIDE * (moves - self.shown).max(1.0)).min(moves);
    }

    pub fn is_moving(&self, game: &Game) -> bool {
        let is_steered = !game.has_arrived()
            && (self.running.is_some() || self.is_led() || !self.held.is_empty());
        is_steered || self.shown < game.moves() as f64
    }

    /// The marker is between this place in the trail and the next, by this fraction.
    pub fn stride(&self) -> (usize, f32) {
        (self.shown as usize, self.shown.fract() as f32)
    }
}
