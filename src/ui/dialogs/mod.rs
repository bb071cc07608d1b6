//! The dialog that is open, if any.

mod boards;
mod clear;
mod code;
pub mod examples;
mod export;
mod help;
mod modal;
mod name_form;
mod recipe;
mod share;

use boards::Boards;
use export::ExportDialog;
use modal::Modal;
use recipe::RecipeDialog;
use share::Share;
use yew::prelude::*;

use crate::app::{Action, Dialog};
use crate::ui::controls::{progress, refusal};
use crate::ui::import::legend;
use crate::ui::make::cut;
use crate::ui::store::Store;

#[derive(Properties, PartialEq)]
pub struct DialogsProps {
    pub store: Store,
    /// The store that every action revises, for the progress of slow work.
    pub frame_store: Store,
}

#[component]
pub fn Dialogs(DialogsProps { store, frame_store }: &DialogsProps) -> Html {
    open(store, frame_store).unwrap_or_default()
}

fn open(store: &Store, frame_store: &Store) -> Option<Html> {
    let app = store.app();
    let (title, body) = match app.dialog.as_ref()? {
        Dialog::Legend(shown) => ("Legend", legend::dialog(store, shown)),
        Dialog::Share => ("Share", html!(<Share store={store.clone()} />)),
        Dialog::Recipe => ("Board", html!(<RecipeDialog store={store.clone()} />)),
        Dialog::Export(_) => ("Export", html!(<ExportDialog store={store.clone()} />)),
        Dialog::Boards(listing) => {
            let title = if listing.is_code_only { "Your code" } else { "Your boards" };
            (title, html!(<Boards store={store.clone()} />))
        }
        Dialog::Examples => ("Examples", examples::gallery(store)),
        Dialog::Clear => ("Clear", clear::dialog(store)),
        Dialog::Help => ("Keys and gestures", help::sheet()),
        Dialog::Cut => ("For a plotter or a laser", cut::dialog(store)),
    };
    let class = match app.dialog {
        Some(Dialog::Recipe) => Some("popover"),
        Some(Dialog::Examples | Dialog::Export(_) | Dialog::Legend(_)) => Some("wide"),
        _ => None,
    };
    Some(html! {
        <Modal key={title} {title} {class} onclose={store.callback(|()| Action::CloseDialog)}>
            { body }
            <div class="outcome">{ refusal(store) }{ progress(frame_store) }</div>
        </Modal>
    })
}
