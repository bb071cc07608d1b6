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
    // A press on the backdrop is aimed at the dialog, but falls outside it.
    let (dialog, dismiss) = (node.clone(), close.clone());
    let onmousedown = move |press: MouseEvent| {
        let Some(dialog) = dialog
            .cast::<Element>()
            .filter(|dialog| press.target_dyn_into().as_ref() == Some(dialog))
        else {
            return;
        };
        let (bounds, x, y) =
            (dialog.get_bounding_client_rect(), press.client_x().into(), press.client_y().into());
        if !(bounds.left()..bounds.right()).contains(&x)
            || !(bounds.top()..bounds.bottom()).contains(&y)
        {
            dismiss.emit(press);
        }
    };
    html! {
        <dialog ref={node} class={*class} {onmousedown} aria-label={title} onclose={onclose.reform(|_| ())}>
            <div class="dialog-head">
                <h2>{ title }</h2>
                { icon_button("x", "Close", true, close) }
            </div>
            { children.clone() }
        </dialog>
    }
}
