//! Speaks HTTP to a real server on port 0, once with each store.

#[path = "../common/mod.rs"]
mod common;
mod harness;

mod command_line;
mod faults;
mod fixtures;
mod model;
mod operations;

mod apps {
    mod access;
    mod by_id;
    mod chat_bot;
    mod clubs;
    mod external;
    mod merges;
    mod operator;
    mod providers;
    mod sign_in;
    mod support;
}

mod backups {
    mod faults;
    mod moving;
    mod references;
    #[cfg(unix)]
    mod streams;
}

mod collections {
    mod campaigns;
    mod from_files;
    mod publishing;
    mod secrecy;
    mod tournaments;
}

mod events {
    mod feed;
    mod outbox;
    mod webhooks;
}

mod games {
    mod batches;
    mod clock;
    mod coach;
    mod concurrency;
    mod faster_than;
    mod hints;
    mod languages;
    mod lifecycle;
    mod moves;
    mod pace;
    mod retries;
    mod studio;
    mod variants;
}

mod http {
    mod bad_input;
    mod conformance;
    mod deployment;
    mod protocol;
    mod readme;
    mod spec;
    mod web;
}

mod limits {
    #[cfg(target_os = "linux")]
    mod memory;
    mod requests;
    mod storage;
    mod work;
}

mod players {
    mod deletion;
    mod expiry;
    pub mod export;
    mod history;
    mod isolation;
    mod profile;
    pub mod reports;
    mod statistics;
    mod tokens;
}

mod puzzles {
    mod calendar;
    pub mod constraints;
    mod daily;
    mod distinct;
    mod files;
    mod leaderboards;
    mod on_request;
    mod positions;
    mod practice;
    mod setting;
}

mod publishing {
    mod books;
    mod exports;
    mod orders;
    mod pdf;
    mod pictures;
}

mod replays {
    mod judging;
    mod playing_again;
}

mod rooms {
    mod accounts;
    mod entering;
    mod presence;
    mod races;
    mod seats;
    mod secrecy;
    mod streams;
    mod together;
}

mod stores {
    mod cache;
    mod contract;
    mod crashes;
    mod durability;
    mod failures;
    mod record_sizes;
    mod record_versions;
    mod redis;
    mod tls;
}
