//! The field for the page's public address, which QR codes need where the page's own is of no use.

use yew::prelude::*;

use super::hint;
use super::inputs::Field;
use crate::app::MakeAction;
use crate::ui::browser::address;
use crate::ui::store::Store;

/// Nothing, unless the page is on an address that only this computer can open.
pub fn public_address(store: &Store) -> Html {
    let ontype =
        store.on_type(|text| Ok(MakeAction::SetPublicAddress(address::read_public(text)?).into()));
    html! {
        if address::is_local() {
            <div class="wordy address">
                <Field label="Public address" input_mode="url" value={store.app().make.public_address.clone()} {ontype} />
                { hint("No phone can open this page's own address. For a QR code, say where Mazelab is published.") }
            </div>
        }
    }
}
