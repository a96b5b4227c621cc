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
use lsp_types::{
    CodeActionParams, DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams,
    PublishDiagnosticsParams, TextDocumentIdentifier, TextDocumentPositionParams,
};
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

    /// About a file that is not open, the answer is null.
    fn answer_about_a_file(&self, method: &str, params: &Value) -> Result<Value, Refusal> {
        let document =
            || read(&params["textDocument"]).map(|it: TextDocumentIdentifier| self.documents.get(it.uri.as_str()));
        let position = || read(params).map(|it: TextDocumentPositionParams| it.position);
        Ok(match method {
            HoverRequest::METHOD => {
                json!(document()?.zip(Some(position()?)).and_then(|(it, at)| answers::hover(it, at)))
            }
            Completion::METHOD => json!(document()?.zip(Some(position()?)).map(|(it, at)| answers::completion(it, at))),
            CodeActionRequest::METHOD => {
                let CodeActionParams { text_document, range, .. } = read(params)?;
                json!(document()?.map(|document| answers::quick_fixes(document, &text_document.uri, range)))
            }
            SemanticTokensFullRequest::METHOD => json!(document()?.map(answers::semantic_tokens)),
            Formatting::METHOD => json!(document()?.and_then(answers::formatting)),
            _ => return Err((ErrorCode::MethodNotFound, format!("there is no method `{method}`"))),
        })
    }

    /// Follows a file's text. Other notifications, and malformed ones, are ignored.
    fn take_in(&mut self, method: &str, params: &Value) -> Option<PublishDiagnosticsParams> {
        let (uri, version) = match method {
            DidOpenTextDocument::METHOD => {
                let file = read::<DidOpenTextDocumentParams>(params).ok()?.text_document;
                self.documents.insert(file.uri.as_str().to_owned(), Document::new(file.text));
                (file.uri, Some(file.version))
            }
            DidChangeTextDocument::METHOD => {
                let DidChangeTextDocumentParams { text_document: file, content_changes } = read(params).ok()?;
                let document = self.documents.get_mut(file.uri.as_str())?;
                content_changes.into_iter().for_each(|change| document.change(change));
                (file.uri, Some(file.version))
            }
            DidCloseTextDocument::METHOD => {
                let file = read::<DidCloseTextDocumentParams>(params).ok()?.text_document;
                self.documents.remove(file.uri.as_str());
                (file.uri, None)
            }
            _ => return None,
        };
        let diagnostics = self.documents.get(uri.as_str()).map(|document| answers::diagnostics(document, &uri));
        Some(PublishDiagnosticsParams { diagnostics: diagnostics.unwrap_or_default(), uri, version })
    }
}

fn read<T: DeserializeOwned>(params: &Value) -> Result<T, Refusal> {
    T::deserialize(params).map_err(|error| (ErrorCode::InvalidParams, error.to_string()))
}
