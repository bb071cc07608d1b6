//! Runs sliced work to its end, with a progress bar on a terminal if it takes a while.

use std::sync::LazyLock;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};

use crate::error::Result;
use crate::lab::progress::{Poll, Progress};
use crate::scene::{Build, Draft, Scene};
use crate::work::Slice;

const SLICE_MILLISECONDS: f64 = 150.0;

fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1e3
}

pub fn slice() -> Slice<'static> {
    Slice::new(&now, SLICE_MILLISECONDS)
}

/// Calls `work` until it gives its answer rather than its progress.
pub fn drive<T>(mut work: impl FnMut(Slice) -> Poll<T>) -> T {
    const LENGTH: f64 = 1000.0;
    let bar = ProgressBar::new(LENGTH as u64);
    loop {
        let Progress { text, fraction } = match work(slice()) {
            Ok(answer) => {
                bar.finish_and_clear();
                return answer;
            }
            Err(progress) => progress,
        };
        let template =
            if fraction.is_some() { "{bar:30} {percent}% {msg}" } else { "{spinner} {msg}" };
        bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        bar.set_message(text);
        bar.set_position((fraction.unwrap_or(0.0) * LENGTH) as u64);
    }
}

pub fn build(draft: Draft) -> Result<Scene> {
    let mut build = Build::new(draft)?;
    Ok(drive(|slice| build.work(slice).ok_or_else(|| Progress::new(build.progress(), None))))
}
