//! What the colours on the board mean. It lists only what can be seen.

use yew::prelude::*;

use super::store::Props;
use crate::app::App;
use crate::paint::Pen;
use crate::search::{Settings, Style};

/// A swatch's class, and its meaning.
type Entry = (&'static str, &'static str);

const STACK: Entry = ("stack", "Stack, shallow to deep");

fn of_search(settings: &Settings, recursion: bool) -> &'static [Entry] {
    const VISITED: Entry = ("visited", "Visited, early to late");
    const WAITING: Entry = ("waiting", "Waiting");
    match settings.solver.style {
        Style::Queue if settings.effective().bidirectional => &[
            ("visited", "Visited from S"),
            ("waiting", "Waiting"),
            ("goal-side", "Visited from G"),
            ("goal-side-waiting", "Waiting"),
            ("meeting", "Meeting"),
        ],
        Style::Queue => &[VISITED, WAITING],
        Style::Jumps => &[VISITED, WAITING, ("jump", "Jump")],
        Style::Stack => &[STACK, ("abandoned", "Backed out")],
        Style::Recursion if recursion => &[
            ("depth", "Depth, shallow to deep"),
            ("held", "Darker: held by more branches"),
            ("branch", "Current path"),
        ],
        Style::Recursion => &[],
    }
}

fn entries(app: &App) -> Vec<Entry> {
    let mut all = vec![("wall", "Wall")];
    all.extend(app.scene.board.grid.has_costs().then_some(("costly", "Costly")));
    all.extend((app.is_carving() && app.is_midway()).then_some(STACK));
    for (lane, run) in app.runs().iter().enumerate() {
        if app.picture(lane).reachable.is_some() {
            all.push(("reachable", "Reachable from S"));
        } else {
            all.extend(of_search(&run.settings, app.scene.view.recursion));
        }
    }
    for (_, pen) in (0..app.runs().len().max(1)).flat_map(|lane| app.picture(lane).routes) {
        all.push(match pen {
            Pen::Path => ("path", "Path"),
            Pen::Cheapest => ("cheapest", "Cheapest path"),
            Pen::Trail => ("trail", "Your trail"),
        });
    }
    let is_first = |place: usize| !all[..place].iter().any(|(class, _)| *class == all[place].0);
    (0..all.len()).filter(|&place| is_first(place)).map(|place| all[place]).collect()
}

#[component]
pub fn Legend(Props { store }: &Props) -> Html {
    let entry = |(class, meaning): Entry| html!(<li><span class={classes!("swatch", class)} />{ meaning }</li>);
    html!(<ul class="legend" aria-label="Legend">{ for entries(&store.app()).into_iter().map(entry) }</ul>)
}
