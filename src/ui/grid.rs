//! The canvas grid: one canvas the size of its box, the markers over it, and the pointer's input.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_render::{AnimationFrame, request_animation_frame};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use super::browser::window;
use super::canvas::{self, Theme};
use super::store::{Props, Store};
use crate::app::{Action, App, Marker, Pixel, Tool};
use crate::choice::Choice;
use crate::paint::Surface;

/// iOS gives a blank canvas beyond this many pixels a side.
const LONGEST_SIDE: f64 = 4096.0;

pub struct Grid {
    canvas: NodeRef,
    easel: Rc<RefCell<Easel>>,
    frame: Option<AnimationFrame>,
    listeners: Vec<EventListener>,
    observer: Option<(ResizeObserver, Closure<dyn Fn()>)>,
}

#[derive(Default)]
struct Easel {
    theme: Option<Theme>,
    surface: Surface,
    is_frame_due: bool,
}

/// Where an event fell on the canvas that it is aimed at.
fn pixel(event: &MouseEvent, store: &Store) -> Pixel {
    let bounds = event.target_unchecked_into::<Element>().get_bounding_client_rect();
    let ratio = store.app().viewport.ratio;
    (
        (f64::from(event.client_x()) - bounds.left()) * ratio,
        (f64::from(event.client_y()) - bounds.top()) * ratio,
    )
}

fn measure(canvas: &NodeRef, store: &Store) {
    let Some(bounds) = canvas.cast::<Element>().map(|canvas| canvas.get_bounding_client_rect())
    else {
        return;
    };
    let ratio =
        window().device_pixel_ratio().min(LONGEST_SIDE / bounds.width().max(bounds.height()));
    let pixels = |length: f64| (length * ratio).round() as u32;
    store.send(Action::Resize {
        width: pixels(bounds.width()),
        height: pixels(bounds.height()),
        ratio,
    });
}

fn wheel(event: &WheelEvent, store: &Store) {
    event.prevent_default();
    let pixels = event.delta_y()
        * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
    // A pinch on a trackpad arrives as a wheel with Control held, in much smaller amounts.
    let rate = if event.ctrl_key() { 0.01 } else { 0.002 };
    store.send(Action::Zoom((-pixels * rate).clamp(-0.7, 0.7).exp(), Some(pixel(event, store))));
}

fn pointer(event: &PointerEvent, store: &Store) {
    let (pointer, at) = (event.pointer_id(), pixel(event, store));
    let is_gesturing = store.app().is_gesturing();
    match event.type_().as_str() {
        "pointerdown" => {
            // With the capture, the release is heard even outside the window.
            let _ = event.target_unchecked_into::<Element>().set_pointer_capture(pointer);
            let tool =
                [None, Some(Tool::Pan), Some(Tool::Erase)].get(event.button() as usize).copied();
            store.send(Action::Press { pointer, at, tool: tool.flatten() });
        }
        _ if !is_gesturing => {}
        "pointermove" if event.buttons() != 0 => store.send(Action::Drag { pointer, at }),
        _ => store.send(Action::Release { pointer }),
    }
}

fn markers(app: &App, lane: usize) -> Html {
    let ratio = app.viewport.ratio as f32;
    let marker = |(marker, point)| {
        let (class, letter) = match marker {
            Marker::Start => ("start", "S"),
            Marker::Goal => ("goal", "G"),
            Marker::Player => ("player", ""),
            Marker::Meeting => ("meeting", ""),
            Marker::Cursor => ("cursor", ""),
        };
        let (x, y) = app.viewport.centre(point);
        let style = format!("translate:{}px {}px", x / ratio, y / ratio);
        html!(<span key={class} class={classes!("marker", class)} data-testid={class} data-value={point.to_string()} {style}>{ letter }</span>)
    };
    let (size, cell) = (app.marker_size() as f32 / ratio, app.viewport.scale() as f32 / ratio);
    html! {
        <div class="markers" aria-hidden="true" style={format!("--size:{size}px;--cell:{cell}px")}>
            { for app.markers(lane).into_iter().map(marker) }
        </div>
    }
}

impl Grid {
    fn attach(&mut self, store: &Store) -> Option<()> {
        let element: Element = self.canvas.cast()?;
        let options = EventListenerOptions::enable_prevent_default();
        let mut listen = |name, handle: fn(&Event, &Store)| {
            let store = store.clone();
            let handle = move |event: &Event| handle(event, &store);
            self.listeners.push(EventListener::new_with_options(&element, name, options, handle));
        };
        for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
            listen(name, |event, store| pointer(event.unchecked_ref(), store));
        }
        listen("wheel", |event, store| wheel(event.unchecked_ref(), store));
        listen("contextmenu", |event, _| event.prevent_default());

        let remeasure = {
            let (canvas, store) = (self.canvas.clone(), store.clone());
            move || measure(&canvas, &store)
        };
        let resized = Closure::<dyn Fn()>::new(remeasure.clone());
        let observer = ResizeObserver::new(resized.as_ref().unchecked_ref()).ok()?;
        observer.observe(&element);
        self.observer = Some((observer, resized));
        // Moving to a sharper screen changes the pixels, but not the box.
        self.listeners.push(EventListener::new(&window(), "resize", move |_| remeasure()));
        Some(())
    }
}

impl Component for Grid {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self {
            canvas: NodeRef::default(),
            easel: Rc::default(),
            frame: None,
            listeners: Vec::new(),
            observer: None,
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let app = context.props().store.app();
        let board = &app.scene.board;
        let label = format!(
            "A board of {} cells, from {} to {}",
            board.size(),
            board.start(),
            board.goal()
        );
        let tool = if app.game.is_some() { Tool::Pan } else { app.tool };
        html! {
            <div class="pane">
                <canvas ref={&self.canvas} data-testid="board" data-tool={tool.id()} role="img" aria-label={label} tabindex="0" />
                { markers(&app, 0) }
            </div>
        }
    }

    /// However many actions come in a frame, the canvas is drawn once.
    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let store = context.props().store.clone();
        if is_first {
            self.attach(&store);
        }
        if std::mem::replace(&mut self.easel.borrow_mut().is_frame_due, true) {
            return;
        }
        let (easel, canvas) = (self.easel.clone(), self.canvas.clone());
        self.frame = Some(request_animation_frame(move |_| {
            let Easel { theme, surface, is_frame_due } = &mut *easel.borrow_mut();
            *is_frame_due = false;
            let damage = store.app_mut().take_damage();
            let (app, theme) = (store.app(), theme.get_or_insert_with(Theme::read));
            if let Some(canvas) = canvas.cast() {
                // A canvas that the browser has taken away is drawn again with the next change.
                let _ =
                    canvas::draw(&canvas, &app.picture(0), &app.viewport, theme, &damage, surface);
            }
        }));
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some((observer, _)) = &self.observer {
            observer.disconnect();
        }
    }
}
