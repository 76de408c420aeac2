"""What holds for every registered game, with any number of players and any options. All play is seeded."""

import pickle
import re
from dataclasses import dataclass
from functools import cache
from itertools import cycle, product
from random import Random

import msgspec
import pytest

from pizzanight.errors import IllegalMoveError, RulesError
from pizzanight.games import GAMES
from pizzanight.games.beats import Automatic, Chance, Choice, Race
from pizzanight.games.slice.bots import SlapBot
from pizzanight.records import Replay, event_line, header_line
from tests.games.adapters import ADAPTERS

MOST_EVENTS = 30_000
EVENTS_BEFORE_THE_HOST_STOPS = 150
NAMES = [f"Player {letter}" for letter in "ABCDEFGH"]


@dataclass(frozen=True)
class Table:
    game_id: str
    players: int
    settings: str

    def __str__(self):
        return f"{self.game_id}-{self.players}p-{self.settings}"

    @property
    def game(self):
        return GAMES[self.game_id]

    @property
    def adapter(self):
        return ADAPTERS[self.game_id]

    @property
    def rules(self):
        return self.game.rules.read(msgspec.json.decode(self.settings))

    def start(self):
        return self.game.start(self.players, self.rules)


def serves(rules, players):
    try:
        rules.check_players(players)
    except RulesError:
        return False
    return True


def tables():
    """Every mix of options, the player counts taking turns; and each house deck with fewest and most."""
    for game in GAMES.values():
        counts = cycle(game.players)
        for picks in product(*(option.picks for option in game.options)):
            settings = {key: value for pick in picks for key, value in pick.rules.items()}
            yield Table(game.id, next(counts), msgspec.json.encode(settings).decode())
        for settings in ADAPTERS[game.id].house_rules:
            served = [players for players in game.players if serves(game.rules.read(settings), players)]
            for players in sorted({served[0], served[-1]}):
                yield Table(game.id, players, msgspec.json.encode(settings).decode())


TABLES = list(tables())
every_table = pytest.mark.parametrize("table", TABLES, ids=str)


def usually_sensible(table, state, rng):
    """Any legal move can come up. But wrong slaps are rare, or no pizza would survive."""
    if not table.game.real_time or state.to_move() is not None or rng.random() < 0.03:
        return rng.choice(state.legal)
    beat = table.game.pace(state, ())
    if isinstance(beat, Race) and rng.random() < 0.6:
        return beat.otherwise  # Cards that go by let the deck run out.
    return by_bots(table, state, rng, table.game.usual_bot)


def by_bots(table, state, rng, level):
    bot = table.game.level(level).make(rng)
    if (seat := state.to_move()) is not None:
        return bot.choose(state.view(seat), state.legal)
    beat = table.game.pace(state, ())
    if isinstance(beat, Automatic):
        return beat.event
    times = {seat: seconds for seat in beat.slaps if (seconds := bot.react(state.view(seat))) is not None}
    assert all(seconds > 0 for seconds in times.values())
    return beat.slaps[min(times, key=times.get)] if times else beat.otherwise


def play_out(table, choose):
    state, rng, events = table.start(), Random(str(table)), []
    while not state.over:
        assert len(events) < MOST_EVENTS, "the game does not end"
        if state.ending() and len(events) == EVENTS_BEFORE_THE_HOST_STOPS:
            events.append(state.ending())
        elif state.legal:
            events.append(choose(table, state, rng))
            assert events[-1] in state.legal
        else:
            events.append(state.chance(rng))
        state.play(events[-1])
    return events, state


@cache
def random_game(table):
    return play_out(table, usually_sensible)


def steps(table):
    """The state after each event, with what everyone saw."""
    state = table.start()
    for event in random_game(table)[0]:
        yield state, state.play(event)


def moments(table, each=3):
    """The state before some events of each kind, rare kinds included, with the event; then the last state."""
    events, rng, state = random_game(table)[0], Random(0), table.start()
    chosen = set()
    for kind in dict.fromkeys(map(type, events)):
        numbers = [number for number, event in enumerate(events) if type(event) is kind]
        chosen.update(rng.sample(numbers, min(each, len(numbers))))
    for number, event in enumerate(events):
        if number in chosen:
            yield state.copy(), event
        state.play(event)
    yield state, None


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_suite_meets_every_kind_of_event_and_every_number_of_players(game):
    own = [table for table in TABLES if table.game is game]
    assert {table.players for table in own} == set(game.players)
    assert {type(event) for table in own for event in random_game(table)[0]} == set(game.events.__args__)


@every_table
def test_random_play_ends_with_winners(table):
    state = random_game(table)[1]
    assert state.winners
    assert set(state.winners) <= set(range(table.players))
    assert not state.legal
    assert state.to_move() is None


@every_table
def test_no_card_appears_or_vanishes(table):
    full_set = table.adapter.full_set(table.rules)
    for state, _ in steps(table):
        assert table.adapter.cards(state) == full_set


@every_table
def test_a_copy_plays_on_as_the_original_would_and_leaves_it_as_it_was(table):
    events, end = random_game(table)
    state = table.start()
    for number, event in enumerate(events):
        if number in (0, 1, len(events) // 2):
            before, twin = pickle.dumps(state), state.copy()
            for later in events[number:]:
                twin.play(later)
            assert twin.position() == end.position()
            assert pickle.dumps(state) == before
        state.play(event)


@every_table
def test_a_state_prints_a_headline_and_a_line_for_each_seat(table):
    for state, event in moments(table):
        assert f"<{str(state).splitlines()[0]}>" == repr(state)
        assert ("won by seat" in repr(state)) == state.over
        assert str(state).count("Seat ") == table.players or event is random_game(table)[0][0]


@every_table
def test_every_listed_move_applies(table):
    full_set = table.adapter.full_set(table.rules)
    for state, _ in moments(table):
        assert len(set(state.legal)) == len(state.legal)
        for move in state.legal:
            after = state.copy()
            assert after.play(move)
            assert table.adapter.cards(after) == full_set


@every_table
def test_every_other_event_is_refused_and_changes_nothing(table):
    for state, _ in moments(table, each=2):
        before, conceivable = pickle.dumps(state), set(table.adapter.conceivable_events(state))
        assert conceivable >= set(state.legal)
        for event in conceivable - {*state.legal, None if state.over else state.ending()}:
            try:
                state.play(event)
            except IllegalMoveError:
                continue
            pytest.fail(f"{event} was not listed, but was accepted")
        assert pickle.dumps(state) == before


@every_table
def test_a_record_replays_to_the_same_position(table):
    events, state = random_game(table)
    header = header_line(table.game, NAMES[: table.players], table.rules)
    replay = Replay([header, *(event_line(event, {"at": 1}) for event in events)])
    assert [step.event for step in replay] == events
    assert replay.rules == table.rules
    assert (replay.state.position(), replay.state.winners) == (state.position(), state.winners)
    assert replay.state.view(0) == state.view(0)


@every_table
def test_a_view_is_the_same_whichever_way_the_hidden_cards_lie(table):
    rng = Random(0)
    for state, _ in moments(table):
        for seat in (None, *range(table.players)):
            other = state.copy()
            table.adapter.rearrange(other, seat, rng)
            assert other.view(seat) == state.view(seat)


@every_table
def test_effects_are_the_same_whichever_way_the_hidden_cards_lie(table):
    rng = Random(0)
    for state, event in moments(table, each=6):
        other = state.copy()
        if event and (twin := table.adapter.rearrange_bystanders(other, event, rng)):
            assert other.play(twin) == state.play(event)


@every_table
def test_a_view_does_not_change_as_play_goes_on(table):
    for state, event in moments(table):
        view = state.view(0)
        sent = msgspec.json.encode(view)
        if event:
            state.play(event)
        assert msgspec.json.encode(view) == sent


def says(telling, facts):
    in_order = re.search(".*".join(rf"\b{re.escape(str(fact))}\b" for fact in facts), telling)
    return in_order and all(name in facts for name in NAMES if name in telling)


@every_table
def test_every_effect_and_decision_is_told_with_its_facts(table):
    names = NAMES[: table.players]
    for state, effects in steps(table):
        for effect in effects:
            telling = table.game.tell(effect, names)
            assert telling.endswith((".", "!"))
            assert says(telling, table.adapter.facts(effect, names))
        if state.to_move() is not None:
            told = {table.game.tell_move(move, names): move for move in state.legal}
            assert len(told) == len(state.legal)
            for telling, move in told.items():
                assert says(telling, table.adapter.facts_of_move(move, names))


@every_table
def test_the_beat_agrees_with_the_legal_moves(table):
    for state, effects in steps(table):
        if state.over:
            break
        beat = table.game.pace(state, effects)
        assert beat.wait >= 0
        assert isinstance(beat, Chance) == (not state.legal)
        match beat:
            case Automatic(_, event):
                assert event in state.legal
            case Choice(_, seat):
                assert {move.seat for move in state.legal} == {seat} == {state.to_move()}
            case Race(_, _, slaps, otherwise, wanted_by):
                flawless = SlapBot(Random(0), 1, overlooks=0, blunders=0)
                assert wanted_by == [seat for seat in slaps if flawless.react(state.view(seat))]
                assert {*slaps.values(), otherwise} == set(state.legal)
                assert all(slap.seat == seat for seat, slap in slaps.items())


@pytest.mark.parametrize(
    ("table", "level"), [(table, level) for table in TABLES[::3] for level in table.game.bots], ids=str
)
def test_every_bot_plays_legally_to_the_end(table, level):
    _, state = play_out(table, lambda *position: by_bots(*position, level))
    assert state.winners
