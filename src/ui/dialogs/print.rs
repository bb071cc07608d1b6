//! The print view: pages of mazes, then pages of their answers.

use yew::prelude::*;

use crate::app::{Action, Dialog};
use crate::lab::booklet::{self, PageLayout, Paper, Puzzle};
use crate::options::Choice;
use crate::ui::browser::window;
use crate::ui::controls::inputs::{Menu, menu};
use crate::ui::controls::{button, checkbox, hint, progress, refusal};
use crate::ui::store::Props;

fn numbers(
    label: &'static str,
    values: &[&'static str],
    value: usize,
    set: &Callback<usize>,
) -> Html {
    let options: Vec<_> = values.iter().map(|&value| (value.into(), value.into())).collect();
    let onchange = set.reform(|text: String| text.parse().unwrap_or(1));
    html!(<Menu {label} {options} value={value.to_string()} {onchange} />)
}

fn pages(puzzles: &[Puzzle], layout: PageLayout, answers: bool) -> Html {
    let maze = |puzzle: &Puzzle| {
        let (title, svg) =
            if answers { ("Answer", &puzzle.answer) } else { ("Maze", &puzzle.question) };
        let remark = if answers && !puzzle.is_solvable { " · It has no solution" } else { "" };
        html! {
            <figure key={puzzle.caption.clone()}>
                <figcaption>{ format!("{title} {}{remark}", puzzle.caption) }</figcaption>
                { Html::from_html_unchecked(svg.clone().into()) }
            </figure>
        }
    };
    // Lists are matched from their ends unless keyed, and a maze that is there must not be parsed again.
    let page = |(number, puzzles): (usize, &[Puzzle])| html!(<div key={number} class="sheet">{ for puzzles.iter().map(maze) }</div>);
    puzzles.chunks(layout.columns * layout.rows).enumerate().map(page).collect()
}

#[component]
pub fn PrintView(Props { store }: &Props) -> Html {
    let each = use_state(|| 1);
    let (paper, answers) = (use_state(|| Paper::A4), use_state(|| true));
    let app = store.app();
    let Some(Dialog::Print { count, puzzles }) = &app.dialog else { return Html::default() };
    let layout = PageLayout::best(*paper, (*each).min(*count), app.document.board().size());
    let PageLayout { width, height, columns, rows } = layout;
    let turn = if width > height { "landscape" } else { "portrait" };
    let rules = format!(
        "@page {{ size: {} {turn}; margin: {}mm }} \
         .sheet {{ --width: {width}mm; --shape: {width} / {height}; --columns: {columns}; --rows: {rows} }}",
        paper.id(),
        PageLayout::MARGIN,
    );
    let (set_each, set_paper, set_answers) = (each.setter(), paper.setter(), answers.setter());
    let set_count =
        store.callback(|count| Action::Show(Dialog::Print { count, puzzles: Vec::new() }));
    html! {
        <main class="print-view">
            <style>{ rules }</style>
            <div class="print-options">
                <h1 class="unseen">{ "Print mazes" }</h1>
                { button("Back", store.on_click(Action::CloseDialog)) }
                if booklet::can_vary(&app.scene()) {
                    { numbers("Mazes", &["1", "2", "4", "6", "12", "24"], *count, &set_count) }
                } else {
                    { hint("This board has no seed to make more from.") }
                }
                if *count > 1 {
                    { numbers("On each page", &["1", "2", "4", "6"], *each, &Callback::from(move |each| set_each.set(each))) }
                }
                { menu("Paper", *paper, Callback::from(move |paper| set_paper.set(paper))) }
                { checkbox("Answer pages", *answers, &Callback::from(move |on| set_answers.set(on))) }
                <button type="button" class="primary" disabled={puzzles.len() < *count} onclick={|_| drop(window().print())}>
                    { "Print" }
                </button>
            </div>
            { refusal(store) }
            { progress(store) }
            { pages(puzzles, layout, false) }
            { answers.then(|| pages(puzzles, layout, true)) }
        </main>
    }
}
