use crate::engine::tests::generator::Generator;
use crate::engine::tests::{after, every_bundled_game, game, generated_files};
use crate::engine::{Game, Random, State, Verdict};
use crate::rules::Ban;

const SMALL_SHOGI: &str = "Played on squares (4,5)
The home row holds King, Gold, Silver and Rook
Pawn: Black starts on a2; White starts on d4; Moves 1 step forward
  Placed only on own rows 1 to 4; Becomes Gold on the far row
King: Moves adjacent; Is royal
Gold: Moves 1 step orthogonally or diagonally forward
Silver: Moves 1 step diagonally or forward; May become Gold when moving in the far row
Rook: Moves like a rook; May become Dragon when moving in the far row
Dragon: Moves like a rook or like a king
All pieces: Captures by covering; Captives are reincarnated without promotions; May move while pieces are in reserve
First with no legal move loses
";

const SMALL_XIANGQI: &str = "Played on vertices (5,6); Red moves first
The home row holds Chariot, Elephant, General, Horse and Cannon
General: Moves 1 step orthogonally; Is royal; Never leaves columns 2 to 4
Elephant: Moves 2 steps diagonally
Horse: Moves 1 step orthogonally then 1 step diagonally outward
Chariot and Cannon: Moves any distance orthogonally
All pieces: Captures by covering
First with no legal move loses
";

const FLYING_KINGS: &str = "Played on squares (6,6)
Man: Starts on the dark spots in own rows 1 to 2; Moves 1 step diagonally forward
  Captures by chain-jumping diagonally; Becomes King on the far row at the end of a move
King: Moves any distance diagonally; Captures by chain-jumping any distance diagonally
All pieces: Must capture; Captives stay until the move ends; Jumps never turn back
First with no legal move loses
Draw after 12 turns without a capture or a Man move
";

const KO: &str = "Played on vertices (4,3); Unlimited pieces; Captures by surrounding
No move may repeat the previous board; Stalemate after 60 turns; Most pieces wins";

/// How a text is written once it has been read.
fn rewritten(game: &Game, text: &str) -> String {
    game.start_from(text).map_or_else(|why| panic!("{text}: {why}"), |state| state.position())
}

/// Plays a random game, in which a copy is made from the text of some positions and then given the same moves.
fn assert_round_trips(game: &Game, seed: u64, length: usize) {
    let (mut state, mut random) = (game.start(), Random::new(seed));
    let bans = |ban| game.rules().phases.iter().any(|phase| phase.forbids(ban));
    let (mut copy, mut boards, mut known): (Option<State>, Vec<_>, _) = (None, Vec::new(), 0);
    for count in 0..length {
        let (text, cells) = (state.position(), state.setup().cells);
        let context = || format!("{text}\nafter {count} moves of seed {seed} in\n{}", game.text());
        let is_fresh = copy.is_none() || state.step().is_some() || state.outcome().is_some() || random.below(4) == 0;
        // A copy has forgotten the boards before its text, which only the rules of repetition ask for.
        let has_returned = boards[..known].contains(&cells);
        if let Some(copy) = copy.as_ref().filter(|_| !has_returned) {
            assert_eq!(copy.position(), text, "{}", context());
        }
        if is_fresh || has_returned {
            let read = game.start_from(&text).unwrap_or_else(|why| panic!("{why}: {}", context()));
            assert_eq!(read.position(), text, "{}", context());
            (copy, known) = (Some(read), boards.len());
        }
        let (read, legal) = (copy.as_mut().unwrap(), state.legal_moves());
        let standing = |it: &State| (it.seat(), it.outcome(), it.ending(), it.setup().reserves, it.setup().cells);
        assert_eq!(standing(read), standing(&state), "{}", context());
        if game.has_secrets() {
            let seen =
                |it: &State| (0..game.seats()).map(|seat| it.view(seat).known().setup().cells).collect::<Vec<_>>();
            assert_eq!(seen(read), seen(&state), "{}", context());
        }
        if !bans(Ban::RepeatedBoard) {
            assert_eq!(read.legal_moves(), legal, "{}", context());
        }
        let Some(chosen) = random.pick(&legal) else { break };
        let is_shared = read.legal_moves().contains(&chosen);
        assert!(is_shared || bans(Ban::RepeatedBoard), "{}", context());
        let forgets = bans(Ban::RepeatedBoard) || bans(Ban::PreviousBoard) || boards[..known].contains(&cells);
        if is_shared && !forgets {
            read.apply(chosen)
        } else {
            copy = None
        }
        state.apply(chosen);
        boards.push(cells);
    }
}

#[test]
fn every_position_of_a_bundled_game_is_read_back() {
    every_bundled_game().for_each(|game| assert_round_trips(&game, 1, 70));
}

#[test]
fn every_position_of_the_kin_of_chess_is_read_back() {
    let games = ["crazyhouse", SMALL_SHOGI, SMALL_XIANGQI, FLYING_KINGS, KO].into_iter().map(game);
    games.for_each(|game| (0..3).for_each(|seed| assert_round_trips(&game, seed, 120)));
}

#[test]
fn every_position_of_a_made_up_game_is_read_back() {
    for seed in 0..generated_files() / 2 {
        Game::parse(&Generator::rules(seed)).iter().for_each(|game| assert_round_trips(game, seed, 40));
    }
}

#[test]
fn a_position_of_chess_is_its_fen() {
    let chess = game("chess");
    assert_eq!(chess.start().position(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    assert_eq!(chess.start_from(&chess.start().position()), Ok(chess.start()));
    let state = after(chess.start(), "5,2-5,4 7,8-6,6 5,4-5,5 8,8-7,8 5,1-5,2");
    assert_eq!(state.position(), "rnbqkbr1/pppppppp/5n2/4P3/8/8/PPPPKPPP/RNBQ1BNR b q - 2 3");
    let state = after(state, "4,7-4,5");
    assert_eq!(state.position(), "rnbqkbr1/ppp1pppp/5n2/3pP3/8/8/PPPPKPPP/RNBQ1BNR w q d6 0 4");
    let taken = after(chess.start_from(&state.position()).unwrap(), "5,5-4,6");
    assert_eq!(taken.position(), "rnbqkbr1/ppp1pppp/3P1n2/8/8/8/PPPPKPPP/RNBQ1BNR b q - 0 4");

    let crowded = chess.start_from("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1");
    assert_eq!(crowded.unwrap().perft(2), [48, 2039]);
}

#[test]
fn the_forms_of_other_programs_are_read() {
    let (chess, crazyhouse, shogi) = (game("chess"), game("crazyhouse"), game(SMALL_SHOGI));
    let cases = [
        (&chess, "4k3/8/8/8/8/8/8/R3K3", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"),
        (&chess, " 4k3/8/8/8/8/8/8/R3K3  black  A ", "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1"),
        (&chess, "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 9", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 9"),
        (&crazyhouse, "4k3/8/8/8/8/8/8/Q~3K3/pP w", "4k3/8/8/8/8/8/8/Q~3K3[Pp] w - - 0 1"),
        (&shogi, "3k/4/+R+p2/4/K3 b 2Ps 7", "3k/4/+R+p2/4/K3[PPs] w - - 0 4"),
        (&shogi, "3k/4/+S3/4/K3[-] b 0 1", "3k/4/+S3/4/K3[] b - - 0 1"),
        (&game(SMALL_XIANGQI), "1k3/5/h4/5/5/R1K1E r", "1k3/5/n4/5/5/R1K1B w - - 0 1"),
        (&game("ataxx"), "P5p/7/7/7/7/7/p5P b - - 0 1", "x5o/7/7/7/7/7/o5x o 0 1"),
        (&game("ataxx"), "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1", "x5o/7/2-1-2/7/2-1-2/7/o5x x 0 1"),
        (&game("tic-tac-toe"), "X2/3/3", "x2/3/3 o 0 1"),
        (&game("hexapawn"), "ppp/P2/1PP b", "xxx/o2/1oo x 0 1"),
    ];
    for (game, text, written) in cases {
        assert_eq!(rewritten(game, text), written);
    }
    let taken = after(crazyhouse.start_from("r3k3/8/8/8/8/8/7K/Q~7 b").unwrap(), "1,8-1,1");
    assert_eq!(taken.position(), "4k3/8/8/8/8/8/7K/r7[p] w - - 0 2");
    let gapped = game("ataxx").start_from("x-4o/--5/7/7/7/7/o6 x").unwrap();
    assert!(gapped.parse_move("2,7").is_err() && gapped.parse_move("1,7-3,7").is_ok());
}

#[test]
fn a_position_that_ends_the_game_is_a_finished_game() {
    use Verdict::{Draw, Loss, Win};
    let verdict = |game: &Game, text| game.start_from(text).unwrap().outcome().map(|outcome| outcome.verdict(0));
    let chess = game("chess");
    assert_eq!(verdict(&chess, "R3k3/8/4K3/8/8/8/8/8 b"), Some(Win));
    assert_eq!(verdict(&chess, "k7/8/1Q6/8/8/8/8/K7 b"), Some(Draw));
    assert_eq!(verdict(&chess, "k7/8/8/8/8/8/8/KR6 w - - 100 80"), Some(Draw));
    assert_eq!(verdict(&chess, "k7/8/8/8/8/8/8/KR6 w - - 99 80"), None);
    assert_eq!(verdict(&game("tic-tac-toe"), "ooo/xx1/x2 x"), Some(Loss));
    // With shared pieces the row is that of whoever has just moved.
    assert_eq!(verdict(&game("notakto"), "xxx/3/3 p2"), Some(Loss));
    assert_eq!(verdict(&game("notakto"), "xxx/x2/3 p1"), Some(Win));
}

#[test]
fn an_impossible_position_is_refused_with_the_reason() {
    let (chess, crazyhouse, noughts) = (game("chess"), game("crazyhouse"), game("tic-tac-toe"));
    let cases = [
        (&chess, "", "it has no board: the start is written `rnbqkbnr/"),
        (&chess, "8/8", "it has 2 rows, but the board has 8"),
        (&chess, "4k4/8/8/8/8/8/8/4K3", "the row `4k4` has 9 spots"),
        (&chess, "4k3/8/8/8/8/8/8/3ZK3", "`Z` is no piece of this game"),
        (&chess, "4k3/8/8/8/8/8/8/8", "white has no king, but always has 1"),
        (&chess, "3kk3/8/8/8/8/8/8/4K3", "black has 2 kings"),
        (&chess, "P3k3/8/8/8/8/8/8/4K3", "the white pawn on a8 would have become"),
        (&chess, "R3k3/8/8/8/8/8/8/4K3 w", "black is in check, but white is to move"),
        (&chess, "4k3/8/8/8/8/8/8/4K3 w K", "need a white rook on h1"),
        (&chess, "4k3/8/8/8/8/8/8/4K3 w - e6", "has just crossed e6"),
        (&chess, "4k3/8/8/4P3/8/8/8/4K3 b - e4", "has just crossed e4"),
        (&chess, "4k3/8/8/8/8/8/8/4K3[Q]", "no white queen is ever in reserve"),
        (&chess, "4k3/8/8/8/8/8/8/4K3 z", "`z` is no player: write `w` or `b`"),
        (&chess, "4k3/8/8/8/8/8/8/4K3 w - - -1", "`-1` is no number"),
        (&chess, "4k3/8/8/8/8/8/8/4K3 w - - 0 1 1", "a field too many"),
        (&chess, "4k3/8/8/8/8/8/8/4K3 w step=jump:e1", "no such step"),
        (&crazyhouse, "4k3/8/8/8/8/8/8/8[K]", "no white king is ever in reserve"),
        (&crazyhouse, "4k3/8/8/8/8/8/8/4K3[99P]", "the game has only 32"),
        (&game(SMALL_XIANGQI), "k4/5/5/5/5/2K2", "the black general on a6 stands where it may never stop"),
        (&noughts, "xxx/xxx/3", "it has 6 of the black circle"),
        (&noughts, "3/3/3 x KQ", "this game has no castling"),
        (&noughts, "3/3/3 x phase=2", "the phases are 1 to 1"),
        (&game("connect-four"), "7/7/7/7/x6/7", "floats"),
        (&game("Played on squares (3); (2) is missing; Unlimited pieces"), "1x1", "where the board has a gap"),
    ];
    for (game, text, reason) in cases {
        let refusal = game.start_from(text).map(|_| ()).expect_err(text).to_string();
        assert!(refusal.contains(reason), "{text}: {refusal}");
    }
}

#[test]
fn a_damaged_text_is_refused_or_can_be_played() {
    let parts: Vec<&str> = "x o X K k P p 1 9 / + ~ ( ) [ ] é 99999999999 \u{1b}".split(' ').collect();
    let extras: Vec<&str> = "phase=2 played=no swapped=yes turns=9999 made=1 step=jump:a1 step=pick:b2 step=agreed \
        step=answer:p2 from=a1 doomed=b2 changed=yes begun=yes castling=a1 passer=a1:a2 unmoved=a1 clocks=2000000000 \
        taken=0/9 captures=9/9 passes=300 last=p1 ko=1,1 choices=pass bumped=a1/- tries=3/3 stalemate=repetition \
        tested=no"
        .split(' ')
        .collect();
    let made_up = (0..generated_files() / 8).filter_map(|seed| Game::parse(&Generator::rules(seed)).ok());
    let (mut random, mut taken) = (Random::new(0), 0);
    for game in [game("chess"), game(SMALL_SHOGI), game(FLYING_KINGS), game(KO)].into_iter().chain(made_up) {
        for _ in 0..12 {
            let mut state = game.start();
            let length = random.below(12) as u64;
            state.play_out(&mut random, length);
            let mut letters: Vec<String> = state.position().chars().map(String::from).collect();
            let (one, other) = (random.below(letters.len()), random.below(letters.len()));
            match random.below(3) {
                0 => letters.swap(one, other),
                1 => letters[one] = parts[random.below(parts.len())].to_owned(),
                _ => letters.push(format!(" {}", extras[random.below(extras.len())])),
            }
            let text = letters.concat();
            let Ok(mut state) = game.start_from(&text) else { continue };
            let again = game.start_from(&state.position()).map(|again| again.outcome());
            assert_eq!(again, Ok(state.outcome()), "{text}\n{}\n{}", state.position(), game.text());
            state.play_out(&mut random, 20);
            assert_eq!(state.outcome().is_some(), state.legal_moves().is_empty(), "{text}\n{}", game.text());
            taken += 1;
        }
    }
    assert!(taken > 0);
}

#[test]
fn a_choice_is_written_and_read() {
    let state = game("chess").start_from("4k3/P7/8/8/8/8/8/4K3").unwrap();
    let written: Vec<String> = state.legal_moves().into_iter().map(|legal| state.game().notation(legal)).collect();
    assert!(written.contains(&"1,7-1,8=knight".to_owned()) && !written.contains(&"1,7-1,8".to_owned()));
    assert_eq!(after(state, "1,7-1,8=Knight").position(), "N3k3/8/8/8/8/8/8/4K3 b - - 0 1");

    // The only kind that a piece can become may be named.
    let state = game("checkers").start_from("8/x7/8/8/8/8/7o/8 x").unwrap();
    assert_eq!(state.parse_move("1,7-2,8=king"), state.parse_move("1,7-2,8"));
    assert!(state.parse_move("1,7-2,8=man").is_err());
}
