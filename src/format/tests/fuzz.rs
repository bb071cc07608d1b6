//! Every fixture, damaged at random. `MAZELAB_FUZZ` sets how many times, for a longer run.

use std::path::Path;

use crate::export::{self, Format};
use crate::generate::Random;
use crate::options::Choice;
use crate::testing::{answered, open};
use crate::work::finish;

const PIECES: [&str; 24] = [
    "\n",
    "\r",
    "\t",
    " ",
    ",",
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    "-1",
    "0",
    "4294967295",
    "1e308",
    "NaN",
    "99999",
    "é",
    "🧱",
    "\u{feff}",
    "┼",
    "/*",
    "\\",
    "=",
];

const ANSWERS: [&[(&str, &str)]; 6] = [
    &[],
    &[("zero", "wall"), ("layer", "gzip")],
    &[("zero", "open"), ("keep", "1"), ("keep", "margin")],
    &[("skip", "1"), ("skip", "index"), ("skip", "margin"), ("level", "1")],
    &[("cell", "3"), ("threshold", "90"), ("property", "collides")],
    &[("legend", "light=wall"), ("legend", "1=goal"), ("start", "2,2")],
];

fn samples() -> Vec<Vec<u8>> {
    let scene = open("size=7x5&seed=a");
    let written =
        Format::ALL.iter().map(|&format| finish(export::write(&scene, format)).unwrap().into());
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let folders = ["files", "tiled"].map(|folder| fixtures.join(folder).read_dir().unwrap());
    let mut paths: Vec<_> =
        folders.into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    written.chain(paths.iter().map(|path| std::fs::read(path).unwrap())).collect()
}

fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    let mut below = |end: usize| random.below(end);
    let at = below(bytes.len() + 1);
    let from = below(bytes.len() + 1);
    let stretch = |at: usize, length: usize| at..bytes.len().min(at + length);
    let (old, new) = match below(6) {
        0 => (at..bytes.len(), Vec::new()),
        1 => (stretch(at, below(30)), Vec::new()),
        2 => (at..at, bytes[stretch(from, below(60))].to_vec()),
        3 => (stretch(at, 1), vec![below(256) as u8]),
        4 => (stretch(at, 1), bytes[stretch(from, 1)].to_vec()),
        _ => (stretch(at, below(3)), PIECES[below(PIECES.len())].into()),
    };
    bytes.splice(old, new);
}

#[test]
fn no_reader_panics_on_damaged_input() {
    let rounds = std::env::var("MAZELAB_FUZZ").map_or(60, |rounds| rounds.parse().unwrap());
    let samples = samples();
    let mut random = Random::new("fuzz");
    let mut opened = 0;
    for round in 0..rounds {
        for sample in &samples {
            let mut bytes = sample.clone();
            (0..=round % 5).for_each(|_| damage(&mut bytes, &mut random));
            let answers = ANSWERS[round % ANSWERS.len()];
            let result = std::panic::catch_unwind(|| answered(&bytes, answers).is_ok());
            opened += usize::from(
                result.unwrap_or_else(|_| panic!("{answers:?} {}", bytes.escape_ascii())),
            );
        }
    }
    // The damage is light enough to reach past the first check.
    assert!(opened > rounds * samples.len() / 20, "{opened}");
}
