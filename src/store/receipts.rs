//! Recognises a repeated request, and keeps what is needed to answer it as before.

use serde::Serialize;
use shapes::Result;

use super::record::short_hash;
use super::refusals::KEY_REUSED;

const KEPT: usize = 64;
/// The bytes of a receipt that come before its reply.
const HEAD: usize = 14;

/// A short hash of the header `Idempotency-Key`.
#[derive(Clone, Copy)]
pub struct IdempotencyKey(pub [u8; 8]);

impl IdempotencyKey {
    pub fn new(key: &[u8]) -> Self {
        Self(short_hash(key))
    }

    /// The hashes are stored, so what a caller passes as `request` must never change.
    pub fn on(self, request: &impl Serialize) -> KeyedRequest {
        KeyedRequest { key: self.0, request: short_hash(&postcard::to_stdvec(request).unwrap_or_default()) }
    }
}

/// Short hashes of an idempotency key and of the request that carried it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyedRequest {
    pub key: [u8; 8],
    pub request: [u8; 4],
}

/// The last keyed requests, oldest first, each with what a repeat needs to get the same reply.
///
/// They stay in their stored form: key, request, the reply's length in two bytes, the reply.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipts {
    bytes: Vec<u8>,
    count: usize,
}

impl Receipts {
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut receipts = Self { bytes: Vec::with_capacity(bytes.len() + 2 * HEAD), count: 0 };
        receipts.bytes.extend_from_slice(bytes);
        let (count, length) =
            receipts.iter().fold((0, 0), |(count, length), (_, reply)| (count + 1, length + HEAD + reply.len()));
        (length == bytes.len()).then_some(Self { count, ..receipts })
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The first reply, if the request is a repeat. Fails if its key came with another request before.
    pub fn first_reply(&self, keyed: Option<KeyedRequest>) -> Result<Option<&[u8]>> {
        match keyed.and_then(|keyed| self.iter().find(|(first, _)| first.key == keyed.key)) {
            Some((first, _)) if Some(first) != keyed => Err(KEY_REUSED),
            found => Ok(found.map(|(_, reply)| reply)),
        }
    }

    pub fn add(&mut self, keyed: KeyedRequest, reply: &[u8]) {
        self.keep_last(KEPT - 1);
        for part in [&keyed.key[..], &keyed.request, &(reply.len() as u16).to_le_bytes(), reply] {
            self.bytes.extend_from_slice(part);
        }
        self.count += 1;
    }

    /// Removes the receipt with this key, and gives its request and its reply.
    pub fn take(&mut self, key: [u8; 8]) -> Option<([u8; 4], Vec<u8>)> {
        let taken =
            self.iter().find(|(keyed, _)| keyed.key == key).map(|(keyed, reply)| (keyed.request, reply.to_vec()))?;
        std::mem::take(self)
            .iter()
            .filter(|(keyed, _)| keyed.key != key)
            .for_each(|(keyed, reply)| self.add(keyed, reply));
        Some(taken)
    }

    pub fn keep_last(&mut self, count: usize) {
        let surplus = self.count.saturating_sub(count);
        let forgotten: usize = self.iter().take(surplus).map(|(_, reply)| HEAD + reply.len()).sum();
        self.bytes.drain(..forgotten);
        self.count -= surplus;
    }

    pub fn iter(&self) -> impl Iterator<Item = (KeyedRequest, &[u8])> {
        let mut rest = self.bytes.as_slice();
        std::iter::from_fn(move || {
            let (key, after_key) = rest.split_first_chunk()?;
            let (request, after_request) = after_key.split_first_chunk()?;
            let (length, after_length) = after_request.split_first_chunk()?;
            let (reply, after_reply) = after_length.split_at_checked(u16::from_le_bytes(*length).into())?;
            rest = after_reply;
            Some((KeyedRequest { key: *key, request: *request }, reply))
        })
    }
}
