//! How a game is shown.

use crate::language::explain::Teller;
use crate::language::source::listed;

impl Teller<'_> {
    pub fn classroom(self) -> Option<String> {
        let words = "In play the board is shown in classroom style, numbered from 0 at the top left.";
        self.rules.classroom.then(|| words.into())
    }

    pub fn glyphs(self, glyphs: &[Option<char>]) -> Option<String> {
        if let Some(Some(glyph)) = glyphs.get(self.rules.neutral_color()) {
            return Some(format!("It is shown as {glyph}."));
        }
        let glyphs = glyphs.iter().zip(&self.rules.colors);
        let glyphs =
            listed(glyphs.filter_map(|(&glyph, color)| Some(format!("{} in {}", glyph?, color.name()))), "and");
        (!glyphs.is_empty()).then(|| format!("It is shown as {glyphs}."))
    }
}
