"""Moving a seat to another browser: by the host's word, or by a link from its owner."""

from pizzanight.messages import msg
from pizzanight.table.commands import RefusedError
from pizzanight.table.keys import hashed, new_key
from pizzanight.table.presence import Presence
from pizzanight.table.setup import Setup


class Handovers:
    def __init__(self, setup: Setup, presence: Presence) -> None:
        self.claims: dict[int, str] = {}
        """By seat id, the device that has asked for it."""
        self._setup = setup
        self._presence = presence

    def claim(self, seat_id: int, device: str) -> None:
        if self._setup.seats_of(device):
            raise RefusedError(msg("You have a seat already."))
        seat = self._setup.find(seat_id)
        if seat.owner and seat.former_owner == device:
            self._setup.give_back(seat, device)
            return
        if seat.owner not in self._presence.away:
            raise RefusedError(msg("Somebody is sitting there."))
        if self.claims.get(seat_id, device) != device:  # The host could not tell the two apart.
            raise RefusedError(msg("Somebody else has just asked for that seat."))
        self.claims = {asked: by for asked, by in self.claims.items() if by != device} | {seat_id: device}

    def answers_claims(self, device: str) -> bool:
        """The host does, or any player while the host is away. Someone who only queues never does."""
        setup = self._setup
        in_charge = device == setup.host or setup.host in self._presence.away
        return in_charge and (device == setup.founder or device in setup.people())

    def answer(self, seat_id: int, granted: bool, by: str) -> str:
        """Returns the device that asked."""
        if not self.answers_claims(by):
            raise RefusedError(msg("Only the host can do that."))
        if seat_id not in self.claims:
            raise RefusedError(msg("Nobody is asking for that seat now."), "stale")
        device = self.claims.pop(seat_id)
        if granted:
            self._setup.give_back(self._setup.find(seat_id), device)
        return device

    def make_key(self, seat_id: int, device: str) -> str:
        seat, key = self._setup.find(seat_id), new_key()
        if seat.owner != device:
            raise RefusedError(msg("That's not your seat."))
        seat.key = hashed(key)
        return key

    def use_key(self, key: str, device: str) -> None:
        seat = next((seat for seat in self._setup.everyone if seat.key == hashed(key)), None)
        if seat is None:
            raise RefusedError(msg("That link has been used, or a newer one was made."))
        if seat.owner == device:
            raise RefusedError(msg("That seat is on this device already. Open the link on the other one."))
        self._setup.move_seat(seat, device)

    def review(self, now: float) -> bool:
        """Drop claims whose seat's owner is back, or whose maker has gone or sat down. True if any were."""
        if not self.claims:
            return False
        before, presence = self.claims, self._presence
        empty = {seat.id for seat in self._setup.everyone if seat.owner in presence.away}
        self.claims = {
            seat_id: device
            for seat_id, device in before.items()
            if seat_id in empty and presence.here(device, now) and not self._setup.seats_of(device)
        }
        return self.claims != before
