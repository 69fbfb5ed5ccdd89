//! One HTTP request, which the page makes.

use std::time::Duration;

use http::Request;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};

#[wasm_bindgen(raw_module = "./online.js")]
extern "C" {
    type Answer;
    #[wasm_bindgen(method, getter)]
    fn status(answer: &Answer) -> u16;
    #[wasm_bindgen(method, getter)]
    fn body(answer: &Answer) -> Vec<u8>;

    #[wasm_bindgen(catch)]
    async fn ask(
        method: &str,
        url: &str,
        headers: &str,
        body: Vec<u8>,
        patience_ms: f64,
    ) -> Result<JsValue, JsValue>;
}

/// The answer's status and body. A page asks only the server that it came from, and so sets no limit on
/// what that sends. A browser never says why there was no answer.
pub(crate) async fn send(
    request: Request<Vec<u8>>,
    _most_bytes: usize,
    patience: Duration,
) -> Result<(u16, Vec<u8>), String> {
    let (head, body) = request.into_parts();
    let headers = head
        .headers
        .iter()
        .map(|(name, value)| [name.as_str(), value.to_str().unwrap_or_default()]);
    let headers = serde_json::Value::from_iter(headers.map(Vec::from)).to_string();
    let answer = ask(
        head.method.as_str(),
        &head.uri.to_string(),
        &headers,
        body,
        patience.as_millis() as f64,
    )
    .await;
    let answer: Answer = answer.map_err(|_| "no connection")?.unchecked_into();
    Ok((answer.status(), answer.body()))
}
