//! `ninefold apps`.

mod collection;
mod flags;

use std::io::{self, Write};

use serde_json::json;
use shapes::{Code, Problem};

pub use self::flags::Command;
use self::flags::Target;
use super::Failure;
use crate::apps::{APP_NOT_FOUND, App, AppKey, AppSettings, KeyHash, UNKNOWN_KEY};
use crate::backup;
use crate::clock::Clock;
use crate::collections::CollectionBody;
use crate::features::Features;
use crate::store::{self, Safety, StoreAddress};
use crate::webhooks::reveal_secret;

/// What a command prints, for programs and for people.
type Outcome = (serde_json::Value, String);

pub fn run(command: &Command) -> Result<(), Failure> {
    let output = command.output();
    let address = output.store.address()?;
    let is_new = matches!(&address, StoreAddress::Sqlite(path) if !path.exists());
    let (json, text) =
        with_features(&address, output.store.safety(), async |features| perform(features, command).await)?;
    let text = if is_new {
        format!("{text}\nThere was no {address}, so it was made. Is that your server's store?")
    } else {
        text
    };
    Ok(writeln!(io::stdout(), "{}", if output.json { json.to_string() } else { text })?)
}

/// Opens the store for one piece of an operator's work.
pub fn with_features<T>(
    address: &StoreAddress,
    safety: Safety,
    work: impl AsyncFnOnce(&Features) -> Result<T, String>,
) -> Result<T, Failure> {
    actix_web::rt::System::new().block_on(async {
        let store = store::open(address, safety).await?;
        backup::check_whole(&*store).await?;
        Ok(work(&Features::for_operator(store, Clock::system())?).await?)
    })
}

async fn perform(features: &Features, command: &Command) -> Result<Outcome, String> {
    let apps = &features.apps;
    let outcome = match command {
        Command::Create(Target { name, .. }) => apps.create_app(name).await.map(|key| new_key(name, &key)),
        Command::AddKey(Target { name, .. }) => apps.add_key(name).await.map(|key| new_key(name, &key)),
        Command::RevokeKey { target, id } => apps.revoke_key(&target.name, *id).await.map(describe),
        Command::Set { target, settings } => {
            let show = if settings.webhook_url.is_some() { with_webhook_secret } else { describe };
            apps.set_app(&target.name, &settings.change()).await.map(show)
        }
        Command::AddProvider { target, provider, settings } => {
            apps.add_provider(&target.name, provider, &settings.provider()?).await.map(describe)
        }
        Command::RemoveProvider { target, provider } => {
            apps.remove_provider(&target.name, provider).await.map(describe)
        }
        Command::PutCollection { target, collection } => {
            let (id, draft) = (&collection.id, collection.draft().map_err(|failure| failure.to_string())?);
            let put = async {
                let app = apps.app_named(Some(&target.name)).await?.id;
                let verb = if features.collections.put(app, id, &draft).await? { "Made" } else { "Changed" };
                let view = features.collections.read_own(app, id).await?;
                let text = format!(
                    "{verb} {id}, with {} puzzles. It opens at {:.0}.",
                    draft.puzzles.len(),
                    view.collection.opens_at
                );
                Ok((json!(CollectionBody::from(view)), text))
            };
            put.await
        }
        Command::List(_) => apps.apps().await.map(|apps| {
            let (items, texts): (Vec<_>, Vec<_>) = apps.0.into_iter().map(describe).unzip();
            (json!({"items": items}), texts.join("\n\n"))
        }),
        Command::Delete(Target { name, .. }) => features
            .delete_app(name)
            .await
            .map(|()| (json!({"name": name, "deleted": true}), format!("Deleted {name} with all that it owned"))),
    };
    outcome.map_err(explain)
}

fn new_key(name: &str, key: &AppKey) -> Outcome {
    let (id, key) = (key.id.to_string(), key.reveal());
    let text = format!("name: {name}\nkey: {key}\nkey_id: {id}\nKeep the key secret. It is shown only this once.");
    (json!({"name": name, "key": key, "key_id": id}), text)
}

fn with_webhook_secret(app: App) -> Outcome {
    let Some(secret) = app.webhook.as_ref().map(reveal_secret) else { return describe(app) };
    let (mut json, text) = describe(app);
    json["webhook_secret"] = json!(secret);
    (json, format!("{text}\nwebhook_secret: {secret}"))
}

pub fn describe(app: App) -> Outcome {
    let mut json = json!(AppSettings::from(&app));
    if app.is_being_deleted {
        json["deletion"] = json!("unfinished; run `ninefold apps delete` again");
    }
    let line = |(name, value): (&String, &serde_json::Value)| {
        format!("{name}: {}", value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    };
    let settings = json.as_object().into_iter().flatten().filter(|(name, _)| *name != "providers").map(line);
    let provider = |provider: &serde_json::Value| {
        let fields: Vec<String> = provider.as_object().into_iter().flatten().skip(1).map(line).collect();
        format!("provider: {} ({})", provider["name"].as_str().unwrap_or_default(), fields.join(", "))
    };
    let text = settings
        .chain(json["providers"].as_array().into_iter().flatten().map(provider))
        .chain(app.keys.iter().map(|key| format!("key_id: {} (made {:.0})", key.id, key.created_at)))
        .collect::<Vec<_>>();
    let key = |key: &KeyHash| json!({"id": key.id.to_string(), "created_at": format!("{:.3}", key.created_at)});
    json["keys"] = app.keys.iter().map(key).collect();
    (json, text.join("\n"))
}

pub fn explain(problem: Problem) -> String {
    match problem.code {
        _ if problem == APP_NOT_FOUND => "there is no app of that name; `ninefold apps list` shows them all".into(),
        _ if problem == UNKNOWN_KEY => "the app has no key with that id; `ninefold apps list` shows the ids".into(),
        Code::StoreUnavailable => {
            format!("the store failed ({}); look at `ninefold apps list`, and try again", problem.in_words())
        }
        _ => problem.in_words(),
    }
}
