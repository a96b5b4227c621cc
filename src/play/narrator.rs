//! Puts moves into words. It gets views and sightings only.

use super::timeline::{Seen, Sighting};
use crate::board::Spot;
use crate::engine::{Game, Move, MoveKind, Occupant, View};
use crate::language::source::{capitalized, excerpt, listed};
use crate::rules::{Ownership, Rules};

/// The heading quotes this many rules at most.
const MOST_RULES: usize = 60;

/// Whatever it returns is whole lines, unless it is a name.
pub(crate) struct Narrator<'a> {
    pub(super) rules: &'a Rules,
    /// By seat.
    pub(super) names: &'a [String],
}

impl<'a> Narrator<'a> {
    pub fn new(game: &'a Game, names: &'a [String]) -> Self {
        Self { rules: game.rules(), names }
    }

    /// The color that a seat has now, if colors are assigned.
    pub fn color(&self, view: &View, seat: usize) -> Option<usize> {
        (self.rules.ownership == Ownership::Assigned).then(|| view.known().turn().seat_of(seat))
    }

    /// `Player 1 (Black)`.
    pub fn label(&self, view: &View, seat: usize) -> String {
        match self.color(view, seat) {
            Some(color) => format!("{} ({})", self.names[seat], capitalized(self.rules.colors[color].name())),
            None => self.names[seat].clone(),
        }
    }

    /// The `Rules:` and `Players:` lines.
    pub fn heading(&self, view: &View) -> String {
        let (mut rules, mut headings) = (Vec::new(), "");
        for statement in self.rules.statements.iter().take(MOST_RULES) {
            let shown = if statement.headings == headings { "" } else { &statement.headings };
            rules.push(format!("{shown}{}", excerpt(&statement.text)));
            headings = &statement.headings;
        }
        rules.extend((self.rules.statements.len() > MOST_RULES).then(|| "…".to_owned()));
        format!("Rules: {}\n{}", rules.join("; "), self.players(view))
    }

    fn players(&self, view: &View) -> String {
        format!("Players: {}\n", listed((0..self.names.len()).map(|seat| self.label(view, seat)), "and"))
    }

    /// A move and what came of it.
    pub fn tell(&self, sighting: &Sighting) -> String {
        let Sighting { before, after, seat, seen } = sighting;
        let text = match seen {
            Seen::Secret => format!("{} moves in secret\n", self.label(before, *seat)),
            Seen::Blocked(tried) => {
                let (at, label) = (self.spot(tried.to()), self.label(before, *seat));
                let found = after.known().occupant(tried.to()).map_or("piece".to_owned(), |piece| self.piece(piece));
                format!("{at} is occupied: {label} bumps into the {found} there\n")
            }
            Seen::Move(chosen) if before.known().phase().simultaneous => self.deed(before, *seat, *chosen),
            Seen::Move(chosen) => self.deed(before, *seat, *chosen) + &self.effects(before, after, *chosen),
            Seen::Round(round) => {
                let deeds: String = round.iter().map(|&(seat, chosen)| self.deed(before, seat, chosen)).collect();
                deeds + &round.iter().map(|&(_, chosen)| self.arrival(after, chosen)).collect::<String>()
            }
        };
        text + &self.change_of_phase(sighting)
    }

    pub(super) fn deed(&self, before: &View, seat: usize, chosen: Move) -> String {
        let (label, to) = (self.label(before, seat), self.spot(chosen.to()));
        let piece = capitalized(&self.piece(mover(chosen)));
        match chosen.kind() {
            MoveKind::Place => format!("{piece} to {to}\n"),
            MoveKind::Travel => format!("{piece} from {} to {to}\n", self.spot(chosen.from())),
            MoveKind::Pick => format!("{label} picks {to}\n"),
            MoveKind::Pass => format!("{label} passes\n"),
            MoveKind::Swap => format!("{label} swaps colors\n"),
            MoveKind::Offer => format!("{label} offers a draw\n"),
            MoveKind::Agree => format!("{label} agrees to a draw\n"),
            MoveKind::Refuse => format!("{label} refuses a draw\n"),
        }
    }

    /// The captures and the promotion that a move brought, read off the boards before and after.
    fn effects(&self, before: &View, after: &View, chosen: Move) -> String {
        if chosen.kind() == MoveKind::Swap {
            return self.players(after);
        }
        let (was, is) = (before.known(), after.known());
        let left = (chosen.kind() == MoveKind::Travel).then(|| chosen.from());
        let arrival = if chosen.kind() == MoveKind::Pick { was.turn().arrival } else { chosen };
        let mut text = String::new();
        if was.turn().captures != is.turn().captures {
            let mut groups: Vec<(&str, Occupant, Vec<String>)> = Vec::new();
            for spot in self.rules.board.spots().iter().filter(|&spot| Some(spot) != left) {
                let Some(captive) = was.occupant(spot) else { continue };
                let verb = match is.occupant(spot) {
                    None => "Captures",
                    Some(_) if spot == arrival.to() && chosen.arrives() => "Captures",
                    Some(now) if now.color != captive.color => "Converts",
                    Some(_) => continue,
                };
                match groups.iter_mut().find(|group| (group.0, group.1) == (verb, captive)) {
                    Some((.., spots)) => spots.push(self.spot(spot)),
                    None => groups.push((verb, captive, vec![self.spot(spot)])),
                }
            }
            for (verb, captive, spots) in groups {
                text += &format!("{verb} the {} on {}\n", self.piece(captive), listed(spots, "and"));
            }
        }
        if arrival.arrives() { text + &self.promotion(after, arrival) } else { text }
    }

    fn promotion(&self, after: &View, arrival: Move) -> String {
        let now = after.known().occupant(arrival.to());
        let Some(now) = now.filter(|now| now.color == arrival.color() && now.piece != arrival.piece()) else {
            return String::new();
        };
        format!("The {} on {} becomes {}\n", self.piece(mover(arrival)), self.spot(arrival.to()), self.kind(now))
    }

    /// What became of a piece that was played in a simultaneous round.
    fn arrival(&self, after: &View, chosen: Move) -> String {
        match after.known().occupant(chosen.to()) {
            _ if !chosen.arrives() => String::new(),
            Some(survivor) if survivor.color == chosen.color() => self.promotion(after, chosen),
            _ => format!("The {} is lost in the collision on {}\n", self.piece(mover(chosen)), self.spot(chosen.to())),
        }
    }

    fn piece(&self, piece: Occupant) -> String {
        format!("{} {}", self.rules.colors[piece.color].name(), self.rules.pieces[piece.piece].name)
    }

    /// `a king` or `an archer`.
    fn kind(&self, piece: Occupant) -> String {
        let name = &self.rules.pieces[piece.piece].name;
        format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
    }

    fn spot(&self, spot: Spot) -> String {
        format!("({})", self.rules.board.name(spot))
    }
}

fn mover(chosen: Move) -> Occupant {
    Occupant { color: chosen.color(), piece: chosen.piece() }
}
