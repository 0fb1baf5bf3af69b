//! The routes that create, list, read, change and end clubs.

use actix_web::HttpResponse;
use actix_web::http::{StatusCode, header};
use actix_web::web::{Data, Path};
use serde::{Deserialize, Serialize};
use serde_json::json;
use shapes::{plain, read_id};
use utoipa::ToSchema;

use crate::clubs::Clubs;
use crate::clubs::shapes::{ClubBody, ClubName};
use crate::http::{Body, CatalogueParameters, Keyed, OptionalKey, Query, Reply, Route, reply, route};
use crate::players::{Credential, Visitor};

pub const ROUTES: &[Route] = &[CREATE_CLUB, LIST_CLUBS, GET_CLUB, UPDATE_CLUB, DELETE_CLUB];

/// A request to create a club.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewClubRequest {
    /// The name of the club.
    #[schema(inline)]
    name: ClubName,
}

/// A change to a club. A field that is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ClubUpdate {
    /// A new name for the club.
    #[schema(inline)]
    name: Option<ClubName>,
    /// `true` makes a new `invite_code`. The old one stops working.
    new_invite_code: Option<bool>,
}

/// A page of clubs.
#[derive(Serialize, ToSchema)]
struct ClubList {
    /// The clubs on this page.
    items: Vec<ClubBody>,
    /// Send this as `cursor` to get the next page. It is left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

const CREATE_CLUB: Route = route!(create_club, access: Player, cost: 20, answer: Small, examples: [
    ("A club", json!({"name": "Lunch break"})),
]);

/// Create a club
///
/// You are its owner and its first member. A club has up to 1,000 members, and a player up to 50 clubs.
#[utoipa::path(
    post, path = "/v1/clubs", tag = "Clubs", operation_id = "createClub",
    params(Keyed), request_body = NewClubRequest,
    responses(
        (status = 201, description = "The club", body = ClubBody),
        (status = 404, description = "`not_found`: you are no longer in the club that a repeated request created"),
        (status = 409, description = "`too_many_clubs`"),
    ),
)]
async fn create_club(
    clubs: Data<Clubs>,
    credential: Credential,
    key: OptionalKey,
    Body(body): Body<NewClubRequest>,
) -> Reply {
    let (view, replayed) = clubs.create_club(&credential, key.0, &body.name.0).await?;
    let location = (header::LOCATION, format!("/v1/clubs/{}", view.id));
    Ok(reply::keyed(StatusCode::CREATED, replayed).insert_header(location).json(view))
}

const LIST_CLUBS: Route = route!(list_clubs, access: Player, cost: 20, answer: Small, examples: []);

/// List your clubs
#[utoipa::path(
    get, path = "/v1/clubs", tag = "Clubs", operation_id = "listClubs",
    params(CatalogueParameters),
    responses((status = 200, description = "The clubs, in the order in which you joined", body = ClubList)),
)]
async fn list_clubs(clubs: Data<Clubs>, credential: Credential, Query(page): Query<CatalogueParameters>) -> Reply {
    let (items, next_cursor) = page.page(clubs.clubs(&credential).await?.into_iter())?;
    Ok(reply::uncached(StatusCode::OK).json(ClubList { items, next_cursor }))
}

const GET_CLUB: Route = route!(get_club, access: PlayerOrKey, cost: 4, answer: Small, examples: []);

/// Read a club
///
/// For its members, and for the app's key.
#[utoipa::path(
    get, path = "/v1/clubs/{id}", tag = "Clubs", operation_id = "getClub",
    responses((status = 200, description = "The club", body = ClubBody)),
)]
async fn get_club(clubs: Data<Clubs>, visitor: Visitor, id: Path<String>) -> Reply {
    Ok(reply::uncached(StatusCode::OK).json(clubs.club(&visitor, read_id(&id)).await?))
}

const UPDATE_CLUB: Route = route!(update_club, access: PlayerOrKey, cost: 4, answer: Small, examples: [
    ("A new name and a new code", json!({"name": "Tea break", "new_invite_code": true})),
]);

/// Rename a club, or renew its invite code
///
/// For its owner, and for the app's key by itself.
#[utoipa::path(
    patch, path = "/v1/clubs/{id}", tag = "Clubs", operation_id = "updateClub",
    request_body = Option<ClubUpdate>,
    responses((status = 200, description = "The club", body = ClubBody)),
)]
async fn update_club(clubs: Data<Clubs>, visitor: Visitor, id: Path<String>, Body(body): Body<ClubUpdate>) -> Reply {
    let (name, renews_invite) = (plain(body.name), body.new_invite_code == Some(true));
    let view = clubs.update_club(&visitor, read_id(&id), name, renews_invite).await?;
    Ok(reply::uncached(StatusCode::OK).json(view))
}

const DELETE_CLUB: Route = route!(delete_club, access: PlayerOrKey, cost: 4, answer: Small, examples: []);

/// End a club
///
/// For its owner, and for the app's key by itself. Its members keep their results.
#[utoipa::path(
    delete, path = "/v1/clubs/{id}", tag = "Clubs", operation_id = "deleteClub",
    responses((status = 204, description = "The club is gone")),
)]
async fn delete_club(clubs: Data<Clubs>, visitor: Visitor, id: Path<String>) -> Reply {
    clubs.end_club(&visitor, read_id(&id)).await?;
    Ok(HttpResponse::NoContent().finish())
}
