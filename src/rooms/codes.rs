//! What follows from a room's secret. Rooms outlast an upgrade, so the ways to work it out never change.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use play::ids::{GameId, PlayerId, RoomId};
use play::room::Seat;
use subtle::ConstantTimeEq;

use super::record::room::SavedRoom;
use super::view::{Pass, RoomView};
use crate::store::short_hash;

/// A room's id and a proof, so that a code needs no index.
pub struct RoomInvite {
    pub(super) room: RoomId,
    proof: [u8; 9],
}

/// Opens one room's stream for one player, for as long as the token or key that it came from is good.
pub struct Ticket {
    pub(super) pass: Pass,
    proof: [u8; 12],
}

impl RoomInvite {
    pub fn parse(code: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(code.trim()).ok()?;
        let (room, proof) = bytes.split_first_chunk()?;
        Some(Self { room: RoomId(*room), proof: proof.try_into().ok()? })
    }

    pub(super) fn opens(&self, saved: &SavedRoom) -> bool {
        self.proof.ct_eq(&invite_proof(saved)).into()
    }
}

impl Ticket {
    pub fn parse(text: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
        let (&[player, grant, proof], []) = bytes.as_chunks() else { return None };
        Some(Self { pass: Pass { player: PlayerId(player), grant }, proof })
    }

    pub(super) fn opens(&self, saved: &SavedRoom) -> bool {
        self.proof.ct_eq(&ticket_proof(saved, self.pass)).into()
    }
}

impl RoomView {
    /// The caller's, in a race that they were in at its start.
    pub fn game_id(&self) -> Option<GameId> {
        let seat = self.room().seat_of(self.pass?.player)?;
        (self.room().is_race() && self.room().starts_at.is_some()).then(|| game_at(&self.saved, seat))
    }

    pub fn next_room_id(&self) -> Option<RoomId> {
        Some(self.room().rematches).filter(|&number| number > 0).map(|number| next_room(&self.saved, number))
    }

    pub fn invite_code(&self) -> String {
        URL_SAFE_NO_PAD.encode([&self.id.0[..], &invite_proof(&self.saved)].concat())
    }

    pub fn ticket(&self) -> Option<String> {
        let parts = |pass: Pass| [pass.player.0, pass.grant, ticket_proof(&self.saved, pass)];
        self.pass.map(|pass| URL_SAFE_NO_PAD.encode(parts(pass).as_flattened()))
    }
}

pub(super) fn game_at(saved: &SavedRoom, seat: Seat) -> GameId {
    GameId(derive(saved, &[b"game", &[seat]]))
}

pub fn next_room(saved: &SavedRoom, number: u32) -> RoomId {
    RoomId(derive(saved, &[b"next", &number.to_be_bytes()]))
}

/// Where a hidden player's rematch with a stranger waits, and the stranger never comes.
pub(super) fn next_room_apart(saved: &SavedRoom, number: u32) -> RoomId {
    RoomId(derive(saved, &[b"apart", &number.to_be_bytes()]))
}

fn invite_proof(saved: &SavedRoom) -> [u8; 9] {
    derive(saved, &[b"invite"])
}

fn ticket_proof(saved: &SavedRoom, pass: Pass) -> [u8; 12] {
    derive(saved, &[b"ticket", &pass.player.0, &pass.grant])
}

/// Each purpose has a fixed length and the hash is cut short, so none can be extended into another.
pub fn derive<const LENGTH: usize>(saved: &SavedRoom, purpose: &[&[u8]]) -> [u8; LENGTH] {
    short_hash(&[&saved.secret[..], &purpose.concat()].concat())
}
