//! The page on show, and the list of all the pages.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::app::{Action, MakeAction, MakePages};
use crate::print::booklet::PageInfo;
use crate::search::Settings;
use crate::ui::controls::link_button;
use crate::ui::store::{Props, Store};
use crate::worker::Preview;

/// The most bytes of SVG in a thumbnail. A finer page would be a grey patch at that size.
const LONGEST_THUMBNAIL: usize = 150_000;
/// How many thumbnails are drawn on each side of those in view. Drawing hundreds would stall.
const THUMBNAILS_AROUND: usize = 8;

fn drawing(svg: &Rc<str>) -> Html {
    Html::from_html_unchecked(svg.clone().into())
}

#[derive(Properties, PartialEq)]
struct ThumbnailsProps {
    store: Store,
    shown: usize,
}

#[component]
fn Thumbnails(ThumbnailsProps { store, shown }: &ThumbnailsProps) -> Html {
    let scrolled = use_state_eq(|| 0_usize);
    let app = store.app();
    let Some(preview) = app.make.pages().and_then(MakePages::preview) else {
        return Html::default();
    };
    let count = preview.pages.len();
    let in_view = (*scrolled).min(count);
    let onscroll = move |event: Event| {
        let list: Element = event.target_unchecked_into();
        let middle = f64::from(list.scroll_top() + list.client_height() / 2);
        scrolled.set((middle / f64::from(list.scroll_height()) * count as f64) as usize);
    };
    let thumbnail = |(index, (page, svg)): (usize, (&PageInfo, &Rc<str>))| {
        let show = MakeAction::Show { maze: page.mazes.start, is_answer: page.is_answer };
        let is_drawn =
            index.abs_diff(in_view) <= THUMBNAILS_AROUND && svg.len() <= LONGEST_THUMBNAIL;
        html! {
            <button key={index} type="button" aria-current={(index == *shown).then_some("page")} onclick={store.on_click(show)}>
                <div class="sheet" aria-hidden="true">{ is_drawn.then(|| drawing(svg)) }</div>
                <span>{ &page.name }</span>
            </button>
        }
    };
    let pages = preview.summary.pages.iter().zip(&preview.pages);
    html!(<nav class="thumbnails" aria-label="Pages" {onscroll}>{ for pages.enumerate().map(thumbnail) }</nav>)
}

/// A button over each maze of a page, which picks it.
fn pickers(store: &Store, preview: &Preview, page: &PageInfo, picked: usize) -> Html {
    let (width, height) = (preview.paper.0 as f32 / 100.0, preview.paper.1 as f32 / 100.0);
    let button = |(maze, &[(x1, y1), (x2, y2)]): (usize, &[(f32, f32); 2])| {
        let style = format!(
            "left:{}%;top:{}%;width:{}%;height:{}%",
            x1.min(x2) / width,
            y1.min(y2) / height,
            (x1 - x2).abs() / width,
            (y1 - y2).abs() / height
        );
        let onclick = store.on_click(MakeAction::Show { maze, is_answer: page.is_answer });
        html!(<button type="button" {style} aria-label={format!("Maze {}", maze + 1)} aria-pressed={(maze == picked).to_string()} {onclick} />)
    };
    page.mazes.clone().zip(&page.slots).filter(|_| page.mazes.len() > 1).map(button).collect()
}

fn preview(store: &Store, pages: &MakePages, preview: &Preview) -> Option<Html> {
    let shown = pages.shown_page()?;
    let page = &preview.summary.pages[shown];
    let (width, height) = preview.paper;
    Some(html! {
        <div class="paper" style={format!("--width:{width};--height:{height}")}>
            if preview.pages.len() > 1 {
                <Thumbnails store={store.clone()} {shown} />
            }
            <div class={classes!("leaf", page.is_turned.then_some("turned"))} data-testid="page">
                <div class="sheet" role="group" aria-label={page.name.clone()}>
                    <div>{ drawing(&preview.pages[shown]) }</div>
                    <div>{ pickers(store, preview, page, pages.picked) }</div>
                </div>
            </div>
        </div>
    })
}

#[component]
pub fn Pages(Props { store }: &Props) -> Html {
    let app = store.app();
    let Some(pages) = app.make.pages() else { return Html::default() };
    let has_unsuited_search =
        app.make.booklet.exercise && app.document.settings().check_for_exercise().is_err();
    match &pages.made {
        Some(Ok(made)) => preview(store, pages, made).unwrap_or_default(),
        Some(Err(error)) => html! {
            <p class="card caution" role="alert">
                { format!("These pages cannot be made: {error}. ") }
                if has_unsuited_search {
                    { link_button("Use plain A*", store.on_click(Action::ApplyFix(Settings::default()))) }
                }
            </p>
        },
        None => Html::default(),
    }
}
