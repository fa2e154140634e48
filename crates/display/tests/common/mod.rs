#![allow(dead_code, reason = "each test file uses some of these")]

use gridworks_display::{BitGrid, Screen, Size};
use proptest::{prelude::*, test_runner::RngSeed};

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(8);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Screens up to the given sides, from all dark to all lit.
pub fn screen(width: usize, height: usize) -> impl Strategy<Value = Screen> {
    (1..=width, 1..=height, 0..=8u64, any::<u64>()).prop_map(
        |(width, height, eighths, mut state)| {
            let pixels = BitGrid::from_fn(Size::new(width, height).unwrap(), |_| {
                state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                state >> 61 < eighths
            });
            pixels.try_into().unwrap()
        },
    )
}

/// The screen, drawn with other strings for its pixels.
pub fn drawn(screen: &Screen, lit: &str, dark: &str) -> String {
    screen.to_string().split('#').map(|run| run.replace('.', dark)).collect::<Vec<_>>().join(lit)
}

/// The text without the spaces at its lines' ends.
pub fn stripped(text: &str) -> String {
    text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}
