import json

from pizzanight.games.all_or_nothing.cards import NUMBER
from pizzanight.records import Replay
from pizzanight.table.commands import LoadRules, SetRules, Start
from tests.support.party import Party

OURS = {"name": "Ours", "slices": 9, "rounds": 1, "deck": {"red1": 0}}


def test_the_hosts_rules_reach_everyone_and_the_record():
    party = Party("all-or-nothing")
    assert party.phones[1].refusal(LoadRules(OURS)) == "Only the host can do that."
    party.host.send(LoadRules(OURS))
    party.host.send(SetRules({"hands": "open"}))
    assert party.phones[1].room.changes == [
        "Hands are open.",
        "The game ends after 1 round.",
        "A pizza has 9 slices.",
        "The deck leaves out red 1.",
    ]
    for phone in party.phones:
        phone.play_by_itself()
    party.start()
    assert "in the lobby" in party.host.refusal(LoadRules({}))
    party.run_until(lambda: party.state.over)
    replay = Replay(party.ledger.record())
    list(replay)
    assert json.loads(party.ledger.record()[0])["rules"]["name"] == "Ours"
    assert (replay.rules, replay.state.position()) == (party.state.rules, party.state.position())


def test_bad_settings_change_nothing_and_none_at_all_are_the_standard_game():
    party = Party("all-or-nothing")
    party.host.send(LoadRules(OURS))
    assert party.host.refusal(LoadRules({"slices": 3})).startswith("Slices must be")
    assert "adds up to only" in party.host.refusal(
        LoadRules({"deck": dict.fromkeys(NUMBER, 0) | {"green1": 9}})
    )
    assert party.host.room.rules["slices"] == 9
    party.host.send(LoadRules({}))
    assert (party.host.room.changes, party.host.room.rules["name"]) == ([], "")


def test_a_deck_too_small_for_this_many_players_does_not_start():
    party = Party("slice", bots=2)
    party.host.send(LoadRules({"copies": 6, "combos": 0}))
    assert "4 players need 8 copies" in party.host.refusal(Start())
    assert party.host.room.phase == "lobby"
