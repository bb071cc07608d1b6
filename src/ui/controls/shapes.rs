//! The tiles that choose a maze's rooms and its outline, in the board's dialog and in Make.

use std::cell::RefCell;
use std::sync::LazyLock;

use yew::prelude::*;

use super::icons::icon;
use super::inputs::Field;
use super::picker::use_file_input;
use crate::app::{Action, Storage};
use crate::board::Shape;
use crate::error::Result;
use crate::generate::Mask;
use crate::options::{Choice, Value};
use crate::ui::browser::outline;
use crate::ui::platform::LocalStorage;
use crate::ui::store::Store;

static PRESET_MASKS: LazyLock<[Mask; 2]> = LazyLock::new(|| [Mask::heart(), Mask::star()]);

thread_local! {
    /// The word that was last typed, and its mask. A link has only the mask.
    static WORD: RefCell<(String, Option<Mask>)> = RefCell::new(remembered_word());
}

const FIRST_WORD: &str = "MAZE";
/// The storage key of the last word's mask, as a link writes it, and on a second line the word.
const WORD_KEY: &str = "mazelab.word";

fn remembered_word() -> (String, Option<Mask>) {
    let text = LocalStorage.get(WORD_KEY).unwrap_or_default();
    let (mask, word) = text.split_once('\n').unwrap_or(("", FIRST_WORD));
    (word.into(), Mask::read(WORD_KEY, mask).ok())
}

pub fn tile(icon_name: &str, label: &str, is_chosen: bool, onclick: Callback<MouseEvent>) -> Html {
    html!(<button type="button" aria-pressed={is_chosen.to_string()} {onclick}>{ icon(icon_name) }{ label }</button>)
}

pub fn shape_tiles(store: &Store, chosen: Option<Shape>, choose: fn(Shape) -> Action) -> Html {
    let tiles = Shape::ALL.iter().zip(["square", "circle", "hexagon", "triangle", "hash"]);
    tiles
        .map(|(&shape, icon_name)| {
            tile(icon_name, shape.label(), chosen == Some(shape), store.on_click(choose(shape)))
        })
        .collect()
}

fn outline_of_word(word: &str) -> Result<Action> {
    let mask = outline::from_words(word)?;
    LocalStorage.set(WORD_KEY, &format!("{}\n{word}", mask.write()));
    WORD.set((word.to_owned(), Some(mask.clone())));
    Ok(Action::SetOutline(Some(mask)))
}

#[derive(Properties, PartialEq)]
pub struct OutlineProps {
    pub store: Store,
    pub mask: Option<Mask>,
}

#[component]
pub fn Outline(OutlineProps { store, mask }: &OutlineProps) -> Html {
    let (picker, pick, picked) = use_file_input(store, |store, mut files| {
        if let Some(file) = files.pop() {
            outline::take_picture(store, file);
        }
    });
    let (word, word_mask) = WORD.with_borrow(Clone::clone);
    let is_word = mask.is_some() && *mask == word_mask;
    let is_picture = mask.as_ref().is_some_and(|mask| !is_word && !PRESET_MASKS.contains(mask));
    let preset = |icon_name, label, preset: Option<&Mask>| {
        tile(
            icon_name,
            label,
            mask.as_ref() == preset,
            store.on_click(Action::SetOutline(preset.cloned())),
        )
    };
    let last_word = word.clone();
    html! {
        <>
            <div class="tiles" role="group" aria-label="Outline">
                { preset("ban", "None", None) }
                { preset("heart", "Heart", Some(&PRESET_MASKS[0])) }
                { preset("star", "Star", Some(&PRESET_MASKS[1])) }
                { tile("type", "Word", is_word, store.callback(move |_| outline_of_word(&last_word).unwrap_or_else(Action::Fail))) }
                { tile("image", "Picture", is_picture, pick) }
                <input ref={picker} type="file" accept="image/*" hidden=true data-testid="outline" onchange={picked} />
            </div>
            if is_word {
                <div class="inline wordy"><Field label="Word" value={word} ontype={store.on_type(outline_of_word)} /></div>
            } else if is_picture {
                { super::hint("The maze fills the picture's dark parts. You can also drop one here.") }
            }
        </>
    }
}
