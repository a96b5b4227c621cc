//! The server of `redscience studio`. What the page does with it is tested in a browser, from `studio/tests/`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::WebSocket;

use crate::support::{Folder, redscience};

struct Studio {
    child: Child,
    port: u16,
    /// That of the host, and then that of guests.
    tokens: Vec<String>,
}

impl Studio {
    fn start(folder: &Folder, arguments: &[&str]) -> Self {
        let mut command = folder.command(&[&["studio", "--no-open", "--port", "0"], arguments].concat());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let count = 1 + usize::from(arguments.contains(&"--share"));
        let addresses: Vec<String> = lines.filter(|line| line.starts_with("http://")).take(count).collect();
        let port = addresses[0].split([':', '/']).nth(4).unwrap().parse().unwrap();
        Self {
            child,
            port,
            tokens: addresses.iter().map(|it| it.split_once("#token=").unwrap().1.to_owned()).collect(),
        }
    }

    fn stream(&self) -> TcpStream {
        TcpStream::connect(("127.0.0.1", self.port)).unwrap()
    }

    /// The whole response.
    fn get(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut response) = (self.stream(), String::new());
        let headers = headers.replace("PORT", &self.port.to_string()).replace('|', "\r\n");
        stream.write_all(format!("GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").as_bytes()).unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn connect(&self, visitor: usize) -> Socket {
        let address = format!("ws://127.0.0.1:{}/socket?token={}", self.port, self.tokens[visitor]);
        Socket(tungstenite::client(address, self.stream()).unwrap().0)
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

struct Socket(WebSocket<TcpStream>);

impl Socket {
    /// The answer, unless the connection is closed.
    fn try_ask(&mut self, errand: Value) -> Option<Value> {
        self.0.send(json!({ "id": 7, "errand": errand }).to_string().into()).ok()?;
        self.next_where(|it| it["id"] == 7)
    }

    fn next_where(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Option<Value> {
        let mut messages = std::iter::from_fn(|| self.0.read().ok()).filter(|it| it.is_text());
        messages.find_map(|it| serde_json::from_str::<Value>(it.to_text().ok()?).ok().filter(&is_wanted))
    }

    /// The key to a new desk with a bundled game.
    fn open(&mut self, name: &str) -> Value {
        let source = json!({ "bundled": { "name": name } });
        self.ask(json!({ "studio": { "open": { "source": source } } }))["reply"]["key"].clone()
    }

    fn act(&mut self, key: &Value, act: Value) -> Value {
        self.ask(json!({ "studio": { "desk": { "key": key, "act": act } } }))["reply"].clone()
    }

    fn ask(&mut self, errand: Value) -> Value {
        self.try_ask(errand).unwrap()
    }
}

#[test]
fn the_page_is_in_the_binary_and_nothing_else_is_served() {
    let studio = Studio::start(&Folder::new(), &[]);
    let page = studio.get("/", "Host: localhost:PORT");
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("frame-ancestors 'none'") && page.contains("main.js"));
    assert!(!page.contains(&studio.tokens[0]));
    assert!(studio.get("/main.js", "Host: 127.0.0.1:PORT").contains("text/javascript"));
    for path in ["/../Cargo.toml", "/Cargo.toml", "/page/main.js"] {
        assert!(studio.get(path, "Host: 127.0.0.1:PORT").starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn other_sites_and_wrong_tokens_are_refused() {
    for arguments in [&[][..], &["--share"]] {
        let studio = Studio::start(&Folder::new(), arguments);
        let status = |path: &str, headers: &str| studio.get(path, headers)[9..12].to_owned();
        let socket = format!("/socket?token={}", studio.tokens[0]);
        assert_eq!(status(&socket, "Host: 127.0.0.1:PORT|Origin: http://127.0.0.1:PORT"), "204");
        for headers in [
            "Host: other.example:PORT",
            "Host: localhost.other.example:PORT",
            "Host: other.example:PORT|Origin: http://other.example:PORT",
            "Host: 127.0.0.1:PORT|Origin: http://other.example",
            "Host: 127.0.0.1:PORT|Origin: http://127.0.0.1:1",
            "Host: 127.0.0.1:PORT|Origin: null",
        ] {
            assert_eq!([status(&socket, headers), status("/", headers)], ["403"; 2], "{headers}");
        }
        for path in ["/socket", "/socket?token=", &socket[..socket.len() - 1], &format!("{socket}A")] {
            assert_eq!(status(path, "Host: 127.0.0.1:PORT"), "403", "{path}");
        }
        assert_eq!(status("/", "Host: 192.0.2.1:PORT"), if arguments.is_empty() { "403" } else { "200" });
    }
}

#[test]
fn a_guest_reaches_no_file() {
    let folder = Folder::with_rules("Like \"base.rules\"\n");
    folder.write("base.rules", "Like Hex\n");
    let studio = Studio::start(&folder, &["game.rules", "--share"]);
    let (mut host, mut guest) = (studio.connect(0), studio.connect(1));
    let check = json!({ "studio": { "check": { "text": "Like \"base.rules\"" } } });
    assert_eq!(host.ask(check.clone())["reply"]["isValid"], true);
    assert_eq!(guest.ask(check)["reply"]["isValid"], false);
    for errand in [json!("readFile"), json!({ "saveFile": { "base": "Like \"base.rules\"\n", "text": "" } })] {
        assert_eq!(guest.ask(errand)["error"]["message"], "The studio has no file for you.");
    }
    let hello = guest.ask(json!("hello")).to_string();
    assert!(!hello.contains(".rules") && !hello.contains(&studio.tokens[0]), "{hello}");
    assert_eq!(folder.read("game.rules"), "Like \"base.rules\"\n");
}

#[test]
fn a_save_keeps_the_line_ends_and_never_undoes_another_editors() {
    let folder = Folder::with_rules("\u{feff}Like Hex\r\n");
    let studio = Studio::start(&folder, &["game.rules"]);
    let mut host = studio.connect(0);
    let mut save = |base: &str, text: &str| host.ask(json!({ "saveFile": { "base": base, "text": text } }));
    assert_eq!(save("Like Hex\n", "Like Y\n")["reply"], true);
    assert_eq!(folder.read("game.rules"), "\u{feff}Like Y\r\n");
    folder.write("game.rules", "Like Go\n");
    assert_eq!(save("Like Y\n", "Like Chess\n")["reply"], false);
    assert_eq!(folder.read("game.rules"), "Like Go\n");
}

#[test]
fn too_large_a_request_ends_only_its_own_connection() {
    let studio = Studio::start(&Folder::new(), &["--share"]);
    let (mut host, mut guest) = (studio.connect(0), studio.connect(1));
    assert!(
        guest.ask(json!({ "nonsense": 1 }))["error"]["message"].as_str().unwrap().starts_with("That is no request")
    );
    let large = json!({ "studio": { "check": { "text": " ".repeat(128 << 10) } } });
    assert_eq!(guest.try_ask(large.clone()), None);
    assert!(host.ask(large)["reply"].is_object());
}

#[test]
fn a_page_is_told_of_each_move_at_the_desk_that_it_last_used() {
    let studio = Studio::start(&Folder::new(), &[]);
    let (mut player, mut watcher) = (studio.connect(0), studio.connect(0));
    let (other, key) = (watcher.open("hex"), player.open("tic-tac-toe"));
    watcher.act(&other, json!({ "look": {} }));
    let stamp = watcher.act(&key, json!({ "look": {} }))["stamp"].clone();
    // The next ping would bring the news too.
    watcher.0.get_ref().set_read_timeout(Some(Duration::from_secs(10))).unwrap();
    for (act, news) in [(json!({ "move": { "stamp": stamp, "text": "2,2" } }), "0.1.0"), (json!("advance"), "0.2.0")] {
        player.act(&key, act);
        assert_eq!(watcher.next_where(|it| it["news"].is_object()).unwrap()["news"]["desk"], news);
    }
}

#[test]
fn forty_guests_get_their_bots_moves_and_one_more_a_polite_refusal() {
    let studio = Studio::start(&Folder::new(), &["--share"]);
    let mut guests: Vec<Socket> = (0..40).map(|_| studio.connect(1)).collect();
    let refusal = studio.get(&format!("/socket?token={}", studio.tokens[1]), "Host: 127.0.0.1:PORT");
    assert!(refusal.starts_with("HTTP/1.1 503") && refusal.contains("Sorry, the studio is full: it has 40 guests."));
    std::thread::scope(|scope| {
        for guest in &mut guests {
            scope.spawn(move || {
                let key = guest.open("hex");
                guest.act(&key, json!({ "seat": { "seat": 0, "occupant": "mcts:100000000" } }));
                guest.act(&key, json!("advance"));
                assert_eq!(guest.act(&key, json!({ "look": {} }))["at"], 1);
            });
        }
    });
    assert!(studio.connect(0).ask(json!("hello"))["reply"]["isHost"] == true);
}

#[test]
fn a_busy_port_and_an_unknown_game_are_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let run = redscience(&["studio", "--no-open", "--port", &port]);
    assert!(run.code == Some(1) && run.stderr.contains(&format!("port {port} is busy")), "{run:?}");
    let run = redscience(&["studio", "chees", "--no-open"]);
    assert!(run.code == Some(2) && run.stderr.contains("did you mean `chess`"), "{run:?}");
}
