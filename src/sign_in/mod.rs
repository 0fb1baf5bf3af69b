//! Signing in. An app's key, or an ID token from one of the app's providers, names a user by an external id, and gets
//! a token for that user's player. A guest who signs in becomes that player, or else is merged into it.

mod id_token;
mod issuer;
mod keys;
mod mending;
mod merge;
mod player_data;
mod refusals;
mod routes;

use std::sync::Arc;

use shapes::Result;

use self::keys::ProviderKeys;
use crate::apps::Apps;
use crate::http::Route;
use crate::players::{
    ACCOUNT, Accounts, AddedToken, Credential, External, MERGES, MergeStage, Merges, Player, Players, Repeat, Token,
    TokenRequest,
};
use crate::store::Records;
use crate::work::{Caller, Compute, Resource};

pub const ROUTES: &[&[Route]] = &[routes::ROUTES];

pub struct SignIn {
    records: Arc<Records>,
    apps: Arc<Apps>,
    accounts: Arc<Accounts>,
    players: Arc<Players>,
    compute: Arc<Compute>,
    keys: ProviderKeys,
}

pub struct Session {
    pub player: Player,
    pub token: Token,
    /// The external id had no player before.
    pub created: bool,
    /// The request was a repeat, and has the first one's token.
    pub replayed: bool,
}

impl SignIn {
    pub fn new(players: Arc<Players>, compute: Arc<Compute>) -> Self {
        let (records, apps, accounts) = (players.records.clone(), players.apps.clone(), players.accounts.clone());
        Self { records, apps, accounts, players, compute, keys: ProviderKeys::default() }
    }

    /// It can be cut off anywhere and sent again.
    pub async fn sign_in(
        &self,
        external: External,
        guest: Option<Token>,
        token_name: Option<String>,
        repeat: Repeat,
    ) -> Result<Session> {
        let has_guest = guest.is_some();
        let guest = match guest {
            Some(token) => self.claim_guest(&external, &token).await?,
            None => None,
        };
        let (player, created) = self.accounts.find_or_create(&external, guest).await?;
        self.bind_issuer(&external, player).await?;
        let merges: Merges = self.records.record_of(ACCOUNT.owner(player.0), MERGES).await?.unwrap_or_default();
        let guest = guest.filter(|&guest| guest != player);
        // A client that has forgotten its guest leaves no merge half done.
        let to_merge: Vec<_> = merges.unfinished().filter(|&other| Some(other) != guest).chain(guest).collect();
        if !to_merge.is_empty() {
            // The account pays for what it takes in. It is refused here or not at all, so no guest is left frozen for it.
            let paying = Caller::current().paid_by(player);
            paying.begin(Resource::Storage)?;
            Caller::current().begin(Resource::Storage)?;
            Caller::current().prove_to_be(player)?;
            for guest in to_merge {
                if merges.stage_of(guest) == Some(MergeStage::Finished) {
                    self.drop_false_mark(&external, player, guest).await?;
                }
                Arc::clone(&paying).scope(self.merge_guest(&external, player, guest)).await?;
            }
        }
        if has_guest {
            self.accounts.outbox.deliver_waiting(ACCOUNT.owner(player.0)).await;
        }
        let (credential, request) =
            (Credential::External(external), TokenRequest { name: token_name, repeat, replaces_oldest: true });
        let AddedToken { token, replayed, .. } = self.players.add_token(&credential, request).await?;
        Ok(Session { player: self.players.player(&credential).await?, token, created, replayed })
    }
}
