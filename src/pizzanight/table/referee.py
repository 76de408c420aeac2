"""The slap referee: the quickest reaction wins, not the best connection. See docs/slice.md."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import partial
from math import isfinite
from random import Random

from pizzanight.table.clock import Clock, Timers
from pizzanight.table.notices import Finisher, Photo, PressResult, Show
from pizzanight.table.screen import Screen

QUICKEST_REACTION = 0.15
KEEP_STILL = 0.5
GAP_AFTER_DEATH = 1.35
"""With the quickest reaction, this makes 1.5 s in which a child's late hand cannot take the next card."""
CLOSE_FINISH = 0.5
"""A hand that is beaten by less than this is in the photo."""


@dataclass
class Contest:
    """One live card. All times are in seconds."""

    card: int
    seconds: float
    seats: Collection[int]
    screens: Mapping[Screen, Collection[int]]
    """Every screen that shows the card, with the seats that press on it."""
    bots: Mapping[int, float]
    """The reaction time of each bot that goes for it."""
    head_starts: Mapping[int, float] = field(default_factory=dict)

    reactions: dict[int, float] = field(init=False, default_factory=dict)
    winner: int | None = field(init=False, default=None)
    decided: bool = field(init=False, default=False)
    shown_at: float = field(init=False, default=0)
    sent_at: dict[Screen, float] = field(init=False, default_factory=dict)
    in_reach_for: dict[int, float] = field(init=False, default_factory=dict)
    """By seat, once decided: any hand as quick as this has landed, or is past stopping."""

    def time_of(self, seat: int) -> float:
        return self.reactions[seat] - self.head_starts.get(seat, 0)

    def photo(self) -> Photo | None:
        if self.winner is None:
            return None
        best = self.time_of(self.winner)
        close = [seat for seat in self.reactions if 0 <= self.time_of(seat) - best < CLOSE_FINISH]
        close.sort(key=lambda seat: (seat != self.winner, self.time_of(seat)))
        if len(close) < 2:
            return None
        hands = [Finisher(s, in_ms(self.reactions[s]), in_ms(self.head_starts.get(s, 0))) for s in close]
        return Photo(self.card, hands, margin_ms=in_ms(self.time_of(close[1]) - best))


def in_ms(seconds: float) -> int:
    return round(seconds * 1000)


def credited(claim: float | None, elapsed: float, allowance: float) -> float:
    """Believe the page, within what the server measured.

    >>> credited(0.4, elapsed=0.6, allowance=0.25), credited(0.15, elapsed=1.0, allowance=0.25)
    (0.4, 0.75)
    """
    if claim is None or not isfinite(claim) or claim <= 0:
        return elapsed
    return min(max(claim, elapsed - allowance), elapsed)


class Referee:
    def __init__(
        self,
        clock: Clock,
        rng: Random,
        on_verdict: Callable[[Contest], None],
        on_late_hand: Callable[[Contest, int], None] = lambda contest, seat: None,
    ) -> None:
        self._clock = clock
        self._rng = rng
        self._on_verdict = on_verdict
        self._on_late_hand = on_late_hand
        self._contest: Contest | None = None
        self._showing = Timers(clock)
        self._verdict = Timers(clock)
        self._cards_shown = 0
        self._late_for: dict[int, int] = {}
        """By seat: how many cards had gone when it was last excused as merely late."""
        self._fidgeted_at: dict[int, float] = {}

    def open(self, contest: Contest) -> None:
        """Show a card on every screen at once, by holding it back from the nearer ones."""
        self.call_off()
        self._contest = contest
        self._cards_shown += 1
        now = self._clock.time()
        trips = {screen: screen.round_trip() for screen in contest.screens if screen.answering(now)}
        slowest = max(trips.values(), default=0)
        contest.shown_at = now + slowest / 2
        for screen in contest.screens:
            hold = (slowest - trips.get(screen, slowest)) / 2
            contest.sent_at[screen] = now + hold
            self._showing.after(hold, partial(self._show, contest, screen))
        for seat, reaction in contest.bots.items():
            if reaction <= contest.seconds:
                self._showing.after(slowest / 2 + reaction, partial(self._slap, contest, seat, reaction))
        self._await_verdict(contest)

    def decide_now(self) -> None:
        """Give the verdict on the slaps that are in, if there are any."""
        if self._contest and self._contest.reactions and not self._contest.decided:
            self._decide(self._contest)

    def call_off(self) -> None:
        self._showing.cancel()
        self._verdict.cancel()
        if self._contest:
            self._contest.decided = True

    def press(self, screen: Screen, seat: int, card: int | None, claim: float | None) -> PressResult:
        now = self._clock.time()
        if now - self._fidgeted_at.get(seat, float("-inf")) < KEEP_STILL:
            return self._false_start(seat)
        contest = self._contest
        if contest is None or screen not in contest.sent_at:
            return self._stray_press(seat, self._cards_shown)
        elapsed = now - contest.sent_at[screen]
        if card != contest.card:
            gone = contest.decided or elapsed > contest.seconds
            return self._stray_press(seat, self._cards_shown - (not gone))
        if seat not in contest.seats:
            return "not-yours"
        reaction = credited(claim, elapsed, screen.allowance())
        if reaction < QUICKEST_REACTION:
            return self._false_start(seat)
        if contest.decided or reaction > contest.seconds:
            if contest.winner is not None and seat not in contest.reactions:
                contest.reactions[seat] = reaction
                self._on_late_hand(contest, seat)
            return self._stray_press(seat, self._cards_shown)
        self._slap(contest, seat, reaction)
        return "slap"

    def _show(self, contest: Contest, screen: Screen) -> None:
        contest.sent_at[screen] = self._clock.time()
        screen.send(Show(contest.card, in_ms(contest.seconds), sorted(contest.seats)))

    def _stray_press(self, seat: int, cards_gone: int) -> PressResult:
        """The first press after a card has gone is merely late."""
        if self._late_for.get(seat, 0) >= cards_gone:
            return self._false_start(seat)
        self._late_for[seat] = cards_gone
        return "late"

    def _false_start(self, seat: int) -> PressResult:
        self._fidgeted_at[seat] = self._clock.time()
        return "false-start"

    def _slap(self, contest: Contest, seat: int, reaction: float) -> None:
        contest.reactions.setdefault(seat, reaction)
        self._await_verdict(contest)

    def _await_verdict(self, contest: Contest) -> None:
        """Wait until no better slap can still come, and no longer."""
        now = self._clock.time()
        best = min(map(contest.time_of, contest.reactions), default=contest.seconds)

        def time_to_beat(seat: int) -> float:
            return min(best + contest.head_starts.get(seat, 0), contest.seconds)

        waiting = [seat for seat in contest.seats if seat not in contest.reactions]
        deadlines = [contest.shown_at + time_to_beat(seat) for seat in waiting if seat in contest.bots]
        for screen, seats in contest.screens.items():
            if screen.answering(now):
                latest = contest.sent_at[screen] + screen.allowance()
                deadlines += [latest + time_to_beat(seat) for seat in waiting if seat in seats]
        if not contest.reactions:
            deadlines.append(contest.shown_at + contest.seconds + GAP_AFTER_DEATH)
        self._verdict.cancel()
        self._verdict.after(max(deadlines, default=now) - now, partial(self._decide, contest))

    def _decide(self, contest: Contest) -> None:
        self.call_off()
        now = self._clock.time()
        for screen, seats in contest.screens.items():
            if screen.answering(now):
                on_show = now - contest.sent_at[screen]
                contest.in_reach_for |= dict.fromkeys(
                    seats, min(on_show + QUICKEST_REACTION, contest.seconds)
                )
        if contest.reactions:
            # A bot's hand that is already on its way lands too.
            on_the_way = {seat: time for seat, time in contest.bots.items() if time <= contest.seconds}
            contest.reactions = on_the_way | contest.reactions
            best = min(map(contest.time_of, contest.reactions))
            contest.winner = self._rng.choice([s for s in contest.reactions if contest.time_of(s) == best])
        self._on_verdict(contest)
