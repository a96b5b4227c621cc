//! The captures of a draft. A note is `@takes METHOD / DIRECTIONS / LIMITS / DISTANCE`.

mod denials;
mod guards;
mod known;

use crate::language::moving::reading::{is_marked, moves_of, promoted_from, split, ways_of};
use crate::language::reader::{Note, Outcome, Plan, Trouble, directions};

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let mut takes = plan.take("@takes");
    // What a piece becomes goes on capturing as it did, unless something else is said of it.
    for note in plan.all("Becomes").filter(|note| note.is_own()) {
        let promoted = plan.kinds.iter().filter(|kind| note.text.split([' ', ',']).any(|word| word == *kind));
        for kind in promoted.map(|kind| Note::default().for_piece(Some(kind))) {
            if !takes.iter().chain(plan.all("Captures")).any(|it| it.meets(&kind)) {
                let had = takes.iter().find(|it| it.piece == note.piece);
                let had = had.map(|it| it.saying(format!("@takes {}", it.part(0))));
                takes.extend(had.map(|had| had.for_piece(kind.piece.as_deref())));
            }
        }
    }
    // "Trapped discs are flipped" may be all that is said of how.
    if takes.is_empty() && !plan.has("Captures") {
        takes.extend(plan.find("@maybe flanked").map(|it| it.saying("@takes flanking")));
    }
    for note in plan.take("@takes-only") {
        if note.rest() == "piece" {
            return Err(note.unread());
        }
        let taker = note.piece.clone().filter(|piece| piece != note.rest());
        plan.add(note.saying(format!("Captures {} by covering", note.rest())).for_piece(taker.as_deref()));
    }
    let (chain, no_chain) = (plan.flag("@chain"), plan.flag("@no-chain"));
    let prey = plan.take("@prey");
    // "No diagonal flips" is about the captures of the known game.
    if takes.is_empty() {
        takes.extend(plan.take("@capture-ways").iter().map(|it| it.saying(format!("@takes / {}", it.part(1)))));
    }
    let said = plan.take("@capture-ways");
    let is_alone = plan.kinds.len() <= 1;
    if let Some(note) =
        said.iter().find(|it| !is_alone && it.piece.is_some() && takes.iter().all(|take| take.piece != it.piece))
    {
        return Err(note.unread());
    }
    known::limit(plan, &mut takes);
    // "A piece captures by landing on an enemy" is how, and not a second way for one that has its own.
    let own_ways: Vec<Note> = takes.iter().filter(|it| it.piece.is_some() && !it.part(1).is_empty()).cloned().collect();
    if let Some(general) = takes
        .iter()
        .position(|it| it.piece.is_none() && it.part(1).is_empty())
        .filter(|_| !own_ways.is_empty() && plan.kinds.len() > 1)
    {
        let general = takes.remove(general);
        for kind in &plan.kinds {
            takes.push(general.clone().for_piece(Some(kind)));
        }
    }
    // "They capture diagonally" and "They capture by jumping" are one way.
    let methods: Vec<Note> = takes.iter().filter(|note| !note.part(0).is_empty()).cloned().collect();
    let vague = takes.clone();
    takes.retain(|note| {
        !note.part(0).is_empty()
            || !methods.iter().any(|it| it.piece == note.piece || note.piece.is_none())
            || plan.all("@also").any(|it| it.sentence == note.sentence)
    });
    for note in &takes {
        let told = vague.iter().chain(&said).filter(|it| {
            (is_alone || it.piece.is_none() || it.piece == note.piece)
                && (it.part(0).is_empty() || it.part(0) == note.part(0))
        });
        let told = told.filter(|it| it.part(2).is_empty() || it.sentence == note.sentence);
        let words = [note].into_iter().chain(told).map(|it| it.part(1)).find(|it| !["", "adjacent"].contains(it));
        let mut words = words.unwrap_or(note.part(1)).to_owned();
        if said.iter().any(|it| it.meets(note) && it.part(1) == "not-backward") {
            if words == "not-backward" {
                let moves = plan.all("Moves").filter(|it| it.meets(note)).filter_map(|it| Some(split(&it.text)?.1));
                words = moves.reduce(|one, other| format!("{one} {other}")).unwrap_or("any".to_owned());
            }
            words += " not-backward";
        }
        if said.iter().any(|it| it.meets(note) && it.part(1) == "not-diagonally") && words.contains("any") {
            words = "orthogonally".to_owned();
        }
        let words = words.as_str();
        let ways = directions(&words.replace("adjacent", if words == "adjacent" { "any" } else { "" }))
            .ok_or_else(|| note.unread())?;
        if known::amend(plan, note, words, &ways)? {
            continue;
        }
        let before = promoted_from(plan, note);
        let usual = methods.iter().find(|it| it.meets(note) || before.is_some() && before == it.piece);
        let method = Some(note.part(0)).filter(|it| !it.is_empty()).or(usual.map(|it| it.part(0)));
        let is_inherited = plan.all("Captures by").any(|it| it.meets(note));
        let method = match method {
            Some(method) => method,
            None if is_inherited && ways.is_empty() => continue,
            None if plan.all("Moves like").any(|it| it.words == note.words) => "covering",
            // A piece that moves only to empty spots may as well capture by jumping.
            None if words.is_empty() && note.part(3).is_empty() && plan.has("@maybe to-empty") => {
                return Err(how(plan, note));
            }
            None if plan.has("Moves") => "covering",
            None => return Err(how(plan, note)),
        };
        let moves = moves_of(plan, note);
        // A long-range piece that takes its jumps from what it was before also jumps from afar.
        let is_flying = moves.iter().any(|it| split(it).is_some_and(|it| it.0 == "any distance"));
        let is_kept = note.text == "@takes jumping" && before.is_some();
        let method = if is_flying && is_kept { "jumping any distance" } else { method };
        let ways = match (method, ways.as_str()) {
            ("jumping", "diagonally") if words == "diagonally" && is_onward(&moves) => "diagonally forward".to_owned(),
            ("jumping", "backward" | "forward or backward") if moves.iter().all(|it| it.contains("diagonally")) => {
                "diagonally".to_owned()
            }
            ("jumping" | "jumping any distance" | "vaulting", "") => match ways_of(&moves) {
                Some(ways) => ways,
                None if is_inherited => continue,
                // Only a grid has two sorts of direction.
                None if ["hexagon", "triangle", "on lines"].iter().any(|it| plan.mentions(it)) => {
                    "orthogonally".to_owned()
                }
                None => {
                    let answers = ["orthogonally", "diagonally", "in any direction"]
                        .map(|it| format!("Pieces jump {it} to capture"));
                    return Err(plan.ask(Some(note), "which way do the jumps go?", &answers));
                }
            },
            ("surrounding", "" | "orthogonally") => String::new(),
            ("surrounding", _) => return Err(note.lacks("groups that are joined or surrounded along diagonals")),
            ("covering", _) if note.part(3).starts_with("like") => note.part(3).to_owned(),
            // "An adjacent enemy" is one to which it could step.
            ("covering", _)
                if words == "adjacent" && !moves.is_empty() && moves.iter().all(|it| it.contains(" 1 step ")) =>
            {
                String::new()
            }
            ("covering", "") if moves.is_empty() => "adjacent".to_owned(),
            ("covering", "") if is_marked(plan, note, "@maybe same-way") => known::said_before(plan, note),
            ("covering", "") => String::new(),
            ("covering", "diagonally") if words == "diagonally" && is_onward(&moves) => {
                format!("{} diagonally forward", Some(note.part(3)).filter(|it| !it.is_empty()).unwrap_or("1 step"))
            }
            ("covering", _) => {
                let far = moves.iter().any(|it| it.contains("any distance")).then_some("any distance");
                format!("{} {ways}", Some(note.part(3)).filter(|it| !it.is_empty()).or(far).unwrap_or("1 step"))
            }
            (_, "")
                if method.starts_with("flanking")
                    && moves.iter().any(|it| it.contains("rook") || it.contains("orthogonally")) =>
            {
                "orthogonally".to_owned()
            }
            ("flanking one", "") if moves.is_empty() && words.is_empty() && !plan.has("Captives are converted") => {
                let answers = ["Diagonal captures do not count", "Captures count in any direction"].map(str::to_owned);
                return Err(plan.ask(Some(note), "is a piece also caught along a diagonal?", &answers));
            }
            (_, "in any direction") if method != "vaulting" => String::new(),
            _ => ways,
        };
        if method == "vaulting" {
            plan.add(note.saying(format!("Captures by covering 2 steps {ways} over 1 own piece")));
            continue;
        }
        if method.starts_with("making exactly") {
            return Err(note.lacks("capture for a row of just that length: a longer one earns it too"));
        }
        let method = match method {
            "jumping" if chain.is_some() => "chain-jumping",
            "jumping any distance" if chain.is_some() => "chain-jumping any distance",
            "flanking one" if moves.is_empty() && plan.has("Captives are converted") => "flanking",
            "flanking one" => "flanking exactly 1",
            other => other,
        };
        let is_choosy =
            |it: &&Note| it.words == note.words && note.piece.is_some() && plan.kinds.len() > 2 && it.rest() != "piece";
        let kind = prey.iter().find(is_choosy).map_or("", Note::rest);
        let text = format!(
            "Captures {kind} by {method} {} {}",
            ways.replace("in any direction", if method.contains("jump") { "" } else { "in any direction" }),
            note.part(2)
        );
        plan.add(note.saying(text.split_whitespace().collect::<Vec<_>>().join(" ")));
    }
    known::direct_jumps(plan);
    known::chains(plan, chain, no_chain)?;
    denials::complete(plan)?;
    guards::complete(plan)?;
    require_a_way(plan)
}

/// Asks how pieces are captured, if some rule counts on that and none says how.
fn require_a_way(plan: &Plan) -> Outcome {
    let captures = plan.has("Captures")
        || plan.mentions("capture") && !plan.has("First to capture") && !plan.has("@goal")
        || plan.mentions("push")
        || plan.mentions("Push")
        || plan.mentions("remove");
    let needs_some = |note: &&Note| {
        note.is_own()
            && !note.is("Stalemate")
            && (note.is("Captives")
                || note.is("Must capture")
                || ["to capture", "with no pieces", "with fewer than"].iter().any(|it| note.text.contains(it))
                    && !note.text.contains("cards"))
    };
    if let Some(note) =
        plan.notes.iter().find(needs_some).filter(|_| !captures && plan.size.is_some() && !plan.is_mostly_standard)
    {
        return Err(how(plan, note));
    }
    Ok(())
}

fn how(plan: &Plan, about: &Note) -> Trouble {
    let ways = ["landing on them", "jumping over them", "sandwiching them", "surrounding them"];
    plan.ask(Some(about), "how are pieces captured?", &ways.map(|way| format!("Pieces capture enemies by {way}")))
}

/// Whether a piece moves forward, and otherwise at most sideways.
fn is_onward(moves: &[String]) -> bool {
    moves.iter().any(|it| it.contains("forward"))
        && moves.iter().all(|it| (it.contains("forward") || it.contains("sideways")) && !it.contains("back"))
}
