//! `Like GAME`: finds the game, and follows its own `Like`.

use super::VariantSentence;
use super::merge::merge;
use crate::bundled;
use crate::language::ast::{File, Inheritance, Spanned};
use crate::language::code::Code;
use crate::language::drafts::Base;
use crate::language::family::Sentence;
use crate::language::source::{self, Span, excerpt, listed};
use crate::language::{Diagnostic, Library, checker, diagnostic, parser};

/// How many games may be like one another in a chain.
const MAX_DEPTH: usize = 8;

/// Adds to `file`, which was parsed from `text`, the rules that its `Like` stands for. Returns what is wrong.
pub(crate) fn inherit(file: &mut File, text: &str, library: &Library) -> Vec<Diagnostic> {
    inherit_within(file, text, library, &mut Vec::new()).unwrap_or_else(|error| vec![error])
}

/// `chain` has the names of the games that have led here. An error is for a game that cannot be had.
fn inherit_within(
    file: &mut File,
    text: &str,
    library: &Library,
    chain: &mut Vec<String>,
) -> Result<Vec<Diagnostic>, Diagnostic> {
    let found = file.statements.iter().find_map(|statement| match &statement.sentence {
        Sentence::Variants(VariantSentence::Like(game)) => Some((statement.span, game.clone())),
        _ => None,
    });
    let Some((like, game)) = found else { return Ok(Vec::new()) };
    let is_given = chain.is_empty() && library.given().is_some();
    let base = refuse_unquoted(game.span, file, text).and_then(|()| read_base(&game, text.len(), library, chain));
    let (base, padded) = base.inspect_err(|_| {
        file.unread.push(like);
        file.lacks_its_base = true;
    })?;
    let start = rules_start(file, text);
    let opening = if is_given { &padded[text.len() + 1..rules_start(&base, &padded)] } else { &text[..start] };
    let sequel = [&padded[text.len()..], base.inheritance.as_ref().map_or("", |it| &it.sequel)].concat();
    if is_given {
        (file.title, file.description) = (base.title.clone(), base.description.clone());
    }
    let (replaced, problems) = merge(file, base, like, &[text, &sequel].concat(), is_given);
    let (length, opening) = (text.len(), opening.to_owned());
    file.inheritance = Some(Inheritance { like, length, sequel, rules_start: start, opening, replaced });
    Ok(problems)
}

fn unquoted(name: &str) -> &str {
    name.trim_matches(['"', '“', '”', '\'', '‘', '’'])
}

/// Whether what follows `Like` is the name of a rule file, and not of a bundled game.
pub(crate) fn names_a_file(name: &str) -> bool {
    unquoted(name).to_lowercase().ends_with(".rules")
}

/// In `Like other.rules` the dot ends the rule.
fn refuse_unquoted(game: Span, file: &File, text: &str) -> Result<(), Diagnostic> {
    let name = Span::new(game.start, game.end + ".rules".len());
    if text.get(game.end..name.end) != Some(".rules") || !file.unread.iter().any(|unread| unread.end == name.end) {
        return Ok(());
    }
    let quoted = format!("\"{}\"", excerpt(&text[name.range()]));
    let error = Diagnostic::new(Code::BadLike, name, "the name of a file needs quotation marks");
    Err(error.with_help(format!("write `Like {quoted}`")).with_fix(name, quoted, false))
}

/// Where the line of a file's first rule or heading begins.
fn rules_start(file: &File, text: &str) -> usize {
    if let Some(inheritance) = &file.inheritance {
        return inheritance.rules_start;
    }
    let spans = file.headings.iter().map(|heading| heading.span).chain(file.statements.iter().map(|rule| rule.span));
    let lines = source::lines(text);
    lines[source::line_of(&lines, spans.min().map_or(text.len(), |span| span.start))].start
}

/// The game that a `Like` names, and its text. That is read as if it followed `length` bytes, so that no spans meet.
fn read_base(
    game: &Spanned<String>,
    length: usize,
    library: &Library,
    chain: &mut Vec<String>,
) -> Result<(File, String), Diagnostic> {
    let name = unquoted(&game.value);
    let is_file = names_a_file(name);
    refuse_ring(name, game.span, chain)?;
    let mut is_a_reading = false;
    let text = match library.given().filter(|_| chain.is_empty()) {
        Some(text) => text.to_owned(),
        None if is_file => {
            let text = read_file(name, game.span, library, chain.last())?;
            match library.base(name, &text) {
                Base::Standard => text,
                Base::Read(reading) => {
                    is_a_reading = true;
                    reading
                }
                Base::Unread(error) => return Err(faulty(name, game.span, &detail(&error, Some(error.line())))),
            }
        }
        None => {
            let name = name.replace(['–', '—', '\u{2010}', '\u{2011}'], "-");
            let unknown = || match chain.last() {
                Some(asker) => faulty(asker, game.span, &format!(": no bundled game is called `{}`", excerpt(&name))),
                None => unknown_game(game, &name),
            };
            library.find(&name).ok_or_else(unknown)?.to_owned()
        }
    };
    chain.push(name.to_owned());
    let padded = format!("{}\n{}", " ".repeat(length), text.trim_start_matches('\u{feff}'));
    let (mut base, mut problems) = parser::parse(&padded);
    problems.extend(inherit_within(&mut base, &padded, library, chain).map_err(|error| error.moved_to(game.span))?);
    if is_file {
        problems.extend(checker::check(&base, &padded).1);
        diagnostic::locate(&mut problems, &base, &padded);
        if let Some(error) = problems.iter().find(|problem| problem.is_error()) {
            // The padding is line 1, and the lines of a reading are not those of its file.
            return Err(faulty(name, game.span, &detail(error, (!is_a_reading).then(|| error.line() - 1))));
        }
    }
    Ok((base, padded))
}

/// Where an error of another file is, and what it says.
fn detail(error: &Diagnostic, line: Option<usize>) -> String {
    let place = line.filter(|_| !error.span().range().is_empty()).map(|line| format!(" on line {line}"));
    format!("{}: {}", place.unwrap_or_default(), error.message())
}

fn faulty(name: &str, span: Span, detail: &str) -> Diagnostic {
    let name = excerpt(name);
    Diagnostic::new(Code::BadLike, span, format!("`{name}` has an error{detail}"))
        .with_help(format!("mend that file first: `redscience lint {name}` shows how"))
}

fn refuse_ring(name: &str, span: Span, chain: &[String]) -> Result<(), Diagnostic> {
    if let Some(first) = chain.iter().position(|earlier| earlier == name) {
        let others = chain[first + 1..].iter().map(|other| format!("`{}`, which is like ", excerpt(other)));
        let message = format!("`{0}` is like {1}`{0}`", excerpt(name), others.collect::<String>());
        Err(Diagnostic::new(Code::BadLike, span, message).with_help("a game cannot start from itself: break the ring"))
    } else if chain.len() == MAX_DEPTH {
        let message = format!("the chain of `Like` is too long at `{}`: the limit is {MAX_DEPTH}", excerpt(name));
        let help = "write one of the games out, as `redscience show GAME --expand` does";
        Err(Diagnostic::new(Code::OverLimit, span, message).with_help(help))
    } else {
        Ok(())
    }
}

/// `asker` is the file that names it, unless that is the first of the chain.
fn read_file(name: &str, span: Span, library: &Library, asker: Option<&String>) -> Result<String, Diagnostic> {
    let refusal = |why: &str, help: &str| {
        let asker = asker.map(|asker| format!(", which `{}` is like", excerpt(asker))).unwrap_or_default();
        Diagnostic::new(Code::BadLike, span, format!("cannot read `{}`{asker}: {why}", excerpt(name))).with_help(help)
    };
    if name.contains(['/', '\\', ':']) {
        return Err(refusal(
            "only a file in the same folder can be named",
            "put it beside this one, and write its name alone",
        ));
    }
    match library.read(name) {
        Some(text) => text.map_err(|why| refusal(&why, "name a rule file in the same folder, or a bundled game")),
        None => Err(refusal(
            "this text is not from a file, so it has no folder",
            "load it from a file, or write the other game out, as `redscience show GAME --expand` does",
        )),
    }
}

fn unknown_game(game: &Spanned<String>, name: &str) -> Diagnostic {
    let error = Diagnostic::new(Code::UnknownGame, game.span, format!("no bundled game is called `{}`", excerpt(name)));
    let lower = name.to_lowercase();
    if let Some(end) = [" but ", " with ", " except ", " on "].iter().filter_map(|word| lower.find(word)).min()
        && let Some((known, _)) = bundled::find(&lower[..end])
    {
        return error
            .with_help(format!("write `Like {known}`, and each change as a rule of its own on the lines below"));
    }
    let nearest = bundled::nearest(name);
    let help = match nearest.is_empty() {
        true => "`redscience list` shows them; a file beside this one is named as in `Like \"other.rules\"`".to_owned(),
        false => format!("did you mean {}?", listed(nearest.iter().map(|name| format!("`{name}`")), "or")),
    };
    nearest.into_iter().fold(error.with_help(help), |error, name| error.with_fix(game.span, name, false))
}
