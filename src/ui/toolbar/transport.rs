//! The bar below the board that runs, pauses and scrubs, and shows slow work.

use std::cmp::Ordering;

use yew::prelude::*;

use crate::app::{Action, Motion};
use crate::figures::grouped;
use crate::ui::controls::icons::Icon;
use crate::ui::controls::inputs::{Slider, menu};
use crate::ui::controls::{button, icon_button};
use crate::ui::store::Props;

#[component]
pub fn Transport(Props { store }: &Props) -> Html {
    let app = store.app();
    let on = |action| store.on_click(action);
    let arrived = app.has_arrived();
    let (icon, label) = match app.motion() {
        Motion::Forward | Motion::Backward => (Icon::Pause, "Pause"),
        Motion::Paused if app.is_midway() => (Icon::Play, "Resume"),
        Motion::Paused if app.is_reviewing() => (Icon::Play, "Replay"),
        Motion::Paused if app.play.is_some() => (Icon::Play, "Finish for me"),
        Motion::Paused => (Icon::Play, "Solve"),
    };
    let (step, length) = (app.wanted_step(), app.timeline().map_or(0, |(_, length)| length));
    let can_advance = app.can_go_on();
    let place = if length == 0 {
        String::new()
    } else {
        format!("Step {} of {}", grouped(step), grouped(length))
    };
    // As wide as the longest text, so that the slider stays still while the step counts up.
    let width = format!("--digits:{}", 2 * grouped(length).len());
    html! {
        <div class="transport">
            <button type="button" class={classes!(app.play.is_none().then_some("primary"))} disabled={!app.can_solve() && !app.is_midway() && !app.is_reviewing()} onclick={on(Action::Toggle)}>
                { icon.view() }{ label }
            </button>
            if app.play.is_some() {
                <div class="cluster">
                    if arrived {
                        <button type="button" class="primary" onclick={on(Action::NextMaze(Ordering::Equal))}>{ "Next maze" }</button>
                    } else {
                        { button("Hint", on(Action::Hint)) }
                    }
                    { button("Start again", on(Action::RestartGame)) }
                </div>
            }
            if app.play.is_none() || !app.runs().is_empty() {
            <div class="cluster">
                { icon_button(Icon::Reverse, "Play backwards", step > 0, on(Action::Reverse)) }
                { icon_button(Icon::Back, "Step back", step > 0, on(Action::StepBack)) }
                { icon_button(Icon::Forward, "Step forward", can_advance, on(Action::StepForward)) }
                { icon_button(Icon::Skip, "Skip to the end", can_advance, on(Action::Skip)) }
            </div>
            <div class="timeline">
                <Slider label="Step" value={step} max={length} oninput={store.callback(Action::Seek)} />
                if length > 0 {
                    <span class="place" style={width}>{ place }</span>
                }
            </div>
            <div class="speed unlabelled">{ menu("Speed", app.speed(), store.setter("speed")) }</div>
            }
            if let Some(progress) = app.progress() {
                <div class="progress">
                    <span>{ progress.text }</span>
                    <progress aria-label="Progress" value={progress.fraction.map(|fraction| fraction.to_string())} />
                    { button("Cancel", on(Action::Stop)) }
                </div>
            }
        </div>
    }
}
