//! Puts moves into words. It gets views and sightings only.

use super::dealing::awaits_a_deal;
use super::effects::{condensed, is_by_a_rule};
use super::sighting::{Seen, Sighting};
use super::timeline::acting_seat;
use crate::board::{Shape, Spot};
use crate::engine::{Choosing, Event, Fate, Game, Move, MoveKind, Occupant, View};
use crate::language::english::{counted, with_article};
use crate::language::source::{capitalized, listed};
use crate::language::spelling::singular;
use crate::rules::{CardEffect, DealTo, Effect, GiveTo, Power, Trigger};
use crate::scene::{Figures, seat_color};

/// Effects that feed each other can do a thousand things in one move.
const MOST_LINES: usize = 40;

/// Whatever it returns is whole lines, unless it is a name.
pub(crate) struct Narrator<'a> {
    pub(super) game: &'a Game,
    /// By seat.
    pub(super) names: &'a [String],
    figures: Figures,
}

impl<'a> Narrator<'a> {
    pub fn new(game: &'a Game, names: &'a [String]) -> Self {
        Self { game, names, figures: Figures::of(game) }
    }

    /// `Player 1 (Black)`.
    pub fn label(&self, view: &View, seat: usize) -> String {
        match seat_color(view.known(), seat) {
            Some(color) => format!("{} ({})", self.names[seat], self.color(color)),
            None => self.names[seat].clone(),
        }
    }

    /// Who is to move: a seat's [label](Self::label), or Chance with that of the seat for which it rolls or deals.
    pub fn mover(&self, view: &View) -> String {
        let label = acting_seat(view.known()).map(|seat| self.label(view, seat)).unwrap_or_default();
        let verb = if awaits_a_deal(view.known()) { "dealing" } else { "rolling" };
        if view.known().awaits_chance() { format!("Chance, {verb} for {label},") } else { label }
    }

    /// The `Players:` line.
    pub fn players(&self, view: &View) -> String {
        format!("Players: {}\n", listed((0..self.names.len()).map(|seat| self.label(view, seat)), "and"))
    }

    /// A move and what came of it.
    pub fn tell(&self, sighting: &Sighting) -> String {
        let Sighting { before, after, seat, seen, events, phase_ends } = sighting;
        let mut text = match seen {
            Seen::Nothing | Seen::Blocked(_) => String::new(),
            Seen::Secret => format!("{} moves in secret\n", self.label(before, *seat)),
            Seen::Move(Move::SWAP) => self.deed(before, *seat, Move::SWAP) + &self.players(after),
            Seen::Move(chosen)
                if self.only_moves_cards(*chosen) && events.iter().any(|it| matches!(it, Event::Cards(_))) =>
            {
                String::new()
            }
            Seen::Move(chosen) => self.deed(before, *seat, *chosen),
            Seen::Round(round) => round.iter().map(|&(seat, chosen)| self.deed(before, seat, chosen)).collect(),
        };
        // The choice of a number tells of its counter itself.
        let is_chosen = matches!((seen, &events[..]), (Seen::Move(chosen), [Event::Counted { .. }, ..]) if chosen.kind() == MoveKind::Choose);
        text += &self.effects(sighting, &condensed(&events[usize::from(is_chosen)..], after.outcome().is_some()));
        text.extend(phase_ends.iter().map(|end| self.change_of_phase(after, end)));
        // A check that ends the game is told with the result.
        let checked = after.known().players_in_check().filter(|_| after.outcome().is_none());
        text.extend(checked.map(|player| format!("{} is in check\n", self.color(player))));
        text
    }

    pub(super) fn deed(&self, before: &View, seat: usize, chosen: Move) -> String {
        let (label, to) = (self.label(before, seat), self.spot(chosen.to()));
        let piece = || capitalized(&self.piece(before.known().mover_of(chosen)));
        match chosen.kind() {
            // Their events tell more.
            MoveKind::Roll | MoveKind::Sow | MoveKind::Take | MoveKind::Finish => String::new(),
            MoveKind::Deal | MoveKind::Card | MoveKind::Bet | MoveKind::DealPiece | MoveKind::Flip => String::new(),
            MoveKind::Place if self.game.board().is_between_dots(chosen.to()) => {
                format!("{label} draws the line {to}\n")
            }
            MoveKind::Place => {
                let spots = self.game.targets(chosen).into_iter().map(|spot| self.spot(spot));
                format!("{} to {}\n", piece(), listed(spots, "and"))
            }
            MoveKind::Travel => format!("{} from {} to {to}\n", piece(), self.spot(chosen.from())),
            MoveKind::Choose => {
                let noun = match before.known().effect_choice().map(|choice| choice.what) {
                    Some(Choosing::Number(counter)) => singular(&self.game.rules().counters[counter].name),
                    _ => "number".to_owned(),
                };
                format!("{label} chooses {} of {}\n", with_article(&noun), chosen.value())
            }
            MoveKind::Pick => format!("{label} picks {to}\n"),
            MoveKind::Stop => {
                format!("{label} stops {}\n", if before.known().chain_takes_runs() { "capturing" } else { "jumping" })
            }
            MoveKind::Option => format!("{label} chooses to {}\n", self.game.notation(chosen)),
            MoveKind::Rotate => {
                format!("{label} turns the block at {to} {}\n", if chosen.turns_right() { "right" } else { "left" })
            }
            MoveKind::Pass => format!("{label} passes\n"),
            MoveKind::Swap => format!("{label} swaps colors\n"),
            MoveKind::Offer => format!("{label} offers a draw\n"),
            MoveKind::Agree => format!("{label} agrees to a draw\n"),
            MoveKind::Refuse => format!("{label} refuses a draw\n"),
        }
    }

    /// Whether it is an option that does no more than draw or play, which the cards tell.
    fn only_moves_cards(&self, chosen: Move) -> bool {
        let mut rules = self.game.rules().reactions().filter(|it| it.trigger == Trigger::Option(chosen.option_name()));
        let moves_cards = |effect: &Effect| {
            matches!(effect, Effect::Cards(CardEffect::Give(GiveTo::Play, _) | CardEffect::Deal(DealTo::Hand, _)))
        };
        chosen.kind() == MoveKind::Option && rules.all(|rule| rule.effects.iter().all(|deed| moves_cards(&deed.effect)))
    }

    /// What a move brought about. Lines that differ only in their spots are joined.
    fn effects(&self, sighting: &Sighting, events: &[Event]) -> String {
        let (before, mover) = (&sighting.before, self.label(&sighting.before, sighting.seat));
        let mut lines: Vec<(String, Vec<String>)> = Vec::new();
        let face_down = self.game.rules().shuffles.as_ref().and_then(|shuffles| shuffles.face_down());
        // The other shuffled pieces are dealt at the start, before any could be moved.
        let is_face_down = |spot| !sighting.is_a_deal() || face_down.is_some_and(|lot| lot.spots.contains(spot));
        for (index, &event) in events.iter().enumerate() {
            let line = match event {
                Event::Lifted { from, seeds } => {
                    let lead = if index == 0 { format!("{mover} sows") } else { "Sows on with".to_owned() };
                    let end = match events.get(index + 1) {
                        Some(&Event::Dropped { into: Some(pit), .. }) => format!(" to {}", self.spot(pit)),
                        Some(Event::Dropped { into: None, .. }) => " to the store".to_owned(),
                        _ => String::new(),
                    };
                    format!("{lead} {} from {}{end}", counted(seeds, "seed"), self.spot(from))
                }
                Event::Moved { from, to, piece: _ }
                    if index > 0 && self.game.rules().tracks.lead_from(from) == Some(to) =>
                {
                    format!("{} leads to {}", capitalized(&self.spot(from)), self.spot(to))
                }
                Event::Displaced { piece, from, to } => {
                    format!(
                        "Captures the {} on {}, which goes to {}",
                        self.piece(piece),
                        self.spot(from),
                        self.spot(to)
                    )
                }
                Event::Moved { piece, from, to } if self.is_pushed(&events[..index], from, Some(to)) => {
                    format!("Pushes the {} from {} to {}", self.piece(piece), self.spot(from), self.spot(to))
                }
                Event::Took { piece, on, fate } if self.falls(&events[..index], before, on) => {
                    let remark = self.remark(before, event, (piece, on, fate));
                    format!("Pushes the {} on {} off the board{remark}", self.piece(piece), self.spot(on))
                }
                Event::Placed { .. } | Event::Moved { .. } if is_by_a_rule(&events[..index], before) => {
                    self.add_effect(event, before, &mut lines);
                    continue;
                }
                Event::Moved { piece, from, to } if index > 0 && !before.known().is_simultaneous() => {
                    let noun = &self.figures.get(piece).noun;
                    format!("Castles: the {noun} goes from {} to {}", self.spot(from), self.spot(to))
                }
                // The move tells the first two itself, and a phase's end is told apart.
                Event::Placed { .. } | Event::Moved { .. } | Event::Stalemate { .. } => continue,
                Event::Took { piece, on, fate } => {
                    let verb = match fate {
                        Fate::Removed | Fate::Reincarnated | Fate::Demoted | Fate::Returned | Fate::Swapped => {
                            "Captures"
                        }
                        Fate::Converted => "Converts",
                    };
                    let lead = format!("{verb} the {} on ", self.piece(piece));
                    let remark = self.remark(before, events[0], (piece, on, fate));
                    match lines.iter_mut().find(|(other, _)| *other == lead) {
                        _ if !remark.is_empty() => lines.push((lead + &self.spot(on) + &remark, Vec::new())),
                        Some((_, spots)) => spots.push(self.spot(on)),
                        None => lines.push((lead, vec![self.spot(on)])),
                    }
                    continue;
                }
                Event::Became { piece, into, on } => {
                    let new = with_article(&self.figures.get(Occupant { piece: into, ..piece }).noun);
                    format!("The {} on {} becomes {new}", self.piece(piece), self.spot(on))
                }
                Event::Removed { .. }
                | Event::Converted { .. }
                | Event::Acted { .. }
                | Event::Counted { .. }
                | Event::Turned { .. }
                | Event::GoesAgain { .. }
                | Event::Skipped { .. }
                | Event::Reversed
                | Event::Rolled { .. }
                | Event::Delayed { .. }
                | Event::Dropped { .. }
                | Event::Gathered { .. }
                | Event::Finished { .. }
                | Event::Recalled { .. }
                | Event::Out { .. } => {
                    self.add_effect(event, before, &mut lines);
                    continue;
                }
                Event::Cards(_) => {
                    lines.extend(self.card_news(sighting, events, index).into_iter().map(|line| (line, Vec::new())));
                    continue;
                }
                Event::TurnedUp { piece, on } if is_face_down(on) => {
                    format!("{mover} turns up {} on {}", with_article(&self.piece(piece)), self.spot(on))
                }
                Event::TurnedUp { .. } if events[..index].iter().any(|it| matches!(it, Event::TurnedUp { .. })) => {
                    continue;
                }
                Event::TurnedUp { .. } => "The pieces are shuffled".to_owned(),
                Event::TurnedDown { .. } if matches!(events[..index].last(), Some(Event::TurnedDown { .. })) => {
                    continue;
                }
                Event::TurnedDown { .. } => "They are no pair, and are turned back".to_owned(),
                Event::Completed { on, player: _ } => format!("Completes the box at {}", self.spot(on)),
                Event::Claimed { player, board } => {
                    let player = self.label(before, before.known().seat_of(player));
                    format!("{player} claims the board {}", self.game.rules().small_board_corners(board))
                }
                Event::Bumped { piece, on } => {
                    format!("{} is occupied: {mover} bumps into the {} there", self.spot(on), self.piece(piece))
                }
                Event::Collided { piece, on } => {
                    format!("The {} is lost in the collision on {}", self.piece(piece), self.spot(on))
                }
            };
            lines.push((line, Vec::new()));
        }
        if lines.len() > MOST_LINES {
            let left_out = lines.drain(MOST_LINES / 2..lines.len() - MOST_LINES / 4).len();
            lines.insert(MOST_LINES / 2, (format!("({left_out} more things happen)"), Vec::new()));
        }
        lines.into_iter().map(|(lead, spots)| format!("{lead}{}\n", listed(spots, "and"))).collect()
    }

    fn add_effect(&self, event: Event, before: &View, lines: &mut Vec<(String, Vec<String>)>) {
        let Some((lead, spot)) = self.effect(event, before) else { return };
        let spot = spot.map(|spot| self.spot(spot));
        match lines.last_mut() {
            Some((last, spots)) if *last == lead && spot.is_some() => spots.extend(spot),
            _ => lines.push((lead, spot.into_iter().collect())),
        }
    }

    /// Whether the last of some `earlier` events is a step onto a spot, whose piece now goes on `to` another or off the board.
    fn is_pushed(&self, earlier: &[Event], spot: Spot, to: Option<Spot>) -> bool {
        let board = self.game.board();
        matches!(earlier.last(), Some(&Event::Moved { from, to: reached, piece: _ })
            if reached == spot
                && self.game.rules().every_piece().any(|piece| piece.pushes().is_some())
                && board.ray_through(from, spot).is_some_and(|ray| ray.get(1).copied() == to))
    }

    /// Whether a capture that follows some events is that of a piece which is pushed off, and not of one that is covered.
    fn falls(&self, earlier: &[Event], before: &View, on: Spot) -> bool {
        let covers = |piece: Occupant| self.game.rules().pieces_of(before.known().player())[piece.piece].ever_covers();
        self.is_pushed(earlier, on, None)
            && match earlier {
                [.., Event::Moved { .. }, Event::Moved { .. }] => true,
                [.., Event::Moved { piece, .. }] => !covers(*piece),
                _ => false,
            }
    }

    /// What more there is to say of a capture that followed an arrival.
    fn remark(&self, before: &View, arrival: Event, (captive, on, fate): (Occupant, Spot, Fate)) -> String {
        let setup = before.known().setup();
        let is_in_passing = match (arrival, setup.passer) {
            (Event::Moved { piece, to, from: _ }, Some((passer, crossed))) => {
                let may = self.game.rules().pieces_of(piece.color)[piece.piece].has(Power::EnPassant);
                may && passer == on && crossed.contains(to)
            }
            _ => false,
        };
        let origin = setup.origins.get(on).copied().flatten();
        let sequel = match (fate, origin) {
            (Fate::Demoted, Some(piece)) => {
                format!(", and keeps it as {}", with_article(&self.figures.get(Occupant { piece, ..captive }).noun))
            }
            (Fate::Demoted, None) => ", and keeps it".to_owned(),
            (Fate::Returned, _) => format!(", which goes back to {}'s reserve", self.color(captive.color)),
            (Fate::Removed | Fate::Converted | Fate::Reincarnated | Fate::Swapped, _) => String::new(),
        };
        format!("{}{sequel}", if is_in_passing { " en passant" } else { "" })
    }

    /// `Black`.
    pub(super) fn color(&self, color: usize) -> String {
        capitalized(self.game.color_names()[color])
    }

    pub(super) fn piece(&self, piece: Occupant) -> String {
        self.figures.get(piece).name()
    }

    pub(super) fn spot(&self, spot: Spot) -> String {
        match self.game.board().shape() {
            Shape::Track => format!("spot {}", spot + 1),
            Shape::Heaps => format!("heap {}", spot + 1),
            _ => self.game.spot_name(spot),
        }
    }
}
