//! The page. Components show the app's state and send it actions; they decide nothing.

mod address;
mod board_panel;
mod boards;
mod browser;
mod canvas;
mod compare_panel;
mod controls;
mod dialog;
mod examples;
mod export;
mod files;
mod focus;
mod game_panel;
mod grid;
mod header;
mod help;
mod icons;
mod importing;
mod inputs;
mod inspect_panel;
mod keys;
mod legend;
mod pointer;
mod print;
mod quiz_panel;
mod rescue;
mod root;
mod scenario_panel;
mod share;
mod sheets;
mod solver_panel;
mod stats;
mod store;
mod toolbar;
mod transport;

/// Starts the page in the document's body.
pub fn main() {
    rescue::install();
    yew::Renderer::<root::Root>::new().render();
}
