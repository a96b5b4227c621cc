//! The labelled drafts of `tests/drafts`, and whether a reading is the game that one was meant as.

use redscience::{Game, Move, State};

const MOST_MOVES: usize = 400;

/// A draft with its label.
pub struct Draft<'a> {
    pub heading: &'a str,
    pub text: String,
    /// Standard rules, each of which is the game that was meant. There are none if it must not be played.
    pub games: Vec<String>,
    /// Then, `lacks` or `unclear` and the reason.
    pub label: String,
}

pub fn drafts_in(file: &str) -> Vec<Draft<'_>> {
    let entries = file.strip_prefix("=== ").unwrap_or(file).split("\n=== ");
    let draft = |entry| {
        let (heading, rest) = str::split_once(entry, '\n')?;
        let mut parts = rest.split("\n--- ");
        let mut draft = Draft { heading, text: format!("{}\n", parts.next()?), games: vec![], label: String::new() };
        for part in parts {
            match part.split_once('\n')? {
                ("rules", rules) => draft.games.push(format!("{rules}\n")),
                ("meant", _) => {}
                (label, reason) => draft.label = format!("{label}: {}", reason.trim()),
            }
        }
        Some(draft)
    };
    entries.map(|entry| draft(entry).unwrap_or_else(|| panic!("not a labelled draft: {entry}"))).collect()
}

/// How two games differ in seeded random play, if they do however the board is turned. Names make no difference.
pub fn difference(meant: &Game, read: &Game, games: u64) -> Option<String> {
    let shown = |game: &Game| {
        let quoted = game.text().lines().flat_map(|line| line.split("shown as \"").skip(1));
        quoted.filter_map(|rest| rest.chars().next()).filter(|it| !"XO".contains(*it)).collect::<Vec<_>>()
    };
    let seconds = |game: &Game| {
        let line = game.text().lines().find(|line| line.contains("seconds per turn"))?;
        line.split(' ').find_map(|word| word.parse::<u32>().ok())
    };
    if (meant.seats(), meant.has_secrets(), seconds(meant)) != (read.seats(), read.has_secrets(), seconds(read)) {
        return Some("the seats, the secrets or the clocks differ".to_owned());
    }
    if shown(meant).iter().any(|glyph| !shown(read).contains(glyph)) {
        return Some("a symbol is missing".to_owned());
    }
    let (meant, read) = (&without_conventions(meant), &without_conventions(read));
    let size = size_of(read);
    let turned = |turn| (0..games).find_map(|seed| play(meant, read, seed, &|text| spots_of(text, turn, size)));
    let first = turned(0)?;
    (1..8).all(|turn| turned(turn).is_some()).then_some(first)
}

fn size_of(game: &Game) -> [u32; 2] {
    let sizes =
        game.text().lines().find_map(|line| line.strip_prefix("Played on ")?.split_once('(')?.1.split_once(')'));
    let mut sizes = sizes.into_iter().flat_map(|(sizes, _)| sizes.split(',')).filter_map(|size| size.parse().ok());
    [sizes.next().unwrap_or(0), sizes.next().unwrap_or(0)]
}

/// A move without its names, and with its spots mirrored or swapped by the three bits of `turn`.
fn spots_of(text: &str, turn: u8, size: [u32; 2]) -> String {
    let text = text.rsplit_once('@').filter(|(name, _)| name.starts_with(char::is_alphabetic)).map_or(text, |it| it.1);
    let text = text.split_once('=').filter(|_| text.contains(',')).map_or(text, |(spots, _)| spots);
    let spot = |part: &str| {
        let (start, rest) = part.split_at(part.find(|it: char| it.is_ascii_digit())?);
        let (x, y) = rest.split_once(',')?;
        let (x, y): (u32, u32) = (x.parse().ok()?, y.parse().ok()?);
        let flip = |at: u32, bit: u8, size: u32| if turn & bit == 0 { at } else { (size + 1).wrapping_sub(at) };
        let (x, y) = (flip(x, 1, size[0]), flip(y, 2, size[1]));
        Some(if turn & 4 == 0 { format!("{start}{x},{y}") } else { format!("{start}{y},{x}") })
    };
    let joint = if text.contains('+') { "+" } else { "-" };
    let mut parts: Vec<String> = text.split(joint).map(|part| spot(part).unwrap_or(part.to_owned())).collect();
    if joint == "+" {
        parts.sort();
    }
    parts.join(joint)
}

/// The legal moves in an order that is the same for two games that differ in names only.
fn moves(state: &State, plain: &dyn Fn(&str) -> String) -> Vec<(String, String, Move)> {
    let legal = state.legal_moves();
    let texts: Vec<String> = legal.iter().map(|&chosen| state.game().notation(chosen)).collect();
    let has_pieces = ["start shuffled", "start face down"].iter().any(|words| state.game().text().contains(words));
    let describe = |(index, text): (usize, &String)| match text.strip_prefix("deal:") {
        Some(piece) if has_pieces => ("deal".to_owned(), piece.to_owned()),
        None if text.chars().all(char::is_alphabetic) && !["pass", "swap"].contains(&text.as_str()) => {
            ("option".to_owned(), format!("{} {index:04}", !["roll", "throw"].contains(&text.as_str())))
        }
        _ => (plain(text).replace("-spades", ""), text.replace("stone", "rock")),
    };
    let mut moves: Vec<_> =
        texts.iter().enumerate().map(describe).zip(legal).map(|((plain, name), it)| (plain, name, it)).collect();
    moves.sort_by(|one, other| (&one.0, &one.1).cmp(&(&other.0, &other.1)));
    moves
}

/// Plays on while there is no choice, so that a forced pass or roll need not be a move in both games.
fn settle(state: &mut State) {
    for _ in 0..MOST_MOVES {
        let [only] = state.legal_moves()[..] else { return };
        state.play(only).expect("it is legal");
    }
}

fn play(meant: &Game, read: &Game, seed: u64, turned: &dyn Fn(&str) -> String) -> Option<String> {
    let (mut one, mut other, mut random, mut played) = (meant.start(), read.start(), seed + 1, Vec::new());
    for _ in 0..MOST_MOVES {
        settle(&mut one);
        settle(&mut other);
        let verdicts = |state: &State| state.outcome().map(|outcome| outcome.verdicts().collect::<Vec<_>>());
        let (ours, theirs) = (moves(&one, &|text| spots_of(text, 0, [0, 0])), moves(&other, turned));
        let names = |moves: &[(String, String, Move)]| moves.iter().map(|it| it.0.clone()).collect::<Vec<_>>();
        let after =
            || format!("after {} moves, the last {:?}", played.len(), &played[played.len().saturating_sub(3)..]);
        if (verdicts(&one), one.seat()) != (verdicts(&other), other.seat()) {
            return Some(format!(
                "{}: meant {:?} {:?}, read {:?} {:?}",
                after(),
                verdicts(&one),
                one.seat(),
                verdicts(&other),
                other.seat()
            ));
        }
        if names(&ours) != names(&theirs) {
            let only = |these: &[_], those: &[_]| {
                names(these).into_iter().filter(|it| !names(those).contains(it)).take(5).collect::<Vec<_>>()
            };
            return Some(format!(
                "{}: only meant {:?}, only read {:?}",
                after(),
                only(&ours, &theirs),
                only(&theirs, &ours)
            ));
        }
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let pick = (random >> 33).checked_rem(ours.len() as u64)? as usize;
        played.push(ours[pick].0.clone());
        one.play(ours[pick].2).expect("it is legal");
        other.play(theirs[pick].2).expect("it is legal");
    }
    None
}

/// A game that goes on through repeated positions, and in chess with too few pieces to win. Drafts leave these out.
fn without_conventions(game: &Game) -> Game {
    let is_a_convention = |line: &&str| {
        let starts = ["Stalemate when a position occurs", "Stalemate if there are", "Repetition is allowed"];
        starts.iter().any(|start| line.starts_with(start))
            || line.contains("100 turns without")
            || line.contains("80 turns without")
    };
    let text = game.text();
    let rules: Vec<&str> = text.lines().filter(|line| !is_a_convention(line)).collect();
    Game::parse(&format!("{}\nRepetition is allowed", rules.join("\n"))).unwrap_or_else(|_| game.clone())
}
