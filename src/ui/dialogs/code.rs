//! The row of Export that copies the search on screen as a program.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::app::{Action, Export};
use crate::board::Board;
use crate::error::Result;
use crate::format::code;
use crate::lab::export::Format;
use crate::options::Choice;
use crate::search::Settings;
use crate::ui::browser::copy;
use crate::ui::controls::button;
use crate::ui::store::Props;

#[component]
pub fn CopyAsCode(Props { store }: &Props) -> Html {
    let outcome = use_state(|| None::<Result<String>>);
    let language = |format: Format, write: fn(&Board, &Settings) -> Result<String>| {
        let (store, outcome) = (store.clone(), outcome.setter());
        let onclick = move |_| {
            let text = write(store.app().document.board(), &store.app().document.settings());
            let (save, outcome) =
                (store.callback(move |()| Action::from(Export::Board(format))), outcome.clone());
            spawn_local(async move {
                outcome.set(Some(match text {
                    Ok(text) if copy(&text).await => Ok(format!("Copied. {}", format.about().1)),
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
            if let Some(Err(error)) = &*outcome {
                <p class="card caution" role="alert">{ format!("Not copied: {error}.") }</p>
            } else {
                <p class="hint" role="status">
                    { outcome.as_ref().and_then(|it| it.as_deref().ok()).unwrap_or("This board and this search, as a program for your game.") }
                </p>
            }
        </div>
    }
}
