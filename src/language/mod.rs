//! From the text of a rule file to [`rules::Rules`], or to diagnostics.

pub(crate) mod rules;
