//! Runs slow work to its end, with a progress bar on a terminal if it takes a while.

use std::pin::{Pin, pin};
use std::sync::LazyLock;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::error::{Result, error};
use crate::figures::grouped;
use crate::generate::Generation;
use crate::scene::{Build, Draft, Scene};
use crate::work::{Pacer, Progress, Slice};

const SLICE_MILLISECONDS: f64 = 150.0;

/// The most steps that a generator's random walk may be expected to take: some seconds of work.
const LONGEST_WALK: f64 = 200e6;

fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1e3
}

pub fn pacer() -> Pacer {
    Pacer::new(now)
}

pub fn slice() -> Slice {
    Slice::new(now, SLICE_MILLISECONDS)
}

/// Lets slow work go on for a moment, and gives its result if it ends.
pub fn work_for_a_slice<T>(work: Pin<&mut dyn Future<Output = T>>) -> Option<T> {
    slice().poll_while(work, || true)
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
    check_walk(&build)?;
    Ok(drive(async |pacer| build.run(pacer).await))
}

/// Refuses a maze whose random walks would take too long.
fn check_walk(build: &Build) -> Result<()> {
    let steps = build.generation.as_ref().and_then(Generation::expected_walk).unwrap_or(0.0);
    if steps <= LONGEST_WALK {
        return Ok(());
    }
    Err(error!(
        "{} walks at random, and this board is so long and narrow that a walk through it takes about \
         {} million steps; the limit is {} million. Use --maze kruskal, whose mazes look much the \
         same, or a smaller size",
        build.draft.recipe.generator.id,
        grouped((steps / 1e6) as u64),
        LONGEST_WALK / 1e6
    ))
}
