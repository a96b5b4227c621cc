//! Tracks, and what pieces do on them.

use crate::board::{Shape, Spot};
use crate::language::english::{counted, words_if};
use crate::language::explain::Teller;
use crate::language::source::listed;
use crate::rules::{Finish, Piece, Racing, Sharing, Tracks};

impl Teller<'_> {
    /// What is told with the board.
    pub fn tracks(self) -> Vec<String> {
        let (Tracks { by_player, leads }, mut points) = (&self.rules.tracks, Vec::new());
        match &by_player[..] {
            [] => {}
            [first, ..] if by_player.iter().all(|track| track == first) => {
                points.push(format!("Everyone's track runs {}.", self.course(first)));
            }
            _ => points.extend(
                (0..)
                    .zip(by_player)
                    .map(|(player, track)| format!("{}'s track runs {}.", self.color(player), self.course(track))),
            ),
        }
        if !leads.is_empty() {
            let all =
                listed(leads.iter().map(|&(from, to)| format!("{} to {}", self.spot(from), self.spot(to))), "and");
            points.push(format!("A piece that ends its move on some spots goes on to another, if it can land there, and no further: {all}."));
        }
        if let Some(Sharing { mixes, more: _ }) = &self.rules.sharing {
            let rule = if *mixes { "of any colors" } else { "of one color" };
            let covering = words_if(self.rules.pieces[0].ever_covers(), " Only a piece that is alone can be covered.");
            points.push(format!("A spot holds any number of pieces {rule}.{covering}"));
        }
        points
    }

    /// A track by its ends and the spots at which it turns.
    fn course(self, track: &[Spot]) -> String {
        let board = &self.rules.board;
        let turns = |index: usize| {
            board.shape() == Shape::Lines
                || board.difference([track[index - 1], track[index]])
                    != board.difference([track[index], track[index + 1]])
        };
        let corners = (0..track.len()).filter(|&index| index == 0 || index + 1 == track.len() || turns(index));
        match corners.map(|index| self.spot(track[index])).collect::<Vec<_>>()[..] {
            [ref first, ref last] => format!("from {first} to {last}"),
            ref all => format!("{}, which is {}", all.join("-"), counted(track.len(), "spot")),
        }
    }

    pub fn racing(self, piece: &Piece, racing: &Racing) -> Vec<String> {
        let Racing {
            finish,
            bounces,
            retreats,
            enters_on,
            barriers,
            blocked_by_row,
            blocked_by_stack,
            is_safe_in_pairs,
        } = racing;
        let mut points = Vec::new();
        if piece.runs_a_track() && self.rules.can_be_in_reserve(piece) {
            points.push(match enters_on {
                Some(region) => format!("It enters the track on {}, with any roll but 0.", self.region(region, "or")),
                None => "It enters by going the roll from just before your track.".to_owned(),
            });
        }
        points.extend(barriers.iter().map(|region| format!("It never passes over {}.", self.region(region, "or"))));
        points.extend(
            blocked_by_row
                .map(|count| format!("It never passes over {} on neighboring spots.", counted(count, "enemy piece"))),
        );
        points.extend(
            blocked_by_stack
                .map(|count| format!("It never passes over a spot with {} or more.", counted(count, "enemy piece"))),
        );
        points.extend(retreats.then(|| {
            "If you can neither enter, go on nor finish with any piece, it may go backward by the roll.".to_owned()
        }));
        points.extend(
            bounces.then(|| "The steps that would take it past the last spot are counted back from that.".to_owned()),
        );
        if let Some(Finish { by_any_roll, last_overshoots, only_from }) = finish {
            points.push(match by_any_roll {
                true => "It finishes, and leaves the board, by any roll that takes it past the end of your track.".to_owned(),
                false => "It finishes, and leaves the board, by a roll that takes it just one step past the end of your track.".to_owned(),
            });
            points.extend(
                (*last_overshoots && !by_any_roll)
                    .then(|| "If none of your pieces is behind it, a higher roll will do too.".to_owned()),
            );
            points.extend(only_from.iter().map(|region| {
                format!("It finishes only when all your pieces that are left stand on {}.", self.region(region, "or"))
            }));
        }
        points.extend(
            is_safe_in_pairs
                .then(|| "It cannot be covered while a piece of its color stands next to it on the track.".to_owned()),
        );
        points
    }
}
