//! The dialog that Share opens.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::Export;
use crate::figures::grouped;
use crate::format::link;
use crate::print::qr::QrCode;
use crate::scene::Mode;
use crate::ui::browser::address;
use crate::ui::controls::address::public_address;
use crate::ui::controls::{self, button, hint};
use crate::ui::platform::copy;
use crate::ui::store::{Props, Store};

/// Chat apps cut links near this length.
const LONGEST_FOR_CHAT: usize = 2000;

/// A longer link makes a code too fine for a phone to read off a screen.
const LONGEST_FOR_QR: usize = 1000;

fn qr_code(store: &Store, link: &str) -> Html {
    let fragment = &link[link.find('#').unwrap_or_default()..];
    let code = address::for_phones(&store.app()).map(|page| {
        let link = page + fragment;
        match (link.len() <= LONGEST_FOR_QR).then(|| QrCode::encode(&link)).flatten() {
            Some(code) => controls::qr_code(&code, "The link as a QR code"),
            None => hint("This link is too long for a QR code."),
        }
    });
    html!(<>{ public_address(store) }{ code.unwrap_or_default() }</>)
}

/// The cells stay last in the link, so that cutting it short is noticed.
fn iframe(link: &str) -> String {
    let (page, fragment) = link.split_once('#').unwrap_or_default();
    let source = format!("{page}#{}", fragment.replacen('&', "&embed=1&", 1))
        .replace('&', "&amp;")
        .replace('"', "&quot;");
    format!(
        "<iframe src=\"{source}\" title=\"A maze in Mazelab\" width=\"720\" height=\"540\" \
         style=\"border:0;max-width:100%\" loading=\"lazy\"></iframe>"
    )
}

fn save_button(store: &Store) -> Html {
    button("Save as a file", store.on_click(Export::Link))
}

#[component]
pub fn Share(Props { store }: &Props) -> Html {
    // The link is taken once, as soon as there is one.
    let fragment = store.app().shared_link();
    let is_ready = fragment.is_some();
    let link = use_memo(is_ready, |_| {
        fragment
            .filter(|fragment| fragment.len() <= link::LONGEST_IN_ADDRESS_BAR)
            .map(|fragment| address::page() + &fragment)
    });
    let copied = use_state(|| None);
    let is_frame_copied = use_state(|| false);
    let report = copied.setter();
    use_effect_with(link.clone(), move |link| {
        if let Some(link) = (**link).clone() {
            spawn_local(async move { report.set(Some(copy(&link).await)) });
        }
    });
    if !is_ready {
        return html!(<p role="status">{ "Making the link…" }</p>);
    }
    let Some(link) = &*link else {
        return html! {
            <>
                <p>{ "This board is too large for a link. Send it as a file, which opens here with Open." }</p>
                { save_button(store) }
            </>
        };
    };
    let frame = iframe(link);
    let copy_frame = {
        let frame = frame.clone();
        let report = is_frame_copied.setter();
        move |_| {
            let frame = frame.clone();
            let report = report.clone();
            spawn_local(async move { report.set(copy(&frame).await) });
        }
    };
    let subject = store.app().link_subject();
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <p role="status">{ match *copied {
                Some(true) => format!("The link is copied. It opens {subject}."),
                Some(false) => format!("Copy this link. It opens {subject}."),
                None => "Copying the link…".into(),
            } }</p>
            <input type="text" readonly=true aria-label="Link" value={link.clone()} onfocus={select} />
            { qr_code(store, link) }
            if store.app().mode() == Mode::Solve {
                { hint("To send it as a game, choose Play first.") }
            }
            if link.len() > LONGEST_FOR_CHAT {
                { hint(&format!("At {} characters, chat apps may cut it short. A file is safer.", grouped(link.len() as u64))) }
                { save_button(store) }
            }
            <hr />
            <div class="field">
                <span>{ "To show it in a page or a slide: the board and its transport alone" }</span>
                <div class="naming">
                    <input type="text" readonly=true aria-label="Code to embed" value={frame.clone()} onfocus={select} />
                    <button type="button" onclick={copy_frame}>{ if *is_frame_copied { "Copied" } else { "Copy" } }</button>
                </div>
            </div>
        </>
    }
}
