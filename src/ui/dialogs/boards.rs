//! The dialog that lists the saved boards and code, and keeps this board under a name.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::{Action, Dialog, Row, SaveState, StorageAction};
use crate::render::Camera;
use crate::ui::controls::hint;
use crate::ui::controls::icons::icon;
use crate::ui::controls::picker::Picker;
use crate::ui::controls::preview::Preview;
use crate::ui::store::{Props, Store};

#[derive(Properties, PartialEq)]
struct NameProps {
    label: &'static str,
    /// The name that it has now, if any.
    name: Option<String>,
    /// What the button says for another name, and for the same.
    verbs: [&'static str; 2],
    onsubmit: Callback<String>,
    #[prop_or_default]
    takes_focus: bool,
}

#[component]
fn NameForm(NameProps { label, name, verbs, onsubmit, takes_focus }: &NameProps) -> Html {
    let node = use_node_ref();
    let text = use_state(String::new);
    let input = {
        let node = node.clone();
        move || node.cast::<HtmlInputElement>()
    };
    let takes_focus = *takes_focus;
    let shown = input.clone();
    let setter = text.setter();
    use_effect_with(name.clone(), move |name| {
        if let Some(input) = shown() {
            input.set_value(name.as_deref().unwrap_or_default());
            setter.set(input.value());
            if takes_focus {
                // A field that refuses the focus can still be clicked.
                let _ = input.focus();
                input.select();
            }
        }
    });
    let verb = verbs[usize::from(name.as_deref() == Some(text.trim()))];
    let oninput = move |event: InputEvent| {
        text.set(event.target_unchecked_into::<HtmlInputElement>().value());
    };
    // Escape gives up a renaming, rather than the whole dialog.
    let give_up = onsubmit.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if takes_focus && event.key() == "Escape" {
            event.prevent_default();
            give_up.emit(String::new());
        }
    };
    let onsubmit = onsubmit.reform(move |event: SubmitEvent| {
        event.prevent_default();
        input().map(|input| input.value()).unwrap_or_default()
    });
    html! {
        <form class="naming" {onsubmit}>
            <input ref={node} type="text" aria-label={*label} placeholder={if takes_focus { *label } else { "A name for this board" }} maxlength="60" {oninput} {onkeydown} />
            <button>{ verb }</button>
        </form>
    }
}

fn title(Row { record, .. }: &Row) -> &str {
    let unnamed = match record.time {
        _ if record.is_code => "Code",
        None => "Recent work",
        _ if record.is_drawn => "Drawing",
        _ => "Opened board",
    };
    record.name.as_deref().unwrap_or(unnamed)
}

fn row(store: &Store, row: &Row, renaming: &UseStateHandle<Option<String>>) -> Html {
    let Row { key, record, age, save_state, is_updated, thumbnail, excerpt } = row;
    let label = format!("{} · {}", title(row), record.size);
    let act = |verb: &str, onclick| html!(<button type="button" aria-label={format!("{verb} {label}")} {onclick}>{ verb }</button>);
    // Delete and Undo take each other's place, so neither answers the second half of a double click.
    let undo = act("Undo", store.on_single_click(StorageAction::Undo(key.clone())));
    let delete = act("Delete", store.on_single_click(StorageAction::Delete(key.clone())));
    let setter = renaming.setter();
    let own = key.clone();
    let rename = act("Rename", Callback::from(move |_| setter.set(Some(own.clone()))));
    let when = match save_state {
        SaveState::Saved if *is_updated => "updated",
        SaveState::Saved => age,
        SaveState::Unsaved => "not saved",
        SaveState::Deleted => "deleted once you close this",
    };
    let actions = match save_state {
        SaveState::Deleted => undo,
        _ if *is_updated => html!(<>{ rename }{ undo }</>),
        _ => html!(<>{ rename }{ delete }</>),
    };
    let picture = html! {
        <span class="thumbnail">
            { thumbnail.clone().map(|grid| html!(<Preview {grid} camera={Camera::new(288, 216, 0.5)} />)) }
            { record.is_code.then(|| icon("list-checks")) }
        </span>
    };
    let setter = renaming.setter();
    let own = key.clone();
    let send = store.callback(move |name| StorageAction::Rename(own.clone(), name));
    let onsubmit = Callback::from(move |name: String| {
        setter.set(None);
        // An empty name leaves the board as it was.
        if !name.trim().is_empty() {
            send.emit(name);
        }
    });
    html! {
        <li key={key.clone()}>
            if renaming.as_ref() == Some(key) {
                { picture }
                <NameForm label="New name" name={record.name.clone()} verbs={["Rename", "Done"]} {onsubmit} takes_focus=true />
            } else {
                <button type="button" class="open" aria-label={label.clone()} disabled={*save_state == SaveState::Deleted} onclick={store.on_click(Action::OpenSaved(key.clone()))}>
                    { picture }
                    <span>
                        <b>{ title(row) }{ excerpt.as_ref().map(|line| html!(<code>{ line }</code>)) }</b>
                        <small>{ format!("{} · {when}", record.size) }</small>
                    </span>
                </button>
                <div class="cluster">{ actions }</div>
            }
        </li>
    }
}

#[component]
pub fn Boards(Props { store }: &Props) -> Html {
    let app = store.app();
    let renaming = use_state(|| None);
    let Some(Dialog::Boards(listing)) = &app.dialog else { return Html::default() };
    let named = app.saved.slot(app.document.version().id).named;
    let own = listing.rows.iter().find(|row| {
        named.as_ref().is_some_and(|seen| seen.key == row.key)
            && row.save_state != SaveState::Deleted
    });
    let name = own.and_then(|row| row.record.name.clone());
    html! {
        <>
            if !listing.is_of_code {
                <NameForm label="Name" {name} verbs={["Keep", "Update"]} onsubmit={store.callback(StorageAction::Keep)} />
            }
            if let Some(news) = &listing.news {
                <p class="card good" role="status">{ news }</p>
            }
            if app.saved.records().has_unsaved() {
                <p class="card caution">{ "What is marked “not saved” lasts only while this tab is open. Delete others to make room, or save all as a file." }</p>
            }
            if listing.rows.is_empty() {
                { hint("What you draw or open, and the code that you type, is saved here as you go.") }
            } else {
                <ul class="saved">{ for listing.rows.iter().map(|each| row(store, each, &renaming)) }</ul>
            }
            <div class="pair">
                <button type="button" disabled={listing.rows.is_empty()} onclick={store.on_click(Action::SaveAllBoards)}>{ "Save all as a file" }</button>
                <Picker store={store.clone()} label="Restore from a file" />
            </div>
            { hint("All this stays in the browser, which may clear it: Safari does after a week without a visit. A file keeps it safe.") }
        </>
    }
}
