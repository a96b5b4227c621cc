//! Runs long work without the GIL, while the caller's thread looks out for signals.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::search::Stop;

const TIME_BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(20);

/// Something for the caller's thread to do. An error ends the work.
type Errand = Box<dyn FnOnce(Python<'_>) -> PyResult<()> + Send>;

/// The way from the work back to the thread that waits for it.
pub(super) struct Caller(Sender<Errand>);

impl Caller {
    /// Has that thread run Python code, which may rely on its settings. `None` if the work is being stopped.
    pub fn ask<T: Send + 'static>(&self, code: impl FnOnce(Python<'_>) -> PyResult<T> + Send + 'static) -> Option<T> {
        let (reply, answer) = mpsc::channel();
        self.0.send(Box::new(move |py| code(py).map(|found| drop(reply.send(found))))).ok()?;
        answer.recv().ok()
    }
}

/// Runs `work` on so many threads, or on all cores for 0.
pub(super) fn interruptibly<R: Send>(
    py: Python<'_>,
    threads: usize,
    work: impl FnOnce(Stop) -> R + Send,
) -> PyResult<R> {
    attending(py, threads, |stop, _| work(stop))
}

/// The same for work that calls back.
///
/// The threads are new each time, since a process that `multiprocessing` has forked would inherit a dead pool.
pub(super) fn attending<R: Send>(
    py: Python<'_>,
    threads: usize,
    work: impl FnOnce(Stop, &Caller) -> R + Send,
) -> PyResult<R> {
    let pool = thread_pool(threads)?;
    py.detach(|| {
        let (stop, mut result) = (Stop::default(), None);
        pool.in_place_scope(|scope| {
            let ((sender, errands), flag, result) = (mpsc::channel(), stop.clone(), &mut result);
            scope.spawn(move |_| *result = Some(work(flag, &Caller(sender))));
            loop {
                let done = match errands.recv_timeout(TIME_BETWEEN_SIGNAL_CHECKS) {
                    Ok(errand) => Python::attach(|py| py.check_signals().and_then(|()| errand(py))),
                    Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals()),
                    Err(RecvTimeoutError::Disconnected) => return Ok::<_, PyErr>(()),
                };
                done.inspect_err(|_| stop.raise())?;
            }
        })?;
        result.ok_or_else(|| PyRuntimeError::new_err("the search failed"))
    })
}

/// New threads: so many, or one for each core for 0.
pub(super) fn thread_pool(threads: usize) -> PyResult<rayon::ThreadPool> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map_err(|cause| PyRuntimeError::new_err(format!("cannot start threads: {cause}")))
}
