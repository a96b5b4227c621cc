//! The kernel's larger routines. Each is compiled once for a build, and all callers reach it through the tables.

use super::captures::Captures;
use super::choose::MenuKind;
use super::menu::Menu;
use super::mode::{Context, Mode};
use super::position::Position;
use super::roles::Role;
use super::tables::Tables;
use crate::engine::Move;

/// A position's methods of the same names say more.
pub(super) trait Routines<const W: usize>: Send + Sync {
    fn survey(&self, tables: &Tables<W>, at: &Position<W>, role: &Role<W>, tries: bool, menu: &mut Menu) -> MenuKind;
    fn vet(
        &self,
        tables: &Tables<W>,
        at: &Position<W>,
        role: &Role<W>,
        candidate: Move,
        taken: &mut Captures<W>,
    ) -> bool;
    fn test_goals(&self, tables: &Tables<W>, at: &mut Position<W>, role: &Role<W>) -> bool;
}

impl<const W: usize, M: Mode> Routines<W> for M {
    fn survey(&self, tables: &Tables<W>, at: &Position<W>, role: &Role<W>, tries: bool, menu: &mut Menu) -> MenuKind {
        let cx = Context::new(tables, *self);
        self.run(
            #[inline(always)]
            move || at.survey(cx, role, tries, menu),
        )
    }

    fn vet(
        &self,
        tables: &Tables<W>,
        at: &Position<W>,
        role: &Role<W>,
        candidate: Move,
        taken: &mut Captures<W>,
    ) -> bool {
        let cx = Context::new(tables, *self);
        self.run(
            #[inline(always)]
            move || at.vet(cx, role, candidate, taken),
        )
    }

    fn test_goals(&self, tables: &Tables<W>, at: &mut Position<W>, role: &Role<W>) -> bool {
        let cx = Context::new(tables, *self);
        self.run(
            #[inline(always)]
            move || at.test_goals(cx, role),
        )
    }
}
