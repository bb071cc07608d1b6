//! The sheet of keys and gestures.

use yew::prelude::*;

/// A heading, and under it keys with what they do. Each word of the keys is one key.
type Section = (&'static str, &'static [(&'static str, &'static str)]);

const GROUPS: [Section; 3] = [
    (
        "Anywhere",
        &[
            ("Space", "Solve, pause or resume (not in a game)"),
            (", .", "Step back, step forward"),
            ("1–7", "Pick a tool"),
            ("+ − 0", "Zoom in, zoom out, fit"),
            ("Ctrl+Z Ctrl+Y", "Undo, redo (⌘ on a Mac)"),
            ("?", "Show this sheet"),
        ],
    ),
    (
        "On the board, after Tab or a click",
        &[
            ("Arrows", "Move the cursor; under Pan, by ten cells"),
            ("Enter", "Use the tool, or answer the quiz"),
            ("Shift+Arrows", "Draw while moving"),
            ("Delete", "Erase"),
            ("Home End", "Go to S, go to G"),
        ],
    ),
    (
        "In a game",
        &[
            ("Arrows WASD", "Walk"),
            ("Shift+Arrows", "Run to the next junction"),
            ("Q E Z C", "Walk on a slant, among hexagons, triangles or rings"),
            ("H", "Take a hint"),
        ],
    ),
];

pub fn sheet() -> Html {
    let row = |&(keys, effect): &(&str, &str)| html!(<><dt>{ for keys.split(' ').map(|key| html!(<kbd>{ key }</kbd>)) }</dt><dd>{ effect }</dd></>);
    let group = |&(title, rows): &Section| html!(<><h3>{ title }</h3><dl class="keys">{ for rows.iter().map(row) }</dl></>);
    html! {
        <>
            <p class="for-keys">{ "Drag to draw, or to move S and G. The right button erases, the middle one pans, and the wheel zooms." }</p>
            <p class="for-touch">{ "One finger draws, or moves S and G. Two fingers pan and zoom. In a game, swipe to run, or tap for one step." }</p>
            { for GROUPS.iter().map(group) }
        </>
    }
}
