"""A table: it takes commands from screens, one at a time, and decides who may do what."""

import secrets
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from random import Random

from pizzanight.errors import PizzaNightError
from pizzanight.games import find_game
from pizzanight.language import for_sentences
from pizzanight.messages import as_sentence, msg
from pizzanight.records import header_line
from pizzanight.table import commands
from pizzanight.table.cheers import Cheers
from pizzanight.table.clock import Clock, Timers
from pizzanight.table.commands import Command, RefusedError
from pizzanight.table.dealer import Dealer
from pizzanight.table.handovers import Handovers
from pizzanight.table.head_starts import even_it_out
from pizzanight.table.joined_bots import JoinedBots
from pizzanight.table.ladder import lower_rung, rung_now
from pizzanight.table.match import Match
from pizzanight.table.notices import Notice, Refused, SeatKey
from pizzanight.table.pauses import Pauses
from pizzanight.table.permissions import check_permission
from pizzanight.table.presence import Presence
from pizzanight.table.room import describe_room, phase_of
from pizzanight.table.screen import Farewell, Screen
from pizzanight.table.setup import Setup, checked_name
from pizzanight.table.standings import Standings
from pizzanight.table.storage import AddLine, Ledger, SaveSetup
from pizzanight.table.sums import Reply
from pizzanight.table.telling import tell
from pizzanight.table.thinking import Thinker, think_at_once

HEARTBEAT = 3.0
RACING_HEARTBEAT = 0.25
"""The referee needs many round trips to know a connection's worst."""
IDLE_AFTER = 120.0
"""A real-time game would play on without anyone, so it pauses after this long without a press."""


class Table:
    def __init__(
        self,
        code: str,
        setup: Setup,
        match: Match | None,
        ledger: Ledger,
        clock: Clock,
        rng: Random,
        think: Thinker = think_at_once,
        on_reply: Callable[[Reply], None] | None = None,
    ) -> None:
        self.code = code
        self.setup = setup
        self.presence = Presence(setup, clock.time())
        self.dealer: Dealer | None = None
        self._pauses = Pauses(setup, self.presence)
        self._handovers = Handovers(setup, self.presence)
        self._cheers = Cheers(setup)
        self._joined_bots = JoinedBots(setup, self.presence, ledger)
        self._ledger = ledger
        self._clock = clock
        self._rng = rng
        self._think = think
        self._on_reply = on_reply
        self._heartbeat = Timers(clock)
        self._played_at = clock.time()
        if match:
            self._seat_dealer(match)
        self._heartbeat.after(HEARTBEAT, self._beat)
        self._review()

    def connect(self, screen: Screen) -> None:
        """Raises `RefusedError` if there is no room to watch."""
        self.presence.admit(screen, self._clock.time())
        self._tell(screen, self._room(screen), *(self.dealer.catch_up(screen) if self.dealer else ()))
        screen.ping(self._clock.time())
        self._review()

    def disconnect(self, screen: Screen) -> None:
        self._pauses.learn(screen, False)
        if screen in self.presence.screens:
            self.presence.see_out(screen, self._clock.time())
            self._review()

    def handle(self, screen: Screen, command: Command) -> None:
        now = self._clock.time()
        self.presence.hear(screen.device, now)
        if screen.device in self.presence.away:
            self._review()
        try:
            match command:
                case commands.Pong(ping):
                    screen.pong(ping, now)
                case commands.Move():
                    self._in_play().move(screen, command)
                    self._note_play(screen, now)
                case commands.Miss():
                    self._in_play().miss(screen, command)
                case commands.AskHint():
                    self._in_play().hint(screen, command)
                case commands.Press():
                    self._in_play().press(screen, command)
                    self._note_play(screen, now)
                case commands.Cheer():
                    tell(self._ledger, self.presence.screens, self._cheers.allow(screen.device, command, now))
                case _:
                    self._arrange(screen, command)
        except RefusedError as refusal:
            self._tell(screen, Refused(refusal.reason, refusal.text))
        except PizzaNightError as error:
            self._tell(screen, Refused("refused", as_sentence(error.message)))

    def close(self, farewell: Farewell) -> None:
        for screen in self.halt():
            screen.close(farewell)

    def halt(self) -> list[Screen]:
        """For good. Returns the screens that it lets go of."""
        self._heartbeat.cancel()
        if self.dealer:
            self.dealer.halt()
        screens, self.presence.screens = self.presence.screens, []
        return screens

    def rearranged(self) -> None:
        """For a class, which changes its tables' setups itself."""
        if self.dealer:
            self.dealer.read_names()
        self._review(changed=True)

    # Arranging the table

    def _arrange(self, screen: Screen, command: Command) -> None:
        setup, device = self.setup, screen.device
        held = self._seats_held()
        check_permission(setup, device, command)
        setup.waiting.sort(key=lambda seat: seat.owner in self.presence.away)  # Those who are here go first.
        match command:
            case commands.Sit(name):
                setup.sit(device, name, screen.language)
            case commands.SitAsBot(name):
                setup.sit_as_bot(device, name)
            case commands.Rename(seat_id, name):
                setup.find(seat_id).name = checked_name(name)
            case commands.ChooseLook():
                self._choose_look(screen, command)
            case commands.ClearStandings():
                setup.standings = Standings()
            case commands.Unseat(seat_id) if setup.find(seat_id).joined_by:
                self._joined_bots.dismiss(setup.find(seat_id), "removed")
            case commands.Unseat(seat_id):
                setup.unseat(setup.find(seat_id))
            case commands.Leave():
                setup.leave(device)
            case commands.Claim(seat_id):
                self._handovers.claim(seat_id, device)
            case commands.AnswerClaim(seat_id, granted):
                self._answer_claim(seat_id, granted, device)
            case commands.MakeSeatKey(seat_id):
                key = SeatKey(self._handovers.make_key(seat_id, device))
                self._save()
                self._tell(screen, key)
                return
            case commands.UseSeatKey(key):
                self._handovers.use_key(key, device)
            case commands.Adjust():
                setup.adjust(command)
            case commands.AllowHints(allowed):
                setup.hints = allowed
            case commands.WaitForPlayers(waits):
                setup.waits = waits
            case commands.EvenItOut(even):
                even_it_out(setup, even)
            case commands.AddBot(level):
                setup.add_bot(level)
            case commands.SetRules(changes):
                setup.change_rules(changes)
            case commands.LoadRules(settings):
                setup.load_rules(settings)
            case commands.OpenLobby(game_id):
                self._open_lobby(game_id)
            case commands.Pause(paused):
                self._pause(paused, by_host=device == setup.host)
            case commands.Learn(learning):
                self._pauses.learn(screen, learning)
            case commands.Start():
                self.start()
                return
            case commands.EndGame():
                self._stop()
        if phase_of(self.dealer) == "playing":
            lower_rung(setup)
        self._review(changed=True)
        self._show_new_seats(held)

    def _in_play(self) -> Dealer:
        if self.dealer is None or self.dealer.match.state.over:
            raise RefusedError(msg("No game is being played."), "stale")
        return self.dealer

    def _seats_held(self) -> dict[Screen, list[int]]:
        return {screen: self.setup.seats_of(screen.device) for screen in self.presence.screens}

    def _show_new_seats(self, before: dict[Screen, list[int]]) -> None:
        """A page that has gained or lost a seat gains or loses its cards."""
        for screen, seats in self._seats_held().items():
            if self.dealer and seats != before[screen]:
                self._tell(screen, *self.dealer.catch_up(screen))

    def _choose_look(self, screen: Screen, wish: commands.ChooseLook) -> None:
        if holder := self.setup.choose_look(screen.device, wish):
            sorry = msg("{name} got to that colour first. Try another!", name=for_sentences(holder.name))
            self._tell(screen, Refused("refused", sorry))

    def _answer_claim(self, seat_id: int, granted: bool, by: str) -> None:
        claimant = self._handovers.answer(seat_id, granted, by)
        for screen in self.presence.screens:
            if screen.device == claimant and not granted:
                self._tell(screen, Refused("refused", msg("That seat is being kept for its player.")))

    # Starting and stopping

    def _open_lobby(self, game_id: str | None) -> None:
        self.setup.choose_game(find_game(game_id or self.setup.game_id))
        if self.dealer:
            self.dealer.halt()
        self.dealer, self.setup.match_id, self.setup.attempt = None, None, None
        self._pauses.clear()
        self.setup.seat_the_queue(self.presence.gone(self._clock.time()))

    def start(self) -> None:
        if phase_of(self.dealer) == "playing":
            raise RefusedError(msg("The game has started already."), "stale")
        setup, game = self.setup, self.setup.game
        rematch = self.dealer is not None
        self._open_lobby(None)
        while rematch and len(setup.seats) < game.players[0]:
            setup.add_bot()
        try:
            state = game.start(len(setup.seats), setup.rules)
            setup.rules.check_playable(len(setup.seats))
        except PizzaNightError:
            self._review(changed=True)  # A rematch that cannot be dealt ends up in the lobby.
            raise
        setup.match_id, setup.matches = secrets.token_urlsafe(12), setup.matches + 1
        setup.rung = rung_now(setup)
        names, bots = [seat.name for seat in setup.seats], [seat.shown_bot for seat in setup.seats]
        looks = [(seat.chef, seat.colour) for seat in setup.seats]
        header = header_line(game, names, setup.rules, bots=bots, looks=looks)
        self._ledger.write(AddLine(setup.match_id, 0, header))
        dealer = self._seat_dealer(Match(setup.match_id, game, state, self._clock.time()))
        dealer.running = True
        self._save()
        self._tell_room()
        self._quicken()
        dealer.play(state.chance(self._rng), {})
        self._review()

    def _seat_dealer(self, match: Match) -> Dealer:
        self.dealer = Dealer(
            match,
            self.setup,
            self.presence,
            self._ledger,
            self._clock,
            self._rng,
            self._think,
            on_end=partial(self._count_game, match),
            on_change=self._save_and_tell,
            on_too_long=self._abandon_too_long,
            on_reply=self._on_reply,
        )
        return self.dealer

    def _count_game(self, match: Match) -> None:
        """It is stored in one transaction with the last move, so a crash keeps both or neither."""
        if not self.setup.in_class:
            self.setup.standings.count(self.setup.seats, match.state.winners)
            self._save()
        self._tell_room()

    def _stop(self) -> None:
        dealer = self._in_play()
        ending = dealer.match.state.ending()
        if ending is None:
            raise RefusedError(msg("This game has an end of its own."))
        dealer.play(ending, {})

    def _pause(self, paused: bool, by_host: bool) -> None:
        self._in_play()
        if paused:
            self.setup.paused = True
        else:
            self._pauses.lift(by_host)

    def _quicken(self) -> None:
        self._played_at = self._clock.time()
        self._heartbeat.cancel()
        self._heartbeat.after(RACING_HEARTBEAT, self._beat)

    # People come and go

    def _review(self, changed: bool = False) -> None:
        """Draw the consequences of who is here. With `changed`, the setup is stored in any case."""
        now, dealer = self._clock.time(), self.dealer
        playing = dealer if phase_of(dealer) == "playing" else None
        came_or_went = self.presence.review(now)
        changed |= self._joined_bots.review(now)
        news = self._handovers.review(now) | self._pauses.review(playing is not None, now)
        host = self.presence.rightful_host(playing is not None, now)
        if changed := changed or host != self.setup.host:
            self.setup.host = host
            self._save()
        if playing and playing.running and self._pauses.reason:
            playing.pause()
        elif playing and not playing.running and not self._pauses.reason:
            playing.run()
            self._quicken()
        elif playing and (changed or came_or_went):
            playing.reconsider()
        if changed or came_or_went or news:
            self._tell_room()

    def _beat(self) -> None:
        now = self._clock.time()
        for screen in self.presence.screens:
            screen.ping(now)
        fell_idle = bool(self.dealer and self.dealer.running) and self._nobody_presses(now)
        self.setup.idle |= fell_idle
        self._review(changed=fell_idle)
        racing = self.dealer and self.dealer.running and self.dealer.match.game.real_time
        self._heartbeat.cancel()
        self._heartbeat.after(RACING_HEARTBEAT if racing else HEARTBEAT, self._beat)

    def _abandon_too_long(self) -> None:
        self._open_lobby(None)
        self._review(changed=True)
        tell(
            self._ledger,
            self.presence.screens,
            Refused("too-long", msg("That game went on for too long, and ends with no winner.")),
        )

    def _note_play(self, screen: Screen, now: float) -> None:
        if screen.device not in self.setup.joined_bots():
            self._played_at = now

    def _nobody_presses(self, now: float) -> bool:
        return now - self._played_at > IDLE_AFTER and self.setup.game.real_time and bool(self.setup.people())

    # Telling

    def _room(self, screen: Screen) -> Notice:
        return describe_room(
            self.code, self.setup, self.presence, self._pauses, self._handovers, self.dealer, screen.device
        )

    def _tell(self, screen: Screen, *notices: Notice) -> None:
        tell(self._ledger, [screen], *notices)

    def _tell_room(self) -> None:
        for screen in self.presence.screens:
            self._tell(screen, self._room(screen))

    def _save_and_tell(self) -> None:
        self._save()
        self._tell_room()

    def _save(self) -> None:
        self.setup.standings.follow(self.setup.everyone)
        self._ledger.write(SaveSetup(deepcopy(self.setup)))
