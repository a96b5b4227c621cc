//! Pushing pieces away from the piece of a rule.

use std::cmp::Reverse;

use super::script::Selection;
use crate::board::Bits;
use crate::engine::agenda::It;
use crate::engine::fast::mode::Shared;
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::rules::{Falls, Taking};

impl<const W: usize> Position<W> {
    #[inline(never)]
    pub(super) fn push_away(&mut self, cx: Shared<'_, W>, role: &Role<W>, of: &Selection<W>, falls: Falls, it: It) {
        let Some(center) = it.spot() else { return };
        let pushed = self.selected(cx, role, Taking::Remove, of, it);
        let courses = pushed.iter().filter_map(|from| Some((from, cx.rules.board.ray_to(center, from)?)));
        let mut shoves: Vec<_> =
            courses.map(|(from, (ray, index))| (Reverse(index), from, ray.get(index + 1).copied())).collect();
        shoves.sort_unstable();
        for (_, from, to) in shoves {
            let is_lost = to.map_or(falls.off_the_board, |to| self.only(cx, falls.into, self.occupied).contains(to));
            if is_lost {
                let how = if self.enemies(cx, role).contains(from) { Taking::Capture } else { Taking::Remove };
                self.take_by_effect(cx, role, how, self.takeable(cx, role, how, Bits::single(from)), it);
            } else {
                self.send(cx, role, from, to.into_iter().collect());
            }
        }
    }
}
