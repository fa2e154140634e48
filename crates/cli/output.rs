//! Writing results: to standard output, and to files.

use std::io::{self, BufWriter, StdoutLock, Write};

use serde::Serialize;

use crate::failure::{Outcome, conclude};

pub type Stdout = BufWriter<StdoutLock<'static>>;

/// Runs `write` on buffered standard output, and flushes it so that a full disk is noticed.
pub fn to_stdout<T>(write: impl FnOnce(&mut Stdout) -> Outcome<T>) -> Outcome<T> {
    let mut out = BufWriter::with_capacity(64 * 1024, io::stdout().lock());
    let result = write(&mut out);
    conclude(out.flush().map_err(Into::into), result)
}

/// Writes `value` as one line of JSON.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
