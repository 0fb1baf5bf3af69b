//! Every kind of stored record, by its owner.

use play::ids::GameId;

use crate::apps::{APP_LIST, AppList};
use crate::clubs::{CLUB, Club, MEMBERSHIPS};
use crate::collections::{
    COLLECTED_PUZZLE, COLLECTION, COLLECTION_NAMES, CONTENTS, Collection, CollectionNames, PROGRESS, listing_of,
};
use crate::daily::{CALENDAR, DAILIES, DAILY_PUZZLE, DailyPuzzle};
use crate::feed::{FEED_EVENT, FEED_HEAD, Head};
use crate::games::{GAME, SavedGame};
use crate::outbox::OUTBOX;
use crate::players::{
    ACCOUNT, Account, CLIENT_DATA, CREATIONS, ExternalIdLink, LINK, MERGES, OLDER_ATTEMPTS, RECENT_ATTEMPTS, STATISTICS,
};
use crate::reports::REPORT_IDS;
use crate::rooms::{LOBBY, Lobby, ROOM, SavedRoom, VISITS};
use crate::solve_times::{Distributions, SOLVE_TIMES};
use crate::store::{Catalogue, Listed, OwnerKind, record};
use crate::webhooks::{WEBHOOK_PROGRESS, WebhookProgress};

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
            PROGRESS,
            OUTBOX,
        ],
        listed: Some((
            GAME,
            Listed::Rewritten(|id, bytes| record::read(bytes).map(|saved: SavedGame| saved.listing(GameId(id)))),
        )),
        ..OwnerKind::of::<Account>(ACCOUNT)
    },
    OwnerKind::of::<ExternalIdLink>(LINK),
    OwnerKind { others: &[OUTBOX], ..OwnerKind::of::<Club>(CLUB) },
    OwnerKind::of::<Lobby>(LOBBY),
    OwnerKind { others: &[OUTBOX], ..OwnerKind::of::<SavedRoom>(ROOM) },
    OwnerKind::of::<DailyPuzzle>(DAILY_PUZZLE),
    OwnerKind::of::<CollectionNames>(COLLECTION_NAMES),
    OwnerKind {
        others: &[CONTENTS, OUTBOX],
        listed: Some((COLLECTED_PUZZLE, Listed::Rewritten(|id, _| Ok(listing_of(id))))),
        ..OwnerKind::of::<Collection>(COLLECTION)
    },
    OwnerKind::of::<Distributions>(SOLVE_TIMES),
    OwnerKind::of::<WebhookProgress>(WEBHOOK_PROGRESS),
    OwnerKind {
        others: &[OUTBOX],
        listed: Some((FEED_EVENT, Listed::Appended(|head| record::read(head).map(Head::ends)))),
        ..OwnerKind::of::<Head>(FEED_HEAD)
    },
    OwnerKind::of::<AppList>(APP_LIST),
]);

/// Links are left out, because they follow from the players.
pub fn backed_up() -> impl Iterator<Item = &'static OwnerKind> {
    CATALOGUE.0.iter().filter(|kind| kind.root != LINK)
}
