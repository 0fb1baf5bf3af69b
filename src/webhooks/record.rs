//! The record of how far an app's webhook has come, and when it may be tried next.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use play::ids::AppId;
use serde::{Deserialize, Serialize};

use crate::apps::Webhook;
use crate::feed::Cursor;
use crate::retention::after;
use crate::store::{Lifetime, Owner, RecordKey, RecordKind, Root, StoredAsItIs, app_in_id, id_in_app, milliseconds};

pub const WEBHOOK_PROGRESS: RecordKey = RecordKind::of::<WebhookProgress>("webhook", Lifetime::Root).key();

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(731 * 24);
const LONGEST_PAUSE_SECONDS: i64 = 3600;

pub fn progress_owner(app: AppId) -> Owner {
    WEBHOOK_PROGRESS.owner(id_in_app(app, *b"webhook"))
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct WebhookProgress {
    /// Behind the last event that the receiver has taken.
    pub sent: Option<Cursor>,
    /// The end of a server's claim, or of the pause after a failure.
    #[serde(with = "milliseconds")]
    pub not_before: Timestamp,
    /// How many posts have failed in a row.
    pub failures: u32,
    /// That of the webhook to which `not_before` and `failures` apply.
    revision: u32,
    pub last_failure: Option<Failure>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    #[serde(with = "milliseconds")]
    pub at: Timestamp,
    pub reason: String,
}

impl StoredAsItIs for WebhookProgress {}

impl WebhookProgress {
    /// An address that has been set again starts without a pause.
    pub fn under(&self, webhook: &Webhook) -> Self {
        match self.revision == webhook.revision {
            true => self.clone(),
            false => {
                Self { not_before: Timestamp::UNIX_EPOCH, failures: 0, revision: webhook.revision, ..self.clone() }
            }
        }
    }

    /// How long it is until the next post may be tried. A claim holds whichever address it was made for.
    pub fn wait(&self, webhook: &Webhook, now: Timestamp) -> Duration {
        let not_before = if self.failures == 0 { self.not_before } else { self.under(webhook).not_before };
        not_before.duration_since(now).try_into().unwrap_or_default()
    }

    pub fn note_success(&mut self, sent: Cursor, had_gap: bool, now: Timestamp) {
        // In the past, so that a server whose clock is a little behind does not wait.
        (self.sent, self.failures, self.not_before) = (Some(sent), 0, after(now, SignedDuration::from_hours(-1)));
        if had_gap {
            let reason = "Some events were dropped before the receiver took them.".into();
            self.last_failure = Some(Failure { at: now, reason });
        }
    }

    pub fn note_failure(&mut self, reason: String, now: Timestamp) {
        let pause = SignedDuration::from_secs(2_i64.saturating_pow(self.failures).min(LONGEST_PAUSE_SECONDS));
        (self.failures, self.not_before) = (self.failures.saturating_add(1), after(now, pause));
        self.last_failure = Some(Failure { at: now, reason });
    }

    pub fn expiry(&self) -> Timestamp {
        after(self.not_before, KEPT_FOR)
    }
}

impl Root for WebhookProgress {
    fn kept_until(&self, _: Owner) -> Option<Timestamp> {
        Some(self.expiry())
    }

    fn app(&self, owner: Owner) -> Option<AppId> {
        Some(app_in_id(owner))
    }
}
