//! Collections. A collection is an app's own list of puzzles: a campaign, a tournament, a season or a newspaper's page.
//!
//! It is one owner, with a short root record, its contents, a record for each puzzle and, if it is ranked, leaderboards.
//! How far a player has come is a record of that player.

mod closing;
mod listener;
mod names;
mod player_data;
mod progress;
mod publishing;
mod reading;
mod record;
mod refusals;
mod routes;
mod shapes;
mod standings;
mod starting;
mod total;

use std::sync::Arc;

use ::shapes::Result;
use play::ids::AppId;

pub use self::names::{COLLECTION_NAMES, CollectionNames};
pub use self::progress::{AllProgress, PROGRESS};
pub use self::publishing::{Draft, DraftPuzzle};
pub use self::record::{
    COLLECTED_PUZZLE, COLLECTION, CONTENTS, CollectedPuzzle, Collection, Contents, collection_owner, listing_of,
    totals_board,
};
pub use self::shapes::{CollectionBody, CollectionRecord, Title};
pub use self::standings::void_result;
pub use self::starting::ReportedProgress;
pub use self::total::Total;
use crate::apps::Apps;
use crate::http::Route;
use crate::leaderboards::Leaderboards;
use crate::players::Accounts;
use crate::puzzles::Puzzles;
use crate::store::Records;

pub const ROUTES: &[&[Route]] = &[routes::playing::ROUTES, routes::leaderboard::ROUTES, routes::own::ROUTES];

pub struct Collections {
    pub records: Arc<Records>,
    pub apps: Arc<Apps>,
    pub accounts: Arc<Accounts>,
    pub puzzles: Arc<Puzzles>,
    pub leaderboards: Arc<Leaderboards>,
}

impl Collections {
    async fn find(&self, app: AppId, name: &str) -> Result<Option<Collection>> {
        self.records.record_of(collection_owner(app, name), COLLECTION).await
    }
}
