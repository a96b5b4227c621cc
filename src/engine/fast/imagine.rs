//! Makes up the secrets that a view leaves out, so that the game could have come to the result.

use super::mode::Shared;
use super::position::Position;
use crate::board::{Bits, Spot};
use crate::engine::{Move, Occupant, Random, Stage};
use crate::rules::UNLIMITED;

/// How often all the unseen moves are drawn at once, before they are fitted in one by one.
const DRAWS_AT_ONCE: usize = 40;
/// The steps of fitting them in: so many, and some more for each cloaked spot.
const STEPS: usize = 2_000;
const STEPS_A_SPOT: usize = 8;

/// A made-up move.
#[derive(Clone, Copy)]
enum Guess {
    Placed(Move),
    Bumped(Spot),
    /// It bumped into a piece at a time when the player had more in reserve, or more was cloaked.
    BumpedEarlier,
}

impl<const W: usize> Position<W> {
    /// Says whether a possible world was found. If not, the position is of no use.
    ///
    /// Pieces are added only where the viewer sees none, so the viewer's legal moves stay as they are.
    pub fn imagine(&mut self, cx: Shared<'_, W>, viewer: Option<usize>, random: &mut Random) -> bool {
        let others = move || (0..cx.players).filter(move |&player| Some(player) != viewer);
        let (role, phase) = (self.role(cx), self.phase(cx));
        if role.simultaneous {
            for player in others().filter(|&player| player < role.player && phase.plays[player]) {
                self.turn.player = player as u8;
                self.secrets.choices[player] = self.choose_from_list(cx, random);
            }
            self.turn.player = role.player as u8;
        }
        if role.cloaked.is_empty() {
            return true;
        }
        // For each unseen move, who made it.
        let mut unseen = Vec::new();
        for player in others() {
            let pieces = self.restore_start(cx, player) + self.secrets.attempts[player] as usize;
            unseen.extend(std::iter::repeat_n(player, pieces.saturating_sub(self.by_color[player].len())));
        }
        (0..DRAWS_AT_ONCE).any(|_| self.draw_at_once(cx, &unseen, random)) || self.fit_one_by_one(cx, unseen, random)
    }

    /// Puts back a player's hidden pieces that have stood there from the start, and counts all that have.
    fn restore_start(&mut self, cx: Shared<'_, W>, player: usize) -> usize {
        let mut started = 0;
        for (index, piece) in cx.rules.pieces.iter().enumerate() {
            let spots: Bits<W> = piece.start[player].resized();
            started += spots.len();
            for spot in (spots - self.occupied).iter() {
                if self.reserves[index][player] > 0 {
                    self.draw(Move::place(player, index, spot));
                }
                self.put(cx, player, index, spot);
            }
        }
        started
    }

    /// Guesses all the moves, and takes them back unless the world is possible.
    fn draw_at_once(&mut self, cx: Shared<'_, W>, unseen: &[usize], random: &mut Random) -> bool {
        let guesses: Vec<_> =
            unseen.iter().map_while(|&player| Some((player, self.guess(cx, player, random)?))).collect();
        let is_possible = guesses.len() == unseen.len() && !self.would_have_ended(cx) && self.play_goes_on(cx);
        if !is_possible {
            guesses.into_iter().for_each(|(player, guess)| self.take_back(cx, player, guess));
        }
        is_possible
    }

    /// Keeps only the guesses that do not end the game, and takes back an earlier one whenever no more will fit.
    fn fit_one_by_one(&mut self, cx: Shared<'_, W>, mut unseen: Vec<usize>, random: &mut Random) -> bool {
        let cloaked = self.role(cx).cloaked;
        let (mut guesses, mut misses, mut has_ended) = (Vec::new(), 0, self.would_have_ended(cx));
        for _ in 0..STEPS + STEPS_A_SPOT * cloaked.len() {
            if unseen.is_empty() && !has_ended && self.play_goes_on(cx) {
                self.secrets.bumped.iter_mut().for_each(|bumped| *bumped &= self.occupied);
                return true;
            } else if unseen.is_empty() || misses > (cloaked - self.occupied).len() {
                if !guesses.is_empty() {
                    let (player, guess) = guesses.swap_remove(random.below(guesses.len()));
                    self.take_back(cx, player, guess);
                    unseen.push(player);
                    has_ended = self.would_have_ended(cx);
                } else if unseen.is_empty() {
                    return false;
                }
                misses = 0;
            }
            let index = random.below(unseen.len());
            misses += 1;
            let Some(guess) = self.guess(cx, unseen[index], random) else { continue };
            let ends = self.would_have_ended(cx);
            // A check such as `fewer than 3 pieces` holds until enough are put back.
            if ends && !has_ended {
                self.take_back(cx, unseen[index], guess);
            } else {
                guesses.push((unseen.swap_remove(index), guess));
                (misses, has_ended) = (0, ends);
            }
        }
        false
    }

    /// Plays one of a player's unseen moves at random, if there is room for it.
    fn guess(&mut self, cx: Shared<'_, W>, player: usize, random: &mut Random) -> Option<Guess> {
        let no_room = (!cx.rules.try_again).then_some(Guess::BumpedEarlier);
        let held = || (0..cx.pieces).filter(|&piece| self.reserves[piece][player] > 0);
        let Some(piece) = held().nth(random.below(held().count())) else { return no_room };
        let roles_so_far = cx.tables.roles[player..].iter().step_by(cx.players).take(usize::from(self.turn.phase) + 1);
        let stocks = roles_so_far.flat_map(|role| &role.stocks).filter(|stock| stock.first.piece() == piece);
        let role = self.role_of(cx, player);
        let mut spots = role.cloaked & stocks.fold(Bits::EMPTY, |spots, stock| spots | stock.allowed);
        spots -= if cx.rules.try_again { self.occupied } else { self.by_color[player] | self.secrets.bumped[player] };
        if spots.is_empty() {
            return no_room;
        }
        let spot = cx.draw_spot(&spots, random);
        if self.occupied.contains(spot) {
            self.secrets.bumped[player].insert(spot);
            return Some(Guess::Bumped(spot));
        }
        let placement = Move::place(player, piece, spot);
        self.draw(placement);
        self.put(cx, player, role.kinds[piece].promotion(spot).unwrap_or(piece), spot);
        Some(Guess::Placed(placement))
    }

    fn take_back(&mut self, cx: Shared<'_, W>, player: usize, guess: Guess) {
        match guess {
            Guess::Placed(placement) => {
                let Occupant { color, piece } = self.occupant(cx, placement.to());
                self.lift(cx, color, piece, placement.to());
                let reserve = &mut self.reserves[placement.piece()][player];
                *reserve += u32::from(*reserve != UNLIMITED);
            }
            Guess::Bumped(spot) => self.secrets.bumped[player] -= Bits::single(spot),
            Guess::BumpedEarlier => {}
        }
    }

    /// Whether a check holds that has been tried on this board. A phase's own are first tried after its first move.
    fn would_have_ended(&self, cx: Shared<'_, W>) -> bool {
        let (turn, checks) = (&self.turn, &self.phase(cx).checks);
        let was_tried = |index: u32| {
            turn.turns > 0 || turn.moves_made > 0 || turn.played_before && !checks[index as usize].in_phase
        };
        let mut tried = cx.goals[usize::from(turn.phase)].iter().filter(|goal| was_tried(goal.index));
        tried.any(|goal| (0..cx.players).any(|player| self.holds(cx, goal, player)))
    }

    /// Whether neither the phase nor the game would have ended for want of a move.
    fn play_goes_on(&self, cx: Shared<'_, W>) -> bool {
        self.can_move(cx, self.turn.player.into()) || {
            let mut settled = self.clone();
            settled.turn.stage = Stage::Free;
            !settled.settle_fully(cx)
        }
    }
}
