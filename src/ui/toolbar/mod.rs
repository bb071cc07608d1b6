//! Above the board: which board it is, and the tools.

pub mod header;
pub mod transport;

use yew::prelude::*;

use crate::app::{Action, App, Dialog, EditorAction, Tool, ZOOM_STEP};
use crate::board::HIGHEST_COST;
use crate::error::error;
use crate::generate::{EMPTY, RecipeChange};
use crate::options::{Choice, Value};
use crate::scene::Source;
use crate::ui::controls::icon_button;
use crate::ui::controls::icons::icon;
use crate::ui::controls::inputs::Field;
use crate::ui::modes::instructions;
use crate::ui::store::{Props, Store};

fn board(store: &Store, app: &App) -> Html {
    let recipe = app.recipe();
    let is_from_file = app.document.version().source == Source::File && !app.is_loading();
    let name = if is_from_file { "Your board" } else { recipe.generator.name };
    let new_board_button = |icon_name, short, label, action: Action| {
        html! {
            <button type="button" aria-label={label} title={label} onclick={store.on_click(action)}>{ icon(icon_name) }<span>{ short }</span></button>
        }
    };
    html! {
        <div class="tray board">
            <button type="button" class="kind" data-testid="recipe" title="Choose the board's kind, size and seed" aria-haspopup="dialog" onclick={store.on_click(Action::Show(Dialog::Recipe))}>
                { icon("layout-grid") }<b>{ name }</b>{ " " }<small>{ recipe.shape.size_text(recipe.size) }</small>{ icon("chevron-down") }
            </button>
            { new_board_button("dices", "New", "New maze", Action::NewMaze) }
            if !app.editor_rules().tools.is_empty() {
                { new_board_button("square-dashed", "Blank", "Blank board", RecipeChange::Maze(&EMPTY).into()) }
            }
        </div>
    }
}

fn tools(store: &Store, app: &App) -> Html {
    let tool = |&tool: &Tool| {
        let icon_name = match tool {
            Tool::Wall => "brick-wall",
            Tool::Erase => "eraser",
            Tool::Cost => "weight",
            Tool::Start => "circle-dot",
            Tool::Goal => "flag",
            Tool::Pan => "hand",
            Tool::Inspect => "scan-search",
        };
        html! {
            <button type="button" class={tool.id()} title={tool.label()} aria-pressed={(tool == app.tool()).to_string()} onclick={store.on_click(EditorAction::Pick(tool))}>
                { icon(icon_name) }<span>{ tool.label() }</span>
            </button>
        }
    };
    let ontype = store.on_type(|text| Ok(EditorAction::Brush(Value::read("", text).ok()).into()));
    let cost = app.editor.brush().map(|cost| cost.to_string());
    let refusal = cost.is_none().then(|| error!("To paint, type a cost from 1 to {HIGHEST_COST}"));
    html! {
        <div class="tray tools" role="group" aria-label="Tool">
            { for app.editor_rules().tools.iter().map(tool) }
            <p class="unseen" aria-live="polite">{ format!("Tool: {}", app.tool().label()) }</p>
            if app.tool() == Tool::Cost {
                <div class="brush unlabelled">
                    <Field label="Cost to paint, 1 to 99" input_mode="numeric" value={cost.unwrap_or_default()} {ontype} {refusal} />
                </div>
            } else if app.tool() == Tool::Goal {
                <button type="button" class="square several" aria-label="Add or remove goals" title="Add or remove goals" aria-pressed={app.editor.adds_goals().to_string()} onclick={store.on_click(EditorAction::AddGoals(!app.editor.adds_goals()))}>
                    { icon("plus") }
                </button>
            }
        </div>
    }
}

#[component]
pub fn Toolbar(Props { store }: &Props) -> Html {
    let app = store.app();
    let can_edit = !app.editor_rules().tools.is_empty();
    html! {
        <div class={classes!("toolbar", can_edit.then_some("editing"))}>
            { board(store, &app) }
            if can_edit {
                { tools(store, &app) }
                <div class="tray history">
                    { icon_button("undo-2", "Undo", app.can_undo(), store.on_click(Action::Undo)) }
                    { icon_button("redo-2", "Redo", app.can_redo(), store.on_click(Action::Redo)) }
                </div>
            } else {
                { instructions(&app) }
            }
            <div class="tray view">
                if can_edit {
                    { icon_button("trash", "Clear", true, store.on_click(Action::Show(Dialog::Clear))) }
                }
                <div class="cluster zoom">
                    { icon_button("zoom-out", "Zoom out", true, store.on_click(EditorAction::Zoom(1.0 / ZOOM_STEP, None))) }
                    { icon_button("zoom-in", "Zoom in", true, store.on_click(EditorAction::Zoom(ZOOM_STEP, None))) }
                </div>
                { icon_button("maximize", "Fit", true, store.on_click(EditorAction::Fit)) }
            </div>
        </div>
    }
}
