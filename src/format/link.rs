//! Links: a scene as `key=value` pairs in the fragment of an address.

use std::sync::Arc;

use super::cells;
use crate::board::{Board, Grid};
use crate::error::{Result, error, quoted};
use crate::generate::RecipeKey;
use crate::options::{Choice, OptionTable, Value};
use crate::scene::examples::Example;
use crate::scene::{Draft, END_KEYS, Mode, Moment, PANE_PREFIXES, Scene};
use crate::search::{OptionKey, Settings, Solver};

/// The newest version of links, and of scenes as JSON.
pub(super) const VERSION: u64 = 3;
const MOST_KEYS: usize = 256;
/// The longest link that goes in the address bar.
pub const LONGEST_IN_ADDRESS_BAR: usize = 100_000;

/// Whether text is a link: an address with a fragment, or the fragment with or without its `#`, in
/// which at least one key is Mazelab's.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    let is_ours = |pair: &str| {
        pair.split_once('=').is_some_and(|(key, value)| {
            // `maze=[[1,0]]` is code.
            (["v", "cells"].contains(&key) || Draft::has_key(key))
                && !value.starts_with(['[', '{', '"'])
        })
    };
    let lacks_fragment = is_address(text) && !text.contains('#');
    !text.contains('\n')
        && !lacks_fragment
        && fragment(text).split('&').take(MOST_KEYS).any(is_ours)
}

/// Finds the link in some text, which may be a message with words round it. Gives `None` if there
/// are also rows of cells, since the link is then only their caption.
pub fn find(text: &str) -> Option<&str> {
    const LONGEST_MESSAGE: usize = 50;
    let is_whole = |word: &&str| (is_address(word) || word.starts_with("#v=")) && is_link(word);
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let may_be_rows = lines().take(LONGEST_MESSAGE).filter(|line| !super::text::is_wordy(line));
    if lines().nth(LONGEST_MESSAGE).is_some() || may_be_rows.count() > 1 {
        return None;
    }
    // A link that was typed may have spaces in its title.
    let first = text.trim_start().split(' ').next().unwrap_or_default();
    let is_typed = first.contains('=')
        && first.starts_with(|glyph: char| glyph == '#' || glyph.is_alphanumeric());
    if is_typed && is_link(text) {
        return Some(text);
    }
    let words = text.split(|glyph: char| glyph.is_whitespace() || "<(\"“[".contains(glyph));
    let mut words = words.map(|word| word.trim_start_matches(['*', '_', '`', '\'', '‘', '«']));
    let Some(link) = words.find(is_whole) else { return is_link(text).then_some(text) };
    // No link that we write ends with its seed, so in a sentence the full stop is the sentence's.
    Some(if last_key(link) == Some("seed") { link.trim_end_matches(PUNCTUATION) } else { link })
}

/// The characters that a sentence, or the markup of a chat, may put right after a link.
const PUNCTUATION: [char; 18] =
    ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '`', '*', '”', '’', '»', '…', '。'];

fn last_key(link: &str) -> Option<&str> {
    Some(link.rsplit(['#', '&']).next()?.split_once('=')?.0)
}

/// A link without trailing punctuation, unless its last value is free text.
fn without_punctuation(link: &str) -> &str {
    match last_key(link) {
        Some("seed" | "make-seed" | "title") => link,
        Some("mask" | "make-mask") if link.contains("mask=word") => link,
        _ => link.trim_end_matches(PUNCTUATION),
    }
}

pub fn is_address(text: &str) -> bool {
    ["http://", "https://"].iter().any(|scheme| text.starts_with(scheme))
        && !text.trim().contains('\n')
}

fn fragment(link: &str) -> &str {
    link.split_once('#').map_or(link, |(_, fragment)| fragment)
}

/// Reads a link. `seed` is used if the link names none.
pub fn read(link: &str, seed: String) -> Result<Draft> {
    SceneParts::from_link(link)?.into_draft(seed)
}

type Pair = (String, String);

/// Collects pairs, and refuses too many without reading them all.
pub(super) fn bounded(pairs: impl Iterator<Item = Pair>) -> Result<Vec<Pair>> {
    let pairs: Vec<_> = pairs.take(MOST_KEYS + 1).collect();
    if pairs.len() > MOST_KEYS {
        return Err(error!("it has more than the limit of {MOST_KEYS} keys"));
    }
    Ok(pairs)
}

fn last_value<'a>(pairs: &'a [Pair], name: &str) -> Option<&'a str> {
    pairs.iter().rfind(|(key, _)| key == name).map(|(_, value)| &**value)
}

/// Settings, from a link or a scene's JSON, and the cells that came with them.
pub struct SceneParts {
    pub(super) pairs: Vec<Pair>,
    pub(super) cells: Option<Arc<Grid>>,
}

impl SceneParts {
    pub(super) fn from_link(link: &str) -> Result<Self> {
        let query = fragment(without_punctuation(link.trim()));
        let mut pairs = bounded(form_urlencoded::parse(query.as_bytes()).into_owned())?;
        if let Some(version) = last_value(&pairs, "v") {
            check_version(version)?;
        }
        let cells = last_value(&pairs, "cells").map(cells::unpack).transpose()?.map(Arc::new);
        pairs.retain(|(key, _)| key != "cells");
        Ok(Self { pairs, cells })
    }

    pub(super) fn into_draft(self, seed: String) -> Result<Draft> {
        let Self { pairs, cells } = self;
        let value = |key| last_value(&pairs, key);
        let mut draft = Draft::new(seed.clone());
        // An example's name alone is enough to open it.
        if let Some(id) = value("example").filter(|_| cells.is_none() && value("maze").is_none()) {
            draft = draft_of_example(Choice::parse(id)?)?;
            draft.recipe.seed = seed;
        }
        draft.settings = read_settings(&pairs, "", draft.settings)?;
        let mut example_panes = std::mem::take(&mut draft.other_panes).into_iter();
        for prefix in PANE_PREFIXES {
            let is_named = pairs.iter().any(|(key, _)| key.starts_with(prefix));
            if let Some(pane) = example_panes.next().or(is_named.then(Settings::default)) {
                draft.other_panes.push(read_settings(&pairs, prefix, pane)?);
            }
        }
        // Before version 3, Make put a board's entrance and exit far apart, wherever S and G were.
        if value(Mode::KEY) == Some(Mode::Make.id()) && matches!(value("v"), Some("1" | "2")) {
            draft.booklet.keeps_ends = false;
        }
        for (key, text) in pairs.iter().filter(|(key, _)| !Settings::has_key(key)) {
            draft.set(key, text)?;
        }
        if cells.is_some() {
            draft.cells = cells;
            draft.edited = value("maze").is_some();
        }
        // An example's caption is true only of its own board and its own searches.
        if let Some(example) = draft.view.example
            && !draft.poses_same_searches(&draft_of_example(example)?)
        {
            draft.view.example = None;
        }
        Ok(draft)
    }

    /// A board's cells and ends, and no settings.
    pub fn from_board(board: &Board) -> Self {
        let ends = [("start", board.start().write()), ("goals", board.goals.write())];
        Self {
            pairs: ends.map(|(key, text)| (key.into(), text)).into(),
            cells: Some(board.grid.clone()),
        }
    }

    /// A link that `from_link` reads as these same parts.
    pub fn link(&self) -> String {
        let mut pairs = form_urlencoded::Serializer::new(String::new());
        pairs.extend_pairs(self.pairs.iter().filter(|(key, _)| key != "cells"));
        if let Some(grid) = &self.cells {
            pairs.append_pair("cells", &crate::work::finish(cells::pack(grid)));
        }
        format!("#{}", pairs.finish())
    }
}

fn draft_of_example(example: &Example) -> Result<Draft> {
    let mut draft = read(&format!("step=end&{}", example.settings), String::new())?;
    draft.draw_example(example)?;
    Ok(draft)
}

/// Reads the solver's settings whose keys begin with `prefix`. A bad value is harmless if the solver
/// does not take it.
fn read_settings(pairs: &[Pair], prefix: &str, mut settings: Settings) -> Result<Settings> {
    let text = |key: &str| last_value(pairs, &format!("{prefix}{key}"));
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

/// Whether two links that the page wrote hold the same board, whatever their other settings.
pub fn have_same_board(first: &str, second: &str) -> bool {
    fn board(link: &str) -> impl Iterator<Item = &str> {
        let is_of_board =
            |key| key == "cells" || END_KEYS.contains(&key) || RecipeKey::find(key).is_some();
        link.split('&')
            .filter(move |pair| pair.split_once('=').is_some_and(|(key, _)| is_of_board(key)))
    }
    board(first).eq(board(second))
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
pub fn write_with_cells(scene: &Scene, moment: &Moment, packed: &str) -> String {
    let mut pairs = form_urlencoded::Serializer::new(String::new());
    pairs.extend_pairs(scene.pairs()).extend_pairs(moment.pairs());
    // Commas and semicolons are safe in a fragment, and easier to read unescaped.
    let pairs = pairs.finish().replace("%2C", ",").replace("%3B", ";");
    let version = if moment.submission.needs_version_3() { 3 } else { scene.version() };
    let link = format!("#v={version}&{pairs}");
    // The cells go last, so that their checksum notices a link that is cut anywhere.
    if scene.unedited_board().is_some() { link } else { link + "&cells=" + packed }
}

pub async fn write(scene: &Scene, moment: &Moment) -> String {
    let packed = if scene.unedited_board().is_some() {
        String::new()
    } else {
        cells::pack(&scene.board.grid).await
    };
    write_with_cells(scene, moment, &packed)
}
