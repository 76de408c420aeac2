"""The referee, at a two-player table where both may slap what is flipped."""

import json
from functools import partial

import pytest

from pizzanight.games.slice.events import Discarded, Placed, Scraped, Slapped
from pizzanight.games.slice.pacing import pace
from pizzanight.table import commands
from pizzanight.table.notices import Photo, Position, Pressed, Result, Show
from pizzanight.table.referee import GAP_AFTER_DEATH
from tests.support.party import Party, Phone

HONEST = object()


class Race:
    """Runs up to the first flip. The hands that a test gives then go for that card."""

    def __init__(self, round_trips=(0.02, 0.02), seed=1, names=("Ada", "Bo")):
        self.party = Party("slice", names, round_trips=round_trips, seed=seed).start()
        self.clock, self.phones = self.party.clock, self.party.phones
        self.party.clock.advance(2)
        self.seen_at = {}

    def hand(self, seat, after, claim=HONEST, card=HONEST):
        phone, earlier = self.phones[seat], self.phones[seat].on_notice

        def on_notice(notice):
            earlier(notice)
            if isinstance(notice, Show) and notice.card == 2:
                self.seen_at[seat] = self.clock.time()
                press = commands.Press(
                    seat, 2 if card is HONEST else card, after * 1000 if claim is HONEST else claim
                )
                self.clock.call_later(after, partial(phone.send, press))

        phone.on_notice = on_notice
        return self

    def verdict(self):
        """The event that follows the first flip."""
        self.party.run_until(lambda: self.party.number >= 3)
        return json.loads(self.party.ledger.record()[3])

    def winner(self):
        return self.verdict().get("seat")

    def slaps_after(self, seconds):
        self.verdict()
        self.clock.advance(seconds)
        return [line for line in self.party.ledger.record() if '"slap"' in line]

    def results(self, seat):
        return [pressed.result for pressed in self.phones[seat].all(Pressed)]


@pytest.mark.parametrize("round_trips", [(0.02, 0.22), (0.22, 0.02)])
def test_the_faster_hand_wins_on_either_connection(round_trips):
    assert Race(round_trips).hand(0, 0.43).hand(1, 0.40).winner() == 1


def test_every_screen_shows_the_card_at_once():
    race = Race((0.02, 0.22)).hand(0, 0.4).hand(1, 0.4)
    race.verdict()
    assert race.seen_at[0] == pytest.approx(race.seen_at[1], abs=0.001)


def test_on_a_quick_network_the_verdict_comes_within_100_ms():
    race = Race().hand(0, 0.4)
    assert race.winner() == 0
    assert race.clock.time() - (race.seen_at[0] + 0.4) < 0.1


def test_a_dead_connection_slows_no_verdict():
    race = Race((0.02, 0.4))
    race.phones[1].asleep = True
    race.party.host.send(commands.Pause(True))
    race.clock.advance(1)
    race.party.host.send(commands.Pause(False))
    assert race.hand(0, 0.4).winner() == 0
    assert race.clock.time() - (race.seen_at[0] + 0.4) == pytest.approx(0.01)


@pytest.mark.parametrize("phase", range(0, 50, 7))
@pytest.mark.parametrize("round_trips", [(0.02, 0.02), (0.02, 0.22), (0.22, 0.02)])
def test_a_press_every_50_ms_never_beats_an_honest_400_ms_slap(phase, round_trips):
    race = Race(round_trips).hand(0, 0.4)
    masher, seen = race.phones[1], []
    masher.on_notice = lambda notice: isinstance(notice, Show) and seen.append(race.clock.time())

    def mash():
        live = (2, (race.clock.time() - seen[0]) * 1000) if seen else (None, None)
        masher.send(commands.Press(1, *live))

    for press in range(100):
        race.clock.call_later((phase + 50 * press) / 1000, mash)
    assert race.winner() == 0
    assert set(race.results(1)) == {"false-start"}


@pytest.mark.parametrize("claim", [0, -50, float("nan"), float("inf"), None, 150])
def test_a_made_up_claim_on_a_slap_that_arrives_a_second_late_does_not_win(claim):
    # A third seat's head start keeps the verdict open, so the late slap is judged, and not just missed.
    race = Race((0.22,) * 4, names=("Ada", "Bo", "Cy", "Di"))
    cheat, honest, child = (seat for seat in range(4) if seat != race.party.state.drawer)
    race.party.host.send(commands.Adjust(child + 1, head_start_ms=2000))
    assert race.hand(cheat, 1.0, claim).hand(honest, 0.4).winner() == honest
    assert race.results(cheat) == ["slap"]


def test_a_claim_is_believed_only_as_far_as_the_connection_explains():
    # It arrives after 1,220 ms, on a connection that is allowed 220 + 50.
    assert Race((0.22, 0.22)).hand(0, 1.0, 150).verdict()["reactions"] == {"0": 950}


@pytest.mark.parametrize("claim", [0, -50, float("nan")])
def test_an_absurd_claim_is_credited_with_the_whole_journey(claim):
    assert Race((0.2, 0.2)).hand(0, 0.4, claim).verdict()["reactions"] == {"0": 600}


def test_two_slaps_in_the_same_millisecond_give_one_winner_by_lot():
    races = [Race(seed=seed).hand(0, 0.4).hand(1, 0.4) for seed in range(20)]
    assert {race.winner() for race in races} == {0, 1}
    assert {len(race.slaps_after(0.5)) for race in races} == {1}


def test_a_slap_that_crosses_the_next_flip_on_the_wire_burns_nobody():
    race = Race((0.02, 0.22)).hand(1, 4.3, claim=2900)
    assert (race.slaps_after(1), race.results(1)) == ([], ["late"])


@pytest.mark.parametrize("claim", [HONEST, None, 400])
def test_a_slap_3250_ms_after_its_card_burns_nobody(claim):
    race = Race().hand(1, 3.25, claim)
    assert (race.slaps_after(1), race.results(1)) == ([], ["late"])


def test_a_slap_in_the_last_moment_counts_on_a_slow_connection():
    assert Race((0.02, 0.44)).hand(1, 2.99).winner() == 1


def test_a_player_200_ms_slower_with_a_300_ms_head_start_wins():
    race = Race()
    race.party.host.send(commands.Adjust(2, head_start_ms=300))
    assert race.hand(0, 0.4).hand(1, 0.6).winner() == 1
    race.clock.advance(0.1)
    assert race.phones[0].last(Photo).margin_ms == 100


def test_a_press_within_150_ms_is_a_false_start_until_the_hand_has_kept_still():
    race = Race().hand(0, 0.1).hand(0, 0.5).hand(0, 1.1)
    assert race.verdict()["reactions"] == {"0": 1100}
    race.clock.advance(0.1)
    assert race.results(0) == ["false-start", "false-start", "slap"]


def test_only_the_first_press_after_a_card_has_gone_is_merely_late():
    race = Race().hand(0, 0.4).hand(1, 0.6).hand(1, 0.7, card=None)
    race.slaps_after(0.5)
    assert race.results(1) == ["late", "false-start"]


def test_the_drawer_of_three_cannot_slap():
    race = Race((0.02,) * 3, names=("Ada", "Bo", "Cy"))
    drawer = race.party.state.drawer
    assert race.hand(drawer, 0.4).verdict()["type"] == "flip"
    assert race.results(drawer) == ["not-yours"]


@pytest.mark.parametrize("margin", [34, 250])
def test_everyone_sees_the_photo_finish_even_if_the_beaten_hand_lands_after_the_verdict(margin):
    race = Race().hand(0, 0.4).hand(1, 0.4 + margin / 1000)
    race.slaps_after(0.5)
    for phone in race.phones:
        photo = phone.last(Photo)
        assert ([hand.seat for hand in photo.hands], photo.margin_ms) == ([0, 1], margin)


class SlowChild:
    """Goes for every card, and always lands `late` seconds after it was won or died."""

    def __init__(self, phone, late):
        self.phone, self.clock, self.late = phone, phone.party.clock, late
        self.showing, self.shown_at = None, 0
        self.missed = set()
        phone.on_notice = self.watch

    def watch(self, notice):
        if isinstance(notice, Show):
            self.showing, self.shown_at = notice.card, self.clock.time()
            self.clock.call_later(notice.ms / 1000, partial(self.miss, notice.card, "died"))
        elif isinstance(notice, Position):
            self.miss(self.showing, "won")

    def miss(self, card, how):
        if card and card == self.showing:
            self.showing = None
            self.missed.add(how)
            self.clock.call_later(self.late, self.land)

    def land(self):
        claim = (self.clock.time() - self.shown_at) * 1000 if self.showing else None
        self.phone.send(commands.Press(0, self.showing, claim))


@pytest.mark.parametrize("late", [0.65, 1.2, 1.49])
@pytest.mark.parametrize(("round_trip", "head_start_ms"), [(0, 0), (0.22, 0), (0.02, 1000)])
def test_a_hand_up_to_1500_ms_late_never_lands_on_the_next_card(late, round_trip, head_start_ms):
    party = Party("slice", ("Ada",), bots=2, round_trips=[round_trip])
    party.host.send(commands.Adjust(1, head_start_ms=head_start_ms))
    child = SlowChild(party.host, late)
    party.start().run_until(lambda: party.host.last(Result))
    assert child.missed == {"won", "died"}
    assert "slap" not in [pressed.result for pressed in party.host.all(Pressed)]
    assert all(250 <= hand.best_ms <= hand.median_ms for hand in party.host.last(Result).reactions)


@pytest.mark.parametrize(
    "quickest",
    [Slapped(0, "sauce"), Placed(0, 0, "combo"), Scraped(0, 0, "combo")],
    ids=["hot sauce with nowhere to go", "a question answered at once", "sauce wiped off at once"],
)
def test_even_the_quickest_discard_leaves_as_long_a_gap_as_a_card_that_dies(quickest):
    race = Race()
    race.party.run_until(lambda: race.party.state.live)
    assert pace(race.party.state, [quickest, Discarded(0, "onion")]).wait >= GAP_AFTER_DEATH


def test_a_pause_keeps_a_slap_that_was_waiting_for_its_verdict():
    race = Race()
    race.party.host.send(commands.Adjust(1, head_start_ms=2000))
    race.hand(1, 0.4).party.run_until(lambda: race.results(1))
    race.party.host.send(commands.Pause(True))
    assert race.winner() == 1


def test_a_card_that_was_seen_before_a_pause_is_not_raced_for_again():
    race = Race()
    race.party.run_until(lambda: race.phones[0].last(Show))
    for paused in (True, False):
        race.party.host.send(commands.Pause(paused))
    race.party.run_until(lambda: race.phones[0].position.card_gone, seconds=1)
    assert race.verdict()["type"] == "flip"
    assert [show.card for show in race.phones[0].all(Show)] == [2]


def test_a_card_that_was_seen_before_a_restart_is_not_raced_for_again():
    race = Race()
    race.party.run_until(lambda: race.phones[0].last(Show))
    race.party.restart()
    back = Phone(race.party, race.phones[0].device)
    assert back.position.card_gone
    assert race.verdict()["type"] == "flip"
    assert back.all(Show) == []
