//! All that is stored about a player.

use jiff::Timestamp;
use play::ids::{GameId, RoomId};
use play::room::{Member, RoomType};
use play::{BegunDaily, Calendar, PastAttempt};

use crate::service::{ClubView, Credential, Error, GameView, Player, Service, StatisticsView, TokenView};
use crate::store::record::SavedRoom;
use crate::store::{ListingRange, OwnerKind, RecordKey};

pub struct Export {
    pub now: Timestamp,
    pub player: Player,
    pub tokens: Vec<TokenView>,
    pub statistics: StatisticsView,
    pub attempts: Vec<PastAttempt>,
    pub dailies: Vec<BegunDaily>,
    pub calendar: Calendar,
    pub clubs: Vec<ClubView>,
    pub rooms: Vec<RoomSeat>,
    /// The games can be many, so they are fetched a few at a time.
    pub games: Vec<GameId>,
}

/// All that a room holds of one player.
pub struct RoomSeat {
    pub room: RoomId,
    pub kind: RoomType,
    pub member: Member,
}

impl Service {
    pub async fn export(&self, credential: &Credential) -> Result<Export, Error> {
        let read = self.read(credential, RecordKey::Account, async |transaction| {
            transaction.load(&RecordKey::lasting(OwnerKind::Player).collect::<Vec<_>>()).await?;
            let (statistics, everything) = (transaction.statistics().await?, [ListingRange::everything()]);
            Ok(Export {
                now: transaction.now,
                player: transaction.as_player().await?,
                tokens: transaction.tokens(credential),
                statistics: transaction.as_of_today(statistics),
                attempts: transaction.history().await?,
                dailies: transaction.dailies().await?.0,
                calendar: transaction.calendar().await?,
                clubs: self.clubs_of(transaction).await?,
                rooms: Vec::new(),
                games: transaction
                    .store
                    .list(transaction.owner, &everything, usize::MAX)
                    .await?
                    .iter()
                    .map(|listing| listing.game)
                    .collect(),
            })
        });
        let export = read.await?;
        let seat_in = |id, SavedRoom { room, .. }: &_| {
            let member = room.find(export.player.id)?.clone();
            Some(RoomSeat { room: id, kind: room.settings.kind, member })
        };
        Ok(Export { rooms: self.rooms_naming(export.player.id, seat_in).await?, ..export })
    }

    pub async fn exported_games(&self, credential: &Credential, ids: &[GameId]) -> Result<Vec<GameView>, Error> {
        let read =
            || self.read(credential, RecordKey::Account, async |transaction| transaction.listed_games(ids).await);
        let games = read().await?;
        if self.end_overdue(credential, &games).await? { read().await } else { Ok(games) }
    }
}
