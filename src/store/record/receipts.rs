const KEPT: usize = 64;
const HEAD: usize = 14;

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
pub struct Receipts(Vec<u8>);

impl Receipts {
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut receipts = Self(Vec::with_capacity(bytes.len() + 2 * HEAD));
        receipts.0.extend_from_slice(bytes);
        (receipts.iter().map(|(_, reply)| HEAD + reply.len()).sum::<usize>() == bytes.len()).then_some(receipts)
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// The request that first carried the key, and its reply.
    pub fn find(&self, key: [u8; 8]) -> Option<(KeyedRequest, &[u8])> {
        self.iter().find(|(first, _)| first.key == key)
    }

    pub fn add(&mut self, keyed: KeyedRequest, reply: &[u8]) {
        let surplus = (self.iter().count() + 1).saturating_sub(KEPT);
        let forgotten: usize = self.iter().take(surplus).map(|(_, reply)| HEAD + reply.len()).sum();
        self.0.drain(..forgotten);
        self.0.extend(keyed.key.iter().chain(&keyed.request).chain(&(reply.len() as u16).to_le_bytes()).chain(reply));
    }

    fn iter(&self) -> impl Iterator<Item = (KeyedRequest, &[u8])> {
        let mut rest = self.0.as_slice();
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
