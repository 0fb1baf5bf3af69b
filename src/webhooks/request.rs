//! One post to a receiver, signed as the Standard Webhooks specification says.

use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use jiff::Timestamp;
use sha2::Sha256;
use tokio::sync::oneshot;
use ureq::Agent;

use crate::apps::Webhook;
use crate::outgoing::agent_for;
use crate::store::short_hash;

pub const POST_TIMEOUT: Duration = Duration::from_secs(10);

/// The secret as the specification's libraries take it.
pub fn reveal_secret(webhook: &Webhook) -> String {
    format!("whsec_{}", STANDARD.encode(webhook.secret))
}

pub struct Receiver {
    webhook: Webhook,
    agent: Agent,
}

impl Receiver {
    pub fn new(webhook: &Webhook) -> Self {
        Self { webhook: webhook.clone(), agent: agent_for(&webhook.url, POST_TIMEOUT) }
    }

    /// `ids` are those of the events in the `body`. A failure says why in words.
    ///
    /// Each post has a thread of its own, so that no number of receivers that hang can hold up another.
    pub async fn post(self: &Arc<Self>, ids: &[[u8; 12]], body: String) -> Result<(), String> {
        let (receiver, (reply, outcome)) = (Arc::clone(self), oneshot::channel());
        let id = format!("msg_{}", hex::encode(short_hash::<12>(ids.as_flattened())));
        let post = move || drop(reply.send(receiver.post_and_wait(&id, &body)));
        std::thread::Builder::new()
            .name("webhook".into())
            .spawn(post)
            .map_err(|cause| format!("No thread could be started: {cause}"))?;
        outcome.await.map_err(|_| "The post was cut off.")?
    }

    /// The answer's body is never read, so it may have any length.
    fn post_and_wait(&self, id: &str, body: &str) -> Result<(), String> {
        // The receiver compares it with its own clock, so this is the real time even where the server's is set.
        let timestamp = Timestamp::now().as_second();
        let mut mac = Hmac::<Sha256>::new_from_slice(&self.webhook.secret).map_err(|cause| cause.to_string())?;
        mac.update(format!("{id}.{timestamp}.{body}").as_bytes());
        let request = self.agent.post(&self.webhook.url).content_type("application/json");
        let request = request.header("webhook-id", id).header("webhook-timestamp", timestamp);
        let request =
            request.header("webhook-signature", format!("v1,{}", STANDARD.encode(mac.finalize().into_bytes())));
        match request.send(body).map(|answer| answer.status()) {
            Ok(status) if status.is_success() => Ok(()),
            Ok(status) if status.is_redirection() => {
                Err(format!("The receiver answered {status}, and no redirect is followed."))
            }
            Ok(status) => Err(format!("The receiver answered {status}.")),
            Err(ureq::Error::Timeout(_)) => {
                Err(format!("The receiver did not answer within {} s.", POST_TIMEOUT.as_secs()))
            }
            Err(cause) => Err(format!("The receiver could not be reached: {cause:.200}")),
        }
    }
}
