use super::*;
use crate::bundled_games;
use crate::engine::{Game, Random};

fn start_of(rules: &str) -> Scene {
    Scene::of(&Game::parse(rules).unwrap().start().revealed())
}

#[test]
fn pointing_tells_every_legal_move_from_the_others() {
    for game in bundled_games().filter_map(Game::bundled) {
        let (mut state, mut random) = (game.start(), Random::new(1));
        for _ in 0..30 {
            let Some(next) = random.pick(&state.legal_moves()) else { break };
            let choices = choices(&state.revealed());
            assert!(choices.iter().map(|choice| choice.chosen).eq(state.legal_moves()));
            for choice in &choices {
                let alike = choices.iter().filter(|other| other.targets.starts_with(&choice.targets));
                assert_eq!(alike.count(), 1, "{choice:?} in {game:?}");
            }
            state.apply(next);
        }
    }
}

#[test]
fn a_promotion_is_pointed_at_and_so_is_turning_it_down() {
    let game = Game::bundled("shogi").unwrap();
    let mut state = game.start();
    ["3,3-3,4", "7,7-7,6"].into_iter().for_each(|made| state.apply(state.parse_move(made).unwrap()));
    let choices = choices(&state.revealed());
    for (written, kind) in [("2,2-8,8", "bishop"), ("2,2-8,8=horse", "horse")] {
        let choice = choices.iter().find(|choice| game.notation(choice.chosen) == written).unwrap();
        let kind = game.piece_named(kind);
        assert!(
            matches!(choice.targets[..], [_, _, Target::Promotion(into)] if Some(into.piece) == kind),
            "{choice:?}"
        );
    }
}

#[test]
fn a_scene_holds_nothing_that_its_seat_cannot_see() {
    let rules = "Played on squares (3,3); 3 of each color start in reserve; Every spot is cloaked; Most area wins";
    let game = Game::parse(rules).unwrap();
    let [corner, center] = ["1,1", "2,2"].map(|hidden| {
        let mut state = game.start();
        state.apply(state.parse_move(hidden).unwrap());
        [0, 1].map(|seat| Scene::of(&state.view(seat)))
    });
    assert!(corner[0] != center[0] && corner[1] == center[1]);
}

#[test]
fn goals_are_given_where_they_tell_the_colors_apart() {
    let edges = |goals: &str| -> Vec<Vec<Option<Edge>>> {
        let goals = start_of(&format!("Played on squares (5,5); 9 of each color start in reserve\n{goals}")).goals;
        goals.iter().map(|goal| goal.ends.iter().map(|end| end.edge).collect()).collect()
    };
    let (across, down) = ("connect the left edge and the right edge", "connect row 1 and row 5");
    assert_eq!(
        edges(&format!("Black: First to {down} wins\nWhite: First to {across} wins")),
        [[Some(Edge::Bottom), Some(Edge::Top)], [Some(Edge::Left), Some(Edge::Right)]]
    );
    assert!(edges(&format!("First to {across} wins")).is_empty());
    assert!(edges(&format!("Black: First to {across} loses")).is_empty());
    assert_eq!(
        edges(&format!("Black: First to {down} wins\nWhite: First to connect row 1 and c3 wins")),
        [[None, Some(Edge::Top)], [None, None]]
    );
}

#[test]
fn no_piece_is_named_like_a_person_of_a_color() {
    let names = |kinds: &[&str]| {
        let pieces: String = kinds.iter().map(|kind| format!("{kind}: 9 of each color start in reserve\n")).collect();
        let figures = start_of(&format!("Played on squares (5,5)\n{pieces}")).figures;
        figures.all.iter().take(kinds.len()).map(Figure::name).collect::<Vec<_>>()
    };
    assert_eq!(names(&["Man", "King"]), ["black piece", "black king"]);
    assert_eq!(names(&["Woman", "Boy"]), ["black piece (woman)", "black piece (boy)"]);
}
