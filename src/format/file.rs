//! From a file's bytes to text or to pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use super::picture::{Bitmap, stamp};
use super::source;
use crate::error::{Error, Result, error};

pub enum PictureFile<'a> {
    /// A PNG that Mazelab wrote, with the link to the board that it shows.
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

/// Decodes a picture, after checking its size, or gives `None` for any other file. The page uses this
/// too: a browser may limit the size of a canvas, scramble what is read from it, or ignore a
/// picture's orientation.
pub fn decode_picture(bytes: &[u8]) -> Result<Option<PictureFile<'_>>> {
    let Some(format) = picture_format(bytes) else { return Ok(None) };
    if let Some(link) = stamp::read(bytes) {
        return Ok(Some(PictureFile::Stamped(link)));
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
    Ok(Some(PictureFile::Pixels(image.into_rgba8())))
}

/// Decodes UTF-8, or UTF-16 after a byte-order mark.
#[cfg(feature = "cli")]
pub fn decode_text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>> {
    let decode = |bytes| encoding_rs::UTF_8.decode(bytes).0;
    source::check_text(&decode(&bytes[..bytes.len().min(source::HEAD)]))?;
    Ok(decode(bytes))
}

/// Reads any file. `read_sibling` gives the bytes of a file that this one names.
#[cfg(feature = "cli")]
pub fn examine(
    bytes: &[u8],
    answers: &super::answers::Answers,
    read_sibling: &dyn Fn(&str) -> Option<Vec<u8>>,
) -> Result<super::examine::Content> {
    use super::examine::{self, Content};
    use super::robot::RobotMap;

    source::check_file_size(bytes.len() as u64)?;
    let siblings = |name: &str| Some(decode_text(&read_sibling(name)?).ok()?.into_owned());
    let text = match decode_picture(bytes)? {
        None => decode_text(bytes)?,
        Some(PictureFile::Stamped(link)) => link.into(),
        Some(PictureFile::Pixels(image)) => return super::picture::examine(&image, answers),
    };
    match examine::examine(&text, answers, &siblings)? {
        Content::RobotMap => {
            let map = RobotMap::parse(&text)?;
            let bytes = read_sibling(&map.image).ok_or_else(|| map.lacks_its_picture())?;
            match decode_picture(&bytes).map_err(|error| error.within(&map.image))? {
                Some(PictureFile::Pixels(image)) => map.examine(&image, answers),
                _ => Err(map.names_no_picture()),
            }
        }
        content => Ok(content),
    }
}
