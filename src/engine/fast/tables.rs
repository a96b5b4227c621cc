//! All that can be worked out from the rules before the first move.

use std::sync::Arc;

use super::boxes::Boxes;
use super::claims::SmallBoards;
use super::dice::telling_throws;
use super::duels::Duel;
use super::effects::{Script, Trail};
use super::general::{Army, General};
use super::goals::{Goal, GoalMaker};
use super::kinds::Kind;
use super::mode::{Mode, feature};
use super::needs::{self, when};
use super::roles::{Quick, Role};
use super::routines::Routines;
use super::rows::LineIndex;
use super::seeds::{Pits, QuickSowing};
use super::shifts::Adjacency;
use crate::board::{Bits, Directions};
use crate::rules::{Ban, Condition, EffectReach, Fate, Ownership, Phase, Piece, Rules, Throw, UNLIMITED};

/// How many lanes of moves a game puts into tables. It keeps compiling quick, and the rest are followed spot by spot.
const MOST_LANES: usize = 200_000;

pub(super) struct Tables<const W: usize> {
    /// The [`feature`]s that the game needs.
    pub features: u32,
    pub routines: Box<dyn Routines<W>>,
    pub rules: Arc<Rules>,
    pub traits: Traits,
    pub general: General<W>,
    pub players: usize,
    /// How many there are, the neutral one included.
    pub colors: usize,
    /// The index of the neutral color. In a game that does without, its plane stays empty.
    pub neutral: usize,
    pub pieces: usize,
    pub assigned: bool,
    pub spots: Bits<W>,
    pub orthogonal: Adjacency<W>,
    pub adjacent: Adjacency<W>,
    /// By phase, then by player.
    pub roles: Vec<Role<W>>,
    /// By phase, its checks in order.
    pub goals: Vec<Vec<Arc<Goal<W>>>>,
    /// By phase, its rules that act.
    pub scripts: Vec<Script<W>>,
    /// By player. Empty in all but the games that have such playouts.
    pub trails: Vec<Trail<W>>,
    pub duel: Option<Duel<W>>,
    pub spot_count: usize,
    pub pits: Pits,
    pub quick_sowing: Option<QuickSowing>,
    /// The rolls to try where any might come.
    pub throws: Vec<Throw>,
    pub line_index: LineIndex,
    pub boxes: Boxes<W>,
    pub small_boards: SmallBoards<W>,
    /// How many sets a position keeps for connections.
    pub connection_slots: usize,
}

/// What can and cannot happen in a game.
pub(super) struct Traits {
    /// Whether fast paths may be picked.
    pub fast: bool,
    /// Whether the pieces go by the general strategies.
    pub general: bool,
    /// Whether a spot can ever be emptied.
    pub pieces_leave: bool,
    pub converts: bool,
    /// Whether no board can return after a placement, and so none after a piece was removed either.
    pub placing_is_final: bool,
    /// Whether a check asks where pieces stand.
    pub checks_places: bool,
    /// Whether a check can come to hold far from the piece that arrived, in any move.
    pub checks_everywhere: bool,
    pub has_line_words: bool,
    pub effects: EffectReach,
    /// See [`Rules::looks_at_hands`].
    pub looks_at_hands: bool,
}

impl Traits {
    fn of(rules: &Rules, fast: bool, has_line_words: bool) -> Self {
        let effects = rules.effect_reach();
        let fates = || {
            rules.every_piece().filter(|piece| piece.ever_captures() || effects.captures).map(|piece| piece.captives)
        };
        let has_fate = |fate| fates().any(|it| it == fate);
        let simultaneous = rules.phases.iter().any(|phase| phase.simultaneous);
        let removes = has_fate(Fate::Removed) || fates().any(Fate::refills) || simultaneous;
        let removes = removes || effects.removes || effects.captures;
        let unlimited = rules.pieces.iter().any(|piece| piece.reserve.contains(&UNLIMITED))
            || effects.puts.iter().any(|kind| effects.neutral_kinds.contains(kind));
        let pieces_leave = removes || effects.rearranges || rules.pieces.iter().any(Piece::ever_moves);
        let conditions = || rules.checks().map(|check| &check.condition);
        let gains_by_losing = conditions().any(Condition::can_follow_a_departure);
        let has_tests = conditions().any(|condition| matches!(condition, Condition::Holds(_)));
        Self {
            fast,
            effects,
            looks_at_hands: rules.looks_at_hands(),
            general: needs::of_rules(rules) & feature::GENERAL_PIECES != 0,
            has_line_words,
            pieces_leave,
            converts: has_fate(Fate::Converted) || effects.converts,
            placing_is_final: fast
                && !(rules.has_counts_or_dice()
                    || effects.recalls
                    || fates().any(Fate::refills)
                    || removes && unlimited),
            checks_places: conditions().any(Condition::is_about_places),
            checks_everywhere: !fast
                || has_tests
                || rules.sharing.as_ref().is_some_and(|sharing| sharing.mixes)
                || effects.puts_out
                || gains_by_losing && (pieces_leave || has_fate(Fate::Converted)),
        }
    }

    /// Whether no board can return after a piece of this kind has moved.
    pub fn is_one_way(&self, rules: &Rules, piece: &Piece, index: usize) -> bool {
        let is_made = rules.pieces.iter().any(|other| other.can_become(index));
        self.placing_is_final
            && !self.converts
            && !self.effects.rearranges
            && !is_made
            && rules.pieces.iter().all(|other| other.pushes().is_none())
            && piece.moves.iter().all(|movement| movement.way.only_advances(&rules.board))
    }

    fn boards_return(&self, rules: &Rules) -> bool {
        let goes_back = |(index, piece): (usize, &Piece)| piece.ever_moves() && !self.is_one_way(rules, piece, index);
        !self.placing_is_final || rules.pieces.iter().enumerate().any(goes_back)
    }
}

impl<const W: usize> Tables<W> {
    pub fn new(rules: &Arc<Rules>, fast: bool, mode: impl Mode) -> Self {
        let row_lengths = rules.checks().filter_map(|check| match check.condition {
            Condition::Row(row) => Some(row.length),
            _ => None,
        });
        let line_index = row_lengths
            .min()
            .filter(|_| fast && W > 1 && rules.sharing.is_none())
            .and_then(|length| LineIndex::new(&rules.board, length));
        let traits = Traits::of(rules, fast, line_index.is_some());
        let general = if traits.general { General::new(rules, fast) } else { General::default() };
        let (mut forces, mut lanes_left) = (Vec::<(Arc<[Kind<W>]>, Arc<Army<W>>)>::new(), MOST_LANES);
        for player in 0..rules.players {
            // Without sides or rules of their own, all players have the same kinds.
            let kinds = match forces.first() {
                Some((kinds, _)) if rules.pieces_by_player.is_empty() && rules.sides[player] == rules.sides[0] => {
                    Arc::clone(kinds)
                }
                _ => (0..rules.pieces.len()).map(|piece| Kind::new(rules, &traits, player, piece)).collect(),
            };
            let army = if traits.general {
                Army::new(rules, &general, player, fast, &mut lanes_left)
            } else {
                Army::default()
            };
            forces.push((kinds, Arc::new(army)));
        }
        let mut maker = GoalMaker::new(rules, &traits);
        let goals: Vec<Vec<_>> = rules.phases.iter().map(|phase| maker.goals_of(phase)).collect();
        let connection_slots = maker.connection_slots;
        let roles: Vec<Role<W>> = rules
            .phases
            .iter()
            .zip(&goals)
            .flat_map(|phase| (0..rules.players).map(move |player| (phase, player)))
            .map(|((phase, goals), player)| Role::new(rules, &traits, phase, player, &forces[player], goals))
            .collect();

        let any_phase = |holds: fn(&Phase) -> bool| rules.phases.iter().any(holds);
        let simultaneous = any_phase(|phase| phase.simultaneous);
        let repeat_ban = traits.pieces_leave && any_phase(|phase| phase.forbids(Ban::RepeatedBoard));
        let repetition =
            any_phase(|phase| !phase.repetition_allowed()) && (simultaneous || traits.boards_return(rules));
        let features = needs::of_rules(rules)
            | when(repeat_ban || repetition, feature::HASH)
            | when(repeat_ban, feature::REPEAT_BAN)
            | when(roles.iter().any(|role| role.quick == Quick::FreeSpots), feature::FREE_SPOTS)
            | when(traits.has_line_words, feature::LINE_WORDS)
            | when(roles.iter().any(|role| !role.only_places()), feature::MENUS)
            | when(roles.iter().any(|role| role.watch.has_spots()), feature::WATCHED_SPOTS);
        let scripts = Script::all(rules, fast);
        let trails = if traits.placing_is_final { Trail::all(rules, &scripts, &roles) } else { Vec::new() };
        Self {
            features,
            routines: Box::new(mode),
            rules: Arc::clone(rules),
            general,
            players: rules.players,
            colors: rules.color_count(),
            neutral: rules.neutral_color(),
            pieces: rules.pieces.len(),
            assigned: rules.ownership == Ownership::Assigned,
            spots: rules.board.spots().resized(),
            orthogonal: Adjacency::new(&rules.board, Directions::ORTHOGONAL, traits.fast),
            adjacent: Adjacency::new(&rules.board, Directions::ANY, traits.fast),
            boxes: Boxes::new(&rules.board),
            small_boards: SmallBoards::new(rules, &traits),
            duel: Duel::of(rules, &traits, &roles, features),
            traits,
            roles,
            goals,
            scripts,
            trails,
            spot_count: rules.board.spot_count(),
            pits: Pits::new(rules),
            quick_sowing: QuickSowing::of(rules).filter(|_| fast),
            throws: telling_throws(rules),
            line_index: line_index.unwrap_or_default(),
            connection_slots,
        }
    }

    /// The steps of `ORTHOGONAL` or of `ANY`.
    #[inline(always)]
    pub fn adjacency(&self, directions: Directions) -> &Adjacency<W> {
        if directions == Directions::ORTHOGONAL { &self.orthogonal } else { &self.adjacent }
    }

    /// The colors that are a player's own.
    #[inline(always)]
    pub fn colors_of(&self, player: usize) -> std::ops::Range<usize> {
        if self.assigned { player..player + 1 } else { 0..self.neutral }
    }
}
