//! Says in plain words how a game is played. It reads only [`Rules`], so it shows what was understood.
//!
//! Each family tells its own primitives. Here they are put in order, and every field is named so that none is left out.

#[cfg(test)]
mod tests;

use crate::board::Shape;
use crate::language::source::{capitalized, listed};
use crate::rules::{Ownership, Phase, Piece, Power, Rules};

/// One topic.
pub(crate) struct Section {
    pub title: String,
    /// Each is a sentence or a few, on one line.
    pub points: Vec<String>,
}

/// Every rule of a game, defaults included. The board comes first.
pub(crate) fn explain(rules: &Rules) -> Vec<Section> {
    let Rules {
        // These are not rules of play.
        title: _,
        description: _,
        statements: _,
        // Told with the board.
        board: _,
        claiming: _,
        classroom: _,
        hostile: _,
        seeds: _,
        tracks: _,
        sharing: _,
        // With the players.
        players: _,
        chaos: _,
        partners: _,
        ownership: _,
        colors: _,
        sides: _,
        counters,
        // With a turn.
        first_turn_moves: _,
        swap: _,
        try_again: _,
        dice: _,
        option_names: _,
        check_after_effects: _,
        clears_who_is_out: _,
        // With the end.
        rankings: _,
        counted_regions: _,
        stalemate: _,
        extra_points: _,
        stake,
        // With each piece.
        pieces_by_player: _,
        pieces,
        phases,
        shuffles,
        cards,
    } = rules;
    let teller = Teller { rules, player: None };
    let section = |title: &str, points| Section { title: title.to_owned(), points };
    let shuffled = shuffles.iter().flat_map(|shuffles| teller.shuffles(shuffles));
    let board = teller.board().into_iter().chain(teller.hostile()).chain(shuffled).chain(teller.classroom()).collect();
    let mut players = [teller.players(), teller.counters(counters)].concat();
    players.extend(stake.map(|stake| teller.stake(stake)));
    let mut sections = vec![section("The board", board), section("The players", players)];
    sections.extend(cards.iter().map(|cards| section("The cards", teller.cards(cards))));
    // Boxes and their lines are told with the board, and so is the back of a shuffled piece.
    let pieces = pieces[..shuffles.as_ref().map_or(pieces.len(), |shuffles| shuffles.back)]
        .iter()
        .filter(|_| rules.board.shape() != Shape::Boxes && !rules.lacks_pieces());
    sections.extend(pieces.enumerate().map(|(kind, it)| section(&format!("The {}", it.name), teller.kind(kind))));
    for (index, phase) in phases.iter().enumerate() {
        let (turn, effects, ending) = match (phases.len(), index + 1) {
            (1, _) => ("A turn".to_owned(), "What happens".to_owned(), "The end".to_owned()),
            (_, number) => (
                format!("A turn in phase {number}"),
                format!("What happens in phase {number}"),
                format!("The end of phase {number}"),
            ),
        };
        sections.push(section(&turn, teller.turn(phase, index)));
        sections.extend(Some(section(&effects, teller.reactions(phase, index))).filter(|it| !it.points.is_empty()));
        sections.push(section(&ending, teller.ending(phase, index)));
    }
    sections
}

/// Puts parts of a game into words. The reader is the player concerned: "you".
#[derive(Clone, Copy)]
pub(crate) struct Teller<'a> {
    pub rules: &'a Rules,
    /// The reader, where a rule is for one player only.
    pub player: Option<usize>,
}

impl Teller<'_> {
    /// What holds for every player's piece of a kind, and then what holds for some only.
    fn kind(self, kind: usize) -> Vec<String> {
        let players = 0..self.rules.pieces_by_player.len().max(1);
        let told: Vec<Vec<String>> = players.map(|player| self.piece(&self.rules.pieces_of(player)[kind])).collect();
        let (mut common, mut particular) = (Vec::new(), Vec::new());
        for (player, points) in told.iter().enumerate() {
            for point in points.iter().filter(|point| !told[..player].iter().any(|earlier| earlier.contains(point))) {
                let having: Vec<usize> = (player..told.len()).filter(|&other| told[other].contains(point)).collect();
                if having.len() == told.len() {
                    common.push(point.clone());
                } else {
                    let colors = listed(having.into_iter().map(|color| self.color(color)), "and");
                    particular.push(format!("{colors} only: {point}"));
                }
            }
        }
        [common, particular].concat()
    }

    fn piece(self, piece: &Piece) -> Vec<String> {
        let Piece {
            name: _,
            glyphs,
            reserve,
            start,
            placing,
            moves,
            stops_on,
            safe_on,
            enclosed_on,
            footprint,
            captures,
            captives,
            promotions,
            powers,
            costs,
            racing,
        } = piece;
        let mut points = self.supply(start, reserve);
        points.extend(self.rules.can_be_in_reserve(piece).then(|| self.placing(placing)));
        points.extend(self.costs(costs));
        points.extend(footprint.iter().map(|footprint| self.footprint(footprint)));
        points.extend(self.moves(piece, moves));
        points.extend(self.racing(piece, racing));
        points.extend(stops_on.iter().map(|region| self.stops_on(region)));
        points.extend(self.captures(piece, captures, *captives));
        points.extend(powers.iter().filter_map(|power| match *power {
            Power::Royal => Some(self.royal()),
            Power::Castles { steps, with } => Some(self.castles(steps, with)),
            Power::EnPassant => Some(self.en_passant()),
            Power::CaptivesStay => Some(self.captives_stay()),
            Power::NeverTurnsBack => Some(self.turns_of_a_chain(false)),
            Power::KeepsDirection => Some(self.turns_of_a_chain(true)),
            Power::Neutral => Some(self.neutral()),
            Power::ChangesDirection => Some(self.changes_direction()),
            Power::NeverRevisits => Some(self.never_revisits()),
            Power::CapturesOn => Some(self.captures_on(piece)),
            Power::Pushes(most) => (piece.pushes() == Some(most)).then(|| self.pushes(most)),
            // Told with the moves.
            Power::MovesWhileInReserve | Power::Through(_) => None,
            // With the captures.
            Power::MustCapture | Power::LongestCapture | Power::MayStop => None,
            // `beats` tells them all at once.
            Power::Beats(_) => None,
        }));
        points.extend(safe_on.iter().map(|region| self.safe_on(region)));
        points.extend(enclosed_on.iter().map(|region| self.enclosed_on(region)));
        points.extend(self.promotions(promotions));
        points.extend(self.beats(piece));
        points.extend(self.glyphs(glyphs));
        points
    }

    fn turn(self, phase: &Phase, index: usize) -> Vec<String> {
        // The checks and the stalemates are told with the end, and what acts has a section of its own.
        let Phase {
            moves_per_turn,
            seconds_per_turn,
            plays,
            simultaneous,
            locked,
            cloaked,
            options,
            bans,
            checks: _,
            stalemates: _,
            reactions: _,
            forbidden,
        } = phase;
        let mut points = self.turn_roll(phase);
        match self.rules.lacks_pieces() {
            true => points.extend(self.seed_moves(*moves_per_turn)),
            false if self.rules.shuffles.as_ref().is_some_and(|shuffles| shuffles.in_pairs) => {}
            false => points.push(self.choice(phase, *moves_per_turn, index)),
        }
        points.extend(self.flips());
        points.extend(self.card_play(index));
        points.extend(self.use_of_dice());
        points.extend(self.own_options(phase));
        points.extend(self.who_plays(plays));
        points.extend(simultaneous.then(|| self.rounds()));
        points.extend(bans.iter().filter_map(|ban| self.ban(ban)));
        points.extend(forbidden.iter().map(|test| self.forbidden(test)));
        points.extend(self.rules.check_after_effects.then(|| self.check_after_effects()));
        points.extend(self.closed_spots(locked));
        points.extend(self.cloaks(cloaked));
        points.push(self.passing(phase));
        points.extend(self.swap());
        points.extend(options.iter().filter_map(|option| self.option(option)));
        points.extend(seconds_per_turn.map(|seconds| self.time_limit(seconds)));
        points
    }

    fn ending(self, phase: &Phase, index: usize) -> Vec<String> {
        let is_last = index + 1 == self.rules.phases.len();
        let mut points = self.checks(phase, is_last);
        points.extend(
            self.rules.clears_who_is_out.then(|| "The pieces of a player who is out leave the board.".to_owned()),
        );
        points.push(self.causes(phase));
        if is_last {
            let has_deals = self.rules.cards.as_ref().is_some_and(|cards| cards.deals > 1);
            points.extend(
                has_deals.then(|| "A stalemate ends the deal, and only after the last deal the game.".to_owned()),
            );
            points.extend(self.outcome());
        } else {
            points.push(format!("A stalemate does not end the game here, but begins phase {}.", index + 2));
        }
        points
    }

    pub fn has_own_colors(self) -> bool {
        self.rules.ownership == Ownership::Assigned
    }

    /// `Black`.
    pub fn color(self, color: usize) -> String {
        capitalized(self.rules.colors[color].name())
    }

    /// `your` where pieces have owners, and else `the`.
    pub fn your(self) -> &'static str {
        if self.has_own_colors() { "your" } else { "the" }
    }

    /// `an enemy piece` where pieces have owners, and else `a piece`.
    pub fn an_enemy(self) -> &'static str {
        if self.has_own_colors() { "an enemy piece" } else { "a piece" }
    }
}
