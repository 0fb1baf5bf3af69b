//! The query parameters that choose a page of a leaderboard.

use engine::Named;
use play::LeaderboardPlace;
use serde::Deserialize;
use shapes::{Checked, NameOf, Problem, Result, read_id};
use utoipa::IntoParams;

use super::reading::PageRequest;
use crate::http::{PageParameters, paging};
use crate::players::{UNAUTHORIZED, Visitor};

/// The app that is meant.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AppParameter {
    /// The name of the app, unless a token or a key says it. Default: `default`.
    pub app: Option<String>,
}

/// The club to which a ranking is limited.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ClubParameter {
    /// The id of a club of yours, to rank among its members alone.
    club: Option<String>,
}

/// Whose entry a page is centred on.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AroundParameter {
    /// `me` gives the page that has your own entry in its middle, or the first page if you have none. A `cursor` goes
    /// before it.
    #[param(inline)]
    around: Option<Centre>,
}

type Centre = Checked<NameOf<Me>>;

#[derive(Clone, Copy)]
struct Me;

impl Named for Me {
    const MEMBERS: &[Self] = &[Self];

    fn name(self) -> &'static str {
        "me"
    }
}

impl AroundParameter {
    /// Whether the page is to be around the visitor's entry.
    pub fn applies(&self, visitor: &Visitor, page: &PageParameters) -> Result<bool> {
        match (self.around, &visitor.player, visitor.key) {
            (Some(_), None, None) => Err(UNAUTHORIZED),
            (Some(_), None, Some(_)) => Err(Problem::invalid("around", "around=me needs the key to act for a player.")),
            (around, ..) => Ok(around.is_some() && page.is_first()),
        }
    }
}

impl PageRequest {
    pub fn new(visitor: &Visitor, page: &PageParameters, club: ClubParameter, around: AroundParameter) -> Result<Self> {
        let place = |(position, skip)| LeaderboardPlace { position, skip: u16::from_be_bytes(skip) };
        let from = page.cursor::<14>()?.map(paging::split).map(place).unwrap_or_default();
        if club.club.is_some() && visitor.player.is_none() && visitor.key.is_none() {
            return Err(UNAUTHORIZED);
        }
        let (club, is_around_own) = (club.club.as_deref().map(read_id), around.applies(visitor, page)?);
        Ok(Self { club, from, is_around_own, limit: page.limit() })
    }
}

pub fn cursor_at(LeaderboardPlace { position, skip }: LeaderboardPlace) -> String {
    paging::cursor(&[&position[..], &skip.to_be_bytes()].concat())
}
