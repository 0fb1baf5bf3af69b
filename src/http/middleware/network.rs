//! Which network a request is from, as far as limits and fair shares go.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use actix_web::HttpRequest;
use actix_web::http::header::{FORWARDED, HeaderName, VIA, X_FORWARDED_FOR};
use ipnet::IpNet;

/// Any caller can send the headers of a proxy, so they must not be able to fill the log.
const BETWEEN_WARNINGS: Duration = Duration::from_secs(60);

/// That of the nearest hop that is not a trusted proxy. What lies beyond it is only that hop's word.
pub fn of(request: &HttpRequest, trusted_proxies: &[IpNet]) -> IpAddr {
    let mut caller = peer(request);
    let lists = request.headers().get_all(X_FORWARDED_FOR).rev();
    let mut hops = lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','));
    while trusted_proxies.iter().any(|proxies| proxies.contains(&caller))
        && let Some(hop) = hops.next().and_then(forwarded_address)
    {
        caller = hop.to_canonical();
    }
    network(caller)
}

/// Tells the operator of a proxy whose callers all count as one. It shows by its headers, or else by being a
/// neighbour that runs into the limit of an address.
pub fn warn_of_unknown_proxy(request: &HttpRequest, trusted_proxies: &[IpNet], is_over_limit: bool) {
    static LAST_WARNING: Mutex<Option<Instant>> = Mutex::new(None);
    let (peer, has) = (peer(request), |name: HeaderName| request.headers().contains_key(name));
    let is_proxy = if trusted_proxies.iter().any(|proxies| proxies.contains(&peer)) {
        is_over_limit && !has(X_FORWARDED_FOR)
    } else {
        [X_FORWARDED_FOR, FORWARDED, VIA, HeaderName::from_static("x-real-ip")].into_iter().any(has)
            || (is_over_limit && is_neighbour(peer))
    };
    if is_proxy {
        let mut last = LAST_WARNING.lock().unwrap_or_else(PoisonError::into_inner);
        if last.is_none_or(|at| at.elapsed() > BETWEEN_WARNINGS) {
            *last = Some(Instant::now());
            log::warn!(
                "all requests from {peer} share one rate limit; if that is your proxy, have it set X-Forwarded-For \
                 and name it with --trusted-proxies {peer}"
            );
        }
    }
}

fn peer(request: &HttpRequest) -> IpAddr {
    request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical())
}

fn is_neighbour(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => address.is_loopback() || address.is_private(),
        IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
    }
}

fn forwarded_address(hop: &[u8]) -> Option<IpAddr> {
    let hop = std::str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| hop.parse().ok().map(|with_port: std::net::SocketAddr| with_port.ip()))
}

/// One IPv6 customer has a whole /64.
fn network(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

#[cfg(test)]
mod tests {
    use actix_web::test::TestRequest;

    use super::*;

    fn caller(peer: &str, forwarded: &[&str]) -> String {
        let request = TestRequest::default().peer_addr((peer.parse::<IpAddr>().unwrap(), 1).into());
        let request = forwarded.iter().fold(request, |request, &list| request.append_header(("x-forwarded-for", list)));
        of(&request.to_http_request(), &["192.0.2.0/24".parse().unwrap()]).to_string()
    }

    #[test]
    fn a_forwarded_address_is_believed_only_from_trusted_proxies() {
        assert_eq!(caller("203.0.113.9", &["198.51.100.1"]), "203.0.113.9");
        assert_eq!(caller("192.0.2.1", &["198.51.100.7, 198.51.100.1:443", "192.0.2.2"]), "198.51.100.1");
        assert_eq!(caller("::ffff:192.0.2.1", &["nonsense, 198.51.100.1"]), "198.51.100.1");
        assert_eq!(caller("192.0.2.1", &["198.51.100.1, nonsense"]), "192.0.2.1");
    }

    #[test]
    fn ipv6_callers_count_by_their_64_bit_prefix() {
        assert_eq!(caller("2001:db8:1:2:aaaa::1", &[]), "2001:db8:1:2::");
    }
}
