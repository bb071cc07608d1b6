//! Compression for links, and decompression with a limit on the size.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::bufread::ZlibDecoder;

pub enum Failure {
    Damaged,
    TooLong,
}

/// Reads a decoder to its end, unless it gives more than `most` bytes.
pub fn unpack(decoder: impl Read, most: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    decoder.take(most as u64 + 1).read_to_end(&mut bytes).map_err(|_| Failure::Damaged)?;
    if bytes.len() > most { Err(Failure::TooLong) } else { Ok(bytes) }
}

/// Bytes travel in a link as zlib, whose checksum catches damage, in URL-safe base64.
pub async fn to_link(bytes: &[u8]) -> String {
    // The best compression is worth its time only on small boards, whose links people send.
    let level = flate2::Compression::new(if bytes.len() < 1 << 16 { 9 } else { 2 });
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), level);
    for piece in bytes.chunks(1 << 13) {
        encoder.write_all(piece).expect("a vector takes any bytes");
        crate::work::pause().await;
    }
    URL_SAFE_NO_PAD.encode(encoder.finish().expect("a vector takes any bytes"))
}

pub fn from_link(text: &str, most: usize) -> Result<Vec<u8>, Failure> {
    let packed = URL_SAFE_NO_PAD.decode(text).map_err(|_| Failure::Damaged)?;
    unpack(ZlibDecoder::new(&packed[..]), most)
}
