//! The dialog that lists the saved boards and code, and keeps this board under a name.

use yew::prelude::*;

use super::name_form::NameForm;
use crate::app::{Action, Dialog, Row, SaveState, StorageAction};
use crate::render::Camera;
use crate::ui::controls::hint;
use crate::ui::controls::icons::icon;
use crate::ui::controls::picker::Picker;
use crate::ui::controls::preview::Preview;
use crate::ui::store::{Props, Store};

fn title(Row { record, .. }: &Row) -> &str {
    let unnamed = match record.time {
        _ if record.is_code => "Code",
        None => "Recent work",
        _ if record.is_user_edited => "Drawing",
        _ => "Opened board",
    };
    record.name.as_deref().unwrap_or(unnamed)
}

fn row(store: &Store, row: &Row, renaming: &UseStateHandle<Option<String>>) -> Html {
    let Row { key, record, age, save_state, is_updated, thumbnail, excerpt } = row;
    let label = format!("{} · {}", title(row), record.size);
    let action_button = |verb: &str, onclick| html!(<button type="button" aria-label={format!("{verb} {label}")} {onclick}>{ verb }</button>);
    // Delete and Undo take each other's place, so neither answers the second half of a double click.
    let undo = action_button("Undo", store.on_single_click(StorageAction::Undo(key.clone())));
    let delete = action_button("Delete", store.on_single_click(StorageAction::Delete(key.clone())));
    let setter = renaming.setter();
    let row_key = key.clone();
    let rename =
        action_button("Rename", Callback::from(move |_| setter.set(Some(row_key.clone()))));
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
    let row_key = key.clone();
    let send = store.callback(move |name| StorageAction::Rename(row_key.clone(), name));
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
    let named = app.saved.slot(app.document.version().id).named_save;
    let named_row = listing.rows.iter().find(|row| {
        named.as_ref().is_some_and(|stamp| stamp.key == row.key)
            && row.save_state != SaveState::Deleted
    });
    let name = named_row.and_then(|row| row.record.name.clone());
    html! {
        <>
            if !listing.is_code_only {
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
                <ul class="saved">{ for listing.rows.iter().map(|listed| row(store, listed, &renaming)) }</ul>
            }
            <div class="pair">
                <button type="button" disabled={listing.rows.is_empty()} onclick={store.on_click(Action::SaveAllBoards)}>{ "Save all as a file" }</button>
                <Picker store={store.clone()} label="Restore from a file" />
            </div>
            { hint("All this stays in the browser, which may clear it: Safari does after a week without a visit. A file keeps it safe.") }
        </>
    }
}
