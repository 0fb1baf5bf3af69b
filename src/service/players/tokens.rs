//! Tokens for a player's further devices.

use jiff::Timestamp;

use crate::ids::{PlayerId, TokenId};
use crate::service::auth::PlayerTransaction;
use crate::service::{Credential, Error, Service, Token};
use crate::store::RecordKey;
use crate::store::record::TokenHash;

const MOST_TOKENS: usize = 10;

/// A token without its secret.
pub struct TokenView {
    pub id: TokenId,
    pub name: Option<String>,
    pub created_at: Timestamp,
    /// Whether the request came with this token.
    pub is_current: bool,
}

impl Service {
    /// At the limit it is refused, unless it `replaces_oldest`.
    pub async fn add_token(
        &self,
        credential: &Credential,
        name: Option<String>,
        replaces_oldest: bool,
    ) -> Result<(Token, TokenView), Error> {
        // Any try of a commit may be the one that lands, so all write the same secret.
        let (mut new, hash) = Token::issue(PlayerId([0; 12]), name, self.shared.clock.now());
        let added = self.write(credential, RecordKey::Account, async |transaction| {
            let tokens = &mut transaction.account.tokens;
            let is_full = tokens.len() >= MOST_TOKENS;
            if is_full {
                if !replaces_oldest {
                    return Err(Error::TooManyTokens { limit: MOST_TOKENS });
                }
                tokens.remove(0);
            }
            tokens.push(hash.clone());
            transaction.put_account();
            Ok((transaction.player, is_full))
        });
        let (player, has_replaced) = added.await?;
        new.player = player;
        if has_replaced {
            self.note_revocation(player).await?;
        }
        Ok((new, TokenView::of(&hash, credential)))
    }

    pub async fn tokens(&self, credential: &Credential) -> Result<Vec<TokenView>, Error> {
        self.read(credential, RecordKey::Account, async |transaction| Ok(transaction.tokens(credential))).await
    }

    /// No server remembers a token, and every commit compares the account, so this holds everywhere at once.
    pub async fn revoke_token(&self, credential: &Credential, id: TokenId) -> Result<(), Error> {
        let revoked = self.write(credential, RecordKey::Account, async |transaction| {
            let (is_guest, tokens) = (transaction.account.external_id().is_none(), &mut transaction.account.tokens);
            let place = tokens.iter().position(|known| known.id == id).ok_or(Error::TokenNotFound)?;
            if tokens.len() == 1 && is_guest {
                return Err(Error::LastToken);
            }
            tokens.remove(place);
            transaction.put_account();
            Ok(transaction.player)
        });
        self.note_revocation(revoked.await?).await
    }
}

impl PlayerTransaction<'_> {
    pub(in crate::service) fn tokens(&self, current: &Credential) -> Vec<TokenView> {
        self.account.tokens.iter().map(|known| TokenView::of(known, current)).collect()
    }
}

impl TokenView {
    fn of(known: &TokenHash, current: &Credential) -> Self {
        let is_current = matches!(current, Credential::Token(token) if token.is(known));
        Self { id: known.id, name: known.name.clone(), created_at: known.created_at, is_current }
    }
}
