//! Menus, text fields and sliders.
//!
//! Their elements are written to only when their value changes, never on each render, so that an animation
//! cannot undo what someone is typing or choosing.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::error::Error;
use crate::options::Choice;
use crate::ui::store::Keystroke;

/// A menu of every value of a setting.
pub fn menu<C: Choice>(label: &'static str, chosen: C, onchange: Callback<C>) -> Html {
    filtered_menu(label, chosen, &|_| true, onchange)
}

/// A menu of the values that are `offered`, and the chosen one.
pub fn filtered_menu<C: Choice>(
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
    // After each pick the menu shows `value` again, which is the old one if the pick was refused.
    let picks = use_state(|| 0_u32);
    use_effect_with((node.clone(), value.clone(), *picks, options.len()), |(node, value, ..)| {
        if let Some(select) = node.cast::<HtmlSelectElement>() {
            select.set_value(value);
        }
    });
    let onchange = onchange.reform(move |event: Event| {
        picks.set(picks.wrapping_add(1));
        event.target_unchecked_into::<HtmlSelectElement>().value()
    });
    html! {
        <label class="field">
            <span>{ label }</span>
            <select ref={node} aria-label={label} {onchange}>
                { for options.iter().map(|(id, label)| html!(<option value={id}>{ label }</option>)) }
            </select>
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    /// Takes the text after each keystroke, and answers with its refusal, if any.
    pub ontype: Callback<Keystroke, Option<Error>>,
    /// Which keyboard a phone should offer.
    #[prop_or("text")]
    pub input_mode: &'static str,
    /// What is wrong with the value, where the app itself goes without one.
    #[prop_or_default]
    pub refusal: Option<Error>,
}

/// What a field knows of the typing in it.
#[derive(Default)]
struct TypingState {
    /// The value before the first keystroke since the field was entered.
    before: Option<AttrValue>,
    refusal: Option<Error>,
    /// Whether there was a keystroke since the last render, so that a new value is its echo.
    is_typed: bool,
}

/// A line of text that counts from each keystroke. Leaving it does nothing, and text that was refused
/// stays, with the cause under it.
#[component]
pub fn Field(FieldProps { label, value, ontype, input_mode, refusal }: &FieldProps) -> Html {
    let node = use_node_ref();
    let typing = use_mut_ref(TypingState::default);
    let keystrokes = use_state(|| 0_u32);
    let redraw = use_force_update();
    {
        let typing = typing.clone();
        use_effect_with((node.clone(), value.clone(), *keystrokes), move |(node, value, _)| {
            if std::mem::take(&mut typing.borrow_mut().is_typed) {
                return;
            }
            if let Some(input) = node.cast::<HtmlInputElement>() {
                input.set_value(value);
            }
            if typing.take().refusal.is_some() {
                redraw.force_update();
            }
        });
    }
    let oninput = {
        let typing = typing.clone();
        let value = value.clone();
        let ontype = ontype.clone();
        move |event: InputEvent| {
            let earlier = typing.take().before;
            let before = earlier.clone().unwrap_or_else(|| value.clone());
            let refusal = ontype.emit(Keystroke {
                text: event.target_unchecked_into::<HtmlInputElement>().value(),
                before: before.to_string(),
                is_first: earlier.is_none(),
            });
            typing.replace(TypingState { before: Some(before), refusal, is_typed: true });
            keystrokes.set(keystrokes.wrapping_add(1));
        }
    };
    // Entering the field, or pressing Enter, begins another change for Undo.
    let begin = {
        let typing = typing.clone();
        Callback::from(move |()| typing.borrow_mut().before = None)
    };
    let onkeydown = begin.filter_reform(|key: KeyboardEvent| (key.key() == "Enter").then_some(()));
    let refusal = refusal.clone().or(typing.borrow().refusal.clone());
    html! {
        <label class="field">
            <span>{ label }</span>
            <input ref={node} type="text" aria-label={label} aria-invalid={refusal.is_some().then_some("true")}
                inputmode={*input_mode} autocomplete="off" autocapitalize="off" spellcheck="false"
                {oninput} onfocus={begin.reform(|_| ())} onkeydown={move |key| { onkeydown.emit(key); }} />
            // Yew matches children from their end. An `if` keeps its place when empty, so the input stays itself.
            if let Some(refusal) = refusal {
                <small role="alert">{ refusal.to_string() }</small>
            }
        </label>
    }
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
    // The value is set after the render, since one set before its `max` would be cut to the old
    // `max`.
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
