//! Creating a club, once for each idempotency key.

use play::ids::ClubId;
use shapes::Result;

use super::Clubs;
use super::members::{Entrance, memberships_of};
use super::shapes::ClubBody;
use crate::players::{CREATIONS, Creations, Credential};
use crate::store::{IdempotencyKey, KEY_REUSED, KeyedRequest};

impl Clubs {
    /// Also says whether the request was a repeat.
    pub async fn create_club(
        &self,
        credential: &Credential,
        key: Option<IdempotencyKey>,
        name: &str,
    ) -> Result<(ClubBody, bool)> {
        let (new, entrance) =
            (ClubId(rand::random()), Entrance::Founding { name, secret: rand::random(), is_owner: true });
        let Some(keyed) = key.map(|key| keyed_club(key, name)) else {
            return Ok((self.enter(credential, new, entrance).await?, false));
        };
        let reserved = self.accounts.write(credential, CREATIONS, async |transaction| {
            let mut creations: Creations = transaction.get(CREATIONS).await?.unwrap_or_default();
            let Some(reply) = creations.receipts.first_reply(Some(keyed))? else {
                self.begin_joining(transaction, new).await?;
                creations.receipts.add(keyed, &new.0);
                transaction.keep(CREATIONS, &creations);
                return Ok((new, true, transaction.app.id, transaction.player));
            };
            let id = ClubId(reply.try_into().map_err(|_| KEY_REUSED)?);
            let memberships = memberships_of(transaction).await?;
            let is_under_way = memberships.0.iter().any(|known| known.club == id && known.joining_since.is_some());
            Ok((id, is_under_way, transaction.app.id, transaction.player))
        });
        let (id, is_under_way, app, player) = reserved.await?;
        // A late repeat must not make a club again that has ended, nor let somebody back in who was removed.
        let view = match is_under_way {
            true => self.enter(credential, id, entrance).await?,
            false => ClubBody::new(id, &self.club_for(id, (app, Some(player))).await?),
        };
        Ok((view, id != new))
    }
}

/// Games and clubs keep their receipts in one list, so a club's key is made to differ from a game's. The hash
/// is stored, so a new field of the request goes into it only where it is given.
fn keyed_club(key: IdempotencyKey, name: &str) -> KeyedRequest {
    IdempotencyKey::new(&[b"club ".as_slice(), &key.0].concat()).on(&name)
}
