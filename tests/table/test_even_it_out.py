"""Head starts that follow the reactions of modelled people."""

from dataclasses import replace
from random import Random
from statistics import fmean, median

import pytest

from pizzanight.table import commands
from pizzanight.table.head_starts import pace_of
from pizzanight.table.notices import Photo, Room, Show
from pizzanight.table.storage import SaveSetup
from tests.support.hands import ADULT, CHILD, Family, Person
from tests.support.party import Party, Phone


def steady(seconds, **traits):
    return replace(Person(seconds, spread=0, overlooks=0, blunders=0), **traits)


def after_a_game(people, **options):
    family = Family(people, **options)
    family.play_a_game()
    return family


def test_a_child_300_ms_slower_goes_from_few_wins_to_about_half():
    def share(even):
        families = [Family([CHILD, ADULT], even, seed) for seed in range(20)]
        return fmean(family.play_a_game() == 0 for family in families for _ in range(1 + even))

    assert share(even=False) < 0.3 < share(even=True) < 0.7


def test_it_settles_within_a_minute_and_then_leaves_the_store_and_the_screens_alone():
    family = Family([steady(0.9), steady(0.6)])
    family.deal()
    family.run_until(lambda: family.head_starts == [300, 0], seconds=60)
    family.ledger.changes.clear()
    family.host.heard.clear()
    family.run_until(lambda: max(family.state.view(None).pizzas) == 2)
    assert not any(isinstance(change, SaveSetup) for change in family.ledger.changes)
    assert family.host.all(Room) == []


def test_uneven_hands_get_round_head_starts_that_seldom_change():
    family = after_a_game([replace(CHILD, spread=0.25), ADULT])
    family.host.heard.clear()
    family.play_a_game()
    shown = [room.seats[0].head_start_ms for room in family.host.all(Room)]
    assert len(shown) <= 6
    assert set(shown) <= set(range(150, 500, 50))


def test_a_hand_that_is_pulled_back_is_noted_as_slower_than_the_card_was_in_reach():
    family = after_a_game([steady(1.2), steady(0.6)], even=False)
    # The winning 600 ms, the referee's wait of 80, and the 150 that it takes to stop a hand.
    assert set(family.table.setup.seats[0].recent_ms) == {1200, -830}


def test_one_who_is_often_beaten_is_not_taken_for_quicker_than_they_are():
    rng = Random(1)
    races = [(round(rng.gauss(900, 150)), rng.choice([800, 800, 3000])) for _ in range(3000)]
    noted = [ms if ms <= in_reach else -in_reach for ms, in_reach in races]
    assert median(ms for ms in noted if ms > 0) < 820
    assert pace_of(noted, 1 / 2) == pytest.approx(900, abs=15)


def test_it_carries_over_a_restart_and_a_rematch():
    family = after_a_game([steady(0.9), steady(0.6)])
    known = [seat.recent_ms for seat in family.table.setup.seats]
    family.restart()
    host = Phone(family, "device-0")
    host.send(commands.Start())
    assert (host.room.even, [seat.head_start_ms for seat in host.room.seats]) == (True, [300, 0])
    assert [seat.recent_ms for seat in family.table.setup.seats] == known


def test_switching_it_off_takes_its_head_starts_away_and_on_again_brings_them_back():
    family = after_a_game([steady(0.9), steady(0.6)])
    for even, head_starts in ((False, [0, 0]), (True, [300, 0]), (False, [0, 0])):
        family.host.send(commands.EvenItOut(even))
        family.clock.advance(1)
        assert family.head_starts == head_starts
    family.host.send(commands.Adjust(family.host.room.seats[1].id, head_start_ms=100))
    family.host.send(commands.EvenItOut(False))
    family.play_a_game()
    assert family.head_starts == [0, 100]


def test_wrong_slaps_are_not_counted():
    class Hasty(Person):
        def reaction(self, view, rng):
            return steady(0.9).reaction(view, rng) or (0.2 if rng.random() < 0.5 else None)

    family = after_a_game([Hasty(0.9), steady(0.6)])
    assert family.state.view(None).burns[0] >= 3
    assert family.head_starts == [300, 0]


def test_one_who_dawdles_for_a_head_start_loses_it_after_three_quick_hands():
    family = after_a_game([steady(0.9), steady(1.8)])
    assert family.head_starts == [0, 900]
    family.people[1] = steady(0.6)
    family.deal()
    family.run_until(lambda: family.table.setup.seats[1].recent_ms.count(600) == 3)
    family.clock.advance(0.1)
    assert family.head_starts[1] == 0


def test_one_who_stops_playing_gains_nothing():
    family = after_a_game([steady(0.9), steady(0.6)])
    family.people[0] = steady(0.9, overlooks=1)
    family.play_a_game()
    assert family.head_starts == [300, 0]


def test_no_head_start_stretches_a_card():
    family = after_a_game([steady(2.4), steady(0.6)], rules={"flip_seconds": 2})
    assert family.state.view(None).pizzas == [0, 3]
    assert family.head_starts == [0, 0]


def test_a_person_is_brought_level_with_a_bot_but_never_a_bot_with_a_person():
    # A medium bot's hand takes about 1.1 s.
    assert after_a_game([steady(0.6)], bots=1).head_starts == [0, 0]
    assert after_a_game([steady(1.6)], bots=1).head_starts == [pytest.approx(500, abs=100), 0]


def test_a_bot_is_timed_afresh_when_its_level_changes():
    family = after_a_game([steady(1.6)], bots=1)
    bot = family.table.setup.seats[1]
    family.host.send(commands.Adjust(bot.id, bot="medium"))
    family.clock.advance(1)
    assert bot.recent_ms
    family.host.send(commands.Adjust(bot.id, bot="expert"))
    family.clock.advance(1)
    assert bot.recent_ms == []


def test_a_stand_in_neither_uses_a_head_start_nor_changes_it():
    family = after_a_game([steady(1.0), steady(1.5)])
    family.deal()
    family.phones[1].asleep = True
    family.table.disconnect(family.phones[1].screen)
    family.run_until(lambda: family.host.room.seats[1].stand_in)
    family.clock.advance(5)
    earlier = len(family.host.all(Photo))
    known = family.table.setup.seats[1].recent_ms
    family.run_until(lambda: family.state.over)
    assert {hand.head_start_ms for photo in family.host.all(Photo)[earlier:] for hand in photo.hands} == {0}
    assert (family.head_starts, family.table.setup.seats[1].recent_ms) == ([0, 500], known)


def test_players_on_one_device_each_get_their_own():
    party = Party("slice", ["Ada"])
    tablet = party.host
    for command in (commands.Sit("Bo"), commands.Sit("Cy"), commands.EvenItOut(True)):
        tablet.send(command)

    def slap(notice):
        for seat in notice.seats if isinstance(notice, Show) else ():
            seconds = (0.5, 0.7, 0.9)[seat]
            press = commands.Press(seat, notice.card, seconds * 1000)
            party.clock.call_later(seconds, lambda press=press: tablet.send(press))

    tablet.on_notice = slap
    party.start().clock.advance(120)
    assert [seat.head_start_ms for seat in tablet.room.seats] == [0, 200, 400]
