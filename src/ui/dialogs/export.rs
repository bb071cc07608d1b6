//! The dialog that saves the scene as a picture or a file.

use yew::prelude::*;

use crate::app::{Action, Dialog, Export};
use crate::lab::export::Format;
use crate::options::Choice;
use crate::ui::controls::{button, checkbox, hint};
use crate::ui::store::Props;

#[component]
pub fn ExportDialog(Props { store }: &Props) -> Html {
    let (app, solution, search) = (store.app(), use_state(|| false), use_state(|| false));
    let row =
        |label, about, export| html!(<>{ button(label, store.on_click(export)) }{ hint(about) }</>);
    let picture =
        |is_png| Export::Picture { is_png, with_solution: *solution, with_search: *search };
    let layer = |label, state: &UseStateHandle<bool>| {
        let setter = state.setter();
        checkbox(label, **state, &Callback::from(move |on| setter.set(on)))
    };
    let files = Format::ALL.iter().filter(|&&format| format != Format::Svg);
    let is_found = app.route().is_some();
    html! {
        <>
            <div class="choices">
                { row("PNG", "A picture to paste anywhere.", picture(true)) }
                { row(Format::Svg.label(), Format::Svg.about().1, picture(false)) }
                { button("Print", store.on_click(Action::Show(Dialog::Print { count: 1, puzzles: Vec::new() }))) }
                { hint("One maze or many, with answer pages.") }
            </div>
            <div class="pair">
                { layer("With the solution", &solution) }
                if !app.timeline.runs().is_empty() {
                    { layer("With the search", &search) }
                }
            </div>
            <hr />
            <div class="choices">
                { for files.map(|&format| row(format.label(), format.about().1, Export::Board(format))) }
                <button type="button" disabled={!is_found} onclick={store.on_click(Export::Path)}>{ "Path" }</button>
                { hint(if is_found { "Each cell from start to goal, as x,y." } else { "Solve first, to have a path to save." }) }
            </div>
        </>
    }
}
