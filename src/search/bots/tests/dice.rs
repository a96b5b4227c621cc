//! The bots in games of dice and of seeds.

use super::*;

const BET: &str = "Option to bet: roll 1 die\nOption to risk: roll 1 coin";

#[test]
fn a_roll_is_weighed_and_not_chosen() {
    // Betting can win at once, but does so only one time in six.
    let rules = "Option to bet: roll 1 die
        After rolling 6, the player wins
        After rolling 1 to 5, the player loses
        Option to share: the game is drawn";
    for rules in [rules.to_owned(), format!("{rules}\n1-Player")] {
        for name in ["medium", "hard:20000", "mcts:300"] {
            assert_eq!(choice(name, 1, &position(&rules, ""), 2_000), "share", "{name} in {rules}");
        }
    }
}

#[test]
fn a_result_is_proven_through_a_roll_only_if_every_face_gives_it() {
    let proven = |rule: &str| {
        let state = position(&format!("{BET}\n{rule}"), "");
        untimed(&mut Bot::new("mcts:500", 1).unwrap(), &state, 500).proven.map(|(verdict, _)| verdict)
    };
    assert_eq!(proven("After rolling 1 to 6, the player wins"), Some(Verdict::Win));
    assert_eq!(proven("After rolling 2 to 6, the player wins\nAfter rolling 0 to 1, the player loses"), None);
}

#[test]
fn a_score_is_played_for_through_rolls() {
    let rules = "8 vs Chaos; Played for points; Stalemate after 9 turns
        Option to bet: roll 1 die and score the roll
        Option to take: score N points";
    let chosen = ["2", "5"].map(|sure| choice("mcts:1500", 1, &position(&rules.replace('N', sure), ""), 1_500));
    assert_eq!(chosen, ["bet", "take"]);
}

#[test]
fn thinking_beats_random_play_with_seeds_and_dice() {
    for name in ["nim", "kalah", "oware", "sungka", "backgammon", "royal-game-of-ur"] {
        let (wins, _) = record(&game(name), ["hard:500", "random"], 10, u64::MAX);
        assert!(wins >= 8, "{name}: {wins}");
    }
}
