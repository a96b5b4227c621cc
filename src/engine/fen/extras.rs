//! What FEN has no field for, each written as `NAME=VALUE`.

use std::collections::BTreeMap;

use super::cards::CardPart;
use super::draft::{Draft, clock_lengths};
use super::values::{byte, joined, number, optional, or_none, read_each, read_flag, write_flag};
use super::{Codec, Read};
use crate::board::SpotSet;
use crate::engine::agenda::{It, Occasion, Presence};
use crate::engine::{Backs, Move, Occupant, Stage, Stalemate, Step};
use crate::language::source::{excerpt, listed};
use crate::rules::{Cause, MAX_SEATS, Power, Timing};

/// In the order in which they are written. The usual value of each may depend on those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Extra {
    Crowds,
    Phase,
    Played,
    Swapped,
    Turns,
    Made,
    Step,
    From,
    Trail,
    Doomed,
    Becoming,
    Changed,
    Begun,
    Castling,
    Passer,
    Unmoved,
    Clocks,
    Taken,
    Captures,
    Passes,
    Last,
    Ko,
    Claimed,
    Next,
    Choices,
    Bumped,
    Tries,
    SeenPasses,
    SeenLast,
    Stalemate,
    Tested,
    Counters,
    Out,
    Reversed,
    Again,
    Skips,
    Passed,
    Roll,
    Left,
    Finished,
    Misses,
    SetOut,
    Rebounds,
    Cards(CardPart),
    TurnedUp,
    Known,
    After,
    Piece,
    Waiting,
    Effect,
    SetOff,
    Boards,
    Ended,
}

const NAMES: &[(Extra, &str)] = &[
    (Extra::Crowds, "crowds"),
    (Extra::Phase, "phase"),
    (Extra::Played, "played"),
    (Extra::Swapped, "swapped"),
    (Extra::Turns, "turns"),
    (Extra::Made, "made"),
    (Extra::Step, "step"),
    (Extra::From, "from"),
    (Extra::Trail, "trail"),
    (Extra::Doomed, "doomed"),
    (Extra::Becoming, "becoming"),
    (Extra::Changed, "changed"),
    (Extra::Begun, "begun"),
    (Extra::Castling, "castling"),
    (Extra::Passer, "passer"),
    (Extra::Unmoved, "unmoved"),
    (Extra::Clocks, "clocks"),
    (Extra::Taken, "taken"),
    (Extra::Captures, "captures"),
    (Extra::Passes, "passes"),
    (Extra::Last, "last"),
    (Extra::Ko, "ko"),
    (Extra::Claimed, "claimed"),
    (Extra::Next, "next"),
    (Extra::Choices, "choices"),
    (Extra::Bumped, "bumped"),
    (Extra::Tries, "tries"),
    (Extra::SeenPasses, "seen-passes"),
    (Extra::SeenLast, "seen-last"),
    (Extra::Stalemate, "stalemate"),
    (Extra::Tested, "tested"),
    (Extra::Counters, "counters"),
    (Extra::Out, "out"),
    (Extra::Reversed, "reversed"),
    (Extra::Again, "again"),
    (Extra::Skips, "skips"),
    (Extra::Passed, "passed"),
    (Extra::Roll, "roll"),
    (Extra::Left, "left"),
    (Extra::Finished, "finished"),
    (Extra::Misses, "misses"),
    (Extra::SetOut, "set-out"),
    (Extra::Rebounds, "rebounds"),
    (Extra::Cards(CardPart::Deal), "deal"),
    (Extra::Cards(CardPart::Hands), "hands"),
    (Extra::Cards(CardPart::Passing), "passing"),
    (Extra::Cards(CardPart::Table), "table"),
    (Extra::Cards(CardPart::Pile), "pile"),
    (Extra::Cards(CardPart::Named), "named"),
    (Extra::Cards(CardPart::Turned), "turned"),
    (Extra::Cards(CardPart::Trumps), "trumps"),
    (Extra::Cards(CardPart::Trick), "trick"),
    (Extra::Cards(CardPart::Leader), "leader"),
    (Extra::Cards(CardPart::Stake), "stake"),
    (Extra::Cards(CardPart::Won), "won"),
    (Extra::Cards(CardPart::Spent), "spent"),
    (Extra::Cards(CardPart::Tricks), "tricks"),
    (Extra::Cards(CardPart::HadTrick), "had-trick"),
    (Extra::Cards(CardPart::Gone), "cards-played"),
    (Extra::Cards(CardPart::Lead), "lead"),
    (Extra::Cards(CardPart::Owed), "owed"),
    (Extra::Cards(CardPart::Pot), "pot"),
    (Extra::Cards(CardPart::Wagers), "wagers"),
    (Extra::Cards(CardPart::Bets), "bets"),
    (Extra::Cards(CardPart::Spoken), "spoken"),
    (Extra::Cards(CardPart::Folded), "folded"),
    (Extra::TurnedUp, "turned-up"),
    (Extra::Known, "known"),
    (Extra::After, "after"),
    (Extra::Piece, "piece"),
    (Extra::Waiting, "waiting"),
    (Extra::Effect, "effect"),
    (Extra::SetOff, "set-off"),
    (Extra::Boards, "boards"),
    (Extra::Ended, "ended"),
];

impl Extra {
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|&(extra, _)| extra)
    }

    pub fn name(self) -> &'static str {
        NAMES.iter().find(|&&(extra, _)| extra == self).map_or("", |&(_, name)| name)
    }

    /// The values of some words of the form `NAME=VALUE`.
    pub fn sort_out<'t>(words: &[&'t str]) -> Read<BTreeMap<Self, &'t str>> {
        let mut values = BTreeMap::new();
        for (name, value) in words.iter().filter_map(|word| word.split_once('=')) {
            let extra = Self::all().find(|extra| extra.name() == name).ok_or_else(|| {
                format!(
                    "`{}=` is no part of a position, as {} are",
                    excerpt(name),
                    listed(Self::all().map(Self::name), "and")
                )
            })?;
            if values.insert(extra, value).is_some() {
                return Err(format!("it gives `{name}=` twice"));
            }
        }
        Ok(values)
    }
}

impl Codec<'_> {
    /// Whether a rule of the game can ask for it.
    pub(super) fn matters(&self, extra: Extra, draft: &Draft) -> bool {
        let (rules, cloaks) = (self.rules, self.rules.cloaks());
        let counts_passes = self.phase(draft).stalemate_when_all_pass().is_some();
        match extra {
            Extra::From => rules.every_piece().any(|it| {
                let turning = [Power::NeverTurnsBack, Power::KeepsDirection, Power::ChangesDirection];
                it.takes_runs() || turning.into_iter().any(|power| it.has(power))
            }),
            Extra::Trail => rules.every_piece().any(|it| it.has(Power::NeverRevisits)),
            Extra::Changed => rules.every_piece().flat_map(|it| &it.promotions).any(|it| it.timing == Timing::AtEnd),
            Extra::Taken => self.past.own_turns > 0,
            Extra::Captures => self.past.captures || rules.seeds.is_some(),
            Extra::Passes => counts_passes,
            Extra::Claimed | Extra::Next => rules.claiming.applies(),
            Extra::Last => self.past.last_mover,
            Extra::Bumped | Extra::Tries => cloaks,
            Extra::SeenPasses => cloaks && counts_passes,
            Extra::SeenLast => cloaks && self.past.last_mover,
            // These have their usual values in the games that do without them.
            Extra::Phase | Extra::Played | Extra::Swapped | Extra::Turns | Extra::Made | Extra::Step => true,
            Extra::Doomed | Extra::Becoming | Extra::Begun | Extra::Castling | Extra::Passer | Extra::Unmoved => true,
            Extra::Clocks | Extra::Ko | Extra::Choices | Extra::Stalemate | Extra::Tested => true,
            Extra::Counters | Extra::Out | Extra::Reversed | Extra::Again | Extra::Skips | Extra::Passed => true,
            Extra::After | Extra::Piece | Extra::Waiting | Extra::Effect | Extra::SetOff | Extra::Ended => true,
            Extra::Crowds
            | Extra::Roll
            | Extra::Left
            | Extra::Finished
            | Extra::Misses
            | Extra::SetOut
            | Extra::Rebounds => true,
            Extra::Boards => self.effects.exists,
            Extra::Cards(_) => rules.cards.is_some(),
            Extra::TurnedUp | Extra::Known => rules.shuffles.is_some(),
        }
    }

    /// Gives it the value that it has if the text does not name it.
    pub(super) fn assume(&self, extra: Extra, draft: &mut Draft) {
        let (players, (turns, more)) = (self.players(draft), self.turns_of_a_number(draft));
        let (phase, passing_player, is_under_way) =
            (self.phase(draft), self.passing_player(draft), draft.is_under_way());
        let is_moving = draft.active_spot().is_some();
        let setup = &mut draft.setup;
        match extra {
            Extra::Phase => setup.turn.phase = 0,
            Extra::Played => setup.turn.played_before = setup.turn.phase > 0,
            Extra::Swapped => setup.turn.swapped = false,
            Extra::Turns => setup.turn.turns = (draft.move_number - 1).saturating_mul(turns).saturating_add(more),
            Extra::Made => setup.turn.moves_made = 0,
            Extra::Step => (setup.turn.stage, setup.turn.arrival, draft.is_dealing) = (Stage::Free, Move::PASS, false),
            Extra::From => setup.came_from = None,
            Extra::Trail => setup.trail = SpotSet::EMPTY,
            Extra::Doomed => setup.doomed = SpotSet::EMPTY,
            Extra::Becoming => setup.becoming = None,
            Extra::Changed => setup.has_changed = false,
            Extra::Begun => setup.turn.begun = setup.turn.awaits_answer() || setup.turn.stage == Stage::Over,
            Extra::Castling => setup.castling = draft.rights,
            Extra::Passer => setup.passer = draft.crossed.and_then(|spot| self.passer_of(setup, passing_player, spot)),
            Extra::Unmoved => setup.unmoved = self.with_first_moves(setup) & self.at_home(setup),
            Extra::Clocks => draft.clocks = vec![draft.clock; clock_lengths(phase).len()],
            Extra::Taken => {
                setup.turns_taken = [0; MAX_SEATS];
                for &player in players.iter().filter(|_| self.past.own_turns > 0) {
                    let has_had_this = !phase.simultaneous && player < setup.turn.player.into();
                    setup.turns_taken[player] = draft.move_number - 1 + u32::from(has_had_this);
                }
            }
            Extra::Captures => setup.turn.captures = [0; MAX_SEATS],
            Extra::Passes => setup.turn.passes = 0,
            Extra::Last => {
                let has_moved = setup.turn.turns > 0
                    || is_under_way
                    || (&setup.cells, &setup.counts) != (&self.start.cells, &self.start.counts);
                setup.turn.last_mover = has_moved.then_some(passing_player as u8);
            }
            Extra::Ko => draft.ko = None,
            Extra::Claimed => setup.claims.by_player = self.claims_by_rows(setup),
            Extra::Next => setup.claims.next = None,
            Extra::Choices => draft.choices.clear(),
            Extra::Bumped => setup.bumped = [SpotSet::EMPTY; MAX_SEATS],
            Extra::Tries => {
                let count = |cells: &[Option<Occupant>], player: usize| {
                    cells.iter().flatten().filter(|piece| piece.color == player && self.rules.cloaks()).count() as u32
                };
                setup.attempts = std::array::from_fn(|player| {
                    count(&setup.cells, player).saturating_sub(count(&self.start.cells, player))
                });
            }
            Extra::SeenPasses => setup.public_passes = if self.rules.cloaks() { setup.turn.passes } else { 0 },
            Extra::SeenLast => setup.public_last_mover = setup.turn.last_mover.filter(|_| self.rules.cloaks()),
            Extra::Stalemate => setup.turn.looming = None,
            Extra::Tested => draft.is_untested = false,
            Extra::Counters => setup.ledger.counters = self.start.ledger.counters,
            Extra::Out => setup.ledger.out = 0,
            Extra::Reversed => setup.ledger.reversed = false,
            Extra::Again => setup.ledger.again = false,
            Extra::Skips => setup.ledger.skips = 0,
            Extra::Passed => setup.ledger.passed = 0,
            Extra::Crowds => self.assume_crowds(setup),
            Extra::Roll => self.assume_roll(draft),
            Extra::Left => draft.setup.ledger.roll = self.unused_roll(draft),
            Extra::Finished => setup.ledger.finished = [0; MAX_SEATS],
            Extra::Misses => setup.ledger.misses = [0; MAX_SEATS],
            Extra::SetOut => setup.agenda.set_out = None,
            Extra::Rebounds => setup.agenda.rebounds = false,
            Extra::Cards(part) => self.assume_cards(part, setup),
            Extra::TurnedUp => setup.backs.unturned = Backs::at_the_start(self.rules).unturned,
            Extra::Known => setup.backs.known.clear(),
            Extra::After => setup.agenda.occasion = setup.turn.awaits_effect().then_some(Occasion::Move),
            Extra::Piece => {
                let presence = if is_moving && self.effects.exists { Presence::InHand } else { Presence::Lacking };
                setup.agenda.arrived = It { presence, ..It::default() };
            }
            Extra::Waiting => (setup.agenda.calls, setup.agenda.unsorted, setup.agenda.served) = Default::default(),
            Extra::Effect => setup.agenda.deed = 0,
            Extra::SetOff => setup.agenda.set_off = setup.turn.awaits_effect().into(),
            Extra::Boards => setup.boards_left = [0; MAX_SEATS],
            Extra::Ended => draft.ended = None,
        }
    }

    pub(super) fn write_extra(&self, extra: Extra, draft: &Draft) -> String {
        let (setup, turn, players) = (&draft.setup, &draft.setup.turn, self.rules.players);
        let active = || self.spot_name(turn.arrival.to());
        match extra {
            Extra::Phase => (turn.phase + 1).to_string(),
            Extra::Played => write_flag(turn.played_before),
            Extra::Swapped => write_flag(turn.swapped),
            Extra::Turns => turn.turns.to_string(),
            Extra::Made => turn.moves_made.to_string(),
            Extra::Step => match turn.stage {
                Stage::Free => "-".to_owned(),
                Stage::Step(Step::JumpOn) => format!("jump:{}", active()),
                Stage::Step(Step::Pick { chains: false }) => format!("pick:{}", active()),
                Stage::Step(Step::Pick { chains: true }) => format!("pick-jump:{}", active()),
                Stage::Step(Step::Answer { player }) => format!("answer:{}", self.player_name(player.into())),
                Stage::Step(Step::Effect { player }) => format!("effect:{}", self.player_name(player.into())),
                Stage::Step(Step::Chance { player, chance: _ }) => {
                    format!("{}:{}", if draft.is_dealing { "deal" } else { "roll" }, self.player_name(player.into()))
                }
                Stage::Over => "agreed".to_owned(),
            },
            Extra::From => or_none(setup.came_from.map(|spot| self.spot_name(spot))),
            Extra::Trail => self.write_spots(&setup.trail),
            Extra::Doomed => self.write_spots(&setup.doomed),
            Extra::Becoming => or_none(setup.becoming.map(|(into, jumps_on)| {
                format!("{}{}", self.rules.pieces[into].name, if jumps_on { ":jump" } else { "" })
            })),
            Extra::Changed => write_flag(setup.has_changed),
            Extra::Begun => write_flag(turn.begun),
            Extra::Castling => self.write_spots(&setup.castling),
            Extra::Passer => or_none(
                setup.passer.map(|(spot, crossed)| format!("{}:{}", self.spot_name(spot), self.write_spots(&crossed))),
            ),
            Extra::Unmoved => self.write_spots(&setup.unmoved),
            Extra::Clocks => joined(&draft.clocks, "/"),
            Extra::Taken => joined(&setup.turns_taken[..players], "/"),
            Extra::Captures => joined(&turn.captures[..players], "/"),
            Extra::Passes => turn.passes.to_string(),
            Extra::Last => self.write_player(turn.last_mover),
            Extra::Ko => or_none(draft.ko.clone()),
            Extra::Claimed => joined(setup.claims.by_player[..players].iter().map(|&it| self.write_boards(it)), "/"),
            Extra::Next => or_none(setup.claims.next.map(|board| self.write_boards(1 << board))),
            Extra::Choices => draft.choices.join("/"),
            Extra::Bumped => joined(setup.bumped[..players].iter().map(|it| self.write_spots(it)), "/"),
            Extra::Tries => joined(&setup.attempts[..players], "/"),
            Extra::SeenPasses => setup.public_passes.to_string(),
            Extra::SeenLast => self.write_player(setup.public_last_mover),
            Extra::Stalemate => or_none(self.causes(draft).find(|it| Some(it.0) == turn.looming).map(|it| it.1)),
            Extra::Tested => write_flag(!draft.is_untested),
            Extra::Counters => self.write_counters(draft),
            Extra::Out => self.write_players(setup.ledger.out),
            Extra::Reversed => write_flag(setup.ledger.reversed),
            Extra::Again => write_flag(setup.ledger.again),
            Extra::Skips => setup.ledger.skips.to_string(),
            Extra::Passed => self.write_players(setup.ledger.passed),
            Extra::Crowds => self.write_crowds(setup),
            Extra::Roll => Self::write_roll(draft),
            Extra::Left => joined(setup.ledger.roll.faces_left(), "+"),
            Extra::Finished => joined(&setup.ledger.finished[..players], "/"),
            Extra::Misses => joined(&setup.ledger.misses[..players], "/"),
            Extra::SetOut => or_none(setup.agenda.set_out.map(|spot| self.spot_name(spot.into()))),
            Extra::Rebounds => write_flag(setup.agenda.rebounds),
            Extra::Cards(part) => self.write_cards(part, setup),
            Extra::TurnedUp => self.write_turned_up(&setup.backs),
            Extra::Known => self.write_known(&setup.backs),
            Extra::After => Self::write_occasion(setup.agenda.occasion),
            Extra::Piece => self.write_it(setup.agenda.arrived),
            Extra::Waiting => self.write_calls(&setup.agenda),
            Extra::Effect => (setup.agenda.deed + 1).to_string(),
            Extra::SetOff => setup.agenda.set_off.to_string(),
            Extra::Boards => joined(setup.boards_left[..players].iter().map(|hash| format!("{hash:x}")), "/"),
            Extra::Ended => self.write_ending(draft.ended),
        }
    }

    /// The causes of stalemate that wait for the end of a move, each with its name.
    fn causes(&self, draft: &Draft) -> impl Iterator<Item = (Stalemate, String)> {
        let (mut tests, mut lulls) = (1.., 1..);
        let called = [Stalemate::BetsMatched, Stalemate::AllFolded, Stalemate::Called];
        let called = called.into_iter().filter(|_| self.effects.exists).map(|cause| (cause, Self::write_cause(cause)));
        called.chain((0..=u8::MAX).zip(&self.phase(draft).stalemates).filter_map(
            move |(index, rule)| match rule.cause {
                Cause::RepeatedMove => Some((Stalemate::Repetition, "repetition".to_owned())),
                Cause::Occurs(_) => Some((Stalemate::Stated(index), "repetition".to_owned())),
                Cause::AllPass => Some((Stalemate::AllPassed, "passes".to_owned())),
                Cause::If(_) => Some((Stalemate::Stated(index), format!("test:{}", tests.next()?))),
                Cause::Lull(_) => Some((Stalemate::Stated(index), format!("count:{}", lulls.next()?))),
                Cause::Turns(_) | Cause::QuietTurns(_) | Cause::CannotMove => None,
            },
        ))
    }

    pub(super) fn read_extra(&self, extra: Extra, text: &str, draft: &mut Draft) -> Read {
        let (rules, setup) = (self.rules, &mut draft.setup);
        let player = || optional(text, |name| self.read_player(name));
        match extra {
            Extra::Phase => {
                let index = byte(text)?.checked_sub(1).filter(|&index| usize::from(index) < rules.phases.len());
                setup.turn.phase = index.ok_or_else(|| format!("the phases are 1 to {}", rules.phases.len()))?;
            }
            Extra::Played => setup.turn.played_before = read_flag(text)?,
            Extra::Swapped => setup.turn.swapped = read_flag(text)?,
            Extra::Turns => setup.turn.turns = number(text)?,
            Extra::Made => setup.turn.moves_made = number(text)?,
            Extra::Step => self.read_step(text, draft)?,
            Extra::From => setup.came_from = optional(text, |spot| self.read_spot(spot))?,
            Extra::Trail => setup.trail = self.read_spots(text)?,
            Extra::Doomed => setup.doomed = self.read_spots(text)?,
            Extra::Becoming => {
                let (name, jumps_on) = text.strip_suffix(":jump").map_or((text, false), |name| (name, true));
                setup.becoming = Some((self.game.piece_named(name).ok_or("that is no piece of this game")?, jumps_on));
            }
            Extra::Changed => setup.has_changed = read_flag(text)?,
            Extra::Begun => setup.turn.begun = read_flag(text)?,
            Extra::Castling => setup.castling = self.read_spots(text)?,
            Extra::Passer => {
                let (spot, crossed) = text.split_once(':').ok_or("the value is a spot, `:` and the spots crossed")?;
                setup.passer = Some((self.read_spot(spot)?, self.read_spots(crossed)?)).filter(|it| !it.1.is_empty());
            }
            Extra::Unmoved => setup.unmoved = self.read_spots(text)?,
            Extra::Clocks => read_each(text, &mut draft.clocks, number)?,
            Extra::Taken => read_each(text, &mut setup.turns_taken[..rules.players], number)?,
            Extra::Captures => read_each(text, &mut setup.turn.captures[..rules.players], number)?,
            Extra::Passes => setup.turn.passes = byte(text)?,
            Extra::Last => setup.turn.last_mover = player()?,
            Extra::Ko => draft.ko = (text != "-").then(|| text.to_owned()),
            Extra::Claimed => read_each(text, &mut setup.claims.by_player[..rules.players], |it| self.read_boards(it))?,
            Extra::Next => setup.claims.next = optional(text, |board| self.read_small_board(board))?,
            Extra::Choices => draft.choices = text.split('/').map(str::to_owned).collect(),
            Extra::Bumped => read_each(text, &mut setup.bumped[..rules.players], |spots| self.read_spots(spots))?,
            Extra::Tries => read_each(text, &mut setup.attempts[..rules.players], number)?,
            Extra::SeenPasses => setup.public_passes = byte(text)?,
            Extra::SeenLast => setup.public_last_mover = player()?,
            Extra::Stalemate => {
                let cause = self.causes(draft).find(|(_, name)| name == text).map(|(cause, _)| cause);
                draft.setup.turn.looming = Some(cause.ok_or("this phase has no such cause of stalemate")?);
            }
            Extra::Tested => draft.is_untested = !read_flag(text)?,
            Extra::Counters => self.read_counters(text, draft)?,
            Extra::Out => setup.ledger.out = self.read_players(text)?,
            Extra::Reversed => setup.ledger.reversed = read_flag(text)?,
            Extra::Again => setup.ledger.again = read_flag(text)?,
            Extra::Skips => setup.ledger.skips = number(text)?,
            Extra::Passed => setup.ledger.passed = self.read_players(text)?,
            Extra::Crowds => self.read_crowds(text, setup)?,
            Extra::Roll => self.read_roll(text, draft)?,
            Extra::Left => Self::read_dice_left(text, &mut setup.ledger.roll)?,
            Extra::Finished => read_each(text, &mut setup.ledger.finished[..rules.players], number)?,
            Extra::Misses => read_each(text, &mut setup.ledger.misses[..rules.players], byte)?,
            Extra::SetOut => setup.agenda.set_out = optional(text, |spot| self.read_spot(spot))?.map(|it| it as u16),
            Extra::Rebounds => setup.agenda.rebounds = read_flag(text)?,
            Extra::Cards(part) => self.read_cards(part, text, setup)?,
            Extra::TurnedUp => self.read_turned_up(text, &mut setup.backs)?,
            Extra::Known => self.read_known(text, setup)?,
            Extra::After => draft.setup.agenda.occasion = Some(self.read_occasion(text, draft)?),
            Extra::Piece => draft.setup.agenda.arrived = self.read_it(text, draft)?,
            Extra::Waiting => self.read_calls(text, draft)?,
            Extra::Effect => setup.agenda.deed = byte(text)?.checked_sub(1).ok_or("effects are counted from 1")?,
            Extra::SetOff => setup.agenda.set_off = number(text)?,
            Extra::Boards => {
                let hash = |text: &str| {
                    u64::from_str_radix(text, 16).map_err(|_| "a board is a hexadecimal number".to_owned())
                };
                read_each(text, &mut setup.boards_left[..rules.players], hash)?;
            }
            Extra::Ended => draft.ended = Some(self.read_ending(text, draft)?),
        }
        Ok(())
    }

    fn read_step(&self, text: &str, draft: &mut Draft) -> Read {
        draft.is_dealing = text.starts_with("deal:");
        let (setup, (name, about)) = (&mut draft.setup, text.split_once(':').unwrap_or((text, "")));
        setup.turn.stage = match name {
            "jump" => Stage::Step(Step::JumpOn),
            "pick" | "pick-jump" => Stage::Step(Step::Pick { chains: name != "pick" }),
            "answer" => Stage::Step(Step::Answer { player: self.read_player(about)? }),
            "effect" => Stage::Step(Step::Effect { player: self.read_player(about)? }),
            "roll" | "deal" => {
                Stage::Step(Step::Chance { player: self.read_player(about)?, chance: self.rules.players as u8 })
            }
            "agreed" => Stage::Over,
            _ => {
                return Err(
                    "a step is `jump:SPOT`, `pick:SPOT`, `pick-jump:SPOT`, `answer:PLAYER`, `effect:PLAYER`, `roll:PLAYER`, `deal:PLAYER` or `agreed`".to_owned()
                );
            }
        };
        if let Stage::Step(Step::JumpOn | Step::Pick { .. }) = setup.turn.stage {
            let spot = self.read_spot(about)?;
            let piece = setup.cells[spot].ok_or("no piece stands there")?;
            setup.turn.arrival = Move::place(piece.color, piece.piece, spot);
        }
        Ok(())
    }
}
