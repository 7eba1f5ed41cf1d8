//! Runs the `console` blocks of the README and the docs, and compares what they print.
//!
//! A page's commands run in order in one empty folder. `...` stands for any lines, and a block's
//! output is standard output, or standard error for a command that fails.

#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::Desk;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|kind| kind == "md"))
        .chain([root.join("README.md")])
        .collect()
}

/// Each command in a page, with the lines that it should print.
fn examples(page: &str) -> Vec<(String, Vec<&str>)> {
    let mut examples: Vec<(String, Vec<&str>)> = Vec::new();
    for block in page.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next()) {
        for line in block.lines() {
            match (line.strip_prefix("$ "), examples.last_mut()) {
                (Some(command), _) => examples.push((command.to_owned(), Vec::new())),
                (None, Some((command, _))) if command.ends_with('\\') => {
                    *command += &format!("\n{line}")
                }
                (None, Some((_, output))) => output.push(line.trim_end()),
                (None, None) => panic!("{line:?} follows no command"),
            }
        }
    }
    examples
}

fn fits(expected: &[&str], printed: &[&str]) -> bool {
    match expected {
        [] | [""] => printed.iter().all(|line| line.is_empty()),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && fits(rest, &printed[1..]),
    }
}

#[test]
fn every_example_prints_what_its_page_says() {
    let (mut run, mut wrong) = (0, Vec::new());
    for path in pages() {
        let (page, desk) = (fs::read_to_string(&path).unwrap(), Desk::new());
        for (command, expected) in examples(&page) {
            let ran = desk.shell(&command);
            let printed = if ran.code == Some(0) { ran.out } else { ran.err };
            if !fits(&expected, &printed.lines().map(str::trim_end).collect::<Vec<_>>()) {
                wrong.push(format!("{}\n$ {command}\n{printed}", path.display()));
            }
            run += 1;
        }
    }
    assert!(run > 0 && wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_link_to_a_file_leads_to_one() {
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        let links = page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for link in links.filter(|link| !link.is_empty() && !link.starts_with("http")) {
            assert!(path.with_file_name(link).exists(), "{link} in {}", path.display());
        }
    }
}

#[test]
fn a_line_that_differs_does_not_fit() {
    assert!(fits(&["a", "...", "d"], &["a", "b", "c", "d"]));
    assert!(!fits(&["a", "...", "c"], &["a", "b", "c", "d"]));
    assert!(!fits(&["b"], &["a", "b"]));
}
