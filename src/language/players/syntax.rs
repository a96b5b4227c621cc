//! The sentences about the players as they are written.

use crate::board::Side;
use crate::language::ast::{Number, Spanned};
use crate::language::family::{Facts, Place, Setting, Syntax};
use crate::language::parser::{Built, Node, Rule};
use crate::rules::{Color, Ownership};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PlayerSentence {
    Players(Number),
    VersusChaos(Number),
    Partners,
    Ownership(Ownership),
    MovesFirst(Spanned<Color>),
    Sits(Spanned<Color>, Side),
}

impl Syntax for PlayerSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::players => Self::Players(node.count()?),
            Rule::versus_chaos => Self::VersusChaos(node.count()?),
            Rule::partners => Self::Partners,
            Rule::assigned_colors => Self::Ownership(Ownership::Assigned),
            Rule::shared_color => Self::Ownership(Ownership::Shared),
            Rule::chosen_colors => Self::Ownership(Ownership::Chosen),
            Rule::moves_first => Self::MovesFirst(node.color()),
            Rule::sits => {
                Self::Sits(node.color(), node.one_of(&[(Rule::top, Side::Top), (Rule::bottom, Side::Bottom)]))
            }
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        let of_players = |kind| Facts { place: Place::Players, ..Facts::of_game(kind) };
        match self {
            Self::Players(_) => of_players("players").once("the number of players"),
            Self::VersusChaos(_) => Facts {
                also_replaces: Some("players"),
                ..of_players("chaos").once("the number of players against Chaos")
            },
            Self::Partners => Facts::of_game("partners"),
            Self::Ownership(_) => of_players("ownership").once("the way to own colors"),
            Self::MovesFirst(color) => Facts {
                colors: vec![*color],
                needs_assigned_colors: true,
                ..of_players("first").once("the first to move")
            },
            Self::Sits(color, _) => {
                Facts { once: Some(Setting::OfColor("side", color.value)), colors: vec![*color], ..of_players("side") }
            }
        }
    }
}
