//! From a file's bytes to text or to pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use super::picture::{Bitmap, stamp};
use crate::error::{Error, Result, error};

pub enum PictureFile<'a> {
    /// One of our own, with the link to the board that it shows.
    Stamped(&'a str),
    Pixels(RgbaImage),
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

/// Checks its size before any pixel is decoded. The page decodes here too: a browser may limit the size
/// of a canvas, scramble what is read from it, or leave a picture unturned.
pub fn picture(bytes: &[u8], format: ImageFormat) -> Result<PictureFile<'_>> {
    if let Some(link) = stamp::read(bytes) {
        return Ok(PictureFile::Stamped(link));
    } else if format != ImageFormat::Pnm {
        let size = imagesize::blob_size(bytes).map_err(|_| damaged("it gives no size"))?;
        Bitmap::check_size(size.width, size.height)?;
    }
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Bitmap::check_size(width as usize, height as usize)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    Ok(PictureFile::Pixels(image.into_rgba8()))
}

/// UTF-8, or UTF-16 after a byte-order mark.
#[cfg(feature = "cli")]
pub fn text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>> {
    let text = |bytes| encoding_rs::UTF_8.decode(bytes).0;
    super::check_text(&text(&bytes[..bytes.len().min(super::HEAD)]))?;
    Ok(text(bytes))
}

/// Reads any file. `beside` gives the bytes of a file that this one names.
#[cfg(feature = "cli")]
pub fn examine(
    bytes: &[u8],
    answers: &super::answers::Answers,
    beside: &dyn Fn(&str) -> Option<Vec<u8>>,
) -> Result<super::Content> {
    use super::robot::RobotMap;

    super::check_file_size(bytes.len() as u64)?;
    let siblings = |name: &str| Some(text(&beside(name)?).ok()?.into_owned());
    let text = match picture_format(bytes).map(|format| picture(bytes, format)).transpose()? {
        None => text(bytes)?,
        Some(PictureFile::Stamped(link)) => link.into(),
        Some(PictureFile::Pixels(image)) => return super::picture::examine(&image, answers),
    };
    match super::examine(&text, answers, &siblings)? {
        super::Content::RobotMap => {
            let map = RobotMap::parse(&text)?;
            let bytes = beside(&map.image).ok_or_else(|| map.lacks_its_picture())?;
            let found = picture_format(&bytes).map(|format| picture(&bytes, format));
            match found.transpose().map_err(|error| error.within(&map.image))? {
                Some(PictureFile::Pixels(image)) => map.examine(&image, answers),
                _ => Err(map.names_no_picture()),
            }
        }
        content => Ok(content),
    }
}
