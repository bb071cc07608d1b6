//! Play: the game's moves, its hints, its rival and its end.

mod game;
mod next_maze;
mod view;

use std::cmp::Ordering;

pub use game::{ActiveGame, GameState, Unranked};

use super::document::Document;
use super::editor::PressPurpose;
use super::host::Host;
use super::jobs::{Job, JobKind, JobResult, Jobs};
use super::loading::{Load, LoadPurpose, Loading};
use super::messages::Messages;
use super::mode_rules::ModeRules;
use super::outbox::{Effect, Followup, Outbox};
use super::storage::Revealed;
use super::timeline::Run;
use crate::board::shape::Place;
use crate::board::{Board, Direction};
use crate::error::{Result, error};
use crate::generate::Recipe;
use crate::play::{Gait, daily_recipe};
use crate::replay::{ComputedRun, JOURNAL_BUDGET};
use crate::scene::{Limit, Moment, Race};
use crate::search::{ASTAR, BFS, Settings};
use crate::trial::Optimum;
use crate::work::Slice;

pub const RULES: ModeRules = ModeRules {
    press: PressPurpose::Steer,
    link_subject: |_| Some("a new game on this board"),
    ..ModeRules::EDITING
};

#[derive(Clone)]
pub enum PlayAction {
    /// A direction key went down. `run` reverses the choice between a single move and running to
    /// the next junction.
    Steer {
        direction: Direction,
        run: bool,
    },
    /// The key for this direction came up, or all keys did.
    LetGo(Option<Direction>),
    /// A swipe, which runs, or a tap, which does what a key does. `direction` is the nearest of four to
    /// the exact `heading`.
    Touch {
        direction: Direction,
        heading: Place,
        is_swipe: bool,
    },
    Hint,
    /// Walks the player to the goal.
    Finish,
    /// Another maze to play: smaller, of the same size, or larger.
    NextMaze(Ordering),
    /// The maze of a date, given as `2031-04-09`.
    DailyMaze(String),
}

pub enum PlayResult {
    BestRoute(Optimum),
    /// The best route from where the player stands, which they are shown or led along.
    Help {
        best: Optimum,
        leads: bool,
    },
    Rival(Box<ComputedRun>),
}

pub struct PlayContext<'a> {
    pub document: &'a Document,
    pub loading: &'a Loading,
    pub jobs: &'a mut Jobs,
    pub messages: &'a mut Messages,
    pub out: &'a mut Outbox,
    pub host: Host<'a>,
}

#[derive(Default)]
pub struct PlayState {
    /// Present exactly while the mode is Play.
    current: Option<Box<ActiveGame>>,
    pub(super) revealed: Revealed,
}

impl PlayState {
    pub fn current(&self) -> Option<&ActiveGame> {
        self.current.as_deref()
    }

    /// Whether a game is on, and its player is at the goal.
    pub fn has_arrived(&self) -> bool {
        self.current().is_some_and(|play| play.game.has_arrived())
    }

    fn unfinished(&mut self) -> Option<&mut ActiveGame> {
        self.current.as_deref_mut().filter(|play| !play.game.has_arrived())
    }

    /// Begins a game, or goes on with the one that `moment` spells.
    pub(super) fn enter(&mut self, moment: &Moment, left_a_game: bool, context: &mut PlayContext) {
        let PlayContext { document, host, .. } = *context;
        let play = ActiveGame::new(document.board(), document.view(), moment, &self.revealed, host);
        self.current = Some(Box::new(play));
        if left_a_game {
            context.messages.remark = Some(
                "Your last game waits on its own board, though its time is no longer kept. Undo, in Solve, leads back there.".into(),
            );
        }
    }

    pub(super) fn leave(&mut self) {
        self.current = None;
    }

    pub(super) fn handle(&mut self, action: PlayAction, context: &mut PlayContext) -> Result<()> {
        let now = context.host.clock;
        match (action, self.unfinished()) {
            (PlayAction::NextMaze(change), _) => {
                let last = context.loading.shown_recipe(context.document, context.jobs);
                return deal(next_maze::recipe(last, change, context.host.fresh_seed())?, context);
            }
            (PlayAction::DailyMaze(date), _) => return self.deal_daily(&date, context),
            (_, None) => return Ok(()),
            (PlayAction::LetGo(direction), Some(play)) => {
                play.movement.release(direction);
                return Ok(());
            }
            (PlayAction::Steer { direction, run }, Some(play)) => {
                play.steer(direction, None, run != context.document.view().run, now());
            }
            (PlayAction::Touch { direction, heading, is_swipe }, Some(play)) => {
                let runs = is_swipe || context.document.view().run;
                play.steer(direction, Some(heading), runs, now());
                play.movement.release(Some(direction));
            }
            (PlayAction::Hint, Some(play)) => start_help(play, false, context),
            (PlayAction::Finish, Some(play)) => start_help(play, true, context),
        }
        // A player who is ready need not wait for the carving.
        context.out.then(Followup::ClearTimeline);
        Ok(())
    }

    fn deal_daily(&self, date: &str, context: &mut PlayContext) -> Result<()> {
        let recipe = daily_recipe(date);
        let version = context.document.version();
        let is_on_show = version.recipe == recipe
            && version.source.unedited_board(&version.board) == Some(&version.board);
        // Making it again would break off a game on it.
        if is_on_show && !self.has_arrived() && !context.jobs.has(JobKind::Load) {
            context.messages.remark = Some("This is today's maze.".into());
            context.out.effect(Effect::ShowBoard);
            return Ok(());
        }
        deal(recipe, context)
    }

    pub(super) fn receive(&mut self, result: PlayResult, context: &mut PlayContext) {
        context.out.redraw();
        let Some(play) = &mut self.current else { return };
        match result {
            PlayResult::BestRoute(optimum) => play.set_optimum(optimum),
            PlayResult::Help { best: Optimum::Cheapest(route), leads } => {
                play.help(&route.cells, leads, (context.host.clock)());
                // A hint shows only a few steps, and so spoils this game alone.
                if leads {
                    self.note_route_shown(context.document.board());
                }
            }
            PlayResult::Help { best: Optimum::Sealed(_), .. } => {}
            PlayResult::Rival(solved) => {
                if let Some(rival) = &mut play.rival {
                    rival.solved = Some(solved);
                }
            }
        }
    }

    /// Notes that the board's route is on show, so that no time on it is a record.
    pub(super) fn note_route_shown(&mut self, board: &Board) {
        if self.has_arrived() {
            return;
        }
        self.revealed.routes.add(board);
        if let Some(play) = &mut self.current {
            play.unranked.get_or_insert(Unranked::Revealed);
        }
    }

    /// Notes that the board has been in view, unless fog has hidden it all along. This reads every
    /// cell, so it is done when the board may go out of view rather than after each edit.
    pub(super) fn note_maze_shown(&mut self, board: &Board) {
        if !self.current().is_some_and(|play| play.is_unseen) {
            self.revealed.mazes.add(board);
        }
    }

    /// Notes that the whole maze is shown in mid-game, if only in a picture.
    pub(super) fn lift_fog(&mut self, board: &Board, host: Host) {
        if let Some(play) = self.unfinished() {
            play.lift_fog(host.storage);
            self.note_maze_shown(board);
        }
    }

    /// Drops the rival, after a change of solver or race. The next one runs on the same clock, as if
    /// it had set off with the first move. A game that is over keeps the race that it had.
    pub(super) fn drop_rival(&mut self, context: &mut PlayContext) {
        if let Some(play) = self.unfinished() {
            play.race = context.document.view().race;
            play.rival = None;
            context.jobs.cancel(JobKind::Rival);
            context.out.redraw();
        }
    }

    /// Starts to work out the best route and the rival's search, if the game lacks them.
    pub(super) fn start_wanted_jobs(&mut self, document: &Document, jobs: &mut Jobs) {
        let Some(play) = &mut self.current else { return };
        let gait = Gait::new(document.board(), document.view().thin_walls);
        if gait != play.game.gait && !play.game.has_arrived() {
            play.game.gait = gait;
            play.optimum = None;
            jobs.cancel(JobKind::BestRoute);
        }
        if play.optimum.is_none() && !jobs.has(JobKind::BestRoute) {
            let gait = play.game.gait;
            let board = document.board().clone();
            jobs.start(Job::new(JobKind::BestRoute, async move |_| {
                let best = gait.best_route(&board, board.start_cell()).await;
                Ok(JobResult::Play(PlayResult::BestRoute(best)))
            }));
        }
        if play.rival.is_none() && play.race != Race::Off {
            let board = play.board_without_costs.clone();
            let settings = document.settings().for_rival();
            let rival = play.rival.insert(Run::new(&board, settings));
            if rival.is_pending() {
                jobs.start(Job::new(JobKind::Rival, async move |job| {
                    let solved = ComputedRun::search(
                        &board,
                        &settings,
                        Limit::CLOCK,
                        true,
                        JOURNAL_BUDGET / 4,
                        &job.pacer,
                    );
                    Ok(JobResult::Play(PlayResult::Rival(solved.await?)))
                }));
            }
        }
    }

    /// Moves the game on in time, and ends it if the player arrives.
    pub(super) fn advance(&mut self, slice: Slice, context: &mut PlayContext) -> Result<()> {
        let Some(play) = &mut self.current else { return Ok(()) };
        let change = play.advance(slice);
        context.out.update.damage.merge(change.damage);
        if change.has_glided {
            context.out.redraw();
            context.out.then(Followup::FollowPlayer);
        }
        if change.has_moved {
            context.out.refresh_all();
            if play.game.has_arrived() {
                return end_game(play, context);
            }
        }
        Ok(())
    }
}

fn deal(recipe: Recipe, context: &mut PlayContext) -> Result<()> {
    context.out.effect(Effect::ShowBoard);
    context.out.then(Followup::Load(Load::recipe(recipe, LoadPurpose::Generated)?));
    Ok(())
}

fn start_help(play: &ActiveGame, leads: bool, context: &mut PlayContext) {
    let board = context.document.board().clone();
    let gait = play.game.gait;
    let from = play.game.cell();
    context.jobs.cancel(JobKind::Hint);
    context.jobs.start(Job::new(JobKind::Hint, async move |_| {
        Ok(JobResult::Play(PlayResult::Help { best: gait.best_route(&board, from).await, leads }))
    }));
}

/// Sets the player's walk beside the searches of BFS and A*, and keeps the time if it counts.
fn end_game(play: &ActiveGame, context: &mut PlayContext) -> Result<()> {
    let runs =
        [&BFS, &ASTAR].map(|solver| Run::new(&play.board_without_costs, Settings::new(solver)));
    context.out.then(Followup::ShowRuns(runs.into()));
    let is_ranked = play.unranked.is_none() && !context.document.view().embed;
    if is_ranked && !play.best.save_if_best(context.host.storage, play.game.milliseconds()) {
        return Err(error!("Your time was not kept: the browser's storage is full or blocked"));
    }
    Ok(())
}
