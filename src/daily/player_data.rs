//! The part that daily results have in exporting, erasing, merging and mending.

use std::sync::Arc;

use async_trait::async_trait;
use play::ids::PlayerId;
use play::{Calendar, Dailies};
use shapes::{DayRun, Result};

use super::Daily;
use super::calendar::{CalendarEntry, calendar_of};
use super::record::{CALENDAR, DAILIES};
use super::results::dailies_of;
use super::shapes::{CalendarItem, DailyRecord};
use crate::players::{ACCOUNT, Credential, Export, Merge, PlayerData, PlayerTransaction};
use crate::store::{Transaction, is_unreadable, unless};

#[async_trait(?Send)]
impl PlayerData for Daily {
    async fn export(self: Arc<Self>, credential: &Credential) -> Result<Export> {
        let (Dailies(begun), calendar) = self.accounts.read(credential, DAILIES, async |it| both_of(it).await).await?;
        let ended = calendar.results.iter().map(|&result| CalendarItem::from(CalendarEntry::from(result)));
        Ok(Export::default()
            .with("dailies", Vec::from_iter(begun.into_iter().map(DailyRecord::from)))
            .with("calendar", Vec::from_iter(ended))
            .with("daily_days", DayRun::all(&calendar.on_time)))
    }

    /// Damage holds nothing up, because a leaderboard also drops a gone player's entry when it is read.
    async fn erase(&self, player: PlayerId) -> Result<()> {
        unless(self.update_leaderboards(player, None).await, is_unreadable).map(drop)
    }

    async fn merge(&self, merge: &Merge<'_>) -> Result<()> {
        let guests = merge.read_guest(both_of).await?;
        let join = async |transaction: &mut PlayerTransaction<'_>| {
            let (mut dailies, mut calendar) = both_of(transaction).await?;
            dailies.join(&guests.0);
            calendar.join(&guests.1);
            transaction.keep(DAILIES, &dailies);
            transaction.keep(CALENDAR, &calendar);
            Ok(())
        };
        merge.repeatable_step(join).await
    }

    /// A backup has no leaderboards, because they only repeat what players' own records say.
    async fn mend(&self) -> Result<()> {
        self.records.for_each_owner(ACCOUNT, async |player| self.update_leaderboards(player, None).await).await
    }
}

async fn both_of(transaction: &mut Transaction) -> Result<(Dailies, Calendar)> {
    transaction.load(&[DAILIES, CALENDAR]).await?;
    Ok((dailies_of(transaction).await?, calendar_of(transaction).await?))
}
