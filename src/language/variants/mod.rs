//! Starting from another game.

mod changes;
mod expand;
mod like;
mod lower;
mod merge;
pub(super) mod reading;
mod replace;
mod syntax;
mod without;
mod words;

pub(crate) use changes::{changed_by, report_changes};
#[cfg(test)]
pub(crate) use expand::expand;
pub(crate) use expand::expand_with;
pub(crate) use like::{inherit, names_a_file};
#[cfg(test)]
pub(crate) use replace::kind;
pub(crate) use syntax::VariantSentence;
pub(crate) use without::{Loss, in_measure, in_test, shorten};
