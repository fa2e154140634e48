//! Running the user's program: once for its result, and again for whatever shows its steps.

use std::io::{self, Read, Seek, Write};

use gridworks_display::{
    Instruction, OffScreen, ProgramError, ProgramErrorKind, Screen, Size, Step, Steps, StreamError,
};
use tempfile::SpooledTempFile;

use crate::{
    failure::{Failure, Outcome},
    input::Input,
};

/// A longer program is kept on disk for its replays.
const MAX_BYTES_IN_MEMORY: usize = 1 << 20;

/// Runs the program in `source` on a dark screen, and counts its instructions.
pub fn run(name: &str, source: impl Read, size: Size) -> Outcome<(Screen, u64)> {
    let mut screen = Screen::new(size).map_err(Failure::new)?;
    let steps = screen.run_stream(source).map_err(|error| bad_program(name, error))?;
    Ok((screen, steps))
}

/// A program that has run to its end, so that showing its steps cannot stop at a bad line.
pub struct Recording {
    name: String,
    copy: SpooledTempFile,
    /// The final screen.
    pub screen: Screen,
    /// How many instructions there are.
    pub steps: u64,
}

impl Recording {
    pub fn new(Input { name, source }: Input, size: Size) -> Outcome<Self> {
        let copy = tempfile::spooled_tempfile(MAX_BYTES_IN_MEMORY);
        let mut tee = Tee { source, copy, copied: Ok(()) };
        let result = run(&name, &mut tee, size);
        tee.copied.map_err(|error| Failure::file("write", "a temporary file", &error))?;
        let (screen, steps) = result?;
        Ok(Self { name, copy: tee.copy, screen, steps })
    }

    /// Shows `visit` each step's number, from 1, the step, and the screen after it.
    pub fn replay(&mut self, mut visit: impl FnMut(u64, Step, &Screen) -> Outcome) -> Outcome {
        self.copy.rewind().map_err(|error| Failure::file("read", "a temporary file", &error))?;
        let mut screen = Screen::new(self.screen.size()).map_err(Failure::new)?;
        for (number, step) in (1..).zip(Steps::new(&mut self.copy)) {
            let step = step.map_err(|error| bad_program(&self.name, error))?;
            screen.apply(step.instruction).map_err(Failure::new)?;
            visit(number, step, &screen)?;
        }
        Ok(())
    }
}

/// Copies what is read, and ends the stream early if it cannot.
struct Tee<R> {
    source: R,
    copy: SpooledTempFile,
    copied: io::Result<()>,
}

impl<R: Read> Read for Tee<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.copied = self.copy.write_all(&buffer[..count]);
        Ok(if self.copied.is_ok() { count } else { 0 })
    }
}

fn bad_program(name: &str, error: StreamError) -> Failure {
    match error {
        StreamError::Program(error) => Failure::located(name, &error).with_help(help(&error)),
        StreamError::Read(error) => Failure::unreadable(name, &error),
        _ => Failure::new(error),
    }
}

fn help(error: &ProgramError) -> Option<String> {
    let line = error.excerpt().map(|excerpt| excerpt.text());
    let is_a_row = line.is_some_and(|line| line.parse::<Screen>().is_ok());
    match error.kind() {
        ProgramErrorKind::OffScreen(error) => large_enough(error)
            .map(|size| format!("for a larger screen, give its size, such as `--size {size}`")),
        ProgramErrorKind::NotAnInstruction if is_a_row => {
            Some("if this is a picture, `gridworks display read` reads its letters".to_owned())
        }
        _ => None,
    }
}

/// The smallest larger screen on which the instruction would run, if one is allowed.
fn large_enough(&OffScreen { instruction, size, .. }: &OffScreen) -> Option<Size> {
    let (width, height) = match instruction {
        Instruction::Rect { width, height } => (width, height),
        Instruction::RotateRow { y, .. } => (0, y.checked_add(1)?),
        Instruction::RotateColumn { x, .. } => (x.checked_add(1)?, 0),
        _ => return None,
    };
    super::larger_size(size, width, height)
}
