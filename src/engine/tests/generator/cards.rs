//! Cards, with a board and without, and pieces that start shuffled.

use super::Generator;

impl Generator {
    pub(super) fn game_of_cards(&mut self) {
        (self.acts, self.has_dice) = (true, self.chance(10));
        self.counters = vec!["points"];
        self.plain_players(4);
        if self.cast.players == 4 && !self.has_said("Chaos") {
            self.maybe(50, |_| "Partners");
        }
        self.cards();
        self.turn_roll(100);
        self.maybe(10, |_| "Option to pass");
        self.maybe(15, |_| "Stalemate when all players pass");
        self.maybe(5, |_| "Option to agree draw");
        let turns = self.number(8, 40);
        self.add(format!("Stalemate after {turns} turns"));
    }

    /// A small deck, so that it runs out and is made anew.
    pub(super) fn cards(&mut self) {
        let deck = self.one_of("1 to 6 in 4 suits|1 to 5 in 4 suits|1 to 6 and ace in 4 suits|1 to 9 in 2 suits|1 to 4 in spades, hearts, moons, suns and stars");
        self.add(format!("Played with a deck of {deck}"));
        self.maybe(if deck.contains("ace") { 50 } else { 0 }, |_| "Aces are low");
        let hands = self.one_of("Hands are face up|Hands are face down||||||||");
        self.add(hands);
        let dealt = self.one_of("1 card|2 cards|3 cards|3 cards|3 down to 1 cards|1 up to 2 cards");
        self.add(format!("Each player is dealt {dealt}"));
        self.maybe(15, |_| "2 cards are dealt to the table");
        self.add("Cards are worth their rank");
        self.maybe(30, |_| "1s and 2s are worth 1 or 5, up to 9");
        self.maybe(15, |_| "Played over 2 deals");
        self.maybe(3, |_| "Deals are played until the player has at least 2 points or it is deal 3");
        if self.chance(20) && !self.has_said("Phase") {
            (1..=2).for_each(|phase| self.under(&format!("Phase {phase}"), Self::card_play));
        } else {
            self.card_play();
        }
        for _ in 0..self.number(0, 3) {
            self.card_rule();
        }
        if self.has_said("Players bet") || self.has_said("antes") {
            self.add("The best poker hand takes the pot");
            self.add("Most chips wins");
        }
        self.maybe(30, |this| format!("First with no cards {}", this.one_of("wins|loses|is out")));
        self.maybe(50, |this| this.one_of("Most points wins|Least cards wins|Most tricks wins|Least card value wins"));
        self.maybe(if self.has_said("Partners") { 50 } else { 0 }, |this| {
            format!("Most team {} wins", this.one_of("tricks|cards|points"))
        });
    }

    fn card_play(&mut self) {
        let is_chosen = usize::from(!self.has_said("Hands are face down"));
        match self.random.below(10) {
            0..=2 => {
                self.add("Cards are played in tricks");
                self.maybe(70 * is_chosen, |_| "Must follow suit");
                self.maybe(60, |this| {
                    this.one_of(
                        "Spades are trumps|A card is turned up for trumps|The last card dealt is shown for trumps",
                    )
                });
                self.maybe(30 * is_chosen, |_| "The 2 of spades leads");
                self.maybe(30 * is_chosen, |_| "Hearts and 1s may not be led until one has been played");
                self.maybe(30 * is_chosen, |_| "Hearts and the 4 of spades may not be played in the first trick");
                self.maybe(if self.indented { 0 } else { 20 }, |_| "Taken cards are played again");
            }
            3..=4 if !self.indented => {
                self.add("Cards are played at once");
                self.maybe(if self.cast.players < 3 { 20 } else { 0 }, |_| "Each player is dealt a suit");
                self.maybe(50, |_| "A tied trick goes with the next");
                self.maybe(30, |_| "Taken cards are played again");
                self.maybe(30, |_| "After a tie, stake 1 card");
            }
            5..=7 => {
                self.add("Cards are played to the pile");
                self.maybe(70, |_| "1 card starts the pile");
                self.maybe(80 * is_chosen, |this| {
                    format!("Must match the pile in {}", this.one_of("suit or rank|suit|rank"))
                });
                self.maybe(40 * is_chosen, |_| "3s are wild");
                self.maybe(60, |this| {
                    this.one_of("Option to draw if the player cannot play a card: draw 1 card|Option to draw: draw 2 cards|At the start of each turn, draw until the player can play a card")
                });
            }
            _ => {
                self.maybe(50, |_| "Each player antes 1");
                let (size, most) = (self.number(1, 3), self.number(1, 3));
                self.add(format!("Players bet {size} at a time, up to {most} bets"));
                self.maybe(30, |_| "The blinds are 1 and 2");
                self.maybe(20, |_| "The second player bets first");
                self.maybe(50, |_| "3 cards are dealt to the table");
            }
        }
    }

    fn card_rule(&mut self) {
        let (has_tricks, has_pile) =
            (self.has_said("in tricks") || self.has_said("at once"), self.has_said("to the pile"));
        let opening = self.one_that_fits(&[
            (true, "At the start,|At the start of each deal,|At the end of each deal,|At the start of each turn,|After passing,|At the end,|Option to rest:"),
            (has_tricks || has_pile, "After playing a card,|After playing a 2 or a heart,|After playing the 1 of spades,"),
            (has_tricks, "After taking a trick,|After taking a heart,|At the start of each trick,"),
            (self.has_said("Played on"), "After each move,"),
        ]);
        let test = self.one_that_fits(&[
            (true, "the player has 2 cards|the player has at least 6 card value|the table has no cards|the player cannot play a card|it is deal 2"),
            (true, "the player has more cards than the points|the next player has at most as many tricks as the cards"),
            (true, "the player has less card value than the table's card value|the player has exactly as many points as the tricks"),
        ]);
        let test = if opening.ends_with(',') && self.chance(35) { format!(" if {test},") } else { String::new() };
        let effects = [
            (
                true,
                "draw 1 card|the next player draws 2 cards|discard 1 card|every player discards 1 card|deal 1 card to the table|clear the table",
            ),
            (
                true,
                "score 1 point|score the card value|draw 1 card for each point|choose a point from 0 to the number of cards|end the phase",
            ),
            (
                true,
                "the dealer draws until the dealer has 7 card value|skip the next player|reverse the order of play|go again",
            ),
            (has_tricks, "stake 1 card"),
            (
                !self.has_said("Hands are face down"),
                "pass 1 card to the next player|every player passes 1 card to the previous player|pass 2 cards to the next player",
            ),
            (
                !self.has_said("Hands are face down") && self.cast.players.is_multiple_of(2),
                "pass 1 card across the table",
            ),
        ];
        let effects: Vec<_> = (0..self.number(1, 2)).map(|_| self.one_that_fits(&effects)).collect();
        self.add(format!("{opening}{test} {}", effects.join(" and ")));
        if self.has_said("choose a point") && !self.has_said("may not add up") {
            self.maybe(50, |_| "The points may not add up to the number of cards");
        }
    }

    /// Shuffles the pieces of a game in which some start on the board.
    pub(super) fn shuffles(&mut self) {
        let start = self.one_of("Pieces start shuffled|Pieces start face down|Pieces start face down");
        self.add(start);
        if start.ends_with("down") {
            self.maybe(30, |_| "The first piece turned up is its player's");
            self.maybe(30, |this| {
                format!("After turning up a piece, {}", this.one_of("go again|move it|remove 1 piece next to it"))
            });
        }
    }

    pub(super) fn game_of_pairs(&mut self) {
        self.add("Played on squares (3,2)\nShared Color\nRow 1 holds Star, Star and Tower\nRow 2 holds Tower, Circle and Circle");
        self.add("Pieces start face down\nPieces are turned up in pairs\nMost captures wins\nStalemate after 20 turns");
        self.maybe(30, |_| "3-Player");
        self.maybe(30, |_| "Option to pass");
        self.maybe(50, |this| {
            this.one_of("After capturing a Star, skip the next player|After turning up a Tower, go again")
        });
    }
}
