//! The page. Components show the app's state and send it actions; they decide nothing.

// What every mode works with. Nothing here imports from a mode.
mod browser;
mod canvas;
mod controls;
mod platform;
mod solver_panel;
mod store;

// The modes. Solve and Compare share `study`.
mod check;
mod import;
mod make;
mod play;
mod quiz;
mod study;

// The page around them.
mod dialogs;
mod embed;
mod modes;
mod printing;
mod root;
mod shortcuts;
mod stage;
mod toolbar;

/// Starts the page in the document's body.
pub fn main() {
    platform::rescue::install();
    yew::Renderer::<root::Root>::new().render();
}
