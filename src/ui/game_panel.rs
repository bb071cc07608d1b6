//! The player's figures, and how they did.

use yew::prelude::*;

use super::controls::{button, figure, section};
use super::stats::card;
use super::store::Props;
use crate::app::Action;
use crate::board::in_moves;
use crate::figures::{count, decimal, grouped};
use crate::play::Game;
use crate::search::{Tone, Truth};

pub fn seconds(milliseconds: f64) -> String {
    format!("{:.1} s", milliseconds / 1e3)
}

fn outcome(game: &Game, has_costs: bool) -> Html {
    match game.truth() {
        Some(Truth::Sealed(_)) => card(
            Some(Tone::Caution),
            "No way to the goal",
            html!(
                "The game moves in four directions, and walls cut the goal off. Edit the board in Solve."
            ),
        ),
        Some(Truth::Cheapest(best)) if game.has_arrived() => {
            let route = |moves: usize, cost| {
                let cost = if has_costs {
                    format!(" costing {}", decimal(in_moves(cost)))
                } else {
                    String::new()
                };
                count(moves as u64, "move") + &cost
            };
            let against = if game.cost() == best.cost {
                "No route is better.".to_owned()
            } else {
                format!("The best route is {}.", route(best.moves(), best.cost))
            };
            let (yours, time) = (route(game.moves(), game.cost()), seconds(game.milliseconds()));
            card(
                Some(Tone::Good),
                "You reached the goal",
                html!(format!("{yours} in {time}. {against}")),
            )
        }
        _ => Html::default(),
    }
}

#[component]
pub fn GamePanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let Some(game) = &app.game else { return Html::default() };
    let moves = game.moves() as u64;
    let body = html! {
        <>
            <div role="status" data-testid="game">{ outcome(game, app.scene.board.grid.has_costs()) }</div>
            <dl class="figures">
                { figure("Your moves", Some(grouped(moves)), Some(("player-moves", Some(moves as f64)))) }
                { figure("Time", Some(seconds(game.milliseconds())), None) }
            </dl>
            if moves > 0 {
                { button("Start again", store.on_click(Action::RestartGame)) }
            }
        </>
    };
    section("Game", body)
}
