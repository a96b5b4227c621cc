//! Made-up games that are small enough to search to the end, and so cramped that boards return all the time.

use crate::engine::{Game, Random};

/// One choice is drawn from each entry, and `|` separates them. An entry's empty choices make it rarer.
type Menu = &'static [&'static str];

const ANY_GAME: Menu = &[
    "Played on squares (2,2)|Played on squares (3,2)|Played on squares (2,3)|Played on squares (3,3)|\
     Played on squares (5,1)|Played on squares (2,2,2)|Played on hexagons (2,3)|Played on hexagons (3,3)|\
     Played on a triangle of side 3|Played on a hexagon of side 2|Played on stacks (3,3)|\
     Played on lines; Lines run a1-b2-c3, a3-b2-c1, a1-c1, a1-a3 and c1-c3|\
     Played on lines; Lines run a1-b1-c1, a2-b2-c2, a1-a2 and b1-b2",
    "||||||||||1-Player|Shared Color|Players choose color",
    "Man: 1 of each color start in reserve|Man: 2 of each color start in reserve|\
     Man: 3 of each color start in reserve|Man: unlimited of each color start in reserve|\
     Man: black starts on a1; white starts on b2|Man: black starts on a1 and b1; white starts on b2|\
     Man: black starts on the bottom edge; white starts on the top edge",
    "||||||King: 1 of each color start in reserve|King: Moves anywhere\nMan: Becomes King on the top edge",
    "||Moves adjacent|Moves adjacent|Moves 1 step orthogonally|Moves 1 step forward or sideways|Moves linear|\
     Moves 1 step forward or backward|Moves adjacent; Moves anywhere from the left edge",
    "||||||May move while pieces are in reserve|Placed only on the left edge or the top edge|\
     Never placed orthogonally next to own pieces",
    "||||||Captures by covering|Captures by chain-jumping in any direction|Captures by surrounding|\
     Captures by making 2-in-a-row|Captures by touching orthogonally; Captives are converted|\
     Captures by covering; Captives are reincarnated|Captures by flanking; Captives are converted|\
     Captures by touching forward|Captures by jumping in any direction; Must capture",
    "First 3-in-a-row wins|First 2-in-a-row wins (no diagonal)|First 3-in-a-row loses|First 2-in-a-row loses|\
     First to reach the far row wins|First to connect the left edge and the right edge wins|\
     Black: First to fill the left edge wins|First to capture 2 pieces wins|First with no pieces loses|\
     White: First to reach b1 wins|First with no legal move loses",
    "|||First with no legal move loses|First with no legal move wins|First to reach a2 draws|\
     First to fill the top edge wins for the second player",
    "|||||||2 moves per turn|2 moves on the first turn|2 moves per turn; 1 move on the first turn",
    "||||Option to pass|Option to pass; Stalemate when all players pass",
    "|||||||Option to swap|Option to swap|Option to agree draw|a2 is locked|b1 is exclusive to white|a2 is missing",
    "||||||No move may repeat an earlier board|Repetition is allowed",
    "|||Stalemate after 5 turns|Stalemate after 8 turns|Stalemate after 11 turns|\
     Stalemate after 4 turns without a capture",
    "||||||Phase 1: Placement only\nPhase 2: Movement only|Phase 1: Stalemate after 2 turns\nPhase 2: Option to pass|\
     Phase 1: Only white plays\nPhase 2: First 2-in-a-row wins",
    "||||Stalemate wins for white|Stalemate wins for the first player|All players win if stalemate|\
     All players lose if stalemate|Last to move wins|Last to move loses|Most pieces wins|Most captures wins|\
     Most area wins",
];

const ROYAL_GAME: Menu = &[
    "Played on squares (4,3)|Played on squares (4,4)|Played on squares (4,4); b2 and c3 are missing|\
     Played on squares (5,4); b2, b3, e2 and e3 are missing",
    "King: black starts on a1; white starts on d3|King: black starts on a1; white starts on a3|\
     King: black starts on d1; white starts on d3",
    "King: Moves adjacent; Is royal|King: Moves 1 step orthogonally; Is royal|King: Moves 1 step sideways; Is royal|\
     King: Moves 1 step left or up or down|King: Moves 1 step sideways or diagonally; Is royal",
    "Rook: black starts on c1|Rook: black starts on c1; white starts on b3|Rook: 1 black starts in reserve|\
     Rook: black starts on c1\nKing: Castles with a Rook|Rook: black starts on c1; white starts on c3\nKing: Castles with a Rook",
    "Rook: Moves like a rook|Rook: Moves 1 step orthogonally|Rook: Moves 1 step sideways; Moves 2 steps forward on its first move|\
     Rook: Moves 1 step sideways; Moves 1 step forward if it is the player's second turn",
    "||Pawn: black starts on b1; white starts on a2; Moves 1 step forward; Becomes Rook or King on the far row|\
     Pawn: black starts on b1; white starts on c3; Moves up to 2 steps forward; Captures en passant; \
     Captures by covering 1 step diagonally forward; May become Rook on the far row|\
     Pawn: black starts on a2; white starts on c2; Moves 1 step forward; May become Rook when moving in own rows 2 to 3|\
     Pawn: black starts on b1; white starts on c2; Moves 1 step sideways; Captures by chain-jumping any distance orthogonally; May stop jumping",
    "All pieces: Captures by covering|All pieces: Captures by covering|All pieces: Captures by covering; Must capture as many as possible|\
     All pieces: Captures by covering; Captives are reincarnated without promotions; May move while pieces are in reserve",
    "First with no legal move loses|First to be checkmated loses; Stalemate when a player cannot move|\
     First to reach the far row with a King wins; First with no legal move loses|First to capture 1 piece wins",
    "Stalemate when a position occurs 2 times|Stalemate when a position occurs 2 times|Stalemate when a position occurs 3 times||\
     No move may repeat the previous board|Stalemate when a position occurs 2 times; Option to pass; Stalemate when all players pass",
    "||Stalemate after 4 turns without a capture or a Rook move|Draw after 5 turns without a capture|Stalemate after 7 turns|\
     Stalemate after 10 turns|Stalemate if there is no Rook|Draw after 4 turns without a King move; Stalemate after 9 turns",
    "|||||Stalemate wins for white|Most pieces wins|Last to move wins|Option to swap",
];

const ROW_GAME: Menu = &[
    "Played on stacks (4,4)|Played on stacks (5,4)|Played on stacks (4,5)|Played on stacks (5,3)|\
     Played on stacks (6,5)|Played on stacks (7,6)|Played on stacks (3,3,3)|Played on stacks (11,6)|\
     Played on squares (4,4)|Played on squares (5,3)|Played on hexagons (4,4)|Played on a hexagon of side 3|\
     Played on squares (5,4); b2 is missing|Played on squares (4,4); a1 is locked",
    "Unlimited pieces",
    "First 4-in-a-row wins|First 4-in-a-row wins|First 3-in-a-row wins|First 3-in-a-row wins (no diagonal)|\
     Black: First 4-in-a-row wins\nWhite: First 3-in-a-row wins (diagonal only)|\
     First 4-in-a-row wins; First 3-in-a-row wins (diagonal only)",
    "||||Option to agree draw|Option to swap",
];

const ACTING_GAME: Menu = &[
    "Played on squares (2,2)|Played on squares (3,2)|Played on squares (2,3)|Played on squares (3,3)|\
     Played on squares (4,2)",
    "Man: 2 of each color start in reserve|Man: unlimited of each color start in reserve|\
     Man: 1 of each color start in reserve; Moves adjacent|Man: black starts on a1; white starts on b2; Moves adjacent|\
     Man: black starts on a1 and b1; white starts on b2; Moves 1 step orthogonally; Captures by covering|\
     Man: black starts on a1; white starts on b2; Moves 1 step forward or sideways",
    "Rock: Belongs to nobody|Rock: Belongs to nobody; Moves 1 step orthogonally; Starts on a2",
    "After moving, place a Rock anywhere|After moving, leave a Rock behind|After placing, place a Rock next to it|\
     After placing, the next player removes 1 piece next to it|After moving, move a Rock|After landing on b1, go again|\
     After placing, convert every enemy piece orthogonally next to it|After placing, rotate a1 to b2|\
     After landing on a2, skip the next player|At the start, place a Rock anywhere|After capturing, go again|\
     After placing, place a Rock on every spot above it|After landing on b1, remove it and place a Rock anywhere",
    "After landing on the top edge, score 1 point|After making 2-in-a-row, score 1 point|Option to rest: score 1 point|\
     After landing on a1, the next player scores 1 point|At the end, score 1 point for each piece|\
     At the start of each turn, if there is no Rock, score 1 point|After passing, score 1 point",
    "|||Option to dig: pay 1 point and remove 1 Rock|Option to dash: pay 1 point and go again|Option to pass|\
     No move may leave 3 Rocks|After landing on a2, lose all points",
    "First with 2 points wins|First with 2 points loses|First with no legal move loses|First with no legal move is out|\
     After landing on b2, if the player has 1 point, the player wins|First 3-in-a-row wins",
    "||Stalemate after 6 turns|Stalemate after 9 turns|Stalemate when a position occurs 2 times|\
     Stalemate when all players pass",
    "|||Most points wins|Last to move wins|Stalemate wins for white",
];

/// Games with effects, in which a player may move twice or choose in the other's turn.
pub fn acting_games(files: u64) -> impl Iterator<Item = (Game, Random)> {
    drawn_from(ACTING_GAME, files)
}

/// Games of royal pieces, castling, promotions, drops, chains and repeated positions.
pub fn royal_games(files: u64) -> impl Iterator<Item = (Game, Random)> {
    drawn_from(ROYAL_GAME, files)
}

/// Games from the whole language. The files that the linter refuses are left out.
pub fn any_games(files: u64) -> impl Iterator<Item = (Game, Random)> {
    drawn_from(ANY_GAME, files)
}

/// Games in which two players only race for a row.
pub fn row_games(files: u64) -> impl Iterator<Item = (Game, Random)> {
    drawn_from(ROW_GAME, files)
}

/// `REDSCIENCE_SOLVER_ROUNDS` asks for that many times as many files.
fn drawn_from(menu: Menu, files: u64) -> impl Iterator<Item = (Game, Random)> {
    let rounds = std::env::var("REDSCIENCE_SOLVER_ROUNDS").ok().and_then(|rounds| rounds.parse().ok()).unwrap_or(1);
    (0..files * rounds).filter_map(move |seed| {
        let mut random = Random::new(seed);
        let choices = menu.iter().filter_map(|entry| random.pick(&entry.split('|').collect::<Vec<_>>()));
        let text = choices.filter(|choice| !choice.is_empty()).collect::<Vec<_>>().join("\n");
        Some((Game::parse(&text).ok()?, random))
    })
}
