//! Tracks, races along them, and spots that are shared.

use super::Generator;
use super::board::{Form, Layout, bracketed};
use crate::language::source::capitalized;

impl Generator {
    /// Sometimes lays tracks on a board that has room for them.
    pub(super) fn tracks(&mut self) {
        let sizes = self.layout.spots.last().unwrap().clone();
        if !self.has_dice || self.layout.form != Form::Grid || self.layout.has_boards_that_close {
            return;
        }
        if let ([width, height], true) =
            (&sizes[..], self.cast.assigned && !self.has_said("missing") && self.chance(45))
        {
            let mut corners = [[1, 1], [*width, 1], [*width, *height], [1, *height]].map(|at| bracketed(&at));
            for color in self.cast.colors.clone() {
                corners.rotate_left(self.random.below(3));
                let count = self.number(2, 4);
                self.add(format!("{}'s track runs {}", capitalized(color), corners[..count].join("-")));
            }
        }
        self.maybe(25, |this| format!("{} leads to {}", this.spot(), this.spot()));
    }

    pub(super) fn has_tracks(&self) -> bool {
        self.has_said("track runs") || self.has_said("a track of")
    }

    /// How a piece goes along its track, and leaves it.
    pub(super) fn racing(&mut self) {
        let limits = match self.random.below(10) {
            0 => format!(" unless it is on {}", self.stretch()),
            1 => format!(" from {}", self.stretch()),
            2 => format!(" if {}", self.fact_of_dice()),
            _ => String::new(),
        };
        self.add(format!("Moves along the track{limits}"));
        self.maybe(60, |_| "May move while pieces are in reserve");
        if self.chance(70) {
            let exactly = self.chance(65);
            self.add(if exactly { "Finishes by the exact roll" } else { "Finishes by any roll" });
            self.maybe(35, |this| {
                format!("Finishes only when all are on own spots {} to {}", this.number(1, 2), this.number(2, 4))
            });
            self.maybe(if exactly { 40 } else { 0 }, |_| "The last piece may overshoot");
            self.maybe(70, |this| {
                this.one_of("First to finish with all pieces wins|First to finish wins|Most finished pieces wins")
            });
        } else {
            self.maybe(50, |_| "Bounces back from the end of the track");
        }
        self.maybe(15, |_| "Moves backward when no piece can move forward");
        self.maybe(12, |this| format!("Enters on own spot {}", this.number(1, 2)));
        self.maybe(12, |this| format!("Placed only if {}", this.fact_of_dice()));
        self.maybe(10, |this| format!("Cannot pass {}", this.stretch()));
        self.maybe(10, |this| format!("Cannot pass {} enemy pieces in a row", this.number(2, 3)));
    }

    fn stretch(&mut self) -> String {
        match self.random.below(3) {
            0 => format!("own spot {}", self.number(1, 2)),
            1 => "own spots 1 to 2".into(),
            _ => self.spot(),
        }
    }

    pub(super) fn effect_on_a_track(&mut self) -> String {
        let effects =
            "move it on by 2|move it back by 1|move it on by the roll|move it back by 3|the piece goes to the reserve";
        self.one_of(effects).into()
    }

    /// A game of one kind of piece, which mostly keeps to its track.
    pub(super) fn race(&mut self) {
        (self.has_dice, self.acts) = (true, self.chance(45));
        let length = self.random.pick(&[6, 8, 8, 12, 12, 16, 24, 70]).unwrap();
        self.add(format!("Played on a track of {length}"));
        self.layout = Layout::grid(&[length]);
        self.plain_players(4);
        if self.cast.players > 1 {
            self.maybe(50, |_| "White runs the other way");
        }
        self.choose_counters();
        let sharing = self.one_of("|||Own pieces|Own pieces|Pieces");
        self.crowds(sharing, length);
        self.racing();
        self.maybe(10, |this| {
            format!("Moves {}", this.one_of("by the roll left|1 step in any direction|by the roll orthogonally"))
        });
        if self.chance(if sharing == "Pieces" { 30 } else { 75 }) {
            self.add("Captures by covering");
            let fates = "Captives go back to their owner|Captives go back to their owner|Captives swap places with their captor";
            self.maybe(80, |this| this.one_of(fates));
            self.maybe(15, |this| format!("Cannot be captured on {}", this.stretch()));
            self.maybe(15, |_| "Cannot be captured next to an own piece");
            self.maybe(8, |_| "Must capture");
        }
        for _ in 0..self.random.below(3) {
            self.maybe(50, |this| format!("Spot {} leads to spot {}", this.number(1, length), this.number(1, length)));
        }
        self.turn_roll(100);
        if self.acts && sharing.is_empty() {
            self.rules_that_act();
        } else if self.acts {
            let event =
                |this: &mut Self| format!("After {}", this.one_of("moving|moving|placing|landing on spots 2 to 4"));
            self.counting(event, Self::effect_on_a_track);
        }
        self.maybe(25, |_| format!("First to reach own spot {length} wins"));
        if sharing.is_empty() && self.chance(40) {
            self.phase();
            self.outcomes();
        } else {
            self.plain_turns();
            self.maybe(30, |this| this.one_of("Most pieces wins|Most captures wins|Most pieces on spots 1 to 4 wins"));
        }
    }

    /// Where the pieces of a race start.
    fn crowds(&mut self, sharing: &str, length: usize) {
        if !sharing.is_empty() {
            self.add(format!("{sharing} may share a spot"));
            self.maybe(20, |_| "Cannot pass 2 enemy pieces on one spot");
        }
        if self.chance(55) {
            for color in self.cast.colors.clone() {
                for _ in 0..self.number(1, (length / 2 / self.cast.players).clamp(1, 3)) {
                    let count = if sharing.is_empty() { 1 } else { self.number(1, 4) };
                    let spot = self.unused_spot().unwrap();
                    self.add(format!("{count} {color} start on {spot}"));
                }
            }
        }
        if !self.has_said(" start on ") || self.chance(30) {
            let count = self.number(1, 4);
            self.add(format!("{count} of each color start in reserve"));
        }
    }
}
