use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

const FORMS: &str = "--store must be sqlite:PATH, redis://[[USER]:PASSWORD@]HOST:PORT[/DB], \
    redis+sentinel://HOST:PORT,HOST:PORT/NAME or redis+cluster://HOST:PORT,HOST:PORT; write rediss for TLS";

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
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Topology {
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
            None => RedisAddress::parse(address).map(Self::Redis),
        }
        .ok_or_else(|| FORMS.into())
    }
}

impl RedisAddress {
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
        let address = Self { scheme: scheme.into(), credentials, hosts, topology, database };
        let is_valid = |host: &String| !host.is_empty() && redis::Client::open(address.node_url(host)).is_ok();
        address.hosts.iter().all(is_valid).then_some(address)
    }

    pub(super) fn node_url(&self, host: &str) -> String {
        format!("{}/{}", self.url(self.credentials.as_deref(), host), self.database)
    }

    /// The ways to log in to a sentinel: with its own password, or else with none or the nodes'.
    pub(super) fn sentinel_urls(&self, host: &str, password: Option<&str>) -> Vec<String> {
        match (password, self.credentials.as_deref()) {
            (Some(password), _) => vec![self.url(Some(&format!(":{password}")), host)],
            (None, None) => vec![self.url(None, host)],
            (None, credentials) => vec![self.url(None, host), self.url(credentials, host)],
        }
    }

    fn url(&self, credentials: Option<&str>, host: &str) -> String {
        let scheme = self.scheme.split('+').next().unwrap_or_default();
        format!("{scheme}://{}{host}", credentials.map(|credentials| format!("{credentials}@")).unwrap_or_default())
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
