//! The one notation of moves, for records, JSON, engines and Python.

use super::{Attempt, Game, IllegalMove, Move, MoveKind, Occupant, State};
use crate::board::{Shape, Spot, join_coordinates};
use crate::rules::{Ownership, Rules};

const WORDS: [(&str, Move); 6] = [
    ("pass", Move::PASS),
    ("swap", Move::SWAP),
    ("offer", Move::OFFER),
    ("agree", Move::AGREE),
    ("refuse", Move::REFUSE),
    ("stop", Move::STOP),
];

/// What a game's placements must name.
pub(super) struct Spelling {
    pub names_color: bool,
    pub names_piece: bool,
    /// What is placed when it is not named.
    pub usual: Occupant,
}

impl Spelling {
    pub fn of(rules: &Rules) -> Self {
        let (pieces, colors) = (&rules.pieces, 0..rules.colors.len());
        let colors: Vec<usize> = colors.filter(|&color| pieces.iter().any(|piece| piece.reserve[color] > 0)).collect();
        let kinds: Vec<usize> =
            (0..pieces.len()).filter(|&kind| pieces[kind].reserve.iter().any(|&count| count > 0)).collect();
        let reincarnates = rules.reincarnates();
        Self {
            names_color: rules.ownership != Ownership::Assigned && colors.len() > 1,
            names_piece: kinds.len() > 1 || rules.owned_pieces().len() > 1 && reincarnates,
            usual: Occupant { color: colors.first().copied().unwrap_or(0), piece: kinds.first().copied().unwrap_or(0) },
        }
    }
}

impl Game {
    /// Writes a move of this game: `2,3`, `white-king@2,3`, `1,1-2,2`, `5,7-5,8=queen`, `x4,1`, `left:1,4`, `3@2`,
    /// `22-off`, `roll:4`, `queen-spades`, `pass` or the name of an option. A move that this game cannot have is `?`.
    pub fn notation(&self, chosen: Move) -> String {
        let (rules, spelling) = (self.rules(), self.spelling());
        let board = &rules.board;
        if !self.could_have(chosen) {
            return "?".to_owned();
        }
        let plain = match chosen.kind() {
            MoveKind::Place => {
                let at = board.coordinates(chosen.to());
                let at = if board.stack_count().is_some() {
                    join_coordinates(&at[..at.len() - 1])
                } else {
                    board.name(chosen.to())
                };
                let names = |spots: &[Spot]| spots.iter().map(|&spot| board.name(spot)).collect::<Vec<_>>().join("+");
                let at = rules.posed_spots(chosen).map_or(at, names);
                let (color, piece) = (rules.color(chosen.color()).name(), &rules.pieces[chosen.piece()].name);
                match (spelling.names_color, spelling.names_piece) {
                    (false, false) => at,
                    (true, false) => format!("{color}@{at}"),
                    (false, true) => format!("{piece}@{at}"),
                    (true, true) => format!("{color}-{piece}@{at}"),
                }
            }
            MoveKind::Travel => format!("{}-{}", board.name(chosen.from()), board.name(chosen.to())),
            MoveKind::Pick => format!("x{}", board.name(chosen.to())),
            MoveKind::Roll => format!("roll:{}", chosen.value()),
            MoveKind::Sow => board.name(chosen.to()),
            MoveKind::Deal | MoveKind::Card => self.card_notation(chosen),
            MoveKind::DealPiece => {
                rules.shuffles.iter().map(|it| self.piece_notation(it, chosen.value() as usize)).collect()
            }
            MoveKind::Choose => format!("choose:{}", chosen.value()),
            MoveKind::Bet => chosen.bet().word().to_owned(),
            MoveKind::Flip => format!("flip:{}", board.name(chosen.to())),
            MoveKind::Take => format!("{}@{}", chosen.value(), board.name(chosen.to())),
            MoveKind::Finish => format!("{}-off", board.name(chosen.to())),
            MoveKind::Option => rules.option_names[chosen.option_name()].clone(),
            MoveKind::Rotate => {
                format!("{}:{}", if chosen.turns_right() { "right" } else { "left" }, board.name(chosen.to()))
            }
            MoveKind::Pass | MoveKind::Swap | MoveKind::Offer | MoveKind::Agree | MoveKind::Refuse | MoveKind::Stop => {
                WORDS.iter().filter(|&&(_, word)| word == chosen).map(|&(text, _)| text).collect()
            }
        };
        match chosen.choice() {
            Some(into) => format!("{plain}={}", rules.pieces[into].name),
            None => plain,
        }
    }

    /// Whether the game has the spots, the color and the piece that a move names.
    pub(super) fn could_have(&self, chosen: Move) -> bool {
        let rules = self.rules();
        let from = if chosen.travels() { chosen.from() } else { 0 };
        if chosen.pose().is_some() && rules.posed_spots(chosen).is_none() {
            return false;
        }
        let has_piece = || {
            chosen.color() < rules.color_count()
                && chosen.piece().max(chosen.choice().unwrap_or(0)) < rules.pieces.len()
        };
        let has_name = chosen.kind() != MoveKind::Option || chosen.option_name() < rules.option_names.len();
        from.max(chosen.to()) < rules.board.spot_count()
            && has_name
            && self.has_parts_of(chosen)
            && (!chosen.arrives() || has_piece())
    }

    /// The option that has this name, in any letter case.
    pub(crate) fn option_named(&self, name: &str) -> Option<Move> {
        let names = &self.rules().option_names;
        names.iter().position(|known| known.to_lowercase() == name.to_lowercase()).map(Move::option)
    }

    fn read_attempt(&self, text: &str) -> Option<Attempt> {
        if let Some(word) = self.option_named(text).or_else(|| self.read_card_move(&text.to_lowercase())) {
            return Some(Attempt::Word(word));
        }
        let (text, choice) = match text.split_once('=') {
            Some((text, name)) => (text, Some(self.piece_named(&name.to_lowercase())?)),
            None => (text, None),
        };
        let coordinates = |text: &str| text.split(',').map(|number| number.parse().ok()).collect::<Option<Vec<u32>>>();
        let place = |color, piece, at: &str| match at.contains('+') && self.has_shapes() && choice.is_none() {
            true => {
                Some(Attempt::Spread { color, piece, spots: at.split('+').map(coordinates).collect::<Option<_>>()? })
            }
            false => Some(Attempt::Place { color, piece, at: coordinates(at)?, choice }),
        };
        let lower = text.to_lowercase();
        if let Some(face) = lower.strip_prefix("roll:").filter(|_| choice.is_none()) {
            Some(Attempt::Word(Move::roll(face.parse().ok()?)))
        } else if let Some(at) = lower.strip_prefix("flip:").filter(|_| choice.is_none()) {
            Some(Attempt::Flip(coordinates(at)?))
        } else if let Some(from) = lower.strip_suffix("-off").filter(|_| choice.is_none()) {
            Some(Attempt::Finish(coordinates(from)?))
        } else if let Some((seeds, heap)) = text.split_once('@').filter(|_| self.board().shape() == Shape::Heaps) {
            Some(Attempt::Take { seeds: seeds.parse().ok().filter(|_| choice.is_none())?, heap: coordinates(heap)? })
        } else if let Some((names, at)) = text.split_once('@') {
            let (mut color, mut piece) = (None, None);
            for name in names.to_lowercase().splitn(2, '-') {
                match self.color_named(name) {
                    Some(index) if color.is_none() => color = Some(index),
                    _ if piece.is_none() => piece = Some(self.piece_named(name)?),
                    _ => return None,
                }
            }
            place(color, piece, at)
        } else if let Some((from, to)) = text.split_once('-') {
            Some(Attempt::Travel { from: coordinates(from)?, to: coordinates(to)?, choice })
        } else if let Some(placement) = place(None, None, text) {
            Some(placement)
        } else if choice.is_some() {
            None
        } else if let Some((way, at)) = text.split_once(':') {
            let right = ["left", "right"].iter().position(|known| known.eq_ignore_ascii_case(way))? == 1;
            Some(Attempt::Rotate { corner: coordinates(at)?, right })
        } else if let Some(at) = text.strip_prefix(['x', 'X']) {
            Some(Attempt::Pick(coordinates(at)?))
        } else {
            WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(text)).map(|&(_, word)| Attempt::Word(word))
        }
    }
}

impl State {
    /// Reads a move as [`Game::notation`] writes it, and checks that it is legal here.
    pub fn parse_move(&self, text: &str) -> Result<Move, IllegalMove> {
        let attempt = self.game().read_attempt(text.trim()).ok_or_else(|| match self.legal_moves().first() {
            Some(&example) => {
                IllegalMove::new(format!("that is not a move; one is written like {}", self.game().notation(example)))
            }
            None => IllegalMove::game_over(),
        })?;
        self.resolve(&attempt)
    }
}
