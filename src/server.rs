//! Wires the parts together, for `ninefold serve` and for the tests alike.

use std::io;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use actix_web::web::{self, Data};
use actix_web::{App, HttpResponse, HttpServer, dev, rt};
use shapes::Code;
use socket2::{Domain, Socket, Type};

use crate::backup;
use crate::clock::Clock;
use crate::config::{Config, Switch};
use crate::features::{Capacity, Features, openapi_json};
use crate::http::{Settings, Traffic, app};
use crate::store::{self, unless};
use crate::work::priority;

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
    features: Arc<Features>,
    settings: Arc<Settings>,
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
        let address = config.store.address().map_err(StartError::Flag)?;
        let listener = listen("--listen", &config.listen)?;
        let metrics_listener =
            config.metrics_listen.as_deref().map(|address| listen("--metrics-listen", address)).transpose()?;
        let store = store::open(&address, config.store.safety()).await?;
        backup::check_whole(&*store).await?;
        let (cores, is_fair) =
            (std::thread::available_parallelism().map_or(1, NonZero::get), config.rate_limit == Switch::On);
        let capacity = Capacity {
            cores,
            pool_depth: config.pool_depth.into(),
            most_streams: most_streams(config.max_streams.into()),
            is_fair,
        };
        let features = Arc::new(Features::start(store, clock, config.retention(), &capacity)?);
        // The apps' shard may be the one that is down. Requests ask for them again.
        unless(features.apps.refresh_apps().await, |problem| problem.code == Code::StoreUnavailable)
            .map_err(|problem| StartError::Apps(problem.in_words()))?;
        let settings = Arc::new(Settings {
            cors_origins: config.cors_origins.clone(),
            has_web_client: config.web == Switch::On,
            frame_ancestors: config.frame_ancestors.clone(),
            requires_auth: config.require_auth == Switch::On,
            trusted_proxies: config.trusted_proxies.clone(),
            traffic: Traffic::default(),
            limits: is_fair.then(Arc::default),
            metrics: Arc::clone(&features.metrics),
            openapi_json,
        });
        let for_api = (Arc::clone(&features), Arc::clone(&settings));
        let on_each_thread = move || {
            priority::do_not_interrupt();
            let (features, settings) = for_api.clone();
            app(settings, move |config| features.configure(config))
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
            metrics: metrics_listener.map(|listener| metrics_server(listener, Arc::clone(&features))).transpose()?,
            features,
            settings,
        })
    }

    /// After `stop`, readiness fails for `notice` while all is still served. Then the listener
    /// closes, the streams end, and the requests under way are finished.
    pub async fn serve_until(self, stop: impl Future<Output = ()>, notice: Duration) -> io::Result<()> {
        let (api, metrics) = (self.api.handle(), self.metrics.as_ref().map(dev::Server::handle));
        let features = Arc::clone(&self.features);
        let upkeep = rt::spawn(async move { features.keep_up_for_ever().await });
        let running = rt::spawn(self.api);
        self.metrics.map(rt::spawn);

        stop.await;
        log::info!("stopping: finishing the requests under way");
        self.features.begin_stopping();
        rt::time::sleep(notice).await;
        self.features.streams.end_all();
        let has_stopped = tokio::select! {
            () = api.stop(true) => true,
            // What is left then are connections that do not read their answers.
            () = self.settings.traffic.until_quiet() => false,
        };
        self.features.finish_stopping().await;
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

fn metrics_server(listener: TcpListener, features: Arc<Features>) -> io::Result<dev::Server> {
    async fn metrics(features: Data<Features>) -> HttpResponse {
        HttpResponse::Ok()
            .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
            .body(features.render_metrics().await)
    }
    let app = move || App::new().app_data(Data::from(Arc::clone(&features))).route("/metrics", web::get().to(metrics));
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
