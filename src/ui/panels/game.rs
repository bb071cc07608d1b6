//! The player's figures, how they did, and the game's options.

use std::cmp::Ordering;

use yew::prelude::*;

use crate::app::{Action, App, GameState, Play, Run, Unranked};
use crate::board::in_moves;
use crate::figures::{count, decimal, grouped};
use crate::lab::trial::{Optimum, Tone};
use crate::scene::{Race, ViewKey};
use crate::search::Route;
use crate::ui::browser::today;
use crate::ui::controls::inputs::menu_of;
use crate::ui::controls::{button, card, figure, hint, section, table, view_option};
use crate::ui::store::Props;

fn seconds(milliseconds: f64) -> String {
    format!("{:.1} s", milliseconds / 1e3)
}

fn race(play: &Play, pace: Race) -> Option<String> {
    let run = play.rival.as_ref()?;
    let name = run.settings.solver.name;
    match play.rival_time(pace) {
        Some(time) if time <= play.game.milliseconds() => {
            Some(format!("{name} got there first, in {}.", seconds(time)))
        }
        _ if play.state() != GameState::Won => None,
        Some(time) => Some(format!("You beat {name}, which needs {}.", seconds(time))),
        None => Some(format!("You beat {name}, which never gets there.")),
    }
}

fn victory(play: &Play, best: &Route, pace: Race) -> String {
    let game = &play.game;
    let route = |moves: usize, cost| {
        let cost =
            game.board().grid.has_costs().then(|| format!(" costing {}", decimal(in_moves(cost))));
        count(moves as u64, "move") + &cost.unwrap_or_default()
    };
    let record = match (play.unranked, play.best.milliseconds) {
        (Some(Unranked::Hint | Unranked::Led), _) => Some("With help, the time is not kept."),
        (Some(Unranked::Revealed), _) => Some("The route had been shown, so the time is not kept."),
        (Some(Unranked::Break), _) => Some("After a break, the time is not kept."),
        (None, Some(time)) if game.milliseconds() < time => Some("That is your best time."),
        _ => None,
    };
    let sentences = [
        Some(format!("{} in {}.", route(game.moves(), game.cost()), seconds(game.milliseconds()))),
        Some(if game.cost() == best.cost {
            "No route is better.".to_owned()
        } else {
            format!("The best route is {}.", route(best.moves(), best.cost))
        }),
        race(play, pace),
        record.map(str::to_owned),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// How the game stands, in a line.
pub fn gist(play: &Play, pace: Race) -> String {
    let game = &play.game;
    let score =
        format!("{} in {}", count(game.moves() as u64, "move"), seconds(game.milliseconds()));
    match play.state() {
        GameState::OnGoal => "S is already on G".into(),
        GameState::Sealed => "No way to the goal".into(),
        GameState::Led => "That was the way. Try the next one yourself!".into(),
        GameState::Won => format!("You did it! {score}. {}", race(play, pace).unwrap_or_default()),
        GameState::Playing => race(play, pace).unwrap_or(score),
    }
}

fn outcome(play: &Play, pace: Race) -> Html {
    let best = play.optimum.as_ref().and_then(Optimum::cheapest);
    match (play.state(), best, race(play, pace)) {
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
        (GameState::Led, Some(best), _) => {
            card(Some(Tone::Good), "You were led to the goal", html!(victory(play, best, pace)))
        }
        (GameState::Won, Some(best), _) => {
            card(Some(Tone::Good), "You reached the goal", html!(victory(play, best, pace)))
        }
        (.., Some(lost)) => {
            card(Some(Tone::Caution), "Beaten", html!(lost + " You can still finish."))
        }
        _ => Html::default(),
    }
}

/// The player's walk beside the solvers' searches.
fn review(app: &App, play: &Play) -> Html {
    let row = |name: &str, moves: usize, cells: u64| {
        vec![name.to_owned(), grouped(moves as u64), grouped(cells)]
    };
    let solver = |run: &Run| {
        let report = &run.solved()?.report;
        Some(row(run.settings.solver.name, report.route.as_ref()?.moves(), report.stats.expanded))
    };
    let you = row("You", play.game.moves(), play.game.explored().len() as u64);
    let rows = std::iter::once(you).chain(app.timeline.runs().iter().filter_map(solver));
    table("review", &["Who", "Moves", "Cells explored"], rows, None)
}

#[component]
pub fn GamePanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let Some(play) = app.activity.play() else { return Html::default() };
    let (game, view) = (&play.game, app.document.view());
    let moves = game.moves() as u64;
    let best = play.best_time();
    let next = |label, change| button(label, store.on_click(Action::NextMaze(change)));
    let rival = play.rival.as_ref().map(|run| run.settings);
    let body = html! {
        <>
            <div data-testid="status" data-value={app.status().id()}>
                <div role="status" data-testid="game">{ outcome(play, view.race) }</div>
            </div>
            <div class="pair" role="group" aria-label="A new maze">
                { next("Easier", Ordering::Less) }{ next("Another", Ordering::Equal) }{ next("Harder", Ordering::Greater) }
            </div>
            <dl class="figures three">
                { figure("Moves", Some(grouped(moves)), Some(("player-moves", Some(moves as f64)))) }
                { figure("Time", Some(seconds(game.milliseconds())), None) }
                { figure("Best time", best.map(seconds), Some(("best-time", best))) }
            </dl>
            if play.unranked == Some(Unranked::Revealed) && !game.has_arrived() {
                { hint("This maze's route has been shown, so a time on it is not kept.") }
            }
            if app.is_reviewing() {
                { review(&app, play) }
            }
            { button("Today's maze", store.callback(|_| Action::DailyMaze(today()))) }
        </>
    };
    let options = html! {
        <>
            { view_option(store, ViewKey::Fog) }
            { view_option(store, ViewKey::Run) }
            { view_option(store, ViewKey::Race) }
            if let Some(settings) = rival {
                { menu_of("Rival", settings.solver, &|solver| solver.suits(app.document.board().grid.shape()), store.callback(|solver| Action::SetSolver(0, solver))) }
                if let Err(refusal) = settings.check(game.board()) {
                    <p class="card caution" role="alert">{ format!("{refusal}.") }</p>
                } else if moves == 0 {
                    { hint(&format!("{} sets off with your first move.", settings.solver.name)) }
                }
            }
        </>
    };
    html!(<>{ section("Game", body) }<section class="inline"><h2>{ "Options" }</h2>{ options }</section></>)
}
