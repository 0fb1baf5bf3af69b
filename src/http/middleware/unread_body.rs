//! actix reads a chunked body that nobody wants to its end, and there may be none. It closes the
//! connection instead if the body is still open when the answer goes out, so this holds it open.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;

use actix_web::HttpMessage;
use actix_web::dev::{Payload, ServiceRequest};
use actix_web::http::header::TRANSFER_ENCODING;
use futures_util::{Stream, StreamExt, stream};

/// A second handle on a request's body.
pub struct OpenBody(Rc<RefCell<Payload>>);

impl OpenBody {
    pub fn if_chunked(request: &mut ServiceRequest) -> Option<Self> {
        request.headers().get(TRANSFER_ENCODING)?;
        let body = Rc::new(RefCell::new(request.take_payload()));
        let shared = Rc::clone(&body);
        let chunks: Pin<Box<dyn Stream<Item = _>>> =
            Box::pin(stream::poll_fn(move |context| shared.borrow_mut().poll_next_unpin(context)));
        request.set_payload(chunks.into());
        Some(Self(body))
    }

    /// The task runs after the connection's present turn, in which the answer is sent.
    pub fn until_answered(self) {
        actix_web::rt::spawn(async move { drop(self.0) });
    }
}
