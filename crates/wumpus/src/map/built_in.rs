use std::sync::LazyLock;

use oddsroom_input::{InputError, quote, suggest};

use super::CaveMap;

/// Each map's file, its name, and what else it may be called.
const MAPS: [(&str, &str, &[&str]); 5] = [
    (include_str!("../../maps/warren.txt"), "warren", &["default"]),
    (include_str!("../../maps/dodecahedron.txt"), "dodecahedron", &[]),
    (include_str!("../../maps/mobius.txt"), "mobius", &["mobius-strip", "möbius", "moebius"]),
    (include_str!("../../maps/torus.txt"), "torus", &[]),
    (include_str!("../../maps/beads.txt"), "beads", &["string-of-beads"]),
];

static MAZES: LazyLock<[CaveMap; MAPS.len()]> = LazyLock::new(|| {
    MAPS.map(|(file, ..)| CaveMap::read(file.as_bytes()).expect("the built-in maps are tested"))
});

impl CaveMap {
    /// The names of the built-in maps.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        MAPS.iter().map(|&(_, name, _)| name)
    }

    /// This map's name, if it is one of the built-in ones.
    pub fn built_in_name(&self) -> Option<&'static str> {
        MAZES.iter().position(|maze| maze == self).map(|index| MAPS[index].1)
    }

    /// The built-in map of a name, in any letter case.
    pub fn built_in(name: &str) -> Result<Self, InputError> {
        let wanted = name.to_lowercase().replace([' ', '_'], "-");
        let index = MAPS.iter().position(|map| map.1 == wanted || map.2.contains(&&*wanted));
        index.map(|index| MAZES[index].clone()).ok_or_else(|| {
            InputError::new(format!("there is no map called {}", quote(name)))
                .mend(suggest(name, Self::built_in_names()))
        })
    }
}
