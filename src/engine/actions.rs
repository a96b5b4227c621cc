//! A fixed number for every move that a game can ever have.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::notation::Spelling;
use super::{Bet, Move, MoveKind, Occupant};
use crate::board::{Board, Directions, Side, Spot, SpotSet};
use crate::rules::{
    Amount, Capture, CardMeasure, Effect, Kinds, MAX_CHOICE, MAX_PIECES, Measure, Method, Movement, Ownership, Piece,
    Power, Promotion, Rules, SeedMoves, Throw, TurnOption, Way, cards_in,
};

/// In the tables, a move that has no number.
const NONE: u32 = u32::MAX;

/// Moves that are written alike share a number: those of two players, or a drop on one stack at two heights.
pub(crate) struct Actions {
    /// One move for each number.
    pub moves: Vec<Move>,
    spots: usize,
    /// How many spots or stacks a piece can be placed on.
    places: usize,
    assigned: bool,
    /// By piece and then by color, the number of the placement on the first spot.
    first_placement: [[u32; 16]; MAX_PIECES],
    /// By start and then by target.
    travels: Vec<u32>,
    first_pick: u32,
    first_word: usize,
    /// The moves that name a choice come last, sorted in with those of seeds, finishes, dice and cards.
    first_choice: usize,
    /// The numbers of the placements on several spots, which come first.
    poses: HashMap<Move, usize>,
}

/// A move that the game's rules were not thought to allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move {0:?} has no action number in this game")]
pub(crate) struct UnknownMove(Move);

/// What some pieces can do between them.
#[derive(Default)]
struct Abilities {
    ways: HashSet<Way>,
    /// How far they go in castling, and from where.
    castlings: Vec<(usize, SpotSet)>,
    picks: bool,
    stops: bool,
    /// Whether captives go to a reserve.
    refills: bool,
    /// By spot, where a roll could lead along a track.
    along_tracks: Vec<SpotSet>,
}

impl Abilities {
    fn of<'a>(rules: &Rules, pieces: impl IntoIterator<Item = &'a Piece>) -> Self {
        let mut abilities = Self { refills: rules.reincarnates(), ..Self::default() };
        pieces.into_iter().for_each(|piece| abilities.add(piece));
        if abilities.ways.contains(&Way::Track) {
            abilities.along_tracks = along_tracks(rules);
        }
        abilities
    }

    fn add(&mut self, piece: &Piece) {
        let Piece {
            moves,
            captures,
            captives,
            powers,
            start,
            // `choices` sees to these.
            promotions: _,
            // `add_poses` sees to this.
            footprint: _,
            // These add no move.
            placing: _,
            stops_on: _,
            safe_on: _,
            enclosed_on: _,
            reserve: _,
            name: _,
            glyphs: _,
            costs: _,
            // `Actions::of` sees to finishing.
            racing: _,
        } = piece;
        self.ways.extend(moves.iter().map(|Movement { way, limits: _ }| way));
        for Capture { method, prey: _, limits: _ } in captures {
            match method {
                Method::Cover(_) | Method::Jump { .. } => self.ways.extend(method.way()),
                Method::Row(_) | Method::Run { .. } => self.picks |= piece.ever_picks(),
                Method::Flank(_) | Method::Touch(_) | Method::Surround | Method::PushOff | Method::Enclose => {}
            }
        }
        self.refills |= captives.refills();
        for power in powers {
            match *power {
                Power::Castles { steps, with: _ } => self.castlings.extend(start.iter().map(|&from| (steps, from))),
                Power::MayStop => self.stops = true,
                Power::MovesWhileInReserve | Power::MustCapture | Power::Beats(_) | Power::Through(_) => {}
                Power::Royal | Power::EnPassant | Power::LongestCapture | Power::CaptivesStay => {}
                Power::NeverTurnsBack | Power::KeepsDirection | Power::Neutral => {}
                Power::ChangesDirection | Power::NeverRevisits | Power::CapturesOn | Power::Pushes(_) => {}
            }
        }
    }

    /// Where they could go from a spot, for a player at one of these sides.
    fn targets(&self, board: &Board, sides: &[Side], from: Spot) -> SpotSet {
        let castlings = self.castlings.iter().filter(|(_, starts)| starts.contains(from));
        let castlings =
            castlings.map(|&(steps, _)| Way::Straight { fewest: steps, most: steps, directions: Directions::SIDEWAYS });
        let ways = self.ways.iter().copied().chain(castlings);
        let spans = ways
            .filter(|&way| way != Way::Track)
            .flat_map(|way| sides.iter().map(move |&side| way.span(board, side, from)));
        let along_tracks = self.along_tracks.get(from).copied().unwrap_or_default();
        spans.fold(along_tracks, |all, more| all | more) - SpotSet::single(from)
    }
}

/// The most steps that one move by the roll can have.
pub(super) fn highest_roll(rules: &Rules) -> usize {
    let farthest = |throw: &Throw| if rules.dice.each_is_a_move { throw.faces()[0] } else { throw.total };
    usize::from(rules.throws().iter().map(farthest).max().unwrap_or(0))
}

/// By spot, those that lie within the highest roll on some track: ahead, and behind too if a piece can go that way.
fn along_tracks(rules: &Rules) -> Vec<SpotSet> {
    let ahead = highest_roll(rules);
    let behind = if rules.every_piece().any(|piece| piece.racing.bounces || piece.racing.retreats) { ahead } else { 0 };
    let mut near = vec![SpotSet::EMPTY; rules.board.spot_count()];
    for track in &rules.tracks.by_player {
        for (index, &from) in track.iter().enumerate() {
            near[from] |= track.iter().take(index + ahead + 1).skip(index.saturating_sub(behind)).copied().collect();
        }
    }
    near
}

/// The takes, sowings and finishes of a game.
fn counting_moves(rules: &Rules) -> BTreeSet<Move> {
    let last_spots =
        rules.tracks.by_player.iter().flatten().filter(|_| rules.every_piece().any(|it| it.racing.finish.is_some()));
    let mut moves: BTreeSet<Move> = last_spots.map(|&from| Move::finish(from)).collect();
    if let Some(seeds) = &rules.seeds {
        for (spot, &count) in seeds.start.iter().enumerate() {
            match &seeds.moves {
                SeedMoves::Take(numbers) => {
                    moves.extend(numbers.up_to(count.into()).map(|taken| Move::take(taken, spot)))
                }
                SeedMoves::Sow(_) => moves.extend([Move::sow(spot)]),
            }
        }
    }
    moves
}

/// The moves of cards, bets, numbers and face-down pieces.
fn card_moves(rules: &Rules) -> Vec<Move> {
    let mut moves = Vec::new();
    if let Some(cards) = &rules.cards {
        moves.extend(cards_in(cards.deck.all()).flat_map(|card| [Move::deal(card), Move::of_card(card, None)]));
        for play in &cards.phases {
            let suits = || 0..cards.deck.suits.len() as u8;
            moves.extend(cards_in(play.wild).flat_map(|card| suits().map(move |suit| Move::of_card(card, Some(suit)))));
            moves.extend(play.betting.iter().flat_map(|_| Bet::ALL.map(Move::of_bet)));
        }
    }
    moves.extend(rules.shuffles.iter().flat_map(|shuffles| 0..shuffles.pieces.len()).map(Move::deal_piece));
    moves.extend(rules.board.spots().iter().filter(|_| rules.has_face_down_pieces()).map(Move::flip));
    for deed in rules.reactions().flat_map(|reaction| &reaction.effects) {
        let Effect::Choose(choice) = deed.effect else { continue };
        let most = match (choice.most, &rules.cards) {
            (Amount { number, for_each: None }, _) => number,
            (Amount { number: 1, for_each: Some(Measure::Cards(CardMeasure::Cards)) }, Some(cards)) => {
                cards.deck.size() as u32
            }
            _ => MAX_CHOICE,
        };
        moves.extend((choice.least..=most.min(MAX_CHOICE)).map(Move::choose));
    }
    moves
}

/// The kinds that a placement, or a move `from` a spot, might name.
pub(super) fn choices(piece: &Piece, side: Side, from: Option<Spot>, to: Spot) -> Kinds {
    let fitting = piece.promotions.iter().filter(|Promotion { on, when_moving, into: _, optional: _, timing: _ }| {
        let on = on.seen_from(side);
        if *when_moving { from.is_some_and(|from| on.contains(from) || on.contains(to)) } else { on.contains(to) }
    });
    match fitting.clone().any(Promotion::offers_choice) {
        true => fitting.fold(Kinds::NONE, |all, promotion| all.with(promotion.into)),
        false => Kinds::NONE,
    }
}

/// Lists the placements on several spots, and gives the number of each.
fn add_poses(rules: &Rules, moves: &mut Vec<Move>) -> HashMap<Move, usize> {
    let (mut numbers, mut written) = (HashMap::new(), HashMap::new());
    for (piece, kind) in rules.owned_pieces().iter().enumerate() {
        for color in (0..rules.colors.len()).filter(|&color| kind.reserve[color] > 0) {
            let named = (rules.ownership != Ownership::Assigned).then_some(color);
            for (pose, spots) in rules.footprint(Occupant { color, piece }).into_iter().flat_map(|it| it.places()) {
                let placement = Move::place(color, piece, spots[0]).posed(pose);
                let number = written.entry((named, piece, spots)).or_insert_with(|| {
                    moves.push(placement);
                    moves.len() - 1
                });
                numbers.insert(placement, *number);
            }
        }
    }
    numbers
}

impl Actions {
    pub fn of(rules: &Rules) -> Self {
        let (spots, assigned) = (rules.board.spot_count(), rules.ownership == Ownership::Assigned);
        let places = rules.board.stack_count().unwrap_or(spots);
        let (mut abilities, effects) = (Abilities::of(rules, rules.every_piece()), rules.effect_reach());
        abilities.picks |= effects.picks;

        let (mut moves, mut first_placement) = (Vec::new(), [[NONE; 16]; MAX_PIECES]);
        let poses = add_poses(rules, &mut moves);
        for (index, piece) in rules.owned_pieces().iter().enumerate() {
            let held = (0..rules.colors.len()).filter(|&color| abilities.refills || piece.reserve[color] > 0);
            let held = held.filter(|&color| rules.footprint(Occupant { color, piece: index }).is_none());
            for color in held.map(|color| if assigned { 0 } else { color }).collect::<BTreeSet<_>>() {
                first_placement[index][color] = moves.len() as u32;
                moves.extend((0..places).map(|spot| Move::place(color, index, spot)));
            }
        }
        let spelling = Spelling::of(rules);
        for index in effects.places.iter().filter(|&index| effects.neutral_kinds.contains(index)) {
            // Unless its color or its name is written, it reads like another placement.
            let is_alike =
                |it: &Move| !spelling.names_piece && (!spelling.names_color || it.color() == rules.neutral_color());
            let first = moves.iter().position(is_alike).unwrap_or(moves.len());
            first_placement[index][if assigned { 0 } else { rules.neutral_color() }] = first as u32;
            if first == moves.len() {
                moves.extend((0..places).map(|spot| Move::place(rules.neutral_color(), index, spot)));
            }
        }

        let is_still = abilities.ways.is_empty() && abilities.castlings.is_empty();
        let mut travels = vec![NONE; if is_still { 0 } else { spots * spots }];
        for from in rules.board.spots().iter() {
            for to in abilities.targets(&rules.board, &[Side::Bottom, Side::Top], from).iter() {
                travels[from * spots + to] = moves.len() as u32;
                moves.push(Move::travel(0, 0, from, to));
            }
        }

        let first_pick = if abilities.picks { moves.len() as u32 } else { NONE };
        moves.extend((0..spots).filter(|_| abilities.picks).map(Move::pick));

        let first_word = moves.len();
        moves.push(Move::PASS);
        moves.extend(rules.swap.then_some(Move::SWAP));
        for option in rules.phases.iter().flat_map(|phase| &phase.options).collect::<BTreeSet<_>>() {
            match option {
                TurnOption::Pass => {}
                TurnOption::OfferDraw => moves.extend([Move::OFFER, Move::AGREE, Move::REFUSE]),
            }
        }
        moves.extend(abilities.stops.then_some(Move::STOP));
        moves.extend((0..rules.option_names.len()).map(Move::option));
        let deeds = rules.reactions().flat_map(|reaction| &reaction.effects);
        let blocks = deeds.flat_map(|deed| if let Effect::Rotate(blocks) = &deed.effect { &blocks[..] } else { &[] });
        let rotations = blocks.flat_map(|spots| [false, true].map(|right| Move::rotation(spots[0], right)));
        moves.extend(rotations.collect::<BTreeSet<_>>());

        let first_choice = moves.len();
        let mut actions = Self {
            moves,
            spots,
            places,
            assigned,
            first_placement,
            travels,
            first_pick,
            first_word,
            first_choice,
            poses,
        };

        let dice = rules.all_dice().into_iter().flat_map(|dice| dice.least..=dice.most).map(Move::roll);
        actions.moves.extend(
            actions
                .with_choices(rules)
                .into_iter()
                .chain(counting_moves(rules))
                .chain(dice)
                .chain(card_moves(rules))
                .collect::<BTreeSet<_>>(),
        );
        actions
    }

    /// The moves that name what their piece becomes.
    fn with_choices(&self, rules: &Rules) -> BTreeSet<Move> {
        let (board, mut moves) = (&rules.board, BTreeSet::new());
        for (player, &side) in rules.sides.iter().enumerate() {
            let pieces = rules.pieces_of(player).iter().enumerate();
            for (index, piece) in pieces.filter(|(_, piece)| piece.promotions.iter().any(Promotion::offers_choice)) {
                let abilities = Abilities::of(rules, [piece]);
                let mut add = |plain: Move, from| {
                    let kinds = choices(piece, side, from, plain.to());
                    moves.extend(kinds.iter().map(|into| self.written_alike(plain.becoming(into))));
                };
                for spot in board.spots().iter() {
                    let colors = (0..rules.colors.len()).filter(|&color| self.first_placement[index][color] != NONE);
                    colors.for_each(|color| add(Move::place(color, index, spot), None));
                    for to in abilities.targets(board, &[side], spot).iter() {
                        add(Move::travel(0, 0, spot, to), Some(spot));
                    }
                }
            }
        }
        moves
    }

    /// The move that stands for all that are written like this one, which names a choice.
    fn written_alike(&self, chosen: Move) -> Move {
        let color = if self.assigned { 0 } else { chosen.color() };
        let plain = match chosen.travels() {
            true => Move::travel(0, 0, chosen.from(), chosen.to()),
            false => Move::place(color, chosen.piece(), chosen.to() % self.places),
        };
        chosen.choice().map_or(plain, |into| plain.becoming(into))
    }

    /// The number of a legal move.
    #[inline(always)]
    pub fn number(&self, legal: Move) -> Result<usize, UnknownMove> {
        // The longest lists are of plain placements.
        let first = self.first_placement[legal.piece()][if self.assigned { 0 } else { legal.color() }];
        if legal == legal.placed_on(legal.to()) && self.places == self.spots && legal.to() < self.spots && first != NONE
        {
            return Ok(first as usize + legal.to());
        }
        self.number_by_kind(legal)
    }

    #[inline]
    fn number_by_kind(&self, legal: Move) -> Result<usize, UnknownMove> {
        let counted_from = |first: u32, offset: usize| (first != NONE).then(|| first as usize + offset);
        let to = || Some(legal.to()).filter(|&to| to < self.spots);
        let number = match legal.kind() {
            MoveKind::Place if legal.pose().is_some() => self.poses.get(&legal).copied(),
            MoveKind::Place | MoveKind::Travel if legal.choice().is_some() => {
                let found = self.moves[self.first_choice..].binary_search(&self.written_alike(legal));
                found.ok().map(|at| self.first_choice + at)
            }
            MoveKind::Place => to().and_then(|to| {
                let first = self.first_placement[legal.piece()][if self.assigned { 0 } else { legal.color() }];
                counted_from(first, if self.places == self.spots { to } else { to % self.places })
            }),
            MoveKind::Travel => to().and_then(|to| counted_from(*self.travels.get(legal.from() * self.spots + to)?, 0)),
            MoveKind::Roll
            | MoveKind::Sow
            | MoveKind::Take
            | MoveKind::Finish
            | MoveKind::Deal
            | MoveKind::Card
            | MoveKind::Choose
            | MoveKind::Bet
            | MoveKind::Flip
            | MoveKind::DealPiece => {
                self.moves[self.first_choice..].binary_search(&legal).ok().map(|at| self.first_choice + at)
            }
            MoveKind::Pick => to().and_then(|to| counted_from(self.first_pick, to)),
            MoveKind::Option
            | MoveKind::Rotate
            | MoveKind::Pass
            | MoveKind::Swap
            | MoveKind::Offer
            | MoveKind::Agree
            | MoveKind::Refuse
            | MoveKind::Stop => {
                let words = &self.moves[self.first_word..self.first_choice];
                words.iter().position(|&word| word == legal).map(|at| self.first_word + at)
            }
        };
        number.ok_or(UnknownMove(legal))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tests::generator::Generator;
    use crate::engine::tests::{every_bundled_game, generated_files};
    use crate::engine::{Game, Random};

    #[test]
    fn every_legal_move_has_the_number_of_a_move_that_is_written_alike() {
        let made_up = (0..generated_files().min(300)).filter_map(|seed| Game::parse(&Generator::rules(seed)).ok());
        for game in every_bundled_game().chain(made_up) {
            let (actions, mut state, mut random) = (Actions::of(game.rules()), game.start(), Random::new(1));
            for _ in 0..60 {
                let legal = state.legal_moves();
                for &each in legal.iter().filter(|each| each.kind() != MoveKind::Place || legal.len() < 100) {
                    let numbered = actions.number(each).map(|number| game.notation(actions.moves[number]));
                    assert_eq!(numbered, Ok(game.notation(each)), "{}", game.text());
                }
                let Some(chosen) = random.pick(&legal) else { break };
                let numbered = actions.number(chosen).map(|number| game.notation(actions.moves[number]));
                assert_eq!(numbered.map(|text| state.parse_move(&text)), Ok(Ok(chosen)), "{}", game.text());
                state.apply(chosen);
            }
        }
    }

    #[test]
    fn a_move_that_the_rules_do_not_give_has_no_number() {
        let of = |name| Actions::of(Game::bundled(name).unwrap().rules());
        let foreign = [Move::place(0, 1, 0), Move::place(0, 0, 9), Move::travel(0, 0, 0, 8), Move::pick(0), Move::SWAP];
        for actions in ["tic-tac-toe", "hexapawn"].map(of) {
            assert_eq!(
                foreign.map(|unknown| actions.number(unknown)),
                foreign.map(|unknown| Err(UnknownMove(unknown)))
            );
        }
    }
}
