//! The bundled games by family, and the search among them.

use std::sync::LazyLock;

use crate::bundled::{self, GAMES, letters_of};
use crate::engine::Game;
use crate::play::places;
use crate::rules::{Method, Piece, Rules, Way};

/// What sort of game it is. It follows from the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Family {
    Placing,
    Chess,
    Jumping,
    Moving,
    Seeds,
    Dice,
    Cards,
}

impl Family {
    pub const ALL: [Self; 7] =
        [Self::Placing, Self::Chess, Self::Jumping, Self::Moving, Self::Seeds, Self::Dice, Self::Cards];

    fn of(rules: &Rules) -> Self {
        let jumps = |piece: &Piece| {
            piece.methods().any(|method| matches!(method, Method::Jump { .. }))
                || piece.moves.iter().any(|movement| matches!(movement.way, Way::ChainHop(_)))
        };
        if rules.cards.is_some() || rules.shuffles.as_ref().is_some_and(|shuffles| shuffles.in_pairs) {
            Self::Cards
        } else if rules.has_dice() {
            Self::Dice
        } else if rules.seeds.is_some() {
            Self::Seeds
        } else if rules.has_royals() || rules.pieces.iter().filter(|piece| piece.ever_covers()).count() >= 3 {
            Self::Chess
        } else if rules.pieces.iter().any(jumps) {
            Self::Jumping
        } else if rules.pieces.iter().any(Piece::ever_moves) {
            Self::Moving
        } else {
            Self::Placing
        }
    }

    /// As programs know it.
    pub fn name(self) -> &'static str {
        ["placing", "chess", "jumping", "moving", "seeds", "dice", "cards"][self as usize]
    }

    pub fn title(self) -> &'static str {
        [
            "Placing games",
            "Chess and its kin",
            "Draughts and other jumping games",
            "Moving games",
            "Mancala and other games of seeds",
            "Races and other games of dice",
            "Card games",
        ][self as usize]
    }
}

/// A bundled game, as a list shows it.
pub(crate) struct Listing {
    pub name: &'static str,
    pub title: String,
    pub description: String,
    pub family: Family,
    /// Without Chaos.
    pub players: usize,
    pub has_chaos: bool,
}

static LISTINGS: LazyLock<Vec<Listing>> = LazyLock::new(|| {
    let listing = |&(name, text): &(&'static str, &str)| {
        let game = Game::parse(text).ok()?.named(name);
        Some(Listing {
            name,
            title: game.title(),
            description: game.description().to_owned(),
            family: Family::of(game.rules()),
            players: places(&game),
            has_chaos: game.chaos_seat().is_some(),
        })
    };
    GAMES.iter().filter_map(listing).collect()
});

impl Listing {
    /// `for 2 players and Chaos`.
    pub fn company(&self) -> String {
        let chaos = if self.has_chaos { " and Chaos" } else { "" };
        format!("for {}{chaos}", crate::language::english::counted(self.players, "player"))
    }

    /// The first sentence of its description.
    pub fn summary(&self) -> &str {
        let end = [". ", ".\n"].into_iter().filter_map(|stop| self.description.find(stop)).min();
        end.map_or(&self.description, |end| &self.description[..=end])
    }

    fn is_called(&self, letters: &str) -> bool {
        let names = bundled::names().filter(|&(_, game)| game == self.name).map(|(name, _)| name);
        self.family.name() == letters || names.chain([&*self.title]).any(|name| letters_of(name).contains(letters))
    }

    fn is_described_by(&self, words: &str) -> bool {
        let text = self.description.to_lowercase();
        let has = |wanted: &str| text.split(|letter: char| !letter.is_alphanumeric()).any(|it| it.starts_with(wanted));
        words.to_lowercase().split_whitespace().all(has)
    }
}

/// The games with these words in a name, or of this family, in alphabetical order. Failing that, those with the words in
/// their description, and last those with a name that is spelled much like them. No words find every game.
pub(crate) fn search(words: &str) -> Vec<&'static Listing> {
    let letters = letters_of(words.trim());
    let tests: [&dyn Fn(&Listing) -> bool; 2] = [&|it| it.is_called(&letters), &|it| it.is_described_by(words)];
    let passing = |test: &dyn Fn(&Listing) -> bool| LISTINGS.iter().filter(|it| test(it)).collect::<Vec<_>>();
    tests.into_iter().map(passing).find(|found| !found.is_empty()).unwrap_or_else(|| {
        let nearest = bundled::nearest(words);
        passing(&|it| nearest.contains(&it.name))
    })
}
