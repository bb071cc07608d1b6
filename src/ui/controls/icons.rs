//! Icons, as strokes on a 20 × 20 grid, so that they look the same with any font.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    Reverse,
    Back,
    Forward,
    Skip,
    Undo,
    Redo,
    Plus,
    Minus,
    Close,
    Menu,
}

impl Icon {
    pub fn view(self) -> Html {
        let (path, solid) = match self {
            Self::Play => ("M6 4.5v11l9-5.5z", true),
            Self::Pause => ("M6 5h1.5v10H6zM12.5 5H14v10h-1.5z", true),
            Self::Reverse => ("M14 5.5v9L6.5 10z", true),
            Self::Back => ("M12 5l-5 5 5 5", false),
            Self::Forward => ("M8 5l5 5-5 5", false),
            Self::Skip => ("M5.5 5l5 5-5 5M14.5 5v10", false),
            Self::Undo => ("M7.5 4L4 7.5 7.5 11M4.5 7.5H12a4 4 0 010 8H9", false),
            Self::Redo => ("M12.5 4L16 7.5 12.5 11M15.5 7.5H8a4 4 0 000 8h3", false),
            Self::Plus => ("M10 5v10M5 10h10", false),
            Self::Minus => ("M5 10h10", false),
            Self::Menu => ("M4 5.5h12M4 10h12M4 14.5h12", false),
            Self::Close => ("M6 6l8 8M14 6l-8 8", false),
        };
        html! {
            <svg class={classes!("icon", solid.then_some("solid"))} viewBox="0 0 20 20" aria-hidden="true">
                <path d={path} />
            </svg>
        }
    }
}
