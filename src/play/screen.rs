//! The sections of a game's transcript, for whoever is looking at the screen.

use anstyle::Style;

use super::effects::roll_in_words;
use super::heading::introduction;
use super::sighting::{Seen, Sighting};
use super::timeline::{Audience, Played};
use super::{Joiner, Narrator, Table, hands_of, seats_have_secrets};
use crate::board::{Side, Spot, SpotSet};
use crate::draw::{Medium, classroom_board, picture, standing, wrap};
use crate::engine::{Event, Game, Move, MoveKind, Occupant, View};
use crate::rules::Hands;
use crate::scene::{Figures, Scene};

/// What one audience has yet to be shown.
struct Inbox {
    audience: Audience,
    news: String,
    joiner: Joiner,
    last_move: SpotSet,
    /// The pair that it turned up.
    glimpsed: Vec<(Spot, Occupant)>,
    /// The seat that made it.
    last_mover: Option<usize>,
    /// Whether the board has to be drawn again.
    is_stale: bool,
}

/// Keeps each person's news until they have the keyboard.
pub(crate) struct Screen {
    medium: Medium,
    /// The first is for whoever happens to be there. Where people keep secrets from each other, each has one more.
    inboxes: Vec<Inbox>,
    /// Whether the board is to be seen from the side that it would not be by default.
    is_flipped: bool,
}

impl Screen {
    pub fn new(table: &Table, medium: Medium) -> Self {
        let people: Vec<Audience> = table.people().map(Audience::Seat).collect();
        let audiences = match people.len() {
            1 => people,
            2.. if seats_have_secrets(table.game()) => [vec![Audience::Public], people].concat(),
            _ if hands_of(table.game()) == Some(Hands::FaceDown) => vec![Audience::Public],
            _ => vec![Audience::AllSeeing],
        };
        let inbox = |audience| Inbox {
            audience,
            news: String::new(),
            last_move: SpotSet::EMPTY,
            last_mover: None,
            joiner: Joiner::default(),
            glimpsed: Vec::new(),
            is_stale: true,
        };
        Self { medium, inboxes: audiences.into_iter().map(inbox).collect(), is_flipped: false }
    }

    /// Forgets all news, now that the position is another.
    pub fn start_over(&mut self, table: &Table) {
        *self = Self { is_flipped: self.is_flipped, ..Self::new(table, self.medium) };
    }

    /// Has the board drawn from the other side, or says why it cannot be.
    pub fn flip(&mut self, table: &Table) -> Result<(), &'static str> {
        check_flip(table.game())?;
        self.is_flipped = !self.is_flipped;
        self.invalidate();
        Ok(())
    }

    /// Whether people keep secrets from each other, and so hand the keyboard over.
    pub fn is_shared(&self) -> bool {
        self.inboxes.len() > 1
    }

    /// The title, what the game is, and the players. Classroom style has none.
    pub fn heading(&self, table: &Table) -> String {
        let (game, bold) = (table.game(), Style::new().bold());
        if game.is_classroom() {
            return String::new();
        }
        let players = Narrator::new(game, table.names()).players(&table.view(Audience::Public));
        format!("{bold}{}{bold:#}\n{}{}", game.title(), introduction(game, self.medium), wrap(&players, self.medium))
    }

    /// Takes note of a move. `is_forced` says that its seat had no other.
    pub fn note(&mut self, table: &Table, played: &Played, is_forced: bool) {
        let (game, is_shared) = (table.game(), self.is_shared());
        let narrator = Narrator::new(game, table.names());
        for inbox in &mut self.inboxes {
            let Some(sighting) = played.seen_by(inbox.audience) else { continue };
            // How many moves a seat had can depend on what only that seat knows.
            let is_pass = matches!(sighting.seen, Seen::Move(Move::PASS));
            let is_usual = !is_pass && (!sighting.before.dice().is_empty() || hands_of(game) == Some(Hands::FaceDown));
            let is_known = sighting.before.hides_nothing() || inbox.audience == Audience::Seat(sighting.seat);
            // Cards leave no choice so often that it is said only to excuse playing for a person.
            let is_usual = is_usual || !is_pass && game.deck().is_some() && table.bot(sighting.seat).is_some();
            if is_forced && !is_usual && is_known && !game.is_classroom() {
                let count = if is_pass { "no move" } else { "only one move" };
                inbox.news += &format!("{} has {count}\n", table.names()[sighting.seat]);
            }
            let Some(sighting) = inbox.joiner.join(sighting) else { continue };
            (inbox.is_stale, inbox.glimpsed) = (true, sighting.glimpsed());
            // The marks outlast a roll, and the moves of one roll are marked together.
            if !sighting.is_a_die() {
                let goes_on = game.rules().dice.each_is_a_move && inbox.last_mover == Some(sighting.seat);
                inbox.last_move = sighting.spots() | if goes_on { inbox.last_move } else { SpotSet::EMPTY };
            }
            inbox.last_mover = (!sighting.is_a_die()).then_some(sighting.seat);
            if game.is_classroom() {
                inbox.news += &classroom_news(&sighting);
                continue;
            }
            inbox.news += &narrator.tell(&if is_shared { sighting.discreet() } else { sighting });
        }
    }

    /// Only the news, for whoever is there. The board is still to be drawn.
    pub fn news(&mut self) -> String {
        wrap(&std::mem::take(&mut self.inboxes[0].news), self.medium)
    }

    /// The news and the board, if anything has changed, for the person in a seat or for whoever is there.
    pub fn section(&mut self, table: &Table, seat: Option<usize>) -> String {
        let own = self.inboxes.iter().position(|inbox| Some(inbox.audience) == seat.map(Audience::Seat));
        let inbox = &mut self.inboxes[own.unwrap_or(0)];
        if !std::mem::take(&mut inbox.is_stale) {
            return String::new();
        }
        let (news, view, last_move) = (std::mem::take(&mut inbox.news), table.view(inbox.audience), inbox.last_move);
        let scene = Scene::of(&view).named(table.names()).last_move(last_move).glimpsing(&inbox.glimpsed);
        self.inboxes[0].news.clear();
        let scene = scene.flipped(self.is_flipped != is_seen_from_the_top(table));
        if table.game().is_classroom() {
            return news + &classroom_board(&scene);
        }
        format!(
            "{}\n{}{}\n",
            wrap(&news, self.medium),
            picture(&scene, self.medium),
            wrap(&standing(&scene), self.medium)
        )
    }

    /// Has every board drawn again, as after the screen was cleared.
    pub fn invalidate(&mut self) {
        self.inboxes.iter_mut().for_each(|inbox| inbox.is_stale = true);
    }

    /// The last section of a game that is over, with everything revealed, and its result.
    pub fn ending(&mut self, table: &Table) -> String {
        if table.game().has_secrets() && table.forfeit().is_some() {
            self.invalidate();
        }
        let (section, view) = (self.section(table, None), table.view(Audience::AllSeeing));
        if table.game().is_classroom() {
            return section + &classroom_result(table, &view);
        }
        let result = Narrator::new(table.game(), table.names()).result(&view, table.forfeit()).unwrap_or_default();
        let (causes, verdict) = result.trim_end().rsplit_once('\n').unwrap_or_default();
        let bold = Style::new().bold();
        section + &wrap(&format!("{causes}\n{bold}{verdict}{bold:#}\n\n"), self.medium)
    }
}

/// Says why a game's board cannot be seen from the other side, if it cannot.
pub(crate) fn check_flip(game: &Game) -> Result<(), &'static str> {
    let can_flip = Scene::of(&game.start().revealed()).plan.can_flip() && !game.is_classroom();
    if can_flip { Ok(()) } else { Err("this board has only one side to be seen from") }
}

/// Whether a lone person plays a game like chess from its top side.
fn is_seen_from_the_top(table: &Table) -> bool {
    let [seat] = table.people().collect::<Vec<_>>()[..] else { return false };
    table.game().speaks_in_letters() && table.game().rules().sides[table.state().player_in(seat)] == Side::Top
}

/// `X` or `O`.
fn classroom_name(view: &View, seat: usize) -> String {
    let (game, usual) = (view.game(), if seat == 0 { "X" } else { "O" });
    let color = view.known().color_of(seat);
    color.and_then(|color| Figures::of(game).glyph_of_color(color).map(str::to_owned)).unwrap_or(usual.to_owned())
}

/// Placements speak for themselves.
fn classroom_news(sighting: &Sighting) -> String {
    let deed = match sighting.seen {
        Seen::Move(chosen) if chosen.kind() == MoveKind::Pass => "passes".to_owned(),
        Seen::Move(chosen) if chosen.kind() == MoveKind::Swap => "swaps".to_owned(),
        _ if let Some(&Event::Rolled { throw, .. }) = sighting.events.first() => {
            format!("rolls {}", roll_in_words(throw, &sighting.before))
        }
        _ => return String::new(),
    };
    format!("{} {deed}.\n", classroom_name(&sighting.before, sighting.seat))
}

fn classroom_result(table: &Table, view: &View) -> String {
    let Some(outcome) = table.outcome() else { return String::new() };
    let winners: Vec<String> = outcome.winners().map(|seat| classroom_name(view, seat)).collect();
    match &winners[..] {
        _ if outcome.is_draw() => "Draw.\n".to_owned(),
        [] => "Nobody wins.\n".to_owned(),
        [winner] => format!("{winner} wins.\n"),
        _ => format!("{} win.\n", winners.join(" and ")),
    }
}
