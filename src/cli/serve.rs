//! `ninefold serve`: runs the server until a signal stops it.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use tokio::signal;

use super::Failure;
use crate::clock::Clock;
use crate::config::Config;
use crate::server::Server;

pub fn run(config: &Config) -> Result<(), Failure> {
    raise_open_file_limit();
    actix_web::rt::System::new().block_on(async {
        let server = Server::start(config, Clock::system()).await?;
        let (address, store, stop) = (server.address, config.store.address()?, stop_signal()?);
        let link = if address.ip().is_unspecified() {
            SocketAddr::new(Ipv4Addr::LOCALHOST.into(), address.port())
        } else {
            address
        };
        let metrics =
            server.metrics_address.map(|address| format!(" - metrics: http://{address}/metrics")).unwrap_or_default();
        // A closed standard output is no reason not to serve.
        let _ = writeln!(
            io::stdout(),
            "Ninefold is listening on http://{address} with {store} - docs: http://{link}/docs{metrics}"
        );
        super::logging::log_panics();
        Ok(server.serve_until(stop, Duration::from_secs(config.drain_seconds.into())).await?)
    })
}

/// Listens from the call on, so that no signal after the start-up line is missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(signal::ctrl_c().await) })
}

/// Each connection is a file, and the usual soft limit of 1,024 is soon reached.
fn raise_open_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        // Where that is not allowed, the server still works with fewer connections.
        let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
    }
}
