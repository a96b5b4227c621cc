//! Games of lines and boxes, which have no pieces to give rules to.

use super::Generator;
use super::board::{Layout, bracketed};
use super::players::Cast;

impl Generator {
    pub(super) fn game_of_boxes(&mut self) {
        let sizes = [self.number(2, 4), self.number(2, 3)];
        self.add(format!("Played on boxes {}", bracketed(&sizes)));
        (self.layout, self.cast) = (Layout::grid(&sizes), Cast::two_players());
        self.maybe(25, |this| format!("{} is missing", this.spot()));
        self.turns();
        self.swap();
        for _ in 0..self.random.below(3) {
            let event = self.one_of(
                "completing a box|completing a box|completing a box, if it is on row 1|placing|making 2-in-a-row",
            );
            let effect = self
                .one_of("go again|go again|score 1 point|convert every enemy piece next to it|convert 1 enemy piece");
            self.add(format!("After {event}, {effect}"));
        }
        self.causes_of_stalemate();
        for _ in 0..self.random.below(3) {
            self.check(&[]);
        }
        self.maybe(80, |this| {
            format!("{} wins", this.one_of("Most boxes|Most boxes|Fewest boxes on the corners|Largest group"))
        });
    }
}
