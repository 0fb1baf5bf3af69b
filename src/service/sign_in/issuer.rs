//! A subject names a user only together with its issuer. So an external id belongs to the first issuer that signs it in.

use play::ids::PlayerId;

use crate::service::{Error, External, Service};
use crate::store::RecordKey;
use crate::store::record::Account;

const OF_ANOTHER: Error = Error::InvalidIdToken("names a user whose id belongs to another issuer or provider");

impl Service {
    /// Refuses the user before anything is written. An id that `is_reserved` for another provider must be theirs already.
    pub(super) async fn check_issuer(&self, user: &External, is_reserved: bool) -> Result<(), Error> {
        let account: Option<Account> = match self.linked_player(user).await? {
            Some(player) => self.record_of(player, RecordKey::Account).await?,
            None => None,
        };
        let account = account.filter(|it| user.has_claimed(it) && !it.is_gone(self.shared.clock.now()));
        match account.and_then(|it| it.identity?.issuer) {
            Some(issuer) if user.issuer.as_deref() == Some(&issuer) => Ok(()),
            None if !is_reserved => Ok(()),
            _ => Err(OF_ANOTHER),
        }
    }

    /// Of two issuers that reach for an id at once, only one passes.
    pub(super) async fn bind_issuer(&self, user: &External, player: PlayerId) -> Result<(), Error> {
        let Some(issuer) = user.issuer.as_deref() else { return Ok(()) };
        self.write_to(player, RecordKey::Account, async |transaction| {
            let account: Option<Account> = transaction.get(RecordKey::Account).await?;
            let mut account = account.filter(|it| user.has_claimed(it)).ok_or(Error::PlayerBusy)?;
            match account.identity.as_mut().and_then(|identity| identity.issuer.replace(issuer.into())) {
                Some(bound) if bound == issuer => {}
                Some(_) => return Err(OF_ANOTHER),
                None => transaction.put(RecordKey::Account, &account, account.kept_until),
            }
            Ok(())
        })
        .await
    }
}
