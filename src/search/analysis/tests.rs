use super::*;
use crate::engine::Verdict;
use crate::search::Stop;

const PIECES: &str = "Unlimited of each color start in reserve";

fn game(name_or_rules: &str) -> Game {
    Game::bundled(name_or_rules).unwrap_or_else(|| Game::parse(name_or_rules).unwrap())
}

fn report(game: &Game) -> Report {
    analyze(game, &AnalysisOptions::new().games(2_000).seed(1))
}

#[track_caller]
fn assert_finds(report: &Report, part: &str) {
    assert!(report.findings.iter().any(|finding| finding.contains(part)), "{part:?} is not in {:#?}", report.findings);
}

#[test]
fn a_report_repeats_on_any_number_of_threads_and_survives_json() {
    for game in
        ["connect-four", "phantom-tic-tac-toe", "chaos-connect-four", "three-player-rock-paper-scissors"].map(game)
    {
        let on =
            |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| report(&game));
        let report = on(1);
        assert_eq!(report, on(3));
        assert_eq!(report.endings().values().sum::<u64>(), 2_000);
        assert_eq!(report.main.lengths.iter().map(|bin| bin.games).sum::<u64>(), 2_000);
        assert_eq!(serde_json::from_str::<Report>(&serde_json::to_string(&report).unwrap()).unwrap(), report);
    }
}

#[test]
fn length_and_branching_are_exact_where_they_cannot_vary() {
    let report = report(&game(&format!("Played on squares (4); {PIECES}; Last to move wins")));
    assert_eq!((report.mean_length(), report.mean_branching(), report.wins()), (4.0, 2.5, &[0, 2_000][..]));
    assert_eq!((report.value(), report.best_and_worst()), (Some(Verdict::Loss), None));
    assert_eq!(report.luck(), None);
    assert_finds(&report, "The second player wins 100%");
    assert_finds(&report, "Thinking makes little difference");
    assert!(!report.findings.concat().contains("swap"));
}

#[test]
fn an_unfair_game_is_told_to_try_the_swap_and_the_swap_helps() {
    let rules = format!(
        "Played on hexagons (6,6); {PIECES}
Black: First to connect the top edge and the bottom edge wins
White: First to connect the left edge and the right edge wins"
    );
    let (plain, swapping) = (report(&game(&rules)), report(&game(&format!("{rules}\nOption to swap"))));
    assert_finds(&plain, "try `Option to swap`");
    assert!(!swapping.findings.concat().contains("try `Option to swap`"));
    let lead =
        |report: &Report| report.self_play.as_ref().map(|sample| sample.wins[0] as f64 / sample.games as f64).unwrap();
    assert!(lead(&swapping) < lead(&plain));
}

#[test]
fn endings_go_to_their_lines_and_idle_rules_are_named() {
    let game = game(&format!(
        "Played on squares (3,3); {PIECES}
First 3-in-a-row wins
First to fill every spot wins
Stalemate after 6 turns"
    ));
    let report = report(&game);
    assert_eq!(report.endings().into_iter().collect::<Vec<_>>(), [(2, 2_000 - report.draws()), (4, report.draws())]);
    assert_finds(&report, "`First to fill every spot wins` (line 3) never ended");
    assert!(report.to_text(&game).contains(" never  First to fill every spot wins (line 3)"));
}

#[test]
fn the_best_and_the_worst_first_moves_are_marked_on_the_board() {
    let game = game("tic-tac-toe");
    let report = report(&game);
    let [best, worst] = report.best_and_worst().unwrap();
    assert_eq!(best[0].notation, "2,2");
    assert!(worst.iter().all(|edge| edge.notation.matches('2').count() == 1));
    assert!(report.to_text(&game).contains(&format!("|{:.0}+|", 100.0 * best[0].score)));
}

#[test]
fn a_fair_game_of_luck_is_not_called_unfair_or_deep() {
    let report = report(&game("rock-paper-scissors"));
    assert_finds(&report, "about even");
    assert_finds(&report, "Thinking makes little difference");
    assert_eq!((report.value(), report.best_and_worst()), (None, None));
}

#[test]
fn a_lone_player_is_measured_too() {
    let report = report(&game(&format!("Played on squares (4,4); 1 vs Chaos; {PIECES}; First 3-in-a-row wins")));
    assert_finds(&report, "The player wins");
    assert!(report.ladder().next().unwrap().1 > 0.55);
}

#[test]
fn endless_play_is_reported_within_the_budget() {
    let game = game(
        "Played on squares (4,4); Black starts on a1; White starts on d4; Moves adjacent; Repetition is allowed; First with no pieces loses",
    );
    let report = analyze(&game, &AnalysisOptions::new().games(20).seed(1));
    assert_finds(&report, "Play drags on");
    assert_finds(&report, "Try a limit, as in `Stalemate after 200 turns`");
    assert_finds(&report, "too long to test");
}

#[test]
fn a_stopped_analysis_reports_what_it_has() {
    let (game, stop) = (game("hex"), Stop::default());
    let options = AnalysisOptions::new().games(1_000_000_000).stop_on(stop.clone());
    let partial = analyze(&game, &options.clone().on_progress(move |_, _| stop.raise()));
    assert!(partial.interrupted && (1..1_000_000).contains(&partial.games()));
    let empty = analyze(&game, &options);
    assert_eq!(empty.games(), 0);
    assert!(empty.to_text(&game).contains("stopped"));
    assert!(partial.to_text(&self::game("checkers")).contains("(interrupted)"), "a wrong game does no harm");
}

#[test]
fn games_that_do_not_end_are_cut_off_and_the_cause_is_named() {
    let rules = "Played on squares (3,3); Black starts on a1; White starts on c3; Moves adjacent; Repetition is allowed
                 Most pieces wins";
    for (line, cause) in [
        ("1000000 moves per turn", "10,000 turns of 1,000,000 moves each"),
        ("Stalemate after 1000000 turns; 2 moves per turn", "1,000,000 turns (line 3) of 2 moves each"),
    ] {
        let game = game(&format!("{rules}\n{line}"));
        for options in [AnalysisOptions::new().games(20), AnalysisOptions::new().games(2).bot("hard").unwrap()] {
            let report = analyze(&game, &options.seed(1));
            assert_eq!(report.main.unfinished, report.games());
            assert_finds(&report, cause);
            assert!(!report.findings.concat().contains("drawish"));
        }
    }
    assert_eq!(advice::turn_limit(&game(&format!("{rules}; 1000000 moves per turn"))), None);
    assert_eq!(advice::turn_limit(&game(&format!("{rules}; Stalemate after 200 turns"))), None);
}

#[test]
fn a_solver_that_did_not_finish_is_mentioned() {
    let says_so = |name| report(&game(name)).findings.concat().contains("The solver did not finish");
    assert_eq!(["connect-four", "tic-tac-toe", "rock-paper-scissors"].map(says_so), [true, false, false]);
}

#[test]
fn mirror_images_are_one_first_move() {
    let distinct = |rules: &str| {
        let report = report(&game(rules));
        for first_move in &report.first_moves {
            let Some(same_as) = &first_move.same_as else { continue };
            let original = report.distinct_first_moves().find(|other| other.notation == *same_as).unwrap();
            assert_eq!((first_move.score, &first_move.value), (original.score, &original.value));
        }
        (report.distinct_first_moves().count(), report.first_moves.len())
    };
    assert_eq!(distinct("tic-tac-toe"), (3, 9));
    assert_eq!(distinct("hexapawn"), (2, 3));
    // The pieces at the start and the cloaked spots have to be mirrored too.
    assert_eq!(
        distinct(&format!("Played on squares (3,3); {PIECES}; White starts on a1; First 3-in-a-row wins")),
        (5, 8)
    );
    assert_eq!(distinct("Like Tic-Tac-Toe\na1 and b1 are cloaked"), (9, 9));
}

/// Black places three pieces and White two.
const BLACK_HAS_MORE: &str = "Played on squares (5); Unlimited pieces; Most pieces wins";

#[test]
fn extra_points_are_advised_only_in_a_number_that_made_the_game_even() {
    assert_finds(&report(&game(BLACK_HAS_MORE)), "try `White gets 1 extra point`, with which the seats won 0% and 0%");
    for line in ["White gets 0.5 extra points", "White gets 4 extra points", "Black gets 2 extra points"] {
        let report = report(&game(&format!("{BLACK_HAS_MORE}; {line}")));
        assert_finds(&report, "try `White gets 1 extra point` in place of the extra points so far");
    }
    let followed = report(&game(&format!("{BLACK_HAS_MORE}; White gets 1 extra point")));
    assert_eq!(followed.draws(), followed.games());
}

#[test]
fn a_change_that_did_not_help_is_not_advised() {
    let report = report(&game(&format!("Played on squares (5); {PIECES}; Last to move wins")));
    assert_finds(&report, "Trying the swap did not make the seats even");
    assert!(!report.findings.concat().contains("try `"));
}

#[test]
fn luck_is_the_share_of_games_that_thinking_cannot_turn() {
    let all = report(&game("Each turn starts with a roll of 1 coin; After rolling 1, the player wins"));
    assert_eq!((all.luck(), all.expected(), all.mean_branching()), (Some(1.0), Some(0.666667), 1.0));
    assert!(all.ladder.is_empty() && !all.findings.concat().contains("too long"));
    assert_finds(&all, "It is all luck");
    // The die decides one game in three. In the others, random play hardly ever takes as often as a bot.
    let mixed = report(&game(
        "Stalemate after 12 turns; Most points wins
        Option to take: score 1 point
        Option to leave: lose all crumbs
        Black: At the end, roll 1 die
        After rolling 1, the player wins
        After rolling 2, the player loses",
    ));
    let [low, high] = mixed.luck.as_ref().unwrap().interval;
    assert!(low < 0.36 && 0.33 < high && high - low < 0.3, "{:?}", mixed.luck);
    assert_finds(&mixed, "Luck decides");
}

#[test]
fn games_of_cards_have_scores_and_a_value_if_they_are_small() {
    let kuhn = report(&game("kuhn-poker"));
    assert!((kuhn.expected().unwrap() + 1.0 / 18.0).abs() < 1e-4);
    // Random play is worth an eighth of a chip to the first seat.
    assert!((kuhn.main.scores.as_ref().unwrap()[0] - 0.125).abs() < 0.1);
    assert_eq!(kuhn.main.stalemates.iter().map(|cause| cause.games).sum::<u64>(), 2_000);
    assert_finds(&kuhn, "Against random play, mcts:");
    assert_finds(&analyze(&game("war"), &AnalysisOptions::new().games(20).seed(1)), "It is all luck");
}
