//! Who may call what.

use std::sync::Arc;

use actix_web::http::header::{AUTHORIZATION, HeaderName};
use actix_web::{HttpMessage, HttpRequest};
use async_trait::async_trait;
use play::ids::AppId;
use shapes::{AnyExternalId, Code, Problem, Result, read_as};

use super::Accounts;
use super::credential::{Credential, External, Visitor};
use super::token::Token;
use crate::apps::{AppKey, KeyHolder, UNKNOWN_KEY};
use crate::http::{ACTING_FOR, ACTING_FOR_ID, Access, Admission, Gate, admitted_as, from_head};
use crate::work::{Caller, Origin, Payer};

const ACTING_FOR_HEADER: HeaderName = HeaderName::from_static("ninefold-player");
const ACTING_FOR_ID_HEADER: HeaderName = HeaderName::from_static("ninefold-player-id");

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

from_head!(Visitor, admitted_as);
from_head!(Credential, credential);

/// For a route whose access asks for a player.
pub fn credential(request: &HttpRequest) -> Result<Credential> {
    admitted_as::<Visitor>(request)?
        .player
        .ok_or_else(|| Problem::internal("a handler wants a player, and its route's access does not"))
}

#[async_trait(?Send)]
impl Gate for Accounts {
    async fn admit(&self, admission: &Admission<'_>) -> Result<Arc<Caller>> {
        let &Admission { request, access, is_closed, .. } = admission;
        let bearer = Bearer::of(request);
        let (caller, app) = match &bearer {
            Bearer::Key(key) if access != Access::Public => Box::pin(self.admit_key(admission, key)).await?,
            _ => (admission.charge_address()?, None),
        };
        if let Bearer::Token(token) = &bearer {
            caller.pay_cost(Payer::Token(token.fingerprint().0))?;
        }
        admission.check_query()?;
        let visitor = visitor(request, bearer, app, access, is_closed)?;
        if is_closed && visitor.key.is_none() {
            Arc::clone(&caller).scope(Box::pin(self.identify(&visitor))).await?;
        }
        visitor.key.map(|app| request.extensions_mut().insert(KeyHolder(app)));
        request.extensions_mut().insert(visitor);
        Ok(caller)
    }
}

impl Accounts {
    async fn admit_key(&self, admission: &Admission<'_>, key: &AppKey) -> Result<(Arc<Caller>, Option<AppId>)> {
        if self.apps.known.opened_by(key).is_none() {
            // The key may be new. Its sender's address pays for finding out.
            admission.charge_address()?;
            self.apps.refresh_apps().await?;
        }
        let app = self.apps.known.opened_by(key).ok_or(UNKNOWN_KEY)?;
        let caller = admission.charge(Origin::App(app.id), Payer::App(app.id, app.rate_limit))?;
        caller.key.get_or_init(|| (key.id, key.secret.clone()));
        Ok((caller, Some(app.id)))
    }
}

/// `key` is the app whose key the bearer has proved to be. A token is checked later, in the read that its request makes anyway.
pub fn visitor(
    request: &HttpRequest,
    bearer: Bearer,
    key: Option<AppId>,
    access: Access,
    is_closed: bool,
) -> Result<Visitor> {
    use Access::{Anyone, AnyoneOrPlayer, Key, Player, PlayerOrKey, PlayerOrTicket, SigningIn};
    let sent = |name, header| request.headers().get_all(header).map(move |id| (name, id.to_str().unwrap_or_default()));
    let mut acting_for = sent(ACTING_FOR, ACTING_FOR_HEADER)
        .chain(sent(ACTING_FOR_ID, ACTING_FOR_ID_HEADER))
        .filter(|_| matches!(access, AnyoneOrPlayer | Player | PlayerOrKey | PlayerOrTicket));
    let player = match (bearer, key, acting_for.next()) {
        (_, Some(_), Some((name, _))) if acting_for.next().is_some() => {
            return Err(Problem::invalid(name, format!("Send only one {ACTING_FOR} or {ACTING_FOR_ID}.")));
        }
        (_, Some(app), Some((ACTING_FOR, id))) => {
            Some(Credential::External(External::new(app, &read_as::<AnyExternalId>(ACTING_FOR, id)?)))
        }
        (_, Some(app), Some((name, id))) => {
            let malformed =
                |_| Problem::invalid(name, format!("This is no player's id. Send your own ids as {ACTING_FOR}."));
            Some(Credential::ById(app, id.parse().map_err(malformed)?))
        }
        (_, Some(_), None) if access == Player => {
            return Err(forbidden(&format!(
                "This route is a player's. With a key, name them in the header {ACTING_FOR} or {ACTING_FOR_ID}."
            )));
        }
        (Bearer::Token(_), _, Some((name, _))) => {
            return Err(forbidden(&format!("Only an app's key may send {name}.")));
        }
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
    Problem::new(Code::Forbidden, detail.to_owned())
}
