//! The stored form of a room.

use std::sync::Arc;

use engine::{Cell, CellSet, Digit, DigitSet};
use jiff::Timestamp;
use play::ids::{AppId, PlayerId, RoomId};
use play::room::{
    BoardNews, CellState, Event, EventType, Member, MemberStatus, Membership, Person, Room, RoomSettings, RoomStatus,
    RoomType, Seat, Standing, Step,
};
use serde::{Deserialize, Serialize};

use crate::games::{LastHint, SavedGame, StoredPuzzle};
use crate::store::{Parts, Receipts, Record, StoredAsItIs, encode, instant, milliseconds, numbered, optional};

/// A room with what the server keeps beside it.
#[derive(Clone, Debug)]
pub struct SavedRoom {
    pub room: Room,
    pub app: AppId,
    /// Its invite code, its tickets, its racers' games and its rematch all follow from it.
    pub secret: [u8; 16],
    /// The hash of the keyed request that made it.
    pub request: Option<[u8; 4]>,
    pub expires_at: Timestamp,
    /// Goes up when a member loses a token, so that open streams check theirs.
    pub revocations: u32,
    /// Each member's receipts for keyed requests, indexed by seat.
    pub receipts: Vec<Receipts>,
    pub last_hint: Option<LastHint>,
    /// The same puzzle as the room's game's.
    pub stored_puzzle: Arc<StoredPuzzle>,
}

/// Says which room a level's strangers, or those with one external id, go to next. It is written before that room.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Lobby {
    pub app: AppId,
    pub room: RoomId,
    #[serde(with = "milliseconds")]
    pub kept_until: Timestamp,
}

impl StoredAsItIs for Lobby {}

#[derive(Serialize, Deserialize)]
struct Fields<'a> {
    app: AppId,
    secret: [u8; 16],
    request: Option<[u8; 4]>,
    revocations: u32,
    kind: u8,
    is_matched: bool,
    max_players: u8,
    time_limit_ms: Option<u32>,
    version: u64,
    revision: u64,
    status: u8,
    host: Seat,
    starts_at: Option<i64>,
    rematches: u32,
    /// A game's record, which also holds the room's expiry.
    game_version: u8,
    #[serde(with = "serde_bytes")]
    game: &'a [u8],
    #[serde(borrow)]
    members: Vec<MemberFields<'a>>,
    authors: Vec<(u8, Seat)>,
    steps: Vec<(Seat, Vec<ChangeFields>)>,
    events: Vec<EventFields>,
}

/// Since version 2.
#[derive(Default, Serialize, Deserialize)]
struct AddedFields<'a> {
    #[serde(borrow)]
    unseated: Vec<MemberFields<'a>>,
    /// For each member, and then for each of the unseated.
    has_moved: Vec<bool>,
}

/// Since version 3.
#[derive(Default, Serialize, Deserialize)]
struct PresenceFields {
    /// For each member: until when they are present, and whether they are away.
    members: Vec<(Option<i64>, bool)>,
    /// For each event: whether its member is away.
    events: Vec<bool>,
}

#[derive(Serialize, Deserialize)]
struct MemberFields<'a> {
    player: PlayerId,
    display_name: Option<&'a str>,
    external_id: Option<&'a str>,
    membership: u8,
    standing: StandingFields,
    game_version: u64,
    is_to_be_counted: bool,
    #[serde(with = "serde_bytes")]
    receipts: &'a [u8],
}

/// The status, the cells filled, the mistakes, the place, the time, and whether the member has gone.
#[derive(Serialize, Deserialize)]
struct StandingFields(u8, u16, u32, Option<u8>, Option<u64>, bool);

/// The digit or 0, the notes' bits and the author.
#[derive(Serialize, Deserialize)]
struct StateFields(u8, u16, Option<Seat>);

/// A cell, before and after.
type ChangeFields = (u8, StateFields, StateFields);

#[derive(Serialize, Deserialize)]
struct EventFields {
    kind: u8,
    status: u8,
    host: Seat,
    member: Option<(Seat, StandingFields)>,
    board: Option<BoardFields>,
}

#[derive(Serialize, Deserialize)]
struct BoardFields {
    changed: Vec<(u8, StateFields)>,
    wrong: Vec<u8>,
    conflicts: Vec<u8>,
    mistakes: u32,
    hints: u32,
}

impl Record for SavedRoom {
    const NEWEST_VERSION: u8 = 3;

    fn write(&self) -> Vec<u8> {
        let (room, last_hint) = (&self.room, self.last_hint.clone());
        let game = SavedGame::of(Arc::clone(&self.stored_puzzle), room.game.clone(), 0, self.expires_at);
        let game = SavedGame { last_hint, ..game }.write();
        let members = room.members.iter().enumerate();
        let cell = |(cell, before, after): &_| (index(cell), StateFields::of(before), StateFields::of(after));
        let fields = Fields {
            app: self.app,
            secret: self.secret,
            request: self.request,
            revocations: self.revocations,
            kind: room.settings.kind as u8,
            is_matched: room.settings.is_matched,
            max_players: room.settings.max_players,
            time_limit_ms: room.settings.time_limit_ms,
            version: room.version,
            revision: room.revision,
            status: room.status as u8,
            host: room.host,
            starts_at: room.starts_at.map(Timestamp::as_millisecond),
            rematches: room.rematches,
            game_version: SavedGame::NEWEST_VERSION,
            game: &game,
            members: members.map(|(seat, member)| MemberFields::of(member, self.receipts.get(seat))).collect(),
            authors: room.authors.clone(),
            steps: room.steps.iter().map(|step| (step.seat, step.cells.iter().map(cell).collect())).collect(),
            events: room.events.iter().map(EventFields::of).collect(),
        };
        let added = AddedFields {
            unseated: room.unseated.iter().map(|member| MemberFields::of(member, None)).collect(),
            has_moved: room.everybody().map(|member| member.has_moved).collect(),
        };
        let of_member = |it: &Member| (it.present_until.map(Timestamp::as_millisecond), it.standing.is_away);
        let presence = PresenceFields {
            members: room.members.iter().map(of_member).collect(),
            events: room.events.iter().map(|event| event.member.is_some_and(|(_, it)| it.is_away)).collect(),
        };
        encode(&(fields, added, presence))
    }

    fn read(version: u8, fields: &[u8]) -> Option<Self> {
        let mut parts = Parts::of(version, fields);
        let (fields, added): (Fields<'_>, AddedFields<'_>) = (parts.first()?, parts.since(2)?);
        let presence: PresenceFields = parts.since(3)?;
        parts.end()?;
        let game_version = Some(fields.game_version).filter(|it| (1..=SavedGame::NEWEST_VERSION).contains(it))?;
        let SavedGame { game, expires_at, last_hint, stored_puzzle, .. } = SavedGame::read(game_version, fields.game)?;
        let bounds = Bounds { cells: game.puzzle.layout().cells(), seats: fields.members.len() };
        let cell = |(cell, before, after): &_| Some((bounds.cell(cell)?, bounds.state(before)?, bounds.state(after)?));
        let step = |(seat, cells): &(_, Vec<_>)| Some(Step { seat: bounds.seat(*seat)?, cells: all(cells, cell)? });
        let mut room = Room {
            settings: RoomSettings {
                kind: numbered(RoomType::ALL, |it| it as u8, fields.kind)?,
                is_matched: fields.is_matched,
                max_players: fields.max_players,
                time_limit_ms: fields.time_limit_ms,
            },
            version: fields.version,
            revision: fields.revision,
            status: numbered(RoomStatus::ALL, |it| it as u8, fields.status)?,
            host: bounds.seat(fields.host)?,
            members: all(&fields.members, MemberFields::read)?,
            unseated: all(&added.unseated, MemberFields::read)?,
            starts_at: optional(fields.starts_at, instant)?,
            game,
            authors: all(&fields.authors, |&(cell, seat)| Some((index(&bounds.cell(&cell)?), bounds.seat(seat)?)))?,
            steps: all(&fields.steps, step)?.into(),
            rematches: fields.rematches,
            events: all(&fields.events, |event| event.read(&bounds))?.into(),
        };
        let has_moved = if version == 1 { who_shows_a_move(&room) } else { added.has_moved };
        room.everybody_mut().zip(has_moved).for_each(|(member, has_moved)| member.has_moved = has_moved);
        for (member, (until, is_away)) in room.members.iter_mut().zip(presence.members) {
            (member.present_until, member.standing.is_away) = (optional(until, instant)?, is_away);
        }
        for (event, is_away) in room.events.iter_mut().zip(presence.events) {
            event.member.iter_mut().for_each(|(_, standing)| standing.is_away = is_away);
        }
        let receipts = all(&fields.members, |member| Receipts::from_bytes(member.receipts))?;
        let Fields { app, secret, request, revocations, .. } = fields;
        Some(Self { room, app, secret, request, expires_at, revocations, receipts, last_hint, stored_puzzle })
    }
}

/// Version 1 forgot who had moved once they were counted, so this goes by the traces of their moves.
fn who_shows_a_move(room: &Room) -> Vec<bool> {
    let shows_a_move = |(seat, member): (Seat, &Member)| {
        let is_their_move = |event: &Event| {
            event.member.is_some_and(|(by, _)| by == seat)
                && event.board.as_ref().is_some_and(|it| !it.changed.is_empty())
        };
        let Standing { filled, mistakes, .. } = member.standing;
        !room.is_race()
            && (member.is_to_be_counted || filled > 0 || mistakes > 0 || room.events.iter().any(is_their_move))
    };
    (0..=Seat::MAX).zip(&room.members).map(shows_a_move).collect()
}

/// What a room's fields may refer to.
struct Bounds {
    cells: CellSet,
    seats: usize,
}

impl Bounds {
    fn cell(&self, index: &u8) -> Option<Cell> {
        Some(Cell::from_index(*index)).filter(|&cell| self.cells.contains(cell))
    }

    fn seat(&self, seat: Seat) -> Option<Seat> {
        (usize::from(seat) < self.seats).then_some(seat)
    }

    fn state(&self, &StateFields(digit, notes, author): &StateFields) -> Option<CellState> {
        let author = optional(author, |seat| self.seat(seat))?;
        Some(CellState { digit: Digit::new(digit), notes: DigitSet::from_bits(notes), author })
    }
}

impl<'a> MemberFields<'a> {
    fn of(member: &'a Member, receipts: Option<&'a Receipts>) -> Self {
        Self {
            player: member.person.player,
            display_name: member.person.display_name.as_deref(),
            external_id: member.person.external_id.as_deref(),
            membership: member.membership as u8,
            standing: StandingFields::of(member.standing),
            game_version: member.game_version,
            is_to_be_counted: member.is_to_be_counted,
            receipts: receipts.map_or(&[], Receipts::as_bytes),
        }
    }

    fn read(&self) -> Option<Member> {
        let (display_name, external_id) = (self.display_name.map(Into::into), self.external_id.map(Into::into));
        Some(Member {
            person: Person { player: self.player, display_name, external_id },
            membership: numbered(Membership::ALL, |it| it as u8, self.membership)?,
            present_until: None,
            standing: self.standing.read()?,
            game_version: self.game_version,
            has_moved: false,
            is_to_be_counted: self.is_to_be_counted,
        })
    }
}

impl StandingFields {
    fn of(Standing { status, filled, mistakes, place, elapsed_ms, has_left, .. }: Standing) -> Self {
        Self(status as u8, filled, mistakes, place, elapsed_ms, has_left)
    }

    fn read(&self) -> Option<Standing> {
        let Self(status, filled, mistakes, place, elapsed_ms, has_left) = *self;
        let status = numbered(MemberStatus::ALL, |it| it as u8, status)?;
        Some(Standing { status, filled, mistakes, place, elapsed_ms, has_left, is_away: false })
    }
}

impl StateFields {
    fn of(state: &CellState) -> Self {
        Self(state.digit.map_or(0, Digit::value), state.notes.bits(), state.author)
    }
}

impl EventFields {
    fn of(event: &Event) -> Self {
        let board = event.board.as_ref().map(|board| BoardFields {
            changed: board.changed.iter().map(|(cell, state)| (index(cell), StateFields::of(state))).collect(),
            wrong: board.wrong.iter().map(index).collect(),
            conflicts: board.conflicts.iter().map(index).collect(),
            mistakes: board.mistakes,
            hints: board.hints,
        });
        let member = event.member.map(|(seat, standing)| (seat, StandingFields::of(standing)));
        Self { kind: event.kind as u8, status: event.status as u8, host: event.host, member, board }
    }

    fn read(&self, bounds: &Bounds) -> Option<Event> {
        let board = |board: &BoardFields| {
            Some(BoardNews {
                changed: all(&board.changed, |(cell, state)| bounds.cell(cell).zip(bounds.state(state)))?,
                wrong: all(&board.wrong, |cell| bounds.cell(cell))?,
                conflicts: all(&board.conflicts, |cell| bounds.cell(cell))?,
                mistakes: board.mistakes,
                hints: board.hints,
            })
        };
        Some(Event {
            kind: numbered(EventType::ALL, |it| it as u8, self.kind)?,
            status: numbered(RoomStatus::ALL, |it| it as u8, self.status)?,
            host: bounds.seat(self.host)?,
            member: optional(self.member.as_ref(), |(seat, standing)| bounds.seat(*seat).zip(standing.read()))?,
            board: optional(self.board.as_ref(), board)?,
        })
    }
}

fn index(cell: &Cell) -> u8 {
    cell.index() as u8
}

fn all<Stored, T>(list: &[Stored], read: impl Fn(&Stored) -> Option<T>) -> Option<Vec<T>> {
    list.iter().map(read).collect()
}
