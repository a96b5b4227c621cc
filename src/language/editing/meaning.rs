//! What each kind of sentence and heading means, whatever the rest of the file says.

use crate::board::Shape;
use crate::language::ast::{Capture, Condition, Heading, Measure, Outcome, Sentence, Statement, Switch, Verdict};
use crate::rules::{Fate, Ownership};

pub(super) fn of_heading(heading: &Heading) -> &'static str {
    match heading {
        Heading::Phase(_) => {
            "The rules under it hold in this phase only. A stalemate begins the next phase, if there is one."
        }
        Heading::Color(_) => "The checks under it are tested for this color's player only.",
        Heading::Piece(_) => "A kind of piece. The rules on its line and those indented below it are about this piece.",
        Heading::AllPieces => "The rules under it hold for every kind of piece.",
        Heading::Label => "A label for the reader. It changes nothing.",
    }
}

pub(super) fn of_statement(statement: &Statement) -> String {
    let (scope, mut meaning) = (&statement.scope, of_sentence(&statement.sentence).to_owned());
    match &statement.sentence {
        Sentence::Check(_, verdict) => meaning += of_verdict(*verdict),
        Sentence::Ranking { measure, .. } => meaning += of_measure(&measure.value),
        _ => {}
    }
    meaning.extend(scope.piece.as_ref().map(|piece| format!(" This is about the {} only.", piece.text.to_lowercase())));
    meaning.extend(scope.color.map(|color| format!(" It is tested for {} only.", color.value.name())));
    meaning.extend(scope.phase.map(|phase| format!(" It holds in phase {} only.", phase.value)));
    meaning
}

fn of_sentence(sentence: &Sentence) -> &'static str {
    match sentence {
        Sentence::Like(_) => {
            "Starts from a bundled game. Each rule of this file replaces that game's rules of the same kind."
        }
        Sentence::Called(_) => "The game's title. Without it the title is made from the file's name.",
        Sentence::ShownAs(..) | Sentence::XAndO => "The character that stands for a color's pieces on the board.",
        Sentence::PlayedOn(shape, _) => of_board(*shape),
        Sentence::LinesRun(_) => {
            "Draws lines through these spots. A step goes to the next spot of a line, and a row stays on one line."
        }
        Sentence::Missing(_) => "These spots are not part of the board, and nothing passes through them.",
        Sentence::Locked(_) => "No piece may be put on these spots or end a move on them.",
        Sentence::Exclusive(..) => {
            "Only the players of these colors may put a piece on these spots or end a move on them."
        }
        Sentence::Cloaked(_) => {
            "A piece on these spots is seen only by its owner, and by those who have tried its spot."
        }
        Sentence::Sits(..) => {
            "The side from which this color's `forward` and own rows count. By default the first to move sits at the bottom."
        }
        Sentence::Means(..) => "Names a region, for other sentences to use.",
        Sentence::Players(_) => "How many players there are, from 1 to 8. The default is 2.",
        Sentence::VersusChaos(_) => "This many players, and Chaos, which moves last and at random.",
        Sentence::Ownership(Ownership::Assigned) => "Each player owns the pieces of one color. This is the default.",
        Sentence::Ownership(Ownership::Shared) => "All players use one color and one reserve.",
        Sentence::Ownership(Ownership::Chosen) => "All players share one reserve, and each may play any color.",
        Sentence::MovesFirst(_) => {
            "This color begins. By default the earliest of black, white, pink, yellow, red, blue, green, orange, purple and gray does."
        }
        Sentence::Reserve(_) => {
            "The pieces that wait off the board. A player places them one at a time on empty spots."
        }
        Sentence::StartsOn { .. } => "Pieces that stand on the board before the first move, besides any reserve.",
        Sentence::PlacedOn(_) => "The piece may be placed on these spots and no others.",
        Sentence::PlacedNextTo(limit) if limit.required => {
            "The piece may be placed only one step from such a piece. The first piece is no exception."
        }
        Sentence::PlacedNextTo(_) => "The piece may not be placed one step from such a piece.",
        Sentence::Moves(_) => {
            "The piece may go to an empty spot in this way, once none like it is left in reserve. Several such sentences add up."
        }
        Sentence::Becomes(..) => "On arriving there, after its captures, the piece turns into the other.",
        Sentence::Beats(_) => {
            "Where pieces arrive on one spot in a simultaneous round, the one that beats all the others stays."
        }
        Sentence::Captures(capture) => of_capture(capture),
        Sentence::Captives(Fate::Removed) => "What the piece captures leaves the game. This is the default.",
        Sentence::Captives(Fate::Converted) => {
            "What the piece captures stays where it is and takes the captor's color."
        }
        Sentence::Captives(Fate::Reincarnated) => {
            "What the piece captures goes to the captor's reserve, in the captor's color."
        }
        Sentence::MovesPerTurn(_) => "How many moves a player makes in a row. A pass ends the turn.",
        Sentence::FirstTurnMoves(_) => "How many moves the very first turn has.",
        Sentence::SecondsPerTurn(_) => "At the keyboard a late move loses, and bots keep within this time.",
        Sentence::OnlyPlay(_) => "The turns of all other colors are skipped.",
        Sentence::Check(condition, _) => of_condition(&condition.value),
        Sentence::TurnLimit { without_capture: true, .. } => {
            "A stalemate comes after this many turns in a row in which nothing is captured. Each player's turn counts as one."
        }
        Sentence::TurnLimit { .. } => {
            "A stalemate comes after this many turns. Each player's turn counts as one, and the default is 10,000."
        }
        Sentence::Outcome(outcome) => of_outcome(*outcome),
        Sentence::Ranking { .. } => {
            "At a stalemate the players are compared. If all are level, the next stalemate rule decides."
        }
        Sentence::ExtraPoints(..) => "Added to this color's count in every `Most` and `Least` rule.",
        Sentence::Switch(switch) => of_switch(*switch),
    }
}

fn of_board(shape: Shape) -> &'static str {
    match shape {
        Shape::Squares => "A grid of 1 to 6 dimensions. Spots count from 1: x from the left and y from the bottom.",
        Shape::Hash => {
            "A grid that is drawn without a frame. Spots count from 1: x from the left and y from the bottom."
        }
        Shape::Vertices => {
            "A grid that is played on its crossings. Spots count from 1: x from the left and y from the bottom."
        }
        Shape::Stacks => {
            "A grid whose last dimension is height. A piece is dropped on a stack and lands on its lowest empty spot."
        }
        Shape::Rhombus => "A rhombus of hexagons. A spot has up to six neighbors.",
        Shape::Hexagon => "A hexagon of hexagons. A spot has up to six neighbors.",
        Shape::Triangle => "A triangle of hexagons. A spot has up to six neighbors.",
        Shape::Lines => "A drawn board. Its spots are those that `Lines run` names.",
    }
}

fn of_capture(capture: &Capture) -> &'static str {
    match capture {
        Capture::Covering(_) => {
            "The piece captures an enemy by landing on its spot. If no way is given, it does so as it moves."
        }
        Capture::Jumping { chain: false, .. } => {
            "The piece captures an enemy next to it by landing on the empty spot right behind it."
        }
        Capture::Jumping { .. } => {
            "The piece captures an enemy next to it by landing right behind it, and must jump on while it can."
        }
        Capture::Flanking { .. } => {
            "On arriving, the piece captures each straight run of enemies between it and another of its color."
        }
        Capture::Touching(_) => "On arriving, the piece captures each enemy one step away.",
        Capture::Surrounding => {
            "On arriving, the piece captures each enemy group next to it that is left with no empty neighbor. It may not leave its own group so."
        }
        Capture::MakingRow(_) => {
            "When the piece arrives in such a row, its player picks an enemy piece to capture: one in such a row only if all are."
        }
    }
}

fn of_condition(condition: &Condition) -> &'static str {
    match condition {
        Condition::Row { exactly: true, .. } => {
            "The game ends when a player has a straight, unbroken row of this length and no longer."
        }
        Condition::Row { .. } => "The game ends when a player has a straight, unbroken row of this length or longer.",
        Condition::Connect { .. } => {
            "The game ends when one group of a player's pieces has a piece in each of these regions."
        }
        Condition::Reach(..) => "The game ends when a player has such a piece on any one of these spots.",
        Condition::Fill(_) => "The game ends when a player has pieces of one color on all of these spots.",
        Condition::Capture(_) => "The game ends when a player has captured this many pieces or more.",
        Condition::FewerThan { on_board: true, .. } | Condition::NoPieces { on_board: true, .. } => {
            "The game ends when a player has so few pieces on the board. The reserve is left out."
        }
        Condition::FewerThan { .. } | Condition::NoPieces { .. } => {
            "The game ends when a player has so few pieces, on the board and in reserve together."
        }
        Condition::NoLegalMove => {
            "The game ends when a player is to begin a turn and can neither place nor move. Without this rule they pass."
        }
    }
}

fn of_verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Wins => " That player wins, and the others lose.",
        Verdict::Loses => " That player loses, and the others win.",
        Verdict::Draws => " It is a draw.",
        Verdict::WinsFor(_) => " The one who is named wins, whoever that player is.",
    }
}

fn of_outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Draws => {
            "The game is drawn when nobody can move, or a move is repeated on the same board, or the turns run out. This is the default."
        }
        Outcome::WinsFor(_) => {
            "This player wins when nobody can move, or a move is repeated on the same board, or the turns run out."
        }
        Outcome::LastToMove { .. } => "At a stalemate, this falls to the last player who placed or moved a piece.",
        Outcome::AllPlayers { .. } => "At a stalemate, all players get this verdict.",
    }
}

fn of_measure(measure: &Measure) -> &'static str {
    match measure {
        Measure::Pieces => " What counts is a player's pieces on the board.",
        Measure::Piece(_) => " What counts is a player's pieces of this kind on the board.",
        Measure::Captures => " What counts is the pieces that a player has captured.",
        Measure::LongestRow => " What counts is the length of a player's longest row.",
        Measure::RowsOf(_) => " What counts is how many such rows a player has, overlapping ones too.",
        Measure::Area => " What counts is a player's pieces and the empty spots that they alone enclose.",
    }
}

fn of_switch(switch: Switch) -> &'static str {
    match switch {
        Switch::Classroom => {
            "Play looks like the school exercise: a position is two digits, column then row, from 0 at the top left."
        }
        Switch::Partners => {
            "Of four players, the first and the third win and lose together, and so do the second and the fourth."
        }
        Switch::MovesInReserve => "The piece may move before all like it have been placed.",
        Switch::MustCapture => "While this piece can capture, only moves that capture are legal.",
        Switch::OptionToPass => "A player may pass at will. Without this rule, only a player who has no move passes.",
        Switch::OptionToDraw => "A player may offer a draw before moving. The game is drawn if all the others agree.",
        Switch::OptionToSwap => "For their first turn, the second player may exchange colors with the first.",
        Switch::EveryMoveCaptures => "A move that captures nothing is illegal, even if there is no other.",
        Switch::NoRepeatedBoard => "A move that would bring back an earlier board is illegal.",
        Switch::PlacementOnly => "Pieces may be placed, but not moved.",
        Switch::MovementOnly => "Pieces may be moved, but not placed.",
        Switch::StalemateWhenAllPass => "A stalemate comes when every player has passed in a row.",
        Switch::RepetitionAllowed => {
            "Repeating a move on the same board is no stalemate. The limit on turns still ends the game."
        }
        Switch::TryAgain => "Trying a spot that a hidden piece holds does not use up the move.",
        Switch::Simultaneous => "Play goes in rounds: all choose a move in secret, and the moves are made together.",
    }
}
