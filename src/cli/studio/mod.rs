//! `redscience studio`: serves the page, and passes its requests on to [`Studio`].

mod bells;
mod door;
mod file;
mod page;
mod socket;
mod thinking;

use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::ListenerExt;
use clap::Args;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use super::context::{print_error, printable_json};
use super::load::{GameOptions, RuleFile};
use super::{Context, Done, Failure, files, interrupt};
use crate::search::Stop;
use crate::search::practice::Memory;
use crate::studio::{Studio, secret};
use bells::Bells;
use file::FollowedFile;
use thinking::Lanes;

/// A browser keeps texts and games by port, so the same one is tried first, and then so many after it.
const USUAL_PORT: u16 = 7373;
const SPARE_PORTS: u16 = 20;
const MOST_GUESTS: usize = 40;
/// How often FILE and Ctrl-C are looked at.
const TICK: Duration = Duration::from_millis(150);

/// Choose, play, write and measure games in a browser
#[derive(Args)]
pub(super) struct StudioCommand {
    /// A bundled game to open, or a rule file to open and save to [default: the gallery]
    game: Option<PathBuf>,
    /// The port to listen on; 0 takes any that is free [default: 7373, or the next that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address, but do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Let guests on the local network in too
    #[arg(long)]
    share: bool,
    #[command(flatten)]
    changes: GameOptions,
}

/// What all connections share.
struct Server {
    studio: Studio,
    memory: Arc<Memory>,
    hosts_token: String,
    /// What guests need to know, if any are let in.
    guests: Option<Guests>,
    places_for_guests: Arc<Semaphore>,
    /// The game that the host's page opens first.
    start: Value,
    file: Option<FollowedFile>,
    lanes: Lanes,
    bells: Bells,
}

struct Guests {
    token: String,
    /// With the token in it.
    address: String,
}

impl StudioCommand {
    pub fn run(self, context: &Context) -> Done {
        let (start, file) = self.start()?;
        let (listener, stop) = (self.listen()?, interrupt::stop_on_ctrl_c());
        let port = listener.local_addr()?.port();
        let (hosts_token, guests_token) = (secret(), secret());
        let address = |ip: IpAddr, token: &str| format!("http://{}/#token={token}", SocketAddr::new(ip, port));
        let own = address(Ipv4Addr::LOCALHOST.into(), &hosts_token);
        context.print(&format!("The studio is at this address, until you press Ctrl-C:\n{own}\n"))?;
        let mut guests = None;
        if self.share {
            let addresses: Vec<String> = local_addresses().into_iter().map(|ip| address(ip, &guests_token)).collect();
            context.print(&invitation(&addresses))?;
            guests = addresses.into_iter().next().map(|address| Guests { token: guests_token, address });
        }
        let server = Arc::new(Server {
            studio: Studio::new(context.seed),
            memory: Arc::clone(&context.memory),
            hosts_token,
            guests,
            places_for_guests: Arc::new(Semaphore::new(MOST_GUESTS)),
            start,
            file,
            lanes: Lanes::new(rayon::current_num_threads()),
            bells: Bells::new(),
        });
        if !self.no_open {
            // Some openers return only when the browser is closed.
            std::thread::spawn(move || {
                if open::that(&own).is_err() {
                    print_error("note: no browser could be opened, so open the address yourself\n");
                }
            });
        }
        let mut builder = tokio::runtime::Builder::new_current_thread();
        let runtime = builder.enable_all().thread_stack_size(super::background::STACK_BYTES).build()?;
        let served = runtime.block_on(serve(listener, &server, &stop));
        runtime.shutdown_background();
        keep_secret_games(&server.studio);
        Ok(served?)
    }

    /// What the page is told of GAME, and the file that it may save to. A file's mistakes are for the page to show.
    fn start(&self) -> Result<(Value, Option<FollowedFile>), Failure> {
        let Some(name) = &self.game else {
            let needs_game = || Failure::usage("--rule and --position need a GAME to change");
            return (self.changes == GameOptions::default()).then_some((Value::Null, None)).ok_or_else(needs_game);
        };
        let mut file = RuleFile::find(name)?;
        if self.changes != GameOptions::default() {
            let game = self.changes.compile(&mut file)?;
            if !self.changes.rules.is_empty() {
                (file.text, file.path) = (game.whole_text(), None);
            }
        }
        let start = json!({ "name": file.name, "text": file.text, "position": self.changes.position });
        Ok((start, file.path.map(FollowedFile::new)))
    }

    fn listen(&self) -> Result<TcpListener, Failure> {
        let ip = if self.share { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let (first, spare) = self.port.map_or((USUAL_PORT, SPARE_PORTS), |port| (port, 0));
        for port in first..=first + spare {
            match TcpListener::bind((ip, port)) {
                Err(error) if error.kind() == io::ErrorKind::AddrInUse => {}
                Err(error) => {
                    return Err(Failure::Input(format!("cannot listen on port {port}: {}", files::cause(&error))));
                }
                Ok(listener) if port == first => return Ok(listener),
                Ok(listener) => {
                    print_error(&format!("note: port {first} is busy, so this studio is on port {port}\n"));
                    return Ok(listener);
                }
            }
        }
        Err(Failure::Input(format!(
            "port {first} is busy: another program, perhaps another studio, listens on it\n  \
             help: name another with --port, or any that is free with --port 0"
        )))
    }
}

async fn serve(listener: TcpListener, server: &Arc<Server>, stop: &Stop) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    // Answers are small, and must not wait for more to send.
    let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| drop(stream.set_nodelay(true)));
    let service = door::router(Arc::clone(server)).into_make_service_with_connect_info::<SocketAddr>();
    let serving = tokio::spawn(axum::serve(listener, service).into_future());
    while !stop.is_raised() && !serving.is_finished() {
        tokio::time::sleep(TICK).await;
        if server.file.as_ref().is_some_and(FollowedFile::has_changed) {
            server.bells.file.send_replace(());
        }
    }
    Ok(())
}

/// This machine's addresses on its networks, the likeliest first. Without a network it is that of loopback.
fn local_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
    let mut addresses: Vec<IpAddr> = usable.map(|interface| interface.ip()).collect();
    // Homes and schools mostly use the first two ranges, and containers the third.
    let rank = |ip: &IpAddr| ["192.168.", "10.", "172."].iter().position(|range| ip.to_string().starts_with(range));
    addresses.sort_by_key(|ip| rank(ip).unwrap_or(usize::MAX));
    if addresses.is_empty() {
        print_error("warning: this machine is on no network, so only its own browsers can be guests\n");
        addresses.push(Ipv4Addr::LOCALHOST.into());
    }
    addresses
}

fn invitation(addresses: &[String]) -> String {
    let code = addresses.first().filter(|_| io::stdout().is_terminal()).and_then(|first| QrCode::new(first).ok());
    // A code has to be dark on light, whatever the terminal's colors.
    let style = anstyle::AnsiColor::Black.on(anstyle::AnsiColor::BrightWhite);
    let drawn = code.map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
    let drawn: String = drawn.lines().map(|line| format!("{style}{line}{style:#}\n")).collect();
    format!("Up to {MOST_GUESTS} guests on the local network can open:\n{}\n{drawn}", addresses.join("\n"))
}

/// Pages keep their own games, but for those with secrets.
fn keep_secret_games(studio: &Studio) {
    for record in studio.records_at_risk() {
        let draft = tempfile::Builder::new().prefix("redscience-").suffix(".json").tempfile();
        let kept = draft.and_then(|mut draft| {
            io::Write::write_all(&mut draft, printable_json(&record).as_bytes())?;
            Ok(draft.keep()?.1)
        });
        print_error(&match kept {
            Ok(path) => format!("note: a game with secrets was still on; its record is {}\n", files::label(&path)),
            Err(error) => format!("warning: a game with secrets could not be kept: {}\n", files::cause(&error)),
        });
    }
}
