//! Running whole programs, from text or from a stream.

use std::{collections::VecDeque, io::Read};

use gridworks_text::BlockReader;

use crate::{
    ProgramError, Screen, Step, StreamError,
    parse::{for_each_step, require_some},
};

/// The longest line of a streamed program.
pub const MAX_LINE_BYTES: usize = 64 << 10;

impl Screen {
    /// Runs a program, and hands the screen back to be printed or asked.
    /// ```
    /// let mut screen = gridworks_display::Screen::default();
    /// assert_eq!(screen.run("rect 3x2\nrotate row y=0 by 4\nrect 3x1")?.lit(), 9);
    /// # Ok::<(), gridworks_display::ProgramError>(())
    /// ```
    /// # Errors
    /// If there are no instructions, or at the first bad line; those before it have then run.
    pub fn run(&mut self, program: &str) -> Result<&mut Self, ProgramError> {
        require_some(self.run_lines(program, 1)?)?;
        Ok(self)
    }

    /// Runs a program, and gives each instruction with the screen after it, as text for a snapshot
    /// test. A blank line stands between the steps.
    /// ```
    /// use gridworks_display::{Screen, Size};
    ///
    /// let trace = Screen::new(Size::new(3, 1)?)?.trace("rect 1x1\nrotate row y=0 by 2")?;
    /// assert_eq!(trace, "rect 1x1\n#..\n\nrotate row y=0 by 2\n..#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    /// # Errors
    /// As [`run`](Self::run).
    pub fn trace(&mut self, program: &str) -> Result<String, ProgramError> {
        let mut steps = Vec::new();
        require_some(for_each_step(program, 1, |Step { instruction, .. }| {
            self.apply(instruction)?;
            steps.push(format!("{instruction}\n{self}"));
            Ok(())
        })?)?;
        Ok(steps.join("\n\n"))
    }

    /// Runs a program of any length in constant memory, and counts its instructions. It may be in
    /// any encoding that [`gridworks_text`] reads.
    ///
    /// # Errors
    /// As [`run`](Self::run), and if `source` fails or has a line longer than
    /// [`MAX_LINE_BYTES`].
    pub fn run_stream(&mut self, source: impl Read) -> Result<u64, StreamError> {
        let (mut reader, mut count) = (BlockReader::new(source, MAX_LINE_BYTES), 0);
        while let Some(block) = reader.next_block()? {
            count += self.run_lines(block.text, block.first_line)?;
        }
        Ok(require_some(count)?)
    }

    fn run_lines(&mut self, text: &str, first_line: u64) -> Result<u64, ProgramError> {
        for_each_step(
            text,
            first_line,
            #[inline(always)]
            |step| self.apply(step.instruction),
        )
    }
}

/// The instructions in a stream, one at a time and in constant memory. An error is the last item.
/// ```
/// use gridworks_display::{Screen, Steps};
///
/// let (mut screen, mut counts) = (Screen::default(), Vec::new());
/// for step in Steps::new("rect 1x1\n\nrect 2x2".as_bytes()) {
///     let step = step?;
///     screen.apply(step.instruction)?;
///     counts.push((step.line, screen.lit()));
/// }
/// assert_eq!(counts, [(1, 1), (3, 4)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Steps<R> {
    /// Gone after the end or an error.
    reader: Option<BlockReader<R>>,
    parsed: VecDeque<Result<Step, StreamError>>,
}

impl<R: Read> Steps<R> {
    /// Reads the program in `source`.
    pub fn new(source: R) -> Self {
        Self { reader: Some(BlockReader::new(source, MAX_LINE_BYTES)), parsed: VecDeque::new() }
    }

    fn parse_block(&mut self, mut reader: BlockReader<R>) -> Result<(), StreamError> {
        if let Some(block) = reader.next_block()? {
            for_each_step(block.text, block.first_line, |step| {
                self.parsed.push_back(Ok(step));
                Ok(())
            })?;
            self.reader = Some(reader);
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Steps<R> {
    type Item = Result<Step, StreamError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.parsed.is_empty() {
            let reader = self.reader.take()?;
            if let Err(error) = self.parse_block(reader) {
                self.parsed.push_back(Err(error));
            }
        }
        self.parsed.pop_front()
    }
}
