//! `redscience moves`.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Map, Value, json};

use super::{Context, Done, Failure, load, move_arguments};
use crate::board::{SpotSet, join_coordinates};
use crate::draw::{flow, picture, standing, svg};
use crate::engine::{Cards, Game, Held, View};
use crate::play::{
    Audience, Forfeit, Joiner, MoveList, Narrator, Timeline, check_flip, moves_in_reading_order, spell_all,
};
use crate::scene::Scene;

/// Show the position after some moves, and the moves that are legal there
#[derive(Args)]
pub(super) struct Moves {
    /// A bundled game or a rule file
    game: PathBuf,
    /// Moves such as 2,3, b3 or c3-d4; forced ones are given too
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// Show the start, and the position after each move
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    changes: load::GameOptions,
}

/// How positions are shown.
#[derive(Args)]
pub(super) struct Format {
    /// Leave out what this seat, counted from 1, cannot see
    #[arg(long = "as", value_name = "SEAT")]
    seat: Option<usize>,
    /// Print one JSON object a position
    #[arg(long)]
    json: bool,
    /// Print one SVG picture a position
    #[arg(long, conflicts_with = "json")]
    svg: bool,
    /// Draw the board from the other side
    #[arg(long, conflicts_with = "json")]
    flip: bool,
}

/// A list of moves to show.
pub(super) struct Listing<'a> {
    pub game: &'a Game,
    /// By seat.
    pub names: Vec<String>,
    pub moves: Vec<&'a str>,
    /// What ended the game after the last move, if the rules did not.
    pub forfeit: Option<Forfeit>,
    /// Whether every position is shown, or only the last.
    pub each: bool,
}

impl Moves {
    pub fn run(self, context: &Context) -> Done {
        let game = self.changes.game(&self.game)?;
        let (names, moves) = (seat_names(&game), move_arguments::split_moves(&self.moves).collect());
        self.format.show(&Listing { game: &game, names, moves, forfeit: None, each: self.each }, context)
    }
}

impl Format {
    pub fn show(&self, listing: &Listing, context: &Context) -> Done {
        let audience = match (self.seat, listing.game.seats()) {
            (None, _) => Audience::AllSeeing,
            (Some(seat), seats) if (1..=seats).contains(&seat) => Audience::Seat(seat - 1),
            (Some(seat), seats) => {
                return Err(Failure::usage(format!("there is no seat {seat}: --as takes 1 to {seats}")));
            }
        };
        if self.flip {
            check_flip(listing.game).map_err(Failure::usage)?;
        }
        let narrator = Narrator::new(listing.game, &listing.names);
        let mut timeline = Timeline::new(listing.game);
        let (mut news, mut last_move, mut glimpsed) = (String::new(), SpotSet::EMPTY, Vec::new());
        let mut joiner = Joiner::default();
        let mut list = MoveList::new(&listing.moves);
        loop {
            let is_last = list.is_empty();
            // People are not shown a deal card by card.
            if is_last || listing.each && (self.json || self.svg || joiner.unfinished().is_none()) {
                let forfeit = listing.forfeit.filter(|_| is_last);
                let view = if forfeit.is_some() { Audience::AllSeeing } else { audience }.view(timeline.state());
                let scene = || Scene::of(&view).named(&listing.names).glimpsing(&glimpsed).flipped(self.flip);
                if self.json {
                    context.print_json(&as_json(&view, forfeit))?;
                } else if self.svg {
                    context.print(&(svg(&scene()) + "\n"))?;
                } else {
                    let scene = scene().last_move(last_move);
                    let board = picture(&scene, context.medium) + &standing(&scene);
                    let prospects =
                        narrator.result(&view, forfeit).unwrap_or_else(|| choices(&view, &narrator, context));
                    context.print(&format!("{news}{board}\n{prospects}{}", if is_last { "" } else { "\n" }))?;
                }
            }
            let Some(next) = list.next(timeline.state()).map_err(Failure::Input)? else { return Ok(()) };
            let event = timeline.play(next);
            if !self.json {
                let whole = event.seen_by(audience).and_then(|sighting| joiner.join(sighting));
                let sighting = whole.as_ref().or(joiner.unfinished());
                glimpsed = sighting.map(|sighting| sighting.glimpsed()).unwrap_or_default();
                news = sighting.map(|sighting| narrator.tell(sighting)).unwrap_or_default();
                news += if news.is_empty() { "" } else { "\n" };
                last_move = sighting.map(|it| if it.is_a_die() { last_move } else { it.spots() }).unwrap_or_default();
            }
        }
    }
}

/// What the seats are called when nobody sits in them.
pub(super) fn seat_names(game: &Game) -> Vec<String> {
    let name = |seat| if Some(seat) == game.chaos_seat() { "Chaos".to_owned() } else { format!("Seat {}", seat + 1) };
    (0..game.seats()).map(name).collect()
}

fn legal(view: &View) -> Vec<String> {
    moves_in_reading_order(view).into_iter().map(|legal| view.game().notation(legal)).collect()
}

fn choices(view: &View, narrator: &Narrator, context: &Context) -> String {
    let mover = narrator.mover(view);
    let legal =
        if view.game().speaks_in_letters() || view.game().deck().is_some() { spell_all(view) } else { legal(view) };
    let lead = format!("{mover} to move{}", if legal.is_empty() { "" } else { ":" });
    flow(std::iter::once(lead).chain(legal), " ", context.medium.width)
}

fn as_json(view: &View, forfeit: Option<Forfeit>) -> Value {
    let outcome = forfeit.map(|forfeit| forfeit.outcome(view)).or(view.outcome());
    let pieces: Map<String, Value> =
        view.pieces().map(|piece| (piece.spot(), format!("{} {}", piece.color(), piece.name()).into())).collect();
    let count = |held| match held {
        Held::Count(count) => json!(count),
        Held::Unlimited => json!("unlimited"),
        Held::Unknown => Value::Null,
    };
    json!({
        "seat": view.seat().filter(|_| outcome.is_none()).map(|seat| seat + 1),
        "legal": if outcome.is_none() { legal(view) } else { Vec::new() },
        "outcome": outcome.map(|outcome| outcome.verdicts().map(|verdict| verdict.as_str()).collect::<Vec<_>>()),
        "pieces": pieces,
        "reserves": view.reserves().map(|(piece, held)| (piece, count(held))).collect::<Map<_, _>>(),
        "position": view.hides_nothing().then(|| view.known().position()),
        "counters": view.counters().map(|(name, by_seat)| (name.to_owned(), json!(by_seat))).collect::<Map<_, _>>(),
        "counts": view.counts().map(|(at, count)| (join_coordinates(at), json!(count))).collect::<Map<_, _>>(),
        "dice": view.dice(),
        "cards": view.cards().map(counted_from_one),
        "scores": view.scores().map(|scores| scores.into_iter().map(number).collect::<Vec<_>>()),
        "out": (1..=view.game().seats()).filter(|seat| view.is_out(seat - 1)).collect::<Vec<_>>(),
    })
}

/// With seats as in all that the command prints.
fn counted_from_one(mut cards: Cards) -> Cards {
    cards.trick.iter_mut().for_each(|(seat, _)| *seat += 1);
    cards
}

/// Without a fraction unless it has one.
fn number(score: f64) -> Value {
    if score.fract() == 0.0 { json!(score as i64) } else { json!(score) }
}
