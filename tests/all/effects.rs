//! Rules that act, against outcomes that were worked out from the rules.

use redscience::{Game, State, Verdict};

use crate::library::{self, legal};

const ROW: &str = "Played on squares (8,1)\nUnlimited pieces\n";

/// `rules` may name a bundled game. The position that is reached must also read back as itself.
fn after(rules: &str, moves: &str) -> State {
    let state = library::after(&Game::bundled(rules).unwrap_or_else(|| Game::parse(rules).unwrap()), moves);
    let read = state.game().start_from(&state.position()).unwrap();
    assert_eq!((read.legal_moves(), read.outcome()), (state.legal_moves(), state.outcome()), "{}", state.position());
    state
}

fn verdicts(state: &State) -> Vec<Verdict> {
    state.outcome().unwrap().verdicts().collect()
}

#[test]
fn the_order_of_play_follows_the_effects() {
    let rules = format!(
        "{ROW}4-Player\nAfter landing on a1, go again and skip the next player\nAfter landing on b1, reverse the order of play"
    );
    let seats = ["1,1", "1,1 3,1", "1,1 3,1 2,1", "1,1 3,1 2,1 4,1"].map(|moves| after(&rules, moves).seat());
    assert_eq!(seats, [0, 2, 1, 0].map(Some));
}

#[test]
fn a_player_who_is_out_loses_a_game_that_the_others_draw() {
    let rules = format!("{ROW}3-Player\nAfter landing on a1 or b1, the player is out\nStalemate after 4 turns");
    assert_eq!(after(&rules, "1,1 3,1 4,1").seat(), Some(1));
    assert_eq!(verdicts(&after(&rules, "1,1 3,1 4,1 5,1")), [Verdict::Loss, Verdict::Draw, Verdict::Draw]);
    assert_eq!(verdicts(&after(&rules, "1,1 3,1 2,1")), [Verdict::Loss, Verdict::Win, Verdict::Loss]);
}

#[test]
fn what_cannot_be_paid_for_is_not_legal() {
    let rules = "Played on squares (2,1)\nStone: unlimited of each color start in reserve; Costs 2 coins
Option to work: gain 1 coin\nOption to feast: pay 1 coin and score 1 point\nMost points wins";
    assert_eq!(legal(&after(rules, "")), "work");
    assert_eq!(legal(&after(rules, "work work")), "work feast");
    assert_eq!(legal(&after(rules, "work work work feast")), "1 2 work feast");
    let state = after(rules, "work work work feast 1");
    let mut counters: Vec<_> = state.counters().collect();
    counters.sort();
    assert_eq!(counters, [("coins", vec![0, 0]), ("points", vec![0, 1])]);
}

#[test]
fn effects_that_feed_each_other_draw_the_game() {
    let rules = format!("{ROW}After landing on a1, the piece goes to b1\nAfter landing on b1, the piece goes to a1");
    assert!(after(&rules, "1,1").outcome().unwrap().is_draw());
}

#[test]
fn a_choice_may_fall_to_another_player() {
    let rules = format!("{ROW}Rock: Belongs to nobody\nAfter placing, the next player places a Rock next to it");
    let state = after(&rules, "4");
    assert_eq!((state.seat(), legal(&state).as_str()), (Some(1), "3 5"));
    // With no room beside it, the choice is skipped.
    assert_eq!(after(&rules, "4 3 1 2").seat(), Some(0));
    assert_eq!(legal(&after(&rules, "2 3 1")), "4 5 6 7 8");
}

#[test]
fn a_block_turns_as_drawn() {
    let spot = |moves| after("pentago", moves).pieces().next().unwrap().coordinates().to_vec();
    assert_eq!([spot("1,1 right:1,1"), spot("1,1 left:1,1"), spot("1,1 left:4,4")], [[1, 3], [3, 1], [1, 1]]);
}

#[test]
fn kings_that_touch_are_safe_in_atomic_chess() {
    let game = Game::bundled("atomic-chess").unwrap();
    let moves = |position| legal(&game.start_from(position).unwrap());
    // The rook's row is closed to the king, but for the spots beside the other king.
    assert_eq!(moves("8/8/8/8/8/1k6/7r/2K5 w - - 0 1"), "3,1-2,1 3,1-4,1 3,1-2,2 3,1-3,2");
    // Blowing up the king answers a check.
    assert!(moves("3qk3/8/8/8/8/8/3R4/r3K3 w - - 0 1").contains("4,2-4,8"));
}

#[test]
fn a_position_whose_effects_cannot_be_is_refused() {
    let game = Game::bundled("isolation").unwrap();
    for (extras, reason) in [
        ("step=effect:white", "nothing to choose"),
        ("step=effect:white waiting=2:white:c2", "there is no rule 2"),
        ("step=effect:white waiting=1:white:c2 effect=2", "nothing to choose"),
        ("step=effect:white waiting=1:white:a1", "no piece stands on a1"),
        ("waiting=1:white:c2", "only in the middle of a move"),
        ("counters=points:1/2", "no counters"),
        ("out=white", "nobody is ever out"),
        ("again=yes", "never changes"),
        ("ended=rule:1:white", "does not end the game"),
    ] {
        let refusal = game.start_from(&format!("3x2/6/6/6/6/6/2o3/6 o {extras}")).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{extras}: {refusal}");
    }
}
