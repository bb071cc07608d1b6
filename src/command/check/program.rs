//! A program in any language, which is started once for each board.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use super::process::{Event, Process, crash, tail, text};
use crate::check::{Ending, Reply};
use crate::error::{Result, error, quoted};
use crate::format::protocol::{LONGEST_OUTPUT, answer_part};

/// How long output may still take to arrive after the program has ended.
const GRACE: Duration = Duration::from_secs(1);

/// Refuses a script that does not exist: an argument that names no file, and that the interpreter's
/// `errors` say it cannot find.
fn check_script(words: &[OsString], errors: &str) -> Result<()> {
    const COMPLAINTS: [&str; 6] = [
        "no such file",
        "cannot find module",
        "not open",
        "can't open",
        "unable to access",
        "module not found",
    ];
    let complains =
        |line: &&str| COMPLAINTS.iter().any(|words| line.to_lowercase().contains(words));
    let named = errors.lines().filter(complains).flat_map(|line| line.split(['\'', '"', ':']));
    let named: Vec<_> =
        named.flat_map(|part| [part.trim()].into_iter().chain(part.split(' '))).collect();
    let is_missing = |word: &&Path| {
        let plain = word.strip_prefix(".").unwrap_or(word);
        !word.exists() && named.iter().any(|path| Path::new(path).ends_with(plain))
    };
    // What follows the script is for the script to open.
    let paths = words[1..].iter().filter(|word| !word.is_empty()).map(Path::new);
    match paths.take_while(|word| !word.is_file()).find(is_missing) {
        Some(script) => Err(error!("there is no file {}", quoted(&script.to_string_lossy()))),
        None => Ok(()),
    }
}

/// Runs the program in `words` on one input. Fails only if it cannot be started, or if its script
/// does not exist.
pub fn run(words: &[OsString], input: String, limit: Duration, most_bytes: u64) -> Result<Reply> {
    let began = Instant::now();
    let started = Process::start(Command::new(&words[0]).args(&words[1..]), most_bytes);
    let mut process = started.map_err(|failure| {
        let name = words[0].to_string_lossy();
        let advice = if name.contains(' ') {
            ". There is no shell, so give each word by itself"
        } else {
            ""
        };
        error!("cannot start {}: {failure}{advice}", quoted(&name))
    })?;
    process.send_line(input);
    process.close_input();

    let mut output = Vec::new();
    let mut errors = Vec::new();
    let mut status = None;
    let mut deadline = began + limit;
    let ending = loop {
        if output.len().max(errors.len()) > LONGEST_OUTPUT {
            break Ending::Flooded;
        }
        match process.next_event(deadline) {
            Ok(Some(Event::Output(bytes))) => output.extend(bytes),
            Ok(Some(Event::Errors(bytes))) => errors.extend(bytes),
            Ok(Some(Event::Exited(exit))) => {
                // A child that the program left behind would hold the streams open.
                process.stop();
                status = Some(exit);
                deadline = Instant::now() + GRACE;
            }
            end => match status {
                Some(Ok(exit)) if exit.success() => {
                    break Ending::Answered(answer_part(&text(&output)).into());
                }
                Some(exit) => break crash(exit),
                None => break end.err().unwrap_or(Ending::Hung),
            },
        }
    };
    drop(process);
    if matches!(ending, Ending::Crashed { .. }) {
        check_script(words, &text(&errors))?;
    }
    let milliseconds = began.elapsed().min(limit).as_secs_f64() * 1e3;
    Ok(Reply { log: tail(&text(&errors)), milliseconds, ..Reply::new(ending) })
}
