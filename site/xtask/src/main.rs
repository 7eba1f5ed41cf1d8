//! `cargo xtask site`: builds the pages as WebAssembly, and packs them into one HTML file.

use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// The page's modules, each after those that it imports.
const MODULES: [&str; 5] = ["files", "engine", "job", "panels", "transport"];

fn main() -> Result<()> {
    ensure!(env::args().skip(1).eq(["site"]), "the only task is `cargo xtask site`");
    let site = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("no folder")?;
    let target = site.with_file_name("target");
    compile(site, &target)?;

    let mut bound = Bindgen::new()
        .input_path(target.join(TARGET).join("release/oddsroom_site.wasm"))
        .no_modules(true)?
        .remove_name_section(true)
        .generate_output()?;
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&bound.wasm_mut().emit_wasm())?;

    let read = |name: &str| fs::read_to_string(site.join("assets").join(name));
    let modules = MODULES.map(|name| read(&format!("{name}.js")));
    let page = read("shell.html")?
        .replace("{icon}", &BASE64_STANDARD.encode(read("../../crates/pages/assets/oddsroom.svg")?))
        .replace("{script}", &in_one_scope(&modules.into_iter().collect::<Result<String, _>>()?))
        .replace("{worker}", &format!("{}\n{}", bound.js(), read("worker.js")?))
        .replace("{wasm}", &BASE64_STANDARD.encode(packed.finish()?));

    let path = target.join("site/oddsroom.html");
    fs::create_dir_all(target.join("site"))?;
    fs::write(&path, &page)?;
    println!("Wrote {}, {:.2} MB.", path.display(), page.len() as f64 / 1e6);
    Ok(())
}

fn compile(site: &Path, target: &Path) -> Result<()> {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let found =
        Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    let is_installed = Path::new(String::from_utf8_lossy(&found.stdout).trim()).is_dir();
    ensure!(is_installed, "Rust cannot build WebAssembly yet; run `rustup target add {TARGET}`");

    // The file is handed to others, and should not tell them the builder's folders.
    let home = env::home_dir().unwrap_or_default();
    let flags = [
        "-Ctarget-feature=+simd128".to_owned(),
        format!("--remap-path-prefix={}=~", home.display()),
        format!("--remap-path-prefix={}=", site.with_file_name("").display()),
    ];
    let built = Command::new(env!("CARGO"))
        .args(["build", "--release", "--locked", "--target", TARGET, "--target-dir"])
        .arg(target)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .current_dir(site)
        .status()?;
    ensure!(built.success(), "the pages did not compile");
    Ok(())
}

/// Modules as one, since a page that is opened from disk can import none.
fn in_one_scope(modules: &str) -> String {
    let lines = modules.lines().filter(|line| !line.starts_with("import "));
    lines.map(|line| line.trim_start_matches("export ").to_owned() + "\n").collect()
}
