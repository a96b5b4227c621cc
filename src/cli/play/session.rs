//! The loop of play: shows what happened, and gets the next move from whoever is due.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;

use super::bots::Bots;
use super::keeper::Keeper;
use super::keyboard::{Echo, Keyboard};
use super::rule_file::Followed;
use crate::board::Spot;
use crate::cli::context::{print_error, printable};
use crate::cli::{Context, Done, Failure};
use crate::draw::wrap;
use crate::engine::{Layout, Move, MoveKind, Step};
use crate::play::{
    Audience, Clock, Due, Entry, Lapse, Question, Reading, Refusal, Screen, Sitting, asks_to_roll, fitted, hands_of,
    prompt, prompt_to_go_on, read_moves,
};
use crate::rules::Hands;

const NO_ANSWER: &str = "that is none of the answers: an empty entry takes the move back\n";

/// Whether play goes on.
pub(super) type Flow = Result<ControlFlow<()>, Failure>;

pub(super) struct Session<'a> {
    pub(super) context: &'a Context,
    pub(super) sitting: Sitting,
    /// The rule file that `new` reads again.
    pub(super) rule_file: Option<Followed>,
    pub(super) bots: Bots,
    pub(super) keeper: Keeper,
    pub(super) screen: Screen,
    pub(super) clock: Clock,
    /// The seat whose secrets are on the screen, where people hand the keyboard over.
    pub(super) holder: Option<usize>,
    pub(super) result_is_shown: bool,
    keyboard: Keyboard<'a>,
    /// A move that a script gave in answer to a hand-over.
    typed_ahead: Option<String>,
    /// The spot of a piece that was named without a place to go.
    pub(super) lifted: Option<Spot>,
    /// What the last entry left unclear.
    pub(super) question: Option<Question>,
    /// Whether face-down cards are played without waiting for Enter.
    pub(super) plays_to_the_end: bool,
}

impl<'a> Session<'a> {
    pub fn new(
        sitting: Sitting,
        rule_file: Option<Followed>,
        bots: Bots,
        keeper: Keeper,
        context: &'a Context,
    ) -> Self {
        let (screen, keyboard) = (Screen::new(&sitting.table, context.medium), Keyboard::new(context));
        let (clock, holder, typed_ahead, result_is_shown) = (Clock::default(), None, None, false);
        Self {
            context,
            sitting,
            rule_file,
            bots,
            keeper,
            screen,
            clock,
            holder,
            result_is_shown,
            keyboard,
            typed_ahead,
            lifted: None,
            question: None,
            plays_to_the_end: false,
        }
    }

    /// Plays until someone quits. `pointer` goes under the first heading.
    pub fn run(mut self, pointer: &str, flip: bool) -> Done {
        if flip {
            self.screen.flip(&self.sitting.table).map_err(Failure::usage)?;
        }
        self.context.print(&(self.screen.heading(&self.sitting.table) + pointer))?;
        let played = self.play_on();
        self.keeper.close(&self.sitting);
        played.and_then(|()| self.hide_secrets())
    }

    fn play_on(&mut self) -> Done {
        while self.step()?.is_continue() {}
        Ok(())
    }

    fn step(&mut self) -> Flow {
        let due = self.sitting.table.due();
        if due != Due::Over && !self.screen.is_shared() {
            self.report(due)?;
        }
        match due {
            Due::Over => return self.after_the_end(),
            Due::Chaos(drawn) | Due::Die(_, drawn) | Due::Deal(_, drawn) => self.make(drawn, false),
            Due::Roll(seat, die) => return self.ask_to_roll(seat, die),
            Due::Bot(seat) => self.ask_bot(seat),
            Due::Person(seat) if self.must_hand_over(seat) => return self.hand_over(seat),
            Due::Person(seat) => return self.ask_person(seat),
            // Skipping this person would tell the last one how few moves they had.
            Due::Forced(seat, only)
                if self.must_hand_over(seat) && self.keyboard.is_live() && self.is_private(seat, only) =>
            {
                return self.hand_over(seat);
            }
            Due::Forced(seat, only) if self.sets_the_pace(seat, only) => return self.ask_to_go_on(seat, only),
            Due::Forced(_, only) => self.make(only, true),
        }
        Ok(Continue(()))
    }

    /// Shows what has happened. A turn with dice has many parts, so their board waits until a person is asked, or among
    /// bots until the next roll. Cards wait likewise, and a face-down piece until it is known.
    fn report(&mut self, due: Due) -> Done {
        let table = &self.sitting.table;
        let starts_a_roll = matches!(due, Due::Die(..)) && table.view(Audience::Public).dice().is_empty();
        let is_plain =
            !table.game().rules().has_dice() && table.game().deck().is_none() && !matches!(due, Due::Deal(..));
        match is_plain || starts_a_roll && table.people().next().is_none() {
            true => self.show(None),
            false => self.context.print(&self.screen.news()),
        }
    }

    fn show(&mut self, seat: Option<usize>) -> Done {
        self.context.print(&self.screen.section(&self.sitting.table, seat))
    }

    fn make(&mut self, legal: Move, is_forced: bool) {
        let event = self.sitting.table.play(legal);
        self.screen.note(&self.sitting.table, &event, is_forced);
        self.keeper.update(&self.sitting);
    }

    fn forfeit(&mut self, cause: Lapse) {
        self.sitting.table.give_up(cause);
        self.keeper.update(&self.sitting);
    }

    fn ask_bot(&mut self, seat: usize) {
        match self.bots.choose(&self.sitting.table, seat) {
            Ok(chosen) => self.make(chosen, false),
            Err(reason) => {
                print_error(&format!("{} {}\n", self.sitting.table.names()[seat], printable(&reason)));
                self.forfeit(Lapse::Failed);
            }
        }
    }

    /// Lets the first die fall when the person in a seat says so.
    fn ask_to_roll(&mut self, seat: usize, die: Move) -> Flow {
        self.show(Some(seat))?;
        let view = self.sitting.table.view(Audience::Seat(seat));
        let question = fitted(prompt(Some(&view), self.sitting.table.names(), None, None), self.context.medium);
        let Some(line) = self.keyboard.ask(&question, Echo::Shown)? else { return Ok(Break(())) };
        match Entry::read(&line) {
            _ if asks_to_roll(&line) => self.make(die, false),
            Entry::Move(_) | Entry::Hint => self.context.print("the roll comes first: press Enter\n")?,
            Entry::Resign => self.forfeit(Lapse::Resigned),
            command => return self.obey(command, Some(&view)),
        }
        Ok(Continue(()))
    }

    /// Where hands are face down nothing is chosen, and the whole game would rush by. So it waits for one person.
    fn sets_the_pace(&self, seat: usize, only: Move) -> bool {
        let table = &self.sitting.table;
        let is_watched = self.keyboard.is_live() && !self.plays_to_the_end && table.people().next() == Some(seat);
        is_watched && only.kind() == MoveKind::Option && hands_of(table.game()) == Some(Hands::FaceDown)
    }

    fn ask_to_go_on(&mut self, seat: usize, only: Move) -> Flow {
        let question = fitted(prompt_to_go_on(&self.sitting.table.names()[seat]), self.context.medium);
        let Some(line) = self.keyboard.ask(&question, Echo::Shown)? else { return Ok(Break(())) };
        match Entry::read(&line) {
            Entry::Move(word) if word.eq_ignore_ascii_case("all") => self.plays_to_the_end = true,
            Entry::Blank | Entry::Move(_) => self.make(only, true),
            Entry::Resign => self.forfeit(Lapse::Resigned),
            command => return self.obey(command, Some(&self.sitting.table.view(Audience::Seat(seat)))),
        }
        Ok(Continue(()))
    }

    fn ask_person(&mut self, seat: usize) -> Flow {
        self.show(Some(seat))?;
        let view = self.sitting.table.view(Audience::Seat(seat));
        let (time_left, asked) = (self.clock.left(&view), Instant::now());
        let question = match &self.question {
            Some(question) => wrap(question.prompt().trim_end(), self.context.medium).trim_end().to_owned() + " ",
            None => {
                fitted(prompt(Some(&view), self.sitting.table.names(), time_left, self.lifted), self.context.medium)
            }
        };
        let echo = if self.screen.is_shared() { Echo::Hidden } else { Echo::Shown };
        let line = match self.typed_ahead.take() {
            Some(line) => self.context.print(&(question + "\n")).map(|()| Some(line))?,
            None if self.keyboard.is_live() => {
                self.bots.practise_during(&self.sitting.table, || self.keyboard.ask(&question, echo))?
            }
            None => self.keyboard.ask(&question, echo)?,
        };
        let Some(line) = line else { return Ok(Break(())) };
        let taken = asked.elapsed();
        self.clock.charge(seat, taken);
        let is_late = time_left.is_some_and(|left| taken > left);
        if let Some(reading) = self.question.as_ref().and_then(|question| question.answer(&line)) {
            return self.act_on(reading, is_late).map(Continue);
        }
        match Entry::read_for(&line, &view) {
            // It was meant as an answer, and must not cost the game in progress.
            Entry::N if self.question.is_some() => self.context.print(NO_ANSWER)?,
            Entry::N if matches!(view.known().step(), Some(Step::Answer { .. })) => {
                self.context.print("Does n mean no, or new? Enter no to refuse the draw, or new for a new game\n")?;
            }
            Entry::Move(text) => match read_moves(text, &view, self.lifted.take()) {
                Err(Refusal::Unreadable(_)) if self.question.is_some() => self.context.print(NO_ANSWER)?,
                reading => self.act_on(reading, is_late)?,
            },
            Entry::Resign => self.forfeit(Lapse::Resigned),
            Entry::Blank => (self.lifted, self.question) = (None, None),
            command => return self.obey(command, Some(&view)),
        }
        Ok(Continue(()))
    }

    /// Makes the moves of an entry, or says or asks why not.
    fn act_on(&mut self, reading: Reading, is_late: bool) -> Done {
        self.question = None;
        match reading {
            Ok(_) if is_late => self.forfeit(Lapse::Late),
            Ok(moves) => self.make_all(&moves)?,
            Err(Refusal::Unclear(question)) => self.question = Some(question),
            Err(refusal) => {
                if let Refusal::Unfinished { from, .. } = refusal {
                    self.lifted = Some(from);
                }
                self.context.print(&wrap(&refusal.to_string(), self.context.medium))?;
            }
        }
        Ok(())
    }

    /// Makes moves that were entered together, each with its section.
    fn make_all(&mut self, moves: &[Move]) -> Done {
        for (index, &chosen) in moves.iter().enumerate() {
            if index > 0 {
                self.report(self.sitting.table.due())?;
            }
            self.make(chosen, false);
        }
        Ok(())
    }

    fn must_hand_over(&self, seat: usize) -> bool {
        self.screen.is_shared() && self.holder != Some(seat) && self.sitting.table.bot(seat).is_none()
    }

    /// Whether only this seat can know that the move is its only one.
    fn is_private(&self, seat: usize, only: Move) -> bool {
        let view = self.sitting.table.view(Audience::Seat(seat));
        let is_last_card = |layout: &Layout| only.kind() == MoveKind::Card && layout.hand_size(seat) == 1;
        let hides_cards = view.known().layout().is_some_and(|layout| !is_last_card(layout));
        only != Move::PASS && (hides_cards || !view.known().cloaked().is_empty())
    }

    fn hide_secrets(&mut self) -> Done {
        if self.holder.take().is_none() {
            return Ok(());
        }
        self.screen.invalidate();
        self.keyboard.clear_screen()
    }

    fn hand_over(&mut self, seat: usize) -> Flow {
        let last_holder = self.holder;
        self.hide_secrets()?;
        let question = format!("Hand the keyboard to {}, then press Enter: ", self.sitting.table.names()[seat]);
        loop {
            let Some(line) = self.keyboard.ask(&question, Echo::Hidden)? else { return Ok(Break(())) };
            // A script may give the seat's move here. People have yet to take the keyboard, and must learn nothing of its hand.
            let view = (!self.keyboard.is_live()).then(|| self.sitting.table.view(Audience::Seat(seat)));
            match view.map_or(Entry::read(&line), |view| Entry::read_for(&line, &view)) {
                Entry::Blank => break,
                Entry::Move(_) | Entry::Hint | Entry::Resign if self.keyboard.is_live() => {}
                Entry::Move(_) | Entry::Hint | Entry::Resign => {
                    self.typed_ahead = Some(line);
                    break;
                }
                Entry::Undo => return self.undo(last_holder).map(Continue),
                command @ (Entry::Quit | Entry::New | Entry::N) => return self.obey(command, None),
                command => drop(self.obey(command, None)?),
            }
        }
        self.holder = Some(seat);
        Ok(Continue(()))
    }

    fn after_the_end(&mut self) -> Flow {
        if !std::mem::replace(&mut self.result_is_shown, true) {
            self.holder = None;
            self.context.print(&self.screen.ending(&self.sitting.table))?;
        }
        if self.sitting.table.game().is_classroom() {
            return Ok(Break(()));
        }
        match self.keyboard.ask(&prompt(None, &[], None, None), Echo::Shown)? {
            Some(line) => self.obey(Entry::read(&line), None),
            None => Ok(Break(())),
        }
    }
}
