//! Text to instructions. Each line is tried on the fast parser for clean lines, and only then on
//! the lenient one, which takes every other form and makes the errors.

mod clean;
mod lenient;

use std::{borrow::Cow, str::FromStr};

use gridworks_text::{Located, lines};

use crate::{Instruction, OffScreen, ProgramError, ProgramErrorKind, Step};
pub(crate) use lenient::holds_instruction;

/// Parses a whole program, without running it.
///
/// # Errors
/// At the first line that is no instruction, or if there are none.
pub fn parse_program(text: &str) -> Result<Vec<Instruction>, ProgramError> {
    let mut program = Vec::new();
    let count = for_each_step(text, 1, |step| {
        program.push(step.instruction);
        Ok(())
    })?;
    require_some(count).map(|_| program)
}

impl FromStr for Instruction {
    type Err = ProgramError;

    fn from_str(text: &str) -> Result<Self, ProgramError> {
        let text = uncoloured(text);
        let parsed = lenient::line(text.trim()).map_err(|error| error.locate(&text))?;
        parsed.ok_or_else(|| Located::new(ProgramErrorKind::Empty))
    }
}

pub(crate) fn is_instruction(line: &str) -> bool {
    matches!(lenient::line(line), Ok(Some(_)))
}

/// The text without a terminal's colour codes.
pub(crate) fn uncoloured(text: &str) -> Cow<'_, str> {
    if text.contains('\x1b') { anstream::adapter::strip_str(text).collect() } else { text.into() }
}

/// Passes on a program's count of instructions, unless it is zero.
pub(crate) fn require_some(count: u64) -> Result<u64, ProgramError> {
    if count == 0 { Err(Located::new(ProgramErrorKind::Empty)) } else { Ok(count) }
}

/// Hands each instruction in `text`, which starts at `first_line`, to `visit`, and counts them.
#[inline(always)]
pub(crate) fn for_each_step(
    text: &str,
    first_line: u64,
    mut visit: impl FnMut(Step) -> Result<(), OffScreen>,
) -> Result<u64, ProgramError> {
    let (mut start, mut line, mut skipped) = (0, first_line, 0);
    loop {
        while let Some((length, instruction)) = clean::line(&text.as_bytes()[start..]) {
            visit(Step { line, instruction })
                .map_err(|error| off_screen(error, &text[start..], line))?;
            (start, line) = (start + length, line + 1);
        }
        if start == text.len() {
            return Ok(line - first_line - skipped);
        }
        let (length, instruction) =
            unclean_line(&text[start..]).map_err(|error| error.starting_at_line(line))?;
        match instruction {
            Some(instruction) => visit(Step { line, instruction })
                .map_err(|error| off_screen(error, &text[start..], line))?,
            None => skipped += 1,
        }
        (start, line) = (start + length, line + 1);
    }
}

/// Parses the first line of `text`, and gives its length with its end.
#[cold]
fn unclean_line(text: &str) -> Result<(usize, Option<Instruction>), ProgramError> {
    let (line, after) = text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()));
    let line_end = if after.starts_with("\r\n") { 2 } else { after.len().min(1) };
    let code = uncoloured(line);
    let instruction = lenient::line(&code).map_err(|error| error.locate(&code))?;
    Ok((line.len() + line_end, instruction))
}

/// Points at the first number in the first line of `text`, or at both sides of a rectangle.
#[cold]
fn off_screen(error: OffScreen, text: &str, line_number: u64) -> ProgramError {
    let line = &uncoloured(lines(text).next().unwrap_or(text));
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let numbers = lenient::without_comment(line).trim_matches(|symbol| !is_digit(symbol));
    let part = match error.instruction {
        Instruction::Rect { .. } => numbers,
        _ => numbers.split(|symbol| !is_digit(symbol)).next().unwrap_or(numbers),
    };
    Located::at(ProgramErrorKind::OffScreen(error), line, part).starting_at_line(line_number)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::{clean, lenient};

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn the_two_parsers_agree_on_clean_lines(
            line in "rect [0-9]{1,5}x[0-9]{1,5}|rotate (row y|column x)=[0-9]{1,5} by [0-9]{1,5}",
        ) {
            let text = format!("{line}\nnext");
            let (length, instruction) = clean::line(text.as_bytes()).unwrap();
            prop_assert_eq!((length, Some(instruction)), (line.len() + 1, lenient::line(&line).unwrap()));
        }

        #[test]
        fn the_clean_parser_takes_nothing_that_the_lenient_one_reads_otherwise(
            line in "(rect |rotate (row|column) [xy]=)[-0-9]{0,3}[0-9]{0,22}(x| by )[0-9]{0,7}[ a:/]?",
        ) {
            if let Some((_, instruction)) = clean::line(format!("{line}\n").as_bytes()) {
                prop_assert_eq!(Some(instruction), lenient::line(&line).unwrap());
            }
        }
    }
}
