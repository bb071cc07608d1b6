//! Runs slow work to its end, with a progress bar on a terminal if it takes a while.

use std::pin::{Pin, pin};
use std::sync::LazyLock;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::error::Result;
use crate::scene::{Build, Draft, Scene};
use crate::work::{Pacer, Progress, Slice};

const SLICE_MILLISECONDS: f64 = 150.0;

fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1e3
}

pub fn pacer() -> Pacer {
    Pacer::new(now)
}

/// Lets slow work go on for a moment, and gives its result if it ends.
pub fn work_for_a_slice<T>(work: Pin<&mut dyn Future<Output = T>>) -> Option<T> {
    Slice::new(now, SLICE_MILLISECONDS).poll_while(work, || true)
}

/// A progress bar. It shows only on a terminal, and is cleared when it is dropped.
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

/// Runs slow work to its end, and shows the progress that it reports.
pub fn drive<T>(work: impl AsyncFnOnce(&Pacer) -> T) -> T {
    let bar = Bar::new();
    let pacer = pacer();
    let mut work = pin!(work(&pacer));
    loop {
        match work_for_a_slice(work.as_mut()) {
            Some(result) => return result,
            None => bar.show(pacer.progress()),
        }
    }
}

pub fn build(draft: Draft) -> Result<Scene> {
    let mut build = Build::new(draft)?;
    Ok(drive(async |pacer| build.run(pacer).await))
}
