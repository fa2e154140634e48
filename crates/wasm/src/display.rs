//! What `display.html` calls. Each returns JSON, in a shape of `page/display-json.d.ts`.

use std::fmt::Display;

use gridworks_display::{
    Effort, Instruction, Letters, ProgramError, ProgramErrorKind, Screen, Size, Steps, read_picture,
};
use gridworks_text::{Located, lines, read_text};
use serde::Serialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// A larger screen would take too long to draw at each step.
const MAX_SIDE: usize = 2048;

/// The answer to a program or a picture.
#[derive(Serialize)]
struct Solution {
    /// How many instructions ran. A picture has none.
    steps: usize,
    frame: Frame,
    letters: Option<String>,
    notes: Vec<String>,
}

/// A screen, and the instruction that made it.
#[derive(Serialize)]
struct Frame {
    /// Rows of `#` and `.`.
    picture: String,
    lit: usize,
    after: Option<(u64, String)>,
}

#[derive(Serialize)]
struct Fault {
    message: String,
    place: Option<Place>,
}

#[derive(Serialize)]
struct Place {
    line: u64,
    column: usize,
    /// The line's text before the fault, in it and after it.
    parts: [String; 3],
}

/// The text of a dropped file.
#[wasm_bindgen]
pub fn display_decode(bytes: &[u8]) -> Result<String, JsError> {
    to_json(read_text(bytes).map_err(Fault::new))
}

/// Runs a program on a screen of `size`, or reads the letters in a picture.
#[wasm_bindgen]
pub fn display_solve(text: &str, size: &str) -> Result<String, JsError> {
    to_json(solve(text, size))
}

/// The screen after the first `steps` instructions of a program.
#[wasm_bindgen]
pub fn display_frame(program: &str, size: &str, steps: usize) -> Result<String, JsError> {
    to_json(frame(program, size, steps))
}

/// A program that draws `word` on a screen of `size`.
#[wasm_bindgen]
pub fn display_write(word: &str, size: &str) -> Result<String, JsError> {
    to_json(write(word, size))
}

fn solve(text: &str, size: &str) -> Result<Solution, Fault> {
    let mut screen = dark_screen(size)?;
    match screen.run(text) {
        Ok(screen) => {
            Ok(Solution::new(screen, screen.letters(), Steps::new(text.as_bytes()).count()))
        }
        Err(error) if is_program(text, &error) => Err(error.into()),
        Err(_) => read(text),
    }
}

/// Whether `text`, which does not run, is a program all the same: some line starts as one does.
fn is_program(text: &str, error: &ProgramError) -> bool {
    !matches!(error.kind(), ProgramErrorKind::NotAnInstruction | ProgramErrorKind::Empty)
        || lines(text).any(|line| line.parse::<Instruction>().is_ok())
}

fn read(picture: &str) -> Result<Solution, Fault> {
    let reading = read_picture(picture).map_err(|error| {
        let Fault { message, place } = error.into();
        Fault { message: format!("this has no instructions, and as a picture, {message}"), place }
    })?;
    let mut solution = Solution::new(&reading.screen, Some(reading.letters), 0);
    solution.notes.extend(reading.turn.map(|turn| format!("the picture was read as {turn}")));
    Ok(solution)
}

fn frame(program: &str, size: &str, steps: usize) -> Result<Frame, Fault> {
    let (mut screen, mut last) = (dark_screen(size)?, None);
    for step in Steps::new(program.as_bytes()).take(steps) {
        let step = step.map_err(Fault::new)?;
        screen.apply(step.instruction).map_err(Fault::new)?;
        last = Some(step);
    }
    let after = last.map(|step| (step.line, step.instruction.to_string()));
    Ok(Frame { after, ..Frame::new(&screen) })
}

fn write(word: &str, size: &str) -> Result<String, Fault> {
    let screen = Screen::spelling(word, dark_screen(size)?.size()).map_err(Fault::new)?;
    let program = screen.to_program(Effort::Thorough).map_err(Fault::new)?;
    Ok(program.iter().map(|instruction| format!("{instruction}\n")).collect())
}

fn dark_screen(size: &str) -> Result<Screen, Fault> {
    let size: Size = size.parse().map_err(Fault::new)?;
    if size.width().max(size.height()) > MAX_SIDE {
        return Err(Fault::new(format!("on this page, a side is limited to {MAX_SIDE} pixels")));
    }
    Screen::new(size).map_err(Fault::new)
}

/// `{"Ok": …}` or `{"Err": …}`.
fn to_json(result: Result<impl Serialize, Fault>) -> Result<String, JsError> {
    Ok(serde_json::to_string(&result)?)
}

impl Solution {
    fn new(screen: &Screen, letters: Option<Letters>, steps: usize) -> Self {
        let notes = letters.as_ref().map_or_else(
            || vec!["there are no letters: the lit area is not 6 or 10 pixels high".to_owned()],
            remarks,
        );
        let letters = letters.map(|letters| letters.to_string());
        Self { steps, frame: Frame::new(screen), letters, notes }
    }
}

/// Tells of glyphs that are not the puzzle's, and of the first that is unknown.
fn remarks(letters: &Letters) -> Vec<String> {
    let unofficial = Some(letters.unofficial()).filter(|glyphs| !glyphs.is_empty());
    let unofficial = unofficial.map(|it| format!("these glyphs are not the puzzle's own: {it}"));
    let unknown = letters.nearest_glyphs().next().map(|it| format!("“?” stands for {it}"));
    unofficial.into_iter().chain(unknown).collect()
}

impl Frame {
    fn new(screen: &Screen) -> Self {
        Self { picture: screen.to_string(), lit: screen.lit(), after: None }
    }
}

impl Fault {
    fn new(reason: impl Display) -> Self {
        Self { message: reason.to_string(), place: None }
    }
}

impl<Kind: Display> From<Located<Kind>> for Fault {
    fn from(error: Located<Kind>) -> Self {
        let place = error.excerpt().map(|excerpt| {
            let (text, span, position) = (excerpt.text(), excerpt.span(), excerpt.position());
            let parts = [&text[..span.start], &text[span.clone()], &text[span.end..]];
            Place { line: position.line, column: position.column, parts: parts.map(str::to_owned) }
        });
        Self { place, ..Self::new(error.kind()) }
    }
}
