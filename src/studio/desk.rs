//! One game in the studio, and all that changes it.

use std::time::Duration;

use web_time::Instant;

use super::journal::Journal;
use super::look::Viewer;
use super::naming::respelled;
use super::seats::{Role, Seats};
use super::{Outcome, Refusal};
use crate::engine::{Game, Move, View};
use crate::language::english::counted;
use crate::language::fingerprint;
use crate::language::source::capitalized;
use crate::play::{
    Audience, Clock, Due, Lapse, Player, Roster, Sitting, Table, asks_to_roll, is_dealing, is_in_mid_roll, places,
    read_moves, seats_have_secrets,
};
use crate::rules::{MAX_SEATS, Rules};
use crate::search::BotSpec;

/// Every look lists all the moves.
pub(super) const MOST_MOVES: usize = 30_000;
/// Who takes a seat for which nobody was named.
const USUAL_BOT: &str = "medium";

pub(super) struct Desk {
    pub(super) sitting: Sitting,
    pub(super) seats: Seats,
    /// The rules as they were written.
    pub(super) text: String,
    pub(super) journal: Journal,
    /// Counts the changes other than moves.
    pub(super) epoch: u64,
    /// Counts the times that it was started again.
    pub(super) games: u64,
    /// The game that a change of the rules cut short, until a person moves.
    set_aside: Option<Line>,
    clock: Clock,
    /// When the seat to move first saw that it is.
    asked: Option<Instant>,
}

/// The course of a game, apart from its table.
#[derive(Clone)]
struct Line {
    moves: Vec<String>,
    forfeit: Option<Lapse>,
    /// The [`meaning`] of its rules, if others might show what these hide.
    only_by: Option<String>,
}

/// Tells a position from all others that a desk has had.
pub(super) type Moment = (u64, usize);

/// A sitting with these bots in their seats, and people in the others.
pub(super) fn sitting_of(game: &Game, bots: &[Option<String>], seed: u64) -> Outcome<Sitting> {
    let spare = bots.iter().flatten().next().map_or(USUAL_BOT, String::as_str);
    let player = |seat: usize| match bots.get(seat).map_or(Some(spare), Option::as_deref) {
        Some(bot) => Player { name: format!("{} bot", capitalized(bot)), ..Player::bot(bot) },
        None => Player::person(&format!("Player {}", seat + 1)),
    };
    let listed = (0..places(game)).map(player).collect();
    Sitting::new(game, Roster { listed, opponent: None, in_order: true }, &[], seed).map_err(Refusal::because)
}

/// Makes as many of the moves as are legal, and says how many.
pub(super) fn replay(table: &mut Table, moves: &[String]) -> usize {
    let mut play = |text: &&String| table.parse_move(text).map(|it| table.play(it)).is_ok();
    moves.iter().take_while(|text| play(text)).count()
}

/// Deals all that is due, so that no page ever sees a game in the middle of that.
fn deal(table: &mut Table) {
    while table.moves().len() < MOST_MOVES
        && let Due::Deal(_, deal) = table.due()
    {
        table.play(deal);
    }
}

impl Desk {
    pub fn new(mut sitting: Sitting, text: String, is_hosts: bool) -> Outcome<Self> {
        if sitting.table.moves().len() > MOST_MOVES {
            return Err(too_long());
        }
        deal(&mut sitting.table);
        let (seats, journal) = (Seats::new(is_hosts), Journal::of(&sitting.table));
        Ok(Self {
            sitting,
            seats,
            text,
            journal,
            epoch: 0,
            games: 0,
            set_aside: None,
            clock: Clock::default(),
            asked: None,
        })
    }

    pub fn table(&self) -> &Table {
        &self.sitting.table
    }

    pub fn is_hosts(&self) -> bool {
        self.seats.maker_is_trusted()
    }

    pub fn is_over(&self) -> bool {
        self.table().outcome().is_some()
    }

    /// Whether `hard` is waiting for a person, in a game that it can practise.
    pub fn has_time_to_practise(&self) -> bool {
        matches!(self.table().due(), Due::Person(_) | Due::Roll(..)) && self.table().has_use_for_practice()
    }

    pub fn has_begun(&self) -> bool {
        self.table().moves().len() > self.table().first_deal()
    }

    /// Whether a game with secrets is on, and someone plays from whom they must be kept.
    pub fn keeps_secrets(&self) -> bool {
        self.table().game().has_secrets() && !self.is_over() && self.table().people().next().is_some()
    }

    /// Whether its maker's page has all that it takes to do so.
    pub fn can_be_set_up_again(&self) -> bool {
        !(self.seats.has_guests() || self.keeps_secrets() && self.has_begun())
    }

    pub fn is_cut_short(&self) -> bool {
        self.set_aside.is_some()
    }

    pub fn record(&self) -> String {
        self.sitting.record()
    }

    pub fn moment(&self) -> Moment {
        (self.epoch, self.table().moves().len())
    }

    pub fn holds(&self, role: Role, seat: usize) -> bool {
        self.table().people().any(|person| person == seat) && self.seats.holder(seat) == role
    }

    /// What is due. A person is asked for any move but a pass, even for their only one, unless they are asked to roll.
    pub fn due(&self) -> Due {
        let game = self.table().game();
        // That a seat has only one move would tell of its hand, so nobody else may see any difference.
        let hides_cards = game.deck().is_some() && seats_have_secrets(game);
        let has_dice = game.rules().has_dice() && !hides_cards;
        match self.table().due() {
            Due::Forced(seat, only) if only != Move::PASS && self.table().bot(seat).is_some() && hides_cards => {
                Due::Bot(seat)
            }
            Due::Forced(seat, only) if only != Move::PASS && self.table().bot(seat).is_none() && !has_dice => {
                Due::Person(seat)
            }
            due => due,
        }
    }

    /// The view of the seat to move, if the viewer holds it and has its secrets on the screen.
    pub fn own_turn(&self, viewer: Viewer) -> Outcome<View> {
        match (self.due(), self.audience(viewer)) {
            (Due::Over, _) => Err(Refusal::because("the game is over")),
            (Due::Person(seat) | Due::Roll(seat, _), audience)
                if self.holds(viewer.role, seat) && [Audience::AllSeeing, Audience::Seat(seat)].contains(&audience) =>
            {
                Ok(self.table().view(Audience::Seat(seat)))
            }
            _ => Err(Refusal::because("it is not your turn")),
        }
    }

    /// Makes the viewer's move, which may be written as at the prompt.
    pub fn make(&mut self, viewer: Viewer, stamp: &str, text: &str) -> Outcome<()> {
        if stamp != self.stamp(self.audience(viewer)) {
            return Err(Refusal::Stale);
        }
        let view = self.own_turn(viewer)?;
        if let Due::Roll(_, die) = self.due() {
            asks_to_roll(text).then_some(()).ok_or_else(|| Refusal::because("the roll comes first"))?;
            self.set_aside = None;
            return self.roll(die);
        }
        let moves = match view.parse_move(text) {
            Ok(standard) => vec![standard],
            Err(_) => {
                read_moves(text, &view, None).map_err(|it| Refusal::because(respelled(view.game(), &it.to_string())))?
            }
        };
        if !self.runs_out_of_time() {
            moves.into_iter().try_for_each(|legal| self.play(legal))?;
            self.set_aside = None;
        }
        Ok(())
    }

    /// Makes a move, and deals what that calls for.
    fn play(&mut self, legal: Move) -> Outcome<()> {
        self.play_one(legal)?;
        while let Due::Deal(_, deal) = self.table().due()
            && is_dealing(self.table().view(Audience::AllSeeing).known())
        {
            self.play_one(deal)?;
        }
        Ok(())
    }

    fn play_one(&mut self, legal: Move) -> Outcome<()> {
        if self.table().moves().len() >= MOST_MOVES {
            return Err(too_long());
        }
        if let (Some(asked), Some(seat)) = (self.asked.take(), self.table().view(Audience::Public).seat()) {
            self.clock.charge(seat, asked.elapsed());
        }
        let played = self.sitting.table.play(legal);
        self.journal.note(&self.sitting.table, &played);
        Ok(())
    }

    /// Lets a die fall, and the others of its roll.
    fn roll(&mut self, first: Move) -> Outcome<()> {
        self.play(first)?;
        match self.due() {
            Due::Die(_, next) if is_in_mid_roll(self.table().view(Audience::Public).known()) => self.roll(next),
            _ => Ok(()),
        }
    }

    /// Whether people on several pages await rolls or cards, which follow from the seed.
    pub fn keeps_its_luck(&self) -> bool {
        self.table().game().chance_seat().is_some() && self.seats.has_guests() && !self.is_over()
    }

    /// Does what is due without a thought, and says whether a bot has to think.
    pub fn advance(&mut self) -> Outcome<bool> {
        match self.due() {
            Due::Chaos(drawn) | Due::Forced(_, drawn) | Due::Deal(_, drawn) => self.play(drawn)?,
            Due::Person(_) => drop(self.runs_out_of_time()),
            Due::Bot(_) => return Ok(true),
            Due::Die(_, die) => self.roll(die)?,
            Due::Over | Due::Roll(..) => {}
        }
        Ok(false)
    }

    /// Makes the moves that a bot chose at some moment, unless that has passed.
    pub fn make_for_bot(&mut self, moment: Moment, moves: &[String]) -> Outcome<()> {
        if moment != self.moment() {
            return Ok(());
        }
        moves.iter().try_for_each(|text| self.play(self.table().parse_move(text).map_err(Refusal::because)?))
    }

    /// How long the person to move may still take, if turns are timed. The first move of a game is not, so that there is
    /// time to read and change the rules. The clock runs once it has been `seen` by that person.
    pub fn time_left(&mut self, is_seen: bool) -> Option<Duration> {
        let view = self.table().view(Audience::Public);
        let left = self.clock.left(&view).filter(|_| self.has_begun() && matches!(self.due(), Due::Person(_)))?;
        if is_seen {
            self.asked.get_or_insert_with(Instant::now);
        }
        Some(left.saturating_sub(self.asked.map_or(Duration::ZERO, |asked| asked.elapsed())))
    }

    fn runs_out_of_time(&mut self) -> bool {
        let is_late = self.time_left(false).is_some_and(|left| left.is_zero());
        if is_late {
            self.give_up(Lapse::Late);
        }
        is_late
    }

    fn give_up(&mut self, cause: Lapse) {
        self.sitting.table.give_up(cause);
        self.set_aside = None;
        self.start_an_epoch();
    }

    pub fn resign(&mut self, viewer: Viewer) -> Outcome<()> {
        self.own_turn(viewer).map(|_| self.give_up(Lapse::Resigned))
    }

    /// Why the viewer cannot take the last choice back, if that is for the desk to say and not for the table.
    pub fn check_undo(&self, viewer: Viewer) -> Outcome<()> {
        match self.table().last_chooser() {
            None => Err(Refusal::because("there is nothing to undo")),
            Some(seat) if !self.holds(viewer.role, seat) => Err(Refusal::because("the last move is not yours to undo")),
            Some(_) if self.seats.has_guests() && self.table().game().has_secrets() => {
                Err(Refusal::because("in a game with secrets and guests, every move stands"))
            }
            Some(_) if self.keeps_its_luck() && self.table().has_had_luck_since_a_choice() => {
                let luck = if self.table().game().rules().has_dice() {
                    "the dice have been rolled"
                } else {
                    "something has been dealt"
                };
                Err(Refusal::because(format!("in a game with guests, a move stands once {luck}")))
            }
            Some(_) => Ok(()),
        }
    }

    pub fn undo(&mut self, viewer: Viewer) -> Outcome<()> {
        self.check_undo(viewer)?;
        let asker = if let Audience::Seat(seat) = self.audience(viewer) { Some(seat) } else { None };
        self.sitting.table.undo(asker).map_err(Refusal::because)?;
        self.set_aside = None;
        self.start_an_epoch();
        Ok(())
    }

    fn start_an_epoch(&mut self) {
        (self.journal, self.clock, self.asked) = (Journal::of(self.table()), Clock::default(), None);
        self.epoch += 1;
    }

    fn bots(&self) -> Vec<Option<String>> {
        (0..places(self.table().game())).map(|seat| self.table().bot(seat).map(str::to_owned)).collect()
    }

    fn line(&self) -> Line {
        let table = self.table();
        Line {
            moves: table.moves().map(|made| table.game().notation(made)).collect(),
            forfeit: table.forfeit().map(|forfeit| forfeit.cause),
            only_by: self.keeps_secrets().then(|| meaning(table.game())),
        }
    }

    /// Takes a new sitting, follows a line in it as far as it may, and says how many moves that was.
    fn sit(&mut self, mut sitting: Sitting, line: Option<&Line>) -> usize {
        let line = line.filter(|line| line.only_by.as_ref().is_none_or(|own| *own == meaning(sitting.table.game())));
        let made = line.map_or(0, |line| replay(&mut sitting.table, &line.moves));
        if let Some(cause) = line.filter(|line| made == line.moves.len()).and_then(|line| line.forfeit) {
            sitting.table.give_up(cause);
        }
        deal(&mut sitting.table);
        self.sitting = sitting;
        (self.bots().len()..MAX_SEATS).for_each(|seat| self.seats.invite(seat, false));
        self.start_an_epoch();
        made
    }

    pub fn start_again(&mut self, seed: u64) -> Outcome<()> {
        self.sit(sitting_of(self.table().game(), &self.bots(), seed)?, None);
        (self.set_aside, self.games) = (None, self.games + 1);
        Ok(())
    }

    /// Gives a seat to a `person`, a `guest` or a bot. A game with secrets starts again, since the new holder would see
    /// those of the old one.
    pub fn seat(&mut self, seat: usize, occupant: &str, seed: u64) -> Outcome<()> {
        let mut bots = self.bots();
        *bots.get_mut(seat).ok_or_else(|| Refusal::because("the game has no such seat"))? = match occupant {
            "person" | "guest" => None,
            bot => Some(bot.parse::<BotSpec>().map_err(Refusal::because)?.to_string()),
        };
        let goes_on = !self.table().game().has_secrets() || self.is_over();
        // Its maker has had the seed in a record, and must not know what the first guest will roll.
        let is_known = occupant == "guest" && !self.seats.has_guests() && self.table().game().chance_seat().is_some();
        let (line, seed) =
            (goes_on.then(|| self.line()), if goes_on && !is_known { self.table().seed() } else { seed });
        self.sit(sitting_of(self.table().game(), &bots, seed)?, line.as_ref());
        self.seats.invite(seat, occupant == "guest");
        (self.set_aside, self.games) = (None, self.games + u64::from(!goes_on));
        Ok(())
    }

    /// Plays the game so far by other rules, and says what that left out. That comes back with the old rules, unless
    /// a person has moved since.
    pub fn change_rules(&mut self, game: Game, text: String, seed: u64) -> Outcome<Option<String>> {
        let (old, mut line) = (self.table().game(), self.set_aside.clone().unwrap_or_else(|| self.line()));
        let game = game.named(old.name());
        let game = old.first_position().and_then(|position| game.beginning_at(position).ok()).unwrap_or(game);
        // Moves that were in sight must not become the secrets of a game against a guest.
        if game.has_secrets() && self.seats.has_guests() {
            line.only_by.get_or_insert_with(|| meaning(old));
        }
        // Whoever has seen a record knows its seed, and could work out the cards and the secret moves of bots. And with the
        // old seed, rules that show the hands would deal the same ones.
        let seed = if game.has_secrets() || old.has_secrets() { seed } else { self.table().seed() };
        let has_begun = self.has_begun() || self.is_cut_short();
        let made = self.sit(sitting_of(&game, &self.bots(), seed)?, Some(&line));
        let notice = match line.moves.len() {
            all if made == all || !has_begun => None,
            _ if line.only_by.is_some() => Some("A game with secrets starts again when its rules change.".to_owned()),
            all => Some(format!("These rules allow {made} of the game's {}.", counted(all, "move"))),
        };
        (self.text, self.set_aside) = (text, notice.is_some().then_some(line));
        Ok(notice.map(|notice| notice + " Change them back before you move, and nothing is lost."))
    }
}

/// A text that two games share if they differ only in their wording, comments and titles.
fn meaning(game: &Game) -> String {
    fingerprint(Rules { title: None, description: String::new(), ..game.rules().clone() })
}

fn too_long() -> Refusal {
    Refusal::because(format!("the studio holds games of up to {MOST_MOVES} moves, and the command longer ones"))
}
