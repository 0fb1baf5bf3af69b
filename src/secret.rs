//! The secrets that tokens and keys are made of.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// The random part of a token or a key. It has no `Debug`, so it cannot be logged.
#[derive(Clone)]
pub struct Secret {
    bytes: [u8; 32],
    /// The secret is random and long, so a fast hash without salt is enough.
    pub hash: [u8; 32],
}

impl Secret {
    fn new(bytes: [u8; 32]) -> Self {
        Self { bytes, hash: Sha256::digest(bytes).into() }
    }

    pub fn random() -> Self {
        Self::new(rand::random())
    }

    /// Another secret, which only somebody who has both this one and the `salt` can work out.
    pub fn derive(&self, salt: [u8; 16]) -> Self {
        Self::new(Sha256::new_with_prefix(b"derived ").chain_update(self.bytes).chain_update(salt).finalize().into())
    }

    /// Also gives the id that says where to look for its hash.
    pub fn parse(prefix: &str, text: &str) -> Option<([u8; 12], Self)> {
        let mut bytes = [0; 48];
        let length = URL_SAFE_NO_PAD.decode_slice(text.strip_prefix(prefix)?, &mut bytes).ok()?;
        let (id, secret) = bytes[..length].split_first_chunk()?;
        Some((*id, Self::new(secret.try_into().ok()?)))
    }

    /// The `prefix` names the format, and lets secret scanners recognise it.
    pub fn reveal(&self, prefix: &str, id: [u8; 12]) -> String {
        format!("{prefix}{}", URL_SAFE_NO_PAD.encode([&id[..], &self.bytes].concat()))
    }

    pub fn has_hash(&self, hash: &[u8; 32]) -> bool {
        hash.ct_eq(&self.hash).into()
    }
}
