//! Which games are a [`RowGame`](super::row_game::RowGame). It plays without the engine, so every primitive has to be
//! known to make no difference to it.

use super::engine_tree::EngineTree;
use super::tree::Value;
use crate::board::Bits;
use crate::engine::State;
use crate::rules::{Ban, Cause, Check, Condition, Ownership, Phase, Piece, Row, Rules, Ruling, TurnOption};

/// With more places for a row than this, going through them costs more than it saves.
const MOST_ROWS: usize = 8192;

/// The player to move, if two just take turns at filling the `free` spots, with nothing else to do or to count.
pub(super) fn player_to_place(engine: &EngineTree, free: usize) -> Option<usize> {
    let (state, history) = (engine.root, &engine.history);
    let Rules {
        board,
        claiming,
        counted_regions: _,
        players,
        chaos,
        partners,
        // Nothing is flanked.
        hostile: _,
        ownership,
        pieces,
        pieces_by_player,
        phases,
        // The position tells what is left of these.
        first_turn_moves: _,
        swap: _,
        // `history.stalemate` tells what comes of these.
        rankings: _,
        stalemate: _,
        extra_points: _,
        // These matter only to regions and cloaked spots, or not to play at all.
        sides: _,
        try_again: _,
        colors: _,
        title: _,
        description: _,
        statements: _,
        classroom: _,
        counters,
        stake,
        // These matter only with reactions.
        option_names: _,
        check_after_effects: _,
        clears_who_is_out: _,
        // `has_counts_or_dice` reads these.
        seeds: _,
        cards: _,
        shuffles: _,
        dice: _,
        tracks: _,
        sharing: _,
    } = state.game().rules();
    let ([phase], [piece], mover) = (&phases[..], &pieces[..], state.player_of_single_move()?) else { return None };
    let fits = (*players, *chaos, *partners, *ownership) == (2, false, false, Ownership::Assigned)
        && is_only_placed(piece)
        && !claiming.applies()
        && pieces_by_player.is_empty()
        && counters.is_empty()
        && stake.is_none()
        && !state.game().rules().has_counts_or_dice()
        && is_taking_turns(phase, board.stack_count().is_some())
        && !state.swap_is_open(&history.past)
        && state.reserve(mover, 0) as usize >= free.div_ceil(2)
        && state.reserve(1 - mover, 0) as usize >= free / 2
        && state.turns_before_limit(&history.past) as usize >= free
        && history.stalemate == Some(Value::Draw);
    fits.then_some(mover)
}

fn is_only_placed(piece: &Piece) -> bool {
    let Piece {
        // It matters only to a piece that moves.
        racing: _,
        placing,
        moves,
        stops_on,
        safe_on: _,
        enclosed_on: _,
        footprint,
        captures,
        promotions,
        powers,
        captives: _,
        reserve: _,
        start: _,
        name: _,
        glyphs: _,
        costs,
    } = piece;
    placing.is_empty()
        && stops_on.is_none()
        && footprint.is_none()
        && moves.is_empty()
        && captures.is_empty()
        && promotions.is_empty()
        && powers.is_empty()
        && costs.is_empty()
}

/// [`winning_rows`] looks at the checks.
fn is_taking_turns(phase: &Phase, on_stacks: bool) -> bool {
    let Phase {
        moves_per_turn,
        plays,
        simultaneous,
        locked,
        cloaked,
        options,
        bans,
        stalemates,
        checks: _,
        seconds_per_turn: _,
        reactions,
        forbidden,
    } = phase;
    (*moves_per_turn, &plays[..], *simultaneous) == (1, &[true; 2], false)
        && cloaked.is_empty()
        && reactions.is_empty()
        && forbidden.is_empty()
        && locked[0] == locked[1]
        && (locked[0].is_empty() || !on_stacks)
        && options.iter().all(|option| match option {
            TurnOption::OfferDraw => true,
            TurnOption::Pass => false,
        })
        && bans.iter().all(|ban| match ban {
            Ban::Moving | Ban::RepeatedBoard | Ban::PreviousBoard | Ban::Capture => true,
            Ban::Placing | Ban::QuietMove => false,
        })
        && stalemates.iter().all(|rule| match rule.cause {
            Cause::RepeatedMove | Cause::AllPass | Cause::Turns(_) | Cause::QuietTurns(_) => true,
            Cause::Occurs(_) | Cause::CannotMove | Cause::Lull(_) | Cause::If(_) => false,
        })
}

/// The sets of spots within `room` that make a row for a player, if only rows end the game.
pub(super) fn winning_rows<const W: usize>(state: &State, player: usize, room: Bits<W>) -> Option<Vec<Bits<W>>> {
    let mut rows = Vec::new();
    for check in &state.phase().checks {
        // With one kind of piece, a player's pieces are all of one shape.
        let &Check {
            condition: Condition::Row(Row { length, exactly: false, directions, same_shape: _ }),
            ruling: Ruling::Wins,
            only_for,
            in_phase: _,
            statement: _,
        } = check
        else {
            return None;
        };
        if only_for.is_none_or(|only| only == player) {
            let places = state.game().rules().board.windows(length, directions);
            let places = places.map(|row| row.iter().copied().collect::<Bits<W>>());
            rows.extend(places.filter(|row| row.is_subset(&room)).take(MOST_ROWS + 1 - rows.len()));
        }
    }
    (rows.len() <= MOST_ROWS).then_some(rows)
}
