//! Clubs. A club is a named group of an app's players, who join by its invite code or by their app's own id for it.
//!
//! A club's own record says who its members are. It keeps no results: its leaderboard and its week are the members'
//! entries on the daily leaderboards, and the feature `daily` reads those.

mod create;
mod invite;
mod members;
mod player_data;
mod record;
mod refusals;
mod routes;
mod shapes;

use std::sync::Arc;

use ::shapes::Result;
use futures_util::future::try_join_all;
use play::ids::{ClubId, PlayerId};

use self::members::memberships_of;
pub use self::record::{CLUB, Club, MEMBERSHIPS, Memberships};
use self::refusals::{CLUB_NOT_FOUND, NOT_THE_OWNER};
pub use self::shapes::ClubBody;
use crate::http::Route;
use crate::outbox::{Posts, Task};
use crate::players::{Accounts, Actor, Credential, PlayerTransaction, Visitor};
use crate::retention::{Retention, renewal};
use crate::store::Records;

pub const ROUTES: &[&[Route]] = &[routes::clubs::ROUTES, routes::members::ROUTES];

pub struct Clubs {
    pub records: Arc<Records>,
    pub accounts: Arc<Accounts>,
    pub retention: Retention,
}

impl Clubs {
    pub async fn clubs(&self, credential: &Credential) -> Result<Vec<ClubBody>> {
        let look = async |it: &mut PlayerTransaction<'_>| Ok((memberships_of(it).await?, (it.app.id, Some(it.player))));
        let (Memberships(known), who) = self.accounts.read(credential, MEMBERSHIPS, look).await?;
        let view = async |id| match self.club_for(id, who).await {
            Err(error) if error == CLUB_NOT_FOUND => Ok(None),
            found => found.map(|club| Some(ClubBody::new(id, &club))),
        };
        Ok(try_join_all(known.iter().map(|it| view(it.club))).await?.into_iter().flatten().collect())
    }

    pub async fn club(&self, visitor: &Visitor, id: ClubId) -> Result<ClubBody> {
        Ok(ClubBody::new(id, &self.club_for(id, self.accounts.identify(visitor).await?).await?))
    }

    pub async fn update_club(
        &self,
        visitor: &Visitor,
        id: ClubId,
        name: Option<String>,
        renews_invite: bool,
    ) -> Result<ClubBody> {
        let (who, secret) = (self.accounts.identify(visitor).await?, renews_invite.then(rand::random));
        self.change_club(id, |club| {
            let club = run_by(club, who)?;
            name.iter().for_each(|name| club.name.clone_from(name));
            club.invite_secret = secret.unwrap_or(club.invite_secret);
            Ok(ClubBody::new(id, club))
        })
        .await
    }

    pub async fn end_club(&self, visitor: &Visitor, id: ClubId) -> Result<()> {
        let who = self.accounts.identify(visitor).await?;
        self.change_club(id, |club| run_by(club, who).map(|club| club.members.clear())).await
    }

    pub async fn member_ids(&self, id: ClubId, who: Actor) -> Result<Vec<PlayerId>> {
        Ok(self.club_for(id, who).await?.members)
    }

    /// Playing writes nothing to a club, so being looked at is what keeps it.
    async fn club_for(&self, id: ClubId, who: Actor) -> Result<Club> {
        let now = self.records.now();
        let mut stored =
            self.records.record_of::<Club>(CLUB.owner(id.0), CLUB).await?.filter(|club| club.kept_until > now);
        if renewal(seen_by(&mut stored, who)?.kept_until, now, self.retention.players).is_some() {
            // A store that takes no writes must not fail a read, and the next look tries again.
            let _ = self.change_club(id, |_| Ok(())).await;
        }
        stored.ok_or(CLUB_NOT_FOUND)
    }

    /// `change` sees `None` where there is no club, and may make one. A club ends with its last member.
    async fn change_club<T: 'static>(&self, id: ClubId, change: impl Fn(&mut Option<Club>) -> Result<T>) -> Result<T> {
        let write = self.records.write_to(CLUB.owner(id.0), CLUB, async |transaction| {
            let before = transaction.get::<Club>(CLUB).await?.filter(|club| club.kept_until > transaction.now);
            let mut after = before.clone();
            let outcome = change(&mut after)?;
            let Some(mut club) = after else { return Ok((outcome, None)) };
            club.kept_until =
                renewal(club.kept_until, transaction.now, self.retention.players).unwrap_or(club.kept_until);
            if before.as_ref().is_some_and(|before| club.members.len() < before.members.len()) {
                transaction.make_room();
            }
            if club.members.is_empty() {
                transaction.delete(CLUB);
            } else if before.as_ref() != Some(&club) {
                transaction.put(CLUB, &club, club.kept_until);
            }
            let is_new = |player: &&PlayerId| before.as_ref().is_none_or(|before| !before.members.contains(player));
            let tasks = club.members.iter().filter(is_new).map(|&player| Task::CheckMember(player)).collect();
            Ok((outcome, Posts { tasks, ..Posts::default() }.add_to(transaction).await?))
        });
        let (outcome, delivery) = write.await?;
        self.accounts.outbox.deliver(delivery).await;
        Ok(outcome)
    }
}

/// To a stranger, a club looks like none.
fn seen_by(club: &mut Option<Club>, (app, player): Actor) -> Result<&mut Club> {
    club.as_mut()
        .filter(|club| club.app == app && player.is_none_or(|it| club.members.contains(&it)))
        .ok_or(CLUB_NOT_FOUND)
}

fn run_by(club: &mut Option<Club>, who: Actor) -> Result<&mut Club> {
    Some(seen_by(club, who)?).filter(|club| who.1.is_none() || club.owner == who.1).ok_or(NOT_THE_OWNER)
}
