//! The families of sentences, and all that the shared stages ask of one.
//!
//! A family is a folder beside this one, and a file of `grammar/`. Its enum implements [`Syntax`] in `syntax.rs`,
//! [`Wording`] in `words.rs` and [`Lower`] in `lower.rs`, each time by a match without `_`.

mod facts;

use crate::language::board::BoardSentence;
use crate::language::capturing::CapturingSentence;
use crate::language::cards::CardSentence;
use crate::language::checker::Checker;
use crate::language::dice::DiceSentence;
use crate::language::display::DisplaySentence;
use crate::language::effects::EffectSentence;
use crate::language::format::Speller;
use crate::language::goals::GoalSentence;
use crate::language::kings::KingSentence;
use crate::language::moving::MovingSentence;
use crate::language::parser::{Built, Node, Rule};
use crate::language::players::PlayerSentence;
use crate::language::regions::RegionSentence;
use crate::language::secrets::SecretSentence;
use crate::language::seeds::SeedSentence;
use crate::language::setup::SetupSentence;
use crate::language::shuffles::ShuffleSentence;
use crate::language::stalemate::StalemateSentence;
use crate::language::tracks::TrackSentence;
use crate::language::turns::TurnSentence;
use crate::language::variants::VariantSentence;
use crate::rules::Rules;

pub(crate) use facts::{Facts, Place, Setting};

/// How a family's sentences are read, and what is known of each by itself.
pub(crate) trait Syntax: Sized {
    /// Builds a sentence from one of the rules that the family's grammar lists.
    fn read(node: &Node) -> Built<Self>;

    fn facts(&self) -> Facts<'_>;
}

/// How a family's sentences are put to people.
pub(crate) trait Wording {
    /// One or more of each sentence. An editor completes to them, and words that are no rule are shown the nearest.
    const SAMPLES: &[&str];

    /// The standard spelling, without headings or subject. If that takes several sentences, each has a line.
    fn spell(&self, speller: Speller) -> String;

    /// What it means, whatever the rest of the file says.
    fn meaning(&self) -> String;
}

/// How a family's sentences become primitives. Each step is taken for every family before the next.
pub(crate) trait Lower {
    /// Adds what its sentences say to `rules`.
    fn lower(checker: Checker, rules: &mut Rules);

    /// Refuses the rules that do not combine. After an error, `rules` may lack anything.
    fn refuse_combinations(_checker: Checker, _rules: &Rules) {}

    /// Refuses a start that cannot be played from. It is called only if there has been no error.
    fn refuse_start(_checker: Checker, _rules: &Rules) {}

    /// Warns of what is probably not meant. It is called only if there has been no error.
    fn warn(_checker: Checker, _rules: &Rules) {}
}

/// The enum of one family's sentences.
pub(crate) trait Family: Syntax + Wording + Lower + PartialEq + 'static {
    /// `sentence`, if it is of this family.
    fn of(sentence: &Sentence) -> Option<&Self>;
}

/// The functions of a family's [`Lower`].
pub(crate) struct Steps {
    pub lower: fn(Checker, &mut Rules),
    pub refuse_combinations: fn(Checker, &Rules),
    pub refuse_start: fn(Checker, &Rules),
    pub warn: fn(Checker, &Rules),
}

macro_rules! families {
    ($($name:ident($family:ty) = $($rule:ident)|+,)+) => {
        /// What one rule says.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Sentence {
            $($name($family),)+
        }

        $(impl Family for $family {
            fn of(sentence: &Sentence) -> Option<&Self> {
                if let Sentence::$name(sentence) = sentence { Some(sentence) } else { None }
            }
        })+

        impl Sentence {
            /// Builds it from the rule that names its family.
            pub fn read(node: &Node) -> Built<Self> {
                match node.rule() {
                    $($(Rule::$rule)|+ => <$family>::read(&node.child(0)).map(Self::$name),)+
                    _ => node.unexpected(),
                }
            }

            pub fn facts(&self) -> Facts<'_> {
                match self { $(Self::$name(sentence) => sentence.facts(),)+ }
            }

            pub fn spell(&self, speller: Speller) -> String {
                match self { $(Self::$name(sentence) => sentence.spell(speller),)+ }
            }

            pub fn meaning(&self) -> String {
                match self { $(Self::$name(sentence) => sentence.meaning(),)+ }
            }
        }

        /// Those of each family, with its name.
        pub(crate) const SAMPLES: &[(&str, &[&str])] = &[$((stringify!($name), <$family>::SAMPLES)),+];

        /// Those of each family, in the order in which they are lowered.
        pub(crate) const STEPS: &[Steps] = &[$(Steps {
            lower: <$family>::lower,
            refuse_combinations: <$family>::refuse_combinations,
            refuse_start: <$family>::refuse_start,
            warn: <$family>::warn,
        }),+];
    };
}

// They are lowered in this order, and so a capture can go by the moves. It is also that of the errors at one place.
families! {
    Variants(VariantSentence) = variants_sentence,
    Secrets(SecretSentence) = secrets_sentence | secrets_predicate,
    Players(PlayerSentence) = players_sentence,
    Board(BoardSentence) = board_sentence,
    Setup(SetupSentence) = setup_sentence | setup_predicate,
    Moving(MovingSentence) = moving_sentence | moving_predicate,
    Capturing(CapturingSentence) = capturing_sentence | capturing_predicate,
    Kings(KingSentence) = kings_sentence | kings_predicate,
    Turns(TurnSentence) = turns_sentence,
    Goals(GoalSentence) = goals_sentence,
    Stalemate(StalemateSentence) = stalemate_sentence,
    Seeds(SeedSentence) = seeds_sentence,
    Dice(DiceSentence) = dice_sentence,
    Tracks(TrackSentence) = tracks_sentence | tracks_predicate,
    Effects(EffectSentence) = effects_sentence | effects_predicate,
    Shuffles(ShuffleSentence) = shuffles_sentence,
    Cards(CardSentence) = cards_sentence,
    Regions(RegionSentence) = regions_sentence,
    Display(DisplaySentence) = display_sentence,
}

/// The samples of every family.
pub(crate) fn samples() -> impl Iterator<Item = &'static str> {
    SAMPLES.iter().flat_map(|&(_, samples)| samples).copied()
}
