//! The dialog that saves the scene as a file.

use yew::prelude::*;

use super::controls::{button, hint};
use super::files;
use super::store::Props;
use crate::choice::Choice;
use crate::format::{self, Format};

#[component]
pub fn Export(Props { store }: &Props) -> Html {
    let refusal = use_state(|| None);
    let row = |&format: &Format| {
        let (store, refusal, (ending, about)) = (store.clone(), refusal.setter(), format.about());
        let save = Callback::from(move |_| {
            let written = format::write(&store.app().scene, format);
            refusal.set(written.as_ref().err().map(ToString::to_string));
            if let Ok(text) = written {
                files::save(&store, &format!("maze.{ending}"), "text/plain", &text);
            }
        });
        html!(<>{ button(format.label(), save) }{ hint(about) }</>)
    };
    html! {
        <>
            <div class="choices">{ for Format::ALL.iter().map(row) }</div>
            if let Some(refusal) = &*refusal {
                <p class="card caution" role="alert">{ refusal }</p>
            }
        </>
    }
}
