//! A subject names a user only together with its issuer. So an external id belongs to the first issuer that signs it in.

use play::ids::PlayerId;
use shapes::{Code, Problem, Result};

use super::SignIn;
use crate::players::{ACCOUNT, Account, External, PLAYER_BUSY};

const OF_ANOTHER: Problem = Problem::fixed_at(
    Code::InvalidIdToken,
    "/id_token",
    "The ID token names a user whose id belongs to another issuer or provider.",
);

impl SignIn {
    /// Refuses the user before anything is written. An id that `is_reserved` for another provider must be theirs already.
    pub(super) async fn check_issuer(&self, user: &External, is_reserved: bool) -> Result<()> {
        let account: Option<Account> = match self.accounts.linked_player(user).await? {
            Some(player) => self.accounts.stored(player).await?,
            None => None,
        };
        let account = account.filter(|it| user.has_claimed(it) && !it.is_gone(self.records.now()));
        match account.and_then(|it| it.identity?.issuer) {
            Some(issuer) if user.issuer.as_deref() == Some(&issuer) => Ok(()),
            None if !is_reserved => Ok(()),
            _ => Err(OF_ANOTHER),
        }
    }

    /// Of two issuers that reach for an id at once, only one passes.
    pub(super) async fn bind_issuer(&self, user: &External, player: PlayerId) -> Result<()> {
        let Some(issuer) = user.issuer.as_deref() else { return Ok(()) };
        self.records
            .write_to(ACCOUNT.owner(player.0), ACCOUNT, async |transaction| {
                let account: Option<Account> = transaction.get(ACCOUNT).await?;
                let mut account = account.filter(|it| user.has_claimed(it)).ok_or(PLAYER_BUSY)?;
                match account.identity.as_mut().and_then(|identity| identity.issuer.replace(issuer.into())) {
                    Some(bound) if bound == issuer => {}
                    Some(_) => return Err(OF_ANOTHER),
                    None => transaction.put(ACCOUNT, &account, account.kept_until),
                }
                Ok(())
            })
            .await
    }
}
