//! The row of Export that copies the search on screen as a program.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::app::{Action, App, Export};
use crate::board::Board;
use crate::error::Result;
use crate::export::Format;
use crate::format::code;
use crate::options::Choice;
use crate::search::Settings;
use crate::ui::controls::button;
use crate::ui::controls::inputs::Menu;
use crate::ui::platform::copy;
use crate::ui::store::Props;

#[component]
pub fn CopyAsCode(Props { store }: &Props) -> Html {
    let outcome = use_state(|| None::<Result<String>>);
    let picked = use_state(|| 0_usize);
    let searches = store.app().exported().map(App::copyable_searches).unwrap_or_default();
    let Some((name, settings)) = searches.get(*picked).cloned() else { return Html::default() };
    let options: Vec<_> = (0..)
        .zip(&searches)
        .map(|(index, (name, _)): (usize, _)| (index.to_string().into(), name.clone().into()))
        .collect();
    let onchange = {
        let picked = picked.setter();
        let outcome = outcome.setter();
        move |index: String| {
            picked.set(index.parse().unwrap_or_default());
            outcome.set(None);
        }
    };
    let description = format!("This board and {name}, as a program for your game.");
    let language = |format: Format, write: fn(&Board, &Settings) -> Result<String>| {
        let store = store.clone();
        let outcome = outcome.setter();
        let name = name.clone();
        let onclick = move |_| {
            let copied =
                format!("Copied. {} The search is {name}.", format.extension_and_description().1);
            let board = store.app().exported().map(|app| app.document.board().clone());
            let Some(text) = board.map(|board| write(&board, &settings)) else { return };
            let save = store.callback(move |()| Action::from(Export::Code(format, settings)));
            let outcome = outcome.clone();
            spawn_local(async move {
                outcome.set(Some(match text {
                    Ok(text) if copy(&text).await => Ok(copied),
                    Ok(_) => {
                        save.emit(());
                        Ok("The browser allows no copying here, so the program is saved as a file."
                            .into())
                    }
                    Err(error) => Err(error),
                }));
            });
        };
        button(format.label(), onclick.into())
    };
    html! {
        <div class="code-row" role="group" aria-label="Copy as code">
            <span>{ "Copy as code" }</span>
            { language(Format::JavaScript, code::javascript) }
            { language(Format::Rust, code::rust) }
            if searches.len() > 1 {
                <div class="unlabelled"><Menu label="Search to copy" {options} value={picked.to_string()} {onchange} /></div>
            }
            if let Some(Err(error)) = &*outcome {
                <p class="card caution" role="alert">{ format!("Not copied: {error}.") }</p>
            } else {
                <p class="hint" role="status">
                    { outcome.as_ref().and_then(|result| result.as_deref().ok()).unwrap_or(&description) }
                </p>
            }
        </div>
    }
}
