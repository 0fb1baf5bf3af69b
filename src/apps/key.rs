//! An app's secret key, and the caller who holds one.

use jiff::Timestamp;
use play::ids::{AppId, KeyId};

use super::record::{App, KeyHash};
use crate::http::{admitted_as, from_head};
use crate::secret::Secret;

const PREFIX: &str = "nfk1_";

/// An app's secret key.
#[derive(Clone)]
pub struct AppKey {
    pub id: KeyId,
    pub secret: Secret,
}

impl AppKey {
    pub fn issue(now: Timestamp) -> (Self, KeyHash) {
        let (id, secret) = (KeyId(rand::random()), Secret::random());
        let hash = KeyHash { id, secret_hash: secret.hash, created_at: now };
        (Self { id, secret }, hash)
    }

    pub fn parse(text: &str) -> Option<Self> {
        Secret::parse(PREFIX, text).map(|(id, secret)| Self { id: KeyId(id), secret })
    }

    pub fn reveal(&self) -> String {
        self.secret.reveal(PREFIX, self.id.0)
    }

    pub fn opens(&self, app: &App) -> bool {
        app.keys.iter().any(|known| known.id == self.id && self.secret.has_hash(&known.secret_hash))
    }
}

/// The app whose key came with the request.
#[derive(Clone)]
pub struct KeyHolder(pub AppId);

from_head!(KeyHolder, admitted_as);
