//! The server's settings that the routes read.

use std::sync::Arc;

use ipnet::IpNet;

use super::traffic::Traffic;
use crate::metrics::Metrics;
use crate::work::RateLimits;

/// What the routes need to know of their server.
pub struct Settings {
    pub cors_origins: Vec<String>,
    pub has_web_client: bool,
    pub frame_ancestors: Vec<String>,
    pub requires_auth: bool,
    pub trusted_proxies: Vec<IpNet>,
    pub traffic: Traffic,
    /// `None` where the operator has turned rate limits off.
    pub limits: Option<Arc<RateLimits>>,
    pub metrics: Arc<Metrics>,
    pub openapi_json: fn() -> &'static str,
}
