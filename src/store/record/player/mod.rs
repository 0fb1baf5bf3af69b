//! The records that last as long as their player.

mod account;
mod attempts;
mod calendar;
mod creations;
mod dailies;
mod memberships;
mod merges;
mod reports;
mod statistics;
mod visits;

pub use self::account::{Account, ClientData, Identity, TokenHash, TokenOrigin};
pub use self::attempts::Attempts;
pub use self::creations::Creations;
pub use self::memberships::{Membership, Memberships};
pub use self::merges::{MergeStage, Merges};
pub use self::reports::Reports;
pub use self::visits::{Visit, Visits};
