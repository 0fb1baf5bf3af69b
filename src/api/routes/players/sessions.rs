//! Signing in.

use actix_web::http::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::api::extract::{Body, OptionalKey, input, text};
use crate::api::middleware::needs_key;
use crate::api::problem::Problem;
use crate::api::reply::{self, Reply};
use crate::api::route::{Route, route};
use crate::api::shapes::PlayerBody;
use crate::api::spec::Keyed;
use crate::service::{Error, External, Repeat, Service, Session, Token, VerifiedIdToken, Visitor};

pub const ROUTES: &[Route] = &[CREATE_SESSION];

/// Send `id_token`, or `external_id` with the app's key.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SessionRequest {
    /// The name of the app, unless a token or a key says it. Default: `default`.
    app: Option<String>,
    /// An OpenID Connect ID token from one of the app's providers. It holds one session: signing in with it again
    /// revokes the token that it gave before.
    id_token: Option<String>,
    /// The nonce that the client gave the provider. The ID token must have it, as it is or as its SHA-256 in hex. With a
    /// provider that has a name, it is required whenever the ID token has one.
    nonce: Option<String>,
    /// Your own id for the user: 1 to 128 visible ASCII characters.
    #[schema(min_length = 1, max_length = 128)]
    external_id: Option<String>,
    /// The token of a guest of the same app, who becomes this account, or else merges into it.
    guest_token: Option<String>,
    /// What the player will know the new token by, such as the device.
    #[schema(max_length = 40)]
    name: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Session)]
struct SessionBody {
    player: PlayerBody,
    /// Shown this once. Keep it, and send it as `Authorization: Bearer <token>`.
    token: String,
    /// Whether the external id was new.
    created: bool,
}

const CREATE_SESSION: Route = route!(create_session, access: SigningIn, cost: 20, answer: Small, examples: [
    ("From your backend, with the app's key", json!({"external_id": "user-42", "name": "Phone"})),
]);

/// Sign in
///
/// Gives a new token for the player who has this external id, and creates the player if there is none. At ten tokens
/// the oldest gives way. If it fails or gets no answer, send it again: a guest's data is neither lost nor doubled.
#[utoipa::path(
    post, path = "/v1/sessions", tag = "Players", operation_id = "createSession",
    params(Keyed), request_body = SessionRequest,
    responses(
        (status = 201, description = "The player and their new token", body = SessionBody),
        (status = 401, description = "`invalid_id_token`, or `unauthorized` for `external_id` without a good key"),
        (status = 404, description = "`not_found`: there is no such app"),
        (status = 503, description = "`provider_unavailable`, `store_unavailable` or `busy`: try again"),
    ),
)]
async fn create_session(
    service: Service,
    visitor: Visitor,
    key: OptionalKey,
    Body(body): Body<SessionRequest>,
) -> Reply {
    let guest = body.guest_token.map(|text| Token::parse(&text).ok_or(Error::NotAGuest)).transpose()?;
    let name = text::name("/name", body.name)?.flatten();
    let (external, repeat) = match (body.id_token, body.external_id, &visitor.key) {
        (Some(id_token), None, _) => {
            let (app, nonce) =
                (service.app_of(&visitor, body.app.as_deref()).await?, body.nonce.filter(|it| !it.is_empty()));
            let VerifiedIdToken { user, hash } = service.verify_id_token(&app, &id_token, nonce.as_deref()).await?;
            (user, Repeat::ByIdToken(hash))
        }
        (None, Some(_), Some(_)) if body.nonce.is_some() => {
            return Err(Problem::invalid("/nonce", "Only an id_token has a nonce. Leave it out."));
        }
        (None, Some(id), Some(app)) => {
            (External::new(app.id, input::external_id("/external_id", &id)?), Repeat::ByKey(key.0))
        }
        (None, Some(_), None) => return Err(needs_key(visitor.player.is_some())),
        _ => return Err(Problem::invalid("/id_token", "Give either id_token or, with the app's key, external_id.")),
    };
    let Session { player, token, created, replayed } = service.sign_in(external, guest, name, repeat).await?;
    Ok(reply::keyed(StatusCode::CREATED, replayed).json(SessionBody {
        player: player.into(),
        token: token.reveal(),
        created,
    }))
}
