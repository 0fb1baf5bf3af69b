//! Who may call what.

use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::http::header::{AUTHORIZATION, HeaderName};

use crate::api::extract::{ACTING_FOR, input};
use crate::api::problem::{Code, Problem};
use crate::api::route::Access;
use crate::service::{App, AppKey, Credential, External, Token, Visitor};

const ACTING_FOR_HEADER: HeaderName = HeaderName::from_static("ninefold-player");

/// The `Authorization` header, by its form alone.
pub enum Bearer {
    Missing,
    Unreadable,
    Token(Token),
    Key(AppKey),
}

impl Bearer {
    pub fn of(request: &HttpRequest) -> Self {
        let Some(header) = request.headers().get(AUTHORIZATION) else { return Self::Missing };
        let parts = header.to_str().ok().and_then(|text| text.split_once(' '));
        let secret = parts.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map_or("", |(_, it)| it.trim());
        Token::parse(secret)
            .map(Self::Token)
            .or_else(|| AppKey::parse(secret).map(Self::Key))
            .unwrap_or(Self::Unreadable)
    }
}

/// `key` is the app whose key the bearer has proved to be. The service checks a token in the read that it makes anyway.
pub fn visitor(
    request: &HttpRequest,
    bearer: Bearer,
    key: Option<Arc<App>>,
    access: Access,
    is_closed: bool,
) -> Result<Visitor, Problem> {
    use Access::{Anyone, AnyoneOrPlayer, Key, Player, PlayerOrKey, PlayerOrTicket, SigningIn};
    let mut acting_for = request
        .headers()
        .get_all(ACTING_FOR_HEADER)
        .filter(|_| matches!(access, AnyoneOrPlayer | Player | PlayerOrKey | PlayerOrTicket));
    let player = match (bearer, &key, acting_for.next()) {
        (_, Some(_), Some(_)) if acting_for.next().is_some() => {
            return Err(Problem::invalid(ACTING_FOR, format!("Send {ACTING_FOR} only once.")));
        }
        (_, Some(app), Some(id)) => {
            let id = input::external_id(ACTING_FOR, id.to_str().unwrap_or_default())?;
            Some(Credential::External(External::new(app.id, id)))
        }
        (_, Some(_), None) if matches!(access, Player | PlayerOrTicket) => {
            return Err(forbidden(&format!(
                "This route is a player's. With a key, name them in the header {ACTING_FOR}."
            )));
        }
        (Bearer::Token(_), _, Some(_)) => return Err(forbidden(&format!("Only an app's key may send {ACTING_FOR}."))),
        (Bearer::Token(_), ..) if access == Key => return Err(needs_key(true)),
        (Bearer::Token(token), ..) => Some(Credential::Token(token)),
        (_, Some(_), None) => None,
        _ if access == Key => return Err(needs_key(false)),
        _ if matches!(access, Access::Public | SigningIn) || (access == Anyone && !is_closed) => None,
        (Bearer::Missing, ..) if access == PlayerOrTicket || (access == AnyoneOrPlayer && !is_closed) => None,
        (Bearer::Missing, ..) if is_closed => {
            return Err(Problem::new(Code::Unauthorized, "This server answers only callers with a token or a key."));
        }
        (Bearer::Missing, ..) => return Err(needs_token("This route needs a token.")),
        _ => return Err(needs_token("The Authorization header holds no valid token.")),
    };
    Ok(Visitor { key, player })
}

pub fn needs_key(has_token: bool) -> Problem {
    match has_token {
        true => forbidden("This needs the app's key, and not a player's token."),
        false => Problem::new(Code::Unauthorized, "This needs an app's key. Send `Authorization: Bearer <key>`."),
    }
}

pub fn needs_token(cause: &str) -> Problem {
    Problem::new(
        Code::Unauthorized,
        format!("{cause} Send `Authorization: Bearer <token>`; POST /v1/players gives one."),
    )
}

fn forbidden(detail: &str) -> Problem {
    Problem::new(Code::Forbidden, detail)
}
