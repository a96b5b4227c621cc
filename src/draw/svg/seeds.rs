//! Heaps, pits and stores in a picture.

use super::{DARK_SPOT, INK, Point, Sheet, paints};
use crate::board::Spot;
use crate::scene::{Arrangement, Dock, PITS_APART, SEED_RISE};

const SEED: &str = "#4d7a5c";
/// The most seeds that are drawn in a pit, and in a store.
const IN_A_PIT: u32 = 20;
const IN_A_STORE: u32 = 48;

impl Sheet<'_> {
    /// A heap or a pit, with the number of its seeds and its own.
    pub(super) fn seeds(&mut self, spot: Spot, seeds: u32) {
        let ((x, y), site) = (self.center(spot), &self.scene.plan.sites[spot]);
        if let Some(Arrangement::Heaps { height, .. }) = self.scene.plan.arrangement {
            for level in 1..=seeds.min(height) {
                let center = (x, y - 0.1 - f64::from(level) * SEED_RISE);
                match level == 1 && seeds > height {
                    true => self.label(center, "⋮", 18, INK),
                    false => self.disc(center, 0.25, SEED, "#222"),
                }
            }
            self.rectangle((x, y), (0.9, 0.56), &format!("rx=\"6\" fill=\"{DARK_SPOT}\" stroke=\"{INK}\""));
            self.label((x, y), &seeds.to_string(), 15, "#222");
            return self.label((x, y + 0.6), &site.name, 13, INK);
        }
        self.disc((x, y), 0.5, DARK_SPOT, INK);
        self.scatter((x, y), seeds.min(IN_A_PIT), (0.088, 0.088));
        self.label((x, y + if site.row == 1 { 0.72 } else { -0.72 }), &seeds.to_string(), 15, "#222");
        if site.row == 1 {
            self.label((x, y - PITS_APART / 2.0), &site.column.to_string(), 11, INK);
        }
    }

    /// A store, with its player's color at their side of it.
    pub(super) fn store(&mut self, dock: &Dock, (x, y): Point) {
        let (seeds, (fill, lettering)) = (dock.count.unwrap_or(0), paints(dock.color));
        self.rectangle((x, y), (1.0, PITS_APART + 1.0), &format!("rx=\"22\" fill=\"{DARK_SPOT}\" stroke=\"{INK}\""));
        self.scatter((x, y), seeds.min(IN_A_STORE), (0.055, 0.14));
        let side = (x, y + (PITS_APART / 2.0 + 0.72) * if dock.player == 0 { 1.0 } else { -1.0 });
        self.rectangle(side, (0.9, 0.38), &format!("rx=\"8\" fill=\"{fill}\" stroke=\"#222\""));
        self.label(side, &seeds.to_string(), 14, lettering);
    }

    /// Seeds as they lie in a sunflower, which has no two on top of each other.
    fn scatter(&mut self, (x, y): Point, seeds: u32, spread: Point) {
        for seed in (0..seeds).map(f64::from) {
            let (distance, (sine, cosine)) = ((seed + 0.5).sqrt(), (seed * 2.4).sin_cos());
            self.disc((x + distance * cosine * spread.0, y + distance * sine * spread.1), 0.075, SEED, "#222");
        }
    }
}
