//! People and bots at one keyboard: who sits where, what each is told, undo and records. Nothing here reads or prints.

mod algebraic;
mod card_news;
mod card_words;
mod cards;
mod choosing;
mod clock;
mod counts;
mod dealing;
mod effects;
mod endings;
mod entry;
mod heading;
mod listed;
mod meant;
mod narrator;
mod promoting;
mod prompt;
mod question;
mod racing;
mod reader;
mod record;
mod roster;
mod screen;
mod sighting;
mod sitting;
mod spelling;
mod table;
#[cfg(test)]
mod tests;
mod timeline;
mod tokens;
mod turning;
mod typing;

pub(crate) use clock::Clock;
pub(crate) use dealing::{Joiner, awaits_a_deal, hands_of, is_a_deal, is_dealing, seats_have_secrets};
pub(crate) use entry::{Entry, asks_to_roll};
pub(crate) use listed::{MoveList, read_written};
pub(crate) use narrator::Narrator;
pub(crate) use prompt::{fitted, help, prompt, prompt_to_go_on, task};
pub(crate) use question::Question;
pub(crate) use racing::start_of;
pub(crate) use reader::{Reading, Refusal, read_moves, resolve};
#[cfg(feature = "python")]
pub(crate) use record::games::{RecordedGame, read_games, write_games};
pub(crate) use record::{LOG_START, LoggedGame, MAX_RECORD_BYTES, Progress, log_line};
pub(crate) use roster::{Player, Roster, places};
pub(crate) use screen::{Screen, check_flip};
pub(crate) use sighting::{Seen, Sighting};
pub(crate) use sitting::{SetUpError, Sitting};
pub(crate) use spelling::{moves_in_reading_order, spell, spell_all, spell_among};
pub(crate) use table::{Due, Forfeit, Lapse, Table};
pub(crate) use timeline::{Audience, Played, Timeline, acting_seat, is_in_mid_roll};
pub(crate) use typing::typing_moves;
