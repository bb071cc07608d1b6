//! Standard output and standard error, either of which may be closed or full.

use std::io::{self, BufWriter, ErrorKind, Write};

use crate::error::{Result, error};

/// Lets `write` fill standard output. Returns whether anyone still reads it: a reader that has seen
/// enough, such as `head`, is no failure.
pub fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<bool> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Ok(()) => Ok(true),
        Err(failure) if failure.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(failure) => Err(error!("cannot write the output: {failure}")),
    }
}

pub fn print(text: &str) -> Result<bool> {
    stream(|out| out.write_all(text.as_bytes()))
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
