//! Cloaked spots and simultaneous rounds.

use super::board::Form;
use super::{Generator, PIECES};

/// The kind of secret that a file has. No file can have both.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Secrecy {
    None,
    Cloaking,
    Rounds,
}

impl Generator {
    pub(super) fn choose_secrecy(&mut self) {
        if self.acts || !self.cast.assigned || self.layout.form == Form::Stacks || self.layout.has_boards_that_close {
            return;
        }
        if self.chance(12) {
            self.secrecy = Secrecy::Cloaking;
            self.maybe(50, |_| "Blocked players try again");
        } else if self.chance(12) {
            self.secrecy = Secrecy::Rounds;
        }
    }

    pub(super) fn secrets(&mut self) {
        match self.secrecy {
            Secrecy::None => {}
            Secrecy::Cloaking => self.maybe(80, |this| {
                format!("{} is cloaked", if this.chance(50) { "every spot".into() } else { this.fixed_region() })
            }),
            Secrecy::Rounds => self.maybe(80, |_| "Simultaneous"),
        }
    }

    pub(super) fn beats(&mut self, index: usize) {
        if self.secrecy == Secrecy::Rounds && self.pieces > 1 {
            let count = if self.chance(25) { self.pieces - 1 } else { 1 };
            let others: Vec<_> = (1..=count).map(|later| PIECES[(index + later) % self.pieces]).collect();
            self.maybe(70, |_| format!("Beats {}", others.join(" and ")));
        }
    }
}
