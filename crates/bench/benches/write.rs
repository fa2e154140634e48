//! How short the written programs are, and how long they take to find.
//!
//! With GRIDWORKS_CORPUS set, the screens of five real puzzle inputs are written too.

use std::{env, fs, path::Path, time::Instant};

use gridworks_display::{BitGrid, Effort, Screen, Size};

/// Prints and returns the length of the program for `screen`.
fn measure(name: &str, screen: &Screen) -> usize {
    let start = Instant::now();
    let length = screen.to_program_iter(Effort::Thorough).unwrap().count();
    let seconds = start.elapsed().as_secs_f64();
    println!("{name:<24} {:>7} lit {length:>7} instructions {seconds:>7.4} s", screen.lit());
    length
}

fn real_screens(corpus: &Path) {
    let lengths = ["a.txt", "b.txt", "c.txt", "d.txt", "e.txt"].map(|name| {
        let program = fs::read_to_string(corpus.join("display/programs").join(name)).unwrap();
        let name = format!("{name} ({} lines)", program.lines().count());
        measure(&name, Screen::default().run(&program).unwrap())
    });
    let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
    println!("mean of the real screens: {mean:.1} instructions");
}

/// A screen with about half its pixels lit, at random.
fn noise(size: Size) -> Screen {
    let mut state = 1u64;
    let pixels = BitGrid::from_fn(size, |_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        state >> 63 == 1
    });
    pixels.try_into().unwrap()
}

fn main() {
    match env::var_os("GRIDWORKS_CORPUS") {
        Some(corpus) => real_screens(Path::new(&corpus)),
        None => println!("GRIDWORKS_CORPUS is not set, so the real screens are left out"),
    }
    for text in ["HELLO", "HELLOFOLKS"] {
        measure(text, &Screen::spelling(text, Screen::PUZZLE_SIZE).unwrap());
    }
    // The last four are two pairs, in which the pixels grow tenfold.
    for (width, height) in [(70, 12), (500, 60), (5000, 60), (1000, 1000), (3162, 3162)] {
        let size = Size::new(width, height).unwrap();
        measure(&format!("noise, {size}"), &noise(size));
    }
}
