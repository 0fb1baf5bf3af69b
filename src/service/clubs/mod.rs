//! Clubs. A club's own record says who its members are.

mod invite;
mod members;

use futures_util::future::try_join_all;
use play::ids::{AppId, ClubId, PlayerId};

use super::auth::PlayerTransaction;
use super::{Credential, Error, Service, Visitor};
use crate::store::RecordKey;
use crate::store::record::{Club, Memberships};

pub use self::invite::Invite;
pub use self::members::MemberPage;

/// A player, or an app's key by itself, which may do in its clubs what an owner may.
type Who = (AppId, Option<PlayerId>);

pub struct ClubView {
    pub id: ClubId,
    pub club: Club,
}

impl Service {
    pub async fn clubs(&self, credential: &Credential) -> Result<Vec<ClubView>, Error> {
        self.read(credential, RecordKey::Memberships, async |transaction| self.clubs_of(transaction).await).await
    }

    pub(in crate::service) async fn clubs_of(
        &self,
        transaction: &mut PlayerTransaction<'_>,
    ) -> Result<Vec<ClubView>, Error> {
        let Memberships(known) = transaction.get(RecordKey::Memberships).await?.unwrap_or_default();
        let who = (transaction.app.id, Some(transaction.player));
        let view = async |id| match self.club_for(id, who).await {
            Err(Error::ClubNotFound) => Ok(None),
            found => found.map(|club| Some(ClubView { id, club })),
        };
        Ok(try_join_all(known.iter().map(|it| view(it.club))).await?.into_iter().flatten().collect())
    }

    pub async fn club(&self, visitor: &Visitor, id: ClubId) -> Result<ClubView, Error> {
        Ok(ClubView { id, club: self.club_for(id, self.identify(visitor).await?).await? })
    }

    pub async fn update_club(
        &self,
        visitor: &Visitor,
        id: ClubId,
        name: Option<String>,
        renews_invite: bool,
    ) -> Result<ClubView, Error> {
        let (who, secret) = (self.identify(visitor).await?, renews_invite.then(rand::random));
        self.change_club(id, |club| {
            let club = run_by(club, who)?;
            name.iter().for_each(|name| club.name.clone_from(name));
            club.invite_secret = secret.unwrap_or(club.invite_secret);
            Ok(ClubView { id, club: club.clone() })
        })
        .await
    }

    pub async fn end_club(&self, visitor: &Visitor, id: ClubId) -> Result<(), Error> {
        let who = self.identify(visitor).await?;
        self.change_club(id, |club| run_by(club, who).map(|club| club.members.clear())).await
    }

    pub(in crate::service) async fn identify(&self, visitor: &Visitor) -> Result<Who, Error> {
        match (&visitor.player, &visitor.key) {
            (Some(credential), _) => {
                self.read(credential, RecordKey::Account, async |it| Ok((it.app.id, Some(it.player)))).await
            }
            (None, key) => key.as_ref().map(|app| (app.id, None)).ok_or(Error::Unauthorized),
        }
    }

    /// Playing writes nothing to a club, so being looked at is what keeps it.
    pub(in crate::service) async fn club_for(&self, id: ClubId, who: Who) -> Result<Club, Error> {
        let now = self.shared.clock.now();
        let mut stored = self.record_of::<Club>(id, RecordKey::Club).await?.filter(|club| club.kept_until > now);
        if self.shared.retention.club_renewal(seen_by(&mut stored, who)?, now).is_some() {
            // A store that takes no writes must not fail a read, and the next look tries again.
            let _ = self.change_club(id, |_| Ok(())).await;
        }
        stored.ok_or(Error::ClubNotFound)
    }

    /// `change` sees `None` where there is no club, and may make one. A club ends with its last member.
    async fn change_club<T>(
        &self,
        id: ClubId,
        change: impl Fn(&mut Option<Club>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.write_to(id, RecordKey::Club, async |transaction| {
            let before =
                transaction.get::<Club>(RecordKey::Club).await?.filter(|club| club.kept_until > transaction.now);
            let mut after = before.clone();
            let outcome = change(&mut after)?;
            let Some(mut club) = after else { return Ok(outcome) };
            club.kept_until = self.shared.retention.club_renewal(&club, transaction.now).unwrap_or(club.kept_until);
            if before.as_ref().is_some_and(|before| club.members.len() < before.members.len()) {
                transaction.make_room();
            }
            if club.members.is_empty() {
                transaction.delete(RecordKey::Club);
            } else if before.as_ref() != Some(&club) {
                transaction.put(RecordKey::Club, &club, club.kept_until);
            }
            Ok(outcome)
        })
        .await
    }
}

/// To a stranger, a club looks like none.
fn seen_by(club: &mut Option<Club>, (app, player): Who) -> Result<&mut Club, Error> {
    club.as_mut()
        .filter(|club| club.app == app && player.is_none_or(|it| club.members.contains(&it)))
        .ok_or(Error::ClubNotFound)
}

fn run_by(club: &mut Option<Club>, who: Who) -> Result<&mut Club, Error> {
    Some(seen_by(club, who)?).filter(|club| who.1.is_none() || club.owner == who.1).ok_or(Error::NotTheOwner)
}
