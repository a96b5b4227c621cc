//! Neutral pieces, pushes, hostile spots, runs and pieces of several spots: what they do, and that both engines agree.

use super::agreement::assert_sound;
use super::game;
use crate::engine::State;
use crate::play::read_written;

fn after(mut state: State, moves: &str) -> State {
    for text in moves.split_whitespace() {
        let read = read_written(&state, text).unwrap_or_else(|reason| panic!("{text}: {reason}"));
        read.into_iter().for_each(|chosen| state.apply(chosen));
    }
    state
}

fn board(state: &State) -> String {
    state.position().split(' ').next().unwrap().to_owned()
}

fn refusal(state: &State, text: &str) -> String {
    read_written(state, text).unwrap_err()
}

#[test]
fn a_neutral_piece_is_nobodys() {
    let rocks = "Played on squares (4,1)\nRock: Belongs to nobody; Starts on b1\n";
    let flanking = game(&format!("{rocks}Captures by flanking\nFirst 2-same-color-in-a-row wins"));
    let state = after(flanking.start(), "a1 d1 c1");
    assert_eq!(board(&state), "x@xo");
    assert_eq!(state.pieces().map(|it| it.color()).collect::<Vec<_>>(), ["black", "neutral", "black", "white"]);
    let named = game(&format!("{rocks}Captures Rocks by flanking\nFirst to capture 1 piece wins"));
    assert_eq!(board(&after(named.start(), "a1 d1 c1")), "x1xo");
}

const PUSHING: &str = "Played on squares (5,2)\nBlack starts on a1 and b1\nWhite starts on c1 and e2\nMoves adjacent\n";

#[test]
fn a_push_moves_a_run_and_may_take_its_last_piece() {
    let plain = game(&format!("{PUSHING}Pushes up to 3 pieces"));
    let state = after(plain.start(), "a1-b1 e2-d2 b1-c1 d2-e2");
    assert_eq!(board(&state), "4o/2xxo");
    assert_eq!(refusal(&state, "c1-d1"), "there is no empty spot to push into");
    let off = game(&format!("{PUSHING}Pushes up to 3 pieces\nPieces can be pushed off the board"));
    let state = after(off.start(), "a1-b1 e2-d2 b1-c1 d2-e2 c1-d1");
    assert_eq!((board(&state).as_str(), state.captures(0)), ("4o/3xx", 1));
    let weak = game(&format!("{PUSHING}Pushes 1 piece"));
    assert_eq!(refusal(&weak.start(), "a1-b1"), "the piece on (1,1) pushes only 1 piece, not 2");
}

#[test]
fn the_king_of_tablut_falls_to_three_beside_the_throne_and_to_two_elsewhere() {
    let tablut = game("tablut");
    let is_taken =
        |position: &str, chosen: &str| after(tablut.start_from(position).unwrap(), chosen).outcome().is_some();
    assert!(is_taken("9/9/4S4/S3kS3/9/9/9/9/9 w", "a6-d6"));
    assert!(!is_taken("9/9/9/S3kS3/9/9/9/9/9 w", "a6-d6"));
    assert!(is_taken("9/9/S3kS3/9/9/9/9/9/9 w", "a7-d7"));
}

#[test]
fn fanorona_offers_both_runs_and_lets_a_chain_go_on() {
    let fanorona = game("fanorona");
    let legal = |state: &State| state.legal_moves().into_iter().map(|it| fanorona.notation(it)).collect::<Vec<_>>();
    assert_eq!(legal(&fanorona.start()), ["4,2-5,3", "5,2-5,3", "6,2-5,3", "4,3-5,3"]);
    assert_eq!(legal(&after(fanorona.start(), "d3-e3")), ["x3,3", "x6,3"]);
    assert_eq!(board(&after(fanorona.start(), "e2-e3")), "xxxx1xxxx/xxxx1xxxx/xoxooxoxo/oooo1oooo/ooooooooo");
    let state = after(fanorona.start(), "e2-e3 f4-e5");
    assert_eq!(board(&state), "xxxxxxxxx/xxxx2xxx/xoxoox1xo/oooo1oo1o/oooooooo1");
    assert_eq!(legal(&state), ["5,5-5,4", "stop"]);
}

#[test]
fn a_domino_is_named_by_all_its_spots() {
    let cram = game("cram");
    let state = after(cram.start(), "2,1+1,1 c1+c2");
    assert_eq!(board(&state), "5/5/5/2x2/xxx2");
    assert_eq!(refusal(&state, "b2 c2"), "(3,2) is occupied");
    assert_eq!(refusal(&state, "a3 b4"), "the domino cannot take up just those spots: it lies like 4,1+5,1");
    assert_eq!(refusal(&state, "a3"), "the domino takes up 2 spots: name them all, joined by +");
}

#[test]
fn mixtures_agree_with_the_reference() {
    const CROWD: &str = "Played on squares (4,4)\nStalemate after 24 turns\nRock: Belongs to nobody; Starts on b2\n\
        Man: Black starts on b1 to d1 and c2; White starts on a4 to c4 and b3; Moves adjacent\n";
    const KINGS: &str = "King: Black starts on a1; White starts on d4; Moves adjacent; Is royal\n";
    let mixtures = [
        "Man: Pushes any number of pieces; Captures by flanking\nMen, Kings and Rocks can be pushed off the board",
        "Man: Pushes 1 piece; Captures by covering 1 step diagonally\nThe left and right edges join",
        "Man: Pushes up to 2 pieces\nPieces can be pushed off the board\nAfter landing on the edge, score 1 point\n\
        After a Rock lands on row 4, the piece leaves the board\nAfter capturing, move a Man\nMost points wins",
        "Man: Captures Men, Kings and Rocks by approach or withdrawal; Captures again while it can; Must capture",
        "Man: Captures by approach or withdrawal; Captures again while it can; Chains never return to a spot\n\
        After capturing, score 1 point\nAfter moving, if it is on row 2, move a Man\nMost points wins",
        "Man: Captures by flanking; Is flanked only on all sides on the edge\nThe center is hostile",
        "Wall: 2 of each color start in reserve; Takes up a 2x1 block; May be turned\nMan: Pushes 1 piece\n\
        After landing on row 2, score 1 point\nNo move may repeat an earlier board\nMost points wins",
    ];
    for (seed, rules) in (0..).zip(mixtures) {
        assert_sound(&game(&format!("{CROWD}{KINGS}{rules}")), seed, 2);
        assert_sound(&game(&format!("{CROWD}King: Black starts on a1\n{rules}")), seed, 4);
    }
}
