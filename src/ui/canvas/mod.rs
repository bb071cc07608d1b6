//! The canvas grid: for each pane, one canvas the size of its box, with its caption and its markers.

mod inline_svg;
pub mod legend;
mod markers;
mod pointer;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, HtmlCanvasElement, ResizeObserver};
use yew::prelude::*;

use crate::app::{App, EditorAction, Tool};
use crate::options::Choice;
use crate::render::{Caption, Damage, Medium, Pixels, best_columns};
use crate::ui::platform::theme::Theme;
use crate::ui::platform::{document, draw, media, window};
use crate::ui::store::{Props, Store};

/// iOS gives a blank canvas beyond this many pixels a side.
const LONGEST_SIDE: f64 = 4096.0;

#[derive(Default)]
pub struct Canvas {
    panes: NodeRef,
    /// The canvases are all the same size, so the first is measured for all.
    canvases: [NodeRef; 4],
    renderer: Rc<RefCell<Renderer>>,
    frame: Option<AnimationFrame>,
    listeners: Vec<EventListener>,
    observer: Option<(ResizeObserver, Closure<dyn Fn()>)>,
}

#[derive(Default)]
struct Renderer {
    /// The size of the box that the panes share.
    available_size: (f64, f64),
    pixels: Pixels,
    is_frame_due: bool,
}

fn size_of(node: &NodeRef) -> Option<(f64, f64)> {
    let bounds = node.cast::<Element>()?.get_bounding_client_rect();
    // A page that is being printed is hidden, and must come back as it was.
    Some((bounds.width(), bounds.height())).filter(|(width, height)| width * height > 0.0)
}

fn measure(canvas: &NodeRef, store: &Store) {
    let Some((width, height)) = size_of(canvas) else { return };
    let ratio = window().device_pixel_ratio().min(LONGEST_SIDE / width.max(height));
    let pixels = |length: f64| (length * ratio).round() as u32;
    store.send(EditorAction::Resize { width: pixels(width), height: pixels(height), ratio });
}

fn redraw(
    canvas: &HtmlCanvasElement,
    app: &App,
    pane: usize,
    mut damage: &Damage,
    pixels: &mut Pixels,
) -> Result<(), JsValue> {
    let viewport = app.viewport();
    if (canvas.width(), canvas.height()) != (viewport.camera.width, viewport.camera.height) {
        canvas.set_width(viewport.camera.width);
        canvas.set_height(viewport.camera.height);
        damage = &Damage::All;
    }
    let band = damage.band(&viewport);
    if band.is_empty() {
        return Ok(());
    }
    let drawing =
        app.picture(pane).draw(&viewport, &Theme::current().palette, band, Medium::Pixels);
    draw::drawing(&draw::context(canvas)?, &drawing, (0, 0), pixels)
}

/// A pane's caption, which sits on its board however much room the pane has to spare.
fn caption(app: &App, Caption { title, figures }: Caption) -> Html {
    let viewport = app.viewport();
    let gap =
        (f64::from(viewport.bounds().top) - viewport.gutter().1) / viewport.camera.pixel_ratio;
    let style = format!("translate:0 {}px", (gap - 4.0).max(0.0).round());
    html!(<div class="pane-caption" {style}><h2>{ title }</h2><p>{ figures }</p></div>)
}

impl Canvas {
    fn attach(&mut self, store: &Store) -> Option<()> {
        let panes: Element = self.panes.cast()?;
        self.listeners = pointer::listen(&panes, store);

        let remeasure = {
            let panes = self.panes.clone();
            let canvas = self.canvases[0].clone();
            let renderer = self.renderer.clone();
            let store = store.clone();
            move || {
                if let Some(available_size) = size_of(&panes) {
                    renderer.borrow_mut().available_size = available_size;
                }
                measure(&canvas, &store);
            }
        };
        let resized = Closure::<dyn Fn()>::new(remeasure.clone());
        let observer = ResizeObserver::new(resized.as_ref().unchecked_ref()).ok()?;
        observer.observe(&self.canvases[0].cast()?);
        self.observer = Some((observer, resized));
        let remeasure_copy = remeasure.clone();
        self.listeners
            .push(EventListener::new(&media(Theme::DARK), "change", move |_| remeasure_copy()));
        // Numbers that were written before the font came are written again.
        let remeasure_copy = remeasure.clone();
        let fonts = document().fonts().ready().ok()?;
        spawn_local(async move {
            if JsFuture::from(fonts).await.is_ok() {
                remeasure_copy();
            }
        });
        // Moving to a sharper screen changes the pixels, but not the box.
        self.listeners.push(EventListener::new(&window(), "resize", move |_| remeasure()));
        Some(())
    }
}

impl Component for Canvas {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let app = context.props().store.app();
        let board = app.document.board();
        let count = app.panes();
        let label = format!(
            "{}, to be crossed from {} to {}. Arrow keys move; a question mark lists the other keys.",
            match board.grid.lattice() {
                Some(lattice) => format!("{} of {}", board.size_text(), lattice.tiling.label()),
                None => format!("{} cells", board.size()),
            },
            board.start(),
            board.goals
        );
        let tool = if app.is_over_an_end() { Tool::Pan } else { app.tool() };
        // Lists are matched from their ends unless keyed, and the first canvas must stay itself.
        let pane = |(pane, canvas): (usize, &NodeRef)| {
            html! {
                <div key={pane} class="pane">
                    { app.caption(pane).map(|text| caption(&app, text)) }
                    <div class="frame">
                        <canvas ref={canvas} data-testid={(pane == 0).then_some("board")} data-pane={pane.to_string()}
                            data-tool={tool.id()}
                            role="application" aria-roledescription="board" aria-label={label.clone()} tabindex="0" />
                        { markers::markers(&app, pane) }
                    </div>
                </div>
            }
        };
        let columns =
            best_columns(count, app.viewport().extent(), self.renderer.borrow().available_size);
        let style = format!("--columns:{columns};--rows:{}", count.div_ceil(columns));
        html!(<div ref={&self.panes} class={classes!("panes", app.is_reviewing().then_some("review"))} {style}>{ for self.canvases.iter().enumerate().take(count).map(pane) }</div>)
    }

    /// However many actions come in a frame, the canvas is drawn once.
    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let store = context.props().store.clone();
        if is_first {
            self.attach(&store);
        }
        if self.renderer.borrow().is_frame_due {
            return;
        }
        self.renderer.borrow_mut().is_frame_due = true;
        let renderer = self.renderer.clone();
        let canvases = self.canvases.clone();
        self.frame = Some(request_animation_frame(move |_| {
            let Renderer { pixels, is_frame_due, .. } = &mut *renderer.borrow_mut();
            *is_frame_due = false;
            let damage = store.take_damage();
            let app = store.app();
            for (pane, canvas) in (0..app.panes()).zip(canvases.iter().filter_map(NodeRef::cast)) {
                // A canvas that the browser has taken away is drawn again with the next change.
                let _ = redraw(&canvas, &app, pane, &damage, pixels);
            }
        }));
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some((observer, _)) = &self.observer {
            observer.disconnect();
        }
    }
}
