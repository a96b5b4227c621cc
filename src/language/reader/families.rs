//! The families, as the reader knows them: the words of each, and how each completes a plan.

use super::plan::{Note, Origin, Outcome, Plan};
use super::{holes, kinds, references};
use crate::language::source::capitalized;
use crate::language::{
    board, capturing, cards, dice, display, effects, goals, kings, moving, players, secrets, seeds, setup, shuffles,
    stalemate, tracks, turns, variants,
};

/// Of two readings that cost the same, that of the earlier phrase is taken.
pub(super) fn words() -> Vec<&'static str> {
    vec![
        include_str!("vocabulary.txt"),
        include_str!("everyday.txt"),
        include_str!("../board/vocabulary.txt"),
        include_str!("../regions/vocabulary.txt"),
        include_str!("../players/vocabulary.txt"),
        include_str!("../setup/vocabulary.txt"),
        include_str!("../moving/vocabulary.txt"),
        include_str!("../capturing/vocabulary.txt"),
        include_str!("../kings/vocabulary.txt"),
        include_str!("../turns/vocabulary.txt"),
        include_str!("../goals/vocabulary.txt"),
        include_str!("../stalemate/vocabulary.txt"),
        include_str!("../facts/vocabulary.txt"),
        include_str!("../effects/vocabulary.txt"),
        include_str!("../seeds/vocabulary.txt"),
        include_str!("../dice/vocabulary.txt"),
        include_str!("../tracks/vocabulary.txt"),
        include_str!("../cards/vocabulary.txt"),
        include_str!("../shuffles/vocabulary.txt"),
        include_str!("../secrets/vocabulary.txt"),
        include_str!("../display/vocabulary.txt"),
        include_str!("../variants/vocabulary.txt"),
    ]
}

/// Each takes the notes that are its own, and may leave new ones for a later step.
const STEPS: &[fn(&mut Plan) -> Outcome] = &[
    references::follow_pronouns,
    setup::reading::relate,
    references::follow_directions,
    variants::reading::inherit,
    seeds::reading::complete,
    tracks::reading::lay_out,
    shuffles::reading::count,
    secrets::reading::complete,
    board::reading::complete,
    holes::fill,
    kinds::name,
    players::reading::complete,
    shuffles::reading::complete,
    tracks::reading::complete,
    setup::reading::complete,
    kings::reading::complete,
    moving::reading::complete,
    capturing::reading::complete,
    cards::reading::complete,
    dice::reading::complete,
    turns::reading::complete,
    goals::reading::complete,
    effects::reading::complete,
    stalemate::reading::complete,
];

/// Turns every note into rules. One that is left over makes its sentence an error, so that nothing is dropped unseen.
pub(super) fn complete(plan: &mut Plan) -> Outcome {
    if let Some(note) = plan.find("@ask") {
        let answers: Vec<String> = note.rest().split('/').skip(1).map(|answer| answer.trim().to_owned()).collect();
        return Err(Plan::ask_instead(&note, note.part(0), &answers));
    }
    if is_standard(plan) {
        return keep_as_stated(plan);
    }
    // The words of a title must not pass for those of a rule.
    let titles = plan.take("@title");
    STEPS.iter().try_for_each(|step| step(plan))?;
    plan.notes.extend(titles);
    display::reading::complete(plan)?;
    variants::reading::replace(plan)?;
    plan.take("@maybe");
    plan.notes.iter().find(|note| note.text.starts_with('@')).map_or(Ok(()), |note| Err(note.unread()))
}

/// Whether it is a standard file but for slips and chat, so that nothing is to be filled in.
fn is_standard(plan: &Plan) -> bool {
    let is_a_rule = |note: &Note| {
        let has_names = note.side.is_some() || note.piece.is_some() || note.text.contains(['@', '$', '%', '<']);
        note.origin == Origin::Stated || note.is("@title") || !has_names && !plan.has("Like")
    };
    plan.is_mostly_standard && plan.notes.iter().all(|note| is_a_rule(note) || note.is_a_hint())
}

fn keep_as_stated(plan: &mut Plan) -> Outcome {
    plan.take_if(Note::is_a_hint);
    let adding: Vec<usize> = plan.take("@also").iter().map(|note| note.sentence).collect();
    for note in &mut plan.notes {
        note.side = note.side.as_deref().map(|side| side.trim_start_matches('%').to_owned());
        note.piece = note.piece.as_deref().map(|piece| capitalized(piece.trim_start_matches('$')));
        if adding.contains(&note.sentence) {
            note.text.insert_str(0, "Also ");
        }
        plan.kinds.extend(note.piece.clone().filter(|piece| !plan.kinds.contains(piece)));
    }
    display::reading::complete(plan)
}
