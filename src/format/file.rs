//! From a file's bytes to text or to pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::picture::{Bitmap, stamp};
use crate::error::{Error, Result, error};

pub enum PictureFile<'a> {
    /// One of our own, with the link to the board that it shows.
    Stamped(&'a str),
    Pixels(Bitmap),
    /// Of a kind that is left to the browser to decode.
    Encoded,
}

/// The kind of picture that begins with these bytes, if any.
pub fn picture_format(head: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Pnm, WebP};
    // A row of cells may begin "BM" or "P1" too.
    image::guess_format(head).ok().filter(|format| match format {
        Png | Jpeg | Gif | WebP => true,
        Bmp => head.iter().take(16).any(|&byte| byte == 0),
        Pnm => head.get(2).is_some_and(u8::is_ascii_whitespace),
        _ => false,
    })
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    error!("the picture is damaged: {cause}")
}

/// Checks its size before any pixel is decoded.
pub fn picture(bytes: &[u8], format: ImageFormat) -> Result<PictureFile<'_>> {
    if let Some(link) = stamp::read(bytes) {
        return Ok(PictureFile::Stamped(link));
    } else if format != ImageFormat::Pnm {
        let size = imagesize::blob_size(bytes).map_err(|_| damaged("it gives no size"))?;
        Bitmap::check_size(size.width, size.height)?;
    }
    let mut decoder = match ImageReader::with_format(Cursor::new(bytes), format).into_decoder() {
        Err(ImageError::Unsupported(_)) if !format.reading_enabled() => {
            return Ok(PictureFile::Encoded);
        }
        decoder => decoder.map_err(damaged)?,
    };
    let (width, height) = decoder.dimensions();
    Bitmap::check_size(width as usize, height as usize)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    let image = image.into_rgba8();
    Bitmap::from_rgba(image.width() as usize, &image).map(PictureFile::Pixels)
}

/// UTF-8, or UTF-16 after a byte-order mark.
#[cfg(feature = "cli")]
pub fn text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>> {
    let text = |bytes| encoding_rs::UTF_8.decode(bytes).0;
    super::check_text(&text(&bytes[..bytes.len().min(super::HEAD)]))?;
    Ok(text(bytes))
}

/// Reads any file.
#[cfg(feature = "cli")]
pub fn examine(
    bytes: &[u8],
    answers: &super::answers::Answers,
    siblings: super::Siblings,
) -> Result<super::Content> {
    super::check_file_size(bytes.len() as u64)?;
    match picture_format(bytes).map(|format| picture(bytes, format)).transpose()? {
        None => super::examine(&text(bytes)?, answers, siblings),
        Some(PictureFile::Stamped(link)) => super::examine(link, answers, siblings),
        Some(PictureFile::Pixels(bitmap)) => super::picture::examine(&bitmap, answers),
        Some(PictureFile::Encoded) => Err(error!("this kind of picture cannot be decoded")),
    }
}
