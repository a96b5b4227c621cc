//! The fields of FEN after the board: who is to move, castling, en passant and the clocks.

use super::alphabet::Style;
use super::board::Layout;
use super::draft::Draft;
use super::values::{number, or_none};
use super::{Codec, Read};
use crate::board::SpotSet;
use crate::engine::Setup;
use crate::language::source::{excerpt, listed};
use crate::rules::{Color, Ownership, TurnOption};
use crate::sole::sole;

impl Codec<'_> {
    pub(super) fn write_fields(&self, draft: &Draft) -> String {
        let setup = &draft.setup;
        let mut fields = vec![self.write_board(setup), self.side_name(self.alphabet.style, setup.turn.player.into())];
        let rights = [self.write_rights(&draft.rights), or_none(draft.crossed.map(|it| self.spot_name(it)))];
        // Programs that write x and o have no such fields.
        if self.alphabet.style == Style::Kinds || rights != ["-", "-"] {
            fields.extend(rights);
        }
        fields.extend([draft.clock, draft.move_number].map(|count| count.to_string()));
        fields.join(" ")
    }

    pub(super) fn read_fields(&self, layout: Layout, fields: &[&str]) -> Read<Draft> {
        let Layout { mut setup, style, mut pocket, gaps: _ } = layout;
        let (side, rest) = fields.split_first().map_or((None, fields), |(side, rest)| (Some(*side), rest));
        let is_number = |field: &&str| field.trim_start_matches('-').starts_with(|it: char| it.is_ascii_digit());
        let is_count = |field: &&str| is_number(field) && field.ends_with(|it: char| it.is_ascii_digit());
        let (mut words, counts) = rest.split_at(rest.iter().position(is_count).unwrap_or(rest.len()));
        if let Some(extra) = words.get(2).or(counts.get(2)) {
            return Err(format!(
                "`{}` is a field too many: after the board come who is to move, castling, en passant and two clocks",
                excerpt(extra)
            ));
        }
        let mut counts = counts.iter().map(|count| number(count)).collect::<Read<Vec<u32>>>()?;

        let is_sfen = pocket.is_none() && words.len() == 1 && counts.len() <= 1 && self.has_hands();
        if is_sfen {
            (pocket, words) = (Some(words[0]), &[]);
            counts = counts.iter().flat_map(|ply| [0, ply.div_ceil(2)]).collect();
        }
        setup.reserves = match pocket {
            Some(pocket) => self.read_pocket(style, pocket)?,
            None => self.usual_reserves(&setup),
        };
        let player = match side {
            // There `w` and `b` are the colors, as they are beside the letters of colors.
            Some(side) => self.read_side(if is_sfen { Style::Colors } else { style }, side)?,
            None => self.added_pieces(&setup) % if self.only_fills() { self.rules.players } else { 1 },
        };
        setup.turn.player = player as u8;

        let rights = words.first().map_or(Ok(SpotSet::EMPTY), |rights| self.read_rights(rights))?;
        // Some programs list every spot that was crossed.
        let first_spot = |spots: &str| match spots.char_indices().skip(1).find(|(_, it)| it.is_alphabetic()) {
            Some((second, _)) => self.read_spot(&spots[..second]),
            None => self.read_spot(spots),
        };
        let crossed = words.get(1).filter(|&&word| word != "-").map(|spots| first_spot(spots));
        let crossed = crossed.transpose().map_err(|why| format!("for en passant, {why}"))?;
        let move_number = counts.get(1).map_or_else(|| self.least_move_number(&setup), |&given| given.max(1));
        Ok(Draft::new(setup, rights, crossed, counts.first().copied().unwrap_or(0), move_number))
    }

    /// Whether the game is of the kind that SFEN is for: Black sits at the bottom, and captives go to a hand.
    fn has_hands(&self) -> bool {
        self.rules.reincarnates()
            && self.rules.colors[self.alphabet.upper] == Color::Black
            && self.start.castling.is_empty()
    }

    /// Whether each turn adds just one piece.
    fn only_fills(&self) -> bool {
        let rules = self.rules;
        let is_simple = matches!(&rules.phases[..], [phase] if phase.moves_per_turn == 1
            && !phase.simultaneous
            && !phase.offers(TurnOption::Pass)
            && !phase.plays.contains(&false));
        is_simple
            && rules.first_turn_moves.is_none()
            && !rules.pieces.iter().any(|it| it.ever_moves() || it.ever_captures())
    }

    fn added_pieces(&self, setup: &Setup) -> usize {
        let count = |setup| self.alphabet.every_piece().map(|piece| self.placed(setup, piece) as usize).sum::<usize>();
        count(setup).saturating_sub(count(&self.start))
    }

    /// The number of the move where none is given: 1, unless that would bring back a first turn that is plainly over.
    fn least_move_number(&self, setup: &Setup) -> u32 {
        let first_turn = self.rules.first_turn_moves.unwrap_or(self.rules.phases[0].moves_per_turn) as usize;
        let is_special = self.rules.swap && setup.turn.player == 1 || self.rules.first_turn_moves.is_some();
        1 + u32::from(is_special && self.added_pieces(setup) > first_turn.saturating_mul(setup.turn.player.into()))
    }

    fn color_of(&self, player: usize) -> Option<Color> {
        self.rules.colors.get(player).copied().filter(|_| self.rules.ownership == Ownership::Assigned)
    }

    /// `white`, or `p2` for a player without a color.
    pub(super) fn player_name(&self, player: usize) -> String {
        self.color_of(player).map_or_else(|| format!("p{}", player + 1), |color| color.name().to_owned())
    }

    fn side_name(&self, style: Style, player: usize) -> String {
        match style {
            _ if self.color_of(player).is_none() => self.player_name(player),
            Style::Colors | Style::Capitals => self.alphabet.color_letter(player).into(),
            Style::Kinds | Style::UsualKinds => if player == self.alphabet.upper { "w" } else { "b" }.into(),
            Style::Names => self.player_name(player),
        }
    }

    pub(super) fn read_side(&self, style: Style, text: &str) -> Read<usize> {
        let (name, players) = (text.to_lowercase(), 0..self.rules.players);
        let initial = |player| self.player_name(player).chars().take(1).collect::<String>();
        let names: [&dyn Fn(usize) -> String; 4] = [
            &|player| self.side_name(style, player),
            &|player| self.player_name(player),
            &|player| format!("p{}", player + 1),
            &|player| match self.color_of(player) {
                Some(_) => self.alphabet.color_letter(player).into(),
                None => ["x", "o"].get(player).copied().unwrap_or_default().into(),
            },
        ];
        let named = names.iter().find_map(|name_of| players.clone().find(|&player| name_of(player) == name));
        named.or_else(|| sole(players.clone().filter(|&player| initial(player) == name))).ok_or_else(|| {
            let known = players.clone().map(|player| format!("`{}`", self.side_name(style, player)));
            format!("`{}` is no player: write {}", excerpt(text), listed(known, "or"))
        })
    }
}
