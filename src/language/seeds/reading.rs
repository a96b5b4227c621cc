//! The heaps or pits of a draft.

use crate::language::reader::{Outcome, Plan, listed};

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let count = plan.one("@heap-count")?;
    if let Some(heaps) = plan.one("@heaps")? {
        let mut sizes: Vec<String> = heaps.numbers().iter().map(u32::to_string).collect();
        match count.map(|count| count.number() as usize) {
            Some(count @ ..=64) if sizes.len() == 1 => sizes = vec![sizes[0].clone(); count],
            Some(count) if count != sizes.len() => return Err(heaps.unread()),
            _ => {}
        }
        plan.drop_inherited(|note| note.is("Played on"));
        plan.say(&heaps, format!("Played on heaps of {}", listed(&sizes, "and")));
    }
    if let Some(taking) = plan.one("@takes-from-heaps")? {
        let amounts: Vec<&str> = taking.rest().split(", ").collect();
        plan.say(&taking, format!("A move takes {} from one heap", listed(&amounts, "or")));
    }
    if let Some(board) = plan.find("Played on heaps").filter(|_| !plan.has("A move takes") && !plan.is_mostly_standard)
    {
        let answers = ["Take any number from one heap", "Take 1, 2 or 3 from one heap"].map(str::to_owned);
        return Err(plan.ask(Some(&board), "how many may be taken in a move?", &answers));
    }
    if let Some(store) = plan.flag("@store") {
        plan.say(&store, "Sowing includes own store");
    }
    if plan.says("Played on pits") {
        plan.drop_inherited(|note| note.is("Played on"));
    }
    Ok(())
}
