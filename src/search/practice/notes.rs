//! What practice has taught, as bytes to keep. They may be lost or damaged at any time, and are then not read.

use std::sync::LazyLock;

use crate::engine::{Game, mix};
use crate::language;
use crate::rules::{DiceRules, Racing, Tracks};

/// It goes up whenever the meaning of a weight changes, so that what an older version learned is left alone.
const VERSION: u64 = 1;
const MAGIC: &[u8; 8] = b"redlearn";

/// Fields that rules have gained, as they read where they are not used. Left in, they would rename what is stored.
static LATER_FIELDS: LazyLock<[String; 7]> = LazyLock::new(|| {
    [
        ", seeds: None".to_owned(),
        ", sharing: None".to_owned(),
        ", cards: None, shuffles: None".to_owned(),
        ", by_player: None".to_owned(),
        format!(", dice: {:?}", DiceRules::default()),
        format!(", tracks: {:?}", Tracks::default()),
        format!(", racing: {:?}", Racing::default()),
    ]
});

/// Stands for what the rules mean, however they are worded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Meaning([u64; 2]);

impl Meaning {
    pub fn of(game: &Game) -> Self {
        let mut rules = game.rules().clone();
        (rules.title, rules.description, rules.classroom) = (None, String::new(), false);
        for piece in rules.pieces.iter_mut().chain(rules.pieces_by_player.iter_mut().flatten()) {
            (piece.name, piece.glyphs) = Default::default();
        }
        let text = LATER_FIELDS.iter().fold(language::fingerprint(rules), |text, blank| text.replace(blank, ""));
        Self([VERSION, !VERSION].map(|seed| hash(seed, text.as_bytes())))
    }

    /// A name for a file.
    pub fn name(self) -> String {
        format!("{:016x}{:016x}", self.0[0], self.0[1])
    }
}

fn hash(seed: u64, bytes: &[u8]) -> u64 {
    let (words, rest) = bytes.as_chunks::<8>();
    let words = words.iter().map(|&word| u64::from_le_bytes(word)).chain(rest.iter().map(|&byte| byte.into()));
    words.fold(mix(seed ^ bytes.len() as u64), |hash, word| mix(hash ^ word))
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Notes {
    /// The games of practice so far.
    pub games: u64,
    /// Whether the weights have beaten what the rules alone give.
    pub is_proven: bool,
    /// Whether a tree search has beaten minimax, with or without the weights.
    pub prefers_tree: bool,
    /// So many for each of `experience`.
    pub weights: Vec<i16>,
    pub experience: Vec<f32>,
}

impl Notes {
    /// The magic word, a hash of the meaning and of the rest, the games, two flags, and how many entries there are. Then
    /// each entry is the upper half of its experience and its weights, or two zero bytes if those are all 0.
    pub fn to_bytes(&self, meaning: Meaning) -> Vec<u8> {
        let mut bytes = [*MAGIC, [0; 8], self.games.to_le_bytes()].concat();
        bytes.extend([u8::from(self.is_proven), u8::from(self.prefers_tree)]);
        bytes.extend((self.experience.len() as u32).to_le_bytes());
        let lanes = self.weights.len() / self.experience.len().max(1);
        for (weights, experience) in self.weights.chunks(lanes.max(1)).zip(&self.experience) {
            let is_blank = weights.iter().all(|&weight| weight == 0);
            bytes.extend(if is_blank { 0 } else { ((experience.to_bits() >> 16) as u16).max(1) }.to_le_bytes());
            bytes.extend(weights.iter().filter(|_| !is_blank).flat_map(|weight| weight.to_le_bytes()));
        }
        let check = hash(meaning.0[0] ^ meaning.0[1], &bytes[16..]);
        bytes[8..16].copy_from_slice(&check.to_le_bytes());
        bytes
    }

    /// How many games of practice went into these bytes, if they are whole and of this meaning.
    pub fn games_in(bytes: &[u8], meaning: Meaning) -> Option<u64> {
        checked(bytes, meaning)?.first_chunk().map(|&games| u64::from_le_bytes(games))
    }

    /// `None` unless they are whole, of this meaning, and have so many entries of so many weights. A blank entry has no
    /// experience.
    pub fn from_bytes(bytes: &[u8], meaning: Meaning, entries: usize, lanes: usize) -> Option<Self> {
        let (games, rest) = checked(bytes, meaning)?.split_first_chunk::<8>()?;
        let (&[is_proven, prefers_tree], rest) = rest.split_first_chunk::<2>()?;
        let (count, rest) = rest.split_first_chunk::<4>()?;
        if u32::from_le_bytes(*count) as usize != entries {
            return None;
        }
        let (mut weights, mut experience) = (vec![0; entries * lanes], vec![0.0; entries]);
        let mut halves = rest.as_chunks::<2>().0.iter().map(|&half| u16::from_le_bytes(half));
        for (weights, experience) in weights.chunks_mut(lanes).zip(&mut experience) {
            let upper = halves.next()?;
            *experience = Some(f32::from_bits(u32::from(upper) << 16)).filter(|it| it.is_finite())?;
            for weight in weights.iter_mut().filter(|_| upper != 0) {
                *weight = halves.next()? as i16;
            }
        }
        let (games, is_proven, prefers_tree) = (u64::from_le_bytes(*games), is_proven != 0, prefers_tree != 0);
        Some(Self { games, is_proven, prefers_tree, weights, experience })
    }
}

/// What follows the hash, if it has that hash.
fn checked(bytes: &[u8], meaning: Meaning) -> Option<&[u8]> {
    let (&check, body) = bytes.strip_prefix(MAGIC)?.split_first_chunk()?;
    (u64::from_le_bytes(check) == hash(meaning.0[0] ^ meaning.0[1], body)).then_some(body)
}
