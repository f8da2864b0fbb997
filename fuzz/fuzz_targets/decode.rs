//! Bytes to text. Text comes back from each encoding that has a byte-order mark, and ASCII has the
//! same rows in UTF-16 without one.
#![no_main]

use knobel::text::{Page, decode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes).unwrap();
    let marked = format!("\u{feff}{text}");
    assert_eq!(decode(marked.as_bytes()).unwrap(), text);
    let expected = rows(&text);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let in_utf16 =
            |text: &str| decode(&text.encode_utf16().flat_map(order).collect::<Vec<_>>());
        assert_eq!(in_utf16(&marked).unwrap(), text);
        if text.is_ascii() && !text.contains('\0') {
            assert_eq!(rows(&in_utf16(&text).unwrap()), expected);
        }
    }
});

fn rows(text: &str) -> knobel::Result<Vec<String>> {
    Ok(Page::read(text)?.rows().map(|row| row.text.to_owned()).collect())
}
