//! Wires the parts together, for `ninefold serve` and for the tests alike.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::num::NonZero;
use std::sync::Arc;

use actix_web::HttpServer;

use crate::config::Config;
use crate::service::{Clock, Shared};
use crate::{api, store};

pub struct Server {
    pub address: SocketAddr,
    /// Serves while it is awaited.
    pub running: actix_web::dev::Server,
}

/// Says in one line what failed and what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("{0} is already in use; stop the program that has it, or choose another port with --listen")]
    PortTaken(String),
    #[error("cannot listen on {0} ({1}); give --listen an address of this machine, such as 127.0.0.1:8080")]
    Listen(String, io::Error),
    #[error("{0}")]
    Flag(String),
    #[error(transparent)]
    Store(#[from] store::OpenError),
    #[error("cannot start ({0}); raise the limits on threads and open files")]
    Resources(#[from] io::Error),
}

impl Server {
    pub async fn start(config: &Config, clock: Clock) -> Result<Self, StartError> {
        let store = config.store.address().map_err(StartError::Flag)?;
        let listener = listen(&config.listen)?;
        let address = listener.local_addr()?;
        let backend = store::open(&store).await?;
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let shared = Arc::new(Shared::start(backend, clock, config.retention(), config.pool_depth.into(), cores)?);
        let origins = config.cors_origins.clone();
        let server = HttpServer::new(move || api::app(Arc::clone(&shared), &origins)).workers(cores).tcp_nodelay(true);
        Ok(Self { address, running: server.listen(listener)?.run() })
    }
}

fn listen(address: &str) -> Result<TcpListener, StartError> {
    TcpListener::bind(address).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => StartError::PortTaken(address.into()),
        _ => StartError::Listen(address.into(), error),
    })
}
