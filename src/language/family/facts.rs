//! What a sentence says of itself, so that no shared stage and no other family has to know it.

use crate::language::ast::{Name, Spanned};
use crate::language::effects::Mention;
use crate::language::regions::Item;
use crate::rules::Color;

/// The facts of one sentence. Start from a constructor, and set those that hold.
#[derive(Default)]
pub(crate) struct Facts<'a> {
    /// Under `Like`, a rule replaces those of its family that are of its kind and define the same name.
    pub kind: &'static str,
    /// Another kind of its family that it replaces.
    pub also_replaces: Option<&'static str>,
    /// The counters that a rule of its kind must be about as well, to be replaced.
    pub about: Vec<&'a Name>,
    /// Whether it replaces nothing, as if it began with `Also`.
    pub always_adds: bool,
    /// Whether saying it twice does it twice.
    pub acts_each_time: bool,
    /// Whether `Like` leaves it behind.
    pub is_never_inherited: bool,
    /// What it settles, if a file may settle that only once in each phase.
    pub once: Option<Setting<'a>>,

    /// The headings that can hold it.
    pub fits_a_piece: bool,
    pub fits_a_phase: bool,
    pub fits_a_color: bool,
    /// Whether a color heading says for which player it acts, and so leaves that color's pieces as they are.
    pub is_for_a_player: bool,
    /// Whether it earns a warning if it applies to several pieces without saying so.
    pub wants_a_heading: bool,
    /// Where it goes when `Like` is written out.
    pub place: Place,

    /// The region that it gives a name.
    pub defines: Option<&'a Name>,
    /// The items of every region in it.
    pub items: Vec<&'a Spanned<Item>>,
    /// Every color in it.
    pub colors: Vec<Spanned<Color>>,
    /// Whether it gives pieces to its `colors`, which brings them into the game.
    pub gives_pieces: bool,
    /// Whether it gives pieces to every color, without naming any. Under a color heading they go to that color.
    pub gives_to_each_color: bool,
    /// The kinds of piece that it brings into the game by naming them.
    pub creates: Vec<&'a Name>,
    /// The counters that it gives or changes, which brings them into the game.
    pub counters: Vec<Mention<'a>>,

    /// Why it cannot stand beside `Simultaneous`.
    pub needs_turns: Option<&'static str>,
    /// Why it cannot stand beside cloaked spots.
    pub needs_open_board: Option<&'static str>,
    /// Why it cannot stand beside stacks. [`Self::moves_pieces`] is reason enough.
    pub needs_no_stacks: Option<&'static str>,
    /// Whether it has to tell one player's pieces or color from another's.
    pub needs_assigned_colors: bool,
    /// Whether it speaks of check, and so needs a royal piece.
    pub needs_royal: bool,
    /// Whether it lets pieces go from one spot to another.
    pub moves_pieces: bool,
    /// Whether it throws dice, which spares the game a board.
    pub rolls: bool,
    /// Whether it is about cards or chooses a number, which does so too.
    pub has_cards: bool,
    /// Whether it makes a player choose something after arriving.
    pub asks_a_choice: bool,
    /// If nobody can move at the start, the rule with the lowest number here is blamed, with this help.
    pub may_block_the_start: Option<(u8, &'static str)>,
}

impl Facts<'_> {
    /// Of a sentence about the whole game, which no heading holds.
    pub fn of_game(kind: &'static str) -> Self {
        Self { kind, ..Self::default() }
    }

    /// Of a sentence that a piece heading can hold.
    pub fn of_piece(kind: &'static str) -> Self {
        Self { fits_a_piece: true, ..Self::of_game(kind) }
    }

    /// Of a sentence that a phase heading can hold.
    pub fn of_phase(kind: &'static str) -> Self {
        Self { fits_a_phase: true, ..Self::of_game(kind) }
    }

    /// Whether it is of the rules that a color heading holds, other than those about pieces.
    pub fn is_a_check(&self) -> bool {
        self.fits_a_color && !self.fits_a_piece && !self.gives_pieces && !self.is_for_a_player
    }

    /// Whether it is a rule that pieces have, and no rule that acts on what they do.
    pub fn belongs_to_a_piece(&self) -> bool {
        self.fits_a_piece && !self.is_for_a_player
    }

    /// The same for a sentence that settles `what`, as in "`what` is given twice".
    pub fn once(self, what: &'static str) -> Self {
        Self { once: Some(Setting::Plain(what)), ..self }
    }
}

/// The parts of a file, in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    Title,
    Board,
    Players,
    /// The rules of the pieces, and then all others.
    #[default]
    Rest,
}

/// Something that a file may settle only once in each scope.
#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Setting<'a> {
    Plain(&'static str),
    OfColor(&'static str, Color),
    Region(&'a Name),
}

impl Setting<'_> {
    pub fn name(&self) -> String {
        match self {
            Self::Plain(name) => (*name).to_owned(),
            Self::OfColor(name, color) => format!("{}'s {name}", color.name()),
            Self::Region(name) => format!("the meaning of `the {}`", name.text),
        }
    }
}
