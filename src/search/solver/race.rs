//! A faster [`Tree`] for games in which two players only place a piece in turn, and the first to make a row wins.
//!
//! There the spots that would win at once tell which moves are forced, and the rows that are still open tell when
//! a player can no longer win.

use super::history::swap_is_open;
use super::key::{Key, SpotKeys};
use super::plain::Plain;
use super::tree::{Bounds, Depth, Question, Tree, Worth};
use crate::board::{Bits, Spot};
use crate::engine::{Move, Stage, State};
use crate::rules::{Ban, Condition, Ownership, Row, Ruling, TurnOption};

/// With more places for a row than this, going through them costs more than it saves.
const MOST_ROWS: usize = 8192;

pub(super) struct Race<'a, const W: usize> {
    state: &'a State,
    spot_keys: &'a SpotKeys,
    /// The player whose value is sought.
    hero: usize,
    /// By player, the places where they can still make a row, and by spot those that it is part of.
    rows: [Vec<Bits<W>>; 2],
    rows_through: [Vec<Vec<Bits<W>>>; 2],
    /// The spots that can be filled from the root on.
    free: Bits<W>,
    stacks: Option<Stacks<W>>,
}

struct Stacks<const W: usize> {
    count: usize,
    /// The spots that have an even number of spots above them.
    seconds: Bits<W>,
    /// By spot, all the spots above it.
    above: Vec<Bits<W>>,
}

/// All is by player.
#[derive(Clone)]
pub(super) struct Heat<const W: usize> {
    pieces: [Bits<W>; 2],
    /// The empty spots that would complete a row.
    threats: [Bits<W>; 2],
    /// On stacks, the spots right below those.
    below_threats: [Bits<W>; 2],
    empty: Bits<W>,
    playable: Bits<W>,
    moves_left: Depth,
    mover: usize,
    /// Whether the last move made a row.
    won: bool,
    images: Vec<u128>,
}

/// Whether the players just take turns at filling the board from here on, with nothing else to do or to count.
fn is_plain_placing(plain: &Plain, free: usize) -> bool {
    let (state, rules, turn) = (plain.root, plain.root.game().rules(), plain.root.turn());
    let ([phase], [piece]) = (&rules.phases[..], &rules.pieces[..]) else { return false };
    let mover = usize::from(turn.player);
    (rules.players, rules.ownership, turn.stage) == (2, Ownership::Assigned, Stage::Free)
        && (phase.moves_per_turn, turn.moves_allowed) == (1, 1)
        && !phase.forbids(Ban::Placing)
        && phase.plays == [true; 2]
        && !(phase.offers(TurnOption::Pass) || phase.forbids(Ban::QuietMove) || swap_is_open(state))
        && phase.locked[0] == phase.locked[1]
        && (phase.locked[0].is_empty() || rules.board.stack_count().is_none())
        && !(piece.ever_moves() || piece.ever_captures())
        && piece.placed_on().is_none()
        && piece.neighbor_limits().next().is_none()
        && state.reserve(mover, 0) as usize >= free.div_ceil(2)
        && state.reserve(1 - mover, 0) as usize >= free / 2
        && plain.history.turns_left(state) as usize >= free
        && plain.history.stalemate == Some(Worth::Draw)
}

/// The sets of spots within `room` that make a row for a player, if only rows end the game.
fn winning_rows<const W: usize>(state: &State, player: usize, room: Bits<W>) -> Option<Vec<Bits<W>>> {
    let mut rows = Vec::new();
    for check in &state.phase().checks {
        let (&Condition::Row(Row { length, exactly: false, directions, .. }), Ruling::Wins) =
            (&check.condition, check.ruling)
        else {
            return None;
        };
        if check.only_for.is_none_or(|only| only == player) {
            let places = state.game().rules().board.lines(directions).flat_map(|line| line.windows(length));
            let places = places.map(|row| row.iter().copied().collect::<Bits<W>>());
            rows.extend(places.filter(|row| row.is_subset(&room)).take(MOST_ROWS + 1 - rows.len()));
        }
    }
    (rows.len() <= MOST_ROWS).then_some(rows)
}

fn pieces_of<const W: usize>(state: &State, player: usize) -> Bits<W> {
    let spots = state.game().rules().board.spots().iter();
    spots.filter(|&spot| state.occupant(spot).is_some_and(|piece| piece.color == player)).collect()
}

impl<'a, const W: usize> Race<'a, W> {
    /// `None` if the game is of another kind, or its board too wide.
    pub fn new(plain: &'a Plain) -> Option<Self> {
        let (state, board) = (plain.root, &plain.root.game().rules().board);
        let spots = board.spot_count();
        if spots > 64 * W {
            return None;
        }
        let pieces = [0, 1].map(|player| pieces_of::<W>(state, player));
        let free = (*board.spots() - state.phase().locked[0]).resized() - pieces[0] - pieces[1];
        if !is_plain_placing(plain, free.len()) {
            return None;
        }
        let rows = [winning_rows(state, 0, free | pieces[0])?, winning_rows(state, 1, free | pieces[1])?];
        let rows_through = rows.each_ref().map(|rows| {
            let mut through = vec![Vec::new(); spots];
            rows.iter().for_each(|&row| row.iter().for_each(|spot| through[spot].push(row)));
            through
        });
        let stacks = board.stack_count().map(|count| Stacks {
            count,
            seconds: (0..spots).filter(|spot| ((spots - 1 - spot) / count).is_multiple_of(2)).collect(),
            above: (0..spots).map(|spot| (spot + count..spots).step_by(count).collect()).collect(),
        });
        let hero = state.turn().player.into();
        Some(Self { state, spot_keys: &plain.spot_keys, hero, rows, rows_through, free, stacks })
    }

    /// Adds the threats that a player has in these rows.
    #[inline]
    fn note_threats(&self, heat: &mut Heat<W>, player: usize, rows: &[Bits<W>]) {
        let mut threats = Bits::EMPTY;
        for &row in rows {
            let lacking = row - heat.pieces[player];
            threats |= if is_single(lacking) { lacking } else { Bits::EMPTY };
        }
        threats &= heat.empty;
        heat.threats[player] |= threats;
        if let Some(stacks) = &self.stacks {
            for below in threats.iter().filter_map(|spot| spot.checked_sub(stacks.count)) {
                heat.below_threats[player].insert(below);
            }
        }
    }

    /// The moves after which the other player cannot win at once.
    #[inline]
    fn safe_spots(&self, heat: &Heat<W>) -> Bits<W> {
        let other = 1 - heat.mover;
        let urgent = heat.threats[other] & heat.playable;
        match urgent {
            _ if urgent.is_empty() => heat.playable - heat.below_threats[other],
            _ if is_single(urgent) => urgent - heat.below_threats[other],
            _ => Bits::EMPTY,
        }
    }

    #[inline]
    fn has_row_within(&self, player: usize, spots: Bits<W>) -> bool {
        self.rows[player].iter().any(|row| row.is_subset(&spots))
    }

    /// On stacks, with an even number of spots left, the player who is not to move can answer every move on top of it,
    /// or at the foot of another stack that has an odd number left. That settles who gets nearly every spot.
    fn judge_stacks(&self, heat: &Heat<W>, stacks: &Stacks<W>, attacker: usize, least: Depth) -> Bounds {
        let (leader, follower) = (heat.mover, 1 - heat.mover);
        if heat.moves_left.is_multiple_of(2) {
            let answers = (heat.empty & stacks.seconds) - heat.playable;
            let mut leads = heat.empty - answers;
            (answers & heat.threats[follower]).iter().for_each(|win| leads -= stacks.above[win]);
            if !self.has_row_within(leader, heat.pieces[leader] | leads) {
                if attacker == leader {
                    return Bounds::HOPELESS;
                } else if self.has_row_within(follower, heat.pieces[follower] | answers) {
                    return Bounds { least, most: heat.moves_left };
                }
            } else if attacker == leader {
                return Bounds::at_least(least);
            }
        }
        let open = self.has_row_within(attacker, heat.pieces[attacker] | heat.empty);
        if open { Bounds::at_least(least) } else { Bounds::HOPELESS }
    }

    /// The bound of Erdős and Selfridge. Let an open row that lacks n pieces weigh 2^-n. If all weigh less than 1 when
    /// the defender is to move, then taking the heaviest spot each time blocks them all.
    fn can_be_blocked(&self, heat: &Heat<W>, attacker: usize) -> bool {
        const ONE: u64 = 1 << 32;
        let bound = if attacker == heat.mover { ONE / 2 } else { ONE };
        let mut weight = 0;
        self.rows[attacker].iter().filter(|row| !row.intersects(&heat.pieces[1 - attacker])).all(|&row| {
            weight += ONE >> (row & heat.empty).len().min(32);
            weight < bound
        })
    }

    fn add_to_images(&self, images: &mut [u128], player: usize, spot: Spot) {
        for (image, key) in images.iter_mut().zip(self.spot_keys.of(spot)) {
            *image ^= if player == 0 { *key } else { key.rotate_left(1) };
        }
    }
}

/// Whether a set that is not empty has just one spot.
#[inline]
fn is_single<const W: usize>(spots: Bits<W>) -> bool {
    if W == 1 { spots.0[0] & spots.0[0].wrapping_sub(1) == 0 } else { spots.len() == 1 }
}

impl<const W: usize> Tree for Race<'_, W> {
    type Node = Heat<W>;

    fn root(&self) -> Heat<W> {
        let mut heat = Heat {
            pieces: [0, 1].map(|player| pieces_of(self.state, player)),
            threats: [Bits::EMPTY; 2],
            below_threats: [Bits::EMPTY; 2],
            empty: self.free,
            playable: self.state.legal_moves().into_iter().filter(|it| it.arrives()).map(Move::to).collect(),
            moves_left: self.free.len() as Depth,
            mover: self.hero,
            won: false,
            images: vec![0; self.spot_keys.symmetries()],
        };
        for player in 0..2 {
            self.note_threats(&mut heat, player, &self.rows[player]);
            heat.pieces[player].iter().for_each(|spot| self.add_to_images(&mut heat.images, player, spot));
        }
        heat
    }

    #[inline]
    fn hero_moves(&self, heat: &Heat<W>) -> bool {
        heat.mover == self.hero
    }

    #[inline]
    fn list_moves(&self, heat: &Heat<W>, moves: &mut Vec<Move>) {
        let [wins, blocks] = [heat.mover, 1 - heat.mover].map(|player| heat.threats[player] & heat.playable);
        let choices = [wins, self.safe_spots(heat), blocks].into_iter().find(|spots| !spots.is_empty());
        moves.clear();
        moves.extend(choices.unwrap_or(heat.playable).iter().map(|spot| Move::place(heat.mover, 0, spot)));
    }

    #[inline]
    fn play(&self, heat: &Heat<W>, chosen: Move, _: Question, child: &mut Heat<W>) {
        let (player, spot) = (heat.mover, chosen.to());
        let taken = Bits::single(spot);
        child.pieces = heat.pieces;
        child.pieces[player] |= taken;
        child.threats = heat.threats.map(|threats| threats - taken);
        child.below_threats = heat.below_threats;
        (child.empty, child.playable) = (heat.empty - taken, heat.playable - taken);
        if let Some(stacks) = &self.stacks {
            child.playable.insert_if(spot + stacks.count, spot + stacks.count < stacks.above.len());
        }
        (child.moves_left, child.mover) = (heat.moves_left - 1, 1 - player);
        child.won = heat.threats[player].contains(spot);
        self.note_threats(child, player, &self.rows_through[player][spot]);
        child.images.copy_from_slice(&heat.images);
        self.add_to_images(&mut child.images, player, spot);
    }

    /// A stalemate draws, so the attacker of each question that is asked needs a row.
    #[inline]
    fn judge(&self, heat: &Heat<W>, question: Question) -> Bounds {
        let attacker = if question.hero_attacks { self.hero } else { 1 - self.hero };
        let won_by = |player, moves| if player == attacker { Bounds::exactly(moves) } else { Bounds::HOPELESS };
        let least = if attacker == heat.mover { 3 } else { 4 };
        if heat.won {
            won_by(1 - heat.mover, 0)
        } else if heat.moves_left == 0 {
            Bounds::HOPELESS
        } else if heat.threats[heat.mover].intersects(&heat.playable) {
            won_by(heat.mover, 1)
        } else if self.safe_spots(heat).is_empty() {
            won_by(1 - heat.mover, 2)
        } else if let Some(stacks) = &self.stacks {
            self.judge_stacks(heat, stacks, attacker, least)
        } else if self.can_be_blocked(heat, attacker) {
            Bounds::HOPELESS
        } else {
            Bounds::at_least(least)
        }
    }

    /// The number of pieces tells who is to move.
    #[inline]
    fn key(&self, heat: &Heat<W>, question: Question, _: Depth) -> Key {
        Key::of(heat.images.iter().copied().min().unwrap_or_default()).with(question.code())
    }

    #[inline]
    fn promise(&self, heat: &Heat<W>, chosen: Move, child: &Heat<W>) -> u32 {
        let open_rows = |player: usize| {
            let rows = self.rows_through[player][chosen.to()].iter();
            rows.filter(|row| !row.intersects(&heat.pieces[1 - player])).count() as u32
        };
        (child.threats[heat.mover].len() as u32) << 16 | (open_rows(0) + open_rows(1))
    }

    #[inline]
    fn bytes(&self, heat: &Heat<W>) -> usize {
        size_of_val(&heat.images[..])
    }
}
