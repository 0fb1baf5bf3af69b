//! Players whom their app knows by an id of its own.

mod id_token;
mod issuer;
mod keys;
mod links;
mod mending;
mod merge;
mod provider;

pub use self::id_token::VerifiedIdToken;
pub use self::keys::ProviderKeys;
pub(super) use self::provider::providers_overlap;
pub use self::provider::{discover_jwks_url, is_safe_url};
use super::{AddedToken, Credential, Error, External, Player, Repeat, Resource, Service, Token, TokenRequest};
use crate::store::RecordKey;
use crate::store::record::{MergeStage, Merges};

pub struct Session {
    pub player: Player,
    pub token: Token,
    /// The external id had no player before.
    pub created: bool,
    /// The request was a repeat, and has the first one's token.
    pub replayed: bool,
}

impl Service {
    /// It can be cut off anywhere and sent again.
    pub async fn sign_in(
        &self,
        external: External,
        guest: Option<Token>,
        token_name: Option<String>,
        repeat: Repeat,
    ) -> Result<Session, Error> {
        let guest = match guest {
            Some(token) => self.claim_guest(&external, &token).await?,
            None => None,
        };
        let (player, created) = self.find_or_create(&external, guest).await?;
        self.bind_issuer(&external, player).await?;
        let merges: Merges = self.record_of(player, RecordKey::Merges).await?.unwrap_or_default();
        let guest = guest.filter(|&guest| guest != player);
        // A client that has forgotten its guest leaves no merge half done.
        let to_merge: Vec<_> = merges.unfinished().filter(|&other| Some(other) != guest).chain(guest).collect();
        if !to_merge.is_empty() {
            // The account pays for what it takes in. It is refused here or not at all, so no guest is left frozen for it.
            let paying = self.charged_to(player);
            paying.caller.begin(Resource::Storage)?;
            self.caller.begin(Resource::Storage)?;
            self.caller.prove_to_be(player)?;
            for guest in to_merge {
                if merges.stage_of(guest) == Some(MergeStage::Finished) {
                    paying.drop_false_mark(&external, player, guest).await?;
                }
                paying.merge(&external, player, guest).await?;
            }
        }
        let (credential, request) =
            (Credential::External(external), TokenRequest { name: token_name, repeat, replaces_oldest: true });
        let AddedToken { token, replayed, .. } = self.add_token(&credential, request).await?;
        Ok(Session { player: self.player(&credential).await?, token, created, replayed })
    }
}
