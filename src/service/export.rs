//! All that is stored about a player.

use jiff::Timestamp;

use super::{Device, Error, GameView, Player, Service, StatisticsView, Token};
use crate::store::record::{BegunDaily, PastAttempt};
use crate::store::{Listing, ListingRange, RecordKey};

pub struct Export {
    pub now: Timestamp,
    pub player: Player,
    pub devices: Vec<Device>,
    pub statistics: StatisticsView,
    pub attempts: Vec<PastAttempt>,
    pub dailies: Vec<BegunDaily>,
    /// The games can be many, so they are fetched a few at a time.
    pub games: Vec<Listing>,
}

impl Service {
    pub async fn export(&self, token: &Token) -> Result<Export, Error> {
        self.read(token, RecordKey::Account, async |transaction| {
            transaction
                .load(&[RecordKey::Statistics, RecordKey::Dailies, RecordKey::RecentAttempts, RecordKey::OlderAttempts])
                .await?;
            let (statistics, everything) = (transaction.statistics().await?, [ListingRange::everything()]);
            Ok(Export {
                now: transaction.now,
                player: transaction.to_player(),
                devices: transaction.devices(token),
                statistics: transaction.as_of_today(statistics),
                attempts: transaction.history().await?,
                dailies: transaction.dailies().await?.0,
                games: transaction.store.list(transaction.player, &everything, usize::MAX).await?,
            })
        })
        .await
    }

    pub async fn exported_games(&self, token: &Token, listings: &[Listing]) -> Result<Vec<GameView>, Error> {
        self.read(token, RecordKey::Account, async |transaction| transaction.listed_games(listings).await).await
    }
}
