use std::path::Path;

use oddsroom_input::plain;

/// A path as one word of a command that is printed for the user to run.
pub(crate) fn shell_word(path: impl AsRef<Path>) -> String {
    let path = path.as_ref().to_string_lossy();
    // It must not be taken for a flag.
    let path = format!("{}{}", if path.starts_with('-') { "./" } else { "" }, plain(&path));
    match shlex::try_quote(&path) {
        Ok(quoted) if !cfg!(windows) => quoted.into_owned(),
        _ if path.contains(|c: char| !c.is_alphanumeric() && !r"\/:._-".contains(c)) => {
            format!("\"{path}\"")
        }
        _ => path,
    }
}
