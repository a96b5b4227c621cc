//! What holds of every draft. Which game each labelled draft is read as is tested in `tests/all/drafts`.

use std::collections::HashSet;
use std::fs;

use super::vocabulary::VOCABULARY;
use super::{MAX_DRAFT_BYTES, Trouble, layout, read, standard};

/// The classes that single tokens have, and those that only the reader's code asks for.
const OF_TOKENS: &str = "DIGITS SPOT LETTER GLYPH QUOTED GAMENAME GAMEWORD UNKNOWN ANYTHING";
const FOR_THE_READER: &str = "RULE WHOLE JOINT OPENER FILLER LOOSE ASIDE WEAK TOPIC LACKS WEIGHTY RULING TITLEWORD \
    DENIABLE KEY COMMON REMARK CHATTER REASON IDLE BINDING HARMLESS EXCUSE";

/// Every `step`th of the labelled drafts, or with `REDSCIENCE_DRAFTS=all` five times as many.
fn drafts(step: usize) -> Vec<String> {
    let step = if std::env::var("REDSCIENCE_DRAFTS").is_ok_and(|it| it == "all") { step.div_ceil(5) } else { step };
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/drafts/labelled");
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    let all: String = files.iter().map(|file| format!("\n{}", fs::read_to_string(file).unwrap())).collect();
    let draft = |entry: &str| Some(format!("{}\n", entry.split_once('\n')?.1.split("\n--- ").next()?));
    all.split("\n=== ").skip(1).step_by(step).filter_map(draft).collect()
}

fn rules_of(draft: &str) -> Option<String> {
    read(draft).ok().map(|reading| reading.text)
}

#[test]
fn every_class_is_both_made_and_used() {
    let is_a_class = |name: &&str| name.bytes().all(|byte| byte.is_ascii_uppercase());
    let name = |symbol: &u32| VOCABULARY.names[*symbol as usize];
    let made = VOCABULARY.phrases.iter().map(|phrase| name(&phrase.class)).chain(OF_TOKENS.split(' '));
    let parts =
        VOCABULARY.phrases.iter().flat_map(|it| it.slots.iter().flat_map(|it| &it.symbols).chain(&it.not_before));
    let used = parts.map(name).chain(FOR_THE_READER.split(' ')).chain(OF_TOKENS.split(' '));
    let (made, used): (HashSet<_>, HashSet<_>) = (made.filter(is_a_class).collect(), used.filter(is_a_class).collect());
    assert_eq!(made.symmetric_difference(&used).collect::<Vec<_>>(), Vec::<&&str>::new());
    // Any other name is a word, a mark or several parts.
    let is_a_word = |name: &str| name.chars().all(|it| it.is_lowercase() || it.is_ascii_digit() || ",<>".contains(it));
    let strays =
        VOCABULARY.names.iter().filter(|name| !is_a_class(name) && !is_a_word(name) && !name.contains([' ', '+']));
    assert_eq!(strays.collect::<Vec<_>>(), Vec::<&&str>::new());
}

#[test]
fn a_word_that_matters_is_never_passed_over() {
    let additions =
        [" unless it rains", " except on Tuesdays", " but not on the 7th turn", " 17 times", ", but only once"];
    let mut passed_over = Vec::new();
    for (index, draft) in drafts(15).iter().enumerate() {
        let Some(rules) = rules_of(draft) else { continue };
        let sentences = layout::layout(draft).lines.into_iter().flat_map(|line| line.sentences);
        // The first words may be a title, which can say anything.
        for (place, sentence) in sentences.enumerate().skip(1) {
            let end = sentence.start + draft[sentence.clone()].trim_end_matches(['.', '!']).len();
            let changed = format!("{}{}{}", &draft[..end], additions[(index + place) % additions.len()], &draft[end..]);
            let words = draft[sentence.clone()].to_ascii_lowercase();
            let is_denied_already = ["no", "n't", "never", "nt "].iter().any(|it| words.contains(it));
            let verb = [" can ", " may ", " must "].iter().find_map(|verb| Some(words.find(verb)? + verb.len()));
            let denied = verb
                .filter(|_| !is_denied_already)
                .map(|after| format!("{}not {}", &draft[..sentence.start + after], &draft[sentence.start + after..]));
            let never = format!("{}Never {}", &draft[..sentence.start], &draft[sentence.start..]);
            for changed in [Some(changed), denied, (!is_denied_already).then_some(never)].into_iter().flatten() {
                if rules_of(&changed).as_ref() == Some(&rules) {
                    passed_over
                        .push(changed[sentence.start..].split(['\n', '.']).next().unwrap_or_default().to_owned());
                }
            }
        }
    }
    assert!(passed_over.is_empty(), "{passed_over:#?}");
}

#[test]
fn the_word_that_has_no_place_is_pointed_at() {
    for (sentence, culprit) in [
        ("You win with 4 in a row twice", "twice"),
        ("Players gleefully place a stone", "gleefully"),
        ("Never place a stone", "Never"),
    ] {
        let draft = format!("The board is 5x5.\n{sentence}.\n");
        let Err(troubles) = read(&draft) else { panic!("`{sentence}` is read") };
        let [Trouble::Unread { word: Some(word), .. }] = &troubles[..] else { panic!("{sentence}: {troubles:?}") };
        assert_eq!(&draft[word.clone()], culprit);
    }
}

#[test]
fn talk_is_passed_over_and_rules_are_not() {
    let with = |sentence: &str| rules_of(&format!("The board is 5x5. Place a stone. 4 in a row wins. {sentence}.\n"));
    let plain = with("Have fun");
    assert!(plain.is_some());
    for talk in ["The Romans played something like this", "This introduces trick-taking", "I hope the rules are clear"]
    {
        assert_eq!(with(talk), plain, "{talk}");
    }
    assert_eq!(with("You may pass because frogs hate Mondays"), with("You may pass"));
    for rule in ["Kids love it, they teleport", "My sister says corners are double", "You may pass since 2 melt"] {
        assert_eq!(with(rule), None, "{rule}");
    }
}

#[test]
fn a_term_means_what_it_is_defined_as() {
    let with = |sentences: &str| rules_of(&format!("The board is 5x5. Place a stone. {sentences}.\n"));
    assert!(with("4 in a row wins").is_some());
    assert_eq!(with("Define \"quad\" = 4 in a row. A quad wins"), with("4 in a row wins"));
    assert_eq!(with("Define \"quad\" = 4 in a row. 3 in a row wins"), None);
}

#[test]
fn a_title_stays_as_it_is_written() {
    for title in ["Fun :: Option to pass", "top 1 cards", "Win $100"] {
        let draft = format!("The game is called \"{title}\". The board is 5x5. Place a stone. 4 in a row wins.\n");
        assert!(rules_of(&draft).is_some_and(|rules| rules.starts_with(&format!("Called \"{title}\"\n"))), "{title}");
    }
}

#[test]
fn a_title_is_no_rule() {
    let named = |title: &str| {
        let rules =
            rules_of(&format!("Name: \"{title}\"\nThe board is 5x5. Take turns placing a stone. 4 in a row wins."));
        rules.map(|rules| rules.replace(title, "TITLE"))
    };
    assert!(named("Fun").is_some_and(|rules| rules.contains("TITLE")));
    for title in ["Who moves first", "Kept in reserve"] {
        assert_eq!(named(title), named("Fun"), "{title}");
    }
}

#[test]
fn hex_after_like_is_the_game() {
    assert!(rules_of("Like hex but the board is 5x5.").is_some_and(|rules| rules.contains("to connect")));
}

#[test]
fn a_comment_ends_at_any_line_end() {
    let with =
        |end: &str| rules_of(&format!("# Mine{end}You may pass. The board is 5x5. Place a stone. 4 in a row wins."));
    assert!(with("\n").is_some_and(|rules| rules.contains("Option to pass")));
    for end in ["\r\n", "\r", "\u{b}", "\u{85}", "\u{2028}"] {
        assert_eq!(with(end), with("\n"), "{end:?}");
    }
}

#[test]
fn players_who_do_not_take_turns_are_not_passed_over() {
    for denial in ["Players do not move alternately", "They do not take turns", "We never play in turn"] {
        assert_eq!(rules_of(&format!("The board is 5x5. Place a stone. 4 in a row wins. {denial}.\n")), None);
    }
}

#[test]
fn a_text_that_is_mostly_unread_is_not_told_what_the_language_lacks() {
    let text = "Dear Sam, the auction was on Friday. The sofa fetched very little. Mother sends her love.\n";
    assert!(read(text).is_err_and(|troubles| troubles.iter().all(|it| matches!(it, Trouble::Unread { .. }))));
}

#[test]
fn every_answer_settles_its_question() {
    let (mut asked, mut unsettled) = (0, Vec::new());
    // Without one of its sentences, many a draft leaves something open.
    for draft in drafts(35) {
        for sentence in layout::layout(&draft).lines.into_iter().flat_map(|line| line.sentences) {
            let draft = format!("{}{}", &draft[..sentence.start], &draft[sentence.end..]);
            let Some(Trouble::Question { question, choices, .. }) = read(&draft).err().and_then(|mut it| it.pop())
            else {
                continue;
            };
            for choice in choices {
                let mut answered = draft.clone();
                answered.replace_range(choice.replaces, &choice.text);
                asked += 1;
                let is_unsettled = |trouble: &Trouble| match trouble {
                    Trouble::Question { question: next, .. } => *next == question,
                    Trouble::Unread { sentence, .. } => choice.text.contains(&answered[sentence.clone()]),
                    Trouble::Lacks { .. } | Trouble::TooLong => false,
                };
                if read(&answered).is_err_and(|troubles| troubles.iter().any(is_unsettled)) {
                    unsettled.push(format!("{question} {} <- {}", choice.label, draft.replace('\n', " / ")));
                }
            }
        }
    }
    assert!(asked > 100 && unsettled.is_empty(), "{} of {asked}: {unsettled:#?}", unsettled.len());
}

#[test]
fn standard_sentences_in_a_draft_stay_as_they_are() {
    let sorted = |mut rules: Vec<standard::Stated>| {
        rules.retain(|rule| !rule.text.starts_with("Called"));
        let line = |it: standard::Stated| format!("{:?} {:?} {:?} {}", it.phase, it.color, it.piece, it.text);
        let mut rules: Vec<String> = rules.into_iter().map(line).collect();
        rules.sort();
        rules
    };
    let games: HashSet<&str> = standard::game_names().into_iter().map(|(_, game)| game).collect();
    let mut changed = Vec::new();
    for game in games {
        let text = fs::read_to_string(format!("{}/games/{game}.rules", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let reading = rules_of(&format!("{text}\nHave fun!\n")).unwrap_or_default();
        let (before, after) = (sorted(standard::rules_in(&text).0), sorted(standard::rules_in(&reading).0));
        let only = |these: &[String], those: &[String]| {
            these.iter().filter(|it| !those.contains(it)).take(3).cloned().collect::<Vec<_>>()
        };
        // A short variant may be written out.
        if before != after && after != sorted(standard::rules_of_game(game)) {
            changed.push(format!("{game}: {:?} became {:?}", only(&before, &after), only(&after, &before)));
        }
    }
    assert!(changed.is_empty(), "{changed:#?}");
}

#[test]
fn spoiled_drafts_are_read_or_refused_at_their_own_bytes() {
    let drafts = drafts(3);
    let odd = [
        "0",
        "4294967295",
        "99999999999999999999",
        "1.5",
        "é",
        "🐸",
        "\"",
        "(",
        "/",
        "%",
        "$",
        "<",
        "::",
        "@",
        "#",
        "\r",
    ];
    let mut random = 1_u64;
    let mut below = |limit: usize| {
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (random >> 33) as usize % limit
    };
    let rounds = std::env::var("REDSCIENCE_SPOILED").map_or(300, |rounds| rounds.parse().unwrap());
    for _ in 0..rounds {
        let mut words: Vec<&str> = drafts[below(drafts.len())].split(' ').collect();
        let other: Vec<&str> = drafts[below(drafts.len())].split_inclusive(['.', '\n']).collect();
        let numbers: Vec<usize> = (0..words.len()).filter(|&at| words[at].parse::<u32>().is_ok()).collect();
        let at = below(words.len());
        match below(4) {
            0 => words.insert(at, odd[below(odd.len())]),
            1 if !numbers.is_empty() => words[numbers[below(numbers.len())]] = odd[below(4)],
            2 => words.extend([other[below(other.len())], other[below(other.len())]]),
            _ => drop(words.remove(at)),
        }
        let draft = words.join(" ");
        let places: Vec<_> = match std::panic::catch_unwind(|| read(&draft)).unwrap_or_else(|_| panic!("{draft}")) {
            Ok(reading) => {
                assert_eq!(reading.text.lines().count(), reading.sources.len(), "{draft}");
                reading.sources
            }
            Err(troubles) => troubles.into_iter().filter_map(words_of).collect(),
        };
        assert!(places.into_iter().all(|place| draft.get(place).is_some()), "{draft}");
    }
}

fn words_of(trouble: Trouble) -> Option<std::ops::Range<usize>> {
    match trouble {
        Trouble::Unread { sentence: words, .. } | Trouble::Lacks { words, .. } | Trouble::Question { words, .. } => {
            Some(words)
        }
        Trouble::TooLong => None,
    }
}

#[test]
fn a_long_text_is_refused() {
    let text = "Take turns. ".repeat(MAX_DRAFT_BYTES / 10);
    assert!(matches!(read(&text).err().as_deref(), Some([Trouble::TooLong])));
}
