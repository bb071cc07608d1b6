//! Puts a display list on a canvas element.

use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::error::error;
use crate::render::list::{Drawing, Primitive, Segment, Sheet, sweep};
use crate::render::{Colour, Pixels, hex};
use crate::ui::platform::document;
use crate::ui::platform::theme::Theme;

pub fn new_canvas() -> Result<HtmlCanvasElement, JsValue> {
    Ok(document().create_element("canvas")?.unchecked_into())
}

pub fn context(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}

/// Gives the canvas the sheet's size, and draws all of it.
pub fn sheet(
    canvas: &HtmlCanvasElement,
    sheet: &Sheet,
) -> Result<CanvasRenderingContext2d, JsValue> {
    canvas.set_width(sheet.width);
    canvas.set_height(sheet.height);
    let context = context(canvas)?;
    let mut pixels = Pixels::default();
    context.set_fill_style_str(&css_colour(sheet.backdrop));
    context.fill_rect(0.0, 0.0, sheet.width.into(), sheet.height.into());
    for (origin, part) in &sheet.drawings {
        drawing(&context, part, *origin, &mut pixels)?;
    }
    Ok(context)
}

/// Refuses a browser that scrambles what is read back from a canvas, to keep pages from telling
/// devices apart. Some change only the last bit or two, which does no harm.
pub fn check_readable() -> crate::error::Result<()> {
    let read = || {
        let context = context(&new_canvas()?)?;
        context.set_fill_style_str("#408080");
        context.fill_rect(0.0, 0.0, 4.0, 4.0);
        context.get_image_data(0.0, 0.0, 4.0, 4.0).map(|image| image.data().0)
    };
    let is_faithful = |(read, drawn): (&u8, &u8)| read.abs_diff(*drawn) <= 8;
    match read() {
        Ok(bytes)
            if !bytes.iter().zip([0x40, 0x80, 0x80, 0xff].iter().cycle()).all(is_faithful) =>
        {
            Err(error!(
                "This browser scrambles what a page draws, against fingerprinting. Allow this page to \
                 read its canvas, and try again"
            ))
        }
        _ => Ok(()),
    }
}

pub fn rasterise(frame: &Sheet) -> crate::error::Result<Vec<Colour>> {
    check_readable()?;
    let image = new_canvas()
        .and_then(|canvas| sheet(&canvas, frame))
        .and_then(|context| {
            context.get_image_data(0.0, 0.0, frame.width.into(), frame.height.into())
        })
        .map_err(|_| error!("the browser could not draw the GIF"))?;
    Ok(image.data().as_chunks().0.to_vec())
}

/// Draws over the drawing's area, and nothing else. `pixels` is scratch space.
pub fn drawing(
    context: &CanvasRenderingContext2d,
    drawing: &Drawing,
    (x, y): (i32, i32),
    pixels: &mut Pixels,
) -> Result<(), JsValue> {
    let area = drawing.area;
    drawing.fill(pixels);
    let pixels = &pixels.colours;
    if pixels.is_empty() {
        return Ok(());
    }
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), area.width() as u32)?;
    let (left, top) = (f64::from(x + area.left), f64::from(y + area.top));
    context.put_image_data(&image, left, top)?;

    context.save();
    context.begin_path();
    context.rect(left, top, area.width().into(), area.height().into());
    context.clip();
    let drawn =
        context.translate(x.into(), y.into()).and_then(|()| shapes(context, &drawing.shapes));
    context.restore();
    drawn
}

fn css_colour(colour @ [.., alpha]: Colour) -> String {
    format!("{}{alpha:02x}", hex(colour))
}

fn shapes(context: &CanvasRenderingContext2d, shapes: &[Primitive]) -> Result<(), JsValue> {
    context.set_line_cap("round");
    context.set_line_join("round");
    let theme = Theme::current();
    let mut font = None;
    let mut is_left_aligned = None;
    let mut fill = None;
    let mut set_fill = |colour: Colour| {
        if fill != Some(colour) {
            fill = Some(colour);
            context.set_fill_style_str(&css_colour(colour));
        }
    };
    for shape in shapes {
        match shape {
            Primitive::Fill(path, colour) => {
                set_fill(*colour);
                // A filled path is drawn whole, since its parts may be holes in one another.
                set_path(context, &path.0)?;
                context.fill();
            }
            Primitive::Stroke { path, colour, width, is_dotted } => {
                let dashes = [0.0, width * Primitive::DOT_PITCH].into_iter().filter(|_| *is_dotted);
                context.set_line_dash(&dashes.map(JsValue::from).collect::<js_sys::Array>())?;
                context.set_stroke_style_str(&css_colour(*colour));
                context.set_line_width((*width).into());
                // A canvas takes far longer over one path of many parts than over each by itself.
                for part in path.0.chunk_by(|_, next| !matches!(next, Segment::Move(_))) {
                    set_path(context, part)?;
                    context.stroke();
                }
            }
            Primitive::Text(text) => {
                let weight = if text.is_bold { 700 } else { 400 };
                let size = (text.size * 4.0).round() / 4.0;
                if font != Some((weight, size)) {
                    font = Some((weight, size));
                    context.set_font(&format!("{weight} {size}px {}", theme.font));
                }
                if is_left_aligned.replace(text.is_left_aligned) != is_left_aligned {
                    context.set_text_align(if text.is_left_aligned { "left" } else { "center" });
                }
                set_fill(text.colour);
                context.fill_text(&text.content, text.anchor().into(), text.baseline().into())?;
            }
        }
    }
    Ok(())
}

fn set_path(context: &CanvasRenderingContext2d, segments: &[Segment]) -> Result<(), JsValue> {
    context.begin_path();
    for segment in segments {
        match *segment {
            Segment::Move((x, y)) => context.move_to(x.into(), y.into()),
            Segment::Line((x, y)) => context.line_to(x.into(), y.into()),
            Segment::Curve(points) => {
                let [first, second, end] = points.map(|(x, y)| (f64::from(x), f64::from(y)));
                context.bezier_curve_to(first.0, first.1, second.0, second.1, end.0, end.1);
            }
            Segment::Arc(points @ [from, (x, y), _]) => {
                let (radius, angle) = sweep(points);
                let first = (from.1 - y).atan2(from.0 - x);
                let [x, y, radius, first, last] =
                    [x, y, radius, first, first + angle].map(f64::from);
                context.arc_with_anticlockwise(x, y, radius, first, last, angle < 0.0)?;
            }
        }
    }
    Ok(())
}
