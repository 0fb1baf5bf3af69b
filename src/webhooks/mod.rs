//! Webhooks. An app's webhook is one more reader of its feed, whose cursor the store keeps.
//!
//! Every server runs a sender for each app that has one, on its main thread. A sender is woken by its own server's
//! appends, and also looks by itself. It claims a page before it posts it, so one server posts for an app at a time.

mod record;
mod request;
mod status;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use jiff::SignedDuration;
use play::ids::AppId;
use serde_json::json;
use shapes::Result;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use self::record::progress_owner;
pub use self::record::{WEBHOOK_PROGRESS, WebhookProgress};
pub use self::request::reveal_secret;
use self::request::{POST_TIMEOUT, Receiver};
pub use self::status::WebhookStatus;
use crate::apps::{App, Apps, Webhook};
use crate::feed::{CURSOR_EXPIRED, Feed, Page};
use crate::metrics::Metrics;
use crate::retention::after;
use crate::store::Records;

const EVENTS_PER_POST: usize = 100;
/// For events that another server has appended and not posted.
const LOOK_EVERY: Duration = Duration::from_secs(2);
/// After this, a server that has claimed a page has either noted the outcome or died.
const CLAIM_LASTS: Duration = POST_TIMEOUT.saturating_add(Duration::from_secs(5));

pub struct Webhooks {
    pub records: Arc<Records>,
    pub apps: Arc<Apps>,
    pub feed: Arc<Feed>,
    pub metrics: Arc<Metrics>,
}

impl Webhooks {
    pub async fn send_for_ever(self: &Arc<Self>) {
        let mut senders = BTreeMap::<AppId, JoinHandle<()>>::new();
        loop {
            senders.retain(|_, sender| !sender.is_finished());
            for app in self.apps.known.all().into_iter().filter(|app| app.webhook.is_some()) {
                senders.entry(app.id).or_insert_with(|| tokio::task::spawn_local(Arc::clone(self).send_for(app)));
            }
            sleep(LOOK_EVERY / 4).await;
        }
    }

    /// Ends when the operator changes or removes the webhook.
    async fn send_for(self: Arc<Self>, app: Arc<App>) {
        let Some(webhook) = &app.webhook else { return };
        let (receiver, mut was_failing) = (Arc::new(Receiver::new(webhook)), false);
        let is_current = |known: Arc<App>| known.webhook.as_ref().is_some_and(|it| it.revision == webhook.revision);
        while self.apps.known.with_id(app.id).is_some_and(is_current) {
            let pause = self.send_next(&app, webhook, &receiver).await;
            if let Some(cause) = pause.as_ref().err().filter(|_| !was_failing) {
                log::warn!("the webhook of {} has to wait: {}", app.name, cause.in_words());
            }
            was_failing = pause.is_err();
            match pause.unwrap_or(LOOK_EVERY).min(LOOK_EVERY) {
                Duration::ZERO => {}
                pause => drop(timeout(pause, self.feed.until_appended(app.id)).await),
            }
        }
        self.metrics.webhook_delay(&app.name, None);
    }

    /// Posts the next page if there is one and nothing stands in its way. Says how soon there may be more to do.
    async fn send_next(&self, app: &App, webhook: &Webhook, receiver: &Arc<Receiver>) -> Result<Duration> {
        let seen = self.progress(app.id).await?;
        let wait = seen.wait(webhook, self.records.now());
        let (page, has_gap) = self.unsent(app.id, &seen, if wait.is_zero() { EVENTS_PER_POST } else { 1 }).await?;
        let delay = page.events.first().map(|oldest| self.records.now().duration_since(oldest.at));
        self.metrics.webhook_delay(&app.name, Some(delay.unwrap_or(SignedDuration::ZERO)));
        if delay.is_none() || !wait.is_zero() {
            return Ok(if wait.is_zero() { LOOK_EVERY } else { wait });
        }
        let ids = Vec::from_iter(page.events.iter().map(|event| event.id));
        let body = json!({"items": self.feed.show(page.events).await?}).to_string();
        let mut claimed = seen.under(webhook);
        claimed.not_before = after(self.records.now(), CLAIM_LASTS.try_into().unwrap_or_default());
        if !self.replace_progress(app.id, &seen, &claimed).await? {
            return Ok(Duration::ZERO);
        }
        let (mut next, outcome) = (claimed.clone(), receiver.post(&ids, body).await);
        match outcome {
            Ok(()) => next.note_success(page.next, has_gap, self.records.now()),
            Err(reason) => {
                self.metrics.webhook_failed(&app.name);
                next.note_failure(reason, self.records.now());
            }
        }
        self.replace_progress(app.id, &claimed, &next).await.map(|_| Duration::ZERO)
    }

    /// Also says whether events were dropped before they could be sent.
    async fn unsent(&self, app: AppId, progress: &WebhookProgress, limit: usize) -> Result<(Page, bool)> {
        match self.feed.page(app, progress.sent, limit).await {
            Err(problem) if problem == CURSOR_EXPIRED => Ok((self.feed.page(app, None, limit).await?, true)),
            page => Ok((page?, false)),
        }
    }

    async fn progress(&self, app: AppId) -> Result<WebhookProgress> {
        Ok(self.records.record_of(progress_owner(app), WEBHOOK_PROGRESS).await?.unwrap_or_default())
    }

    /// False if another server has changed it since it was `old`.
    async fn replace_progress(&self, app: AppId, old: &WebhookProgress, new: &WebhookProgress) -> Result<bool> {
        self.records
            .write_to(progress_owner(app), WEBHOOK_PROGRESS, async |transaction| {
                let is_unchanged =
                    transaction.get(WEBHOOK_PROGRESS).await?.unwrap_or_else(WebhookProgress::default) == *old;
                if is_unchanged {
                    transaction.put(WEBHOOK_PROGRESS, new, new.expiry());
                    transaction.make_room();
                }
                Ok(is_unchanged)
            })
            .await
    }
}
