//! The parts of a search's result that several modes show.

use yew::prelude::*;

use super::{figure, link_button};
use crate::app::Action;
use crate::figures::{decimal, grouped};
use crate::search::Route;
use crate::trial::Fix;
use crate::ui::store::Store;

pub fn fix_button(store: &Store, Fix { label, settings }: &Fix) -> Html {
    link_button(label, store.on_click(Action::ApplyFix(*settings)))
}

pub fn cost_figure(name: &str, id: &'static str, route: Option<&Route>) -> Html {
    let cost = route.map(Route::cost_in_moves);
    figure(name, cost.map(decimal), Some((id, cost)))
}

pub fn count_figure(name: &str, id: &'static str, number: Option<u64>) -> Html {
    figure(name, number.map(grouped), Some((id, number.map(|number| number as f64))))
}
