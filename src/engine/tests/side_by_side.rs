//! Plays one game on both engines, each from its own start, and compares all that they know after every move.

use super::made_up::{Pair, names_of};
use crate::board::{Directions, Shape, Spot, SpotSet};
use crate::engine::reference::{Privileges, Referee, Standing};
use crate::engine::{Backs, Bet, Ending, Game, Layout, Move, MoveKind, Occupant, Outcome, Random, State, Step};
use crate::rules::{CardMeasure, Claims, Condition, Effect, Measure, Ownership, Rules};

/// How many moves, most of them illegal, are put to both engines in each position.
const ATTEMPTS: usize = 6;

type Cells = Vec<Option<Occupant>>;

/// All that can be asked of a position.
#[derive(Debug, PartialEq)]
pub(super) struct Facts {
    end: Option<(Outcome, Ending)>,
    phase: usize,
    seat: Option<usize>,
    /// By player.
    seats: Vec<usize>,
    step: Option<Step>,
    active_piece: Option<(Occupant, Spot)>,
    last_mover: Option<usize>,
    turns: u32,
    /// Until the end: whose turn it is, and the moves that it has had and may have.
    turn: Option<(usize, (u32, u32))>,
    cells: Cells,
    /// Seeds, or the pieces on shared spots.
    counts: Vec<u16>,
    reserves: Vec<Vec<u32>>,
    captures: Vec<u32>,
    /// The counters, who is out, and the order of play.
    standing: Standing,
    cards: (Option<Layout>, Backs),
    /// By seat, where the game has secrets.
    seen: Vec<Cells>,
    scores: Vec<(Measure, usize, i64)>,
    privileges: Privileges,
    claims: Claims,
    /// The piece that can be taken en passant, and where.
    passer: Option<(Spot, SpotSet)>,
    /// By player.
    in_check: Vec<bool>,
    must_capture: bool,
    legal_moves: Vec<Move>,
}

/// Every measure that the players can be compared by, whether or not the rules do so.
fn scores(rules: &Rules, score: impl Fn(Measure, usize) -> i64) -> Vec<(Measure, usize, i64)> {
    let mut measures = vec![Measure::Captures];
    if rules.has_tracks() {
        measures.push(Measure::Finished);
    }
    if rules.ownership == Ownership::Assigned && !rules.lacks_pieces() && rules.sharing.is_none() {
        measures.extend([Measure::Pieces(None), Measure::LongestRow, Measure::RowsOf(2), Measure::Area]);
        measures.extend([Measure::Groups(Directions::ORTHOGONAL), Measure::LargestGroup(Directions::ANY)]);
        measures.push(Measure::Pieces(Some(rules.pieces.len() - 1)));
    }
    measures.extend(
        rules
            .cards
            .iter()
            .flat_map(|_| [CardMeasure::Cards, CardMeasure::Value, CardMeasure::TableValue].map(Measure::Cards)),
    );
    measures.extend((0..rules.counters.len()).map(Measure::Counter));
    measures.extend(rules.rankings.iter().map(|ranking| ranking.measure));
    let pairs = measures.into_iter().flat_map(|measure| (0..rules.players).map(move |player| (measure, player)));
    pairs.map(|(measure, player)| (measure, player, score(measure, player))).collect()
}

fn viewers(game: &Game) -> std::ops::Range<usize> {
    0..if game.has_secrets() { game.seats() } else { 0 }
}

impl Facts {
    pub fn of(state: &State) -> Self {
        let (rules, setup) = (state.game().rules(), state.setup());
        let cells = |state: &State| (0..rules.board.spot_count()).map(|spot| state.occupants(spot).next()).collect();
        let reserve = |color| (0..rules.pieces.len()).map(|piece| state.reserve(color, piece)).collect();
        Self {
            end: state.outcome().zip(state.ending()),
            phase: state.phase_index(),
            seat: state.seat(),
            seats: (0..rules.players).map(|player| state.seat_of(player)).collect(),
            step: state.step(),
            active_piece: state.active_piece(),
            last_mover: state.last_mover(),
            turns: state.turns_played(),
            turn: state.seat().map(|_| (state.player(), state.moves_in_turn())),
            cells: cells(state),
            counts: state.all_counts().to_vec(),
            reserves: (0..rules.color_count()).map(reserve).collect(),
            captures: (0..rules.players).map(|player| state.captures(player)).collect(),
            standing: state.standing(),
            cards: (state.layout().cloned(), state.backs().clone()),
            seen: viewers(state.game()).map(|seat| cells(state.view(seat).known())).collect(),
            scores: scores(rules, |measure, player| state.score(measure, player)),
            privileges: Privileges {
                origins: setup.origins.iter().enumerate().filter_map(|(spot, &kind)| Some((spot, kind?))).collect(),
                first_moves: setup.unmoved.iter().collect(),
                castling: setup.castling.iter().collect(),
                staying: setup.doomed.iter().collect(),
            },
            claims: setup.claims,
            passer: setup.passer,
            in_check: (0..rules.players).map(|player| state.is_in_check(player)).collect(),
            must_capture: state.must_capture(),
            legal_moves: state.legal_moves(),
        }
    }

    fn of_referee(referee: &Referee, game: &Game) -> Self {
        Self {
            end: referee.end(),
            phase: referee.phase(),
            seat: referee.seat(),
            seats: (0..game.seats()).map(|player| referee.seat_of(player)).collect(),
            step: referee.step(),
            active_piece: referee.active_piece(),
            last_mover: referee.last_mover(),
            turns: referee.turns(),
            turn: referee.seat().map(|_| (referee.player(), referee.moves_in_turn())),
            cells: referee.cells().clone(),
            counts: referee.counts(),
            reserves: referee.reserves().to_vec(),
            captures: referee.captures().to_vec(),
            standing: referee.standing().clone(),
            cards: referee.cards(),
            seen: viewers(game).map(|seat| referee.seen_by(seat)).collect(),
            scores: scores(game.rules(), |measure, player| referee.score(measure, player)),
            privileges: referee.privileges(),
            claims: referee.claims(),
            passer: referee.passer(),
            in_check: (0..game.seats()).map(|player| referee.is_in_check(player)).collect(),
            must_capture: referee.must_capture(),
            legal_moves: referee.legal_moves(),
        }
    }

    /// Fails with the first fact that differs.
    fn assert_same(&self, other: &Self, game: &Game, context: &dyn Fn() -> String) {
        macro_rules! compare {
            ($($fact:ident),+) => {
                let Self { $($fact,)+ legal_moves } = self;
                $(assert_eq!(*$fact, other.$fact, "{}: {}", stringify!($fact), context());)+
                let written = |moves: &[Move]| moves.iter().map(|&it| game.notation(it)).collect::<Vec<_>>().join(" ");
                let (ours, theirs) = (legal_moves, &other.legal_moves);
                assert!(ours == theirs, "legal moves: {}\n{}\n{}", context(), written(ours), written(theirs));
            };
        }
        compare!(
            end,
            phase,
            seat,
            seats,
            step,
            active_piece,
            last_mover,
            turns,
            turn,
            cells,
            counts,
            reserves,
            captures,
            standing,
            cards,
            seen,
            scores,
            privileges,
            claims,
            passer,
            in_check,
            must_capture
        );
    }
}

/// Any move that the game could have, with a leaning to those of pieces on the board.
fn any_move(state: &State, random: &mut Random) -> Move {
    let rules = state.game().rules();
    if rules.has_dice() && random.below(8) == 0 {
        return Move::roll(random.below(8) as u8);
    }
    if let Some(deck) = state.game().deck().filter(|_| random.below(3) > 0) {
        let (card, bet) = (random.below(deck.size()) as u8, Bet::ALL[random.below(Bet::ALL.len())]);
        let named = (!deck.suits.is_empty()).then_some(0);
        let attempts = [
            Move::deal(card),
            Move::of_card(card, None),
            Move::of_card(card, named),
            Move::of_bet(bet),
            Move::choose(u32::from(card % 8)),
        ];
        return random.pick(&attempts).unwrap();
    }
    if let Some(shuffles) = rules.shuffles.as_ref().filter(|_| random.below(3) == 0) {
        let attempts =
            [Move::deal_piece(random.below(shuffles.pieces.len())), Move::flip(random.below(rules.board.spot_count()))];
        return random.pick(&attempts).unwrap();
    }
    if rules.board.spot_count() == 0 {
        return random.pick(&[Move::PASS, Move::option(0)]).unwrap();
    }
    let [from, to] = [(); 2].map(|()| random.below(rules.board.spot_count()));
    if rules.seeds.is_some() {
        let attempt = if rules.board.shape() == Shape::Heaps {
            Move::take(random.below(6) as u32 + 1, from)
        } else {
            Move::sow(from)
        };
        return random.pick(&[attempt, attempt, Move::PASS]).unwrap();
    }
    if rules.has_tracks() && random.below(5) == 0 {
        return Move::finish(from);
    }
    let any = Occupant { color: random.below(rules.colors.len()), piece: random.below(rules.pieces.len()) };
    let Occupant { color, piece } = state.occupant(from).unwrap_or(any);
    let rotates =
        state.phase().reactions.iter().flat_map(|it| &it.effects).any(|it| matches!(it.effect, Effect::Rotate(_)));
    let attempt = match random.below(6) {
        0 if !rules.option_names.is_empty() && random.below(2) == 0 => {
            Move::option(random.below(rules.option_names.len()))
        }
        1 if rotates && random.below(2) == 0 => Move::rotation(to, random.below(2) == 0),
        0 => random.pick(&[Move::PASS, Move::SWAP, Move::OFFER, Move::AGREE, Move::REFUSE, Move::STOP]).unwrap(),
        1 => Move::pick(to),
        2 | 3 => Move::place(any.color, any.piece, to),
        _ => Move::travel(color, piece, from, to),
    };
    if attempt.arrives() && random.below(8) == 0 { attempt.becoming(random.below(rules.pieces.len())) } else { attempt }
}

/// A random move, with a leaning to passes and the like, which would be lost among many placements.
fn choose(legal: &[Move], random: &mut Random) -> Option<Move> {
    let words: Vec<Move> = legal.iter().copied().filter(|it| !it.arrives() && it.kind() != MoveKind::Pick).collect();
    let leans = !words.is_empty() && random.below(6) == 0;
    random.pick(if leans { &words } else { legal })
}

/// Plays a game of `fast` on the reference engine too, and on `plain`, which is the same without shortcuts. After the
/// `opening` it is random. It is left unfinished if it takes the reference engine too long, and otherwise gives the effects that acted.
pub(super) fn play_side_by_side(fast: &Game, plain: &Game, opening: &str, random: &mut Random) -> Option<Vec<Pair>> {
    let (mut state, mut plain_state, mut referee) = (fast.start(), plain.start(), Referee::start(fast.rules()));
    let (mut played, mut opening) = (Vec::new(), opening.split_whitespace());
    loop {
        let context = |other: &str| format!("fast against {other}\n{}\nafter {}", fast.text(), played.join(" "));
        let (facts, expected) = (Facts::of(&state), Facts::of_referee(&referee, fast));
        if referee.has_given_up() {
            return None;
        }
        facts.assert_same(&expected, fast, &|| context("reference"));
        facts.assert_same(&Facts::of(&plain_state), fast, &|| context("plain"));
        for state in [&state, &plain_state] {
            assert_eq!(state.count_moves(&mut Vec::new()), facts.legal_moves.len(), "{}", context("its count"));
        }
        for _ in 0..ATTEMPTS {
            let attempt = any_move(&state, random);
            let (ruling, expected) = (state.check(attempt), referee.judge(attempt));
            if referee.has_given_up() {
                return None;
            }
            assert_eq!(ruling, expected, "{}: {}", fast.notation(attempt), context("reference"));
            assert_eq!(ruling.is_ok(), facts.legal_moves.contains(&attempt), "{}", context("its own list"));
        }
        let given = opening.next().map(|text| state.parse_move(text).unwrap());
        let Some(chosen) = given.or_else(|| choose(&facts.legal_moves, random)) else { break };
        assert_eq!(state.parse_move(&fast.notation(chosen)), Ok(chosen), "{}", context("its notation"));
        // Reporting takes other paths than a move that nobody listens to, and must come to the same.
        let (mut reporting, written) = (state.clone(), fast.notation(chosen));
        let events = reporting.apply_reporting(chosen);
        let expected = referee.play(chosen);
        assert!(
            referee.has_given_up() || events == expected,
            "{events:?}\n{expected:?}\n{} {written}",
            context("reference")
        );
        assert_eq!(events, plain_state.apply_reporting(chosen), "events: {} {written}", context("plain"));
        state.apply(chosen);
        assert!(reporting == state, "{} {written}", context("itself when it reports"));
        played.push(written);
    }
    assert!(state.outcome().is_some(), "no move and no outcome\n{}", fast.text());
    if let Some(Ending::Check { index, .. }) = state.ending() {
        let condition = &state.phase().checks[index as usize].condition;
        let counts = matches!(
            condition,
            Condition::Captured(_)
                | Condition::Fewer { .. }
                | Condition::NoLegalMove
                | Condition::Holds(_)
                | Condition::AllFinished
        );
        // A board stays claimed even if its pieces are taken.
        let may_have_none = matches!(condition, Condition::BoardsInARow(_));
        assert!(
            may_have_none || state.deciding_spots().is_empty() == counts,
            "{}\nafter {}",
            fast.text(),
            played.join(" ")
        );
    }
    Some(referee.effects_done().map(names_of).collect())
}
