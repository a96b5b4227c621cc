//! A position as one line of text: FEN, widened so that it serves every game. `docs/positions.md` gives the format.
//!
//! The fields of FEN come first. Whatever else there is to a position has a usual value, and is written only if it
//! differs from that.

mod alphabet;
mod board;
mod cards;
mod claims;
mod counts;
mod draft;
mod effects;
mod extras;
mod fields;
mod impossible;
mod rights;
#[cfg(test)]
mod tests;
mod values;

use super::{Game, Setup, State};
use crate::language::source::excerpt;
use crate::rules::{EffectReach, Past, Phase, Rules};
use alphabet::Alphabet;
use draft::Draft;
use extras::Extra;

/// A text is no position of the game. It displays as the reason, such as `it has 7 rows, but the board has 8`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct IllegalPosition {
    reason: String,
}

/// An error is the reason why a text is refused.
type Read<T = ()> = Result<T, String>;

/// Reads and writes the positions of one game.
struct Codec<'a> {
    game: &'a Game,
    rules: &'a Rules,
    /// The start that the rules give.
    start: Setup,
    alphabet: Alphabet<'a>,
    past: Past,
    effects: EffectReach,
}

impl Game {
    /// The position that a text describes: FEN, or what [`State::position`] writes. It has no earlier moves to repeat.
    ///
    /// If the text marks gaps in the board that the rules do not have, it is a position of the game with those spots
    /// missing, which [`State::game`] gives.
    ///
    /// ```
    /// let game = redscience::Game::bundled("tic-tac-toe").unwrap();
    /// let mut state = game.start_from("xx1/oo1/3 x")?;
    /// state.play(state.parse_move("1,1")?)?;
    /// assert_eq!(state.position(), "xx1/oo1/x2 o 0 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start_from(&self, position: &str) -> Result<State, IllegalPosition> {
        Codec::of(self).read(position).map_err(|reason| IllegalPosition { reason })
    }
}

impl State {
    /// The position as one line, from which [`Game::start_from`] makes it again. For chess that is FEN. It holds the
    /// secrets too, and leaves out only the earlier boards that rules of repetition look at.
    pub fn position(&self) -> String {
        Codec::of(self.game()).write(self)
    }
}

impl<'a> Codec<'a> {
    fn of(game: &'a Game) -> Self {
        let (rules, start) = (game.rules(), game.usual_start().setup());
        Self { game, rules, start, alphabet: Alphabet::of(game), past: Past::of(rules), effects: rules.effect_reach() }
    }

    fn read(&self, text: &str) -> Read<State> {
        let (extras, fields): (Vec<&str>, Vec<&str>) = text.split_whitespace().partition(|word| word.contains('='));
        let [board, fields @ ..] = &fields[..] else {
            return Err(format!("it has no board: the start is written `{}`", self.game.usual_start().position()));
        };
        let board = self.read_board(board)?;
        let missing = self.rules.board.all() - *self.rules.board.spots();
        if !board.gaps.is_subset(&missing) {
            let game = self.game.without_spots(&(board.gaps | missing)).ok_or_else(|| {
                let first = (board.gaps - missing).first().unwrap_or(0);
                format!("it has a gap on {}, which the rules of this game do not allow", self.spot_name(first))
            })?;
            return Codec::of(&game).read(text);
        }

        let mut given = Extra::sort_out(&extras)?;
        let mut draft = self.read_fields(board, fields)?;
        for extra in Extra::all() {
            self.assume(extra, &mut draft);
            if let Some(value) = given.remove(&extra) {
                let explain = |why| format!("in `{}={}`, {why}", extra.name(), excerpt(value));
                self.read_extra(extra, value, &mut draft).map_err(explain)?;
            }
        }
        self.refuse_impossible(&draft)?;
        let state = self.set_up(&draft)?;
        self.refuse_choice(&draft, &state)?;
        self.refuse_dice(&state)?;
        self.refuse_owed(&state)?;
        self.refuse_unplayable(&draft, &state)?;
        let state = self.judge(&draft, state)?;
        let Setup { turn, lull_ends, .. } = state.setup();
        if turn.end.is_none()
            && !turn.awaits_effect()
            && lull_ends.into_iter().fold(turn.deadline, u32::min) <= turn.turns
        {
            return Err("a count of turns has run out, so play cannot be under way".to_owned());
        }
        Ok(state)
    }

    fn write(&self, state: &State) -> String {
        let mut draft = self.draft_to_write(state);
        let mut text = self.write_fields(&draft);
        // A roll is read as if none of it were used.
        let dice_left = self.write_extra(Extra::Left, &draft);
        for extra in Extra::all() {
            let value = if extra == Extra::Left { dice_left.clone() } else { self.write_extra(extra, &draft) };
            self.assume(extra, &mut draft);
            if self.matters(extra, &draft) && value != self.write_extra(extra, &draft) {
                text += &format!(" {}={value}", extra.name());
                // The usual values of later ones may depend on it.
                let restored = self.read_extra(extra, &value, &mut draft);
                assert!(restored.is_ok() || !cfg!(test), "{restored:?} in {text}");
            }
        }
        text
    }

    fn phase(&self, draft: &Draft) -> &'a Phase {
        &self.rules.phases[usize::from(draft.setup.turn.phase)]
    }
}
