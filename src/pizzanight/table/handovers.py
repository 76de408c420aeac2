"""Moving a seat to another browser: by the host's word, or by a link from its owner."""

import secrets
from hashlib import sha256

from pizzanight.table.commands import RefusedError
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
            raise RefusedError("You have a seat already.")
        if self._setup.find(seat_id).owner not in self._presence.away:
            raise RefusedError("Somebody is sitting there.")
        if self.claims.get(seat_id, device) != device:  # The host could not tell the two apart.
            raise RefusedError("Somebody else has just asked for that seat.")
        self.claims = {asked: by for asked, by in self.claims.items() if by != device} | {seat_id: device}

    def answers_claims(self, device: str) -> bool:
        """The host does, unless they only came to it by queueing while all the players were away."""
        setup = self._setup
        return device == setup.host and (device == setup.founder or device in setup.people())

    def answer(self, seat_id: int, granted: bool, host: str) -> str:
        """Returns the device that asked. It gets all the seats of the browser that it has lost."""
        setup = self._setup
        if not self.answers_claims(host):
            raise RefusedError("Only a host who is playing can do that.")
        if seat_id not in self.claims:
            raise RefusedError("Nobody is asking for that seat now.", "stale")
        device, lost = self.claims.pop(seat_id), setup.find(seat_id).owner
        if granted:
            setup.waiting = [seat for seat in setup.waiting if seat.owner != device]
            setup.hand_over([seat for seat in setup.everyone if seat.owner == lost], device)
        return device

    def make_key(self, seat_id: int, device: str) -> str:
        seat, key = self._setup.find(seat_id), secrets.token_urlsafe(16)
        if seat.owner != device:
            raise RefusedError("That's not your seat.")
        seat.key = _hashed(key)
        return key

    def use_key(self, key: str, device: str) -> None:
        seat = next((seat for seat in self._setup.everyone if seat.key == _hashed(key)), None)
        if seat is None:
            raise RefusedError("That link has been used, or a newer one was made.")
        if seat.owner == device:
            raise RefusedError("That seat is on this device already. Open the link on the other one.")
        self._setup.hand_over([seat], device)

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


def _hashed(key: str) -> str:
    return sha256(key.encode()).hexdigest()
