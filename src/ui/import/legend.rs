//! How a file is read: its symbols with their meanings, its other choices, and the board they give.

use yew::prelude::*;

use crate::app::{Action, Legend, LegendAction};
use crate::board::HIGHEST_COST;
use crate::figures::{count, grouped};
use crate::format::report::{Control, Input, Meaning, Offer, Symbol};
use crate::options::{Value, Whole};
use crate::render::Marker;
use crate::scene::Draft;
use crate::sorting::sort_by_key;
use crate::ui::controls::inputs::{Field, Menu, Slider};
use crate::ui::controls::preview::Preview;
use crate::ui::controls::{checkbox, hint};
use crate::ui::store::Store;

/// A map may use thousands of tiles. The rarest are left to its layers and properties.
const MOST_ROWS: usize = 300;

fn control(store: &Store, index: usize, Control { label, input }: &Control) -> Html {
    let label = label.clone();
    let choose = store.callback(move |text| LegendAction::Choose(index, text));
    match input {
        Input::Part { is_kept, .. } => {
            checkbox(&label, *is_kept, &choose.reform(|_| String::new()))
        }
        Input::One { offers, .. } => {
            let pair = |offer: &Offer| (offer.value.clone().into(), offer.label.clone().into());
            let value =
                offers.iter().find(|offer| offer.is_chosen).map(|offer| offer.value.clone());
            let options: Vec<_> = offers.iter().map(pair).collect();
            html!(<Menu {label} {options} value={value.unwrap_or_default()} onchange={choose} />)
        }
        Input::Many { offers, .. } => {
            let switch = |offer: &Offer| {
                let value = offer.value.clone();
                checkbox(&offer.label, offer.is_chosen, &choose.reform(move |_| value.clone()))
            };
            html!(<fieldset><legend>{ label }</legend>{ for offers.iter().map(switch) }</fieldset>)
        }
        &Input::Number { value, most, .. } => html! {
            <div class="field">
                <span>{ format!("{label} · {value}") }</span>
                <Slider {label} value={u64::from(value)} max={u64::from(most)} oninput={choose.reform(|value: u64| value.to_string())} />
            </div>
        },
    }
}

fn row(store: &Store, index: usize, symbol: &Symbol) -> Html {
    let name = match symbol.name.as_str() {
        "" => "empty",
        " " => "space",
        name => name,
    };
    let onchange = store.callback(move |text: String| {
        Meaning::parse(&text)
            .map_or_else(Action::Fail, |meaning| LegendAction::SetMeaning(index, meaning).into())
    });
    // A cost of 1 is floor, which has no field, so a `15` would lose its field at the first digit.
    let ontype = store.on_type(move |text| {
        let Whole(cost) = Whole::<2, HIGHEST_COST>::read("Cost", text)?;
        Ok(LegendAction::SetMeaning(index, Meaning::Cost(cost)).into())
    });
    let cost = if let Meaning::Cost(cost) = symbol.meaning { Some(cost) } else { None };
    let kinds = [
        (Meaning::Wall, "Wall"),
        (Meaning::Floor, "Floor"),
        (Meaning::Cost(cost.unwrap_or(5)), "Cost"),
        (Meaning::Start, "Start"),
        (Meaning::Goal, "Goal"),
    ];
    let options: Vec<_> =
        kinds.map(|(meaning, label)| (meaning.to_string().into(), label.into())).into();
    let about = [symbol.alias.clone(), count(symbol.count.into(), "cell")].join(" · ");
    html! {
        <li key={symbol.name.clone()} class="unlabelled">
            <code>{ name }</code>
            <small>{ about.trim_start_matches([' ', '·']) }{ (!symbol.is_sure).then(|| html!(<>{ " " }<mark>{ "a guess" }</mark></>)) }</small>
            if let Some(cost) = cost {
                <Field label={format!("Cost of {name}")} input_mode="numeric" value={cost.to_string()} {ontype} />
            }
            <Menu label={format!("Meaning of {name}")} {options} value={symbol.meaning.to_string()} {onchange} />
        </li>
    }
}

fn picture(draft: &Draft) -> Option<Html> {
    let marker = |(name, at)| (if name == "start" { Marker::Start } else { Marker::Goal }, at);
    let markers: Vec<_> = draft.ends().map(marker).collect();
    Some(html!(<Preview grid={draft.cells.clone()?} {markers} />))
}

pub fn dialog(store: &Store, Legend { name, reading, preview, is_behind, .. }: &Legend) -> Html {
    let report = &reading.report;
    // The commonest come first, in an order that no answer changes.
    let mut rows: Vec<_> = report.legend.iter().enumerate().collect();
    sort_by_key(&mut rows, |(_, symbol)| std::cmp::Reverse(symbol.count));
    let hidden = rows.len().saturating_sub(MOST_ROWS);
    let doubts: Vec<_> =
        report.doubts.iter().map(|doubt| doubt.brief.as_deref().unwrap_or(&doubt.text)).collect();
    let size = preview.as_ref().ok().map(|draft| format!("Open as {}", draft.size()));
    html! {
        <>
            <p class="asking">
                <b>{ name }{ ": " }</b>
                { if doubts.is_empty() { "this is how it is read".into() } else { doubts.join("; and ") } }{ "." }
            </p>
            <div class="reading" aria-busy={is_behind.to_string()}>
                <div>
                    <div class="picture">
                        { match preview {
                            Ok(draft) => picture(draft),
                            Err(cause) => Some(html!(<p role="alert">{ format!("This gives no board: {cause}.") }</p>)),
                        } }
                    </div>
                    { (!report.notes.is_empty()).then(|| hint(&report.notes.join(" "))) }
                </div>
                <div class="answers">
                    { for report.controls.iter().enumerate().map(|(index, choice)| control(store, index, choice)) }
                    <ul class="symbols" aria-label="Symbols">
                        { for rows.iter().take(MOST_ROWS).map(|&(index, symbol)| row(store, index, symbol)) }
                    </ul>
                    { (hidden > 0).then(|| hint(&format!("{} rarer symbols are not listed.", grouped(hidden as u64)))) }
                </div>
            </div>
            <button type="button" class="primary accept" disabled={size.is_none()} onclick={store.on_click(LegendAction::Accept)}>
                { size.as_deref().unwrap_or("Open") }
            </button>
        </>
    }
}
