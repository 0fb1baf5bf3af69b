use std::io;
use std::thread::Builder;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender};
use rusqlite::Connection;
use tokio::sync::{broadcast, oneshot};

use super::disk::Disk;
use super::known_entries::KnownEntries;
use super::queries::{self, Load};
use crate::ids::{PlayerId, RoomId};
use crate::store::{Commit, LeaderboardEntry, Owner, Unavailable, Verdict};

const QUEUE: usize = 4096;
/// Small, so that the request threads have answers to work on while the next group is written.
const LARGEST_GROUP: usize = 32;
const BETWEEN_CHECKPOINTS: Duration = Duration::from_millis(100);

type Reply<T> = oneshot::Sender<Result<T, Unavailable>>;

pub enum Job {
    Query(Box<dyn FnOnce(&Connection) + Send>),
    Load(Load, Reply<Vec<Option<Vec<u8>>>>),
    Entries(Owner, Vec<PlayerId>, Reply<Vec<LeaderboardEntry>>),
    Commit(Commit, Reply<Verdict>),
}

/// The threads end when the last sender is dropped.
pub fn start(
    connection: Connection,
    for_checkpoints: Connection,
    disk: Disk,
    changed_rooms: broadcast::Sender<RoomId>,
) -> io::Result<Sender<Job>> {
    let ((sender, jobs), (written, writes)) = (crossbeam_channel::bounded(QUEUE), crossbeam_channel::bounded(1));
    Builder::new().name("checkpoint".into()).spawn(move || checkpoint(&for_checkpoints, &writes))?;
    Builder::new().name("sqlite".into()).spawn(move || run(&connection, &jobs, &written, disk, &changed_rooms))?;
    Ok(sender)
}

/// Syncs the log beside the writer, whose own checkpoints then have little left to wait for.
fn checkpoint(connection: &Connection, writes: &Receiver<()>) {
    for () in writes {
        std::thread::sleep(BETWEEN_CHECKPOINTS);
        if let Err(cause) = connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())) {
            log::warn!("a SQLite checkpoint failed, and the next write tries again: {cause}");
        }
    }
}

/// Answers the waiting queries, then all waiting loads in one transaction, and all commits in another.
fn run(
    connection: &Connection,
    jobs: &Receiver<Job>,
    written: &Sender<()>,
    mut disk: Disk,
    changed_rooms: &broadcast::Sender<RoomId>,
) {
    let (mut loads, mut commits, mut known) = (Vec::new(), Vec::new(), KnownEntries::default());
    while let Ok(first) = jobs.recv() {
        for job in std::iter::once(first).chain(jobs.try_iter()).take(LARGEST_GROUP) {
            match job {
                Job::Query(query) => query(connection),
                Job::Entries(owner, players, reply) => {
                    drop(reply.send(known.of(connection, owner, players).map_err(Into::into)))
                }
                Job::Load(load, reply) => loads.push((load, reply)),
                Job::Commit(commit, reply) if commit.needs_room() && disk.is_full() => {
                    let _ =
                        reply.send(Err(Unavailable("SQLite: the disk is full, so only deletions are taken".into())));
                }
                Job::Commit(commit, reply) => commits.push((commit, reply)),
            }
        }
        answer_together(&mut loads, |loads| {
            in_transaction(connection, "BEGIN", || queries::load_all(connection, loads))
        });
        commits.iter().for_each(|(commit, _)| known.forget(commit));
        let rooms: Vec<RoomId> = commits.iter().filter_map(|(commit, _)| commit.changed_room()).collect();
        answer_together(&mut commits, |commits| {
            let _ = written.try_send(());
            in_transaction(connection, "BEGIN IMMEDIATE", || {
                commits.map(|commit| queries::commit(connection, commit)).collect()
            })
        });
        rooms.into_iter().for_each(|room| drop(changed_rooms.send(room)));
    }
}

fn answer_together<Asked, T>(
    group: &mut Vec<(Asked, Reply<T>)>,
    work: impl FnOnce(&mut dyn Iterator<Item = &Asked>) -> rusqlite::Result<Vec<T>>,
) {
    // Such a request has already been answered with a 503.
    group.retain(|(_, reply)| !reply.is_closed());
    if group.is_empty() {
        return;
    }
    let outcome = work(&mut group.iter().map(|(asked, _)| asked)).map_err(Unavailable::from);
    let replies = group.drain(..).map(|(_, reply)| reply);
    match outcome {
        Ok(answers) => replies.zip(answers).for_each(|(reply, answer)| drop(reply.send(Ok(answer)))),
        Err(cause) => replies.for_each(|reply| drop(reply.send(Err(cause.clone())))),
    }
}

/// Not rusqlite's `Transaction`, which would compile its statements each time.
fn in_transaction<T>(
    connection: &Connection,
    begin: &str,
    work: impl FnOnce() -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    let execute = |statement| connection.prepare_cached(statement)?.execute([]);
    execute(begin)?;
    let outcome = work().and_then(|done| execute("COMMIT").map(|_| done));
    // Some errors end the transaction by themselves.
    if !connection.is_autocommit() {
        execute("ROLLBACK")?;
    }
    outcome
}
