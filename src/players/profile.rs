//! A player's profile, tokens, statistics and history.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use play::Statistics;
use play::ids::{AppId, PlayerId};
use shapes::{Result, StatisticsView};

use super::Players;
use super::accounts::PlayerTransaction;
use super::credential::{Credential, External, Visitor};
use super::links::creation;
use super::record::account::{Account, ClientData};
use super::record::{ACCOUNT, CLIENT_DATA, STATISTICS};
use super::refusals::{NAME_LOCKED, PLAYER_NOT_FOUND, SIGNUP_CLOSED};
use super::token::Token;
use crate::apps::App;
use crate::outbox::Task;

/// A player's profile.
pub struct Player {
    pub id: PlayerId,
    pub app: AppId,
    pub app_name: String,
    pub display_name: Option<String>,
    pub external_id: Option<String>,
    pub time_zone: String,
    pub created_at: Timestamp,
    pub is_hidden: bool,
    pub is_name_locked: bool,
    pub client_data: Option<String>,
}

impl Player {
    fn of(id: PlayerId, account: Account, app: &App, client_data: Option<String>) -> Self {
        let external_id = account.external_id().map(str::to_owned);
        let Account { display_name, time_zone, created_at, is_hidden, is_name_locked, .. } = account;
        let (app, app_name) = (app.id, app.name.clone());
        Self {
            id,
            app,
            app_name,
            display_name,
            external_id,
            time_zone,
            created_at,
            is_hidden,
            is_name_locked,
            client_data,
        }
    }
}

/// What is `None` stays as it is, and `Some(None)` removes it.
#[derive(Default)]
pub struct ProfileChange {
    pub display_name: Option<Option<String>>,
    pub time_zone: Option<String>,
    pub client_data: Option<Option<String>>,
    /// Only the app may set this and `is_hidden`.
    pub is_name_locked: Option<bool>,
    pub is_hidden: Option<bool>,
}

impl Players {
    pub async fn create_player(
        &self,
        visitor: &Visitor,
        app: Option<&str>,
        profile: ProfileChange,
    ) -> Result<(Player, Token)> {
        let app = self.accounts.app_of(visitor, app).await?;
        if !app.is_signup_open && visitor.key.is_none() {
            return Err(SIGNUP_CLOSED);
        }
        let (id, mut account) = (PlayerId(rand::random()), self.accounts.new_account(app.id));
        let (token, token_hash) = Token::issue(id, None, account.created_at);
        account.tokens.push(token_hash);
        profile.apply_to(&mut account);
        let create = self.records.write_to(ACCOUNT.owner(id.0), ACCOUNT, async |transaction| {
            // Nobody else knows the id, so an account that is there already is from an earlier try.
            if transaction.get::<Account>(ACCOUNT).await?.is_some() {
                return Ok(None);
            }
            transaction.put(ACCOUNT, &account, account.kept_until);
            creation(&app, id, transaction.now).add_to(transaction).await
        });
        self.accounts.outbox.deliver(create.await?).await;
        Ok((Player::of(id, account, &app, None), token))
    }

    pub async fn player(&self, credential: &Credential) -> Result<Player> {
        self.accounts.read(credential, CLIENT_DATA, async |transaction| transaction.as_player().await).await
    }

    /// Finds the player who has this external id, without creating one.
    pub async fn find_player(&self, external: &External) -> Result<Option<Player>> {
        let Some(id) = self.accounts.linked_player(external).await? else { return Ok(None) };
        match self.player(&Credential::Support(external.app, id)).await {
            Err(error) if error == PLAYER_NOT_FOUND => Ok(None),
            found => Ok(Some(found?).filter(|player| player.external_id.as_deref() == Some(&external.id))),
        }
    }

    pub async fn change_profile(&self, credential: &Credential, change: ProfileChange) -> Result<Player> {
        let changed = self.accounts.write(credential, ACCOUNT, async |transaction| {
            let is_renamed = change.display_name.as_ref().is_some_and(|name| *name != transaction.account.display_name);
            if is_renamed && transaction.account.is_name_locked && !matches!(credential, Credential::Support(..)) {
                return Err(NAME_LOCKED);
            }
            if change.time_zone.as_ref().is_some_and(|zone| *zone != transaction.account.time_zone)
                && let Some(mut statistics) = transaction.get::<Statistics>(STATISTICS).await?
            {
                statistics.leave_zone(&transaction.time_zone(), transaction.now);
                transaction.keep(STATISTICS, &statistics);
            }
            change.apply_to(&mut transaction.account);
            let mut player = transaction.as_player().await?;
            if let Some(client_data) = &change.client_data {
                player.client_data.clone_from(client_data);
                transaction.keep(CLIENT_DATA, &ClientData(client_data.clone()));
            }
            transaction.put_account();
            transaction.posts.tasks.extend(change.is_hidden.map(|_| Task::UpdateLeaderboards(None)));
            transaction.posts.tasks.extend(is_renamed.then_some(Task::Rename));
            Ok(player)
        });
        changed.await
    }

    pub async fn statistics(&self, credential: &Credential) -> Result<StatisticsView> {
        self.accounts
            .read(credential, STATISTICS, async |transaction| {
                let statistics = transaction.statistics().await?;
                Ok(transaction.as_of_today(statistics))
            })
            .await
    }
}

impl PlayerTransaction<'_> {
    pub async fn statistics(&mut self) -> Result<Statistics> {
        Ok(self.get(STATISTICS).await?.unwrap_or_default())
    }

    pub fn as_of_today(&self, mut statistics: Statistics) -> StatisticsView {
        statistics.keep_streak(self.now, &self.time_zone());
        StatisticsView { statistics, today: self.time_zone().to_datetime(self.now).date() }
    }

    pub fn time_zone(&self) -> TimeZone {
        TimeZone::get(&self.account.time_zone).unwrap_or(TimeZone::UTC)
    }

    pub async fn client_data(&mut self) -> Result<Option<String>> {
        Ok(self.get::<ClientData>(CLIENT_DATA).await?.unwrap_or_default().0)
    }

    pub(super) async fn as_player(&mut self) -> Result<Player> {
        let client_data = self.client_data().await?;
        Ok(Player::of(self.player, self.account.clone(), &self.app, client_data))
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
