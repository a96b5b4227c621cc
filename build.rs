//! Embeds every file of `games/`, `docs/language/` and the studio's page, and says which builds of the engine to make.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    // Leaving out the builds for AVX2 makes compiling much quicker, and shows the speed of other processors.
    println!("cargo::rerun-if-env-changed=REDSCIENCE_PORTABLE");
    let is_x86_64 = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "x86_64");
    if is_x86_64 && env::var_os("REDSCIENCE_PORTABLE").is_none_or(|value| value.is_empty()) {
        println!("cargo::rustc-cfg=modern");
    }
    if env::var("OPT_LEVEL").is_ok_and(|level| level != "0" && level != "1") {
        println!("cargo::rustc-cfg=optimised");
    }
    embed("games", ".rules", "games.rs")?;
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        return Ok(());
    }
    embed("docs/language", ".md", "language.rs")?;
    embed("studio/page", "", "page.rs")
}

/// Writes a list of the name and the text of each file in a folder that has this ending, which the name leaves out.
fn embed(folder: &str, ending: &str, list: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let file = entry?.file_name();
        // Editors and file managers leave hidden files behind.
        if let Some(name) = file.to_str().and_then(|file| file.strip_suffix(ending)).filter(|it| !it.starts_with('.')) {
            names.push(name.to_owned());
        }
    }
    names.sort();
    let rows: String = names
        .iter()
        .map(|name| {
            let path = format!("/{folder}/{name}{ending}");
            format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n")
        })
        .collect();
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(Path::new(&out).join(list), format!("&[\n{rows}]"))
}
