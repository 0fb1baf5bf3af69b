//! Rooms. In a race each member has a game of their own; in a room of the type `together` all share one board.
//!
//! A room's own record says who is in it, and holds its recent events. [`RoomStore`] reads, changes and settles that
//! record. On top of it, [`Entrances`] lets players in, [`Rooms`] is what members do, and [`Streams`] sends the events.

mod codes;
mod entering;
mod event_shapes;
mod listener;
mod lobbies;
mod mending;
mod player_data;
mod posts;
mod presence;
mod racers;
mod record;
mod refusals;
mod relays;
mod routes;
mod settling;
mod shapes;
mod slots;
mod store;
mod streams;
mod together;
mod view;
mod visits;

use std::sync::Arc;

use ::shapes::Result;
use play::ids::{PlayerId, RoomId};

pub use self::entering::Entrances;
pub use self::record::room::{Lobby, SavedRoom};
pub use self::record::visits::Visits;
pub use self::record::{LOBBY, ROOM, VISITS};
pub use self::shapes::RoomRecord;
pub use self::store::RoomStore;
pub use self::streams::Streams;
use self::view::{RoomView, Viewer};
use crate::games::Games;
use crate::http::Route;
use crate::players::{Accounts, Credential, Visitor};
use crate::store::Records;

pub const ROUTES: &[&[Route]] =
    &[routes::entering::ROUTES, routes::lifecycle::ROUTES, routes::together::ROUTES, routes::events::ROUTES];

pub struct Rooms {
    pub records: Arc<Records>,
    pub accounts: Arc<Accounts>,
    pub games: Arc<Games>,
    pub store: RoomStore,
}

impl Rooms {
    pub async fn room(&self, visitor: &Visitor, id: RoomId) -> Result<RoomView> {
        self.store.settled_view(id, self.store.who_is(visitor).await?).await
    }

    pub async fn start_room(&self, visitor: &Visitor, id: RoomId) -> Result<RoomView> {
        let who = self.store.who_is(visitor).await?;
        let (saved, ()) = self.store.change_as(id, who, |saved, seat, now| Ok(saved.room.start(seat, now)?)).await?;
        Ok(self.store.view(id, self.store.settle(id, saved).await?, who))
    }

    /// A racer who has just finished keeps their place.
    pub async fn leave_room(&self, credential: &Credential, id: RoomId) -> Result<()> {
        let entrant = self.store.entrant(credential).await?;
        self.remove(id, entrant.who(), entrant.pass.player).await
    }

    pub async fn remove_from_room(&self, visitor: &Visitor, id: RoomId, player: PlayerId) -> Result<()> {
        self.remove(id, self.store.who_is(visitor).await?, player).await
    }

    async fn remove(&self, id: RoomId, who: Viewer, player: PlayerId) -> Result<()> {
        self.store.settled_view(id, who).await?;
        let (saved, ()) = self.store.change_as(id, who, |saved, seat, _| Ok(saved.room.remove(seat, player)?)).await?;
        if saved.room.settings.is_matched && saved.room.rematches > 0 {
            // Nobody else could come to the rematch that the other racer has asked for.
            let call_off = |next: &mut SavedRoom| {
                if next.room.find(player).is_none() {
                    next.room.call_off();
                }
            };
            self.store.change_if_open(codes::next_room(&saved, saved.room.rematches), call_off).await?;
        }
        Ok(())
    }
}
