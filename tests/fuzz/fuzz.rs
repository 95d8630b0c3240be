//! One libFuzzer program for all the parsers: `PARSER` says which.
#![no_main]

use std::sync::LazyLock;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").expect("PARSER names a parser"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| semoir::fuzz::feed(&PARSER, bytes));
