//! `display run --animate`: the run, played in the terminal.

use std::{
    io::{self, IsTerminal, Write},
    time::Duration,
};

use crossterm::{
    cursor::MoveTo,
    queue,
    style::{Print, Stylize},
    terminal::{self, Clear, ClearType},
};
use gridworks_display::Instruction;

use super::{
    alternate_screen::AlternateScreen,
    frames::{self, FRAME_TIME, Frame},
    print::Style,
    program::Recording,
};
use crate::failure::{Outcome, note};

const FRAME_DURATION: Duration = Duration::from_millis(10 * FRAME_TIME as u64);
const LAST_FRAME_DURATION: Duration = FRAME_DURATION.saturating_mul(10);

/// The lines above the picture, and the columns to its left.
const TOP_MARGIN: usize = 2;
const LEFT_MARGIN: usize = 2;

pub fn play(recording: &mut Recording, style: Style) -> Outcome {
    if !io::stdout().is_terminal() {
        note("`--animate` needs a terminal, so only the result is printed");
        return Ok(());
    }
    let screen = AlternateScreen::enter()?;
    let (steps, area) = (recording.steps, recording.screen.size().area());
    frames::for_each(recording, area, |frame| {
        draw(&frame, steps, style)?;
        screen.pause(if frame.is_last { LAST_FRAME_DURATION } else { FRAME_DURATION })
    })
}

/// Draws as much of the frame as the terminal has room for.
fn draw(frame: &Frame, steps: u64, style: Style) -> io::Result<()> {
    let known_size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    let (columns, rows) = known_size.unwrap_or((80, 24));
    // The last column stays empty, since clearing the line would take what is in it.
    let columns = usize::from(columns) - 1;
    let width = frame.screen.size().width().min(columns.saturating_sub(LEFT_MARGIN));
    let instruction = frame.after.map(|(_, step)| step.instruction);

    let title = match frame.after {
        Some((number, step)) => format!("{number}/{steps}  {}", step.instruction),
        None => format!("0/{steps}"),
    };
    let is_marked = |x, y| instruction.is_some_and(|instruction| touches(instruction, x, y));
    let ruler: String =
        (0..width).map(|x| if is_marked(Some(x), None) { 'v' } else { ' ' }).collect();
    let mut lines =
        vec![title.chars().take(columns).collect(), format!("{:LEFT_MARGIN$}{ruler}", "")];
    let shown_rows = usize::from(rows).saturating_sub(TOP_MARGIN);
    for (y, row) in frame.screen.pixels().rows().take(shown_rows).enumerate() {
        let mut line = format!("{:LEFT_MARGIN$}", if is_marked(None, Some(y)) { ">" } else { "" });
        for (x, symbol) in row.take(width).map(|lit| style.symbol(lit)).enumerate() {
            if is_marked(Some(x), Some(y)) {
                line += &symbol.yellow().to_string();
            } else {
                line.push(symbol);
            }
        }
        lines.push(line);
    }

    let mut buffer = Vec::new();
    for (y, line) in (0..rows).zip(lines) {
        queue!(buffer, MoveTo(0, y), Print(line), Clear(ClearType::UntilNewLine))?;
    }
    let mut out = io::stdout().lock();
    out.write_all(&buffer)?;
    out.flush()
}

/// Whether the instruction works on the pixel at `x` and `y`. With only one of them, whether it
/// names that column or row.
fn touches(instruction: Instruction, x: Option<usize>, y: Option<usize>) -> bool {
    match instruction {
        Instruction::Rect { width, height } => x < Some(width) && y < Some(height),
        Instruction::RotateRow { y: row, .. } => y == Some(row),
        Instruction::RotateColumn { x: column, .. } => x == Some(column),
        _ => false,
    }
}
