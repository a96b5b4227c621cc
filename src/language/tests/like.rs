//! Variants of bundled games.

use super::{assert_same_game, rules};
use crate::bundled::GAMES;
use crate::language::{expand, parse};

/// Asserts that a variant and its expansion are both the game that `standard` spells out.
#[track_caller]
fn assert_variant(variant: &str, standard: &str) {
    assert_same_game(variant, standard);
    assert_same_game(&expand(variant), standard);
    assert!(!expand(variant).lines().any(|line| line.starts_with("Like")));
}

fn bundled(name: &str) -> String {
    expand(crate::bundled::find(name).unwrap().1)
}

#[test]
fn like_alone_is_the_game_without_its_title_and_description() {
    for (name, text) in GAMES {
        let like = format!("Like {name}");
        assert_variant(&like, text);
        assert_eq!((rules(&like).title, rules(&like).description), (None, String::new()));
    }
}

#[test]
fn a_rule_replaces_those_of_its_kind() {
    let game = |rest: &str| format!("Played on hash (3,3)\n{rest}");
    assert_variant(
        "Like Tic-Tac-Toe\n3 black and 3 white start in reserve\nMoves adjacent",
        &game("Each player has 3 pieces; Moves adjacent; 3 in a row wins; Stalemate draws"),
    );
    assert_variant(
        "Like tictactoe; Shared Color; Unlimited pieces; First to fill row 1 wins; Last to move loses",
        &game("Shared Color; Unlimited pieces; First to fill row 1 wins; Last to move loses"),
    );
    assert_eq!(rules("Like Nine Men's Morris\nPlayed on squares (5,5)").board.spot_count(), 25);
    let go = rules("Like go-9x9\nWhite gets 0.5 extra points");
    assert_eq!((go.rankings.len(), go.extra_points), (1, vec![0, 500_000]));
}

#[test]
fn a_rule_for_one_piece_leaves_the_others_alone() {
    let (plain, flying) = (rules(&bundled("checkers")), rules("Like Checkers\nKings move any distance diagonally"));
    assert_eq!(plain.pieces[0].moves, flying.pieces[0].moves);
    assert_ne!(plain.pieces[1].moves, flying.pieces[1].moves);
    assert_eq!(flying.pieces[1].moves.len(), 1);
}

#[test]
fn rules_under_no_heading_belong_to_the_one_piece_of_the_game() {
    assert_variant(
        "Like Tic-Tac-Toe\nMoves adjacent\nKing: Black starts on b2",
        "Played on hash (3,3)\nCircle: 5 black and 4 white start in reserve; Moves adjacent\n\
         King: Black starts on b2\n3 in a row wins; Stalemate draws",
    );
}

#[test]
fn expanding_keeps_the_title_and_the_comments() {
    let text =
        "Small\n\n# About it.\nLike Tic-Tac-Toe # the base\n# Longer rows.\n2 in a row wins # quick\n# The end.\n";
    let expanded = expand(text);
    assert_eq!(
        (rules(&expanded).title.as_deref(), rules(&expanded).description.as_str()),
        (Some("Small"), "About it.")
    );
    assert_eq!(parse(&expanded).0.comments.len(), 5);
    assert_eq!(expand(&expanded), expanded);
}
