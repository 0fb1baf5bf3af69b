//! Who a request is from, and what it is charged.

mod limits;

use std::net::{IpAddr, Ipv4Addr};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use play::ids::{AppId, PlayerId};

use self::limits::Payer;
use super::{AppKey, Error, Service, Token};
use crate::store::record::App;

pub use self::limits::{RateLimits, Resource};

/// Who gets a fair share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Origin {
    /// An address, or an IPv6 /64.
    Network(IpAddr),
    /// Whoever holds one of its keys, from anywhere.
    App(AppId),
}

/// The sender of one request.
pub struct Caller {
    pub origin: Origin,
    payer: Payer,
    /// Known once the token has proved good.
    player: OnceLock<PlayerId>,
    /// The app's key that it came with, once that has proved good.
    key: OnceLock<AppKey>,
    cost: u32,
    /// For each resource, whether the request has been let to use it.
    has_begun: [AtomicBool; 3],
    limits: Option<Arc<RateLimits>>,
}

impl Service {
    /// The same use cases for one request, whose `cost` is taken from its caller's rate limits.
    pub fn for_request(&self, network: IpAddr, token: Option<&Token>, cost: u32) -> Result<Self, Error> {
        let service = self.paid_by(Origin::Network(network), Payer::Network(network), cost)?;
        if let Some(token) = token {
            service.caller.spend(Resource::Requests, Payer::Token(token.fingerprint()), cost.into())?;
        }
        Ok(service)
    }

    /// Likewise for a request with a key, and gives the key's app.
    pub async fn for_key(&self, network: IpAddr, key: &AppKey, cost: u32) -> Result<(Self, Arc<App>), Error> {
        let mut app = self.shared.apps.opened_by(key);
        if app.is_none() {
            self.for_request(network, None, cost)?;
            self.refresh_apps().await?;
            app = self.shared.apps.opened_by(key);
        }
        let app = app.ok_or(Error::UnknownKey)?;
        let service = self.paid_by(Origin::App(app.id), Payer::App(app.id, app.rate_limit), cost)?;
        service.caller.key.get_or_init(|| key.clone());
        Ok((service, app))
    }

    fn paid_by(&self, origin: Origin, payer: Payer, cost: u32) -> Result<Self, Error> {
        let caller = Caller::new(origin, payer, cost, self.shared.limits.clone().filter(|_| cost > 0));
        caller.spend(Resource::Requests, payer, cost.into())?;
        Ok(Self { store: self.store.clone(), shared: Arc::clone(&self.shared), caller: Arc::new(caller) })
    }

    /// The same request, charged to this player in place of any that it has proved to be.
    pub(super) fn charged_to(&self, player: PlayerId) -> Self {
        let Caller { origin, payer, cost, ref limits, .. } = *self.caller;
        let caller = Caller { player: player.into(), ..Caller::new(origin, payer, cost, limits.clone()) };
        Self { caller: Arc::new(caller), ..self.clone() }
    }

    pub fn caller(&self) -> &Arc<Caller> {
        &self.caller
    }
}

impl Caller {
    fn new(origin: Origin, payer: Payer, cost: u32, limits: Option<Arc<RateLimits>>) -> Self {
        Self {
            origin,
            payer,
            player: OnceLock::new(),
            key: OnceLock::new(),
            cost,
            has_begun: Default::default(),
            limits,
        }
    }

    /// For what the server does by itself.
    pub(super) fn nobody() -> Self {
        let nowhere = Ipv4Addr::UNSPECIFIED.into();
        Self::new(Origin::Network(nowhere), Payer::Network(nowhere), 0, None)
    }

    pub(super) fn player(&self) -> Option<PlayerId> {
        self.player.get().copied()
    }

    pub(super) fn key(&self) -> Option<&AppKey> {
        self.key.get()
    }

    /// From here on the request counts against the player too.
    pub(super) fn prove_to_be(&self, player: PlayerId) -> Result<(), Error> {
        if self.player().is_none() {
            self.spend(Resource::Requests, Payer::Player(player), self.cost.into())?;
            self.player.get_or_init(|| player);
        }
        Ok(())
    }

    /// Fails while the caller owes for earlier use.
    pub fn check(&self, resource: Resource) -> Result<(), Error> {
        self.payers().try_for_each(|payer| self.spend(resource, payer, 0))
    }

    /// Like [`Self::check`], but a request that has passed it once is allowed to finish.
    pub(super) fn begin(&self, resource: Resource) -> Result<(), Error> {
        let has_begun = &self.has_begun[resource as usize];
        if has_begun.load(Relaxed) { Ok(()) } else { self.check(resource).map(|()| has_begun.store(true, Relaxed)) }
    }

    pub fn charge_work(&self, time: Duration) {
        self.charge(Resource::Work, time.as_micros() as u64);
    }

    pub(super) fn charge(&self, resource: Resource, amount: u64) {
        if let Some(limits) = self.limits.as_ref().filter(|_| amount > 0) {
            self.payers().for_each(|payer| limits.charge(resource, payer, amount));
        }
    }

    fn payers(&self) -> impl Iterator<Item = Payer> {
        std::iter::once(self.payer).chain(self.player().map(Payer::Player))
    }

    fn spend(&self, resource: Resource, payer: Payer, amount: u64) -> Result<(), Error> {
        let origin = matches!(payer, Payer::Network(_) | Payer::App(..)).then_some(self.origin);
        let refusal = |wait| Error::RateLimited { resource, origin, wait };
        self.limits.as_ref().map_or(Ok(()), |limits| limits.spend(resource, payer, amount).map_err(refusal))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;
    use crate::priority::time_used_by_this_thread;
    use crate::service::compute::Compute;

    #[tokio::test]
    async fn a_job_is_charged_for_its_time_and_a_caller_in_debt_begins_no_other() {
        let (compute, limits) = (Compute::start(1).unwrap(), Arc::new(RateLimits::default()));
        let request = || Arc::new(Caller { limits: Some(Arc::clone(&limits)), ..Caller::nobody() });
        let free_again = async || match compute.hints.run(&request(), |_| ()).await {
            Err(Error::RateLimited { resource: Resource::Work, wait, .. }) => Instant::now() + wait,
            other => panic!("{other:?}"),
        };
        let begun = request();
        begun.begin(Resource::Work).unwrap();
        begun.charge_work(Duration::from_secs(1000));
        let before = free_again().await;
        let spin = |_: &mut _| while time_used_by_this_thread() < Duration::from_millis(300) {};
        compute.hints.run(&begun, spin).await.unwrap();
        assert!(free_again().await > before + Duration::from_millis(300));
    }
}
