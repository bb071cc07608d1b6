//! Small pictures, drawn as the board is.

use std::rc::Rc;
use std::sync::Arc;

use yew::prelude::*;

use crate::app::App;
use crate::board::{Grid, Point};
use crate::render::list::Sheet;
use crate::render::{Camera, Marker, Medium, Picture, Viewport};
use crate::ui::platform::theme::Theme;
use crate::ui::platform::{draw, now, window};

#[derive(Properties, PartialEq)]
pub struct SheetProps {
    pub sheet: Rc<Sheet>,
}

/// A sheet on a canvas. Whatever has a picture has a label too, so a sheet that cannot be drawn is
/// left blank.
#[component]
pub fn SheetView(SheetProps { sheet }: &SheetProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), sheet.clone()), |(node, sheet)| {
        if let Some(canvas) = node.cast() {
            let _ = draw::sheet(&canvas, sheet);
        }
    });
    html!(<canvas ref={node} class="preview" aria-hidden="true" />)
}

#[derive(Properties, PartialEq)]
pub struct PreviewProps {
    pub grid: Arc<Grid>,
    #[prop_or_default]
    pub markers: Vec<(Marker, Point)>,
    #[prop_or(Camera::new(720, 480, 1.5))]
    pub camera: Camera,
}

/// Cells, and perhaps their ends.
#[component]
pub fn Preview(PreviewProps { grid, markers, camera }: &PreviewProps) -> Html {
    let viewport = Viewport::for_grid(*camera, grid);
    let picture = Picture { markers: markers.clone(), ..Picture::for_grid(grid) };
    let sheet = picture.sheet(&viewport, &Theme::current().palette, Medium::Pixels);
    html!(<SheetView sheet={Rc::new(sheet)} />)
}

#[derive(Properties, PartialEq)]
pub struct ThumbnailProps {
    pub link: String,
    /// About how wide it is shown, in CSS pixels.
    pub width: u32,
    #[prop_or_default]
    pub is_bare: bool,
}

/// What a link to a small scene opens, without its captions. One that `is_bare` has no markers.
#[component]
pub fn Thumbnail(ThumbnailProps { link, width, is_bare }: &ThumbnailProps) -> Html {
    // A browser that shrinks a canvas to less than half drops its thin lines.
    let pixels = (f64::from(2 * width) * window().device_pixel_ratio()).min(400.0) as u32;
    let sheet = App::posed(link, now).thumbnail(*is_bare, &Theme::current().palette, pixels);
    html!(<span class="picture"><SheetView sheet={Rc::new(sheet)} /></span>)
}
