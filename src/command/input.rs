//! Reading what the command is pointed at: a file, standard input or a link.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::arguments::Reading;
use crate::error::{Result, error};
use crate::format::{self, link};
use crate::generate::seed_from;
use crate::scene::Draft;

pub fn fresh_seed() -> Result<String> {
    getrandom::u32().map(seed_from).map_err(|failure| error!("cannot make a fresh seed: {failure}"))
}

pub fn source(source: &str, reading: &Reading) -> Result<Draft> {
    let seed = fresh_seed()?;
    if link::is_link(source) && !Path::new(source).exists() {
        return link::read(source, seed).map_err(|error| error.within("link"));
    }
    file(source, |text| format::read(text, Draft::new(seed), &reading.answers()?))
}

/// Hands the text of a file, or of standard input for `-`, to `parse`, and names it in any error.
pub fn file<T>(path: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let name = if path == "-" { "standard input" } else { path };
    bytes(path)
        .and_then(|bytes| parse(&format::decode(&bytes)?))
        .map_err(|error| error.within(name))
}

fn bytes(path: &str) -> Result<Vec<u8>> {
    let unreadable = |failure| error!("cannot read it: {failure}");
    let reader: Box<dyn Read> = if path == "-" {
        Box::new(std::io::stdin())
    } else {
        let file = File::open(path).map_err(unreadable)?;
        format::check_file_size(file.metadata().map_err(unreadable)?.len())?;
        Box::new(file)
    };
    let mut bytes = Vec::new();
    // One byte past the limit is enough to be refused for it.
    reader.take(format::LARGEST_FILE + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}
