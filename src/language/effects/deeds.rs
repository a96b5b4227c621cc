//! Effects as they are written. Those that have two readings are refused.

use super::is_points;
use super::places::{Area, Place, Selection, place, run};
use super::pushes::Falls;
use super::rotations::blocks;
use crate::language::Diagnostic;
use crate::language::ast::{Name, Spanned};
use crate::language::cards::CardDeed;
use crate::language::code::Code;
use crate::language::goals::{Verdict, verdict};
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::{Item, Region};
use crate::language::source::excerpt;
use crate::language::spelling::singular;
use crate::language::stalemate::{Measure, measure};
use crate::rules::{Color, Dice, Harvest, MAX_CHOICE, MAX_EFFECTS_IN_A_RULE, Taking, Whose};

const MAX_TURNS_MISSED: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Deed {
    pub whom: Whom,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Whom {
    Player,
    Next,
    /// The other of two.
    Opponent,
    Others,
    Everyone,
    Color(Spanned<Color>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    Change(Change, Amount, Name),
    LoseAll(Name),
    GoAgain,
    Skip,
    Reverse,
    /// Without a name it is `a piece`.
    Place {
        piece: Option<Name>,
        on_every_spot: bool,
        on: Place,
    },
    LeaveBehind(Option<Name>),
    Move(Target),
    Take(Taking, Target),
    Become(Name),
    GoTo(Region),
    Push(Selection, Falls),
    Rotate(Vec<Spanned<Item>>),
    Rule(Verdict),
    Roll(Dice),
    Miss(u32),
    Harvest(Harvest),
    SowOn,
    Advance {
        back: bool,
        amount: Amount,
    },
    Cards(CardDeed),
    Choose {
        counter: Name,
        least: u32,
        most: Amount,
    },
    EndPhase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Change {
    Gain,
    Lose,
    Pay,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Amount {
    Number(u32),
    ForEach(u32, Spanned<Measure>),
    Measure(Spanned<Measure>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    It,
    One(Selection),
    Every(Selection),
}

/// The effects of a sentence. Each name by which they speak of its piece is added to `aliases`.
pub(super) fn deeds(sentence: &Node, aliases: &mut Vec<Name>) -> Built<Vec<Spanned<Deed>>> {
    let (mut deeds, mut subject) = (Vec::new(), None::<Node>);
    for node in sentence.all(Rule::deed) {
        let (named, last) = (whom(&node.child(0)), node.child(node.children().count() - 1));
        if let Some(subject) = subject.as_ref().filter(|_| named.is_none() && has_lost_its_subject(&last)) {
            return Err(for_whom(&last, subject));
        }
        subject = named.filter(|&whom| whom != Whom::Player).map(|_| node.child(0));
        let whom = named.unwrap_or(Whom::Player);
        for effect in effects(&last, aliases)? {
            deeds.push(node.spanned(Deed { whom, effect }));
        }
        if let Some(payee) = last.find(Rule::paid_to) {
            deeds.push(node.spanned(receipt(&payee, &deeds[deeds.len() - 1].value)?));
        }
        if deeds.len() > MAX_EFFECTS_IN_A_RULE {
            return Err(too_many(&node));
        }
    }
    Ok(deeds)
}

fn too_many(node: &Node) -> Diagnostic {
    let error = node.error(Code::OverLimit, format!("a rule has at most {MAX_EFFECTS_IN_A_RULE} effects"));
    error.with_help("split it into several")
}

fn whom(node: &Node) -> Option<Whom> {
    Some(match node.rule() {
        Rule::whom_player => Whom::Player,
        Rule::whom_next => Whom::Next,
        Rule::whom_opponent => Whom::Opponent,
        Rule::whom_others => Whom::Others,
        Rule::whom_everyone => Whom::Everyone,
        Rule::color => Whom::Color(node.color()),
        _ => return None,
    })
}

/// Whether an effect begins with a verb such as `gains`, which reads as if the last subject went on.
fn has_lost_its_subject(effect: &Node) -> bool {
    !effect.has(Rule::the_piece_named)
        && !effect.text().to_lowercase().starts_with("pass ")
        && effect.text().to_lowercase().split(' ').next().is_some_and(|it| it.ends_with('s'))
}

fn for_whom(effect: &Node, subject: &Node) -> Diagnostic {
    let (text, subject) = (excerpt(&effect.text()), subject.text());
    let readings = [&subject, "the player"].map(|whom| format!("{whom} {}", effect.text()));
    let help = format!("say whom each effect is for: write `{subject} {text}` or `the player {text}`");
    let error = effect.error(Code::TwoReadings, format!("`{text}` could be for {subject} or for the player"));
    readings.into_iter().fold(error.with_help(help), |error, words| error.with_fix(effect.span(), words, false))
}

/// What `pay 2 coins to the next player` does for the one who is paid.
fn receipt(payee: &Node, payment: &Deed) -> Built<Deed> {
    match (whom(&payee.child(0)), &payment.effect) {
        (Some(whom), Effect::Change(Change::Pay | Change::Lose, amount @ Amount::Number(_), counter))
            if ![whom, payment.whom].iter().any(|it| matches!(it, Whom::Others | Whom::Everyone)) =>
        {
            Ok(Deed { whom, effect: Effect::Change(Change::Gain, amount.clone(), counter.clone()) })
        }
        _ => Err(payee
            .error(Code::Incompatible, "only a plain number can be paid, by one player to one other")
            .with_help("say what each does, as in `pay 2 coins and every other player gains 1 coin`")),
    }
}

/// There are several for `remove 2 pieces` and the like.
fn effects(node: &Node, aliases: &mut Vec<Name>) -> Built<Vec<Effect>> {
    if let Some(piece) = node.find(Rule::the_piece_named).filter(|it| !matches!(it.spelled(), "it" | "piece")) {
        aliases.push(piece.name()?);
    }
    Ok(vec![match node.rule() {
        Rule::goes_again => Effect::GoAgain,
        Rule::skips | Rule::skips_next => Effect::Skip,
        Rule::reverses => Effect::Reverse,
        Rule::rules_game => Effect::Rule(if node.has(Rule::is_drawn) { Verdict::Draws } else { verdict(node) }),
        Rule::loses_all => Effect::LoseAll(node.get(Rule::counter).name()?),
        Rule::changes | Rule::adds => change(node)?,
        Rule::leaves_behind => Effect::LeaveBehind(node.things()?.pop()),
        Rule::places => {
            let (piece, on_every_spot) = (node.things()?.pop(), node.has(Rule::on_every));
            return Ok(vec![Effect::Place { piece, on_every_spot, on: place(node)? }; times(node)?]);
        }
        Rule::moves_one => return Ok(moved(node, aliases)?.into_iter().map(Effect::Move).collect()),
        Rule::takes => {
            let how =
                [(Rule::removes, Taking::Remove), (Rule::captures, Taking::Capture), (Rule::converts, Taking::Convert)];
            let (how, mut effects) = (node.one_of(&how), Vec::new());
            for target in node.children().skip(1).take(MAX_EFFECTS_IN_A_RULE + 1) {
                let is_alone = node.children().count() == 2;
                effects.extend(targets(&target, is_alone, aliases)?.into_iter().map(|it| Effect::Take(how, it)));
            }
            return Ok(effects);
        }
        Rule::is_taken if node.has(Rule::is_captured) => Effect::Take(Taking::Capture, Target::It),
        Rule::is_taken if node.has(Rule::converted) => Effect::Take(Taking::Convert, Target::It),
        Rule::is_taken => Effect::Take(Taking::Remove, Target::It),
        Rule::turns_into => Effect::Become(node.get(Rule::name).name()?),
        Rule::shoves => match targets(&node.child(0), true, aliases)?.swap_remove(0) {
            Target::Every(every) => Effect::Push(every, Falls::read(node)?),
            Target::It | Target::One(_) => {
                let error = node.error(
                    Code::Unsupported,
                    "an effect pushes all the pieces that it names, away from its rule's piece",
                );
                return Err(error.with_help("write `push every piece next to it away`, or `push the piece in its way`"));
            }
        },
        Rule::rolls_dice => Effect::Roll(node.dice()?),
        Rule::misses => Effect::Miss(turns_missed(node)?),
        Rule::harvests => Effect::Harvest(node.harvest()?),
        Rule::sows_on => Effect::SowOn,
        Rule::draws_cards
        | Rule::deals_cards
        | Rule::discards
        | Rule::stakes
        | Rule::passes_cards
        | Rule::clears_table => Effect::Cards(CardDeed::read(node)?),
        Rule::chooses => choice(node)?,
        Rule::ends_phase => Effect::EndPhase,
        Rule::advances => Effect::Advance { back: node.has(Rule::going_back), amount: distance(node)? },
        Rule::goes_to => Effect::GoTo(node.region()?),
        Rule::rotates => Effect::Rotate(blocks(&node.child(0))?),
        _ => node.unexpected(),
    }])
}

fn choice(node: &Node) -> Built<Effect> {
    let (counter, numbers) = (node.get(Rule::counter).name()?, node.numbers(0)?);
    if numbers.iter().any(|&number| number > MAX_CHOICE) {
        return Err(node
            .error(Code::OverLimit, format!("a number that is chosen is at most {MAX_CHOICE}"))
            .with_help("write a smaller one"));
    }
    let most = match numbers[..] {
        [least, most] if least > most => {
            return Err(node
                .error(Code::BadNumber, "the lower number comes first")
                .with_help(format!("write `from {most} to {least}`")));
        }
        [_, most] => Amount::Number(most),
        _ => Amount::Measure(measure(&node.child(2))?),
    };
    Ok(Effect::Choose { counter, least: numbers[0], most })
}

fn turns_missed(node: &Node) -> Built<u32> {
    match node.numbers(1)?.pop().unwrap_or(1) {
        turns @ ..=MAX_TURNS_MISSED => Ok(turns),
        _ => Err(node
            .error(Code::OverLimit, format!("a player misses at most {MAX_TURNS_MISSED} turns at once"))
            .with_help("write fewer")),
    }
}

/// How far an `advances` goes.
fn distance(node: &Node) -> Built<Amount> {
    Ok(match (node.numbers(1)?.pop(), node.measure_for_each()?) {
        (Some(number), None) => Amount::Number(number),
        (Some(number), Some(measure)) => Amount::ForEach(number, measure),
        (None, _) => Amount::Measure(measure(&node.child(node.children().count() - 1))?),
    })
}

fn times(node: &Node) -> Built<usize> {
    let times = node.numbers(1)?.pop().unwrap_or(1) as usize;
    if times > MAX_EFFECTS_IN_A_RULE { Err(too_many(node)) } else { Ok(times) }
}

fn change(node: &Node) -> Built<Effect> {
    let verbs = [(Rule::loses, Change::Lose), (Rule::pays, Change::Pay)];
    let change = verbs.into_iter().find(|&(rule, _)| node.has(rule)).map_or(Change::Gain, |(_, change)| change);
    let first = node.child(usize::from(node.rule() == Rule::changes));
    let mut counter = node.find(Rule::added_to).unwrap_or_else(|| node.clone()).find(Rule::counter);
    let for_each = node.measure_for_each()?;
    let counted = |number| for_each.map_or(Amount::Number(number), |measure| Amount::ForEach(number, measure));
    let is_a_measure =
        |name: &Node| node.has(Rule::scores) && !name.begins_with(&["a", "an"]) && name.spelled() != "point";
    let amount = match first.rule() {
        Rule::number => counted(first.whole(1)?.value),
        Rule::counter => counted(first.one()?),
        Rule::name if counter.is_none() && !is_a_measure(&first) => counted(counter.insert(first).one()?),
        _ => Amount::Measure(measure(&first)?),
    };
    let counter = match counter {
        Some(counter) => counter.name()?,
        None if node.has(Rule::scores) => Name::new("points".to_owned(), node.child(0).span()),
        None => {
            let error = node.error(Code::BadName, format!("`{}` names no counter", excerpt(&node.text())));
            return Err(error.with_help("say what is counted, as in `gain 2 coins` or `lose 1 point`"));
        }
    };
    // "Add 2 points to the score" is `score 2 points`.
    let added = node.find(Rule::counter).filter(|_| node.has(Rule::added_to)).map(|it| it.name()).transpose()?;
    match added {
        Some(added) if is_points(&added) && singular(&counter.text) == "score" => {
            Ok(Effect::Change(change, amount, added))
        }
        Some(added) if added != counter && !is_points(&added) => {
            let message = format!("this names two counters, `{}` and `{}`", added.text, counter.text);
            Err(node
                .error(Code::TwoReadings, message)
                .with_help(format!("leave out `{}`, or write `gain`", added.text)))
        }
        _ => Ok(Effect::Change(change, amount, counter)),
    }
}

fn moved(node: &Node, aliases: &mut Vec<Name>) -> Built<Vec<Target>> {
    if node.spelled() == "move again" {
        let error = node.error(Code::TwoReadings, "`move again` could be another turn, or a move of the same piece");
        let error = error.with_help("write `go again` or `move it`");
        return Err(error.with_fix(node.span(), "go again", false).with_fix(node.span(), "move it", false));
    }
    let targets = targets(&node.child(0), true, aliases)?;
    match &targets[0] {
        Target::It => Ok(targets),
        Target::One(Selection { whose, on, .. }) if *whose != Whose::Enemy && on.is_empty() => Ok(targets),
        Target::One(_) | Target::Every(_) => Err(node
            .error(Code::Unsupported, "an effect can move one own or neutral piece of some kinds, by its own ways")
            .with_help("write `move it`, `move a piece`, or a kind, as in `move a Pawn`")),
    }
}

fn targets(node: &Node, is_alone: bool, aliases: &mut Vec<Name>) -> Built<Vec<Target>> {
    let selection = match node.rule() {
        Rule::it_alone => return Ok(vec![Target::It]),
        Rule::the_run => {
            Selection { whose: Whose::Any, is_neutral: false, kinds: Vec::new(), on: vec![node.spanned(run(node))] }
        }
        _ => Selection::read(node)?,
    };
    // The grammar sees neither articles nor plurals, and here they are all that tells the readings apart.
    let text = node.text().to_lowercase();
    let is_noun = |word: &&str| matches!(singular(word).as_str(), "piece" | "enemy");
    let noun = selection.kinds.first().map(|kind| kind.text.to_lowercase());
    let noun = noun.or_else(|| text.split(' ').take(5).filter(is_noun).last().map(str::to_owned));
    let is_plural = noun.as_ref().is_some_and(|noun| singular(noun) != *noun);
    let is_bare =
        selection.whose == Whose::Any && !selection.is_neutral && selection.on.is_empty() && selection.kinds.len() < 2;
    Ok(match node.rule() {
        Rule::the_run => vec![Target::Every(selection)],
        _ if noun.is_none() => {
            let error = node.error(Code::BadName, "this does not say which pieces");
            return Err(error.with_help("write `it`, or words such as `1 enemy piece` or `every piece next to it`"));
        }
        _ if node.has(Rule::every) => vec![Target::Every(selection)],
        _ if node.has(Rule::number) || node.has(Rule::any) && !is_plural || node.begins_with(&["a", "an"]) => {
            vec![Target::One(selection); times(node)?]
        }
        _ if is_plural && is_alone || selection.on.iter().any(|area| area.value == Area::InItsWay) => {
            vec![Target::Every(selection)]
        }
        _ if is_bare && !is_plural && node.begins_with(&["the"]) => {
            aliases.extend(selection.kinds);
            vec![Target::It]
        }
        _ => {
            let words = node.text();
            let words = words.split_once(' ').filter(|_| node.begins_with(&["the"])).map_or(&*words, |(_, rest)| rest);
            let [one, every] = ["1", "every"].map(|count| format!("{count} {words}"));
            let error = node.error(Code::TwoReadings, format!("`{}` could be one piece or all", excerpt(&node.text())));
            let help = format!("write `{}` for one that the player picks, or `{}`", excerpt(&one), excerpt(&every));
            return Err(error.with_help(help).with_fix(node.span(), one, false).with_fix(node.span(), every, false));
        }
    })
}

impl Node<'_> {
    /// The measure of its part that is a `for_each`, if it has one.
    pub fn measure_for_each(&self) -> Built<Option<Spanned<Measure>>> {
        self.find(Rule::for_each).map(|words| measure(&words.child(0))).transpose()
    }
}

impl Deed {
    pub fn colors(&self) -> impl Iterator<Item = Spanned<Color>> {
        let subject = if let Whom::Color(color) = self.whom { Some(color) } else { None };
        let winner = if let Effect::Rule(verdict) = self.effect { verdict.color() } else { None };
        subject.into_iter().chain(winner)
    }
}
