//! A program for any picture, with no search: about one instruction for each lit pixel.
//!
//! The top row is the brush. Each round lights a pixel there in every column that needs one, and
//! pushes it down by the gap to the column's next pixel. A column lit in rows 5, 2 and 0 is lit,
//! pushed by 3, lit, pushed by 2, and lit. Columns join late enough to finish together, so the top
//! row is dark at the start of every round.

use gridworks_grid::{BitGrid, Point};

use crate::Instruction;

pub(super) fn construct(picture: &BitGrid) -> Vec<Instruction> {
    let (width, height) = lit_corner(picture);
    let lit_rows = |x| {
        let is_lit = move |&y: &usize| picture[Point { x, y }] && (x >= width || y >= height);
        (0..picture.height()).rev().filter(is_lit)
    };
    let counts: Vec<usize> = (0..picture.width()).map(|x| lit_rows(x).count()).collect();
    let mut columns: Vec<_> = (0..picture.width()).map(|x| lit_rows(x).peekable()).collect();

    let mut program = Vec::new();
    for round in (0..counts.iter().copied().max().unwrap_or(0)).rev() {
        let brush: Vec<bool> = counts.iter().map(|&count| count > round).collect();
        paint_top_row(&brush, &mut program);
        for (x, rows) in columns.iter_mut().enumerate().filter(|&(x, _)| brush[x]) {
            let gap = rows.next().unwrap_or(0) - rows.peek().unwrap_or(&0);
            if gap > 0 {
                program.push(Instruction::RotateColumn { x, by: gap.cast_signed() });
            }
        }
    }
    if width > 0 {
        program.push(Instruction::Rect { width, height });
    }
    program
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
fn paint_top_row(brush: &[bool], program: &mut Vec<Instruction>) {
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
}
