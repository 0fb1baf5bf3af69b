//! The requests that the server itself makes, to addresses that only its operator sets.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

/// Whether nobody on the way can read or change what is sent: it is HTTPS, or this machine.
pub fn is_safe_url(text: &str) -> bool {
    let is_loopback = |host: &str| {
        host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    };
    text.parse().is_ok_and(|url: Uri| {
        url.host()
            .is_some_and(|host| text.starts_with("https://") || (text.starts_with("http://") && is_loopback(host)))
    })
}

/// A client for this address, which blocks for at most `deadline`. An answer with any status is no error.
pub fn agent_for(url: &str, deadline: Duration) -> Agent {
    #[expect(deprecated, reason = "Redis's TLS is built with ring already, and another library would double that")]
    let cryptography = Arc::new(rustls::crypto::ring::default_provider());
    let tls =
        TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(cryptography);
    // Plain HTTP goes only to this machine, and a redirection could lead anywhere.
    let proxy = Proxy::try_from_env().filter(|_| url.starts_with("https:"));
    let config = Agent::config_builder().tls_config(tls.build()).proxy(proxy).max_redirects(0);
    config.http_status_as_error(false).timeout_global(Some(deadline)).build().new_agent()
}
