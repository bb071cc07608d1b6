//! The game: its moves, its hints, its rival and its end.

use super::{Done, Reducer};
use crate::app::jobs::JobKind;
use crate::app::timeline::{Playhead, Run};
use crate::app::{Activity, App, GameAction, Unranked};
use crate::board::Direction;
use crate::board::shape::Place;
use crate::error::{Result, error};
use crate::play::Gait;
use crate::replay::JOURNAL_BUDGET;
use crate::scene::{Limit, Moment, Race, Step};
use crate::search::{ASTAR, BFS, Settings};
use crate::work::Progress;
use crate::work::Slice;

impl Reducer<'_> {
    pub(super) fn play(&mut self, action: GameAction) {
        self.play_towards(action, None);
    }

    /// `swipe` is the exact heading, where it was not a key that steered.
    fn play_towards(&mut self, action: GameAction, swipe: Option<Place>) {
        let board = self.app.document.board().clone();
        let view = *self.app.document.view();
        let Some(play) = self.app.activity.play_mut().filter(|play| !play.game.has_arrived())
        else {
            return;
        };
        match action {
            GameAction::Steer { way, run } => {
                play.steer((way, swipe), run != view.run, (self.world.clock)());
            }
            GameAction::LetGo(way) => return play.movement.release(way),
            GameAction::Hint | GameAction::Finish => {
                let leads = matches!(action, GameAction::Finish);
                let gait = play.game.gait;
                let from = play.game.cell();
                self.app.jobs.cancel(|kind| kind == JobKind::Hint);
                self.app.jobs.spawn(JobKind::Hint, Progress::default(), async move {
                    Done::Help { best: gait.best_route(&board, from).await, leads }
                });
            }
        }
        // Whoever is ready need not wait for the carving.
        self.clear_timeline();
    }

    pub(super) fn swipe(&mut self, way: Direction, heading: Place, runs: bool) {
        self.play_towards(
            GameAction::Steer { way, run: runs != self.app.document.view().run },
            Some(heading),
        );
        self.play(GameAction::LetGo(Some(way)));
    }

    /// Notes that the board's route is on show.
    pub(super) fn reveal(&mut self) {
        if self.app.has_arrived() {
            return;
        }
        self.app.revealed.routes.add(self.app.document.board());
        if let Some(play) = self.app.activity.play_mut() {
            play.unranked.get_or_insert(Unranked::Revealed);
        }
    }

    /// A search that has come to its end on screen shows the route. One that a stroke redoes at
    /// every cell counts when the stroke ends.
    pub(super) fn note_shown_route(&mut self) {
        let has_ended = self.app.timeline.runs().iter().any(|run| run.finished().is_some());
        if has_ended && self.update.link && !self.app.editor.is_gesturing() {
            self.reveal();
        }
    }

    /// Notes that the board has been in view, unless fog has hidden it all along. This reads every
    /// cell, so it is done when the board may go out of view rather than after each edit.
    pub(super) fn note_shown_maze(&mut self) {
        if !self.app.activity.play().is_some_and(|play| play.is_unseen) {
            self.app.revealed.mazes.add(self.app.document.board());
        }
    }

    /// Notes that the whole maze is shown in mid-game, if only in a picture.
    pub(super) fn lift_fog(&mut self) {
        if let Some(play) = self.app.activity.play_mut().filter(|play| !play.game.has_arrived()) {
            play.lift_fog(self.world.storage);
            self.note_shown_maze();
        }
    }

    /// The next rival runs on the same clock, as if it had set off with the first move. A game that
    /// is over keeps the race that it had.
    pub(super) fn drop_rival(&mut self) {
        if let Some(play) = self.app.activity.play_mut().filter(|play| !play.game.has_arrived()) {
            play.race = self.app.document.view().race;
            play.rival = None;
            self.app.jobs.cancel(|kind| kind == JobKind::Rival);
            self.redraw();
        }
    }

    pub(super) fn start_game_jobs(&mut self) {
        let App { activity: Activity::Play(play), document, jobs, .. } = &mut *self.app else {
            return;
        };
        let gait = Gait::new(document.board(), document.view().thin_walls);
        if gait != play.game.gait && !play.game.has_arrived() {
            play.game.gait = gait;
            play.optimum = None;
            jobs.cancel(|kind| kind == JobKind::BestRoute);
        }
        if play.optimum.is_none() && !jobs.has(|kind| kind == JobKind::BestRoute) {
            let gait = play.game.gait;
            let board = document.board().clone();
            jobs.spawn(JobKind::BestRoute, Progress::default(), async move {
                Done::BestRoute(gait.best_route(&board, board.start_cell()).await)
            });
        }
        if play.rival.is_none() && play.race != Race::Off {
            let rival =
                play.rival.insert(Run::new(&play.levelled, document.settings().for_rival()));
            if rival.is_pending() {
                let mut work = rival.job(Limit::CLOCK, true, JOURNAL_BUDGET / 4);
                jobs.start(JobKind::Rival, move |slice| work(slice).map(Done::Rival));
            }
        }
    }

    pub(super) fn play_on(&mut self, slice: Slice) -> Result<()> {
        let Some(play) = self.app.activity.play_mut() else { return Ok(()) };
        let played = play.advance(slice);
        let is_over = played.has_moved && play.game.has_arrived();
        let is_kept = !is_over
            || play.unranked.is_some()
            || self.app.document.view().embed
            || play.best.offer(self.world.storage, play.game.milliseconds());
        self.update.damage.merge(played.damage);
        if played.has_glided {
            self.redraw();
            self.app.editor.follow_player(self.app.viewport());
        }
        if played.has_moved {
            self.everything_changed();
        }
        if is_over {
            self.review();
        }
        if is_kept {
            Ok(())
        } else {
            Err(error!("Your time was not kept: the browser's storage is full or blocked"))
        }
    }

    /// Sets the player's walk beside the searches of BFS and A*.
    fn review(&mut self) {
        let Some(play) = self.app.activity.play() else { return };
        let runs = [&BFS, &ASTAR].map(|solver| Run::new(&play.levelled, Settings::new(solver)));
        self.start_runs(runs.into(), Playhead::at(Step::End), &Moment::default());
        self.app.editor.fit();
    }
}
