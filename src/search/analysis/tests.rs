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
    assert_finds(&report, "The second player wins 100%");
    assert_finds(&report, "Thinking makes little difference");
    assert!(!report.findings.concat().contains("swap"));
}

#[test]
fn an_unfair_game_is_told_to_try_the_swap_and_the_swap_helps() {
    let rules = format!(
        "Played on hexagons (4,4); {PIECES}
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
