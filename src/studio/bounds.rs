//! Keeps from guests the one kind of game in which a single position can take minutes, since that work cannot be stopped.

use serde_json::Value;

use super::{Caller, Outcome, Refusal};
use crate::language::rules_of;
use crate::rules::{Power, Rules};

/// Up to so many spots, every placement can be weighed for its captures beside royal pieces.
const MOST_SPOTS: usize = 256;

impl Caller {
    /// Refuses a guest these rules, before they are compiled.
    pub(super) fn check_cost(&self, text: &str) -> Outcome<()> {
        let is_costly = |rules: Rules| {
            let takes_most = rules.every_piece().any(|piece| piece.has(Power::LongestCapture));
            takes_most && rules.has_royals() && rules.board.spots().len() > MOST_SPOTS
        };
        if !self.is_host && rules_of(text, &self.library).is_some_and(is_costly) {
            return Err(Refusal::because(format!(
                "a guest's game with a royal piece and `Must capture as many as possible` has at most {MOST_SPOTS} \
                 spots, since it could hold up the studio"
            )));
        }
        Ok(())
    }

    /// The same for the game of a record that would be opened. A fault in the record is for its reader to name.
    pub(super) fn check_cost_of_record(&self, bytes: &[u8]) -> Outcome<()> {
        let record: Value =
            serde_json::from_slice(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)).unwrap_or_default();
        let rules = record["games"].as_array().and_then(|games| games.last()?["rules"].as_str());
        rules.map_or(Ok(()), |rules| self.check_cost(rules))
    }
}
