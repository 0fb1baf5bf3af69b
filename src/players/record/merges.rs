//! The record of how far each merge of a guest into an account has come.

use play::ids::{GameId, PlayerId};
use serde::{Deserialize, Serialize};

use crate::store::StoredAsItIs;

const MOST_FINISHED: usize = 64;

/// How far each guest has come on their way into this account. It is committed with what it describes, so no step
/// happens twice.
#[derive(Default, Serialize, Deserialize)]
pub struct Merges(pub Vec<(PlayerId, MergeStage)>);

/// How far a merge has come. A later stage compares as greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum MergeStage {
    /// The games are copied in the order of their ids.
    GamesUpTo(GameId),
    /// The account has all of the guest's records.
    Joined,
    /// The guest is gone.
    Finished,
}

impl StoredAsItIs for Merges {}

impl Merges {
    pub fn stage_of(&self, guest: PlayerId) -> Option<MergeStage> {
        self.0.iter().find(|(known, _)| *known == guest).map(|&(_, stage)| stage)
    }

    pub fn remove(&mut self, guest: PlayerId) {
        self.0.retain(|(known, _)| *known != guest);
    }

    pub fn set(&mut self, guest: PlayerId, stage: MergeStage) {
        self.remove(guest);
        if self.0.len() >= MOST_FINISHED
            && let Some(oldest) = self.0.iter().position(|&(_, stage)| stage == MergeStage::Finished)
        {
            self.0.remove(oldest);
        }
        self.0.push((guest, stage));
    }

    pub fn unfinished(&self) -> impl Iterator<Item = PlayerId> {
        self.0.iter().filter(|&&(_, stage)| stage < MergeStage::Finished).map(|&(guest, _)| guest)
    }

    pub fn joined(&self) -> impl Iterator<Item = PlayerId> {
        self.0.iter().filter(|&&(_, stage)| stage >= MergeStage::Joined).map(|&(guest, _)| guest)
    }
}
