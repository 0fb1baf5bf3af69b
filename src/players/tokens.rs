//! Tokens for a player's further devices.

use jiff::Timestamp;
use play::ids::TokenId;
use shapes::Result;

use super::Players;
use super::accounts::PlayerTransaction;
use super::credential::Credential;
use super::record::ACCOUNT;
use super::record::account::{TokenHash, TokenOrigin};
use super::refusals::{LAST_TOKEN, TOKEN_NOT_FOUND, too_many_tokens};
use super::token::Token;
use crate::outbox::Task;
use crate::secret::Secret;
use crate::store::{IdempotencyKey, KEY_REUSED, KeyedRequest};
use crate::work::Caller;

const MOST_TOKENS: usize = 10;

/// A token without its secret.
pub struct TokenView {
    pub id: TokenId,
    pub name: Option<String>,
    pub created_at: Timestamp,
    /// Whether the request came with this token.
    pub is_current: bool,
}

pub struct TokenRequest {
    pub name: Option<String>,
    pub repeat: Repeat,
    /// At the limit, the oldest token gives way. Otherwise the request is refused there.
    pub replaces_oldest: bool,
}

/// How a request for a token is known when it comes again.
#[derive(Clone, Copy)]
pub enum Repeat {
    /// By its idempotency key, if it has one. It then gets the same token.
    ByKey(Option<IdempotencyKey>),
    /// By the hash of its ID token. Its token then takes the place of the last one.
    ByIdToken([u8; 16]),
}

pub struct AddedToken {
    pub token: Token,
    pub view: TokenView,
    /// The request was a repeat, and added nothing.
    pub replayed: bool,
}

impl Players {
    pub async fn add_token(&self, credential: &Credential, request: TokenRequest) -> Result<AddedToken> {
        let caller = Caller::current();
        let bearer = match credential {
            Credential::Token(token) => Some(&token.secret),
            _ => caller.key.get().map(|(_, secret)| secret),
        };
        // Any try of a commit may be the one that lands, so all write the same secret.
        let (secret, origin) = match (request.repeat, bearer) {
            (Repeat::ByKey(Some(key)), Some(bearer)) => {
                let (KeyedRequest { key, request }, salt) = (key.on(&request.name.as_deref()), rand::random());
                (bearer.derive(salt), Some(TokenOrigin::Request { key, request, salt }))
            }
            (Repeat::ByKey(_), _) => (Secret::random(), None),
            (Repeat::ByIdToken(hash), _) => (Secret::random(), Some(TokenOrigin::IdToken(hash))),
        };
        let (id, created_at) = (TokenId(rand::random()), self.records.now());
        let new = TokenHash { id, secret_hash: secret.hash, created_at, name: request.name.clone(), origin };
        let added = self.accounts.write(credential, ACCOUNT, async |transaction| {
            let (player, tokens) = (transaction.player, &mut transaction.account.tokens);
            let answer = |secret: Secret, known: &TokenHash, replayed| AddedToken {
                token: Token { player, secret },
                view: TokenView::of(known, credential),
                replayed,
            };
            if let Some((first, secret)) = first_answer(tokens, origin, bearer)? {
                return Ok(answer(secret, first, true));
            }
            let before = tokens.len();
            tokens.retain(|known| origin.is_none() || known.origin != origin);
            if tokens.len() >= MOST_TOKENS {
                if !request.replaces_oldest {
                    return Err(too_many_tokens(MOST_TOKENS));
                }
                tokens.remove(0);
            }
            let has_replaced = tokens.len() < before;
            tokens.push(new.clone());
            transaction.put_account();
            transaction.posts.tasks.extend(has_replaced.then_some(Task::CheckTokens));
            Ok(answer(secret.clone(), &new, false))
        });
        added.await
    }

    pub async fn tokens(&self, credential: &Credential) -> Result<Vec<TokenView>> {
        self.accounts.read(credential, ACCOUNT, async |transaction| Ok(transaction.tokens(credential))).await
    }

    /// No server remembers a token, and every commit compares the account, so this holds everywhere at once.
    pub async fn revoke_token(&self, credential: &Credential, id: TokenId) -> Result<()> {
        let revoked = self.accounts.write(credential, ACCOUNT, async |transaction| {
            let (is_guest, tokens) = (transaction.account.external_id().is_none(), &mut transaction.account.tokens);
            let place = tokens.iter().position(|known| known.id == id).ok_or(TOKEN_NOT_FOUND)?;
            if tokens.len() == 1 && is_guest {
                return Err(LAST_TOKEN);
            }
            tokens.remove(place);
            transaction.put_account();
            transaction.posts.tasks.push(Task::CheckTokens);
            Ok(())
        });
        revoked.await
    }
}

/// The token that an earlier request with the same idempotency key has made, with its secret.
fn first_answer<'a>(
    tokens: &'a [TokenHash],
    origin: Option<TokenOrigin>,
    bearer: Option<&Secret>,
) -> Result<Option<(&'a TokenHash, Secret)>> {
    let (Some(TokenOrigin::Request { key, request, .. }), Some(bearer)) = (origin, bearer) else { return Ok(None) };
    for known in tokens {
        if let Some(TokenOrigin::Request { key: its_key, request: its_request, salt }) = known.origin
            && its_key == key
        {
            let secret = bearer.derive(salt);
            let is_same = its_request == request && secret.has_hash(&known.secret_hash);
            return if is_same { Ok(Some((known, secret))) } else { Err(KEY_REUSED) };
        }
    }
    Ok(None)
}

impl PlayerTransaction<'_> {
    pub fn tokens(&self, current: &Credential) -> Vec<TokenView> {
        self.account.tokens.iter().map(|known| TokenView::of(known, current)).collect()
    }
}

impl TokenView {
    fn of(known: &TokenHash, current: &Credential) -> Self {
        let is_current = matches!(current, Credential::Token(token) if token.is(known));
        Self { id: known.id, name: known.name.clone(), created_at: known.created_at, is_current }
    }
}
