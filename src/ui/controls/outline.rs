//! The tiles that choose a maze's outline, in the board's dialog and in Make.

use std::cell::RefCell;
use std::sync::LazyLock;

use web_sys::Element;
use yew::prelude::*;

use super::inputs::Field;
use super::picker::use_file_input;
use super::shapes::tile;
use super::{button, hint};
use crate::app::{Action, Storage};
use crate::error::Result;
use crate::generate::{Mask, Outline, Word};
use crate::options::Value;
use crate::render::list::Rect;
use crate::render::svg::boxes_as_path;
use crate::ui::browser::outline;
use crate::ui::platform::{LocalStorage, focus};
use crate::ui::store::Store;

static PRESETS: LazyLock<[Outline; 2]> =
    LazyLock::new(|| [Mask::heart().into(), Mask::star().into()]);

thread_local! {
    /// The word that was last typed, and its outline. That of a word in another script is a picture.
    static WORD: RefCell<(String, Option<Outline>)> = RefCell::new(remembered_word());
}

const FIRST_WORD: &str = "MAZE";
/// The storage key of the last word's outline, as a link writes it, and on a second line the word.
const WORD_KEY: &str = "mazelab.word";

fn remembered_word() -> (String, Option<Outline>) {
    let text = LocalStorage.get(WORD_KEY).unwrap_or_default();
    let (outline, word) = text.split_once('\n').unwrap_or(("", FIRST_WORD));
    (word.into(), Outline::read(WORD_KEY, outline).ok())
}

/// The browser draws a word that our block letters cannot spell.
fn outline_of_word(word: &str) -> Result<Action> {
    Word::check_length(word)?;
    let outline = Word::new(word)
        .map(Outline::Word)
        .or_else(|_| outline::from_words(word).map(Outline::from))?;
    LocalStorage.set(WORD_KEY, &format!("{}\n{word}", outline.write()));
    WORD.set((word.to_owned(), Some(outline.clone())));
    Ok(Action::SetOutline(Some(outline)))
}

/// What was taken from a picture, and a way to take the rest instead.
fn figure(store: &Store, mask: &Mask) -> Html {
    let size = mask.size();
    let runs = Rect::runs(size.width() as i32, size.height() as i32, |x, y| mask.contains(x, y));
    let mask = mask.clone();
    let invert = store.callback(move |_| {
        mask.inverted().map_or_else(Action::Fail, |mask| Action::SetOutline(Some(mask.into())))
    });
    html! {
        <div class="figure">
            <svg viewBox={format!("0 0 {} {}", size.width(), size.height())} role="img" aria-label="The outline">
                <path d={boxes_as_path(&runs)} />
            </svg>
            { hint("The maze fills this shape.") }
            { button("Invert", invert) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct OutlineProps {
    pub store: Store,
    pub outline: Option<Outline>,
}

#[component]
pub fn OutlinePicker(OutlineProps { store, outline }: &OutlineProps) -> Html {
    let (picker, pick, picked) = use_file_input(store, |store, mut files| {
        if let Some(file) = files.pop() {
            outline::take_picture(store, file);
        }
    });
    let (last_word, last_outline) = WORD.with_borrow(Clone::clone);
    let (word, picture) = match outline {
        Some(Outline::Word(word)) => (Some(word.text().to_owned()), None),
        Some(_) if *outline == last_outline => (Some(last_word.clone()), None),
        Some(other @ Outline::Picture(mask)) if !PRESETS.contains(other) => (None, Some(mask)),
        _ => (None, None),
    };
    let preset = |icon_name, label, preset: Option<&Outline>| {
        let choose = store.on_click(Action::SetOutline(preset.cloned()));
        tile(icon_name, label, outline.as_ref() == preset, choose)
    };
    let lacking = word.as_deref().and_then(|word| Word::new(word).err()).map(|cause| {
        hint(&format!("This word is in your device's font, and harder, since {cause}."))
    });
    // On a small screen, the field that the Word tile opens may lie below the fold.
    let field = use_node_ref();
    let was_asked_for = use_mut_ref(|| false);
    use_effect_with(word.is_some(), {
        let field = field.clone();
        let was_asked_for = was_asked_for.clone();
        move |_| {
            if let Some(field) = field.cast::<Element>().filter(|_| was_asked_for.take()) {
                focus::scroll_to(&field);
            }
        }
    });
    let next_word = word.clone().unwrap_or(last_word);
    let pick_word = store.callback(move |_| {
        was_asked_for.replace(true);
        outline_of_word(&next_word).unwrap_or_else(Action::Fail)
    });
    html! {
        <>
            <div class="tiles" role="group" aria-label="Outline">
                { preset("ban", "None", None) }
                { preset("heart", "Heart", Some(&PRESETS[0])) }
                { preset("star", "Star", Some(&PRESETS[1])) }
                { tile("type", "Word", word.is_some(), pick_word) }
                { tile("image", "Picture", picture.is_some(), pick) }
                <input ref={picker} type="file" accept="image/*" hidden=true data-testid="outline" onchange={picked} />
            </div>
            if let Some(word) = word {
                <div ref={field} class="inline wordy"><Field label="Word" value={word} ontype={store.on_type(outline_of_word)} /></div>
                <div role="status">{ lacking }</div>
            } else if let Some(mask) = picture {
                { figure(store, mask) }
            }
        </>
    }
}
