"""Runs one match. Every move, from a person, a bot or a timer, takes one path: check, apply, store, tell."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from random import Random
from typing import Any, cast

import msgspec

from pizzanight.games.beats import Automatic, Beat, Chance, Choice, Race
from pizzanight.games.coaching import Advice
from pizzanight.games.contract import Level, Racer
from pizzanight.games.values import Effect, Event, Sum
from pizzanight.language import for_sentences
from pizzanight.messages import msg
from pizzanight.records import seat_chosen_for, tell_effects
from pizzanight.table import sums
from pizzanight.table.clock import Clock, Timers
from pizzanight.table.commands import AskHint, Miss, Move, Press, RefusedError
from pizzanight.table.head_starts import note_reactions, set_head_starts
from pizzanight.table.match import Match
from pizzanight.table.notices import Hint, Notice, Position, Pressed, Result, SeatView, Tried
from pizzanight.table.presence import STAND_IN_AFTER, Presence
from pizzanight.table.referee import Contest, Referee, in_ms
from pizzanight.table.screen import Screen
from pizzanight.table.setup import Attempt, Setup
from pizzanight.table.storage import Finish, FinishedGame, Ledger, SaveSetup
from pizzanight.table.telling import tell
from pizzanight.table.thinking import SeatBot, Thinker, think_at_once

LONGEST_GAME = 10_000
"""Events, or about five hours of play. It bounds what a table costs to load, and its record to replay."""
TURN_IN_CLASS = 120.0
TURN_AFTER_A_MISSED_ONE = 45.0
"""A pupil who has wandered off, with their page still open, must not hold up their classmates."""
JOINED_BOTS_TURN = 15.0
JOINED_BOTS_TURN_AFTER_A_MISSED_ONE = 2.0


class Dealer:
    def __init__(
        self,
        match: Match,
        setup: Setup,
        presence: Presence,
        ledger: Ledger,
        clock: Clock,
        rng: Random,
        think: Thinker,
        on_end: Callable[[], None],
        on_change: Callable[[], None],
        on_too_long: Callable[[], None],
        on_reply: Callable[[sums.Reply], None] | None = None,
    ) -> None:
        self.match = match
        self.running = False
        self._game = match.game
        self._setup = setup
        self._presence = presence
        self._ledger = ledger
        self._clock = clock
        self._rng = rng
        self._think = think
        self._on_end = on_end
        self._on_change = on_change
        self._on_too_long = on_too_long
        self._on_reply = on_reply
        self.read_names()
        self._timers = Timers(clock)
        self._referee = Referee(clock, rng, self._take_verdict, self._take_late_hand)
        self._bots: dict[tuple[int, str | None], SeatBot] = {}
        self._late_reactions: dict[str, int] = {}
        self._last_race: tuple[Contest, Sequence[int]] | None = None
        """With the seats that wanted its card. It waits for the next event, so that late hands are in."""
        self._covered_for: set[int] = set()
        """Seats whose player has missed a turn, and has not played since."""
        self._last_card_shown = match.number
        """A table that was loaded in mid-game may have shown its card already."""
        self._beat: Beat | None = None
        self._beat_began = 0.0
        self._put_to_joined_bot: Beat | None = None
        """A joined bot is offered its moves only when a built-in one would move, so people can follow."""
        self._plan(())

    def read_names(self) -> None:
        self._names = [for_sentences(seat.name) for seat in self._setup.seats]

    def run(self) -> None:
        """Start, or go on after a pause. Timers start afresh."""
        self.running = True
        self._announce(())

    def pause(self) -> None:
        """A slap that has been made still counts."""
        self.running = False
        self._referee.decide_now()
        self.halt()

    def halt(self) -> None:
        self.running = False
        self._stop_timers()

    def plays_by_itself(self) -> bool:
        """Whether the next move will come without any person."""
        if not (self.running and isinstance(self._beat, Choice)):
            return self.running
        return self._played_by_bot(self._beat.seat) or bool(self._setup.seats[self._beat.seat].joined_by)

    def waiting_for(self) -> tuple[int, float, int] | None:
        """The seat that is choosing, for how many seconds it has been, and its wrong answers so far."""
        if not (self.running and isinstance(self._beat, Choice)):
            return None
        attempt = self._attempt()
        seconds = self._clock.time() - self._beat_began
        return self._beat.seat, seconds, len(attempt.wrong_answers) if attempt else 0

    def reconsider(self) -> None:
        """A seat has changed hands between a person and a bot."""
        if self.running and isinstance(self._beat, Choice):
            self._ledger.then(partial(self._begin, self._beat))

    def catch_up(self, screen: Screen) -> list[Notice]:
        [(_, position)] = self._positions([screen], (), None)
        return [position, self._result(screen)] if self.match.state.over else [position]

    # What people do

    def move(self, screen: Screen, command: Move) -> None:
        if screen.device in self._setup.joined_bots():  # Even a late move shows that it is answering again.
            self._covered_for.difference_update(self._setup.seats_of(screen.device))
        seat, event = self._seat_to_move(screen, command), self._legal_move(command)
        attempt, answers, notes = self._attempt(), command.wrong_answers, {}
        if answers is not None:
            if attempt and attempt.move != command.move:
                notes = sums.unanswered(attempt)
            elif attempt:
                answers = sums.merged(attempt.wrong_answers, answers)
            notes[sums.ANSWERED] = answers
            if self._on_reply and (asked := self._sum_in(event)):
                earlier = attempt.wrong_answers if attempt and attempt.sum == asked else []
                self._on_reply(
                    sums.Reply(seat, asked, sums.merged(earlier, answers), command.sum_ms, not earlier)
                )
        self._covered_for.discard(seat)
        self.play(event, notes)

    def miss(self, screen: Screen, command: Miss) -> None:
        seat, event = self._seat_to_move(screen, command), self._legal_move(command)
        asked, attempt = self._sum_in(event), self._attempt()
        if asked is None or not command.wrong_answers or self._setup.seats[seat].joined_by:
            raise RefusedError(msg("There is no sum to miss in that move."))
        if attempt and attempt.move != command.move:
            raise RefusedError(msg("Finish the sum that you began first."))
        answers = sums.merged(attempt.wrong_answers if attempt else [], command.wrong_answers)
        self._setup.attempt = Attempt(*self._position(), seat, command.move, asked, answers)
        self._ledger.write(SaveSetup(deepcopy(self._setup)))
        if self._on_reply:
            self._on_reply(sums.Reply(seat, asked, answers, command.sum_ms, first=attempt is None))
        if seat in self._covered_for:
            self._covered_for.discard(seat)
            self.reconsider()
        other_tabs = [
            tab for tab in self._presence.screens if tab.device == screen.device and tab is not screen
        ]
        for tab, position in self._positions(other_tabs, (), None):
            tell(self._ledger, [tab], position)

    def press(self, screen: Screen, press: Press) -> None:
        if press.seat not in self._setup.seats_of(screen.device):
            raise RefusedError(msg("That's not your seat."))
        if self.running:
            claim = None if press.ms is None else press.ms / 1000
            screen.send(Pressed(press.seat, self._referee.press(screen, press.seat, press.card, claim)))

    def hint(self, screen: Screen, command: AskHint) -> None:
        seat, state, coach = self._seat_to_move(screen, command), self.match.state, self._game.coach
        asker = self._setup.seats[seat]
        if not (coach and (self._setup.hints or asker.hints)) or asker.joined_by:
            raise RefusedError(msg("Hints are off at this table."))

        def pass_on(advice: Advice) -> None:
            hint = Hint(command.match, command.number, advice.move, advice.why)
            tell(self._ledger, [screen], hint)

        self._think(partial(coach.advise, state.view(seat), list(state.legal)), pass_on)

    def _seat_to_move(self, screen: Screen, command: Move | Miss | AskHint) -> int:
        if (command.match, command.number) != self._position():
            raise RefusedError(msg("The game has moved on."), "stale")
        if not self.running:
            raise RefusedError(msg("The game is paused."))
        seat = self._chooser()
        if seat is None or self._setup.seats[seat].player != screen.device:
            raise RefusedError(msg("It's not your turn."))
        return seat

    def _chooser(self) -> int | None:
        """The seat that may send a move now."""
        if not isinstance(beat := self._beat, Choice):
            return None
        too_soon = self._setup.seats[beat.seat].joined_by and beat is not self._put_to_joined_bot
        return None if too_soon else beat.seat

    def _legal_move(self, command: Move | Miss) -> Event:
        legal = self.match.state.legal
        listed: list[object] = msgspec.to_builtins(legal)
        if command.move not in listed:
            raise RefusedError(msg("That move isn't allowed now."))
        return legal[listed.index(command.move)]

    def _sum_in(self, event: Event) -> Sum | None:
        return self._game.sum_in(self.match.state.copy().play(event)[0])

    def _attempt(self) -> Attempt | None:
        attempt = self._setup.attempt
        return attempt if attempt and (attempt.match, attempt.number) == self._position() else None

    def _position(self) -> tuple[int, int]:
        return self._setup.matches, self.match.number

    # The one path

    def play(self, event: Event, notes: dict[str, Any]) -> None:
        self._learn_from_last_race()
        if self._late_reactions:
            notes["late_reactions"], self._late_reactions = self._late_reactions, {}
        if (attempt := self._attempt()) and sums.ANSWERED not in notes:
            notes |= sums.unanswered(attempt)
        effects, line = self.match.play(event, notes, self._clock.time())
        self._ledger.write(line)
        state = self.match.state
        if state.over:
            names = [seat.name for seat in self._setup.seats]
            scores, confidants = self._game.scores(state), self._setup.confidants()
            finished = FinishedGame(self.match.id, self._game.id, names, state.winners, scores, confidants)
            self._ledger.write(Finish(finished, self._setup.people()))
        self._announce(effects, seat_chosen_for(event, notes))
        if state.over:
            self.running = False
            for screen in self._presence.screens:
                tell(self._ledger, [screen], self._result(screen))
            self._on_end()
        elif self.match.number >= LONGEST_GAME - 1 and (ending := state.ending()):
            self.play(ending, {})  # That is an event too.
        elif self.match.number >= LONGEST_GAME:
            self._on_too_long()

    def _announce(self, effects: Sequence[Effect], chosen_for: int | None = None) -> None:
        self._stop_timers()
        beat = self._plan(effects)
        news = self._positions(self._presence.screens, effects, chosen_for)

        def tell_and_go_on() -> None:
            for screen, position in news:
                screen.send(position)
            self._begin(beat)

        self._ledger.then(tell_and_go_on)

    def _result(self, screen: Screen) -> Result:
        return self.match.result(
            sums_of=self._setup.confidants().get(screen.device, ()), rung=self._setup.rung
        )

    def _positions(
        self, screens: Sequence[Screen], effects: Sequence[Effect], chosen_for: int | None
    ) -> list[tuple[Screen, Position]]:
        state, chooser, limit_ms = self.match.state, self._chooser(), None
        if isinstance(choice := self._beat, Choice) and choice.limit and self.running:
            limit_ms = max(0, in_ms(self._beat_began + choice.wait + choice.limit - self._clock.time()))
        attempt = self._attempt()
        tried = Tried(attempt.move, attempt.wrong_answers) if attempt else None
        seat_views: dict[str, list[SeatView]] = {}
        for place, seat in enumerate(self._setup.seats):
            if player := seat.player:
                legal, begun = (state.legal, tried) if place == chooser else ((), None)
                seat_view = SeatView(place, state.view(place), legal, begun)
                seat_views.setdefault(player, []).append(seat_view)
        match, number, news = self._setup.matches, self.match.number, []
        told = tell_effects(self._game, effects, self._names, chosen_for)
        card_gone = self._last_card_shown == number and isinstance(self._beat, Race)
        for screen in screens:
            seen = seat_views.get(screen.device) or [SeatView(None, state.view(None), ())]
            news.append(
                (screen, Position(match, number, seen, effects, told, limit_ms, card_gone, chosen_for))
            )
        return news

    # What the table does by itself

    def _plan(self, shown: Sequence[Effect]) -> Beat | None:
        self._beat = None if self.match.state.over else self._game.pace(self.match.state, shown)
        self._beat_began = self._clock.time()
        return self._beat

    def _stop_timers(self) -> None:
        self._timers.cancel()
        self._referee.call_off()

    def _begin(self, beat: Beat | None) -> None:
        if beat is not self._beat or not self.running:
            return  # Overtaken while its move was being stored.
        self._timers.cancel()
        match beat:
            case Choice(wait, seat, limit):
                if self._chooser() is None:
                    due = self._beat_began + wait
                    self._timers.after(due - self._clock.time(), partial(self._ask_joined_bot, seat))
                patience = self._patience(seat, limit)
                if patience is not None:
                    due = self._beat_began + wait + patience
                    self._timers.after(due - self._clock.time(), partial(self._choose_for, seat))
            case Chance(wait):
                self._timers.after(wait, lambda: self.play(self.match.state.chance(self._rng), {}))
            case Automatic(wait, event):
                self._timers.after(wait, lambda: self.play(event, {}))
            case Race(wait, otherwise=otherwise) if self._last_card_shown == self.match.number:
                # Everyone saw this card before a pause or a restart, so there is no race left in it.
                self._timers.after(wait, lambda: self.play(otherwise, {}))
            case Race(wait):
                self._timers.after(wait, partial(self._open_race, beat))

    def _ask_joined_bot(self, seat: int) -> None:
        self._put_to_joined_bot, device = self._beat, self._setup.seats[seat].joined_by
        screens = [screen for screen in self._presence.screens if screen.device == device]
        for screen, position in self._positions(screens, (), None):
            tell(self._ledger, [screen], position)

    def _patience(self, seat: int, limit: float | None) -> float | None:
        """Phones lock while others play, so the first missed turn gets its full time."""
        if not self._played_by_bot(seat):
            if self._setup.seats[seat].joined_by:
                missed_one = seat in self._covered_for
                return JOINED_BOTS_TURN_AFTER_A_MISSED_ONE if missed_one else limit or JOINED_BOTS_TURN
            if limit is None and self._setup.in_class and len(self._setup.people()) > 1:
                return TURN_AFTER_A_MISSED_ONE if seat in self._covered_for else TURN_IN_CLASS
            return limit
        if self._setup.seats[seat].owner is None or seat in self._covered_for:
            return 0
        return limit or STAND_IN_AFTER

    def _played_by_bot(self, seat: int) -> bool:
        """By a built-in one, that is."""
        player = self._setup.seats[seat].player
        return player is None or player in self._presence.stood_in

    def _level(self, seat: int) -> Level:
        return self._game.level(self._setup.seats[seat].bot or self._game.usual_bot)

    def _bot(self, seat: int) -> SeatBot:
        key = seat, self._setup.seats[seat].bot
        if key not in self._bots:
            self._bots[key] = SeatBot(self._level(seat).make, self._rng)
        return self._bots[key]

    def _choose_for(self, seat: int) -> None:
        beat, bot, state = self._beat, self._bot(seat), self.match.state
        view, legal = state.view(seat), list(state.legal)
        notes = {"by": "bot"} if self._setup.seats[seat].stands_for_someone else {}
        if self._played_by_bot(seat) or self._setup.in_class or self._setup.seats[seat].joined_by:
            self._covered_for.add(seat)

        def play_if_still_due(event: Event) -> None:
            if beat is self._beat and self.running:
                self.play(event, notes)

        think = self._think if self._level(seat).thinks else think_at_once
        think(partial(bot.choose, view, legal), play_if_still_due)

    def _open_race(self, race: Race) -> None:
        bots = [seat for seat in race.slaps if self._played_by_bot(seat)]
        hands = {seat: cast(Racer, self._bot(seat).bot) for seat in bots}
        reactions = {seat: hand.react(self.match.state.view(seat)) for seat, hand in hands.items()}
        contest = Contest(
            card=self.match.number,
            seconds=race.seconds,
            seats=race.slaps.keys(),
            screens={screen: self._setup.seats_of(screen.device) for screen in self._presence.screens},
            bots={seat: seconds for seat, seconds in reactions.items() if seconds is not None},
            head_starts={
                place: seat.head_start_ms / 1000
                for place, seat in enumerate(self._setup.seats)
                if not (self._setup.even and place in bots)  # A stand-in has hands of its own.
            },
        )
        self._last_card_shown = contest.card
        self._referee.open(contest)

    def _take_verdict(self, contest: Contest) -> None:
        race = self._beat
        assert isinstance(race, Race)
        if contest.winner is None:
            self.play(race.otherwise, {})
        else:
            self._play_slap(race, contest, contest.winner)
        self._last_race = contest, race.wanted_by

    def _play_slap(self, race: Race, contest: Contest, winner: int) -> None:
        stand_ins = {seat for seat in contest.bots if self._setup.seats[seat].stands_for_someone}
        reactions = {str(s): in_ms(seconds) for s, seconds in contest.reactions.items() if s not in stand_ins}
        by = {"by": "bot"} if winner in stand_ins else {}
        self.play(race.slaps[winner], {"reactions": reactions, **by})
        if photo := contest.photo():
            tell(self._ledger, self._presence.screens, photo)

    def _take_late_hand(self, contest: Contest, seat: int) -> None:
        self._late_reactions[str(seat)] = in_ms(contest.reactions[seat])
        photo = contest.photo()
        if photo and any(hand.seat == seat for hand in photo.hands):
            tell(self._ledger, self._presence.screens, photo)

    def _learn_from_last_race(self) -> None:
        if self._last_race:
            note_reactions(self._setup, *self._last_race)
            self._last_race = None
            if set_head_starts(self._setup):
                self._on_change()
