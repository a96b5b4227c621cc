//! Keeps the open files, and passes each message to what answers it.

use std::collections::HashMap;

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{
    DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument, Notification as _, PublishDiagnostics,
};
use lsp_types::request::{
    CodeActionRequest, Completion, Formatting, HoverRequest, Initialize, Request as _, SemanticTokensFullRequest,
    Shutdown,
};
use lsp_types::{Position, Range, TextDocumentContentChangeEvent};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::answers;
use super::document::Document;

#[derive(Default)]
pub(super) struct Server {
    stage: Stage,
    /// By URI.
    documents: HashMap<String, Document>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    New,
    Running,
    ShutDown,
}

type Refusal = (ErrorCode, String);

impl Server {
    pub fn is_shut_down(&self) -> bool {
        self.stage == Stage::ShutDown
    }

    /// Takes note that a message could not be read. It may have changed any file.
    pub fn miss_a_message(&mut self) {
        self.documents.values_mut().for_each(|document| document.is_stale = true);
    }

    /// The response to a request, or the diagnostics that a notification has changed.
    pub fn handle(&mut self, message: Message) -> Option<Message> {
        match message {
            Message::Request(Request { id, method, params }) => {
                Some(Message::Response(match self.answer(&method, &params) {
                    Ok(result) => Response::new_ok(id, result),
                    Err((code, message)) => Response::new_err(id, code as i32, message),
                }))
            }
            Message::Notification(note) if self.stage == Stage::Running => {
                let diagnostics = self.take_in(&note.method, &note.params)?;
                Some(Notification::new(PublishDiagnostics::METHOD.to_owned(), diagnostics).into())
            }
            _ => None,
        }
    }

    fn answer(&mut self, method: &str, params: &Value) -> Result<Value, Refusal> {
        match (self.stage, method) {
            (Stage::New, Initialize::METHOD) => {
                self.stage = Stage::Running;
                Ok(json!(answers::introduction()))
            }
            (Stage::New, _) => Err((ErrorCode::ServerNotInitialized, "`initialize` must come first".to_owned())),
            (Stage::ShutDown, _) => Err((ErrorCode::InvalidRequest, "the server is shut down".to_owned())),
            (Stage::Running, Initialize::METHOD) => {
                Err((ErrorCode::InvalidRequest, "the server is running".to_owned()))
            }
            (Stage::Running, Shutdown::METHOD) => {
                self.stage = Stage::ShutDown;
                Ok(Value::Null)
            }
            (Stage::Running, _) => self.answer_about_a_file(method, params),
        }
    }

    /// About a file that is not open, the answer is null. So is any edit to a text that may be stale.
    fn answer_about_a_file(&self, method: &str, params: &Value) -> Result<Value, Refusal> {
        let uri = || read::<String>(&params["textDocument"]["uri"]);
        let document = || uri().map(|uri| self.documents.get(&uri));
        let editable = || document().map(|document| document.filter(|document| !document.is_stale));
        let position = || read::<Position>(&params["position"]);
        Ok(match method {
            HoverRequest::METHOD => {
                json!(document()?.zip(Some(position()?)).and_then(|(it, at)| answers::hover(it, at)))
            }
            Completion::METHOD => json!(editable()?.zip(Some(position()?)).map(|(it, at)| answers::completion(it, at))),
            CodeActionRequest::METHOD => {
                let (uri, range) = (uri()?, read::<Range>(&params["range"])?);
                json!(editable()?.map(|document| answers::quick_fixes(document, &uri, range)))
            }
            SemanticTokensFullRequest::METHOD => json!(document()?.map(answers::semantic_tokens)),
            Formatting::METHOD => {
                let uri = uri()?;
                json!(editable()?.and_then(|document| answers::formatting(document, &uri)))
            }
            _ => return Err((ErrorCode::MethodNotFound, format!("there is no method `{method}`"))),
        })
    }

    /// Follows a file's text, and gives its diagnostics. Other notifications are ignored.
    fn take_in(&mut self, method: &str, params: &Value) -> Option<Value> {
        if ![DidOpenTextDocument::METHOD, DidChangeTextDocument::METHOD, DidCloseTextDocument::METHOD].contains(&method)
        {
            return None;
        }
        let file = &params["textDocument"];
        let Some(uri) = file["uri"].as_str() else {
            self.miss_a_message();
            return None;
        };
        if method == DidChangeTextDocument::METHOD {
            // Its `didOpen` may have been lost, and a whole text makes up for that.
            let document = self.documents.entry(uri.to_owned()).or_insert_with(Document::unknown);
            match read::<Vec<TextDocumentContentChangeEvent>>(&params["contentChanges"]) {
                Ok(changes) => changes.into_iter().for_each(|change| document.change(change)),
                Err(_) => document.is_stale = true,
            }
            if document.is_stale {
                return None;
            }
        } else if method == DidOpenTextDocument::METHOD {
            let document = read(&file["text"]).map_or_else(|_| Document::unknown(), Document::new);
            self.documents.insert(uri.to_owned(), document);
        } else {
            self.documents.remove(uri);
        }
        let known = self.documents.get(uri).filter(|document| !document.is_stale);
        let diagnostics = known.map(|document| answers::diagnostics(document, uri)).unwrap_or_default();
        let mut published = json!({"uri": uri, "diagnostics": diagnostics});
        if file["version"].is_i64() {
            published["version"] = file["version"].clone();
        }
        Some(published)
    }
}

fn read<T: DeserializeOwned>(params: &Value) -> Result<T, Refusal> {
    T::deserialize(params).map_err(|error| (ErrorCode::InvalidParams, error.to_string()))
}
