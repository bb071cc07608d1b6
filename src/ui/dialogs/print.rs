//! The print view: pages of mazes, then pages of their answers.

use yew::prelude::*;

use crate::app::Action;
use crate::lab::booklet::{self, PageLayout, Paper, Puzzle};
use crate::options::Choice;
use crate::ui::browser::window;
use crate::ui::controls::inputs::{Menu, menu};
use crate::ui::controls::{button, checkbox, hint};
use crate::ui::store::Props;

fn numbers(label: &'static str, values: &[&'static str], state: &UseStateHandle<usize>) -> Html {
    let options: Vec<_> = values.iter().map(|&value| (value, value)).collect();
    let value =
        values.iter().copied().find(|value| value.parse() == Ok(**state)).unwrap_or_default();
    let state = state.setter();
    let onchange = Callback::from(move |text: String| state.set(text.parse().unwrap_or(1)));
    html!(<Menu {label} {options} {value} {onchange} />)
}

fn pages(puzzles: &[Puzzle], layout: PageLayout, answers: bool) -> Html {
    let maze = |puzzle: &Puzzle| {
        let (title, svg) =
            if answers { ("Answer", &puzzle.answer) } else { ("Maze", &puzzle.question) };
        html! {
            <figure>
                <figcaption>{ format!("{title} {}", puzzle.caption) }</figcaption>
                { Html::from_html_unchecked(svg.trim().to_owned().into()) }
            </figure>
        }
    };
    let page =
        |puzzles: &[Puzzle]| html!(<div class="sheet">{ for puzzles.iter().map(maze) }</div>);
    puzzles.chunks(layout.columns * layout.rows).map(page).collect()
}

#[component]
pub fn PrintView(Props { store }: &Props) -> Html {
    let (count, each) = (use_state(|| 1), use_state(|| 1));
    let (paper, answers) = (use_state(|| Paper::A4), use_state(|| true));
    let app = store.app();
    let puzzles = use_memo((app.scene.clone(), *count), |(scene, count)| {
        (1..=*count)
            .map(|number| {
                booklet::check(scene.board.size())
                    .and_then(|()| crate::work::finish(booklet::puzzle(scene, number)))
            })
            .collect::<Result<Vec<_>, _>>()
    });
    let layout = PageLayout::best(*paper, (*each).min(*count), app.scene.board.size());
    let PageLayout { width, height, columns, rows } = layout;
    let turn = if width > height { "landscape" } else { "portrait" };
    let rules = format!(
        "@page {{ size: {} {turn}; margin: {}mm }} \
         .sheet {{ --width: {width}mm; --shape: {width} / {height}; --columns: {columns}; --rows: {rows} }}",
        paper.id(),
        PageLayout::MARGIN,
    );
    let (set_paper, set_answers) = (paper.setter(), answers.setter());
    let set_paper =
        Callback::from(move |id: String| set_paper.set(Paper::parse(&id).unwrap_or(Paper::A4)));
    html! {
        <main class="print-view">
            <style>{ rules }</style>
            <div class="print-options">
                <h1 class="unseen">{ "Print mazes" }</h1>
                { button("Back", store.on_click(Action::Show(None))) }
                if booklet::can_vary(&app.scene) {
                    { numbers("Mazes", &["1", "2", "4", "6", "12", "24"], &count) }
                } else {
                    { hint("This board has no seed to make more from.") }
                }
                if *count > 1 {
                    { numbers("On each page", &["1", "2", "4", "6"], &each) }
                }
                { menu("Paper", *paper, set_paper) }
                { checkbox("Answer pages", *answers, &Callback::from(move |on| set_answers.set(on))) }
                <button type="button" class="primary" disabled={puzzles.is_err()} onclick={|_| drop(window().print())}>
                    { "Print" }
                </button>
            </div>
            { match &*puzzles {
                Ok(puzzles) => html!(<>{ pages(puzzles, layout, false) }{ answers.then(|| pages(puzzles, layout, true)) }</>),
                Err(refusal) => html!(<p class="card caution" role="alert">{ refusal.to_string() }</p>),
            } }
        </main>
    }
}
