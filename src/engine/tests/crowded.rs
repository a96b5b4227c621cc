//! Small, full boards on which kings meet every way of moving and capturing. Made-up files seldom get that far.

use rayon::prelude::*;

use super::agreement::assert_sound;
use super::generated_files;
use crate::engine::{Game, Random};

/// Boards with a King, a Man and a Lion. The last three need sets of two words, of four, and of more.
const BOARDS: [&str; 12] = [
    "Played on squares (5,5)\nThe home row holds Lion, nothing, King, nothing and Lion\nOwn row 2 holds Man, nothing, Man, Man and nothing",
    "Played on squares (4,5)\nThe home row holds King, nothing, nothing and Lion\nOwn row 2 holds Man",
    "Played on squares (6,6)\nThe home row holds Lion, nothing, nothing, King, nothing and Lion\nOwn row 2 holds Man",
    "Played on squares (6,6)\nKing: Black starts on a1; White starts on f6\nLion: Black starts on d1; White starts on c6
    Man: Black starts on b2, d2, c3 and e2; White starts on b4, d4, e5 and b5",
    "Played on hexagons (5,4)\nKing: Black starts on (1,1); White starts on (5,4)\nLion: Black starts on (4,1); White starts on (2,4)
    Man: Black starts on (1,2), (2,2) and (4,2); White starts on (2,3), (4,3) and (5,3)",
    "Played on squares (5,5)\n3-Player\nKing: Black starts on a1; White starts on e2; Pink starts on b5
    Lion: Black starts on d1; White starts on e5; Pink starts on a3\nMan: Black starts on b2; White starts on d3; Pink starts on c4",
    "Played on squares (5,5)\n4-Player\nPartners\nKing: Black starts on a1; White starts on e1; Pink starts on e5; Yellow starts on a5
    Man: Black starts on b2; White starts on d2; Pink starts on d4; Yellow starts on b4\nLion: Black starts on c1; White starts on e3",
    "Played on squares (3,3,3)\nKing: Black starts on (1,1,1); White starts on (3,3,3)\nLion: Black starts on (3,1,1); White starts on (1,3,3)
    Man: Black starts on (2,2,1) and (1,2,2); White starts on (2,2,3) and (3,2,2)",
    "Played on squares (12)\nKing: Black starts on (1); White starts on (12)\nLion: Black starts on (4); White starts on (9)
    Man: Black starts on (5); White starts on (7)",
    "Played on squares (14,5)\nKing: Black starts on h1; White starts on i5\nLion: Black starts on k1; White starts on f5
    Man: Black starts on g2 to i2; White starts on h4 to j4",
    "Played on squares (26,6)\nKing: Black starts on l2; White starts on x5\nLion: Black starts on o2; White starts on u5
    Man: Black starts on l3 to n3 and w4; White starts on l4 to n4",
    "Played on squares (26,10)\nKing: Black starts on v10; White starts on w7\nLion: Black starts on y10; White starts on t7
    Man: Black starts on u9 to w9; White starts on v8 to x8",
];

const WAYS: &str = "adjacent|adjacent|1 step orthogonally|1 step forward or sideways|up to 2 steps orthogonally|linear|\
    like a rook|like a bishop|like a knight|2 steps forward|any distance orthogonally over 1 piece|\
    any distance in any direction over 1 enemy piece|up to 3 steps in any direction over 1 own piece|\
    any distance in any direction to just beyond a piece|as far as possible in any direction|\
    as many steps as the line has pieces in any direction|1 step orthogonally then 1 step diagonally outward|\
    1 step diagonally then any distance orthogonally outward|by leaping (1,1) repeatedly|by leaping (2,1) repeatedly|\
    by leaping 2 forward and 1 sideways|by hopping|by chain-hopping|1 step left or up";

const CAPTURES: &str = "covering|covering|jumping|chain-jumping|chain-jumping orthogonally|chain-jumping diagonally|\
    jumping any distance orthogonally|chain-jumping any distance orthogonally|chain-jumping any distance in any direction|\
    flanking|flanking exactly 1 orthogonally|touching orthogonally|surrounding|making 2-same-color-in-a-row|\
    making 3-same-color-in-a-row";

const LIMITS: &str = "on its first move|from rows 1 to 3|onto rows 2 to 4|when down to 4 pieces|if the player is in check|\
    unless the player is in check|if it is next to an enemy piece|unless it is the player's second turn|\
    if the next player has at least 4 pieces|unless there are 3 Man on rows 1 to 3";

const FOR_A_PIECE: &str = "Is royal|Castles with a Lion|Castles 1 step with a Lion|Castles 3 steps with a Lion|\
    Captures en passant|Moves through own pieces|Moves through any piece|Never stops on column 2|Never leaves rows 1 to 4|\
    Cannot be captured on the edge|Must capture|Must capture as many as possible|Captives stay until the move ends|\
    Jumps never turn back|Jumps keep their direction|May stop jumping|Captives are converted|Captives are reincarnated|\
    Captives are reincarnated without promotions|Captives go back to their owner|May move while pieces are in reserve|\
    1 of each color starts in reserve|Never placed to give checkmate|Never placed in a column with an own Man|\
    Becomes Lion on rows 3 to 4|Becomes Lion or King on the far row|May become Lion when moving in rows 3 to 4|\
    May become Man or King on column 3|Becomes Lion on columns 2 to 4 and jumps on|Becomes Man on the edge and jumps on|\
    Becomes Lion on rows 3 to 4 at the end of a move|Becomes King on the edge at the end of a move";

const FOR_THE_GAME: &str = "First to be checkmated loses|First to be checkmated loses|First with no legal move loses|\
    Stalemate when a player cannot move|Stalemate when a position occurs 2 times|Stalemate when a position occurs 3 times|\
    Stalemate after 7 turns without a capture or a Man move|Draw after 9 turns without a placement or a capture|\
    Stalemate if the player is in check and there are fewer than 6 pieces|Stalemate if it is on c3 and there is no Lion|\
    No move may repeat the previous board|No move may repeat an earlier board|Option to pass|Option to swap|\
    Option to agree draw|2 moves per turn|c3 is locked|b3 is exclusive to black|Repetition is allowed";

/// Rules that do little unless they come together.
const THEMES: [&str; 8] = [
    "King: Castles with a Lion\nAll pieces: Captures by covering",
    "Man: Moves 2 steps orthogonally; Captures by covering adjacent; Captures en passant",
    "All pieces: Moves up to 3 steps in any direction; Captures by covering; Captures en passant",
    "All pieces: Captures by covering; Captives are reincarnated without promotions; May move while pieces are in reserve
    Man: 1 of each color starts in reserve; Never placed to give checkmate; May become Lion when moving in rows 3 to 4",
    "All pieces: Captures by chain-jumping any distance in any direction; Must capture as many as possible",
    "All pieces: Captures by chain-jumping any distance orthogonally; Captives stay until the move ends",
    "Man: Captures by chain-jumping; Captures by making 2-same-color-in-a-row",
    "All pieces: Captures by covering",
];

struct Mixer(Random);

impl Mixer {
    fn one_of(&mut self, choices: &'static str) -> &'static str {
        self.0.pick(&choices.split('|').collect::<Vec<_>>()).unwrap()
    }

    fn limit(&mut self) -> &'static str {
        if self.0.below(6) == 0 { self.one_of(LIMITS) } else { "" }
    }

    fn rule_for_a_piece(&mut self, only_covers: bool) -> String {
        let prey = self.one_of("|||||King|Man and Lion");
        match self.0.below(6) {
            0 => format!("Moves {} {}", self.one_of(WAYS), self.limit()),
            1 => format!("Captures {prey} by covering {} {}", self.one_of(WAYS), self.limit()),
            2 if !only_covers => format!("Captures {prey} by {} {}", self.one_of(CAPTURES), self.limit()),
            _ => self.one_of(FOR_A_PIECE).to_owned(),
        }
    }

    fn lines(&mut self) -> Vec<String> {
        let given = [self.0.pick(&BOARDS).unwrap(), self.0.pick(&THEMES).unwrap()];
        let mut lines: Vec<String> =
            given.iter().flat_map(|text| text.lines()).map(|line| line.trim().to_owned()).collect();
        lines.push(format!("King: Moves 1 step orthogonally{}", self.one_of("; Is royal|; Is royal|; Is royal|")));
        lines.extend(["Man", "Lion"].map(|piece| format!("{piece}: Moves {}", self.one_of(WAYS))));
        let only_covers = self.0.below(3) == 0;
        for _ in 0..self.0.below(10) {
            let heading =
                self.one_of("King|Man|Man|Lion|Lion|All pieces|All pieces|Black: Man|White: Lion|White: King");
            lines.push(format!("{heading}: {}", self.rule_for_a_piece(only_covers)));
        }
        // An empty line ends a heading.
        lines.push("\nStalemate after 30 turns".to_owned());
        for _ in 0..self.0.below(4) {
            lines.push(self.one_of(FOR_THE_GAME).to_owned());
        }
        lines
    }
}

/// A mix of rules without the lines that do not fit its board or each other, if that leaves a game.
fn mixed_game(seed: u64) -> Option<Game> {
    let mut text = Mixer(Random::new(seed)).lines().join("\n");
    for _ in 0..3 {
        let error = match Game::parse(&text) {
            Ok(game) => return Some(game),
            Err(error) => error,
        };
        let errors = || error.diagnostics().iter().filter(|found| found.severity() == crate::Severity::Error);
        let kept = text.lines().zip(1..).filter(|&(_, number)| errors().all(|found| found.line() != number));
        text = kept.map(|(line, _)| line).collect::<Vec<_>>().join("\n");
    }
    None
}

#[test]
fn kings_among_all_kinds_of_piece_agree_with_the_reference() {
    let mixes = generated_files() / 8;
    let play = |seed| mixed_game(seed).map(|game| assert_sound(&game, seed, 2));
    let valid = (0..mixes).into_par_iter().filter_map(play).count() as u64;
    assert!(valid * 4 > mixes * 3, "only {valid} mixes are valid");
}
