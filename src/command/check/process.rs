//! A running program with its children, within limits on its time and its memory.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::check::Ending;

/// The ids of the programs that are running. Each leads a process group with all its children.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// How often a program's memory is measured. Its resident memory is what counts, since a limit on its
/// address space would stop Java, Go and Node.js from starting at all.
const MEASURING_INTERVAL: Duration = Duration::from_millis(50);
/// How many pieces of output may wait to be read. A program that prints faster than that is held up.
const WAITING_EVENTS: usize = 64;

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

fn running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A program in a group of its own does not hear the terminal's Ctrl-C, so that is passed on.
pub fn stop_on_interrupt() {
    // Without the handler a check still works.
    let _ = ctrlc::set_handler(|| {
        // The lock is held until the exit, so that no other program starts.
        let running = running();
        running.iter().copied().for_each(kill_group);
        std::process::exit(130);
    });
}

pub enum Event {
    Output(Vec<u8>),
    Errors(Vec<u8>),
    Exited(io::Result<ExitStatus>),
}

/// Sends what a stream gives as events, from a thread of its own.
fn forward(
    mut stream: impl Read + Send + 'static,
    event: fn(Vec<u8>) -> Event,
    events: SyncSender<Event>,
) {
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(count @ 1..) = stream.read(&mut buffer)
            && events.send(event(buffer[..count].to_vec())).is_ok()
        {}
    });
}

/// Dropping it stops the program and its children.
pub struct Process {
    id: u32,
    input: Option<Sender<String>>,
    events: Receiver<Event>,
    most_bytes: u64,
    measured_at: Instant,
}

impl Process {
    pub fn start(command: &mut Command, most_bytes: u64) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut leaders = running();
        let mut child = command.spawn()?;
        let id = child.id();
        leaders.push(id);
        drop(leaders);

        let piped = "the stream is piped";
        let (input, lines) = mpsc::channel::<String>();
        let mut stdin = child.stdin.take().expect(piped);
        // A program need not read its input.
        thread::spawn(move || lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (sender, events) = mpsc::sync_channel(WAITING_EVENTS);
        forward(child.stdout.take().expect(piped), Event::Output, sender.clone());
        forward(child.stderr.take().expect(piped), Event::Errors, sender.clone());
        thread::spawn(move || sender.send(Event::Exited(child.wait())));
        Ok(Self { id, input: Some(input), events, most_bytes, measured_at: Instant::now() })
    }

    pub fn send_line(&self, line: String) {
        // If the program has ended, its exit is among the events.
        let _ = self.input.as_ref().map(|input| input.send(line + "\n"));
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// The next event, or `None` once the program has exited and its streams are closed.
    ///
    /// # Errors
    /// With the limit that the program has passed.
    pub fn next_event(&mut self, deadline: Instant) -> Result<Option<Event>, Ending> {
        loop {
            if self.measured_at.elapsed() >= MEASURING_INTERVAL {
                if self.resident_bytes() > self.most_bytes {
                    return Err(Ending::OutOfMemory);
                }
                self.measured_at = Instant::now();
            }
            let left = deadline.checked_duration_since(Instant::now()).ok_or(Ending::Hung)?;
            match self.events.recv_timeout(left.min(MEASURING_INTERVAL)) {
                Ok(event) => return Ok(Some(event)),
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// The memory of the program and all its descendants.
    fn resident_bytes(&self) -> u64 {
        /// Ids are reused, so a chain of parents could be a cycle.
        const MOST_GENERATIONS: usize = 64;
        let mut system = System::new();
        let memory = ProcessRefreshKind::nothing().with_memory().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, memory);
        let is_ours = |id: Pid| {
            let line = std::iter::successors(Some(id), |&id| system.process(id)?.parent());
            line.take(MOST_GENERATIONS).any(|id| id.as_u32() == self.id)
        };
        let ours = system.processes().values().filter(|process| is_ours(process.pid()));
        ours.map(sysinfo::Process::memory).sum()
    }

    pub fn stop(&self) {
        let mut leaders = running();
        if let Some(index) = leaders.iter().position(|&leader| leader == self.id) {
            kill_group(leaders.swap_remove(index));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

pub fn crash(exit: io::Result<ExitStatus>) -> Ending {
    let how =
        exit.map_or_else(|failure| failure.to_string(), |exit| exit.to_string().replace(':', ""));
    Ending::Crashed { how, line: None }
}

pub fn text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Text with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let is_obeyed = |letter: char| letter.is_control() && !matches!(letter, '\t' | '\n');
    text.replace(is_obeyed, "\u{fffd}")
}

/// The last lines of a log.
pub fn tail(log: &str) -> String {
    const LINES: usize = 20;
    const WIDTH: usize = 300;
    let shown = |line: &str| line.chars().take(WIDTH).collect::<String>();
    let mut lines: Vec<_> = log.trim_end().lines().rev().take(LINES).map(shown).collect();
    lines.reverse();
    lines.join("\n")
}
