//! The moves of a game as each audience has seen them.

use super::naming::{label, respelled};
use super::transfers::{self, Transfer};
use crate::board::{Spot, SpotSet};
use crate::engine::{Event, Game, Move, MoveKind, News, Occupant};
use crate::play::{Audience, Joiner, Narrator, Played, Seen, Sighting, Table, Timeline, is_in_mid_roll};
use crate::rules::{PlayedTo, Throw};

const DEAL: &str = "deal";

/// One move that an audience knows of, with what was dealt for it. What is dealt before the first is part of the start.
pub(super) struct Entry {
    /// How many moves had really been made after it. That can be a secret.
    pub made: usize,
    pub seat: usize,
    /// As a list of moves has it.
    pub label: String,
    /// The move and what came of it, in whole lines.
    pub words: String,
    pub spots: SpotSet,
    /// Each piece that went from one spot to another.
    pub slides: Vec<[Spot; 2]>,
    pub transfers: Vec<Transfer>,
    /// The dice, if it is a roll. All the dice of a roll are one entry.
    pub throw: Option<Throw>,
    /// The seats that placed a piece in the simultaneous round which it completed, and those pieces.
    pub round: Vec<(usize, Occupant)>,
    /// Whether it placed one piece on all its spots.
    pub is_one_piece: bool,
    /// Whether a list of moves has a new line for it, if that goes by tricks and deals and not by the order of the seats.
    pub starts_a_line: Option<bool>,
    /// The pair that it turned up.
    pub glimpsed: Vec<(Spot, Occupant)>,
}

pub(super) struct Journal(Vec<(Audience, Joiner, Vec<Entry>)>);

impl Journal {
    /// Of all the moves so far.
    pub fn of(table: &Table) -> Self {
        let game = table.game();
        let partial = (0..game.seats()).map(Audience::Seat).chain([Audience::Public]).filter(|_| game.has_secrets());
        let mut journal = Self(
            partial.chain([Audience::AllSeeing]).map(|audience| (audience, Joiner::default(), Vec::new())).collect(),
        );
        let (mut timeline, narrator) = (Timeline::new(game), Narrator::new(game, table.names()));
        let dealt = table.first_deal();
        table.moves().take(dealt).for_each(|deal| timeline.advance(deal));
        for (made, chosen) in (1..).zip(table.moves()).skip(dealt) {
            journal.add(&narrator, &timeline.play(chosen), made);
        }
        journal
    }

    /// Takes note of the move that was just made at a table.
    pub fn note(&mut self, table: &Table, played: &Played) {
        self.add(&Narrator::new(table.game(), table.names()), played, table.moves().len());
    }

    fn add(&mut self, narrator: &Narrator, played: &Played, made: usize) {
        for (audience, joiner, entries) in &mut self.0 {
            let whole = played.seen_by(*audience).and_then(|sighting| joiner.join(sighting));
            let Some(sighting) = whole.filter(|it| !is_in_mid_roll(it.after.known())) else { continue };
            entries.push(entry(&sighting, narrator, made));
            if sighting.after.game().rules().cards.as_ref().is_some_and(|cards| cards.at_once) {
                name_cards(entries, &sighting);
            }
            if let Seen::Round(round) = &sighting.seen {
                for (earlier, &(_, chosen)) in entries.iter_mut().rev().zip(round.iter().rev()) {
                    earlier.label = label(sighting.after.game(), chosen);
                }
            }
        }
    }

    pub fn entries(&self, audience: Audience) -> &[Entry] {
        self.0.iter().find(|(own, ..)| *own == audience).map_or(&[], |(.., entries)| entries)
    }
}

fn entry(sighting: &Sighting, narrator: &Narrator, made: usize) -> Entry {
    let game = sighting.after.game();
    let throw =
        sighting.events.iter().find_map(|it| if let Event::Rolled { throw, .. } = *it { Some(throw) } else { None });
    let label = match &sighting.seen {
        _ if let Some(throw) = throw => roll_label(game, throw),
        _ if sighting.is_a_deal() => DEAL.to_owned(),
        // A round's choices get their labels together.
        Seen::Nothing | Seen::Secret | Seen::Round(_) => "?".to_owned(),
        Seen::Move(chosen) => label(game, *chosen),
        Seen::Blocked(tried) => format!("({})", label(game, *tried)),
    };
    let (mut spots, slides) = (sighting.spots(), slides(game, &sighting.events));
    // The terminal leaves a placement on a hash unmarked.
    if let (Seen::Move(chosen), true) = (&sighting.seen, spots.is_empty()) {
        spots.insert_if(chosen.to() % game.board().spot_count(), chosen.arrives());
    }
    let placed = |&(seat, chosen): &(usize, Move)| {
        (chosen.kind() == MoveKind::Place).then(|| (seat, sighting.before.known().mover_of(chosen)))
    };
    let round =
        if let Seen::Round(round) = &sighting.seen { round.iter().filter_map(placed).collect() } else { Vec::new() };
    let is_one_piece = matches!(sighting.seen, Seen::Move(chosen) if chosen.pose().is_some());
    Entry {
        made,
        seat: sighting.seat,
        label,
        words: respelled(game, &narrator.tell(sighting)),
        spots,
        slides,
        transfers: transfers::of(game, &sighting.events),
        throw,
        round,
        is_one_piece,
        starts_a_line: starts_a_line(sighting),
        glimpsed: sighting.glimpsed(),
    }
}

fn starts_a_line(sighting: &Sighting) -> Option<bool> {
    let is_to_a_trick = sighting.before.known().card_play().is_some_and(|play| play.goes_to == Some(PlayedTo::Tricks))
        && sighting.events.iter().any(|it| matches!(it, Event::Cards(News::Played { .. } | News::Sealed { .. })));
    sighting.is_a_deal().then_some(true).or(is_to_a_trick.then(|| sighting.before.known().trick().is_empty()))
}

/// Gives the cards that were played face down their names, now that they have been turned over.
fn name_cards(entries: &mut [Entry], sighting: &Sighting) {
    for event in sighting.events.iter().filter(|_| starts_a_line(sighting).is_some()) {
        if let Event::Cards(News::Played { player, card, named }) = *event
            && let Some(entry) = entries
                .iter_mut()
                .rfind(|it| it.seat == usize::from(player) && it.starts_a_line.is_some())
                .filter(|it| it.label != DEAL)
        {
            entry.label = label(sighting.after.game(), Move::of_card(card, named));
        }
    }
}

/// The dice if each is a move, and otherwise what they come to.
fn roll_label(game: &Game, throw: Throw) -> String {
    match game.rules().dice.each_is_a_move {
        true => throw.faces().iter().map(u8::to_string).collect::<Vec<_>>().join(" "),
        false => throw.total.to_string(),
    }
}

fn slides(game: &Game, events: &[Event]) -> Vec<[Spot; 2]> {
    let of_event = |event: &Event| match *event {
        Event::Moved { from, to, piece: _ } => vec![[from, to]],
        Event::Turned { corner, side, right } => {
            let (last, spot) = (side as i64 - 1, |x, y| game.board().offset(corner, &[x, y, 0, 0, 0, 0]));
            let turned =
                |x: i64, y: i64| Some([spot(x, y)?, if right { spot(y, last - x) } else { spot(last - y, x) }?]);
            (0..=last).flat_map(|x| (0..=last).filter_map(move |y| turned(x, y))).collect()
        }
        _ => Vec::new(),
    };
    events.iter().flat_map(of_event).collect()
}
