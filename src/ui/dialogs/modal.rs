//! A modal dialog. The browser keeps the focus inside it, and closes it on Escape.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::ui::controls::icon_button;
use crate::ui::controls::icons::Icon;

#[derive(Properties, PartialEq)]
pub struct ModalProps {
    pub title: AttrValue,
    pub onclose: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Modal(ModalProps { title, onclose, children }: &ModalProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        dialog.as_ref().map(HtmlDialogElement::show_modal);
        // The browser hands the focus back when a dialog is closed, but not when it is removed.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    let dialog = node.clone();
    let close = Callback::from(move |_| {
        dialog.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close);
    });
    html! {
        <dialog ref={node} aria-label={title} onclose={onclose.reform(|_| ())}>
            <div class="dialog-head">
                <h2>{ title }</h2>
                { icon_button(Icon::Close, "Close", true, close) }
            </div>
            { children.clone() }
        </dialog>
    }
}
