use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::error::InputError;

/// The largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;
/// The longest line, or cell, of a file that a person writes.
pub(crate) const MAX_LINE_BYTES: usize = 8 << 20;
const MAX_LINES: usize = 5_000_000;

/// How much is looked at to tell the encoding, from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 16;

/// Turns bytes into text whose lines end in `\n`.
///
/// It takes UTF-8, UTF-16 with a byte order mark, and the older encodings that browsers know.
pub fn decode(bytes: &[u8]) -> Result<String, InputError> {
    check_size(bytes)?;
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample], sample == bytes.len());
    // A Western domain as the hint keeps short texts such as "£10" in Windows-1252.
    let (text, encoding, is_broken) =
        detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes);
    if is_broken {
        return Err(InputError::new(format!("part of this {} text is broken", encoding.name()))
            .mend("save it again as UTF-8"));
    }
    if text.contains('\0') {
        return Err(InputError::new("this is not text, or is UTF-16 without a byte order mark")
            .mend("save it as UTF-8 text"));
    }
    // DOS editors end a file with Ctrl-Z.
    let text = text.trim_end_matches('\x1a');
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    })
}

/// As [`decode`], for a format that is read line by line and so has limits on its lines.
pub fn decode_lines(bytes: &[u8]) -> Result<String, InputError> {
    check_size(bytes)?;
    let end = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
    for (line, text) in (1..).zip(bytes.split(|&byte| byte == end)) {
        if line > MAX_LINES {
            return Err(InputError::new(format!("the file is over {MAX_LINES} lines"))
                .mend("split it into several files"));
        }
        if text.len() > MAX_LINE_BYTES {
            return Err(too_long("line").at_line(line));
        }
    }
    decode(bytes)
}

pub(crate) fn too_long(what: &str) -> InputError {
    InputError::new(format!("the {what} is over {} MB", MAX_LINE_BYTES >> 20))
        .mend("check that this is the right file")
}

pub(crate) fn check_size(bytes: &[u8]) -> Result<(), InputError> {
    if bytes.len() > MAX_BYTES {
        return Err(InputError::new(format!("the file is over {} MB", MAX_BYTES >> 20))
            .mend("check that it is the right one"));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            "\u{feff}é\r\nb".encode_utf16().flat_map(order).collect()
        };
        let files = [
            "é\nb".into(),
            "\u{feff}é\rb".into(),
            b"\xE9\r\nb\x1a".to_vec(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for bytes in files {
            assert_eq!(decode(&bytes).unwrap(), "é\nb");
        }
    }

    #[test]
    fn older_encodings_are_told_apart() {
        for (encoding, text) in [
            (encoding_rs::WINDOWS_1252, "£10"),
            (encoding_rs::WINDOWS_1252, "naïve"),
            (encoding_rs::WINDOWS_1251, "Имя,Броски\nНаталья Петрова,орёл решка"),
            (encoding_rs::SHIFT_JIS, "名前,コイン\nさくら,おもて うら"),
            (encoding_rs::GBK, "姓名,硬币\n王小明,正面 反面"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0).unwrap(), text);
        }
    }

    #[test]
    fn too_many_lines_or_too_long_a_line_is_refused() {
        let refusal = |bytes: &[u8]| decode_lines(bytes).unwrap_err().to_string();
        assert!(refusal(&vec![b'\r'; MAX_LINES]).contains("over 5000000 lines"));
        let long = [b"a\n", &*vec![b'h'; MAX_LINE_BYTES + 1]].concat();
        assert!(refusal(&long).starts_with("line 2: the line is over 8 MB"));
        assert!(decode_lines(&long[..long.len() - 1]).is_ok());
    }

    #[test]
    fn utf16_without_a_mark_is_refused_by_name() {
        assert!(decode(b"a\0b\0").unwrap_err().to_string().contains("UTF-16"));
    }
}
