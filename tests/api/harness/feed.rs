//! Follows an app's events as a studio's backend would.

use serde_json::Value;

use super::{Client, until};

pub struct FeedReader {
    pub key: Client,
    pub cursor: Option<String>,
    pub events: Vec<Value>,
}

impl Client {
    /// With a key.
    pub fn feed(&self) -> FeedReader {
        FeedReader { key: self.clone(), cursor: None, events: Vec::new() }
    }

    pub fn acting_for_id(&self, player_id: &str) -> Self {
        self.with("Ninefold-Player-Id", player_id)
    }
}

impl FeedReader {
    pub fn next_path(&self) -> String {
        self.cursor.as_ref().map_or("/v1/app/events".into(), |cursor| format!("/v1/app/events?after={cursor}"))
    }

    /// Says whether the page had any event.
    pub fn take(&mut self, page: &Value) -> bool {
        let items = page["items"].as_array().unwrap();
        self.cursor = Some(page["next_cursor"].as_str().unwrap().into());
        self.events.extend(items.iter().cloned());
        !items.is_empty()
    }

    pub fn catch_up(&mut self) -> &[Value] {
        while self.take(&self.key.get(&self.next_path()).ok()) {}
        &self.events
    }

    /// Waits for so many more events, and expects no others beside them.
    #[track_caller]
    pub fn next<const COUNT: usize>(&mut self) -> [Value; COUNT] {
        let before = self.events.len();
        until(|| self.catch_up().len() >= before + COUNT);
        self.events[before..].to_vec().try_into().unwrap_or_else(|events| panic!("more than {COUNT}: {events:?}"))
    }
}

pub fn types_of(events: &[Value]) -> Vec<&str> {
    events.iter().map(|event| event["type"].as_str().unwrap()).collect()
}
