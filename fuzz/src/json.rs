//! Changes lines of JSON so that they stay JSON.

use std::sync::LazyLock;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::guided::put;
use crate::seeds;
use crate::text::{EDGES, RULES, with_another_number};

/// The requests that can be put among others.
static REQUESTS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let seeds = seeds::requests().concat();
    seeds.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
});

/// Changes one value. If the lines `are_requests`, it may add or drop one instead.
pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32, are_requests: bool) -> usize {
    let mut random = SmallRng::seed_from_u64(seed.into());
    let lines = serde_json::Deserializer::from_slice(&data[..size]).into_iter().collect::<Result<Vec<Value>, _>>();
    let changed = lines.ok().filter(|lines| !lines.is_empty() && !random.random_ratio(1, 20)).and_then(|mut lines| {
        let at = random.random_range(0..lines.len());
        match random.random_range(0..10) {
            0..3 if are_requests => lines.insert(at + 1, REQUESTS.choose(&mut random)?.clone()),
            3 if are_requests => drop(lines.remove(at)),
            4..6 if are_requests => change(&mut lines[0], &mut random)?,
            _ => change(&mut lines[at], &mut random)?,
        }
        Some(lines.iter().map(|line| format!("{line}\n")).collect())
    });
    put(changed, data, size, most)
}

fn change(value: &mut Value, random: &mut SmallRng) -> Option<()> {
    match value {
        Value::Null => {}
        Value::Bool(flag) => *flag ^= true,
        Value::Number(_) if random.random_ratio(1, 3) => *value = (*EDGES.choose(random)?).into(),
        Value::Number(_) => *value = random.random_range(0..40).into(),
        Value::String(text) if text.contains('\n') && random.random_ratio(5, 6) => {
            *text = RULES.change(text, random)?
        }
        Value::String(text) => {
            *text = with_another_number(text, random).filter(|_| random.random()).unwrap_or_else(|| garbled(text));
        }
        Value::Array(items) => {
            let [at, other] = [(); 2].map(|()| random.random_range(0..items.len().max(1)));
            let item = items.get(at)?.clone();
            match random.random_range(0..5) {
                0 => items.truncate(at),
                1 => items.insert(other, item),
                2 => items.swap(at, other),
                _ => change(&mut items[at], random)?,
            }
        }
        Value::Object(fields) => {
            // Another key or name tries little.
            let mut fields: Vec<_> = fields.iter_mut().collect();
            fields.retain(|(name, _)| !["key", "stamp", "name"].contains(&name.as_str()) || random.random_ratio(1, 5));
            let at = random.random_range(0..fields.len().max(1));
            change(fields.get_mut(at)?.1, random)?;
        }
    }
    Some(())
}

/// `text` as libFuzzer changes it.
fn garbled(text: &str) -> String {
    let mut bytes = [text.as_bytes(), &[0; 32]].concat();
    let most = bytes.len();
    let size = libfuzzer_sys::fuzzer_mutate(&mut bytes, text.len(), most);
    String::from_utf8_lossy(&bytes[..size]).into_owned()
}
