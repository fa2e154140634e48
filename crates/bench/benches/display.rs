//! Display programs: one of a puzzle input's size, stage by stage, and long ones as streams.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use gridworks_display::{Effort, Letters, Screen, parse_program};

const TEXT: &str = "HELLOFOLKS";

/// The average length of a puzzle input.
const REAL_LINES: usize = 167;

/// A program that spells [`TEXT`]. It opens with its own rotations, which leave a dark screen dark,
/// for as long as it takes to reach a puzzle input's length.
fn real_sized_program() -> String {
    let picture = Screen::spelling(TEXT, Screen::PUZZLE_SIZE).unwrap();
    let program = picture.to_program(Effort::Quick).unwrap();
    let lines: Vec<String> = program.iter().map(|instruction| format!("{instruction}\n")).collect();
    let rotations = lines.iter().filter(|line| line.starts_with("rotate")).cycle();
    rotations.take(REAL_LINES - lines.len()).chain(&lines).map(String::as_str).collect()
}

fn solve(program: &str) -> (usize, Letters) {
    let mut screen = Screen::default();
    screen.run(program).unwrap();
    (screen.lit(), screen.letters().unwrap())
}

fn real_sized(c: &mut Criterion) {
    let text = real_sized_program();
    assert_eq!(solve(&text).1.text(), TEXT);
    let program = parse_program(&text).unwrap();
    let screen = Screen::default().run(&text).unwrap().clone();

    let mut group = c.benchmark_group(format!("display, {REAL_LINES} lines"));
    group.bench_function("text to count and letters", |b| b.iter(|| solve(black_box(&text))));
    group.bench_function("parse", |b| b.iter(|| parse_program(black_box(&text))));
    group.bench_function("run", |b| {
        b.iter(|| {
            let mut screen = Screen::default();
            black_box(&program).iter().for_each(|&instruction| screen.apply(instruction).unwrap());
            screen
        });
    });
    group.bench_function("letters", |b| b.iter(|| black_box(&screen).letters()));
    group.bench_function("print", |b| b.iter(|| black_box(&screen).to_string()));
    let untidy = text.to_uppercase();
    group.bench_function("in capitals, by the lenient parser", |b| {
        b.iter(|| solve(black_box(&untidy)));
    });
}

fn streams(c: &mut Criterion) {
    let text = real_sized_program();
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let mut group = c.benchmark_group("display, streamed lines");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for count in [1_000_000, 10_000_000] {
        // In random order, so that the processor cannot learn the program.
        let mut state = 1u64;
        let mut any_line = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            lines[(state >> 33) as usize % lines.len()]
        };
        let program: String = (0..count).map(|_| any_line()).collect();
        group.throughput(Throughput::Elements(count));
        group.bench_function(count.to_string(), |b| {
            b.iter(|| assert_eq!(Screen::default().run_stream(program.as_bytes()).unwrap(), count));
        });
    }
}

criterion_group!(benches, real_sized, streams);
criterion_main!(benches);
