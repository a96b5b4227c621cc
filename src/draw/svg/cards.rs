//! The cards in a picture, as rows that each have a caption.

use unicode_width::UnicodeWidthStr;

use super::{INK, LIGHT_SPOT, MARK, Point, STEP, Sheet, paints};
use crate::draw::cards::{columns, remark, suit_color, summary, worth};
use crate::draw::flow;
use crate::scene::{CardFace, Color};

/// A picture with cards is at least so many steps wide.
pub(super) const LEAST_WIDTH: f64 = 12.5;
const CARD: Point = (0.82, 1.16);
const PITCH: f64 = 0.9;
const BACK: &str = "#35548f";

impl Sheet<'_> {
    /// Sets out the cards from a height on, and returns where the picture then ends.
    pub(super) fn cards(&mut self, top: f64) -> f64 {
        let Some(spread) = &self.scene.cards else { return top };
        let name = |seat: usize| spread.hands[seat].name.as_str();
        let mut bottom = self.caption(top + 0.2, &summary(spread, &|face| face.name.clone()).join(" · "));
        if let Some(table) = spread.table.as_ref().filter(|table| !table.cards.is_empty()) {
            let caption = format!("{} {}", table.title, table.value.map(worth).unwrap_or_default());
            bottom = self.row(bottom, &caption, table.cards.iter().map(Some).collect(), &[]);
        }
        if let Some(pile) = spread.pile.as_ref().filter(|pile| pile.top.is_some()) {
            let named = pile.named.as_ref().map(|suit| format!(": the suit is {suit}")).unwrap_or_default();
            bottom = self.row(bottom, &format!("Pile{named}"), vec![pile.top.as_ref()], &[]);
        }
        if let Some(last) = spread.last_trick.as_ref().filter(|last| last.is_fresh) {
            let end = last.taker.map_or("tied".to_owned(), |taker| format!("taken by {}", name(taker)));
            let cards = last.plays.iter().map(|(_, face)| Some(face)).collect();
            bottom = self.row(bottom, &format!("Last trick, {end}"), cards, &[]);
        }
        if let Some(plays @ [(leader, _), ..]) = spread.trick.as_deref() {
            let cards = plays.iter().map(|(_, face)| face.as_ref()).collect();
            bottom = self.row(bottom, &format!("Trick, led by {}", name(*leader)), cards, &[]);
        }
        let columns = columns(self.scene, spread);
        for (seat, hand) in spread.hands.iter().enumerate() {
            let numbers =
                columns.iter().filter_map(|(title, cells)| Some(format!("{title} {}", cells[seat].as_ref()?)));
            let value = hand.value.map(|value| format!("Worth {value}"));
            let caption: Vec<String> =
                [hand.name.clone()].into_iter().chain(remark(spread, seat)).chain(numbers).chain(value).collect();
            let cards = hand.cards.iter().map(Some).chain(vec![None; hand.unseen]).collect();
            bottom = self.row(bottom, &caption.join(" · "), cards, &hand.chosen);
        }
        bottom + 0.1
    }

    fn caption(&mut self, mut top: f64, text: &str) -> f64 {
        let width = self.layout.size.0;
        for line in flow(text.split_whitespace(), " ", (width * STEP / 8.0) as usize).lines() {
            self.label((width / 2.0, top + 0.2), line, 14, INK);
            top += 0.45;
        }
        top
    }

    fn row(&mut self, top: f64, caption: &str, cards: Vec<Option<&CardFace>>, chosen: &[u8]) -> f64 {
        let (mut top, width) = (self.caption(top, caption), self.layout.size.0);
        for shelf in cards.chunks(((width - 0.5) / PITCH) as usize) {
            for (index, &face) in shelf.iter().enumerate() {
                let x = width / 2.0 + (index as f64 - (shelf.len() - 1) as f64 / 2.0) * PITCH;
                self.card((x, top + CARD.1 / 2.0), face, face.is_some_and(|face| chosen.contains(&face.card)));
            }
            top += CARD.1 + 0.14;
        }
        top
    }

    fn card(&mut self, (x, y): Point, face: Option<&CardFace>, is_chosen: bool) {
        let (fill, edge) = (if face.is_some() { LIGHT_SPOT } else { BACK }, if is_chosen { MARK } else { INK });
        let width = if is_chosen { 3 } else { 1 };
        self.rectangle((x, y), CARD, &format!("rx=\"4\" fill=\"{fill}\" stroke=\"{edge}\" stroke-width=\"{width}\""));
        let Some(face) = face else {
            return self.rectangle((x, y), (CARD.0 - 0.2, CARD.1 - 0.2), "rx=\"2\" fill=\"none\" stroke=\"#fff\"");
        };
        let ink = match suit_color(face) {
            Color::Yellow => "#8a6d00",
            Color::White | Color::Gray => "#666",
            Color::Pink => "#b8327a",
            color => paints(color).0,
        };
        let size = |text: &str| (58 / text.width().max(1)).clamp(5, 19) as u8;
        // The selector keeps emoji away.
        let suit = face.symbol().map(|symbol| format!("{symbol}\u{fe0e}")).or(face.suit.clone());
        self.label((x, y - if suit.is_some() { 0.24 } else { 0.0 }), &face.index, size(&face.index), ink);
        suit.into_iter().for_each(|suit| self.label((x, y + 0.24), &suit, size(&suit), ink));
    }
}
