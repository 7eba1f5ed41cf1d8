//! Names from earlier releases.

/// The earlier name of [`TomlFile`](crate::TomlFile).
pub use crate::toml_file::TomlFile as Document;
