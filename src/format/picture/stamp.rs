//! The board that travels inside our own PNG, so that the picture opens as just what it shows.

/// The case of its letters tells other programs that it is private, that they may ignore it, and
/// that they must drop it if they change the picture.
const KIND: &[u8] = b"mzLB";
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The length of the chunk that ends every PNG. A stamp goes just before it.
pub const TAIL: usize = 12;

/// The chunk that holds a link.
pub fn chunk(link: &str) -> Vec<u8> {
    let body = [KIND, link.as_bytes()].concat();
    let mut check = flate2::Crc::new();
    check.update(&body);
    [&(link.len() as u32).to_be_bytes()[..], &body, &check.sum().to_be_bytes()].concat()
}

/// The link that a file is stamped with, if any.
pub fn read(file: &[u8]) -> Option<&str> {
    let mut rest = file.strip_prefix(SIGNATURE)?;
    loop {
        let (length, body) = rest.split_first_chunk()?;
        let (kind, body) = body.split_at_checked(KIND.len())?;
        let (data, after) = body.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if kind == KIND {
            return str::from_utf8(data).ok();
        }
        rest = after.get(4..)?;
    }
}
