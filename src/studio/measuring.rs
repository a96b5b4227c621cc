//! The jobs that analyze a game, or compare its variants.

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::{Value, json};

use super::{Outcome, Refusal, Setting};
use crate::engine::Game;
use crate::play::Sitting;
use crate::search::analysis::{AnalysisOptions, analyze};
use crate::search::comparison::{Variant, compare, variants};

/// Those of one analysis among so many, which tells the page of each further percent of them all.
fn options(setting: &Setting, index: usize, among: usize) -> AnalysisOptions {
    let (report, shown) = (Arc::clone(&setting.report), Mutex::new(0));
    // A report shows its seed, so that must not be the game's, from which the secret moves of bots follow.
    AnalysisOptions::new().seed(1).stop_on(setting.stop.clone()).on_progress(move |task, done| {
        let percent = ((index as f64 + done) * 100.0 / among as f64) as u32;
        let mut shown = shown.lock().unwrap_or_else(PoisonError::into_inner);
        if percent > *shown {
            *shown = percent;
            let task = if among > 1 { format!("variant {} of {among}: {task}", index + 1) } else { task.to_owned() };
            report(json!({ "task": task, "percent": percent }));
        }
    })
}

pub(super) fn analysis(game: &Game, setting: &Setting) -> Value {
    let draft = Arc::clone(&setting.report);
    let report = analyze(game, &options(setting, 0, 1).on_draft(move |so_far| draft(json!({ "report": so_far }))));
    json!({ "typical": Sitting::typical_record(game, &report), "report": report })
}

pub(super) fn comparison(game: &Game, patterns: &[String], setting: &Setting) -> Outcome {
    let variants =
        variants(vec![Variant { name: game.title(), game: game.clone() }], patterns).map_err(Refusal::because)?;
    if variants.len() < 2 {
        return Err(Refusal::because("write a sentence with choices in braces, such as `First {3, 4}-in-a-row wins`"));
    }
    let comparison = compare(&variants, |index| options(setting, index, variants.len()));
    let rows = comparison.rows.iter().zip(&variants).map(|(row, Variant { game, .. })| {
        json!({
            "name": row.name, "sample": comparison.sample(&row.report), "players": row.report.players,
            "isFairest": row.is_fairest, "rules": game.whole_text(), "isDraft": game.reading().is_some(),
        })
    });
    Ok(json!({
        "variants": rows.collect::<Value>(), "cells": comparison.cells(), "caption": comparison.caption(),
        "findings": comparison.findings(), "csv": comparison.to_csv(), "html": comparison.to_html(),
    }))
}
