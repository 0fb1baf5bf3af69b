//! Every kind of stored record, by its owner.

use play::ids::GameId;

use crate::apps::{APP_LIST, AppList, COUNTS, Counts};
use crate::clubs::{CLUB, Club, MEMBERSHIPS};
use crate::daily::{CALENDAR, DAILIES, DAILY_PUZZLE, DailyPuzzle};
use crate::games::{GAME, SavedGame};
use crate::players::{
    ACCOUNT, Account, CLIENT_DATA, CREATIONS, ExternalIdLink, LINK, MERGES, OLDER_ATTEMPTS, RECENT_ATTEMPTS, STATISTICS,
};
use crate::reports::REPORT_IDS;
use crate::rooms::{LOBBY, Lobby, ROOM, SavedRoom, VISITS};
use crate::store::{Catalogue, OwnerKind, record};

/// A kind's records may refer to those of a later kind, so a backup copies them in this order.
pub const CATALOGUE: Catalogue = Catalogue(&[
    OwnerKind {
        others: &[
            STATISTICS,
            CREATIONS,
            DAILIES,
            RECENT_ATTEMPTS,
            OLDER_ATTEMPTS,
            REPORT_IDS,
            CALENDAR,
            CLIENT_DATA,
            MEMBERSHIPS,
            MERGES,
            VISITS,
        ],
        listed: Some((GAME, |id, bytes| record::read(bytes).map(|saved: SavedGame| saved.listing(GameId(id))))),
        ..OwnerKind::of::<Account>(ACCOUNT)
    },
    OwnerKind::of::<ExternalIdLink>(LINK),
    OwnerKind::of::<Club>(CLUB),
    OwnerKind::of::<Lobby>(LOBBY),
    OwnerKind::of::<SavedRoom>(ROOM),
    OwnerKind::of::<DailyPuzzle>(DAILY_PUZZLE),
    OwnerKind::of::<Counts>(COUNTS),
    OwnerKind::of::<AppList>(APP_LIST),
]);

/// Links are left out, because they follow from the players.
pub fn backed_up() -> impl Iterator<Item = &'static OwnerKind> {
    CATALOGUE.0.iter().filter(|kind| kind.root != LINK)
}
