//! Background work on a page's one thread.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::listing::Job;

#[wasm_bindgen(raw_module = "./store.js")]
extern "C" {
    /// Lets a frame be drawn if one may be due, unless the page is going away.
    #[wasm_bindgen(js_name = yieldToFrames)]
    pub(crate) async fn yield_to_frames();
}

thread_local! {
    static JOBS: RefCell<VecDeque<Job>> = RefCell::default();
    static IS_RUNNING: Cell<bool> = const { Cell::new(false) };
}

/// With one thread, work is done at once.
pub(crate) fn spawn(work: impl FnOnce()) {
    work();
}

/// Work that waits lets frames be drawn meanwhile.
pub(crate) fn start(work: impl AsyncFnOnce() + 'static) {
    wasm_bindgen_futures::spawn_local(async { work().await });
}

/// Runs jobs one after another. The first starts as soon as the event in hand has been answered,
/// which is in time even if that event is the page's last.
pub(crate) struct Queue;

impl Queue {
    pub fn start() -> Self {
        Self
    }

    pub fn push(&self, job: Job) {
        JOBS.with_borrow_mut(|jobs| jobs.push_back(job));
        if !IS_RUNNING.replace(true) {
            wasm_bindgen_futures::spawn_local(async {
                while let Some(job) = JOBS.with_borrow_mut(VecDeque::pop_front) {
                    job().await;
                }
                IS_RUNNING.set(false);
            });
        }
    }
}
