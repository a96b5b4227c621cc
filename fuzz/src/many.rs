//! Plays many different rule files, each a small change of one that played. Without coverage it is far quicker than a target.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, process, thread};

use cpu_time::ProcessTime;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use redscience_fuzz::{keep, seeds, text, watch};

/// How many changes are tried in a row, before another first input is taken.
const CHANGES: usize = 100;
/// A file that takes longer is not changed further, or its kin would take most of the time.
const QUICK: Duration = Duration::from_micros(1500);
const HANGS_AFTER: Duration = Duration::from_secs(120);

/// The file that is being played, and since when.
static IN_HAND: Mutex<Option<(String, Instant)>> = Mutex::new(None);

fn main() {
    let mut numbers = env::args().skip(1).map(|number| number.parse::<u64>().expect("usage: many [COUNT [SEED]]"));
    let (count, seed) = (numbers.next().unwrap_or(1_000_000), numbers.next().unwrap_or(1));
    let (firsts, mut random) = (seeds::rules(), SmallRng::seed_from_u64(seed));
    let (mut tried, mut played) = (HashSet::<u64>::new(), 0);
    thread::spawn(stop_at_a_hang);
    while played < count {
        let mut file = firsts.choose(&mut random).expect("there are bundled games").clone();
        for _ in 0..CHANGES {
            let is_new = |changed: &String| tried.insert(tried.hasher().hash_one(changed));
            let Some(changed) = text::RULES.change(&file, &mut random).filter(is_new) else { continue };
            *IN_HAND.lock().unwrap() = Some((changed.clone(), Instant::now()));
            let start = ProcessTime::now();
            if watch(changed.as_bytes(), redscience::fuzzing::sentences) != Some(true) {
                continue;
            }
            played += 1;
            if played % 10_000 == 0 {
                let seconds = ProcessTime::now().as_duration().as_secs();
                println!("{played} of {} different files played, in {seconds} s of processor time", tried.len());
            }
            if start.elapsed() > QUICK {
                break;
            }
            file = changed;
        }
    }
}

fn stop_at_a_hang() {
    loop {
        thread::sleep(Duration::from_secs(1));
        if let Some((file, _)) = IN_HAND.lock().unwrap().as_ref().filter(|(_, since)| since.elapsed() > HANGS_AFTER) {
            keep("hang", file.as_bytes(), "it hangs");
            process::exit(1);
        }
    }
}
