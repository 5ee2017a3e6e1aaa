//! Cooperative jobs: long computations that run one time slice at a time.
//!
//! A long computation is an `async fn` that periodically awaits [`yield_progress`]. There is no
//! async runtime and no thread: the owner of a [`Job`] polls it to its next yield, and cancels it by
//! dropping it. Between slices, the terminal draws a progress bar and the web page handles events.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

thread_local! {
    /// The argument of the latest [`yield_progress`]. `Poll::Pending` cannot carry a value.
    static PROGRESS: Cell<f64> = const { Cell::new(0.0) };
}

/// Ends the current time slice. `progress` is the completed fraction of the job, from 0 to 1.
pub async fn yield_progress(progress: f64) {
    PROGRESS.set(progress);
    let mut has_yielded = false;
    poll_fn(|_| {
        if has_yielded {
            return Poll::Ready(());
        }
        has_yielded = true;
        Poll::Pending
    })
    .await
}

/// The state of a job after one time slice.
pub enum JobStatus<T> {
    /// The job has yielded with this progress, from 0 to 1.
    Paused(f64),
    Done(T),
}

/// Polls `future` until it yields or completes.
fn poll_once<T>(future: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> JobStatus<T> {
    match future.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => JobStatus::Done(result),
        Poll::Pending => JobStatus::Paused(PROGRESS.get()),
    }
}

/// A computation that its owner runs one time slice at a time.
pub struct Job<'a, T>(Pin<Box<dyn Future<Output = T> + 'a>>);

impl<'a, T> Job<'a, T> {
    pub fn new(future: impl Future<Output = T> + 'a) -> Self {
        Self(Box::pin(future))
    }

    /// Runs the job until it yields or completes.
    pub fn run_time_slice(&mut self) -> JobStatus<T> {
        poll_once(self.0.as_mut())
    }
}

/// Allows one job to await another.
impl<T> Future for Job<'_, T> {
    type Output = T;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<T> {
        self.0.as_mut().poll(context)
    }
}

/// Runs `future`, which must be known to be short, without pausing at its yields.
pub fn run_to_completion<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    loop {
        if let JobStatus::Done(result) = poll_once(future.as_mut()) {
            return result;
        }
    }
}

/// Runs `future` and decrements `budget` at each yield. Returns `None` if it yields with a
/// `budget` of 0.
pub fn run_with_budget<T>(budget: &mut u32, future: impl Future<Output = T>) -> Option<T> {
    let mut future = pin!(future);
    loop {
        match poll_once(future.as_mut()) {
            JobStatus::Done(result) => return Some(result),
            JobStatus::Paused(_) => *budget = budget.checked_sub(1)?,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    async fn count_with_yields(count: u8) -> u8 {
        for index in 0..count {
            yield_progress(f64::from(index) / f64::from(count)).await;
        }
        count
    }

    #[test]
    fn job_pauses_at_each_yield_and_respects_budget() {
        let mut job = Job::new(async { Job::new(count_with_yields(2)).await + 1 });
        assert!(matches!(job.run_time_slice(), JobStatus::Paused(0.0)));
        assert!(matches!(job.run_time_slice(), JobStatus::Paused(0.5)));
        assert!(matches!(job.run_time_slice(), JobStatus::Done(3)));
        assert_eq!(run_with_budget(&mut 3, count_with_yields(3)), Some(3));
        assert_eq!(run_with_budget(&mut 2, count_with_yields(3)), None);
        assert_eq!(run_to_completion(count_with_yields(9)), 9);
    }
}
