//! Play mode: a game with its legs, hint, rival and best time.

use super::playback::Stage;
use super::playhead::Playhead;
use super::{App, Run, World};
use crate::board::Direction;
use crate::error::{Result, error};
use crate::lab::play::{Game, Hint, Movement, records};
use crate::lab::render::Damage;
use crate::lab::replay::JOURNAL_BUDGET;
use crate::scene::{Limit, Mode, Moment};
use crate::search::{ASTAR, BFS, Outcome, Settings};
use crate::work::Slice;

pub struct Play {
    pub game: Game,
    pub movement: Movement,
    pub hint: Option<Hint>,
    /// The solver that is being raced, and its steps a second.
    pub rival: Option<(Run, f64)>,
    /// Whether a hint or a solver showed the way, so that the time does not count.
    pub was_helped: bool,
    /// The best time before this game, in milliseconds.
    pub best: Option<f64>,
    /// The best time's name in storage, once it has been looked up.
    record: Option<String>,
    /// How many moves the rest of the app has caught up with.
    noticed: usize,
}

impl Play {
    /// The milliseconds in which the rival reaches the goal, if it ever does.
    pub fn rival_time(&self) -> Option<f64> {
        let (run, pace) = self.rival.as_ref()?;
        let report = &run.solved()?.report;
        (report.outcome == Outcome::Found).then(|| report.steps as f64 / pace * 1e3)
    }

    /// The milliseconds until the game next needs a tick.
    pub(super) fn next_tick(&self) -> Option<u32> {
        let is_preparing = self.rival.as_ref().is_some_and(|(run, _)| run.trial().is_some());
        if is_preparing
            || self.game.optimum().is_none()
            || self.hint.as_ref().is_some_and(|hint| !hint.is_ready())
        {
            Some(0)
        } else if self.movement.is_moving(&self.game) {
            Some(8)
        } else {
            self.game.is_timing().then_some(if self.rival.is_some() { 16 } else { 100 })
        }
    }
}

impl App {
    /// Starts a game afresh in play mode, and ends it in any other.
    pub(super) fn new_game(&mut self) {
        self.play = None;
        if self.scene.mode != Mode::Play {
            return;
        }
        self.stop();
        let (board, settings) = (&self.scene.board, self.question().1);
        let rival = |pace| (Run::new(board.clone(), settings, Limit::CLOCK), pace);
        self.play = Some(Play {
            game: Game::new(board),
            movement: Movement::default(),
            hint: None,
            rival: self.scene.view.race.pace().map(rival),
            was_helped: false,
            best: None,
            record: None,
            noticed: 0,
        });
    }

    pub(super) fn steer(&mut self, way: Direction, run: bool, now: f64) {
        if let Some(Play { game, movement, .. }) = &mut self.play {
            movement.press(game, way, run != self.scene.view.run, now);
        }
    }

    pub(super) fn hint(&mut self) {
        if let Some(play) = &mut self.play {
            (play.hint, play.was_helped) = (Some(Hint::new(&play.game)), true);
        }
    }

    pub(super) fn play_on(&mut self, slice: Slice, world: World) -> Result<()> {
        let Some(play) = &mut self.play else { return Ok(()) };
        let game = &mut play.game;
        let key = play.record.get_or_insert_with(|| {
            let key = records::key(game.board(), self.scene.view.fog);
            play.best = records::best(world.storage, &key);
            key
        });
        let was_busy = play.movement.is_moving(game) || game.optimum().is_none();
        play.movement.work(game, slice.now());
        game.work(slice);
        if let Some(hint) = play.hint.as_mut().filter(|hint| !hint.is_ready()) {
            hint.work(slice);
            self.damage = Damage::All;
        }
        if let Some((run, pace)) = &mut play.rival
            && run.prepare(slice, true, JOURNAL_BUDGET / 4)
            && let Some(solved) = run.solved_mut()
        {
            solved.replay.seek((game.milliseconds() / 1e3 * *pace) as u64, slice);
            self.damage.add_cells(game.board().layout(), solved.replay.take_damage());
        }

        let has_moved = std::mem::replace(&mut play.noticed, game.moves()) != game.moves();
        let is_over = has_moved && game.has_arrived();
        let is_kept =
            !is_over || play.was_helped || records::offer(world.storage, key, game.milliseconds());
        if was_busy || has_moved {
            self.damage = Damage::All;
            self.viewport.follow(self.player_pixel());
        }
        if is_over {
            self.review();
        } else if has_moved {
            self.stop();
        }
        if is_kept {
            Ok(())
        } else {
            Err(error!("Your time was not kept: the browser's storage is full or blocked"))
        }
    }

    /// The place in the trail that the marker has come to, and how far it is towards the next.
    pub(super) fn stride(&self, play: &Play) -> (usize, f32) {
        if self.reduces_motion { (play.game.moves(), 0.0) } else { play.movement.stride() }
    }

    /// Where the player's marker is drawn: between two cells, while it glides.
    pub fn player_pixel(&self) -> (f32, f32) {
        let Some(play @ Play { game, .. }) = &self.play else { return (0.0, 0.0) };
        let (place, along) = self.stride(play);
        let centre = |place: usize| {
            self.viewport.centre(game.board().layout().point(game.trail()[place.min(game.moves())]))
        };
        let (from, to) = (centre(place), centre(place + 1));
        (from.0 + (to.0 - from.0) * along, from.1 + (to.1 - from.1) * along)
    }

    /// Sets the player's walk beside the searches of BFS and A*.
    fn review(&mut self) {
        self.stop();
        let run = |solver| Run::new(self.scene.board.clone(), Settings::of(solver), Limit::CLOCK);
        (self.stage, self.playhead) =
            (Stage::Solving(vec![run(&BFS), run(&ASTAR)]), Playhead::at(Moment::END));
        self.viewport.fit();
    }

    /// Whether the game is won, and on show beside the solvers.
    pub fn is_reviewing(&self) -> bool {
        self.has_arrived() && self.runs().len() > 1
    }

    /// Whether a game is on, and its player is at the goal.
    pub fn has_arrived(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.game.has_arrived())
    }
}
