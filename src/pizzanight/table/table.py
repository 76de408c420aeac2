"""A table: it takes commands from screens, one at a time, and decides who may do what."""

import secrets
from copy import deepcopy
from functools import partial
from random import Random

from pizzanight.errors import PizzaNightError
from pizzanight.games import find_game
from pizzanight.records import header_line
from pizzanight.table import commands
from pizzanight.table.clock import Clock, Timers
from pizzanight.table.commands import Command, RefusedError
from pizzanight.table.dealer import Dealer
from pizzanight.table.match import Match
from pizzanight.table.notices import Notice, Refused
from pizzanight.table.permissions import check_permission
from pizzanight.table.presence import Presence
from pizzanight.table.room import describe_room, phase_of
from pizzanight.table.screen import Farewell, Screen
from pizzanight.table.setup import Seat, Setup, checked_name
from pizzanight.table.storage import AddLine, Ledger, SaveSetup
from pizzanight.table.thinking import Thinker, think_at_once

HEARTBEAT = 3.0
RACING_HEARTBEAT = 0.25
"""The referee needs many round trips to know a connection's worst."""
IDLE_AFTER = 120.0
"""A real-time game would play on without anyone, so it pauses after this long without a press."""
LONGEST_GAME = 10_000
"""Events, or about five hours of play. Loading a table replays them all while the others wait."""


class Table:
    def __init__(
        self,
        code: str,
        setup: Setup,
        record: list[str],
        ledger: Ledger,
        clock: Clock,
        rng: Random,
        think: Thinker = think_at_once,
    ) -> None:
        self.code = code
        self.setup = setup
        self.presence = Presence(setup, clock.time())
        self.dealer: Dealer | None = None
        self._ledger = ledger
        self._clock = clock
        self._rng = rng
        self._think = think
        self._heartbeat = Timers(clock)
        self._played_at = clock.time()
        if setup.match_id:
            self._seat_dealer(Match.resume(setup.match_id, record, clock.time()))
        self._heartbeat.after(HEARTBEAT, self._beat)

    def connect(self, screen: Screen) -> None:
        """Raises `RefusedError` if there is no room to watch."""
        watchers = self.presence.watchers()
        self.presence.admit(screen)
        self.presence.hear(screen.device, self._clock.time())
        self._tell(screen, self._room(screen), *(self.dealer.catch_up(screen) if self.dealer else ()))
        screen.ping(self._clock.time())
        self._welcome_back(screen.device)
        if watchers != self.presence.watchers():
            self._tell_room()

    def disconnect(self, screen: Screen) -> None:
        if screen in self.presence.screens:
            watchers = self.presence.watchers()
            self.presence.see_out(screen)
            if watchers != self.presence.watchers():
                self._tell_room()

    def handle(self, screen: Screen, command: Command) -> None:
        now = self._clock.time()
        self.presence.hear(screen.device, now)
        if screen.device in self.presence.away:
            self._welcome_back(screen.device)
        try:
            match command:
                case commands.Pong(ping):
                    screen.pong(ping, now)
                case commands.Move():
                    self._in_play().move(screen, command)
                    self._played_at = now
                case commands.AskHint():
                    self._in_play().hint(screen, command)
                case commands.Press():
                    self._in_play().press(screen, command)
                    self._played_at = now
                case _:
                    self._arrange(screen.device, command)
        except RefusedError as refusal:
            self._tell(screen, Refused(refusal.reason, str(refusal)))
        except PizzaNightError as error:
            self._tell(screen, Refused("refused", f"{str(error)[0].upper()}{str(error)[1:]}"))

    def close(self, farewell: Farewell) -> None:
        self._heartbeat.cancel()
        if self.dealer:
            self.dealer.halt()
        screens, self.presence.screens = self.presence.screens, []
        for screen in screens:
            screen.close(farewell)

    # Arranging the table

    def _arrange(self, device: str, command: Command) -> None:
        setup = self.setup
        check_permission(setup, device, command)
        setup.waiting.sort(key=lambda seat: seat.owner in self.presence.away)  # Those who are here go first.
        match command:
            case commands.Sit(name):
                setup.sit(device, name)
            case commands.Rename(seat_id, name):
                setup.find(seat_id).name = checked_name(name)
            case commands.Unseat(seat_id):
                self._unseat([setup.find(seat_id)])
            case commands.Leave():
                self._leave(device)
            case commands.Adjust():
                setup.adjust(command)
            case commands.AllowHints(allowed):
                setup.hints = allowed
            case commands.AddBot(level):
                setup.add_bot(level)
            case commands.SetRules(changes):
                setup.change_rules(changes)
            case commands.LoadRules(saved, file):
                setup.load_rules(saved, file)
            case commands.OpenLobby(game_id):
                self._open_lobby(game_id)
            case commands.Pause(paused):
                self._pause(paused)
            case commands.Start():
                self._start()
                return
            case commands.Stop():
                self._stop()
                return
        self._save_and_tell()

    def _in_play(self) -> Dealer:
        if self.dealer is None or self.dealer.match.state.over:
            raise RefusedError("No game is being played.", "stale")
        return self.dealer

    def _unseat(self, seats: list[Seat]) -> None:
        owners = {seat.owner for seat in seats}
        for seat in seats:
            self.setup.unseat(seat)
        if self.dealer:
            self.dealer.reconsider()
            for screen in self.presence.screens:
                if screen.device in owners:
                    self._tell(screen, *self.dealer.catch_up(screen))

    def _leave(self, device: str) -> None:
        setup = self.setup
        self._unseat([seat for seat in setup.waiting + setup.seats if seat.owner == device])
        if setup.founder == device:
            setup.founder = None
        if setup.host == device:
            setup.host = None
        setup.host = self.presence.rightful_host(self._clock.time())

    # Starting and stopping

    def _open_lobby(self, game_id: str | None) -> None:
        self.setup.choose_game(find_game(game_id or self.setup.game_id))
        if self.dealer:
            self.dealer.halt()
        self.dealer, self.setup.match_id, self.setup.paused = None, None, False
        self.setup.seat_the_queue(gone=self.presence.stood_in)

    def _start(self) -> None:
        if phase_of(self.dealer) == "playing":
            raise RefusedError("The game has started already.", "stale")
        setup, game = self.setup, self.setup.game
        if self.dealer:
            self._open_lobby(None)
            while len(setup.seats) < game.players[0]:
                setup.add_bot()
        try:
            state = game.start(len(setup.seats), setup.rules)
            setup.rules.check_playable(len(setup.seats))
        except PizzaNightError:
            self._save_and_tell()  # A rematch that cannot be dealt ends up in the lobby.
            raise
        setup.match_id, setup.matches = secrets.token_urlsafe(12), setup.matches + 1
        names, bots = [seat.name for seat in setup.seats], [seat.bot for seat in setup.seats]
        self._ledger.write(AddLine(setup.match_id, 0, header_line(game, names, setup.rules, bots=bots)))
        dealer = self._seat_dealer(Match(setup.match_id, game, state, self._clock.time()))
        dealer.running = True
        self._save_and_tell()
        self._quicken()
        dealer.play(state.chance(self._rng), {})

    def _seat_dealer(self, match: Match) -> Dealer:
        self.dealer = Dealer(
            match,
            self.setup,
            self.presence,
            self._ledger,
            self._clock,
            self._rng,
            self._think,
            on_end=self._tell_room,
        )
        return self.dealer

    def _stop(self) -> None:
        dealer = self._in_play()
        ending = dealer.match.state.ending()
        if ending is None:
            raise RefusedError("This game has an end of its own.")
        dealer.play(ending, {})

    def _pause(self, paused: bool) -> None:
        dealer = self._in_play()
        self.setup.paused = paused
        if paused:
            dealer.pause()
        elif not dealer.running:
            self._run(dealer)

    def _run(self, dealer: Dealer) -> None:
        dealer.run()
        self._quicken()

    def _quicken(self) -> None:
        self._played_at = self._clock.time()
        self._heartbeat.cancel()
        self._heartbeat.after(RACING_HEARTBEAT, self._beat)

    # People come and go

    def _welcome_back(self, device: str) -> None:
        self._review_presence()
        dozing = phase_of(self.dealer) == "playing" and not self.setup.paused
        if self.dealer and dozing and not self.dealer.running and self.setup.keeps_it_going(device):
            self._run(self.dealer)
            self._tell_room()

    def _review_presence(self) -> None:
        now = self._clock.time()
        changed = self.presence.review(now)
        if changed and self.dealer:
            self.dealer.reconsider()
        host = self.presence.rightful_host(now)
        if host != self.setup.host:
            self.setup.host = host
            self._save_and_tell()
        elif changed:
            self._tell_room()

    def _beat(self) -> None:
        now = self._clock.time()
        for screen in self.presence.screens:
            screen.ping(now)
        if self.dealer and self.dealer.running and self._nobody_is_playing(now):
            self.dealer.halt()
            self._tell_room()
        if self.dealer and self.dealer.running and self.dealer.match.number >= LONGEST_GAME:
            self._call_time(self.dealer)
        self._review_presence()
        racing = self.dealer and self.dealer.running and self.dealer.match.game.real_time
        self._heartbeat.cancel()
        self._heartbeat.after(RACING_HEARTBEAT if racing else HEARTBEAT, self._beat)

    def _call_time(self, dealer: Dealer) -> None:
        if dealer.match.state.ending():
            self._stop()
        else:
            self._open_lobby(None)
            self._save_and_tell()

    def _nobody_is_playing(self, now: float) -> bool:
        people = self.setup.people()
        if not people:
            return not self.presence.screens
        idle = self.setup.game.real_time and now - self._played_at > IDLE_AFTER
        return idle or all(device in self.presence.away for device in people)

    # Telling

    def _room(self, screen: Screen) -> Notice:
        return describe_room(self.code, self.setup, self.presence, self.dealer, screen.device)

    def _tell(self, screen: Screen, *notices: Notice) -> None:
        for notice in notices:
            self._ledger.then(partial(screen.send, notice))

    def _tell_room(self) -> None:
        for screen in self.presence.screens:
            self._tell(screen, self._room(screen))

    def _save_and_tell(self) -> None:
        self._ledger.write(SaveSetup(deepcopy(self.setup)))
        self._tell_room()
