"""Models of people, who play Slice at a real table on a simulated clock. They are fitted to nobody."""

from dataclasses import dataclass
from functools import partial
from random import Random

from pizzanight.games.slice import bots
from pizzanight.table import commands
from pizzanight.table.notices import Position, Show
from tests.support.party import Party

ROUND_TRIP = 0.03
PAGE_FOLLOWS_THROUGH = 0.6
"""For this long after a card has gone, a page still names it: see boards/slice/stopwatch.js."""


@dataclass(frozen=True)
class Person:
    """Times are in seconds."""

    median: float
    spread: float = 0.1
    """About one standard deviation. Reactions are log-normal, above 0.25 s."""
    overlooks: float = 0.05
    blunders: float = 0.01
    stops_in: float = 0.25
    """A hand that is further than this from landing when the card goes is pulled back."""
    dawdles: float = 0
    """The share of cards on which they wait 0.6 s on purpose."""

    def reaction(self, view, rng):
        """`None` if they let the card go."""
        if bots.SlapBot(rng, self.median, self.overlooks, self.blunders).react(view) is None:
            return None
        thinking = self.median - bots.QUICKEST_SECONDS
        seconds = bots.QUICKEST_SECONDS + thinking * rng.lognormvariate(0, self.spread / thinking)
        return seconds + 0.6 * (rng.random() < self.dawdles)


ADULT = Person(0.6)
CHILD = Person(0.9)


class Family(Party):
    """Each person has a phone, and the one in `people[seat]` can be changed at any time."""

    def __init__(self, people, even=True, seed=1, **options):
        names = [f"Player {seat}" for seat in range(len(people))]
        super().__init__("slice", names, round_trips=[ROUND_TRIP] * len(people), seed=seed, **options)
        self.people = list(people)
        self._rng = Random(f"hands {seed}")
        self._gone_at = {}
        for seat, phone in enumerate(self.phones):
            phone.on_notice = partial(self._notice, seat)
        self.host.send(commands.EvenItOut(even))
        self.clock.advance(1)

    @property
    def head_starts(self):
        return [seat.head_start_ms for seat in self.host.room.seats]

    def deal(self):
        self._gone_at.clear()
        self.host.send(commands.Start())
        self.clock.advance(1)

    def play_a_game(self):
        """Returns the winner's seat."""
        self.deal()
        self.run_until(lambda: self.state.over)
        self.clock.advance(1)
        return self.state.winners[0]

    def _notice(self, seat, notice):
        phone, person = self.phones[seat], self.people[seat]
        if isinstance(notice, Show) and seat in notice.seats:
            seconds = person.reaction(phone.position.seat_views[0].view, self._rng)
            if seconds is not None:
                self.clock.call_later(seconds, partial(self._land, seat, notice.card, seconds))
        elif isinstance(notice, Position):
            self._gone_at[seat, notice.number - 1] = self.clock.time()
            if legal := phone.legal:
                move = bots.expert(self._rng).choose(notice.seat_views[0].view, legal)
                self.clock.call_later(1, partial(phone.send, phone.move_command(move)))

    def _land(self, seat, card, seconds):
        now = self.clock.time()
        late_by = now - self._gone_at.get((seat, card), now)
        if late_by <= min(self.people[seat].stops_in, PAGE_FOLLOWS_THROUGH):
            self.phones[seat].send(commands.Press(seat, card, seconds * 1000))
