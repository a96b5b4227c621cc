//! The files of the page, which are built into the program.

/// Each file of `studio/page/` by its name.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

/// The type and the text of the file at the path of an address.
pub(super) fn file(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = path.strip_prefix('/').map(|name| if name.is_empty() { "index.html" } else { name })?;
    let &(name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    let kind = match name.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some((kind, text))
}
