//! The players of a draft: how many there are, and which color each name for a side stands for.
//!
//! A side may be called by a color (`%red`), a seat (`%1`), a symbol (`%"X"`), its piece (`%$fox`), a person (`%me`)
//! or a name (`%~alice`).

mod owners;

use self::owners::{own_by_piece, share_colors, stray_winner, win_by_seat, win_for_all};
use crate::language::reader::{Note, Origin, Outcome, Plan};

const COLORS: [&str; 10] = ["black", "white", "pink", "yellow", "red", "blue", "green", "orange", "purple", "gray"];

/// What a side is called by. Two different names of one sort are two sides.
#[derive(PartialEq)]
enum Sort {
    Seat,
    Symbol,
    Piece,
    Name,
    Person,
    Color,
}

fn sort_of(name: &str) -> Sort {
    match name.as_bytes().get(1) {
        Some(b'0'..=b'9') => Sort::Seat,
        Some(b'"') => Sort::Symbol,
        Some(b'$') => Sort::Piece,
        Some(b'~') => Sort::Name,
        _ if ["%me", "%you"].contains(&name) => Sort::Person,
        _ => Sort::Color,
    }
}

/// Whether two names cannot be those of one side. Noughts and crosses go by their symbols and by their pieces.
fn are_rivals(one: &str, other: &str) -> bool {
    let is_a_cross = |name: &str| match name.trim_matches(['%', '$', '"']).to_lowercase().as_str() {
        "x" | "cross" | "crosse" | "crosses" => Some(true),
        "o" | "nought" | "noughts" | "naught" | "naughts" | "circle" | "circles" => Some(false),
        _ => None,
    };
    is_a_cross(one).zip(is_a_cross(other)).map_or(one != other && sort_of(one) == sort_of(other), |(a, b)| a != b)
}

/// The sides that a note names.
fn names_in(note: &Note) -> Vec<String> {
    let words = || note.text.split([' ', ',', ':', '/']).filter(|_| !note.is("Called"));
    let mut names: Vec<String> =
        note.side.iter().cloned().chain(words().filter(|it| it.starts_with('%')).map(str::to_owned)).collect();
    if note.origin == Origin::Stated && !note.text.contains(" deck ") && !note.text.contains("card") {
        names.extend(
            words().map(str::to_lowercase).filter(|it| COLORS.contains(&it.as_str())).map(|it| format!("%{it}")),
        );
    }
    names
}

/// Each seat with the names that it goes by.
struct Seats(Vec<Vec<String>>);

impl Seats {
    fn of(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|names| names.iter().any(|it| it == name))
    }

    /// Seats `name` and all that is the same as it: at `seat`, or else at the first that has no name of their sorts.
    fn seat(&mut self, name: &str, seat: Option<usize>, same: &[Vec<String>]) {
        let mut names = vec![name.to_owned()];
        for _ in 0..3 {
            let linked: Vec<String> =
                same.iter().filter(|pair| pair.iter().any(|it| names.contains(it))).flatten().cloned().collect();
            names.extend(linked);
            names.sort();
            names.dedup();
        }
        let numbered =
            names.iter().find_map(|name| name[1..].parse::<usize>().ok()?.checked_sub(1)).filter(|seat| *seat < 9);
        let is_free =
            |taken: &Vec<String>| !taken.iter().any(|it| names.iter().any(|name| sort_of(name) == sort_of(it)));
        if self.of(name).is_none() {
            let seat = numbered.or(seat).or(self.0.iter().position(is_free)).unwrap_or(self.0.len());
            self.0.resize(self.0.len().max(seat + 1), Vec::new());
            self.0[seat].extend(names);
        }
    }
}

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    own_by_piece(plan);
    win_for_all(plan);
    // "You" is anyone, unless there is an "I" too.
    if !plan.notes.iter().any(|note| names_in(note).iter().any(|name| name == "%me")) {
        let is_about_you = |note: &Note| note.is("@same") && note.text.contains("%you");
        for same in plan.notes.iter().filter(|note| is_about_you(note)).cloned().collect::<Vec<_>>() {
            // In "the other is the moon ☾", it is still the moon that is shown so.
            let name = names_in(&same).into_iter().find(|name| name != "%you");
            let shown = plan.notes.iter_mut().filter(|note| note.is("@shown") && note.words == same.words);
            shown.for_each(|note| note.side.clone_from(&name));
        }
        for note in plan.notes.iter_mut().filter(|note| is_about_you(note)) {
            note.text = note.text.replace("@same", "@side").replace(" %you", "");
        }
        plan.notes.iter_mut().filter(|note| note.side.as_deref() == Some("%you")).for_each(|note| note.side = None);
    }
    let usual = usual_colors(plan);
    if let Some(note) = stray_winner(plan) {
        return Err(note.unread());
    }
    let seats = seats(plan, &usual)?;
    let count = count(plan, seats.0.len())?;
    // Two teams are two players, unless the draft has more people in them.
    if let Some(note) = plan.flag("@two-teams").filter(|_| count > 2 && !plan.has("Partners")) {
        plan.say(&note, "Partners");
    }
    if plan.has("Players choose color") || plan.has("Shared Color") {
        plan.drop_inherited(|note| note.is("Assigned Colors"));
    }
    if plan.is_about("either-mark") && !plan.has("Players choose color") {
        plan.imply("Players choose color");
    }
    // Pieces of either color are shared too.
    if plan.says("Players choose color") {
        plan.take_if(|note| note.is("Shared Color") && note.origin != Origin::Stated);
    }
    let is_shared = plan.has("Shared Color") || count == 1;
    let is_assigned = !is_shared && !plan.has("Players choose color");
    if let Some(note) = plan.flag("@anyones").filter(|_| is_assigned) {
        plan.say(&note, "@colorless");
    }
    if !is_assigned && count == 2 {
        win_by_seat(plan, &seats);
    }
    let named = |seat: usize| seats.0.get(seat)?.iter().map(|name| &name[1..]).find(|name| COLORS.contains(name));
    let taken: Vec<&str> = (0..count).filter_map(named).collect();
    let mut spare = usual.iter().map(String::as_str).chain(COLORS).filter(|color| !taken.contains(color));
    let mut colors: Vec<String> = Vec::new();
    for seat in 0..if is_shared { 1 } else { count } {
        let color = named(seat).or_else(|| spare.find(|color| !colors.iter().any(|it| it == color)));
        colors.push(color.unwrap_or("gray").to_owned());
    }
    let color_of = |name: &str| colors[seats.of(name).unwrap_or_default().min(colors.len() - 1)].clone();
    let is_stated = plan.is_mostly_standard && !plan.has("@first") && !plan.has("@order");
    let is_ordered = plan.flag("@order").is_some() || plan.all("@side").any(|note| names_in(note).len() == 3);
    for (names, color) in seats.0.iter().zip(&colors) {
        let glyph = names
            .iter()
            .find(|name| sort_of(name) == Sort::Symbol)
            .filter(|name| !plan.all("@shown").any(|it| it.rest() == &name[1..]));
        if let Some(glyph) = glyph.filter(|_| !plan.has("@shown-in-order")) {
            plan.imply(format!("{color} is shown as {}", &glyph[1..]));
        }
    }
    let first = plan.flag("@first");
    plan.take_if(|note| note.is("@same") || note.is("@side"));
    for note in &mut plan.notes {
        if !note.is_own() {
            let recolor = |word: &str| {
                let seat = usual.iter().position(|color| color.eq_ignore_ascii_case(word));
                seat.and_then(|seat| colors.get(seat)).cloned().unwrap_or(word.to_owned())
            };
            note.text = note.text.split(' ').map(recolor).collect::<Vec<_>>().join(" ");
            note.side = note.side.as_deref().map(|side| recolor(&side[1..]));
        } else if is_stated && note.origin == Origin::Stated {
            note.side = note.side.as_deref().map(|side| side[1..].to_owned());
        } else {
            let mut names = names_in(note);
            names.sort_by_key(|name| std::cmp::Reverse(name.len()));
            names.iter().for_each(|name| note.text = note.text.replace(name, &color_of(name)));
            note.side = note.side.as_deref().map(color_of);
        }
    }
    let place = |color: &String| COLORS.iter().position(|it| it == color);
    if !is_stated {
        plan.take_if(|note| note.text.ends_with(" moves first"));
        if colors.iter().any(|color| place(color) < place(&colors[0])) {
            plan.say(&first.unwrap_or_default(), format!("{} moves first", colors[0]));
        }
        let descents =
            (0..colors.len()).filter(|&it| place(&colors[it]) > place(&colors[(it + 1) % colors.len()])).count();
        if is_ordered && colors.len() == 3 && descents == 2 {
            plan.add(Note {
                side: Some(colors[0].clone()),
                text: "At the start, reverse the order of play".to_owned(),
                ..Note::default()
            });
        }
    }
    // That each team has a color says nothing where a team is one player.
    if let Some(note) = plan.flag("@team-color").or(plan.find("@maybe team-color").filter(|_| count == 4)) {
        share_colors(plan, &note, &colors)?;
    }
    plan.colors = colors;
    Ok(())
}

/// The colors of the game that the draft names, in their order of play.
fn usual_colors(plan: &mut Plan) -> Vec<String> {
    let inherited = || plan.notes.iter().filter(|note| !note.is_own());
    let is_used = |color: &&str| {
        inherited().any(|it| {
            !it.text.contains(" deck ") && it.text.to_lowercase().split([' ', ',', '\'']).any(|word| word == *color)
        })
    };
    let mut colors: Vec<String> = COLORS.into_iter().filter(is_used).map(str::to_owned).collect();
    let white_begins =
        plan.has("@chess") || plan.is_about("checkmate") || inherited().any(|note| note.text == "White moves first");
    if colors.len() < 2 && (white_begins || inherited().any(|note| note.side.is_some())) {
        colors = vec!["black".to_owned(), "white".to_owned()];
    }
    if white_begins && !plan.is_mostly_standard {
        colors.swap(0, 1);
    }
    // Each piece of a known game that only one side has names that side.
    let owned: Vec<Note> =
        inherited().filter(|note| note.piece.is_some() && note.text.contains(" starts on ")).cloned().collect();
    for note in owned.iter().filter(|note| owned.iter().filter(|other| other.piece == note.piece).count() == 1) {
        let (color, piece) =
            (note.text.split(' ').next().unwrap_or_default().to_lowercase(), note.piece.clone().unwrap_or_default());
        if let Some(seat) = colors.iter().position(|it| *it == color) {
            plan.imply(format!("@same %{} %${}", seat + 1, piece.to_lowercase()));
        }
    }
    colors
}

fn seats(plan: &mut Plan, usual: &[String]) -> Outcome<Seats> {
    for note in plan.take_if(|note| note.is_own() && note.text.ends_with(" moves first") && !note.text.starts_with('@'))
    {
        plan.say(&note, format!("@first %{}", note.text.split(' ').next().unwrap_or_default().to_lowercase()));
    }
    let own = || plan.notes.iter().filter(|note| note.is_own());
    let same: Vec<Vec<String>> = own().filter(|note| note.is("@same")).map(names_in).collect();
    // Two people of one color either share it or are a slip.
    let is_a_color = |name: &String| sort_of(name) == Sort::Color;
    let clash = |one: &[String], other: &[String]| match (one, other) {
        ([a, color], [b, same]) => {
            is_a_color(color) && color == same && are_rivals(a, b) && matches!(sort_of(a), Sort::Seat | Sort::Person)
        }
        _ => false,
    };
    let is_plain = !plan.has("Shared Color") && !plan.has("@team-color") && !plan.is_about("teams");
    let twice = own().find(|it| it.is("@same") && is_plain && same.iter().any(|other| clash(&names_in(it), other)));
    if let Some(note) = twice.cloned() {
        return Err(plan.ask(Some(&note), "two players have this color: do they share it?", &["Shared Color".into()]));
    }
    let mut seats = Seats(Vec::new());
    for note in own().filter(|note| note.is("@first") || note.is("@order")) {
        for (seat, name) in names_in(note).iter().enumerate() {
            seats.seat(name, Some(seat), &same);
            if seats.of(name) != Some(seat) || seats.0[seat].iter().any(|it| are_rivals(it, name)) {
                return Err(plan.ask(Some(note), "another sentence gives another order of play: who begins?", &[]));
            }
        }
    }
    let mut names: Vec<String> = own().flat_map(names_in).collect();
    if plan.is_mostly_standard {
        names.sort_by_key(|name| COLORS.iter().position(|color| *color == &name[1..]));
    }
    let has_a_seat = |name: &String| {
        sort_of(name) == Sort::Seat
            || same.iter().any(|pair| pair.contains(name) && pair.iter().any(|it| sort_of(it) == Sort::Seat))
    };
    names.sort_by_key(|name| {
        (!has_a_seat(name), usual.iter().position(|color| *color == name[1..]).unwrap_or(usize::MAX))
    });
    for name in &names {
        let seat =
            usual.iter().position(|color| *color == name[1..]).filter(|_| !plan.has("@first") && !plan.has("@order"));
        // A color has its usual seat, unless another color has taken that.
        let seat = seat
            .filter(|seat| seats.0.get(*seat).is_none_or(|taken| taken.iter().all(|it| sort_of(it) != Sort::Color)));
        seats.seat(name, seat, &same);
    }
    Ok(seats)
}

fn count(plan: &mut Plan, named: usize) -> Outcome<usize> {
    let is_count = |note: &Note| note.text.ends_with("-Player");
    let answers = |from: u32, to: u32| (from..=to.min(8)).map(|count| format!("{count} players")).collect::<Vec<_>>();
    let (range, guess) = (plan.flag("@players-from"), plan.flag("@players-perhaps"));
    let mut said = plan.take_if(is_count);
    if said.iter().any(Note::is_own) {
        said.retain(Note::is_own);
    }
    if let Some(other) = said.iter().find(|note| note.text != said[0].text) {
        return Err(plan.ask(Some(other), "another number of players was given before: how many are there?", &[]));
    }
    let source = said.first().or(guess.as_ref());
    if let Some(range) = range.filter(|_| !said.iter().any(Note::is_own)) {
        let numbers = range.numbers();
        return Err(plan.ask(
            Some(&range),
            "how many play this time?",
            &answers(range.number(), numbers.last().copied().unwrap_or(8)),
        ));
    }
    let is_teams = plan.has("Partners") || plan.has("@team-color");
    let count = source.map_or(named.max(if is_teams { 4 } else { 2 }), |note| note.number() as usize);
    if named > count.max(1) && !plan.is_mostly_standard && !plan.has("Players choose color") {
        return Err(plan.ask(source, &format!("{named} sides are named: how many players are there?"), &[]));
    }
    if count != 2 || source.is_some_and(|note| note.origin == Origin::Stated) {
        plan.say(&source.cloned().unwrap_or_default(), format!("{count}-Player"));
    }
    Ok(count.clamp(1, 9))
}
