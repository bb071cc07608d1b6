//! The canvas grid: for each pane, one canvas the size of its box and the markers over it.

pub mod draw;
pub mod legend;
pub mod pointer;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use crate::app::{App, EditorAction, Marker};
use crate::lab::render::Surface;
use crate::options::Choice;
use crate::ui::browser::{media, window};
use crate::ui::canvas::draw::Theme;
use crate::ui::store::{Props, Store};

/// iOS gives a blank canvas beyond this many pixels a side.
const LONGEST_SIDE: f64 = 4096.0;

pub struct Canvas {
    panes: NodeRef,
    /// All the same size, so the first is measured for all.
    canvases: [NodeRef; 4],
    renderer: Rc<RefCell<Renderer>>,
    frame: Option<AnimationFrame>,
    listeners: Vec<EventListener>,
    observer: Option<(ResizeObserver, Closure<dyn Fn()>)>,
}

#[derive(Default)]
struct Renderer {
    theme: Option<Theme>,
    surface: Surface,
    is_frame_due: bool,
}

fn measure(canvas: &NodeRef, store: &Store) {
    let Some(bounds) = canvas.cast::<Element>().map(|canvas| canvas.get_bounding_client_rect())
    else {
        return;
    };
    let ratio =
        window().device_pixel_ratio().min(LONGEST_SIDE / bounds.width().max(bounds.height()));
    let pixels = |length: f64| (length * ratio).round() as u32;
    store.send(EditorAction::Resize {
        width: pixels(bounds.width()),
        height: pixels(bounds.height()),
        ratio,
    });
}

fn markers(app: &App, pane: usize) -> Html {
    let ratio = app.viewport().camera.ratio as f32;
    let marker = |(marker, point)| {
        let (class, letter) = match marker {
            Marker::Start => ("start", "S"),
            Marker::Goal => ("goal", "G"),
            Marker::Player => ("player", ""),
            Marker::Rival => ("rival", ""),
            Marker::Meeting => ("meeting", ""),
            Marker::Focus => ("focus", ""),
            Marker::Latest => ("latest", ""),
            Marker::Cursor => ("cursor", ""),
        };
        let (x, y) = if marker == Marker::Player {
            app.player_pixel()
        } else {
            app.viewport().centre(point)
        };
        let style = format!("translate:{}px {}px", x / ratio, y / ratio);
        html!(<span key={class} class={classes!("marker", class)} data-testid={class} data-value={point.to_string()} {style}>{ letter }</span>)
    };
    let (size, cell) =
        (app.viewport().marker_size() as f32 / ratio, app.viewport().scale() as f32 / ratio);
    let has_numbers = app.timeline.inspector().is_some() && app.viewport().fits_numbers();
    html! {
        <div class={classes!("markers", has_numbers.then_some("numbered"))} aria-hidden="true" style={format!("--size:{size}px;--cell:{cell}px")}>
            { for app.markers(pane).into_iter().map(marker) }
        </div>
    }
}

impl Canvas {
    fn attach(&mut self, store: &Store) -> Option<()> {
        let element: Element = self.canvases[0].cast()?;
        self.listeners = pointer::listen(&self.panes.cast()?, store);

        let remeasure = {
            let (canvas, store) = (self.canvases[0].clone(), store.clone());
            move || measure(&canvas, &store)
        };
        let resized = Closure::<dyn Fn()>::new(remeasure.clone());
        let observer = ResizeObserver::new(resized.as_ref().unchecked_ref()).ok()?;
        observer.observe(&element);
        self.observer = Some((observer, resized));
        let (renderer, redraw) = (self.renderer.clone(), remeasure.clone());
        self.listeners.push(EventListener::new(
            &media("(prefers-color-scheme: dark)"),
            "change",
            move |_| {
                renderer.borrow_mut().theme = None;
                redraw();
            },
        ));
        // Moving to a sharper screen changes the pixels, but not the box.
        self.listeners.push(EventListener::new(&window(), "resize", move |_| remeasure()));
        Some(())
    }
}

impl Component for Canvas {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self {
            panes: NodeRef::default(),
            canvases: Default::default(),
            renderer: Rc::default(),
            frame: None,
            listeners: Vec::new(),
            observer: None,
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let app = context.props().store.app();
        let board = app.document.board();
        let label = format!(
            "{} cells, with the start at {} and the goal at {}. Arrow keys move; a question mark lists the other keys.",
            board.size(),
            board.start(),
            board.goal()
        );
        let tool = app.tool();
        // Two such boards come out larger one above the other.
        let is_wide = 2 * board.width() > 3 * board.height();
        let pane = |(pane, canvas): (usize, &NodeRef)| {
            let title = app.pane_title(pane);
            html! {
                <div class="pane">
                    <h2 hidden={app.panes() == 1}>{ title }</h2>
                    <div class="frame">
                        <canvas ref={canvas} data-testid={(pane == 0).then_some("board")} data-pane={pane.to_string()}
                            data-tool={tool.id()}
                            role="application" aria-roledescription="board" aria-label={label.clone()} tabindex="0" />
                        { markers(&app, pane) }
                    </div>
                </div>
            }
        };
        // Lists are matched from their ends unless keyed, and the first canvas must stay itself.
        let keyed = |(number, canvas)| html!(<key={number}>{ pane((number, canvas)) }</>);
        html! {
            <div ref={&self.panes} class={classes!("panes", is_wide.then_some("wide"))} data-count={app.panes().to_string()}>
                { for self.canvases.iter().enumerate().take(app.panes()).map(keyed) }
            </div>
        }
    }

    /// However many actions come in a frame, the canvas is drawn once.
    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let store = context.props().store.clone();
        if is_first {
            self.attach(&store);
        }
        if std::mem::replace(&mut self.renderer.borrow_mut().is_frame_due, true) {
            return;
        }
        let (renderer, canvases) = (self.renderer.clone(), self.canvases.clone());
        self.frame = Some(request_animation_frame(move |_| {
            let Renderer { theme, surface, is_frame_due } = &mut *renderer.borrow_mut();
            *is_frame_due = false;
            let damage = store.take_damage();
            let (app, theme) = (store.app(), theme.get_or_insert_with(Theme::read));
            for (pane, canvas) in (0..app.panes()).zip(canvases.iter().filter_map(NodeRef::cast)) {
                // A canvas that the browser has taken away is drawn again with the next change.
                let _ = draw::draw(
                    &canvas,
                    &app.picture(pane),
                    &app.viewport(),
                    theme,
                    &damage,
                    surface,
                );
            }
        }));
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some((observer, _)) = &self.observer {
            observer.disconnect();
        }
    }
}
