//! Runs jobs, so many at a time, and behind the requests that someone is waiting for.

use std::sync::Arc;

use serde_json::json;
use tokio::sync::{Semaphore, mpsc};
use tokio::task::JoinHandle;

use super::Server;
use super::socket::{fault, reply};
use crate::cli::background::in_the_background;
use crate::search::Stop;
use crate::studio::{Caller, Job, Lane, Setting};

/// An analysis takes up to 15 seconds however little of a core it gets, and a few hundred megabytes.
const ANALYSES_AT_ONCE: usize = 4;
/// Jobs get less than their usual time once so many are due for each core.
const JOBS_PER_CORE: f32 = 1.5;
const LEAST_SHARE: f32 = 0.05;

/// The places in which jobs run.
pub(super) struct Lanes {
    cores: usize,
    /// By [`Lane`]. Each job that waits or runs holds a clone, so the count of those is the load.
    places: [Arc<Semaphore>; 6],
}

impl Lanes {
    pub fn new(cores: usize) -> Self {
        let lanes = [Lane::Move, Lane::Advice, Lane::Evaluation, Lane::Review, Lane::Analysis, Lane::Practice];
        let places = |lane| match lane {
            Lane::Analysis => ANALYSES_AT_ONCE,
            Lane::Practice => 1,
            _ => cores,
        };
        Self { cores, places: lanes.map(|lane| Arc::new(Semaphore::new(places(lane)))) }
    }

    fn share(&self, lane: Lane) -> f32 {
        let load = Arc::strong_count(&self.places[lane as usize]) - 1;
        (JOBS_PER_CORE * self.cores as f32 / load as f32).clamp(LEAST_SHARE, 1.0)
    }
}

/// A job that waits or runs. Dropping this ends it.
pub(super) struct Running {
    stop: Stop,
    waiting: JoinHandle<()>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.raise();
        self.waiting.abort();
    }
}

impl Running {
    /// Its reports and its reply go to `outbox`.
    pub fn start(server: &Arc<Server>, caller: Caller, id: u64, job: Job, outbox: mpsc::Sender<String>) -> Self {
        let (server, stop, lane) = (Arc::clone(server), Stop::default(), job.lane());
        let (places, own_stop) = (Arc::clone(&server.lanes.places[lane as usize]), stop.clone());
        let waiting = tokio::spawn(async move {
            let Ok(place) = places.acquire_owned().await else { return };
            // The host's browser needs a core too, and priorities do not hold between programs on every system.
            let threads = if caller.is_host && lane == Lane::Analysis { server.lanes.cores.max(2) - 1 } else { 1 };
            let reports = outbox.clone();
            // A page that cannot keep up misses some reports.
            let report = Arc::new(move |it| drop(reports.try_send(json!({ "id": id, "progress": it }).to_string())));
            let setting = Setting {
                library: caller.library,
                stop,
                memory: Arc::clone(&server.memory),
                share: server.lanes.share(lane),
                report,
            };
            let work = tokio::task::spawn_blocking(move || {
                let found = in_the_background(threads, || job.run(&setting)).unwrap_or_else(|| Err(fault()));
                drop(place);
                let outcome = found.and_then(|found| server.studio.conclude(&job, found));
                if let Some((key, _)) = job.move_due() {
                    server.bells.of_desk(key).send_replace(());
                }
                reply(id, outcome)
            });
            let _ = outbox.send(work.await.unwrap_or_else(|_| reply(id, Err(fault())))).await;
        });
        Self { stop: own_stop, waiting }
    }
}
