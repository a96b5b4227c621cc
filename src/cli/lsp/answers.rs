//! What the rule language has to say about a file, in the protocol's terms.
//!
//! What holds a URI is written as plain JSON: editors send URIs that `lsp_types::Uri` refuses, and want them back as sent.

use lsp_types::{
    CodeAction, CodeActionKind, CodeActionProviderCapability, CompletionItem, CompletionItemKind, CompletionList,
    CompletionOptions, DiagnosticSeverity, Documentation, Hover, HoverContents, InitializeResult, MarkupContent,
    MarkupKind, NumberOrString, OneOf, Position, Range, SemanticToken, SemanticTokenType, SemanticTokens,
    SemanticTokensFullOptions, SemanticTokensLegend, SemanticTokensOptions, ServerCapabilities, ServerInfo,
    TextDocumentSyncKind, TextDocumentSyncOptions, TextEdit,
};
use serde_json::{Value, json};

use super::document::{Document, library};
use crate::engine::lint_without_trials;
use crate::language::editing::{self, Role};
use crate::language::source::Span;
use crate::language::{self, Diagnostic, Severity};

/// Only the protocol's own types are used, since every color scheme knows them.
const TOKEN_TYPES: [(Role, SemanticTokenType); 8] = [
    (Role::Comment, SemanticTokenType::COMMENT),
    (Role::Keyword, SemanticTokenType::KEYWORD),
    (Role::Number, SemanticTokenType::NUMBER),
    (Role::Text, SemanticTokenType::STRING),
    (Role::Color, SemanticTokenType::ENUM_MEMBER),
    (Role::Piece, SemanticTokenType::TYPE),
    (Role::Region, SemanticTokenType::VARIABLE),
    (Role::Heading, SemanticTokenType::NAMESPACE),
];

pub(super) fn introduction() -> InitializeResult {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::FULL),
        ..Default::default()
    };
    let legend =
        SemanticTokensLegend { token_types: TOKEN_TYPES.map(|(_, kind)| kind).into(), token_modifiers: Vec::new() };
    let tokens =
        SemanticTokensOptions { legend, full: Some(SemanticTokensFullOptions::Bool(true)), ..Default::default() };
    let capabilities = ServerCapabilities {
        text_document_sync: Some(sync.into()),
        hover_provider: Some(true.into()),
        completion_provider: Some(CompletionOptions::default()),
        code_action_provider: Some(CodeActionProviderCapability::Simple(true)),
        document_formatting_provider: Some(OneOf::Left(true)),
        semantic_tokens_provider: Some(tokens.into()),
        ..Default::default()
    };
    let info = ServerInfo { name: "redscience".to_owned(), version: Some(env!("CARGO_PKG_VERSION").to_owned()) };
    InitializeResult { capabilities, server_info: Some(info) }
}

pub(super) fn diagnostics(document: &Document, uri: &str) -> Vec<Value> {
    crate::trials::lint_with(&document.text, library(uri))
        .iter()
        .map(|found| diagnostic(found, document, uri))
        .collect()
}

fn diagnostic(found: &Diagnostic, document: &Document, uri: &str) -> Value {
    let is_error = found.severity() == Severity::Error;
    let mut diagnostic = json!(lsp_types::Diagnostic {
        range: document.range(found.span()),
        severity: Some(if is_error { DiagnosticSeverity::ERROR } else { DiagnosticSeverity::WARNING }),
        code: Some(NumberOrString::String(found.code().to_owned())),
        source: Some("redscience".to_owned()),
        message: found.message().to_owned() + &found.help().map(|help| format!("\nhelp: {help}")).unwrap_or_default(),
        ..Default::default()
    });
    if !found.labels().is_empty() {
        let place = |span| json!({"uri": uri, "range": document.range(span)});
        let related = found.labels().iter().map(|label| json!({"location": place(label.span), "message": label.text}));
        diagnostic["relatedInformation"] = related.collect();
    }
    diagnostic
}

/// The fixes for the mistakes on the lines of `range`, so that the cursor need not be on the very word. The reading
/// of a draft and its question are about all lines.
pub(super) fn quick_fixes(document: &Document, uri: &str, range: Range) -> Vec<Value> {
    let mut actions = Vec::new();
    for found in lint_without_trials(&document.text, library(uri)) {
        let place = document.range(found.span());
        if !found.is_reading()
            && !found.is_question()
            && (place.end.line < range.start.line || place.start.line > range.end.line)
        {
            continue;
        }
        for fix in found.fixes() {
            let edit = TextEdit::new(document.range(fix.span), fix.replacement.clone());
            let mut action = json!(CodeAction {
                title: fix.title(&document.text),
                kind: Some(CodeActionKind::QUICKFIX),
                is_preferred: Some(fix.certain),
                ..Default::default()
            });
            action["diagnostics"] = json!([diagnostic(&found, document, uri)]);
            action["edit"] = json!({"changes": {uri: [edit]}});
            actions.push(action);
        }
    }
    actions
}

pub(super) fn completion(document: &Document, position: Position) -> CompletionList {
    let (typed, sentences) = editing::completions(&document.text, document.offset(position));
    let items = sentences.into_iter().enumerate().map(|(rank, sentence)| CompletionItem {
        label: sentence.words.clone(),
        kind: Some(CompletionItemKind::KEYWORD),
        documentation: Some(Documentation::MarkupContent(markdown(sentence.meaning.clone()))),
        // An editor would otherwise drop the sentences that differ from what is typed, even if only in case.
        filter_text: Some(document.text[typed.range()].to_owned()),
        sort_text: Some(format!("{rank:04}")),
        text_edit: Some(TextEdit::new(document.range(typed), sentence.words.clone()).into()),
        ..Default::default()
    });
    // The list is narrowed here, so the editor has to ask again at each letter.
    CompletionList { is_incomplete: true, items: items.collect() }
}

pub(super) fn hover(document: &Document, position: Position) -> Option<Hover> {
    let (span, gloss) = editing::gloss(&document.text, document.offset(position))?;
    let contents = HoverContents::Markup(markdown(format!("```text\n{}\n```\n{}", gloss.words, gloss.meaning)));
    Some(Hover { contents, range: Some(document.range(span)) })
}

fn markdown(value: String) -> MarkupContent {
    MarkupContent { kind: MarkupKind::Markdown, value }
}

pub(super) fn semantic_tokens(document: &Document) -> SemanticTokens {
    let mut last = Position::default();
    let tokens = editing::highlights(&document.text).into_iter().map(|(span, role)| {
        let Range { start, end } = document.range(span);
        let from = std::mem::replace(&mut last, start);
        SemanticToken {
            delta_line: start.line - from.line,
            delta_start: start.character - if start.line == from.line { from.character } else { 0 },
            length: end.character - start.character,
            token_type: TOKEN_TYPES.iter().take_while(|(known, _)| *known != role).count() as u32,
            token_modifiers_bitset: 0,
        }
    });
    SemanticTokens { result_id: None, data: tokens.collect() }
}

/// There is no answer for a file with an error, or for a draft.
pub(super) fn formatting(document: &Document, uri: &str) -> Option<Vec<TextEdit>> {
    let formatted = language::format_with(&document.text, &library(uri))?;
    let whole = document.range(Span::new(0, document.text.len()));
    Some(if formatted == document.text { Vec::new() } else { vec![TextEdit::new(whole, formatted)] })
}
