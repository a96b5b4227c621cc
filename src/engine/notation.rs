//! The one notation of moves, for records, JSON, engines and Python.

use super::{Choosing, EffectChoice, Game, IllegalMove, Move, MoveKind, Occupant, Stage, State};
use crate::board::{Shape, Spot, join_coordinates};
use crate::rules::{BOX, MAX_HEAP, Ownership, Rules};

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
    usual: Occupant,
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

/// A move as someone names it, before it is held against the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    /// The color and the piece may be left out where only one is in reserve. On stacks, `at` is the stack.
    Place {
        color: Option<usize>,
        piece: Option<usize>,
        at: Vec<u32>,
        /// The kind that the piece is to become.
        choice: Option<usize>,
    },
    Travel {
        from: Vec<u32>,
        to: Vec<u32>,
        /// The kind that the piece is to become. It may also name the only kind that it can become.
        choice: Option<usize>,
    },
    /// The placement of a piece on several spots, in any order.
    Spread {
        color: Option<usize>,
        piece: Option<usize>,
        spots: Vec<Vec<u32>>,
    },
    Pick(Vec<u32>),
    /// The lowest, leftmost spot of a block, and whether it turns clockwise.
    Rotate {
        corner: Vec<u32>,
        right: bool,
    },
    /// So many seeds from a heap.
    Take {
        seeds: u32,
        heap: Vec<u32>,
    },
    /// The piece on a spot leaves by the end of its track.
    Finish(Vec<u32>),
    /// The piece on a spot is turned up.
    Flip(Vec<u32>),
    /// A move that names no spot, such as a pass, an option, a die or a card.
    Word(Move),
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

    pub(super) fn read_attempt(&self, text: &str) -> Option<Attempt> {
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
            let rules = self.rules();
            let (mut color, mut piece) = (None, None);
            for name in names.to_lowercase().splitn(2, '-') {
                match (0..rules.color_count()).find(|&color| rules.color(color).name() == name) {
                    Some(index) if color.is_none() => color = Some(index),
                    _ if piece.is_none() => piece = Some(rules.pieces.iter().position(|piece| piece.name == name)?),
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

    /// The legal move that an attempt stands for, or the reason why there is none.
    pub(crate) fn resolve(&self, attempt: &Attempt) -> Result<Move, IllegalMove> {
        if self.turn().stage == Stage::Over {
            return Err(IllegalMove::game_over());
        }
        let is_on_boxes = self.game().board().shape() == Shape::Boxes;
        let shape = self.game().board().shape();
        let (plain, choice) = match attempt {
            Attempt::Place { color: None, piece: None, at, choice: None } if shape == Shape::Pits => {
                (Move::sow(self.spot_named(at)?), None)
            }
            Attempt::Take { seeds, heap } => {
                let heap = self.spot_named(heap)?;
                (Move::take((*seeds).min(MAX_HEAP + 1), heap), None)
            }
            Attempt::Place { .. } | Attempt::Travel { .. } | Attempt::Spread { .. } | Attempt::Finish(_)
                if !shape.holds_pieces() =>
            {
                let example =
                    self.legal_moves().first().map(|&example| self.game().notation(example)).unwrap_or_default();
                return Err(IllegalMove::new(format!("this game has no pieces; a move is written like {example}")));
            }
            Attempt::Flip(at) => (Move::flip(self.spot_named(at)?), None),
            Attempt::Finish(from) => (Move::finish(self.spot_named(from)?), None),
            Attempt::Place { .. } if is_on_boxes => {
                return Err(IllegalMove::new("a line is named by its two dots, as in 1,1-2,1"));
            }
            Attempt::Travel { from, to, choice } if is_on_boxes => {
                (Move::place(self.player(), BOX, self.line_named(from, to)?), *choice)
            }
            Attempt::Place { color, piece, at, choice } => {
                let to = self.placing_spot(at)?;
                let Occupant { color, piece } = self.piece_to_place(*color, *piece, to)?;
                (Move::place(color, piece, to), *choice)
            }
            Attempt::Travel { from, to, choice } => {
                let (from, to) = (self.spot_named(from)?, self.spot_named(to)?);
                let Occupant { color, piece } = self.occupant(from).unwrap_or(self.game().spelling().usual);
                (Move::travel(color, piece, from, to), *choice)
            }
            Attempt::Spread { color, piece, spots } => {
                let spots: Vec<Spot> = spots.iter().map(|at| self.spot_named(at)).collect::<Result<_, _>>()?;
                (self.placement_on(*color, *piece, &spots)?, None)
            }
            Attempt::Pick(at) => (Move::pick(self.spot_named(at)?), None),
            Attempt::Rotate { corner, right } => (Move::rotation(self.spot_named(corner)?, *right), None),
            Attempt::Word(word) => (*word, None),
        };
        let chosen = choice.map_or(plain, |into| plain.becoming(into));
        match self.check(chosen) {
            Ok(()) => Ok(chosen),
            Err(_) if choice.is_some_and(|into| self.leaves_unasked(plain, into)) => Ok(plain),
            Err(reason) => Err(reason),
        }
    }

    /// Whether a move that names no choice is legal, and leaves its piece as one of this kind.
    fn leaves_unasked(&self, plain: Move, kind: usize) -> bool {
        // Trying the move would tell of hidden pieces.
        !self.game().has_secrets() && self.check(plain).is_ok() && {
            let mut next = self.clone();
            next.apply(plain);
            let pending = next.setup().becoming.map(|(into, _)| into);
            pending.or(next.occupant(plain.to()).map(|left| left.piece)) == Some(kind)
        }
    }

    fn spot_named(&self, at: &[u32]) -> Result<Spot, IllegalMove> {
        let board = &self.game().rules().board;
        board.cell_at(at).filter(|&spot| board.spots().contains(spot)).ok_or_else(|| {
            off_board(
                at,
                board.dimensions(),
                match board.shape() {
                    Shape::Heaps => "heap",
                    Shape::Pits => "pit",
                    _ => "spot",
                },
            )
        })
    }

    fn line_named(&self, one: &[u32], other: &[u32]) -> Result<Spot, IllegalMove> {
        let board = self.game().board();
        if let Some(stray) = [one, other].into_iter().find(|at| !board.has_dot(at)) {
            return Err(off_board(stray, 2, "dot"));
        }
        match board.line_between(one, other) {
            Some(line) if board.spots().contains(line) => Ok(line),
            Some(_) => Err(IllegalMove::new("that line would be no side of a box")),
            None => Err(IllegalMove::new("a line joins two dots that are next to each other in a row or a column")),
        }
    }

    fn placing_spot(&self, at: &[u32]) -> Result<Spot, IllegalMove> {
        let board = &self.game().rules().board;
        if board.stack_count().is_none() {
            return self.spot_named(at);
        }
        let bottom =
            board.spot_at(&[at, &[1]].concat()).ok_or_else(|| off_board(at, board.dimensions() - 1, "stack"))?;
        self.landing(bottom).ok_or_else(|| IllegalMove::new(format!("stack {} is full", join_coordinates(at))))
    }

    fn piece_to_place(&self, color: Option<usize>, piece: Option<usize>, to: Spot) -> Result<Occupant, IllegalMove> {
        let (rules, spelling) = (self.game().rules(), self.game().spelling());
        if let Some(EffectChoice { what: Choosing::Placement(kind), player, .. }) = self.effect_choice() {
            let piece = piece.unwrap_or(kind);
            let due = match rules.ownership {
                _ if rules.pieces[piece].is_neutral() => Some(rules.neutral_color()),
                Ownership::Assigned => Some(player),
                Ownership::Shared | Ownership::Chosen => {
                    (0..rules.colors.len()).find(|&it| self.reserve(it, piece) > 0)
                }
            };
            return Ok(Occupant { color: color.or(due).unwrap_or(0), piece });
        }
        let assigned = (rules.ownership == Ownership::Assigned).then(|| self.turn().player.into());
        let color = color.or(assigned).or((!spelling.names_color).then_some(spelling.usual.color));
        let piece = piece.or((!spelling.names_piece).then_some(spelling.usual.piece));
        let colors = color.map_or(0..rules.colors.len(), |color| color..color + 1);
        let pieces = piece.map_or(0..rules.pieces.len(), |piece| piece..piece + 1);
        let fallback = Occupant { color: colors.start, piece: pieces.start };
        let mut in_reserve = colors
            .flat_map(|color| pieces.clone().map(move |piece| Occupant { color, piece }))
            .filter(|held| self.reserve(held.color, held.piece) > 0);
        match (in_reserve.next(), in_reserve.next()) {
            (Some(first), Some(second)) if self.turn().stage == Stage::Free => {
                let [first, second] =
                    [first, second].map(|held| self.game().notation(Move::place(held.color, held.piece, to)));
                Err(IllegalMove::new(format!("say what to place, as in {first} or {second}")))
            }
            (only, _) => Ok(only.unwrap_or(fallback)),
        }
    }
}

fn off_board(at: &[u32], dimensions: usize, noun: &str) -> IllegalMove {
    IllegalMove::new(match dimensions {
        _ if at.len() == dimensions => format!("({}) is off the board", join_coordinates(at)),
        1 => format!("a {noun} is named by one number"),
        _ => format!("a {noun} is named by {dimensions} numbers"),
    })
}
