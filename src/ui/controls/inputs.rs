//! Menus, text fields and sliders.
//!
//! They are written to only when their value changes, never on each render, so that an animation
//! cannot undo what someone is typing or choosing.

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::options::Choice;

/// A menu of every value of a setting.
pub fn menu<C: Choice>(label: &'static str, chosen: C, onchange: Callback<C>) -> Html {
    menu_of(label, chosen, &|_| true, onchange)
}

/// The same, of those that are `offered`, and the chosen one.
pub fn menu_of<C: Choice>(
    label: &'static str,
    chosen: C,
    offered: &dyn Fn(C) -> bool,
    onchange: Callback<C>,
) -> Html {
    let onchange = Callback::from(move |id: String| onchange.emit(C::find(&id).unwrap_or(chosen)));
    let values = C::ALL.iter().filter(|&&value| offered(value) || value.id() == chosen.id());
    let options: Vec<_> = values.map(|value| (value.id().into(), value.label().into())).collect();
    html!(<Menu {label} {options} value={chosen.id()} {onchange} />)
}

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    pub label: AttrValue,
    /// Ids and labels.
    pub options: Vec<(AttrValue, AttrValue)>,
    pub value: AttrValue,
    pub onchange: Callback<String>,
}

#[component]
pub fn Menu(MenuProps { label, options, value, onchange }: &MenuProps) -> Html {
    let node = use_node_ref();
    let commit = use_kept_value(&node, value.clone(), options.len(), onchange);
    html! {
        <label class="field">
            <span>{ label }</span>
            <select ref={node} aria-label={label} onchange={commit}>
                { for options.iter().map(|(id, label)| html!(<option value={id}>{ label }</option>)) }
            </select>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub onchange: Callback<String>,
    /// Which keyboard a phone should offer.
    #[prop_or("text")]
    pub keys: &'static str,
    /// Whether it is handed over at every letter too.
    #[prop_or_default]
    pub is_live: bool,
}

/// A line of text, handed over when it is complete.
#[component]
pub fn Field(FieldProps { label, value, onchange, keys, is_live }: &FieldProps) -> Html {
    let node = use_node_ref();
    let commit = use_kept_value(&node, value.clone(), 0, onchange);
    html! {
        <label class="field">
            <span>{ label }</span>
            <input ref={node} type="text" inputmode={*keys} autocomplete="off" autocapitalize="off"
                spellcheck="false" oninput={is_live.then(|| commit.reform(|event: InputEvent| event.into()))} onchange={commit} />
        </label>
    }
}

/// Keeps an input showing `value`. The callback hands over what the user entered, after which the
/// input shows `value` again: the new one, or the old one if the entry was refused. A menu
/// shows it again when its number of `choices` changes, too.
#[hook]
fn use_kept_value(
    node: &NodeRef,
    value: AttrValue,
    choices: usize,
    onchange: &Callback<String>,
) -> Callback<Event> {
    let entries = use_state(|| 0_u32);
    use_effect_with((node.clone(), value, *entries, choices), |(node, value, ..)| {
        if let Some(select) = node.get().and_then(|node| node.dyn_into::<HtmlSelectElement>().ok())
        {
            select.set_value(value);
        } else if let Some(input) =
            node.cast::<HtmlInputElement>().filter(|input| input.value() != **value)
        {
            input.set_value(value);
        }
    });
    let onchange = onchange.clone();
    Callback::from(move |event: Event| {
        onchange.emit(match event.target_dyn_into::<HtmlSelectElement>() {
            Some(select) => select.value(),
            None => event.target_unchecked_into::<HtmlInputElement>().value(),
        });
        entries.set(entries.wrapping_add(1));
    })
}

#[derive(Properties, PartialEq)]
pub struct SliderProps {
    pub label: AttrValue,
    pub value: u64,
    pub max: u64,
    pub oninput: Callback<u64>,
}

#[component]
pub fn Slider(&SliderProps { ref label, value, max, ref oninput }: &SliderProps) -> Html {
    let node = use_node_ref();
    // After the render, since a value set before its `max` would be cut to the old one.
    use_effect_with((node.clone(), value, max), |(node, value, _)| {
        if let Some(input) = node.cast::<HtmlInputElement>() {
            input.set_value_as_number(*value as f64);
        }
    });
    let oninput = oninput.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u64
    });
    let style = format!("--share:{}%", value * 100 / max.max(1));
    html!(<input ref={node} type="range" aria-label={label} min="0" max={max.to_string()} disabled={max == 0} {style} {oninput} />)
}
