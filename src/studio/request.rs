//! What a page may ask. `studio/protocol.d.ts` has the same, and the answers.

use serde::Deserialize;

/// Places in a text count UTF-16 units, as a browser does.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Request {
    /// The bundled games that fit these words.
    Games {
        words: String,
    },
    /// The board of one of them.
    Picture {
        name: String,
    },
    Examples,
    /// The colors and mistakes of a text.
    Check {
        text: String,
    },
    /// Its mistakes with their help and fixes, which takes longer.
    Advise {
        text: String,
    },
    Complete {
        text: String,
        at: usize,
    },
    /// What the rule at a place means, and what it is about.
    Point {
        text: String,
        at: usize,
    },
    Format {
        text: String,
    },
    /// Puts a game on a new desk.
    Open {
        source: Source,
    },
    /// `seat` is the one whose secrets are to be shown, where the key holds several.
    Desk {
        key: String,
        seat: Option<usize>,
        act: Act,
    },
}

impl Request {
    /// The rules that it would have compiled, unless they have to be unpacked first.
    pub(super) fn text_to_compile(&self) -> Option<&str> {
        match self {
            Self::Check { text } | Self::Advise { text } | Self::Desk { act: Act::Edit { text }, .. } => Some(text),
            _ => None,
        }
    }

    /// The key of the desk that it is about.
    pub fn key(&self) -> Option<&str> {
        if let Self::Desk { key, .. } = self { Some(key) } else { None }
    }
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Source {
    Bundled {
        name: String,
    },
    Rules {
        name: String,
        text: String,
        position: Option<String>,
    },
    Record {
        text: String,
    },
    Link {
        code: String,
    },
    /// A rule file or a record, with its bytes in Base64.
    File {
        name: String,
        bytes: String,
    },
}

/// `at` counts the moves that the key's holder knows of. Without it, it is the present.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Act {
    Look {
        at: Option<usize>,
    },
    /// The text, the description and the explanation.
    About,
    /// `stamp` is that of the look in which the move was chosen.
    Move {
        stamp: String,
        text: String,
    },
    /// Why pointing at these things makes no move.
    Why {
        targets: Vec<String>,
    },
    /// Has a bot, Chaos or the clock do what is due.
    Advance,
    /// Has `hard` practise for some seconds, if it is waiting for a person. The answer says whether it did.
    Practise,
    Undo,
    Resign,
    New,
    /// `occupant` is `person`, `guest` or a bot.
    Seat {
        seat: usize,
        occupant: String,
    },
    /// Takes up an invitation, and gives the key that holds from then on.
    Join,
    Edit {
        text: String,
    },
    Record,
    Link {
        with_moves: bool,
    },
    Evaluate {
        at: Option<usize>,
    },
    Review,
    Analyze,
    /// Each pattern is a sentence with choices in braces.
    Compare {
        patterns: Vec<String>,
    },
}
