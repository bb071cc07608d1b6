//! The gzip wrapper round deflate data. A library for it would add 20 kB of checksum tables to the
//! page's download.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

/// Unpacks up to `most` bytes.
pub fn unpack(packed: &[u8], most: usize) -> Result<Vec<u8>, TINFLStatus> {
    let (body, checksum) = parts(packed).ok_or(TINFLStatus::Failed)?;
    let bytes = decompress_to_vec_with_limit(body, most).map_err(|failure| failure.status)?;
    if crc32(&bytes) == checksum { Ok(bytes) } else { Err(TINFLStatus::Failed) }
}

/// The deflate data, past the header's optional fields, and the checksum after it.
fn parts(packed: &[u8]) -> Option<(&[u8], u32)> {
    let (&[0x1f, 0x8b, 8, flags, ..], mut rest) = packed.split_first_chunk::<10>()? else {
        return None;
    };
    let [has_checksum, has_extra, has_name, has_comment] =
        [2, 4, 8, 16].map(|flag| flags & flag != 0);
    if has_extra {
        let (&length, extra) = rest.split_first_chunk()?;
        rest = extra.get(u16::from_le_bytes(length).into()..)?;
    }
    for _ in 0..u8::from(has_name) + u8::from(has_comment) {
        rest = &rest[rest.iter().position(|&byte| byte == 0)? + 1..];
    }
    let (body, trailer) = rest.get(2 * usize::from(has_checksum)..)?.split_last_chunk::<8>()?;
    Some((body, u32::from_le_bytes(*trailer.first_chunk()?)))
}

fn crc32(bytes: &[u8]) -> u32 {
    let divide =
        |byte: usize| (0..8).fold(byte as u32, |crc, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320));
    let table: [u32; 256] = std::array::from_fn(divide);
    !bytes.iter().fold(u32::MAX, |crc, &byte| (crc >> 8) ^ table[usize::from(crc as u8 ^ byte)])
}
