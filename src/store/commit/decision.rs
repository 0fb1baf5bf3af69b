//! What a request decides in each try at its commit, without the types of the closure and its outcome.
//!
//! The tries around a decision are then compiled once and not for each of its callers, and a request that waits for the
//! store holds none of the decision's memory.

use std::any::Any;

use futures_util::future::LocalBoxFuture;
use shapes::Result;

use super::transaction::Transaction;

pub struct Decided(Box<dyn Any>);

pub trait Decision {
    fn make<'a>(&'a mut self, transaction: &'a mut Transaction) -> LocalBoxFuture<'a, Result<Decided>>;
}

impl<T: 'static, Decide: AsyncFnMut(&mut Transaction) -> Result<T>> Decision for Decide {
    fn make<'a>(&'a mut self, transaction: &'a mut Transaction) -> LocalBoxFuture<'a, Result<Decided>> {
        Box::pin(async move { Ok(Decided(Box::new(self(transaction).await?))) })
    }
}

impl Decided {
    /// `T` is what the closure gives.
    pub fn take<T: 'static>(self) -> T {
        *self.0.downcast().expect("an outcome has the type of its decision's")
    }
}
