//! What an app is shown of its webhook.

use serde::Serialize;
use shapes::{Instant, Result};
use utoipa::ToSchema;

use super::Webhooks;
use super::record::Failure;
use crate::apps::App;

/// How far a webhook is behind its app's events.
#[derive(Serialize, ToSchema)]
pub struct WebhookStatus {
    /// How many events the receiver has not taken yet.
    events_behind: u64,
    /// The age of the oldest of those events, in milliseconds, or 0 if there is none.
    delay_ms: u64,
    /// When the next post is tried. Left out unless the last one failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    next_try_at: Option<Instant>,
    /// The last post that failed, however long ago. Left out if none has.
    #[serde(skip_serializing_if = "Option::is_none")]
    last_failure: Option<WebhookFailure>,
}

/// A post that a webhook's receiver did not take.
#[derive(Serialize, ToSchema)]
struct WebhookFailure {
    /// When it failed.
    #[schema(value_type = String, format = DateTime)]
    at: Instant,
    /// Why it failed, in English.
    reason: String,
}

impl Webhooks {
    /// `None` for an app without a webhook.
    pub async fn status(&self, app: &App) -> Result<Option<WebhookStatus>> {
        let Some(webhook) = &app.webhook else { return Ok(None) };
        let progress = self.progress(app.id).await?.under(webhook);
        let oldest = self.unsent(app.id, &progress, 1).await?.0.events.pop();
        let delay = oldest.map(|oldest| self.records.now().duration_since(oldest.at).as_millis());
        Ok(Some(WebhookStatus {
            events_behind: self.feed.count_behind(app.id, progress.sent.unwrap_or_default()).await?,
            delay_ms: delay.and_then(|delay| delay.try_into().ok()).unwrap_or(0),
            next_try_at: (progress.failures > 0).then_some(Instant(progress.not_before)),
            last_failure: progress
                .last_failure
                .map(|Failure { at, reason }| WebhookFailure { at: Instant(at), reason }),
        }))
    }
}
