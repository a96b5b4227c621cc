//! The kernel's larger routines. Each is compiled once for a build, and all callers reach it through the tables.

use super::captures::Captures;
use super::choose::MenuKind;
use super::generate::Wanted;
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

    // Only the general build has the rest.
    fn generate(&self, tables: &Tables<W>, at: &Position<W>, role: &Role<W>, wanted: Wanted, menu: &mut Menu);
    fn sift(&self, tables: &Tables<W>, at: &Position<W>, role: &Role<W>, menu: &mut Menu, sort: MenuKind);
    fn is_safe(&self, tables: &Tables<W>, at: &Position<W>, role: &Role<W>, chosen: Move, taken: &Captures<W>) -> bool;
    fn make(&self, tables: &Tables<W>, at: &mut Position<W>, role: &Role<W>, chosen: Move, taken: &Captures<W>)
    -> bool;
}

impl<const W: usize, M: Mode> Routines<W> for M {
    fn survey(&self, tables: &Tables<W>, at: &Position<W>, role: &Role<W>, tries: bool, menu: &mut Menu) -> MenuKind {
        let cx = Context::new(tables, *self);
        self.run(
            #[inline(always)]
            move || {
                if M::IS_GENERAL
                    && let Some(race) = role.race.as_ref().filter(|_| at.probing.depth == 0)
                {
                    at.offer_race(cx.shared(), role, race, menu);
                    return MenuKind { vetted: false, only_captures: false, compulsory: false };
                }
                let sort = at.survey(cx, role, tries, menu);
                if M::IS_GENERAL && cx.rules.dice.uses_most && at.probing.depth == 0 {
                    return at.keep_fullest(cx.shared(), role, menu, sort);
                }
                if M::IS_GENERAL && sort.compulsory && !role.army.longest.is_empty() {
                    at.keep_longest(cx.shared(), role, menu, sort)
                } else {
                    sort
                }
            },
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

    fn generate(&self, tables: &Tables<W>, at: &Position<W>, role: &Role<W>, wanted: Wanted, menu: &mut Menu) {
        let cx = Context::new(tables, *self);
        if M::IS_GENERAL {
            self.run(
                #[inline(always)]
                move || at.generate(cx, role, wanted, menu),
            );
        }
    }

    fn sift(&self, tables: &Tables<W>, at: &Position<W>, role: &Role<W>, menu: &mut Menu, sort: MenuKind) {
        let cx = Context::new(tables, *self);
        if M::IS_GENERAL {
            self.run(
                #[inline(always)]
                move || at.sift(cx, role, menu, sort),
            );
        }
    }

    fn is_safe(&self, tables: &Tables<W>, at: &Position<W>, role: &Role<W>, chosen: Move, taken: &Captures<W>) -> bool {
        let cx = Context::new(tables, *self);
        M::IS_GENERAL
            && self.run(
                #[inline(always)]
                move || at.is_safe(cx, role, chosen, taken),
            )
    }

    fn make(
        &self,
        tables: &Tables<W>,
        at: &mut Position<W>,
        role: &Role<W>,
        chosen: Move,
        taken: &Captures<W>,
    ) -> bool {
        let cx = Context::new(tables, *self);
        M::IS_GENERAL
            && self.run(
                #[inline(always)]
                move || at.make(cx, role, chosen, taken),
            )
    }
}
