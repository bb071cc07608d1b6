//! The dialogs for a file that can be read in more than one way.

use std::rc::Rc;
use std::sync::Arc;

use yew::prelude::*;

use crate::app::Action;
use crate::format::Question;
use crate::format::picture::{Bitmap, Tracing};
use crate::scene::Draft;
use crate::ui::controls::inputs::Slider;
use crate::ui::controls::preview::Preview;
use crate::ui::controls::{checkbox, hint};
use crate::ui::store::Store;

#[derive(Properties, PartialEq)]
struct TracerProps {
    store: Store,
    bitmap: Rc<Bitmap>,
}

#[component]
fn Tracer(TracerProps { store, bitmap }: &TracerProps) -> Html {
    let tracing = use_state(|| bitmap.guess());
    let grid = use_memo(*tracing, |&tracing| bitmap.trace(tracing).map(Arc::new));
    let slider = |label, text: String, value, max, set: fn(Tracing, u64) -> Tracing| {
        let tracing = tracing.clone();
        let oninput = Callback::from(move |value| tracing.set(set(*tracing, value)));
        html!(<div class="field"><span>{ text }</span><Slider {label} {value} {max} {oninput} /></div>)
    };
    let (Tracing { threshold, cell, inverted }, inverter) = (*tracing, tracing.clone());
    html! {
        <>
            { slider("Threshold", format!("Threshold · {threshold}"), threshold.into(), 255, |old, value| Tracing { threshold: value as u8, ..old }) }
            { slider("Cell size", format!("Cell size · {cell} pixels"), cell as u64, 64, |old, value| Tracing { cell: value.max(1) as usize, ..old }) }
            { checkbox("The walls are the light part", inverted, &Callback::from(move |inverted| inverter.set(Tracing { inverted, ..*inverter }))) }
            { match &*grid {
                Ok(grid) => html! {
                    <>
                        <Preview grid={grid.clone()} />
                        <button type="button" class="primary" onclick={store.on_click(Action::OpenCells(grid.clone()))}>
                            { format!("Open as {}", grid.size()) }
                        </button>
                    </>
                },
                Err(refusal) => hint(&refusal.to_string()),
            } }
        </>
    }
}

pub fn tracer(store: &Store, bitmap: &Rc<Bitmap>) -> Html {
    html!(<Tracer key={Rc::as_ptr(bitmap).addr()} store={store.clone()} bitmap={bitmap.clone()} />)
}

pub fn readings(store: &Store, question: &Question<Draft>) -> Html {
    let reading = |(place, (label, draft)): (usize, &(String, Draft))| {
        html! {
            <button type="button" onclick={store.on_click(Action::OpenReading(place))}>
                { draft.cells.clone().map(|grid| html!(<Preview {grid} />)) }{ label }
            </button>
        }
    };
    html! {
        <>
            <p>{ format!("In this file, {}.", question.doubt) }</p>
            <div class="readings">{ for question.readings.iter().enumerate().map(reading) }</div>
        </>
    }
}
