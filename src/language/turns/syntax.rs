//! The sentences about turns as they are written.

use crate::language::ast::{Number, Spanned};
use crate::language::family::{Facts, Syntax};
use crate::language::parser::{Built, Node, Rule};
use crate::rules::Color;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TurnSentence {
    MovesPerTurn(Number),
    FirstTurnMoves(Number),
    SecondsPerTurn(Number),
    OptionToPass,
    OptionToDraw,
    OptionToSwap,
    EveryMoveCaptures,
    NoMoveCaptures,
    NoRepeatedBoard,
    NoPreviousBoard,
    PlacementOnly,
    MovementOnly,
    OnlyPlay(Vec<Spanned<Color>>),
}

impl Syntax for TurnSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::moves_per_turn => Self::MovesPerTurn(node.count()?),
            Rule::first_turn_moves => Self::FirstTurnMoves(node.count()?),
            Rule::seconds_per_turn => Self::SecondsPerTurn(node.count()?),
            Rule::option_to_pass => Self::OptionToPass,
            Rule::option_to_draw => Self::OptionToDraw,
            Rule::option_to_swap => Self::OptionToSwap,
            Rule::every_move_captures => Self::EveryMoveCaptures,
            Rule::no_move_captures => Self::NoMoveCaptures,
            Rule::no_repeated_board => Self::NoRepeatedBoard,
            Rule::no_previous_board => Self::NoPreviousBoard,
            Rule::placement_only => Self::PlacementOnly,
            Rule::movement_only => Self::MovementOnly,
            Rule::only_play => Self::OnlyPlay(node.colors()),
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        let needs_turns = Some("it needs players who take turns");
        let if_several = |moves: &Number| (moves.value > 1).then_some("a round has one move of each player");
        match self {
            Self::MovesPerTurn(moves) => Facts {
                needs_turns: if_several(moves),
                ..Facts::of_phase("moves").once("the number of moves per turn")
            },
            Self::FirstTurnMoves(moves) => Facts {
                needs_turns: if_several(moves),
                ..Facts::of_game("first moves").once("the number of moves on the first turn")
            },
            Self::SecondsPerTurn(_) => Facts::of_phase("seconds").once("the time per turn"),
            Self::OptionToPass => Facts::of_phase("pass"),
            Self::OptionToDraw => Facts { needs_turns, ..Facts::of_phase("draw") },
            Self::OptionToSwap => Facts {
                needs_turns,
                needs_open_board: Some("it needs a board that everyone sees"),
                needs_assigned_colors: true,
                ..Facts::of_game("swap")
            },
            Self::EveryMoveCaptures => Facts {
                may_block_the_start: Some((0, "no first move captures: let some pieces start on the board")),
                ..Facts::of_phase("whether moves capture")
            },
            Self::NoMoveCaptures => Facts {
                needs_turns,
                may_block_the_start: Some((3, "this forbids every first move that captures: leave room for another")),
                ..Facts::of_phase("whether moves capture")
            },
            Self::NoRepeatedBoard => Facts { needs_turns, ..Facts::of_phase("repeated board") },
            Self::NoPreviousBoard => Facts {
                also_replaces: Some("repeated board"),
                needs_turns,
                needs_open_board: Some("it needs a board that everyone sees"),
                ..Facts::of_phase("previous board")
            },
            Self::PlacementOnly | Self::MovementOnly => Facts {
                may_block_the_start: Some((2, "this forbids the only moves that there are")),
                ..Facts::of_phase("one kind of move")
            },
            Self::OnlyPlay(colors) => Facts {
                colors: colors.clone(),
                needs_assigned_colors: true,
                ..Facts::of_phase("who plays").once("who plays")
            },
        }
    }
}
