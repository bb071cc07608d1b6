//! The bytes of a file or of standard input, within the limit on a file's size.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::{Result, error};
use crate::format;

/// The file that `source` names: at the path that it gives, or else in the same folder as `source`.
pub fn sibling(source: &str, name: &str) -> Option<Vec<u8>> {
    let folder = Path::new(source).parent()?;
    let mut paths = [name, format::base_name(name)].map(|name| folder.join(name)).into_iter();
    read_bytes(&paths.find(|path| path.is_file())?).ok()
}

/// Hands the bytes of a file, or of standard input for `-`, to `parse`, and names it in any error.
pub fn parse_file<T>(path: &str, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let name = if path == "-" { "standard input" } else { path };
    read_bytes(Path::new(path)).and_then(|bytes| parse(&bytes)).map_err(|error| error.within(name))
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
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
    format::check_file_size(bytes.len() as u64)?;
    Ok(bytes)
}
