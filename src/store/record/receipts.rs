const KEPT: usize = 64;
const HEAD: usize = 14;
/// No hash of a key is this.
const LAST_HINT: [u8; 8] = [0; 8];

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
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut receipts = Self { bytes: Vec::with_capacity(bytes.len() + 2 * HEAD), count: 0 };
        receipts.bytes.extend_from_slice(bytes);
        let (count, length) =
            receipts.iter().fold((0, 0), |(count, length), (_, reply)| (count + 1, length + HEAD + reply.len()));
        (length == bytes.len()).then_some(Self { count, ..receipts })
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The request that first carried the key, and its reply.
    pub fn find(&self, key: [u8; 8]) -> Option<(KeyedRequest, &[u8])> {
        self.iter().find(|(first, _)| first.key == key)
    }

    pub fn add(&mut self, keyed: KeyedRequest, reply: &[u8]) {
        // The last hint is kept on top of the others, for as long as it is not the oldest.
        let has_room_for_hint = || keyed.key == LAST_HINT || self.iter().skip(1).any(|(it, _)| it.key == LAST_HINT);
        let surplus = (self.count + 1).saturating_sub(KEPT + usize::from(self.count >= KEPT && has_room_for_hint()));
        self.keep_last(self.count - surplus);
        for part in [&keyed.key[..], &keyed.request, &(reply.len() as u16).to_le_bytes(), reply] {
            self.bytes.extend_from_slice(part);
        }
        self.count += 1;
    }

    pub fn keep_last(&mut self, count: usize) {
        let surplus = self.count.saturating_sub(count);
        let forgotten: usize = self.iter().take(surplus).map(|(_, reply)| HEAD + reply.len()).sum();
        self.bytes.drain(..forgotten);
        self.count -= surplus;
    }

    /// With the stamp that it was set with.
    pub fn last_hint(&self) -> Option<([u8; 4], &[u8])> {
        self.find(LAST_HINT).map(|(keyed, hint)| (keyed.request, hint))
    }

    pub fn set_last_hint(&mut self, stamp: [u8; 4], hint: &[u8]) {
        let before: usize = self.iter().take_while(|(it, _)| it.key != LAST_HINT).map(|it| HEAD + it.1.len()).sum();
        if let Some(length) = self.last_hint().map(|(_, old)| HEAD + old.len()) {
            self.bytes.drain(before..before + length);
            self.count -= 1;
        }
        self.add(KeyedRequest { key: LAST_HINT, request: stamp }, hint);
    }

    fn iter(&self) -> impl Iterator<Item = (KeyedRequest, &[u8])> {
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
