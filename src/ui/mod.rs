//! The page. Components show the app's state and send it actions; they decide nothing.

mod browser;
mod canvas;
mod controls;
mod dialogs;
mod make;
mod panels;
mod root;
mod stage;
mod store;
mod toolbar;

/// Starts the page in the document's body.
pub fn main() {
    browser::rescue::install();
    yew::Renderer::<root::Root>::new().render();
}
