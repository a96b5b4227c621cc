//! The planes that differ from spot to spot.

use super::Sight;
use super::sheet::Sheet;
use crate::board::Bits;
use crate::engine::agenda::It;
use crate::engine::fast::Layer;
use crate::engine::{Move, Occupant, State};
use crate::rules::Kinds;

impl Sight<'_> {
    /// All but the contents of the spots. `barred` is what [`Barred::find`] gives.
    #[inline(never)]
    pub(super) fn marks(self, barred: &[Move], sheet: &mut impl Sheet) {
        let Self { known, rules, parts, player } = self;
        if self.rules.board.spots().is_empty() {
            return;
        }

        if let Some(goals) = parts.goals.get(known.phase_index()) {
            for (player, whose) in self.players() {
                sheet.spots(format_args!("{whose} goal"), &goals[player]);
            }
        }
        if !parts.small_boards.is_empty() {
            self.claims(sheet);
        }
        for kind in parts.origins.iter() {
            sheet.spots(format_args!("was a {}", rules.pieces[kind].name), &known.machine.layer(Layer::Origin(kind)));
        }
        let marks = [
            (parts.first_moves, "unmoved", Layer::Unmoved),
            (parts.castling, "castling", Layer::Castling),
            (parts.en_passant, "en passant spot", Layer::Crossed),
            (parts.en_passant, "en passant piece", Layer::Passer),
            (parts.cloaks, "bumped into", Layer::Bumped(player)),
            (parts.chains || parts.picks, "came from", Layer::CameFrom),
            (parts.trails, "left in this chain", Layer::Trail),
            (parts.captives_stay, "captive", Layer::Doomed),
        ];
        for &(exists, name, layer) in &marks {
            if exists {
                sheet.spots(format_args!("{name}"), &known.machine.layer(layer));
            }
        }
        if parts.has_steps() {
            self.move_in_hand(sheet);
        }
        if parts.bans_boards {
            self.barred(barred, sheet);
        }
        if parts.has_gaps {
            sheet.spots(format_args!("board"), rules.board.spots());
        }
    }

    #[inline(always)]
    pub(super) fn contents(self, sheet: &mut impl Sheet) {
        let Self { known, rules, parts, .. } = self;
        if let Some(seeds) = &rules.seeds {
            let counts = || known.all_counts().iter().map(|&count| u32::from(count)).enumerate();
            if seeds.sowing().is_none() {
                return sheet.by_spot(format_args!("seeds"), counts());
            }
            for (player, whose) in self.players() {
                let side = counts().skip(player * seeds.side_length()).take(seeds.side_length());
                sheet.by_spot(format_args!("{whose} seeds"), side);
            }
            return;
        }
        if parts.owned_kinds == 0 {
            return;
        }
        self.each_piece(|piece, whose, name| match rules.sharing {
            Some(_) => {
                let spots = known.machine.layer(Layer::Pieces(piece));
                let counts = spots.iter().map(|spot| (spot, known.pieces_on(spot, piece.color)));
                sheet.by_spot(format_args!("{whose} {name}"), counts);
            }
            None => sheet.spots(format_args!("{whose} {name}"), &known.machine.layer(Layer::Pieces(piece))),
        });
        if rules.shuffles.as_ref().is_some_and(|shuffles| shuffles.in_pairs) {
            self.each_shuffled_piece(|piece, whose, name| {
                let spots = known.backs().known.iter().filter(|(_, it)| *it == piece).map(|&(spot, _)| spot);
                sheet.marked(format_args!("remembered {whose} {name}"), spots);
            });
        }
    }

    /// The piece of each plane with which [`Self::contents`] begins. There are none where those planes hold counts.
    pub(super) fn plain_pieces(self) -> Vec<Occupant> {
        let mut pieces = Vec::new();
        if self.rules.seeds.is_none() && self.rules.sharing.is_none() && self.parts.owned_kinds > 0 {
            self.each_piece(|piece, _, _| pieces.push(piece));
        }
        pieces
    }

    /// Visits each color and kind with their names, the player's own first and the neutral ones last.
    #[inline(always)]
    fn each_piece(self, mut visit: impl FnMut(Occupant, &str, &str)) {
        let (pieces, owned) = (&self.rules.pieces, self.parts.owned_kinds);
        for (color, whose) in self.colors() {
            (0..owned).for_each(|piece| visit(Occupant { color, piece }, whose, &pieces[piece].name));
        }
        for (piece, kind) in pieces.iter().enumerate().skip(owned) {
            visit(Occupant { color: self.rules.neutral_color(), piece }, "neutral", &kind.name);
        }
    }

    /// The same for the kinds that start shuffled.
    pub(super) fn each_shuffled_piece(self, mut visit: impl FnMut(Occupant, &str, &str)) {
        let shuffled = self.rules.shuffles.iter().flat_map(|shuffles| &shuffles.pieces);
        let kinds: Kinds = shuffled.map(|&(_, kind)| kind).collect();
        self.each_piece(|piece, whose, name| {
            if kinds.contains(piece.piece) {
                visit(piece, whose, name);
            }
        });
    }

    fn claims(self, sheet: &mut impl Sheet) {
        let (claims, claiming) = (self.known.machine.sundries().claims, self.rules.claiming);
        let spots = |boards: u64| Bits([boards]).iter().flat_map(|board| self.parts.small_boards[board].iter());
        for (player, whose) in self.players().filter(|_| claiming.row.is_some()) {
            sheet.marked(format_args!("{whose} small board"), spots(claims.by_player[player]));
        }
        if claiming.picks_next {
            sheet.marked(format_args!("next small board"), spots(claims.next.map_or(0, |board| 1 << board)));
        }
    }

    fn barred(self, barred: &[Move], sheet: &mut impl Sheet) {
        let (placements, others) = (barred.iter().filter(|it| it.arrives() && !it.travels()), barred.iter());
        for (color, whose) in self.colors().take(if self.parts.is_assigned { 1 } else { usize::MAX }) {
            for kind in self.parts.placeable.iter() {
                let fitting = placements.clone().filter(|it| (it.color(), it.piece()) == (color, kind));
                sheet.marked(
                    format_args!("barred to {whose} {}", self.rules.pieces[kind].name),
                    fitting.map(|it| it.to()),
                );
            }
        }
        if self.known.game().has_moving_pieces() || self.parts.has_steps() {
            sheet.marked(format_args!("barred from"), others.clone().filter(|it| it.travels()).map(|it| it.from()));
            sheet.marked(format_args!("barred to"), others.filter(|it| it.travels() || it.picks()).map(|it| it.to()));
        }
    }

    fn move_in_hand(self, sheet: &mut impl Sheet) {
        let (known, agenda) = (self.known, self.known.machine.agenda());
        let moving = known.active_piece().map(|(_, spot)| spot).or(agenda.arrived.standing());
        sheet.marked(format_args!("moving piece"), moving);
        if !self.parts.choices.is_empty() {
            let it = known.acting().map_or(It::default(), |(call, ..)| call.it);
            sheet.marked(format_args!("the rule's piece"), it.spot());
            sheet.marked(format_args!("the rule's piece left"), it.left.map(usize::from));
            sheet.marked(format_args!("the rule's piece came from"), it.came_from.map(usize::from));
        }
    }
}

/// Finds the moves that only an earlier board makes illegal, as in a ko.
#[derive(Default)]
pub(super) struct Barred {
    forgetful: Option<State>,
    moves: Vec<Move>,
    legal: Vec<Move>,
}

impl Barred {
    /// There are none without `legal` moves.
    pub fn find(&mut self, state: &State, legal: &[Move]) -> &[Move] {
        if legal.is_empty() {
            return &[];
        }
        let forgetful = self.forgetful.get_or_insert_with(|| state.clone());
        forgetful.clone_from(state);
        forgetful.machine.forget_boards();
        forgetful.list_moves(&mut self.moves);
        if self.moves == legal {
            return &[];
        }
        legal.clone_into(&mut self.legal);
        self.legal.sort_unstable();
        self.moves.retain(|it| self.legal.binary_search(it).is_err());
        &self.moves
    }
}
