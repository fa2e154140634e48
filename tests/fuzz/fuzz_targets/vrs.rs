//! A replay that reads has a move for each whole event after the first two.
#![no_main]

use gridworks_game2048::record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [rows, columns, events @ ..] = bytes else { return };
    let replay = [format!("{rows}x{columns}-_").as_bytes(), events].concat();
    let Ok(reading) = record::read(replay.as_slice()) else { return };
    if events.iter().all(u8::is_ascii_alphanumeric) {
        assert_eq!(reading.history.game().moves(), events.len() as u64 / 3 - 2);
        assert_eq!(reading.torn.is_some(), events.len() % 3 != 0);
    }
});
