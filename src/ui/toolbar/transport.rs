//! The bar below the board that runs, pauses and scrubs, and shows slow work.

use yew::prelude::*;

use crate::app::{App, Motion, TimeScale, TimelineAction};
use crate::figures::{grouped, step_label};
use crate::scene::{Mode, ViewChange};
use crate::ui::controls::icons::icon;
use crate::ui::controls::inputs::{Slider, menu};
use crate::ui::controls::{icon_button, progress};
use crate::ui::store::{Props, Store};
use crate::ui::{check, play};

fn toggle(store: &Store, app: &App) -> Html {
    if app.should_offer_run() && app.timeline.motion() == Motion::Paused {
        return check::run_button(store, app);
    }
    let (icon_name, label) = match app.timeline.motion() {
        Motion::Forward | Motion::Backward => ("pause", "Pause"),
        Motion::Paused if app.timeline.is_midway() => ("play", "Resume"),
        Motion::Paused if app.is_reviewing() || app.mode() == Mode::Check => ("play", "Replay"),
        Motion::Paused => ("play", "Solve"),
    };
    let is_enabled = app.can_solve() || app.timeline.is_midway() || app.is_reviewing();
    html! {
        <button type="button" class={classes!("toggle", (!app.is_reviewing()).then_some("primary"))} disabled={!is_enabled} onclick={store.on_click(TimelineAction::Toggle)}>
            { icon(icon_name) }<span>{ label }</span>
        </button>
    }
}

fn timeline(store: &Store, app: &App) -> Html {
    let step = app.timeline.wanted_step();
    let scale = app.timeline.scale().unwrap_or(TimeScale::even(0));
    let length = scale.length();
    let control = |icon_name, label, enabled, action: TimelineAction| {
        icon_button(icon_name, label, enabled, store.on_click(action))
    };
    // As wide as the longest text, so that the slider stays still while the step counts up.
    let width = format!("--digits:{}", 2 * grouped(length).len());
    html! {
        <>
            { toggle(store, app) }
            <div class="cluster steps">
                { control("rewind", "Play backwards", step > 0, TimelineAction::Reverse) }
                { control("step-back", "Step back", step > 0, TimelineAction::StepBack) }
                { control("step-forward", "Step forward", app.can_go_on(), TimelineAction::StepForward) }
                { control("skip-forward", "Skip to the end", app.can_go_on(), TimelineAction::SkipToEnd) }
            </div>
            <div class="timeline">
                <Slider label="Step" value={scale.position(step)} max={scale.last_position()} oninput={store.callback(move |position| TimelineAction::Seek(scale.step(position)))} />
                if length > 0 {
                    <span class="place" style={width}>{ step_label(step, length) }</span>
                }
            </div>
            <div class="speed unlabelled">{ icon("gauge") }{ menu("Speed", app.speed(), store.callback(ViewChange::Speed)) }</div>
        </>
    }
}

#[component]
pub fn Transport(Props { store }: &Props) -> Html {
    let app = store.app();
    html! {
        <div class="transport tray">
            { app.play.current().map_or_else(|| timeline(store, &app), |game| play::transport(store, game, toggle(store, &app))) }
            { progress(store).filter(|_| app.dialog.is_none()) }
        </div>
    }
}
