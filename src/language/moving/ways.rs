//! Ways of moving as they are written. Those that have two readings, or none, are refused.

use super::{DirectionList, directions};
use crate::language::ast::Spanned;
use crate::language::code::Code;
use crate::language::english::counted;
use crate::language::parser::{Built, Node, Rule};
use crate::language::source::excerpt;
use crate::rules::Screen;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    Straight(Leg),
    Over(Leg, Screen),
    /// Its leg goes any distance.
    Beyond(Leg),
    /// Both legs go a number of steps, or any distance.
    Bent(Leg, Leg),
    Leap {
        leap: Leap,
        repeatedly: bool,
    },
    AimedLeap {
        forward: i32,
        sideways: u32,
    },
    Hop {
        chain: bool,
        directions: DirectionList,
    },
    Anywhere,
    Track,
}

/// A distance and its directions, or a word for both.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Leg {
    Measured(Reach, DirectionList),
    Adjacent,
    Linear,
    Like(Spanned<ChessPiece>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reach {
    Steps(u32),
    UpTo(u32),
    Any,
    Farthest,
    LineCount,
    Roll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ChessPiece {
    King,
    Queen,
    Rook,
    Bishop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Leap {
    By(u32, u32),
    Knight,
}

impl Leg {
    pub fn reach(&self) -> Reach {
        match self {
            Self::Measured(reach, _) => *reach,
            Self::Adjacent | Self::Like(Spanned { value: ChessPiece::King, span: _ }) => Reach::Steps(1),
            Self::Linear | Self::Like(_) => Reach::Any,
        }
    }
}

/// The ways that are a part of `parent`. `verb` is what their sentence begins with.
pub(crate) fn ways(parent: &Node, verb: &str) -> Built<Vec<Spanned<Way>>> {
    parent.all(Rule::ways).flat_map(|list| list.children()).map(|node| Ok(node.spanned(way(&node, verb)?))).collect()
}

fn way(node: &Node, verb: &str) -> Built<Way> {
    Ok(match node.rule() {
        Rule::straight => straight(node)?,
        Rule::chess_piece => Way::Straight(leg(node)?),
        Rule::leaping => leaping(node)?,
        Rule::hopping => Way::Hop { chain: node.has(Rule::chain), directions: directions(node)? },
        Rule::along_track => Way::Track,
        Rule::anywhere => Way::Anywhere,
        Rule::no_distance => {
            let text = excerpt(&node.text());
            return Err(node
                .error(Code::TwoReadings, format!("`{text}` does not say how far"))
                .with_help(format!("write `{verb} 1 step {text}` or `{verb} any distance {text}`"))
                .with_fix(node.span(), format!("1 step {}", node.text()), false)
                .with_fix(node.span(), format!("any distance {}", node.text()), false));
        }
        _ => node.unexpected(),
    })
}

fn straight(node: &Node) -> Built<Way> {
    let first = node.child(0);
    let Some(rest) = node.children().nth(1) else { return Ok(Way::Straight(leg(&first)?)) };
    match rest.rule() {
        Rule::screen => over(&first, &rest),
        Rule::just_beyond => match leg(&first)? {
            leg if leg.reach() == Reach::Any => Ok(Way::Beyond(leg)),
            _ => Err(first.error(Code::Contradiction, "the first piece met decides how far this goes").with_help(
                "write `any distance` before the directions, or `by hopping` to go over an adjacent piece only",
            )),
        },
        Rule::second_leg if !rest.has(Rule::outward) => {
            let text = rest.text();
            Err(rest
                .error(Code::TwoReadings, "this does not say which way the second leg may turn")
                .with_help(format!("write `{} outward`: it then turns by 45 degrees at most", excerpt(&text)))
                .with_fix(rest.span(), format!("{text} outward"), false))
        }
        Rule::second_leg => Ok(Way::Bent(fixed_leg(&first)?, fixed_leg(&rest.child(0))?)),
        _ => rest.unexpected(),
    }
}

fn leg(node: &Node) -> Built<Leg> {
    Ok(match node.rule() {
        Rule::measured => {
            let reach = match node {
                _ if node.has(Rule::any_distance) => Reach::Any,
                _ if node.has(Rule::farthest) => Reach::Farthest,
                _ if node.has(Rule::line_count) => Reach::LineCount,
                _ if node.has(Rule::by_the_roll) => Reach::Roll,
                _ if node.has(Rule::up_to) => Reach::UpTo(node.count()?.value),
                _ => Reach::Steps(node.count()?.value),
            };
            Leg::Measured(reach, directions(node)?)
        }
        Rule::adjacent => Leg::Adjacent,
        Rule::linear => Leg::Linear,
        Rule::chess_piece => Leg::Like(node.spanned(node.one_of(&[
            (Rule::chess_king, ChessPiece::King),
            (Rule::chess_queen, ChessPiece::Queen),
            (Rule::chess_rook, ChessPiece::Rook),
            (Rule::chess_bishop, ChessPiece::Bishop),
        ]))),
        _ => node.unexpected(),
    })
}

/// One of two legs, whose length may not depend on the position.
fn fixed_leg(node: &Node) -> Built<Leg> {
    let leg = leg(node)?;
    match leg.reach() {
        Reach::Steps(_) | Reach::UpTo(_) | Reach::Any => Ok(leg),
        Reach::Farthest | Reach::LineCount | Reach::Roll => Err(node
            .error(Code::Unsupported, "the length of one of two legs cannot depend on the position")
            .with_help("write a number of steps, `up to N steps` or `any distance`")),
    }
}

fn over(first: &Node, screen: &Node) -> Built<Way> {
    let (leg, text) = (leg(first)?, screen.text());
    let count = match screen.numbers(1)?.pop() {
        Some(count) => count,
        // The grammar cannot tell "over a piece" from "over pieces".
        None if !text.ends_with(['s', 'S']) => 1,
        None => {
            let error = screen.error(Code::TwoReadings, format!("`{}` does not say how many", excerpt(&text)));
            return Err(error.with_help(
                "write `over 1 piece` for exactly one, or a rule such as `Moves through any piece` for any number",
            ));
        }
    };
    if let Reach::Steps(steps) | Reach::UpTo(steps) = leg.reach()
        && steps <= count
    {
        let message =
            format!("a move of {} has no room for {} in between", counted(steps, "step"), counted(count, "piece"));
        let help = format!("write `{} steps` or more: the spots of the pieces count as steps", count + 1);
        return Err(first.error(Code::BadNumber, message).with_help(help));
    }
    Ok(Way::Over(leg, Screen { count: count as usize, whose: screen.whose() }))
}

fn leaping(node: &Node) -> Built<Way> {
    let (leap, again) = (node.child(0), node.find(Rule::repeatedly));
    let nowhere = || {
        let error = leap.error(Code::BadNumber, "a leap of (0,0) goes nowhere");
        Err(error.with_help("only one of the two may be 0, as in `by leaping (2,0)`"))
    };
    match leap.rule() {
        Rule::knight => Ok(Way::Leap { leap: Leap::Knight, repeatedly: again.is_some() }),
        Rule::leap => match leap.numbers(0)?[..] {
            [a, b] if a + b > 0 => Ok(Way::Leap { leap: Leap::By(a, b), repeatedly: again.is_some() }),
            _ => nowhere(),
        },
        Rule::aimed_leap => {
            let length = |rule| leap.find(rule).map_or(Ok(0), |part| Ok(part.get(Rule::number).whole(0)?.value));
            let (ahead, sideways) = (length(Rule::leap_ahead)?, length(Rule::leap_aside)?);
            let goes_back = leap.find(Rule::leap_ahead).is_some_and(|part| part.has(Rule::backward));
            match again {
                _ if ahead + sideways == 0 => nowhere(),
                Some(again) => Err(again
                    .error(Code::Unsupported, "a leap with a direction cannot be repeated")
                    .with_help(format!("write `by leaping ({ahead},{sideways}) repeatedly`, which goes every way"))),
                None => Ok(Way::AimedLeap { forward: ahead as i32 * if goes_back { -1 } else { 1 }, sideways }),
            }
        }
        _ => leap.unexpected(),
    }
}
