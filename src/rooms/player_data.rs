//! The part that rooms have in exporting, erasing, merging and mending.

use std::sync::Arc;

use async_trait::async_trait;
use play::ids::PlayerId;
use shapes::Result;

use super::Rooms;
use super::shapes::RoomRecord;
use super::visits::{ROOMS_AT_ONCE, forget};
use crate::players::{Credential, Export, Merge, PlayerData};

#[async_trait(?Send)]
impl PlayerData for Rooms {
    async fn export(self: Arc<Self>, credential: &Credential) -> Result<Export> {
        let (player, mut seats) = (self.store.entrant(credential).await?.pass.player, Vec::new());
        for ids in self.visited_by(player).await?.chunks(ROOMS_AT_ONCE) {
            let rooms = self.store.readable_rooms(ids).await?;
            seats.extend(rooms.iter().filter_map(|(id, saved)| RoomRecord::of(*id, &saved.room, player)));
        }
        Ok(Export::default().with("rooms", seats))
    }

    async fn erase(&self, player: PlayerId) -> Result<()> {
        self.change_rooms_of(player, |saved| forget(saved, player)).await
    }

    async fn merge(&self, merge: &Merge<'_>) -> Result<()> {
        self.hand_over_rooms(&merge.account, merge.guest).await
    }

    async fn mend(&self) -> Result<()> {
        self.mend_rooms().await
    }
}
