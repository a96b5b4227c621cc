//! The moves that a player might ever make in a game that begins at its start. Where the rules leave any doubt, a move
//! is kept.

use std::collections::BTreeSet;

use super::passing;
use crate::board::{Directions, Side, Spot, SpotSet};
use crate::engine::actions::{Actions, choices, highest_roll};
use crate::engine::{Bet, Game, Move, MoveKind};
use crate::rules::{
    Ban, CardEffect, CardRules, Effect, Fate, Hands, Kinds, MoveLimit, Ownership, Piece, Power, Rules, TurnOption, Way,
};

/// Their numbers among `all`, in rising order. There is at least one.
pub(super) fn numbers(game: &Game, all: &Actions) -> Vec<usize> {
    let rules = game.rules();
    let mut of_pieces = Found { all, numbers: vec![false; all.moves.len()], ends: SpotSet::EMPTY };
    for player in 0..rules.players {
        let army = Army::of(game, player);
        let standing = army.standing();
        of_pieces.ends |= standing.iter().fold(SpotSet::EMPTY, |all, &spots| all | spots);
        if game.chaos_seat() != Some(player) || rules.swap {
            army.each_move(&standing, |chosen| of_pieces.add(chosen));
        }
    }
    let may_pass = passing::is_possible(rules);
    let is_usable = |&number: &usize| {
        let chosen = all.moves[number];
        match chosen.kind() {
            MoveKind::Place if chosen.pose().is_some() => true,
            MoveKind::Place | MoveKind::Travel | MoveKind::Finish => of_pieces.numbers[number],
            MoveKind::Pick => of_pieces.ends.contains(chosen.to()),
            MoveKind::Pass => may_pass,
            MoveKind::Roll | MoveKind::Deal | MoveKind::DealPiece => false,
            MoveKind::Card => rules.cards.as_ref().is_some_and(|cards| may_play(rules, cards, chosen)),
            MoveKind::Bet => rules.cards.as_ref().is_some_and(|cards| may_say(cards, chosen.bet())),
            MoveKind::Swap | MoveKind::Offer | MoveKind::Agree | MoveKind::Refuse | MoveKind::Stop => true,
            MoveKind::Option | MoveKind::Rotate | MoveKind::Sow | MoveKind::Take => true,
            MoveKind::Choose | MoveKind::Flip => true,
        }
    };
    let numbers: Vec<usize> = (0..all.moves.len()).filter(is_usable).collect();
    if numbers.is_empty() { all.number(Move::PASS).into_iter().collect() } else { numbers }
}

struct Found<'a> {
    all: &'a Actions,
    numbers: Vec<bool>,
    /// Where any piece can stand.
    ends: SpotSet,
}

impl Found<'_> {
    /// A move that has no number at all is known to be impossible.
    fn add(&mut self, chosen: Move) {
        if let Ok(number) = self.all.number(chosen) {
            self.numbers[number] = true;
        }
    }
}

fn may_play(rules: &Rules, cards: &CardRules, chosen: Move) -> bool {
    let mut plays = cards.phases.iter().filter(|play| play.goes_to.is_some());
    let names_a_suit = |wild: bool| wild && !cards.deck.suits.is_empty();
    cards.hands != Hands::FaceDown
        && (rules.effects().any(|effect| matches!(effect, Effect::Cards(CardEffect::Give(..))))
            || plays
                .any(|play| names_a_suit(play.wild.contains(chosen.card().into())) == chosen.named_suit().is_some()))
}

fn may_say(cards: &CardRules, bet: Bet) -> bool {
    bet != Bet::Raise || cards.phases.iter().filter_map(|play| play.betting).any(|betting| betting.most_bets > 1)
}

/// The kinds that can be in a reserve.
pub(super) fn placeable_kinds(game: &Game) -> Kinds {
    let (rules, royals_are_safe) = (game.rules(), royals_are_safe(game));
    let has_effects = rules.effect_reach().exists;
    let only_demotes =
        !has_effects && rules.every_piece().all(|it| it.captives == Fate::Demoted || !it.captives.refills());
    let is_safe = |kind: usize| royals_are_safe && (0..2).all(|it| rules.pieces_of(it)[kind].has(Power::Royal));
    let is_placeable = |&(kind, piece): &(usize, &Piece)| {
        let is_original = piece.start.iter().any(|spots| !spots.is_empty());
        piece.reserve.iter().any(|&count| count > 0)
            || rules.reincarnates() && (is_original || !only_demotes) && !is_safe(kind)
    };
    rules.owned_pieces().iter().enumerate().filter(is_placeable).map(|(kind, _)| kind).collect()
}

/// Whether no player can be left in check for the other to take advantage of.
fn royals_are_safe(game: &Game) -> bool {
    let rules = game.rules();
    let [phase] = &rules.phases[..] else { return false };
    let ends_in_mate = phase.checks.iter().any(|it| it.condition.is_about_being_stuck() && it.only_for.is_none());
    phase.plays == [true; 2]
        && ends_in_mate
        && passing::has_single_moves(rules)
        && !(phase.offers(TurnOption::Pass) || rules.effect_reach().exists || pieces_stray(rules))
        && game.start().players_in_check().next().is_none()
}

/// Whether a piece can come to stand somewhere but by its own placements, moves and promotions, or by castling.
fn pieces_stray(rules: &Rules) -> bool {
    let reach = rules.effect_reach();
    rules.ownership != Ownership::Assigned
        || rules.shuffles.is_some()
        || !rules.tracks.leads.is_empty()
        || reach.converts
        || !reach.puts.without(reach.neutral_kinds).is_empty()
        || rules.effects().any(|effect| {
            matches!(effect, Effect::Move { .. } | Effect::Rotate(_) | Effect::Become(_) | Effect::GoTo(_))
                || matches!(effect, Effect::Push { .. } | Effect::Advance { .. })
        })
        || rules.every_piece().any(|it| it.pushes().is_some() || matches!(it.captives, Fate::Converted | Fate::Swapped))
}

/// The spots that hold a piece from the start to the end.
fn never_vacated(rules: &Rules) -> SpotSet {
    let stays = |piece: &Piece| !piece.ever_moves() && (!piece.ever_captures() || piece.captives == Fate::Converted);
    let starts = rules.pieces.iter().flat_map(|piece| &piece.start).fold(SpotSet::EMPTY, |all, &spots| all | spots);
    let is_plain = !rules.effect_reach().exists && !rules.cloaks() && rules.hunted_kinds().is_empty();
    if is_plain && rules.every_piece().all(stays) { starts } else { SpotSet::EMPTY }
}

/// One player's pieces.
struct Army<'a> {
    rules: &'a Rules,
    player: usize,
    side: Side,
    pieces: &'a [Piece],
    /// How far a roll can go.
    farthest: usize,
    /// By kind, where the player may place it.
    entries: Vec<SpotSet>,
}

impl<'a> Army<'a> {
    fn of(game: &'a Game, player: usize) -> Self {
        let rules = game.rules();
        let (side, pieces, farthest) = (rules.sides[player], rules.pieces_of(player), highest_roll(rules));
        let mut army = Self { rules, player, side, pieces, farthest, entries: Vec::new() };
        let (placeable, by_effects) = (placeable_kinds(game), rules.effect_reach().places);
        let open = |is_effect: bool| {
            let phases = rules.phases.iter().filter(|it| is_effect || it.plays[player] && !it.forbids(Ban::Placing));
            phases.fold(SpotSet::EMPTY, |all, phase| all | (*rules.board.spots() - phase.locked[player]))
        };
        let entries = |(kind, piece): (usize, &Piece)| {
            let is_held = rules.reincarnates() || army.colors().any(|color| piece.reserve[color] > 0);
            match (by_effects.contains(kind), placeable.contains(kind) && is_held) {
                (true, _) => open(true),
                (false, true) => (open(false) & army.own_entries(piece)) - never_vacated(rules),
                (false, false) => SpotSet::EMPTY,
            }
        };
        army.entries = pieces.iter().enumerate().map(entries).collect();
        army
    }

    fn colors(&self) -> std::ops::Range<usize> {
        match self.rules.ownership {
            Ownership::Assigned => self.player..self.player + 1,
            Ownership::Shared | Ownership::Chosen => 0..self.rules.colors.len(),
        }
    }

    fn own_entries(&self, piece: &Piece) -> SpotSet {
        let mut spots = self.stops(piece);
        spots &= piece.placed_on().map_or(spots, |region| *region.seen_from(self.side));
        match &piece.racing.enters_on {
            _ if !piece.runs_a_track() => spots,
            Some(region) => spots & *region.seen_from(self.side),
            None => spots & self.rules.tracks.of(self.player).iter().take(self.farthest).copied().collect(),
        }
    }

    fn stops(&self, piece: &Piece) -> SpotSet {
        piece.stops_on.as_ref().map_or(*self.rules.board.spots(), |region| *region.seen_from(self.side))
    }

    /// By kind, where a piece can stand.
    fn standing(&self) -> Vec<SpotSet> {
        let (everywhere, kinds) = (*self.rules.board.spots(), 0..self.pieces.len());
        let castles_with = |kind| {
            let mut powers = self.pieces.iter().flat_map(|piece| &piece.powers);
            powers.any(|power| matches!(*power, Power::Castles { with, .. } if with == kind))
        };
        let strays = pieces_stray(self.rules);
        let at_first = |(kind, piece): (usize, &Piece)| match strays
            || piece.is_neutral()
            || piece.footprint.is_some()
            || castles_with(kind)
        {
            true => everywhere,
            false => piece.start[self.player] | self.entries[kind],
        };
        let mut standing: Vec<SpotSet> = self.pieces.iter().enumerate().map(at_first).collect();
        let mut followed = vec![SpotSet::EMPTY; kinds.len()];
        while let Some(kind) = kinds.clone().find(|&kind| standing[kind] != followed[kind]) {
            let new = standing[kind] - followed[kind];
            followed[kind] |= new;
            for from in new.iter() {
                let targets = self.targets(kind, from);
                standing[kind] |= targets;
                for promotion in &self.pieces[kind].promotions {
                    let (on, ends) = (*promotion.on.seen_from(self.side), targets | SpotSet::single(from));
                    let ends = if promotion.when_moving && on.contains(from) { ends } else { ends & on };
                    promotion.into.iter().for_each(|into| standing[into] |= ends);
                }
            }
        }
        standing
    }

    /// Where a piece could go from a spot.
    fn targets(&self, kind: usize, from: Spot) -> SpotSet {
        let (piece, board) = (&self.pieces[kind], &self.rules.board);
        let moves = piece.moves.iter().map(|movement| (movement.way, &movement.limits[..]));
        let captures = piece.captures.iter().filter_map(|capture| Some((capture.method.way()?, &capture.limits[..])));
        let castlings = piece.powers.iter().filter_map(|power| match *power {
            Power::Castles { steps, with: _ } if piece.start.iter().any(|spots| spots.contains(from)) => {
                Some((Way::Straight { fewest: steps, most: steps, directions: Directions::SIDEWAYS }, &[][..]))
            }
            _ => None,
        });
        let span = |(way, limits): (Way, &[MoveLimit])| {
            let span =
                if way == Way::Track { self.along_the_track(piece, from) } else { way.span(board, self.side, from) };
            limits.iter().fold(span, |spots, limit| match limit {
                MoveLimit::From(region) if !region.seen_from(self.side).contains(from) => SpotSet::EMPTY,
                MoveLimit::Onto(region) => spots & *region.seen_from(self.side),
                MoveLimit::From(_) | MoveLimit::DownTo(_) | MoveLimit::FirstMove | MoveLimit::If(_) => spots,
            })
        };
        let spans = moves.chain(captures).chain(castlings).map(span);
        spans.fold(SpotSet::EMPTY, |all, more| all | more) & self.stops(piece)
    }

    fn along_the_track(&self, piece: &Piece, from: Spot) -> SpotSet {
        let track = self.rules.tracks.of(self.player);
        let Some(index) = track.iter().position(|&spot| spot == from) else { return SpotSet::EMPTY };
        let goes_back = piece.racing.retreats || piece.racing.bounces && index + self.farthest >= track.len();
        let first = if goes_back { index.saturating_sub(self.farthest) } else { index };
        track.iter().take(index + self.farthest + 1).skip(first).copied().filter(|&spot| spot != from).collect()
    }

    /// Visits its placements, travels and finishes.
    fn each_move(&self, standing: &[SpotSet], mut visit: impl FnMut(Move)) {
        let track = self.rules.tracks.of(self.player);
        for (kind, piece) in self.pieces.iter().enumerate() {
            let mut offer = |plain: Move, from: Option<Spot>| {
                visit(plain);
                choices(piece, self.side, from, plain.to()).iter().for_each(|into| visit(plain.becoming(into)));
            };
            let neutral = self.rules.neutral_color();
            let colors: BTreeSet<usize> = if piece.is_neutral() { [neutral].into() } else { self.colors().collect() };
            for color in colors {
                self.entries[kind].iter().for_each(|spot| offer(Move::place(color, kind, spot), None));
            }
            for from in standing[kind].iter() {
                self.targets(kind, from).iter().for_each(|to| offer(Move::travel(0, kind, from, to), Some(from)));
            }
            if piece.racing.finish.is_some() {
                track.iter().rev().take(self.farthest).for_each(|&from| visit(Move::finish(from)));
            }
        }
    }
}
