//! Links: a scene as `key=value` pairs in the fragment of an address.

use std::sync::Arc;

use super::cells;
use crate::board::Grid;
use crate::error::{Result, error, quoted};
use crate::scene::{Draft, Moment, Scene};
use crate::search::Settings;

const VERSION: u32 = 1;
/// The longest link that goes in the address bar.
pub const LONGEST: usize = 100_000;

/// Whether text is a link: an address with a fragment, or the fragment with or without its `#`.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    let key = fragment(text).split_once('=').map(|(key, _)| key);
    let named = key.is_some_and(|key| {
        !key.is_empty()
            && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    });
    !text.contains('\n') && (named || text.starts_with("http://") || text.starts_with("https://"))
}

fn fragment(link: &str) -> &str {
    link.split_once('#').map_or(link, |(_, fragment)| fragment)
}

/// Reads a link. `seed` is used if it names none.
pub fn read(link: &str, seed: String) -> Result<Draft> {
    let pairs: Vec<_> = form_urlencoded::parse(fragment(link.trim()).as_bytes()).collect();
    let value = |wanted| pairs.iter().rfind(|(key, _)| key == wanted).map(|(_, value)| value);
    if let Some(version) = value("v") {
        check_version(version)?;
    }
    let mut draft = Draft::new(seed);
    if let Some(solver) = value("solver") {
        draft.set("solver", solver)?;
    }
    for (key, text) in &pairs {
        let idle = Settings::KEYS.contains(&&**key) && !draft.settings.takes(key);
        draft.set(key, text).or_else(|error| if idle { Ok(()) } else { Err(error) })?;
    }
    if let Some(text) = value("cells") {
        draft.cells = Some(Arc::new(cells::unpack(text)?));
        draft.edited = value("maze").is_some();
    }
    Ok(draft)
}

fn check_version(text: &str) -> Result<()> {
    match text.parse::<u64>() {
        Ok(version) if version > VERSION.into() => Err(error!(
            "v={version} comes from a newer Mazelab, and this one reads up to v={VERSION}"
        )),
        Ok(1..) => Ok(()),
        _ => Err(error!("v {} is not a version of the format", quoted(text))),
    }
}

/// Writes links, and remembers the last cells that it packed, since they seldom change.
#[derive(Default)]
pub struct Writer {
    packed: Option<(Arc<Grid>, usize, Option<String>)>,
}

impl Writer {
    /// The fragment for a scene, from its `#` on, unless it would be longer than `longest`.
    pub fn write(&mut self, scene: &Scene, moment: &Moment, longest: usize) -> Option<String> {
        let mut pairs = form_urlencoded::Serializer::new(String::new());
        pairs.extend_pairs(scene.pairs()).extend_pairs(moment.pairs());
        // A comma is safe in a fragment, and easier to read.
        let mut link = format!("#v={VERSION}&{}", pairs.finish().replace("%2C", ","));
        if scene.as_made().is_none() {
            // Last, so that cutting the link anywhere is noticed.
            link = link + "&cells=" + self.cells(&scene.board.grid, longest)?;
        }
        (link.len() <= longest).then_some(link)
    }

    fn cells(&mut self, grid: &Arc<Grid>, longest: usize) -> Option<&str> {
        let known = self.packed.as_ref().is_some_and(|(packed, tried, text)| {
            Arc::ptr_eq(packed, grid) && (text.is_some() || *tried >= longest)
        });
        if !known {
            self.packed = Some((grid.clone(), longest, cells::pack(grid, longest)));
        }
        self.packed.as_ref()?.2.as_deref()
    }
}

/// The fragment for a scene, however long.
pub fn write(scene: &Scene, moment: &Moment) -> String {
    Writer::default().write(scene, moment, usize::MAX).unwrap_or_default()
}
