mod contract;
mod edits;
mod games;
pub mod oracle;
mod order;

use super::{OptionKey, Options, Settings, Solver};
use crate::options::{Choice, Form, OptionTable};

/// Every value of a menu or a switch, and for any other option its default and perhaps one more.
fn values(key: OptionKey) -> Vec<String> {
    let default = Options::default().write(key);
    match (Options::form(key), key) {
        (Form::Menu(values), _) => values.into_iter().map(|(id, _)| id.into()).collect(),
        (Form::Switch, _) => vec!["0".into(), "1".into()],
        (_, OptionKey::Weight) => vec![default, "2.5".into()],
        (_, OptionKey::Order) => vec![default, "ldur".into()],
        _ => vec![default],
    }
}

/// Every solver, with every combination of its own options.
pub fn all_settings() -> Vec<Settings> {
    let mut all: Vec<_> = <&Solver>::ALL.iter().copied().map(Settings::new).collect();
    for &key in OptionKey::ALL {
        let vary = |settings: Settings| {
            let count = if settings.takes(key) && !OptionKey::OF_THE_PROBLEM.contains(&key) {
                usize::MAX
            } else {
                1
            };
            values(key).into_iter().take(count).map(move |value| {
                let mut varied = settings;
                varied.options.set(key, &value).unwrap();
                varied
            })
        };
        all = all.into_iter().flat_map(vary).collect();
    }
    all
}
