//! Changes a text by whole sentences, words and numbers, since changing its bytes nearly always makes it unreadable.

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::seeds;

pub static RULES: LazyLock<Phrases> = LazyLock::new(|| Phrases::of(&seeds::rules()));
pub static DRAFTS: LazyLock<Phrases> = LazyLock::new(|| Phrases::of(&seeds::drafts()));

/// Numbers at and around the limits of the language and of integers.
pub const EDGES: [u64; 24] = [
    0,
    1,
    9,
    15,
    16,
    17,
    31,
    32,
    33,
    63,
    64,
    65,
    100,
    127,
    128,
    200,
    255,
    256,
    1000,
    1024,
    65_536,
    1_000_000,
    u32::MAX as u64,
    u64::MAX,
];

/// The sentences of some texts, and what goes with what in them.
#[derive(Default)]
pub struct Phrases {
    sentences: Vec<String>,
    /// By a word: the sentences that have it, and the words that have followed it.
    having: HashMap<String, Vec<usize>>,
    following: HashMap<String, Vec<String>>,
}

fn sentences_in(text: &str) -> Vec<String> {
    text.split_inclusive(['\n', '.']).map(str::to_owned).collect()
}

/// Words and numbers, and each other character by itself.
fn parts_of(sentence: &str) -> Vec<String> {
    let letters: Vec<char> = sentence.chars().collect();
    letters.chunk_by(|a, b| a.is_alphanumeric() && b.is_alphanumeric()).map(String::from_iter).collect()
}

fn is_a_word(part: &str) -> bool {
    part.starts_with(char::is_alphanumeric)
}

impl Phrases {
    fn of(texts: &[String]) -> Self {
        let mut sentences: Vec<String> = texts.iter().flat_map(|text| sentences_in(text)).collect();
        sentences.sort();
        sentences.dedup();
        let mut phrases = Self::default();
        for (index, sentence) in sentences.iter().enumerate() {
            let mut before = String::new();
            for word in parts_of(sentence).into_iter().filter(|part| is_a_word(part)) {
                phrases.having.entry(word.clone()).or_default().push(index);
                phrases.following.entry(before).or_default().push(word.clone());
                before = word;
            }
        }
        Self { sentences, ..phrases }
    }

    /// `text` with one change.
    pub fn change(&self, text: &str, random: &mut SmallRng) -> Option<String> {
        let mut sentences = sentences_in(text);
        let at = random.random_range(0..sentences.len().max(1));
        let (other, mut parts) = (random.random_range(0..=sentences.len()), parts_of(sentences.get(at)?));
        let words: Vec<usize> = (0..parts.len()).filter(|&index| is_a_word(&parts[index])).collect();
        let nth = random.random_range(0..words.len().max(1));
        let word = *words.get(nth)?;
        let akin = self.having.get(&parts[word]).and_then(|all| all.choose(random)).map(|&it| &self.sentences[it]);
        match random.random_range(0..20) {
            0..2 => drop(sentences.remove(at)),
            2..5 => sentences.insert(other, self.sentences.choose(random)?.clone()),
            5..8 => sentences.insert(other, akin?.clone()),
            8..10 => sentences[at] = akin?.clone(),
            10 => {
                let moved = sentences.remove(at);
                sentences.insert(other.min(sentences.len()), moved);
            }
            11..13 => {
                // From this word on, it goes on as another sentence does.
                let rest = parts_of(akin?).into_iter().skip_while(|part| *part != parts[word]);
                sentences[at] = parts[..word].iter().cloned().chain(rest).collect();
            }
            13..15 => {
                let before = nth.checked_sub(1).map_or("", |before| &parts[words[before]]);
                parts[word] = self.following.get(before)?.choose(random)?.clone();
                sentences[at] = parts.concat();
            }
            _ => return with_another_number(text, random),
        }
        Some(sentences.concat())
    }
}

pub fn with_another_number(text: &str, random: &mut SmallRng) -> Option<String> {
    let mut parts = parts_of(text);
    let numbers: Vec<usize> = (0..parts.len()).filter(|&index| parts[index].parse::<u64>().is_ok()).collect();
    let number = if random.random_ratio(1, 6) { *EDGES.choose(random)? } else { random.random_range(1..9) };
    parts[*numbers.choose(random)?] = number.to_string();
    Some(parts.concat())
}
