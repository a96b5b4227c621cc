//! The sentences of display as they are written.

use unicode_width::UnicodeWidthChar;

use crate::language::ast::Spanned;
use crate::language::code::Code;
use crate::language::family::{Facts, Place, Syntax};
use crate::language::parser::{Built, Node, Rule};
use crate::language::source::excerpt;
use crate::rules::Color;

pub(crate) const MAX_TITLE_LETTERS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DisplaySentence {
    Called(String),
    ShownAs(Spanned<Color>, char),
    /// For a piece that has no color.
    NeutralShownAs(char),
    /// Black is shown as X and white as O.
    XAndO([Spanned<Color>; 2]),
    Classroom,
}

impl Syntax for DisplaySentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::called => Self::Called(title(&node.child(0))?),
            Rule::shown_as => Self::ShownAs(node.color(), symbol(&node.get(Rule::quoted))?),
            Rule::neutral_shown_as => Self::NeutralShownAs(symbol(&node.get(Rule::quoted))?),
            Rule::x_and_o => Self::XAndO([Color::Black, Color::White].map(|color| node.spanned(color))),
            Rule::classroom => Self::Classroom,
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        match self {
            Self::Called(_) => {
                Facts { is_never_inherited: true, place: Place::Title, ..Facts::of_game("title").once("the title") }
            }
            Self::ShownAs(color, _) => Facts { colors: vec![*color], ..Facts::of_piece("symbol") },
            Self::NeutralShownAs(_) => Facts::of_piece("symbol"),
            Self::XAndO(colors) => Facts { colors: colors.to_vec(), ..Facts::of_piece("symbol") },
            Self::Classroom => Facts::of_game("classroom"),
        }
    }
}

fn title(quoted: &Node) -> Built<String> {
    match quoted.unquoted() {
        title if title.is_empty() => {
            Err(quoted.error(Code::BadName, "the title is empty").with_help("write it between the quotation marks"))
        }
        title if title.chars().count() > MAX_TITLE_LETTERS => Err(quoted
            .error(Code::OverLimit, format!("this title is too long: the limit is {MAX_TITLE_LETTERS} characters"))
            .with_help("a longer description goes in `#` comments at the top of the file")),
        title => Ok(title),
    }
}

fn symbol(quoted: &Node) -> Built<char> {
    let text = quoted.unquoted();
    // An emoji picker adds a variation selector, which nobody sees.
    match text.chars().filter(|letter| !matches!(letter, '\u{fe0e}' | '\u{fe0f}')).collect::<Vec<_>>()[..] {
        [symbol] if symbol.width().is_some_and(|width| width > 0) => Ok(symbol),
        _ => Err(quoted
            .error(Code::BadSymbol, format!("a piece is shown as one visible character, not as \"{}\"", excerpt(&text)))
            .with_help("write one between the quotation marks, as in `Black is shown as \"X\"`")),
    }
}
