//! What a bot knows of a game in which everything is seen: which search suits it, and what guides that.

use std::sync::Arc;

use super::estimate::{self, Aims, Model};
use super::expectimax::Net;
use super::meter::Meter;
use super::minimax::Manner;
use super::tree::Payoffs;
use super::tree::guided::{Habits, Setting};
use crate::engine::Game;
use crate::rules::{Measure, Ownership, Piece, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Minimax,
    Guided,
    Expectimax,
    /// The tree search that knows nothing.
    Plain,
}

impl Style {
    pub fn has_a_tree(self) -> bool {
        matches!(self, Self::Guided | Self::Plain)
    }
}

#[derive(Clone)]
pub(super) struct Skill {
    pub style: Style,
    pub manner: Arc<Manner>,
    pub model: Arc<Model>,
    /// If the game is one for the guided search.
    pub guide: Option<(Arc<Setting>, Arc<Habits>)>,
    /// Whether minimax can hope to see the end. It cannot where both may go on passing and filling in.
    pub can_prove: bool,
    /// What expectimax goes by. In a game of dice there is no guide, and the model is blank.
    pub net: Option<Arc<Net>>,
}

impl Skill {
    /// What the rules alone give, or why they give nothing. It is always the same, unless the meter cuts it short.
    pub fn guessed(game: &Game, meter: &mut Meter) -> Result<Self, &'static str> {
        obstacle(game).map_or(Ok(()), Err)?;
        let rules = game.rules();
        let aims = Aims::of(rules);
        let manner = Arc::new(Manner::of(rules, &aims));
        if game.has_luck() {
            let net = aims.iter().all(Aims::is_to_arrive).then(|| Net::of_a_race(game)).flatten().map(Arc::new);
            let style = if net.is_some() { Style::Expectimax } else { Style::Plain };
            return Ok(Self {
                style,
                manner,
                model: Arc::new(Model::blank(rules)),
                guide: None,
                can_prove: false,
                net,
            });
        }
        let model = Arc::new(estimate::with_tempo(estimate::guess(rules, &aims), game, manner.settles, meter));
        let is_about_chains = aims.iter().any(|aims| aims.connecting != 0.0 || aims.enclosing != 0.0);
        let guide = is_about_chains.then(|| Setting::of(rules, &aims)).flatten().map(Arc::new);
        let guide = guide.map(|setting| (Arc::clone(&setting), Arc::new(Habits::guessed(&setting))));
        // Where captures are compulsory and pieces decide, no estimate beats chance without a look at the reply.
        let can_be_tried = !manner.has_duties || !rules.rankings.is_empty();
        let style = match guide {
            Some(_) => Style::Guided,
            None if defies_a_sum(rules, &aims) || can_be_tried && estimate::misleads(&model, game, meter) => {
                Style::Plain
            }
            None => Style::Minimax,
        };
        let can_prove = !(game.has_passing() && aims[0].enclosing != 0.0);
        Ok(Self { style, manner, model, guide, can_prove, net: None })
    }
}

/// Whether a game turns on something that no sum of weights is guessed for.
fn defies_a_sum(rules: &Rules, aims: &[Aims; 2]) -> bool {
    let mut measures = aims.iter().flat_map(|aims| &aims.scores).map(|&(measure, _)| measure).peekable();
    let has_no_sides = rules.ownership != Ownership::Assigned && measures.peek().is_none();
    let surrounds = rules.every_piece().any(Piece::surrounds);
    let lives_on_liberties = surrounds && estimate::trades_pieces(rules) && !rules.every_piece().any(Piece::ever_moves);
    let connects = aims.iter().any(|aims| aims.connecting != 0.0);
    // Small boards are won long before the game is, and the number of groups jumps with every stone that joins two.
    has_no_sides
        || rules.sharing.is_some()
        || connects
        || lives_on_liberties
        || measures.any(|it| matches!(it, Measure::Boards | Measure::Groups(_)))
}

/// What keeps a game from being one of rivals who see everything: two of them, or with dice any number.
pub(crate) fn obstacle(game: &Game) -> Option<&'static str> {
    let payoffs = Payoffs::of(game);
    match game.seats() {
        _ if game.chaos_seat().is_some() => Some("it has the luck of Chaos in it"),
        1 => Some("it has only one player"),
        3.. if !payoffs.has_luck => Some("it has more than two players, and no dice"),
        _ if !payoffs.all_is_seen => Some("its players have secrets"),
        _ if game.deck().is_some() || game.rules().shuffles.is_some() => Some("it has cards or shuffled pieces"),
        _ if payoffs.has_stake => Some("it is played for a score"),
        _ => game.all_may_win_or_lose().then_some("its players can win or lose together"),
    }
}
