//! Spots that a draft gives a name, as in "the center is the throne".

use crate::language::reader::{Outcome, Plan};

/// Puts the spots in the place of each name. A name has to be both given and used.
pub(super) fn spell_out(plan: &mut Plan) -> Outcome {
    for zone in plan.take("@names") {
        let (name, plural) = (format!("the {}", zone.part(0)), format!("the {}s", zone.part(0)));
        let mut users = plan.notes.iter_mut().filter(|it| it.text.contains(&name)).peekable();
        users.peek().ok_or_else(|| zone.unread())?;
        users.for_each(|it| it.text = it.text.replace(&plural, &name).replace(&name, zone.part(1)));
        plan.take(&format!("@zone {}", zone.part(0)));
    }
    Ok(())
}
