//! An app's list of its collections. It is another owner than they are, so it may name one that does not exist.

use jiff::Timestamp;
use play::ids::AppId;
use serde::{Deserialize, Serialize};
use shapes::Result;

use super::Collections;
use super::record::KEPT_UNTIL;
use super::refusals::too_many_collections;
use crate::store::{Lifetime, Owner, RecordKey, RecordKind, Root, StoredAsItIs, app_in_id, id_in_app, milliseconds};

pub const COLLECTION_NAMES: RecordKey = RecordKind::of::<CollectionNames>("collection-names", Lifetime::Root).key();

const MOST_COLLECTIONS: usize = 1000;

/// The newest first.
#[derive(Default, Serialize, Deserialize)]
pub struct CollectionNames(pub Vec<Named>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Named {
    pub name: String,
    #[serde(with = "milliseconds")]
    pub opens_at: Timestamp,
}

impl StoredAsItIs for CollectionNames {}

impl Root for CollectionNames {
    fn kept_until(&self, _: Owner) -> Option<Timestamp> {
        Some(KEPT_UNTIL)
    }

    fn app(&self, owner: Owner) -> Option<AppId> {
        Some(app_in_id(owner))
    }
}

fn names_owner(app: AppId) -> Owner {
    COLLECTION_NAMES.owner(id_in_app(app, *b"_collec"))
}

impl Collections {
    pub(super) async fn names(&self, app: AppId) -> Result<Vec<Named>> {
        Ok(self.records.record_of::<CollectionNames>(names_owner(app), COLLECTION_NAMES).await?.unwrap_or_default().0)
    }

    /// Comes before a collection is written, so that none is ever missing from the list.
    pub(super) async fn reserve_name(&self, app: AppId, name: &str, opens_at: Timestamp) -> Result<()> {
        self.change_names(app, |names| {
            if names.iter().all(|it| it.name != name) {
                if names.len() >= MOST_COLLECTIONS {
                    return Err(too_many_collections(MOST_COLLECTIONS));
                }
                names.insert(0, Named { name: name.into(), opens_at });
            }
            Ok(())
        })
        .await
    }

    /// Comes after a collection is written or deleted. It looks again afterwards, in case another request has overtaken it.
    pub(super) async fn list_as_stored(&self, app: AppId, name: &str) -> Result<()> {
        let mut listed = None;
        loop {
            let stored = self.find(app, name).await?.map(|it| Named { name: it.name, opens_at: it.opens_at });
            if listed.replace(stored.clone()).as_ref() == Some(&stored) {
                return Ok(());
            }
            let change = |names: &mut Vec<Named>| {
                let place = names.iter().position(|it| it.name == name);
                names.splice(place.map_or(0..0, |place| place..place + 1), stored.clone());
                Ok(())
            };
            self.change_names(app, change).await?;
        }
    }

    async fn change_names(&self, app: AppId, change: impl Fn(&mut Vec<Named>) -> Result<()>) -> Result<()> {
        self.records
            .write_to(names_owner(app), COLLECTION_NAMES, async |transaction| {
                let CollectionNames(before) = transaction.get(COLLECTION_NAMES).await?.unwrap_or_default();
                let mut names = before.clone();
                change(&mut names)?;
                if names.len() < before.len() {
                    transaction.make_room();
                }
                if names != before {
                    transaction.put(COLLECTION_NAMES, &CollectionNames(names), KEPT_UNTIL);
                }
                Ok(())
            })
            .await
    }
}
