//! Seats for newcomers. Those who have left keep theirs, with their names and figures, until the room has none left.

use super::{Member, Membership, Person, Room, Seat};
use crate::ids::PlayerId;

/// When a room has this many seats, those of former members are freed for a newcomer.
const MOST_SEATS: usize = 100;
/// Freeing seats makes every client load the whole room, so many are freed at once.
const SEATS_AFTER_FREEING: usize = 50;
/// Former members beyond this many are forgotten, the earliest first, because each move stores the whole room.
const MOST_UNSEATED: usize = 1000;

impl Room {
    /// Appends a seat for a player who has none.
    pub(super) fn add_seat(&mut self, person: &Person) -> Seat {
        let member = self.take_unseated(person.player).unwrap_or_else(|| Member::new(person.clone()));
        if self.members.len() >= MOST_SEATS {
            self.free_seats();
        }
        self.members.push(member);
        (self.members.len() - 1) as Seat
    }

    pub(super) fn take_unseated(&mut self, player: PlayerId) -> Option<Member> {
        let place = self.unseated.iter().position(|member| member.person.player == player)?;
        Some(self.unseated.remove(place))
    }

    /// Frees the seats of former members, and renumbers the rest. Those whose digits are still on the board go last.
    fn free_seats(&mut self) {
        let mut gone: Vec<Seat> = self.seats_where(|member| member.membership != Membership::Current).collect();
        gone.sort_by_key(|&seat| self.member(seat).standing.filled > 0);
        gone.truncate(self.members.len() - SEATS_AFTER_FREEING);
        let moved = |seat: Seat| {
            (!gone.contains(&seat)).then(|| seat - gone.iter().filter(|&&freed| freed < seat).count() as Seat)
        };

        self.host = moved(self.host).unwrap_or(0);
        self.authors = self.authors.iter().filter_map(|&(cell, seat)| Some((cell, moved(seat)?))).collect();
        self.steps.retain_mut(|step| {
            for (_, before, after) in &mut step.cells {
                (before.author, after.author) = (before.author.and_then(moved), after.author.and_then(moved));
            }
            moved(step.seat).map(|seat| step.seat = seat).is_some()
        });
        for (seat, mut member) in (0..).zip(std::mem::take(&mut self.members)) {
            if moved(seat).is_some() {
                self.members.push(member);
            } else if member.has_moved || member.membership == Membership::Removed {
                (member.person.display_name, member.person.external_id, member.standing.filled) = (None, None, 0);
                self.unseated.push(member);
            }
        }
        self.unseated.drain(..self.unseated.len().saturating_sub(MOST_UNSEATED));
        self.announce_all();
    }
}
