//! Masks from pictures, and from words in other scripts, which only a browser can draw.

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CanvasRenderingContext2d, File, HtmlImageElement, Url};

use crate::app::Action;
use crate::error::{Result, error};
use crate::generate::Mask;
use crate::ui::platform::draw;
use crate::ui::store::Store;

/// The height of a letter. More detail would only lengthen the link.
const LETTER_PIXELS: f64 = 56.0;

/// The width of a drawing, and its pixels as RGBA.
type Drawn = std::result::Result<(u32, Vec<u8>), JsValue>;

/// The width and the pixels of what is drawn on a clear canvas.
fn pixels(
    width: f64,
    height: f64,
    draw: &dyn Fn(&CanvasRenderingContext2d) -> std::result::Result<(), JsValue>,
) -> Drawn {
    let canvas = draw::new_canvas()?;
    let width = width.ceil().max(1.0);
    let height = height.ceil().max(1.0);
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context = draw::context(&canvas)?;
    draw(&context)?;
    Ok((width as u32, context.get_image_data(0.0, 0.0, width, height)?.data().0))
}

/// Each word is a line of its own. The letters are fattened, so that every stroke can hold a maze,
/// and set apart, so that they do not touch.
fn draw_lines(lines: &[&str]) -> Drawn {
    let font = format!("700 {LETTER_PIXELS}px Inter, system-ui, sans-serif");
    let set_font = |context: &CanvasRenderingContext2d| {
        context.set_font(&font);
        js_sys::Reflect::set(context, &"letterSpacing".into(), &"0.12em".into())
    };
    let measuring_context = draw::context(&draw::new_canvas()?)?;
    let mut width = 0.0_f64;
    set_font(&measuring_context)?;
    for line in lines {
        width = width.max(measuring_context.measure_text(line)?.width() + LETTER_PIXELS);
    }
    pixels(width, LETTER_PIXELS * 1.1 * (lines.len() as f64 + 1.0), &|context| {
        set_font(context)?;
        context.set_text_align("center");
        context.set_line_join("round");
        context.set_line_width(LETTER_PIXELS / 25.0);
        for (line, number) in lines.iter().zip(0..) {
            let baseline = LETTER_PIXELS * (1.3 + 1.1 * f64::from(number));
            context.fill_text(line, width / 2.0, baseline)?;
            context.stroke_text(line, width / 2.0, baseline)?;
        }
        Ok(())
    })
}

fn is_blank(letter: char) -> bool {
    let drawn = draw_lines(&[&letter.to_string()]);
    drawn.is_ok_and(|(_, rgba)| rgba.iter().all(|&part| part == 0))
}

pub fn from_words(text: &str) -> Result<Mask> {
    let lines: Vec<_> = text.split_whitespace().collect();
    draw::check_readable()?;
    if let Some(letter) = text.chars().find(|&letter| letter.is_alphanumeric() && is_blank(letter))
    {
        return Err(error!("This device has no font for {letter}"));
    }
    let (width, rgba) =
        draw_lines(&lines).map_err(|_| error!("The browser could not draw the word"))?;
    let is_inked = |x, y| rgba[(y * width + x) as usize * 4 + 3] >= 128;
    Mask::new(width, rgba.len() as u32 / 4 / width, &is_inked)?.cropped()
}

async fn draw_shrunk(address: &str) -> Drawn {
    let image = HtmlImageElement::new()?;
    image.set_src(address);
    JsFuture::from(image.decode()).await?;
    let sides = [image.natural_width(), image.natural_height()].map(|side| f64::from(side.max(1)));
    let [width, height] =
        sides.map(|side| (side * f64::from(Mask::LONGEST_SIDE) / sides[0].max(sides[1])).ceil());
    pixels(width, height, &|context| {
        context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)
    })
}

async fn from_picture(file: &File) -> Result<Mask> {
    draw::check_readable()?;
    let address = Url::create_object_url_with_blob(file).unwrap_or_default();
    let drawn = draw_shrunk(&address).await;
    drop(Url::revoke_object_url(&address));
    let (width, rgba) =
        drawn.map_err(|_| error!("it is not a picture that the browser can show"))?;
    Mask::from_picture(width, rgba.as_chunks().0)?.for_link()
}

/// Makes the figure in a picture the outline.
pub fn take_picture(store: &Store, file: File) {
    let store = store.clone();
    spawn_local(async move {
        store.send(match from_picture(&file).await {
            Ok(mask) => Action::SetOutline(Some(mask.into())),
            Err(cause) => {
                Action::Fail(cause.within(format!("{} cannot be the outline", file.name())))
            }
        });
    });
}
