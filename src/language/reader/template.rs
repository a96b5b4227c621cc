//! Fills what a phrase means with what its slots mean.

/// Words with holes. `vocabulary.txt` lists the forms of a hole.
#[derive(Clone, Copy)]
pub(super) struct Template(pub &'static str);

/// What a phrase means: nothing, one thing or a list.
pub(super) type Meaning = Vec<String>;

impl Template {
    /// One text, or one for each entry of the list that a hole with `...` names.
    pub fn fill(self, slot: &dyn Fn(&str) -> Meaning) -> Meaning {
        let each = self.0.split_once("...}").and_then(|(before, _)| before.rsplit('{').next());
        let Some(each) = each else { return vec![self.once(slot)] };
        let with = |entry: String| self.once(&|name| if name == each { vec![entry.clone()] } else { slot(name) });
        slot(each).into_iter().map(with).collect()
    }

    fn once(self, slot: &dyn Fn(&str) -> Meaning) -> String {
        let mut filled = String::new();
        // Every second part stands in square brackets, and is left out unless all its holes are filled.
        for (index, part) in self.0.split(['[', ']']).enumerate() {
            let (mut text, mut is_whole) = (String::new(), true);
            for (index, words) in part.split(['{', '}']).enumerate() {
                if index % 2 == 0 {
                    text += words;
                } else {
                    let value = hole(words, slot);
                    is_whole &= value.is_some();
                    text += &value.unwrap_or_default();
                }
            }
            if is_whole || index % 2 == 0 {
                filled += &text;
            }
        }
        filled.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

fn hole(hole: &str, slot: &dyn Fn(&str) -> Meaning) -> Option<String> {
    let (name, form) = hole.split_at(hole.find(|letter: char| !letter.is_ascii_lowercase()).unwrap_or(hole.len()));
    let mut entries = slot(name);
    let is_filled = !entries.is_empty();
    match form {
        "?" => return is_filled.then(String::new),
        "!" => return (!is_filled).then(String::new),
        "#" => return Some(entries.len().to_string()),
        _ => entries.retain(|entry| !entry.is_empty()),
    }
    let (sign, rest) = form.split_at(form.len().min(1));
    let Some(first) = entries.first() else { return (sign == "|").then(|| rest.to_owned()) };
    let sum = |change: fn(i64, i64) -> i64| {
        let other = rest.parse().ok().or_else(|| slot(rest).first()?.parse::<i32>().ok())?;
        Some(change(first.parse::<i32>().ok()?.into(), other.into()).to_string())
    };
    match sign {
        "+" => sum(|one, other| one + other),
        "-" => sum(|one, other| one - other),
        "*" => sum(|one, other| one * other),
        "," => Some(entries.join(", ")),
        "_" => Some(entries.join(" ")),
        _ => {
            let is_new = |&(index, entry): &(usize, &String)| !entries[..index].contains(entry);
            let distinct: Vec<&str> = entries.iter().enumerate().filter(is_new).map(|it| it.1.as_str()).collect();
            Some(distinct.join(if sign == "&" { " and " } else { " or " }))
        }
    }
}
