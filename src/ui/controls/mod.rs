//! The small parts that panels are made of.

pub mod address;
pub mod icons;
pub mod inputs;
pub mod kinds;
pub mod outline;
pub mod picker;
pub mod preview;
pub mod results;
pub mod shapes;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::Action;
use crate::options::{Choice, Form, OptionTable, Value};
use crate::print::qr::QrCode;
use crate::render::svg::boxes_as_path;
use crate::scene::ViewKey;
use crate::trial::Tone;
use crate::ui::store::Store;
use crate::work::Progress;
use icons::icon;
use inputs::{Field, Menu};

pub fn button(label: &str, onclick: Callback<MouseEvent>) -> Html {
    html!(<button type="button" {onclick}>{ label }</button>)
}

/// A button that looks like a link, for use inside a sentence.
pub fn link_button(label: &str, onclick: Callback<MouseEvent>) -> Html {
    html!(<button type="button" class="link" {onclick}>{ label }</button>)
}

pub fn icon_button(
    icon_name: &str,
    label: &'static str,
    enabled: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" class="square" aria-label={label} title={label} disabled={!enabled} {onclick}>
            { icon(icon_name) }
        </button>
    }
}

/// A button with an icon and a label. Where there is little room, the label is left to a tooltip.
pub fn labelled_button(
    icon_name: &str,
    label: &'static str,
    onclick: Callback<MouseEvent>,
) -> Html {
    html!(<button type="button" title={label} {onclick}>{ icon(icon_name) }<span>{ label }</span></button>)
}

pub fn hint(text: &str) -> Html {
    html!(<p class="hint">{ text }</p>)
}

pub fn section(title: &str, body: Html) -> Html {
    html!(<section><h2>{ title }</h2>{ body }</section>)
}

pub fn card(tone: Option<Tone>, headline: &str, body: Html) -> Html {
    let class_and_icon = |tone| {
        if tone == Tone::Good { ("good", "circle-check") } else { ("caution", "triangle-alert") }
    };
    let (class, icon_name) = tone.map(class_and_icon).unzip();
    html!(<div class={classes!("card", class)}><h3>{ icon_name.map(icon) }{ headline }</h3>{ " " }<p>{ body }</p></div>)
}

/// A named figure. `test_data` gives its `data-testid` and its raw value.
pub fn figure(
    name: &str,
    text: Option<String>,
    test_data: Option<(&'static str, Option<f64>)>,
) -> Html {
    let (id, value) = test_data.unzip();
    let value = value.flatten().map(|value| value.to_string());
    html! {
        <div>
            <dt>{ name }</dt>
            <dd data-testid={id} data-value={value}>{ text.unwrap_or_else(|| "–".into()) }</dd>
        </div>
    }
}

/// A table whose first column names its rows. The row numbered `marked` stands out.
pub fn table(
    id: &'static str,
    columns: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
    marked: Option<usize>,
) -> Html {
    let row = |(number, cells): (usize, Vec<String>)| {
        html! {
            <tr aria-current={(Some(number) == marked).then_some("true")}>
                <th scope="row">{ &cells[0] }</th>
                { for cells[1..].iter().map(|cell| html!(<td>{ cell }</td>)) }
            </tr>
        }
    };
    html! {
        <table data-testid={id}>
            <thead><tr>{ for columns.iter().map(|&name| html!(<th scope="col">{ name }</th>)) }</tr></thead>
            <tbody>{ for rows.enumerate().map(row) }</tbody>
        </table>
    }
}

pub fn checkbox(label: &str, checked: bool, toggle: &Callback<bool>) -> Html {
    let onchange =
        toggle.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html!(<label class="check"><span>{ label }</span><input type="checkbox" {checked} {onchange} /></label>)
}

/// The control that an option's row asks for. `send` makes the action for a change.
pub fn option<T: OptionTable>(
    store: &Store,
    table: &T,
    key: T::Key,
    send: impl Fn(T::Change) -> Action + 'static,
) -> Html {
    let label = key.label();
    let value = table.write(key);
    match T::form(key) {
        Form::Switch => {
            let onchange = store.on_pick_option::<T>(key, send);
            checkbox(label, value == true.write(), &onchange.reform(|on: bool| on.write()))
        }
        Form::Menu(values) => {
            let options: Vec<_> =
                values.into_iter().map(|(id, label)| (id.into(), label.into())).collect();
            html!(<Menu {label} {options} {value} onchange={store.on_pick_option::<T>(key, send)} />)
        }
        Form::Text(pattern) => {
            let input_mode = if pattern == Form::NUMBER { "decimal" } else { "text" };
            html!(<Field {label} {input_mode} {value} ontype={store.on_type_option::<T>(key, send)} />)
        }
    }
}

pub fn view_option(store: &Store, key: ViewKey) -> Html {
    option(store, store.app().document.view(), key, Action::SetView)
}

pub fn qr_code(code: &QrCode, label: &'static str) -> Html {
    let view = format!("0 0 {0} {0}", code.side);
    html!(<svg class="qr" viewBox={view} role="img" aria-label={label}><path d={boxes_as_path(&code.runs)} /></svg>)
}

pub fn progress_bar(progress: Progress, way_out: Html) -> Html {
    html! {
        <div class="progress">
            <span>{ progress.text }</span>
            <progress aria-label="Progress" value={progress.fraction.map(|fraction| fraction.to_string())} />
            { way_out }
        </div>
    }
}

/// The work that is being waited for, if any, with a way out.
pub fn progress(store: &Store) -> Option<Html> {
    let progress = store.app().progress()?;
    Some(progress_bar(progress, button("Cancel", store.on_click(Action::Cancel))))
}

/// The error on show, for where the page's own notice would be covered.
pub fn refusal(store: &Store) -> Option<Html> {
    let text = store.app().messages.notice.as_ref()?.error.to_string();
    Some(html!(<p class="card caution" role="alert">{ text }</p>))
}

/// The error on show, unless a dialog shows it.
pub fn notice(store: &Store) -> Option<Html> {
    let app = store.app();
    let notice = app.messages.notice.as_ref().filter(|_| app.dialog.is_none())?;
    Some(html! {
        <div class="notice" role="alert">
            <p>{ notice.error.to_string() }</p>
            { icon_button("x", "Dismiss", true, store.on_click(Action::Dismiss)) }
        </div>
    })
}
