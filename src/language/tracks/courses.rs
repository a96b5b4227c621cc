//! The spots of each player's track, and the numbers by which rules name them.

use super::TrackSentence;
use crate::board::{Directions, Shape, Spot, SpotSet};
use crate::language::Diagnostic;
use crate::language::board::{Geometry, Landmarks};
use crate::language::code::Code;
use crate::language::regions::Point;
use crate::language::source::Span;
use crate::rules::Region;

impl Geometry<'_> {
    /// By player, the spots of their track. It is empty in a game that has none, and a player's is after an error.
    pub fn lay_tracks(&self) -> Vec<Vec<Spot>> {
        let Some(marks) = self.landmarks.as_ref().filter(|it| it.outline().shape().holds_pieces()) else {
            return Vec::new();
        };
        let whole: Vec<Spot> = (0..marks.board.spot_count()).filter(|_| marks.board.shape() == Shape::Track).collect();
        let mut tracks = vec![whole; self.cast.players];
        let mut runs: Vec<_> = self.script.all::<TrackSentence>().collect();
        // A color's own track replaces everyone's, and is then turned round.
        runs.sort_by_key(|(_, it)| (matches!(it, TrackSentence::OtherWay(_)), it.sets_a_player_apart()));
        for (statement, sentence) in runs {
            match sentence {
                TrackSentence::Runs(None, points) => tracks.fill(self.course(points, marks).unwrap_or_default()),
                TrackSentence::Runs(Some(color), points) => {
                    let course = self.course(points, marks).unwrap_or_default();
                    self.cast.player(color.value).into_iter().for_each(|player| tracks[player].clone_from(&course));
                }
                TrackSentence::OtherWay(colors) => {
                    for player in colors.iter().filter_map(|color| self.cast.player(color.value)) {
                        self.require_track_of(&tracks[player], statement.span);
                        tracks[player].reverse();
                    }
                }
                _ => {}
            }
        }
        if tracks.iter().all(Vec::is_empty) { Vec::new() } else { tracks }
    }

    fn course(&self, points: &[Point], marks: &Landmarks) -> Option<Vec<Spot>> {
        let (board, mut spots) = (&marks.board, vec![self.spot(&points[0], marks)?]);
        for point in &points[1..] {
            let (from, to) = (spots[spots.len() - 1], self.spot(point, marks)?);
            let refuse = |message: String, help: &str| {
                self.script.report(Diagnostic::new(Code::BadBoard, point.span, message).with_help(help));
                None
            };
            let leg =
                board.rays(from, Directions::ANY).find_map(|ray| Some(&ray[..=ray.iter().position(|&it| it == to)?]));
            let Some(leg) = leg else {
                let message = format!("no straight line leads from ({}) to ({})", board.name(from), board.name(to));
                return refuse(message, "name each spot at which the track turns");
            };
            if let Some(&twice) = leg.iter().find(|spot| spots.contains(spot)) {
                return refuse(
                    format!("this track comes to ({}) twice", board.name(twice)),
                    "a track has each spot once: end it sooner",
                );
            }
            spots.extend(leg);
        }
        Some(spots)
    }

    /// Refuses the words at `span`, which need a track, if this one is empty.
    pub(super) fn require_track_of(&self, track: &[Spot], span: Span) -> bool {
        if track.is_empty() && self.script.is_sound() {
            let message = if self.tracks.is_empty() {
                "this needs a track, but the game has none"
            } else {
                "this needs a track for every color"
            };
            let help = "write `Played on a track of 30`, or draw one on the board, as in `The track runs a1-h1-h8`";
            self.script.report(Diagnostic::new(Code::NoTrack, span, message).with_help(help));
        }
        !track.is_empty()
    }

    /// The spots of `spots 4 to 9`, which count along the player's `own` track, or else along the board or the only track.
    pub fn numbered_spots(&self, own: bool, stretches: &[(u32, u32)], span: Span) -> Option<Region> {
        let board = &self.landmarks.as_ref()?.board;
        let strip = vec![(0..board.spot_count()).collect(); self.cast.players];
        let tracks = if !own && board.dimensions() == 1 { &strip } else { &self.tracks };
        let shortest = tracks.iter().min_by_key(|track| track.len()).map_or(&[][..], Vec::as_slice);
        self.require_track_of(shortest, span).then_some(())?;
        if !own && tracks.iter().any(|track| *track != tracks[0]) {
            let error = Diagnostic::new(
                Code::TwoReadings,
                span,
                "the colors have different tracks, and this does not say whose it counts along",
            );
            self.script.report(
                error.with_help("write `own spot` for each player's, or name the spot by its place, as in `d2`"),
            );
            return None;
        }
        if let Some(&(_, last)) = stretches.iter().find(|&&(_, last)| last as usize > shortest.len()) {
            self.off_board(
                span,
                format!("there is no spot {last}"),
                format!("they are numbered from 1 to {}", shortest.len()),
            );
            return None;
        }
        let spots = |player: usize| -> SpotSet {
            stretches
                .iter()
                .flat_map(|&(first, last)| &tracks[player][first as usize - 1..last as usize])
                .copied()
                .collect()
        };
        Some(Region::of_players(&self.cast.sides, spots))
    }
}
