//! Every generator's and solver's whole stream of events, held to the hashes of its release.
//!
//! Links name steps, so a stored hash never changes. Events may gain fields and kinds: only what
//! release 1 reported is hashed, by coordinates rather than by indices.

use std::collections::BTreeMap;

use crate::board::{Board, Cell, Direction, Layout};
use crate::format::link;
use crate::generate::{self, Generation, Generator, Role};
use crate::options::Choice;
use crate::search::tests::all_settings;
use crate::search::{Event, Node, Search, Settings};
use crate::testing::{board, open};
use crate::work::Listener;

/// IDA* is cut off here. No other solver needs as many steps on these boards.
const MOST_STEPS: u64 = 12_000;

/// FNV-1a, a word at a time.
struct Stream {
    layout: Layout,
    hash: u64,
}

impl Stream {
    fn new(layout: &Layout) -> Self {
        Self { layout: *layout, hash: 0xcbf2_9ce4_8422_2325 }
    }

    fn add(&mut self, words: &[u64]) {
        for word in words {
            self.hash = (self.hash ^ word).wrapping_mul(0x0100_0000_01b3).rotate_left(29);
        }
    }

    fn place(&self, cell: Cell) -> u64 {
        let point = self.layout.point(cell);
        u64::from(point.x) << 32 | u64::from(point.y)
    }
}

impl Listener<Event> for Stream {
    fn on_event(&mut self, event: Event) {
        let code = |way: Option<Direction>| way.map_or(8, |way| way as u64);
        let words = match event {
            Event::Queued { node: Node { side, cell, g, .. }, parent } => {
                [1, self.place(cell), side as u64, g, self.place(parent.unwrap_or(cell))]
            }
            Event::Expanded(Node { side, cell, g, .. }) => [2, self.place(cell), side as u64, g, 0],
            Event::Pushed { node, direction: way, depth, .. } => {
                [3, self.place(node.cell), code(way), depth.into(), 0]
            }
            Event::Popped { cell, direction: way, .. } => [4, self.place(cell), code(way), 0, 0],
            Event::Held { cell, depth } => [5, self.place(cell), depth.into(), 0, 0],
            Event::TurnedBack { cell, direction: way } => [6, self.place(cell), way as u64, 0, 0],
            Event::Filled { cell } => [7, self.place(cell), 0, 0, 0],
            Event::Round(round) => [8, round.number.into(), round.threshold, 0, 0],
            _ => return,
        };
        self.add(&words);
    }
}

impl Listener<generate::Event> for Stream {
    fn on_event(&mut self, generate::Event { gap, role }: generate::Event) {
        let (kind, number) = match role {
            Role::Wall => (1, 0),
            Role::Floor => (2, 0),
            Role::Costed => (3, 0),
            Role::Highlighted => (4, 0),
            Role::Stacked(depth) => (5, depth),
            Role::Grouped(set) => (6, set),
        };
        self.add(&[kind, self.place(gap.cell()), number.into()]);
    }
}

fn add_search(stream: &mut Stream, board: &Board, settings: &Settings) {
    let Ok(mut search) = Search::new(board, settings) else { return };
    search.describe(stream);
    let mut outcome = None;
    while outcome.is_none() && search.steps() < MOST_STEPS {
        stream.add(&[0]);
        outcome = search.watch_step(stream);
    }
    let ending = outcome.map_or("cut off", |outcome| outcome.id());
    stream.add(&[generate::fnv1a(ending.bytes()), search.stats().largest_frontier.into()]);
    for cell in search.route().iter().flat_map(|route| &route.cells) {
        stream.add(&[stream.place(*cell)]);
    }
}

fn hash_of_generation(settings: &str) -> u64 {
    let recipe = link::read(settings, String::new()).unwrap().recipe;
    let mut generation = Generation::new(&recipe, recipe.ground().unwrap());
    let mut stream = Stream::new(&Layout::new(recipe.size));
    generation.describe(&mut stream);
    let mut made = None;
    while made.replace(generation.steps()) != Some(generation.steps()) {
        stream.add(&[0]);
        generation.watch_step(&mut stream);
    }
    for &value in generation.grid().rows().flatten() {
        stream.add(&[value.into()]);
    }
    stream.hash
}

/// A row that the file lacks is printed as it should be added.
fn assert_stored(stored: &str, found: &BTreeMap<String, u64>) {
    let found: Vec<_> = found.iter().map(|(name, hash)| format!("{hash:016x} {name}")).collect();
    let mut stored: Vec<_> = stored.lines().collect();
    stored.sort_by_key(|row| row.split_once(' ').map(|(_, name)| name));
    let new = found.iter().map(String::as_str).filter(|row| !stored.contains(row));
    assert!(found == stored, "these are not stored:\n{}", new.collect::<Vec<_>>().join("\n"));
}

#[test]
fn every_generator_reports_what_it_did_in_release_1() {
    let kinds = <&Generator>::ALL.iter().map(|generator| generator.id.to_owned());
    let picks = ["newest", "random", "oldest"].map(|pick| format!("growing-tree&pick={pick}"));
    let mut found = BTreeMap::new();
    for kind in kinds.chain(picks) {
        for more in ["size=21x15", "size=63x65&loops=30", "size=90x64&loops=100&origin=21,9"] {
            let settings = format!("maze={kind}&seed=pin&{more}");
            found.insert(settings.clone(), hash_of_generation(&settings));
        }
    }
    assert_stored(include_str!("../tests/fixtures/v1/generators.txt"), &found);
}

/// A row covers every heuristic but landmarks, every weight and diagonal rule. The quickest A* begins at 64 × 64 cells.
#[test]
fn every_solver_reports_what_it_did_when_released() {
    let generated = [
        "maze=kruskal&size=21x15&loops=60",
        "maze=kruskal&size=65x65&loops=40&goal=41,33",
        "maze=scatter&size=63x65&start=20,40&goal=45,22",
        "maze=scatter&size=64x64&start=20,40&goal=45,22",
        "maze=terrain&size=21x15",
        "maze=terrain&size=64x64&start=40,12&goal=22,30",
    ];
    let generated = generated.map(|link| (link, open(&format!("{link}&seed=pin")).board));
    let sealed = ("sealed", board("S..#.. .#.#.. ...##. ....#G"));
    let mut streams = BTreeMap::new();
    for (name, board) in generated.into_iter().chain([sealed]) {
        let larger = crate::testing::settings("unit=2&nearest=1&diagonal=no-corners");
        for settings in all_settings().into_iter().chain([larger]) {
            let mut pairs = settings.pairs();
            pairs.retain(|(key, value)| {
                ["solver", "bidirectional", "ties", "order", "unit"].contains(key)
                    || value == "landmarks"
            });
            let pairs: Vec<_> = pairs.iter().map(|(key, value)| format!("{key}={value}")).collect();
            let row = streams.entry(format!("{name} {}", pairs.join("&")));
            add_search(row.or_insert_with(|| Stream::new(board.layout())), &board, &settings);
        }
    }
    let found = streams.into_iter().map(|(name, stream)| (name, stream.hash)).collect();
    let stored = [
        include_str!("../tests/fixtures/v1/solvers.txt"),
        include_str!("../tests/fixtures/v2/solvers.txt"),
    ];
    assert_stored(&stored.concat(), &found);
}
