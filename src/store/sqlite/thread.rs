//! The thread that does all reads and writes, and puts waiting commits into one transaction.

use std::io;
use std::thread::Builder;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender};
use play::ids::PlayerId;
use rusqlite::Connection;
use tokio::sync::{broadcast, oneshot};

use super::disk::Disk;
use super::known_entries::KnownEntries;
use super::queries::{self, Load};
use crate::metrics::SQLITE_TRANSACTIONS;
use crate::store::durability::Durability;
use crate::store::leaderboard::{Leaderboard, LeaderboardEntry};
use crate::store::{Commit, Unavailable, Verdict};

const QUEUE: usize = 4096;
/// Without a sync to share, a group is small, so that the request threads have answers to work on while the next one is
/// written.
const LARGEST_UNSYNCED_GROUP: usize = 32;
const LARGEST_SYNCED_GROUP: usize = 1024;
/// How long a group waits for the commits that the last groups give it reason to expect.
const GATHER_TIMEOUT: Duration = Duration::from_millis(2);
const BETWEEN_CHECKPOINTS: Duration = Duration::from_millis(100);

type Records = Vec<Option<Vec<u8>>>;
type Reply<T> = oneshot::Sender<Result<T, Unavailable>>;

pub enum Job {
    Query(Box<dyn FnOnce(&Connection) + Send>),
    Load(Load, Reply<Records>),
    Entries(Leaderboard, Vec<PlayerId>, Reply<Vec<LeaderboardEntry>>),
    Commit(Box<Commit>, Reply<Verdict>),
}

pub struct Writer {
    connection: Connection,
    /// Whether each transaction ends in a sync.
    syncs: bool,
    disk: Disk,
    changes: broadcast::Sender<[u8; 12]>,
    known: KnownEntries,
    loads: Vec<(Load, Reply<Records>)>,
    commits: Vec<(Commit, Reply<Verdict>)>,
}

/// The threads end when the last sender is dropped.
pub fn start(writer: Writer, for_checkpoints: Connection) -> io::Result<Sender<Job>> {
    let ((sender, jobs), (written, writes)) = (crossbeam_channel::bounded(QUEUE), crossbeam_channel::bounded(1));
    Builder::new().name("checkpoint".into()).spawn(move || checkpoint(&for_checkpoints, &writes))?;
    Builder::new().name("sqlite".into()).spawn(move || writer.run(&jobs, &written))?;
    Ok(sender)
}

/// Copies the log into the database beside the writer, whose own checkpoints then have little left to wait for.
fn checkpoint(connection: &Connection, writes: &Receiver<()>) {
    for () in writes {
        std::thread::sleep(BETWEEN_CHECKPOINTS);
        if let Err(cause) = connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())) {
            log::warn!("a SQLite checkpoint failed, and the next write tries again: {cause}");
        }
    }
}

impl Writer {
    pub fn new(
        connection: Connection,
        durability: Durability,
        disk: Disk,
        changes: broadcast::Sender<[u8; 12]>,
    ) -> Self {
        let (syncs, known) = (durability != Durability::Relaxed, KnownEntries::default());
        Self { connection, syncs, disk, changes, known, loads: Vec::new(), commits: Vec::new() }
    }

    fn run(mut self, jobs: &Receiver<Job>, written: &Sender<()>) {
        let (largest, mut expected) = (if self.syncs { LARGEST_SYNCED_GROUP } else { LARGEST_UNSYNCED_GROUP }, 0);
        while let Ok(first) = jobs.recv() {
            self.take_in(std::iter::once(first).chain(jobs.try_iter()).take(largest));
            if self.commits.is_empty() {
                continue;
            }
            let deadline = Instant::now() + GATHER_TIMEOUT;
            while self.commits.len() < expected
                && Instant::now() < deadline
                && let Ok(next) = jobs.recv_deadline(deadline)
            {
                self.take_in(std::iter::once(next).chain(jobs.try_iter()).take(largest));
            }
            let _ = written.try_send(());
            let committed = self.commit_waiting();
            // Those who were answered and those who have come meanwhile are the writers at work. The next sync waits
            // for half of them, so that the other half keeps the request threads busy, and a lone writer never waits.
            expected = if self.syncs { (committed + jobs.len()) / 2 } else { 0 };
        }
    }

    /// Answers the queries, then all loads in one transaction. The commits are left waiting.
    fn take_in(&mut self, jobs: impl Iterator<Item = Job>) {
        let connection = &self.connection;
        for job in jobs {
            match job {
                Job::Query(query) => query(connection),
                Job::Entries(board, players, reply) => {
                    drop(reply.send(self.known.of(connection, board, players).map_err(Into::into)))
                }
                Job::Load(load, reply) => self.loads.push((load, reply)),
                Job::Commit(commit, reply) if commit.needs_room() && self.disk.is_full() => {
                    let _ =
                        reply.send(Err(Unavailable("SQLite: the disk is full, so only deletions are taken".into())));
                }
                Job::Commit(commit, reply) => self.commits.push((*commit, reply)),
            }
        }
        answer_together(&mut self.loads, |loads| {
            in_transaction(connection, "BEGIN", || queries::load_all(connection, loads))
        });
    }

    /// Writes all waiting commits in one transaction, and says how many they were.
    fn commit_waiting(&mut self) -> usize {
        let (connection, count) = (&self.connection, self.commits.len());
        self.commits.iter().for_each(|(commit, _)| self.known.forget(commit));
        let woken: Vec<[u8; 12]> = self.commits.iter().filter_map(|(commit, _)| commit.wakes()).collect();
        answer_together(&mut self.commits, |commits| {
            SQLITE_TRANSACTIONS.inc();
            in_transaction(connection, "BEGIN IMMEDIATE", || {
                commits.map(|commit| queries::commit(connection, commit)).collect()
            })
        });
        woken.into_iter().for_each(|id| drop(self.changes.send(id)));
        count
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
