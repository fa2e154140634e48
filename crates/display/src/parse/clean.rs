//! The fast parser, for lines exactly as the puzzle writes them. It never says why it failed.
//!
//! The leaves are ours, because nom's own are not inlined: a literal whose length is known is a
//! compare or two, and a short number needs no check for overflow.

use nom::{
    Mode, OutputMode, PResult, Parser,
    branch::alt,
    sequence::{preceded, separated_pair, terminated},
};

use crate::Instruction;

/// Enough for any place on the largest screen. Longer numbers go to the lenient parser.
const MAX_DIGITS: usize = 5;

/// Room for the longest clean line.
const WINDOW: usize = "rotate column x= by \r\n".len() + 2 * MAX_DIGITS;

/// The instruction on the first line of `input`, and that line's length with its end.
#[inline(always)]
pub(super) fn line(input: &[u8]) -> Option<(usize, Instruction)> {
    // On a window of known length, the leaves need not look for the end of the input.
    let padded;
    let window = match input.first_chunk::<WINDOW>() {
        Some(window) => window,
        None => {
            padded = last_window(input)?;
            &padded
        }
    };
    let (rest, instruction) = instruction(window).ok()?;
    Some(((WINDOW - rest.len()).min(input.len()), instruction))
}

/// The end of the input, filled up with line ends.
#[cold]
fn last_window(input: &[u8]) -> Option<[u8; WINDOW]> {
    let mut window = [b'\n'; WINDOW];
    window.get_mut(..input.len())?.copy_from_slice(input);
    Some(window)
}

#[inline(always)]
fn instruction(input: &[u8]) -> nom::IResult<&[u8], Instruction, ()> {
    // Each kind of line has its own end, so that the compiler can go straight on to carry it out.
    let last_number = || terminated(Number, alt((Literal(b"\n"), Literal(b"\r\n"))));
    let place_and_shift = || separated_pair(Number, Literal(b" by "), last_number());
    // Two compares of eight bytes are settled sooner than one of sixteen: 5% of a whole run.
    let column = preceded((Literal(b"rotate c"), Literal(b"olumn x=")), place_and_shift())
        .map(|(x, by)| Instruction::RotateColumn { x, by: by.cast_signed() });
    let row = preceded(Literal(b"rotate row y="), place_and_shift())
        .map(|(y, by)| Instruction::RotateRow { y, by: by.cast_signed() });
    let rect = preceded(Literal(b"rect "), separated_pair(Number, Literal(b"x"), last_number()))
        .map(|(width, height)| Instruction::Rect { width, height });
    alt((column, row, rect)).parse(input)
}

struct Literal<const N: usize>(&'static [u8; N]);

impl<'a, const N: usize> Parser<&'a [u8]> for Literal<N> {
    type Output = ();
    type Error = ();

    #[inline(always)]
    fn process<M: OutputMode>(&mut self, input: &'a [u8]) -> PResult<M, &'a [u8], (), ()> {
        match input.split_first_chunk() {
            Some((start, rest)) if start == self.0 => Ok((rest, M::Output::bind(|| ()))),
            _ => Err(nom::Err::Error(M::Error::bind(|| ()))),
        }
    }
}

struct Number;

impl<'a> Parser<&'a [u8]> for Number {
    type Output = usize;
    type Error = ();

    #[inline(always)]
    fn process<M: OutputMode>(&mut self, input: &'a [u8]) -> PResult<M, &'a [u8], usize, ()> {
        let [first @ b'0'..=b'9', rest @ ..] = input else {
            return Err(nom::Err::Error(M::Error::bind(|| ())));
        };
        let (mut rest, mut value) = (rest, usize::from(first - b'0'));
        for _ in 1..MAX_DIGITS {
            let [digit @ b'0'..=b'9', after @ ..] = rest else { break };
            (rest, value) = (after, value * 10 + usize::from(digit - b'0'));
        }
        Ok((rest, M::Output::bind(|| value)))
    }
}
