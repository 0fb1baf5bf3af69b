//! A player's account, and its stored form.

use jiff::Timestamp;
use play::ids::{AppId, PlayerId, TokenId};
use play::room::Person;
use serde::{Deserialize, Serialize};

use crate::retention::{Retention, renewal};
use crate::store::{Owner, Parts, Record, Root, StoredAsItIs, encode, instant, optional};

/// Who a player is. Every request of theirs reads it, so it holds nothing that grows with play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account {
    pub display_name: Option<String>,
    /// An IANA name.
    pub time_zone: String,
    pub created_at: Timestamp,
    pub kept_until: Timestamp,
    pub has_ended_an_attempt: bool,
    pub tokens: Vec<TokenHash>,
    /// A deletion has begun. The tokens now serve only to finish it.
    pub is_being_deleted: bool,
    pub app: AppId,
    pub identity: Option<Identity>,
    /// A guest whose data is on its way to an account. Nothing of it may change.
    pub is_being_merged: bool,
    pub is_hidden: bool,
    pub is_name_locked: bool,
}

/// Who a player is to their app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub external_id: String,
    /// How long the link to this player is known to last. `None` for a guest who has only begun to sign in.
    pub linked_until: Option<Timestamp>,
    /// The name of the only provider, and the only issuer, whose ID tokens sign this player in. `None` until the first has.
    pub issuer: Option<String>,
}

/// What a client keeps with its player. It is apart from the account, which every request reads.
#[derive(Default, Serialize, Deserialize)]
pub struct ClientData(pub Option<String>);

impl StoredAsItIs for ClientData {}

impl Account {
    /// `None` for a guest.
    pub fn external_id(&self) -> Option<&str> {
        self.identity.as_ref().filter(|it| it.linked_until.is_some()).map(|it| &*it.external_id)
    }

    pub fn as_person(&self, player: PlayerId) -> Person {
        Person { player, display_name: self.display_name.clone(), external_id: self.external_id().map(str::to_owned) }
    }

    /// The new expiry after an action, if the old one no longer covers the period.
    pub fn renewal(&self, retention: &Retention, now: Timestamp) -> Option<Timestamp> {
        renewal(self.kept_until, now, if self.has_ended_an_attempt { retention.players } else { retention.new_players })
    }

    pub fn is_gone(&self, now: Timestamp) -> bool {
        self.is_being_deleted || self.kept_until <= now
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TokenHash {
    pub id: TokenId,
    pub secret_hash: [u8; 32],
    pub created_at: Timestamp,
    pub name: Option<String>,
    pub origin: Option<TokenOrigin>,
}

/// What a token was made for, so that the same thing makes no second one. It is stored; add kinds at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TokenOrigin {
    /// A sign-in with the ID token that has this hash.
    IdToken([u8; 16]),
    /// A request with an idempotency key. The secret follows from the salt and from the secret that the request came
    /// with, so a repeat can be given it again although it is not stored.
    Request { key: [u8; 8], request: [u8; 4], salt: [u8; 16] },
}

#[derive(Serialize, Deserialize)]
struct Fields<'a> {
    display_name: Option<&'a str>,
    time_zone: &'a str,
    created_at: i64,
    kept_until: i64,
    has_ended_an_attempt: bool,
    tokens: Vec<([u8; 12], [u8; 32], i64)>,
    is_being_deleted: bool,
}

/// Since version 2.
#[derive(Default, Serialize, Deserialize)]
struct AddedFields<'a> {
    app: AppId,
    identity: Option<(&'a str, Option<i64>)>,
    is_being_merged: bool,
    is_hidden: bool,
    is_name_locked: bool,
    #[serde(borrow)]
    token_names: Vec<(TokenId, &'a str)>,
}

/// Since version 3.
#[derive(Default, Serialize, Deserialize)]
struct SignInFields<'a> {
    issuer: Option<&'a str>,
    token_origins: Vec<(TokenId, TokenOrigin)>,
}

impl Root for Account {
    fn kept_until(&self, _: Owner) -> Option<Timestamp> {
        (!self.is_being_deleted).then_some(self.kept_until)
    }

    fn app(&self, _: Owner) -> Option<AppId> {
        Some(self.app)
    }
}

impl Record for Account {
    const NEWEST_VERSION: u8 = 3;

    fn write(&self) -> Vec<u8> {
        let token = |token: &TokenHash| (token.id.0, token.secret_hash, token.created_at.as_millisecond());
        let fields = Fields {
            display_name: self.display_name.as_deref(),
            time_zone: &self.time_zone,
            created_at: self.created_at.as_millisecond(),
            kept_until: self.kept_until.as_millisecond(),
            has_ended_an_attempt: self.has_ended_an_attempt,
            tokens: self.tokens.iter().map(token).collect(),
            is_being_deleted: self.is_being_deleted,
        };
        let added = AddedFields {
            app: self.app,
            identity: self
                .identity
                .as_ref()
                .map(|it| (&*it.external_id, it.linked_until.map(Timestamp::as_millisecond))),
            is_being_merged: self.is_being_merged,
            is_hidden: self.is_hidden,
            is_name_locked: self.is_name_locked,
            token_names: self.tokens.iter().filter_map(|token| Some((token.id, token.name.as_deref()?))).collect(),
        };
        let sign_in = SignInFields {
            issuer: self.identity.as_ref().and_then(|it| it.issuer.as_deref()),
            token_origins: self.tokens.iter().filter_map(|token| Some((token.id, token.origin?))).collect(),
        };
        encode(&(fields, added, sign_in))
    }

    fn read(version: u8, fields: &[u8]) -> Option<Self> {
        let mut parts = Parts::of(version, fields);
        let (fields, added, sign_in): (Fields<'_>, AddedFields<'_>, SignInFields<'_>) =
            (parts.first()?, parts.since(2)?, parts.since(3)?);
        parts.end()?;
        let token = |(id, secret_hash, at)| {
            let name = added.token_names.iter().find(|(named, _)| named.0 == id).map(|&(_, name)| name.into());
            let origin = sign_in.token_origins.iter().find(|(token, _)| token.0 == id).map(|&(_, origin)| origin);
            Some(TokenHash { id: TokenId(id), secret_hash, created_at: instant(at)?, name, origin })
        };
        let identity = |(id, until): (&str, _)| {
            let issuer = sign_in.issuer.map(str::to_owned);
            Some(Identity { external_id: id.into(), linked_until: optional(until, instant)?, issuer })
        };
        Some(Self {
            display_name: fields.display_name.map(str::to_owned),
            time_zone: fields.time_zone.to_owned(),
            created_at: instant(fields.created_at)?,
            kept_until: instant(fields.kept_until)?,
            has_ended_an_attempt: fields.has_ended_an_attempt,
            tokens: fields.tokens.into_iter().map(token).collect::<Option<_>>()?,
            is_being_deleted: fields.is_being_deleted,
            app: added.app,
            identity: optional(added.identity, identity)?,
            is_being_merged: added.is_being_merged,
            is_hidden: added.is_hidden,
            is_name_locked: added.is_name_locked,
        })
    }
}
