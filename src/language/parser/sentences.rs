//! Builds the meaning of a sentence from what the grammar matched.

use unicode_width::UnicodeWidthChar;

use super::grammar::{Built, Node, Rule};
use super::regions::{numbers, point, region};
use super::{endings, movement};
use crate::board::{Directions, Shape, Side};
use crate::language::ast::{Heading, Name, Outcome, Scope, Sentence, Share, Switch};
use crate::language::code::Code;
use crate::language::source::{capitalized, excerpt};
use crate::language::spelling;
use crate::rules::{Fate, MAX_PHASES, NeighborLimit, Ownership, UNLIMITED, Whose};

pub(super) const MAX_TITLE_LETTERS: usize = 200;

pub(super) fn heading(node: &Node) -> Built<Heading> {
    let name = node.child(0);
    Ok(match name.rule() {
        Rule::phase => match name.count()?.value {
            number if number as usize <= MAX_PHASES => Heading::Phase(number),
            _ => {
                let error = name.error(Code::OverLimit, format!("a game has at most {MAX_PHASES} phases"));
                return Err(error.with_help("number the phases from 1, without gaps"));
            }
        },
        Rule::all_pieces => Heading::AllPieces,
        Rule::label => Heading::Label,
        Rule::color => Heading::Color(name.color().value),
        _ => Heading::Piece(name.name()?),
    })
}

/// A sentence, and the scope that its subject gives it.
pub(super) fn statement(node: &Node) -> Built<(Scope, Sentence)> {
    let mut scope = Scope::default();
    if let Some(subject) = node.find(Rule::subject) {
        let name = subject.name()?;
        scope.piece = Some(Name::new(capitalized(&spelling::singular(&name.text)), name.span));
    }
    let sentence = match node.rule() {
        Rule::with_subject => {
            scope.all_pieces = scope.piece.is_none();
            sentence(&node.child(usize::from(scope.piece.is_some())))?
        }
        Rule::wins_by_connecting => {
            scope.color = Some(node.color());
            endings::check(node)?
        }
        _ => sentence(node)?,
    };
    Ok((scope, sentence))
}

fn sentence(node: &Node) -> Built<Sentence> {
    let its_region = || region(&node.get(Rule::region));
    let wins = node.has(Rule::wins);
    Ok(match node.rule() {
        Rule::like => Sentence::Like(node.child(0).spanned(node.child(0).text())),
        Rule::called => Sentence::Called(title(&node.child(0))?),
        Rule::shown_as => Sentence::ShownAs(node.color(), symbol(&node.get(Rule::quoted))?),
        Rule::x_and_o => Sentence::XAndO,

        Rule::played_on => board(node)?,
        Rule::lines_run => {
            let path = |path: Node| Ok(path.spanned(path.children().map(|node| point(&node)).collect::<Built<_>>()?));
            Sentence::LinesRun(node.all(Rule::path).map(path).collect::<Built<_>>()?)
        }
        Rule::region_is => {
            let (region, state) = (region(&node.child(0))?, node.child(1));
            match state.rule() {
                Rule::missing => Sentence::Missing(region),
                Rule::locked => Sentence::Locked(region),
                Rule::cloaked => Sentence::Cloaked(region),
                _ => Sentence::Exclusive(region, state.children().map(|color| color.color()).collect()),
            }
        }
        Rule::sits => Sentence::Sits(node.color(), if node.has(Rule::top) { Side::Top } else { Side::Bottom }),
        Rule::means => Sentence::Means(node.child(0).name()?, its_region()?),

        Rule::players => Sentence::Players(node.count()?),
        Rule::versus_chaos => Sentence::VersusChaos(node.count()?),
        Rule::assigned_colors => Sentence::Ownership(Ownership::Assigned),
        Rule::shared_color => Sentence::Ownership(Ownership::Shared),
        Rule::chosen_colors => Sentence::Ownership(Ownership::Chosen),
        Rule::moves_first => Sentence::MovesFirst(node.color()),

        Rule::reserve if node.has(Rule::share) => Sentence::Reserve(shares(node)?),
        Rule::reserve | Rule::each_has => Sentence::Reserve(vec![Share { count: amount(node)?, color: None }]),
        Rule::starts_on => {
            let count = node.find(Rule::number).map(|count| count.whole(0)).transpose()?;
            Sentence::StartsOn { count, color: node.color(), region: its_region()? }
        }
        Rule::placed_on => Sentence::PlacedOn(its_region()?),
        Rule::placed_next_to => Sentence::PlacedNextTo(NeighborLimit {
            required: !node.has(Rule::never),
            directions: if node.has(Rule::orthogonally) { Directions::ORTHOGONAL } else { Directions::ANY },
            whose: node.choose(&[(Rule::own, Whose::Own), (Rule::enemy, Whose::Enemy)]).unwrap_or(Whose::Any),
        }),
        Rule::moves => Sentence::Moves(movement::ways(node)?),
        Rule::becomes => Sentence::Becomes(node.child(0).name()?, its_region()?),
        Rule::beats => Sentence::Beats(node.all(Rule::name).map(|name| name.name()).collect::<Built<_>>()?),
        Rule::covering | Rule::jumping | Rule::flanking | Rule::touching | Rule::surrounding | Rule::making_row => {
            Sentence::Captures(movement::capture(node)?)
        }
        Rule::captives => {
            let fates = [(Rule::converted, Fate::Converted), (Rule::reincarnated, Fate::Reincarnated)];
            Sentence::Captives(node.choose(&fates).unwrap_or(Fate::Removed))
        }

        Rule::moves_per_turn => Sentence::MovesPerTurn(node.count()?),
        Rule::first_turn_moves => Sentence::FirstTurnMoves(node.count()?),
        Rule::seconds_per_turn => Sentence::SecondsPerTurn(node.count()?),
        Rule::only_play => Sentence::OnlyPlay(node.all(Rule::color).map(|color| color.color()).collect()),

        Rule::check => endings::check(node)?,
        Rule::turn_limit => {
            Sentence::TurnLimit { turns: node.count()?, without_capture: node.has(Rule::without_capture) }
        }
        Rule::stalemate => Sentence::Outcome(endings::stalemate(node)?),
        Rule::tie_draws => Sentence::Outcome(Outcome::Draws),
        Rule::last_to_move => Sentence::Outcome(Outcome::LastToMove { wins }),
        Rule::all_players => Sentence::Outcome(Outcome::AllPlayers { win: wins }),
        Rule::ranking => endings::ranking(node)?,
        Rule::extra_points => Sentence::ExtraPoints(node.color(), node.get(Rule::number).points()?),

        rule => Sentence::Switch(switch(rule)),
    })
}

fn switch(rule: Rule) -> Switch {
    match rule {
        Rule::classroom => Switch::Classroom,
        Rule::partners => Switch::Partners,
        Rule::moves_in_reserve => Switch::MovesInReserve,
        Rule::must_capture => Switch::MustCapture,
        Rule::option_to_pass => Switch::OptionToPass,
        Rule::option_to_draw => Switch::OptionToDraw,
        Rule::option_to_swap => Switch::OptionToSwap,
        Rule::every_move_captures => Switch::EveryMoveCaptures,
        Rule::no_repeated_board => Switch::NoRepeatedBoard,
        Rule::placement_only => Switch::PlacementOnly,
        Rule::movement_only => Switch::MovementOnly,
        Rule::all_pass => Switch::StalemateWhenAllPass,
        Rule::repetition_allowed => Switch::RepetitionAllowed,
        Rule::try_again => Switch::TryAgain,
        Rule::simultaneous => Switch::Simultaneous,
        _ => unreachable!("every sentence of the grammar is built"),
    }
}

fn board(node: &Node) -> Built<Sentence> {
    let shapes = [
        (Rule::squares, Shape::Squares),
        (Rule::hash, Shape::Hash),
        (Rule::vertices, Shape::Vertices),
        (Rule::stacks, Shape::Stacks),
        (Rule::hexagons, Shape::Rhombus),
        (Rule::hexagon, Shape::Hexagon),
        (Rule::triangle, Shape::Triangle),
    ];
    let sizes = node.find(Rule::sizes).unwrap_or_else(|| node.child(0));
    Ok(Sentence::PlayedOn(node.choose(&shapes).unwrap_or(Shape::Lines), sizes.spanned(numbers(&sizes, 1)?)))
}

fn amount(node: &Node) -> Built<u32> {
    node.find(Rule::number).map_or(Ok(UNLIMITED), |number| Ok(number.whole(0)?.value))
}

/// In `unlimited black and white` one amount is for each color, but `5 black and white` could be 5 in all.
fn shares(reserve: &Node) -> Built<Vec<Share>> {
    let mut shares: Vec<Share> = Vec::new();
    for node in reserve.children().filter(|node| node.rule() != Rule::EOI) {
        let count = match shares.last() {
            Some(last) if node.rule() == Rule::color && last.count != UNLIMITED => {
                let share = format!("{} {}", last.count, node.text());
                return Err(node
                    .error(
                        Code::TwoReadings,
                        format!("`{}` could share the number before it or have as many", node.text()),
                    )
                    .with_help(format!("give each color its number, as in `{share}`"))
                    .with_fix(node.span(), share, false));
            }
            _ => amount(&node)?,
        };
        shares.push(Share { count, color: Some(node.color()) });
    }
    Ok(shares)
}

fn title(quoted: &Node) -> Built<String> {
    match quoted.unquoted() {
        title if title.is_empty() => {
            Err(quoted.error(Code::BadName, "the title is empty").with_help("write it between the quotation marks"))
        }
        title if title.chars().count() > MAX_TITLE_LETTERS => Err(quoted
            .error(Code::OverLimit, format!("this title is too long: the limit is {MAX_TITLE_LETTERS} characters"))
            .with_help("a longer description goes in `#` comments at the top of the file")),
        title => Ok(title),
    }
}

fn symbol(quoted: &Node) -> Built<char> {
    let text = quoted.unquoted();
    // An emoji picker adds a variation selector, which nobody sees.
    match text.chars().filter(|letter| !matches!(letter, '\u{fe0e}' | '\u{fe0f}')).collect::<Vec<_>>()[..] {
        [symbol] if symbol.width().is_some_and(|width| width > 0) => Ok(symbol),
        _ => Err(quoted
            .error(Code::BadSymbol, format!("a piece is shown as one visible character, not as \"{}\"", excerpt(&text)))
            .with_help("write one between the quotation marks, as in `Black is shown as \"X\"`")),
    }
}
