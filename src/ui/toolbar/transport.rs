//! The bar below the board that runs, pauses and scrubs, and shows slow work.

use std::cmp::Ordering;

use yew::prelude::*;

use crate::app::{Action, GameAction, Motion, TimelineAction};
use crate::figures::grouped;
use crate::scene::ViewChange;
use crate::ui::controls::icons::Icon;
use crate::ui::controls::inputs::{Slider, menu};
use crate::ui::controls::{button, icon_button, progress};
use crate::ui::store::Props;

#[component]
pub fn Transport(Props { store }: &Props) -> Html {
    let app = store.app();
    let arrived = app.has_arrived();
    let (icon, label) = match app.timeline.motion() {
        Motion::Forward | Motion::Backward => (Icon::Pause, "Pause"),
        Motion::Paused if app.timeline.is_midway() => (Icon::Play, "Resume"),
        Motion::Paused if app.is_reviewing() => (Icon::Play, "Replay"),
        Motion::Paused if app.activity.play().is_some() => (Icon::Play, "Finish for me"),
        Motion::Paused => (Icon::Play, "Solve"),
    };
    let (step, length) =
        (app.timeline.wanted_step(), app.timeline.span().map_or(0, |(_, length)| length));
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
            <button type="button" class={classes!(app.activity.play().is_none().then_some("primary"))} disabled={!app.can_solve() && !app.timeline.is_midway() && !app.is_reviewing()} onclick={store.on_click(TimelineAction::Toggle)}>
                { icon.view() }{ label }
            </button>
            if app.activity.play().is_some() {
                <div class="cluster">
                    if arrived {
                        <button type="button" class="primary" onclick={store.on_click(Action::NextMaze(Ordering::Equal))}>{ "Next maze" }</button>
                    } else {
                        { button("Hint", store.on_click(GameAction::Hint)) }
                    }
                    { button("Start again", store.on_click(Action::Restart)) }
                </div>
            }
            if app.activity.play().is_none() || !app.timeline.runs().is_empty() {
            <div class="cluster">
                { icon_button(Icon::Reverse, "Play backwards", step > 0, store.on_click(TimelineAction::Reverse)) }
                { icon_button(Icon::Back, "Step back", step > 0, store.on_click(TimelineAction::StepBack)) }
                { icon_button(Icon::Forward, "Step forward", can_advance, store.on_click(TimelineAction::StepForward)) }
                { icon_button(Icon::Skip, "Skip to the end", can_advance, store.on_click(TimelineAction::Skip)) }
            </div>
            <div class="timeline">
                <Slider label="Step" value={step} max={length} oninput={store.callback(TimelineAction::Seek)} />
                if length > 0 {
                    <span class="place" style={width}>{ place }</span>
                }
            </div>
            <div class="speed unlabelled">{ menu("Speed", app.speed(), store.callback(ViewChange::Speed)) }</div>
            }
            { progress(store).filter(|_| app.dialog.is_none()) }
        </div>
    }
}
