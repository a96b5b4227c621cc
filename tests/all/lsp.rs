//! `redscience lsp`, over a pipe.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::support::{Folder, OPEN_DRAFT};

const URI: &str = "file:///caf%C3%A9.rules";
const GAME: &str = "Played on hash (3,3)\nStone: 5 black and 4 white start in reserve\n3 in a row wins\n";

/// An editor with one file open.
struct Editor {
    server: Child,
    replies: BufReader<ChildStdout>,
    capabilities: Value,
    diagnostics: Value,
    uri: &'static str,
    _folder: Folder,
}

impl Editor {
    fn open(text: &str) -> Self {
        Self::open_as(URI, text)
    }

    fn open_as(uri: &'static str, text: &str) -> Self {
        let folder = Folder::new();
        let mut server = folder.command(&["lsp"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(server.stdout.take().unwrap());
        let mut editor =
            Self { server, replies, capabilities: Value::Null, diagnostics: Value::Null, uri, _folder: folder };
        editor.capabilities =
            editor.request("initialize", json!({"capabilities": {}}))["result"]["capabilities"].take();
        editor.notify("initialized", json!({}));
        let file = json!({"uri": uri, "languageId": "redscience", "version": 1, "text": text});
        editor.diagnostics = editor.update("didOpen", json!({"textDocument": file}));
        editor
    }

    fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.server.stdin.as_mut().unwrap().write_all(bytes.as_ref()).unwrap();
    }

    fn send_body(&mut self, body: &str) {
        self.send(format!("Content-Length: {}\r\n\r\n{body}", body.len()));
    }

    fn receive(&mut self) -> Value {
        let mut header = String::new();
        (0..2).for_each(|_| assert_ne!(self.replies.read_line(&mut header).unwrap(), 0, "the server has gone"));
        let mut body = vec![0; header.trim().strip_prefix("Content-Length: ").unwrap().parse().unwrap()];
        self.replies.read_exact(&mut body).unwrap();
        serde_json::from_slice(&body).unwrap()
    }

    fn notify(&mut self, method: &str, params: Value) {
        self.send_body(&json!({"jsonrpc": "2.0", "method": method, "params": params}).to_string());
    }

    fn request(&mut self, method: &str, params: Value) -> Value {
        self.send_body(&json!({"jsonrpc": "2.0", "id": method, "method": method, "params": params}).to_string());
        let response = self.receive();
        assert_eq!(response["id"], method);
        response
    }

    fn update(&mut self, method: &str, params: Value) -> Value {
        self.notify(&format!("textDocument/{method}"), params);
        self.receive()["params"]["diagnostics"].take()
    }

    fn change(&mut self, change: Value) -> Value {
        self.update("didChange", json!({"textDocument": {"uri": self.uri, "version": 2}, "contentChanges": [change]}))
    }

    /// The result of a request about the open file, with the cursor at this place.
    fn ask(&mut self, method: &str, line: u32, character: u32) -> Value {
        let position = json!({"line": line, "character": character});
        let params = json!({
            "textDocument": {"uri": self.uri}, "position": position, "range": {"start": position, "end": position},
            "context": {"diagnostics": []}, "options": {"tabSize": 2, "insertSpaces": true},
        });
        self.request(&format!("textDocument/{method}"), params)["result"].take()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.server.wait().unwrap();
    }
}

fn range(line: u32, start: u32, end: u32) -> Value {
    json!({"start": {"line": line, "character": start}, "end": {"line": line, "character": end}})
}

#[test]
fn diagnostics_are_those_of_lint_and_follow_the_text() {
    let faulty = format!("{GAME}d4 is locked\nQuux the wibble 7\n");
    let mut editor = Editor::open(&faulty);
    let linted = Folder::with_rules(&faulty).run(&["lint", "--json", "game.rules"], "").json();
    assert_eq!(editor.diagnostics.as_array().unwrap().len(), linted.len());
    for (index, expected) in linted.iter().enumerate() {
        let message =
            format!("{}\nhelp: {}", expected["message"].as_str().unwrap(), expected["help"].as_str().unwrap());
        let found = &editor.diagnostics[index];
        assert_eq!((&found["code"], &found["message"]), (&expected["code"], &json!(message)));
    }
    assert_eq!(editor.change(json!({"text": GAME})), json!([]));
    assert_eq!(editor.change(json!({"text": format!("{GAME}3 in a row wins")}))[0]["severity"], 2);
    assert_eq!(editor.update("didClose", json!({"textDocument": {"uri": URI}})), json!([]));
    assert_eq!(editor.ask("hover", 0, 0), Value::Null);
}

#[test]
fn places_are_counted_in_utf_16_units() {
    let first = "\u{feff}Called \"é😀\"; d4 is locked\r\n";
    let editor = Editor::open(&format!(
        "{first}# \u{2028}# 😀\r{}Black is shown as \"😀\"; e5 is locked",
        GAME.replace('\n', "\r\n")
    ));
    assert_eq!(
        [&editor.diagnostics[0]["range"], &editor.diagnostics[1]["range"]],
        [&range(0, 15, 17), &range(5, 24, 26)]
    );
}

#[test]
fn a_quick_fix_mends_the_file() {
    let mut editor = Editor::open(&format!("{GAME}Called \"😀\"; First with no Stne loses\n"));
    assert_eq!(editor.ask("codeAction", 0, 0), json!([]));
    let edit = editor.ask("codeAction", 3, 0)[0]["edit"]["changes"][URI][0].take();
    // The name is mended, and trial games then find that no stone is ever captured.
    let left = editor.change(json!({"range": edit["range"], "text": edit["newText"]}));
    assert_eq!((&left[0]["code"], &left[1]), (&json!("goal-never-reached"), &json!(null)));
}

#[test]
fn code_actions_answer_the_question_of_a_draft_and_write_its_reading_down() {
    let mut editor = Editor::open(OPEN_DRAFT);
    let take_the_first = |editor: &mut Editor| {
        let edit = editor.ask("codeAction", 2, 0)[0]["edit"]["changes"][URI][0].take();
        editor.change(json!({"range": edit["range"], "text": edit["newText"]}))
    };
    assert_eq!(editor.diagnostics[0]["code"], "open-question");
    assert_eq!(take_the_first(&mut editor)[0]["code"], "draft");
    assert_eq!(editor.ask("formatting", 0, 0), Value::Null);
    assert!(editor.ask("hover", 2, 8)["contents"]["value"].as_str().unwrap().contains("Read as `First 3-"));
    assert_eq!(take_the_first(&mut editor), json!([]));
}

#[test]
fn completion_replaces_the_sentence_that_is_being_typed() {
    let mut editor = Editor::open("- Pièce: captures by j\nlike conn\n# option\n");
    let items = editor.ask("completion", 0, 22)["items"].take();
    assert_eq!(items[0]["textEdit"], json!({"range": range(0, 9, 22), "newText": "Captures by jumping diagonally"}));
    assert_eq!(items[0]["filterText"], "captures by j");
    assert_eq!(editor.ask("completion", 1, 9)["items"][0]["label"], "Like connect-four");
    assert_eq!(editor.ask("completion", 2, 8)["items"], json!([]));
    assert!(editor.ask("completion", 3, 0)["items"].as_array().unwrap().len() > 70);
}

#[test]
fn hover_gives_the_standard_spelling_and_the_meaning_even_in_a_faulty_file() {
    let mut editor = Editor::open(&format!("{GAME}Quux the wibble 7\n"));
    let hover = editor.ask("hover", 2, 3);
    assert_eq!(hover["range"], range(2, 0, 15));
    let words = hover["contents"]["value"].as_str().unwrap();
    assert!(words.contains("First 3-same-color-in-a-row wins") && words.contains("or longer"), "{words}");
    assert_eq!(editor.ask("hover", 3, 2), Value::Null);
}

#[test]
fn semantic_tokens_tell_the_role_of_each_word() {
    let mut editor = Editor::open("# 😀\r\nPièce: black starts on b2\r\nnonsense");
    let numbers: Vec<usize> = serde_json::from_value(editor.ask("semanticTokens/full", 0, 0)["data"].take()).unwrap();
    let legend = &editor.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"];
    let tokens: Vec<_> = numbers.chunks(5).map(|it| (it[0], it[1], it[2], legend[it[3]].as_str().unwrap())).collect();
    let words = [(0, 7, 5, "enumMember"), (0, 6, 6, "keyword"), (0, 7, 2, "keyword"), (0, 3, 2, "number")];
    assert_eq!(tokens, [&[(0, 0, 4, "comment"), (1, 0, 5, "type")], &words[..]].concat());
}

#[test]
fn formatting_rewrites_a_valid_file_only() {
    let mut editor = Editor::open(GAME);
    let edit = editor.ask("formatting", 0, 0)[0].take();
    assert_eq!(edit["newText"], GAME.replace("3 in a row", "First 3-same-color-in-a-row"));
    editor.change(json!({"range": edit["range"], "text": edit["newText"]}));
    assert_eq!(editor.ask("formatting", 0, 0), json!([]));
    editor.change(json!({"text": "nonsense"}));
    assert_eq!(editor.ask("formatting", 0, 0), Value::Null);
}

#[test]
fn any_uri_is_served_and_comes_back_as_it_was_sent() {
    for uri in ["file:///games[old]/a.rules", "file:///my games/café.rules", r"file:///C:\games\100%.rules"] {
        let mut editor = Editor::open_as(uri, &format!("{GAME}First with no Stne loses\n2-Player\n3-Player\n"));
        assert_eq!(editor.diagnostics[1]["relatedInformation"][0]["location"]["uri"], uri);
        assert!(editor.ask("codeAction", 3, 0)[0]["edit"]["changes"][uri].is_array(), "{uri}");
        assert_eq!(editor.change(json!({"text": GAME})), json!([]));
        assert!(editor.ask("formatting", 0, 0)[0]["newText"].is_string(), "{uri}");
    }
}

#[test]
fn after_a_lost_change_nothing_is_edited_until_the_whole_text_comes() {
    let change = |changes: &str| {
        let params = format!(r#"{{"textDocument": {{"uri": "{URI}", "version": 2}}, "contentChanges": {changes}}}"#);
        format!(r#"{{"jsonrpc": "2.0", "method": "textDocument/didChange", "params": {params}}}"#)
    };
    let too_long = change(&format!(r#"[{{"text": "{}"}}]"#, "a".repeat(16 << 20)));
    let mut editor = Editor::open(GAME);
    for (lost, is_refused) in [(change(r#"[{"text": "\ud83d"}]"#), true), (change("7"), false), (too_long, false)] {
        editor.send_body(&lost);
        if is_refused {
            assert_eq!(editor.receive()["error"]["code"], -32700);
        }
        editor.send_body(&change(&json!([{"range": range(0, 0, 0), "text": "# A part.\n"}]).to_string()));
        for method in ["formatting", "codeAction", "completion"] {
            assert_eq!(editor.ask(method, 0, 0), Value::Null, "{method}");
        }
        editor.change(json!({"text": GAME}));
        assert!(editor.ask("formatting", 0, 0)[0]["newText"].is_string());
    }
}

#[test]
fn it_outlives_malformed_and_unknown_messages() {
    let mut editor = Editor::open(GAME);
    for (body, code) in [("{not json", -32700), ("[1]", -32600), (r#"{"id": 7, "method": 7}"#, -32600)] {
        editor.send_body(body);
        assert_eq!(editor.receive()["error"]["code"], code, "{body}");
    }
    editor.send(b"\xff\xfe\r\n\r\nContent-Length: 99999999999999\r\n\r\nContent-Length: many\r\n\r\n{}");
    editor.notify("textDocument/didChange", json!({"textDocument": 3}));
    editor.notify("$/unheardOf", json!(null));
    assert_eq!(editor.request("unheardOf", json!({}))["error"]["code"], -32601);
    assert_eq!(editor.request("textDocument/hover", json!([]))["error"]["code"], -32602);
    assert_eq!(editor.ask("hover", u32::MAX, u32::MAX), Value::Null);
    assert_eq!(editor.ask("hover", 0, u32::MAX)["range"], range(0, 0, 20));
}

#[test]
fn the_exit_code_tells_whether_it_was_shut_down_first() {
    for (shuts_down, code) in [(true, 0), (false, 1)] {
        let mut editor = Editor::open(GAME);
        if shuts_down {
            assert_eq!(editor.request("shutdown", json!(null)).get("result"), Some(&Value::Null));
        }
        editor.notify("exit", json!(null));
        assert_eq!(editor.server.wait().unwrap().code(), Some(code));
    }
}
