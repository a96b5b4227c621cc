//! The games that `Like` can name.

use crate::bundled;

/// Where the text of a game is looked up. One library serves a whole chain of `Like`.
#[derive(Clone)]
pub(crate) struct Library {
    lookup: fn(&str) -> Option<&'static str>,
}

impl Library {
    /// The bundled games, by name or by title.
    pub const BUNDLED: Self = Self::new(bundled_game);
    /// No game at all, for a text that must stand alone.
    pub const EMPTY: Self = Self::new(|_| None);

    /// `lookup` is given a name without its quotes, and with plain hyphens.
    pub const fn new(lookup: fn(&str) -> Option<&'static str>) -> Self {
        Self { lookup }
    }

    pub(super) fn find(&self, name: &str) -> Option<&str> {
        (self.lookup)(name)
    }
}

fn bundled_game(name: &str) -> Option<&'static str> {
    let title = format!("called \"{}\"", name.to_lowercase().replace('’', "'"));
    let by_title =
        || bundled::GAMES.iter().copied().find(|(_, text)| text.lines().any(|line| line.to_lowercase() == title));
    bundled::find(name).or_else(by_title).map(|(_, text)| text)
}
