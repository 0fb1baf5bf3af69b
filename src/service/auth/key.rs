use jiff::Timestamp;
use play::ids::KeyId;

use super::secret::Secret;
use crate::store::record::{App, KeyHash};

const PREFIX: &str = "nfk1_";

/// An app's secret key.
#[derive(Clone)]
pub struct AppKey {
    pub id: KeyId,
    pub(in crate::service) secret: Secret,
}

impl AppKey {
    pub(in crate::service) fn issue(now: Timestamp) -> (Self, KeyHash) {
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

    pub(in crate::service) fn opens(&self, app: &App) -> bool {
        app.keys.iter().any(|known| known.id == self.id && self.secret.has_hash(&known.secret_hash))
    }
}
