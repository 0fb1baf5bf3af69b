//! Wires the parts together, for `ninefold serve` and for the tests alike.

use std::io;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use actix_web::web::{self, Data};
use actix_web::{App, HttpResponse, HttpServer, dev, rt};
use socket2::{Domain, Socket, Type};

use crate::api::{self, Traffic};
use crate::config::{Config, Switch};
use crate::service::{self, Clock, Service, Shared};
use crate::{backup, priority, store};

/// Longer than the idle time of common load balancers, so that they close first. Google Cloud's is 600 s.
const KEEP_ALIVE: Duration = Duration::from_secs(620);
/// Connections that may wait to be accepted, if the system allows as many.
const BACKLOG: i32 = 4096;
const CONNECTIONS_PER_THREAD: usize = 25_000;
/// Actix has no timeout for writing, so the system drops a connection that takes nothing for this long.
#[cfg(target_os = "linux")]
const LONGEST_STALL: Duration = Duration::from_secs(30);
/// The system would take megabytes for each connection that does not read, and then run short for all.
#[cfg(target_os = "linux")]
const MOST_UNSENT: u32 = 64 << 10;
/// Longer than any request may take.
const FINISH_WITHIN_SECONDS: u64 = 25;

pub struct Server {
    pub address: SocketAddr,
    pub metrics_address: Option<SocketAddr>,
    shared: Arc<Shared>,
    traffic: Arc<Traffic>,
    api: dev::Server,
    metrics: Option<dev::Server>,
}

/// Says in one line what failed and what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("{address} is already in use; stop the program that has it, or choose another port with {flag}")]
    PortTaken { flag: &'static str, address: String },
    #[error("cannot listen on {address} ({cause}); give {flag} an address of this machine, such as 127.0.0.1:8080")]
    Listen { flag: &'static str, address: String, cause: io::Error },
    #[error("{0}")]
    Flag(String),
    #[error(transparent)]
    Store(#[from] store::OpenError),
    #[error(transparent)]
    Restore(#[from] backup::Error),
    #[error("cannot read the apps: {0}")]
    Apps(String),
    #[error("cannot start ({0}); raise the limits on threads and open files")]
    Resources(#[from] io::Error),
}

impl Server {
    pub async fn start(config: &Config, clock: Clock) -> Result<Self, StartError> {
        let store = config.store.address().map_err(StartError::Flag)?;
        let listener = listen("--listen", &config.listen)?;
        let metrics_listener =
            config.metrics_listen.as_deref().map(|address| listen("--metrics-listen", address)).transpose()?;
        let backend = store::open(&store, config.store.safety()).await?;
        backup::check_whole(&*backend.connect()).await?;

        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let shared = Arc::new(Shared::start(
            backend,
            clock,
            config.retention(),
            config.pool_depth.into(),
            config.rate_limit == Switch::On,
            most_streams(config.max_streams.into()),
            cores,
        )?);
        match Service::unmeasured(Arc::clone(&shared)).refresh_apps().await {
            // Their shard may be the one that is down. Requests ask for them again.
            Ok(()) | Err(service::Error::StoreUnavailable(_)) => {}
            Err(cause) => return Err(StartError::Apps(api::in_words(cause))),
        }
        let traffic = Arc::default();
        let settings = api::Settings {
            cors_origins: config.cors_origins.clone(),
            has_web_client: config.web == Switch::On,
            frame_ancestors: config.frame_ancestors.clone(),
            requires_auth: config.require_auth == Switch::On,
            trusted_proxies: config.trusted_proxies.clone(),
            traffic: Arc::clone(&traffic),
        };
        let for_api = Arc::clone(&shared);
        let on_each_thread = move || {
            priority::do_not_interrupt();
            api::app(Arc::clone(&for_api), &settings)
        };
        let api = HttpServer::new(on_each_thread).workers(cores).tcp_nodelay(true);
        // Streams come on top of the connections that Actix allows by itself.
        let api = api.max_connections(CONNECTIONS_PER_THREAD + config.max_streams as usize / cores);
        // A request whose caller has left is dropped, and with it any work that it has queued.
        let api = api.h1_allow_half_closed(false);
        let api = api.keep_alive(KEEP_ALIVE).shutdown_timeout(FINISH_WITHIN_SECONDS).disable_signals();
        Ok(Self {
            address: listener.local_addr()?,
            metrics_address: metrics_listener.as_ref().map(TcpListener::local_addr).transpose()?,
            api: api.listen(listener)?.run(),
            metrics: metrics_listener.map(|listener| metrics_server(listener, Arc::clone(&shared))).transpose()?,
            shared,
            traffic,
        })
    }

    /// After `stop`, readiness fails for `notice` while all is still served. Then the listener
    /// closes, the streams end, and the requests under way are finished.
    pub async fn serve_until(self, stop: impl Future<Output = ()>, notice: Duration) -> io::Result<()> {
        let (api, metrics) = (self.api.handle(), self.metrics.as_ref().map(dev::Server::handle));
        let service = Service::unmeasured(Arc::clone(&self.shared));
        let in_background = service.clone();
        let upkeep = rt::spawn(async move {
            let service = &in_background;
            tokio::join!(service.reclaim_for_ever(), service.follow_apps_for_ever(), service.hear_of_rooms_for_ever())
        });
        let running = rt::spawn(self.api);
        self.metrics.map(rt::spawn);

        stop.await;
        log::info!("stopping: finishing the requests under way");
        self.shared.begin_stopping();
        rt::time::sleep(notice).await;
        self.shared.end_streams();
        let has_stopped = tokio::select! {
            () = api.stop(true) => true,
            // What is left then are connections that do not read their answers.
            () = self.traffic.until_quiet() => false,
        };
        if let Err(cause) = service.store_counts().await {
            log::warn!("the apps' last counts are lost: {}", api::in_words(cause));
        }
        upkeep.abort();
        if let Some(metrics) = metrics {
            metrics.stop(false).await;
        }
        if has_stopped { running.await? } else { Ok(()) }
    }
}

/// Each stream is a connection, and a quarter of those that the server can have are left for other requests.
fn most_streams(asked: u64) -> usize {
    #[cfg(unix)]
    let files = rustix::process::getrlimit(rustix::process::Resource::Nofile).current;
    #[cfg(not(unix))]
    let files = None::<u64>;
    files.map_or(asked, |files| asked.min(files / 4 * 3)) as usize
}

fn metrics_server(listener: TcpListener, shared: Arc<Shared>) -> io::Result<dev::Server> {
    async fn metrics(service: Data<Service>) -> HttpResponse {
        HttpResponse::Ok()
            .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
            .body(service.render_metrics().await)
    }
    let app = move || {
        App::new().app_data(Data::new(Service::new(Arc::clone(&shared)))).route("/metrics", web::get().to(metrics))
    };
    Ok(HttpServer::new(app).workers(1).disable_signals().listen(listener)?.run())
}

fn listen(flag: &'static str, address: &str) -> Result<TcpListener, StartError> {
    let bound = address.to_socket_addrs().and_then(|addresses| {
        let mut tries = addresses.map(bind);
        let first = tries.next().unwrap_or_else(|| Err(io::ErrorKind::AddrNotAvailable.into()));
        first.or_else(|cause| tries.find_map(Result::ok).ok_or(cause))
    });
    bound.map_err(|cause| match cause.kind() {
        io::ErrorKind::AddrInUse => StartError::PortTaken { flag, address: address.into() },
        _ => StartError::Listen { flag, address: address.into(), cause },
    })
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    #[cfg(unix)]
    socket.set_reuse_address(true)?;
    // Its connections inherit these.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(LONGEST_STALL)).and_then(|()| socket.set_tcp_notsent_lowat(MOST_UNSENT))?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}
