//! What the sentences of cards, chosen numbers and shuffled pieces mean.

use super::played::{after, legal, play, position, seat};
use super::{assert_same_game, errors};
use crate::Game;

const SMALL: &str = "Played with a deck of 1 to 4 in 2 suits\nEach player is dealt 2 cards\n";
const TRICKS: &str = "Cards are played in tricks; Most tricks wins";
/// The first player gets the 1 of spades and the 3 of hearts, and the second the 2 of spades and the 4 of hearts.
const DEAL: &str = "deal:1-spades deal:2-spades deal:3-hearts deal:4-hearts";

fn small(rules: &str) -> String {
    format!("{SMALL}{rules}")
}

fn dealt(moves: &str) -> String {
    format!("{DEAL} {moves}")
}

#[track_caller]
fn refusal(text: &str, moves: &str) -> String {
    let mut state = Game::parse(text).unwrap().start();
    let mut results = moves.split(' ').map(|written| state.parse_move(written).map(|chosen| state.play(chosen)));
    results.find_map(Result::err).expect("some move is refused").to_string()
}

#[test]
fn a_deck_may_have_any_ranks_and_suits() {
    let deck = |words| legal(&format!("Played with a deck of {words}\nEach player is dealt 1 card\n{TRICKS}"), "");
    assert_eq!(deck("Mice, cats and dogs"), "deal:cat deal:dog deal:mouse");
    assert_eq!(deck("0 and one in red and blue"), "deal:0-blue deal:0-red deal:1-blue deal:1-red");
    let aces = "Played with a deck of 2 and ace in 1 suit\nEach player is dealt 1 card\n".to_owned() + TRICKS;
    let moves = "deal:ace-spades deal:2-spades ace-spades 2-spades";
    assert_eq!([after(&aces, moves), after(&(aces.clone() + "; Aces are low"), moves)], ["win loss", "loss win"]);
}

#[test]
fn a_list_of_cards_may_have_words_that_begin_effects() {
    let text = "Played with a deck of 1, skip and reverse\nEach player is dealt 1 card\nCards are played to the pile\n\
        1s, skips and reverses are worth 2\nMost card value wins\nStalemate after 1 turn";
    assert_eq!(after(text, "deal:1 deal:skip 1"), "loss win");
}

#[test]
fn the_highest_of_the_suit_led_or_of_trumps_takes_the_trick_and_leads() {
    assert_eq!(seat(&small(TRICKS), &dealt("1-spades 2-spades")), 2);
    assert_eq!(seat(&small(TRICKS), &dealt("1-spades 4-hearts")), 1);
    assert_eq!(seat(&small(&format!("{TRICKS}; Hearts are trumps")), &dealt("1-spades 4-hearts")), 2);
    assert_eq!(
        seat(&small(&format!("{TRICKS}; The last card dealt is shown for trumps")), &dealt("1-spades 4-hearts")),
        2
    );
    assert_eq!(
        seat(&small(&format!("{TRICKS}; A card is turned up for trumps")), &dealt("deal:3-spades 3-hearts 2-spades")),
        2
    );
}

#[test]
fn a_refused_card_names_the_rule() {
    for (rule, moves, why) in [
        ("Must follow suit", "1-spades 4-hearts", "you must follow suit, which is spades"),
        ("The 2 of spades leads", "4-hearts", "the 2 of spades must lead the first trick"),
        (
            "Hearts may not be led until one has been played",
            "3-hearts",
            "hearts may not be led until one has been played",
        ),
        ("4s may not be played in the first trick", "1-spades 4-hearts", "4s may not be played in the first trick"),
        ("Must follow suit", "4-hearts", "that card is not in your hand"),
    ] {
        assert_eq!(refusal(&small(&format!("{TRICKS}; {rule}")), &dealt(moves)), why);
    }
    let limited = small(&format!(
        "{TRICKS}; Must follow suit; Hearts may not be played in the first trick; 1s may not be led until one has been played"
    ));
    assert_eq!(legal(&limited, DEAL), "1-spades");
}

#[test]
fn the_pile_is_matched_and_makes_a_new_deck() {
    let rules = "Played with a deck of 1 to 3 in 2 suits\nEach player is dealt 2 cards\n1 card starts the pile\nCards are played to the pile
Must match the pile in suit or rank; 3s are wild\nOption to draw: draw 2 cards\nFirst with no cards wins";
    let start = "deal:1-spades deal:2-spades deal:3-hearts deal:2-hearts deal:1-hearts";
    assert_eq!(legal(rules, start), "1-spades 3-hearts=hearts 3-hearts=spades draw");
    assert_eq!(legal(rules, &format!("{start} 3-hearts=spades")), "2-spades draw");
    assert_eq!(legal(rules, &format!("{start} 1-spades draw deal:3-spades")), "deal:1-hearts");
    assert_eq!(seat(rules, &format!("{start} 1-spades draw deal:3-spades deal:1-hearts draw")), 2);
}

#[test]
fn all_who_pass_cards_choose_before_any_receives() {
    let rules = small(&format!("{TRICKS}\nAt the start, pass 1 card to the next player"));
    assert_eq!(legal(&rules, &dealt("1-spades")), "2-spades 4-hearts");
    assert_eq!(legal(&rules, &dealt("1-spades 4-hearts")), "3-hearts 4-hearts");
}

#[test]
fn a_seat_remembers_the_card_that_it_passed() {
    let rules = "3-Player\nPlayed with a deck of 1 to 6\nEach player is dealt 2 cards\nAt the start, pass 1 card to the next player\n";
    let state = play(&format!("{rules}{TRICKS}"), "deal:1 deal:2 deal:3 deal:4 deal:5 deal:6 1 2 3");
    assert_eq!(state.view(0).cards().unwrap().hands[1], [Some("1".to_owned()), None]);
}

#[test]
fn cards_played_at_once_stay_hidden_and_a_tie_can_stay() {
    let rules = "Played with a deck of 1 to 3 in 2 suits\nEach player is dealt a suit\nCards are played at once
A tied trick goes with the next\nAfter taking a card, score 1 point\nPlayed for points";
    let state = play(rules, "2-spades");
    let seen = state.view(1).cards().unwrap();
    assert_eq!((seen.trick, seen.hands[0].len()), (vec![(0, None)], 3));
    assert_eq!(state.view(1).moves_seen(), [(0, "?".to_owned())]);
    assert!(position(rules, "2-spades 2-hearts 3-spades 1-hearts").contains("points:4/0"));
}

#[test]
fn chance_plays_the_cards_of_a_hand_that_is_face_down() {
    let rules =
        small("Hands are face down; Cards are played at once; Taken cards are played again\nFirst with no cards loses");
    assert_eq!([legal(&rules, DEAL), legal(&rules, &dealt("play"))], ["play", "deal:1-spades deal:3-hearts"]);
    assert_eq!(after(&rules, &dealt("play deal:1-spades play deal:2-spades play deal:3-hearts")), "");
    assert_eq!(
        after(&rules, &dealt("play deal:1-spades play deal:2-spades play deal:3-hearts play deal:4-hearts")),
        "loss win"
    );
}

#[test]
fn the_big_blind_may_raise_and_speaks_first_later() {
    let (rules, deal) =
        (include_str!("../../../games/limit-holdem.rules"), "deal:2-clubs deal:3-clubs deal:7-hearts deal:8-spades");
    let at = |moves: &str| (seat(rules, &format!("{deal} {moves}")), legal(rules, &format!("{deal} {moves}")));
    assert_eq!(at(""), (1, "call fold raise".to_owned()));
    assert_eq!(at("call"), (2, "check raise".to_owned()));
    assert_eq!(at("raise raise raise"), (2, "call fold".to_owned()));
    assert_eq!(at("call check deal:ace-clubs deal:ace-hearts deal:king-clubs"), (2, "bet check".to_owned()));
    assert!(position(rules, &format!("{deal} fold")).contains("chips:-1/1"));
}

#[test]
fn odd_chips_of_a_shared_pot_go_to_the_earliest_seat() {
    let rules =
        "Played with a deck of jack and queen in 2 suits\n3-Player\nEach player antes 1\nEach player is dealt 1 card
Players bet 1 at a time, up to 1 bet\nThe best poker hand takes the pot\nPlayed for chips";
    assert!(
        position(rules, "deal:jack-spades deal:queen-spades deal:queen-hearts check check check")
            .contains("chips:-1/1/0")
    );
}

#[test]
fn each_deal_begins_one_seat_on_and_the_last_bid_may_be_barred() {
    let rules = format!(
        "Played with a deck of 1 to 4 in 2 suits\nEach player is dealt 2 down to 1 cards\nCards are played in tricks
At the start of each deal, choose a bid from 0 to the number of cards\nThe bids may not add up to the number of cards
At the end of each deal, if the player has exactly as many tricks as the bid, score 10 points\n{}",
        "Played for points"
    );
    assert_eq!(
        [legal(&rules, DEAL), legal(&rules, &dealt("choose:1"))],
        ["choose:0 choose:1 choose:2", "choose:0 choose:2"]
    );
    let second = dealt("choose:1 choose:2 1-spades 2-spades 4-hearts 3-hearts deal:4-spades deal:1-spades");
    assert_eq!(seat(&rules, &second), 2);
    assert!(position(&rules, &format!("{second} choose:1 choose:1 4-spades 1-spades")).contains("points:0/20"));
}

#[test]
fn an_ace_counts_as_much_as_fits_and_the_dealer_draws_to_17() {
    let rules = include_str!("../../../games/blackjack.rules");
    let soft = "deal:ace-clubs deal:6-clubs deal:ace-hearts";
    assert_eq!(legal(rules, &format!("{soft} hit deal:king-clubs")), "hit stand");
    assert_eq!(after(rules, &format!("{soft} stand deal:6-hearts")), "draw");
    assert_eq!(after(rules, &format!("{soft} stand deal:5-hearts deal:king-hearts")), "");
    assert!(position(rules, &format!("{soft} double deal:4-clubs deal:9-hearts")).contains("chips:4"));
    assert!(
        position(rules, "deal:ace-clubs deal:king-clubs deal:9-hearts deal:2-hearts deal:10-hearts")
            .contains("chips:3")
    );
}

#[test]
fn shuffled_pieces_are_dealt_when_they_are_turned_up() {
    let row =
        "Played on squares (3)\nBlack: Row 1 holds Fox, Fox and nothing\nWhite starts on (3)\nLast to move wins\n";
    let row = row.replace("Row 1", "Every spot").replace("White starts", "Fox: White starts");
    assert_eq!(legal(&format!("{row}Pieces start shuffled"), "deal:black-fox"), "deal:black-fox:2 deal:white-fox");
    let down = format!("{row}Pieces start face down");
    assert_eq!([legal(&down, ""), legal(&down, "flip:2 deal:white-fox")], ["flip:1 flip:2 flip:3", "flip:1 flip:3"]);
    assert_eq!(
        legal(&format!("{down}; The first piece turned up is its player's"), "flip:3"),
        "deal:black-fox deal:black-fox:2"
    );
}

#[test]
fn a_pair_is_kept_and_other_pieces_are_turned_back_as_they_were() {
    let rules = include_str!("../../../games/concentration.rules");
    let miss = "flip:1,1 deal:black-bell flip:2,1 deal:black-key";
    assert_eq!(seat(rules, miss), 2);
    assert_eq!(seat(rules, &format!("{miss} flip:3,1 deal:black-bell:2 flip:1,1")), 2);
    assert!(position(rules, &format!("{miss} flip:3,1 deal:black-bell:2 flip:1,1")).contains("captures=0/2"));
}

#[test]
fn other_wordings_mean_the_same() {
    let pile = |rules: &str| {
        format!(
            "Played with a standard deck\nEach player is dealt 5 cards\nCards are played to the pile\nFirst with no cards wins\n{rules}"
        )
    };
    for (other, standard) in [
        (
            "Players must match the discard pile by rank or suit; Eights are wild",
            "Must match the pile in suit or rank; 8s are wild",
        ),
        ("When you play a two, the next player draws a card", "After playing a 2, the next player draws 1 card"),
        ("A card starts the pile; Played over three rounds", "1 card starts the pile; Played over 3 deals"),
    ] {
        assert_same_game(&pile(other), &pile(standard));
    }
}

#[test]
fn what_cannot_go_with_cards_is_refused() {
    for (rules, code) in [
        ("Must follow suit", "incompatible"),
        ("Cards are played in tricks; Cards are played to the pile", "contradiction"),
        ("Cards are played in tricks; Clubs are trumps", "undefined-name"),
        ("Cards are played in tricks; Hearts lead", "two-readings"),
        ("Cards are played at once; Must follow suit", "incompatible"),
        ("Cards are played in tricks; 5 cards are dealt to the table", "wrong-count"),
        ("Cards are played in tricks; Option to swap", "incompatible"),
        ("Cards are played in tricks; Players bet 1 at a time, up to 2 bets", "incompatible"),
        ("Players bet 1 at a time, up to 2 bets\nOption to call: draw 1 card", "incompatible"),
        ("Cards are worth their rank\nOption to peek if the next player has 5 card value: draw 1 card", "incompatible"),
        ("1s are worth 1 or 11", "two-readings"),
        ("Option to rest if the player has as many cards as the tricks: draw 1 card", "two-readings"),
        ("Option to rest: draw cards", "bad-number"),
        ("Cards are played in tricks; Most team tricks wins", "wrong-players"),
    ] {
        assert_eq!(errors(&small(rules)).last().map(|(_, code)| code.as_str()), Some(code), "{rules}");
    }
    for deck in ["1 to 1000000", "1 to 40 in 4 suits"] {
        assert_eq!(errors(&format!("Played with a deck of {deck}"))[0].1, "over-limit");
    }
}
