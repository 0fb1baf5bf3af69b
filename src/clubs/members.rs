//! Joining and leaving. A player notes a club before they join it, so their own list names every club that they are in.

use futures_util::future::try_join_all;
use play::ids::{AppId, ClubId, PlayerId};
use shapes::{Code, Result};

use super::invite::Invite;
use super::record::{CLUB, Club, MEMBERSHIPS, Membership, Memberships, external_club};
use super::refusals::{CLUB_NOT_FOUND, MEMBER_NOT_FOUND, club_full, too_many_clubs};
use super::shapes::ClubBody;
use super::{Clubs, run_by, seen_by};
use crate::players::{Credential, NamedPlayer, PLAYER_NOT_FOUND, PlayerTransaction, Visitor};

const MOST_MEMBERS: usize = 1000;
const MOST_CLUBS: usize = 50;
/// A request that began to join longer ago than this has failed.
const JOINING_SECONDS: i64 = 60;

pub struct MemberPage {
    pub members: Vec<NamedPlayer>,
    pub has_more: bool,
}

/// How a player comes into a club.
pub enum Entrance<'a> {
    Invited(&'a Invite),
    /// It is made with this name if it is not there. `is_owner` is false where the app runs it.
    Founding {
        name: &'a str,
        secret: [u8; 9],
        is_owner: bool,
    },
}

impl Clubs {
    pub async fn join_club(&self, credential: &Credential, invite: &Invite) -> Result<ClubBody> {
        self.enter(credential, invite.club, Entrance::Invited(invite)).await
    }

    pub async fn join_external_club(
        &self,
        credential: &Credential,
        app: AppId,
        external_id: &str,
        name: &str,
    ) -> Result<ClubBody> {
        let entrance = Entrance::Founding { name, secret: rand::random(), is_owner: false };
        self.enter(credential, external_club(app, external_id), entrance).await
    }

    pub(super) async fn enter(&self, credential: &Credential, id: ClubId, entrance: Entrance<'_>) -> Result<ClubBody> {
        let look = self.accounts.read(credential, MEMBERSHIPS, async |it| {
            Ok((it.app.id, it.player, memberships_of(it).await?.has_joined(id)))
        });
        let (app, player, is_noted) = look.await?;
        let mut found = match self.club_for(id, (app, None)).await {
            Err(error) if error == CLUB_NOT_FOUND => None,
            found => Some(found?),
        };
        let club = entrance.open(&mut found, app, player)?;
        if is_noted && club.members.contains(&player) {
            return Ok(ClubBody::new(id, club));
        }
        if club.members.len() >= MOST_MEMBERS {
            self.named_members(id, &club.members).await?;
        }
        self.accounts
            .write(credential, MEMBERSHIPS, async |transaction| self.begin_joining(transaction, id).await)
            .await?;
        let joined = self.change_club(id, |club| {
            let club = entrance.open(club, app, player)?;
            club.members.extend((!club.members.contains(&player)).then_some(player));
            if club.members.len() > MOST_MEMBERS { Err(club_full(MOST_MEMBERS)) } else { Ok(club.clone()) }
        });
        match joined.await {
            Ok(club) => self.finish_joining(credential, id).await.map(|()| ClubBody::new(id, &club)),
            Err(refusal) if refusal.code == Code::ClubFull || refusal == CLUB_NOT_FOUND => {
                self.forget(credential, id).await.and(Err(refusal))
            }
            Err(error) => Err(error),
        }
    }

    pub(super) async fn begin_joining(&self, transaction: &mut PlayerTransaction<'_>, id: ClubId) -> Result<()> {
        let (mut known, now, player) = (memberships_of(transaction).await?, transaction.now, transaction.player);
        let others = |known: &Memberships| known.0.iter().filter(|it| it.club != id).count();
        if others(&known) >= MOST_CLUBS {
            // A club that ends, or removes a member, does not tell them.
            let clubs =
                try_join_all(known.0.iter().map(|it| self.records.record_of::<Club>(CLUB.owner(it.club.0), CLUB)))
                    .await?;
            let mut is_member = clubs
                .iter()
                .map(|it| it.as_ref().is_some_and(|it| it.kept_until > now && it.members.contains(&player)));
            known.0.retain(|it| {
                is_member.next() == Some(true) || it.joining_since > Some(now.as_second() - JOINING_SECONDS)
            });
            if others(&known) >= MOST_CLUBS {
                return Err(too_many_clubs(MOST_CLUBS));
            }
        }
        known.set(Membership { club: id, joining_since: Some(now.as_second()) });
        transaction.keep(MEMBERSHIPS, &known);
        Ok(())
    }

    async fn finish_joining(&self, credential: &Credential, id: ClubId) -> Result<()> {
        self.change_memberships(credential, |known| known.set(Membership { club: id, joining_since: None })).await
    }

    async fn forget(&self, credential: &Credential, id: ClubId) -> Result<()> {
        self.change_memberships(credential, |known| known.0.retain(|it| it.club != id)).await
    }

    async fn change_memberships(&self, credential: &Credential, change: impl Fn(&mut Memberships)) -> Result<()> {
        self.accounts
            .write(credential, MEMBERSHIPS, async |transaction| {
                let mut known = memberships_of(transaction).await?;
                change(&mut known);
                transaction.keep(MEMBERSHIPS, &known);
                Ok(())
            })
            .await
    }

    /// The account `player` takes a merged guest's place, whatever its number of clubs.
    pub async fn take_place_in(
        &self,
        id: ClubId,
        account: &Credential,
        guest: PlayerId,
        player: PlayerId,
    ) -> Result<()> {
        let joining_since = Some(self.records.now().as_second());
        self.change_memberships(account, |known| known.set(Membership { club: id, joining_since })).await?;
        self.change_if_there(id, |club| club.replace(guest, player)).await?;
        self.finish_joining(account, id).await
    }

    /// Makes a restored club agree with its members, whom a backup has from an earlier moment or not at all.
    pub async fn mend_club(&self, id: ClubId) -> Result<()> {
        let Some(club) = self.records.record_of::<Club>(CLUB.owner(id.0), CLUB).await? else { return Ok(()) };
        for member in self.named_members(id, &club.members).await? {
            let credential = Credential::Support(club.app, member.id);
            let noted = self.accounts.write(&credential, MEMBERSHIPS, async |transaction| {
                let mut known = memberships_of(transaction).await?;
                if !known.has_joined(id) {
                    known.set(Membership { club: id, joining_since: None });
                    transaction.keep(MEMBERSHIPS, &known);
                }
                Ok(())
            });
            match noted.await {
                Err(error) if error == PLAYER_NOT_FOUND || error.code == Code::UnreadableRecord => {}
                noted => noted?,
            }
        }
        Ok(())
    }

    /// The member's own list is put right when it needs the room.
    pub async fn remove_member(&self, visitor: &Visitor, id: ClubId, member: PlayerId) -> Result<()> {
        let who = self.accounts.identify(visitor).await?;
        self.change_club(id, |club| {
            let club = if who.1 == Some(member) { seen_by(club, who) } else { run_by(club, who) }?;
            club.members.contains(&member).then(|| club.remove(&[member])).ok_or(MEMBER_NOT_FOUND)
        })
        .await
    }

    pub async fn members(&self, visitor: &Visitor, id: ClubId, (skip, limit): (usize, usize)) -> Result<MemberPage> {
        let who = self.accounts.identify(visitor).await?;
        loop {
            let all = self.club_for(id, who).await?.members;
            let page: Vec<PlayerId> = all.iter().copied().skip(skip).take(limit).collect();
            let members = self.named_members(id, &page).await?;
            if members.len() == page.len() {
                return Ok(MemberPage { members, has_more: all.len() > skip + limit });
            }
        }
    }

    /// A player who expires tells no club, so this drops those who are gone.
    pub(super) async fn named_members(&self, id: ClubId, players: &[PlayerId]) -> Result<Vec<NamedPlayer>> {
        let mut members = self.accounts.look_up(players.iter().copied()).await?;
        let gone: Vec<PlayerId> = members.extract_if(.., |member| member.is_gone).map(|member| member.id).collect();
        if !gone.is_empty() {
            self.drop_members(id, &gone).await?;
        }
        Ok(members)
    }

    pub async fn drop_members(&self, id: ClubId, players: &[PlayerId]) -> Result<()> {
        self.change_if_there(id, |club| club.remove(players)).await
    }

    /// A club that cannot be read holds up no deletion and no merge.
    async fn change_if_there(&self, id: ClubId, change: impl Fn(&mut Club)) -> Result<()> {
        match self.change_club(id, |club| club.as_mut().map(&change).ok_or(CLUB_NOT_FOUND)).await {
            Err(error) if error == CLUB_NOT_FOUND || error.code == Code::UnreadableRecord => Ok(()),
            changed => changed,
        }
    }
}

impl Entrance<'_> {
    fn open<'a>(&self, club: &'a mut Option<Club>, app: AppId, player: PlayerId) -> Result<&'a mut Club> {
        match *self {
            Self::Invited(invite) => {
                club.as_mut().filter(|club| club.app == app && invite.opens(club)).ok_or(CLUB_NOT_FOUND)
            }
            Self::Founding { name, secret, is_owner } => Ok(club.get_or_insert_with(|| Club {
                app,
                name: name.into(),
                owner: is_owner.then_some(player),
                invite_secret: secret,
                members: Vec::new(),
                kept_until: Default::default(),
            })),
        }
    }
}

pub async fn memberships_of(transaction: &mut PlayerTransaction<'_>) -> Result<Memberships> {
    Ok(transaction.get(MEMBERSHIPS).await?.unwrap_or_default())
}
