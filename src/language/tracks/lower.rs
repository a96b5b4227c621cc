//! Gives pieces their rules of the track, and spots the others that they lead to.

use std::collections::BTreeMap;

use super::TrackSentence;
use crate::board::Spot;
use crate::language::Diagnostic;
use crate::language::ast::Statement;
use crate::language::checker::{Checker, contradiction};
use crate::language::code::Code;
use crate::language::family::{Lower, Sentence};
use crate::language::regions;
use crate::language::source::Span;
use crate::rules::{Racing, Region, Rules};

impl Lower for TrackSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        let mut leads = BTreeMap::new();
        for (statement, sentence) in checker.script.all() {
            let mut each =
                |change: &dyn Fn(&mut Racing)| checker.pieces(statement, rules).for_each(|it| change(&mut it.racing));
            let region = |words| checker.geometry.region(words);
            let lowest = |old: Option<u32>, new: u32| Some(old.map_or(new, |old| old.min(new)));
            let joined =
                |old: &Option<Box<Region>>, new: Region| Some(Box::new(old.as_ref().map_or(new, |old| old.union(new))));
            match sentence {
                // Regions need the tracks, and the start the sharing, so the checker has read these.
                Self::OtherWay(_) | Self::Runs(..) | Self::Share { .. } => {}
                Self::Leads(from, to) => checker.add_leads(from, to, statement, &mut leads),
                &Self::Finishes { by_any_roll } => {
                    each(&|it| it.finish.get_or_insert_default().by_any_roll = by_any_roll)
                }
                Self::FinishesFrom(words) => {
                    let new = region(words);
                    each(&|it| {
                        let home = &mut it.finish.get_or_insert_default().only_from;
                        *home = Some(Box::new(home.as_ref().map_or(new, |old| old.overlap(new))));
                    });
                }
                Self::LastOvershoots => each(&|it| it.finish.get_or_insert_default().last_overshoots = true),
                Self::Bounces => each(&|it| it.bounces = true),
                Self::Retreats => each(&|it| it.retreats = true),
                Self::EntersOn(words) => {
                    let new = region(words);
                    each(&|it| it.enters_on = joined(&it.enters_on, new));
                }
                Self::NeverPasses(words) => {
                    let new = region(words);
                    each(&|it| it.barriers = joined(&it.barriers, new));
                }
                &Self::BlockedByRow(count) => each(&|it| it.blocked_by_row = lowest(it.blocked_by_row, count)),
                &Self::BlockedByStack(count) => each(&|it| it.blocked_by_stack = lowest(it.blocked_by_stack, count)),
                Self::SafeInPairs => each(&|it| it.is_safe_in_pairs = true),
            }
        }
        rules.tracks.leads = leads.into_iter().map(|(from, (to, _))| (from, to)).collect();
    }

    fn refuse_combinations(checker: Checker, rules: &Rules) {
        if !rules.lacks_pieces() {
            checker.refuse_racing(rules);
            checker.refuse_beside_tracks(rules);
            checker.refuse_beside_sharing(rules);
        }
    }
}

impl<'a> Checker<'a> {
    fn add_leads(
        self,
        from: &regions::Region,
        to: &regions::Region,
        statement: &'a Statement,
        leads: &mut BTreeMap<Spot, (Spot, &'a Statement)>,
    ) {
        let (starts, ends) = (self.geometry.fixed_region(from), self.geometry.fixed_region(to));
        let Some(end) = ends.first() else { return };
        if ends.len() > 1 || starts.contains(end) {
            let message = if ends.len() > 1 {
                "a spot leads to one other, but this is several"
            } else {
                "a spot cannot lead to itself"
            };
            return self
                .script
                .report(Diagnostic::new(Code::BadRegion, to.span, message).with_help("name one other spot"));
        }
        if let Some((_, other)) =
            starts.iter().filter_map(|start| leads.insert(start, (end, statement))).find(|&(old, _)| old != end)
        {
            self.script.report(contradiction(other, statement, "this spot leads to two others"));
        }
    }

    /// The rule by which spots are shared, and whether different colors may.
    pub fn sharing_rule(self) -> Option<(&'a Statement, bool)> {
        self.script.all().find_map(|(statement, sentence)| match *sentence {
            TrackSentence::Share { only_own } => Some((statement, !only_own)),
            _ => None,
        })
    }

    /// Refuses the words at `span` unless every player has a track.
    pub fn require_track(self, span: Span) {
        let shortest = self.geometry.tracks.iter().min_by_key(|track| track.len());
        if self.geometry.shape().is_some_and(|shape| shape.holds_pieces()) {
            self.geometry.require_track_of(shortest.map_or(&[], Vec::as_slice), span);
        }
        self.require_assigned(span, "a track");
    }

    /// Refuses the words at `span` unless some piece can finish.
    pub fn require_finish(self, span: Span) {
        use TrackSentence::*;
        let mut sentences = self.script.rules.iter().map(|(_, statement)| &statement.sentence);
        let finishes = |it: &_| matches!(it, Sentence::Tracks(Finishes { .. } | FinishesFrom(_) | LastOvershoots));
        if !sentences.any(finishes) {
            let error = Diagnostic::new(Code::NoTrack, span, "no rule lets a piece finish");
            let help = "add `Finishes by the exact roll` or `Finishes by any roll`, or write a goal such as `First to reach spot 30 wins`";
            self.script.report_if_all_read(error.with_help(help));
        }
    }

    /// Where spots are shared, refuses the words at `span`.
    pub fn refuse_on_shared_spots(self, span: Span, why: &str) {
        if let Some((sharing, _)) = self.sharing_rule() {
            let error = Diagnostic::new(Code::Incompatible, span, "this cannot be combined with spots that are shared");
            self.script.report(
                error
                    .with_label(sharing.span, "they are shared by this rule")
                    .with_help(format!("delete one of the two: {why}")),
            );
        }
    }
}
