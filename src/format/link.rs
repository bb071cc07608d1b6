//! Links: a scene as `key=value` pairs in the fragment of an address.

use std::sync::Arc;

use super::cells;
use crate::board::Grid;
use crate::error::{Result, error, quoted};
use crate::options::{Choice, OptionTable};
use crate::scene::examples::Example;
use crate::scene::{Draft, Mode, PANE_PREFIXES};
use crate::scene::{Moment, Scene};
use crate::search::{OptionKey, Settings, Solver};

/// The newest version of links, and of scenes as JSON.
pub(super) const VERSION: u64 = 3;
const MOST_KEYS: usize = 256;
/// The longest link that goes in the address bar.
pub const LONGEST: usize = 100_000;

/// Whether text is a link: an address with a fragment, or the fragment with or without its `#`,
/// that has a key of ours.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    let is_ours = |pair: &str| {
        pair.split_once('=').is_some_and(|(key, value)| {
            // `maze=[[1,0]]` is code.
            (["v", "cells"].contains(&key) || Draft::has(key))
                && !value.starts_with(['[', '{', '"'])
        })
    };
    let lacks_fragment = is_address(text) && !text.contains('#');
    !text.contains('\n')
        && !lacks_fragment
        && fragment(text).split('&').take(MOST_KEYS).any(is_ours)
}

/// The link in some text, which may be a message with words round it. Beside rows of cells, a link
/// is only their caption.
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
    let typed = first.contains('=')
        && first.starts_with(|glyph: char| glyph == '#' || glyph.is_alphanumeric());
    if typed && is_link(text) {
        return Some(text);
    }
    let words = text.split(|glyph: char| glyph.is_whitespace() || "<(\"“[".contains(glyph));
    let mut words = words.map(|word| word.trim_start_matches(['*', '_', '`', '\'', '‘', '«']));
    let Some(link) = words.find(is_whole) else { return is_link(text).then_some(text) };
    // No link that we write ends with its seed, so in a sentence the full stop is the sentence's.
    Some(if last_key(link) == Some("seed") { link.trim_end_matches(PUNCTUATION) } else { link })
}

/// What a sentence, or the markup of a chat, may put right after a link.
const PUNCTUATION: [char; 18] =
    ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '`', '*', '”', '’', '»', '…', '。'];

fn last_key(link: &str) -> Option<&str> {
    Some(link.rsplit(['#', '&']).next()?.split_once('=')?.0)
}

/// A link without any of that. Free text keeps its own.
fn without_punctuation(link: &str) -> &str {
    match last_key(link) {
        Some("seed" | "make-seed" | "title") => link,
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

/// Reads a link. `seed` is used if it names none.
pub fn read(link: &str, seed: String) -> Result<Draft> {
    Parts::of(link)?.draft(seed)
}

type Pair = (String, String);

/// Takes no more of `pairs` than it needs to refuse them.
pub(super) fn bounded(pairs: impl Iterator<Item = Pair>) -> Result<Vec<Pair>> {
    let pairs: Vec<_> = pairs.take(MOST_KEYS + 1).collect();
    if pairs.len() > MOST_KEYS {
        return Err(error!("it has more than the limit of {MOST_KEYS} keys"));
    }
    Ok(pairs)
}

fn last<'a>(pairs: &'a [Pair], wanted: &str) -> Option<&'a str> {
    pairs.iter().rfind(|(key, _)| key == wanted).map(|(_, value)| &**value)
}

/// Settings, from a link or a scene's JSON, and the cells that came with them.
pub struct Parts {
    pub(super) pairs: Vec<Pair>,
    pub(super) cells: Option<Arc<Grid>>,
}

impl Parts {
    pub(super) fn of(link: &str) -> Result<Self> {
        let query = fragment(without_punctuation(link.trim()));
        let mut pairs = bounded(form_urlencoded::parse(query.as_bytes()).into_owned())?;
        if let Some(version) = last(&pairs, "v") {
            check_version(version)?;
        }
        let cells = last(&pairs, "cells").map(cells::unpack).transpose()?.map(Arc::new);
        pairs.retain(|(key, _)| key != "cells");
        Ok(Self { pairs, cells })
    }

    pub(super) fn draft(self, seed: String) -> Result<Draft> {
        let Self { pairs, cells } = self;
        let value = |wanted| last(&pairs, wanted);
        let mut draft = Draft::new(seed);
        // An example's name alone is enough to open it.
        if let Some(id) = value("example").filter(|_| cells.is_none() && value("maze").is_none()) {
            let example = <&Example>::parse(id)?;
            draft = read(&format!("step=end&{}", example.settings), draft.recipe.seed)?;
            example.draw(&mut draft)?;
        }
        draft.settings = read_settings(&pairs, "", draft.settings)?;
        let mut examples = std::mem::take(&mut draft.others).into_iter();
        for prefix in PANE_PREFIXES {
            let is_named = pairs.iter().any(|(key, _)| key.starts_with(prefix));
            if let Some(pane) = examples.next().or(is_named.then(Settings::default)) {
                draft.others.push(read_settings(&pairs, prefix, pane)?);
            }
        }
        // Before version 3, Make put a board's entrance and exit far apart, wherever S and G were.
        if value(Mode::KEY) == Some(Mode::Make.id()) && matches!(value("v"), Some("1" | "2")) {
            draft.booklet.keeps_ends = false;
        }
        for (key, text) in pairs.iter().filter(|(key, _)| !Settings::has(key)) {
            draft.set(key, text)?;
        }
        if cells.is_some() {
            draft.cells = cells;
            draft.edited = value("maze").is_some();
        }
        Ok(draft)
    }

    /// A board's cells and ends, and no settings.
    pub fn of_board(board: &crate::board::Board) -> Self {
        use crate::options::Value;
        let ends = [("start", board.start().write()), ("goals", board.goals.write())];
        Self {
            pairs: ends.map(|(key, text)| (key.into(), text)).into(),
            cells: Some(board.grid.clone()),
        }
    }

    /// A link that reads as these parts do.
    pub fn link(&self) -> String {
        let mut pairs = form_urlencoded::Serializer::new(String::new());
        pairs.extend_pairs(self.pairs.iter().filter(|(key, _)| key != "cells"));
        if let Some(grid) = &self.cells {
            pairs.append_pair("cells", &crate::work::finish(cells::pack(grid)));
        }
        format!("#{}", pairs.finish())
    }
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

/// Whether two links that the page wrote hold one board, however each has it searched and shown.
pub fn have_one_board(first: &str, second: &str) -> bool {
    fn board(link: &str) -> impl Iterator<Item = &str> {
        let is_of_board = |key| {
            key == "cells"
                || crate::scene::END_KEYS.contains(&key)
                || crate::generate::RecipeKey::find(key).is_some()
        };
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
pub fn with_cells(scene: &Scene, moment: &Moment, packed: &str) -> String {
    let mut pairs = form_urlencoded::Serializer::new(String::new());
    pairs.extend_pairs(scene.pairs()).extend_pairs(moment.pairs());
    // These two are safe in a fragment, and easier to read.
    let pairs = pairs.finish().replace("%2C", ",").replace("%3B", ";");
    let version = if moment.submission.failure.is_some() { 3 } else { scene.version() };
    let link = format!("#v={version}&{pairs}");
    // Last, so that cutting the link anywhere is noticed.
    if scene.unedited_board().is_some() { link } else { link + "&cells=" + packed }
}

pub async fn write(scene: &Scene, moment: &Moment) -> String {
    let packed = if scene.unedited_board().is_some() {
        String::new()
    } else {
        cells::pack(&scene.board.grid).await
    };
    with_cells(scene, moment, &packed)
}
