//! The dice in a picture.

use super::{DARK_SPOT, INK, LIGHT_SPOT, Point, Sheet};

/// By face, one of each two pips that lie across the middle from each other.
const PIPS: [&[Point]; 4] = [&[], &[(-0.2, 0.2)], &[(-0.2, 0.2), (0.2, 0.2)], &[(-0.2, 0.2), (0.2, 0.2), (0.2, 0.0)]];

impl Sheet<'_> {
    /// Sets out the roll from a height on, and returns where the picture then ends. Dice that have been used are dull.
    pub(super) fn dice(&mut self, top: f64) -> f64 {
        let Some(tray) = &self.scene.standing.dice else { return top };
        let count = tray.dice.len() + usize::from(tray.total.is_some());
        let place = |index: usize| ((self.layout.size.0 + 1.0 - count as f64) / 2.0 + index as f64, top + 0.4);
        for (index, die) in tray.dice.iter().enumerate() {
            let ((x, y), fill) = (place(index), if die.is_used { DARK_SPOT } else { LIGHT_SPOT });
            if tray.are_coins {
                self.disc((x, y), 0.38, fill, INK);
            } else {
                let dashes = if die.is_used { " stroke-dasharray=\"3 3\"" } else { "" };
                self.rectangle((x, y), (0.8, 0.8), &format!("rx=\"6\" fill=\"{fill}\" stroke=\"{INK}\"{dashes}"));
            }
            match die.face {
                Some(face) if tray.sides <= 6 => {
                    let pairs = PIPS[usize::from(face / 2)].iter().flat_map(|&(a, b)| [(a, b), (-a, -b)]);
                    for (right, down) in pairs.chain((face % 2 == 1).then_some((0.0, 0.0))) {
                        self.disc((x + right, y + down), if tray.are_coins { 0.2 } else { 0.07 }, "#222", "none");
                    }
                }
                Some(face) => self.label((x, y), &face.to_string(), 17, "#222"),
                None => self.label((x, y), "?", 17, INK),
            }
        }
        tray.total.into_iter().for_each(|total| self.label(place(count - 1), &format!("= {total}"), 16, INK));
        top + 1.2
    }
}
