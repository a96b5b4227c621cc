//! What a draft says does not happen in a capture, or only restates, once its captures are written.

use super::known::parted;
use crate::language::reader::{Note, Origin, Outcome, Plan};
use crate::language::source::listed;

/// Checks what is said not to happen, and takes it out of a known game.
pub(super) fn complete(plan: &mut Plan) -> Outcome {
    if let Some(note) = plan.flag("@any-capture") {
        if plan.says("Must capture as many") {
            return Err(note.unread());
        }
        for rule in plan.notes.iter_mut().filter(|it| it.is("Must capture as many")) {
            rule.text = "Must capture".to_owned();
        }
    }
    // "It is not obligatory" follows what it is about.
    if let Some(note) = plan.flag("@unforced") {
        let is_near = |it: &Note| (it.sentence..=it.sentence + 2).contains(&note.sentence);
        if !plan.all("Captures").any(is_near) || plan.says("Must capture") || plan.mentions("chain-jumping") {
            return Err(note.unread());
        }
        plan.say(&note, "@optional");
    }
    if plan.flag("@optional").is_some() {
        plan.drop_inherited(|note| note.is("Must capture"));
    }
    // "Otherwise nothing is captured" restates the limit of the sentence before.
    if let Some(note) = plan.flag("@else-no-captures")
        && (!plan.has("Captures") || !plan.all("Captures").all(|it| it.text.contains(" if ")))
    {
        return Err(note.unread());
    }
    for denial in plan.take("@no-captures") {
        let is_about = |it: &Note| it.is("Captures") || it.is("Must capture") || it.is("Captives");
        if let Some(piece) = denial.piece.as_ref().filter(|_| plan.kinds.len() > 1) {
            for rule in plan.take_if(|it| it.is("Captures") && it.piece.is_none()) {
                let others: Vec<String> = plan.kinds.iter().filter(|kind| *kind != piece).cloned().collect();
                plan.notes.extend(others.iter().map(|kind| rule.clone().for_piece(Some(kind))));
            }
            plan.take_if(|it| it.is("Captures") && it.meets(&denial) && it.origin != Origin::Stated);
            continue;
        }
        plan.drop_inherited(is_about);
        if let Some(note) = plan.find("Captures") {
            let clauses = [(&note, "Pieces are captured"), (&denial, "Nothing is captured")];
            return Err(Plan::ask_which("the draft also says that nothing is captured: which holds?", clauses));
        }
    }
    for denial in plan.take("@spares") {
        let others: Vec<&String> = plan.kinds.iter().filter(|kind| *kind != denial.rest()).collect();
        let choice = format!("Captures {} by", listed(&others, "or"));
        let is_meant = |it: &Note| it.is("Captures by") && it.meets(&denial);
        let is_own = |it: &Note| it.piece == denial.piece || denial.piece.is_none();
        let rules: Vec<&Note> = plan.notes.iter().filter(|it| is_meant(it)).collect();
        if others.is_empty() || others.len() == plan.kinds.len() || rules.is_empty() || !rules.into_iter().all(is_own) {
            return Err(denial.unread());
        }
        plan.notes
            .iter_mut()
            .filter(|it| is_meant(it))
            .for_each(|it| it.text = it.text.replace("Captures by", &choice));
    }
    for denial in plan.take("@not-ahead") {
        if plan
            .all("Captures")
            .any(|it| it.meets(&denial) && !parted(&it.text).1.starts_with("diagonally") && !it.is("Captures en"))
        {
            return Err(denial.unread());
        }
    }
    for denial in plan.take("@no-covering") {
        if plan.all("Captures by covering").any(|it| it.meets(&denial)) {
            return Err(denial.unread());
        }
    }
    if let Some(note) = plan.flag("@removed") {
        plan.drop_inherited(|it| it.is("Captives are") || it.is("Captives go"));
        if !plan.has("Captures") && !plan.has("Pushes") || plan.has("Captives are converted") {
            return Err(note.unread());
        }
    }
    for (mark, rule) in [
        ("@no-suicide", "Captures by surrounding"),
        ("@go-words", "Captures by surrounding"),
        ("@mill-safe", "Captures by making"),
        ("@many-ways", "Captures by flanking"),
        ("@pairs", "Captures by flanking exactly 2"),
    ] {
        if let Some(note) = plan.flag(mark).filter(|_| !plan.has(rule)) {
            return Err(note.unread());
        }
    }
    Ok(())
}
