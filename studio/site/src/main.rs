//! `cargo site [FOLDER]`: builds the studio as files that any static host can serve.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// Lists the files of the site. A folder that has it was made here, and may be written to again.
const INDEX: &str = "files.txt";

type Done<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let built = match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => build(&root, &target_folder(&root).join("site")),
        [folder] if !folder.to_string_lossy().starts_with('-') => build(&root, Path::new(folder)),
        _ => Err("usage: cargo site [FOLDER], which is target/site by default".into()),
    };
    built.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn target_folder(root: &Path) -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").map_or_else(|| root.join("target"), PathBuf::from)
}

fn build(root: &Path, folder: &Path) -> Done {
    if fs::read_dir(folder).is_ok_and(|mut files| files.next().is_some()) && !folder.join(INDEX).exists() {
        return Err(format!("{} has other files in it, and is left as it is", folder.display()).into());
    }
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compile(root)?).no_modules(true)?.typescript(false).remove_name_section(true);
    let mut output = bindgen.generate_output()?;
    let worker = [output.js(), &fs::read_to_string(root.join("studio/worker.js"))?].join("\n");
    let mut files = vec![("worker.js".to_owned(), worker.into_bytes())];
    files.push(("redscience.wasm".to_owned(), output.wasm_mut().emit_wasm()));
    for entry in fs::read_dir(root.join("studio/page"))? {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name().to_string_lossy().into_owned()))?;
        if !name.starts_with('.') {
            let text = fs::read_to_string(path)?.replace(r#"<html data-home="server""#, r#"<html data-home="site""#);
            files.push((name, text.into_bytes()));
        }
    }
    files.sort();
    let index: String = files.iter().map(|(name, _)| format!("{name}\n")).collect();
    fs::create_dir_all(folder)?;
    fs::write(folder.join(INDEX), index)?;
    files.iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))?;
    println!("The site is in {}", folder.canonicalize()?.display());
    Ok(())
}

/// Compiles the library, and returns the path of its WebAssembly. The `cargo` on the PATH does it, so that one with the
/// target can be put there.
fn compile(root: &Path) -> Done<PathBuf> {
    let arguments = ["rustc", "--locked", "--lib", "--crate-type", "cdylib", "--features", "web", "--profile", "web"];
    let mut cargo = Command::new("cargo");
    cargo.args(arguments).args(["--target", TARGET, "--manifest-path"]).arg(root.join("Cargo.toml"));
    // The stack is as large as that of a program's main thread.
    cargo.arg("--target-dir").arg(target_folder(root)).args(["--", "-C", "link-arg=-zstack-size=8388608"]);
    if !cargo.status()?.success() {
        return Err(format!("the library did not compile\n  help: it needs `rustup target add {TARGET}`").into());
    }
    Ok(target_folder(root).join(TARGET).join("web/redscience.wasm"))
}
