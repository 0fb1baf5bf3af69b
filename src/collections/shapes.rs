//! The API's shapes of collections, and of a player's progress in them.

use engine::code;
use play::Status;
use serde::Serialize;
use shapes::Instant;
use utoipa::ToSchema;

use super::progress::{BegunPuzzle, Progress};
use super::reading::{CollectionPage, CollectionView, PuzzleView};
use super::record::Closing;
use crate::http::{ShownText, paging};
use crate::leaderboards::Evidence;

/// The rule of a collection's title, and of a puzzle's title and author.
pub type Title = ShownText<120>;

/// One of an app's own lists of puzzles.
#[derive(Serialize, ToSchema)]
#[schema(as = Collection)]
pub struct CollectionBody {
    /// The id that the app has given the collection.
    id: String,
    /// The collection's title. Show it as plain text.
    title: String,
    /// Whether first attempts are timed by the server alone, and ranked on a leaderboard.
    ranked: bool,
    /// Whether each puzzle is locked until the one before it has been completed.
    in_order: bool,
    /// Whether the puzzles are locked for guests.
    signed_in_only: bool,
    /// When the collection opens.
    #[schema(value_type = String, format = DateTime)]
    opens_at: Instant,
    /// When the collection closes, if it ever does. From then on no game of it starts, and none that ends is ranked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    closes_at: Option<Instant>,
    /// `open` or `closed`. Only the app's key sees one that is `upcoming`.
    status: &'static str,
    /// Whether the collection has closed and every result is on its leaderboard.
    r#final: bool,
    /// The number of puzzles in the collection, opened or not.
    puzzle_count: u16,
    /// How many of the puzzles the caller has completed.
    completed: u16,
    /// The puzzles, in their order. Left out in lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzles: Option<Vec<CollectionPuzzle>>,
}

/// One puzzle of a collection.
#[derive(Serialize, ToSchema)]
struct CollectionPuzzle {
    /// The puzzle's place in the collection, counting from 0.
    index: u16,
    /// The id of the puzzle's variant, such as `classic`.
    variant: &'static str,
    /// The number of rows and of columns in the grid.
    size: u8,
    /// The puzzle's difficulty, such as `easy`.
    difficulty: &'static str,
    /// The puzzle's title, if it has one. Show it as plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    /// The name of the puzzle's setter, if it has one. Show it as plain text.
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    /// When the puzzle opens, if it has a time of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    opens_at: Option<Instant>,
    /// `completed` once any of the caller's attempts was. Otherwise `playing` for a game under way, `game_over` after a
    /// loss, or else `open` or `locked`.
    status: &'static str,
    /// The id of the caller's unfinished game of this puzzle, if they have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<String>,
    /// The time of the caller's ranked result, in milliseconds, if they have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    elapsed_ms: Option<u64>,
    /// The puzzle's code. The app's key always gets it. Others get it in a download, once the puzzle's time has come, and
    /// never in a ranked collection.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle_code: Option<String>,
    /// Whether anybody has started the puzzle, so that it can no longer change. Only the app's key is told it.
    #[serde(skip_serializing_if = "Option::is_none")]
    started: Option<bool>,
}

/// A page of an app's collections.
#[derive(Serialize, ToSchema)]
pub struct CollectionList {
    /// The collections on this page, the one that was made last first.
    items: Vec<CollectionBody>,
    /// Send this as `cursor` to get the next page. It is left out on the last page.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// A player's progress in one collection.
#[derive(Serialize, ToSchema)]
pub struct CollectionRecord {
    /// The id of the collection.
    id: String,
    /// The puzzles that the player has begun.
    puzzles: Vec<PuzzleRecord>,
}

/// A player's progress in one puzzle of a collection.
#[derive(Serialize, ToSchema)]
struct PuzzleRecord {
    /// The puzzle's place in the collection, counting from 0.
    index: u16,
    /// When the player first began it.
    #[schema(value_type = String, format = DateTime)]
    began_at: Instant,
    /// `completed`, `playing` or `game_over`, or `open` if its game was deleted before any attempt ended.
    status: &'static str,
    /// The time of the ranked result, in milliseconds, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    elapsed_ms: Option<u64>,
    /// The number of mistakes in the ranked result.
    #[serde(skip_serializing_if = "Option::is_none")]
    mistakes: Option<u8>,
    /// When the ranked attempt ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    ended_at: Option<Instant>,
    #[serde(flatten)]
    evidence: Evidence,
    /// True if the app has taken the result off the leaderboards. Otherwise it is left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    voided: Option<bool>,
}

impl From<CollectionView> for CollectionBody {
    fn from(CollectionView { collection, completed, puzzles, now }: CollectionView) -> Self {
        let unless_closed = if collection.opens_at <= now { "open" } else { "upcoming" };
        Self {
            status: if collection.has_closed(now) { "closed" } else { unless_closed },
            id: collection.name,
            title: collection.title,
            ranked: collection.is_ranked,
            in_order: collection.is_in_order,
            signed_in_only: collection.is_signed_in_only,
            opens_at: Instant(collection.opens_at),
            closes_at: collection.closes_at.map(Instant),
            r#final: collection.closing == Closing::Final,
            puzzle_count: collection.puzzle_count,
            completed: completed as u16,
            puzzles: puzzles.map(|puzzles| puzzles.into_iter().map(CollectionPuzzle::from).collect()),
        }
    }
}

impl From<PuzzleView> for CollectionPuzzle {
    fn from(PuzzleView { index, level, heading, is_locked, begun, puzzle, is_started }: PuzzleView) -> Self {
        Self {
            index,
            variant: level.variant.id(),
            size: level.size,
            difficulty: level.difficulty.id(),
            title: heading.title,
            author: heading.author,
            opens_at: heading.opens_at.map(Instant),
            status: begun.and_then(|it| it.status()).map_or(if is_locked { "locked" } else { "open" }, Status::id),
            game_id: begun.and_then(|it| it.game).map(|id| id.to_string()),
            elapsed_ms: begun.and_then(|it| it.score()).map(|score| score.elapsed_ms.into()),
            puzzle_code: puzzle.as_ref().map(code::encode),
            started: is_started,
        }
    }
}

impl CollectionList {
    pub fn new((views, has_more): CollectionPage, window: (usize, usize)) -> Self {
        let items = views.into_iter().map(CollectionBody::from).collect();
        Self { items, next_cursor: has_more.then(|| paging::after_window(window)) }
    }
}

impl From<Progress> for CollectionRecord {
    fn from(Progress { name, puzzles, .. }: Progress) -> Self {
        let record = |begun: BegunPuzzle| PuzzleRecord {
            index: begun.index,
            began_at: Instant(begun.began_at),
            status: begun.status().map_or("open", Status::id),
            elapsed_ms: begun.result().map(|it| it.score.elapsed_ms.into()),
            mistakes: begun.result().map(|it| it.score.mistakes),
            ended_at: begun.result().map(|it| Instant(it.score.finished_at)),
            evidence: begun.result().map(Evidence::of).unwrap_or_default(),
            voided: begun.result().and_then(|it| it.is_voided.then_some(true)),
        };
        Self { id: name, puzzles: puzzles.into_iter().map(record).collect() }
    }
}
