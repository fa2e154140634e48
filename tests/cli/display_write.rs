//! `display write`, `--image` and `--animate`.

use std::{fs, io::Cursor};

use insta::assert_snapshot;

use crate::harness::{Sandbox, gridworks, sample};

/// How many image pixels a side of a small screen's pixel takes.
const SCALE: usize = 12;

#[test]
fn written_text_is_read_back() {
    let written = gridworks(&["display", "write", "h 2"], "");
    assert_eq!(written.stderr, "note: drawn in glyphs that are not the puzzle's own: 2\n");
    assert_eq!(gridworks(&["display", "--part", "2"], written.ok()).ok(), "H2\n");
}

#[test]
fn a_written_picture_comes_back_at_its_own_size_or_a_larger_one() {
    let heart = sample("display/heart.txt");
    let written = gridworks(&["display", "write", "--picture", &heart], "");
    assert_eq!(written.stderr, "note: run this program with `--size 9x7`\n");
    gridworks(&["display", "--size", "9x7", "--expect", &heart], written.ok()).ok();

    let written = gridworks(&["display", "write", "--picture", "-", "--size", "3x2"], ".#").ok();
    assert_eq!(gridworks(&["display", "--size", "3x2"], written).ok(), ".#.\n...\nlit: 1\n");
}

#[test]
fn what_cannot_be_written() {
    let cases: [&[&str]; 4] = [
        &["HI!"],
        &["HELLO FOLKS"],
        &["HI", "--size", "50x5"],
        &["--picture", "-", "--size", "2x2"],
    ];
    let runs =
        cases.map(|case| gridworks(&[&["display", "write"], case].concat(), "#.#").to_string());
    assert_snapshot!(runs.join("\n"));
}

/// An image's palette indices as a picture. Every pixel of the screen must be a plain square.
fn as_picture(indices: &[u8], width: usize, palette: &[u8]) -> String {
    let is_lit = |index: u8| palette[3 * usize::from(index)] > 128;
    let mut picture = String::new();
    for (at, &index) in indices.iter().enumerate() {
        let (x, y) = (at % width, at / width);
        assert_eq!(index, indices[(y - y % SCALE) * width + x - x % SCALE]);
        if x % SCALE == 0 && y % SCALE == 0 {
            picture += if is_lit(index) { "#" } else { "." };
            picture += if x + SCALE == width { "\n" } else { "" };
        }
    }
    picture
}

fn image(name: &str, size: &str, program: &str) -> Cursor<Vec<u8>> {
    let sandbox = Sandbox::new();
    sandbox.write(name, "old").run(&["display", "--size", size, "--image", name], program).ok();
    Cursor::new(fs::read(sandbox.path(name)).unwrap())
}

fn gif_frames(size: &str, program: &str) -> Vec<String> {
    let decoder = gif::Decoder::new(image("run.gif", size, program)).unwrap();
    let palette = decoder.global_palette().unwrap().to_vec();
    let frames = decoder.into_iter().map(Result::unwrap);
    frames.map(|frame| as_picture(&frame.buffer, frame.width.into(), &palette)).collect()
}

#[test]
fn a_png_is_the_final_screen() {
    let file = image("screen.PNG", "3x2", "rect 2x1\nrotate column x=1 by 1");
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut indices = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut indices).unwrap().width as usize;
    assert_eq!(as_picture(&indices, width, reader.info().palette.as_ref().unwrap()), "#..\n.#.\n");
}

#[test]
fn a_gif_is_the_whole_run() {
    let frames = gif_frames("3x2", "rect 2x1\nrotate column x=1 by 1");
    assert_eq!(frames, ["...\n...\n", "##.\n...\n", "#..\n.#.\n"]);
}

#[test]
fn a_long_run_is_sampled_and_still_ends_in_its_final_screen() {
    for (steps, frames) in [(500, 501), (501, 501), (60_001, 501)] {
        let program = "rotate row y=0 by 1\n".repeat(steps - 1) + "rect 1x1";
        let pictures = gif_frames("2x1", &program);
        assert_eq!((pictures.len(), pictures[frames - 1].as_str()), (frames, "#.\n"));
    }
}

#[test]
fn a_failed_run_leaves_an_image_as_it_was() {
    let sandbox = Sandbox::new();
    let run =
        sandbox.write("run.gif", "old").run(&["display", "--image", "run.gif"], "rect 1x1\nrect");
    assert_eq!((run.code, fs::read(sandbox.path("run.gif")).unwrap()), (1, b"old".to_vec()));
    assert_eq!(sandbox.run(&["display", "--image", "run.jpg"], "rect 1x1").code, 2);
    let run = sandbox.run(&["display", "--image", "nowhere/run.png"], "rect 1x1");
    assert_eq!(
        run.stderr,
        "error: cannot write nowhere/run.png: there is no such file or folder\n"
    );
}

#[test]
fn an_image_never_replaces_an_input() {
    let sandbox = Sandbox::new();
    sandbox.write("program.png", "rect 1x1").write("mine.png", "#.");
    for name in ["program.png", "mine.png"] {
        let before = fs::read(sandbox.path(name)).unwrap();
        let arguments =
            ["display", "program.png", "--size", "2x1", "--expect", "mine.png", "--image", name];
        assert_eq!(
            (sandbox.run(&arguments, "").code, fs::read(sandbox.path(name)).unwrap()),
            (1, before)
        );
    }
}

#[test]
fn a_pipe_gets_no_animation() {
    assert_snapshot!(gridworks(&["display", "--animate", "--size", "2x1"], "rect 1x1"), @r"
    exit 0
    --- stdout
    #.
    lit: 1
    --- stderr
    note: `--animate` needs a terminal, so only the result is printed
    ");
}
