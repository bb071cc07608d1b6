//! The dialogs for a file that can be read in more than one way.

use std::rc::Rc;
use std::sync::Arc;

use yew::prelude::*;

use crate::app::{Action, Import};
use crate::board::Grid;
use crate::format::picture::{Bitmap, Tracing};
use crate::lab::render::{Damage, Picture, Surface, Viewport};
use crate::ui::canvas::draw::{self, Theme};
use crate::ui::controls::inputs::Slider;
use crate::ui::controls::{checkbox, hint};
use crate::ui::store::Store;

#[derive(Properties, PartialEq)]
struct PreviewProps {
    grid: Arc<Grid>,
}

#[component]
fn Preview(PreviewProps { grid }: &PreviewProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), grid.clone()), |(node, grid)| {
        let mut viewport = Viewport::new(grid.size());
        viewport.resize(720, 480, 1.5);
        if let Some(canvas) = node.cast() {
            // Without its preview, a reading still has its label.
            let _ = draw::draw(
                &canvas,
                &Picture::of(grid),
                &viewport,
                &Theme::read(),
                &Damage::All,
                &mut Surface::default(),
            );
        }
    });
    html!(<canvas ref={node} class="preview" aria-hidden="true" />)
}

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

/// The title and the body of the dialog.
pub fn question(store: &Store, import: &Import) -> (&'static str, Html) {
    match import {
        Import::Picture(bitmap) => (
            "Trace the picture",
            html!(<Tracer key={Rc::as_ptr(bitmap).addr()} store={store.clone()} bitmap={bitmap.clone()} />),
        ),
        Import::Unclear(question) => {
            let readings = question.readings.iter().enumerate().map(|(place, (label, draft))| {
                html! {
                    <button type="button" onclick={store.on_click(Action::Resolve(Some(place)))}>
                        { draft.cells.clone().map(|grid| html!(<Preview {grid} />)) }{ label }
                    </button>
                }
            });
            let body = html! {
                <>
                    <p>{ format!("In this file, {}.", question.doubt) }</p>
                    <div class="readings">{ for readings }</div>
                </>
            };
            ("Which is your board?", body)
        }
    }
}
