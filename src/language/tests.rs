#[test]
fn scratch() {
    for path in std::env::var("FILES").unwrap_or_default().split_whitespace() {
        let text = std::fs::read_to_string(path).unwrap();
        let c = super::check(&text);
        print!("{}", super::render(&c.diagnostics, path, &text, false));
    }
}
