//! Signing in.

use actix_web::http::StatusCode;
use actix_web::web::Data;
use serde::{Deserialize, Serialize};
use serde_json::json;
use shapes::{ExternalId, Problem, plain};
use utoipa::ToSchema;

use super::id_token::VerifiedIdToken;
use super::refusals::NOT_A_GUEST;
use super::{Session, SignIn};
use crate::http::{Body, Keyed, OptionalKey, Reply, Route, ShortName, reply, route};
use crate::players::{External, PlayerBody, Repeat, Token, Visitor, needs_key};

pub const ROUTES: &[Route] = &[CREATE_SESSION];

/// A request to sign in. Send `id_token`, or `external_id` with the app's key.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SessionRequest {
    /// The name of the app, unless a token or a key says it. Default: `default`.
    app: Option<String>,
    /// An OpenID Connect ID token from one of the app's providers. It holds one session: signing in with it again
    /// revokes the token that it gave before.
    id_token: Option<String>,
    /// The nonce that the client gave the provider. The ID token must have it, as it is or as its SHA-256 in hex. With
    /// a provider that has a name, it is required whenever the ID token has one.
    nonce: Option<String>,
    /// Your own id for the user: 1 to 128 visible ASCII characters.
    #[schema(inline)]
    external_id: Option<ExternalId>,
    /// The token of a guest of the same app, who becomes this account, or else merges into it.
    guest_token: Option<String>,
    /// What the player will know the new token by, such as the device.
    #[schema(inline)]
    name: Option<ShortName>,
}

/// A player who has signed in, with a new token.
#[derive(Serialize, ToSchema)]
#[schema(as = Session)]
struct SessionBody {
    /// The player's profile.
    player: PlayerBody,
    /// The secret token, which is shown only this once. Keep it, and send it as `Authorization: Bearer <token>`.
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
    sign_in: Data<SignIn>,
    visitor: Visitor,
    key: OptionalKey,
    Body(body): Body<SessionRequest>,
) -> Reply {
    let guest = body.guest_token.map(|text| Token::parse(&text).ok_or(NOT_A_GUEST)).transpose()?;
    let name = plain(body.name).flatten();
    let (external, repeat) = match (body.id_token, body.external_id, visitor.key) {
        (Some(id_token), None, _) => {
            let (app, nonce) = (body.app.as_deref(), body.nonce.as_deref().filter(|it| !it.is_empty()));
            let VerifiedIdToken { user, hash } = sign_in.verify_id_token(&visitor, app, &id_token, nonce).await?;
            (user, Repeat::ByIdToken(hash))
        }
        (None, Some(_), Some(_)) if body.nonce.is_some() => {
            return Err(Problem::invalid("/nonce", "Only an id_token has a nonce. Leave it out.").into());
        }
        (None, Some(id), Some(app)) => (External::new(app, &id.0), Repeat::ByKey(key.0)),
        (None, Some(_), None) => return Err(needs_key(visitor.player.is_some()).into()),
        _ => {
            return Err(
                Problem::invalid("/id_token", "Give either id_token or, with the app's key, external_id.").into()
            );
        }
    };
    let Session { player, token, created, replayed } = sign_in.sign_in(external, guest, name, repeat).await?;
    Ok(reply::keyed(StatusCode::CREATED, replayed).json(SessionBody {
        player: player.into(),
        token: token.reveal(),
        created,
    }))
}
