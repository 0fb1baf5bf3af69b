//! Compresses a large answer, and bounds what it holds while its caller is slow to read it.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{ACCEPT_ENCODING, AcceptEncoding, CONTENT_ENCODING, Encoding, HeaderValue};
use actix_web::middleware::{Compress, Next, from_fn};
use actix_web::web::{Bytes, Data};
use actix_web::{Error, HttpMessage, Route};
use shapes::{Code, Problem};

use crate::http::memory::Share;
use crate::http::reply::Failure;
use crate::http::settings::Settings;
use crate::work::{Caller, Resource};

/// Actix copies all that it is handed into the connection's buffer, so it is handed this much at a time.
const PIECE: usize = 16 << 10;
/// An answer this small needs no share, so that nobody's unread ones can crowd it out.
const FREE_BYTES: u64 = 64 << 10;
/// The compressor's state with its output.
const HELD_BY_COMPRESSION: usize = 1 << 20;
/// An answer that is made as it is read holds about this much at a time.
const HELD_BY_STREAM: usize = 1 << 20;
/// Compressing takes about this long for each byte that comes out.
const WORK_PER_BYTE: Duration = Duration::from_nanos(50);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// The same bytes serve every caller.
    BuiltIn,
    Made,
}

pub fn large(route: Route, content: Content) -> Route {
    route.wrap(Compress::default()).wrap(from_fn(move |request, next| send_in_pieces(request, next, content)))
}

async fn send_in_pieces(
    mut request: ServiceRequest,
    next: Next<BoxBody>,
    content: Content,
) -> Result<ServiceResponse, Error> {
    let (caller, settings) = (Caller::current(), request.extract::<Data<Settings>>().await?);
    let mut share = settings.traffic.answers.share(caller.origin);
    let gzip = Encoding::gzip();
    let wants_gzip =
        request.get_header::<AcceptEncoding>().and_then(|it| it.negotiate([&gzip].into_iter())) == Some(gzip);
    // Compression is a favour. A caller who has had too much of it gets the plain bytes.
    request.headers_mut().remove(ACCEPT_ENCODING);
    if wants_gzip && caller.check(Resource::Work).is_ok() && share.grow_to(HELD_BY_COMPRESSION).is_some() {
        request.headers_mut().insert(ACCEPT_ENCODING, HeaderValue::from_static("gzip"));
    }
    let response = next.call(request).await?;
    let held = match response.response().body().size() {
        BodySize::None | BodySize::Sized(..=FREE_BYTES) => return Ok(response),
        _ if content == Content::BuiltIn => 0,
        BodySize::Sized(length) => length as usize,
        BodySize::Stream => HELD_BY_STREAM,
    };
    if share.grow_to(held).is_none() {
        return Ok(response.error_response(Failure(Problem::new(
            Code::Busy,
            "Too many large answers are waiting to be read. Try again shortly.",
        ))));
    }
    let payer = response.headers().contains_key(CONTENT_ENCODING).then_some(caller);
    Ok(response.map_body(|_, body| {
        Pieces { size: body.size(), body, rest: Bytes::new(), payer, settings, _share: share }.boxed()
    }))
}

struct Pieces {
    size: BodySize,
    body: BoxBody,
    rest: Bytes,
    /// Actor is charged for compressing it.
    payer: Option<Arc<Caller>>,
    settings: Data<Settings>,
    _share: Share,
}

impl MessageBody for Pieces {
    type Error = <BoxBody as MessageBody>::Error;

    fn size(&self) -> BodySize {
        self.size
    }

    fn poll_next(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Result<Bytes, Self::Error>>> {
        let Self { body, rest, payer, settings, .. } = self.get_mut();
        let _progress = settings.traffic.begin();
        while rest.is_empty() {
            let Some(chunk) = ready!(Pin::new(&mut *body).poll_next(context)?) else { return Poll::Ready(None) };
            payer.iter().for_each(|payer| payer.charge_work(WORK_PER_BYTE * chunk.len() as u32));
            *rest = chunk;
        }
        Poll::Ready(Some(Ok(rest.split_to(rest.len().min(PIECE)))))
    }
}
