//! Cards, bets and face-down pieces at the prompt, in arguments and in pictures.

use serde_json::json;

use crate::support::{Folder, assert_in_order, redscience};

const TRICKS: &str = "Played with a standard deck\nEach player is dealt 3 cards\nCards are played in tricks\n\
                      Must follow suit\nMost tricks wins\n";
/// The first seat gets the queen of spades, and the ten and the queen of hearts.
const DEAL: &str = "deal:QS deal:2S deal:10H deal:3H deal:QH deal:8C";

/// The transcript of two people who are dealt those cards.
fn play(rules: &str, entries: &str) -> String {
    Folder::with_rules(rules).play(&["game.rules", "--player", "Ann", "--player", "Bo", "--from", DEAL], entries)
}

#[test]
fn a_card_is_read_in_all_its_forms() {
    let folder = Folder::with_rules(TRICKS);
    let forms = [
        ("queen-spades", &["QS", "qs", "queen of spades", "the Queen of Spades", "q♠", "play q s"][..]),
        ("10-hearts", &["10h", "TH", "ten of hearts", "10", "t♡"]),
    ];
    for (card, typed) in forms.into_iter().flat_map(|(card, forms)| forms.iter().map(move |typed| (card, typed))) {
        let position = &folder.run(&["moves", "game.rules", DEAL, typed, "--json"], "").json()[0];
        assert_eq!(position["cards"]["trick"], json!([[1, card]]), "{typed}");
    }
    let refusal = |typed| folder.run(&["moves", "game.rules", DEAL, typed], "").failure(1);
    assert!(refusal("q").contains("say which card: QS or QH"));
    assert!(refusal("k").contains("you hold no kings"));
    assert!(refusal("QS 3H").contains("move 8, `3H`, is illegal: you must follow suit, which is spades"));
}

#[test]
fn a_trick_stays_in_sight_and_a_queen_does_not_quit() {
    assert_in_order(
        &play(TRICKS, "q|h|10h"),
        &[
            "Ann holds: QS 10H QH\n",
            "Ann, lead a card: enter QS, 10H or QH or quit, z (undo)",
            "which card? Enter QS or QH: ",
            "Bo plays the 3 of hearts\nAnn takes the trick\n",
            "Last trick: Ann QH, Bo 3H, taken by Ann\n",
        ],
    );
}

#[test]
fn cards_are_passed_together_and_told_only_to_those_who_see_them() {
    let rules = format!("{TRICKS}At the start, pass 2 cards to the next player");
    let transcript = play(&rules, "qs qs|qs 10 qh|pass qs 10|2s|8c|");
    let (first, second) = transcript.split_once("keyboard to Bo").unwrap();
    assert_in_order(first, &["pass 2 cards to the next player", "the same card twice", "too many: pass 2 cards"]);
    assert!(!first.contains("8C") && !second.split("keyboard to Ann").next().unwrap().contains("QS"), "{transcript}");
    assert_in_order(second, &["Bo holds: (2S) 3H 8C", "Bo passes the 2 of spades and the 8 of clubs to Ann\n"]);
}

#[test]
fn a_wild_card_names_its_suit_or_is_asked_for_it() {
    let rules = "Played with a standard deck\nEach player is dealt 3 cards\nCards are played to the pile\n\
                 Must match the pile in suit or rank\n8s and 10s are wild\nOption to draw: draw 1 card\n\
                 First with no cards wins";
    assert_in_order(
        &play(rules, "10h clubs|2s|8|♠|draw|"),
        &[
            "Pile: 10H, and the suit is clubs",
            "you must match the pile in suit (clubs) or rank (10)",
            "which suit do you name? Enter spades, hearts, diamonds or clubs",
            "Bo plays the 8 of clubs, and names spades",
            "Ann draws a card",
        ],
    );
}

#[test]
fn bets_have_prices_and_a_showdown_names_the_hand() {
    let transcript = Folder::new().play(&["leduc", "--from", "deal:KS deal:JH bet call deal:JS"], "call|b|raise 4|c");
    assert_in_order(
        &transcript,
        &["Pot: 6", "Table: JS", "enter check or bet 4", "Player 1 bets 4", "enter fold, call 4 or raise 4"],
    );
    assert_in_order(
        &transcript,
        &["Player 2 shows the jack of hearts\nPlayer 2 takes 22 chips from the pot with a pair"],
    );
}

#[test]
fn a_deal_is_one_line_and_a_bid_is_a_number() {
    let transcript = Folder::new().play(&["oh-hell", "--vs", "random", "--seed", "1"], "11|bid 3");
    assert_in_order(
        &transcript,
        &[
            "Each player is dealt 10 cards\nThe ",
            "Deal 1 of 19   Trumps: ",
            "choose a bid from 0 to 10",
            "a bid of 3\n",
        ],
    );
    assert_eq!(transcript.matches(" holds: ").count(), 2, "{transcript}");
}

#[test]
fn undo_does_not_pass_a_card_that_was_seen() {
    let folder = Folder::with_rules(TRICKS);
    let transcript = folder.play(&["game.rules", "--vs", "random", "--from", DEAL], "qs|z");
    assert_in_order(&transcript, &["random plays the 2 of spades", "Cannot undo"]);
}

#[test]
fn war_plays_itself_on_a_pipe() {
    let rules = "Played with a deck of 1 to 4 in 2 suits\nEach player is dealt 4 cards\nHands are face down\n\
                 Cards are played at once\nMost tricks wins";
    let transcript = Folder::with_rules(rules).play(&["game.rules", "--seed", "1"], "");
    assert_eq!(transcript.matches("turns over").count(), 4, "{transcript}");
    assert!(!transcript.contains("keyboard") && !transcript.contains("only one move"), "{transcript}");
}

#[test]
fn another_seats_cards_make_no_difference_to_what_a_seat_is_shown() {
    let folder = Folder::with_rules(&format!("{TRICKS}At the start, pass 1 card to the next player\n3-Player"));
    let shown = |hidden: [&str; 2], seat: &str, format: &[&str]| {
        let [one, other] = hidden;
        let moves =
            format!("deal:QS deal:{one} deal:4D deal:10H deal:3H deal:5D deal:QH deal:{other} deal:6D QS {one} 4D QH");
        folder.run(&[&["moves", "game.rules", &moves, "--each", "--as", seat], format].concat(), "").success()
    };
    for format in [&[][..], &["--json"], &["--svg"]] {
        assert_eq!(shown(["2S", "8C"], "1", format), shown(["AD", "KS"], "1", format));
        assert_ne!(shown(["2S", "8C"], "3", format), shown(["AD", "KS"], "3", format));
    }
}

#[test]
fn an_invented_deck_is_shown_as_it_is_typed() {
    let rules = "Played with a deck of 1, knight and king in cups and red\nEach player is dealt 2 cards\n\
                 Cards are played in tricks\nMost tricks wins";
    let arguments = ["moves", "game.rules", "deal:1r deal:1c deal:knight-cups deal:king-red", "knight", "1C"];
    let shown = Folder::with_rules(rules).run(&arguments, "").success();
    assert_in_order(&shown, &["Seat 1 knight-cups, Seat 2 1C, taken by Seat 1", "Seat 1 holds: 1R", "holds: king-red"]);
}

#[test]
fn a_pair_that_does_not_match_stays_in_sight_until_the_next_is_turned_up() {
    let moves = "a1 deal:black-star flip b1 deal:black-moon";
    let shown = redscience(&["moves", "memory", moves]).success();
    assert_in_order(&shown, &["turns up a moon on (2,1)\nThey are no pair", "│(S)│(M)│ ? │"]);
    let shown = redscience(&["moves", "memory", moves, "3,1 deal:black-key"]).success();
    assert_in_order(&shown, &["1 │ ? │ ? │(K)│"]);
    assert_in_order(&Folder::new().play(&["banqi"], "flip|flip b3"), &["as in flip a1", "turns up a red ", " on b3"]);
}
