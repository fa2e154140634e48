//! The players, for `page/worker.js`. They are a module of their own, so that the first move does
//! not wait for their code and tables.

use std::ops::ControlFlow;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./worker-calls.js")]
extern "C" {
    /// It throws if the part cannot be had, which ends the job with no answer.
    #[wasm_bindgen(js_name = fetchPart)]
    fn fetch_part(name: &str) -> Vec<u8>;

    #[wasm_bindgen(js_name = postAnswer)]
    fn post_answer(answer: &str);
}

/// It runs as the module is loaded.
fn main() {
    gridworks_players::fetch_parts_with(fetch_part);
}

/// Does a session's jobs.
#[wasm_bindgen]
#[derive(Default)]
pub struct Thinker(gridworks_play::Thinker);

#[wasm_bindgen]
impl Thinker {
    /// Make one in each worker.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Does a job, and posts each of its answers.
    ///
    /// # Errors
    /// If `job` is not one.
    pub fn work(&mut self, job: &str) -> Result<(), JsError> {
        self.0.work(&serde_json::from_str(job)?, |answer| {
            post_answer(&serde_json::to_string(&answer).expect("an answer can be JSON"));
            ControlFlow::Continue(())
        });
        Ok(())
    }
}
