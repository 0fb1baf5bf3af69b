//! A guest joins an account. The two share no commit, so the guest is first frozen, then copied in steps that the
//! account records, and erased only at the end.

use std::time::Duration;

use play::ids::{GameId, PlayerId};
use play::{Calendar, Dailies, PastAttempt, Statistics};
use tokio::time::{Instant, sleep};

use crate::service::auth::PlayerTransaction;
use crate::service::commit::{Transaction, retry};
use crate::service::{Credential, Error, External, Service, Token};
use crate::store::record::{Account, ClientData, Memberships, MergeStage, Merges, Reports, SavedGame};
use crate::store::{ListingRange, OwnerKind, RecordKey};

const GAMES_PER_COMMIT: usize = 20;
/// A sign-in that has claimed a guest and got no further in this time has been given up.
const CLAIM_TIMEOUT: Duration = Duration::from_secs(3);
const BETWEEN_LOOKS_AT_CLAIM: Duration = Duration::from_millis(25);

enum Claim {
    Made,
    /// The token is that of the external id's account.
    NotNeeded,
    /// Another sign-in has claimed the guest, and has not finished.
    Contested,
}

/// All of a frozen guest but their games.
struct Belongings {
    account: Account,
    statistics: Statistics,
    history: Vec<PastAttempt>,
    reports: Reports,
    dailies: Dailies,
    calendar: Calendar,
    client_data: ClientData,
}

impl Service {
    /// Binds the token's guest to the external id, and lets them play on. `None` if the token is that id's already.
    ///
    /// Of two sign-ins with one guest, the second waits for the first. If it takes over, the first fails at its next step.
    pub(super) async fn claim_guest(&self, external: &External, token: &Token) -> Result<Option<PlayerId>, Error> {
        let deadline = Instant::now() + CLAIM_TIMEOUT;
        loop {
            match self.try_claim(external, token, Instant::now() >= deadline).await {
                Ok(Claim::Made) => return Ok(Some(token.player)),
                Ok(Claim::NotNeeded) => return Ok(None),
                Ok(Claim::Contested) => sleep(BETWEEN_LOOKS_AT_CLAIM).await,
                Err(Error::NotAGuest) if self.has_merged(external, token.player).await? => return Ok(None),
                Err(error) => return Err(error),
            }
        }
    }

    async fn try_claim(&self, external: &External, token: &Token, takes_over: bool) -> Result<Claim, Error> {
        self.write_to(token.player, RecordKey::Account, async |transaction| {
            let account: Option<Account> = transaction.get(RecordKey::Account).await?;
            let is_open = |it: &Account| token.opens(it) && it.app == external.app && !it.is_gone(transaction.now);
            let mut account = account.filter(is_open).ok_or(Error::NotAGuest)?;
            if external.has_claimed(&account) {
                return Ok(if account.external_id().is_none() { Claim::Made } else { Claim::NotNeeded });
            }
            if account.external_id().is_some() || account.is_being_merged {
                return Err(Error::NotAGuest);
            }
            if account.identity.is_some() && !takes_over {
                return Ok(Claim::Contested);
            }
            account.identity = Some(external.identity(None));
            transaction.put(RecordKey::Account, &account, account.kept_until);
            Ok(Claim::Made)
        })
        .await
    }

    async fn has_merged(&self, external: &External, guest: PlayerId) -> Result<bool, Error> {
        let Some(player) = self.linked_player(external).await? else { return Ok(false) };
        self.has_begun_merge(player, guest).await
    }

    async fn has_begun_merge(&self, player: PlayerId, guest: PlayerId) -> Result<bool, Error> {
        let merges: Merges = self.record_of(player, RecordKey::Merges).await?.unwrap_or_default();
        Ok(merges.stage_of(guest).is_some())
    }

    pub(super) async fn merge(&self, external: &External, player: PlayerId, guest: PlayerId) -> Result<(), Error> {
        let account = Credential::Support(external.app, player);
        let is_the_guest = |it: &Account| external.has_claimed(it) && it.external_id().is_none();
        let freeze = self.write_to(guest, RecordKey::Account, async |transaction| {
            let found: Option<Account> = transaction.get(RecordKey::Account).await?;
            let Some(found) = found.filter(|it| is_the_guest(it) && !it.is_being_deleted) else { return Ok(false) };
            if !found.is_being_merged {
                transaction.put(
                    RecordKey::Account,
                    &Account { is_being_merged: true, ..found.clone() },
                    found.kept_until,
                );
            }
            Ok(true)
        });
        let copy = async {
            if freeze.await? {
                self.copy_games(&account, guest).await?;
                self.copy_belongings(&account, guest).await?;
                self.hand_over_clubs(&account, guest, player).await?;
                self.hand_over_rooms(&account, guest).await?;
            } else if !self.has_begun_merge(player, guest).await? {
                // Another sign-in has taken the guest, or they have deleted themselves.
                return Err(Error::NotAGuest);
            }
            self.erase(guest, is_the_guest).await?;
            self.update_leaderboards(player).await?;
            self.merge_step(&account, guest, MergeStage::Finished, async |_| Ok(())).await
        };
        // The account has been deleted meanwhile, so another try makes the guest the account.
        copy.await.map_err(|error| if matches!(error, Error::PlayerNotFound) { Error::PlayerBusy } else { error })
    }

    /// Does `step` unless the merge has reached `stage` already.
    async fn merge_step(
        &self,
        account: &Credential,
        guest: PlayerId,
        stage: MergeStage,
        mut step: impl AsyncFnMut(&mut PlayerTransaction<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.write(account, RecordKey::Merges, async |transaction| {
            let mut merges: Merges = transaction.get(RecordKey::Merges).await?.unwrap_or_default();
            if merges.stage_of(guest) < Some(stage) {
                step(transaction).await?;
                merges.set(guest, stage);
                transaction.keep(RecordKey::Merges, &merges);
            }
            Ok(())
        })
        .await
    }

    async fn copy_games(&self, account: &Credential, guest: PlayerId) -> Result<(), Error> {
        let everything = [ListingRange::everything()];
        let listings = retry::until_answered(|| self.store.list(guest.into(), &everything, usize::MAX)).await?;
        let mut ids: Vec<GameId> = listings.iter().map(|listing| listing.game).collect();
        ids.sort_unstable();
        // The first step copies nothing. It lets a later sign-in find the guest.
        self.merge_step(account, guest, MergeStage::GamesUpTo(GameId([0; 12])), async |_| Ok(())).await?;
        for ids in ids.chunks(GAMES_PER_COMMIT) {
            let games =
                self.read_from(guest, RecordKey::Account, async |transaction| games_of(transaction, ids).await).await?;
            self.merge_step(account, guest, MergeStage::GamesUpTo(ids[ids.len() - 1]), async |transaction| {
                // A game may have expired since an earlier try, so its steps may have ended elsewhere.
                let reached = transaction.get::<Merges>(RecordKey::Merges).await?.and_then(|it| it.stage_of(guest));
                let mut dailies = transaction.dailies().await?;
                transaction.load(&ids.iter().copied().map(RecordKey::Game).collect::<Vec<_>>()).await?;
                for (id, saved) in games.iter().filter(|&&(id, _)| reached < Some(MergeStage::GamesUpTo(id))) {
                    // After a restore, both may have the game of one seat in a race.
                    if transaction.get::<SavedGame>(RecordKey::Game(*id)).await?.is_none() {
                        transaction.put_game(*id, &beside(&mut dailies, saved.clone()), None);
                    }
                }
                Ok(())
            })
            .await?;
        }
        Ok(())
    }

    async fn copy_belongings(&self, account: &Credential, guest: PlayerId) -> Result<(), Error> {
        // If the guest is gone, another request has finished.
        let Some(belongings) = self.read_from(guest, RecordKey::Account, belongings_of).await? else { return Ok(()) };
        self.merge_step(account, guest, MergeStage::Joined, async |transaction| {
            transaction.take_over(&belongings).await
        })
        .await
    }

    async fn hand_over_clubs(&self, account: &Credential, guest: PlayerId, player: PlayerId) -> Result<(), Error> {
        let Memberships(clubs) = self.record_of(guest, RecordKey::Memberships).await?.unwrap_or_default();
        for membership in clubs {
            self.take_place_in(membership.club, account, guest, player).await?;
        }
        Ok(())
    }
}

async fn games_of(transaction: &mut Transaction, ids: &[GameId]) -> Result<Vec<(GameId, SavedGame)>, Error> {
    transaction.load(&ids.iter().copied().map(RecordKey::Game).collect::<Vec<_>>()).await?;
    let mut games = Vec::new();
    for &id in ids {
        let saved: Option<SavedGame> = transaction.get(RecordKey::Game(id)).await?;
        games.extend(saved.filter(|saved| saved.expires_at > transaction.now).map(|saved| (id, saved)));
    }
    Ok(games)
}

/// A guest's daily game keeps its rank only where the account's own do not stand in its way.
fn beside(accounts: &mut Dailies, mut saved: SavedGame) -> SavedGame {
    let begun = saved.game.daily_key().and_then(|key| accounts.find(key));
    let is_outranked = begun.is_some_and(|begun| begun.score.is_some() || !saved.game.attempt.status.has_ended());
    saved.game.daily.iter_mut().for_each(|daily| daily.is_first &= !is_outranked);
    saved
}

async fn belongings_of(transaction: &mut Transaction) -> Result<Option<Belongings>, Error> {
    transaction.load(&RecordKey::lasting(OwnerKind::Player).collect::<Vec<_>>()).await?;
    let Some(account) = transaction.get(RecordKey::Account).await? else { return Ok(None) };
    Ok(Some(Belongings {
        account,
        statistics: transaction.get(RecordKey::Statistics).await?.unwrap_or_default(),
        history: transaction.history().await?,
        reports: transaction.get(RecordKey::Reports).await?.unwrap_or_default(),
        dailies: transaction.dailies().await?,
        calendar: transaction.calendar().await?,
        client_data: transaction.get(RecordKey::ClientData).await?.unwrap_or_default(),
    }))
}

impl PlayerTransaction<'_> {
    async fn take_over(&mut self, guest: &Belongings) -> Result<(), Error> {
        self.load(&RecordKey::lasting(OwnerKind::Player).collect::<Vec<_>>()).await?;
        let (mut statistics, mut reports) = (self.statistics().await?, self.reports().await?);
        let (mut dailies, mut calendar) = (self.dailies().await?, self.calendar().await?);
        let renumbered =
            |past: &PastAttempt| PastAttempt { number: past.number + statistics.games_played(), ..past.clone() };
        let history: Vec<PastAttempt> = guest.history.iter().map(renumbered).collect();
        statistics.join(&guest.statistics);
        reports.join(&guest.reports);
        dailies.join(&guest.dailies);
        calendar.join(&guest.calendar);
        if !history.is_empty() {
            self.keep_counted(&statistics, history).await?;
        }
        self.keep(RecordKey::Reports, &reports);
        self.keep(RecordKey::Dailies, &dailies);
        self.keep(RecordKey::Calendar, &calendar);
        if self.client_data().await?.is_none() {
            self.keep(RecordKey::ClientData, &guest.client_data);
        }
        if self.account.display_name.is_none() && !self.account.is_name_locked {
            self.account.display_name.clone_from(&guest.account.display_name);
        }
        // Signing in must be no way around a moderator.
        self.account.is_hidden |= guest.account.is_hidden;
        self.account.is_name_locked |= guest.account.is_name_locked;
        self.put_account();
        Ok(())
    }
}
