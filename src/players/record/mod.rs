//! What is stored about a player, whatever they play.

pub mod account;
pub mod attempts;
pub mod creations;
pub mod link;
pub mod merges;
mod statistics;

use play::Statistics;
use play::ids::AppId;

use self::account::{Account, ClientData};
use self::attempts::Attempts;
use self::creations::Creations;
use self::link::ExternalIdLink;
use self::merges::Merges;
use crate::store::{Lifetime, Owner, RecordKey, RecordKind, id_for_name};

pub const ACCOUNT: RecordKey = RecordKind::of::<Account>("account", Lifetime::Root).key();
pub const STATISTICS: RecordKey = RecordKind::of::<Statistics>("statistics", Lifetime::WithOwner).key();
pub const CREATIONS: RecordKey = RecordKind::of::<Creations>("creations", Lifetime::WithOwner).key();
pub const RECENT_ATTEMPTS: RecordKey = RecordKind::of::<Attempts>("attempts", Lifetime::WithOwner).key();
pub const OLDER_ATTEMPTS: RecordKey = RecordKind::of::<Attempts>("older-attempts", Lifetime::WithOwner).key();
pub const CLIENT_DATA: RecordKey = RecordKind::of::<ClientData>("client-data", Lifetime::WithOwner).key();
pub const MERGES: RecordKey = RecordKind::of::<Merges>("merges", Lifetime::WithOwner).key();
pub const LINK: RecordKey = RecordKind::of::<ExternalIdLink>("link", Lifetime::Root).key();

pub fn link_owner(app: AppId, external_id: &str) -> Owner {
    LINK.owner(id_for_name(app, "link", external_id.as_bytes()))
}
