//! The routes that join a club, list its members and remove one.

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::web::{Data, Path};
use serde::{Deserialize, Serialize};
use serde_json::json;
use shapes::{ExternalId, Problem, plain, read_id};
use utoipa::ToSchema;

use crate::clubs::Clubs;
use crate::clubs::invite::Invite;
use crate::clubs::members::MemberPage;
use crate::clubs::refusals::CLUB_NOT_FOUND;
use crate::clubs::shapes::{ClubBody, ClubName};
use crate::http::{Body, PageParameters, Query, Reply, Route, paging, reply, route};
use crate::players::{Credential, NamedPlayer, Visitor, needs_key};

pub const ROUTES: &[Route] = &[JOIN_CLUB, LIST_MEMBERS, REMOVE_MEMBER];

/// A request to join a club. Send `invite_code`, or `external_id` with a key that acts for a player.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct JoinRequest {
    /// The `invite_code` of the club to join.
    invite_code: Option<String>,
    /// Your own id for the club, such as a chat server's: 1 to 128 visible ASCII characters.
    #[schema(inline)]
    external_id: Option<ExternalId>,
    /// With `external_id`: the name that the club gets if it is new. Default: `Club`.
    #[schema(inline)]
    name: Option<ClubName>,
}

/// A member of a club.
#[derive(Serialize, ToSchema)]
struct Member {
    /// The id of the player.
    player_id: String,
    /// The player's name, if they have one. The player chose it, so show it as plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    display_name: Option<String>,
    /// The app's own id for the player, if they have one. Only the app's key is told it.
    #[serde(skip_serializing_if = "Option::is_none")]
    external_id: Option<String>,
}

/// A page of a club's members.
#[derive(Serialize, ToSchema)]
struct MemberList {
    /// The members on this page.
    items: Vec<Member>,
    /// Send this as `cursor` to get the next page. It is left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

const JOIN_CLUB: Route = route!(join_club, access: Player, cost: 4, answer: Small, examples: [
    ("A bot puts its user into a chat server's club", json!({"external_id": "server-7", "name": "Puzzle corner"})),
]);

/// Join a club
///
/// Joining again changes nothing. With `external_id`, the club is made on first use, and has no owner but the app.
#[utoipa::path(
    post, path = "/v1/clubs/join", tag = "Clubs", operation_id = "joinClub",
    request_body = JoinRequest,
    responses(
        (status = 200, description = "The club", body = ClubBody),
        (status = 404, description = "`not_found`: the code is wrong, or has been renewed"),
        (status = 409, description = "`club_full` or `too_many_clubs`"),
    ),
)]
async fn join_club(
    clubs: Data<Clubs>,
    visitor: Visitor,
    credential: Credential,
    Body(body): Body<JoinRequest>,
) -> Reply {
    let view = match (body.invite_code, body.external_id, body.name) {
        (Some(code), None, None) => clubs.join_club(&credential, &Invite::parse(&code).ok_or(CLUB_NOT_FOUND)?).await?,
        (None, Some(id), name) => {
            let (app, name) =
                (visitor.key.ok_or_else(|| needs_key(true))?, plain(name).unwrap_or_else(|| "Club".into()));
            clubs.join_external_club(&credential, app, &id.0, &name).await?
        }
        _ => {
            return Err(Problem::invalid(
                "/invite_code",
                "Give invite_code alone, or else external_id with the app's key.",
            )
            .into());
        }
    };
    Ok(reply::uncached(StatusCode::OK).json(view))
}

const LIST_MEMBERS: Route = route!(list_members, access: PlayerOrKey, cost: 20, answer: Small, examples: []);

/// List a club's members
#[utoipa::path(
    get, path = "/v1/clubs/{id}/members", tag = "Clubs", operation_id = "listMembers",
    params(PageParameters),
    responses((status = 200, description = "A page of members, in the order in which they joined", body = MemberList)),
)]
async fn list_members(
    clubs: Data<Clubs>,
    visitor: Visitor,
    id: Path<String>,
    Query(page): Query<PageParameters>,
) -> Reply {
    let window = page.window()?;
    let MemberPage { members, has_more } = clubs.members(&visitor, read_id(&id), window).await?;
    let shape = |member: NamedPlayer| Member {
        player_id: member.id.to_string(),
        display_name: member.display_name,
        external_id: member.external_id.filter(|_| visitor.key.is_some()),
    };
    let (items, next_cursor) =
        (members.into_iter().map(shape).collect(), has_more.then(|| paging::after_window(window)));
    Ok(reply::uncached(StatusCode::OK).json(MemberList { items, next_cursor }))
}

const REMOVE_MEMBER: Route = route!(remove_member, access: PlayerOrKey, cost: 4, answer: Small, examples: []);

/// Leave a club, or remove a member
///
/// Others can be removed by the owner, and by the app's key by itself. If the owner goes, the longest-standing member
/// takes over. A club ends with its last member.
#[utoipa::path(
    delete, path = "/v1/clubs/{id}/members/{player_id}", tag = "Clubs", operation_id = "removeMember",
    responses((status = 204, description = "They are a member no longer")),
)]
async fn remove_member(clubs: Data<Clubs>, visitor: Visitor, ids: Path<(String, String)>) -> Reply {
    clubs.remove_member(&visitor, read_id(&ids.0), read_id(&ids.1)).await?;
    Ok(HttpResponse::NoContent().finish())
}
