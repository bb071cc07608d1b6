//! The dialog that is open, if any.

pub mod boards;
pub mod dialog;
pub mod examples;
pub mod export;
pub mod help;
pub mod importing;
pub mod print;
pub mod share;

use yew::prelude::*;

use crate::app::{Action, Sheet};
use crate::ui::dialogs::boards::Boards;
use crate::ui::dialogs::dialog::Dialog;
use crate::ui::dialogs::export::Export;
use crate::ui::dialogs::share::Share;
use crate::ui::store::Props;
use crate::ui::toolbar;

#[component]
pub fn Sheets(Props { store }: &Props) -> Html {
    let app = store.app();
    let (title, body) = match (&app.import, app.sheet) {
        (Some(import), _) => importing::question(store, import),
        (_, Some(Sheet::Share)) => ("Share", html!(<Share store={store.clone()} />)),
        (_, Some(Sheet::Export)) => ("Export", html!(<Export store={store.clone()} />)),
        (_, Some(Sheet::Boards)) => ("Your boards", html!(<Boards store={store.clone()} />)),
        (_, Some(Sheet::Examples)) => ("Examples", examples::list(store)),
        (_, Some(Sheet::Clear)) => ("Clear", toolbar::clearing(store)),
        (_, Some(Sheet::Help)) => ("Keys and gestures", help::sheet()),
        (_, Some(Sheet::Print) | None) => return Html::default(),
    };
    let close = if app.import.is_some() { Action::Resolve(None) } else { Action::Show(None) };
    html!(<Dialog key={title} {title} onclose={store.callback(move |()| close.clone())}>{ body }</Dialog>)
}
