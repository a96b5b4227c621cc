//! The standard spelling of each sentence.

use super::regions::{Speller, is_plural_name};
use crate::board::{Directions, Shape, Side, join_coordinates};
use crate::language::ast::{
    Capture, Condition, DirectionList, Measure, Outcome, Point, Sentence, Share, Spanned, Statement, Switch, Verdict,
    Way, Ways, When, Who,
};
use crate::language::english::{counted, extra_points, proper, with_article};
use crate::language::parser::SEATS;
use crate::language::source::{capitalized, listed};
use crate::rules::{Color, Fate, NeighborLimit, Ownership, UNLIMITED, Whose};

/// A statement of `text` in the standard spelling, without its headings or its subject. `X and O` takes two sentences.
pub(crate) fn standard_sentences(statement: &Statement, text: &str) -> Vec<String> {
    let speller = Speller(text);
    let its = |region| speller.region(region, "and");
    vec![match &statement.sentence {
        Sentence::Like(game) => format!("Like {}", game.value),
        Sentence::Called(title) if title.contains('"') => capitalized(&statement.text),
        Sentence::Called(title) => called(title),
        Sentence::ShownAs(color, symbol) => shown_as(color.value, *symbol),
        Sentence::XAndO => return vec![shown_as(Color::Black, 'X'), shown_as(Color::White, 'O')],

        Sentence::PlayedOn(shape, sizes) => format!("Played on {}", board(*shape, &join_coordinates(&sizes.value))),
        Sentence::LinesRun(paths) => {
            let path = |path: &[Point]| path.iter().map(|point| speller.point(point)).collect::<Vec<_>>().join("-");
            format!("Lines run {}", listed(paths.iter().map(|points| path(&points.value)), "and"))
        }
        Sentence::Missing(region) => speller.region_is(region, "missing"),
        Sentence::Locked(region) => speller.region_is(region, "locked"),
        Sentence::Exclusive(region, to) => speller.region_is(region, &format!("exclusive to {}", colors(to))),
        Sentence::Cloaked(region) => speller.region_is(region, "cloaked"),
        Sentence::Sits(color, Side::Top) => format!("{} sits at the top", subject(color)),
        Sentence::Sits(color, Side::Bottom) => format!("{} sits at the bottom", subject(color)),
        Sentence::Means(name, region) => {
            let verb = if is_plural_name(name) { "mean" } else { "means" };
            format!("The {} {verb} {}", name.text.to_lowercase(), its(region))
        }

        Sentence::Players(count) => format!("{}-Player", count.value),
        Sentence::VersusChaos(count) => format!("{} vs Chaos", count.value),
        Sentence::Ownership(Ownership::Assigned) => "Assigned Colors".into(),
        Sentence::Ownership(Ownership::Shared) => "Shared Color".into(),
        Sentence::Ownership(Ownership::Chosen) => "Players choose color".into(),
        Sentence::MovesFirst(color) => format!("{} moves first", subject(color)),

        Sentence::Reserve(shares) => reserve(shares),
        Sentence::StartsOn { color, region, .. } => format!("{} starts on {}", subject(color), its(region)),
        Sentence::PlacedOn(region) => format!("Placed only on {}", its(region)),
        Sentence::PlacedNextTo(limit) => next_to(limit),
        Sentence::Moves(ways) => format!("Moves{}", speller.ways(ways)),
        Sentence::Becomes(name, region) => format!("Becomes {} on {}", proper(&name.text), its(region)),
        Sentence::Beats(names) => format!("Beats {}", listed(names.iter().map(|name| proper(&name.text)), "and")),
        Sentence::Captures(capture) => format!("Captures by {}", speller.capture(capture)),
        Sentence::Captives(Fate::Removed) => "Captives are removed".into(),
        Sentence::Captives(Fate::Converted) => "Captives are converted".into(),
        Sentence::Captives(Fate::Reincarnated) => "Captives are reincarnated".into(),

        Sentence::MovesPerTurn(count) => format!("{} per turn", counted(count.value, "move")),
        Sentence::FirstTurnMoves(count) => format!("{} on the first turn", counted(count.value, "move")),
        Sentence::SecondsPerTurn(count) => format!("{} per turn", counted(count.value, "second")),
        Sentence::OnlyPlay(who) => format!("Only {} {}", colors(who), if who.len() == 1 { "plays" } else { "play" }),

        Sentence::Check(condition, verdict) => speller.check(&condition.value, *verdict),
        Sentence::TurnLimit { turns, without_capture } => {
            format!("Stalemate after {}{}", counted(turns.value, "turn"), only(*without_capture, " without a capture"))
        }
        Sentence::Outcome(Outcome::Draws) => "Stalemate draws".into(),
        Sentence::Outcome(Outcome::WinsFor(who)) => format!("Stalemate {}", verdict(Verdict::WinsFor(*who))),
        Sentence::Outcome(Outcome::LastToMove { wins }) => format!("Last to move {}s", win_or_lose(*wins)),
        Sentence::Outcome(Outcome::AllPlayers { win }) => format!("All players {} if stalemate", win_or_lose(*win)),
        Sentence::Ranking { most, measure: by, wins } => {
            format!("{} {} {}s", if *most { "Most" } else { "Least" }, measure(&by.value), win_or_lose(*wins))
        }
        Sentence::ExtraPoints(color, points) => format!("{} gets {}", subject(color), extra_points(*points)),

        Sentence::Switch(which) => switch(*which).into(),
    }]
}

pub(super) fn called(title: &str) -> String {
    format!("Called \"{title}\"")
}

fn shown_as(color: Color, symbol: char) -> String {
    format!("{} is shown as \"{symbol}\"", capitalized(color.name()))
}

fn subject(color: &Spanned<Color>) -> String {
    capitalized(color.value.name())
}

fn colors(colors: &[Spanned<Color>]) -> String {
    listed(colors.iter().map(|color| color.value.name()), "and")
}

fn only(wanted: bool, words: &str) -> &str {
    if wanted { words } else { "" }
}

fn win_or_lose(wins: bool) -> &'static str {
    if wins { "win" } else { "lose" }
}

fn board(shape: Shape, sizes: &str) -> String {
    match shape {
        Shape::Squares => format!("squares ({sizes})"),
        Shape::Hash => format!("hash ({sizes})"),
        Shape::Vertices => format!("vertices ({sizes})"),
        Shape::Stacks => format!("stacks ({sizes})"),
        Shape::Rhombus => format!("hexagons ({sizes})"),
        Shape::Hexagon => format!("a hexagon of side {sizes}"),
        Shape::Triangle => format!("a triangle of side {sizes}"),
        Shape::Lines => "lines".into(),
    }
}

fn reserve(shares: &[Share]) -> String {
    let all_unlimited = shares.iter().all(|share| share.count == UNLIMITED);
    let parts = shares.iter().enumerate().map(|(index, share)| {
        let color = share.color.map_or("of each color", |color| color.value.name());
        match share.count {
            UNLIMITED if all_unlimited && index > 0 => color.to_owned(),
            UNLIMITED => format!("unlimited {color}"),
            count => format!("{count} {color}"),
        }
    });
    let verb = if matches!(shares, [Share { count: 1, .. }]) { "starts" } else { "start" };
    format!("{} {verb} in reserve", capitalized(&listed(parts, "and")))
}

fn next_to(limit: &NeighborLimit) -> String {
    let verb = if limit.required { "Placed only" } else { "Never placed" };
    let whose = match limit.whose {
        Whose::Own => "own pieces",
        Whose::Enemy => "enemy pieces",
        Whose::Any => "any piece",
    };
    format!("{verb}{} next to {whose}", only(limit.directions != Directions::ANY, " orthogonally"))
}

/// The parts that may be left out begin with a space, and are empty if they are.
impl Speller<'_> {
    fn ways(self, ways: &Ways) -> String {
        let when = match &ways.when {
            Some(When::From(region)) => format!(" from {}", self.region(region, "and")),
            Some(When::DownTo(count)) => format!(" when down to {}", counted(count, "piece")),
            None => String::new(),
        };
        choices(ways.ways.iter().map(|each| way(&each.value))) + &when
    }

    fn capture(self, capture: &Capture) -> String {
        match capture {
            Capture::Covering(ways) => format!("covering{}", self.ways(ways)),
            Capture::Jumping { chain, directions: list } => {
                format!("{}jumping{}", only(*chain, "chain-"), directions(list))
            }
            Capture::Flanking { exactly: None, directions: list } => format!("flanking{}", directions(list)),
            Capture::Flanking { exactly: Some(count), directions: list } => {
                format!("flanking exactly {count}{}", directions(list))
            }
            Capture::Touching(list) => format!("touching{}", directions(list)),
            Capture::Surrounding => "surrounding".into(),
            Capture::MakingRow(length) => format!("making {}-same-color-in-a-row", length.value),
        }
    }

    fn check(self, condition: &Condition, ruling: Verdict) -> String {
        let mut note = "";
        let on_the_board = |on_board: &bool| only(*on_board, " on the board");
        let condition = match condition {
            Condition::Row { length, exactly, same_shape, only: limit } => {
                let is_diagonal = limit.map(|limit| limit.value == Directions::DIAGONAL);
                note = is_diagonal.map_or("", |diagonal| if diagonal { " (diagonal only)" } else { " (no diagonal)" });
                let same = if *same_shape { "shape" } else { "color" };
                format!("{}{}-same-{same}-in-a-row", only(*exactly, "exactly "), length.value)
            }
            Condition::Connect { items, diagonals } => {
                note = only(*diagonals, " (diagonals count)");
                format!("to connect {}", self.items(items, "and"))
            }
            Condition::Reach(region, piece) => {
                let piece = piece.as_ref().map(|piece| format!(" with {}", with_article(&proper(&piece.text))));
                format!("to reach {}{}", self.region(region, "or"), piece.unwrap_or_default())
            }
            Condition::Fill(region) => format!("to fill {}", self.region(region, "and")),
            Condition::Capture(count) => format!("to capture {}", counted(count, "piece")),
            Condition::FewerThan { count, on_board } => {
                format!("with fewer than {}{}", counted(count, "piece"), on_the_board(on_board))
            }
            Condition::NoPieces { piece, on_board } => {
                let piece = piece.as_ref().map_or("pieces".into(), |piece| proper(&piece.text));
                format!("with no {piece}{}", on_the_board(on_board))
            }
            Condition::NoLegalMove => "with no legal move".into(),
        };
        format!("First {condition} {}{note}", verdict(ruling))
    }
}

fn choices(parts: impl Iterator<Item = String>) -> String {
    parts.map(|part| format!(" {part}")).collect::<Vec<_>>().join(" or")
}

fn way(way: &Way) -> String {
    match way {
        Way::Steps(count, list) => counted(count, "step") + &directions(list),
        Way::UpToSteps(count, list) => format!("up to {}{}", counted(count, "step"), directions(list)),
        Way::AnyDistance(list) => format!("any distance{}", directions(list)),
        Way::Adjacent => "adjacent".into(),
        Way::Linear => "linear".into(),
        Way::Leap(along, across) => format!("by leaping ({along},{across})"),
        Way::Knight => "like a knight".into(),
        Way::Anywhere => "anywhere".into(),
    }
}

fn directions(list: &DirectionList) -> String {
    let words = |direction: Directions| match direction {
        Directions::ORTHOGONAL => "orthogonally",
        Directions::DIAGONAL => "diagonally",
        Directions::DIAGONALLY_FORWARD => "diagonally forward",
        Directions::DIAGONALLY_BACKWARD => "diagonally backward",
        Directions::FORWARD => "forward",
        Directions::BACKWARD => "backward",
        Directions::SIDEWAYS => "sideways",
        _ => "in any direction",
    };
    choices(list.iter().map(|direction| words(direction.value).to_owned()))
}

fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Wins => "wins".into(),
        Verdict::Loses => "loses".into(),
        Verdict::Draws => "draws".into(),
        Verdict::WinsFor(who) => match who.value {
            Who::Color(color) => format!("wins for {}", color.name()),
            Who::Seat(seat) => format!("wins for the {} player", SEATS[seat]),
        },
    }
}

fn measure(measure: &Measure) -> String {
    match measure {
        Measure::Pieces => "pieces".into(),
        Measure::Piece(name) => proper(&name.text),
        Measure::Captures => "captures".into(),
        Measure::LongestRow => "same-color-in-a-row".into(),
        Measure::RowsOf(length) => format!("{}-same-color-in-a-row", length.value),
        Measure::Area => "area".into(),
    }
}

fn switch(switch: Switch) -> &'static str {
    match switch {
        Switch::Classroom => "Shown in classroom style",
        Switch::Partners => "Partners",
        Switch::MovesInReserve => "May move while pieces are in reserve",
        Switch::MustCapture => "Must capture",
        Switch::OptionToPass => "Option to pass",
        Switch::OptionToDraw => "Option to agree draw",
        Switch::OptionToSwap => "Option to swap",
        Switch::EveryMoveCaptures => "Every move must capture",
        Switch::NoRepeatedBoard => "No move may repeat an earlier board",
        Switch::PlacementOnly => "Placement only",
        Switch::MovementOnly => "Movement only",
        Switch::StalemateWhenAllPass => "Stalemate when all players pass",
        Switch::RepetitionAllowed => "Repetition is allowed",
        Switch::TryAgain => "Blocked players try again",
        Switch::Simultaneous => "Simultaneous",
    }
}
