//! Puts the core's pixels on a canvas element.

use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::lab::render::{Damage, Label, Palette, Picture, Surface, Viewport, hex, parse_colour};
use crate::ui::browser::{document, window};

pub struct Theme {
    palette: Palette,
    font: String,
}

/// A property of the page's body, as it applies now.
fn property(name: &str) -> String {
    let style = document().body().and_then(|body| window().get_computed_style(&body).ok()?);
    style.and_then(|style| style.get_property_value(name).ok()).unwrap_or_default()
}

impl Theme {
    pub fn new(palette: Palette) -> Self {
        Self { palette, font: property("font-family") }
    }

    pub fn read() -> Self {
        Self::new(Palette::new(&|name| {
            parse_colour(&property(&format!("--{name}"))).unwrap_or([128, 128, 128, 255])
        }))
    }
}

pub fn context(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}

/// Draws the damaged part of a picture. `surface` is scratch space, and may serve many canvases.
pub fn draw(
    canvas: &HtmlCanvasElement,
    picture: &Picture,
    viewport: &Viewport,
    theme: &Theme,
    mut damage: &Damage,
    surface: &mut Surface,
) -> Result<(), JsValue> {
    if (canvas.width(), canvas.height()) != (viewport.camera.width, viewport.camera.height) {
        canvas.set_width(viewport.camera.width);
        canvas.set_height(viewport.camera.height);
        damage = &Damage::All;
    }
    let labels = picture.paint(viewport, &theme.palette, damage, surface);
    if surface.bytes().is_empty() {
        return Ok(());
    }
    let context = context(canvas)?;
    let (top, height) = (f64::from(surface.band.start), surface.band.len() as f64);
    let pixels =
        ImageData::new_with_u8_clamped_array(Clamped(surface.bytes()), viewport.camera.width)?;
    context.put_image_data(&pixels, 0.0, top)?;

    // Text outside the band is already there, and would thicken if written twice.
    context.save();
    context.begin_path();
    context.rect(0.0, top, viewport.camera.width.into(), height);
    context.clip();
    let written = write(&context, &labels, theme);
    context.restore();
    written
}

fn write(
    context: &CanvasRenderingContext2d,
    labels: &[Label],
    theme: &Theme,
) -> Result<(), JsValue> {
    context.set_text_align("center");
    context.set_text_baseline("middle");
    let mut style = None;
    for Label { text, place, size, colour } in labels {
        let wanted = (*size as u32, *colour);
        if style.replace(wanted) != Some(wanted) {
            context.set_font(&format!("{}px {}", wanted.0, theme.font));
            context.set_fill_style_str(&hex(*colour));
        }
        context.fill_text(text, place.0.into(), place.1.into())?;
    }
    Ok(())
}
