//! The user's own search: its code, and what it is meant to be.

use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::app::{Action, App, CheckAction, CodeOrigin, Dialog, Export, Listing, Template};
use crate::check::{Ending, Task};
use crate::options::Choice;
use crate::scene::submission::{Intent, Language, Submission, SubmissionChange, SubmissionKey};
use crate::search::{Heuristic, OptionChange};
use crate::ui::controls::icons::icon;
use crate::ui::controls::inputs::{Menu, filtered_menu, menu};
use crate::ui::controls::picker::Picker;
use crate::ui::controls::{hint, labelled_button, link_button, option};
use crate::ui::store::{Props, Store};

fn editor(store: &Store, app: &App) -> Html {
    let line = match app
        .attempt()
        .filter(|_| !app.check.workbench.is_stale)
        .map(|attempt| &attempt.reply.ending)
    {
        Some(Ending::Crashed { line: Some(line), .. } | Ending::SyntaxError { line, .. }) => {
            Some(line.to_string())
        }
        _ => None,
    };
    let store = store.clone();
    let onchange = move |event: Event| {
        let editor = JsValue::from(event.target());
        let value = JsValue::from("value");
        let typed = js_sys::Reflect::get(&editor, &value).ok().and_then(|text| text.as_string());
        store.send(CheckAction::Type(typed.unwrap_or_default()));
        // An edit that was refused is taken back.
        let code = store.app().check.workbench.code();
        let _ = js_sys::Reflect::set(&editor, &value, &JsValue::from(&*code));
    };
    let language = app.check.workbench.program().language.id();
    html!(<mazelab-editor code={app.check.workbench.code().to_string()} {language} {line} {onchange} />)
}

/// What is to be said of the language: that the code seems to be in the other, or that Python is loading.
fn language_note(store: &Store, app: &App) -> Html {
    let workbench = &app.check.workbench;
    let offer = |language: Language| {
        let name = language.label();
        let switch = store.on_click(CheckAction::SetLanguage(language));
        html! {
            <p class="card small">
                { format!("This looks like {name}. ") }{ link_button(&format!("Switch to {name}"), switch) }
            </p>
        }
    };
    html! {
        <>
            { workbench.likelier_language().map(offer) }
            if workbench.program().language == Language::Python {
                <mazelab-python />
            }
        </>
    }
}

fn origin(store: &Store, app: &App) -> Html {
    let back = || link_button("Back to your own", store.on_click(CheckAction::BringBack));
    html! {
        if app.check.workbench.origin == CodeOrigin::Link {
            <p class="card small" data-testid="foreign">
                { "This code came with the link. It runs only when you ask. " }
                { app.check.workbench.has_earlier_code.then(back) }
            </p>
        }
    }
}

fn code(store: &Store, app: &App) -> Html {
    let template = |&template: &Template| {
        link_button(template.label(), store.on_click(CheckAction::StartFrom(template)))
    };
    html! {
        <>
            { origin(store, app) }
            { editor(store, app) }
            <div class="templates" role="group" aria-label="Start from">
                <span>{ "Start from" }</span>
                { for Template::ALL.iter().map(template) }
                if app.check.workbench.has_earlier_code {
                    { link_button("Your earlier code", store.on_click(Action::Show(Dialog::Boards(Listing::code_only())))) }
                }
            </div>
            <div class="pair">
                <button type="button" disabled={app.ensure_checkable().is_err()} onclick={store.on_click(CheckAction::Run)}>{ icon("play") }{ "Run on this board" }</button>
                <button type="button" class="primary" onclick={store.on_click(CheckAction::Check)}>{ icon("list-checks") }{ "Check it" }</button>
            </div>
            { language_note(store, app) }
        </>
    }
}

#[component]
pub fn CodePanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let Task { intent, diagonal, .. } = app.task();
    let is_external = app.check.workbench.is_external();
    let set_intent = store.callback(|intent| CheckAction::Set(SubmissionChange::Intent(intent)));
    html! {
        <section>
            <h2 class={classes!((!is_external).then_some("unseen"))}>{ if is_external { "A program's answer" } else { "Your search" } }</h2>
            <div class="task">
                if !is_external {
                    { menu(SubmissionKey::Language.label(), app.check.workbench.program().language, store.callback(CheckAction::SetLanguage)) }
                }
                { filtered_menu(SubmissionKey::Intent.label(), intent, &|intent| !is_external || intent != Intent::Heuristic, set_intent) }
                { menu("Diagonals", diagonal, store.callback(|rule| Action::SetOption(0, OptionChange::Diagonal(rule)))) }
            </div>
            if is_external {
                <p class="hint">
                    { "It was run outside the page. " }
                    { link_button("Write code here instead", store.on_click(CheckAction::ReturnToCode)) }
                </p>
            } else {
                { code(store, &app) }
            }
        </section>
    }
}

#[component]
pub fn MorePanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let submission = app.check.workbench.submission();
    let send = |change| CheckAction::Set(change).into();
    let named =
        Heuristic::ALL.iter().filter(|&&heuristic| Task::validate_heuristic(heuristic).is_ok());
    let label =
        |heuristic: Heuristic| if heuristic == Heuristic::Auto { "Any" } else { heuristic.label() };
    let options: Vec<_> =
        named.map(|&heuristic| (heuristic.id().into(), label(heuristic).into())).collect();
    let key = SubmissionKey::Heuristic;
    html! {
        <section class="inline">
            if submission.intent.takes_heuristic() {
                <Menu label={key.label()} {options} value={submission.heuristic.id()} onchange={store.on_pick_option::<Submission>(key, send)} />
                { (submission.heuristic != Heuristic::Auto).then(|| hint("With an estimate named, the search must list its expansions, and their order is judged too.")) }
            }
            if app.shows_code() {
                { option(store, submission, SubmissionKey::Costs, send) }
            }
            <details open={app.check.workbench.is_external()}>
                <summary>{ "A program in another language" }</summary>
                { hint("Give it this board as its input, and drop its answer on the page. The command mazelab check tries it on many boards.") }
                <div class="pair">
                    { labelled_button("download", "Save the input", store.on_click(Export::ProgramInput)) }
                    <Picker store={store.clone()} label="Open an answer" />
                </div>
            </details>
        </section>
    }
}
