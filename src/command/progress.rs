//! Runs sliced work to its end, with a progress bar on a terminal if it takes a while.

use std::sync::LazyLock;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::error::Result;
use crate::scene::{Build, Draft, Scene};
use crate::work::Slice;
use crate::work::{Poll, Progress};

const SLICE_MILLISECONDS: f64 = 150.0;

fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1e3
}

pub fn slice() -> Slice<'static> {
    Slice::new(&now, SLICE_MILLISECONDS)
}

/// It shows only on a terminal, and is cleared when it is dropped.
pub struct Bar(ProgressBar);

impl Bar {
    const LENGTH: f64 = 1000.0;

    pub fn new() -> Self {
        Self(ProgressBar::new(Self::LENGTH as u64).with_finish(ProgressFinish::AndClear))
    }

    pub fn show(&self, Progress { text, fraction }: Progress) {
        let template =
            if fraction.is_some() { "{bar:30} {percent}% {msg}" } else { "{spinner} {msg}" };
        self.0.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        self.0.set_message(text);
        self.0.set_position((fraction.unwrap_or(0.0) * Self::LENGTH) as u64);
    }
}

/// Calls `work` until it gives its answer rather than its progress.
pub fn drive<T>(mut work: impl FnMut(Slice) -> Poll<T>) -> T {
    let bar = Bar::new();
    loop {
        match work(slice()) {
            Ok(answer) => return answer,
            Err(progress) => bar.show(progress),
        }
    }
}

pub fn build(draft: Draft) -> Result<Scene> {
    let mut build = Build::new(draft)?;
    Ok(drive(|slice| build.work(slice).ok_or_else(|| Progress::new(build.progress(), None))))
}
