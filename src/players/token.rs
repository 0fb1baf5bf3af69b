//! A player's secret token, and its fingerprint.

use std::hash::Hash;

use jiff::Timestamp;
use play::ids::{PlayerId, TokenId};

use super::record::account::{Account, TokenHash};
use crate::secret::Secret;

const PREFIX: &str = "nf1_";

/// What a player has presented, or is about to be given.
#[derive(Clone)]
pub struct Token {
    pub player: PlayerId,
    pub secret: Secret,
}

/// Tells credentials apart without being of use as one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub(super) [u8; 32]);

impl Token {
    pub fn issue(player: PlayerId, name: Option<String>, now: Timestamp) -> (Self, TokenHash) {
        let secret = Secret::random();
        let hash =
            TokenHash { id: TokenId(rand::random()), secret_hash: secret.hash, created_at: now, name, origin: None };
        (Self { player, secret }, hash)
    }

    pub fn parse(text: &str) -> Option<Self> {
        Secret::parse(PREFIX, text).map(|(id, secret)| Self { player: PlayerId(id), secret })
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint(self.secret.hash)
    }

    pub fn reveal(&self) -> String {
        self.secret.reveal(PREFIX, self.player.0)
    }

    pub fn opens(&self, account: &Account) -> bool {
        account.tokens.iter().any(|known| self.is(known))
    }

    pub fn is(&self, known: &TokenHash) -> bool {
        self.secret.has_hash(&known.secret_hash)
    }
}
