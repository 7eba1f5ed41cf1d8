//! A posted form, files and all, as text that fits in a link. Links that were handed out must keep
//! working, so this format only grows.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use oddsroom_input::InputError;
use serde::{Deserialize, Serialize};

use crate::request::{MAX_UPLOAD_BYTES, Request, Upload};

/// Longer addresses are refused by servers and cut by mail programs.
const MAX_CODE_BYTES: usize = 30_000;
/// More than packs into that.
const MAX_PACKED_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Packed {
    fields: Vec<(String, String)>,
    /// The field, the name and the bytes, each byte as one character.
    files: Vec<(String, String, String)>,
}

/// The code, unless it would be too long.
pub(crate) fn encode(fields: &[(String, String)], uploads: &[Upload]) -> Option<String> {
    let sizes = uploads.iter().map(|it| it.bytes.len()).chain(fields.iter().map(|it| it.1.len()));
    if sizes.sum::<usize>() > MAX_PACKED_BYTES {
        return None;
    }
    let file = |it: &Upload| {
        (it.field.clone(), it.name.clone(), it.bytes.iter().copied().map(char::from).collect())
    };
    let packed = Packed { fields: fields.to_vec(), files: uploads.iter().map(file).collect() };
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&serde_json::to_vec(&packed).ok()?).ok()?;
    Some(BASE64.encode(encoder.finish().ok()?)).filter(|code| code.len() <= MAX_CODE_BYTES)
}

/// Adds what a code holds to a request.
pub(crate) fn decode(code: &str, request: &mut Request) -> Result<(), InputError> {
    let unpack = || {
        let (bytes, mut json) = (BASE64.decode(code).ok()?, Vec::new());
        ZlibDecoder::new(&*bytes).take(MAX_UPLOAD_BYTES as u64).read_to_end(&mut json).ok()?;
        serde_json::from_slice::<Packed>(&json).ok()
    };
    let Packed { fields, files } = unpack().ok_or_else(|| {
        InputError::new("this link or code is cut short or mistyped").mend("copy all of it again")
    })?;
    request.fields.extend(fields);
    for (field, name, text) in files {
        request.add_part(field, Some(name), text.chars().map(|byte| byte as u8).collect());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::request::Moment;

    #[test]
    fn a_form_comes_back_from_its_code_and_a_cut_code_is_refused() {
        let fields = vec![("name".to_owned(), "\tZoë".to_owned())];
        let upload =
            Upload { field: "f".into(), name: "a.xlsx".into(), bytes: (0..=255).collect() };
        let code = encode(&fields, std::slice::from_ref(&upload)).unwrap();
        let mut request = Request::post("/", Moment::default());
        assert!(decode(&code[..code.len() - 4], &mut request).is_err());
        decode(&code, &mut request).unwrap();
        assert_eq!((request.fields, &request.uploads[0].bytes), (fields, &upload.bytes));
    }
}
