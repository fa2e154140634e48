//! `gridworks 2048 run --batch`, as a whole process, on 4x4 cases with 20-move paths.

use std::{
    fs::File,
    io::{BufWriter, Write},
    process::{Command, Stdio},
    time::Instant,
};

use gridworks_game2048::{Direction, Game, Path, Size};

/// Boards from random games, each with the last 20 moves that were played as its path.
fn write_cases(file: &File, lines: u64) {
    let mut out = BufWriter::new(file);
    let mut game = Game::new(Size::of::<4, 4>(), 0).unwrap();
    let mut path = vec![Direction::Left; 20];
    for line in 0..lines {
        match game.random_move() {
            Some(direction) => {
                game.play(direction).unwrap();
                path.rotate_left(1);
                path[19] = direction;
            }
            None => game = Game::new(Size::of::<4, 4>(), line).unwrap(),
        }
        let (rows, path) = (game.board().to_rows(), Path::from_iter(path.clone()));
        writeln!(out, r#"{{"grid":{rows:?},"path":"{path}"}}"#).unwrap();
    }
}

fn gridworks(arguments: &[&str]) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--release", "--package", "gridworks", "--"]).args(arguments);
    cargo.stdout(Stdio::null());
    cargo
}

fn main() {
    assert!(gridworks(&["--version"]).status().unwrap().success());
    for lines in [1_000_000, 10_000_000] {
        let cases = tempfile::NamedTempFile::new().unwrap();
        write_cases(cases.as_file(), lines);
        // Cargo's own start is counted too, so the figure errs on the low side.
        let started = Instant::now();
        let status = gridworks(&["2048", "run", "--batch"]).arg(cases.path()).status().unwrap();
        let seconds = started.elapsed().as_secs_f64();
        assert!(status.success());
        println!("{lines} lines: {seconds:.2} s, {:.0} lines a second", lines as f64 / seconds);
    }
}
