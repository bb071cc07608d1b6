//! Running someone's program once, within limits on its time and its output.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::check::{Ending, Reply};
use crate::error::{Result, error, quoted};
use crate::format::protocol::{LONGEST_OUTPUT, last_line};

/// The id of the program that is running. It leads a process group with all its children.
static RUNNING: Mutex<Option<u32>> = Mutex::new(None);

/// How long output may still take to arrive after the program has ended.
const GRACE: Duration = Duration::from_secs(1);

#[cfg(unix)]
fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    // Killing fails only if the group has ended by itself.
    let _ = Pid::from_raw(leader as i32).map(|group| kill_process_group(group, Signal::KILL));
}

#[cfg(not(unix))]
fn kill_group(leader: u32) {
    let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
}

fn running() -> std::sync::MutexGuard<'static, Option<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill_running() {
    if let Some(leader) = running().take() {
        kill_group(leader);
    }
}

/// A program in a group of its own does not hear the terminal's Ctrl-C, so that is passed on.
pub fn stop_on_interrupt() {
    // Without the handler a check still works.
    let _ = ctrlc::set_handler(|| {
        // The lock is held until the exit, so that no other program starts.
        let running = running();
        if let Some(leader) = *running {
            kill_group(leader);
        }
        std::process::exit(130);
    });
}

enum ProcessEvent {
    Output(Vec<u8>),
    Errors(Vec<u8>),
    Exited(io::Result<ExitStatus>),
}

/// Sends what a stream gives as events, from a thread of its own.
fn forward(
    mut stream: impl Read + Send + 'static,
    event: fn(Vec<u8>) -> ProcessEvent,
    events: Sender<ProcessEvent>,
) {
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(count @ 1..) = stream.read(&mut buffer)
            && events.send(event(buffer[..count].to_vec())).is_ok()
        {}
    });
}

fn text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The last lines of standard error, with nothing in them that a terminal would obey.
fn tail(errors: &str) -> String {
    const LINES: usize = 20;
    const WIDTH: usize = 300;
    let plain =
        |letter: char| if letter.is_control() && letter != '\t' { '\u{fffd}' } else { letter };
    let shown = |line: &str| line.chars().take(WIDTH).map(plain).collect::<String>();
    let mut lines: Vec<_> = errors.trim_end().lines().rev().take(LINES).map(shown).collect();
    lines.reverse();
    lines.join("\n")
}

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
pub fn run(words: &[OsString], input: String, limit: Duration) -> Result<Reply> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let began = Instant::now();
    let mut leader = running();
    let mut child = command.spawn().map_err(|failure| {
        let name = words[0].to_string_lossy();
        let advice = if name.contains(' ') {
            ". There is no shell, so give each word by itself"
        } else {
            ""
        };
        error!("cannot start {}: {failure}{advice}", quoted(&name))
    })?;
    *leader = Some(child.id());
    drop(leader);

    let (sender, events) = mpsc::channel();
    let piped = "the stream is piped";
    let mut stdin = child.stdin.take().expect(piped);
    // A program need not read its input.
    thread::spawn(move || stdin.write_all((input + "\n").as_bytes()));
    forward(child.stdout.take().expect(piped), ProcessEvent::Output, sender.clone());
    forward(child.stderr.take().expect(piped), ProcessEvent::Errors, sender.clone());
    thread::spawn(move || sender.send(ProcessEvent::Exited(child.wait())));

    let mut output = Vec::new();
    let mut errors = Vec::new();
    let mut status = None;
    let mut deadline = limit;
    while output.len().max(errors.len()) <= LONGEST_OUTPUT
        && let Some(left) = deadline.checked_sub(began.elapsed())
        && let Ok(event) = events.recv_timeout(left)
    {
        match event {
            ProcessEvent::Output(bytes) => output.extend(bytes),
            ProcessEvent::Errors(bytes) => errors.extend(bytes),
            ProcessEvent::Exited(exit) => {
                // A child that the program left behind would hold the streams open.
                kill_running();
                status = Some(exit);
                deadline = began.elapsed() + GRACE;
            }
        }
    }
    kill_running();
    let ending = match status {
        _ if output.len().max(errors.len()) > LONGEST_OUTPUT => Ending::Flooded,
        None => Ending::Hung,
        Some(Ok(exit)) if exit.success() => Ending::Answered(last_line(&text(&output)).into()),
        Some(Ok(exit)) => Ending::Crashed { how: exit.to_string().replace(':', ""), line: None },
        Some(Err(failure)) => Ending::Crashed { how: failure.to_string(), line: None },
    };
    if matches!(ending, Ending::Crashed { .. }) {
        check_script(words, &text(&errors))?;
    }
    let milliseconds = began.elapsed().min(limit).as_secs_f64() * 1e3;
    Ok(Reply { ending, log: tail(&text(&errors)), milliseconds })
}
