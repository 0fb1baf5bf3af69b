//! A connection to one Redis node.

use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::{Duration, Instant};

use redis::aio::MultiplexedConnection;
use redis::io::AsyncDNSResolver;
use redis::{AsyncConnectionConfig, Client, Cmd, FromRedisValue, Pipeline, PushInfo, RedisFuture, RedisResult};
use tokio::sync::Mutex;

use super::error::spoils_connection;
use super::settings::Settings;
use crate::store::address::Endpoint;

/// Leaves room for a second try within a request's deadline.
const PATIENCE: Duration = Duration::from_secs(1);

/// A node's settings can be changed while it runs.
const CHECK_SETTINGS_EVERY: Duration = Duration::from_secs(5);
/// A small store has its first append-only file within so many tenths of a second.
const LOOKS_FOR_FIRST_FILE: usize = 10;

impl Endpoint {
    /// `hear` gets the messages of its subscriptions, and is told when it closes.
    pub async fn connect_for_pushes(
        &self,
        hear: impl Fn(PushInfo) + Send + Sync + 'static,
    ) -> RedisResult<MultiplexedConnection> {
        let sender = move |push| {
            hear(push);
            Ok::<(), Infallible>(())
        };
        self.connect("?protocol=resp3", AsyncConnectionConfig::new().set_push_sender(sender)).await
    }

    async fn connect(&self, query: &str, config: AsyncConnectionConfig) -> RedisResult<MultiplexedConnection> {
        let config = config.set_connection_timeout(Some(PATIENCE)).set_response_timeout(Some(PATIENCE));
        let mut connected = self.connect_as(&[&self.url, query].concat(), &config).await;
        for (url, address) in &self.aliases {
            if connected.as_ref().is_err_and(|error| error.to_string().contains("certificate")) {
                let config = config.clone().set_dns_resolver(Resolved(*address));
                connected = self.connect_as(&[url, query].concat(), &config).await;
            }
        }
        connected
    }

    async fn connect_as(&self, url: &str, config: &AsyncConnectionConfig) -> RedisResult<MultiplexedConnection> {
        let client = match &self.certificates {
            Some(certificates) => Client::build_with_tls(url, certificates.clone())?,
            None => Client::open(url)?,
        };
        client.get_multiplexed_async_connection_with_config(config).await
    }
}

/// A resolver that answers every host name with the same address.
struct Resolved(SocketAddr);

impl AsyncDNSResolver for Resolved {
    fn resolve<'a, 'b: 'a>(
        &'a self,
        _: &'b str,
        _: u16,
    ) -> RedisFuture<'a, Box<dyn Iterator<Item = SocketAddr> + Send + 'a>> {
        Box::pin(async { Ok(Box::new(std::iter::once(self.0)) as Box<_>) })
    }
}

/// One thread's connection to one node, made anew after any failure. It never sends a command twice.
pub struct Link {
    endpoint: Endpoint,
    current: RefCell<Option<Rc<MultiplexedConnection>>>,
    connecting: Mutex<()>,
    checked_at: Cell<Instant>,
}

impl Link {
    pub fn new(endpoint: Endpoint) -> Self {
        Self { endpoint, current: RefCell::default(), connecting: Mutex::default(), checked_at: Instant::now().into() }
    }

    pub async fn run<T: FromRedisValue>(&self, command: &Cmd) -> RedisResult<T> {
        self.with(async |connection| command.query_async(connection).await).await
    }

    /// The reply is a list.
    pub async fn run_all<T: FromRedisValue>(&self, commands: &Pipeline) -> RedisResult<T> {
        self.with(async |connection| commands.query_async(connection).await).await
    }

    pub async fn settings(&self) -> RedisResult<Settings> {
        self.with(async |connection| Settings::of(&self.endpoint.host, connection).await).await
    }

    async fn with<T>(&self, call: impl AsyncFnOnce(&mut MultiplexedConnection) -> RedisResult<T>) -> RedisResult<T> {
        let current = self.current.borrow().clone();
        let connection = match current {
            Some(connection) => connection,
            // Boxed, because every request would carry this large future otherwise.
            None => Box::pin(self.connection()).await?,
        };
        let mut handle = (*connection).clone();
        let is_check_due = self.endpoint.checks_settings && self.checked_at.get().elapsed() > CHECK_SETTINGS_EVERY;
        let checked = if is_check_due { Box::pin(self.check_settings(&mut handle)).await } else { Ok(()) };
        let result = match checked {
            Ok(()) => call(&mut handle).await,
            Err(error) => Err(error),
        };
        if result.as_ref().is_err_and(spoils_connection) {
            self.current.borrow_mut().take_if(|current| Rc::ptr_eq(current, &connection));
        }
        result
    }

    async fn connection(&self) -> RedisResult<Rc<MultiplexedConnection>> {
        let _only_one = self.connecting.lock().await;
        if let Some(connection) = self.current.borrow().clone() {
            return Ok(connection);
        }
        let mut connection = self.endpoint.connect("", AsyncConnectionConfig::new()).await?;
        if self.endpoint.checks_settings {
            self.check_settings(&mut connection).await?;
        }
        let connection = Rc::new(connection);
        self.current.replace(Some(Rc::clone(&connection)));
        Ok(connection)
    }

    async fn check_settings(&self, connection: &mut MultiplexedConnection) -> RedisResult<()> {
        self.checked_at.set(Instant::now());
        let mut settings = Settings::of(&self.endpoint.host, connection).await?;
        for _ in 0..LOOKS_FOR_FIRST_FILE {
            if settings.lacks_first_file {
                tokio::time::sleep(Duration::from_millis(100)).await;
                settings = Settings::of(&self.endpoint.host, connection).await?;
            }
        }
        settings.check()
    }

    pub fn disconnect(&self) {
        self.current.take();
    }
}

pub fn host(ip: &str, port: u16) -> String {
    if ip.contains(':') && !ip.starts_with('[') { format!("[{ip}]:{port}") } else { format!("{ip}:{port}") }
}
