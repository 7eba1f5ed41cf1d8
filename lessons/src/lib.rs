//! Four lessons in object design, each a small Cargo project with no dependencies.
//!
//! A lesson's one source is its solution, in the folder of its name. The skeleton is cut from it:
//!
//! | In the source | In the skeleton |
//! | --- | --- |
//! | The lines from `// STEP 3` to `// END` | `todo!("step 3")` |
//! | The lines from `// ANSWER` to `// END` | Nothing |
//! | `// SKELETON text` | `text` |
//!
//! ```
//! use oddsroom_lessons::Lesson;
//!
//! let files = Lesson::named("slots").unwrap().skeleton();
//! assert!(files.iter().any(|(path, text)| *path == "src/lib.rs" && text.contains("todo!")));
//! ```

/// A handout, a model to write, tests for each step, a driver and a way into oddsroom.
#[derive(Debug)]
pub struct Lesson {
    name: &'static str,
    files: &'static [(&'static str, &'static str)],
}

macro_rules! lesson {
    ($name:literal $(, $more:literal)*) => {
        lesson!(@ $name, "README.md", "src/lib.rs", "src/main.rs", "tests/steps.rs" $(, $more)*)
    };
    (@ $name:literal, $($path:literal),*) => {
        Lesson { name: $name, files: &[$(($path, include_str!(concat!("../", $name, "/", $path)))),*] }
    };
}

const LESSONS: [Lesson; 4] = [
    lesson!("slots", "src/bin/machine.rs"),
    lesson!("blackjack", "src/bin/bot.rs"),
    lesson!("mind", "src/bin/bot.rs"),
    lesson!("wumpus", "src/bin/bot.rs", "caves.txt"),
];

/// What is given in every lesson.
const GIVEN: [(&str, &str); 3] = [
    ("src/given/mod.rs", include_str!("../given/mod.rs")),
    ("src/given/json.rs", include_str!("../given/json.rs")),
    (".gitignore", "/target\n"),
];

impl Lesson {
    /// The names of all the lessons.
    pub fn names() -> impl Iterator<Item = &'static str> {
        LESSONS.iter().map(|lesson| lesson.name)
    }

    /// The lesson on a game.
    pub fn named(name: &str) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.name == name)
    }

    /// The paths and contents of the project that a student starts from.
    pub fn skeleton(&self) -> Vec<(&'static str, String)> {
        self.project(false)
    }

    /// The same with every step done.
    pub fn solved(&self) -> Vec<(&'static str, String)> {
        self.project(true)
    }

    fn project(&self, is_solved: bool) -> Vec<(&'static str, String)> {
        let manifest = include_str!("../given/manifest.toml").replace("NAME", self.name);
        let files =
            self.files.iter().chain(&GIVEN).map(|&(path, text)| (path, cut(text, is_solved)));
        files.chain([("Cargo.toml", manifest)]).collect()
    }
}

fn cut(source: &str, is_solved: bool) -> String {
    let (mut text, mut is_hidden) = (String::new(), false);
    for line in source.lines() {
        let indent = &line[..line.len() - line.trim_start().len()];
        let remark = line.trim().strip_prefix("// ").unwrap_or_default();
        let (mark, rest) = remark.split_once(' ').unwrap_or((remark, ""));
        match mark {
            "STEP" if !is_solved => text += &format!("{indent}todo!(\"step {rest}\")\n"),
            "SKELETON" if !is_solved => text += &format!("{indent}{rest}\n"),
            "STEP" | "SKELETON" | "ANSWER" | "END" => {}
            _ if !is_hidden => text += &format!("{line}\n"),
            _ => {}
        }
        is_hidden =
            !is_solved && mark != "END" && (is_hidden || ["STEP", "ANSWER"].contains(&mark));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::cut;

    #[test]
    fn a_skeleton_has_none_of_the_answer_and_a_solution_none_of_the_marks() {
        let source = "// SKELETON a\n  // STEP 2\n  b\n  // END\nc\n// ANSWER\nd\n// END\n";
        assert_eq!(cut(source, false), "a\n  todo!(\"step 2\")\nc\n");
        assert_eq!(cut(source, true), "  b\nc\nd\n");
    }
}
