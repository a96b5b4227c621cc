use rayon::prelude::*;

use super::*;
use crate::engine::tests::generator::Generator;
use crate::engine::{Game, Random};
use crate::search::obstacle;

fn model_of(game: &Game) -> Model {
    guess(game.rules(), &Aims::of(game.rules()))
}

#[test]
fn following_changes_gives_what_a_fresh_look_gives() {
    let made_up = (0..200).filter_map(|seed| Game::parse(&Generator::rules(seed)).ok());
    let bundled = crate::bundled_games().filter_map(Game::bundled);
    let games: Vec<Game> = bundled.chain(made_up).filter(|game| obstacle(game).is_none() && !game.has_luck()).collect();
    games.par_iter().for_each(|game| {
        let (mut model, mut random, mut state) = (widened(&model_of(game), game.rules()), Random::new(1), game.start());
        model
            .weights
            .iter_mut()
            .for_each(|weight| *weight = random.next().to_le_bytes().map(|byte| i16::from(byte % 15) - 7));
        model.layout.tables.iter().for_each(|&table| model.weights[table as usize] = Weight::default());
        let model = Arc::new(model);
        let (mut estimator, mut captures) = (Estimator::new(Arc::clone(&model)), Vec::new());
        for _ in 0..30 {
            if state.seat().is_none() {
                state = game.start();
                continue;
            }
            assert_eq!(
                estimator.estimate(&state),
                Estimator::new(Arc::clone(&model)).estimate(&state),
                "{}",
                game.text()
            );
            // A search makes these without asking again.
            state.list_captures(&mut captures);
            let legal = state.legal_moves();
            assert!(captures.iter().all(|capture| legal.contains(capture)), "{state:?} of\n{}", game.text());
            let stride = 1 + random.below(3) as u64;
            state.play_out(&mut random, stride);
        }
    });
}

#[test]
fn the_moves_of_chess_pieces_rank_them_as_players_do() {
    let game = Game::bundled("chess").unwrap();
    let mut estimator = Estimator::new(Arc::new(model_of(&game)));
    let mut worth = |piece: &str| {
        let with =
            |piece: &str| game.start_from(&format!("4k3/pppppppp/8/8/8/{piece}/PPPPPPPP/4K3 w - - 0 1")).unwrap();
        estimator.estimate(&with(&format!("2{piece}5"))) - estimator.estimate(&with("8"))
    };
    let [pawn, knight, bishop, rook, queen] = ["P", "N", "B", "R", "Q"].map(&mut worth);
    assert!(0 < pawn && 2 * pawn < knight.min(bishop) && knight.max(bishop) < rook && 3 * rook < 2 * queen);
}

#[test]
fn pieces_are_a_burden_where_the_rules_say_so() {
    let aims = |name| Aims::of(Game::bundled(name).unwrap().rules())[0].pieces;
    assert_eq!(["reversi", "anti-reversi", "chess", "antichess"].map(aims), [1.0, -1.0, 1.0, -1.0]);
}

#[test]
fn what_is_learned_from_is_what_is_estimated() {
    for game in ["connect-four", "reversi", "chess"].into_iter().filter_map(Game::bundled) {
        let mut model = widened(&model_of(&game), game.rules());
        let (layout, mut random) = (Arc::clone(&model.layout), Random::new(1));
        model.weights.iter_mut().for_each(|weight| *weight = [random.below(15) as i16 - 7; 2 * STAGES]);
        layout.tables.iter().for_each(|&table| model.weights[table as usize] = Weight::default());
        let (mut estimator, mut indices) = (Estimator::new(Arc::new(model.clone())), Vec::new());
        for moves in (0..30).step_by(2) {
            let mut state = game.start();
            state.play_out(&mut random, moves);
            let Some(player) = state.actor() else { continue };
            let Reading { pieces, values, .. } = estimator.reading(&state);
            layout.look_up(pieces.iter().map(|&(spot, cell)| (spot.into(), cell)), &mut indices);
            let weight = |index: usize| i32::from(model.weights[index][0]);
            let of_terms: i32 = values.iter().enumerate().map(|(at, &value)| i32::from(value) * weight(at)).sum();
            let sum = of_terms + indices.iter().map(|&index| weight(index as usize)).sum::<i32>();
            assert_eq!(estimator.estimate(&state), if player == 0 { sum } else { -sum }, "{state:?}");
        }
    }
}
