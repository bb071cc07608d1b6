//! A modal dialog. The browser keeps the focus inside it, and closes it on Escape.

use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use crate::ui::controls::icon_button;

#[derive(Properties, PartialEq)]
pub struct ModalProps {
    pub title: AttrValue,
    pub class: Option<&'static str>,
    pub onclose: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Modal(ModalProps { title, class, onclose, children }: &ModalProps) -> Html {
    let node = use_node_ref();
    let dialog = node.clone();
    // The dialog is shown after every render, since a user may close and reopen it between two.
    use_effect(move || {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>().filter(|dialog| !dialog.open()) {
            dialog.show_modal().ok();
        }
    });
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        // The browser hands the focus back when a dialog is closed, but not when it is removed.
        move || {
            if let Some(dialog) = dialog {
                dialog.close();
            }
        }
    });
    // The `close` event comes up to a frame late, and a key pressed meanwhile would be lost. So the
    // app is told at once.
    let dialog = node.clone();
    let onclose = onclose.clone();
    let close = Callback::from(move |()| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            dialog.close();
        }
        onclose.emit(());
    });
    // A press on the backdrop is aimed at the dialog, but falls outside it.
    let dialog = node.clone();
    let dismiss = close.clone();
    let onmousedown = move |press: MouseEvent| {
        let Some(dialog) = dialog
            .cast::<Element>()
            .filter(|dialog| press.target_dyn_into().as_ref() == Some(dialog))
        else {
            return;
        };
        let bounds = dialog.get_bounding_client_rect();
        let x = press.client_x().into();
        let y = press.client_y().into();
        if !(bounds.left()..bounds.right()).contains(&x)
            || !(bounds.top()..bounds.bottom()).contains(&y)
        {
            dismiss.emit(());
        }
    };
    // Escape fires `cancel` at once, and where a browser skips that, `close` still follows. A file
    // picker's own `cancel` bubbles up to here too, and must leave the dialog open.
    let dismiss = close.clone();
    let on_browser_close = Callback::from(move |event: Event| {
        if event.target_dyn_into::<HtmlDialogElement>().is_some() {
            dismiss.emit(());
        }
    });
    html! {
        <dialog ref={node} class={*class} {onmousedown} aria-label={title} oncancel={&on_browser_close} onclose={&on_browser_close}>
            <div class="dialog-head">
                <h2>{ title }</h2>
                { icon_button("x", "Close", true, close.reform(|_| ())) }
            </div>
            { children.clone() }
        </dialog>
    }
}
