//! `ninefold apps`.

mod flags;

use std::io::{self, Write};

use serde_json::json;

pub use self::flags::Command;
use self::flags::Target;
use super::Failure;
use crate::api::{AppSettings, in_words};
use crate::service::{AppKey, Clock, Error, Service};
use crate::store::StoreAddress;
use crate::store::record::{App, KeyHash};
use crate::{backup, store};

/// What a command prints, for programs and for people.
type Outcome = (serde_json::Value, String);

pub fn run(command: &Command) -> Result<(), Failure> {
    let output = command.output();
    let address = output.store.address()?;
    let is_new = matches!(&address, StoreAddress::Sqlite(path) if !path.exists());
    actix_web::rt::System::new().block_on(async {
        let backend = store::open(&address, output.store.safety()).await?;
        backup::check_whole(&*backend.connect()).await?;
        let (json, text) = perform(&Service::for_operator(backend, Clock::system())?, command).await?;
        let text = if is_new {
            format!("{text}\nThere was no {address}, so it was made. Is that your server's store?")
        } else {
            text
        };
        Ok(writeln!(io::stdout(), "{}", if output.json { json.to_string() } else { text })?)
    })
}

async fn perform(service: &Service, command: &Command) -> Result<Outcome, String> {
    let outcome = match command {
        Command::Create(Target { name, .. }) => service.create_app(name).await.map(|key| new_key(name, &key)),
        Command::AddKey(Target { name, .. }) => service.add_key(name).await.map(|key| new_key(name, &key)),
        Command::RevokeKey { target, id } => service.revoke_key(&target.name, *id).await.map(describe),
        Command::Set { target, settings } => service.set_app(&target.name, &settings.change()).await.map(describe),
        Command::AddProvider { target, provider, settings } => {
            service.add_provider(&target.name, provider, &settings.provider()?).await.map(describe)
        }
        Command::RemoveProvider { target, provider } => {
            service.remove_provider(&target.name, provider).await.map(describe)
        }
        Command::List(_) => service.apps().await.map(|apps| {
            let (items, texts): (Vec<_>, Vec<_>) = apps.0.into_iter().map(describe).unzip();
            (json!({"items": items}), texts.join("\n\n"))
        }),
        Command::Delete(Target { name, .. }) => service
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

fn describe(app: App) -> Outcome {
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

fn explain(error: Error) -> String {
    match error {
        Error::AppNotFound => "there is no app of that name; `ninefold apps list` shows them all".into(),
        Error::UnknownKey => "the app has no key with that id; `ninefold apps list` shows the ids".into(),
        Error::StoreUnavailable(cause) => {
            format!("the store failed ({cause}); look at `ninefold apps list`, and try again")
        }
        other => in_words(other),
    }
}
