//! `limit` and `cursor`, as every list takes them.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Deserialize;
use shapes::{Checked, Problem, Result, Within, plain};
use utoipa::IntoParams;

/// The page to read of a fixed list, such as the variants.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct CatalogueParameters {
    /// The most items on a page. Default: the whole list.
    #[param(inline)]
    limit: Option<PageLimit>,
    /// The `next_cursor` of the page before. Leave it out for the first page.
    cursor: Option<String>,
}

impl CatalogueParameters {
    /// A page of a short, fixed list, and the cursor of the next.
    pub fn page<T>(&self, all: impl Iterator<Item = T>) -> Result<(Vec<T>, Option<String>)> {
        let (limit, [start]) =
            (plain(self.limit).unwrap_or(LARGEST_PAGE), read_cursor("cursor", self.cursor.as_deref())?.unwrap_or([0]));
        let mut rest = all.skip(start.into());
        let items: Vec<T> = rest.by_ref().take(limit).collect();
        Ok((items, rest.next().map(|_| cursor(&[start.saturating_add(limit as u8)]))))
    }
}

/// The page to read of a list.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PageParameters {
    /// The most items on a page. Default: 20.
    #[param(inline)]
    limit: Option<PageLimit>,
    /// The `next_cursor` of the page before. Leave it out for the first page.
    cursor: Option<String>,
}

impl PageParameters {
    pub fn limit(&self) -> usize {
        plain(self.limit).unwrap_or(20)
    }

    pub fn is_first(&self) -> bool {
        self.cursor.is_none()
    }

    /// For a list that is paged by counting: how many items to pass over, and how many to give.
    pub fn window(&self) -> Result<(usize, usize)> {
        Ok((self.cursor()?.map_or(0, u16::from_be_bytes).into(), self.limit()))
    }

    pub fn cursor<const LENGTH: usize>(&self) -> Result<Option<[u8; LENGTH]>> {
        read_cursor("cursor", self.cursor.as_deref())
    }
}

/// The two parts of a position.
pub fn split<const ALL: usize, const FIRST: usize, const REST: usize>(
    position: [u8; ALL],
) -> ([u8; FIRST], [u8; REST]) {
    const { assert!(FIRST + REST == ALL) };
    (std::array::from_fn(|at| position[at]), std::array::from_fn(|at| position[FIRST + at]))
}

pub const LARGEST_PAGE: usize = 100;
pub type PageLimit = Checked<Within<usize, 1, { LARGEST_PAGE as i64 }>>;

/// A cursor holds only a position in a list that the caller may read, so a forged one shows nothing new.
pub fn cursor(position: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(position)
}

/// The cursor of the page after a [`PageParameters::window`].
pub fn after_window((skip, limit): (usize, usize)) -> String {
    cursor(&((skip + limit) as u16).to_be_bytes())
}

pub fn read_cursor<const LENGTH: usize>(field: &'static str, cursor: Option<&str>) -> Result<Option<[u8; LENGTH]>> {
    let read = |cursor: &str| {
        let position = URL_SAFE_NO_PAD.decode(cursor).ok().and_then(|bytes| bytes.try_into().ok());
        position.ok_or_else(|| {
            Problem::invalid(field, "This is no cursor of this list. Send a next_cursor as it was given.")
        })
    };
    cursor.map(read).transpose()
}
