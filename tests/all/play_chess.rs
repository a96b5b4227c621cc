//! Chess and its kin at the keyboard: their notations, questions, refusals, narration and boards.

use crate::support::{Folder, assert_in_order, play, play_rules, redscience};

const PROMOTING: &str = "7k/P7/8/8/8/8/1p6/4K3 w - - 0 1";

fn play_from(game: &str, position: &str, entries: &str) -> String {
    Folder::new().play(&[game, "--position", position], entries)
}

/// The position after some moves, as programs are told of it.
fn position(game: &str, moves: &str) -> String {
    redscience(&["moves", game, moves, "--json"]).success()
}

#[test]
fn each_notation_stands_for_the_standard_moves() {
    let castled = "5,2-5,4 5,7-5,5 7,1-6,3 7,8-6,6 6,1-3,4 6,6-5,4 5,1-7,1";
    let promoted = "1,2-1,4 2,7-2,5 1,4-2,5 1,7-1,6 2,5-1,6 3,8-2,7 1,6-2,7 8,7-8,6 2,7-1,8=knight";
    let traded = "3,3-3,4 7,7-7,6 2,2-8,8=horse 7,9-8,8 bishop@5,5";
    for (game, standard, entries) in [
        ("chess", castled, "e4 e5 Nf3 Nf6 Bc4!? Nxe4 O-O"),
        ("chess", castled, "e2e4 e7-e5 Ng1f3 nf6 bc4 ♞xe4 0-0"),
        ("chess", castled, "1. e4 e5 2. Nf3 Nf6 3.Bc4 3... Nxe4 4. O-O"),
        ("chess", castled, "pawn to e4 E5 knight f3 Ngf6 B1c4 knight takes e4 e1g1"),
        ("chess", promoted, "a4 b5 axb5 a6 bxa6 Bb7 axb7 h6 bxa8=N"),
        ("chess", promoted, "a4 b5 ab5 a6 b5xa6 Bb7 axb7 h6 bxa8N"),
        ("chess", promoted, "a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 h7h6 b7a8n"),
        ("crazyhouse", "5,2-5,4 4,7-4,5 5,4-4,5 4,8-4,5 pawn@5,4", "e4 d5 exd5 Qxd5 P@e4"),
        ("crazyhouse", "e4 d5 exd5 Qxd5 Nc3 Qxa2 Rxa2 a6 pawn@5,4", "e4 d5 exd5 Qxd5 Nc3 Qxa2 Rxa2 a6 @e4"),
        ("shogi", traded, "7g7f 3c3d 8h2b+ 3a2b B*5e"),
        ("shogi", traded, "P-7f P-3d Bx2b+ Sx2b B*5e"),
        ("shogi", traded, "c3c4 g7g6 b2h8+ g9h8 B@e5"),
        ("shogi", "3,3-3,4 7,7-7,6 2,2-8,8", "7g7f 3c3d 8h2b"),
        ("xiangqi", "8,3-5,3 8,10-7,8 2,3-2,10", "Che3 Hg8 b3b10"),
        ("international-draughts", "4,4-5,5 7,7-6,6 5,5-7,7", "32-28 19-23 28x19"),
    ] {
        assert_eq!(position(game, entries), position(game, standard), "{entries}");
    }
}

#[test]
fn a_promotion_is_asked_for_and_q_and_n_are_then_pieces() {
    let question = "Promote to what? Enter Q (queen), R (rook), B (bishop) or N (knight): ";
    for (answer, kind) in [("q", "queen"), ("n", "knight"), ("Rook", "rook"), ("a7a8b", "bishop")] {
        let shown = play_from("chess", PROMOTING, &format!("a8|what|{answer}"));
        let told = format!("White pawn from a7 to a8\nThe white pawn on a8 becomes a {kind}\n");
        assert_in_order(&shown, &[question, "none of the answers", question, &told]);
    }
    assert_in_order(&play_from("chess", PROMOTING, "a7 a8||Kd2"), &[question, "White king from e1 to d2"]);
    let refusal = redscience(&["moves", "chess", "--position", PROMOTING, "a8"]).failure(1);
    assert!(refusal.contains("say what the pawn becomes: a7-a8=Q, a7-a8=R, a7-a8=B or a7-a8=N"), "{refusal}");
}

#[test]
fn an_optional_promotion_is_asked_about_unless_the_entry_settles_it() {
    for (entries, is_asked, promotes) in
        [("8h2b|y", true, true), ("Bxh8|n", true, false), ("8h2b+", false, true), ("b2-h8=", false, false)]
    {
        let shown = play("shogi", &format!("7g7f|3c3d|{entries}|Sx2b"));
        assert_eq!(shown.contains("Promote the bishop to a horse? Enter yes or no: "), is_asked, "{shown}");
        assert_eq!(shown.contains("Captures the black horse on h8, and keeps it as a bishop\n"), promotes, "{shown}");
        assert!(shown.contains("In reserve: Black 1 bishop, White 1 bishop\n"), "{shown}");
    }
    assert!(play("shogi", "7g7f+").contains("the pawn cannot promote with that move"));
    let refusal = redscience(&["moves", "shogi", "7g7f 3c3d Bxh8+"]).failure(1);
    assert!(refusal.contains("say what the bishop becomes: b2-h8=+B or b2-h8="), "{refusal}");
}

#[test]
fn an_entry_that_fits_two_pieces_is_asked_about() {
    let knights = "d4|d5|Nf3|e6|Nd2|f3";
    assert_in_order(&play("chess", knights), &["Which piece? Enter b1 (knight) or f3 (knight): ", "from f3 to d2"]);
    assert!(redscience(&["moves", "chess", "d4 d5 Nf3 e6 Nd2"]).failure(1).contains("could be b1-d2 or f3-d2"));

    let both = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1";
    let asked = play_from("chess", both, "bxc3|bishop");
    assert_in_order(&asked, &["Which piece? Enter b2 (pawn) or d2 (bishop): ", "White bishop from d2 to c3"]);
    for (entry, told) in [("bxc3", "White pawn from b2"), ("Bxc3", "White bishop from d2")] {
        assert!(redscience(&["moves", "chess", "--position", both, entry]).success().starts_with(told));
    }
    let pinned = play_from("chess", "1r2k3/8/8/8/8/2p5/1P1B4/1K6 w - - 0 1", "bxc3");
    assert!(
        pinned.contains("would be in check from the rook on b8") && !pinned.contains("White bishop from"),
        "{pinned}"
    );
}

#[test]
fn a_refusal_is_about_the_move_that_was_meant() {
    let shown = play("chess", "d4|e6|Nc3|Bb4|Ne4|Nf5|e5|Nxf3|Qh9|Rcd1|O-O|e4=Z");
    let reasons = [
        "your king would be in check from the bishop on b4\n",
        "no knight of yours can go to f5\n",
        "no pawn of yours can go to e5\n",
        "there is nothing to capture on f3\n",
        "h9 is off the board\n",
        "you have no rook in column c\n",
        "castle",
        "no piece is called Z\n",
    ];
    assert_in_order(&shown, &reasons);
}

#[test]
fn checks_castling_and_en_passant_are_told() {
    let shown = play("chess", "e4|a6|e5|d5|exd6|Nf6|Nf3|Ne4|Be2|h6|O-O|h5|dxc7|h4|cxd8=Q");
    let news = [
        "Captures the black pawn on d5 en passant\n",
        "White king from e1 to g1\nCastles: the rook goes from h1 to f1\n",
        "becomes a queen\nBlack is in check\n",
        "!k!",
    ];
    assert_in_order(&shown, &news);
    assert!(play("chess", "e4|f5|Qh5").contains("Black is in check\n"));
    assert!(play("chess", "e4|d5|Bb5+").contains("Player 2 (Black), you are in check: enter a move or "));
}

#[test]
fn each_ending_is_put_into_words() {
    assert!(play("chess", "f3|e5|g4|Qh4#").contains("Checkmate: White has no way out of check\n"));
    let repeated = play("chess", &"Nf3|Nf6|Ng1|Ng8|".repeat(2));
    assert!(repeated.contains("the same position has occurred 3 times\n"), "{repeated}");
    for (position, entry, words) in [
        ("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "Qg6", "Stalemate: Player 2 (Black) cannot move\n"),
        ("7k/8/8/8/8/8/R7/K7 w - - 99 80", "Rb2", "100 turns went by without a capture or a move by a pawn\n"),
        ("7k/8/8/8/8/8/r7/K7 w - - 0 1", "Kxa2", "Stalemate: the rule \"Stalemate if "),
    ] {
        assert_in_order(&play_from("chess", position, entry), &[words, "Draw\n"]);
    }
}

#[test]
fn a_chain_may_be_given_by_its_ends_and_cut_short() {
    let rules = "Played on squares (8,8)\nWhite moves first\nMan:\n  White starts on c1 and h2\n  \
                 Black starts on b2, d2, b4, d4 and h8\n  Moves 1 step diagonally forward\n  \
                 Captures by chain-jumping diagonally forward\nCaptives stay until the move ends\n";
    let question = "Which way? Enter 1 (c1xa3xc5) or 2 (c1xe3xc5): ";
    assert_in_order(&play_rules(rules, "c1xc5|2"), &[question, "from c1 to e3", "{X}", "{ } captured", "on d2 and d4"]);
    let stopping = format!("{rules}May stop jumping\n");
    for entries in ["c1 e3|stop", "c1 e3 stop"] {
        assert_in_order(&play_rules(&stopping, entries), &["stops jumping\nCaptures the black piece on d2\n"]);
    }
    assert!(play_rules(&stopping, "c1 e3").contains("jump again from e3 or stop: "));
}

#[test]
fn the_board_is_seen_from_either_side() {
    let (upright, flipped) = ("   a  b  c  d  e  f  g  h\n", "8  r  n  b  k  q  b  n  r\n   h  g  f  e  d  c  b  a\n");
    assert_in_order(&play("chess", "flip|new|flip"), &[upright, flipped, flipped, upright]);
    assert!(redscience(&["moves", "chess", "--flip"]).success().contains(flipped));
    let as_black = Folder::new().play(&["chess", "--player", "random", "--player", "Ann"], "q");
    assert!(as_black.contains(flipped) && !as_black.contains(upright));
    assert!(play("hex", "flip").contains("this board has only one side"));
    assert!(redscience(&["hex", "--flip"]).failure(2).contains("this board has only one side"));
}

#[test]
fn a_picture_has_symbols_letters_and_reserves() {
    let picture = |game: &str, moves: &str| redscience(&["moves", game, moves, "--svg"]).success();
    let (start, traded) = (picture("crazyhouse", "e4"), picture("crazyhouse", "e4 d5 exd5"));
    assert!(start.contains(">h</text>") && start.matches('♙').count() == 8);
    assert_eq!(traded.matches('♙').count(), 9);
    assert!(picture("shogi", "7g7f 3c3d 8h2b+").contains(">+B</text>"));
}
