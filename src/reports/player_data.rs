//! Counted reports are a part of the history, so only their ids are kept here.

use std::sync::Arc;

use async_trait::async_trait;
use play::ids::PlayerId;
use shapes::Result;

use super::record::{REPORT_IDS, ReportIds};
use super::{Reports, report_ids};
use crate::players::{Credential, Export, Merge, PlayerData, PlayerTransaction};

#[async_trait(?Send)]
impl PlayerData for Reports {
    async fn export(self: Arc<Self>, _: &Credential) -> Result<Export> {
        Ok(Export::default())
    }

    async fn erase(&self, _: PlayerId) -> Result<()> {
        Ok(())
    }

    /// So that a report which the guest has sent is not counted again for the account.
    async fn merge(&self, merge: &Merge<'_>) -> Result<()> {
        let Some(theirs) = merge.read_guest(async |guest| guest.get::<ReportIds>(REPORT_IDS).await).await? else {
            return Ok(());
        };
        let join = async |transaction: &mut PlayerTransaction<'_>| {
            let mut own = report_ids(transaction).await?;
            own.join(&theirs);
            transaction.keep(REPORT_IDS, &own);
            Ok(())
        };
        merge.repeatable_step(join).await
    }

    async fn mend(&self) -> Result<()> {
        Ok(())
    }
}
