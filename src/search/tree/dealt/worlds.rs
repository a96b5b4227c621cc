//! The deals that one search imagines.

use crate::engine::{Random, State, View};
use crate::search::meter::Meter;

/// Imagining a deal costs more than playing it out, so each serves so many simulations.
const USES: u32 = 4;
/// After so many failures in a row it makes do with the last that it found.
const MOST_FAILURES: u32 = 4;
const WORK_TO_FIND_NONE: u64 = 50_000;

pub(super) struct Worlds {
    view: View,
    latest: Option<State>,
    scratch: State,
    uses_left: u32,
    failures: u32,
    /// That of imagining one.
    work: u64,
}

impl Worlds {
    pub fn new(view: &View) -> Self {
        let known = view.known();
        let (all, of_deal) = known.history().map_or((0, 0), |it| (it.entries.len(), it.of_deal().len()));
        // A deal that has to be played through to see that it fits may take several tries.
        let of_deal = if view.game().rules().looks_at_hands() { 2 * of_deal } else { of_deal / 2 };
        let work = (4 + of_deal + all / 32) as u64;
        Self { view: view.clone(), latest: None, scratch: known.clone(), uses_left: 0, failures: 0, work }
    }

    /// The position for the next simulation, if any that fits has been found.
    pub fn next(&mut self, random: &mut Random, meter: &mut Meter) -> Option<&State> {
        if self.uses_left == 0 && self.failures < MOST_FAILURES {
            if self.view.imagine(random, &mut self.scratch) {
                self.scratch.drop_history();
                self.latest.get_or_insert_with(|| self.scratch.clone()).clone_from(&self.scratch);
                self.failures = 0;
                meter.spend(self.work);
            } else {
                self.failures += 1;
                meter.spend(WORK_TO_FIND_NONE);
            }
            self.uses_left = if self.latest.is_some() { USES } else { 0 };
        }
        self.uses_left = self.uses_left.saturating_sub(1);
        self.latest.as_ref()
    }

    /// Whether it has given up without finding any.
    pub fn has_none(&self) -> bool {
        self.latest.is_none() && self.failures >= MOST_FAILURES
    }
}
