//! Ids: 96 random bits, written in hexadecimal. Each kind is a type, so that none can stand for another.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub [u8; 12]);

        impl From<[u8; 12]> for $name {
            fn from(bytes: [u8; 12]) -> Self {
                Self(bytes)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str(&hex::encode(self.0))
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, formatter)
            }
        }

        impl FromStr for $name {
            type Err = hex::FromHexError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                hex::FromHex::from_hex(text).map(Self)
            }
        }
    )*};
}

ids!(
    /// Identifies a player.
    PlayerId,
    /// Identifies a game.
    GameId,
    /// Identifies one of a player's tokens.
    TokenId,
    /// Identifies a club.
    ClubId,
    /// Identifies a collection, and is never shown.
    CollectionId,
    /// Identifies one of an app's keys.
    KeyId,
    /// Identifies a room.
    RoomId
);

/// Identifies an app, and is never shown. It is short because the ids of the app's daily puzzles begin with it, and
/// random so that a new app inherits nothing from a deleted one of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AppId(pub [u8; 5]);

impl Default for AppId {
    /// The id of the app named `default`. The stored ids of its daily puzzles begin with these bytes.
    fn default() -> Self {
        Self(*b"daily")
    }
}
