//! Writes that count only once replicas have them.
//!
//! `WAIT` blocks its connection and covers every earlier write on it. So all writes that are waiting go out together
//! with one `WAIT` behind them, on whichever of a few connections is free.

use std::cell::RefCell;
use std::rc::Rc;

use redis::{Cmd, Pipeline, RedisResult, Value};
use tokio::sync::oneshot;

use super::error;
use super::link::Link;
use crate::store::address::Endpoint;

/// With only one, a write would wait for the `WAIT` before it as long as for its own.
const CONNECTIONS: usize = 4;
/// Well under the time after which a connection is given up.
const LONGEST_WAIT_MS: u64 = 500;

pub struct ReplicatedWrites {
    replicas: u8,
    free: RefCell<Vec<Link>>,
    waiting: RefCell<Vec<Write>>,
}

struct Write {
    command: Cmd,
    is_asking: bool,
    reply: oneshot::Sender<RedisResult<Value>>,
}

impl ReplicatedWrites {
    pub fn new(endpoint: &Endpoint, replicas: u8) -> Self {
        let links = (0..CONNECTIONS).map(|_| Link::new(endpoint.clone())).collect();
        Self { replicas, free: RefCell::new(links), waiting: RefCell::default() }
    }

    /// The reply is a list: the command's own, and how many replicas are known to have it.
    pub async fn run(self: &Rc<Self>, command: Cmd, is_asking: bool) -> RedisResult<Value> {
        let (reply, answer) = oneshot::channel();
        self.waiting.borrow_mut().push(Write { command, is_asking, reply });
        // The first in line finds a connection for all. If none is free, the next to finish takes the line.
        if self.waiting.borrow().len() == 1
            && let Some(link) = self.free.borrow_mut().pop()
        {
            tokio::task::spawn_local(Rc::clone(self).send_waiting(link));
        }
        answer.await.map_err(|_| error::failure("a write was dropped"))?
    }

    async fn send_waiting(self: Rc<Self>, link: Link) {
        loop {
            let mut writes = self.waiting.take();
            // Such a request has already been answered with a 503.
            writes.retain(|write| !write.reply.is_closed());
            if writes.is_empty() {
                return self.free.borrow_mut().push(link);
            }
            let replies = self.send(&link, &mut writes).await;
            for (index, write) in writes.into_iter().enumerate() {
                let _ = write
                    .reply
                    .send(replies.as_ref().map_or_else(|error| Err(error.clone()), |all| all[index].clone()));
            }
        }
    }

    async fn send(&self, link: &Link, writes: &mut [Write]) -> RedisResult<Vec<RedisResult<Value>>> {
        let mut commands = Pipeline::new();
        for write in writes {
            if write.is_asking {
                commands.cmd("ASKING").ignore();
            }
            commands.add_command(std::mem::take(&mut write.command));
        }
        commands.cmd("WAIT").arg(self.replicas).arg(LONGEST_WAIT_MS).ignore_errors();
        let mut replies: Vec<RedisResult<Value>> = link.run_all(&commands).await?;
        if replies.iter().any(|reply| reply.as_ref().is_err_and(error::spoils_connection)) {
            link.disconnect();
        }
        let replicas = replies.pop().ok_or_else(|| error::failure("WAIT got no reply"))?;
        Ok(replies.into_iter().map(|reply| Ok(Value::Array(vec![reply?, replicas.clone()?]))).collect())
    }
}
