//! The cards as text: what each seat has, what lies between them, and last the hands that can be seen.

use anstyle::{Ansi256Color, Style};
use unicode_width::UnicodeWidthStr;

use super::{Medium, flow};
use crate::board::Shape;
use crate::language::english::counted;
use crate::scene::{CardFace, Color, Hand, Holder, Scene, Spread};

/// For suits with other names than those of [`suit_color`], in their order.
const SPARE_COLORS: [Color; 6] = [Color::Black, Color::Red, Color::Blue, Color::Green, Color::Purple, Color::Orange];

/// Each line has its line end.
pub(super) fn draw(scene: &Scene, spread: &Spread, medium: Medium) -> String {
    let (card, name) = (|face: &CardFace| chip(face, medium), |seat: usize| &spread.hands[seat].name);
    let line = |title: &str, items: Vec<String>, gap: &str| {
        let lines = flow(items, gap, medium.width.saturating_sub(title.width() + 2).max(20));
        let indent = format!("\n{:1$}", "", title.width() + 2);
        if lines.is_empty() { lines } else { format!("{title}: {}\n", lines.trim_end().replace('\n', &indent)) }
    };
    let mut text = flow(summary(spread, &card), "   ", medium.width) + &seats(scene, spread);
    if let Some(last) = &spread.last_trick {
        let end = last.taker.map_or("tied".to_owned(), |taker| format!("taken by {}", name(taker)));
        let plays = last.plays.iter().map(|(seat, face)| format!("{} {},", name(*seat), card(face)));
        text += &line("Last trick", plays.chain([end]).collect(), " ");
    }
    if let Some(table) = &spread.table {
        text += &line(table.title, table.cards.iter().map(card).chain(table.value.map(worth)).collect(), " ");
    }
    if let Some((pile, top)) = spread.pile.as_ref().and_then(|pile| Some((pile, pile.top.as_ref()?))) {
        let named = pile.named.as_ref().map(|suit| format!(", and the suit is {suit}")).unwrap_or_default();
        text += &format!("Pile: {}{named}\n", card(top));
    }
    let plays = spread.trick.as_deref().unwrap_or_default();
    let play = |(index, (seat, face)): (usize, &(usize, Option<CardFace>))| {
        let comma = if index + 1 < plays.len() { "," } else { "" };
        format!("{} {}{comma}", name(*seat), face.as_ref().map_or("face down".to_owned(), card))
    };
    text += &line("Trick", plays.iter().enumerate().map(play).collect(), " ");
    let mut hands: Vec<(usize, &Hand)> = spread.hands.iter().enumerate().collect();
    hands.sort_by_key(|&(seat, _)| Some(seat) == spread.viewer);
    for (_, hand) in hands.into_iter().filter(|(_, hand)| !hand.cards.is_empty()) {
        text += &line(&format!("{} holds", hand.name), held(hand, medium), " ");
    }
    text
}

/// What holds for the whole table.
pub(super) fn summary(spread: &Spread, card: &dyn Fn(&CardFace) -> String) -> Vec<String> {
    let of = |count: Option<u32>| count.map(|count| format!(" of {count}")).unwrap_or_default();
    let turned = spread.turned_up.as_ref().map(|face| format!(" ({} turned up)", card(face))).unwrap_or_default();
    let parts = [
        spread.deal.map(|(number, count)| format!("Deal {number}{}", of(count))),
        spread.trumps.as_ref().map(|suit| format!("Trumps: {suit}{turned}")),
        spread.pot.map(|pot| format!("Pot: {pot}")),
        (spread.stake > 0).then(|| format!("At stake: {}", counted(spread.stake, "card"))),
        spread.deck.map(|size| format!("Deck: {}", counted(size, "card"))),
    ];
    parts.into_iter().flatten().collect()
}

/// Each number that the seats have, with its title and by seat. Without a board, the scores are among them.
pub(super) fn columns<'a>(scene: &'a Scene, spread: &Spread) -> Vec<(&'a str, Vec<Option<String>>)> {
    let each = |number: &dyn Fn(&Hand) -> Option<usize>| -> Vec<Option<String>> {
        spread.hands.iter().map(|hand| number(hand).map(|number| number.to_string())).collect()
    };
    let mut columns = vec![
        ("Cards", each(&|hand| Some(hand.cards.len() + hand.unseen))),
        ("Won", each(&|hand| hand.won)),
        ("Tricks", each(&|hand| hand.tricks.map(|tricks| tricks as usize))),
        ("Bet", each(&|hand| hand.wager.map(|wager| wager as usize))),
    ];
    for (title, scores) in scene.standing.scores.iter().filter(|_| scene.plan.shape == Shape::Nothing) {
        let of_seat = |seat| {
            let score = scores.iter().find(|score| score.holder == Holder::Seat(seat))?;
            Some((score.count as f64 + score.extra_points).to_string())
        };
        columns.push((title, (0..spread.hands.len()).map(of_seat).collect()));
    }
    columns.retain(|(_, cells)| cells.iter().any(Option::is_some));
    columns
}

/// What there is to say of a seat besides its numbers.
pub(super) fn remark(spread: &Spread, seat: usize) -> Option<String> {
    let partner = spread.hands.get(seat ^ 2).filter(|_| spread.has_partners);
    spread.hands[seat]
        .has_folded
        .then(|| "folded".to_owned())
        .or(partner.map(|partner| format!("with {}", partner.name)))
}

fn seats(scene: &Scene, spread: &Spread) -> String {
    let (columns, indent) = (columns(scene, spread), spread.hands.iter().map(|it| it.name.width()).max().unwrap_or(0));
    let row = |name: &str, seat: Option<usize>| {
        let mut line = format!("{name}{:1$}", "", indent - name.width());
        for (title, cells) in &columns {
            let width = cells.iter().flatten().map(String::len).fold(title.width(), usize::max);
            line += &format!("  {:>width$}", seat.map_or(*title, |seat| cells[seat].as_deref().unwrap_or("-")));
        }
        line.extend(seat.and_then(|seat| remark(spread, seat)).map(|remark| format!("  {remark}")));
        line + "\n"
    };
    row("", None) + &spread.hands.iter().enumerate().map(|(seat, hand)| row(&hand.name, Some(seat))).collect::<String>()
}

/// The cards of a hand, with a wider gap after each suit. Those that are being passed are in brackets.
fn held(hand: &Hand, medium: Medium) -> Vec<String> {
    let card = |(index, face): (usize, &CardFace)| {
        let ends_a_suit = hand.cards.get(index + 1).is_some_and(|next| next.suit != face.suit) && hand.cards.len() > 5;
        let (chip, gap) = (chip(face, medium), if ends_a_suit { "  " } else { "" });
        if hand.chosen.contains(&face.card) { format!("({chip}){gap}") } else { format!("{chip}{gap}") }
    };
    let unseen = (hand.unseen > 0).then(|| format!("and {} more", hand.unseen));
    hand.cards.iter().enumerate().map(card).chain(unseen).chain(hand.value.map(worth)).collect()
}

pub(super) fn worth(value: i64) -> String {
    format!("(worth {value})")
}

/// A card brings its own background, so that black is black on any theme.
fn chip(face: &CardFace, medium: Medium) -> String {
    let ink = match suit_color(face) {
        Color::Red => 160,
        Color::Blue => 26,
        Color::Green => 28,
        Color::Purple => 91,
        Color::Orange => 166,
        Color::Yellow => 136,
        Color::Pink => 162,
        Color::Gray | Color::White => 242,
        Color::Black | Color::Neutral => 16,
    };
    let style = if medium.color { Ansi256Color(ink).on(Ansi256Color(231)).bold() } else { Style::new() };
    format!("{style}{}{style:#}", face.drawn(medium.symbols))
}

/// The customary color of a suit, or the one that it is named after.
pub(super) fn suit_color(face: &CardFace) -> Color {
    let others = [Color::Yellow, Color::Pink, Color::Gray, Color::White];
    match face.suit.as_deref() {
        None | Some("spades" | "clubs") => Color::Black,
        Some("hearts" | "diamonds") => Color::Red,
        Some(name) => (SPARE_COLORS.into_iter().chain(others).find(|color| color.name() == name))
            .unwrap_or(SPARE_COLORS[usize::from(face.suit_number) % SPARE_COLORS.len()]),
    }
}
