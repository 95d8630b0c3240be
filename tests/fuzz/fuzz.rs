//! One libFuzzer program for all the parsers: `PARSER` says which.
#![no_main]

use std::sync::LazyLock;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").expect("PARSER names a parser"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| semoir::fuzz::feed(&PARSER, bytes));

// JSON mostly stays JSON.
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let scramble = |text: &str| {
        let mut bytes = [text.as_bytes(), &[0; 16]].concat();
        let size = libfuzzer_sys::fuzzer_mutate(&mut bytes, text.len(), text.len() + 16);
        String::from_utf8_lossy(&bytes[..size]).into_owned()
    };
    let json = (seed % 16 > 0).then(|| semoir::fuzz::mutate(&data[..size], seed.into(), scramble)).flatten();
    match json.filter(|json| json.len() <= most) {
        Some(json) => {
            data[..json.len()].copy_from_slice(&json);
            json.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
});
