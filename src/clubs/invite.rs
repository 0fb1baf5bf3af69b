//! The invite codes of clubs.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use play::ids::ClubId;
use subtle::ConstantTimeEq;

use super::record::Club;

/// A club's id and its present secret, so that a code needs no index.
pub struct Invite {
    pub(super) club: ClubId,
    secret: [u8; 9],
}

impl Invite {
    pub fn parse(code: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(code.trim()).ok()?;
        let (club, secret) = bytes.split_first_chunk()?;
        Some(Self { club: ClubId(*club), secret: secret.try_into().ok()? })
    }

    pub(super) fn opens(&self, club: &Club) -> bool {
        self.secret.ct_eq(&club.invite_secret).into()
    }
}

pub fn invite_code(id: ClubId, club: &Club) -> String {
    URL_SAFE_NO_PAD.encode([&id.0[..], &club.invite_secret].concat())
}
