//! The sentences of the language by family, to be put into a file.

use super::{Gloss, gloss};
use crate::language::family::SAMPLES;

/// The name of each family, with one or more of each of its sentences.
pub(crate) fn examples() -> impl Iterator<Item = (&'static str, Vec<Gloss>)> {
    let glossed = |sample: &&str| Some(gloss(sample, 0)?.1);
    SAMPLES.iter().map(move |&(family, samples)| (family, samples.iter().filter_map(glossed).collect()))
}
