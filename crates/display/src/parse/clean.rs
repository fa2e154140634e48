//! The fast parser, for lines exactly as the puzzle writes them. It never says why it failed.
//!
//! The leaves are ours, because nom's own are not inlined: a literal whose length is known is a
//! compare or two, and a short number needs no check for overflow.

use nom::{
    Parser,
    branch::alt,
    sequence::{preceded, separated_pair, terminated},
};

use crate::Instruction;

type Parsed<'a, T> = nom::IResult<&'a [u8], T, ()>;

/// Enough for any place on the largest screen. Longer numbers go to the lenient parser.
const MAX_DIGITS: usize = 5;

/// One instruction and its line's end.
#[inline(always)]
pub(super) fn line(input: &[u8]) -> Parsed<'_, Instruction> {
    let column = preceded(literal(b"rotate column x="), place_and_shift)
        .map(|(x, by)| Instruction::RotateColumn { x, by });
    let row = preceded(literal(b"rotate row y="), place_and_shift)
        .map(|(y, by)| Instruction::RotateRow { y, by });
    let rect = preceded(literal(b"rect "), separated_pair(number, literal(b"x"), number))
        .map(|(width, height)| Instruction::Rect { width, height });
    terminated(alt((column, row, rect)), alt((literal(b"\n"), literal(b"\r\n")))).parse(input)
}

#[inline(always)]
fn place_and_shift(input: &[u8]) -> Parsed<'_, (usize, isize)> {
    separated_pair(number, literal(b" by "), number.map(usize::cast_signed)).parse(input)
}

#[inline(always)]
fn literal<const N: usize>(text: &'static [u8; N]) -> impl Fn(&[u8]) -> Parsed<'_, ()> {
    #[inline(always)]
    move |input| match input.split_first_chunk() {
        Some((start, rest)) if start == text => Ok((rest, ())),
        _ => Err(nom::Err::Error(())),
    }
}

#[inline(always)]
fn number(input: &[u8]) -> Parsed<'_, usize> {
    let [first @ b'0'..=b'9', rest @ ..] = input else { return Err(nom::Err::Error(())) };
    let (mut rest, mut value) = (rest, usize::from(first - b'0'));
    for _ in 1..MAX_DIGITS {
        let [digit @ b'0'..=b'9', after @ ..] = rest else { break };
        (rest, value) = (after, value * 10 + usize::from(digit - b'0'));
    }
    Ok((rest, value))
}
