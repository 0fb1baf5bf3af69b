use std::io;

use crossbeam_channel::{Receiver, Sender};
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::queries;
use crate::store::{Commit, Unavailable, Verdict};

const QUEUE: usize = 4096;
const LARGEST_GROUP: usize = 256;

type Reply = oneshot::Sender<Result<Verdict, Unavailable>>;

pub enum Job {
    Query(Box<dyn FnOnce(&Connection) + Send>),
    Commit(Commit, Reply),
}

/// The thread ends when the last sender is dropped.
pub fn start(connection: Connection) -> io::Result<Sender<Job>> {
    let (sender, jobs) = crossbeam_channel::bounded(QUEUE);
    std::thread::Builder::new().name("sqlite".into()).spawn(move || run(connection, &jobs))?;
    Ok(sender)
}

/// Answers the waiting queries, then puts all waiting commits into one transaction.
fn run(mut connection: Connection, jobs: &Receiver<Job>) {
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
