//! Finds all owners of a kind, or fails.

use std::collections::BTreeSet;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use redis::{RedisResult, cmd};

use super::cluster::{self, SLOTS};
use super::error;
use super::keys::Key;
use super::link::Link;
use super::router::Request::Many;
use super::{Connected, keys};
use crate::store::{Owner, OwnerKind};

const SLOTS_AT_ONCE: usize = 64;
const PAUSE_FOR_MIGRATION: Duration = Duration::from_millis(100);
const MOST_PAUSES: usize = 300;

impl Connected {
    /// A cursor means something only to the process that gave it. So the walk has a connection of its own, and ends
    /// with its first failure.
    pub(super) async fn owners_on_one_node(&self, kind: OwnerKind, enough: usize) -> RedisResult<BTreeSet<Owner>> {
        let link = Link::new(self.router.deployment.address.node(&self.router.master_host("").await?));
        let (pattern, mut owners, mut cursor) = (self.key("*", Key::Record(kind.root())), BTreeSet::new(), 0_u64);
        loop {
            let names;
            (cursor, names) =
                link.run(cmd("SCAN").arg(cursor).arg("MATCH").arg(&pattern).arg("COUNT").arg(1000)).await?;
            owners.extend(self.owners_among(names, kind));
            if cursor == 0 || owners.len() >= enough {
                return Ok(owners);
            }
        }
    }

    /// A cursor says nothing of keys that move between nodes, but a key never leaves its slot.
    pub(super) async fn owners_in_cluster(&self, kind: OwnerKind, enough: usize) -> RedisResult<BTreeSet<Owner>> {
        let mut slots = stream::iter(0..SLOTS).map(|slot| self.names_in(slot)).buffer_unordered(SLOTS_AT_ONCE);
        let mut owners = BTreeSet::new();
        while owners.len() < enough
            && let Some(names) = slots.next().await
        {
            owners.extend(self.owners_among(names?, kind));
        }
        Ok(owners)
    }

    /// A node says that a key is absent only while it has the whole slot, and redirects otherwise.
    async fn names_in(&self, slot: u16) -> RedisResult<Vec<Vec<u8>>> {
        let (tag, mut commands) = (cluster::tag_in(slot), redis::pipe());
        let absent = self.key(&tag, Key::Fence);
        commands
            .exists(&absent)
            .ignore()
            .cmd("CLUSTER")
            .arg("GETKEYSINSLOT")
            .arg(slot)
            .arg(i32::MAX)
            .exists(&absent)
            .ignore();
        for _ in 0..MOST_PAUSES {
            match self.router.run_at_master(&tag, Many(&commands)).await {
                Err(error) if error::is_refusal(&error, &["ASK", "MOVED"]) => {
                    tokio::time::sleep(PAUSE_FOR_MIGRATION).await
                }
                reply => return reply.map(|(names,)| names),
            }
        }
        Err(error::failure("a slot has been moving between nodes for 30 s"))
    }

    fn owners_among(&self, names: Vec<Vec<u8>>, kind: OwnerKind) -> impl Iterator<Item = Owner> {
        names.into_iter().filter_map(move |name| {
            let owner = kind.with_id(keys::owner_id(str::from_utf8(&name).ok()?)?);
            (self.key(&keys::tag(owner), Key::Record(kind.root())).as_bytes() == name).then_some(owner)
        })
    }
}
