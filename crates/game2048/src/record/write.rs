use std::io::{self, Write};

use super::{Event, History, header};
use crate::{Base, Game};

/// Writes a record as a game goes on. It writes in small pieces, so give it a buffer.
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
}

impl<W: Write> Writer<W> {
    /// Writes the header of a game that starts from `start`, with its seed, score and count of moves.
    ///
    /// # Errors
    /// If `out` fails, or the score is past 64 bits.
    pub fn new(mut out: W, start: &Game) -> io::Result<Self> {
        header::write(&mut out, start, None)?;
        Ok(Self { out })
    }

    /// Writes one event. It is checked when it is read, not here.
    ///
    /// # Errors
    /// If the output fails.
    pub fn append(&mut self, event: Event) -> io::Result<()> {
        writeln!(self.out, "{event}")
    }
}

impl History {
    /// Writes the shortest record that gives this history.
    ///
    /// # Errors
    /// As [`Writer::new`].
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        self.write_copy(out, None)
    }

    /// As [`write`](Self::write), with the number of the saved game that this is a copy of.
    ///
    /// # Errors
    /// As [`Writer::new`].
    pub fn write_copy(&self, mut out: impl Write, copy_of: Option<u64>) -> io::Result<()> {
        header::write(&mut out, self.start(), copy_of)?;
        let mut writer = Writer { out };
        // The aids come first, so that no part of an aided game passes for an unaided one.
        self.aids()
            .map(Event::Aid)
            .chain((self.base() != Base::TWO).then_some(Event::Base(self.base())))
            .chain((0..).map_while(|step| self.event(step)))
            .chain((self.step() < self.steps()).then(|| Event::Undo(self.steps() - self.step())))
            .try_for_each(|event| writer.append(event))
    }
}
