//! A player's profile, tokens, statistics and history.

mod attempts;
mod deletion;
mod export;
mod names;
mod reports;
mod tokens;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use play::Statistics;
use play::ids::{AppId, PlayerId};

use super::auth::PlayerTransaction;
use super::{Credential, Error, External, Service, Token, Visitor};
use crate::store::RecordKey;
use crate::store::record::{Account, ClientData, DayCounts};

pub use self::export::{Export, RoomSeat};
pub use self::names::Named;
pub use self::reports::{Report, ReportResult, Reported};
pub use self::tokens::{AddedToken, Repeat, TokenRequest, TokenView};

pub struct Player {
    pub id: PlayerId,
    pub account: Account,
    pub app_name: String,
    pub client_data: Option<String>,
}

/// What is `None` stays as it is, and `Some(None)` removes it.
#[derive(Default)]
pub struct ProfileChange {
    pub display_name: Option<Option<String>>,
    pub time_zone: Option<String>,
    pub client_data: Option<Option<String>>,
    /// These two are for the app to set.
    pub is_name_locked: Option<bool>,
    pub is_hidden: Option<bool>,
}

pub struct StatisticsView {
    pub statistics: Statistics,
    /// In the player's time zone.
    pub today: Date,
}

impl Service {
    pub async fn create_player(
        &self,
        visitor: &Visitor,
        app: Option<&str>,
        profile: ProfileChange,
    ) -> Result<(Player, Token), Error> {
        let app = self.app_of(visitor, app).await?;
        if !app.is_signup_open && visitor.key.is_none() {
            return Err(Error::SignupClosed);
        }
        let (id, mut account) = (PlayerId(rand::random()), self.new_account(app.id));
        let (token, token_hash) = Token::issue(id, None, account.created_at);
        account.tokens.push(token_hash);
        profile.apply_to(&mut account);
        self.write_to(id, RecordKey::Account, async |transaction| {
            // Nobody else knows the id, so an account that is there already is from an earlier try.
            if transaction.get::<Account>(RecordKey::Account).await?.is_none() {
                transaction.put(RecordKey::Account, &account, account.kept_until);
            }
            Ok(())
        })
        .await?;
        self.count(app.id, DayCounts { new_players: 1, ..DayCounts::default() });
        Ok((Player { id, account, app_name: app.name.clone(), client_data: None }, token))
    }

    pub(in crate::service) fn new_account(&self, app: AppId) -> Account {
        let now = self.shared.clock.now();
        let account = Account { app, time_zone: "UTC".into(), created_at: now, kept_until: now, ..Account::default() };
        Account { kept_until: self.shared.retention.renewal(&account, now).unwrap_or(now), ..account }
    }

    pub async fn player(&self, credential: &Credential) -> Result<Player, Error> {
        self.read(credential, RecordKey::ClientData, async |transaction| transaction.as_player().await).await
    }

    /// It creates nobody.
    pub async fn find_player(&self, external: &External) -> Result<Option<Player>, Error> {
        let Some(id) = self.linked_player(external).await? else { return Ok(None) };
        match self.player(&Credential::Support(external.app, id)).await {
            Err(Error::PlayerNotFound) => Ok(None),
            found => Ok(Some(found?).filter(|player| player.account.external_id() == Some(&external.id))),
        }
    }

    pub async fn change_profile(&self, credential: &Credential, change: ProfileChange) -> Result<Player, Error> {
        let changed = self.write(credential, RecordKey::Account, async |transaction| {
            let is_renamed = change.display_name.as_ref().is_some_and(|name| *name != transaction.account.display_name);
            if is_renamed && transaction.account.is_name_locked && !matches!(credential, Credential::Support(..)) {
                return Err(Error::NameLocked);
            }
            change.apply_to(&mut transaction.account);
            let mut player = transaction.as_player().await?;
            if let Some(client_data) = &change.client_data {
                player.client_data.clone_from(client_data);
                transaction.keep(RecordKey::ClientData, &ClientData(client_data.clone()));
            }
            transaction.put_account();
            Ok(player)
        });
        let player = changed.await?;
        if change.is_hidden.is_some() {
            self.update_leaderboards(player.id).await?;
        }
        if change.display_name.is_some() {
            self.rename_in_rooms(&player.account.as_person(player.id)).await?;
        }
        Ok(player)
    }

    pub async fn statistics(&self, credential: &Credential) -> Result<StatisticsView, Error> {
        self.read(credential, RecordKey::Statistics, async |transaction| {
            let statistics = transaction.statistics().await?;
            Ok(transaction.as_of_today(statistics))
        })
        .await
    }
}

impl PlayerTransaction<'_> {
    pub(in crate::service) async fn statistics(&mut self) -> Result<Statistics, Error> {
        Ok(self.get(RecordKey::Statistics).await?.unwrap_or_default())
    }

    pub(in crate::service) fn as_of_today(&self, statistics: Statistics) -> StatisticsView {
        StatisticsView { statistics, today: self.time_zone().to_datetime(self.now).date() }
    }

    pub(in crate::service) fn time_zone(&self) -> TimeZone {
        TimeZone::get(&self.account.time_zone).unwrap_or(TimeZone::UTC)
    }

    pub(in crate::service) async fn client_data(&mut self) -> Result<Option<String>, Error> {
        Ok(self.get::<ClientData>(RecordKey::ClientData).await?.unwrap_or_default().0)
    }

    async fn as_player(&mut self) -> Result<Player, Error> {
        let client_data = self.client_data().await?;
        Ok(Player { id: self.player, account: self.account.clone(), app_name: self.app.name.clone(), client_data })
    }
}

impl ProfileChange {
    fn apply_to(&self, account: &mut Account) {
        account.display_name = self.display_name.clone().unwrap_or(account.display_name.take());
        self.time_zone.iter().for_each(|zone| account.time_zone.clone_from(zone));
        account.is_name_locked = self.is_name_locked.unwrap_or(account.is_name_locked);
        account.is_hidden = self.is_hidden.unwrap_or(account.is_hidden);
    }
}
