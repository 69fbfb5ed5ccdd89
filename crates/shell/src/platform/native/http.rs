//! One HTTP request, which blocks its thread.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use http::Request;
use ureq::Agent;
use ureq::tls::{RootCerts, TlsConfig};

static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    #[expect(
        deprecated,
        reason = "WebSockets use it too, and the other provider needs more to build than a C compiler"
    )]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(provider);
    // A secret goes to its own server alone: to no proxy, and to no other that the first names.
    let config = Agent::config_builder().tls_config(tls.build()).proxy(None).max_redirects(0);
    // The server closes a connection that has been idle for 5 s.
    let config = config.http_status_as_error(false).max_idle_age(Duration::from_secs(3));
    config.timeout_connect(Some(Duration::from_secs(10))).build().into()
});

/// The answer's status and body, of which no more than `most_bytes` are taken; or why there is none.
pub(crate) async fn send(
    request: Request<Vec<u8>>,
    most_bytes: usize,
    patience: Duration,
) -> Result<(u16, Vec<u8>), String> {
    let request = AGENT.configure_request(request).timeout_global(Some(patience)).build();
    let answer = AGENT.run(request).and_then(|mut response| {
        let body = response.body_mut().with_config().limit(most_bytes as u64).read_to_vec()?;
        Ok((response.status().as_u16(), body))
    });
    // The system's number for a fault means nothing to a player.
    let plain = |cause: String| cause.split(" (os error").next().unwrap_or_default().to_owned();
    answer.map_err(|cause| plain(cause.into_io().to_string()))
}
