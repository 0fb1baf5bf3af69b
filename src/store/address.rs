//! Parsing the address that says which store to use and how to reach it.

use std::fmt;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::str::FromStr;

use redis::TlsCertificates;

const FORMS: &str = "--store must be sqlite:PATH, redis://[[USER]:PASSWORD@]HOST:PORT[/DB], \
    redis+sentinel://HOST:PORT,HOST:PORT/NAME or redis+cluster://HOST:PORT,HOST:PORT; write rediss for TLS";

const PARAMETERS: &str = "--store takes no parameter but sentinel_password; write a database as /3 and not as ?db=3, \
    and note that whatever was stored under ?db=3 is in database 0";

/// Where the state lives. Shown without its passwords.
#[derive(Clone)]
pub enum StoreAddress {
    Sqlite(PathBuf),
    Redis(RedisAddress),
}

#[derive(Clone)]
pub struct RedisAddress {
    scheme: String,
    /// As written before the `@`, so still percent-encoded.
    credentials: Option<String>,
    /// The node, the sentinels, or some nodes of the cluster.
    pub(super) hosts: Vec<String>,
    pub(super) topology: Topology,
    database: u16,
    pub(super) options: RedisOptions,
}

#[derive(Clone, Default)]
pub struct RedisOptions {
    /// Stands before the name of every key.
    pub prefix: String,
    pub certificates: Option<TlsCertificates>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Topology {
    Single,
    Sentinel { name: String, password: Option<String> },
    Cluster,
}

impl FromStr for StoreAddress {
    type Err = String;

    fn from_str(address: &str) -> Result<Self, String> {
        match address.strip_prefix("sqlite:") {
            Some(path) if path.trim_start_matches('/').is_empty() => None,
            Some(path) => Some(Self::Sqlite(path.strip_prefix("//").unwrap_or(path).into())),
            None if RedisAddress::has_unknown_parameter(address) => return Err(PARAMETERS.into()),
            None => RedisAddress::parse(address).map(Self::Redis),
        }
        .ok_or_else(|| FORMS.into())
    }
}

impl StoreAddress {
    pub fn with(self, options: RedisOptions) -> Result<Self, String> {
        match self {
            Self::Redis(address) if address.has_tls() || options.certificates.is_none() => {
                Ok(Self::Redis(RedisAddress { options, ..address }))
            }
            _ if options.certificates.is_some() => Err("certificates need a --store that begins with rediss".into()),
            _ if !options.prefix.is_empty() => Err("--redis-prefix needs a --store that begins with redis".into()),
            sqlite => Ok(sqlite),
        }
    }
}

impl RedisAddress {
    fn has_unknown_parameter(address: &str) -> bool {
        let before_password = address.split("?sentinel_password=").next().unwrap_or_default();
        address.starts_with("redis") && before_password.rsplit('@').next().is_some_and(|rest| rest.contains('?'))
    }

    fn parse(address: &str) -> Option<Self> {
        let (scheme, rest) = address.split_once("://")?;
        let (rest, password) =
            rest.split_once("?sentinel_password=").map_or((rest, None), |(rest, it)| (rest, Some(it.into())));
        let (credentials, rest) =
            rest.rsplit_once('@').map_or((None, rest), |(before, rest)| (Some(before.into()), rest));
        let (hosts, path) = rest.split_once('/').unwrap_or((rest, ""));
        let hosts: Vec<String> = hosts.split(',').map(str::to_owned).collect();
        let (topology, database) = match (scheme.strip_prefix("rediss").or(scheme.strip_prefix("redis"))?, password) {
            ("", None) if hosts.len() == 1 => (Topology::Single, path),
            ("+cluster", None) if path.is_empty() => (Topology::Cluster, path),
            ("+sentinel", password) if !path.is_empty() => {
                let (name, database) = path.split_once('/').unwrap_or((path, ""));
                (Topology::Sentinel { name: name.into(), password }, database)
            }
            _ => return None,
        };
        let database = if database.is_empty() { 0 } else { database.parse().ok()? };
        let address =
            Self { scheme: scheme.into(), credentials, hosts, topology, database, options: RedisOptions::default() };
        let is_valid = |host: &String| !host.is_empty() && redis::Client::open(address.node(host).url).is_ok();
        address.hosts.iter().all(is_valid).then_some(address)
    }

    fn has_tls(&self) -> bool {
        self.scheme.starts_with("rediss")
    }

    pub(super) fn node(&self, host: &str) -> Endpoint {
        self.endpoint(self.credentials.as_deref(), host, &format!("/{}", self.database))
    }

    /// The ways to log in to a sentinel: with its own password, or else with none or the nodes'.
    pub(super) fn sentinel(&self, host: &str, password: Option<&str>) -> Vec<Endpoint> {
        let own = password.map(|password| format!(":{password}"));
        let of_nodes = self.credentials.as_deref().filter(|_| own.is_none());
        [own.as_deref()].into_iter().chain(of_nodes.map(Some)).map(|login| self.endpoint(login, host, "")).collect()
    }

    fn endpoint(&self, credentials: Option<&str>, host: &str, path: &str) -> Endpoint {
        let scheme = if self.has_tls() { "rediss" } else { "redis" };
        let login = credentials.map(|credentials| format!("{credentials}@")).unwrap_or_default();
        let url = |host: &str| format!("{scheme}://{login}{host}{path}");
        let names = self.hosts.iter().filter(|name| self.has_tls() && name.parse::<SocketAddr>().is_err());
        let aliases = names.filter_map(|name| Some((url(name), host.parse().ok()?))).collect();
        let certificates = self.options.certificates.clone();
        Endpoint { host: host.into(), url: url(host), aliases, certificates, checks_settings: false }
    }
}

impl fmt::Display for StoreAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(formatter, "sqlite:{}", path.display()),
            Self::Redis(address) => address.fmt(formatter),
        }
    }
}

impl fmt::Display for RedisAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}://{}", self.scheme, self.hosts.join(","))?;
        match &self.topology {
            Topology::Sentinel { name, .. } => write!(formatter, "/{name}"),
            Topology::Single | Topology::Cluster => Ok(()),
        }
    }
}

/// How to reach one node and log in.
#[derive(Clone)]
pub struct Endpoint {
    pub host: String,
    pub url: String,
    /// Nodes announce bare addresses, while their certificates may name only the hosts in `--store`.
    /// Each of these is a URL with such a name, and the address to use for it.
    pub aliases: Vec<(String, SocketAddr)>,
    pub certificates: Option<TlsCertificates>,
    /// Whether a connection checks the node's settings, before its first command and then now and again.
    pub checks_settings: bool,
}
