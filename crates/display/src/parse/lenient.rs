//! The whole grammar: any letter case, any spacing, comments, and an error for all else.

use gridworks_text::{Located, is_fence};
use nom::{
    Parser,
    branch::alt,
    bytes::complete::take_while1,
    character::complete::{char, digit1, one_of},
    combinator::{cut, eof, opt, verify},
    error::{ErrorKind, ParseError},
    sequence::{preceded, separated_pair, terminated},
};

use crate::{Instruction, ProgramError, ProgramErrorKind};

type Parsed<'a, T> = nom::IResult<&'a str, T, SyntaxError<'a>>;

#[derive(Debug)]
pub(super) struct SyntaxError<'a> {
    kind: ProgramErrorKind,
    /// The line from the error on.
    rest: &'a str,
}

impl SyntaxError<'_> {
    /// Points at the word where the error is, in the `text` that the line is a slice of.
    pub(super) fn locate(self, text: &str) -> ProgramError {
        let word = self.rest.split(|symbol| is_space(symbol) || symbol == '=').next();
        Located::at(self.kind, text, word.unwrap_or(self.rest))
    }
}

impl<'a> ParseError<&'a str> for SyntaxError<'a> {
    fn from_error_kind(rest: &'a str, _: ErrorKind) -> Self {
        Self { kind: ProgramErrorKind::NotAnInstruction, rest }
    }

    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

/// The instruction on a line, or `None` for a blank line, a comment or a code fence.
pub(super) fn line(line: &str) -> Result<Option<Instruction>, SyntaxError<'_>> {
    let code = without_comment(line).trim_matches(is_space);
    if code.is_empty() || is_fence(code) {
        return Ok(None);
    }
    let mut instruction = terminated(alt((rect, rotate)), expect("the end of the line", eof));
    match nom::Finish::finish(instruction.parse(code)) {
        Ok((_, instruction)) => Ok(Some(instruction)),
        Err(_) if is_web_page(code) => {
            Err(SyntaxError { kind: ProgramErrorKind::WebPage, rest: code })
        }
        Err(error) => Err(error),
    }
}

/// Whether an instruction stands anywhere in a line, as in `After rect 3x2:`.
pub(crate) fn holds_instruction(line: &str) -> bool {
    let is_word_start = |at: usize| !line[..at].ends_with(char::is_alphabetic);
    let mut starts = line.match_indices(['r', 'R']).filter(|&(at, _)| is_word_start(at));
    starts.any(|(at, _)| alt((rect, rotate)).parse(&line[at..]).is_ok())
}

pub(super) fn without_comment(line: &str) -> &str {
    let comment = [line.find('#'), line.find("//")].into_iter().flatten().min();
    &line[..comment.unwrap_or(line.len())]
}

fn is_web_page(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    let signs = ["<!doctype", "<html", "<head", "<body", "<!--", "log in to get your puzzle input"];
    signs.iter().any(|sign| line.contains(sign))
}

/// White space, and the invisible characters that come along when text is pasted or joined.
fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}

fn rect(input: &str) -> Parsed<'_, Instruction> {
    let sides = separated_pair(
        expect("a width, as in `rect 3x2`", number),
        expect("`x`, as in `rect 3x2`", one_of("xX×")),
        expect("a height, as in `rect 3x2`", number),
    );
    let rect = |(width, height)| Instruction::Rect { width, height };
    preceded(keyword("rect"), sides).map(rect).parse(input)
}

fn rotate(input: &str) -> Parsed<'_, Instruction> {
    let row = preceded((keyword("row"), expect("`y=`, which names a row", keyword("y"))), shift)
        .map(|(y, by)| Instruction::RotateRow { y, by });
    let column =
        preceded((keyword("column"), expect("`x=`, which names a column", keyword("x"))), shift)
            .map(|(x, by)| Instruction::RotateColumn { x, by });
    preceded(keyword("rotate"), expect("`row` or `column`", alt((row, column)))).parse(input)
}

/// What follows the axis: `=A by B`.
fn shift(input: &str) -> Parsed<'_, (usize, isize)> {
    separated_pair(
        preceded(expect("`=`", char('=')), expect("a number, from 0 up", number)),
        expect("`by`", keyword("by")),
        expect("a number of pixels to rotate by", signed_number),
    )
    .parse(input)
}

fn keyword<'a>(
    name: &'static str,
) -> impl Parser<&'a str, Output = &'a str, Error = SyntaxError<'a>> {
    verify(take_while1(char::is_alphabetic), |word: &str| word.eq_ignore_ascii_case(name))
}

fn number(input: &str) -> Parsed<'_, usize> {
    let (rest, digits) = digit1(input)?;
    Ok((rest, digits.parse().map_err(|_| too_large(input))?))
}

fn signed_number(input: &str) -> Parsed<'_, isize> {
    let (rest, (sign, magnitude)) = (opt(one_of("+-−")), number).parse(input)?;
    let value = match sign {
        None | Some('+') => 0isize.checked_add_unsigned(magnitude),
        Some(_) => 0isize.checked_sub_unsigned(magnitude),
    };
    Ok((rest, value.ok_or_else(|| too_large(input))?))
}

fn too_large(rest: &str) -> nom::Err<SyntaxError<'_>> {
    nom::Err::Failure(SyntaxError { kind: ProgramErrorKind::NumberTooLarge, rest })
}

/// Skips spaces, and then insists on `parser`, which is described as `what` if it is missing.
fn expect<'a, T>(
    what: &'static str,
    mut parser: impl Parser<&'a str, Output = T, Error = SyntaxError<'a>>,
) -> impl Parser<&'a str, Output = T, Error = SyntaxError<'a>> {
    cut(move |input: &'a str| {
        let rest = input.trim_start_matches(is_space);
        parser.parse(rest).map_err(|error| match error {
            nom::Err::Failure(_) => error,
            _ => nom::Err::Error(SyntaxError { kind: ProgramErrorKind::Expected(what), rest }),
        })
    })
}
