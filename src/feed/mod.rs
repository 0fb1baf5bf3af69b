//! An app's feed: its events in one order, and the daily counts that follow from them.
//!
//! Each event is a record under its own id, so one that is delivered again is recognised. The owner's list numbers them,
//! and its root, the head, has the last number. Every append rewrites the head, so no event can get in behind another.

mod append;
mod counts;
mod read;
mod record;
mod routes;
mod shapes;
mod trim;

use std::sync::Arc;

use ::shapes::Result;
use async_trait::async_trait;
use dashmap::DashMap;
use play::ids::AppId;

use self::append::Queue;
pub use self::counts::{Counts, DayCounts};
pub use self::read::{CURSOR_EXPIRED, Page};
pub use self::record::{Cursor, FEED_EVENT, FEED_HEAD, Head, feed_owner};
use crate::apps::Apps;
use crate::http::Route;
use crate::outbox::{Consumer, Event, Task};
use crate::players::Accounts;
use crate::store::{Owner, Records, app_in_id};

pub const ROUTES: &[&[Route]] = &[routes::ROUTES];

pub struct Feed {
    records: Arc<Records>,
    apps: Arc<Apps>,
    accounts: Arc<Accounts>,
    queues: DashMap<AppId, Arc<Queue>>,
}

impl Feed {
    pub fn new(apps: Arc<Apps>, accounts: Arc<Accounts>) -> Self {
        Self { records: accounts.records.clone(), apps, accounts, queues: DashMap::new() }
    }

    pub async fn counts(&self, app: AppId) -> Result<Counts> {
        let mut counts = self.head(app).await?.counts;
        counts.forget_old_days(self.records.now());
        Ok(counts)
    }

    /// Ends once this server has appended to the app's feed, since the last call.
    pub async fn until_appended(&self, app: AppId) {
        self.queue_of(app).appended.notified().await;
    }

    async fn head(&self, app: AppId) -> Result<Head> {
        Ok(self.records.record_of(feed_owner(app), FEED_HEAD).await?.unwrap_or_default())
    }

    fn queue_of(&self, app: AppId) -> Arc<Queue> {
        Arc::clone(&self.queues.entry(app).or_default())
    }
}

#[async_trait(?Send)]
impl Consumer for Feed {
    async fn perform(&self, owner: Owner, task: Task) -> Result<()> {
        if task == Task::TrimFeed { self.drop_old_events(app_in_id(owner)).await } else { Ok(()) }
    }

    /// The events of an app that has been deleted go nowhere.
    async fn publish(&self, app: AppId, events: &[Event]) -> Result<()> {
        if self.apps.app_with_id(app).await?.is_some() { self.append(app, events).await } else { Ok(()) }
    }
}
