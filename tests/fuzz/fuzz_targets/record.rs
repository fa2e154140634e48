//! Whatever reads as a record, alone or after a header, is written so that it reads the same.
#![no_main]

use gridworks_game2048::record;

const HEADER: &[u8] = br#"{"format":"gridworks-2048","version":1,"seed":1,"grid":[[2,2],[0,4]]}
"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for bytes in [bytes, &[HEADER, bytes].concat()] {
        let Ok(reading) = record::read(bytes) else { continue };
        let mut written = Vec::new();
        reading.history.write(&mut written).unwrap();
        assert_eq!(record::read(written.as_slice()).unwrap().history, reading.history);
    }
});
