//! Who a request is from, and what it is charged.

use std::hash::Hash;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use play::ids::{AppId, KeyId, PlayerId};
use shapes::Result;
use tokio::task::futures::TaskLocalFuture;

use super::limits::{Payer, RateLimits, Resource};
use super::refusals::rate_limited;
use crate::secret::Secret;

/// Who gets a fair share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Origin {
    /// An address, or an IPv6 /64.
    Network(IpAddr),
    /// Whoever holds one of its keys, from anywhere.
    App(AppId),
}

/// The sender of one request. Whatever runs inside its [`Self::scope`] is charged to it.
pub struct Caller {
    pub origin: Origin,
    /// The app's key that it came with, once that has proved good.
    pub key: OnceLock<(KeyId, Secret)>,
    payer: Payer,
    /// Known once the token has proved good.
    player: OnceLock<PlayerId>,
    cost: u32,
    /// For each resource, whether the request has been let to use it.
    has_begun: [AtomicBool; 3],
    limits: Option<Arc<RateLimits>>,
}

tokio::task_local! {
    static CURRENT: Arc<Caller>;
}

impl Caller {
    /// The sender of a request, if `payer` can afford its `cost`. Without `limits`, all is free.
    pub fn admit(origin: Origin, payer: Payer, cost: u32, limits: Option<&Arc<RateLimits>>) -> Result<Arc<Self>> {
        let caller = Self::new(origin, payer, cost, limits.filter(|_| cost > 0).cloned());
        caller.pay_cost(payer).map(|()| Arc::new(caller))
    }

    /// For what the server does by itself.
    pub fn nobody() -> Arc<Self> {
        let nowhere = Ipv4Addr::UNSPECIFIED.into();
        Arc::new(Self::new(Origin::Network(nowhere), Payer::Network(nowhere), 0, None))
    }

    fn new(origin: Origin, payer: Payer, cost: u32, limits: Option<Arc<RateLimits>>) -> Self {
        Self {
            origin,
            key: OnceLock::new(),
            payer,
            player: OnceLock::new(),
            cost,
            has_begun: Default::default(),
            limits,
        }
    }

    /// The caller in whose [`Self::scope`] this runs. Outside any, such as in a spawned task, that is nobody.
    pub fn current() -> Arc<Self> {
        CURRENT.try_with(Arc::clone).unwrap_or_else(|_| Self::nobody())
    }

    pub fn is_in_request() -> bool {
        CURRENT.try_with(|_| ()).is_ok()
    }

    /// Charges all that `work` uses to this caller.
    pub fn scope<Work: Future>(self: Arc<Self>, work: Work) -> TaskLocalFuture<Arc<Self>, Work> {
        CURRENT.scope(self, work)
    }

    /// The same request, charged to this player in place of any that it has proved to be.
    pub fn paid_by(&self, player: PlayerId) -> Arc<Self> {
        Arc::new(Self { player: player.into(), ..Self::new(self.origin, self.payer, self.cost, self.limits.clone()) })
    }

    pub fn player(&self) -> Option<PlayerId> {
        self.player.get().copied()
    }

    /// From here on the request counts against the player too.
    pub fn prove_to_be(&self, player: PlayerId) -> Result<()> {
        if self.player().is_none() {
            self.pay_cost(Payer::Player(player))?;
            self.player.get_or_init(|| player);
        }
        Ok(())
    }

    /// Takes the request's cost from this payer's allowance.
    pub fn pay_cost(&self, payer: Payer) -> Result<()> {
        self.spend(Resource::Requests, payer, self.cost.into())
    }

    /// Fails while the caller owes for earlier use.
    pub fn check(&self, resource: Resource) -> Result<()> {
        self.payers().try_for_each(|payer| self.spend(resource, payer, 0))
    }

    /// Like [`Self::check`], but a request that has passed it once is allowed to finish.
    pub fn begin(&self, resource: Resource) -> Result<()> {
        let has_begun = &self.has_begun[resource as usize];
        if has_begun.load(Relaxed) { Ok(()) } else { self.check(resource).map(|()| has_begun.store(true, Relaxed)) }
    }

    pub fn charge_work(&self, time: Duration) {
        self.charge(Resource::Work, time.as_micros() as u64);
    }

    pub fn charge(&self, resource: Resource, amount: u64) {
        if let Some(limits) = self.limits.as_ref().filter(|_| amount > 0) {
            self.payers().for_each(|payer| limits.charge(resource, payer, amount));
        }
    }

    fn payers(&self) -> impl Iterator<Item = Payer> {
        std::iter::once(self.payer).chain(self.player().map(Payer::Player))
    }

    fn spend(&self, resource: Resource, payer: Payer, amount: u64) -> Result<()> {
        let refusal = |wait| rate_limited(resource, payer, wait);
        self.limits.as_ref().map_or(Ok(()), |limits| limits.spend(resource, payer, amount).map_err(refusal))
    }
}
