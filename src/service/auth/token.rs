use jiff::Timestamp;
use play::ids::{PlayerId, TokenId};

use super::secret::Secret;
use crate::store::record::{Account, TokenHash};

const PREFIX: &str = "nf1_";

/// What a player has presented, or is about to be given.
#[derive(Clone)]
pub struct Token {
    pub(in crate::service) player: PlayerId,
    pub(in crate::service) secret: Secret,
}

/// Tells credentials apart without being of use as one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub(super) [u8; 32]);

impl Token {
    pub(in crate::service) fn issue(player: PlayerId, name: Option<String>, now: Timestamp) -> (Self, TokenHash) {
        let secret = Secret::random();
        let hash =
            TokenHash { id: TokenId(rand::random()), secret_hash: secret.hash, created_at: now, name, origin: None };
        (Self { player, secret }, hash)
    }

    pub fn parse(text: &str) -> Option<Self> {
        Secret::parse(PREFIX, text).map(|(id, secret)| Self { player: PlayerId(id), secret })
    }

    pub(in crate::service) fn fingerprint(&self) -> Fingerprint {
        Fingerprint(self.secret.hash)
    }

    pub fn reveal(&self) -> String {
        self.secret.reveal(PREFIX, self.player.0)
    }

    pub(in crate::service) fn opens(&self, account: &Account) -> bool {
        account.tokens.iter().any(|known| self.is(known))
    }

    pub(in crate::service) fn is(&self, known: &TokenHash) -> bool {
        self.secret.has_hash(&known.secret_hash)
    }
}
