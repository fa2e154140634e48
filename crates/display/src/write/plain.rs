//! A program for any picture, with no search: about one instruction for each lit pixel.
//!
//! The top row is the brush. Each round lights a pixel there in every column that needs one, and
//! pushes it down by the gap to the column's next pixel. A column lit in rows 5, 2 and 0 is lit,
//! pushed by 3, lit, pushed by 2, and lit. Columns join late enough to finish together, so the top
//! row is dark at the start of every round.

use gridworks_grid::{BitGrid, Rect};

use crate::Instruction;

/// The program, made a round at a time, since it is far larger than the picture.
pub(super) fn construct(mut picture: BitGrid) -> impl Iterator<Item = Instruction> {
    let (width, height) = lit_corner(&picture);
    picture.fill_rect(Rect::new((0, 0), width, height), false).expect("the corner is inside");

    // For each column: how many pixels it needs, and the row of the next, from the bottom up.
    let (mut counts, mut next_rows) = (vec![0; picture.width()], vec![0; picture.width()]);
    for y in 0..picture.height() {
        for x in (0..picture.width()).filter(|&x| picture[(x, y)]) {
            (counts[x], next_rows[x]) = (counts[x] + 1, y);
        }
    }
    let rounds: usize = counts.iter().copied().max().unwrap_or(0);
    let paint_and_push = move |round: usize| {
        let brush: Vec<bool> = counts.iter().map(|&count| count > round).collect();
        let mut program = paint_top_row(&brush);
        for (x, row) in next_rows.iter_mut().enumerate().filter(|&(x, _)| brush[x]) {
            let gap = *row - (0..*row).rev().find(|&y| picture[(x, y)]).unwrap_or(0);
            *row -= gap;
            if gap > 0 {
                program.push(Instruction::RotateColumn { x, by: gap.cast_signed() });
            }
        }
        program
    };
    let corner = (width > 0).then_some(Instruction::Rect { width, height });
    (0..rounds).rev().flat_map(paint_and_push).chain(corner)
}

/// The sides of the largest lit rectangle at the top left, which a last `rect` can draw.
fn lit_corner(picture: &BitGrid) -> (usize, usize) {
    let widths = picture.rows().scan(usize::MAX, |width, row| {
        *width = row.take(*width).take_while(|&lit| lit).count();
        Some(*width)
    });
    widths.zip(1..).max_by_key(|(width, height)| width * height).unwrap_or((0, 0))
}

/// Lights runs from the rightmost on, pushing each along to make room for the next.
fn paint_top_row(brush: &[bool]) -> Vec<Instruction> {
    let mut program = Vec::new();
    let mut end = brush.len();
    let mut last_start = None;
    let push = |by: usize| Instruction::RotateRow { y: 0, by: by.cast_signed() };
    for run in brush.chunk_by(bool::eq).rev() {
        end -= run.len();
        if run[0] {
            program.extend(last_start.replace(end).map(|start| push(start - end)));
            program.push(Instruction::Rect { width: run.len(), height: 1 });
        }
    }
    program.extend(last_start.filter(|&start| start > 0).map(push));
    program
}
