//! Puts what only playing a game can show into warnings, each at the rule that it is about.

use super::ast::{File, Name, Statement};
use super::code::Code;
use super::diagnostic::locate;
use super::english::{counted, ordinal};
use super::family::Sentence;
use super::source::Span;
use super::words::Words;
use super::{Diagnostic, Draft, Library, read_with};
use crate::rules::{Effect, Ownership, Rules, StatementId};

/// Something that playing a game has shown. `games` is how many random ones were played.
#[derive(Clone, Debug)]
pub(crate) enum Finding {
    /// `first` is in the standard notation, and `rule` gives the win.
    FirstMoveWins { player: usize, first: String, win: Win, rule: Option<StatementId> },
    /// It has a `color` if the pieces of another one do move.
    PieceNeverMoves { kind: usize, color: Option<usize>, why: Stuck, games: u32 },
    /// `rule` is a check.
    GoalNeverReached { rule: StatementId, why: Unreached, games: u32 },
    /// The player's turn never comes, or else they only pass.
    NoTurn { player: usize, only_passes: bool, games: u32 },
}

/// How a first move wins, whatever the others do.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Win {
    AtOnce,
    NextTurn,
    /// Even if its player goes on at random.
    Always {
        games: u32,
    },
}

/// Why a piece does not move.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stuck {
    NoRule,
    EndlessReserve,
    NoWay,
}

/// Why better players would not reach a goal either.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unreached {
    NoRoom,
    FewPieces,
    FewCaptives { most: u64 },
    NothingIsTaken,
    CounterStops { most: i64 },
    InAnyGame,
}

/// The `warnings` of a text and those for its findings, in line order. `rules` are those of its `draft`, if it is one.
pub(crate) fn with_findings(
    warnings: &[Diagnostic],
    findings: &[Finding],
    rules: &Rules,
    text: &str,
    draft: Option<&Draft>,
    library: &Library,
) -> Vec<Diagnostic> {
    let mut all = warnings.to_vec();
    if findings.is_empty() || warnings.iter().any(|warning| warning.is(Code::NobodyCanMove)) {
        return all;
    }
    let found = at_their_words(text, draft, library, |file| {
        findings.iter().filter_map(|finding| warning(finding, rules, file)).collect()
    });
    // These say the same of a goal from the text alone, and say why.
    let explains = |old: &Diagnostic, new: &Diagnostic| {
        let is_about_a_goal = old.is(Code::SmallReserve) || old.is(Code::ShadowedCheck);
        new.is(Code::GoalNeverReached) && (old.is(Code::NobodyCanWin) || is_about_a_goal && old.span() == new.span())
    };
    all.extend(found.into_iter().filter(|new| !warnings.iter().any(|old| explains(old, new))));
    all.sort_by_key(|diagnostic| (diagnostic.line(), diagnostic.column()));
    all
}

/// Says that nobody has a first move, at the rule that is most likely the cause.
pub(crate) fn nobody_can_move(text: &str, draft: Option<&Draft>, library: &Library) -> Diagnostic {
    let warn = |file: &File| {
        let suspects =
            file.statements.iter().filter_map(|rule| Some((rule.sentence.facts().may_block_the_start?, rule.span)));
        let ((_, help), span) =
            suspects.min().unwrap_or(((0, "give the players pieces to place or to move"), Span::default()));
        vec![Diagnostic::new(Code::NobodyCanMove, span, "nobody can move at the start").with_help(help)]
    };
    at_their_words(text, draft, library, warn).remove(0)
}

/// What `warn` says of the standard sentences of a text, or of its `draft`, shown at the text's own words.
fn at_their_words(
    text: &str,
    draft: Option<&Draft>,
    library: &Library,
    warn: impl FnOnce(&File) -> Vec<Diagnostic>,
) -> Vec<Diagnostic> {
    let standard = draft.map_or(text, Draft::reading);
    let file = read_with(standard, library).0;
    let mut found = warn(&file);
    locate(&mut found, &file, standard);
    if let Some(draft) = draft {
        draft.bring_back(&mut found, text);
    }
    found
}

impl Diagnostic {
    /// Whether it took trial games to find this.
    pub(crate) fn is_from_play(&self) -> bool {
        [Code::FirstMoveWins, Code::PieceNeverMoves, Code::GoalNeverReached, Code::NoTurn].iter().any(|&it| self.is(it))
    }
}

fn warning(finding: &Finding, rules: &Rules, file: &File) -> Option<Diagnostic> {
    let (code, rule, (message, help)) = match *finding {
        Finding::FirstMoveWins { player, ref first, win, rule } => {
            let rule = rule.and_then(|id| file.statements.get(id));
            (Code::FirstMoveWins, rule, first_move_wins(&name_of(player, rules), first, win))
        }
        Finding::PieceNeverMoves { kind, color, why, games } => {
            let name = &rules.pieces[kind].name;
            let rule = rule_of_piece(&Name::unplaced(name), color, why, rules, file)?;
            let noun = if rules.pieces.len() == 1 { "piece" } else { name };
            let piece = color.map_or(noun.to_owned(), |color| format!("{} {noun}", rules.colors[color].name()));
            (Code::PieceNeverMoves, Some(rule), piece_never_moves(&piece, why, games))
        }
        Finding::GoalNeverReached { rule, why, games } => {
            (Code::GoalNeverReached, file.statements.get(rule), goal_never_reached(why, games))
        }
        Finding::NoTurn { player, only_passes, games } => {
            let (rule, help) = cause_of_no_turn(player, only_passes, rules, file);
            let what = if only_passes { "never had a move to make" } else { "never got a turn" };
            (Code::NoTurn, rule, (format!("in {games} random games, {} {what}", name_of(player, rules)), help))
        }
    };
    Some(Diagnostic::new(code, rule.or(file.statements.last())?.span, message).with_help(help))
}

fn name_of(player: usize, rules: &Rules) -> String {
    match rules.colors.get(player).filter(|_| rules.ownership == Ownership::Assigned) {
        Some(color) => color.name().to_owned(),
        None => format!("the {} player", ordinal(player as u32 + 1)),
    }
}

fn first_move_wins(player: &str, first: &str, win: Win) -> (String, &'static str) {
    let harder = "make the goal harder to reach, or limit where the first move can go";
    match win {
        Win::AtOnce => (format!("{player} wins at once with the first move `{first}`"), harder),
        Win::NextTurn => {
            (format!("after the first move `{first}`, {player} can win by their second turn against any reply"), harder)
        }
        Win::Always { games } => (
            format!("{player} won all {games} random games that began with `{first}`, and no defense can stop that"),
            "change the goal or the board, so that the moves after the first one matter",
        ),
    }
}

fn piece_never_moves(piece: &str, why: Stuck, games: u32) -> (String, &'static str) {
    let help = match why {
        Stuck::NoRule => {
            "give it a rule such as `Moves adjacent`; a piece that is only in the way says `Belongs to nobody`"
        }
        Stuck::EndlessReserve => {
            "a piece moves only once all of its kind are placed, which an unlimited reserve never is: \
             limit the reserve, or add `May move while pieces are in reserve`"
        }
        Stuck::NoWay => "see that its moves lead from where it stands to a free spot, and that no rule forbids them",
    };
    (format!("in {games} random games, no {piece} ever had a move on the board"), help)
}

fn goal_never_reached(why: Unreached, games: u32) -> (String, &'static str) {
    let (reason, help) = match why {
        Unreached::InAnyGame => {
            let message = "this never ends the game: every position that can arise was tried";
            return (message.to_owned(), "make it easier to meet, or see whether another rule always comes first");
        }
        Unreached::NoRoom => (
            "the pieces never came to the spots that it needs".to_owned(),
            "see where the pieces start and how they are placed and moved, or name other spots",
        ),
        Unreached::FewPieces => {
            ("it has more spots than a player has pieces".to_owned(), "give more pieces, or name fewer spots")
        }
        Unreached::FewCaptives { most } => {
            (format!("a player can capture at most {}", counted(most, "piece")), "give more pieces, or ask for fewer")
        }
        Unreached::NothingIsTaken => (
            "no piece was ever captured".to_owned(),
            "see that there is a rule such as `Captures by covering`, and that enemies can meet",
        ),
        Unreached::CounterStops { most } => {
            (format!("each game ended with the highest count at {most}"), "ask for less, or give more ways to gain it")
        }
    };
    (format!("in {games} random games this was never reached, and {reason}"), help)
}

/// The rule by which a piece should move, or else the one that puts it on the board.
fn rule_of_piece<'a>(
    name: &Name,
    color: Option<usize>,
    why: Stuck,
    rules: &Rules,
    file: &'a File,
) -> Option<&'a Statement> {
    let is_under_its_heading = |rule: &Statement| rule.scope.piece.as_ref() == Some(name);
    if matches!(why, Stuck::NoRule) {
        let names_it = |rule: &&Statement| {
            let words = Words::new(&rule.text);
            let is_its_name = |token| Name::unplaced(words.written(token)) == *name;
            is_under_its_heading(rule) || (0..words.tokens.len()).any(is_its_name)
        };
        // A flag to be captured or a wall that cannot be has a rule that says so, and is meant to stand still.
        let mut naming = file.statements.iter().filter(names_it);
        let only_sets_up = |rule: &Statement| matches!(rule.sentence, Sentence::Setup(_) | Sentence::Display(_));
        return naming.clone().all(only_sets_up).then(|| naming.next()).flatten();
    }
    let is_for_its_color = |rule: &&Statement| {
        rule.scope.color.zip(color).is_none_or(|(heading, color)| heading.value == rules.colors[color])
    };
    let moves = || file.statements.iter().filter(|rule| rule.sentence.facts().moves_pieces).filter(is_for_its_color);
    let is_a_move = |rule: &&Statement| !matches!(rule.sentence, Sentence::Capturing(_));
    let own = moves().filter(is_a_move).find(|rule| is_under_its_heading(rule));
    own.or_else(|| moves().filter(is_a_move).find(|rule| rule.scope.piece.is_none())).or_else(|| moves().next())
}

fn cause_of_no_turn<'a>(
    player: usize,
    only_passes: bool,
    rules: &Rules,
    file: &'a File,
) -> (Option<&'a Statement>, &'static str) {
    let of_kind = |kinds: &[&str]| {
        let mut turns = file.statements.iter().filter(|rule| matches!(rule.sentence, Sentence::Turns(_)));
        turns.find(|rule| kinds.contains(&rule.sentence.facts().kind))
    };
    if rules.phases.iter().any(|phase| !phase.plays[player]) && !only_passes {
        return (of_kind(&["who plays"]), "keep this to a phase that ends, as with `Stalemate after 1 turn`");
    }
    let giving = || file.statements.iter().filter(|rule| rule.sentence.facts().gives_pieces);
    if only_passes {
        let color = rules.colors.get(player).copied();
        let is_theirs = |rule: &&Statement| rule.sentence.facts().colors.iter().any(|it| Some(it.value) == color);
        let rule = giving().find(is_theirs).or_else(|| giving().next());
        return (rule, "give that player pieces to place, or pieces that can move");
    }
    let keeps_the_turn = |effect: &Effect| matches!(effect, Effect::GoAgain | Effect::Skip | Effect::Miss(_));
    if let Some(reaction) = rules.reactions().find(|it| it.effects.iter().any(|deed| keeps_the_turn(&deed.effect))) {
        return (file.statements.get(reaction.statement), "let this happen only sometimes, with `if`");
    }
    let players = || file.statements.iter().find(|rule| matches!(rule.sentence, Sentence::Players(_)));
    let help = "the game is over before that turn comes: let it last longer, and see that the player has a move";
    (of_kind(&["moves", "first moves"]).or_else(players).or_else(|| giving().next()), help)
}
