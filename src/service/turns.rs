//! One player's requests take turns inside a server, so that compare-and-set only has to settle
//! races between servers.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::Error;
use crate::store::PlayerId;

const MOST_WAITING: usize = 128;

#[derive(Default)]
pub struct Turns {
    lines: DashMap<PlayerId, Line>,
}

#[derive(Default)]
struct Line {
    turn: Arc<Mutex<()>>,
    /// The request whose turn it is and those that wait.
    length: usize,
}

/// A place in a player's line. Dropping it leaves the line, whether or not its turn had come.
pub struct Turn<'a> {
    turns: &'a Turns,
    player: PlayerId,
    held: Option<OwnedMutexGuard<()>>,
}

impl Turns {
    pub async fn take(&self, player: PlayerId) -> Result<Turn<'_>, Error> {
        let lock = {
            let mut line = self.lines.entry(player).or_default();
            if line.length > MOST_WAITING {
                return Err(Error::PlayerBusy);
            }
            line.length += 1;
            Arc::clone(&line.turn)
        };
        let mut turn = Turn { turns: self, player, held: None };
        turn.held = Some(lock.lock_owned().await);
        Ok(turn)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.turns.lines.remove_if_mut(&self.player, |_, line| {
            line.length -= 1;
            line.length == 0
        });
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_line_is_bounded_is_the_players_own_and_leaves_nothing_behind() {
        let (turns, player) = (Turns::default(), PlayerId::random());
        let first = turns.take(player).now_or_never().unwrap().unwrap();
        let mut waiting: Vec<_> = (0..MOST_WAITING).map(|_| Box::pin(turns.take(player))).collect();
        assert!(waiting.iter_mut().all(|turn| turn.now_or_never().is_none()));
        assert!(matches!(turns.take(player).now_or_never(), Some(Err(Error::PlayerBusy))));
        assert!(matches!(turns.take(PlayerId::random()).now_or_never(), Some(Ok(_))));
        drop(first);
        assert!(matches!(waiting.remove(0).now_or_never(), Some(Ok(_))));
        drop(waiting);
        assert!(turns.lines.is_empty());
    }
}
