//! No text upsets the three readers of pictures, and what they read prints and reads back.
#![no_main]

use gridworks_display::{Comparison, Screen, Size, Steps, read_picture};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(screen) = text.parse::<Screen>() {
        assert_eq!(screen.to_string().parse(), Ok(screen));
    }
    if let Ok(reading) = read_picture(text) {
        assert_eq!(reading.screen.letters(), Some(reading.letters));
    }
    let mut screen = Screen::new(Size::of::<3, 2>()).unwrap();
    let Ok(mut comparison) = Comparison::new(text, screen.size(), 2) else { return };
    for step in Steps::new("rect 2x1\nrotate column x=0 by 1".as_bytes()).flatten() {
        screen.apply(step.instruction).unwrap();
        comparison.record(step, &screen);
    }
    comparison.verdict();
});
