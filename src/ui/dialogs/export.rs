//! The dialog that saves the scene as a picture or a file.

use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlCanvasElement};
use yew::prelude::*;

use crate::app::{Action, App, Run, Sheet};
use crate::error::{Result, error};
use crate::lab::export;
use crate::lab::export::Format;
use crate::lab::render::{Damage, Palette, Pen, Picture, Surface, Viewport, svg};
use crate::lab::trial::cheapest_route;
use crate::options::Choice;
use crate::search::Route;
use crate::ui::browser::{document, files};
use crate::ui::canvas::draw::{self, Theme};
use crate::ui::controls::{button, checkbox, hint};
use crate::ui::store::{Props, Store};

/// What a picture shows besides the board.
#[derive(Clone, Copy, Default, PartialEq)]
struct Layers {
    solution: bool,
    search: bool,
}

fn route_on_screen(app: &App) -> Option<&Route> {
    app.runs().first()?.finished()?.report.route.as_ref()
}

/// The solution is the path on screen, or the cheapest if there is none.
fn with_picture<T>(app: &App, layers: Layers, draw: impl FnOnce(Picture) -> T) -> T {
    let (board, run) = (&app.scene.board, app.runs().first());
    let found = route_on_screen(app);
    let rule = app.question().1.effective().diagonal;
    let route = layers
        .solution
        .then(|| found.cloned().or_else(|| crate::work::finish(cheapest_route(board, rule))))
        .flatten();
    let mut picture = Picture::of(&board.grid);
    picture.marks = run
        .and_then(Run::solved)
        .filter(|_| layers.search)
        .map(|solved| solved.replay.tape().marks());
    picture.routes.extend(route.as_ref().map(|route| (route.cells.as_slice().into(), Pen::Path)));
    draw(picture)
}

fn save_png(app: &App, mut picture: Picture) -> std::result::Result<(), JsValue> {
    // About 2,000 pixels across, and at least one to a cell.
    let board = &app.scene.board;
    let scale = (2048 / board.width().max(board.height())).clamp(1, 48);
    let viewport = Viewport::whole(board.size(), scale, app.scene.view.thin_walls);
    picture.ends = Some([board.start(), board.goal()]);
    let element: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let theme = Theme::new(Palette::light());
    draw::draw(&element, &picture, &viewport, &theme, &Damage::All, &mut Surface::default())?;
    let encoded = Closure::once_into_js(|blob: Option<Blob>| {
        drop(blob.map(|blob| files::download("maze.png", &blob)));
    });
    element.to_blob(encoded.unchecked_ref())
}

/// Saves in a format, or as PNG, which only a browser can write.
fn save(store: &Store, format: Option<Format>, layers: Layers) -> Result<()> {
    let app = store.app();
    let text = match format {
        None => {
            let saved = with_picture(&app, layers, |picture| save_png(&app, picture));
            return saved.map_err(|_| error!("the browser could not make the picture"));
        }
        Some(Format::Svg) => with_picture(&app, layers, |picture| {
            crate::work::finish(svg::write(&app.scene.board, &picture, app.scene.view.thin_walls))
        }),
        Some(format) => crate::work::finish(export::write(&app.scene, format))?,
    };
    files::save(&format!("maze.{}", format.map_or("", |format| format.about().0)), &text)
}

fn path_csv(app: &App) -> String {
    let cells = route_on_screen(app).into_iter().flat_map(|route| &route.cells);
    let rows = cells.map(|&cell| format!("{}\n", app.scene.board.layout().point(cell)));
    "x,y\n".to_owned() + &rows.collect::<Vec<_>>().concat()
}

/// The path on screen, as coordinates.
fn path(store: &Store) -> Html {
    let saver = store.clone();
    let save = Callback::from(move |_| {
        let text = path_csv(&saver.app());
        files::save_or_report(&saver, "path.csv", &text);
    });
    let is_found = route_on_screen(&store.app()).is_some();
    html! {
        <>
            <button type="button" disabled={!is_found} onclick={save}>{ "Path" }</button>
            { hint(if is_found { "Each cell from start to goal, as x,y." } else { "Solve first, to have a path to save." }) }
        </>
    }
}

#[component]
pub fn Export(Props { store }: &Props) -> Html {
    let (refusal, layers) = (use_state(|| None), use_state(Layers::default));
    let row = |format: Option<Format>| {
        let (store, refusal, layers) = (store.clone(), refusal.setter(), *layers);
        let onclick = Callback::from(move |_| refusal.set(save(&store, format, layers).err()));
        let (label, about) = format.map_or(("PNG", "A picture to paste anywhere."), |format| {
            (format.label(), format.about().1)
        });
        html!(<>{ button(label, onclick) }{ hint(about) }</>)
    };
    let layer = |label, on, set: fn(Layers, bool) -> Layers| {
        let layers = layers.clone();
        checkbox(label, on, &Callback::from(move |on| layers.set(set(*layers, on))))
    };
    let files = Format::ALL.iter().copied().filter(|&format| format != Format::Svg);
    html! {
        <>
            <div class="choices">
                { row(None) }
                { row(Some(Format::Svg)) }
                { button("Print", store.on_click(Action::Show(Some(Sheet::Print)))) }
                { hint("One maze or many, with answer pages.") }
            </div>
            <div class="pair">
                { layer("With the solution", layers.solution, |layers, solution| Layers { solution, ..layers }) }
                if !store.app().runs().is_empty() {
                    { layer("With the search", layers.search, |layers, search| Layers { search, ..layers }) }
                }
            </div>
            <hr />
            <div class="choices">{ for files.map(|format| row(Some(format))) }{ path(store) }</div>
            if let Some(refusal) = &*refusal {
                <p class="card caution" role="alert">{ refusal.to_string() }</p>
            }
        </>
    }
}
