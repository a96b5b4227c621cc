//! Makes up rule files from the whole language. Most are valid, and the rest are for the linter to refuse.
//!
//! Each family of sentences has a file. A later family reads what the earlier ones chose, so as to fit in with it.

mod board;
mod boxes;
mod capturing;
mod cards;
mod contact;
mod dice;
mod effects;
mod facts;
mod goals;
mod headings;
mod kings;
mod moving;
mod neutral;
mod players;
mod regions;
mod secrets;
mod seeds;
mod setup;
mod stalemate;
mod tracks;
mod turns;

use crate::engine::Random;
use board::Layout;
use players::Cast;
use secrets::Secrecy;

const PIECES: [&str; 3] = ["Circle", "Star", "Tower"];

pub struct Generator {
    random: Random,
    lines: Vec<String>,
    /// Whether the next lines stand under a heading.
    indented: bool,
    layout: Layout,
    cast: Cast,
    secrecy: Secrecy,
    /// The regions that have a name.
    names: Vec<&'static str>,
    /// How many of [`PIECES`] the game has.
    pieces: usize,
    /// Whether its pieces may have the rules of chess and its kin. The files that do without keep the narrower
    /// strategies of the fast engine under test.
    fairy: bool,
    /// Whether it may have rules that act, and the counters that they keep.
    acts: bool,
    counters: Vec<&'static str>,
    has_dice: bool,
}

impl Generator {
    pub fn rules(seed: u64) -> String {
        let mut this = Self {
            random: Random::new(seed),
            lines: Vec::new(),
            indented: false,
            layout: Layout::default(),
            cast: Cast::default(),
            secrecy: Secrecy::None,
            names: Vec::new(),
            pieces: 1,
            fairy: false,
            acts: false,
            counters: Vec::new(),
            has_dice: false,
        };
        match Random::stream(seed, 1).below(100) {
            0..9 => this.race(),
            9..13 => this.game_of_pits(),
            13 => this.game_of_heaps(),
            14 => this.game_without_a_board(),
            15..26 => {
                this.has_dice = true;
                this.game()
            }
            26..38 => this.game_of_cards(),
            38..42 => {
                this.game();
                this.cards()
            }
            42 => this.game_of_pairs(),
            _ if this.chance(2) => this.variant(),
            _ if this.chance(2) => this.game_of_boxes(),
            _ => this.game(),
        }
        if Random::stream(seed, 2).below(100) < 12 && this.has_said("tarts on") {
            this.shuffles();
        }
        this.lines.join("\n")
    }

    fn game(&mut self) {
        self.acts = self.chance(50);
        self.board();
        self.players();
        self.choose_secrecy();
        self.choose_counters();
        self.name_regions();
        self.appearance();
        self.tracks();
        self.fairy = self.chance(if self.has_dice { 30 } else { 60 });
        self.pieces = self.number(1, PIECES.len());
        self.line_up();
        for (index, name) in PIECES[..self.pieces].iter().enumerate() {
            self.under(name, |this| this.piece(index));
        }
        self.shared_rules();
        self.rules_for_colors();
        self.king();
        self.mating_limit();
        self.neutral_piece();
        self.contact();
        self.rules_that_act();
        self.phase();
        if self.chance(20) {
            for phase in 1..=self.number(2, 3) {
                self.under(&format!("Phase {phase}"), |this| {
                    this.phase();
                    this.rules_that_act_in_a_phase();
                });
            }
        } else {
            self.swap();
        }
        self.turn_roll(90);
        self.outcomes();
    }

    fn piece(&mut self, index: usize) {
        let starts = self.setup(index);
        self.beats(index);
        if self.secrecy != Secrecy::Cloaking {
            self.neighbor_limits();
            let races = self.has_tracks() && !self.has_said("along the track");
            if races {
                self.racing();
            }
            let moves = self.moving(starts && !races) || races;
            self.capturing(moves);
            self.powers_of_chess(moves);
        }
        self.bounds();
    }

    /// What a phase can hold, under its heading or for the whole game.
    fn phase(&mut self) {
        self.closed_spots();
        self.secrets();
        self.turns();
        self.causes_of_stalemate();
        self.checks();
    }

    fn variant(&mut self) {
        let game = self.one_of("Tic-Tac-Toe|Hexapawn|Achi|Tapatan|Nine Holes");
        self.add(format!("Like {game}"));
        self.layout = Layout::grid(&[3, 3]);
        self.cast = Cast::two_players();
        self.turns();
        self.causes_of_stalemate();
        self.check(&[]);
        self.maybe(40, |this| format!("Also {}", this.one_of("moves adjacent|first to fill row 2 wins")));
        if game == "Hexapawn" {
            self.add("Without \"Moves 1 step forward\"");
        }
    }

    /// Whether a rule so far has these words.
    fn has_said(&self, words: &str) -> bool {
        self.lines.iter().any(|line| line.contains(words))
    }

    /// The name of a piece. A variant knows none.
    fn some_piece(&mut self) -> Option<&'static str> {
        self.random
            .pick(&PIECES[..self.pieces])
            .filter(|_| !self.has_said("Like ") && !self.has_said("on boxes") && !self.has_said("a track of"))
    }

    fn under(&mut self, heading: &str, rules: impl FnOnce(&mut Self)) {
        self.add(format!("{heading}:"));
        self.indented = true;
        rules(self);
        self.indented = false;
    }

    fn chance(&mut self, percent: usize) -> bool {
        self.random.below(100) < percent
    }

    fn number(&mut self, least: usize, most: usize) -> usize {
        least + self.random.below(most - least + 1)
    }

    /// One of the choices that `|` separates.
    fn one_of(&mut self, choices: &'static str) -> &'static str {
        self.one_that_fits(&[(true, choices)])
    }

    /// Likewise, from those lists that fit the game.
    fn one_that_fits(&mut self, lists: &[(bool, &'static str)]) -> &'static str {
        let fitting = lists.iter().filter(|(fits, _)| *fits).flat_map(|(_, choices)| choices.split('|'));
        self.random.pick(&fitting.collect::<Vec<_>>()).unwrap()
    }

    fn add(&mut self, line: impl AsRef<str>) {
        self.lines.push(format!("{}{}", if self.indented { "  " } else { "" }, line.as_ref()));
    }

    /// Adds the line that `write` makes up, so many times in a hundred.
    fn maybe<Line: AsRef<str>>(&mut self, percent: usize, write: impl FnOnce(&mut Self) -> Line) {
        if self.chance(percent) {
            let line = write(self);
            self.add(line);
        }
    }
}

/// Words that only one sentence or part has. A valid file must hold each, or the engines are not compared on it.
const PHRASES: &str = "on boxes|Most boxes|a star of|right edges join|bottom edges join|boards of|claims a board|picks the next|boards in a row|\
    all own pieces|2 corners|3 edges|a ring|groups|in one group|Largest group|Most pieces on|Most boards|\
    Like |Called|is shown as|classroom|squares|hash|vertices|stacks|hexagons|a hexagon of|a triangle of|\
    Lines run|is missing|is locked|is exclusive to|means|except|own rows|the far row|the edge|the corners|the center|\
    spots in|8-Player|vs Chaos|Partners|Assigned Colors|Shared Color|Players choose color|moves first|sits at|\
    of each color|unlimited white|starts on|Placed only on|Placed only next to|Never placed orthogonally|Becomes|\
    up to 2 steps|any distance|adjacent|linear|by leaping|knight|anywhere|diagonally backward|sideways| from |\
    when down to|May move while|by covering|by jumping|chain-jumping|flanking exactly|touching|surrounding|making|\
    are removed|are converted|are reincarnated|Must capture|moves per turn|on the first turn|seconds|Option to pass|\
    agree draw|Option to swap|Every move must|No move may repeat|Placement only|Movement only| plays|First exactly|\
    same-shape|(no diagonal)|(diagonal only)|to connect|(diagonals count)|to reach|with a Star|to fill|to capture|\
    fewer than|with no pieces|with no Circle|on the board|no legal move|wins for white|wins for the second|\
    without a capture|all players pass|Repetition is|Most pieces|Least|Fewest|captures loses|area|extra points|\
    Stalemate draws|Stalemate wins for|Last to move wins|Last to move loses|All players win|All players lose|\
    Belongs to nobody|Is shown as|Captures Rocks|Pushes up to|pushed off|is hostile|on all sides|by approach|\
    Captures again|change direction|return to a spot|Takes up|May be turned|\
    Starts on| holds | in columns|in a column with|to give checkmate|May become|when moving in|and jumps on|\
    at the end of a move|Star or|to be checkmated|position occurs|a placement|Circle move|Draw after|cannot move|\
    previous board|Stalemate if|Stalemate unless|next player has|there are|it is on|it is next to|is in check|player's|\
    No move may capture|to form a|to form the shape|Circle and Star:|Circles and Stars|  Black:|Black Circles|Also |Without |is cloaked|try again|Simultaneous|Beats|\
    like a rook|like a bishop|as far as possible|the line has pieces|step up|or left|over 1 piece|over 1 enemy|just beyond|\
    outward|backward and 1 sideways|repeatedly|by hopping|chain-hopping| onto |its first move|Moves through|Never leaves|\
    Never stops|Captures Circles|Cannot be captured|jumping any distance|as many as possible|Captives stay|never turn back|\
    keep their direction|May stop|without promotions|their owner|Is royal|Castles with|Castles 3 steps|en passant|\
    heaps of|or more from|on pits|clockwise|includes own store|skips its|Must feed|takes nothing|into own store|into an empty|\
    into an occupied|capture the pit|the opposite pit|both pits|own side|sow on|backward while|the pit has|either side|\
    starts with a roll|coins|by the roll|along the track|a track of|the other way|track runs|own spot|the exact roll|any roll|\
    only when all|overshoot|Each die|Doubles|as much of|Own pieces may share|Pieces may share|leads to|counts as|After rolling|\
    the roll is|a die shows|add the roll|miss |Enters on|Placed only if|Bounces|Moves backward when|Cannot pass|in a row|on one spot|\
    next to an own|swap places|move it on|move it back|to the reserve|to finish with|finished pieces|\
a deck of|Aces are low|face up|Hands are face down|down to 1|dealt a suit|to the table|starts the pile|turned up for|shown for|over 2 deals|\
played until|their rank|1 or 5|in tricks|at once|follow suit|are trumps|spades leads|not be led|the first trick|tied trick|played again|\
to the pile|Must match|are wild|antes|Players bet|blinds|bets first|poker hand|After playing|taking a heart|taking a trick|After a tie|\
each deal|each trick|draw 1|draw until|discard|stake|to the next player|previous player|across|clear the|dealer draws|choose a|add up to|\
end the phase|cannot play|it is deal|more cards than|as many|table has|card value|Most team|start shuffled|start face down|its player's|\
in pairs|turning up";

#[test]
fn valid_files_use_the_whole_language() {
    let mut missing: Vec<&str> = PHRASES.split('|').collect();
    for text in (0..3000).map(Generator::rules) {
        if missing.iter().any(|phrase| text.contains(phrase)) && crate::Game::parse(&text).is_ok() {
            missing.retain(|phrase| !text.contains(phrase));
        }
    }
    assert!(missing.is_empty(), "no valid file has {missing:?}");
}
