use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

/// Where the state lives. Shown without its password.
#[derive(Clone)]
pub enum StoreAddress {
    Sqlite(PathBuf),
    Redis(String),
}

impl FromStr for StoreAddress {
    type Err = String;

    fn from_str(address: &str) -> Result<Self, String> {
        match address.split_once(':') {
            Some(("sqlite", path)) if !path.trim_start_matches('/').is_empty() => {
                Ok(Self::Sqlite(path.strip_prefix("//").unwrap_or(path).into()))
            }
            Some(("redis", _)) => Ok(Self::Redis(address.into())),
            _ => Err("--store must be sqlite:PATH or redis://HOST:PORT".into()),
        }
    }
}

impl fmt::Display for StoreAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(formatter, "sqlite:{}", path.display()),
            Self::Redis(url) => {
                let (scheme, rest) = url.split_once(':').unwrap_or_default();
                let place = rest.rsplit('@').next().and_then(|place| place.split('?').next()).unwrap_or_default();
                write!(formatter, "{scheme}://{}", place.trim_start_matches('/'))
            }
        }
    }
}
