//! The player's figures, how they did, and the game's options.

mod bars;
pub mod keys;

use std::cmp::Ordering;

pub use bars::{instructions, transport};
use yew::prelude::*;

use crate::app::{Action, ActiveGame, App, GameState, PlayAction, Run, Unranked};
use crate::figures::{count, grouped};
use crate::scene::{Race, ViewKey};
use crate::trial::Tone;
use crate::ui::controls::inputs::filtered_menu;
use crate::ui::controls::{button, card, figure, hint, section, table, view_option};
use crate::ui::platform::today;
use crate::ui::store::Props;

fn seconds(milliseconds: f64) -> String {
    format!("{:.1} s", milliseconds / 1e3)
}

fn race_result(play: &ActiveGame) -> Option<String> {
    let run = play.rival.as_ref().filter(|run| run.solved().is_some())?;
    let name = run.settings.solver.name;
    match play.rival_time() {
        Some(time) if time <= play.game.milliseconds() => {
            Some(format!("{name} got there first, in {}.", seconds(time)))
        }
        _ if play.state() != GameState::Won => None,
        Some(time) => Some(format!("You beat {name}, which needs {}.", seconds(time))),
        None => Some(format!("You beat {name}, which never gets there.")),
    }
}

/// Why the game's time is not kept, unless that goes without saying.
fn why_unranked(play: &ActiveGame) -> Option<&'static str> {
    match play.unranked? {
        Unranked::Hint | Unranked::Led => Some("With help, the time is not kept."),
        Unranked::Revealed => Some("This maze's route has been shown, so the time is not kept."),
        Unranked::Break => Some("After a break, the time is not kept."),
        Unranked::Past => None,
    }
}

fn victory_text(play: &ActiveGame, fewest: usize) -> String {
    let game = &play.game;
    let moves = |steps: usize| count(steps as u64, "move");
    let is_best = play.unranked.is_none()
        && play.best.milliseconds.is_some_and(|time| game.milliseconds() < time);
    let record = why_unranked(play).or(is_best.then_some("That is your best time."));
    let sentences = [
        Some(format!("{} in {}.", moves(game.steps()), seconds(game.milliseconds()))),
        Some(if game.steps() == fewest {
            "No route is better.".to_owned()
        } else {
            format!("The best route is {}.", moves(fewest))
        }),
        race_result(play),
        record.map(str::to_owned),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// How the game stands, in a line.
pub fn gist(play: &ActiveGame) -> String {
    let game = &play.game;
    let score =
        format!("{} in {}", count(game.steps() as u64, "move"), seconds(game.milliseconds()));
    match play.state() {
        GameState::OnGoal => "S is already on G".into(),
        GameState::Sealed => "No way to the goal".into(),
        GameState::Led => "That was the way. Try the next one yourself!".into(),
        GameState::Won => format!("You did it! {score}. {}", race_result(play).unwrap_or_default()),
        GameState::Playing => race_result(play).unwrap_or(score),
    }
}

fn outcome_card(play: &ActiveGame) -> Html {
    match (play.state(), play.fewest_steps, race_result(play)) {
        (GameState::OnGoal, ..) => card(
            Some(Tone::Caution),
            "S is already on G",
            html!("There is nowhere to walk. Move one of them in Solve, or take another maze."),
        ),
        (GameState::Sealed, ..) => card(
            Some(Tone::Caution),
            "No way to the goal",
            html!(
                "The game moves in four directions, and walls cut the goal off. Edit the board in Solve."
            ),
        ),
        (GameState::Led, Some(fewest), _) => {
            card(Some(Tone::Good), "You were led to the goal", html!(victory_text(play, fewest)))
        }
        (GameState::Won, Some(fewest), _) => {
            card(Some(Tone::Good), "You reached the goal", html!(victory_text(play, fewest)))
        }
        (.., Some(lost)) => {
            card(Some(Tone::Caution), "Beaten", html!(lost + " You can still finish."))
        }
        _ => Html::default(),
    }
}

/// The player's walk beside the solvers' searches.
fn review_table(app: &App, play: &ActiveGame) -> Html {
    let row = |name: &str, moves: usize, cells: u64| {
        vec![name.to_owned(), grouped(moves as u64), grouped(cells)]
    };
    let solver = |run: &Run| {
        let report = &run.solved()?.report;
        Some(row(
            run.settings.solver.name,
            play.steps_of(report.route.as_ref()?),
            report.stats.expanded,
        ))
    };
    let you = row("You", play.game.steps(), play.game.explored().len() as u64);
    let rows = std::iter::once(you).chain(app.timeline.runs().iter().filter_map(solver));
    table("review", &["Who", "Moves", "Cells explored"], rows, None)
}

#[component]
pub fn GamePanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let Some(play) = app.play.current() else { return Html::default() };
    let game = &play.game;
    let view = app.document.view();
    let moves = game.steps() as u64;
    let best = play.best_time();
    let next = |label, change| button(label, store.on_click(PlayAction::NextMaze(change)));
    let has_easier = app.has_easier_maze();
    let rival = (view.race != Race::Off).then(|| app.pane_settings()[0]);
    let body = html! {
        <>
            <div data-testid="status" data-value={app.status().id()}>
                <div role="status" data-testid="game">{ outcome_card(play) }</div>
            </div>
            <div class="pair" role="group" aria-label="A new maze">
                <button type="button" disabled={!has_easier} title={(!has_easier).then_some("Any smaller, and the outline could not be read")} onclick={store.on_click(PlayAction::NextMaze(Ordering::Less))}>{ "Easier" }</button>
                { next("Another", Ordering::Equal) }{ next("Harder", Ordering::Greater) }
            </div>
            <dl class="figures three">
                { figure("Moves", Some(grouped(moves)), Some(("player-moves", Some(moves as f64)))) }
                { figure("Time", Some(seconds(game.milliseconds())), None) }
                { figure("Best time", best.map(seconds), Some(("best-time", best))) }
            </dl>
            if play.state() == GameState::Playing {
                { why_unranked(play).map(hint) }
            }
            if app.is_reviewing() {
                { review_table(&app, play) }
            }
            { button("Today's maze", store.callback(|_| PlayAction::DailyMaze(today()))) }
        </>
    };
    let options = html! {
        <>
            { view_option(store, ViewKey::Fog) }
            if view.fog && !play.is_unseen && play.unranked.is_none() && !game.has_arrived() {
                { hint("This maze has been in view, so its time counts as one without fog. The next maze's will count under fog.") }
            }
            { view_option(store, ViewKey::Run) }
            { view_option(store, ViewKey::Race) }
            if let Some(settings) = rival {
                { filtered_menu("Rival", settings.solver, &|solver| solver.suits(app.document.board().grid.shape()), store.callback(|solver| Action::SetSolver(0, solver))) }
                if let Err(refusal) = settings.check(&play.board_without_costs) {
                    <p class="card caution" role="alert">{ format!("{refusal}.") }</p>
                } else if moves == 0 {
                    { hint(&format!("{} sets off with your first move.", settings.solver.name)) }
                }
            }
        </>
    };
    html!(<>{ section("Game", body) }<section class="inline"><h2>{ "Options" }</h2>{ options }</section></>)
}
