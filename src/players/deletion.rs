//! Removes all that is stored about a player, in steps that are safe to repeat.

use play::ids::PlayerId;
use shapes::Result;

use super::Accounts;
use super::credential::Credential;
use super::record::account::Account;
use super::record::{ACCOUNT, link_owner};
use super::refusals::UNAUTHORIZED;

impl Accounts {
    pub async fn delete_player(&self, credential: &Credential) -> Result<()> {
        let now = self.records.now();
        // Another request may have begun, and may never get further.
        let may =
            |it: &Account| credential.opens(it) && (it.is_being_deleted || !(it.is_gone(now) || it.is_being_merged));
        self.with_player(credential, async |player| self.erase(player, may).await?.then_some(()).ok_or(UNAUTHORIZED))
            .await
    }

    /// False unless there is such a player and `may` agrees. A mark first fails every other commit. The account,
    /// with the tokens, goes last, so that a retry can finish.
    pub async fn erase(&self, player: PlayerId, may: impl Fn(&Account) -> bool) -> Result<bool> {
        let marking = self.records.write_to(ACCOUNT.owner(player.0), ACCOUNT, async |transaction| {
            let account = transaction.get::<Account>(ACCOUNT).await?.filter(&may);
            if let Some(account) = account.clone().filter(|account| !account.is_being_deleted) {
                let marked = Account { is_being_deleted: true, display_name: None, ..account };
                transaction.put(ACCOUNT, &marked, marked.kept_until);
                transaction.make_room();
            }
            Ok(account)
        });
        let Some(account) = marking.await? else { return Ok(false) };
        // Backwards, so that a feature goes before those that it builds on.
        for feature in self.features.all().rev() {
            feature.erase(player).await?;
        }
        if let Some(identity) = &account.identity {
            self.unlink(link_owner(account.app, &identity.external_id), player).await?;
        }
        self.records.delete_owner(ACCOUNT.owner(player.0)).await.map(|()| true)
    }
}
