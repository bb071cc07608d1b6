//! Unpacking, never further than a board could need.

use std::io::Read;

pub enum Failure {
    Damaged,
    TooLong,
}

pub fn unpack(decoder: impl Read, most: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    decoder.take(most as u64 + 1).read_to_end(&mut bytes).map_err(|_| Failure::Damaged)?;
    if bytes.len() > most { Err(Failure::TooLong) } else { Ok(bytes) }
}
