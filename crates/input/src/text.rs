use encoding_rs::{Encoding, WINDOWS_1252};

use crate::InputError;

/// The largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;
/// The longest line, or cell, of a file that a person writes.
pub(crate) const MAX_LINE_BYTES: usize = 8 << 20;
const MAX_LINES: usize = 5_000_000;

/// Turns bytes into text whose lines end in `\n`.
///
/// It takes UTF-8 with or without a byte order mark, UTF-16 with one, and Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, InputError> {
    check_size(bytes)?;
    let text = match (Encoding::for_bom(bytes), str::from_utf8(bytes)) {
        (Some((encoding, mark)), _) => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
            .ok_or_else(|| {
                InputError::new(format!("this is not the {} it claims to be", encoding.name()))
                    .mend("save it again as UTF-8")
            })?,
        (None, Ok(text)) => text.into(),
        (None, Err(_)) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    };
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
