//! `redscience ugi`. One thread reads and answers commands while another searches.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, thread};

use clap::Args;

use super::go::{Job, Limits};
use super::{check_game, read_line};
use crate::cli::{Context, Done, load};
use crate::engine::{Game, State, Verdict};
use crate::language::source::{clean, excerpt};
use crate::play::MoveList;
use crate::search::{Bot, BotSpec, Stop, TurnClock};

/// Room for a position of a million moves.
const LONGEST_COMMAND: usize = 16 << 20;
const NO_POSITION: &str = "there is no position, since the last one was refused";

/// Be an engine that speaks the Universal Game Interface
#[derive(Args)]
pub(in crate::cli) struct Ugi {
    /// A bundled game or a rule file
    game: PathBuf,
    #[command(flatten)]
    changes: load::GameOptions,
}

enum Order {
    NewGame,
    Search(Job),
    /// Answers a `go` in its turn, without a move.
    Decline,
}

impl Ugi {
    pub fn run(self, context: &Context) -> Done {
        let game = self.changes.game(&self.game)?;
        check_game(&game)?;
        let mut bot = Bot::from_spec(BotSpec::Hard, context.seed).remembering(&context.memory);
        bot.get_ready(&game);
        let (orders, queue) = mpsc::channel();
        thread::scope(|scope| {
            let searcher = thread::Builder::new().spawn_scoped(scope, move || search(queue, bot, context))?;
            let mut server = Server {
                context,
                state: Some(game.start()),
                game,
                orders,
                finite: Stop::default(),
                infinite: Stop::default(),
            };
            let served = server.serve();
            if served.is_err() {
                server.finite.raise();
            }
            // No `stop` can come any more.
            server.infinite.raise();
            drop(server);
            served.and(searcher.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }
}

fn search(queue: Receiver<Order>, mut bot: Bot, context: &Context) -> Done {
    let mut clock = TurnClock::default();
    for order in queue {
        match order {
            Order::NewGame => (bot, clock) = (bot.afresh(context.seed), TurnClock::default()),
            Order::Search(job) => job.run(&mut bot, &mut clock, context)?,
            Order::Decline => context.print(&format!("info string {NO_POSITION}\nbestmove none\n"))?,
        }
    }
    Ok(())
}

struct Server<'a> {
    context: &'a Context,
    game: Game,
    /// There is none after a `position` that was refused: the sender has left the one before.
    state: Option<State>,
    orders: Sender<Order>,
    /// These end the searches that were asked for since the last `stop`: those with limits, and those without.
    finite: Stop,
    infinite: Stop,
}

impl Server<'_> {
    fn serve(&mut self) -> Done {
        let mut input = io::stdin().lock();
        while let Some(line) = read_line(&mut input, LONGEST_COMMAND)? {
            let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
            match words.next() {
                word if line.len() >= LONGEST_COMMAND => {
                    self.state.take_if(|_| word == Some("position"));
                    self.remark("a command of over 16 MiB is refused")?
                }
                None | Some("setoption") => {}
                Some("ugi") => self.introduce()?,
                Some("isready") => self.context.print("readyok\n")?,
                Some("uginewgame") => {
                    self.state = Some(self.game.start());
                    self.order(Order::NewGame);
                }
                Some("position") => match self.position(words) {
                    Ok(state) => self.state = Some(state),
                    Err(reason) => {
                        self.state = None;
                        self.remark(&reason)?
                    }
                },
                Some("go") => self.go(words)?,
                Some("query") => self.query(words.next().unwrap_or_default())?,
                Some(word @ ("stop" | "quit")) => {
                    std::mem::take(&mut self.finite).raise();
                    std::mem::take(&mut self.infinite).raise();
                    if word == "quit" {
                        break;
                    }
                }
                Some(other) => self.remark(&format!("unknown command `{}`", excerpt(other)))?,
            }
        }
        Ok(())
    }

    fn introduce(&self) -> Done {
        let (version, title) = (env!("CARGO_PKG_VERSION"), self.game.title());
        self.context
            .print(&format!("id name redscience {version} ({title})\nid author the redscience project\nugiok\n"))
    }

    fn remark(&self, text: &str) -> Done {
        self.context.print(&format!("info string {}\n", clean(text)))
    }

    /// The searcher is gone only if output has failed, and it reports that itself.
    fn order(&self, order: Order) {
        let _ = self.orders.send(order);
    }

    fn position<'w>(&self, mut words: impl Iterator<Item = &'w str>) -> Result<State, String> {
        let start: Vec<&str> = words.by_ref().take_while(|&word| word != "moves").collect();
        let mut state = match start[..] {
            ["startpos"] => self.game.start(),
            ["fen", ref fields @ ..] => {
                self.game.start_from(&fields.join(" ")).map_err(|why| format!("in the FEN, {why}"))?
            }
            _ => return Err("write `position startpos` or `position fen ...`, and then any `moves ...`".into()),
        };
        MoveList::new(&words.collect::<Vec<_>>()).play(&mut state)?;
        Ok(state)
    }

    fn go<'w>(&self, words: impl Iterator<Item = &'w str>) -> Done {
        let Some(state) = &self.state else {
            self.order(Order::Decline);
            return Ok(());
        };
        let seat = state.seat().unwrap_or(0);
        let (limits, complaints) = Limits::read(words, seat_on_turn(state));
        complaints.first().map_or(Ok(()), |complaint| self.remark(complaint))?;
        let stop = if limits.is_infinite { &self.infinite } else { &self.finite }.clone();
        self.order(Order::Search(Job { view: state.view(seat), limits, stop }));
        Ok(())
    }

    fn query(&self, question: &str) -> Done {
        let Some(state) = &self.state else { return self.remark(NO_POSITION) };
        let outcome = state.outcome();
        let response = match question {
            "p1turn" => (seat_on_turn(state) == 0).to_string(),
            "gameover" => outcome.is_some().to_string(),
            "result" => match outcome.map(|outcome| outcome.verdict(0)) {
                None => "none",
                Some(Verdict::Win) => "p1win",
                Some(Verdict::Loss) => "p2win",
                Some(Verdict::Draw) => "draw",
            }
            .to_owned(),
            _ => return self.remark(&format!("unknown query `{}`: ask p1turn, gameover or result", excerpt(question))),
        };
        self.context.print(&format!("response {response}\n"))
    }
}

/// The seat that moves next, or for which a die is rolled. Engines whose players alternate pass the turn on after the last
/// move too, and referees compare their answers.
fn seat_on_turn(state: &State) -> usize {
    let player = state.rolling().map(|(player, _)| player).or(state.actor());
    state.seat_of(player.unwrap_or_else(|| state.last_mover().map_or(0, |mover| mover ^ 1)))
}
