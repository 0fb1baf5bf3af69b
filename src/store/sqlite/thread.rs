use std::io;
use std::thread::Builder;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender};
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::queries;
use crate::store::{Commit, Unavailable, Verdict};

const QUEUE: usize = 4096;
const LARGEST_GROUP: usize = 256;
const BETWEEN_CHECKPOINTS: Duration = Duration::from_millis(100);

type Reply = oneshot::Sender<Result<Verdict, Unavailable>>;

pub enum Job {
    Query(Box<dyn FnOnce(&Connection) + Send>),
    Commit(Commit, Reply),
}

/// The threads end when the last sender is dropped.
pub fn start(connection: Connection, for_checkpoints: Connection) -> io::Result<Sender<Job>> {
    let ((sender, jobs), (written, writes)) = (crossbeam_channel::bounded(QUEUE), crossbeam_channel::bounded(1));
    Builder::new().name("checkpoint".into()).spawn(move || checkpoint(&for_checkpoints, &writes))?;
    Builder::new().name("sqlite".into()).spawn(move || run(connection, &jobs, &written))?;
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

/// Answers the waiting queries, then puts all waiting commits into one transaction.
fn run(mut connection: Connection, jobs: &Receiver<Job>, written: &Sender<()>) {
    while let Ok(first) = jobs.recv() {
        let mut group = Vec::new();
        for job in std::iter::once(first).chain(jobs.try_iter()).take(LARGEST_GROUP) {
            match job {
                Job::Query(query) => query(&connection),
                // Its request has already been answered with a 503.
                Job::Commit(_, reply) if reply.is_closed() => {}
                Job::Commit(commit, reply) => group.push((commit, reply)),
            }
        }
        if !group.is_empty() {
            let verdicts = commit_all(&mut connection, &group).map_err(Unavailable::from);
            let _ = written.try_send(());
            for (index, (_, reply)) in group.into_iter().enumerate() {
                let _ = reply.send(verdicts.as_ref().map(|verdicts| verdicts[index]).map_err(Clone::clone));
            }
        }
    }
}

fn commit_all(connection: &mut Connection, group: &[(Commit, Reply)]) -> rusqlite::Result<Vec<Verdict>> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let verdicts = group.iter().map(|(commit, _)| queries::commit(&transaction, commit)).collect::<Result<_, _>>()?;
    transaction.commit()?;
    Ok(verdicts)
}
