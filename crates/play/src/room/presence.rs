//! Who is there. A member counts as present until an instant, which their requests and their streams push back.

use jiff::{SignedDuration, Timestamp};

use super::{EventType, Room, RoomStatus, Seat};
use crate::ids::PlayerId;

/// A host leaves the page to send the invitation, so their seat passes on only after so long away.
const HOST_MAY_BE_AWAY: SignedDuration = SignedDuration::from_mins(3);

impl Room {
    /// Lets a member count as present until then, which may be sooner than it was.
    pub fn expect_until(&mut self, player: PlayerId, until: Timestamp) {
        let Some(seat) = self.seat_if_current(player) else { return };
        let member = self.member_mut(seat);
        member.present_until = Some(until);
        if std::mem::take(&mut member.standing.is_away) {
            self.announce(EventType::Presence, Some(seat))
        } else {
            self.touch()
        }
    }

    /// Whether the player is a member who would no longer count as present by then.
    pub fn loses_sight_of(&self, player: PlayerId, by: Timestamp) -> bool {
        self.seat_if_current(player).is_some_and(|seat| self.member(seat).present_until.is_none_or(|until| until <= by))
    }

    /// The members besides `player` who are present now.
    pub fn company_of(&self, player: PlayerId, now: Timestamp) -> impl Iterator<Item = PlayerId> {
        let present = self
            .current()
            .map(|seat| self.member(seat))
            .filter(move |it| it.present_until.is_none_or(|until| until > now));
        present.map(|member| member.person.player).filter(move |&other| other != player)
    }

    /// Whether none of its members is present.
    pub fn is_deserted(&self, now: Timestamp) -> bool {
        self.current().all(|seat| self.member(seat).present_until.is_some_and(|until| until <= now))
    }

    /// Ends the room if it has not started and nobody is there.
    pub fn call_off_if_deserted(&mut self, now: Timestamp) {
        if self.is_deserted(now) {
            self.call_off();
        }
    }

    /// Whether [`Self::pass_time`] would find somebody away, or pass the host's seat on.
    pub fn has_absences_due(&self, now: Timestamp) -> bool {
        self.presence_due_at().is_some_and(|due| due <= now)
    }

    /// When somebody next counts as away, or the host's seat passes on.
    pub(super) fn presence_due_at(&self) -> Option<Timestamp> {
        let present = self.current().map(|seat| self.member(seat)).filter(|member| !member.standing.is_away);
        present.filter_map(|member| member.present_until).chain(self.next_host().map(|(_, at)| at)).min()
    }

    pub(super) fn notice_absences(&mut self, now: Timestamp) {
        for seat in self.current().collect::<Vec<_>>() {
            let member = self.member_mut(seat);
            if !member.standing.is_away && member.present_until.is_some_and(|until| until <= now) {
                member.standing.is_away = true;
                self.announce(EventType::Presence, Some(seat));
            }
        }
        if let Some((seat, _)) = self.next_host().filter(|&(_, at)| at <= now) {
            self.host = seat;
            self.announce(EventType::Presence, Some(seat));
        }
    }

    /// The first member who is present, for a host's seat that is free.
    pub(super) fn first_present(&self) -> Option<Seat> {
        self.current().find(|&seat| !self.member(seat).standing.is_away)
    }

    /// Who takes over from a host who is away, and when.
    fn next_host(&self) -> Option<(Seat, Timestamp)> {
        let host = self.members.get(usize::from(self.host)).filter(|host| host.standing.is_away)?;
        let seat = self.first_present().filter(|_| self.status != RoomStatus::Ended)?;
        Some((seat, host.present_until?.checked_add(HOST_MAY_BE_AWAY).ok()?))
    }
}
