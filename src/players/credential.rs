//! How a request says which player it acts for.

use std::sync::Arc;

use jiff::Timestamp;
use play::ids::{AppId, PlayerId};

use super::record::account::{Account, Identity};
use super::record::link_owner;
use super::token::{Fingerprint, Token};
use crate::store::Owner;

/// What lets a request act on one player's data.
#[derive(Clone)]
pub enum Credential {
    Token(Token),
    /// An app has vouched for its user, who becomes a player on first use.
    External(External),
    /// An app's key that acts as one of its players, whom it has named by their id.
    ById(AppId, PlayerId),
    /// An app's key, on one of its players. That does not count as the player's activity.
    Support(AppId, PlayerId),
}

/// A user as their app knows them.
#[derive(Clone)]
pub struct External {
    pub app: AppId,
    pub id: Arc<str>,
    pub link: Owner,
    /// Whose ID token has named them, unless it was the app's key.
    pub issuer: Option<Arc<str>>,
}

/// All that a request has shown of itself.
#[derive(Clone, Default)]
pub struct Visitor {
    /// The app whose key it has proved to hold.
    pub key: Option<AppId>,
    /// The credential that the caller sent, which has not been checked yet.
    pub player: Option<Credential>,
}

impl External {
    pub fn new(app: AppId, id: &str) -> Self {
        Self { app, id: id.into(), link: link_owner(app, id), issuer: None }
    }

    /// For a guest who has only begun to sign in, `linked_until` is `None`.
    pub fn identity(&self, linked_until: Option<Timestamp>) -> Identity {
        Identity { external_id: self.id.to_string(), linked_until, issuer: self.issuer.as_deref().map(str::to_owned) }
    }

    /// Whether the account is this user's, or a guest who has begun to become it.
    pub fn has_claimed(&self, account: &Account) -> bool {
        account.app == self.app && account.identity.as_ref().is_some_and(|it| *it.external_id == *self.id)
    }
}

impl Credential {
    /// Whether it is the app that speaks, and not the player.
    pub fn is_key(&self) -> bool {
        !matches!(self, Self::Token(_))
    }

    pub fn opens(&self, account: &Account) -> bool {
        match self {
            Self::Token(token) => token.opens(account),
            Self::External(external) => external.has_claimed(account) && account.external_id().is_some(),
            Self::ById(app, _) | Self::Support(app, _) => account.app == *app,
        }
    }

    /// Only somebody who holds the same credential, or the same app's key, has the same one.
    pub(super) fn fingerprint(&self, player: PlayerId) -> Fingerprint {
        match self {
            Self::Token(token) => token.fingerprint(),
            Self::External(External { app, .. }) | Self::ById(app, _) | Self::Support(app, _) => {
                let mut bytes = app.0.into_iter().chain(player.0);
                Fingerprint(std::array::from_fn(|_| bytes.next().unwrap_or(0)))
            }
        }
    }
}
