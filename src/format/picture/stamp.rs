//! A PNG chunk with a link to the board, so that a picture from Mazelab opens as exactly what it
//! shows.

/// The chunk's type. The case of its letters tells other programs that it is private, that they may
/// ignore it, and that they must drop it if they change the picture.
const CHUNK_TYPE: &[u8] = b"mzLB";
const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The length of the chunk that ends every PNG. A stamp goes just before it.
pub const END_CHUNK_LENGTH: usize = 12;

/// The chunk that holds a link.
#[cfg(feature = "app")]
pub fn chunk(link: &str) -> Vec<u8> {
    static PNG_CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let body = [CHUNK_TYPE, link.as_bytes()].concat();
    let checksum = PNG_CRC.checksum(&body);
    [&(link.len() as u32).to_be_bytes()[..], &body, &checksum.to_be_bytes()].concat()
}

/// The link that a file is stamped with, if any.
pub fn read(file: &[u8]) -> Option<&str> {
    let mut rest = file.strip_prefix(SIGNATURE)?;
    loop {
        let (length, body) = rest.split_first_chunk()?;
        let (kind, body) = body.split_at_checked(CHUNK_TYPE.len())?;
        let (data, after) = body.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if kind == CHUNK_TYPE {
            return str::from_utf8(data).ok();
        }
        rest = after.get(4..)?;
    }
}
