//! Runs the `console` blocks of the manual. Those of `docs/NAME.md` run in the folder `docs/NAME.in`, if there is one.
//!
//! trycmd turns each `\` of the output into `/`, so an example cannot show hexagons or diagonal lines.

#[test]
fn console_blocks_show_what_the_command_prints() {
    trycmd::TestCases::new().case("README*.md").case("docs/*.md").env("CLICOLOR_FORCE", "");
}
