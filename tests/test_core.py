"""The core runs where there is no server: in a browser's worker, say."""

import subprocess
import sys

from tools.wire_types import wire_files

PLAY_WITH_THE_CORE_ALONE = """
import pkgutil, sys
from random import Random

started_with = set(sys.modules)
for package in ("games", "table", "playback", "house_rules"):
    parent = pkgutil.resolve_name(f"pizzanight.{package}")
    for module in pkgutil.walk_packages(parent.__path__, f"{parent.__name__}."):
        if ".ai." not in module.name:
            __import__(module.name)

from pizzanight.games import GAMES
from pizzanight.playback.practice_hands import practice_hand_script
from pizzanight.playback.replays import RecordPlayer
from tests.support.party import Party

for game in GAMES.values():
    party = Party(game.id, ["Ada"], bots=2)
    party.host.play_by_itself()
    party.start().run_until(lambda: party.state.over)
    assert RecordPlayer("\\n".join(party.ledger.record()).encode()).steps().frames
    assert practice_hand_script(game).pages
print(*{name.partition(".")[0] for name in set(sys.modules) - started_with})
"""


def test_tables_practice_hands_and_replays_need_only_msgspec_and_no_loop_or_thread():
    ran = subprocess.run([sys.executable, "-c", PLAY_WITH_THE_CORE_ALONE], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    imported = set(ran.stdout.split())
    outside = imported - sys.stdlib_module_names - {"typing_extensions"}  # msgspec uses it if it is there.
    assert outside == {"pizzanight", "msgspec", "tests"}
    assert not imported & {"asyncio", "threading", "concurrent", "socket", "sqlite3", "subprocess"}


def test_the_browsers_message_types_are_the_python_ones():
    for file, text in wire_files().items():
        assert file.read_text(encoding="utf-8") == text, "run: python -m tools.wire_types"
