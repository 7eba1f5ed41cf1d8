//! Where records and drill progress are kept: a folder, or memory that the caller saves.

mod home;
mod memory;
mod traits;

pub use home::Home;
pub use memory::MemoryStore;
pub use traits::{Change, Store, record_name};
