//! What a game's effects can do between them, for the shortcuts that hold only without some of that.

use super::{Area, CardEffect, Effect, Kinds, Reaction, Rules, Ruling, Taking, Target, Trigger, Turning};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct EffectReach {
    /// Whether the game has any rule that acts, counter, forbidden test or `is out`, or seeds, tracks or shared spots.
    pub exists: bool,
    /// The kinds that effects put down, and those of them whose spot is chosen.
    pub puts: Kinds,
    pub places: Kinds,
    /// The game's neutral kinds.
    pub neutral_kinds: Kinds,
    pub removes: bool,
    pub captures: bool,
    pub converts: bool,
    /// Whether they send pieces to a reserve.
    pub recalls: bool,
    /// Whether they move, send, turn or change pieces.
    pub rearranges: bool,
    /// Whether one offers a pick, and whether one offers any choice.
    pub picks: bool,
    pub chooses: bool,
    /// Whether one asks where its piece came from.
    pub look_back: bool,
    /// Whether turns may not simply go round.
    pub reorders: bool,
    pub puts_out: bool,
    pub has_options: bool,
}

impl EffectReach {
    pub fn changes_pieces(&self) -> bool {
        !self.puts.is_empty() || self.removes || self.captures || self.converts || self.rearranges
    }

    fn add(&mut self, effect: &Effect) {
        match *effect {
            Effect::Gain(..) | Effect::Lose(..) | Effect::Pay(..) | Effect::LoseAll(_) => {}
            Effect::GoAgain | Effect::Skip | Effect::Reverse | Effect::Miss(_) => self.reorders = true,
            Effect::Roll(_) | Effect::Harvest(_) | Effect::SowOn | Effect::EndPhase => {}
            Effect::Choose(_) | Effect::Cards(CardEffect::Give(..)) => self.chooses = true,
            Effect::Cards(_) => {}
            Effect::Turn(Turning::It | Turning::Lot(_)) => (self.rearranges, self.converts) = (true, true),
            Effect::Turn(Turning::Pair) => (self.rearranges, self.captures, self.reorders) = (true, true, true),
            Effect::Advance { .. } | Effect::Recall => {
                (self.rearranges, self.removes, self.recalls) = (true, true, true)
            }
            Effect::Place { kind, ref on } => {
                (self.places, self.chooses) = (self.places.with(Kinds::only(kind)), true);
                self.put(kind, on);
            }
            Effect::Fill { kind, ref on } => self.put(kind, on),
            Effect::LeaveBehind(kind) => {
                self.look_back = true;
                self.put(kind, &[]);
            }
            Effect::Take { how, ref target } => {
                match how {
                    Taking::Remove => self.removes = true,
                    Taking::Capture => self.captures = true,
                    Taking::Convert => self.converts = true,
                }
                match target {
                    Target::It => {}
                    Target::One(selection) => {
                        (self.picks, self.chooses) = (true, true);
                        self.look_at(&selection.on);
                    }
                    Target::Every(selection) => self.look_at(&selection.on),
                }
            }
            Effect::Move { .. } | Effect::Rotate(_) => (self.rearranges, self.chooses) = (true, true),
            Effect::Become(_) | Effect::GoTo(_) => self.rearranges = true,
            Effect::Push { ref every, falls } => {
                self.rearranges = true;
                self.removes |= falls.ever();
                self.captures |= falls.ever();
                self.look_at(&every.on);
            }
            Effect::Rule(ruling) => self.puts_out |= ruling == Ruling::Out,
        }
    }

    fn put(&mut self, kind: usize, on: &[Area]) {
        self.puts = self.puts.with(Kinds::only(kind));
        self.look_at(on);
    }

    fn look_at(&mut self, areas: &[Area]) {
        self.look_back |= areas.iter().any(|area| match area {
            Area::Run { .. } | Area::InItsWay => true,
            Area::Region(_) | Area::NextToIt(_) | Area::InReach | Area::InLine(_) => false,
            Area::Quadrant(_) | Area::NextToEmpty(_) => false,
        });
    }
}

impl Rules {
    /// Those of all phases. A general one comes once for each.
    pub fn reactions(&self) -> impl Iterator<Item = &Reaction> {
        self.phases.iter().flat_map(|phase| &phase.reactions)
    }

    /// The effects of all those.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.reactions().flat_map(|reaction| &reaction.effects).map(|deed| &deed.effect)
    }

    pub fn effect_reach(&self) -> EffectReach {
        let mut reach = EffectReach { neutral_kinds: self.neutral_kinds(), ..EffectReach::default() };
        self.effects().for_each(|effect| reach.add(effect));
        reach.has_options = self.reactions().any(|reaction| matches!(reaction.trigger, Trigger::Option(_)));
        reach.puts_out |= self.checks().any(|check| check.ruling == Ruling::Out);
        reach.reorders |= reach.puts_out || self.cards.is_some();
        reach.removes |= reach.puts_out && self.clears_who_is_out;
        reach.rearranges |= self.has_tracks();
        reach.exists = reach.puts_out
            || self.has_counts_or_dice()
            || !self.counters.is_empty()
            || self.phases.iter().any(|phase| !phase.reactions.is_empty() || !phase.forbidden.is_empty());
        reach
    }

    /// Whether the second player's first turn, in which they may swap, need not be the second of the game.
    pub fn swap_may_come_late(&self) -> bool {
        self.swap && self.effect_reach().reorders
    }
}

impl Reaction {
    /// The first of its verdicts that ends the game whoever is left.
    pub fn verdict(&self) -> Option<Ruling> {
        self.effects.iter().find_map(|deed| match deed.effect {
            Effect::Rule(ruling) if ruling != Ruling::Out => Some(ruling),
            _ => None,
        })
    }
}
