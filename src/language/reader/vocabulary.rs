//! Loads the words and phrases that the families know. `vocabulary.txt` explains how they are written.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::template::Template;

/// A word, or a class of words and phrases.
pub(super) type Symbol = u32;

/// Every family's words, and the common ones.
pub(super) static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary::load(&super::families::words()));

/// One place in a phrase.
pub(super) struct Slot {
    /// What may fill it.
    pub symbols: Vec<Symbol>,
    /// The same for all slots with those symbols.
    pub group: u32,
    /// What templates call it.
    pub name: Option<&'static str>,
    pub is_needed: bool,
    pub repeats: bool,
}

/// One way to say something of a class.
#[derive(Default)]
pub(super) struct Phrase {
    pub class: Symbol,
    pub slots: Vec<Slot>,
    pub in_any_order: bool,
    /// What must not come next.
    pub not_before: Vec<Symbol>,
    /// The topics that the draft must have, or must not.
    pub topics: Vec<(&'static str, bool)>,
    /// Of several readings, that of the lowest cost is taken.
    pub cost: u32,
    /// Without one, it means what its parts do.
    pub meaning: Option<Template>,
    pub notes: Vec<Template>,
    /// Whether it serves to find the topics.
    pub finds_topics: bool,
}

#[derive(Default)]
pub(super) struct Vocabulary {
    symbols: HashMap<&'static str, Symbol>,
    pub names: Vec<&'static str>,
    pub phrases: Vec<Phrase>,
    /// By symbol, the phrases that it can begin, each with the slot that it then fills.
    pub beginnings: Vec<Vec<(u32, u8)>>,
    /// By symbol, the groups that have it.
    pub groups_of: Vec<Vec<u32>>,
    pub groups: HashMap<Vec<Symbol>, u32>,
    /// By phrase, the bit and the group of each slot that it needs.
    pub needs: Vec<Vec<(u32, u32)>>,
    /// Irregular forms, short forms and other spellings, with the word that each is.
    pub forms: HashMap<&'static str, &'static str>,
}

impl Vocabulary {
    pub fn find(&self, name: &str) -> Option<Symbol> {
        self.symbols.get(name).copied()
    }

    /// A class that the reader itself knows.
    pub fn class(&self, name: &str) -> Symbol {
        self.find(name).expect("the common vocabulary has this class")
    }

    fn symbol(&mut self, name: &'static str) -> Symbol {
        *self.symbols.entry(name).or_insert_with(|| {
            self.names.push(name);
            self.names.len() as Symbol - 1
        })
    }

    fn group(&mut self, symbols: &[Symbol]) -> u32 {
        let next = self.groups.len() as u32;
        self.groups.get(symbols).copied().unwrap_or_else(|| *self.groups.entry(symbols.to_vec()).or_insert(next))
    }

    fn load(files: &[&'static str]) -> Self {
        let mut vocabulary = Self::default();
        for entry in files.iter().flat_map(|file| entries(file)) {
            vocabulary.add(entry);
        }
        vocabulary.index();
        vocabulary
    }

    fn add(&mut self, entry: &'static str) {
        if let Some((word, forms)) = entry.strip_prefix("form ").and_then(|rest| rest.split_once(':')) {
            self.symbol(word);
            return self.forms.extend(forms.split_whitespace().map(|form| (form, word)));
        }
        let (class, rest) = entry.split_once(char::is_whitespace).unwrap_or_default();
        let class = self.symbol(class);
        let (rest, notes) = rest.split_once(" => ").unwrap_or((rest, ""));
        let (rest, meaning) = rest.split_once(" -> ").map_or((rest, None), |(rest, meaning)| (rest, Some(meaning)));
        let (sign, mut rest) = rest.trim_start().split_at(1);
        let (mut topics, mut cost) = (Vec::new(), 0);
        while let Some((word, after)) = rest.trim_start().split_once(char::is_whitespace) {
            match word.split_at_checked(1).unwrap_or_default() {
                ("@", topic) => topics.push((topic, true)),
                ("!", topic) => topics.push((topic, false)),
                ("+", number) => cost = number.parse().expect("a cost is a number"),
                _ => break,
            }
            rest = after;
        }
        // After `~` each word is a choice of its own, which is how long lists are kept short.
        let choices = if sign == "~" { vec![rest] } else { split_outside(rest, |letter| letter == '|') };
        for choice in choices.into_iter().map(str::trim) {
            let (choice, not_before) = choice.split_once(" ^").unwrap_or((choice, ""));
            let not_before = self.slots(not_before).pop().map_or_else(Vec::new, |slot| slot.symbols);
            let inside = choice.strip_prefix('{').and_then(|choice| choice.strip_suffix('}'));
            let slots = match sign {
                "~" => {
                    let symbols: Vec<Symbol> = choice.split_whitespace().map(|word| self.symbol(word)).collect();
                    vec![Slot { group: self.group(&symbols), symbols, name: None, is_needed: true, repeats: false }]
                }
                _ => self.slots(inside.unwrap_or(choice)),
            };
            assert!(slots.iter().any(|slot| slot.is_needed) && slots.len() < 32, "`{choice}` cannot be matched");
            let notes = notes.split(';').map(str::trim).filter(|note| !note.is_empty()).map(Template).collect();
            let (topics, meaning) = (topics.clone(), meaning.map(|meaning| Template(meaning.trim())));
            let in_any_order = inside.is_some();
            self.phrases.push(Phrase {
                class,
                slots,
                in_any_order,
                not_before,
                topics,
                cost,
                meaning,
                notes,
                finds_topics: false,
            });
        }
    }

    fn slots(&mut self, pattern: &'static str) -> Vec<Slot> {
        let parts = split_outside(pattern, char::is_whitespace);
        let slot = |part: &'static str| {
            let named = part.split_once('=').filter(|(name, _)| name.bytes().all(|byte| byte.is_ascii_lowercase()));
            let (name, part) = named.map_or((None, part), |(name, part)| (Some(name), part));
            let filler = part.trim_end_matches(['?', '*', '+']);
            let symbols: Vec<Symbol> = match filler.strip_prefix('(').and_then(|group| group.strip_suffix(')')) {
                Some(group) => {
                    split_outside(group, |it| it == '|').into_iter().map(|it| self.part(it.trim())).collect()
                }
                None => vec![self.symbol(filler)],
            };
            Slot {
                group: self.group(&symbols),
                symbols,
                name,
                is_needed: !part.ends_with(['?', '*']),
                repeats: part.ends_with(['*', '+']),
            }
        };
        parts.into_iter().map(slot).collect()
    }

    /// One choice of a group. Several words are a class of their own, which they themselves name.
    fn part(&mut self, words: &'static str) -> Symbol {
        let is_new = self.find(words).is_none();
        let class = self.symbol(words);
        if is_new && words.contains([' ', '+']) {
            let slots = self.slots(words);
            self.phrases.push(Phrase { class, slots, ..Phrase::default() });
        }
        class
    }

    fn index(&mut self) {
        self.beginnings = vec![Vec::new(); self.names.len()];
        self.groups_of = vec![Vec::new(); self.names.len()];
        for (symbols, &group) in &self.groups {
            symbols.iter().for_each(|&symbol| self.groups_of[symbol as usize].push(group));
        }
        let needs = |phrase: &Phrase| {
            let needed = phrase.slots.iter().enumerate().filter(|(_, slot)| slot.is_needed);
            needed.map(|(place, slot)| (1 << place, slot.group)).collect()
        };
        self.needs = self.phrases.iter().map(needs).collect();
        let mut of_class = vec![Vec::new(); self.names.len()];
        for (index, phrase) in self.phrases.iter().enumerate() {
            of_class[phrase.class as usize].push(index);
            for (place, slot) in phrase.slots.iter().enumerate() {
                for &symbol in &slot.symbols {
                    self.beginnings[symbol as usize].push((index as u32, place as u8));
                }
                if slot.is_needed && !phrase.in_any_order {
                    break;
                }
            }
        }
        let mut wanted = vec![self.class("TOPIC"), self.class("FILLER"), self.class("LOOSE")];
        while let Some(class) = wanted.pop() {
            for index in std::mem::take(&mut of_class[class as usize]) {
                self.phrases[index].finds_topics = true;
                wanted.extend(&self.phrases[index].not_before);
                wanted.extend(self.phrases[index].slots.iter().flat_map(|slot| &slot.symbols));
            }
        }
    }
}

/// An entry goes on over the lines that are indented.
fn entries(file: &'static str) -> impl Iterator<Item = &'static str> {
    let is_start = |at: &usize| !file[*at..].starts_with(' ');
    let starts: Vec<usize> =
        [0].into_iter().chain(file.match_indices('\n').map(|it| it.0 + 1)).filter(is_start).collect();
    let ends = starts.clone().into_iter().skip(1).chain([file.len()]);
    starts
        .into_iter()
        .zip(ends)
        .map(|(start, end)| file[start..end].trim())
        .filter(|it| !it.is_empty() && !it.starts_with('#'))
}

/// The parts of `text` between the marks that stand outside all brackets.
fn split_outside(text: &str, is_mark: impl Fn(char) -> bool) -> Vec<&str> {
    let mut depth = 0;
    let splits = |letter: char| {
        depth += i32::from("({".contains(letter)) - i32::from(")}".contains(letter));
        depth == 0 && is_mark(letter)
    };
    text.split(splits).filter(|part| !part.trim().is_empty()).collect()
}
