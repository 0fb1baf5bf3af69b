//! No file panics the reader, its puzzles come in order, and each is read back from the line it prints.
#![no_main]

use engine::Variant;
use formats::text;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (variant, mut last_line) = (Variant::ALL[bytes.len() % 2], 1);
    for entry in text::entries(bytes, variant) {
        assert!(entry.line >= last_line);
        last_line = entry.line;
        match entry.setup {
            Ok(setup) => {
                assert_eq!(
                    text::only_puzzle(&text::to_line(&setup), Variant::DEFAULT).unwrap().givens(),
                    setup.givens()
                )
            }
            Err(cause) => assert!(!cause.to_string().is_empty()),
        }
    }
});
