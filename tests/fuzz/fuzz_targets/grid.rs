//! Whatever parses as a grid or a size prints back as the same one.
#![no_main]

use gridworks_grid::{BitGrid, Grid, Size};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(size) = text.parse::<Size>() {
        assert_eq!(size.to_string().parse(), Ok(size));
    }
    if let Ok(bits) = text.parse::<BitGrid>() {
        assert_eq!(bits.to_string().parse(), Ok(bits));
    }
    if let Ok(numbers) = text.parse::<Grid<i32>>() {
        assert_eq!(numbers.to_string().parse(), Ok(numbers));
    }
});
