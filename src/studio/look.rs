//! What a page is shown of a desk. It is made from one audience's view and journal, and so holds no other's secret.

use serde_json::{Value, json};

use super::desk::Desk;
use super::journal::Entry;
use super::seats::Role;
use super::{Outcome, Refusal, picture, pointing};
use crate::board::Side;
use crate::engine::{Move, View};
use crate::play::{Audience, Due, Narrator, acting_seat, seats_have_secrets, task};
use crate::scene::seat_color;

/// Who is looking.
#[derive(Clone, Copy)]
pub(super) struct Viewer {
    pub role: Role,
    /// The seat whose secrets they ask for.
    pub wanted: Option<usize>,
    pub is_host: bool,
}

impl Desk {
    fn seats_of(&self, role: Role) -> Vec<usize> {
        self.table().people().filter(|&seat| self.holds(role, seat)).collect()
    }

    /// People who share a screen see only what all know, until one of them asks for their own.
    pub fn audience(&self, viewer: Viewer) -> Audience {
        match &self.seats_of(viewer.role)[..] {
            _ if !self.keeps_secrets() => Audience::AllSeeing,
            &[only] => Audience::Seat(only),
            held @ &[first, ..] if !seats_have_secrets(self.table().game()) => {
                let due = acting_seat(self.table().view(Audience::Public).known());
                Audience::Seat(due.filter(|seat| held.contains(seat)).unwrap_or(first))
            }
            held => viewer.wanted.filter(|seat| held.contains(seat)).map_or(Audience::Public, Audience::Seat),
        }
    }

    /// Tells what an audience sees from all that it saw before.
    pub fn stamp(&self, audience: Audience) -> String {
        format!("{}.{}", self.epoch, self.journal.entries(audience).len())
    }

    pub fn news(&self, role: Role) -> String {
        let awaited = self.table().people().filter(|&seat| self.seats.is_awaited(seat)).count();
        format!("{}.{awaited}", self.stamp(self.audience(Viewer { role, wanted: None, is_host: false })))
    }

    /// Refuses a guest what would show all the moves of a game with secrets.
    pub fn check_openness(&self, viewer: Viewer) -> Outcome<()> {
        let is_open = viewer.is_host || !self.keeps_secrets();
        is_open.then_some(()).ok_or_else(|| Refusal::because("the moves are secret until the game is over"))
    }

    pub fn record_for(&self, viewer: Viewer) -> Outcome<String> {
        let is_veiled = self.keeps_its_luck() && !viewer.is_host;
        self.check_openness(viewer).map(|()| if is_veiled { self.sitting.record_without_luck() } else { self.record() })
    }

    /// The entries up to a move of the past, or else all, and how many moves had really been made by then.
    fn up_to(&self, audience: Audience, at: Option<usize>) -> (&[Entry], usize) {
        let entries = self.journal.entries(audience);
        match at.filter(|&at| at < entries.len()) {
            Some(at) => (&entries[..at], entries[..at].last().map_or(self.table().first_deal(), |last| last.made)),
            None => (entries, self.table().moves().len()),
        }
    }

    /// How many moves lead to a position that the viewer may have evaluated.
    pub fn moves_to_evaluate(&self, viewer: Viewer, at: Option<usize>) -> Outcome<usize> {
        let audience = self.audience(viewer);
        let made = self.up_to(audience, at).1;
        let seat = self.table().after(made).seat();
        let may = audience == Audience::AllSeeing || seat.map(Audience::Seat) == Some(audience);
        may.then_some(made).ok_or_else(|| Refusal::because("only the seat to move knows what it has to choose from"))
    }

    pub fn about(&self) -> Value {
        let game = self.table().game();
        let sections = game.explanation().into_iter().map(|it| json!({ "title": it.title, "points": it.points }));
        json!({ "text": self.text, "description": game.description(), "sections": sections.collect::<Vec<_>>() })
    }

    /// All that there is to draw, at a move of the past or else now.
    pub fn look(&mut self, viewer: Viewer, at: Option<usize>) -> Value {
        let (audience, own_turn) = (self.audience(viewer), self.own_turn(viewer).ok());
        let time_left = self.time_left(own_turn.is_some());
        let (table, all) = (self.table(), self.journal.entries(audience));
        let (entries, made) = self.up_to(audience, at);
        let is_now = entries.len() == all.len();
        let view = if is_now { table.view(audience) } else { audience.view(&table.after(made)) };
        let own_turn = own_turn.filter(|_| is_now);
        let (due, automatic) = match self.due() {
            Due::Over => (None, None),
            Due::Person(seat) | Due::Roll(seat, _) => (Some(seat), None),
            Due::Die(seat, _) => (Some(seat), Some("roll")),
            Due::Deal(seat, _) => (Some(seat), Some("deal")),
            Due::Forced(seat, Move::PASS) => (Some(seat), Some("pass")),
            Due::Forced(seat, _) => (Some(seat), Some("move")),
            Due::Bot(seat) => (Some(seat), Some("thought")),
            Due::Chaos(_) => (table.game().chaos_seat(), Some("thought")),
        };
        let listed = |entry: &Entry| json!({ "seat": entry.seat, "label": entry.label, "isRoll": entry.throw.is_some(), "startsLine": entry.starts_a_line });
        let has_to_hand_over = self.keeps_secrets() && self.seats_of(viewer.role).len() > 1;
        json!({
            "stamp": self.stamp(audience),
            "title": table.game().title(),
            "picture": picture::of(&view, entries),
            "seats": (0..table.names().len()).map(|seat| self.seat_card(viewer, &view, seat)).collect::<Vec<_>>(),
            "moves": all.iter().map(listed).collect::<Vec<_>>(),
            "at": entries.len(),
            "words": entries.last().map(|last| &last.words),
            "slides": entries.last().map_or(&[][..], |last| &last.slides),
            "transfers": entries.last().map_or(&[][..], |last| &last.transfers),
            "due": due,
            "automatic": automatic,
            "turn": own_turn.as_ref().map(|view| pointing::turn(view, task(view, table.names()))),
            "millisecondsLeft": time_left.map(|left| left.as_millis() as u64),
            "result": self.result(),
            "game": self.games,
            "isCutShort": self.is_cut_short(),
            "isMaker": viewer.role == Role::Maker,
            "canUndo": self.check_undo(viewer).is_ok(),
            "keepsSecrets": self.keeps_secrets(),
            "handOverTo": due.filter(|&seat| {
                has_to_hand_over && automatic.is_none() && self.holds(viewer.role, seat) && audience != Audience::Seat(seat)
            }),
            "record": (is_now && !self.keeps_secrets()).then(|| self.record_for(viewer).ok()),
        })
    }

    /// Why the game ended and then how, a line each. The passes that stand for being stuck are left out, as nobody made them.
    fn result(&self) -> Option<Vec<String>> {
        let (table, view) = (self.table(), self.table().view(Audience::Public));
        let narrator = Narrator::new(table.game(), table.names());
        let result = narrator.result(&view, table.forfeit())?;
        let passes: Vec<_> =
            (0..table.names().len()).map(|seat| format!("{} passes", narrator.label(&view, seat))).collect();
        Some(result.lines().map(str::to_owned).filter(|line| !passes.contains(line)).collect())
    }

    fn seat_card(&self, viewer: Viewer, view: &View, seat: usize) -> Value {
        let (table, known) = (self.table(), view.known());
        let game = table.game();
        let occupant = match table.bot(seat) {
            _ if game.chaos_seat() == Some(seat) => "chaos",
            Some(bot) => bot,
            None if self.seats.holder(seat) == Role::Maker => "person",
            None => "guest",
        };
        json!({
            "name": table.names()[seat],
            "occupant": occupant,
            "color": seat_color(known, seat).map(|color| game.color_names()[color]),
            "isMine": self.holds(viewer.role, seat),
            "isAtTop": game.rules().sides[known.player_in(seat)] == Side::Top,
            "isAwaited": self.seats.is_awaited(seat),
            "isOut": known.is_out(seat),
            "verdict": table.outcome().map(|outcome| outcome.verdict(seat).as_str()),
            "key": self.seats.key_to_pass_on(seat).filter(|_| viewer.role == Role::Maker),
        })
    }
}
