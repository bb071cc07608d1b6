//! A modal dialog. The browser keeps the focus inside it, and closes it on Escape.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::controls::icon_button;
use super::icons::Icon;

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    pub onclose: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(DialogProps { title, onclose, children }: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
    });
    // Closing it the browser's way hands the focus back to where it was.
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
