//! What a person is asked, and the help that `?` gives.

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::{acting_seat, cards, choosing, counts, racing, spell_all, turning, typing_moves};
use crate::board::{Shape, Spot};
use crate::draw::{Medium, flow, wrap};
use crate::engine::{Move, MoveKind, State, Step, View};
use crate::language::source::{capitalized, listed};
use crate::scene::{Figures, seat_color};

const KEYS: &str = "q (quit), z (undo), n (new), ? (help): ";
/// How they end, whichever letters are ranks.
const LAST_KEY: &str = "? (help): ";
const AXES: [&str; 6] = ["x", "y", "z", "w", "v", "u"];
const COMMANDS: &str = "\
Commands:
  q, quit     leave
  z, undo     go back to the last choice that a person made
  n, new      start a new game
  resign      give up this game
  hint        suggest a move
  rules       show the rules
  save FILE   write a record, for `redscience resume FILE`
";
const FLIP: &str = "  flip        see the board from the other side\n";

/// The prompt for the seat to move, whose view this is, or without one the prompt after the result. `lifted` is the spot
/// of a piece that has been named, and has yet to be told where to go.
pub(crate) fn prompt(
    view: Option<&View>,
    names: &[String],
    time_left: Option<Duration>,
    lifted: Option<Spot>,
) -> String {
    let Some((view, seat)) = view.and_then(|view| Some((view, acting_seat(view.known())?))) else {
        return format!("Enter {KEYS}");
    };
    let (game, known) = (view.game(), view.known());
    if game.is_classroom() && known.step().is_none() {
        return "Enter xy position: ".to_owned();
    }
    let mut parts = vec![match seat_color(known, seat) {
        Some(color) => {
            let glyph = Figures::of(game).glyph_of_color(color).map(|glyph| format!(" {glyph}")).unwrap_or_default();
            format!("{} ({}{glyph})", names[seat], capitalized(game.color_names()[color]))
        }
        None => names[seat].clone(),
    }];
    if let (None, (made, allowed @ 2..)) = (known.step(), known.moves_in_turn()) {
        parts.push(format!("move {} of {allowed}", made + 1));
    }
    parts.extend(time_left.map(|left| format!("{} s left", left.as_secs_f64().ceil())));
    if known.awaits_chance() {
        return format!("{}, press Enter to roll or {KEYS}", parts.join(", "));
    }
    let picked = known.picked_board().filter(|_| known.step().is_none());
    parts.extend(picked.map(|board| format!("on the board {}", game.rules().small_board_corners(board))));
    let board = game.board();
    let axes = &AXES[..board.dimensions() - usize::from(board.stack_count().is_some())];
    let spot =
        if game.speaks_in_letters() || board.shape() == Shape::Track { "a spot".to_owned() } else { axes.join(",") };
    let (task, form) = request(view, names, lifted, &spot);
    parts.push(format!("{}enter {form}", task.map(|task| task + ": ").unwrap_or_default()));
    format!("{} or {}", parts.join(", "), keys(known))
}

/// The commands, each without its letter where that is a rank.
fn keys(state: &State) -> String {
    let key = |letter, word: &str| {
        if cards::is_a_rank(letter, state) { word.to_owned() } else { format!("{letter} ({word})") }
    };
    format!("{}, {}, {}, {LAST_KEY}", key("q", "quit"), key("z", "undo"), key("n", "new"))
}

/// The prompt for a person whose only move is to play a card that nobody has seen.
pub(crate) fn prompt_to_go_on(name: &str) -> String {
    format!("{name}, press Enter to play a card, enter all to play to the end or {KEYS}")
}

/// What the seat to move has to do, unless that is just to make a move: `pick a piece to capture`.
pub(crate) fn task(view: &View, names: &[String]) -> Option<String> {
    request(view, names, None, "").0
}

/// The [`task`], and the form of an entry that does it. `spot` is how that calls a spot.
fn request(view: &View, names: &[String], lifted: Option<Spot>, spot: &str) -> (Option<String>, String) {
    let (game, known) = (view.game(), view.known());
    let from = known.active_piece().map(|(_, at)| at).or(lifted).map(|at| game.spot_name(at)).unwrap_or_default();
    let is_in_check = known.players_in_check().any(|player| player == known.player());
    let verb = if known.chain_takes_runs() { "capture" } else { "jump" };
    let (task, form) = match known.step() {
        Some(Step::Chance { .. }) => {
            let things = match known.rolling() {
                Some((_, dice)) if dice.are_coins() => {
                    if dice.count == 1 {
                        "toss the coin"
                    } else {
                        "toss the coins"
                    }
                }
                Some((_, dice)) if dice.count == 1 => "roll the die",
                _ => "roll the dice",
            };
            (things.to_owned(), "roll".to_owned())
        }
        Some(Step::Pick { .. }) if known.chain_takes_runs() => {
            let heads: Vec<String> = view.legal_moves().iter().map(|pick| game.spot_name(pick.to())).collect();
            (format!("capture the run from {}", heads.join(" or from ")), spot.to_owned())
        }
        Some(Step::JumpOn) if view.legal_moves().contains(&Move::STOP) => {
            (format!("{verb} again from {from} or stop"), format!("{spot}, stop"))
        }
        Some(Step::JumpOn) => (format!("{verb} again from {from}"), spot.to_owned()),
        Some(Step::Pick { .. }) => ("pick a piece to capture".to_owned(), spot.to_owned()),
        Some(Step::Answer { .. }) => {
            (format!("{} offers a draw", names[known.seat_of(known.player())]), "yes, no".to_owned())
        }
        Some(Step::Effect { .. }) => choosing::question(known, spot).unwrap_or_default(),
        None if lifted.is_some() => (format!("move from {from}"), spot.to_owned()),
        None if is_in_check => ("you are in check".to_owned(), forms(view, spot)),
        None if known.must_capture() => ("you must capture".to_owned(), forms(view, spot)),
        None => return (cards::task(known, &view.legal_moves()), forms(view, spot)),
    };
    (Some(task), form)
}

/// A prompt that would not fit on a line of the screen, with its keys on a line of their own.
pub(crate) fn fitted(prompt: String, medium: Medium) -> String {
    match prompt.rsplit_once(" or ").filter(|(_, keys)| keys.ends_with(LAST_KEY)) {
        Some((question, keys)) if medium.height.is_some() && prompt.width() >= medium.width => {
            format!("{}or {keys}", wrap(question, medium))
        }
        _ => prompt,
    }
}

/// The kinds of move that are open, as they are typed.
fn forms(view: &View, spot: &str) -> String {
    let legal = view.legal_moves();
    let placements = || legal.iter().filter(|legal| legal.kind() == MoveKind::Place);
    if !view.game().rules().tracks.by_player.is_empty() {
        return match spell_all(view) {
            all if all.len() <= racing::MOST_LISTED => all.join(" or "),
            all => format!("a move (like {})", all[0]),
        };
    }
    let mut forms = Vec::from_iter(view.game().rules().seeds.as_ref().and_then(|_| counts::form(view.known())));
    let is_lettered = view.game().speaks_in_letters();
    if is_lettered && legal.iter().any(|legal| legal.arrives()) {
        forms.push("a move".to_owned());
    } else if placements().any(|legal| view.game().board().is_between_dots(legal.to())) {
        forms.push(format!("two dots as {spot}-{spot}"));
    } else if let Some(first) = placements().next() {
        let (example, has_choice) = (view.game().notation(*first), |part: fn(Move) -> usize| {
            placements().any(|&other| part(other) != part(*first))
        });
        let spot = vec![spot; view.game().targets(*first).len()].join("+");
        forms.push(match (example.contains('@'), has_choice(Move::color), has_choice(Move::piece)) {
            (false, ..) => spot,
            (_, true, true) => format!("color-piece@{spot} (like {example})"),
            (_, true, false) => format!("color@{spot} (like {example})"),
            (_, false, true) => format!("piece@{spot} (like {example})"),
            (_, false, false) => example.split('@').next().map(|names| format!("{names}@{spot}")).unwrap_or_default(),
        });
    }
    if !is_lettered && legal.iter().any(|legal| legal.kind() == MoveKind::Travel) {
        forms.push(if spot.contains(' ') { "a move".to_owned() } else { format!("{spot}-{spot}") });
    }
    forms.extend(turning::example(&legal).map(|_| format!("{spot} to turn up")));
    forms.extend(cards::forms(view.known(), &legal));
    forms.extend(legal.iter().filter(|it| it.kind() == MoveKind::Option).map(|&option| view.game().notation(option)));
    let words = [(Move::PASS, "pass"), (Move::SWAP, "swap"), (Move::OFFER, "draw")];
    forms.extend(words.into_iter().filter(|(word, _)| legal.contains(word)).map(|(_, text)| text.to_owned()));
    if view.game().deck().is_some() { listed(forms, "or") } else { forms.join(" or ") }
}

/// The legal moves of the seat whose view this is, if any, and the commands.
pub(crate) fn help(view: Option<&View>, width: usize) -> String {
    let Some(view) = view else { return COMMANDS.to_owned() };
    if view.known().awaits_chance() {
        return format!("Press Enter to roll.\n{COMMANDS}");
    }
    let moves = flow(std::iter::once("Legal moves:".to_owned()).chain(spell_all(view)), " ", width);
    if !view.game().speaks_in_letters() && view.game().deck().is_none() {
        return moves + COMMANDS;
    }
    let typing = typing_moves(view.game()).join(" ").replace('`', "");
    let without = |commands: String, letter: &str| match cards::is_a_rank(letter, view.known()) {
        true => commands.replacen(&format!("  {letter}, "), "     ", 1),
        false => commands,
    };
    let commands = ["q", "z", "n"].into_iter().fold(COMMANDS.to_owned(), without);
    moves + &flow(typing.split(' '), " ", width) + &commands + if view.game().speaks_in_letters() { FLIP } else { "" }
}
