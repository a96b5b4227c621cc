//! From the text of a rule file to [`Rules`], or to diagnostics.

mod code;
mod decode;
mod diagnostic;
mod render;
pub(crate) mod rules;
pub(crate) mod source;

use code::Code;
pub(crate) use decode::{MAX_FILE_BYTES, decode};
pub use diagnostic::{Diagnostic, Severity};
pub(crate) use render::render;
use rules::Rules;
use source::Span;

/// What [`check`] found.
pub(crate) struct Checked {
    /// The game, unless there is an error.
    pub rules: Option<Rules>,
    /// Errors and warnings, in line order.
    pub diagnostics: Vec<Diagnostic>,
}

/// Reads a rule file and finds every mistake in it.
pub(crate) fn check(_text: &str) -> Checked {
    Checked {
        rules: None,
        diagnostics: vec![Diagnostic::new(Code::UnknownRule, Span::default(), "no rule is read yet")],
    }
}

/// The warning for a game in which nobody has a first move, which it takes the engine to find out.
pub(crate) fn nobody_can_move(_rules: &Rules, _text: &str) -> Diagnostic {
    Diagnostic::new(Code::NobodyCanMove, Span::default(), "nobody can move at the start")
}

/// `text` with every certain suggestion applied.
pub(crate) fn fix(text: &str) -> String {
    text.to_owned()
}

/// `text` with the rules that its `Like` stands for written out.
pub(crate) fn expand(text: &str) -> String {
    text.to_owned()
}
