//! Check: the editor, the verdict on the user's search, and the sandbox that runs it.

mod code;
mod judgement;
pub mod sandbox;

use yew::prelude::*;

use crate::ui::store::Store;

/// `remarks` go under the editor, where they move no control from under the pointer.
pub fn panel(live: &Store, calm: &Store, remarks: Html) -> Html {
    html! {
        <>
            <code::CodePanel store={calm.clone()} />
            { remarks }
            <judgement::JudgementPanel store={live.clone()} />
            <code::MorePanel store={calm.clone()} />
        </>
    }
}
