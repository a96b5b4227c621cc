//! Embeds every file of `games/`, so that adding a game is adding a file, and says which builds of the engine to make.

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
    println!("cargo::rerun-if-changed=games");
    let mut names = Vec::new();
    for entry in fs::read_dir("games")? {
        let file = entry?.file_name();
        if let Some(name) = file.to_str().and_then(|file| file.strip_suffix(".rules")) {
            names.push(name.to_owned());
        }
    }
    names.sort();
    let rows: String = names
        .iter()
        .map(|name| {
            let path = format!("/games/{name}.rules");
            format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n")
        })
        .collect();
    let folder = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(Path::new(&folder).join("games.rs"), format!("&[\n{rows}]"))
}
