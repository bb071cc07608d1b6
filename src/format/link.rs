//! Links: a scene as `key=value` pairs in the fragment of an address.

use std::borrow::Cow;
use std::sync::Arc;

use super::cells;
use crate::board::Grid;
use crate::error::{Result, error, quoted};
use crate::options::{Choice, Table};
use crate::scene::examples::Example;
use crate::scene::{Draft, PANES};
#[cfg(any(feature = "cli", feature = "web"))]
use crate::scene::{Moment, Scene};
use crate::search::{OptionKey, Settings, Solver};

/// The newest version of links, and of scenes as JSON.
pub(super) const VERSION: u64 = 2;
/// The longest link that goes in the address bar.
#[cfg(feature = "web")]
pub const LONGEST: usize = 100_000;

/// Whether text is a link: an address with a fragment, or the fragment with or without its `#`.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    let key = fragment(text).split_once('=').map(|(key, _)| key);
    let named = key.is_some_and(|key| {
        !key.is_empty()
            && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
    });
    !text.contains('\n') && (named || text.starts_with("http://") || text.starts_with("https://"))
}

fn fragment(link: &str) -> &str {
    link.split_once('#').map_or(link, |(_, fragment)| fragment)
}

/// Reads a link. `seed` is used if it names none.
pub fn read(link: &str, seed: String) -> Result<Draft> {
    let pairs: Vec<_> = form_urlencoded::parse(fragment(link.trim()).as_bytes()).collect();
    if let Some(version) = last(&pairs, "v") {
        check_version(version)?;
    }
    let cells = last(&pairs, "cells").map(cells::unpack).transpose()?;
    read_pairs(&pairs, cells.map(Arc::new), seed)
}

type Pair<'a> = (Cow<'a, str>, Cow<'a, str>);

fn last<'a>(pairs: &'a [Pair], wanted: &str) -> Option<&'a str> {
    pairs.iter().rfind(|(key, _)| key == wanted).map(|(_, value)| &**value)
}

/// Reads settings, from a link or a scene's JSON, and the cells that came with them.
pub(super) fn read_pairs(pairs: &[Pair], cells: Option<Arc<Grid>>, seed: String) -> Result<Draft> {
    let value = |wanted| last(pairs, wanted);
    let mut draft = Draft::new(seed);
    // An example's name alone is enough to open it.
    if let Some(id) = value("example").filter(|_| cells.is_none() && value("maze").is_none()) {
        let example = <&Example>::parse(id)?;
        draft = read(&format!("step=end&{}", example.settings), draft.recipe.seed)?;
        draft = super::read(&example.board.replace(' ', "\n"), draft, &super::Answers::default())?;
    }
    draft.settings = read_settings(pairs, "", draft.settings)?;
    for letter in &PANES[1..] {
        let prefix = format!("{}.", letter.to_ascii_lowercase());
        if pairs.iter().any(|(key, _)| key.starts_with(&prefix)) {
            draft.others.push(read_settings(pairs, &prefix, Settings::default())?);
        }
    }
    for (key, text) in pairs.iter().filter(|(key, _)| !Settings::has(key)) {
        draft.set(key, text)?;
    }
    if cells.is_some() {
        (draft.cells, draft.edited) = (cells, value("maze").is_some());
    }
    Ok(draft)
}

/// Reads the solver's settings whose keys begin with `prefix`. A bad value is harmless if the solver
/// does not take it.
fn read_settings(pairs: &[Pair], prefix: &str, mut settings: Settings) -> Result<Settings> {
    let text = |key: &str| last(pairs, &format!("{prefix}{key}"));
    settings.solver = text(<&Solver>::KEY).map_or(Ok(settings.solver), Choice::parse)?;
    for &key in OptionKey::ALL {
        if let Some(Err(error)) = text(key.id()).map(|text| settings.options.set(key, text))
            && settings.takes(key)
        {
            return Err(error);
        }
    }
    Ok(settings)
}

fn check_version(text: &str) -> Result<()> {
    match text.parse::<u64>() {
        Ok(version) if version > VERSION => Err(error!(
            "v={version} comes from a newer Mazelab, and this one reads up to v={VERSION}"
        )),
        Ok(1..) => Ok(()),
        _ => Err(error!("v {} is not a version of the format", quoted(text))),
    }
}

/// The fragment for a scene, from its `#` on. `packed` is its [packed](cells::pack) cells, which are
/// left out if the recipe makes them.
#[cfg(any(feature = "cli", feature = "web"))]
pub fn with_cells(scene: &Scene, moment: &Moment, packed: &str) -> String {
    let mut pairs = form_urlencoded::Serializer::new(String::new());
    pairs.extend_pairs(scene.pairs()).extend_pairs(moment.pairs());
    // These two are safe in a fragment, and easier to read.
    let pairs = pairs.finish().replace("%2C", ",").replace("%3B", ";");
    let link = format!("#v={}&{pairs}", scene.version());
    // Last, so that cutting the link anywhere is noticed.
    if scene.as_made().is_some() { link } else { link + "&cells=" + packed }
}

#[cfg(any(feature = "cli", feature = "web"))]
pub async fn write(scene: &Scene, moment: &Moment) -> String {
    let packed = if scene.as_made().is_some() {
        String::new()
    } else {
        cells::pack(&scene.board.grid).await
    };
    with_cells(scene, moment, &packed)
}
